//! A grid as the symbols and the numbers that are written for it.

use std::ops::Range;

use crate::map::read::format::{Content, Field};
use crate::map::{Cell, Grid, Size, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::hunt::like) struct Plan {
    /// The symbols by floor, and then by row.
    pub(super) floors: Vec<Vec<Vec<Symbol>>>,
    /// The start and the goal, where the format gives them as numbers.
    pub(super) ends: [Option<Cell>; 2],
    pub time_limit: Option<i64>,
}

impl Plan {
    pub(super) fn filled(floors: usize, size: Size, symbol: Symbol) -> Self {
        Self { floors: vec![vec![vec![symbol; size.cols]; size.rows]; floors], ends: [None; 2], time_limit: None }
    }

    /// The plan of `map`, without its ends.
    pub(super) fn of(map: &Grid) -> Self {
        let row = |row: usize| (0..map.cols()).map(|col| map.terrain(Cell::new(row, col)).symbol).collect();
        let rows: Vec<Vec<Symbol>> = (0..map.rows()).map(row).collect();
        let floors = rows.chunks(map.floor_size().rows).map(<[_]>::to_vec).collect();
        Self { floors, ends: [None; 2], time_limit: map.task().limit.map(|limit| limit.number()) }
    }

    pub(super) fn floor_size(&self) -> Size {
        Size::new(self.floors[0].len(), self.floors[0][0].len())
    }

    /// The size of the whole plan, with its floors one below the other.
    pub(super) fn size(&self) -> Size {
        Size::new(self.floors.len() * self.floor_size().rows, self.floor_size().cols)
    }

    pub(super) fn at(&self, cell: Cell) -> Symbol {
        let rows = self.floors[0].len();
        self.floors[cell.row / rows][cell.row % rows][cell.col]
    }

    pub(super) fn set(&mut self, cell: Cell, symbol: Symbol) {
        let rows = self.floors[0].len();
        self.floors[cell.row / rows][cell.row % rows][cell.col] = symbol;
    }

    pub(super) fn count(&self, symbol: Symbol) -> usize {
        self.floors.iter().flatten().flatten().filter(|&&own| own == symbol).count()
    }

    pub(super) fn border(&self) -> impl Iterator<Item = Cell> + use<> {
        let floor = self.floor_size();
        let is_outer = |at: usize, length: usize| at == 0 || at + 1 == length;
        self.size()
            .cells()
            .filter(move |cell| is_outer(cell.row % floor.rows, floor.rows) || is_outer(cell.col, floor.cols))
    }

    /// The plan without these rows and columns of each floor. `None` if an end stands in them.
    pub(super) fn without(mut self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        let moved = |at: usize, cut: &Range<usize>| {
            (!cut.contains(&at)).then(|| if at < cut.start { at } else { at - cut.len() })
        };
        for end in self.ends.iter_mut().flatten() {
            *end = Cell::new(moved(end.row, &rows)?, moved(end.col, &cols)?);
        }
        for floor in &mut self.floors {
            floor.drain(rows.clone());
        }
        for row in self.floors.iter_mut().flatten() {
            row.drain(cols.clone());
        }
        Some(self)
    }

    /// Its sizes, its ends and its time limit. `first` is the number of the first row and of the first column.
    pub(super) fn numbers(&self, first: usize) -> Vec<(Field, String)> {
        let Size { rows, cols } = self.floor_size();
        let mut numbers =
            vec![(Field::Floors, self.floors.len()), (Field::Rows, rows), (Field::Side, rows), (Field::Cols, cols)];
        for (end, [row, col]) in
            self.ends.iter().zip([[Field::StartRow, Field::StartCol], [Field::GoalRow, Field::GoalCol]])
        {
            numbers.extend(end.map(|end| [(row, end.row + first), (col, end.col + first)]).into_iter().flatten());
        }
        let mut numbers: Vec<(Field, String)> =
            numbers.into_iter().map(|(field, own)| (field, own.to_string())).collect();
        if let Some(limit) = self.time_limit {
            numbers.extend([Field::Below, Field::Within].map(|field| (field, limit.to_string())));
        }
        numbers
    }

    pub(super) fn content(&self, first: usize) -> Content {
        let text = |&symbol: &Symbol| symbol.as_char().map_or_else(|| symbol.to_string(), String::from);
        let floors = self.floors.iter().map(|rows| rows.iter().map(|row| row.iter().map(text).collect()).collect());
        Content { numbers: self.numbers(first), floors: floors.collect(), edges: Vec::new() }
    }
}
