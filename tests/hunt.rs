//! `hunt` against real programs, one for each mistake.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use wayfront::MapFile;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
        "student-{}{}",
        std::process::id(),
        std::env::consts::EXE_SUFFIX
    ));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/student.rs");
    assert!(Command::new("rustc").args(["--edition=2024", "-O", source, "-o"]).arg(&path).status().unwrap().success());
    path
});

fn wayfront(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayfront"));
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
        assert!(file.warnings().is_empty() && file.cases().iter().all(|map| map.rows().min(map.cols()) >= 2));
        file.cases().iter().map(|map| map.rows() * map.cols()).collect()
    }
}

fn hunt(rules: &str, mistake: &str, flags: &[&str]) -> Hunted {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("failing.txt"), "mine").unwrap();
    let output = wayfront(&folder)
        .args(["hunt", "--rules", rules])
        .args(flags)
        .arg("--")
        .arg(&*STUDENT)
        .args([rules, mistake])
        .output()
        .unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("failing.txt")).unwrap(), "mine");
    Hunted { status: output.status.code().unwrap(), report: String::from_utf8(output.stdout).unwrap(), folder }
}

#[test]
fn each_known_mistake_is_found_shrunk_and_named() {
    for (rules, mistake, name) in [
        ("chess", "visited", "a visited flag on a FIFO queue"),
        ("chess", "stars", "`*` written into the map"),
        ("chess", "frozen", "frozen when starting beside an enemy"),
        ("chess", "free-guard", "no cost check on entering a guarded cell"),
        ("chess", "free-guard-always", "no cost check on entering a guarded cell"),
        ("chess", "partner-stop", "stopping on a partner"),
        ("chess", "partner-wall", "taking a partner for a wall"),
        ("princess", "visited", "a visited flag on a FIFO queue"),
        ("princess", "goal-fight", "the fight on the goal left out"),
    ] {
        let hunted = hunt(rules, mistake, &[]);
        assert!(hunted.status == 1 && hunted.report.contains(name), "{mistake}:\n{}", hunted.report);
        assert!(matches!(hunted.cells()[..], [..=9]), "{mistake}:\n{}", hunted.report);
        let advice = hunted.report.lines().last().unwrap().split_whitespace().skip(1).filter(|&word| word != "--show");
        assert_eq!(wayfront(&hunted.folder).args(advice).output().unwrap().status.code(), Some(1));
    }
}

#[test]
fn a_right_program_that_breaks_ties_differently_is_never_accused() {
    for (rules, seed) in [("chess", "1"), ("chess", "2"), ("princess", "1"), ("princess", "2")] {
        let hunted = hunt(rules, "none", &["--seed", seed, "--time-limit", "120"]);
        assert!(hunted.status == 0 && hunted.report.starts_with("No fault found"), "{}", hunted.report);
    }
}

#[test]
fn state_left_over_needs_two_cases_and_gets_no_wrong_name() {
    let hunted = hunt("chess", "stale", &[]);
    assert!(matches!(hunted.cells()[..], [..=6, ..=6]), "{}", hunted.report);
    assert!(hunted.report.contains("left over") && !hunted.report.contains("known mistake"));
}

#[test]
fn crashes_hangs_floods_and_layout_are_findings() {
    for (rules, mistake, flags, words) in [
        ("princess", "crash", [""; 0].as_slice(), "nine is too many"),
        ("princess", "hang", &["--time-limit", "1"], "Time Limit Exceeded"),
        ("princess", "flood", &["--output-limit", "1"], "Output Limit Exceeded"),
        ("chess", "no-blank", &[], "Presentation Error"),
    ] {
        let hunted = hunt(rules, mistake, flags);
        assert!(
            hunted.status == 1 && hunted.report.contains(words) && hunted.cells() == [4],
            "{mistake}:\n{}",
            hunted.report
        );
    }
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    let output = wayfront(&tempfile::tempdir().unwrap())
        .args(["hunt", "--rules", "chess", "--", "./not-there"])
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("cannot run ./not-there")
    );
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
