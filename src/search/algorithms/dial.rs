//! Dial's algorithm: Dijkstra's order from a ring of buckets, one for each value, with no comparisons.

use super::*;

pub(crate) struct Dial;

impl Policy for Dial {
    fn name(&self) -> &'static str {
        "dial"
    }

    fn order(&self) -> Order {
        Order::Buckets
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
