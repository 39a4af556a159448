//! A negative cycle of a graph.

use std::collections::VecDeque;

use super::route::Route;
use crate::map::Node;
use crate::rules::{Problem, Value};

/// A walk goes round so many times, to show that the values fall with each.
const LAPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    /// The nodes in the order of the cycle's edges. The last edge leads back to the first node.
    pub nodes: Vec<Node>,
    /// The sum of its edges, which is less than 0.
    pub cost: Value,
    /// Whether it is one undirected edge, taken there and back.
    pub is_undirected: bool,
}

impl Cycle {
    /// In an undirected graph a negative edge is a cycle by itself, so only that edge is kept.
    pub(super) fn new(problem: &Problem, nodes: Vec<Node>) -> Self {
        let is_undirected = problem.graph().is_some_and(|graph| !graph.is_directed);
        let mut cycle = Self { nodes, cost: 0, is_undirected };
        let negative = cycle.edges().find(|&[from, to]| problem.move_cost(from, to).is_some_and(|cost| cost < 0));
        if let Some(ends) = negative.filter(|_| is_undirected) {
            cycle.nodes = ends.into();
            cycle.nodes.dedup();
        }
        let first = (0..cycle.nodes.len()).min_by_key(|&at| cycle.nodes[at]).unwrap_or(0);
        cycle.nodes.rotate_left(first);
        cycle.cost = cycle.edges().filter_map(|[from, to]| problem.move_cost(from, to)).sum();
        cycle
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = [Node; 2]> {
        self.nodes.iter().zip(self.nodes.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// A walk from a start to the cycle by the fewest edges, and then round and round it.
    pub(crate) fn laps(&self, problem: &Problem) -> Option<Route> {
        let (mut before, mut place) = (vec![None; problem.node_count()], vec![None; problem.node_count()]);
        for (at, node) in self.nodes.iter().enumerate() {
            place[node.index()] = Some(at);
        }
        for &start in problem.origins() {
            before[start.index()] = Some(start);
        }
        let mut queue: VecDeque<Node> = problem.origins().iter().copied().collect();
        while let Some(node) = queue.pop_front() {
            if let Some(at) = place[node.index()] {
                let mut route = Route::traced(problem, node, |node| before[node.index()].filter(|&from| from != node))?;
                route.0.extend(self.nodes.iter().cycle().skip(at + 1).take(LAPS * self.nodes.len()));
                return Some(route);
            }
            for next in problem.neighbours(node) {
                if before[next.index()].is_none() {
                    before[next.index()] = Some(node);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
