//! The fast solver against other people's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::map::{Cell, Map, MapFile};
use crate::rules::Problem;
use crate::search::Optimum;
use crate::{AS_PROGRAM, best_of, random_map, row};

pub fn times(peer: Duration, ours: Duration) -> String {
    format!("{:.1} times as long", peer.div_duration_f64(ours))
}

pub fn against_libraries() {
    let map = random_map(1000, 1);
    let size = map.size();
    // The peers get a plain table of costs, so that they pay nothing for our map type.
    let costs: Vec<Option<u32>> = size.cells().map(|cell| map.terrain(cell).cost.map(u32::from)).collect();
    let moves = |&at: &u32| {
        let neighbours = size.neighbours(size.cell(at as usize)).map(|next| size.index(next));
        neighbours.filter_map(|next| Some((next as u32, costs[next]?)))
    };
    let open = (0..size.area() as u32).filter(|&at| costs[at as usize].is_some());
    let graph =
        DiGraph::<(), u32>::from_edges(open.flat_map(|at| moves(&at).map(move |(next, cost)| (at, next, cost))));

    let ours = || Optimum::new(&Arc::new(Problem::forward(&map)));
    let petgraph = || petgraph::algo::dijkstra(&graph, NodeIndex::new(0), None, |edge| *edge.weight());
    let pathfinding = || pathfinding::prelude::dijkstra_all(&0, moves);
    let (optimum, theirs, others) = (ours(), petgraph(), pathfinding());
    for cell in size.cells().filter(|&cell| cell != Cell::default()) {
        assert_eq!(optimum.value(cell), theirs.get(&NodeIndex::new(size.index(cell))).copied());
        assert_eq!(optimum.value(cell), others.get(&(size.index(cell) as u32)).map(|found| found.1));
    }

    println!("\nValues for all cells of that map");
    let (ours, petgraph, pathfinding) = (best_of(9, ours), best_of(9, petgraph), best_of(9, pathfinding));
    row("wayfront, from the map", ours, "");
    row("petgraph dijkstra, graph already built", petgraph, times(petgraph, ours));
    row("pathfinding dijkstra_all", pathfinding, times(pathfinding, ours));
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn input(name: &str, maps: impl Iterator<Item = Arc<Map>>) -> PathBuf {
    fs::write(scratch(name), MapFile::of(maps).to_string()).unwrap();
    scratch(name)
}

fn solve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayfront"));
    command.arg("solve");
    command
}

/// The best time of a whole process, from file to file, and the totals that it printed.
fn process(mut command: Command, input: &Path) -> (Duration, Vec<String>) {
    let output = scratch("answers.txt");
    let took = best_of(7, || {
        assert!(
            command
                .stdin(File::open(input).unwrap())
                .stdout(File::create(&output).unwrap())
                .status()
                .unwrap()
                .success()
        )
    });
    (
        took,
        fs::read_to_string(output)
            .unwrap()
            .lines()
            .filter(|line| line.starts_with("It takes"))
            .map(str::to_owned)
            .collect(),
    )
}

pub fn against_cpp() {
    println!("\n2,000 random maps of 100x100 in one file, as a whole process");
    let input = input("many.txt", (0..2000).map(|seed| random_map(100, seed)));
    let (ours, our_totals) = process(solve(), &input);
    row("wayfront solve", ours, "");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/figures/plain.cpp");
    if !Command::new("c++")
        .args(["-O2", source, "-o"])
        .arg(scratch("plain"))
        .status()
        .is_ok_and(|status| status.success())
    {
        return println!("  not compared: there is no working `c++`");
    }
    let (theirs, their_totals) = process(Command::new(scratch("plain")), &input);
    assert!(our_totals == their_totals && our_totals.len() == 2000);
    row("C++ -O2, priority_queue, scanf and printf", theirs, times(theirs, ours));
}

pub fn scaling() {
    println!("\nTen times the cells, as a whole process");
    let [small, large] = [1000, 3162].map(|side| {
        let input = input("one.txt", [random_map(side, 1)].into_iter());
        let mut twin = Command::new(std::env::current_exe().unwrap());
        let twin = twin.env(AS_PROGRAM, "1").arg("solve").arg(&input).stdout(Stdio::null()).output().unwrap();
        (process(solve(), &input).0, String::from_utf8_lossy(&twin.stderr).parse::<f64>().unwrap())
    });
    row("wayfront solve, 1000x1000", small.0, format!("{:.0} MB", small.1));
    row(
        "wayfront solve, 3162x3162",
        large.0,
        format!("{:.0} MB: {}, {:.1} times the memory", large.1, times(large.0, small.0), large.1 / small.1),
    );
}
