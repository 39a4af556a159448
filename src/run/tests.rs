//! Travel against stepping straight there, and scans against reading the whole run.

use std::sync::Arc;

use proptest::prelude::*;

use super::disagreement::DisagreementScan;
use super::scan::BreakScan;
use super::timeline::{Limits, Replay, Undoable};
use super::*;
use crate::map::generate::{Style, generate};
use crate::map::samples::{any_map, map, seeded};
use crate::map::{Map, Node, Rules, Size};
use crate::rules::Direction;
use crate::search::tests::{finished, optimum, searches};
use crate::search::{Algorithm, Optimum, Outcome, Relax, Score, Search};

fn replayed(mut replay: Replay, slice: u64) -> Undoable {
    std::iter::repeat_with(|| replay.work(slice)).find_map(Result::ok).unwrap()
}

fn seek(timeline: &mut Timeline, step: u64, slice: u64) {
    let arrival = timeline.replay_to(step, slice).map(|replay| replayed(replay, slice));
    timeline.go(step, arrival);
    timeline.collect();
}

fn timeline(start: Search, limits: Limits) -> Timeline {
    let optimum = Arc::new(Optimum::new(start.problem()));
    Timeline::new(start, Some(&optimum), limits)
}

fn timelines(map: &Arc<Map>, algorithms: &[Algorithm]) -> Vec<Timeline> {
    algorithms
        .iter()
        .map(|&algorithm| timeline(Search::new(map, algorithm, Direction::Forward).unwrap(), TIGHT))
        .collect()
}

fn first_disagreement(lanes: &mut [Timeline], after: u64) -> Option<Disagreement> {
    let mut scan = DisagreementScan::new(lanes.iter().map(|lane| lane.lookahead.clone()).collect(), after);
    while scan.result.is_none() {
        scan.work(7);
    }
    scan.result.unwrap()
}

const TIGHT: Limits = Limits {
    snapshot_bytes: usize::MAX,
    queue_room: crate::search::QueueRoom::UNLIMITED,
    checkpoint_bytes: 9000,
    least_gap: 11,
    window: 6,
};

#[test]
fn bfs_misses_a_cell_of_the_smallest_lesson_and_first_disagrees_before_it() {
    let map = map("mv: 3\nY.T\nT..");
    let optimum = optimum(&map);
    let score = Score::of(&finished(&map, Algorithm::Bfs, Direction::Forward), &optimum);
    assert_eq!(
        (score.correct, score.missed.first, score.misvalued.first),
        (false, vec![Node::new(5)], vec![Node::new(4)])
    );

    let lanes = &mut timelines(&map, &[Algorithm::Bfs, Algorithm::Spfa]);
    let first = first_disagreement(lanes, 0).unwrap();
    let Difference::Dropped { offer, taken_by } = first.difference else { panic!("{first:?}") };
    assert_eq!((offer.to, offer.offer, offer.old, taken_by), (Node::new(4), Some(1), Some(0), Some(1)));
    assert_eq!(first_disagreement(lanes, first.step).unwrap().node(), Node::new(5));
}

/// The steps at which `run` drops an offer that is better than its node's value, where `other` ends better.
fn drops(run: &Search, other: &Search) -> Vec<u64> {
    let (problem, mut ending) = (run.problem(), other.clone());
    ending.run(u64::MAX);
    let beats = |value: Option<i64>, old: Option<i64>| {
        value.is_some_and(|value| old.is_none_or(|old| problem.prefers(value, old)))
    };
    let is_mistake = |relax: Relax| {
        relax.outcome == Outcome::Visited
            && beats(relax.offer, relax.old)
            && (other.algorithm().is_exact_on(problem) || beats(ending.value_of(relax.to), relax.old))
    };
    run.clone().filter(|step| step.relax().is_some_and(is_mistake)).map(|step| step.number).collect()
}

#[test]
fn on_every_built_in_map_a_scan_stops_first_where_a_run_drops_a_better_offer_and_passes_no_such_step() {
    for builtin in crate::map::builtin::ALL {
        let is_forward = |search: &Search| search.problem().direction() == Direction::Forward;
        let starts: Vec<Search> = searches(&map(builtin.text)).filter(is_forward).collect();
        for (one, other) in
            starts.iter().enumerate().flat_map(|(at, one)| starts[..at].iter().map(move |other| (one, other)))
        {
            let mut expected = [drops(one, other), drops(other, one)].concat();
            expected.sort_unstable();
            let context = format!("{}: {:?} and {:?}", builtin.name, one.algorithm(), other.algorithm());
            let lanes =
                &mut [one, other].map(|start| timeline(start.clone(), Limits { window: 64, least_gap: 999, ..TIGHT }));
            for (nth, &step) in expected.iter().enumerate().take(3) {
                let found = first_disagreement(lanes, if nth == 0 { 0 } else { step - 1 }).expect(&context);
                assert!(
                    matches!(found.difference, Difference::Dropped { .. }) && found.step == step,
                    "{context}: {found:?}"
                );
            }
        }
    }
}

#[test]
fn runs_disagree_exactly_when_bfs_gets_a_value_wrong() {
    for seed in 0..400 {
        let map = any_map(seed, 7);
        let bfs = finished(&map, Algorithm::Bfs, Direction::Forward);
        let optimum = optimum(&map);
        let wrong = optimum.problem().nodes().any(|node| bfs.value_of(node) != optimum.value_of(node));
        let found = first_disagreement(&mut timelines(&map, &[Algorithm::Bfs, Algorithm::Spfa]), 0);
        assert_eq!(found.is_some(), wrong, "seed {seed}");
    }
    let open = map("...X\n.X..\n....\n");
    for other in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.is_exact()) {
        assert_eq!(first_disagreement(&mut timelines(&open, &[Algorithm::Bfs, other]), 0), None);
    }
}

#[test]
fn checkpoints_stay_within_their_memory() {
    let map = Arc::new(generate(Rules::Princess, Size::new(30, 30), Style::SpfaKiller, 0).unwrap());
    let limits = Limits { checkpoint_bytes: 50_000, ..TIGHT };
    let lookahead = timeline(Search::new(&map, Algorithm::Spfa, Direction::Forward).unwrap(), limits).lookahead;
    while !lookahead.reaches(END, 100) {
        assert!(lookahead.checkpoints.lock().unwrap().bytes() <= 50_000);
    }
    let total = lookahead.explored();
    let longest_replay = (0..total).step_by(97).map(|step| step - lookahead.resume_before(step).step_number()).max();
    assert!(longest_replay.unwrap() < total / 4);
}

#[test]
fn a_backward_scan_reads_through_many_stretches() {
    let map = Arc::new(generate(Rules::Princess, Size::new(50, 50), Style::SpfaKiller, 0).unwrap());
    let (start, node) = (Search::new(&map, Algorithm::Spfa, Direction::Forward).unwrap(), Node::new(9));
    let breakpoint = Breakpoint::NodeChanges(node);
    let last = start.clone().filter(|step| breakpoint.is_hit(step, start.problem())).last().unwrap().number;
    let mut runs = Runs::new(start.problem(), &[Algorithm::Spfa]);
    let catch_up = |runs: &mut Runs| {
        while let Some(ticket) = runs.ticket() {
            ticket.work();
            runs.collect();
        }
    };
    runs.seek(END);
    catch_up(&mut runs);
    assert!(runs.step() > last + 3 * SLICE);
    runs.run_to_break(&[breakpoint], Direction::Backward);
    catch_up(&mut runs);
    assert_eq!((runs.step(), runs.take_finding()), (last, Some(Finding::Break)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_travel_lands_where_stepping_straight_does(
        seed: u64,
        moves in prop::collection::vec(prop_oneof![-3..4_i64, -400..400_i64], 40),
    ) {
        for start in searches(&any_map(seed, 12)) {
            let mut timeline = timeline(start.clone(), TIGHT);
            for &by in &moves {
                let step = timeline.shown().step_number().saturating_add_signed(by);
                seek(&mut timeline, step, 9);
                if let Some(end) = timeline.window_end().filter(|_| by % 2 == 0) {
                    timeline.refill(replayed(timeline.replay(end), 9));
                }
                let mut straight = start.clone();
                straight.by_ref().take(step as usize).for_each(drop);
                prop_assert_eq!(timeline.shown(), &straight);
                prop_assert_eq!(timeline.peek(), straight.next());
            }
        }
    }

    #[test]
    fn a_disagreement_scan_finds_what_stepping_both_runs_does(seed: u64, after in 0..600_u64, first: usize, second: usize) {
        let starts: Vec<Search> = searches(&any_map(seed, 14)).filter(|search| search.problem().direction() == Direction::Forward).collect();
        let pair = [first, second].map(|at| &starts[at % starts.len()]);
        let steps = pair.map(|start| start.clone().collect::<Vec<_>>());
        let endings = pair.map(|start| { let mut run = start.clone(); run.run(u64::MAX); run });
        let edge = |run: usize, at: usize| steps[run].get(at).map(|step| (step.expanding(), step.node()));
        let parted = (0..).find(|&at| edge(0, at) != edge(1, at) || edge(0, at).is_none()).unwrap();
        let wins = |&(at, winner): &(usize, usize)| {
            let Some(taken) = steps[winner].get(at).and_then(|step| step.relax()) else { return false };
            let (ending, offer) = (&endings[1 - winner], taken.offer.unwrap_or(0));
            let kept = if at < parted { steps[1 - winner][at].relax().unwrap().new_value() } else { ending.value_of(taken.to) };
            let counts = at < parted || !ending.algorithm().is_exact() && (kept.is_some() || !ending.stopped_at_goal());
            taken.outcome == Outcome::Improved && counts && kept.is_none_or(|kept| ending.problem().prefers(offer, kept))
        };
        let all_wins = (0..steps[0].len().max(steps[1].len())).flat_map(|at| [(at, 0), (at, 1)]).filter(wins);
        let (in_step, later): (Vec<u64>, Vec<u64>) = all_wins.map(|(at, _)| at as u64 + 1).partition(|&step| step as usize <= parted);
        let causes = [drops(pair[0], pair[1]), drops(pair[1], pair[0]), in_step].concat();
        let first_cause = causes.iter().copied().min().unwrap_or(0);
        let stops = causes.into_iter().chain(later.into_iter().filter(|&step| step > first_cause));
        let found = first_disagreement(&mut pair.map(|start| timeline(start.clone(), TIGHT)), after);
        prop_assert_eq!(found.map(|found| found.step), stops.filter(|&step| step > after).min());
    }

    #[test]
    fn breakpoint_scans_find_the_nearest_hit(seed: u64, at in 0..500_u64) {
        for start in searches(&any_map(seed, 12)) {
            let corrections = start.clone().filter(|step| step.relax().is_some_and(|relax| relax.is_correction()));
            let hits: Vec<u64> = corrections.map(|step| step.number).collect();
            let mut timeline = timeline(start, TIGHT);
            seek(&mut timeline, at, 9);
            let found = |mut scan: BreakScan| {
                while !scan.is_done() {
                    scan.work(29);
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
