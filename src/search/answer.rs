//! What a finished search says, and whether the judge would accept it.

use std::iter;

use super::{Algorithm, Board, Counters, Direction, Optimum, Search};
use crate::map::{Cell, Map};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// War Chess: the map's symbols, with `*` on each cell where the move can end.
    Stops(Vec<u8>),
    Way(Route),
    NoWay,
}

/// The cells that the hero walks, from the start on. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(pub Vec<Cell>);

/// One second of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Move { from: Cell, to: Cell },
    Fight { at: Cell },
}

impl Route {
    pub(crate) fn beats<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Beat> + 'a {
        self.0.windows(2).flat_map(|pair| {
            let fight = iter::repeat_n(Beat::Fight { at: pair[1] }, map.hit_points(pair[1]) as usize);
            iter::once(Beat::Move { from: pair[0], to: pair[1] }).chain(fight)
        })
    }

    pub(crate) fn seconds(&self, map: &Map) -> u32 {
        self.0[1..].iter().map(|&cell| 1 + map.hit_points(cell)).sum()
    }

    /// Parent links from `end` to the origin, in walking order.
    fn traced(board: &Board, end: Cell, parent: impl Fn(Cell) -> Option<Cell>) -> Self {
        let mut cells: Vec<Cell> = iter::successors(Some(end), |&cell| parent(cell)).collect();
        if board.direction() == Direction::Forward {
            cells.reverse();
        }
        Self(cells)
    }
}

impl Answer {
    pub(super) fn new(board: &Board, reached: impl Fn(Cell) -> bool, parent: impl Fn(Cell) -> Option<Cell>) -> Self {
        match board.target_cell() {
            Some(target) if reached(target) => Self::Way(Route::traced(board, target, parent)),
            Some(_) => Self::NoWay,
            None => {
                let mut picture = board.map().symbols().to_vec();
                for (row, symbols) in picture.chunks_mut(board.map().cols()).enumerate() {
                    for (col, symbol) in symbols.iter_mut().enumerate() {
                        if reached(Cell::new(row, col)) && can_be_starred(*symbol) {
                            *symbol = b'*';
                        }
                    }
                }
                Self::Stops(picture)
            }
        }
    }

    pub(crate) fn is_right(&self, optimum: &Optimum) -> bool {
        match self {
            Self::Stops(picture) => optimum
                .map()
                .size()
                .cells()
                .zip(picture)
                .all(|(cell, &symbol)| (symbol == b'*') == optimum.can_stop(cell)),
            Self::Way(route) => optimum.seconds() == Some(route.seconds(optimum.map())),
            Self::NoWay => optimum.seconds().is_none(),
        }
    }
}

/// The judge leaves the start and the partners as they are.
fn can_be_starred(symbol: u8) -> bool {
    !matches!(symbol, b'Y' | b'P')
}

impl Optimum {
    /// Whether the right War Chess answer stars `cell`.
    pub(crate) fn can_stop(&self, cell: Cell) -> bool {
        self.value(cell).is_some() && can_be_starred(self.map().symbol(cell))
    }
}

impl Search {
    /// What the search would print if it ended now.
    pub(crate) fn answer(&self) -> Answer {
        Answer::new(self.board(), |cell| self.value(cell).is_some(), |cell| self.parent(cell))
    }

    /// The way between the origin and `end`, in walking order.
    pub(crate) fn route(&self, end: Cell) -> Option<Route> {
        self.value(end).map(|_| Route::traced(self.board(), end, |cell| self.parent(cell)))
    }
}

/// How a finished run did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub algorithm: Algorithm,
    pub counters: Counters,
    /// Whether the judge would accept its answer.
    pub correct: bool,
    /// Reachable cells that it never reached, and cells that it left with too poor a value.
    pub missed: Tally,
    pub misvalued: Tally,
    /// The cells that a War Chess answer stars.
    pub stops: usize,
}

/// How many cells there are of some sort, and the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub count: usize,
    pub first: Vec<Cell>,
}

impl Score {
    /// Whether any cell is wrong, which it can be even when the answer is right.
    pub(crate) fn has_wrong_cells(&self) -> bool {
        self.missed.count + self.misvalued.count > 0
    }

    pub(crate) fn of(search: &Search, optimum: &Optimum) -> Self {
        let answer = search.answer();
        let mut score = Self {
            algorithm: search.algorithm(),
            counters: search.counters(),
            correct: answer.is_right(optimum),
            missed: Tally::default(),
            misvalued: Tally::default(),
            stops: match answer {
                Answer::Stops(picture) => memchr::memchr_iter(b'*', &picture).count(),
                _ => 0,
            },
        };
        // The other algorithms leave no cell wrong, so a large map need not be read through for them.
        if search.algorithm().corrects() {
            return score;
        }
        for cell in search.grid().size().cells().filter(|&cell| optimum.is_wrong_in(search, cell)) {
            let tally = if search.value(cell).is_some() { &mut score.misvalued } else { &mut score.missed };
            tally.count += 1;
            if tally.first.len() < 2 {
                tally.first.push(cell);
            }
        }
        score
    }
}
