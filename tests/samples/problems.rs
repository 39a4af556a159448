//! Problems that are stated: by name, in a file, or by flags.

use crate::desk::Desk;

const DIJKSTRA: &str = include_str!("../programs/dijkstra.cpp");
const BFS: &str = include_str!("../programs/bfs.cpp");

const ROADS: &str = "title: Roads\nformat: nodes edges / from to weight * edges\nedges: undirected\ngoal: last\n\
    limits: nodes 2..9\nanswer: It is {} km.\nno-path: Stay at home!\n\
    Sample Input\n3 2\n1 2 4\n2 3 1\n3 1\n1 2 4\nSample Output\nIt is 5 km.\nStay at home!\n";

#[test]
fn every_command_reads_by_the_problem_and_solve_prints_what_its_judge_expects() {
    let desk = Desk::with(&[("roads.txt", ROADS), ("a.in", "2 1\n2 1 7\n2 0\n"), ("a.out", "It is 7 km.\ninf\n")]);
    assert_eq!(desk.run("solve roads.txt").text, "It is 5 km.\nStay at home!\n");
    assert_eq!(desk.run("solve a.in --like roads.txt").text, "It is 7 km.\nStay at home!\n");
    assert_eq!(desk.run("solve a.in --like roads.txt --no-path -1 --answer {}").text, "7\n-1\n");
    desk.run("check a.in a.out --like roads.txt").is(1, &["case 1: Accepted", "it must print `Stay at home!`"]);
    for command in ["trace a.in", "compare a.in", "export a.in -o a.txt", "worksheet a.in -o a.html"] {
        desk.run(&format!("{command} --like roads.txt")).is(0, &[]);
    }
    for (problem, input, output) in [
        ("boj11657", "3 2\n1 2 -4\n3 1 1\n", "-4\n-1\n"),
        ("boj11657", "3 2\n1 2 -4\n2 1 1\n", "-1\n"),
        ("boj1753 --start 9", "9 1\n1\n9 1 5\n", "5\nINF\nINF\nINF\nINF\nINF\nINF\nINF\n0\n"),
        ("POJ3259", "2\n2 1 1\n1 2 3\n2 1 2\n2 1 1\n1 2 3\n2 1 4\n", "NO\nYES\n"),
        ("hdu3345", "1\n1 2 1\nY.\n", "Y*\n\n"),
    ] {
        assert_eq!(Desk::with(&[("in", input)]).run(&format!("solve in --like {problem}")).text, output, "{problem}");
    }
}

#[test]
fn a_problem_that_runs_from_corner_to_corner_never_takes_other_ends() {
    // The corners are walls, and a path of two moves joins the two gaps in the border.
    let desk = Desk::with(&[("gaps.in", "3 3\n1 0 1\n1 0 1\n1 0 1\n"), ("shut.in", "2 2\n01\n11\n")]);
    let ran = desk.run("solve gaps.in --like acwing844");
    assert!(ran.text.starts_with("-1\n"), "{}", ran.text);
    ran.is(0, &["the start (0,0) cannot be entered"]).lacks("gaps in");
    desk.run("solve shut.in --like boj2206").is(0, &["from (0,0) to (1,1)"]);
    desk.run("solve gaps.in --like acwing844 --start 0,1 --goal 2,1").is(0, &["2"]).lacks("corners");
}

#[test]
fn hdu1026_takes_the_ends_of_a_moving_ai_map_as_the_rules_of_the_princess_do() {
    let desk = Desk::with(&[("room.map", "type octile\nheight 3\nwidth 5\nmap\n@@@@@\n@...@\n@@@@@\n")]);
    for flag in ["--like hdu1026", "--rules princess"] {
        desk.run(&format!("solve room.map {flag}")).is(0, &["It takes 2 seconds", "from (1,1) to (1,3)"]);
    }
}

#[test]
fn what_is_wrong_with_a_problem_is_named() {
    let late = format!("{ROADS}no-path: -1\n2 1\n1 2 3\n");
    let desk = Desk::with(&[("late.txt", &late), ("wrong.txt", &ROADS.replace("is 5", "is 6"))]);
    for (command, cause) in [
        ("solve marsh --like hdu9999", "The built-in problems are hdu3345,"),
        ("solve late.txt", "belongs in the first header"),
        ("hunt --like wrong.txt -- OTHERS graph", "the sample's output has"),
        ("hunt --like hdu1874 --edges directed -- OTHERS graph", "the sample's output has"),
        ("solve hdu1874 --limits \"rows 1..5\"", "no such field"),
        ("solve hdu1874 --answer \"Case {n}: {}\"", "at most one of"),
        ("solve marsh --no-path -1", "have their own limits and output"),
    ] {
        desk.run(command).is(2, &[cause]);
    }
}

#[test]
fn the_samples_output_tells_whose_fault_it_is() {
    let mazes = "1 4\nS..E\n1 3\nS#E\n0 0\n";
    let desk = Desk::with(&[("bare.in", mazes), ("whole.in", &format!("{mazes}Sample Output\n3\n-1\n"))]);
    desk.run("hunt --like bare.in -- OTHERS mazes zero-for-no-way").is(2, &["flags may not describe"]);
    desk.run("hunt --like whole.in -- OTHERS mazes zero-for-no-way").is(1, &["Your program fails the sample"]);
}

#[test]
fn a_program_is_accused_only_if_it_is_wrong_under_every_reading() {
    let desk = Desk::with(&[("square.in", "3 3 1\n1 2 2\n2 3 2\n1 3 5\n"), ("cycle.in", "2 2 1\n1 2 1\n2 1 -3\n")]);
    let hunt = |sample: &str, habits: &str| {
        desk.run(&format!("hunt --like {sample} --edges directed -- OTHERS graph {habits}"))
    };
    hunt("square.in", "edges-first").is(0, &["--format \"edges nodes start", "Not tested: the problem's limits"]);
    hunt("square.in", "edges-first never-cleared").is(1, &["Wrong Answer", "--format \"edges nodes start"]);
    hunt("square.in", "from-first").is(0, &["Not counted", "where the start is not the first node"]);
    hunt("square.in", "names-nodes").is(0, &[]);
    hunt("cycle.in", "omits-start").is(0, &[]);
    hunt("square.in --goal last", "prints-path").is(0, &["Not compared: whatever it prints beside its answers"]);
    let format = "--format \"nodes edges start / from to weight * edges\"";
    hunt(&format!("square.in {format}"), "from-first").is(1, &["Wrong Answer"]);
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn bugs_that_show_only_at_the_limits_are_found_and_their_right_twins_pass() {
    for (problem, code, bug, words) in [
        ("poj2387", DIJKSTRA, "ARCS 2005", "It passed the small random inputs"),
        ("cses-routes1", DIJKSTRA, "SUM int", "a chain of the greatest weights"),
        ("luogu-p3371", DIJKSTRA, "INF 0x3f3f3f3f", "its value for infinity"),
        ("hdu1874", DIJKSTRA, "NO_PATH (long long)INF", "there is no path, so it must print `-1`"),
        ("boj2178", BFS, "MARKS_LATE", "from its queue very often"),
        ("luogu-p4779", DIJKSTRA, "SPFA", "Time Limit Exceeded"),
    ] {
        let desk = Desk::with(&[("right.cpp", code), ("wrong.cpp", &format!("#define {bug}\n{code}"))]);
        let found = desk.run(&format!("hunt --like {problem} --time-limit 2 -- wrong.cpp {problem}"));
        found.is(1, &[words, &format!("--like {problem}")]);
        let passed = desk.run(&format!("hunt --like {problem} --time-limit 60 -- right.cpp {problem}"));
        passed.is(0, &["Tested up to the limits"]).lacks("Not ");
    }
}

/// A right solution to a graph of one edge, with something before it and something in its `main`.
fn one_edge(before: &str, inside: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;\n{before}\n\
         int main() {{ {inside} int n, m, u, v, w; cin >> n >> m >> u >> v >> w; cout << w << endl; }}\n"
    )
}

const ONE_EDGE: &str = "edges: directed\nformat: nodes edges / from to weight * edges\ngoal: last\ncount-from: 1\n\
    limits: cases 1..1, nodes 2..2, edges 1..1\n2 1\n1 2 5\n";

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn cpp_is_built_and_run_as_on_a_judge() {
    let large = one_edge("", "volatile char large[100 << 20]; large[0] = 0; if (large[0]) return 1;");
    let clashing = one_edge("int size;", "auto own = size; if (own) return 1;");
    let desk = Desk::with(&[("edge.txt", ONE_EDGE), ("large.cpp", &large), ("clashing.cpp", &clashing)]);
    desk.run("hunt --like edge.txt -- large.cpp").is(0, &[]);
    desk.run("hunt --like edge.txt -- clashing.cpp").is(0, &[]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Clang and libc++; .ci/run runs it"]
fn cpp_is_built_with_the_compiler_of_a_mac() {
    let desk =
        Desk::with(&[("edge.txt", ONE_EDGE), ("mine.cpp", &one_edge("auto twice = [](int n) { return 2 * n; };", ""))]);
    // This compiler takes C++98 unless it is told otherwise, as an old one of Apple does.
    let old = [("CXX", "clang++ -stdlib=libc++ -std=gnu++98")];
    desk.run_with(&old, "hunt --like edge.txt -- mine.cpp").is(0, &["`C++17`"]);
}

#[cfg(unix)]
#[test]
fn the_compiler_is_asked_to_speak_english() {
    let desk = Desk::with(&[("mine.cpp", ""), ("compiler.sh", "echo \"error in $LC_ALL.\" >&2; exit 1")]);
    let variables = [("CXX", "sh compiler.sh"), ("LC_ALL", "zh_CN.UTF-8")];
    desk.run_with(&variables, "hunt --like hdu1874 -- mine.cpp").is(2, &["error in C."]);
}

#[test]
#[ignore = "needs Java; .ci/run runs it"]
fn java_runs_the_class_that_has_main() {
    let main = "{ public static void main(String[] args) { java.util.Scanner in = new java.util.Scanner(System.in);\n\
        for (int i = 0; i < 4; i++) in.nextInt();\n\
        System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : in.nextInt() + 1); } }\n";
    for code in [
        format!("class Edge {{}}\nclass Road {main}"),
        format!("/* public class No */\n  public final class Road {main}"),
    ] {
        let desk = Desk::with(&[("edge.txt", ONE_EDGE), ("mine.java", &code)]);
        desk.run("hunt --like edge.txt -- mine.java").is(2, &["it prints `6`"]);
    }
}
