//! The binary under a limit on its memory. It must answer or refuse, and never abort.
#![cfg(target_os = "linux")]

use std::process::{Command, Output};

const MAZE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/layers/small-maze.txt");

/// Runs a shell script in which `$W` is the binary, in so many gigabytes of address space.
fn within(gigabytes: u32, script: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("bash");
    command.args(["-c", &format!("ulimit -v {}; {script}", gigabytes * 1_000_000)]).current_dir(folder.path());
    command.env("W", env!("CARGO_BIN_EXE_wayfront")).env("WAYFRONT_LANG", "en").env("MAZE", MAZE).output().unwrap()
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && errors.contains(words), "{:?}: {errors}", output.status);
}

#[test]
fn a_small_maze_with_endless_fuel_is_solved_but_not_stepped() {
    let plain = within(1, "$W solve $MAZE").stdout;
    assert_eq!(within(1, "$W solve $MAZE --fuel 1000000").stdout, plain);
    assert!(plain.trim_ascii().iter().all(u8::is_ascii_digit) && !plain.is_empty());
    assert_refused(within(1, "$W export $MAZE --fuel 1000000 --step end -o end.txt"), "states would need");
}

#[test]
fn every_node_of_the_largest_graph_as_a_start_is_refused_before_any_search() {
    for command in ["compare", "export -o end.txt"] {
        let script = format!("printf 'edges: directed\\n16777216 0' > graph.txt; $W {command} graph.txt --start all");
        assert_refused(within(2, &script), "16,777,216 nodes would need");
    }
}
