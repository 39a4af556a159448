//! The Shortest Path Faster Algorithm: `requeue`, with at most one entry for each cell.

use super::*;

pub(crate) struct Spfa;

impl Policy for Spfa {
    fn name(&self) -> &'static str {
        "spfa"
    }

    fn order(&self) -> Order {
        Order::Fifo
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    /// A second entry would be needless...
    fn queues(&self, is_in_queue: bool) -> bool {
        !is_in_queue
    }

    /// ...because the one that waits will use the cell's newest value.
    fn on_stale(&self) -> OnStale {
        OnStale::UseNewest
    }

    fn cycle_test(&self) -> Option<CycleTest> {
        Some(CycleTest::EdgesOfPath)
    }

    fn is_exact(&self) -> bool {
        true
    }
}
