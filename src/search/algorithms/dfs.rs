//! Depth-first search: `bfs` with a stack. It finds a path if there is one, but seldom the best.

use super::*;

pub(crate) struct Dfs;

impl Policy for Dfs {
    fn name(&self) -> &'static str {
        "dfs"
    }

    fn order(&self) -> Order {
        Order::Stack
    }

    fn takes_better_offers(&self) -> bool {
        false
    }

    fn position(&self, _candidate: &Candidate<'_>) -> Position {
        Position::Front
    }

    fn is_exact(&self) -> bool {
        false
    }
}
