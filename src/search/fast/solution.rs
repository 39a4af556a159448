//! What a tuned loop is asked for, and what it finds.

use crate::map::Node;
use crate::rules::{Layer, Problem, Value};
use crate::search::cycle::Cycle;
use crate::search::route::Route;
use crate::search::space::NodeId;
use crate::search::spaces::board::Numbering;
use crate::search::values::Values;

/// How much of a solution is wanted. Less is found sooner, and in less memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Only the length of the path to the nearest goal.
    Length,
    /// The length, and the path itself.
    Route,
    /// The value of every node, and no paths.
    Values,
    Everything,
}

impl Wanted {
    /// A problem with no goal asks for every value, whatever else is wanted.
    pub(in crate::search) fn has_all_values(self, problem: &Problem) -> bool {
        matches!(self, Self::Values | Self::Everything) || !problem.has_goal()
    }

    pub(in crate::search) fn has_paths(self) -> bool {
        matches!(self, Self::Route | Self::Everything)
    }
}

/// A node, and what is spent on a best path to it.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Reached {
    pub node: Node,
    pub spent: Value,
}

/// A loop leaves empty what is not wanted.
#[derive(Debug, Default)]
pub(in crate::search) struct Solution {
    /// What is spent on each node, by its id.
    pub spent: Values,
    /// How a board turns nodes into ids. In every other space a node's id is its own index.
    pub numbering: Option<Numbering>,
    /// By id, one more than the id of the node's parent. A board keeps none, since its neighbours' values tell.
    pub parents: Vec<NodeId>,
    pub goal: Option<Reached>,
    /// A best path to that goal.
    pub route: Option<Route>,
    /// The place that costs most to reach, in its best state.
    pub farthest: Option<Node>,
    /// The least and the most that is spent on any node, leaving aside negative cycles and guarded cells.
    pub least: Value,
    pub most: Value,
    pub cycle: Option<Cycle>,
    /// Where there are layers: by place, one more than the id of its best state.
    pub best_states: Vec<NodeId>,
    /// Where there are layers: those that can be reached, in order.
    pub layers: Vec<Layer>,
}

impl Solution {
    /// The path to `end` along the `parents`.
    pub(in crate::search) fn route_to(&self, problem: &Problem, end: Node) -> Option<Route> {
        let parent = |node: Node| Some(Node::new(self.parents[node.index()].checked_sub(1)? as usize));
        if self.parents.is_empty() { None } else { Route::traced(problem, end, parent) }
    }
}
