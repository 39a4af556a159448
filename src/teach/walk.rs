//! A walk along a finished run's route, in words.

use super::{Remark, Tag, Tone, cell, layers, narrate, summary};
use crate::map::{Kind, Node};
use crate::rules::{MINUS_INFINITY, Measure, Problem, Value};
use crate::run::{Moment, Walk};
use crate::search::{Beat, Optimum, Search};
use crate::words::{sentences, t};

/// Where `search`'s walk to `end` stands at the beat `now`, or why it has none.
pub(crate) fn remark(search: &Search, optimum: &Optimum, walk: Option<&Walk>, end: Node, now: u32) -> Remark {
    let Some(walk) = walk else { return no_path(search, optimum, end) };
    match walk.moment(now) {
        _ if now >= walk.beats() => Remark::new(Tone::Good, Tag::Arrived, outline(search, optimum, walk, end)),
        Moment { beat: None, .. } => Remark::new(Tone::Plain, Tag::Ready, outline(search, optimum, walk, end)),
        Moment { beat: Some(beat), fight_left, position, .. } => {
            told(search, beat, fight_left, [position - 1, position].map(|at| walk.value_at(search, at)))
        }
    }
}

fn no_path(search: &Search, optimum: &Optimum, end: Node) -> Remark {
    let problem = search.problem();
    if !problem.targets().contains(&problem.place(end)) || optimum.best().is_some() {
        return cell::conclusion(search, optimum, end);
    }
    let (rules, goals) = (problem.rules_name(), problem.targets().len());
    let text = match problem.origins().iter().chain([&end]).find(|&&node| problem.is_blocked(node)) {
        _ if problem.states().is_some() => summary::best_route(problem, None),
        Some(&node) if problem.origins().len() == 1 && goals == 1 => {
            t!("no-path-blocked", cell = problem.name(node), rules, goals, terrain = terrain(problem, node))
        }
        _ if problem.prices_edges() => t!("no-route", rules, goals),
        _ => t!("no-path-sealed", rules, goals),
    };
    Remark::new(Tone::Plain, Tag::NoPath, text)
}

/// The whole walk in one sentence.
fn outline(search: &Search, optimum: &Optimum, walk: &Walk, end: Node) -> String {
    let (problem, value) = (search.problem(), search.value_of(end).unwrap_or(0));
    if let Some(cycle) = walk.cycle() {
        return sentences([summary::cycle(problem, cycle), t!("laps")]);
    }
    let is_answer = search.reached_target() == Some(end);
    let better = if is_answer { optimum.best() } else { optimum.value_of(end) }.filter(|&best| best != value);
    let (first, last, caveat) =
        (problem.name(walk.nodes[0]), problem.name(walk.nodes[walk.nodes.len() - 1]), better.is_some());
    match (problem.measure(), better) {
        (_, Some(MINUS_INFINITY)) => t!("why-unbounded", cell = problem.name(end)),
        (_, None) if is_answer => summary::best_route(problem, Some(value)),
        (Measure::Seconds, Some(best)) if is_answer => t!("walk-slow", value, best),
        (Measure::Seconds, _) => {
            let (seconds, best) = (walk.beats(), i64::from(walk.beats()) - (value - better.unwrap_or(value)));
            t!("walk-in-seconds", first, last, seconds, caveat, best)
        }
        (Measure::Cost, _) => {
            let [cost, best] = [value, better.unwrap_or(0)].map(|value| problem.number(value));
            t!("walk-at-cost", first, last, cost, caveat, best, moves = walk.beats())
        }
        (Measure::MvLeft, _) => {
            let is_partner = problem.terrain(end).is_some_and(|terrain| terrain.kind == Kind::Partner);
            let caveat = better.map_or(if is_partner { "partner" } else { "none" }, |_| "worse");
            t!(
                "walk-to-cell",
                end = problem.name(end),
                caveat,
                moves = walk.beats(),
                left = problem.amount(value),
                best = better.unwrap_or(0)
            )
        }
    }
}

fn terrain(problem: &Problem, node: Node) -> String {
    problem.terrain(node).map(|terrain| terrain.name()).unwrap_or_default()
}

/// One beat of the walk, over which the value goes from `before` to `total`.
fn told(search: &Search, beat: Beat, fight_left: u32, [before, total]: [Value; 2]) -> Remark {
    let problem = search.problem();
    let (origin, node) = match beat {
        Beat::Move { from, to } => (from, to),
        Beat::Fight { at } => (at, at),
    };
    let (from, cell, terrain) = (problem.place_name(origin), problem.place_name(node), terrain(problem, node));
    let (tone, tag, text) = match (beat, fight_left, problem.measure()) {
        (Beat::Fight { .. }, 0, _) => (Tone::Good, Tag::Fight, t!("last-blow", terrain, cell)),
        (Beat::Fight { .. }, points, _) => (Tone::Correction, Tag::Fight, t!("blow", terrain, cell, points)),
        (Beat::Move { .. }, 0, Measure::Seconds) => (Tone::Pop, Tag::Walk, t!("hero-walks", from, cell)),
        (Beat::Move { .. }, 0, Measure::Cost) => {
            let [cost, total] = [total - before, total].map(|value| problem.number(value));
            let paid = match problem.graph() {
                Some(_) => t!("move-along-edge", edge = narrate::edge(problem, origin, node), cost, total),
                None => t!("move-paid", from, cell, cost, total),
            };
            (Tone::Pop, Tag::Walk, sentences([paid].into_iter().chain(layers::event(problem, origin, node))))
        }
        (Beat::Move { .. }, 0, Measure::MvLeft) => {
            let (cost, amount) = (problem.entry_cost(node).unwrap_or_default(), problem.amount(total));
            // The textbook's code leaves a guarded cell its MV.
            let text = match problem.guard(node).filter(|_| !problem.is_textbook()) {
                Some(enemy) => t!("move-guarded", from, terrain, cell, cost, enemy, amount),
                None => t!("move", from, terrain, cell, cost, amount),
            };
            (Tone::Pop, Tag::Walk, text)
        }
        (Beat::Move { .. }, points, _) => {
            (Tone::Correction, Tag::Monster, t!("hero-meets", from, cell, terrain, points))
        }
    };
    Remark::new(tone, tag, text)
}
