//! One node's story: what it holds now, and why it ends as it does.

use super::{AlgorithmWords, Remark, Tag, Tone, summary};
use crate::map::Node;
use crate::rules::{MINUS_INFINITY, Problem};
use crate::search::{Algorithm, Optimum, Phase, Relax, Score, Search};
use crate::words::t;

/// Its value, and where that came from.
pub(crate) fn holding(search: &Search, node: Node) -> String {
    let problem = search.problem();
    match (
        search.value_of(node).map(|value| problem.amount(value)),
        search.parent(node).map(|parent| problem.label(parent)),
    ) {
        (Some(amount), Some(parent)) if search.was_corrected(node) => t!("cell-corrected", amount, parent),
        (Some(amount), Some(parent)) => t!("cell-reached", amount, parent),
        (Some(amount), None) => t!("cell-origin", amount),
        (None, _) if problem.is_blocked(node) => t!("cell-blocked"),
        (None, _) if search.is_finished() && !search.proved_cycle() && !search.gave_up() => t!("cell-never-reached"),
        (None, _) => t!("cell-not-yet"),
    }
}

/// How it stands with the queue, or that it is wrong.
pub(crate) fn standing(search: &Search, optimum: &Optimum, node: Node) -> String {
    match (optimum.value_of(node), search.phase(node), search.pops(node)) {
        (Some(MINUS_INFINITY), ..) if search.is_finished() => t!("cell-unbounded"),
        (Some(best), ..) if search.is_finished() && optimum.is_wrong_in(search, node) => {
            t!("cell-wrong", best = search.problem().amount(best))
        }
        (_, Phase::Untouched, _) => entry_cost(search.problem(), node).unwrap_or_default(),
        (_, Phase::Queued, _) => t!("cell-queued", has_stack = search.algorithm().has_stack()),
        (_, Phase::QueuedAgain, _) => t!("cell-queued-again"),
        (_, Phase::Done, turns) if !search.algorithm().has_queue() => t!("count-turns", turns),
        (_, Phase::Done, 0) if !search.proved_cycle() => t!("cell-guarded"),
        (_, Phase::Done, pops) => t!("cell-popped", pops),
    }
}

pub(crate) fn entry_cost(problem: &Problem, node: Node) -> Option<String> {
    let (cost, guarded, rules) = (problem.entry_cost(node)?, problem.guard(node).is_some(), problem.rules_name());
    Some(t!("cell-cost", cost, rules, guarded))
}

/// What any right search would give it.
pub(crate) fn at_best(optimum: &Optimum, node: Node) -> String {
    match optimum.value_of(node) {
        Some(best) => t!("cell-at-best", best = optimum.problem().amount(best)),
        None => t!(
            "why-unreachable",
            cell = optimum.problem().name(node),
            reason = optimum.why_unreached(node).unwrap_or_default()
        ),
    }
}

/// Why `node` ends wrong in `run`: the offer `dropped` at `step`.
pub(crate) fn blame(run: &Search, optimum: &Optimum, node: Node, step: u64, dropped: &Relax) -> Remark {
    let (algorithm, problem, missed) = (run.algorithm().title(), run.problem(), run.value_of(node).is_none());
    let [best, offer] = [optimum.value_of(node), dropped.offer].map(|value| problem.amount(value.unwrap_or(0)));
    let flag = match dropped.old {
        None => "other-state",
        Some(_) if run.algorithm().takes_better_offers() => "final",
        Some(_) => "visited",
    };
    let (cell, at) = (problem.name(node), problem.name(dropped.to));
    let text = t!("why-dropped", cell, best, step, algorithm, offer, at, flag);
    Remark::new(Tone::Bad, if missed { Tag::Missed } else { Tag::Wrong }, text)
}

/// `run` is a finished search.
pub(crate) fn conclusion(run: &Search, optimum: &Optimum, node: Node) -> Remark {
    if run.gave_up() {
        return summary::gave_up(run.algorithm(), run.counters());
    }
    let (algorithm, problem) = (run.algorithm().title(), run.problem());
    let [held, best] =
        [run.value_of(node), optimum.value_of(node)].map(|value| value.map(|value| problem.amount(value)));
    let name = problem.name(node);
    let (tone, tag, text) = match (held, best, optimum.is_wrong_in(run, node)) {
        (_, _, is_wrong) if optimum.value_of(node) == Some(MINUS_INFINITY) => {
            (if is_wrong { Tone::Bad } else { Tone::Correction }, Tag::NegativeCycle, t!("why-unbounded", cell = name))
        }
        (held, Some(best), _) if run.proved_cycle() && held.as_ref() != Some(&best) => {
            (Tone::Plain, Tag::Unfinished, t!("why-stopped-at-cycle", algorithm, cell = name, best))
        }
        (Some(held), Some(best), true) if run.algorithm() == Algorithm::AStar => {
            let cause = Score::of(run, optimum).overestimate.map(|cause| summary::overestimate(problem, cause));
            return Remark::new(Tone::Bad, Tag::Wrong, t!("why-ends-worse", algorithm, held, best)).and(cause);
        }
        (Some(held), Some(best), true) if run.algorithm().takes_better_offers() => {
            (Tone::Bad, Tag::Wrong, t!("why-popped-early", algorithm, held, best))
        }
        (Some(held), _, false) if run.parent(node).is_none() => {
            (Tone::Good, Tag::Start, t!("why-origin", cell = name, held))
        }
        (Some(held), Some(best), true) => (Tone::Bad, Tag::Wrong, t!("why-wrong", algorithm, held, best)),
        (Some(held), Some(best), _) if held != best => {
            (Tone::Plain, Tag::Unfinished, t!("why-unfinished", algorithm, held, cell = name, best))
        }
        (Some(held), ..) => (Tone::Good, Tag::Reached, t!("why-right", cell = name, held)),
        (None, Some(best), true) if run.algorithm().policy().flags_cells() => {
            (Tone::Bad, Tag::Missed, t!("why-flagged", cell = name, best, algorithm))
        }
        (None, Some(best), true) => (Tone::Bad, Tag::Missed, t!("why-missed", cell = name, best, algorithm)),
        (None, Some(_), false) => (Tone::Plain, Tag::NotNeeded, t!("why-not-needed", algorithm, cell = name)),
        (None, None, _) => (Tone::Plain, Tag::NoPath, at_best(optimum, node)),
    };
    Remark::new(tone, tag, text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::map;
    use crate::search::tests::optimum;

    #[test]
    fn an_unreached_cell_names_its_barrier() {
        for (text, col, reason) in [
            ("mv: 2\nYR", 1, "the river costs 3 and Y has at most 2 MV at (0,0)"),
            ("mv: 9\nY...\n#E##", 3, "every path to it is guarded: the enemy at (1,1) stops Y on (0,1)"),
            ("mv: 9\nYP..\n#E##", 3, "every path to it is guarded"),
            ("mv: 9\nYP.\n#E#", 1, "would stop Y on a partner"),
            ("mv: 1\nYP.", 1, "Y would have 0 MV there"),
            ("mv: 1\nY...", 3, "no nearer than (0,1)"),
            ("mv: 9\nY#.", 2, "cut it off"),
            ("mv: 9\nY#.", 1, "the obstacle there cannot be entered"),
            (".X.", 2, "traps cut it off"),
            ("terrain: W blocked water\n.W.", 2, "blocked cells cut it off"),
            ("X..", 2, "the search cannot start from the trap at (0,0)"),
            ("mv: 9\nY#.P.\n###E#", 4, "cut it off"),
        ] {
            let said = at_best(&optimum(&map(text)), Node::new(col));
            assert!(said.contains(reason), "{text:?}: {said}");
        }
    }
}
