//! The answer without the steps, by the tuned loop that suits the problem's space.

use std::sync::Arc;

use super::solution::{Reached, Solution, Wanted};
use super::tiles::TileSolver;
use super::{graph, layered};
use crate::map::Node;
use crate::rules::{Problem, Value};
use crate::search::algorithms::dijkstra::Dijkstra;
use crate::search::engine::{Engine, Stop};
use crate::search::space::{NodeId, Space};
use crate::search::spaces::Suited;
use crate::search::spaces::board::Code;
use crate::search::spaces::layers::LayerSpace;
use crate::search::spaces::plain::PlainSpace;
use crate::search::values::Values;

/// Keeps its buffers from case to case.
#[derive(Default)]
pub(crate) struct Solver {
    /// A byte a cell is faster, where the costs fit in one.
    narrow: TileSolver<u8>,
    wide: TileSolver<u16>,
}

impl Solver {
    pub(in crate::search) fn solution(&mut self, problem: &Arc<Problem>, wanted: Wanted) -> Solution {
        match Suited::to(problem) {
            Suited::Board(grid) if grid.cost_limit() <= u8::MOST_COST => self.narrow.solve(problem, grid, wanted),
            Suited::Board(grid) => self.wide.solve(problem, grid, wanted),
            Suited::Layers(grid, states) => layered::solve(&LayerSpace::new(problem, grid, states), wanted),
            Suited::Graph(graph) => graph::solve(problem, graph, wanted),
            Suited::Plain => by_plain_engine(problem, wanted),
        }
    }
}

/// A space with no tuned loop is solved by stepping Dijkstra.
fn by_plain_engine(problem: &Arc<Problem>, wanted: Wanted) -> Solution {
    let space = PlainSpace::new(problem);
    let mut engine = Engine::start(&Dijkstra, &space, usize::MAX);
    let mut solution = Solution::default();
    while engine.step(&Dijkstra, &space).is_some() {
        if engine.turn.stop == Some(Stop::Goal) {
            let popped = engine.turn.expanding;
            solution.goal.get_or_insert(Reached { node: space.node(popped.node), spent: popped.spent });
            // Where every value is wanted, the search goes on as if this were no goal.
            if wanted.has_all_values(problem) {
                engine.turn.stop = None;
                engine.turn.next_edge = space.first_edge(popped);
            }
        }
    }

    let ids = 0..space.node_count() as NodeId;
    let parent = |id: NodeId| engine.nodes.parent(id, &space).map_or(0, |parent| parent + 1);
    solution.spent = Values::collect(space.node_count(), ids.clone().map(|id| engine.nodes.spent(id)));
    solution.parents = if wanted.has_paths() { ids.map(parent).collect() } else { Vec::new() };
    solution.route = solution.goal.and_then(|goal| solution.route_to(problem, goal.node));
    let spent = |node: &Node| solution.spent.get(node.index());
    let most: Option<Value> = problem.nodes().filter_map(|node| spent(&node)).max();
    solution.farthest = most.and_then(|_| problem.nodes().find(|node| spent(node) == most));
    solution.least = problem.origins().iter().find_map(spent).unwrap_or(0);
    solution.most = most.unwrap_or(0);
    solution
}
