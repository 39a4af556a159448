//! Steps as the engine takes them, for a scan that has to compare many and describe few.

use std::ops::ControlFlow;

use crate::rules::Value;
use crate::search::engine::{Change, Relaxation};
use crate::search::frontier::Position;
use crate::search::space::{EdgeId, Entry, NodeId};
use crate::search::{Outcome, Relax, Search};

#[derive(Clone, Copy, Debug)]
pub(crate) struct RawStep {
    from: Entry,
    edge: EdgeId,
    /// The neighbour, or for a pop the node itself.
    node: NodeId,
    /// What came of the offer. A pop has no outcome.
    outcome: Option<Outcome>,
    is_queued: bool,
    /// [`NO_VALUE`] where there is none.
    old: Value,
    offer: Value,
}

/// This stands for no value, and is worse than any.
const NO_VALUE: Value = Value::MAX;

impl RawStep {
    /// Whether both pop the same node, or examine the same edge.
    #[inline]
    pub(crate) fn is_in_step_with(&self, other: &Self) -> bool {
        self.from.node == other.from.node && self.node == other.node
    }

    /// Whether it gives its node a better value than `other`, a step on the same edge, leaves it with.
    #[inline]
    pub(crate) fn betters_step(&self, other: &Self) -> bool {
        let kept = if other.outcome == Some(Outcome::Improved) { other.offer } else { other.old };
        (self.outcome == Some(Outcome::Improved)) & (self.offer < kept)
    }

    /// Whether a visited flag makes its node drop an offer that is better than what the node holds.
    #[inline]
    pub(crate) fn drops_better_offer(&self) -> bool {
        (self.outcome == Some(Outcome::Visited)) & (self.offer < self.old)
    }

    /// Whether `ending` has a better value for its node than the node held before this step.
    pub(crate) fn is_bettered_by(&self, ending: &Search) -> bool {
        ending.engine.nodes.spent(self.node).is_some_and(|value| value < self.old)
    }

    /// Whether it gives its node a better value than `ending` has. A node left alone by stopping at the goal has none
    /// to better.
    #[inline]
    pub(crate) fn betters_ending(&self, ending: &Search) -> bool {
        let kept = ending.engine.nodes.spent(self.node);
        (self.outcome == Some(Outcome::Improved)) & kept.map_or(!ending.stopped_at_goal(), |kept| self.offer < kept)
    }
}

impl Search {
    /// Takes up to `steps` steps, which replace what `taken` old.
    pub(crate) fn take_raw(&mut self, steps: u64, taken: &mut Vec<RawStep>) {
        taken.clear();
        self.advance_by(steps, |turn, change| {
            let from = turn.expanding;
            taken.push(match change {
                Change::Relax(Relaxation { edge, node, outcome, old, offer, pushed, .. }) => {
                    let [old, offer] = [old.unwrap_or(NO_VALUE), offer.unwrap_or(NO_VALUE)];
                    RawStep { from, edge, node, outcome: Some(outcome), is_queued: pushed.is_some(), old, offer }
                }
                Change::Start | Change::Pop => RawStep {
                    from,
                    edge: 0,
                    node: from.node,
                    outcome: None,
                    is_queued: false,
                    old: NO_VALUE,
                    offer: NO_VALUE,
                },
            });
            ControlFlow::Continue(())
        });
    }

    /// The full account of one of this search's steps, unless it is a pop.
    pub(crate) fn relax_of(&self, step: &RawStep) -> Option<Relax> {
        let [old, offer] = [step.old, step.offer].map(|value| Some(value).filter(|&value| value != NO_VALUE));
        let RawStep { from, edge, node, is_queued, .. } = *step;
        // A description says only whether the node was pushed, and not where.
        let pushed = is_queued.then_some(Position::Back);
        Some(self.described_relax(from, Relaxation { edge, node, outcome: step.outcome?, old, offer, pushed }))
    }
}
