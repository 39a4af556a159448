//! The right value of every cell, to judge searches and other people's programs by.

use std::sync::Arc;

use super::flood::Flood;
use super::octile::Octile;
use crate::map::Cell;
use crate::rules::{Problem, Tile};
use crate::search::Search;
use crate::search::board::{Code, Place, Places, UNREACHED};

#[derive(Debug)]
pub(crate) struct Optimum {
    problem: Arc<Problem>,
    places: Places,
    spent: Vec<u32>,
    farthest: Cell,
}

impl Optimum {
    pub(crate) fn new(problem: &Arc<Problem>) -> Self {
        if problem.cost_limit() <= u8::MOST_COST { Self::flooded::<u8>(problem) } else { Self::flooded::<u16>(problem) }
    }

    fn flooded<C: Code>(problem: &Arc<Problem>) -> Self {
        let mut flood = Flood::<C>::default();
        let mut board = flood.board(problem);
        let (places, mut spent) = (board.places, vec![UNREACHED; board.len()]);
        let (mut farthest, mut most) = (places.place(problem.origins()[0]), 0);
        let mut reach = |place: Place, paid: u32, tile: Tile| {
            spent[place as usize] = paid;
            // A guarded cell takes all MV, however near it is.
            if paid > most && !tile.ends_move && !tile.must_be_left {
                (farthest, most) = (place, paid);
            }
        };
        if problem.is_octile() {
            let mut octile = Octile::default();
            octile.run(&board, board.weights, false);
            let reached = (0..board.len() as Place).filter_map(|place| Some((place, octile.spent(place)?)));
            reached.for_each(|(place, paid)| reach(place, paid as u32, board.tiles[place as usize].tile()));
        } else {
            flood.run(&mut board, None, reach);
        }
        Self { problem: Arc::clone(problem), places, spent, farthest: places.cell(farthest) }
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<u32> {
        let spent = self.spent[self.places.place(cell) as usize];
        (spent != UNREACHED).then(|| self.problem.value(spent))
    }

    /// The reachable cell that costs most, leaving aside partners and guarded cells.
    pub(crate) fn farthest(&self) -> Cell {
        self.farthest
    }

    /// The cost of the cheapest route, or `None` if there is no way or no goal.
    pub(crate) fn best(&self) -> Option<u32> {
        self.problem.targets().iter().filter_map(|&target| self.value(target)).min()
    }

    /// Whether the right answer lists `cell` as one to stop on.
    pub(crate) fn can_stop(&self, cell: Cell) -> bool {
        self.value(cell).is_some() && self.problem.counts_as_stop(cell)
    }

    /// Whether `cell` holds a value that `search` will never mend, or has been missed by a run that emptied its queue.
    pub(crate) fn is_wrong_in(&self, search: &Search, cell: Cell) -> bool {
        let value = search.value(cell);
        let is_settled = || value.is_some() || search.is_finished() && !search.stopped_at_goal();
        value != self.value(cell) && is_settled() && !search.algorithm().takes_better_offers()
    }
}
