//! Small Label First: SPFA on a deque, where a cell that is better than the front goes to the front.

use super::*;

pub(crate) struct Slf;

impl Policy for Slf {
    fn name(&self) -> &'static str {
        "slf"
    }

    fn order(&self) -> Order {
        Order::Deque
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        if candidate.spent_at_front().is_some_and(|front| candidate.spent() < front) {
            Position::Front
        } else {
            Position::Back
        }
    }

    fn queues(&self, is_in_queue: bool) -> bool {
        !is_in_queue
    }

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
