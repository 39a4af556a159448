//! A teacher's commands: worksheets, slides, homework and lessons of their own.

mod common;

use std::collections::HashSet;
use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Standard output, or standard error if it fails.
    fn run(&self, line: &str) -> Result<String, String> {
        let mut command = Command::from_std(common::binary());
        let output = command.current_dir(&self.0).args(line.split_whitespace()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        assert!(matches!(output.status.code(), Some(0 | 2)), "{line}");
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn page(&self, line: &str) -> String {
        self.run(&format!("worksheet {line} -o page.html --force")).unwrap();
        self.read("page.html")
    }
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split(close).next().unwrap())
}

/// The entries in each column of each row.
fn table(page: &str) -> Vec<Vec<Vec<&str>>> {
    let rows = between(page, "<tbody>", "</tbody>").flat_map(|body| between(body, "<tr>", "</tr>"));
    rows.map(|row| between(row, "<td>", "</td>").map(|cell| between(cell, "<span>", "</span>").collect()).collect())
        .collect()
}

#[test]
fn the_key_is_the_trace_a_pop_at_a_time() {
    let desk = Desk::new();
    for run in [
        "second-wave",
        "marsh --algo bfs",
        "marsh --algo requeue",
        "marsh --algo dijkstra",
        "guarded-pass --textbook",
        "partner-bridge --algo slf",
        "dungeon --textbook",
        "detour --algo astar",
        "free-cells --algo zero-one",
        "many-sources --algo dfs",
    ] {
        let (key, trace) = (desk.page(&format!("{run} --key")), desk.run(&format!("trace {run}")).unwrap());
        let (rows, steps) =
            (table(&key), trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>());
        let cell = |step: &Value| format!("({},{})", step["cell"][0], step["cell"][1]);
        let turns: Vec<&[Value]> = steps.chunk_by(|_, next| next["event"] != "pop").collect();
        let mut waiting: Vec<String> = turns[0].iter().map(cell).collect();
        assert_eq!(rows.len(), turns.len() - 1, "{run}");
        for (at, (row, turn)) in rows.iter().zip(&turns[1..]).enumerate() {
            assert_eq!(row[0], [format!("{}: {}", cell(&turn[0]), turn[0]["value"])], "{run}");
            let changes = turn.iter().filter(|step| step["outcome"] == "improved").map(|step| match &step["old"] {
                Value::Null => format!("{}: {}", cell(step), step["value"]),
                old => format!("{}: {old}→{}", cell(step), step["value"]),
            });
            assert_eq!(row[1], changes.collect::<Vec<_>>(), "{run}");

            waiting.remove(waiting.iter().position(|other| *other == cell(&turn[0])).unwrap());
            waiting.extend(turn.iter().filter(|step| step["queued"] == true).map(cell));
            let (mut listed, mut expected): (Vec<_>, _) =
                (row[2].iter().map(|entry| entry.split(':').next().unwrap()).collect(), waiting.clone());
            if !["dijkstra", "slf", "astar", "zero-one", "dfs"].iter().any(|name| run.ends_with(name)) {
                assert_eq!(listed, expected, "{run}");
            }
            listed.sort();
            expected.sort();
            assert_eq!(listed, expected, "{run}");
            assert!(rows.get(at + 1).is_none_or(|next| next[0][0] == row[2][0]), "{run}");
        }
    }
}

#[test]
fn a_sheet_gives_nothing_away_and_its_title_stays_text() {
    let desk = Desk::new();
    desk.write("map.txt", "title: <script>公主</script> & co\nnote: SECRET\nterrain: M 2 <b>mud\nmv: 3\nY.M\nM..");
    let (sheet, key) = (desk.page("map.txt --compare bfs,spfa"), desk.page("map.txt --compare bfs,spfa --key"));
    assert!(sheet.contains("&lt;script&gt;公主") && !sheet.contains("<script") && !sheet.contains("<b>mud"));
    assert!(!sheet.contains("SECRET") && !sheet.contains("(1,2)") && !sheet.contains("http"));
    assert!(key.contains("misses (1,2)"));
    let rows = table(&sheet);
    assert_eq!((rows.len(), rows.iter().filter(|row| !row[0].is_empty()).count()), (20, 2));

    let refusal = desk.run("worksheet forks -o long.html").unwrap_err();
    assert!(refusal.contains("556 pops") && refusal.contains("Try a smaller map") && !refusal.contains("--mv"));
    assert!(desk.run("worksheet kingdom --mv 1 -o large.html").unwrap_err().contains("does not fit a page"));
    assert!(desk.run("worksheet map.txt -o map.txt").unwrap_err().contains(".html"));
}

#[test]
fn slides_come_one_for_each_pop_or_step_and_name_no_key() {
    let desk = Desk::new();
    let files = |start: &str| {
        let names = fs::read_dir(&desk.0).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_str().unwrap().starts_with(start)).count()
    };
    desk.run("export bfs-trap --bare --each pop -o pop.txt").unwrap();
    desk.run("export bfs-trap --bare --each step -o step.txt").unwrap();
    desk.run("export bfs-trap --each step --step 5 --frames 3 -o few.txt").unwrap();
    desk.run("export fight --bare --view path --each step -o walk.txt").unwrap();
    assert_eq!(["pop", "step", "few", "walk"].map(files), [7, 21, 3, 14]);
    assert!(
        desk.read("pop-002.txt").contains("(1,0) is popped with 1 MV.") && desk.read("few-003.txt").contains("step 7 ")
    );
    for name in ["step-001.txt", "step-009.txt", "step-021.txt", "walk-001.txt", "walk-014.txt"] {
        let slide = desk.read(name);
        assert!(!["Press", "help", "wayfront", "Code", "paused"].iter().any(|word| slide.contains(word)), "{slide}");
    }
    desk.write("map-002.txt", "1 2\n..");
    assert!(
        desk.run("export map-002.txt --each step -o map.txt").unwrap_err().contains("a file that this command reads")
    );

    for size in ["44x14", "80x24", "200x60"] {
        desk.run(&format!("export marsh --size {size} -o slide.png --force")).unwrap();
        assert!(image::open(desk.0.path().join("slide.png")).unwrap().width() >= 1280);
    }
    desk.run("export marsh --step 52 --size 120x36 -o slide.svg").unwrap();
    let svg = desk.read("slide.svg");
    assert!(!svg.contains(|c| ('\u{2500}'..='\u{259f}').contains(&c)) && svg.contains(">CORRECTED<"));
}

#[test]
fn a_slide_shows_what_its_pop_did_and_the_last_gives_the_verdict() {
    let desk = Desk::new();
    desk.run("export bfs-trap --algo bfs --bare --each pop -o s.txt").unwrap();
    let slide = |number: u32| desk.read(&format!("s-{number:03}.txt"));
    assert!(slide(1).contains("It reaches (1,0) at 1 and (0,1) at 2."), "{}", slide(1));
    // This pop goes on to other neighbours after the one whose offer is dropped.
    assert!(
        ["DROPPED", "1 dropped", "offer of 1 to (1,1) is better"].iter().all(|words| slide(3).contains(words)),
        "{}",
        slide(3)
    );
    assert!(slide(5).contains("No value has changed.") && slide(6).contains("WRONG"), "{}{}", slide(5), slide(6));
    desk.run("export locked-door --algo cell-bfs --step end -o keys.txt").unwrap();
    assert!(desk.read("keys.txt").contains("finds no path, but there is one, of distance"));
    desk.run("export bfs-trap --compare bfs,spfa --each pop -o both.txt").unwrap();
    let both = desk.read("both-003.txt");
    assert!(both.contains("BFS drops it") && both.contains("It corrects (1,1) from 0 to 1."), "{both}");
}

#[test]
fn a_page_is_small_and_a_longer_run_is_refused_with_advice_that_works() {
    let desk = Desk::new();
    for language in ["en", "zh"] {
        desk.run(&format!("export marsh --lang {language} -o marsh.html --force")).unwrap();
        assert!(desk.read("marsh.html").len() < 300_000);
    }
    // A corridor takes three steps a cell.
    desk.write("long.txt", &format!("1 700\n{}", ".".repeat(700)));
    let refusal = desk.run("export long.txt -o long.html").unwrap_err();
    assert!(["steps, and a page holds 2,000", "--each pop", "--frames"].iter().all(|words| refusal.contains(words)));
    desk.run("export long.txt --frames 20 -o long.html").unwrap();
    assert!(desk.run("export marsh --each pop --frames 5 -o few.html").unwrap_err().contains("not both"));
    assert!(desk.run("export --lesson maze -o maze.png").unwrap_err().contains(".html"));
    assert!(desk.run("export --lesson maze --mv 3 -o maze.html").unwrap_err().contains("--mv"));
}

#[test]
fn a_worksheet_names_its_case_and_all_of_them_come_a_page_each() {
    let desk = Desk::new();
    desk.write("class.txt", &desk.run("gen --rules chess --size 4x5 --cases 30 --fools-bfs").unwrap());
    let sections = |line: &str| -> Vec<String> {
        desk.page(line)
            .split("<section>")
            .skip(1)
            .map(|rest| rest.split("</section>").next().unwrap().to_owned())
            .collect()
    };
    for key in ["", "--key"] {
        let all = sections(&format!("class.txt --case all {key}"));
        assert_eq!(all.len(), 30);
        assert!(all[6].contains("<h1>class.txt · case 7/30</h1>") && all[6].contains("<small>case 7/30"), "{}", all[6]);
        assert_eq!(sections(&format!("class.txt --case 7 {key}")), [all[6].clone()]);
    }
    assert!(!desk.page("bfs-trap --case all").contains("case 1"));
    desk.write("two.txt", &format!("1 2\n..\n17 1\n{}", ".\n".repeat(17)));
    assert!(desk.run("worksheet two.txt --case all -o two.html").unwrap_err().contains("case 2/2: "));
}

#[test]
fn homework_cases_all_differ_and_all_fool_bfs() {
    let desk = Desk::new();
    for (flags, cases) in [
        ("chess --size 2x3", 5),
        ("chess --size 4x5", 30),
        ("princess --size 2x2", 5),
        ("grid --size 5x5 --style maze", 5),
    ] {
        let text = desk.run(&format!("gen --rules {flags} --cases {cases} --fools-bfs")).unwrap();
        let file = wayfront::MapFile::read(&text).unwrap();
        assert_eq!(file.cases().iter().map(|map| format!("{map:?}")).collect::<HashSet<_>>().len(), cases);
        desk.write("class.txt", &text);
        for case in 1..=cases {
            let rows: Value =
                serde_json::from_str(&desk.run(&format!("compare class.txt --case {case} --json")).unwrap()).unwrap();
            assert_eq!((&rows[0]["algo"], &rows[0]["correct"]), (&"bfs".into(), &false.into()), "{flags}");
        }
    }
    let first = desk.run("gen --rules princess --size 5x5").unwrap();
    assert!(desk.run("gen --rules princess --size 5x5 --cases 3").unwrap().starts_with(&first));
    for (flags, cause) in [
        ("princess --size 1x9 --fools-bfs", "only one path"),
        ("chess --size 2x2 --fools-bfs", "no War Chess map of 2x2"),
        ("chess --size 5x5 --mv 2 --fools-bfs", "at least 3"),
        ("chess --size 3x3 --mv 99 --fools-bfs", "none of"),
        ("princess --size 1x2 --cases 2", "only 1 different map"),
        ("princess --size 4096x4096 --cases 9", "128 MiB"),
    ] {
        let error = desk.run(&format!("gen --rules {flags}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_teachers_lesson_finds_its_maps_beside_it() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("class")).unwrap();
    desk.write("class/地图.txt", "mv: 5\nY.T");
    desk.write("class/one.toml", "\u{feff}title = '一'\r\n[[page]]\r\nmap = '地图.txt'\r\ntext = '{2|value 0,2}'\r\n");
    assert_eq!(desk.run("learn class/one.toml --check"), Ok(String::new()));
    desk.write("class/地图.txt", "mv: 6\nY.T");
    let error = desk.run("learn class/one.toml").unwrap_err();
    assert!(error.contains("class/one.toml: line 4, column 9: the text says 2, but `value 0,2` is 3"), "{error}");
    desk.write("class/地图.txt", "1 3 6\nY.?");
    assert!(desk.run("learn class/one.toml").unwrap_err().contains("in this map, line 2, column 3: unknown symbol"));
}

#[test]
fn completions_offer_built_in_names_files_and_commands() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(desk.run(&format!("completions {shell}")).unwrap().contains("WAYFRONT_COMPLETE"), "{shell}");
    }
    desk.write("secret.txt", "..");
    let offered = |words: &[&str]| {
        let mut command = common::binary();
        command.current_dir(&desk.0).env("WAYFRONT_COMPLETE", "fish").args(["--", "wayfront"]).args(words);
        let lines = String::from_utf8(command.output().unwrap().stdout).unwrap();
        lines.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(offered(&["sec"]), ["second-wave", "secret.txt"]);
    assert_eq!(offered(&["solve", "sec"]), ["second-wave", "secret.txt"]);
    assert_eq!(offered(&["learn", "was"]), ["wasted-work"]);
    assert_eq!(offered(&["sol"]), ["solve"]);
    assert_eq!(offered(&["solve", "--algo", "dij"]), ["dijkstra"]);
}

#[test]
fn no_file_is_replaced_without_force_and_none_that_is_read_with_it() {
    let desk = Desk::new();
    for (name, command) in [("a.txt", "export marsh -o a.txt"), ("a.html", "worksheet marsh -o a.html")] {
        desk.write(name, "mine");
        assert!(desk.run(command).unwrap_err().contains("--force") && desk.read(name) == "mine");
        assert!(desk.run(&format!("{command} --force")).is_ok() && desk.read(name) != "mine");
    }
    let map = "type octile\nheight 1\nwidth 2\nmap\n..\n";
    desk.write("m.txt", map);
    desk.write("m.scen", "version 1\n0 m.txt 2 1 0 0 1 0 1\n");
    fs::hard_link(desk.0.path().join("m.txt"), desk.0.path().join("twin.txt")).unwrap();
    for input in ["m.txt", "./m.txt", "twin.txt", "m.scen", "-"] {
        let mut command = common::binary();
        command.current_dir(&desk.0).args(["export", input, "-o", "m.txt", "--force"]);
        let output = command.stdin(fs::File::open(desk.0.path().join("m.txt")).unwrap()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("a file that this command reads"), "{input}");
        assert_eq!((output.status.code(), desk.read("m.txt")), (Some(2), map.to_owned()), "{input}");
    }
}

#[test]
fn a_deck_looks_at_all_its_names_first_and_names_the_older_slides() {
    let desk = Desk::new();
    ["s-003.txt", "s-040.txt", "s-041.txt"].iter().for_each(|name| desk.write(name, "mine"));
    assert!(desk.run("export bfs-trap --each pop -o s.txt").unwrap_err().contains("s-003.txt exists"));
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 3);
    let mut command = common::binary();
    let forced = command.current_dir(&desk.0).args("export bfs-trap --each pop -o s.txt --force".split(' ')).output();
    assert!(
        String::from_utf8(forced.unwrap().stderr).unwrap().contains("2 files, s-040.txt to s-041.txt, are from an")
    );
    assert!(desk.read("s-003.txt") != "mine" && desk.read("s-040.txt") == "mine");
}

#[test]
fn a_graph_is_a_figure_on_a_slide_and_a_sheet_or_else_the_command_says_so() {
    let desk = Desk::new();
    let warnings = |line: &str| {
        let output = common::binary().current_dir(&desk.0).args(line.split_whitespace()).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    desk.write("most.txt", &desk.run("gen --rules graph --size 30x60").unwrap());
    assert_eq!(warnings("export most.txt --bare -o most.svg"), "");
    assert!(desk.read("most.svg").matches("<circle").count() >= 30);
    assert!(desk.page("most.txt --algo dijkstra").matches("<circle").count() >= 30);
    assert!(warnings("export most.txt --size 60x20 -o small.txt").contains("written as a list"));

    desk.write("more.txt", &desk.run("gen --rules graph --size 31x60").unwrap());
    assert!(warnings("export more.txt --bare -o more.svg").contains("up to 30 nodes and 60 edges"));
    assert!(desk.run("worksheet more.txt --algo dijkstra -o more.html").unwrap_err().contains("up to 30 nodes"));
}

#[test]
fn slides_come_one_for_each_round_of_any_algorithm_that_has_rounds() {
    let desk = Desk::new();
    desk.run("export late-refund --algo bellman-ford --each round --size 120x30 -o r.txt").unwrap();
    let slide = |number: u32| desk.read(&format!("r-{number:03}.txt"));
    assert!(slide(1).contains("Round 1 is over.") && slide(1).contains("node 2 at 1"), "{}", slide(1));
    assert!(slide(2).contains("node 4 from 4 to 3") && slide(3).contains("No value has changed."), "{}", slide(2));
    assert!(slide(4).contains("DONE") && !desk.0.path().join("r-005.txt").exists());
    for run in ["late-refund", "maze --algo bfs", "bfs-trap --algo requeue", "negative-cycle --algo bellman-ford"] {
        let trace = desk.run(&format!("trace {run}")).unwrap();
        let steps = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rounds = steps.filter_map(|step| step["round"].as_u64()).max().unwrap();
        desk.run(&format!("export {run} --each round -o r.txt --force")).unwrap();
        assert!(slide(rounds as u32).contains(&format!("Round {rounds} is over.")), "{run}");
    }
    assert!(desk.run("export late-refund --algo dijkstra --each round -o d.txt").unwrap_err().contains("no rounds"));
}

#[test]
fn bellman_fords_sheet_is_the_table_of_rounds_and_asks_what_its_key_answers() {
    let desk = Desk::new();
    let key = desk.page("late-refund --algo bellman-ford --key");
    let body = between(&key, "<tbody>", "</tbody>").next().unwrap();
    let rows: Vec<String> =
        between(body, "<tr>", "</tr>").map(|row| between(row, "<td>", "</td>").collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows, ["0 ∞ ∞ ∞ ∞ ∞", "0 1 5 4 5 6", "0 1 5 3 4 5", "0 1 5 3 4 5"]);
    for map in ["late-refund", "bfs-trap"] {
        let sheet = desk.page(&format!("{map} --algo bellman-ford"));
        assert!(!sheet.contains("Popped") && !sheet.contains("the queue") && !sheet.contains("The queue"), "{map}");
    }

    for run in ["negative-cycle", "late-refund --algo dijkstra", "roads --algo astar", "locked-door", "bfs-trap"] {
        let asked = |flag: &str| -> Vec<String> {
            let page = desk.page(&format!("{run} {flag}"));
            let list = between(&page, "<ol", "</ol>").next().unwrap();
            between(list, "<li>", "<").map(str::to_owned).collect()
        };
        assert_eq!(asked(""), asked("--key"), "{run}");
    }
    let key = desk.page("negative-cycle --key");
    assert!(key.contains("2 → 3 → 4 → 2 adds up to -1") && !key.contains("-∞") && !key.contains("−∞"));
    assert!(
        desk.page("late-refund").contains("negative cycle?") && desk.page("late-refund --key").contains("<b>No.</b>")
    );
    assert!(desk.page("locked-door").contains("“(2,1) a” means (2,1) with key a"));
}
