//! `hunt --like`, against programs for other problems than the judges' two, in the languages that students write.

#[path = "../common/mod.rs"]
mod common;
mod desk;
mod problems;
#[path = "../programs/mod.rs"]
mod programs;

use std::fs;

use serde_json::Value;

use desk::Desk;

const MAZES: &str = "1 4\nS..E\n3 3\n..#\n.#E\nS.#\n0 0\n";
const KEYS: &str = "3 6\n######\n#SaAE#\n######\n0 0\n";
const KEY_FLAGS: &str = "--legend \"#=wall .=floor S=start E=goal a-c=key A-C=door\"";
const GRAPH: &str = "4 4 1\n1 2 2\n2 3 2\n1 3 5\n3 4 3\n";
const NEGATIVE: &str = "3 2 1\n1 2 4\n2 3 -2\n";

#[test]
fn five_usual_faults_are_found_small_and_their_right_twins_pass() {
    for (sample, flags, problem, habit, kept) in [
        (MAZES, "", "mazes", "stack", "one start; one goal"),
        (MAZES, "", "mazes", "left-over", "left over from the case before"),
        (KEYS, KEY_FLAGS, "mazes", "one-flag", "a wall all round"),
        (GRAPH, "--edges directed", "graph", "never-cleared", "no negative edge"),
        (NEGATIVE, "--edges directed", "graph", "dijkstra", "no negative cycle"),
    ] {
        let desk = Desk::with(&[("sample.in", sample)]);
        let found = desk.run(&format!("hunt --like sample.in {flags} -- OTHERS {problem} {habit}"));
        found.is(1, &["Wrong Answer", kept]);
        assert!(desk.read("failing.txt").len() <= 45, "{}", found.text);
        // The command that steps through it reads the input as the hunt did.
        let command = found.text.lines().find_map(|line| line.strip_prefix("  wayfront ")).unwrap();
        desk.run(&format!("export {command} -o frame.txt")).is(0, &[]);
        desk.run(&format!("check failing.txt failing.out --like sample.in {flags}")).is(1, &["Wrong Answer: "]);
        if habit != "left-over" {
            desk.run(&format!("hunt --like sample.in {flags} -- OTHERS {problem}")).is(0, &["No fault found"]);
        }
    }
}

#[test]
fn nobody_is_accused_of_what_the_sample_does_not_ask() {
    let square = "3 3\nS..\n##.\nE..\n0 0\n";
    let desk =
        Desk::with(&[("graph.in", GRAPH), ("negative.in", NEGATIVE), ("square.in", square), ("mazes.in", MAZES)]);
    desk.run("hunt --like graph.in --edges directed -- OTHERS graph dijkstra").is(0, &["no negative edge"]);
    desk.run("hunt --like square.in -- OTHERS mazes columns-first").is(0, &["--format \"cols rows / row * rows\""]);
    desk.run("hunt --like square.in -- OTHERS mazes zero-for-no-way").is(0, &["always a path", "Not counted"]);
    desk.run("hunt --like mazes.in -- OTHERS mazes zero-for-no-way").is(2, &["but there is no path"]);
    let disputed = desk.run("hunt --like negative.in --edges undirected --json -- OTHERS graph");
    disputed
        .is(2, &["flags may not describe this problem", "wayfront negative.in --edges undirected"])
        .lacks("Wrong Answer");
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 4);
    desk.run("hunt --rules grid -- OTHERS mazes").is(2, &["--like SAMPLE"]);
    desk.run("hunt --rules chess --fuel 3 -- OTHERS mazes").is(2, &["--like SAMPLE"]);
}

#[test]
fn a_sample_as_it_is_pasted_gives_the_same_hunt() {
    let hunt = |sample: &str| {
        let ran = Desk::with(&[("sample.in", sample)]).run("hunt --like sample.in --json -- OTHERS mazes stack");
        serde_json::from_str::<Value>(ran.text.lines().next().unwrap()).unwrap()
    };
    let clean = hunt(MAZES);
    for (input, output) in
        [("Sample Input", "Sample Output"), ("輸入", "輸出"), ("Ｉｎｐｕｔ", "Ｏｕｔｐｕｔ"), ("Sample 1", "Output")]
    {
        let pasted = hunt(&format!("\u{feff}{input}\n{MAZES}\n{output}\n3\n-1\n").replace('\n', "\r\n"));
        assert_eq!((&clean["verdict"], &clean["input"]), (&Value::from("wrong-answer"), &pasted["input"]), "{input}");
    }
}

/// A solution to [`GRAPH`], with every habit of old code.
const BELLMAN_FORD: &str = r#"
int n, m, s, u[99], v[99]; __int64 w[99], d[99];
int relax(int i) { if (d[u[i]] < 1000000000 && d[u[i]] + w[i] < d[v[i]]) d[v[i]] = d[u[i]] + w[i]; RETURN }
int main() {
  char line[99], sign; int i, j;
  freopen("in.txt", "r", stdin); if (!freopen("out.txt", "w", stdout)) return 1;
  while (gets(line) && sscanf(line, "%d%d%d", &n, &m, &s) == 3) {
    for (i = 0; i < m; i++) scanf_s("%d%c%d %I64d ", &u[i], &sign, 1, &v[i], &w[i]);
    memset(d, 0x3f, sizeof d); d[s] = 0;
    for (j = 0; j < ROUNDS; j++) for (i = 0; i < m; i++) relax(i);
    for (i = 1; i <= n; i++) printf("%I64d\n", d[i]);
  }
  return 0;
}
"#;

fn old_code(top: &str, ending: &str, rounds: &str) -> String {
    top.to_owned() + &BELLMAN_FORD.replace("RETURN", ending).replace("ROUNDS", rounds)
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn code_for_an_old_judge_runs_unchanged() {
    let cpp = "#include \"stdafx.h\"\n#include <iostream>\nusing namespace std; int most = INT_MAX;";
    let clashing = "#include <iostream>\nusing namespace std; int next[9], first = next[0];";
    for (name, top, supplied) in
        [("a.cpp", cpp, "headers"), ("a.c", "#include \"stdafx.h\"", "`stdafx.h`"), ("b.cpp", clashing, "`C++98`")]
    {
        let code = old_code(top, "return 0;", "n");
        let desk = Desk::with(&[("sample.in", GRAPH), (name, &code), ("out.txt", "mine")]);
        let ran = desk.run(&format!("hunt --like sample.in --edges directed -- {name}"));
        let line = ran.is(0, &[]).text.lines().find(|line| line.starts_with("Supplied")).unwrap();
        assert!(
            [supplied, "`gets`", "`__int64`", "`%I64d`", "`scanf_s`", "`freopen`"]
                .iter()
                .all(|word| line.contains(word)),
            "{line}"
        );
        assert_eq!(
            (desk.read(name), desk.read("out.txt"), fs::read_dir(&desk.0).unwrap().count()),
            (code, "mine".to_owned(), 3)
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn a_missing_return_is_named_and_the_search_is_tested_as_well() {
    let [right, wrong] = ["n", "1"].map(|rounds| old_code("", "", rounds));
    let desk = Desk::with(&[("sample.in", GRAPH), ("right.cpp", &right), ("wrong.cpp", &wrong)]);
    let hunt = |name: &str| desk.run(&format!("hunt --like sample.in --edges directed --time-limit 1 -- {name}"));
    hunt("right.cpp").is(1, &["missing `return`: the function at right.cpp:3", "the search itself passed"]).lacks("?");
    hunt("wrong.cpp").is(1, &["Wrong Answer", "the function at wrong.cpp:3 can end without"]).lacks("The cause is");
}

#[test]
#[ignore = "needs Python and Java; .ci/run runs it"]
fn python_and_java_run_as_given() {
    // Both take the direct edge alone.
    let python = "import sys\nn, m, *e = map(int, sys.stdin.read().split())\n\
                  print(min([w for u, v, w in zip(e[::3], e[1::3], e[2::3]) if (u, v) == (1, n)] or [-1]))\n";
    let java = "package week3;\nimport java.util.*;\nclass Edge {}\npublic class Main { public static void main(String[] args) {\n\
                Scanner in = new Scanner(System.in); int n = in.nextInt(), m = in.nextInt(), best = -1; // 最短路\n\
                while (m-- > 0) { int u = in.nextInt(), v = in.nextInt(), w = in.nextInt(); if (u == 1 && v == n) best = w; }\n\
                System.out.println(best); } }\n";
    let desk = Desk::with(&[("sample.in", "3 2\n1 3 4\n1 2 1\n"), ("mine.py", python), ("homework 3.java", java)]);
    for name in ["mine.py", "\"homework 3.java\""] {
        let ran = desk.run(&format!("hunt --like sample.in --edges directed --goal last -- {name}"));
        ran.is(1, &["it prints `-1`, but the distance is 2"]);
    }
}
