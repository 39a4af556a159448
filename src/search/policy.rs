//! The few decisions that make one algorithm differ from another.

use super::board::Board;
use super::engine::Engine;
use super::frontier::{Entry, Order, Position};
use super::{Outcome, SearchError};
use crate::rules::Problem;
use crate::rules::Value;

/// An algorithm. Its numbers are what has been spent, so lower is better.
pub(crate) trait Policy {
    /// What `--algo` takes. The algorithm's words are the message `algorithm-NAME`.
    fn name(&self) -> &'static str;

    /// The kind of queue.
    fn order(&self) -> Order;

    /// What comes of an offer to a cell that holds a value already. A first offer is always taken.
    fn judge(&self, offer: Value, held: Value) -> Outcome;

    /// Whether its answer is right on every map that it runs on.
    fn is_exact(&self) -> bool;

    /// Whether a cell that has taken an offer is pushed.
    fn queues(&self, _is_in_queue: bool) -> bool {
        true
    }

    /// Where in the queue it goes.
    fn position(&self, _candidate: &Candidate<'_>) -> Position {
        Position::Back
    }

    /// The value that a popped entry offers from, given its own and its cell's. `None` drops the entry.
    fn expands(&self, queued_with: Value, _newest: Value) -> Option<Value> {
        Some(queued_with)
    }

    /// Whether popping a goal ends the search.
    fn stops_at_goal(&self) -> bool {
        false
    }

    /// Whether [`position`](Self::position) looks at the estimate.
    fn uses_estimate(&self) -> bool {
        false
    }

    /// Why it cannot run on `problem`, if it cannot.
    fn objection(&self, _problem: &Problem) -> Option<SearchError> {
        None
    }
}

/// The rule of a visited flag.
#[inline(always)]
pub(super) fn first_offer_wins() -> Outcome {
    Outcome::Visited
}

#[inline(always)]
pub(super) fn better_offer_wins(offer: Value, held: Value) -> Outcome {
    if offer < held { Outcome::Improved } else { Outcome::NoBetter }
}

/// An entry is stale once its cell has taken a better value, and so has a newer entry.
#[inline(always)]
pub(super) fn unless_stale(queued_with: Value, newest: Value) -> Option<Value> {
    (queued_with == newest).then_some(newest)
}

/// A cell that is about to be pushed.
pub(crate) struct Candidate<'a> {
    pub(super) entry: Entry,
    /// What the move into it cost. An origin has none.
    pub(super) move_cost: Option<Value>,
    pub(super) board: &'a Board,
    pub(super) engine: &'a Engine,
}

impl Candidate<'_> {
    pub(super) fn spent(&self) -> Value {
        self.entry.spent
    }

    /// The present value of the cell that would be popped next.
    pub(super) fn spent_at_front(&self) -> Option<Value> {
        self.engine.nodes.spent(self.engine.frontier.front(self.engine.turn.expanding.spent)?.entry.node)
    }

    pub(super) fn distance(&self) -> Value {
        self.board.problem().distance(self.board.cell(self.entry.node))
    }

    /// The least that can remain to be paid.
    pub(super) fn estimate(&self) -> Value {
        self.board.problem().estimate(self.board.cell(self.entry.node))
    }
}
