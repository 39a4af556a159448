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

    fn judge(&self, offer: Value, held: Value) -> Outcome {
        better_offer_wins(offer, held)
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        Position::Rank(candidate.spent())
    }

    fn expands(&self, queued_with: Value, newest: Value) -> Option<Value> {
        unless_stale(queued_with, newest)
    }

    fn stops_at_goal(&self) -> bool {
        true
    }

    fn is_exact(&self) -> bool {
        true
    }
}
