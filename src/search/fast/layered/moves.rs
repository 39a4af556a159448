//! The distance to the nearest goal of a grid with layers, where every move costs 1.

use std::hint::select_unpredictable;

use crate::rules::{MOST_WAYS, Passage};
use crate::search::fast::solution::Reached;
use crate::search::space::{NodeId, Space};
use crate::search::spaces::layers::{LayerSpace, bits};
use crate::search::watch::NodeSet;

/// Every map has at least so many ways, and they are taken with no branch.
const UNROLLED: usize = 4;

/// The ways out of a cell, a bit for each.
#[derive(Clone, Copy)]
struct Ways {
    /// These ways lead to plain floor, and need no look at the rules.
    plain: u16,
    others: u16,
}

/// BFS to the nearest goal, where every move costs 1. A bit for each state stays in the cache, as a value would not.
pub(super) fn count_moves(space: &LayerSpace, targets: &NodeSet) -> Option<Reached> {
    let LayerSpace { states, junctions, .. } = space;
    let ways = |at: usize| {
        let leading_to = |is_such: &dyn Fn(Passage) -> bool| -> u16 {
            let own = bits(junctions[at].ways);
            own.map(|way| u16::from(is_such(space.passage(junctions[states.beyond(at, way)]))) << way).sum()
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
            if targets.contains(at as NodeId) && space.is_goal(from) {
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
