//! Timing whole programs, ours and the C++ peers.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use crate::map::{Map, MapFile};
use crate::{AS_PROGRAM, best_in_turns, time};

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn input(name: &str, maps: impl IntoIterator<Item = Arc<Map>>) -> PathBuf {
    fs::write(scratch(name), MapFile::of(maps).to_string()).unwrap();
    scratch(name)
}

pub fn solve(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayfront"));
    command.arg("solve").args(flags);
    command
}

/// One of this folder's C++ programs, unless there is no compiler.
pub fn cpp(name: &str) -> Option<Command> {
    let source = format!("{}/benches/figures/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
    let status = Command::new("c++").args(["-O2", &source, "-o"]).arg(scratch(name)).status();
    let program = status.is_ok_and(|status| status.success()).then(|| Command::new(scratch(name)));
    if program.is_none() {
        println!("  not compared: there is no working `c++`");
    }
    program
}

/// The best time of each, from file to file. They must print the same, but for the paths, which may tie.
pub fn race<const N: usize>(programs: &mut [Command; N], input: &Path, rounds: usize) -> [Duration; N] {
    let mut expected = None;
    let mut run = |program: &mut Command| {
        program.stdin(File::open(input).unwrap()).stdout(File::create(scratch("answers")).unwrap());
        let took = time(|| assert!(program.status().unwrap().success()));
        let answers = fs::read_to_string(scratch("answers")).unwrap();
        let totals: String = answers.lines().filter(|line| !line.contains("s:") && *line != "FINISH").collect();
        assert!(!totals.is_empty() && *expected.get_or_insert_with(|| totals.clone()) == totals);
        took
    };
    best_in_turns(rounds, || programs.each_mut().map(&mut run))
}

/// The peak memory of one of our commands.
pub fn megabytes(command: &str, files: &[&Path]) -> f64 {
    let mut twin = Command::new(std::env::current_exe().unwrap());
    let twin = twin.env(AS_PROGRAM, "1").arg(command).args(files).stdout(Stdio::null()).output().unwrap();
    String::from_utf8_lossy(&twin.stderr).lines().last().unwrap().parse().unwrap()
}
