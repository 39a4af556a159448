//! BFS without the visited flag: every better offer is taken and queued, even if its cell waits already.

use super::*;

pub(crate) struct Requeue;

impl Policy for Requeue {
    fn name(&self) -> &'static str {
        "requeue"
    }

    fn order(&self) -> Order {
        Order::Fifo
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    /// An entry of round k has a path of k - 1 edges, so the round counts them.
    fn cycle_test(&self) -> Option<CycleTest> {
        Some(CycleTest::Rounds)
    }

    fn is_exact(&self) -> bool {
        true
    }
}
