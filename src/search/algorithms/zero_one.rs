//! 0-1 BFS: where every move costs 0 or 1, a deque keeps Dijkstra's order with no heap.

use super::*;

pub(crate) struct ZeroOne;

impl Policy for ZeroOne {
    fn name(&self) -> &'static str {
        "zero-one"
    }

    fn order(&self) -> Order {
        Order::Deque
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        if candidate.move_cost == Some(0) { Position::Front } else { Position::Back }
    }

    fn on_stale(&self) -> OnStale {
        OnStale::Drop
    }

    fn stops_at_goal(&self) -> bool {
        true
    }

    fn unmet_need(&self, problem: &Problem) -> Option<Need> {
        (!problem.has_small_costs()).then_some(Need::SmallCosts)
    }

    fn is_exact(&self) -> bool {
        true
    }
}
