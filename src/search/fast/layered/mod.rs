//! Solving a grid with layers, with no history.

mod length;
mod levels;
mod moves;

use super::solution::{Reached, Solution, Wanted};
use crate::rules::Layer;
use crate::search::space::{NodeId, Space};
use crate::search::spaces::layers::{Junction, LayerSpace, bits};
use crate::search::values::Values;
use crate::search::watch::NodeSet;
use length::LengthSolver;
use levels::{Level, Levels};

pub(super) fn solve(space: &LayerSpace, wanted: Wanted) -> Solution {
    let problem = &space.problem;
    let mut targets = NodeSet::new(space.junctions.len());
    for target in problem.targets() {
        targets.insert(target.index() as NodeId);
    }
    if wanted == Wanted::Length && problem.has_goal() {
        let costs_one = |junction: &Junction| space.passage(*junction).cost() == 1;
        if problem.has_small_costs() && space.junctions.iter().all(costs_one) {
            return Solution { goal: moves::count_moves(space, &targets), ..Solution::default() };
        }
        if let Some(solver) = LengthSolver::new(space) {
            return Solution { goal: solver.nearest_goal(&targets), ..Solution::default() };
        }
    }
    let mut solution = settle(space, &targets, wanted);
    solution.route = solution.goal.and_then(|goal| solution.route_to(problem, goal.node));
    solution
}

/// Dijkstra, a whole value at a time.
fn settle(space: &LayerSpace, targets: &NodeSet, wanted: Wanted) -> Solution {
    let (problem, stack) = (&space.problem, space.states.stack);
    let has_all_values = wanted.has_all_values(problem);
    let mut solution = Solution {
        spent: Values::new(stack.node_count(), space.is_wide()),
        parents: vec![0; if wanted.has_paths() { stack.node_count() } else { 0 }],
        best_states: vec![0; if has_all_values { stack.cell_count() } else { 0 }],
        least: problem.origins().iter().find_map(|&origin| problem.spent_at_origin(origin)).unwrap_or(0),
        ..Solution::default()
    };
    let mut is_layer_reached = vec![false; if has_all_values { stack.layer_count() } else { 0 }];
    let mut waiting = Levels::new();
    for start in space.starts() {
        solution.spent.set(start.node as usize, start.spent);
        waiting.push(start.spent, start.node);
    }
    while let Some(Level { value, mut nodes }) = waiting.pop() {
        nodes.retain(|&node| solution.spent.get(node as usize) == Some(value));
        for from in nodes {
            let (state, at) = space.split(from);
            if has_all_values {
                solution.most = value;
                is_layer_reached[stack.layer_of(space.node(from)).0] = true;
                if solution.best_states[at] == 0 {
                    solution.best_states[at] = from + 1;
                    solution.farthest = Some(space.node(from));
                }
            }
            if targets.contains(at as NodeId) && solution.goal.is_none() && space.is_goal(from) {
                solution.goal = Some(Reached { node: space.node(from), spent: value });
                if !has_all_values {
                    return solution;
                }
            }
            for (to, cost) in bits(space.junctions[at].ways).filter_map(|way| space.take(state, at, way)) {
                if solution.spent.lower(to as usize, value + cost) {
                    if let Some(parent) = solution.parents.get_mut(to as usize) {
                        *parent = from + 1;
                    }
                    waiting.push(value + cost, to);
                }
            }
        }
    }
    solution.layers = (0..is_layer_reached.len()).filter(|&layer| is_layer_reached[layer]).map(Layer).collect();
    solution
}
