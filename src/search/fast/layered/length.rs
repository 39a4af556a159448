//! The distance to the nearest goal of a large grid with layers, where moves differ in cost.
//!
//! Two things make this Dijkstra quick. It keeps one bit for a state instead of a value, so the frontier stays in the
//! cache. And it looks each move up in a table, since the rules take branches that cannot be predicted.

use std::hint::select_unpredictable;

use super::levels::{Level, Levels};
use crate::map::Node;
use crate::rules::{MOST_WAYS, Passage, Value};
use crate::search::fast::solution::Reached;
use crate::search::space::Space;
use crate::search::spaces::layers::LayerSpace;
use crate::search::watch::NodeSet;

/// The table of moves may have so many entries, which take 2 MB.
const MOST_TRANSITIONS: usize = 1 << 18;
/// This many states are expanded before their offers are queued.
const BATCH: usize = 256;

/// A cell's index in the high bits, and the number of a state in the low ones. So the states of a cell are neighbours.
type Slot = u32;

/// What one move does. A move that is barred leads back to the slot that it leaves, which is settled already.
#[derive(Clone, Copy, Default)]
struct Transition {
    /// What the move adds to the slot, with wrapping.
    shift: Slot,
    cost: u32,
}

#[derive(Clone, Copy, Default)]
struct Offer {
    to: Slot,
    cost: u32,
}

pub(super) struct LengthSolver<'a> {
    space: &'a LayerSpace,
    state_bits: u32,
    /// By way, what it adds to the index of a cell, with wrapping.
    offsets: Vec<usize>,
    /// By state, then by way, then by the terrain that is entered.
    transitions: Vec<Transition>,
}

impl<'a> LengthSolver<'a> {
    /// Gives `None` where a table would not pay, or a move depends on more cells than the one that it enters.
    pub(super) fn new(space: &'a LayerSpace) -> Option<Self> {
        let LayerSpace { states, passages, .. } = space;
        let state_count = states.stack.node_count() / states.stack.cell_count();
        let offsets: Vec<usize> = (0..states.way_count()).map(|way| states.beyond(0, way)).collect();
        let is_too_long = state_count * offsets.len() * passages.len() > MOST_TRANSITIONS.min(space.node_count());
        if is_too_long || states.looks_beyond_entered_cell(passages) {
            return None;
        }

        let state_bits = state_count.next_power_of_two().ilog2();
        let transition = |number: u32, way: usize, entered: Passage| {
            let (next, cost) = states.take(states.numbered(number), 0, way, |_| entered).ok()?;
            let state_shift = states.number(next).wrapping_sub(number);
            Some(Transition {
                shift: state_shift.wrapping_add((offsets[way] as Slot) << state_bits),
                cost: cost as u32,
            })
        };
        let mut transitions = Vec::new();
        for number in 0..state_count as u32 {
            for way in 0..offsets.len() {
                transitions.extend(passages.iter().map(|&to| transition(number, way, to).unwrap_or_default()));
            }
        }
        Some(Self { space, state_bits, offsets, transitions })
    }

    /// `targets` holds the indices of the cells on which the search may end.
    pub(super) fn nearest_goal(&self, targets: &NodeSet) -> Option<Reached> {
        let mut settled = NodeSet::new(self.space.junctions.len() << self.state_bits);
        let mut waiting = Levels::new();
        for start in self.space.starts() {
            waiting.push(start.spent, start.node << self.state_bits);
        }
        let mut offers = vec![Offer::default(); BATCH * MOST_WAYS];
        while let Some(Level { value, nodes: mut slots }) = waiting.pop() {
            settle(&mut slots, &mut settled);
            let on_targets = slots.iter().filter(|&&slot| targets.contains(slot >> self.state_bits));
            if let Some(node) = on_targets.map(|&slot| self.node(slot)).find(|&node| self.space.problem.is_target(node))
            {
                return Some(Reached { node, spent: value });
            }
            for batch in slots.chunks(BATCH) {
                let count = self.expand(batch, &settled, &mut offers);
                for offer in &offers[..count] {
                    waiting.push(value + Value::from(offer.cost), offer.to);
                }
            }
        }
        None
    }

    /// Writes the moves from `slots` that lead to a state that is not settled, and says how many there are.
    fn expand(&self, slots: &[Slot], settled: &NodeSet, offers: &mut [Offer]) -> usize {
        let (junctions, terrain_count) = (&self.space.junctions[..], self.space.passages.len());
        let mut count = 0;
        for &from in slots {
            let (at, state) = self.split(from);
            let (ways, mut row) = (junctions[at].ways, state * self.offsets.len() * terrain_count);
            for (way, &offset) in self.offsets.iter().enumerate() {
                let is_on_map = ways >> way & 1 != 0;
                let entered = junctions[select_unpredictable(is_on_map, at.wrapping_add(offset), at)].terrain;
                let Transition { shift, cost } = self.transitions[row + usize::from(entered)];
                let to = select_unpredictable(is_on_map, from.wrapping_add(shift), from);
                // The offer is always written, and is kept only if it counts. That needs no branch.
                offers[count] = Offer { to, cost };
                count += usize::from(!settled.contains(to));
                row += terrain_count;
            }
        }
        count
    }

    /// The index of the cell, and the number of the state.
    #[inline(always)]
    fn split(&self, slot: Slot) -> (usize, usize) {
        ((slot >> self.state_bits) as usize, (slot & ((1 << self.state_bits) - 1)) as usize)
    }

    fn node(&self, slot: Slot) -> Node {
        let (at, state) = self.split(slot);
        Node::new(state * self.space.junctions.len() + at)
    }
}

/// Marks the `slots` as settled, and drops those that were so already. `retain` would take a branch for each.
fn settle(slots: &mut Vec<Slot>, settled: &mut NodeSet) {
    let mut count = 0;
    for index in 0..slots.len() {
        let slot = slots[index];
        slots[count] = slot;
        count += usize::from(settled.insert(slot));
    }
    slots.truncate(count);
}
