//! `hunt` against real programs, one for each habit.

mod common;
mod programs;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;
use wayfront::MapFile;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| programs::compiled("student"));

fn wayfront(folder: &TempDir) -> Command {
    let mut command = common::binary();
    command.current_dir(folder);
    command
}

struct Hunted {
    status: i32,
    report: String,
    folder: TempDir,
}

impl Hunted {
    /// The cells of each case of the failing input.
    fn cells(&self) -> Vec<usize> {
        let file = MapFile::read(fs::read(self.folder.path().join("failing-2.txt")).unwrap()).unwrap();
        assert!(
            file.warnings().is_empty()
                && file.cases().iter().all(|map| map.grid().unwrap().rows().min(map.grid().unwrap().cols()) >= 2)
        );
        file.cases().iter().map(|map| map.grid().unwrap().rows() * map.grid().unwrap().cols()).collect()
    }
}

fn hunt(rules: &str, habits: &str, flags: &[&str]) -> Hunted {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("failing.txt"), "mine").unwrap();
    let mut command = wayfront(&folder);
    command.args(["hunt", "--rules", rules]).args(flags).arg("--").arg(&*STUDENT).arg(rules).args(habits.split(' '));
    let output = command.output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("failing.txt")).unwrap(), "mine");
    Hunted { status: output.status.code().unwrap(), report: String::from_utf8(output.stdout).unwrap(), folder }
}

/// What is said on standard error, by a command that is refused.
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_finding_ends_with_a_command_that_shows_it_and_check_claims_less() {
    let hunted = hunt("chess", "frozen-start visited-flag", &[]);
    for words in ["keeps the first offer", "frozen when starting beside an enemy", "wayfront ambush"] {
        assert!(hunted.status == 1 && hunted.report.contains(words), "{}", hunted.report);
    }
    assert!(matches!(hunted.cells()[..], [..=9]), "{}", hunted.report);
    let advice = hunted.report.lines().last().unwrap().split_whitespace().skip(1).filter(|&word| word != "--show");
    let checked = wayfront(&hunted.folder).args(advice.clone()).output().unwrap();
    assert!(checked.status.code() == Some(1) && String::from_utf8_lossy(&checked.stdout).contains("consistent with"));
    let record: Value =
        serde_json::from_slice(&wayfront(&hunted.folder).args(advice).arg("--json").output().unwrap().stdout).unwrap();
    assert_eq!(
        (&record["verdict"], &record["mistakes"], &record["case"]),
        (&json!("wrong-answer"), &json!([]), &json!(1))
    );
}

#[test]
fn a_right_program_that_breaks_ties_differently_is_never_accused() {
    for (rules, habits, seed) in [("chess", "none", "1"), ("chess", "other-order", "2"), ("princess", "backward", "1")]
    {
        let hunted = hunt(rules, habits, &["--seed", seed, "--time-limit", "120"]);
        assert!(hunted.status == 0 && hunted.report.starts_with("No fault found"), "{}", hunted.report);
    }
}

#[test]
fn each_habit_gets_its_own_words() {
    for (rules, habits, flags, words, unsaid) in [
        ("princess", "crash", [""; 0].as_slice(), "nine is too many", "debug 0"),
        ("princess", "hang", &["--time-limit", "1"], "Time Limit Exceeded", "end of its input"),
        ("princess", "flood", &["--output-limit", "1"], "Output Limit Exceeded", "Wrong Answer"),
        ("chess", "no-blank", &[], "Presentation Error", "left over"),
        ("chess", "reads-file", &[], "freopen", "answers are those of"),
        ("chess", "reads-file exits-with-1", &[], "freopen", "answers are those of"),
        ("chess", "pause", &[], "follows the last answer", "answers are those of"),
        ("chess", "exits-with-1", &[], "the answers are right", "Wrong Answer"),
        ("chess", "exits-with-1 stops-on-partner", &[], "stopping on a partner", "answers are right"),
        ("princess", "diagonal", &[], "diagonal jump", "freopen"),
    ] {
        let Hunted { status, report, .. } = &hunt(rules, habits, flags);
        assert!(*status == 1 && report.contains(words) && !report.contains(unsaid), "{habits}:\n{report}");
    }
}

#[test]
fn a_backward_search_meets_the_worst_case_turned_round() {
    let hunted = hunt("princess", "backward million-entries", &["--time-limit", "120"]);
    let report = hunted.report.replace('\n', " ");
    assert!(report.contains("from the goal") && report.contains("harder than the judge's"), "{report}");
}

#[test]
fn json_is_one_object_and_leaves_no_file() {
    for (habits, verdict, mistakes) in [
        ("none", "accepted", json!([])),
        ("stars-in-map partner-as-wall", "wrong-answer", json!(["partner-as-wall", "stars-in-map"])),
        ("no-blank", "presentation-error", json!([])),
        ("exits-with-1", "crash", json!([])),
        ("flood", "output-limit", json!([])),
    ] {
        let hunted = hunt("chess", habits, &["--json", "--output-limit", "1"]);
        let record: Value = serde_json::from_str(&hunted.report).unwrap();
        assert_eq!((&record["verdict"], &record["mistakes"]), (&json!(verdict), &mistakes));
        assert_eq!(
            record["input"].as_str().map(|input| MapFile::read(input).is_ok()),
            (hunted.status == 1).then_some(true)
        );
        assert_eq!(fs::read_dir(&hunted.folder).unwrap().count(), 1);
    }
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause_and_the_program_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    ["mine.py", "my prog"].iter().for_each(|name| fs::write(folder.path().join(name), "mine").unwrap());
    let refused = |words: &[&str]| refusal(wayfront(&folder).args(["hunt", "--rules", "chess"]).args(words));
    assert!(refused(&["--", "./not-there"]).contains("cannot run ./not-there"));
    assert!(refused(&["--", "not-there.cpp"]).contains("cannot read not-there.cpp"));
    // Windows also searches its own folder, which holds the launcher `py`, so no PATH can hide Python there.
    if cfg!(unix) {
        let mut bare = wayfront(&folder);
        assert!(refusal(bare.env("PATH", "").args(["hunt", "--rules", "chess", "--", "mine.py"])).contains("python3"));
    }
    assert!(cfg!(windows) || refused(&["--", "my prog"]).contains("`-- \"./my prog\"`"));
    for command in
        [&["python3", "mine.py"][..], &["./mine.py"], &["run", "--source=mine.py"], &["sh", "-c", "python3 mine.py"]]
    {
        assert!(refused(&[&["-o", "mine.py", "--"], command].concat()).contains("is the program"), "{command:?}");
    }
    assert!(refused(&["-o", "mine.py", "--", "./mine"]).contains("exists already"));
    assert_eq!(fs::read_to_string(folder.path().join("mine.py")).unwrap(), "mine");
    let homeless = folder.path().join("gone");
    let mut command = wayfront(&folder);
    command.env("TMPDIR", &homeless).env("TMP", &homeless).args(["hunt", "--rules", "chess", "--"]).arg(&*STUDENT);
    assert!(refusal(&mut command).contains("temporary folder"));
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn source_code_is_compiled_elsewhere_and_the_failing_line_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let overflows = "#include <stdio.h>\nint seen[2];\nint note(int n) {\n  seen[n] = 1;\n}\n\
        int main() { int n; while (scanf(\"%d\", &n) == 1) note(n); return 0; }\n";
    for (name, code) in [("mine.cpp", overflows), ("mine.c", overflows), ("broken.cpp", "int main() { oops; }")] {
        fs::write(folder.path().join(name), code).unwrap();
    }
    let hunt = |name| {
        let mut command = wayfront(&folder);
        command.args(["hunt", "--rules", "princess", "--time-limit", "1", "-o", "found", "--force", "--", name]);
        command
    };
    assert!(refusal(&mut hunt("broken.cpp")).contains("oops"));
    assert!(refusal(hunt("mine.cpp").env("CXX", "no-such-c++")).contains("no-such-c++"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    for name in ["mine.cpp", "mine.c"] {
        let output = hunt(name).output().unwrap();
        let (report, warnings) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        // The GCC of Windows has no sanitizers, so there the fault has no line.
        let has_line = report.contains(&format!("{name}:4")) && report.contains("  seen[n] = 1;");
        assert!(has_line || cfg!(windows) && output.status.code() == Some(1), "{report}");
        assert!(warnings.contains("-Wreturn-type"), "{warnings}");
    }
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn a_program_that_writes_a_file_leaves_the_users_alone() {
    let folder = tempfile::tempdir().unwrap();
    let code = "#include <stdio.h>\nint main() { fputs(\"lost\", fopen(\"out.txt\", \"w\")); return 0; }\n";
    [("mine.cpp", code), ("mine.pl", "open(F, '>out.txt'); print 1;"), ("out.txt", "kept")]
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    assert!(Command::new("c++").current_dir(&folder).args(["mine.cpp", "-o", "mine.exe"]).status().unwrap().success());
    for command in ["mine.cpp", "./mine.exe", "./mine.exe --fast", "perl -w mine.pl"] {
        let hunt = ["hunt", "--rules", "chess", "--json", "--"];
        let hunted = wayfront(&folder).args(hunt).args(command.split(' ')).output().unwrap();
        assert_eq!(
            (hunted.status.code(), fs::read(folder.path().join("out.txt")).unwrap()),
            (Some(1), b"kept".to_vec())
        );
        assert!(!String::from_utf8_lossy(&hunted.stdout).contains("crash"), "{command} did not run");
    }
}

#[cfg(unix)]
#[test]
fn a_hang_up_ends_a_hunt_unless_it_runs_under_nohup() {
    for (launcher, status) in [("env", None), ("nohup", Some(1))] {
        let folder = tempfile::tempdir().unwrap();
        let hunt = [env!("CARGO_BIN_EXE_wayfront"), "hunt", "--rules", "chess", "--", "sh", "-c", "kill -HUP $PPID"];
        let is_ignored = Command::new(launcher).args(["sh", "-c", "kill -HUP $$"]).output().unwrap().status.success();
        let ended = Command::new(launcher).current_dir(&folder).args(hunt).output().unwrap().status.code();
        // The tests may themselves be running under nohup.
        assert_eq!(ended, if is_ignored { Some(1) } else { status });
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_nothing_of_the_program_running() {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    // The program's child holds a pipe open, so the pipe's end is the child's end.
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("alive");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = "(sleep 30; echo survived) > alive & wait";
    let mut hunter = wayfront(&folder)
        .args(["hunt", "--rules", "chess", "--time-limit", "60", "--", "sh", "-c", script])
        .spawn()
        .unwrap();
    let mut pipe = fs::File::open(pipe).unwrap();
    assert!(Command::new("kill").args(["-INT", &hunter.id().to_string()]).status().unwrap().success());
    assert_eq!(hunter.wait().unwrap().signal(), Some(2));
    assert_eq!(pipe.read_to_end(&mut Vec::new()).unwrap(), 0);
}
