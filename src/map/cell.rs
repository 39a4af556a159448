//! Places on a grid.

use std::fmt;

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

    /// The side of this cell that `other` touches.
    pub(crate) fn side_of(self, other: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.towards(side, 1) == other && self != other)
    }

    /// The cell `steps` away, stopping at the top and left edges.
    pub(crate) fn towards(self, side: Side, steps: usize) -> Self {
        match side {
            Side::Up => Self::new(self.row.saturating_sub(steps), self.col),
            Side::Down => Self::new(self.row + steps, self.col),
            Side::Left => Self::new(self.row, self.col.saturating_sub(steps)),
            Side::Right => Self::new(self.row, self.col + steps),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// The extent of a grid. Neither side is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Reads `ROWSxCOLS`, within the limits of a map.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let sides: Vec<&str> = text.split(['x', 'X', '×', '*', ',', ' ']).filter(|side| !side.is_empty()).collect();
        let side = |text: &str| text.parse().ok().filter(|side| (1..=super::MAX_SIDE).contains(side));
        match sides[..] {
            [rows, cols] => side(rows).zip(side(cols)).map(|(rows, cols)| Self::new(rows, cols)),
            _ => None,
        }
        .ok_or_else(|| format!("expected two numbers from 1 to {}, such as 20x30", super::MAX_SIDE))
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

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        Some(cell.towards(side, 1)).filter(|&next| next != cell && self.contains(next))
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(cell, side))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
