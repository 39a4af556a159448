//! Grid rules against the libraries that people would use instead.

use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::map::generate::{Style, generate};
use crate::map::{Cell, Dice, Grid, Map, MapFile, Moves, Node, Rules, Size};
use crate::rules::{Problem, Weights};
use crate::search::{Solver, Wanted};
use crate::solving::times;
use crate::{best_in_turns, row, time};

fn random_grid(header: &str, side: usize, symbols: &[u8]) -> Arc<Map> {
    let dice = &mut Dice::new(1);
    let rows: String =
        (0..side).map(|_| (0..side).map(|_| char::from(dice.pick(symbols))).collect::<String>() + "\n").collect();
    MapFile::read(format!("{header}\n{rows}")).unwrap().cases()[0].clone()
}

pub fn all_costs() {
    let map = random_grid("legend: numbers\ngoal: none", 1000, b"0123456789");
    let size = map.grid().unwrap().size();
    let edge = |from: Cell, to: Cell| {
        (size.index(from) as u32, size.index(to) as u32, u32::from(map.grid().unwrap().terrain(to).cost.unwrap()))
    };
    let graph = DiGraph::<(), u32>::from_edges(
        size.cells().flat_map(|from| size.neighbours(from).map(move |to| edge(from, to))),
    );
    let ours = || Solver::default().solve(&Arc::new(Problem::forward(&map)), Wanted::Values).answer(Wanted::Values);
    let petgraph = || petgraph::algo::dijkstra(&graph, NodeIndex::new(0), None, |edge| *edge.weight());
    let (answer, theirs) = (ours(), petgraph());
    for at in 0..size.area() {
        assert_eq!(answer.distance(Node::new(at)), theirs.get(&NodeIndex::new(at)).map(|&cost| cost.into()));
    }

    println!("\nValues for all cells of a 1000x1000 grid of costs 0 to 9");
    let [ours, petgraph] = best_in_turns(9, || [time(ours), time(petgraph)]);
    row("wayfront, from the map", ours, "");
    row("petgraph dijkstra, graph already built", petgraph, times(petgraph, ours));
}

const SIDE: i32 = 512;

pub fn octile_routes() {
    let header = "legend: #=wall .=floor\nmoves: octile";
    routes_on(random_grid(header, SIDE as usize, b"....#").grid().unwrap(), "grid with 20% walls");
    let caves = generate(Rules::Grid, Size::new(SIDE as usize, SIDE as usize), Style::Caves, 1).unwrap();
    let legend = "#=wall .=floor S=floor G=floor 2=floor 3=floor 4=floor 5=floor 6=floor 7=floor 8=floor 9=floor";
    routes_on(
        &caves
            .grid()
            .unwrap()
            .with_legend(&legend.parse().unwrap(), crate::map::MoveRules { moves: Moves::Octile, ..Default::default() })
            .unwrap(),
        "map of caves",
    );
}

fn routes_on(map: &Grid, name: &str) {
    let is_open: Vec<bool> = map.size().cells().map(|cell| map.terrain(cell).cost.is_some()).collect();
    let open_cells: Vec<Cell> = map.size().cells().filter(|&cell| is_open[map.size().index(cell)]).collect();
    let dice = &mut Dice::new(2);
    let case = |_| {
        let mut map = map.clone();
        map.move_start(dice.pick(&open_cells));
        map.move_goal(dice.pick(&open_cells));
        Arc::new(map.into())
    };
    let cases: Vec<Arc<Map>> = (0..100).map(case).collect();

    let Weights { straight, diagonal } = Problem::forward(&cases[0]).grid().unwrap().weights();
    let open = |row: i32, col: i32| {
        (0..SIDE).contains(&row) && (0..SIDE).contains(&col) && is_open[(row * SIDE + col) as usize]
    };
    let moves = |&(row, col): &(i32, i32)| {
        let around = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let allowed = around.filter(move |&(down, right)| {
            open(row + down, col + right) && open(row + down, col) && open(row, col + right)
        });
        allowed
            .map(move |(down, right)| ((row + down, col + right), if down * right == 0 { straight } else { diagonal }))
    };
    let their_route = |map: &Arc<Map>| {
        let [start, goal] = [map.grid().unwrap().start(), map.grid().unwrap().goal().unwrap()]
            .map(|cell| (cell.row as i32, cell.col as i32));
        let estimate = |&(row, col): &(i32, i32)| {
            let [rows, cols] = [row.abs_diff(goal.0), col.abs_diff(goal.1)].map(i64::from);
            (rows - cols).abs() * straight + rows.min(cols) * diagonal
        };
        pathfinding::prelude::astar(&start, moves, estimate, |&cell| cell == goal).map(|(_, cost)| cost)
    };
    let theirs = || cases.iter().map(their_route).collect::<Vec<_>>();
    let ours = || {
        let mut solver = Solver::default();
        let route = |map: &Arc<Map>| {
            let problem = Arc::new(Problem::forward(map));
            solver.solve(&problem, Wanted::Route).answer(Wanted::Route).length
        };
        cases.iter().map(route).collect::<Vec<_>>()
    };
    assert_eq!(ours(), theirs());

    println!("\n100 octile routes between random cells of a 512x512 {name}");
    let [ours, theirs] = best_in_turns(5, || [time(ours), time(theirs)]);
    row("wayfront, as the cases of a scenario", ours, "");
    row("pathfinding astar", theirs, times(theirs, ours));
}
