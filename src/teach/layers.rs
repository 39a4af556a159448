//! What the rules of layers do in a step, and what they are, in words.

use crate::map::{Grid, Kind, Node};
use crate::rules::Problem;
use crate::search::{Outcome, Relax, Search};
use crate::words::{list, t};

/// What the move between two states takes, opens, breaks or refills.
pub(super) fn event(problem: &Problem, from: Node, to: Node) -> Option<String> {
    let (states, terrain) = (problem.states()?, problem.terrain(to)?);
    let (before, after) = (states.at(from), states.at(to));
    Some(match terrain.kind {
        Kind::Key if before.keys != after.keys => t!("takes-key", key = terrain.symbol),
        Kind::Door => t!("opens-door"),
        Kind::Wall => t!("breaks-wall", left = states.breaks_left(after)?),
        Kind::Refill => t!("refills", fuel = states.fuel_left(after)?),
        _ => return None,
    })
}

/// The row and column of `node`. Its floor is left out, since that counts as a part of its state.
pub(super) fn cell_on_floor(problem: &Problem, node: Node) -> String {
    problem.states().map_or_else(|| problem.place_label(node), |states| states.stack.on_floor(node).to_string())
}

/// Whether an offer goes to a state with no value, of a cell that has one in another.
pub(super) fn is_new_state(search: &Search, relax: &Relax) -> bool {
    let has_value = |node: Node| node != relax.to && search.value_of(node).is_some();
    let is_first = relax.old.is_none() && relax.outcome == Outcome::Improved;
    is_first && search.problem().states_of(relax.to).any(has_value)
}

/// The rules that the map has, for its title.
pub(crate) fn facts(grid: &Grid) -> Vec<String> {
    let rules = grid.layer_rules();
    let facts = [
        rules.floors.map(|floors| t!("fact-floors", floors)),
        grid.tileset().has_locks().then(|| t!("fact-keys")),
        rules.breaks.map(|left| t!("tag-breaks", left)),
        rules.turn_cost.map(|cost| t!("fact-turns", cost)),
        rules.fuel.map(|left| t!("state-fuel", left)),
    ];
    facts.into_iter().flatten().collect()
}

/// The rules of the layers in whole sentences, for a worksheet.
pub(super) fn rules(run: &Search) -> Vec<String> {
    let problem = run.problem();
    let Some((grid, states)) = problem.grid().zip(problem.states()) else { return Vec::new() };
    let (rules, keys) = (states.rules, grid.map().keys());
    let start = problem.origins()[0];
    // The table writes states in short, so the sheet spells one out.
    let mut reached =
        run.restarted().filter_map(|step| step.relax()).filter(|relax| relax.outcome == Outcome::Improved);
    let other = reached.find(|relax| states.tag(relax.to) != states.tag(start)).map(|relax| relax.to);
    let sentences = [
        Some(t!("rule-states", start = problem.label(start))),
        other.map(|node| t!("rule-state-example", label = problem.label(node), name = problem.name(node))),
        grid.map().holds(|terrain| terrain.meaning.has_letter()).then(|| t!("rule-keys")),
        rules.wants_keys.then(|| t!("rule-all-keys", keys = list(&keys))),
        rules.breaks.map(|most| t!("rule-breaks", most)),
        rules.turn_cost.map(|cost| t!("rule-turns", cost, is_free = rules.facing.is_none())),
        rules.fuel.map(|fuel| t!("rule-fuel", fuel)),
        rules.floors.map(|_| t!("rule-floors")),
    ];
    sentences.into_iter().flatten().collect()
}
