//! Searches on seeded maps under every mix of the rules of layers, against an oracle that searches plain tuples.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::tests::{cells_of, run_out};
use super::{Algorithm, Optimum, Prepared, Route, Score, Search, Snapshot, Solver, Wanted};
use crate::map::samples::{counting_start, map, random_layers};
use crate::map::{Cell, Facing, Grid, Map, Meaning, Moves, builtin};
use crate::rules::{Problem, Value};

/// Floor, row and column.
type Place = [isize; 3];
/// The place, the keys held, the breaks left, the fuel left and the last move.
type Tuple = (Place, BTreeSet<char>, u32, Option<u32>, Option<Place>);

fn place(map: &Grid, cell: Cell) -> Place {
    let spot = map.spot(cell);
    [spot.floor.unwrap_or(0), spot.cell.row, spot.cell.col].map(|number| number as isize)
}

fn thing(map: &Grid, [floor, row, col]: Place) -> Option<(Meaning, char)> {
    let size = map.floor_size();
    let is_inside = [(floor, map.floors()), (row, size.rows), (col, size.cols)]
        .iter()
        .all(|&(at, end)| (0..end as isize).contains(&at));
    let terrain = is_inside.then(|| map.terrain(Cell::new(floor as usize * size.rows + row as usize, col as usize)))?;
    Some((terrain.meaning, terrain.symbol.as_char()?.to_ascii_lowercase()))
}

fn first(map: &Grid, start: Cell) -> Option<Tuple> {
    let rules = map.layer_rules();
    let facing = rules.facing.map(|facing| match facing {
        Facing::Up => [0, -1, 0],
        Facing::Down => [0, 1, 0],
        Facing::Left => [0, 0, -1],
        Facing::Right => [0, 0, 1],
    });
    let is_open = thing(map, place(map, start))?.0 != Meaning::Wall;
    is_open.then(|| (place(map, start), BTreeSet::new(), rules.breaks.unwrap_or(0), rules.fuel, facing))
}

fn moved(map: &Grid, (from, keys, breaks, fuel, last): &Tuple, to: Place) -> Option<(Tuple, Value)> {
    let (by @ [up, down, across], rules) = ([0, 1, 2].map(|at| to[at] - from[at]), map.layer_rules());
    let is_move = match (up.abs(), down.abs().min(across.abs()), down.abs().max(across.abs())) {
        (1, 0, 0) => true,
        (0, 0, 1) => map.moves() != Moves::Knight,
        (0, 1, 1) => matches!(map.moves(), Moves::Eight | Moves::Octile),
        (0, 1, 2) => map.moves() == Moves::Knight,
        _ => false,
    };
    let is_open = |at: Place| match thing(map, at) {
        Some((Meaning::Door, letter)) => keys.contains(&letter),
        Some((Meaning::Water, _)) => thing(map, *from).unwrap().0 == Meaning::Water,
        other => other.is_some_and(|(meaning, _)| meaning != Meaning::Wall),
    };
    let ((meaning, letter), is_slanted) = (thing(map, to)?, map.moves() == Moves::Octile && down * across != 0);
    let cuts_corner = is_slanted && !(is_open([from[0], from[1], to[2]]) && is_open([from[0], to[1], from[2]]));
    (is_move && !cuts_corner && *fuel != Some(0) && (is_open(to) || meaning == Meaning::Wall && *breaks > 0))
        .then_some(())?;
    let turns = last.filter(|_| up == 0).map_or(0, |last| 1 - (last[1] * down + last[2] * across));
    let weight = [1, 6_625_109, 9_369_319][usize::from(map.moves() == Moves::Octile) + usize::from(is_slanted)];
    let cost =
        Value::from(meaning.cost().unwrap_or(1)) * weight + turns as Value * Value::from(rules.turn_cost.unwrap_or(0));
    let keys = keys.iter().copied().chain((meaning == Meaning::Key).then_some(letter)).collect();
    let fuel = if meaning == Meaning::Refill { rules.fuel } else { fuel.map(|fuel| fuel - 1) };
    let last = if up == 0 && rules.turn_cost.is_some() { Some(by) } else { *last };
    Some(((to, keys, breaks - u32::from(meaning == Meaning::Wall), fuel, last), cost))
}

fn start_cost(map: &Grid, start: Cell) -> Value {
    let unit = if map.moves() == Moves::Octile { 6_625_109 } else { 1 };
    Value::from(map.terrain(start).cost.filter(|_| map.task().counts_start).unwrap_or(0)) * unit
}

fn oracle(map: &Grid) -> BTreeMap<Tuple, Value> {
    let mut waiting: BTreeSet<(Value, Tuple)> =
        map.starts().iter().filter_map(|&start| Some((start_cost(map, start), first(map, start)?))).collect();
    let mut best = BTreeMap::new();
    while let Some((spent, tuple)) = waiting.pop_first() {
        if let Entry::Vacant(entry) = best.entry(tuple.clone()) {
            let next = map.size().cells().filter_map(|to| moved(map, &tuple, place(map, to)));
            waiting.extend(next.map(|(next, cost)| (spent + cost, next)));
            entry.insert(spent);
        }
    }
    best
}

fn is_end(map: &Grid, (at, keys, ..): &Tuple) -> bool {
    match map.layer_rules().wants_keys {
        true => keys.len() == map.keys().len(),
        false => map.goals().iter().any(|&goal| place(map, goal) == *at),
    }
}

/// The cost of a route that is legal, and leads from a start to an end.
fn walked(problem: &Problem, route: &Route) -> Value {
    let (map, cells) = (problem.grid().unwrap().map(), cells_of(problem, route));
    assert!(map.is_start(cells[0]));
    let step = |(tuple, spent): (Tuple, Value), &to: &Cell| {
        let (next, cost) = moved(map, &tuple, place(map, to)).expect("a legal move");
        (next, spent + cost)
    };
    let (last, spent) = cells[1..].iter().fold((first(map, cells[0]).unwrap(), start_cost(map, cells[0])), step);
    assert!(is_end(map, &last));
    spent
}

#[test]
fn the_solver_and_every_exact_search_agree_with_the_oracle() {
    let (mut routes, mut fooled) = (0, 0);
    for seed in 0..1200 {
        let map = if seed % 3 == 0 { counting_start(&random_layers(seed, 4)) } else { random_layers(seed, 4) };
        let (problem, states) = (Arc::new(Problem::forward(&map)), oracle(map.grid().unwrap()));
        let least = |such: &dyn Fn(&Tuple) -> bool| {
            states.iter().filter(|(tuple, _)| such(tuple)).map(|(_, &spent)| spent).min()
        };
        let (optimum, best) = (Optimum::new(&problem), least(&|tuple| is_end(map.grid().unwrap(), tuple)));
        let table: Vec<_> = map
            .grid()
            .unwrap()
            .size()
            .cells()
            .map(|cell| least(&|tuple| tuple.0 == place(map.grid().unwrap(), cell)))
            .collect();
        assert_eq!(problem.nodes().filter_map(|cell| optimum.value_of(cell)).count(), states.len(), "seed {seed}");
        assert!(problem.places().map(|place| optimum.best_value(place)).eq(table.clone()), "seed {seed}");
        assert_eq!(Solver::default().solve(&problem, Wanted::Length).best(), best, "seed {seed}");
        let quick = Solver::default().solve(&problem, Wanted::Route);
        assert_eq!(quick.best_route().map(|route| walked(&problem, route)), best, "seed {seed}");
        routes += usize::from(best > Some(0));
        for algorithm in Algorithm::all_for(&problem) {
            let search = run_out(&problem, algorithm);
            let (score, goal) = (Score::of(&search, &optimum), search.reached_target());
            assert_eq!(
                goal.map(|goal| walked(&problem, &search.route(goal).unwrap())),
                score.route_cost,
                "seed {seed}"
            );
            let has_table = problem.places().map(|place| search.best_value(place)).eq(table.clone());
            assert_eq!(score.correct, if problem.has_goal() { score.route_cost == best } else { has_table });
            assert!(score.correct || !algorithm.is_exact(), "seed {seed} {algorithm:?}");
            fooled += usize::from(algorithm == Algorithm::CellBfs && !score.correct);
        }
    }
    assert!(routes > 200 && fooled > 100, "{routes} routes, {fooled} fooled");
}

/// The small maps above are too small for the solver to make a table of their moves.
#[test]
fn the_length_alone_is_the_same_on_large_maps() {
    let mut routes = 0;
    for seed in 0..400 {
        let problem = Arc::new(Problem::forward(&random_layers(seed, 60)));
        let length = Solver::default().solve(&problem, Wanted::Length).best();
        assert_eq!(length, Solver::default().solve(&problem, Wanted::Route).best(), "seed {seed}");
        routes += usize::from(length.is_some() && problem.place_count() > 1_000 && !problem.has_small_costs());
    }
    assert!(routes > 10, "{routes} routes");
}

#[test]
fn undoing_and_snapshots_restore_every_state() {
    for problem in (0..60).map(|seed| Arc::new(Problem::forward(&random_layers(seed, 3)))) {
        for algorithm in Algorithm::all_for(&problem) {
            let (mut search, mut past, mut earlier) =
                (Search::on(&Prepared::new(&problem), algorithm), Vec::new(), None);
            while let (before, Some(undo)) =
                (search.clone(), (past.len() < 200).then(|| search.step_with_undo()).flatten())
            {
                let (snapshot, relax) =
                    (Snapshot::of(&search, earlier.as_ref(), usize::MAX).unwrap(), search.step().relax());
                assert_eq!(snapshot.restore(), search);
                assert!(relax.is_none_or(|relax| relax.cost.map(|cost| relax.from_value + cost) == relax.offer));
                earlier = Some(snapshot);
                past.push((before, undo));
            }
            for (before, undo) in past.into_iter().rev() {
                search.undo(undo);
                assert_eq!(search, before);
            }
        }
    }
}

#[test]
fn on_every_built_in_map_with_layers_the_state_changes_the_answer() {
    let has_layers = |map: &Arc<Map>| map.grid().is_some_and(|grid| grid.has_layers());
    let maps: Vec<_> = builtin::ALL.iter().map(|builtin| map(builtin.text)).filter(has_layers).collect();
    assert_eq!(maps.len(), 5);
    for problem in maps.iter().map(|map| Arc::new(Problem::forward(map))) {
        let optimum = Optimum::new(&problem);
        assert!(optimum.best().is_some() && !Score::of(&run_out(&problem, Algorithm::CellBfs), &optimum).correct);
    }
}
