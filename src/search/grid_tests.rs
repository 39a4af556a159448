//! Grid rules against an oracle in floating point that shares no code with them.

use super::tests::{cells_of, finished, is_right, optimum, searches};
use super::*;
use crate::map::samples::{counting_start, map, random_grid};
use crate::map::{Cell, Grid, Meaning, Moves};
use crate::rules::{Direction, Problem};

/// The cost of one move, if the rules allow it.
fn step_cost(map: &Grid, from: Cell, to: Cell) -> Option<f64> {
    let is_water = |cell: Cell| map.terrain(cell).meaning == Meaning::Water;
    let cost = |row, col| {
        map.terrain(Cell::new(row, col))
            .cost
            .filter(|_| is_water(from) || !is_water(Cell::new(row, col)))
            .map(f64::from)
    };
    match (map.moves(), from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        (Moves::Knight, 1, 2) | (Moves::Knight, 2, 1) | (Moves::Eight, 1, 1) => cost(to.row, to.col),
        (Moves::Octile, 1, 1) => {
            cost(from.row, to.col).and(cost(to.row, from.col)).and(cost(to.row, to.col)).map(|cost| cost * 2f64.sqrt())
        }
        (Moves::Four | Moves::Eight | Moves::Octile, 0, 1) | (Moves::Four | Moves::Eight | Moves::Octile, 1, 0) => {
            cost(to.row, to.col)
        }
        _ => None,
    }
}

fn start_cost(map: &Grid, start: Cell) -> f64 {
    if map.task().counts_start { map.terrain(start).cost.unwrap().into() } else { 0.0 }
}

/// Bellman-Ford over all pairs of cells.
fn oracle(map: &Grid) -> Vec<Option<f64>> {
    let cells: Vec<Cell> = map.size().cells().collect();
    let is_start = |cell: &Cell| map.starts().contains(cell) && map.terrain(*cell).cost.is_some();
    let mut best: Vec<Option<f64>> = cells.iter().map(|cell| is_start(cell).then(|| start_cost(map, *cell))).collect();
    loop {
        let before = best.clone();
        for (from, to) in (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to))) {
            let offer = best[from].and_then(|paid| Some(paid + step_cost(map, cells[from], cells[to])?));
            best[to] = offer.into_iter().chain(best[to]).reduce(f64::min);
        }
        if before == best {
            return best;
        }
    }
}

fn is_close(found: Option<f64>, truth: Option<f64>) -> bool {
    found.zip(truth).map_or(found == truth, |(found, truth)| (found - truth).abs() < 0.001)
}

fn check(problem: &Problem, answer: &Answer, truth: &[Option<f64>]) -> bool {
    let (map, real) = (problem.grid().unwrap().map(), |value| problem.real(value));
    let best = map.goals().iter().filter_map(|&goal| truth[map.size().index(goal)]).reduce(f64::min);
    match &answer.route {
        Some(route) => {
            let cells = cells_of(problem, route);
            let moves = cells.windows(2).map(|pair| step_cost(map, pair[0], pair[1]));
            let replayed = moves.chain([Some(start_cost(map, cells[0]))]).sum();
            map.starts().contains(&cells[0])
                && map.goals().contains(cells.last().unwrap())
                && is_close(replayed, best)
                && is_close(answer.length.map(real), best)
        }
        None if map.goal().is_some() => best.is_none() && answer.length.is_none(),
        None => problem.places().zip(truth).all(|(place, &truth)| is_close(answer.distance(place).map(real), truth)),
    }
}

#[test]
fn exact_algorithms_and_the_solver_agree_with_the_oracle() {
    let (mut solver, mut seen) = (Solver::default(), std::collections::HashSet::new());
    for seed in 0..1200 {
        let map = if seed % 3 == 0 { counting_start(&random_grid(seed, 8)) } else { random_grid(seed, 8) };
        let (truth, optimum) = (oracle(map.grid().unwrap()), optimum(&map));
        assert!(
            check(optimum.problem(), &solver.solve(optimum.problem(), Wanted::Route).answer(Wanted::Route), &truth),
            "seed {seed}"
        );
        for mut search in searches(&map) {
            search.run(u64::MAX);
            let (algorithm, is_true) =
                (search.algorithm(), check(search.problem(), &search.answer(Wanted::Route), &truth));
            assert!(is_true || !algorithm.is_exact(), "seed {seed}, {algorithm:?}");
            assert_eq!(is_right(&search, &optimum), is_true, "seed {seed}, {algorithm:?}");
            seen.insert((algorithm, map.grid().unwrap().moves() as u8));
        }
    }
    // All but `cell-bfs`, and `zero-one` under octile moves.
    assert_eq!(seen.len(), 4 * (Algorithm::ALL.len() - 1) - 1);
}

#[test]
fn the_octile_solver_prunes_no_best_route_on_even_ground() {
    for seed in 0..500 {
        let dice = &mut crate::map::Dice::new(seed);
        let rows: String =
            (0..20).map(|_| (0..20).map(|_| dice.pick(&['.', '.', '.', '#'])).collect::<String>() + "\n").collect();
        let map = map(&format!(
            "legend: #=wall .=floor\nmoves: octile\nstart: 9,9\ngoal: {}\n{rows}",
            ["none", "19,0"][seed as usize % 2]
        ));
        let (stepped, optimum) = (finished(&map, Algorithm::Spfa, Direction::Forward), optimum(&map));
        assert!(optimum.problem().nodes().all(|node| stepped.value_of(node) == optimum.value_of(node)), "seed {seed}");
        let quick = Solver::default().solve(optimum.problem(), Wanted::Route);
        assert_eq!(quick.answer(Wanted::Length), optimum.answer(Wanted::Length), "seed {seed}");
    }
}

#[test]
fn dijkstra_corrects_values_under_octile_moves_only() {
    let corrects = |map: &_| finished(map, Algorithm::Dijkstra, Direction::Forward).counters().corrections > 0;
    let maps: Vec<_> = (0..400).map(|seed| random_grid(seed, 10)).filter(corrects).collect();
    assert!(!maps.is_empty() && maps.iter().all(|map| map.grid().unwrap().moves() == Moves::Octile));
}

/// 9971 × √2 is 14101.123, and a coarse fraction for √2 takes it for less than 4130 + 9971.
#[test]
fn stepping_tells_a_near_tie_apart_however_dear_the_map() {
    let rest = " 9999".repeat(800);
    let map = map(&format!("legend: numbers\nmoves: octile\ngoal: 1,1\n1 4130{rest}\n9999 9971{rest}\n"));
    for mut search in searches(&map).filter(|search| search.algorithm().is_exact()) {
        search.run(u64::MAX);
        assert_eq!(search.value(Cell::new(1, 1)), Some(14_101 * search.unit()), "{:?}", search.algorithm());
    }
}

#[test]
fn astar_stays_right_with_more_goals_than_it_aims_at() {
    let text = format!(
        "legend: numbers .=floor S=start G=goal\n{}\n{}\n.9.S{}\n",
        "G".repeat(70),
        "9".repeat(69) + ".",
        ".".repeat(66)
    );
    let search = finished(&map(&text), Algorithm::AStar, Direction::Forward);
    assert!(check(search.problem(), &search.answer(Wanted::Route), &oracle(map(&text).grid().unwrap())));
}

#[test]
fn the_dearest_maps_that_are_allowed_do_not_overflow() {
    let corridor = |moves: &str, rows: usize, cols: usize| {
        format!("legend: x=9999\nmoves: {moves}\n{}", ("x".repeat(cols) + "\n").repeat(rows))
    };
    for text in [corridor("octile", 97, 4096), corridor("4", 97, 4096)] {
        let (map, optimum) = (map(&text), optimum(&map(&text)));
        for algorithm in [Algorithm::AStar, Algorithm::Dial, Algorithm::Dfs] {
            assert!(is_right(&finished(&map, algorithm, Direction::Forward), &optimum) || !algorithm.is_exact());
        }
    }
    for (text, limit) in [(corridor("octile", 98, 4096), "4,000,000,000"), (corridor("4", 98, 4096), "4,000,000,000")] {
        assert!(crate::MapFile::read(text).unwrap_err().to_string().contains(limit));
    }
}
