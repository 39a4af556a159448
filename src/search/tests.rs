//! The engine against an oracle that shares none of its code.

use std::sync::Arc;

use pathfinding::prelude::dijkstra_all;

use super::*;
use crate::map::generate::{Style, generate};
use crate::map::samples::{any_map, map, random_map};
use crate::map::{Cell, Dice, Grid, Map, Node, Rules, Size, builtin};
use crate::rules::{Direction, Problem, Value};

/// Each cell's value in reading order, from the problem statements.
pub(crate) fn oracle(map: &Grid) -> Vec<Option<Value>> {
    let size = map.size();
    let cost = |cell| map.terrain(cell).cost.map(Value::from);
    let Some(mv) = map.mv().map(Value::from) else {
        let moves = |&cell: &Cell| size.neighbours(cell).filter_map(move |next| Some((next, cost(next)?)));
        let times = dijkstra_all(&map.start(), moves);
        let time = |cell| if cell == map.start() { Some(0) } else { times.get(&cell).map(|found| found.1) };
        return size.cells().map(|cell| cost(map.start()).and(time(cell))).collect();
    };
    let mut best = vec![None; size.area()];
    let mut pending = vec![(map.start(), mv)];
    while let Some((cell, left)) = pending.pop() {
        if best[size.index(cell)] >= Some(left) {
            continue;
        }
        best[size.index(cell)] = Some(left);
        for next in size.neighbours(cell) {
            let Some(left) = cost(next).and_then(|cost| Some(left - cost).filter(|&left| left >= 0)) else { continue };
            let left = if size.neighbours(next).any(|beside| map.ascii_at(beside) == b'E') { 0 } else { left };
            if left > 0 || map.ascii_at(next) != b'P' {
                pending.push((next, left));
            }
        }
    }
    best
}

pub(crate) fn optimum(map: &Arc<Map>) -> Optimum {
    Optimum::new(&Arc::new(Problem::forward(map)))
}

pub(crate) fn searches(map: &Arc<Map>) -> impl Iterator<Item = Search> {
    let both = |algorithm| [Direction::Forward, Direction::Backward].map(|way| Search::new(map, algorithm, way));
    Algorithm::ALL.into_iter().flat_map(both).flatten()
}

pub(crate) fn finished(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Search {
    let mut search = Search::new(map, algorithm, direction).unwrap();
    search.run(u64::MAX);
    search
}

pub(crate) fn run_out(problem: &Arc<Problem>, algorithm: Algorithm) -> Search {
    let mut search = Search::on(&Prepared::new(problem), algorithm);
    search.run(u64::MAX);
    search
}

pub(crate) fn cells_of(problem: &Problem, route: &Route) -> Vec<Cell> {
    route.0.iter().map(|&node| problem.grid().unwrap().cell(node)).collect()
}

/// Whether a finished search prints what the solver does, but for the choice among paths that are as good.
pub(crate) fn is_right(search: &Search, optimum: &Optimum) -> bool {
    let (problem, own, right) = (search.problem(), search.answer(Wanted::Length), optimum.answer(Wanted::Length));
    match problem.budget() {
        Some(_) => problem.places().all(|place| own.is_stop(problem, place) == right.is_stop(problem, place)),
        None => own == right,
    }
}

#[test]
fn right_algorithms_agree_with_the_oracle() {
    for seed in 0..1500 {
        let map = random_map(seed, 12);
        let (size, values) = (map.grid().unwrap().size(), oracle(map.grid().unwrap()));
        let optimum = optimum(&map);
        assert_eq!(
            size.cells().map(|cell| optimum.value_of(Node::new(size.index(cell)))).collect::<Vec<_>>(),
            values,
            "seed {seed}"
        );
        for mut search in searches(&map).filter(|search| search.algorithm().is_exact()) {
            search.run(u64::MAX);
            let context = format!("seed {seed}, {:?} {:?}", search.algorithm(), search.problem().direction());
            if search.problem().direction() == Direction::Forward && !search.stopped_at_goal() {
                assert_eq!(size.cells().map(|cell| search.value(cell)).collect::<Vec<_>>(), values, "{context}");
            }
            let Some(goal) = map.grid().unwrap().goal() else { continue };
            let seconds = values[size.index(goal)];
            assert_eq!(search.value_of(search.problem().targets()[0]), seconds, "{context}");
            let answer = search.answer(Wanted::Route);
            assert_eq!(answer.length, seconds, "{context}");
            match answer.route {
                Some(route) => {
                    let cells = cells_of(search.problem(), &route);
                    assert_eq!((cells[0], *cells.last().unwrap()), (map.grid().unwrap().start(), goal), "{context}");
                    assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{context}");
                    let replayed =
                        cells[1..].iter().map(|&cell| map.grid().unwrap().terrain(cell).cost.map(Value::from)).sum();
                    assert_eq!(seconds, replayed, "{context}");
                    assert_eq!(seconds, Some(route.beats(search.problem()).count() as Value), "{context}");
                }
                None => assert_eq!(seconds, None, "{context}"),
            }
        }
    }
}

#[test]
fn the_fast_solver_gives_the_stepped_answer_with_reused_buffers() {
    let mut solver = Solver::default();
    for seed in 0..1500 {
        let map = any_map(seed, 16);
        for mut search in
            searches(&map).filter(|search| search.algorithm() == Algorithm::Dial && !search.problem().is_octile())
        {
            search.run(u64::MAX);
            assert_eq!(
                solver.solve(search.problem(), Wanted::Route).answer(Wanted::Route),
                search.answer(Wanted::Route),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn dial_takes_dijkstras_steps_and_corrects_nothing() {
    for seed in 0..300 {
        let map = random_map(seed, 12);
        let [dijkstra, dial] =
            [Algorithm::Dijkstra, Algorithm::Dial].map(|a| Search::new(&map, a, Direction::Forward).unwrap());
        assert!(dijkstra.eq(dial), "seed {seed}");
        assert_eq!(finished(&map, Algorithm::Dial, Direction::Forward).counters().corrections, 0);
    }
}

#[test]
fn the_queue_is_listed_in_the_order_it_pops() {
    for mut search in (0..60).flat_map(|seed| searches(&any_map(seed, 8)).collect::<Vec<_>>()) {
        loop {
            let head = search.waiting().next();
            assert_eq!(search.waiting().count(), search.queue_len());
            match search.next().map(|step| step.event) {
                Some(Event::Pop(pop)) => {
                    assert_eq!(head.map(|h| (h.node, h.value, h.stale)), Some((pop.node, pop.value, pop.stale)))
                }
                Some(_) => {}
                None => break,
            }
        }
    }
}

#[test]
fn the_killer_makes_spfa_pop_each_cell_hundreds_of_times() {
    let pops_per_cell = |size: Size| {
        let map = Arc::new(generate(Rules::Princess, size, Style::SpfaKiller, 0).unwrap());
        finished(&map, Algorithm::Spfa, Direction::Forward).counters().pops / size.area() as u64
    };
    assert!(pops_per_cell(Size::new(100, 100)) >= 250);
    assert!(pops_per_cell(Size::new(12, 17)) >= 4);
}

#[test]
fn requeue_needs_millions_of_entries_on_a_legal_map() {
    let map = Arc::new(generate(Rules::Princess, Size::new(100, 100), Style::SpfaKiller, 0).unwrap());
    let search = finished(&map, Algorithm::Requeue, Direction::Forward);
    assert!(search.counters().pops > 2_600_000, "{:?}", search.counters());
    assert_eq!(search.value(Cell::new(99, 99)), oracle(map.grid().unwrap())[9999]);
}

#[test]
fn generated_princess_maps_have_a_way_through() {
    for (seed, style) in (0..400).zip(Style::all_for(Rules::Princess).cycle()) {
        let dice = &mut Dice::new(seed);
        let size = Size::new(1 + dice.below(25), 1 + dice.below(25));
        if let Ok(map) = generate(Rules::Princess, size, style, seed) {
            assert!(oracle(map.grid().unwrap())[size.area() - 1].is_some(), "{style:?} {size} seed {seed}");
        }
    }
}

#[test]
fn the_default_map_is_corrected_within_thirty_steps() {
    let search = Search::new(&map(builtin::DEFAULT.text), Algorithm::Spfa, Direction::Forward).unwrap();
    assert!(search.take(30).any(|step| step.relax().is_some_and(|relax| relax.is_correction())));
}

#[test]
fn the_newer_algorithms_pop_in_their_own_orders() {
    let pops = |text: &str, algorithm| {
        let search = Search::new(&map(text), algorithm, Direction::Forward).unwrap();
        let cells = search.filter(|step| matches!(step.event, Event::Pop(_))).map(|step| step.cell().to_string());
        cells.collect::<String>()
    };
    assert_eq!(pops(".9\n..", Algorithm::Spfa), "(0,0)(0,1)(1,0)(1,1)");
    assert_eq!(pops(".9\n..", Algorithm::Slf), "(0,0)(1,0)(1,1)(0,1)");
    assert_eq!(pops("...\n...", Algorithm::Dfs), "(0,0)(1,0)(1,1)(1,2)(0,2)(0,1)");
    assert_eq!(pops(".9.\n...", Algorithm::Greedy), "(0,0)(0,1)(0,2)(1,2)");
    assert_eq!(pops("...\n.X.", Algorithm::ZeroOne), pops("...\n.X.", Algorithm::Dijkstra));
    let refusal = |text: &str, algorithm| Search::new(&map(text), algorithm, Direction::Forward).err();
    assert_eq!(refusal(".1.", Algorithm::ZeroOne), Some(SearchError::NeedsSmallCosts(Algorithm::ZeroOne)));
    assert_eq!(refusal("1..", Algorithm::ZeroOne), None);
    assert_eq!(refusal("mv: 1\nY.", Algorithm::Greedy), Some(SearchError::NeedsGoal(Algorithm::Greedy)));
}
