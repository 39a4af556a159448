//! Places on a grid.

use std::fmt;

use crate::words::{t, text_arguments};

text_arguments!(Cell, Size);

/// The most rows, and the most columns, that a map may have.
pub(crate) const MAX_SIDE: usize = 4096;

/// A place on a map, counted from 0 at the top left. It prints as `(row,col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Rows below the top.
    pub row: usize,
    /// Columns right of the left edge.
    pub col: usize,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The move that leads from this cell to `other`.
    pub(crate) fn move_to(self, other: Self) -> Move {
        Move { rows: other.row as isize - self.row as isize, cols: other.col as isize - self.col as isize }
    }

    /// The cell that `times` of a move lead to, stopping at the top and left edges.
    pub(crate) fn moved(self, by: Move, times: usize) -> Self {
        let times = times as isize;
        Self::new(self.row.saturating_add_signed(by.rows * times), self.col.saturating_add_signed(by.cols * times))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A move by some rows down and some columns to the right. Either number may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub rows: isize,
    pub cols: isize,
}

impl Move {
    /// Whether it goes further than the cells around.
    pub(crate) fn is_leap(self) -> bool {
        self.rows.abs().max(self.cols.abs()) > 1
    }

    pub(crate) const UP: Self = Self { rows: -1, cols: 0 };
    pub(crate) const DOWN: Self = Self { rows: 1, cols: 0 };
    pub(crate) const LEFT: Self = Self { rows: 0, cols: -1 };
    pub(crate) const RIGHT: Self = Self { rows: 0, cols: 1 };
    /// The moves to the four cells that share a side.
    pub(crate) const STRAIGHT: [Self; 4] = [Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT];
}

/// The extent of a grid. Neither side is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("expected-size", limit = MAX_SIDE.to_string()))]
pub(crate) struct BadSize;

impl Size {
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Reads `ROWSxCOLS`, within the limits of a map.
    pub(crate) fn parse(text: &str) -> Result<Self, BadSize> {
        Self::parse_any(text).ok().filter(|size| size.rows.max(size.cols) <= MAX_SIDE).ok_or(BadSize)
    }

    /// Reads a size with no limit, since it may be the nodes and the edges of a graph.
    pub(crate) fn parse_any(text: &str) -> Result<Self, BadSize> {
        let sides: Vec<&str> = text.split(['x', 'X', '×', '*', ',', ' ']).filter(|side| !side.is_empty()).collect();
        let side = |text: &str| text.parse().ok().filter(|side| (1..=u32::MAX as usize).contains(side));
        match sides[..] {
            [rows, cols] => side(rows).zip(side(cols)).map(|(rows, cols)| Self::new(rows, cols)),
            _ => None,
        }
        .ok_or(BadSize)
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The bottom right cell.
    pub(crate) fn last(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.row.min(self.rows - 1), cell.col.min(self.cols - 1))
    }

    /// The place of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    #[inline]
    pub(crate) fn cell(self, index: usize) -> Cell {
        // No map has 2³² cells, and the narrow division is the quicker.
        let (index, cols) = (index as u32, self.cols as u32);
        Cell::new((index / cols) as usize, (index % cols) as usize)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn neighbour(self, cell: Cell, by: Move) -> Option<Cell> {
        let next = Cell::new(cell.row.checked_add_signed(by.rows)?, cell.col.checked_add_signed(by.cols)?);
        self.contains(next).then_some(next)
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Move::STRAIGHT.into_iter().filter_map(move |by| self.neighbour(cell, by))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
