//! A negative cycle of a graph.

use std::collections::VecDeque;

use super::{Optimum, Route, Search};
use crate::map::Cell;
use crate::rules::{Problem, Value};

/// A walk goes round so many times, to show that the values fall with each.
const LAPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    /// In the order of its edges, from its first node. The last edge leads back to that.
    pub nodes: Vec<Cell>,
    /// Less than 0.
    pub cost: Value,
}

impl Cycle {
    /// Of an undirected cycle only a negative edge is kept, which is a cycle by itself.
    pub(super) fn new(problem: &Problem, nodes: Vec<Cell>) -> Self {
        let mut cycle = Self { nodes, cost: 0 };
        let negative = cycle.edges().find(|&[from, to]| problem.move_cost(from, to) < 0);
        if let Some(ends) = negative.filter(|_| problem.graph().is_some_and(|graph| !graph.is_directed)) {
            cycle.nodes = ends.into();
            cycle.nodes.dedup();
        }
        let first = (0..cycle.nodes.len()).min_by_key(|&at| cycle.nodes[at]).unwrap_or(0);
        cycle.nodes.rotate_left(first);
        cycle.cost = cycle.edges().map(|[from, to]| problem.move_cost(from, to)).sum();
        cycle
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.nodes.iter().zip(self.nodes.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// From a start by the fewest edges, and then round and round.
    pub(crate) fn laps(&self, problem: &Problem) -> Option<Route> {
        let (mut before, mut place) = (vec![None; problem.size().rows], vec![None; problem.size().rows]);
        self.nodes.iter().enumerate().for_each(|(at, node)| place[node.row] = Some(at));
        problem.origins().iter().for_each(|&start| before[start.row] = Some(start));
        let mut queue: VecDeque<Cell> = problem.origins().iter().copied().collect();
        while let Some(node) = queue.pop_front() {
            if let Some(at) = place[node.row] {
                let mut route = Route::traced(problem, node, |cell| before[cell.row].filter(|&from| from != cell))?;
                route.0.extend(self.nodes.iter().cycle().skip(at + 1).take(LAPS * self.nodes.len()));
                return Some(route);
            }
            for next in problem.neighbours(node) {
                if before[next.row].is_none() {
                    before[next.row] = Some(node);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

impl Search {
    /// The cycle of a run that has proved one: that of its parent links where they close, and else any.
    pub(crate) fn found_cycle(&self, optimum: &Optimum) -> Option<Cycle> {
        let ancestors = |cell: Cell| std::iter::successors(Some(cell), |&cell| self.parent(cell));
        let last = self.proved_cycle().then(|| self.step().cell())?;
        let Some(within) = ancestors(last).nth(self.problem().size().rows) else { return optimum.cycle().cloned() };
        let mut nodes: Vec<Cell> =
            ancestors(within).skip(1).take_while(|&cell| cell != within).chain([within]).collect();
        nodes.reverse();
        Some(Cycle::new(self.problem(), nodes))
    }
}
