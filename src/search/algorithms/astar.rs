//! A*: Dijkstra, leaning towards the goal. It is right as long as no estimate is too high.

use super::*;

pub(crate) struct AStar;

impl Policy for AStar {
    fn name(&self) -> &'static str {
        "astar"
    }

    fn order(&self) -> Order {
        Order::Heap
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn position(&self, candidate: &Candidate<'_>) -> Position {
        Position::Rank(candidate.spent() + candidate.estimate())
    }

    fn on_stale(&self) -> OnStale {
        OnStale::Drop
    }

    fn stops_at_goal(&self) -> bool {
        true
    }

    fn uses_estimate(&self) -> bool {
        true
    }

    fn unmet_need(&self, problem: &Problem) -> Option<Need> {
        // It pops a node again when that improves, so it would go round a negative cycle for ever.
        lack_of_estimate(problem).or(problem.has_negative_edge().then_some(Need::NoNegativeEdge))
    }

    fn is_exact(&self) -> bool {
        true
    }
}
