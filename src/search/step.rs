//! One step of a search, as plain data.

use crate::map::{Cell, EdgeIndex, Node};
use crate::rules::{Reason, Refusal, Value};

/// One pop, or one neighbour examined. Step 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The number that the visualizer and `trace` show.
    pub number: u64,
    /// What happened.
    pub event: Event,
    pub(super) node: Node,
    pub(super) cell: Cell,
}

/// What a step did. Values are as [`Search::value`](crate::Search::value) gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Every start that can be entered was queued. In a backward search that is the goal.
    Start,
    /// An entry left the queue.
    Pop(Pop),
    /// A neighbour was examined.
    Relax(Relax),
}

/// An entry leaving the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pop {
    /// The entry's node.
    pub node: Node,
    /// The entry's value.
    pub value: Value,
    /// Whether the node has taken a better value since this entry was queued.
    pub stale: bool,
}

/// A popped node's offer to one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relax {
    /// The node being expanded.
    pub from: Node,
    /// The value with which it was popped.
    pub from_value: Value,
    /// The neighbour.
    pub to: Node,
    /// Which of the edges from `from` is examined.
    pub(crate) edge: EdgeIndex,
    /// What the move costs, or `None` where it is blocked.
    pub cost: Option<Value>,
    pub(crate) reason: Reason,
    /// What came of it.
    pub outcome: Outcome,
    /// The neighbour's value before this step.
    pub old: Option<Value>,
    /// The value offered, or `None` where the neighbour cannot be entered.
    pub offer: Option<Value>,
    /// Whether this step put the neighbour in the queue.
    pub queued: bool,
}

/// What came of examining a neighbour: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A wall, obstacle, enemy or trap; or a diagonal that would cut a wall's corner.
    Blocked,
    /// The move costs more MV than is left.
    TooCostly,
    /// A partner's cell, with no MV left to leave it.
    Occupied,
    /// Reached before by a search with a visited flag, which drops the offer even if it is better.
    Visited,
    /// The node holds as good a value already.
    NoBetter,
    /// The node takes the value and a new parent.
    Improved,
}

impl From<Refusal> for Outcome {
    #[inline(always)]
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Blocked => Self::Blocked,
            Refusal::TooCostly => Self::TooCostly,
            Refusal::Occupied => Self::Occupied,
        }
    }
}

impl Outcome {
    /// The name that `trace` prints.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::TooCostly => "too-costly",
            Self::Occupied => "occupied",
            Self::Visited => "visited",
            Self::NoBetter => "no-better",
            Self::Improved => "improved",
        }
    }
}

impl Step {
    /// The node that was popped or examined. At step 0 it is the first of those that were queued.
    pub fn node(&self) -> Node {
        self.node
    }

    /// The cell of that node, on a grid. A graph has no cells, and every step on one gives `(0,0)`.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub(crate) fn relax(&self) -> Option<Relax> {
        match self.event {
            Event::Relax(relax) => Some(relax),
            _ => None,
        }
    }

    /// The node whose neighbours are being examined.
    pub(crate) fn expanding(&self) -> Option<Node> {
        match self.event {
            Event::Start => None,
            Event::Pop(pop) => Some(pop.node),
            Event::Relax(relax) => Some(relax.from),
        }
    }
}

impl Relax {
    /// Whether a node that already had a value was improved.
    pub fn is_correction(&self) -> bool {
        self.outcome == Outcome::Improved && self.old.is_some()
    }

    /// The neighbour's value after this step.
    pub(crate) fn new_value(&self) -> Option<Value> {
        if self.outcome == Outcome::Improved { self.offer } else { self.old }
    }
}
