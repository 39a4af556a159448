//! A* for octile moves. A move's cost depends on its direction, so a first offer is not final and values are compared.

use super::buckets::BucketQueue;
use crate::map::{Cell, Moves};
use crate::rules::Value;
use crate::search::space::{Entry, NodeId, Space};
use crate::search::spaces::board::{Board, Code, FIRST_DIAGONAL, MOST_MOVES};

const UNREACHED: u64 = u64::MAX;
/// The low bits of a value hold the move that brought it, and whether its cell has been expanded.
const FLAG_BITS: u32 = 4;
const DONE: u64 = MOST_MOVES as u64;
/// Where each move leads in the three rows of three around a cell.
const AROUND: [(usize, usize); MOST_MOVES] = [(1, 2), (1, 0), (2, 1), (0, 1), (2, 2), (2, 0), (0, 2), (0, 0)];

/// Where all cells cost the same, some best route takes its diagonals as early as it can. These are the moves that can
/// then follow each move, by which of the four diagonal neighbours are walls.
const ONWARD: [[u8; 16]; MOST_MOVES] = {
    let (mut table, mut at) = ([[0; 16]; MOST_MOVES], 0);
    while at < 16 * MOST_MOVES * 4 {
        let (by, walls, corner) = (at / 64, at / 4 % 16, at % 4);
        let (across, down) = (corner % 2, 2 + corner / 2);
        table[by][walls] |= match by {
            4.. => 1 << by | 1 << (by % 2) | 1 << (by / 2),
            // A wall behind and to one side kept the route from turning sooner.
            _ if walls >> corner & 1 == 1 && by == across ^ 1 => 1 << by | 1 << down | 1 << (4 + (corner ^ 1)),
            _ if walls >> corner & 1 == 1 && by == down ^ 1 => 1 << by | 1 << across | 1 << (4 + (corner ^ 2)),
            _ => 1 << by,
        };
        at += 1;
    }
    table
};

/// Buffers that are reused from case to case.
#[derive(Default)]
pub(super) struct Octile {
    values: Vec<u64>,
    /// The nodes that have a value, so that a short search clears no more than it used.
    touched: Vec<NodeId>,
    queue: BucketQueue,
}

impl Octile {
    pub(super) fn spent(&self, node: NodeId) -> Option<Value> {
        Some(self.values[node as usize]).filter(|&value| value != UNREACHED).map(|value| (value >> FLAG_BITS) as Value)
    }

    /// The move that brought `node` its value. For an origin the result means nothing.
    pub(super) fn reaching_move(&self, node: NodeId) -> Option<u8> {
        self.spent(node).map(|_| (self.values[node as usize] % MOST_MOVES as u64) as u8)
    }

    /// If it `seeks` a target, it stops at the nearest and gives that. Otherwise it settles every cell.
    pub(super) fn run<C: Code>(&mut self, board: &Board<C>, seeks: bool) -> Option<NodeId> {
        let grid = &board.grid;
        let cheapest = u64::from(grid.cost_floor());
        match &grid.targets()[..] {
            _ if !seeks => self.search(board, |_| 0, |_| false),
            &[goal] => {
                let length = |cell: Cell| {
                    Moves::Octile.least_length(cell.row.abs_diff(goal.row) as u32, cell.col.abs_diff(goal.col) as u32)
                };
                self.search(
                    board,
                    |cell| board.weights.of(length(cell)) as u64 * cheapest,
                    |node| node == board.targets[0],
                )
            }
            _ => self.search(board, |cell| grid.distance(cell) as u64 * cheapest, |node| board.is_goal(node)),
        }
    }

    fn search<C: Code>(
        &mut self,
        board: &Board<C>,
        estimate: impl Fn(Cell) -> u64,
        is_target: impl Fn(NodeId) -> bool,
    ) -> Option<NodeId> {
        let (Self { values, touched, queue }, weights) = (self, board.weights);
        for node in touched.drain(..) {
            values[node as usize] = UNREACHED;
        }
        values.resize(board.node_count(), UNREACHED);
        touched.extend(board.starts().iter().map(|origin| origin.node));
        for origin in board.starts() {
            values[origin.node as usize] = (origin.spent as u64) << FLAG_BITS;
        }
        let most_at_origin = board.starts().last().map_or(0, |origin| origin.spent as u64);
        // A move adds its own cost to the rank, and at most as much to the estimate.
        let rise = 2 * u64::from(board.grid.cost_limit()) * weights.diagonal as u64;
        let rank = |origin: &Entry| origin.spent as u64 + estimate(board.numbering.cell(origin.node));
        queue.reset(rise, board.starts().iter().map(|origin| (rank(origin), origin.node)));

        let (values, tiles, stride) = (&mut values[..], &board.tiles[..], board.offsets[2] as usize);
        let is_even = board.grid.cost_floor() == board.grid.cost_limit();
        loop {
            let from = queue.pop(|node| values[node as usize] & DONE == 0)?;
            if values[from as usize] & DONE != 0 {
                continue;
            }
            values[from as usize] |= DONE;
            if is_target(from) {
                return Some(from);
            }
            let (spent, cell) = (values[from as usize] >> FLAG_BITS, board.numbering.cell(from));
            // Which offers are taken cannot be predicted, so they are all worked out before any is acted on.
            let (mut offers, mut taken) = ([0; MOST_MOVES], 0u8);
            let corner = from as usize - stride - 1;
            let (codes, held) = (around(tiles, corner, stride), around(values, corner, stride));
            for by in 0..MOST_MOVES {
                let is_straight = by < FIRST_DIAGONAL.into();
                let is_allowed =
                    codes[by].is_open() & (is_straight | codes[by % 2].is_open() & codes[by / 2].is_open());
                let cost = codes[by].into().saturating_sub(C::OPEN);
                offers[by] =
                    spent + u64::from(cost) * (if is_straight { weights.straight } else { weights.diagonal }) as u64;
                taken |= u8::from(is_allowed & (offers[by] < held[by] >> FLAG_BITS)) << by;
            }
            if is_even && spent > most_at_origin {
                let walls = (0..4).fold(0, |walls, corner| walls | usize::from(!codes[4 + corner].is_open()) << corner);
                taken &= ONWARD[values[from as usize] as usize % MOST_MOVES][walls];
            }
            while taken != 0 {
                let by = taken.trailing_zeros() as usize;
                taken &= taken - 1;
                let node = board.moved(from, by as u8);
                values[node as usize] = offers[by] << FLAG_BITS | by as u64;
                touched.push(node);
                let (row, col) = AROUND[by];
                queue.push(offers[by] + estimate(Cell::new(cell.row + row - 1, cell.col + col - 1)), node);
            }
        }
    }
}

/// What each move leads to, from the cell whose upper left neighbour is `corner`.
#[inline(always)]
fn around<T: Copy>(cells: &[T], corner: usize, stride: usize) -> [T; MOST_MOVES] {
    let row = |at: usize| &cells[corner + at * stride..][..3];
    let rows = [row(0), row(1), row(2)];
    std::array::from_fn(|by| rows[AROUND[by].0][AROUND[by].1])
}
