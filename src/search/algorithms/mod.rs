//! The algorithms, one [`Policy`] a file.

pub(super) mod astar;
pub(super) mod bellman_ford;
pub(super) mod bfs;
pub(super) mod cell_bfs;
pub(super) mod dfs;
pub(super) mod dial;
pub(super) mod dijkstra;
pub(super) mod greedy;
pub(super) mod requeue;
pub(super) mod slf;
pub(super) mod spfa;
pub(super) mod zero_one;

use super::frontier::{Order, Position};
use super::policy::{Candidate, CycleTest, Need, OnStale, Policy};
use crate::map::Node;
use crate::rules::{Problem, Value};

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
    /// No queue: rounds over every node that has a value, until one changes nothing.
    BellmanFord,
    /// BFS with one visited flag a cell, whatever its state. Needs layers, and can be wrong.
    CellBfs,
}

/// Evaluates `$body` with the algorithm's policy as its own type, so that the engine is compiled once for each.
macro_rules! with_policy {
    ($algorithm:expr, $policy:ident => $body:expr) => {
        with_policy!($algorithm, $policy => $body;
            Bfs in bfs, Requeue in requeue, Spfa in spfa, Dijkstra in dijkstra, Dial in dial, AStar in astar,
            Slf in slf, ZeroOne in zero_one, Dfs in dfs, Greedy in greedy, BellmanFord in bellman_ford,
            CellBfs in cell_bfs)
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

/// Why an algorithm that heads for a goal has nothing to go by.
fn lack_of_estimate(problem: &Problem) -> Option<Need> {
    if problem.has_estimates() { (!problem.has_goal()).then_some(Need::Goal) } else { Some(Need::Estimates) }
}

impl Algorithm {
    pub(crate) const MOST_SIDES: usize = 3;
    pub(crate) const ALL: [Self; 12] = {
        use Algorithm::*;
        [Bfs, Requeue, Spfa, Dijkstra, Dial, AStar, Slf, ZeroOne, Dfs, Greedy, BellmanFord, CellBfs]
    };

    /// What a course teaches, in its order.
    pub(crate) const COURSE: [Self; 5] = [Self::Bfs, Self::Dijkstra, Self::BellmanFord, Self::Spfa, Self::AStar];

    pub(crate) fn policy(self) -> &'static dyn Policy {
        with_policy!(self, policy => policy)
    }

    pub(crate) fn all_for(problem: &Problem) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|algorithm| algorithm.policy().unmet_need(problem).is_none())
    }

    /// The algorithms that suit `problem`, with those of the course first.
    pub(crate) fn listed_for(problem: &Problem) -> Vec<Self> {
        let mut all: Vec<Self> = Self::all_for(problem).collect();
        all.sort_by_key(|algorithm| Self::COURSE.iter().position(|own| own == algorithm).unwrap_or(usize::MAX));
        all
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

    /// A negative edge fools an algorithm whose pops are final, and too high an estimate fools A*.
    pub(crate) fn is_exact_on(self, problem: &Problem) -> bool {
        let is_fooled = self.policy().pops_are_final() && problem.has_negative_edge()
            || self.policy().uses_estimate() && !problem.overestimates().is_empty();
        self.is_exact() && !is_fooled
    }

    /// The two that are worth comparing on `problem`: one that such a map can fool, and one that it cannot.
    pub(crate) fn rivals(problem: &Problem) -> [Self; 2] {
        match problem.graph() {
            Some(_) if Self::AStar.policy().unmet_need(problem).is_none() => [Self::AStar, Self::Dijkstra],
            Some(_) => [Self::Dijkstra, Self::Spfa],
            None if problem.states().is_some_and(|states| states.rules.turn_cost.is_none()) => {
                let is_each_move_one = problem.has_small_costs() && problem.estimated_move() == 1;
                [Self::CellBfs, if is_each_move_one { Self::Bfs } else { Self::Spfa }]
            }
            None => [Self::Bfs, Self::Spfa],
        }
    }

    pub(crate) fn has_rounds(self) -> bool {
        matches!(self.policy().order(), Order::Fifo | Order::Sweep)
    }

    pub(crate) fn has_queue(self) -> bool {
        self.policy().order() != Order::Sweep
    }

    pub(crate) fn has_stack(self) -> bool {
        self.policy().order() == Order::Stack
    }

    /// Whether a cell that has a value can still be given a better one.
    pub(crate) fn takes_better_offers(self) -> bool {
        self.policy().takes_better_offers()
    }

    /// What the algorithm takes to be left to pay from `node`. Only an exact algorithm needs that to be a safe bound.
    pub(crate) fn estimate(self, problem: &Problem, node: Node) -> Value {
        if self.is_exact() { problem.estimate(node) } else { problem.distance(node) }
    }

    pub(crate) fn drops_stale_entries(self) -> bool {
        self.policy().on_stale() == OnStale::Drop
    }

    /// Whether an entry is expanded with its own value, though its cell has a better one by then.
    pub(crate) fn expands_stale_entries(self) -> bool {
        self.takes_better_offers() && self.policy().on_stale() == OnStale::UseOwn
    }
}
