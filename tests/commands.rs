//! The commands that need no terminal, run as a user runs them.

mod common;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &[&str], input: &str) -> Ran {
    let output = Command::from_std(common::binary()).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

fn cases(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<PathBuf> = files.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(files.len() > 10);
    files
}

#[test]
fn the_corners_of_the_rules_are_solved_by_every_right_algorithm() {
    for path in cases("edge") {
        let (name, expected) = (path.to_str().unwrap(), fs::read_to_string(path.with_extension("out")).unwrap());
        let mut flags = vec!["", "--algo=requeue", "--algo=spfa", "--algo=dijkstra", "--algo=dial", "--algo=slf"];
        if expected.contains("FINISH") {
            flags.extend(["--algo=astar", "--backward", "--algo=requeue --backward"]);
        }
        for flags in flags {
            let ran = run(&["solve", name].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "");
            assert_eq!((ran.status, &ran.out), (0, &expected), "{name} {flags}");
            assert_eq!(ran.err.contains("not fought"), name.contains("monster-on-start"), "{name}");
        }
    }
}

#[test]
fn messy_files_give_the_clean_answer() {
    for path in cases("messy") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let expected =
            fs::read_to_string(path.with_file_name(format!("{}.out", name.split('-').next().unwrap()))).unwrap();
        let ran = run(&["solve", path.to_str().unwrap()], "");
        assert_eq!((ran.status, ran.out), (0, expected), "{name}");
        assert_eq!(ran.err.is_empty(), name != "chess-wrong-count.txt", "{name}: {}", ran.err);
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    for path in cases("bad") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let cause = match name {
            "empty" => "the file holds no map",
            "short-row" => "line 4, column 3: 2 cells where 3 were expected",
            "long-row" => "line 2, column 3: 3 cells where 2 were expected",
            "missing-row" => "3 rows promised on line 1, 2 found",
            "unknown-symbol" => "line 3, column 3: unknown symbol `Q`; War Chess maps use . T R # E P Y",
            "no-start" => "has no `Y`",
            "two-starts" => "line 4, column 2: a second `Y`; the first is on line 3",
            "negative-mv" => "line 2, column 5: MV",
            "bare-without-mv" => "`mv: 6` above it, or pass `--mv 6`",
            "huge-size" => "the limit of 4096",
            "zero-size" => "line 1, column 1: a map needs at least one row",
            "typo-in-first-bare-row" => "line 1, column 3",
            "second-case-broken" => "case 2, line 5, column 2",
            "misspelt-key" => "title, note, mv, terrain, start and goal",
            _ => panic!("no expectation for {name}"),
        };
        let ran = run(&["solve", path.to_str().unwrap()], "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{name}");
        assert!(
            ran.err.contains(cause) && ran.err.contains(name) && ran.err.contains('^') == (name != "empty"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    for (args, cause) in [
        ("marsh", "`wayfront solve`"),
        ("solve nowhere", "built-in maps are marsh"),
        ("solve marsh --algo astar", "needs a goal"),
        ("solve marsh --backward", "War Chess has none"),
        ("solve fight --mv 3", "only War Chess has MV"),
        ("solve fight --goal 9,9", "outside the map"),
        ("trace marsh --case 2", "holds 1 case"),
        ("marsh --compare bfs", "two or three"),
        ("marsh --cursor 50,0", "outside the map"),
        ("learn nothing", "bfs-fails"),
        ("gen --rules chess --size 9x9 --style spfa-killer", "princess map"),
        ("gen --rules chess --size 0x9", "from 1 to 4096"),
        ("export marsh -o picture.jpg", ".html, .png, .svg, .txt or .gif"),
    ] {
        let ran = run(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{args}: {}", ran.err);
    }
}

#[test]
fn bfs_warns_only_when_it_is_wrong() {
    let ran = run(&["solve", "--algo", "bfs", "--mv", "3"], "Y.T\nT..");
    assert_eq!((ran.status, ran.out.as_str(), ran.err.contains("wrong")), (0, "Y**\n**.\n\n", true));
    assert_eq!(run(&["solve", "meadow", "--algo", "bfs"], "").err, "");
}

#[test]
fn trace_has_the_promised_fields() {
    let out = run(&["trace", "-", "--mv", "3"], "Y.T\nT..").out;
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[0], r#"{"step":0,"event":"start","cell":[0,0],"value":3}"#);
    assert_eq!(lines[1], r#"{"step":1,"event":"pop","cell":[0,0],"value":3,"round":1}"#);
    assert_eq!(
        lines[2],
        r#"{"step":2,"event":"relax","from":[0,0],"cell":[1,0],"outcome":"improved","old":null,"value":1,"queued":true}"#
    );
    assert_eq!(
        lines[12],
        r#"{"step":12,"event":"relax","from":[1,1],"cell":[0,1],"outcome":"no-better","old":2,"value":0,"queued":false}"#
    );
}

#[test]
fn compare_counts_what_trace_prints() {
    for (map, algorithms) in [("marsh", 8), ("dungeon", 10), ("meadow", 9)] {
        let rows: Vec<Value> = serde_json::from_str(&run(&["compare", map, "--json"], "").out).unwrap();
        assert_eq!(rows.len(), algorithms);
        for row in rows {
            let out = run(&["trace", map, "--algo", row["algo"].as_str().unwrap()], "").out;
            let steps: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
            let count = |wanted: &dyn Fn(&Value) -> bool| steps.iter().filter(|step| wanted(step)).count();
            assert_eq!(row["pops"], count(&|step| step["event"] == "pop"));
            assert_eq!(row["relaxations"], count(&|step| step["event"] == "relax"));
            assert_eq!(row["improvements"], count(&|step| step["outcome"] == "improved"));
            assert_eq!(row["corrections"], count(&|step| step["outcome"] == "improved" && !step["old"].is_null()));
            let lengths = steps.iter().scan(1, |len, step| {
                *len += i64::from(step["queued"] == true) - i64::from(step["event"] == "pop");
                Some(*len)
            });
            assert_eq!(row["peak_queue"], if row["algo"] == "bellman-ford" { 0 } else { lengths.max().unwrap() });
            let answer = run(&["solve", map, "--algo", row["algo"].as_str().unwrap()], "");
            assert_eq!(row["correct"], run(&["check", map, "-"], &answer.out).status == 0);
            assert_eq!(row["correct"], answer.err.is_empty());
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = common::binary();
    let mut child = command.args(["trace", "castle"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn check_reads_what_powershell_writes_and_sets_its_status() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.out");
    let checked = |output: &str| {
        fs::write(&path, format!("\u{feff}{output}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .unwrap();
        run(&["check", "bfs-trap", path.to_str().unwrap()], "")
    };
    assert_eq!(checked("Y**\r\n***\r\n\r\n").status, 0);
    let ran = checked("Y**\r\n**.\r\n\r\n");
    assert!(ran.status == 1 && ran.out.contains("(1,2) is missed") && ran.out.contains("visited flag"), "{}", ran.out);
    assert!(checked("Y**\n***\n").out.contains("Presentation Error"));
}

#[test]
fn export_writes_text_svg_and_gif_but_never_over_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let text = "title: <b>公主</b> & co\n2 2\n.3\nX.\n";
    fs::write(path("map.txt"), text).unwrap();
    let export = |map: &str, name: &str, flags: &[&str]| {
        let ran = run(&[&["export", map, "-o", &path(name), "--force"], flags].concat(), "");
        assert_eq!(ran.status, 0, "{}", ran.err);
        fs::read(path(name)).unwrap()
    };
    let frame =
        String::from_utf8(export(&path("map.txt"), "frame.txt", &["--view", "path", "--step", "2", "--size", "80x24"]))
            .unwrap();
    assert!(
        frame.contains("<b>公主</b> & co") && frame.contains("2s:FIGHT AT (0,1)") && frame.lines().count() == 24,
        "{frame}"
    );
    let svg = String::from_utf8(export(&path("map.txt"), "frame.svg", &["--compare", "bfs,spfa"])).unwrap();
    assert!(svg.contains("&lt;b&gt;") && svg.contains("公主") && !svg.contains("<b>") && svg.contains("BFS vs SPFA"));

    for (map, flags, expected) in [("fight", ["--view", "path"], 14), ("castle", ["--view", "heat"], 150)] {
        let gif = export(map, "run.gif", &[&flags[..], &["--size", "80x24"]].concat());
        let frames = gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().map(Result::unwrap).count();
        assert!(frames == expected && gif.len() < 2_000_000, "{map}: {frames} frames, {} bytes", gif.len());
    }
    assert_eq!(run(&["export", &path("map.txt"), "-o", &path("map.txt")], "").status, 2);
    assert_eq!(fs::read_to_string(path("map.txt")).unwrap(), text);
}

#[test]
fn every_command_has_an_example() {
    for command in
        ["learn", "solve", "trace", "compare", "edit", "gen", "check", "hunt", "worksheet", "export", "completions"]
    {
        assert!(run(&[command, "--help"], "").out.contains(&format!("Example:\n  wayfront {command}")), "{command}");
    }
}

#[test]
fn maps_of_any_kind_give_the_expected_words_or_a_question() {
    for folder in ["grid", "reading", "graph", "layers", "formats"]
        .map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name))
    {
        let table = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
        assert!(table.lines().count() > 10);
        // A negative edge fools Dijkstra.
        let other = if folder.ends_with("graph") || folder.ends_with("formats") { "bellman-ford" } else { "dijkstra" };
        for line in table.lines().skip(1) {
            let [file, flags, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let (path, flags) = (folder.join(file), shlex::split(flags).unwrap());
            let args: Vec<&str> =
                ["solve", path.to_str().unwrap()].into_iter().chain(flags.iter().map(String::as_str)).collect();
            let algorithms = [&[][..], &["--algo", "spfa"], &["--algo", other]];
            for algorithm in algorithms.into_iter().take(if args.contains(&"--algo") { 1 } else { 3 }) {
                let ran = run(&[&args, algorithm].concat(), "");
                match expected.strip_prefix("asked ").or((expected == "refused").then_some("--legend")) {
                    Some(words) => {
                        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{line}: {}", ran.err)
                    }
                    None if expected.starts_with("either ") && ran.status == 2 => assert_eq!(ran.out, ""),
                    None => {
                        assert_eq!(
                            ran.out.split_whitespace().collect::<Vec<_>>().join(" "),
                            expected.trim_start_matches("either "),
                            "{line}: {}",
                            ran.err
                        );
                        // A stepped search says when a negative cycle has stopped it.
                        let notes: Vec<&str> =
                            ran.err.lines().filter(|note| !note.contains("stops at a negative cycle")).collect();
                        assert!(notes.len() <= 1 && !notes.concat().contains("warning"), "{line}: {}", ran.err);
                    }
                }
            }
        }
    }
}

/// Adds the flags of each hint to `args`, and so on for every message that follows. Gives the number of hints.
#[cfg(unix)]
fn follow_hints(args: &[String], earlier: &[String]) -> usize {
    let ran = run(&args.iter().map(String::as_str).collect::<Vec<_>>(), "");
    assert!(!earlier.contains(&ran.err) && !ran.err.contains("Usage:"), "{args:?}: {}", ran.err);
    let hints =
        ran.err.lines().filter(|line| line.contains("= help: ") && !line.contains('?') && !line.contains("ROW,COL"));
    let flags = hints.filter_map(|hint| shlex::split(&hint[hint.find(": --")? + 2..]));
    flags
        .map(|flags| 1 + follow_hints(&[args, &flags].concat(), &[earlier, std::slice::from_ref(&ran.err)].concat()))
        .sum()
}

#[test]
#[cfg(unix)]
fn every_hint_works_as_it_is_printed() {
    let mut followed = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/formats")).unwrap() {
        let solve = ["solve".to_owned(), entry.unwrap().path().display().to_string()];
        followed += follow_hints(&solve, &[]);
        followed += follow_hints(&[&solve[..], &["--edges".to_owned(), "matrix".to_owned()]].concat(), &[]);
    }
    assert!(followed > 150, "{followed}");
}

#[test]
fn the_samples_output_is_compared_with_each_reading() {
    let solve = |flags: &str, input: &str| {
        run(&["solve"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), input)
    };
    let graph = "3 2\n1 2 5\n2 3 4\nOutput\n";
    let both = solve("", &format!("{graph}9\n"));
    assert!(both.status == 2 && both.err.contains("more than one reading gives"), "{}", both.err);
    assert_eq!(both.err.matches("--goal last").count(), 2);
    assert_eq!(solve("--edges directed", &format!("{graph}9\n")).out.trim(), "9");

    // Its last number is right, but it is a list of distances, and one of them is wrong.
    let wrong = solve("--edges directed", &format!("{graph}0 4 9\n"));
    assert!(wrong.status == 2 && wrong.err.contains("`0 4 9`") && wrong.err.contains("`0 5 9`"), "{}", wrong.err);
    let words = solve("--edges directed", &format!("{graph}YES\n"));
    assert!(words.status == 0 && words.err.contains("`YES` was not compared"), "{}", words.err);
    let second = solve("--edges directed", &format!("{graph}0 5 9\nInput\n{graph}0 5 8\n"));
    assert!(second.status == 2 && second.err.contains("`0 5 8`"), "{}", second.err);

    let yes = solve("", "1 2 3\nY.\nOutput\nYes\n");
    assert!(yes.status == 0 && yes.err.contains("`Yes` was not compared"), "{}", yes.err);

    let counted = solve("", "S.\n#G\nOutput: 3\n");
    assert!(counted.out.trim() == "3" && counted.err.contains("--count-start"), "{}", counted.err);
    assert!(solve("", "1 2 3\nY.\nOutput\nY.\n").err.contains("has `Y.` where our answer has `Y*`"));
}

#[test]
fn a_legend_whose_keys_open_no_door_is_asked_about() {
    let solve = |legend: &str, maze: &str| run(&["solve", "--legend", &format!("S=start G=goal {legend}")], maze);
    let asked = solve("k=key D=door", "SkDG\n");
    assert!(asked.status == 2 && asked.err.contains("write `d` in its place"), "{}", asked.err);
    assert_eq!(solve("d=key D=door", "SdDG\n").out.trim(), "3");
}

#[test]
fn one_line_says_what_the_file_left_open() {
    for (flags, input, line) in [
        (
            "",
            "#.#\n#.#\n",
            "read as a maze: #=wall .=floor; unmarked ends are the gaps in the outer wall: from (0,1) to (1,1)",
        ),
        ("", "2 3 7\nS.#\n..G\n", "read as a maze: #=wall .=floor S=start G=goal; the 7 beside the map is not used"),
        ("", ".1\nX.\n", "read as a Princess map, from the top left to the bottom right"),
        (
            "--legend numbers",
            "2,3,1\n4,inf,2\n1,5,1\n",
            "unmarked ends are the top left and bottom right corners: from (0,0) to (2,2)",
        ),
    ] {
        let ran = run(&["solve"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), input);
        assert_eq!((ran.status, ran.err), (0, format!("standard input: {line}\n")));
    }
}

#[test]
fn water_is_entered_only_from_water() {
    let lake = "type octile\nheight 1\nwidth 4\nmap\nWW.W\n";
    assert_eq!(run(&["solve", "--moves", "4", "--start", "0,0", "--goal", "none"], lake).out, "0 1 2 -1\n\n");
    assert_eq!(run(&["solve", "--moves", "4", "--start", "0,2", "--goal", "none"], lake).out, "-1 -1 0 -1\n\n");
}

#[test]
fn what_is_over_a_limit_is_refused_with_that_limit() {
    assert!(run(&["solve"], &".".repeat(65 << 20)).err.contains("a line is over the limit of 64 MiB"));
    assert!(run(&["learn", "-", "--check"], &"#\n".repeat(11 << 20)).err.contains("the limit of 20 MiB for a lesson"));
}

#[test]
fn json_has_a_line_for_each_case_under_every_rule_set() {
    for (flags, input, expected) in [
        (
            &[][..],
            "2 2\nS#\n.G\n2 2\nS#\n#G\n",
            "{\"cost\":2,\"path\":[[0,0],[1,0],[1,1]]}\n{\"cost\":null,\"path\":null}\n",
        ),
        (&["--moves", "octile"], "S.\n.G\n", "{\"cost\":1.41421,\"path\":[[0,0],[1,1]]}\n"),
        (&["--goal", "none"], "S#\n.G\n", "{\"costs\":[[0,null],[1,2]]}\n"),
        (&["--start", "0,0", "--start", "0,3", "--goal", "0,2"], "..#.\n", "{\"cost\":null,\"path\":null}\n"),
        (&[], ".3\nX.\n", "{\"cost\":5,\"path\":[[0,0],[0,1],[1,1]]}\n"),
        (&[], "mv: 1\nY..\n", "{\"stops\":[[0,1]]}\n"),
    ] {
        let ran = run(&[&["solve", "--json"], flags].concat(), input);
        assert_eq!(ran.out, expected, "{input}: {}", ran.err);
    }
}

#[test]
fn a_refused_grid_comes_with_flags_that_work() {
    let matrix = "0 1 0\n0 1 0\n0 0 0\n";
    let refusal = run(&["solve"], matrix);
    assert!(refusal.status == 2 && !refusal.err.contains("terrain:"), "{}", refusal.err);
    let legend = refusal.err.split("--legend ").nth(1).unwrap().lines().next().unwrap().trim_matches(['\'', '"']);
    assert_eq!(run(&["solve", "--legend", legend], matrix).out, "4\n");
    assert!(run(&["solve"], "S.#\n..G\n").err.contains("read as a maze: #=wall .=floor S=start G=goal"));
}

#[test]
fn any_other_problem_is_checked_by_its_numbers() {
    let distance = run(&["solve", "knight"], "").out;
    assert_eq!(run(&["check", "knight", "-"], &format!("The knight needs {} moves.", distance.trim())).status, 0);
    let wrong = run(&["check", "knight", "-"], "99\n");
    assert!(wrong.status == 1 && wrong.out.contains(&format!("`99`, but the distance is {distance}")), "{}", wrong.out);
}

#[test]
fn a_scenario_reads_its_map_and_warns_of_another_length() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n").unwrap();
    let path = folder.path().join("a.map.scen");
    fs::write(
        &path,
        "version 1\n0\tmaps/a.map\t3\t2\t0\t0\t2\t1\t2.41421356\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.41421356\n",
    )
    .unwrap();
    let ran = run(&["solve", path.to_str().unwrap()], "");
    assert_eq!(ran.out, "2.41421\n2.00000\n", "{}", ran.err);
    assert!(ran.err.contains("case 2: the scenario gives the length 1.41421") && !ran.err.contains("case 1"));
    fs::remove_file(folder.path().join("a.map")).unwrap();
    assert!(run(&["solve", path.to_str().unwrap()], "").err.contains("belongs beside the scenario"));
}

#[test]
fn a_trace_has_a_start_for_each_source_and_real_costs() {
    let ran = run(&["trace", "-", "--legend", "S=start .=floor", "--moves", "octile"], "S.\n.S\n..\n");
    assert_eq!(ran.out.lines().filter(|line| line.starts_with("{\"step\":0,\"event\":\"start\"")).count(), 2);
    assert!(ran.out.contains("\"value\":1.41421"), "{}", ran.out);
}

#[test]
fn the_textbook_pops_as_the_classic_code_does() {
    for name in ["guards", "guarded-partner", "start-beside-enemy"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cases/textbook/{name}.txt"));
        let map = path.to_str().unwrap();
        let trace = run(&["trace", map, "--textbook"], "").out;
        let steps = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let pops = steps
            .filter(|step| step["event"] == "pop")
            .map(|pop| format!("{} {} {}\n", pop["cell"][0], pop["cell"][1], pop["value"]));
        assert_eq!(pops.collect::<String>(), fs::read_to_string(path.with_extension("pops")).unwrap());
        assert_eq!(run(&["solve", map, "--textbook"], "").out, run(&["solve", map], "").out);
    }
    let rows: Value = serde_json::from_str(&run(&["compare", "marsh", "--textbook", "--json"], "").out).unwrap();
    assert_eq!((&rows[2]["algo"], &rows[2]["pops"], &rows[2]["correct"]), (&"spfa".into(), &25.into(), &true.into()));
    assert_eq!(
        run(&["trace", "dungeon", "--textbook"], "").out,
        run(&["trace", "dungeon", "--algo=requeue", "--backward"], "").out
    );
    assert_eq!(run(&["trace", "knight", "--textbook"], "").out, run(&["trace", "knight"], "").out);
}

#[test]
fn a_long_file_is_answered_in_order_and_not_at_all_if_a_late_case_is_bad() {
    let file = |last: &str| (0..7000).map(|case| format!("1 2\n.{}\n", 1 + case % 9)).collect::<String>() + last;
    let solve = |flags: &[&str], input: String| {
        Command::from_std(common::binary()).arg("solve").args(flags).write_stdin(input).output().unwrap()
    };
    let costs: String =
        (0..7000).map(|case| format!("{{\"cost\":{},\"path\":[[0,0],[0,1]]}}\n", 2 + case % 9)).collect();
    assert_eq!(String::from_utf8_lossy(&solve(&["--json"], file("")).stdout), costs);
    for refused in
        [solve(&[], file("1 2\n.?\n")), solve(&["--algo", "zero-one"], "1 2\n..\n".repeat(7000) + "1 2\n.9\n")]
    {
        assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0));
    }
}

#[test]
fn a_graphs_json_and_trace_have_the_promised_fields() {
    let (graph, json) = ("3 2\n1 3 1\n3 3 -1\n", ["solve", "-", "--edges", "directed", "--json"]);
    assert_eq!(run(&json, graph).out.trim(), r#"{"nodes":["1","2","3"],"costs":[0,null,"-inf"],"cycle":["3"]}"#);
    assert_eq!(
        run(&[&json[..], &["--goal", "b"]].concat(), "a b 0.10\nb c 2").out.trim(),
        r#"{"nodes":["a","b","c"],"costs":[0.00,0.10,2.10],"cycle":null,"cost":0.10,"path":["a","b"]}"#
    );
    let trace = run(&["trace", "negative-cycle"], "").out;
    assert_eq!(trace.lines().nth(4), Some(r#"{"step":4,"event":"pop","cell":"2","value":1,"round":2}"#));
    assert_eq!(trace.lines().last(), Some(r#"{"step":16,"event":"cycle","nodes":["2","3","4"]}"#));
}

#[test]
fn each_style_of_graph_is_what_it_says() {
    for (size, seed) in [("6x9", "1"), ("6x9", "2"), ("12x40", "3"), ("200x900", "4")] {
        let made =
            |style: &str| run(&["gen", "--rules", "graph", "--size", size, "--style", style, "--seed", seed], "").out;
        for (style, is_negative, has_cycle) in
            [("random", false, false), ("negative", true, false), ("cycle", true, true), ("spfa-killer", false, false)]
        {
            let (graph, answer) = (made(style), run(&["solve", "-"], &made(style)).out);
            assert_eq!((graph.contains(" -"), answer.contains("-inf")), (is_negative, has_cycle), "{graph}");
            assert_eq!(graph.lines().count() - 2, size.split('x').nth(1).unwrap().parse::<usize>().unwrap(), "{graph}");
            assert!(!answer.split_whitespace().any(|value| value == "inf"), "{graph}");
        }
    }
    let killer = run(&["gen", "--rules", "graph", "--size", "200x900", "--style", "spfa-killer"], "").out;
    let rows: Vec<Value> = serde_json::from_str(&run(&["compare", "-", "--json"], &killer).out).unwrap();
    let pops = |algo: &str| rows.iter().find(|row| row["algo"] == algo).unwrap()["pops"].as_u64().unwrap();
    assert!(pops("spfa") > 30 * pops("dijkstra"));
}

#[test]
fn the_problems_of_the_manual_open_as_their_judges_lay_them_out() {
    let docs = include_str!("../docs/layers.md");
    for (problem, input, answers, note) in [
        ("LeetCode 864", "Input: grid = [\"@.a.\",\"##.#\",\"bA.B\"]\nOutput: 6\n", "6", ""),
        ("LeetCode 1293", "grid = [[0,1,0],[1,1,0],[0,0,0]], k = 1", "4", "`k = 1` is not used"),
        ("Advent of Code 2024/16", "#####\n#..E#\n#S#.#\n#####\n", "2003", ""),
    ] {
        let row = docs.lines().find(|line| line.starts_with(&format!("| {problem} |"))).unwrap();
        let flags = shlex::split(row.split('`').nth(1).unwrap()).unwrap();
        let ran = run(&["solve", "-"].into_iter().chain(flags.iter().map(String::as_str)).collect::<Vec<_>>(), input);
        assert_eq!(ran.out.split_whitespace().collect::<Vec<_>>().join(" "), answers, "{problem}: {}", ran.err);
        assert!(ran.err.contains(note), "{problem}: {}", ran.err);
    }
}

#[test]
fn advice_names_an_algorithm_that_is_right_and_a_warning_names_the_cause() {
    let negative = "edges: directed\n3 3\n1 2 -1\n2 3 -1\n1 3 -1\n";
    let half = "edges: directed\n2 1\n1 2 0.5\n";
    for (algorithm, input) in [("zero-one", negative), ("zero-one", half), ("dial", negative), ("astar", negative)] {
        let ran = run(&["solve", "-", "--algo", algorithm], input);
        assert!(ran.status == 2 && ran.err.trim_end().ends_with("use spfa"), "{}", ran.err);
        assert!(!ran.err.contains("more"), "{}", ran.err);
    }
    assert!(run(&["solve", "-", "--algo", "bfs"], negative).err.contains("over a negative edge"));
    assert!(
        run(&["solve", "locked-door", "--algo", "cell-bfs"], "").err.contains("one visited flag for all the states")
    );
    assert!(run(&["solve", "negative-cycle", "--algo", "spfa"], "").err.contains("spfa stops at a negative cycle"));
    assert_eq!(run(&["solve", "negative-cycle"], "").err, "");
    assert!(!run(&["compare", "negative-cycle"], "").out.contains("right"));
}

#[test]
fn json_holds_no_control_that_a_terminal_would_obey() {
    for command in [&["solve", "-", "--json"][..], &["trace", "-"]] {
        let ran = run(command, "edges: directed\na\u{7f}b c\u{9b}d 1\n");
        assert!(ran.status == 0 && !ran.out.contains(['\u{7f}', '\u{9b}']), "{:?} {}", ran.out, ran.err);
    }
}

#[test]
fn rules_that_cannot_combine_are_refused_by_name() {
    for (flags, input, cause) in [
        ("--turn-cost 1 --moves knight", "S.\n.G", "needs the moves `4`"),
        ("--facing up", "S.\n.G", "only with a turn cost"),
        ("--blocks floors", "S.\n..\n\n.G", "floors must be of one size"),
        ("--blocks floors", "2 2 2\nS.\n..\n..\n\n.G", "floors must be of one size"),
        ("--blocks floors --start 2,0,0", "S.\n\n.G", "last cell is (1,0,1)"),
        ("--fuel 99999 --break-walls 999", "S.\n.G", "1,000 counts of broken walls and 100,000 levels of fuel"),
        ("--goal keys", "S.\n.G", "the legend names none"),
        ("--legend 1=key", "11", "must be a letter"),
        ("--rules princess --fuel 3", "..", "for grid rules"),
        ("--algo cell-bfs", "S.\n.G", "needs a map with layers"),
    ] {
        let ran = run(&["solve", "-"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

#[test]
fn layers_have_the_promised_output() {
    let solve = |flags: &[&str]| run(&[&["solve", "-", "--blocks", "floors"], flags].concat(), "S#\n\n.G\n").out;
    assert_eq!(solve(&["--json"]).trim(), r#"{"cost":2,"path":[[0,0,0],[1,0,0],[1,0,1]]}"#);
    assert_eq!(solve(&["--goal", "none"]), "0 -1\n\n1 2\n\n");
    assert_eq!(solve(&["--goal", "none", "--break-walls", "1", "--json"]).trim(), r#"{"costs":[[[0,1]],[[1,2]]]}"#);
    let trace = run(&["trace", "locked-door", "--lang", "zh"], "").out;
    assert!(
        trace
            .lines()
            .nth(23)
            .unwrap()
            .ends_with(r#""cell":[2,1],"outcome":"improved","old":null,"value":3,"queued":true,"state":"holding a"}"#)
    );
}

#[test]
fn every_command_that_we_show_suits_sh_powershell_and_cmd() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "README.zh.md", "CHANGELOG.md"].map(|name| root.join(name)));
    let mut texts: Vec<String> = pages.filter_map(|page| fs::read_to_string(page).ok()).collect();
    texts.extend(
        "solve trace gen check hunt export"
            .split(' ')
            .map(|command| run(&[command, "--help"], "").out.replace("<SPEC>", "")),
    );
    let parts = texts.iter().flat_map(|text| text.split(['`', '\n'])).map(str::trim);
    let commands: Vec<&str> =
        parts.filter(|part| ["wayfront ", "cargo ", "--legend "].iter().any(|start| part.starts_with(start))).collect();
    assert!(commands.len() > 50);
    for command in commands.into_iter().filter(|command| !command.ends_with('.') && command.is_ascii()) {
        assert!(!command.contains(['\'', '<', '$']) && !command.contains(" # "), "{command}");
    }
    // A symbol that no quotes keep in all three has a code.
    let asked = run(&["solve"], "$.#\n..`\n");
    assert!(asked.err.contains("U+0024=?") && asked.err.contains("U+0060=?"), "{}", asked.err);
    assert_eq!(run(&["solve", "--legend", "#=wall .=floor U+0024=start U+0060=goal"], "$.#\n..`\n").out, "3\n");
}
