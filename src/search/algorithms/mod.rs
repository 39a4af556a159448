//! The algorithms, one [`Policy`] a file.

pub(super) mod astar;
pub(super) mod bfs;
pub(super) mod dfs;
pub(super) mod dial;
pub(super) mod dijkstra;
pub(super) mod greedy;
pub(super) mod requeue;
pub(super) mod slf;
pub(super) mod spfa;
pub(super) mod zero_one;

use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::FluentValue;

use super::Outcome;
use super::frontier::{Order, Position};
use super::policy::{Candidate, Policy, better_offer_wins, first_offer_wins, unless_stale};
use crate::map::{Cell, Map, Rules};
use crate::rules::{Direction, Problem, Value};
use crate::words::{Argument, catalogue, t};

/// A search algorithm. Each differs from another by about one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A FIFO queue and a visited flag. Right only where all costs are equal.
    Bfs,
    /// A FIFO queue of cells with their values. Every better offer is queued.
    Requeue,
    /// A FIFO queue of cells. A better offer is queued unless its cell is in the queue.
    Spfa,
    /// The best value first, ties in arrival order.
    Dijkstra,
    /// Dijkstra's order from a ring of FIFO buckets, in linear time.
    Dial,
    /// The least cost plus distance to go first. Needs a goal.
    AStar,
    /// SPFA on a deque: a cell that is better than the front goes to the front.
    Slf,
    /// A deque, with free moves to the front. Needs every move to cost 0 or 1.
    ZeroOne,
    /// A stack and a visited flag. It can be wrong even where all costs are equal.
    Dfs,
    /// The least distance to go first, with a visited flag. Needs a goal, and can be wrong.
    Greedy,
}

/// Evaluates `$body` with the algorithm's policy as its own type, so that the engine is compiled once for each.
macro_rules! with_policy {
    ($algorithm:expr, $policy:ident => $body:expr) => {
        with_policy!($algorithm, $policy => $body;
            Bfs in bfs, Requeue in requeue, Spfa in spfa, Dijkstra in dijkstra, Dial in dial, AStar in astar,
            Slf in slf, ZeroOne in zero_one, Dfs in dfs, Greedy in greedy)
    };
    ($algorithm:expr, $policy:ident => $body:expr; $($name:ident in $file:ident),* $(; _ => $otherwise:expr)?) => {
        match $algorithm {
            $($crate::search::Algorithm::$name => {
                let $policy = &$crate::search::algorithms::$file::$name;
                $body
            })*
            $(_ => $otherwise,)?
        }
    };
}
pub(super) use with_policy;

impl Algorithm {
    pub(crate) const MOST_SIDES: usize = 3;
    pub(crate) const ALL: [Self; 10] = {
        use Algorithm::*;
        [Bfs, Requeue, Spfa, Dijkstra, Dial, AStar, Slf, ZeroOne, Dfs, Greedy]
    };

    pub(crate) fn policy(self) -> &'static dyn Policy {
        with_policy!(self, policy => policy)
    }

    pub(crate) fn all_for(problem: &Problem) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|algorithm| algorithm.policy().objection(problem).is_none())
    }

    /// How the classic solution of a judge's problem searches.
    pub(crate) fn of_textbook(problem: &Problem) -> (Self, Direction) {
        if problem.is_reversible() { (Self::Requeue, Direction::Backward) } else { (Self::Spfa, Direction::Forward) }
    }

    /// The problem that `map` poses, if all of `algorithms` can search it so. The textbook chooses its own direction.
    pub(crate) fn pose(
        map: &Arc<Map>,
        algorithms: &[Self],
        backward: bool,
        textbook: bool,
    ) -> Result<Arc<Problem>, SearchError> {
        let direction = match (backward, textbook.then(|| Problem::forward(map))) {
            (_, Some(problem)) if !problem.has_textbook() => return Err(SearchError::NoTextbook),
            (true, _) => Direction::Backward,
            (false, problem) => problem.map_or(Direction::Forward, |problem| Self::of_textbook(&problem).1),
        };
        let problem = SearchError::check(map, algorithms, direction)?;
        Ok(Arc::new(problem.by_textbook(textbook)))
    }

    /// Whether they are different, and few enough to be shown side by side.
    pub(crate) fn can_stand_together(algorithms: &[Self]) -> bool {
        let is_first = |(at, algorithm): (usize, &Self)| !algorithms[..at].contains(algorithm);
        algorithms.len() <= Self::MOST_SIDES && algorithms.iter().enumerate().all(is_first)
    }

    pub(crate) fn name(self) -> &'static str {
        self.policy().name()
    }

    pub(crate) fn is_exact(self) -> bool {
        self.policy().is_exact()
    }

    /// Whether a cell that has a value can still be given a better one.
    pub(crate) fn takes_better_offers(self) -> bool {
        self.policy().judge(0, 1) == Outcome::Improved
    }

    /// What it takes to be left from `cell`. Only an exact algorithm needs that to be a safe bound.
    pub(crate) fn estimate(self, problem: &Problem, cell: Cell) -> Value {
        if self.is_exact() { problem.estimate(cell) } else { problem.distance(cell) }
    }

    pub(crate) fn drops_stale_entries(self) -> bool {
        self.policy().expands(1, 0).is_none()
    }

    /// Whether an entry is expanded with its own value, though its cell has a better one by then.
    pub(crate) fn expands_stale_entries(self) -> bool {
        self.takes_better_offers() && self.policy().expands(1, 0) == Some(1)
    }

    pub(crate) fn title(self) -> String {
        catalogue().get(&format!("algorithm-{}", self.name()))
    }

    /// An attribute of the algorithm's message. A test holds that every algorithm has all of them.
    pub(crate) fn says(self, attribute: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let arguments: HashMap<&str, FluentValue<'_>> =
            arguments.iter().map(|(name, value)| (*name, value.to_value())).collect();
        catalogue().get_attr_args_concrete(&format!("algorithm-{}", self.name()), attribute, arguments)
    }
}

/// A search that the map's rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The algorithm heads for a goal, and the map has none.
    #[error("{}", t!("needs-a-goal", algorithm = .0.name()))]
    NeedsGoal(Algorithm),
    /// The algorithm needs every move to cost 0 or 1.
    #[error("{}", t!("needs-costs-of-0-or-1", algorithm = .0.name()))]
    NeedsSmallCosts(Algorithm),
    /// A backward search was asked under rules that do not allow one.
    #[error("{}", t!("not-reversible", rules = .0.name()))]
    NotReversible(Rules),
    /// The textbook's search was asked under rules that have none.
    #[error("{}", t!("no-textbook"))]
    NoTextbook,
}

impl SearchError {
    /// The problem that `map` poses, if all of `algorithms` can search it in `direction`.
    pub(crate) fn check(map: &Arc<Map>, algorithms: &[Algorithm], direction: Direction) -> Result<Problem, Self> {
        let problem = Problem::new(map, direction);
        let posed = problem.clone().unwrap_or_else(|| Problem::forward(map));
        match algorithms.iter().find_map(|algorithm| algorithm.policy().objection(&posed)) {
            Some(objection) => Err(objection),
            None => problem.ok_or(Self::NotReversible(map.rules())),
        }
    }
}
