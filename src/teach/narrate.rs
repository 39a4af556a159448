//! What one step did, and why, with its real numbers.

use super::{AlgorithmWords, Remark, Tag, Tone, layers};
use crate::map::{Kind, Node};
use crate::rules::{Direction, GoalKind, Objective, Problem, Reason, Value};
use crate::search::{Algorithm, Event, Outcome, Pop, Relax, Search};
use crate::words::t;

/// The question that a map asks.
pub(crate) fn task(problem: &Problem) -> String {
    let (starts, goals) = (problem.origins().len(), problem.targets().len());
    match problem.objective() {
        Objective::Stops => t!("task-stops", mv = problem.budget().unwrap_or(0)),
        Objective::Route if problem.wants_keys() => t!("task-keys"),
        Objective::Route => t!("task-route", starts, goals, rules = problem.rules_name()),
        Objective::Costs => t!("task-costs", starts, rules = problem.rules_name()),
    }
}

pub(crate) fn step(search: &Search) -> Remark {
    let problem = search.problem();
    match search.step().event {
        Event::Start => started(search),
        Event::Pop(pop) => popped(search, pop),
        Event::Relax(relax) => {
            let (tone, tag) = verdict(problem, &relax);
            let event = layers::event(problem, relax.from, relax.to).filter(|_| tag == Tag::Reached);
            Remark::new(tone, tag, offered(search, &relax)).and(event.or_else(|| sequel(search, &relax)))
        }
    }
}

fn started(search: &Search) -> Remark {
    let (problem, node) = (search.problem(), search.step().node());
    let (backward, has_stack) = (problem.direction() == Direction::Backward, search.algorithm().has_stack());
    let text = match search.value_of(node) {
        None => {
            return Remark::new(
                Tone::Plain,
                Tag::Start,
                t!("start-blocked", cell = problem.place_name(node), terrain = terrain_name(problem, node)),
            );
        }
        Some(_) if !search.algorithm().has_queue() => {
            t!("start-sweep", cell = problem.name(node), starts = search.queue_len(), rules = problem.rules_name())
        }
        Some(_) if search.queue_len() > 1 => t!("many-starts", has_stack, starts = search.queue_len()),
        Some(value) => t!("start", has_stack, backward, cell = problem.name(node), amount = problem.amount(value)),
    };
    Remark::new(Tone::Plain, Tag::Start, text)
}

/// Whether the value that is offered from is no longer its node's.
pub(super) fn is_from_stale_entry(search: &Search, relax: &Relax) -> bool {
    search.algorithm().expands_stale_entries()
        && search.value_of(relax.from) != Some(relax.from_value)
        && relax.from != relax.to
}

/// The step in one short line, for runs side by side.
pub(crate) fn brief(search: &Search) -> String {
    match search.step().event {
        Event::Start => step(search).text,
        Event::Pop(Pop { node, value, stale }) => {
            let (amount, pops, node) = (search.problem().amount(value), search.pops(node), search.problem().name(node));
            match pops {
                _ if stale => t!("brief-stale-pop", cell = node, amount),
                _ if !search.algorithm().has_queue() => t!("brief-turn", cell = node, amount),
                pops => t!("brief-pop", pops, cell = node, amount),
            }
        }
        Event::Relax(relax) => {
            let [from, to] = [relax.from, relax.to].map(|node| search.problem().label(node));
            format!("{from} → {to}: {}", fate(search.problem(), search.algorithm(), &relax, search.proved_cycle()))
        }
    }
}

fn popped(search: &Search, Pop { node, value, stale }: Pop) -> Remark {
    let (problem, algorithm) = (search.problem(), search.algorithm());
    let reason = algorithm.says(
        "popped",
        &[
            ("cell", &problem.name(node)),
            ("round", &search.round().map_or(0, |round| round.number)),
            ("amount", &problem.amount(value)),
            ("value", &problem.number(value)),
            ("estimate", &problem.number(algorithm.estimate(problem, node))),
            ("rules", &problem.rules_name()),
        ],
    );
    let held = problem.amount(search.value_of(node).unwrap_or(value));
    let (rules, things) = (problem.rules_name(), problem.things());
    let sequel = match search.pops(node) {
        _ if search.stopped_at_goal() && algorithm.is_exact_on(problem) => t!("pop-goal"),
        _ if search.stopped_at_goal() => t!("pop-goal-unproven"),
        _ if stale && algorithm.drops_stale_entries() => t!("pop-dropped", held, things),
        _ if problem.stopping_enemy(node).is_some() => t!("pop-guarded"),
        _ if stale => t!("pop-stale", held, things),
        _ if problem.neighbours(node).next().is_none() => t!("pop-alone", rules),
        pops if pops == 1 || !algorithm.has_queue() => t!("pop-first", rules),
        pops => t!("pop-again", pops),
    };
    Remark::new(Tone::Pop, pop_tag(algorithm, stale), reason).and([sequel])
}

/// Bellman-Ford has no queue to pop. Each node has a turn instead.
pub(super) fn pop_tag(algorithm: Algorithm, is_stale: bool) -> Tag {
    match algorithm.has_queue() {
        false => Tag::Turn,
        true if is_stale => Tag::StalePop,
        true => Tag::Pop,
    }
}

/// Whether a visited flag threw away an offer that other searches would take.
fn drops_better(problem: &Problem, relax: &Relax) -> bool {
    relax.outcome == Outcome::Visited
        && relax.offer.is_some_and(|offer| relax.old.is_none_or(|old| problem.prefers(offer, old)))
}

pub(crate) fn verdict(problem: &Problem, relax: &Relax) -> (Tone, Tag) {
    match relax.outcome {
        Outcome::Blocked => (Tone::Plain, Tag::Blocked),
        Outcome::TooCostly => (Tone::Plain, Tag::TooCostly),
        Outcome::Occupied => (Tone::Plain, Tag::Occupied),
        Outcome::Visited if drops_better(problem, relax) => (Tone::Bad, Tag::Dropped),
        Outcome::Visited => (Tone::Plain, Tag::Visited),
        Outcome::NoBetter => (Tone::Plain, Tag::NoBetter),
        Outcome::Improved if relax.is_correction() => (Tone::Correction, Tag::Corrected),
        Outcome::Improved => (Tone::Good, Tag::Reached),
    }
}

/// What a sentence calls the ground of `node`. An end is called so where it costs what the floor does.
pub(crate) fn terrain_name(problem: &Problem, node: Node) -> String {
    let Some(grid) = problem.grid() else { return String::new() };
    let (map, cell) = (grid.map(), grid.cell(node));
    let is_plain_goal = map.is_goal(cell) && grid.rules().goal_kind() == GoalKind::Plain;
    match map.terrain(cell).cost.and(grid.cost(cell)) {
        _ if map.terrain(cell).meaning.has_letter() => map.terrain(cell).name(),
        Some(1) if map.is_start(cell) => t!("terrain", name = "start"),
        Some(1) if is_plain_goal => t!("terrain", name = "goal"),
        // "Floor" would be taken for a storey.
        Some(1) if map.layer_rules().floors.is_some() && map.kind(cell) == Kind::Floor => t!("terrain", name = "cell"),
        _ => map.terrain(cell).name(),
    }
}

/// How the offer is worked out, such as `5 − 3 = 2`. Its terms are rounded, so a sum with a fraction is only near.
pub(super) fn sum(problem: &Problem, relax: &Relax) -> Option<String> {
    let cost = relax.cost?;
    let total = problem.value(problem.value(relax.from_value) + cost);
    let pays = if problem.budget().is_some() || cost < 0 { '−' } else { '+' };
    let equals = if problem.is_octile() && total % problem.unit() != 0 { '≈' } else { '=' };
    let [from, cost, total] = [relax.from_value, cost.abs(), total].map(|value| problem.number(value));
    Some(match relax.reason {
        Reason::Fight { seconds } => format!("{from} + 1 + {seconds} = {total}"),
        _ => format!("{from} {pays} {cost} {equals} {total}"),
    })
}

/// What the move costs, and how its offer stands against the cell's value.
fn offered(search: &Search, relax: &Relax) -> String {
    let problem = search.problem();
    let (node, terrain) = (problem.place_name(relax.to), terrain_name(problem, relax.to));
    let from = t!("offerer", cell = problem.name(relax.from), stale = is_from_stale_entry(search, relax));
    let [cost, old] = [relax.cost, relax.old].map(|value| problem.number(value.unwrap_or_default()));
    // A sum stays on one line.
    let (sum, rules) = (sum(problem, relax).unwrap_or_default().replace(' ', "\u{a0}"), problem.rules_name());
    let against = match relax.old {
        None => "nothing",
        Some(_) if relax.is_correction() || drops_better(problem, relax) => "better",
        Some(_) => "no-better",
    };
    match (relax.outcome, relax.reason) {
        (_, Reason::Edge) => {
            t!("offer-edge", edge = edge(problem, relax.from, relax.to), cost, from, sum, against, old)
        }
        (_, Reason::Wall) => t!("relax-blocked", terrain, cell = node),
        (_, Reason::Locked) => t!("relax-locked", terrain, cell = node, from),
        (_, Reason::NoBreaks) => t!("relax-no-breaks", cell = node),
        (_, Reason::NoFuel) => t!("relax-no-fuel", cell = node, from = problem.place_name(relax.from)),
        (_, Reason::Turn { turns, cell_cost }) => {
            let turning = problem.number(relax.cost.unwrap_or_default() - Value::from(cell_cost));
            t!("offer-turned", cell = node, cost = cell_cost, turns, turning, from, sum, against, old)
        }
        (_, Reason::Water) => t!("relax-water", cell = node),
        (_, Reason::Corner { wall }) => t!("relax-corner", cell = node, wall),
        (Outcome::TooCostly, _) => t!("relax-too-costly", terrain, cell = node, cost, from, left = relax.from_value),
        (Outcome::Occupied, Reason::Guard { enemy }) => t!("relax-partner-guarded", terrain, cell = node, enemy),
        (Outcome::Occupied, _) => t!("relax-last-point", terrain, cell = node),
        (_, Reason::Guard { enemy }) => t!("offer-guarded", terrain, cell = node, enemy, from, against, old),
        (_, Reason::Fight { seconds }) => {
            t!("offer-fought", terrain, cell = node, points = seconds, from, sum, against, old)
        }
        (_, Reason::Diagonal { cell_cost }) => {
            t!("offer-diagonal", cell = node, cost = cell_cost, from, sum, against, old)
        }
        (_, Reason::Terrain) => t!("offer-made", terrain, cell = node, cost, from, sum, rules, against, old),
    }
}

/// `3 → 2`, on one line.
pub(super) fn edge(problem: &Problem, from: Node, to: Node) -> String {
    format!("{}\u{a0}→\u{a0}{}", problem.label(from), problem.label(to))
}

/// What is done about the offer, where there is more to say.
fn sequel(search: &Search, relax: &Relax) -> Option<String> {
    let (problem, algorithm) = (search.problem(), search.algorithm());
    let (things, popped) = (problem.things(), algorithm.takes_better_offers());
    Some(match (relax.outcome, relax.old, relax.queued) {
        _ if search.proved_cycle() => proof(algorithm, problem, search.round().map_or(0, |round| round.number)),
        (Outcome::Improved, ..) if !algorithm.has_queue() => t!("offer-in-sweep"),
        (Outcome::Visited, None, _) => t!("offer-flagged", algorithm = algorithm.title()),
        (Outcome::Visited, ..) if drops_better(problem, relax) => {
            t!("offer-dropped", algorithm = algorithm.title(), things, popped)
        }
        (Outcome::Visited, ..) => t!("offer-visited", things, popped),
        (Outcome::NoBetter, ..) => t!("offer-no-better"),
        _ if layers::is_new_state(search, relax) => t!("offer-new-state"),
        (Outcome::Improved, None, true) => t!("offer-first", things, has_stack = algorithm.has_stack()),
        (Outcome::Improved, None, false) => t!("offer-ends-move"),
        (Outcome::Improved, _, true) => t!("offer-queued-again"),
        (Outcome::Improved, _, false) => t!("offer-in-queue"),
        _ => return None,
    })
}

/// How a run that ended in `round` has proved that there is a negative cycle.
pub(super) fn proof(algorithm: Algorithm, problem: &Problem, round: u32) -> String {
    let nodes = problem.node_count();
    match algorithm.has_queue() {
        true => t!("proof-edges", nodes),
        false if round as usize == nodes => t!("proof-round", nodes),
        false => t!("proof-depth"),
    }
}

/// What became of an offer, in a few words. `is_proof` says that it has proved a negative cycle.
pub(crate) fn fate(problem: &Problem, algorithm: Algorithm, relax: &Relax, is_proof: bool) -> String {
    let [offer, old] = [relax.offer, relax.old].map(|value| problem.number(value.unwrap_or_default()));
    match (relax.outcome, relax.old, relax.queued) {
        (Outcome::Blocked, ..) if matches!(relax.reason, Reason::Corner { .. }) => t!("fate-corner"),
        (Outcome::Blocked, ..) if relax.reason == Reason::Locked => t!("fate-locked"),
        (Outcome::Blocked, ..) if relax.reason == Reason::NoFuel => t!("fate-no-fuel"),
        (Outcome::Blocked, ..) => t!("fate-blocked", terrain = terrain_name(problem, relax.to)),
        (Outcome::TooCostly, ..) => {
            t!("fate-too-costly", cost = relax.cost.unwrap_or_default(), left = relax.from_value)
        }
        (Outcome::Occupied, ..) => t!("fate-occupied"),
        (Outcome::Visited, None, _) => t!("fate-flagged", offer),
        (Outcome::Visited, ..) if drops_better(problem, relax) => t!("fate-dropped", offer, old),
        (Outcome::Visited, ..) => t!("fate-visited", offer, old),
        (Outcome::NoBetter, ..) => t!("fate-no-better", offer, old),
        _ if is_proof => t!("fate-proof", offer),
        (Outcome::Improved, None, _) if !algorithm.has_queue() => t!("fate-taken", offer),
        (Outcome::Improved, ..) if !algorithm.has_queue() => t!("fate-corrected", offer, old),
        (Outcome::Improved, None, true) => t!("fate-first", offer, has_stack = algorithm.has_stack()),
        (Outcome::Improved, None, false) => t!("fate-guarded", offer),
        (Outcome::Improved, _, true) => t!("fate-queued-again", offer, old),
        (Outcome::Improved, _, false) => t!("fate-in-queue", offer, old),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::map;

    fn sentence(text: &str, algorithm: Algorithm, number: u64) -> String {
        let mut search = Search::new(&map(text), algorithm, Direction::Forward).unwrap();
        search.run(number);
        step(&search).text.replace('\u{a0}', " ")
    }

    #[test]
    fn sentences_carry_the_real_numbers() {
        let lesson = "mv: 3\nY.T\nT..";
        assert_eq!(
            sentence(lesson, Algorithm::Bfs, 8),
            "The ground at (1,1) costs 1, so (0,1) offers 2 − 1 = 1 MV, better than the old 0. But the cell is visited, so BFS drops the offer."
        );
        assert!(sentence(lesson, Algorithm::Spfa, 8).ends_with("It is in the queue already."));
        assert!(sentence(lesson, Algorithm::Requeue, 8).ends_with("It is queued again."));
        assert!(sentence(".3\n..", Algorithm::Spfa, 2).contains("has 3 hit points, so (0,0) offers 0 + 1 + 3 = 4 s."));
        assert!(sentence(lesson, Algorithm::Requeue, 12).contains("but the stale entry of (1,1) has only 0 MV"));
        assert!(sentence(".", Algorithm::Spfa, 1).ends_with("It has no neighbours."));
        assert!(sentence("terrain: W blocked water\nW.", Algorithm::Spfa, 0).starts_with("The water at (0,0)"));
        // The two terms, rounded, add up to 2.82.
        let open = "legend: .=floor\nmoves: octile\n...\n...\n...";
        assert!((1..60).any(|step| sentence(open, Algorithm::Spfa, step).contains("1.41 + 1.41 ≈ 2.83")));
        assert!(
            sentence("mv: 9\nY.E", Algorithm::Spfa, 2)
                .contains("is guarded by the enemy at (0,2), so (0,0) offers 0 MV.")
        );
    }
}
