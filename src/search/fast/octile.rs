//! A* for octile moves. A move's cost depends on its direction, so a first offer is not final and values are compared.

use std::mem;

use super::ladder::Ladder;
use crate::map::{Cell, Moves};
use crate::rules::Weights;
use crate::search::board::{Board, Code, FIRST_DIAGONAL, MOST_MOVES, Place};

const UNREACHED: u64 = u64::MAX;
/// The low bits of a value hold the move that brought it.
const MOVE_BITS: u32 = 3;

/// Buffers that are reused from case to case.
#[derive(Default)]
pub(super) struct Octile {
    values: Vec<u64>,
    is_done: Vec<bool>,
    ladder: Ladder,
}

impl Octile {
    pub(super) fn spent(&self, place: Place) -> Option<u64> {
        Some(self.values[place as usize]).filter(|&value| value != UNREACHED).map(|value| value >> MOVE_BITS)
    }

    /// An origin's is of no meaning.
    pub(super) fn reaching_move(&self, place: Place) -> Option<u8> {
        self.spent(place).map(|_| (self.values[place as usize] % MOST_MOVES as u64) as u8)
    }

    /// Gives the nearest target if it `seeks` one, and else settles every cell.
    pub(super) fn run<C: Code>(&mut self, board: &Board<C>, weights: Weights, seeks: bool) -> Option<Place> {
        let problem = &**board.problem();
        let cheapest = u64::from(problem.cost_floor());
        match problem.targets() {
            _ if !seeks => self.search(board, weights, |_| 0, |_| false),
            &[goal] => {
                let length = |cell: Cell| {
                    Moves::Octile.least_length(cell.row.abs_diff(goal.row) as u32, cell.col.abs_diff(goal.col) as u32)
                };
                self.search(
                    board,
                    weights,
                    |cell| weights.of(length(cell)) * cheapest,
                    |place| place == board.targets[0],
                )
            }
            _ => self.search(
                board,
                weights,
                |cell| problem.distance_in(weights, cell) * cheapest,
                |place| board.is_target(place),
            ),
        }
    }

    fn search<C: Code>(
        &mut self,
        board: &Board<C>,
        weights: Weights,
        estimate: impl Fn(Cell) -> u64,
        is_target: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        let Self { values, is_done, ladder } = self;
        values.clear();
        values.resize(board.len(), UNREACHED);
        is_done.clear();
        is_done.resize(board.len(), false);
        board.origins().iter().for_each(|origin| values[origin.place as usize] = 0);
        // A move adds its own cost to the rank, and at most as much to the estimate.
        let rise = 2 * u64::from(board.problem().cost_limit()) * u64::from(weights.diagonal);
        ladder.reset(rise, board.origins().iter().map(|origin| (estimate(board.cell(origin.place)), origin.place)));

        let moves = board.problem().moves();
        loop {
            let from = ladder.pop(|place| !is_done[place as usize])?;
            if mem::replace(&mut is_done[from as usize], true) {
                continue;
            }
            if is_target(from) {
                return Some(from);
            }
            let (spent, cell) = (values[from as usize] >> MOVE_BITS, board.cell(from));
            // Which offers are taken cannot be predicted, so they are all worked out before any is acted on.
            let (mut offers, mut taken) = ([0; MOST_MOVES], 0u8);
            let codes: [C; MOST_MOVES] = std::array::from_fn(|by| board.tiles[board.moved(from, by as u8) as usize]);
            for by in 0..MOST_MOVES {
                let is_straight = by < FIRST_DIAGONAL.into();
                let is_allowed =
                    codes[by].is_open() & (is_straight | codes[by % 2].is_open() & codes[by / 2].is_open());
                let cost = codes[by].into().saturating_sub(C::OPEN);
                offers[by] =
                    spent + u64::from(cost) * u64::from(if is_straight { weights.straight } else { weights.diagonal });
                taken |=
                    u8::from(is_allowed & (offers[by] < values[board.moved(from, by as u8) as usize] >> MOVE_BITS))
                        << by;
            }
            while taken != 0 {
                let by = taken.trailing_zeros() as usize;
                taken &= taken - 1;
                let place = board.moved(from, by as u8);
                values[place as usize] = offers[by] << MOVE_BITS | by as u64;
                ladder.push(offers[by] + estimate(cell.moved(moves[by], 1)), place);
            }
        }
    }
}
