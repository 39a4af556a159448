//! Greedy best-first search: the cell that looks nearest to the goal, whatever it cost to get there.

use super::*;

pub(crate) struct Greedy;

impl Policy for Greedy {
    fn name(&self) -> &'static str {
        "greedy"
    }

    fn order(&self) -> Order {
        Order::Heap
    }

    fn takes_better_offers(&self) -> bool {
        false
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        Position::Rank(candidate.distance())
    }

    fn stops_at_goal(&self) -> bool {
        true
    }

    fn uses_estimate(&self) -> bool {
        true
    }

    fn unmet_need(&self, problem: &Problem) -> Option<Need> {
        lack_of_estimate(problem)
    }

    fn is_exact(&self) -> bool {
        false
    }
}
