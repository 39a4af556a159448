//! The table that a student fills in by hand: every node's value after each round.

use crate::rules::Value;
use crate::search::{Event, Search};

/// No larger table fits beside the graph, and no longer run is worth replaying for each frame.
const MOST_NODES: usize = 12;
const MOST_STEPS: u64 = 2_000;

pub(crate) fn suits(search: &Search) -> bool {
    search.algorithm().has_rounds() && search.problem().graph().is_some_and(|graph| graph.node_count() <= MOST_NODES)
}

/// The values at the start, and after each round so far. The last round may not be over.
pub(crate) fn table(search: &Search) -> Option<Vec<Vec<Option<Value>>>> {
    if !suits(search) || search.step_number() > MOST_STEPS {
        return None;
    }
    let mut replay = search.restarted();
    let mut rows: Vec<Vec<Option<Value>>> = vec![search.problem().nodes().map(|node| replay.value_of(node)).collect()];
    for _ in 0..search.step_number() {
        let step = replay.next()?;
        if replay.round()?.number as usize == rows.len() {
            rows.push(rows.last()?.clone());
        }
        if let Event::Relax(relax) = step.event {
            rows.last_mut()?[relax.to.index()] = relax.new_value();
        }
    }
    Some(rows)
}
