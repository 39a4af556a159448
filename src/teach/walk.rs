//! A walk along a finished run's route, in words.

use super::{Remark, Tag, Tone, cell, layers, summary};
use crate::map::Cell;
use crate::rules::{Measure, Value};
use crate::run::{Moment, Walk};
use crate::search::{Beat, Optimum, Search};
use crate::words::{sentences, t};

/// Where `search`'s walk to `end` stands at the beat `now`, or why it has none.
pub(crate) fn remark(search: &Search, optimum: &Optimum, walk: Option<&Walk>, end: Cell, now: u32) -> Remark {
    let Some(walk) = walk else { return no_way(search, optimum, end) };
    match walk.moment(now) {
        _ if now >= walk.beats() => Remark::new(Tone::Good, Tag::Arrived, outline(search, optimum, walk, end)),
        Moment { beat: None, .. } => Remark::new(Tone::Plain, Tag::Ready, outline(search, optimum, walk, end)),
        Moment { beat: Some(beat), fight_left, place, .. } => {
            told(search, beat, fight_left, [place - 1, place].map(|place| walk.value_at(search, place)))
        }
    }
}

fn no_way(search: &Search, optimum: &Optimum, end: Cell) -> Remark {
    let problem = search.problem();
    if !problem.targets().contains(&problem.map().own(end)) || optimum.best().is_some() {
        return cell::conclusion(search, optimum, end);
    }
    let (rules, goals) = (problem.rules_name(), problem.targets().len());
    let text = match problem.origins().iter().chain([&end]).find(|&&cell| problem.cost(cell).is_none()) {
        _ if problem.states().is_some() => summary::best_route(problem, None),
        Some(&cell) if problem.origins().len() == 1 && goals == 1 => {
            t!("no-way-blocked", cell, rules, goals, terrain = problem.map().terrain(cell).name())
        }
        _ if problem.graph().is_some() => t!("no-route", rules, goals),
        _ => t!("no-way-sealed", rules, goals),
    };
    Remark::new(Tone::Plain, Tag::NoWay, text)
}

/// The whole walk in one sentence.
fn outline(search: &Search, optimum: &Optimum, walk: &Walk, end: Cell) -> String {
    let (problem, value) = (search.problem(), search.value(end).unwrap_or(0));
    if let Some(cycle) = walk.cycle() {
        return sentences([summary::cycle(problem, cycle), t!("laps")]);
    }
    let is_answer = search.reached_target() == Some(end);
    let better = if is_answer { optimum.best() } else { optimum.value(end) }.filter(|&best| best != value);
    let (first, last, caveat) =
        (problem.name(walk.cells[0]), problem.name(walk.cells[walk.cells.len() - 1]), better.is_some());
    match (problem.measure(), better) {
        (_, None) if is_answer => summary::best_route(problem, Some(value)),
        (Measure::Seconds, Some(best)) if is_answer => t!("way-slow", value, best),
        (Measure::Seconds, _) => {
            let (seconds, best) = (walk.beats(), i64::from(walk.beats()) - (value - better.unwrap_or(value)));
            t!("way-in-seconds", first, last, seconds, caveat, best)
        }
        (Measure::Cost, _) => {
            let [cost, best] = [value, better.unwrap_or(0)].map(|value| problem.number(value));
            t!("way-at-cost", first, last, cost, caveat, best, moves = walk.beats())
        }
        (Measure::MvLeft, _) => {
            let is_partner = problem.tile(end).is_some_and(|tile| tile.must_be_left);
            let caveat = better.map_or(if is_partner { "partner" } else { "none" }, |_| "worse");
            t!(
                "way-to-cell",
                end,
                caveat,
                moves = walk.beats(),
                left = problem.amount(value),
                best = better.unwrap_or(0)
            )
        }
    }
}

fn told(search: &Search, beat: Beat, fight_left: u32, [before, total]: [Value; 2]) -> Remark {
    let problem = search.problem();
    let (Beat::Move { to: cell, .. } | Beat::Fight { at: cell }) = beat;
    let terrain = problem.map().terrain(cell).name();
    let (tone, tag, text) = match (beat, fight_left) {
        (Beat::Fight { .. }, 0) => (Tone::Good, Tag::Fight, t!("last-blow", terrain, cell)),
        (Beat::Fight { .. }, points) => (Tone::Correction, Tag::Fight, t!("blow", terrain, cell, points)),
        (Beat::Move { from, .. }, 0) if problem.measure() == Measure::Seconds => {
            (Tone::Pop, Tag::Walk, t!("hero-walks", from, cell))
        }
        (Beat::Move { from, .. }, 0) if problem.measure() == Measure::Cost => {
            let [cost, total] = [total - before, total].map(|value| problem.number(value));
            let paid = t!("move-paid", from = problem.place_name(from), cell = problem.place_name(cell), cost, total);
            (Tone::Pop, Tag::Walk, sentences([paid].into_iter().chain(layers::event(problem, from, cell))))
        }
        (Beat::Move { from, .. }, 0) => {
            let (cost, amount) = (problem.cost(cell).unwrap_or_default(), problem.amount(total));
            let text = match problem.draining_enemy(cell) {
                Some(enemy) => t!("move-guarded", from, terrain, cell, cost, enemy, amount),
                None => t!("move", from, terrain, cell, cost, amount),
            };
            (Tone::Pop, Tag::Walk, text)
        }
        (Beat::Move { from, .. }, points) => {
            (Tone::Correction, Tag::Monster, t!("hero-meets", from, cell, terrain, points))
        }
    };
    Remark::new(tone, tag, text)
}
