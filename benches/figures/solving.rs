//! The fast solver against other people's.

use std::fs::{self, File};
use std::sync::Arc;
use std::time::Duration;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::map::{Cell, Grid, Map, Node, Rules, Size};
use crate::processes::{cpp, input, megabytes, race, scratch, solve};
use crate::rules::Problem;
use crate::search::Optimum;
use crate::{best_in_turns, random_map, row, time};

pub fn times(peer: Duration, ours: Duration) -> String {
    format!("{:.1} times as long", peer.div_duration_f64(ours))
}

pub fn against_libraries() {
    let map = random_map(1000, 1);
    let size = map.grid().unwrap().size();
    // The peers get a plain table of costs, so that they pay nothing for our map type.
    let costs: Vec<Option<u32>> =
        size.cells().map(|cell| map.grid().unwrap().terrain(cell).cost.map(u32::from)).collect();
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
        assert_eq!(
            optimum.value_of(Node::new(size.index(cell))),
            theirs.get(&NodeIndex::new(size.index(cell))).map(|&cost| cost.into())
        );
        assert_eq!(
            optimum.value_of(Node::new(size.index(cell))),
            others.get(&(size.index(cell) as u32)).map(|found| found.1.into())
        );
    }

    println!("\nValues for all cells of that map");
    let [ours, petgraph, pathfinding] = best_in_turns(9, || [time(ours), time(petgraph), time(pathfinding)]);
    row("wayfront, from the map", ours, "");
    row("petgraph dijkstra, graph already built", petgraph, times(petgraph, ours));
    row("pathfinding dijkstra_all", pathfinding, times(pathfinding, ours));
}

pub fn against_cpp() {
    println!("\n2,000 random maps of 100x100 in one file, as a whole process");
    let Some(peer) = cpp("plain") else { return };
    let [ours, theirs] =
        race(&mut [solve(&[]), peer], &input("many.txt", (0..2000).map(|seed| random_map(100, seed))), 7);
    row("wayfront solve", ours, "");
    row("C++ -O2, priority_queue, scanf and printf", theirs, times(theirs, ours));
}

pub fn streaming() {
    println!("\nPeak memory of long answers");
    let size = Size::new(4095, 4095);
    let mut corridor = Grid::blank(Rules::Princess, size, 0);
    for cell in size.cells().skip(1) {
        let door = if cell.row % 4 == 1 { size.cols - 1 } else { 0 };
        corridor.paint(cell, if cell.row % 2 == 1 && cell.col != door { b'X' } else { b'9' });
    }
    let corridor = input("one.txt", [Arc::new(corridor.into())]);
    println!("  {:46}{:10.0} MB", "solve, a 4095x4095 corridor of monsters", megabytes("solve", &[&corridor]));

    let (cases, answers) = (scratch("many.txt"), scratch("answers"));
    let against_files = |label: &str, command: &str, files: &[&std::path::Path]| {
        let (peak, bytes) =
            (megabytes(command, files), files.iter().map(|file| fs::metadata(file).unwrap().len()).sum::<u64>());
        println!(
            "  {label:46}{peak:10.0} MB   {:.1} times the {} MB that it reads",
            peak * 1e6 / bytes as f64,
            bytes / 1_000_000
        );
    };
    fs::write(&cases, "2 2\n.1\nX.\n".repeat(3_000_000)).unwrap();
    against_files("solve, 3,000,000 cases of 2x2", "solve", &[&cases]);
    fs::write(&cases, "1000000\n".to_owned() + &"2 2 2\nYT\n.R\n".repeat(1_000_000)).unwrap();
    assert!(solve(&[]).arg(&cases).stdout(File::create(&answers).unwrap()).status().unwrap().success());
    against_files("check, 1,000,000 cases of 2x2", "check", &[&cases, &answers]);
    fs::write(&cases, "legend: 1=wall 0=floor\n".to_owned() + &"[[0,1,0],[0,0,0],[1,1,0]]\n".repeat(1_000_000))
        .unwrap();
    against_files("solve, 1,000,000 arrays of 3x3", "solve", &[&cases]);
}

pub fn scaling() {
    println!("\nTen times the cells, as a whole process");
    let [small, large] = [1000, 3162].map(|side| {
        let input = input("one.txt", [random_map(side, 1)]);
        (race(&mut [solve(&[])], &input, 7)[0], megabytes("solve", &[&input]))
    });
    row("wayfront solve, 1000x1000", small.0, format!("{:.0} MB", small.1));
    row(
        "wayfront solve, 3162x3162",
        large.0,
        format!("{:.0} MB: {}, {:.1} times the memory", large.1, times(large.0, small.0), large.1 / small.1),
    );
}
