//! Dial's algorithm, tuned.
//!
//! Cost belongs to the cell entered, so in best-first order the first offer to a cell is its best. The flood therefore
//! compares no values: the first move to see a tile closes it, and leaves in it the way back.

use std::hint::select_unpredictable;
use std::mem;

use crate::rules::{Tile, Value};
use crate::search::space::{NodeId, Space};
use crate::search::spaces::board::{Board, Code, MOST_MOVES};

/// A tile seen for the first time.
#[derive(Clone, Copy, Default)]
struct NewTile<C> {
    node: NodeId,
    code: C,
}

/// Buffers that are reused from case to case.
#[derive(Default)]
pub(super) struct Flood<C> {
    ring: Vec<Vec<NodeId>>,
    new_tiles: Vec<NewTile<C>>,
}

/// The move that the flood reached `node` by, if it did. For an origin the result means nothing.
pub(super) fn reaching_move<C: Code>(flooded: &Board<C>, node: NodeId) -> Option<u8> {
    let code: u32 = flooded.tiles[node as usize].into();
    (C::REACHED..C::OPEN).contains(&code).then(|| (code - C::REACHED) as u8)
}

impl<C: Code> Flood<C> {
    /// Calls `reach(node, spent, tile)` once for each cell that it reaches, and stops soon after it reaches `last`.
    #[inline(always)]
    pub(super) fn run(&mut self, board: &mut Board<C>, last: Option<NodeId>, reach: impl FnMut(NodeId, Value, Tile)) {
        match board.move_count {
            4 => self.run_with::<4>(board, last, reach),
            _ => self.run_with::<MOST_MOVES>(board, last, reach),
        }
    }

    #[inline(always)]
    fn run_with<const MOVES: usize>(
        &mut self,
        board: &mut Board<C>,
        last: Option<NodeId>,
        mut reach: impl FnMut(NodeId, Value, Tile),
    ) {
        let buckets = (board.grid.cost_limit() as usize + 1).next_power_of_two();
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(buckets, Vec::new);
        let (ring, slot) = (&mut self.ring[..], |spent: Value| spent as usize & (buckets - 1));
        let (origins, budget, move_end) = (board.starts().to_vec(), board.budget, board.move_end);
        let offsets: [u32; MOVES] = std::array::from_fn(|by| board.offsets[by]);
        let tiles = &mut board.tiles[..];
        for origin in &origins {
            let code = mem::replace(&mut tiles[origin.node as usize], C::of(C::REACHED));
            reach(origin.node, origin.spent, code.tile());
            ring[slot(origin.spent)].push(origin.node);
        }

        let (mut waiting, mut spent) = (origins.len(), origins.iter().map(|origin| origin.spent).min().unwrap_or(0));
        while waiting > 0 && last.is_none_or(|last| tiles[last as usize].is_open()) {
            let bucket = &mut ring[slot(spent)];
            if bucket.is_empty() {
                spent += 1;
                continue;
            }
            if self.new_tiles.len() < MOVES * bucket.len() {
                self.new_tiles.resize(2 * MOVES * bucket.len(), NewTile::default());
            }
            // Whether a neighbour is new cannot be predicted, so this loop does not branch on it.
            let new_tiles = &mut self.new_tiles[..];
            let mut seen = 0;
            for &from in bucket.iter() {
                for (by, offset) in (0..).zip(offsets) {
                    let node = from.wrapping_add(offset);
                    let code = tiles[node as usize];
                    tiles[node as usize] = select_unpredictable(code.is_open(), C::of(C::REACHED + by), code);
                    new_tiles[seen] = NewTile { node, code };
                    seen += usize::from(code.is_open());
                }
            }
            waiting -= bucket.len();
            bucket.clear();

            for &NewTile { node, code } in &new_tiles[..seen] {
                let Ok(arrival) = code.tile().enter(spent, budget, move_end) else {
                    // No later offer will be better.
                    tiles[node as usize] = C::of(C::BLOCKED);
                    continue;
                };
                reach(node, arrival.spent, code.tile());
                if !code.tile().ends_move {
                    ring[slot(arrival.spent)].push(node);
                    waiting += 1;
                }
            }
        }
    }
}
