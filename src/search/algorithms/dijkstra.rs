//! Dijkstra's algorithm: the best cell is popped first, so a popped value is final.

use super::*;

pub(crate) struct Dijkstra;

impl Policy for Dijkstra {
    fn name(&self) -> &'static str {
        "dijkstra"
    }

    fn order(&self) -> Order {
        Order::Heap
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        Position::Rank(candidate.spent())
    }

    fn on_stale(&self) -> OnStale {
        OnStale::Drop
    }

    fn stops_at_goal(&self) -> bool {
        true
    }

    fn pops_are_final(&self) -> bool {
        true
    }

    fn is_exact(&self) -> bool {
        true
    }
}
