//! A map as the searches see it: one byte a cell, inside a border that spares them all edge checks.
//! Everything in which the two rule sets differ is here.

use std::sync::Arc;

use super::{Direction, Outcome, SearchError};
use crate::map::{Cell, Map, Move};

/// An index into the bordered grid.
pub(crate) type Place = u32;

/// The spent value of a cell that has none.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// The top bit marks a guard. Of the other seven, the first few numbers are tiles that are never entered, the last is
/// a partner, and those between are costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile(u8);

/// An offer that the rules allow.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub spent: u32,
    /// False on a guarded cell, which is never queued.
    pub goes_on: bool,
}

impl Tile {
    pub(crate) const OUTSIDE: Self = Self(0);
    const GUARDED: u8 = 0x80;
    pub(crate) const BLOCKED: Self = Self(1);
    /// The solver closes a tile with this number plus the move that reached it.
    const REACHED: u8 = 2;
    /// An open tile is this number plus its cost.
    const FREE: u8 = 7;
    const PARTNER: u8 = 0x7f;

    const fn costing(cost: u8) -> Self {
        Self(Self::FREE + cost)
    }

    pub(crate) fn reached_by(by_move: u8) -> Self {
        Self(Self::REACHED + by_move)
    }

    pub(crate) fn reaching_move(self) -> Option<u8> {
        self.0.checked_sub(Self::REACHED).filter(|&by_move| by_move < 4)
    }

    pub(crate) fn is_open(self) -> bool {
        self.0 & !Self::GUARDED > Self::FREE
    }

    /// Open, with no partner on it and no enemy beside it.
    pub(crate) fn is_plain(self) -> bool {
        (Self::FREE + 1..Self::PARTNER).contains(&self.0)
    }

    /// The rules of one move: entering this tile, having spent `spent` out of `budget`.
    #[inline]
    pub(crate) fn enter(self, spent: u32, budget: u32) -> Result<Arrival, Outcome> {
        let guarded = self.0 & Self::GUARDED != 0;
        let (cost, partner) = match self.0 & !Self::GUARDED {
            ..=Self::FREE => return Err(Outcome::Blocked),
            Self::PARTNER => (1, true),
            open => (u32::from(open - Self::FREE), false),
        };
        if spent + cost > budget {
            return Err(Outcome::TooCostly);
        }
        let spent = if guarded { budget } else { spent + cost };
        if partner && spent == budget {
            return Err(Outcome::Occupied);
        }
        Ok(Arrival { spent, goes_on: !guarded })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    map: Arc<Map>,
    direction: Direction,
    pub(super) tiles: Vec<Tile>,
    stride: u32,
    /// To each neighbour, in the rule set's order. Added with wrapping.
    pub(super) offsets: [u32; 4],
    /// The most that may be spent.
    pub(super) budget: u32,
    pub(super) origin: Place,
    /// What is spent on the origin itself, or `None` when it is a trap.
    pub(super) origin_spent: Option<u32>,
    pub(super) target: Option<Place>,
}

impl Board {
    pub(crate) fn new(map: Arc<Map>, direction: Direction) -> Result<Self, SearchError> {
        Self::reusing(Vec::new(), map, direction)
    }

    /// The forward board, which every map has.
    pub(crate) fn forward(map: Arc<Map>) -> Self {
        let (origin, target) = (map.start(), map.goal());
        Self::build(Vec::new(), map, Direction::Forward, origin, target)
    }

    pub(super) fn reusing(buffer: Vec<Tile>, map: Arc<Map>, direction: Direction) -> Result<Self, SearchError> {
        let (origin, target) = match direction {
            Direction::Forward => (map.start(), map.goal()),
            Direction::Backward => (map.goal().ok_or(SearchError::BackwardNeedsGoal)?, Some(map.start())),
        };
        Ok(Self::build(buffer, map, direction, origin, target))
    }

    fn build(mut tiles: Vec<Tile>, map: Arc<Map>, direction: Direction, origin: Cell, target: Option<Cell>) -> Self {
        let stride = map.cols() + 2;
        let tile_of = map.legend().table(Tile::BLOCKED, |terrain| match terrain.cost {
            _ if terrain.symbol == b'P' => Tile(Tile::PARTNER),
            cost => cost.map_or(Tile::BLOCKED, Tile::costing),
        });
        tiles.clear();
        tiles.reserve(stride * (map.rows() + 2));
        tiles.resize(stride + 1, Tile::OUTSIDE);
        for row in map.symbol_rows() {
            tiles.extend(row.iter().map(|&symbol| tile_of[usize::from(symbol)]));
            tiles.extend([Tile::OUTSIDE; 2]);
        }
        tiles.resize(stride * (map.rows() + 2), Tile::OUTSIDE);

        let place = |cell: Cell| (cell.row + 1) * stride + cell.col + 1;
        if map.cost(map.start()).is_some() {
            tiles[place(map.start())] = Tile::costing(1);
        }
        for enemy in memchr::memchr_iter(b'E', map.symbols()) {
            for guarded in map.size().neighbours(map.size().cell(enemy)) {
                tiles[place(guarded)].0 |= Tile::GUARDED;
            }
        }
        let offset = |by: Move| (by.rows * stride as isize + by.cols) as u32;
        Self {
            direction,
            tiles,
            stride: stride as u32,
            offsets: map.rules().neighbour_order().map(offset),
            budget: map.mv().unwrap_or(UNREACHED - 1),
            origin: place(origin) as Place,
            origin_spent: map.cost(origin).map(|_| map.hit_points(origin)),
            target: target.map(|cell| place(cell) as Place),
            map,
        }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub(crate) fn direction(&self) -> Direction {
        self.direction
    }

    /// The cell that the search heads for: the goal, or the start when it runs backward.
    pub(crate) fn target_cell(&self) -> Option<Cell> {
        self.target.map(|target| self.cell(target))
    }

    pub(crate) fn origin_cell(&self) -> Cell {
        self.cell(self.origin)
    }

    /// One more than the largest cost.
    pub(crate) fn bucket_count(&self) -> usize {
        1 + self.map.legend().iter().filter_map(|terrain| terrain.cost).max().map_or(1, usize::from)
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        (cell.row as u32 + 1) * self.stride + cell.col as u32 + 1
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        Cell::new((place / self.stride - 1) as usize, (place % self.stride - 1) as usize)
    }

    /// The rule set's own value for what has been spent.
    pub(super) fn value(&self, spent: u32) -> u32 {
        self.map.mv().map_or(spent, |mv| mv - spent)
    }

    pub(super) fn value_if_reached(&self, spent: u32) -> Option<u32> {
        (spent != UNREACHED).then(|| self.value(spent))
    }
}
