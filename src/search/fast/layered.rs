//! Every value of a grid with layers, with no history.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;

use super::spent::Spent;
use crate::map::Cell;
use crate::rules::{Layer, MOST_WAYS, Passage, States, Value};
use crate::search::Board;
use crate::search::layers::LayerSpace;
use crate::search::space::{NodeId, Space};

/// So many ways, which every map has, are taken with no branch.
const UNROLLED: usize = 4;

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
    let (space, problem) = (LayerSpace { states, board }, board.problem());
    let parents = vec![0; if wanted == Wanted::Cost { 0 } else { space.node_count() }];
    let mut solver = LayerSolver {
        spent: Spent::new(space.node_count(), space.is_wide()),
        found: Layered { parents, best: vec![0; board.junctions.len()], ..Layered::default() },
        is_target: vec![false; board.junctions.len()],
        is_reached: vec![false; states.stack.layer_count()],
        space,
        wanted,
    };
    problem.targets().iter().for_each(|&target| solver.is_target[problem.size().index(target)] = true);
    let is_even = problem.cost_floor() == 1 && problem.has_small_costs() && !problem.map().task().counts_start;
    if is_even && wanted == Wanted::Cost && problem.has_goal() {
        solver.count_moves(board.starts().iter().map(|start| start.node).collect())
    } else {
        solver.settle()
    }
    let layers = (0..).map(Layer).zip(solver.is_reached).filter_map(|(layer, is_reached)| is_reached.then_some(layer));
    (solver.spent, Layered { layers: layers.collect(), ..solver.found })
}

struct LayerSolver<'a> {
    space: LayerSpace<'a>,
    wanted: Wanted,
    spent: Spent,
    found: Layered,
    /// By cell of the map, and by layer.
    is_target: Vec<bool>,
    is_reached: Vec<bool>,
}

/// The ways out of a cell, a bit for each.
#[derive(Clone, Copy)]
struct Ways {
    /// These need no look at the rules.
    plain: u16,
    others: u16,
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || (set != 0).then(|| (set.trailing_zeros() as usize, set &= set - 1).0))
}

impl LayerSolver<'_> {
    /// Dijkstra, a whole value at a time.
    fn settle(&mut self) {
        let Self { space, spent, found, .. } = self;
        let (board, stack) = (space.board, space.states.stack);
        let mut waiting = BTreeMap::<Value, Vec<NodeId>>::new();
        for start in board.starts() {
            spent.set(start.node, start.spent);
            waiting.entry(start.spent).or_default().push(start.node);
        }
        let (mut next, unit) = (Vec::new(), board.weights.straight);
        while let Some((value, mut level)) = waiting.pop_first() {
            level.retain(|&node| spent.get(node) == Some(value));
            for from in level.drain(..) {
                let (state, at) = space.split(from);
                found.most = value;
                if found.best[at] == 0 {
                    (found.best[at], found.farthest) = (from + 1, from);
                }
                if self.wanted == Wanted::Everything {
                    self.is_reached[stack.layer_of(board.cell(from)).0] = true;
                }
                if self.is_target[at] && found.goal.is_none() && space.is_goal(from) {
                    found.goal = Some(board.cell(from));
                    if self.wanted != Wanted::Everything {
                        return;
                    }
                }
                for (to, cost) in bits(board.junctions[at].ways).filter_map(|way| space.take(state, at, way)) {
                    if spent.lowers(to, value + cost) {
                        found.parents.get_mut(to as usize).into_iter().for_each(|parent| *parent = from + 1);
                        // Most moves cost 1, and need no look-up.
                        if cost == unit { next.push(to) } else { waiting.entry(value + cost).or_default().push(to) }
                    }
                }
            }
            match std::mem::replace(&mut next, level) {
                next if next.is_empty() => {}
                next => _ = waiting.entry(value + unit).and_modify(|known| known.extend(&next)).or_insert(next),
            }
        }
    }

    /// BFS to the nearest goal, where every move costs 1. A bit for each state stays in the cache, as a value would not.
    fn count_moves(&mut self, mut level: Vec<NodeId>) {
        let LayerSpace { states, board } = self.space;
        let ways = |at: usize| {
            let such = |is_such: &dyn Fn(Passage) -> bool| -> u16 {
                let own = bits(board.junctions[at].ways);
                own.map(|way| u16::from(is_such(board.junctions[states.beyond(at, way)].passage)) << way).sum()
            };
            let plain = such(&|to| states.is_plain(to)) & ((1 << UNROLLED) - 1);
            Ways { plain, others: such(&|to| !states.is_never_entered(to)) & !plain }
        };
        let ways: Vec<Ways> = (0..board.junctions.len()).map(ways).collect();
        let offsets: [NodeId; UNROLLED] = std::array::from_fn(|way| states.beyond(0, way) as NodeId);
        let (mut seen, mut next) = (vec![0_u64; self.space.node_count().div_ceil(64)], Vec::new());
        let mut is_new = |node: NodeId| {
            let (word, bit) = (&mut seen[node as usize / 64], 1 << (node % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        level.retain(|&start| is_new(start));
        for moves in 0.. {
            next.resize(next.len().max(level.len() * MOST_WAYS + 1), 0);
            let mut len = 0;
            for &from in &level {
                let at = (from % ways.len() as NodeId) as usize;
                if self.is_target[at] && self.space.is_goal(from) {
                    self.found.goal = Some(board.cell(from));
                    return self.spent.set(from, moves);
                }
                // Whether a neighbour is new cannot be predicted, so it is written either way.
                let mut offer = |to: NodeId| (next[len], len) = (to, len + usize::from(is_new(to)));
                let Ways { plain, others } = ways[at];
                for (way, offset) in offsets.into_iter().enumerate() {
                    offer(select_unpredictable(plain >> way & 1 != 0, from.wrapping_add(offset), from));
                }
                for way in bits(others) {
                    self.space.take(self.space.split(from).0, at, way).into_iter().for_each(|(to, _)| offer(to));
                }
            }
            if len == 0 {
                return;
            }
            level.clear();
            level.extend(&next[..len]);
        }
    }
}
