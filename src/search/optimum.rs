//! The right value of every node, by which searches and other people's programs are judged.

use std::sync::Arc;

use super::cycle::Cycle;
use super::fast::{Solution, Solver, Wanted};
use super::route::Route;
use crate::map::Node;
use crate::rules::{Layer, MINUS_INFINITY, Problem, Value};

#[derive(Debug)]
pub(crate) struct Optimum {
    problem: Arc<Problem>,
    solution: Solution,
}

impl Solver {
    /// The optimum knows only as much as is `wanted`.
    pub(crate) fn solve(&mut self, problem: &Arc<Problem>, wanted: Wanted) -> Optimum {
        Optimum { problem: Arc::clone(problem), solution: self.solution(problem, wanted) }
    }
}

impl Optimum {
    /// Every value, and the paths too.
    pub(crate) fn new(problem: &Arc<Problem>) -> Self {
        Solver::default().solve(problem, Wanted::Everything)
    }

    /// Every value, which is all that it takes to judge a run.
    pub(crate) fn without_paths(problem: &Arc<Problem>) -> Self {
        Solver::default().solve(problem, Wanted::Values)
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    #[inline]
    pub(crate) fn value_of(&self, node: Node) -> Option<Value> {
        let id = self.solution.numbering.map_or(node.index(), |numbering| numbering.id(node) as usize);
        self.solution.spent.get(id).map(|spent| self.problem.value(spent))
    }

    /// The state in which the place of `node` has its best value.
    #[inline]
    pub(crate) fn best_state(&self, node: Node) -> Node {
        let place = self.problem.place(node);
        let best = self.solution.best_states.get(place.index()).and_then(|best| best.checked_sub(1));
        best.map_or(place, |best| Node::new(best as usize))
    }

    /// The best value that the place of `node` has in any state.
    #[inline]
    pub(crate) fn best_value(&self, node: Node) -> Option<Value> {
        self.value_of(self.best_state(node))
    }

    /// The node with the best value among those that share a tile with `node`.
    pub(crate) fn best_facing(&self, node: Node) -> Node {
        let facings = self.problem.facings_of(node);
        facings.min_by_key(|&facing| self.value_of(facing).unwrap_or(Value::MAX)).unwrap_or(node)
    }

    /// The layers that can be reached, in order. A map with no layers has none.
    pub(crate) fn layers(&self) -> &[Layer] {
        &self.solution.layers
    }

    /// The reachable place that costs most, leaving aside partners and guarded cells.
    pub(crate) fn farthest(&self) -> Node {
        self.solution.farthest.unwrap_or(self.problem.origins()[0])
    }

    /// The worst and the best of the finite values.
    pub(crate) fn range(&self) -> [Value; 2] {
        [self.solution.most, self.solution.least].map(|spent| self.problem.value(spent))
    }

    /// A negative cycle that the starts lead to, if there is one.
    pub(crate) fn cycle(&self) -> Option<&Cycle> {
        self.solution.cycle.as_ref()
    }

    /// The length of a best path to the nearest goal. It is `None` if there is no path or no goal.
    pub(crate) fn best(&self) -> Option<Value> {
        self.solution.goal.map(|goal| self.problem.value(goal.spent))
    }

    /// A best path to the nearest goal.
    pub(crate) fn best_route(&self) -> Option<&Route> {
        self.solution.route.as_ref()
    }

    /// A best path to `end`, if the solver has kept its parents.
    pub(super) fn route(&self, end: Node) -> Option<Route> {
        self.value_of(end).filter(|&value| value != MINUS_INFINITY)?;
        self.solution.route_to(&self.problem, end)
    }

    /// Whether the right answer lists `node` as one to stop on.
    pub(crate) fn can_stop(&self, node: Node) -> bool {
        self.value_of(node).is_some() && self.problem.counts_as_stop(node)
    }

    /// How many places the right answer stars, or gives a cost.
    pub(crate) fn stops(&self) -> usize {
        if self.problem.has_goal() {
            return 0;
        }
        self.problem.places().filter(|&place| self.can_stop(self.best_state(place))).count()
    }
}
