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

    fn unmet_need(&self, problem: &Problem) -> Option<Need> {
        problem.has_negative_edge().then_some(Need::NoNegativeEdge)
    }

    fn is_exact(&self) -> bool {
        true
    }
}
