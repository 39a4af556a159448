//! The answer to a problem, whether it comes from the solver or from a search that has been run to its end.

use super::cycle::Cycle;
use super::fast::Wanted;
use super::optimum::Optimum;
use super::route::Route;
use super::stepper::Search;
use super::values::Values;
use crate::map::Node;
use crate::rules::{Problem, Value};

/// What breaks the problem's time limit is left out of an answer.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    /// The length of the path to the nearest goal, if a goal is reached.
    pub length: Option<Value>,
    /// That path, if it was wanted. A goal behind a negative cycle has none.
    pub route: Option<Route>,
    /// By place, its best value in any state. The table is empty if there is a goal and it was not wanted.
    pub distances: Values,
    /// A negative cycle that the starts lead to.
    pub cycle: Option<Cycle>,
}

impl Answer {
    fn new(
        problem: &Problem,
        wanted: Wanted,
        length: Option<Value>,
        route: impl FnOnce() -> Option<Route>,
        best_value: impl Fn(Node) -> Option<Value>,
    ) -> Self {
        let length = length.filter(|&length| problem.is_in_time(length));
        let mut distances = Values::default();
        if wanted.has_all_values(problem) {
            let in_time = |place: Node| best_value(place).filter(|&value| problem.is_in_time(value));
            distances = Values::collect(problem.place_count(), problem.places().map(in_time));
        }
        Self { length, route: length.filter(|_| wanted.has_paths()).and_then(|_| route()), distances, cycle: None }
    }

    pub(crate) fn distance(&self, place: Node) -> Option<Value> {
        self.distances.get(place.index())
    }

    /// Whether a move can end on `place`, for which War Chess prints a star.
    pub(crate) fn is_stop(&self, problem: &Problem, place: Node) -> bool {
        self.distance(place).is_some() && problem.counts_as_stop(place)
    }
}

impl Optimum {
    /// `wanted` may be no more than what was solved for.
    pub(crate) fn answer(&self, wanted: Wanted) -> Answer {
        let route = || self.best_route().cloned();
        let answer = Answer::new(self.problem(), wanted, self.best(), route, |place| self.best_value(place));
        Answer { cycle: self.cycle().cloned(), ..answer }
    }
}

impl Search {
    /// What the search would print if it ended now.
    pub(crate) fn answer(&self, wanted: Wanted) -> Answer {
        let goal = self.reached_target();
        let (length, route) = (goal.and_then(|goal| self.value_of(goal)), || self.route(goal?));
        Answer::new(self.problem(), wanted, length, route, |place| self.best_value(place))
    }
}
