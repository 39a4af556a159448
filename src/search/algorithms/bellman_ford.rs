//! Bellman-Ford has no queue. In each round it takes every node that has a value, in order, and examines its edges.
//!
//! After round k every best path of up to k edges is known. Without a negative cycle no best path has as many edges as
//! there are nodes, so a change in that round proves one.

use super::*;

pub(crate) struct BellmanFord;

impl Policy for BellmanFord {
    fn name(&self) -> &'static str {
        "bellman-ford"
    }

    fn order(&self) -> Order {
        Order::Sweep
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn queues(&self, _is_in_queue: bool) -> bool {
        false
    }

    fn on_stale(&self) -> OnStale {
        OnStale::UseNewest
    }

    fn cycle_test(&self) -> Option<CycleTest> {
        Some(CycleTest::Rounds)
    }

    fn is_exact(&self) -> bool {
        true
    }
}
