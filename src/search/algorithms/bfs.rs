//! Breadth-first search: the first route to reach a cell is kept. That is right only where all costs are equal.

use super::*;

pub(crate) struct Bfs;

impl Policy for Bfs {
    fn name(&self) -> &'static str {
        "bfs"
    }

    fn order(&self) -> Order {
        Order::Fifo
    }

    fn takes_better_offers(&self) -> bool {
        false
    }

    fn is_exact(&self) -> bool {
        false
    }
}
