//! The six algorithms, each a queue and a rule for taking an offer.

use crate::map::Rules;

/// A search algorithm. Each differs from the one before by about one line.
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
    /// The least time plus Manhattan distance to go first. Needs a goal.
    AStar,
}

/// The kind of queue that an algorithm keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Fifo,
    Heap,
    Buckets,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 6] = [Self::Bfs, Self::Requeue, Self::Spfa, Self::Dijkstra, Self::Dial, Self::AStar];

    /// The name that `--algo` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Requeue => "requeue",
            Self::Spfa => "spfa",
            Self::Dijkstra => "dijkstra",
            Self::Dial => "dial",
            Self::AStar => "astar",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Bfs => "BFS",
            Self::Requeue => "Requeue",
            Self::Spfa => "SPFA",
            Self::Dijkstra => "Dijkstra",
            Self::Dial => "Dial",
            Self::AStar => "A*",
        }
    }

    pub(crate) fn order(self) -> Order {
        match self {
            Self::Bfs | Self::Requeue | Self::Spfa => Order::Fifo,
            Self::Dijkstra | Self::AStar => Order::Heap,
            Self::Dial => Order::Buckets,
        }
    }

    /// Whether it takes a better offer for a cell that has a value, and so is right on every map.
    pub(crate) fn corrects(self) -> bool {
        self != Self::Bfs
    }

    pub(crate) fn suits(self, rules: Rules) -> bool {
        self != Self::AStar || rules == Rules::Princess
    }

    pub(crate) fn all_for(rules: Rules) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |algorithm| algorithm.suits(rules))
    }
}

/// The end from which a search sets out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// From the start.
    #[default]
    Forward,
    /// From the goal, so that parent links read in walking order. Princess rules only.
    Backward,
}

/// A search that the map's rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// A* was asked of a map with no goal.
    #[error("astar needs a goal, and War Chess has none; dijkstra is the same search without one")]
    AStarNeedsGoal,
    /// A backward search was asked of a map with no goal.
    #[error("a backward search starts from the goal, and War Chess has none")]
    BackwardNeedsGoal,
}

impl SearchError {
    pub(crate) fn check(rules: Rules, algorithm: Algorithm, direction: Direction) -> Result<(), Self> {
        match direction {
            _ if !algorithm.suits(rules) => Err(Self::AStarNeedsGoal),
            Direction::Backward if rules == Rules::Chess => Err(Self::BackwardNeedsGoal),
            _ => Ok(()),
        }
    }
}
