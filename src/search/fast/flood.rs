//! Dial's algorithm, tuned.
//!
//! Cost belongs to the cell entered, so in best-first order the first offer to a cell is its best. The flood therefore
//! compares no values: the first move to see a tile closes it, and leaves in it the way back.

use std::hint::select_unpredictable;
use std::mem;
use std::sync::Arc;

use crate::rules::{Problem, Tile, Value};
use crate::search::board::{Board, Code, MOST_MOVES};
use crate::search::space::{NodeId, Space};

/// A tile seen for the first time.
#[derive(Clone, Copy, Default)]
struct Sighting<C> {
    node: NodeId,
    code: C,
}

/// Buffers that are reused from case to case.
#[derive(Default)]
pub(super) struct Flood<C> {
    last_board: Option<Board<C>>,
    ring: Vec<Vec<NodeId>>,
    sightings: Vec<Sighting<C>>,
}

/// The move that the flood reached `node` by, if it did. An origin's is of no meaning.
pub(super) fn reaching_move<C: Code>(flooded: &Board<C>, node: NodeId) -> Option<u8> {
    let code: u32 = flooded.tiles[node as usize].into();
    (C::REACHED..C::OPEN).contains(&code).then(|| (code - C::REACHED) as u8)
}

impl<C: Code> Flood<C> {
    pub(super) fn board(&mut self, problem: &Arc<Problem>) -> Board<C> {
        match self.last_board.take() {
            // A flood writes on its board, but octile moves are never flooded.
            Some(board) if problem.is_octile() && board.problem().map().shares_cells(problem.map()) => {
                board.for_other_ends(problem)
            }
            board => Board::reusing(board.map(|board| board.tiles).unwrap_or_default(), problem),
        }
    }

    pub(super) fn recycle(&mut self, board: Board<C>) {
        self.last_board = Some(board);
    }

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
        let buckets = (board.problem().cost_limit() as usize + 1).next_power_of_two();
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(buckets, Vec::new);
        let (ring, slot) = (&mut self.ring[..], |spent: Value| spent as usize & (buckets - 1));
        let (origins, budget, move_end) = (board.starts().to_vec(), board.budget, board.move_end);
        let offsets: [u32; MOVES] = std::array::from_fn(|by| board.offsets[by]);
        let tiles = &mut board.tiles[..];
        for origin in &origins {
            reach(origin.node, origin.spent, mem::replace(&mut tiles[origin.node as usize], C::of(C::REACHED)).tile());
            ring[slot(origin.spent)].push(origin.node);
        }

        let (mut waiting, mut spent) = (origins.len(), origins.iter().map(|origin| origin.spent).min().unwrap_or(0));
        while waiting > 0 && last.is_none_or(|last| tiles[last as usize].is_open()) {
            let bucket = &mut ring[slot(spent)];
            if bucket.is_empty() {
                spent += 1;
                continue;
            }
            if self.sightings.len() < MOVES * bucket.len() {
                self.sightings.resize(2 * MOVES * bucket.len(), Sighting::default());
            }
            // Whether a neighbour is new cannot be predicted, so this loop does not branch on it.
            let sightings = &mut self.sightings[..];
            let mut seen = 0;
            for &from in bucket.iter() {
                for (by, offset) in (0..).zip(offsets) {
                    let node = from.wrapping_add(offset);
                    let code = tiles[node as usize];
                    tiles[node as usize] = select_unpredictable(code.is_open(), C::of(C::REACHED + by), code);
                    sightings[seen] = Sighting { node, code };
                    seen += usize::from(code.is_open());
                }
            }
            waiting -= bucket.len();
            bucket.clear();

            for &Sighting { node, code } in &sightings[..seen] {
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
