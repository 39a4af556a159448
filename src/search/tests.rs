//! The engine against an oracle that shares none of its code, and against itself in reverse.

use std::sync::Arc;

use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

use super::timeline::Limits;
use super::*;
use crate::map::generate::{Dice, Style, generate};
use crate::map::samples::{map, random_map, seeded};
use crate::map::{Cell, Map, Rules, Size, builtin};

/// Each cell's value in reading order, from the problem statements.
fn oracle(map: &Map) -> Vec<Option<u32>> {
    let size = map.size();
    let cost = |cell| map.terrain(cell).cost.map(u32::from);
    let Some(mv) = map.mv() else {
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
            let Some(left) = cost(next).and_then(|cost| left.checked_sub(cost)) else { continue };
            let left = if size.neighbours(next).any(|beside| map.symbol(beside) == b'E') { 0 } else { left };
            if left > 0 || map.symbol(next) != b'P' {
                pending.push((next, left));
            }
        }
    }
    best
}

fn searches(map: &Arc<Map>) -> impl Iterator<Item = Search> {
    let both = |algorithm| [Direction::Forward, Direction::Backward].map(|way| Search::new(map, algorithm, way));
    Algorithm::ALL.into_iter().flat_map(both).flatten()
}

fn finished(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Search {
    let mut search = Search::new(map, algorithm, direction).unwrap();
    search.run(u64::MAX);
    search
}

fn seek(timeline: &mut Timeline, step: u64, slice: u64) {
    let before = timeline.shown().step_number();
    while !timeline.prepare(step, slice) {
        assert_eq!(timeline.shown().step_number(), before);
    }
    timeline.go(step);
}

fn timelines(map: &Arc<Map>, algorithms: &[Algorithm]) -> Vec<Timeline> {
    algorithms
        .iter()
        .map(|&algorithm| Timeline::new(Search::new(map, algorithm, Direction::Forward).unwrap(), 1))
        .collect()
}

fn first_disagreement(lanes: &mut [Timeline], after: u64) -> Option<Disagreement> {
    let mut scan = DisagreementScan::new(lanes, after);
    while scan.result.is_none() {
        scan.work(lanes, 7);
    }
    scan.result.unwrap()
}

const TIGHT: Limits = Limits { checkpoint_bytes: 4000, least_gap: 11, window: 6 };

#[test]
fn right_algorithms_agree_with_the_oracle() {
    for seed in 0..1500 {
        let map = random_map(seed, 12);
        let (size, values) = (map.size(), oracle(&map));
        let optimum = Optimum::new(Arc::new(Board::forward(map.clone())));
        assert_eq!(size.cells().map(|cell| optimum.value(cell)).collect::<Vec<_>>(), values, "seed {seed}");
        for mut search in searches(&map).filter(|search| search.algorithm().corrects()) {
            search.run(u64::MAX);
            let context = format!("seed {seed}, {:?} {:?}", search.algorithm(), search.board().direction());
            if search.board().direction() == Direction::Forward && !search.stopped_at_goal() {
                assert_eq!(size.cells().map(|cell| search.value(cell)).collect::<Vec<_>>(), values, "{context}");
            }
            let Some(goal) = map.goal() else { continue };
            let seconds = values[size.index(goal)];
            assert_eq!(search.value(search.board().target_cell().unwrap()), seconds, "{context}");
            match search.answer() {
                Answer::Way(route) => {
                    assert_eq!((route.0[0], *route.0.last().unwrap()), (map.start(), goal), "{context}");
                    assert!(route.0.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{context}");
                    let replayed = route.0[1..].iter().map(|&cell| map.terrain(cell).cost.map(u32::from)).sum();
                    assert_eq!(seconds, replayed, "{context}");
                    assert_eq!(seconds, Some(route.beats(&map).count() as u32), "{context}");
                }
                answer => assert_eq!((answer, seconds), (Answer::NoWay, None), "{context}"),
            }
        }
    }
}

#[test]
fn the_fast_solver_gives_the_stepped_answer_with_reused_buffers() {
    let mut solver = Solver::default();
    for seed in 0..1500 {
        let map = random_map(seed, 16);
        for mut search in searches(&map).filter(|search| search.algorithm() == Algorithm::Dial) {
            search.run(u64::MAX);
            assert_eq!(solver.solve(&map, search.board().direction()), Ok(search.answer()), "seed {seed}");
        }
    }
}

#[test]
fn dial_takes_dijkstras_steps_and_neither_corrects() {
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
    for mut search in (0..60).flat_map(|seed| searches(&random_map(seed, 8)).collect::<Vec<_>>()) {
        loop {
            let head = search.waiting().next();
            assert_eq!(search.waiting().count(), search.queue_len());
            match search.next().map(|step| step.event) {
                Some(Event::Pop(pop)) => {
                    assert_eq!(head.map(|h| (h.cell, h.value, h.stale)), Some((pop.cell, pop.value, pop.stale)))
                }
                Some(_) => {}
                None => break,
            }
        }
    }
}

#[test]
fn bfs_misses_a_cell_of_the_smallest_lesson_and_first_disagrees_before_it() {
    let map = map("mv: 3\nY.T\nT..");
    let optimum = Optimum::new(Arc::new(Board::forward(map.clone())));
    let score = Score::of(&finished(&map, Algorithm::Bfs, Direction::Forward), &optimum);
    assert_eq!(
        (score.correct, score.missed.first, score.misvalued.first),
        (false, vec![Cell::new(1, 2)], vec![Cell::new(1, 1)])
    );

    let lanes = &mut timelines(&map, &[Algorithm::Bfs, Algorithm::Spfa]);
    let first = first_disagreement(lanes, 0).unwrap();
    assert_eq!((first.taken.cell, first.taken.offer, first.kept, first.winner), (Cell::new(1, 1), Some(1), Some(0), 1));
    assert_eq!(first_disagreement(lanes, first.step).unwrap().taken.cell, Cell::new(1, 2));
}

#[test]
fn runs_disagree_exactly_when_bfs_gets_a_value_wrong() {
    for seed in 0..400 {
        let map = random_map(seed, 7);
        let bfs = finished(&map, Algorithm::Bfs, Direction::Forward);
        let wrong = map.size().cells().map(|cell| bfs.value(cell)).ne(oracle(&map));
        let found = first_disagreement(&mut timelines(&map, &[Algorithm::Bfs, Algorithm::Spfa]), 0);
        assert_eq!(found.is_some(), wrong, "seed {seed}");
    }
    let open = map("...X\n.X..\n....\n");
    for &other in &Algorithm::ALL[1..] {
        assert_eq!(first_disagreement(&mut timelines(&open, &[Algorithm::Bfs, other]), 0), None);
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
    assert_eq!(search.value(Cell::new(99, 99)), oracle(&map)[9999]);
}

#[test]
fn generated_princess_maps_have_a_way_through() {
    for (seed, style) in (0..400).zip(Style::all_for(Rules::Princess).cycle()) {
        let dice = &mut Dice::new(seed);
        let size = Size::new(1 + dice.below(25), 1 + dice.below(25));
        if let Ok(map) = generate(Rules::Princess, size, style, seed) {
            assert!(oracle(&map)[size.area() - 1].is_some(), "{style:?} {size} seed {seed}");
        }
    }
}

#[test]
fn the_default_map_is_corrected_within_thirty_steps() {
    let search = Search::new(&map(builtin::DEFAULT.text), Algorithm::Spfa, Direction::Forward).unwrap();
    assert!(search.take(30).any(|step| step.relax().is_some_and(|relax| relax.is_correction())));
}

#[test]
fn checkpoints_stay_within_their_memory() {
    let map = Arc::new(generate(Rules::Princess, Size::new(30, 30), Style::SpfaKiller, 0).unwrap());
    let limits = Limits { checkpoint_bytes: 50_000, ..TIGHT };
    let mut timeline = Timeline::with_limits(Search::new(&map, Algorithm::Spfa, Direction::Forward).unwrap(), limits);
    while timeline.total().is_none() {
        timeline.explore(100);
        assert!(timeline.checkpoint_bytes() <= 50_000);
    }
    let total = timeline.total().unwrap();
    let longest_replay = (0..total).step_by(97).map(|step| step - timeline.resume_before(step).step_number()).max();
    assert!(longest_replay.unwrap() < total / 4);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_travel_lands_where_stepping_straight_does(
        seed: u64,
        moves in prop::collection::vec(prop_oneof![-3..4_i64, -400..400_i64], 40),
    ) {
        for start in searches(&random_map(seed, 12)) {
            let mut timeline = Timeline::with_limits(start.clone(), TIGHT);
            for &by in &moves {
                let step = timeline.shown().step_number().saturating_add_signed(by);
                seek(&mut timeline, step, 9);
                if by % 2 == 0 && timeline.needs_refill() {
                    timeline.refill(9);
                }
                let mut straight = start.clone();
                straight.run(step);
                prop_assert_eq!(timeline.shown(), &straight);
                prop_assert_eq!(timeline.peek(), straight.next());
            }
        }
    }

    #[test]
    fn breakpoint_scans_find_the_nearest_hit(seed: u64, at in 0..500_u64) {
        for start in searches(&random_map(seed, 12)) {
            let corrections = start.clone().filter(|step| step.relax().is_some_and(|relax| relax.is_correction()));
            let hits: Vec<u64> = corrections.map(|step| step.number).collect();
            let mut timeline = Timeline::with_limits(start, TIGHT);
            seek(&mut timeline, at, 9);
            let found = |mut scan: BreakScan| {
                while !scan.is_done() {
                    scan.work(&timeline, 9);
                }
                scan.hit()
            };
            let after = found(BreakScan::after(&timeline, vec![Breakpoint::Correction]));
            let before = found(BreakScan::before(&timeline, at, vec![Breakpoint::Correction]));
            prop_assert_eq!(after, hits.iter().copied().find(|&hit| hit > at));
            prop_assert_eq!(before, hits.iter().copied().rfind(|&hit| hit < at));
        }
    }
}
