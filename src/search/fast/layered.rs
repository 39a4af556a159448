//! The values of a grid with layers, with no history.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;

use super::solution::{Reached, Solution, Wanted};
use crate::rules::{Layer, MOST_WAYS, Passage, Value};
use crate::search::space::{NodeId, Space};
use crate::search::spaces::layers::{Junction, LayerSpace};
use crate::search::values::Values;
use crate::search::watch::NodeSet;

/// So many ways, which every map has, are taken with no branch.
const UNROLLED: usize = 4;

pub(super) fn solve(space: &LayerSpace, wanted: Wanted) -> Solution {
    let problem = &space.problem;
    let mut is_target = vec![false; space.junctions.len()];
    for target in problem.targets() {
        is_target[target.index()] = true;
    }
    let costs_one = |junction: &Junction| junction.passage.cost() == 1;
    let is_even = problem.has_small_costs() && space.junctions.iter().all(costs_one);
    if wanted == Wanted::Length && problem.has_goal() && is_even {
        return Solution { goal: count_moves(space, &is_target), ..Solution::default() };
    }
    let mut solution = settle(space, &is_target, wanted);
    solution.route = solution.goal.and_then(|goal| solution.route_to(problem, goal.node));
    solution
}

/// The positions of the bits that are set, from the lowest.
fn bits(set: u16) -> impl Iterator<Item = usize> {
    let without_lowest = |&set: &u16| Some(set & set.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

/// Dijkstra, a whole value at a time.
fn settle(space: &LayerSpace, is_target: &[bool], wanted: Wanted) -> Solution {
    let (problem, stack) = (&space.problem, space.states.stack);
    let mut solution = Solution {
        spent: Values::new(stack.node_count(), space.is_wide()),
        parents: vec![0; if wanted.has_paths() { stack.node_count() } else { 0 }],
        best_states: vec![0; space.junctions.len()],
        least: problem.origins().iter().find_map(|&origin| problem.spent_at_origin(origin)).unwrap_or(0),
        ..Solution::default()
    };
    let (has_all_values, mut is_reached) = (wanted.has_all_values(problem), vec![false; stack.layer_count()]);
    let mut waiting = BTreeMap::<Value, Vec<NodeId>>::new();
    for start in space.starts() {
        solution.spent.set(start.node as usize, start.spent);
        waiting.entry(start.spent).or_default().push(start.node);
    }
    while let Some((value, mut level)) = waiting.pop_first() {
        level.retain(|&node| solution.spent.get(node as usize) == Some(value));
        for from in level {
            let (state, at) = space.split(from);
            solution.most = value;
            if solution.best_states[at] == 0 {
                solution.best_states[at] = from + 1;
                solution.farthest = Some(space.node(from));
            }
            is_reached[stack.layer_of(space.node(from)).0] = true;
            if is_target[at] && solution.goal.is_none() && space.is_goal(from) {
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
                    waiting.entry(value + cost).or_default().push(to);
                }
            }
        }
    }
    solution.layers = (0..is_reached.len()).filter(|&layer| is_reached[layer]).map(Layer).collect();
    solution
}

/// The ways out of a cell, a bit for each.
#[derive(Clone, Copy)]
struct Ways {
    /// These ways lead to plain floor, and need no look at the rules.
    plain: u16,
    others: u16,
}

/// BFS to the nearest goal, where every move costs 1. A bit for each state stays in the cache, as a value would not.
fn count_moves(space: &LayerSpace, is_target: &[bool]) -> Option<Reached> {
    let LayerSpace { states, junctions, .. } = space;
    let ways = |at: usize| {
        let leading_to = |is_such: &dyn Fn(Passage) -> bool| -> u16 {
            let own = bits(junctions[at].ways);
            own.map(|way| u16::from(is_such(junctions[states.beyond(at, way)].passage)) << way).sum()
        };
        let plain = leading_to(&|to| states.is_plain(to)) & ((1 << UNROLLED) - 1);
        Ways { plain, others: leading_to(&|to| !states.is_never_entered(to)) & !plain }
    };
    let ways: Vec<Ways> = (0..junctions.len()).map(ways).collect();
    let offsets: [NodeId; UNROLLED] = std::array::from_fn(|way| states.beyond(0, way) as NodeId);
    let mut seen = NodeSet::new(space.node_count());
    let mut level: Vec<NodeId> = space.starts().iter().map(|start| start.node).collect();
    for &start in &level {
        seen.insert(start);
    }
    let (mut spent, mut next) = (space.starts().first()?.spent, Vec::new());
    while !level.is_empty() {
        next.resize(next.len().max(level.len() * MOST_WAYS + 1), 0);
        let mut len = 0;
        for &from in &level {
            let at = (from % ways.len() as NodeId) as usize;
            if is_target[at] && space.is_goal(from) {
                return Some(Reached { node: space.node(from), spent });
            }
            // Whether a neighbour is new cannot be predicted, so it is written either way, and kept only if it is.
            let mut offer = |to: NodeId| {
                next[len] = to;
                len += usize::from(seen.insert(to));
            };
            let Ways { plain, others } = ways[at];
            for (way, offset) in offsets.into_iter().enumerate() {
                offer(select_unpredictable(plain >> way & 1 != 0, from.wrapping_add(offset), from));
            }
            for way in bits(others) {
                if let Some((to, _)) = space.take(space.split(from).0, at, way) {
                    offer(to);
                }
            }
        }
        level.clear();
        level.extend(&next[..len]);
        spent += 1;
    }
    None
}
