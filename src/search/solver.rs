//! The answer without the steps: Dial's algorithm, tuned.
//!
//! Cost belongs to the cell entered, so in best-first order the first offer to a cell is its best. The solver therefore
//! compares no values: the first move to see a tile closes it, and leaves in it the way back.

use std::hint::select_unpredictable;
use std::mem;
use std::sync::Arc;

use super::board::{Place, Tile, UNREACHED};
use super::{Answer, Board, Direction, Search, SearchError};
use crate::map::{Cell, Map};

/// A tile seen for the first time.
#[derive(Clone, Copy, Default)]
struct Sighting {
    place: Place,
    tile: Tile,
}

/// Buffers that are reused from case to case.
#[derive(Default)]
pub(crate) struct Solver {
    tiles: Vec<Tile>,
    ring: Vec<Vec<Place>>,
    sightings: Vec<Sighting>,
}

impl Solver {
    /// The same answer, path and all, as stepping `dial` gives.
    pub(crate) fn solve(&mut self, map: &Arc<Map>, direction: Direction) -> Result<Answer, SearchError> {
        let mut board = Board::reusing(mem::take(&mut self.tiles), Arc::clone(map), direction)?;
        self.tiles = mem::take(&mut board.tiles);
        self.flood(&board, board.target, |_, _| {});
        let arrival = |cell: Cell| self.tiles[board.place(cell) as usize].reaching_move();
        let parent = |cell: Cell| {
            let place = Some(board.place(cell)).filter(|&place| place != board.origin)?;
            Some(board.cell(place.wrapping_sub(board.offsets[usize::from(arrival(cell)?)])))
        };
        Ok(Answer::new(&board, |cell| arrival(cell).is_some(), parent))
    }

    /// Calls `reach(place, spent)` once for each cell that it reaches, and stops soon after it reaches `target`.
    #[inline(always)]
    fn flood(&mut self, board: &Board, target: Option<Place>, mut reach: impl FnMut(Place, u32)) {
        let Some(mut spent) = board.origin_spent else { return };
        reach(board.origin, spent);
        let buckets = board.bucket_count().next_power_of_two();
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(buckets, Vec::new);
        let (tiles, ring) = (&mut self.tiles[..], &mut self.ring[..]);
        let (offsets, budget) = (board.offsets, board.budget);
        let slot = |spent: u32| spent as usize & (buckets - 1);
        tiles[board.origin as usize] = Tile::reached_by(0);
        ring[slot(spent)].push(board.origin);

        let mut waiting = 1;
        while waiting > 0 && target.is_none_or(|target| tiles[target as usize].reaching_move().is_none()) {
            let bucket = &mut ring[slot(spent)];
            if self.sightings.len() < 4 * bucket.len() {
                self.sightings.resize(8 * bucket.len(), Sighting::default());
            }
            // Whether a neighbour is new cannot be predicted, so this loop does not branch on it.
            let sightings = &mut self.sightings[..];
            let mut seen = 0;
            for &from in bucket.iter() {
                for (by_move, offset) in (0..).zip(offsets) {
                    let place = from.wrapping_add(offset);
                    let tile = tiles[place as usize];
                    tiles[place as usize] = select_unpredictable(tile.is_open(), Tile::reached_by(by_move), tile);
                    sightings[seen] = Sighting { place, tile };
                    seen += usize::from(tile.is_open());
                }
            }
            waiting -= bucket.len();
            bucket.clear();

            for &Sighting { place, tile } in &sightings[..seen] {
                let Ok(arrival) = tile.enter(spent, budget) else {
                    // No later offer will be better.
                    tiles[place as usize] = Tile::BLOCKED;
                    continue;
                };
                reach(place, arrival.spent);
                if arrival.goes_on {
                    ring[slot(arrival.spent)].push(place);
                    waiting += 1;
                }
            }
            spent += 1;
        }
    }
}

/// The right value of every cell.
#[derive(Debug)]
pub(crate) struct Optimum {
    board: Arc<Board>,
    spent: Vec<u32>,
    farthest: Place,
}

impl Optimum {
    pub(crate) fn new(board: Arc<Board>) -> Self {
        let mut spent = vec![UNREACHED; board.tiles.len()];
        let (mut farthest, mut most) = (board.origin, 0);
        Solver { tiles: board.tiles.clone(), ..Solver::default() }.flood(&board, None, |place, paid| {
            spent[place as usize] = paid;
            // A guarded cell takes all MV, however near it is.
            if paid > most && board.tiles[place as usize].is_plain() {
                (farthest, most) = (place, paid);
            }
        });
        Self { board, spent, farthest }
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        self.board.map()
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<u32> {
        self.board.value_if_reached(self.spent[self.board.place(cell) as usize])
    }

    /// The reachable cell that costs most, leaving aside partners and guarded cells.
    pub(crate) fn farthest(&self) -> Cell {
        self.board.cell(self.farthest)
    }

    /// The fastest time, or `None` if there is no way or no goal.
    pub(crate) fn seconds(&self) -> Option<u32> {
        self.value(self.board.target_cell()?)
    }

    /// Whether `cell` holds a value that `search` will never mend, or has been missed by a run that is over.
    pub(crate) fn is_wrong_in(&self, search: &Search, cell: Cell) -> bool {
        let value = search.value(cell);
        !search.algorithm().corrects() && value != self.value(cell) && (value.is_some() || search.is_finished())
    }
}
