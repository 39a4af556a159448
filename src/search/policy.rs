//! The few decisions that make one algorithm differ from another.

use super::frontier::{Frontier, Order, Position};
use super::nodes::Nodes;
use super::space::{Entry, NodeId, Space};
use crate::rules::{Problem, Value};

/// An algorithm. Its numbers are what has been spent, so lower is better.
pub(crate) trait Policy {
    /// What `--algo` takes. The algorithm's words are the message `algorithm-NAME`.
    fn name(&self) -> &'static str;

    /// The kind of queue.
    fn order(&self) -> Order;

    /// Whether a node that holds a value takes a better one. Otherwise a visited flag drops every offer but the first.
    fn takes_better_offers(&self) -> bool;

    /// Whether its answer is right on every map that it runs on, apart from negative edges and too high estimates.
    fn is_exact(&self) -> bool;

    /// Whether a node that has taken an offer is pushed.
    fn queues(&self, _is_in_queue: bool) -> bool {
        true
    }

    /// Where in the queue it goes.
    fn position(&self, _candidate: &Candidate<'_>) -> Position {
        Position::Back
    }

    /// What is done with an entry whose node has taken a better value since it was queued.
    fn on_stale(&self) -> OnStale {
        OnStale::UseOwn
    }

    /// Whether one visited flag serves a cell in all its states.
    fn flags_cells(&self) -> bool {
        false
    }

    /// Whether a node that has been popped takes no more offers.
    fn pops_are_final(&self) -> bool {
        false
    }

    /// How it finds out that it is going round a negative cycle.
    fn cycle_test(&self) -> Option<CycleTest> {
        None
    }

    /// Whether popping a goal ends the search.
    fn stops_at_goal(&self) -> bool {
        false
    }

    /// Whether [`position`](Self::position) looks at the estimate.
    fn uses_estimate(&self) -> bool {
        false
    }

    /// What the algorithm needs and `problem` lacks, if it cannot run there.
    fn unmet_need(&self, _problem: &Problem) -> Option<Need> {
        None
    }

    /// The visited flag that `node` shares with the other states of its cell, if the algorithm keeps such flags.
    #[inline(always)]
    fn cell_flag(&self, space: &dyn Space, node: NodeId) -> Option<NodeId> {
        if self.flags_cells() { space.cell_flag(node) } else { None }
    }
}

/// What an algorithm may need of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Goal,
    /// Every move must cost 0 or 1.
    SmallCosts,
    NoNegativeEdge,
    /// An estimate of each node's distance to the goal.
    Estimates,
    Layers,
}

/// How a negative cycle is proved. A path with as many edges as there are nodes has some node twice, and was better
/// the second time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CycleTest {
    /// Each node keeps the number of edges on its path.
    EdgesOfPath,
    /// A change comes in the round with the number of the nodes.
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnStale {
    /// It makes offers from the value that it was queued with.
    UseOwn,
    /// It makes offers from its node's present value.
    UseNewest,
    /// It makes no offers, since a newer entry will.
    Drop,
}

impl OnStale {
    /// The value that a popped entry makes its offers from, if it makes any.
    #[inline(always)]
    pub(super) fn value(self, queued_with: Value, newest: Value) -> Option<Value> {
        match self {
            Self::UseOwn => Some(queued_with),
            Self::UseNewest => Some(newest),
            Self::Drop => (queued_with == newest).then_some(newest),
        }
    }
}

/// A node that is about to be pushed.
pub(crate) struct Candidate<'a> {
    pub(super) entry: Entry,
    /// What the move into it cost. An origin has none.
    pub(super) move_cost: Option<Value>,
    pub(super) space: &'a dyn Space,
    pub(super) nodes: &'a Nodes,
    pub(super) frontier: &'a Frontier,
    /// The value that was popped last.
    pub(super) floor: Value,
}

impl Candidate<'_> {
    pub(super) fn spent(&self) -> Value {
        self.entry.spent
    }

    /// The present value of the node that would be popped next.
    pub(super) fn spent_at_front(&self) -> Option<Value> {
        self.nodes.spent(self.frontier.front(self.floor)?.entry.node)
    }

    pub(super) fn distance(&self) -> Value {
        self.space.distance(self.entry.node)
    }

    /// What is taken to be left to pay.
    pub(super) fn estimate(&self) -> Value {
        self.space.estimate(self.entry.node)
    }
}
