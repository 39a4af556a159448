//! Every value of a grid with layers, with no history: Dijkstra, a whole value at a time.

use std::collections::BTreeMap;

use super::spent::Spent;
use crate::map::Cell;
use crate::rules::{Layer, Problem, States, Value};
use crate::search::Board;
use crate::search::layers::LayerSpace;
use crate::search::space::{NodeId, Space};

/// How much of the answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Everything,
    /// Once a goal is reached, the other values are left out.
    Route,
    /// The same with no parents.
    Cost,
}

/// What is known beside the values. Its arrays begin as zeros, so that layers out of reach take no memory.
#[derive(Debug, Default)]
pub(super) struct Layered {
    /// By node, one more than its parent.
    pub parents: Vec<NodeId>,
    /// By cell of the map, one more than its best node.
    pub best: Vec<NodeId>,
    /// Those that can be reached, in order.
    pub layers: Vec<Layer>,
    /// The best node of the cell that costs most, the highest value of any node, and the nearest goal.
    pub farthest: NodeId,
    pub most: Value,
    pub goal: Option<Cell>,
}

pub(super) fn solve(board: &Board, states: &States, wanted: Wanted) -> (Spent, Layered) {
    let (space, problem): (_, &Problem) = (LayerSpace { states, board }, board.problem());
    let (mut spent, cells) = (Spent::new(space.node_count(), space.is_wide()), board.junctions.len());
    let parents = vec![0; if wanted == Wanted::Cost { 0 } else { space.node_count() }];
    let mut found = Layered { parents, best: vec![0; cells], ..Layered::default() };
    let (mut is_target, mut is_reached) = (vec![false; cells], vec![false; states.stack.layer_count()]);
    problem.targets().iter().for_each(|&target| is_target[problem.size().index(target)] = true);
    space.starts().iter().for_each(|start| spent.set(start.node, 0));
    let mut waiting = BTreeMap::from([(0, space.starts().iter().map(|start| start.node).collect::<Vec<NodeId>>())]);
    let (unit, mut next) = (problem.weights().straight, Vec::new());
    while let Some((value, mut level)) = waiting.pop_first() {
        for &from in &level {
            if spent.get(from) != Some(value) {
                continue;
            }
            let (state, at) = space.split(from);
            found.most = value;
            if found.best[at] == 0 {
                (found.best[at], found.farthest) = (from + 1, from);
            }
            if wanted == Wanted::Everything {
                is_reached[states.stack.layer_of(board.cell(from)).0] = true;
            }
            if is_target[at] && found.goal.is_none() && space.is_goal(from) {
                found.goal = Some(board.cell(from));
                if wanted != Wanted::Everything {
                    return (spent, found);
                }
            }
            let mut ways = board.junctions[at].ways;
            while ways != 0 {
                let taken = space.take(state, at, ways.trailing_zeros() as usize);
                ways &= ways - 1;
                let Some((to, cost)) = taken.filter(|&(to, cost)| spent.lowers(to, value + cost)) else { continue };
                found.parents.get_mut(to as usize).into_iter().for_each(|parent| *parent = from + 1);
                // Most moves cost 1, and need no look-up.
                if cost == unit { next.push(to) } else { waiting.entry(value + cost).or_default().push(to) }
            }
        }
        level.clear();
        match std::mem::replace(&mut next, level) {
            next if next.is_empty() => {}
            next => _ = waiting.entry(value + unit).and_modify(|known| known.extend(&next)).or_insert(next),
        }
    }
    found.layers =
        (0..).map(Layer).zip(is_reached).filter_map(|(layer, is_reached)| is_reached.then_some(layer)).collect();
    (spent, found)
}
