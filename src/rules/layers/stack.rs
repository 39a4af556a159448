//! How states are told as cells: a copy of the map for each, one below the other.

use crate::map::{Cell, Size};

/// One floor in one state, in all its facings. It is what the screen draws under one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Layer(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    pub floor: Size,
    pub floors: usize,
    pub(super) facings: usize,
    /// The facing changes fastest among them.
    pub(super) states: usize,
}

impl Stack {
    /// Of a map with no layers.
    pub(in crate::rules) fn flat(floor: Size) -> Self {
        Self { floor, floors: 1, facings: 1, states: 1 }
    }

    #[inline]
    pub(super) fn map_rows(self) -> usize {
        self.floors * self.floor.rows
    }

    #[inline]
    pub(crate) fn size(self) -> Size {
        Size::new(self.states * self.map_rows(), self.floor.cols)
    }

    pub(crate) fn layer_count(self) -> usize {
        self.states / self.facings * self.floors
    }

    /// Its row and column on its floor.
    #[inline]
    pub(crate) fn place(self, cell: Cell) -> Cell {
        if cell.row < self.floor.rows { cell } else { Cell::new(cell.row % self.floor.rows, cell.col) }
    }

    pub(crate) fn floor_of(self, cell: Cell) -> usize {
        cell.row / self.floor.rows % self.floors
    }

    pub(crate) fn layer_of(self, cell: Cell) -> Layer {
        Layer(cell.row / self.map_rows() / self.facings * self.floors + self.floor_of(cell))
    }

    /// That floor in the first state, which has the map's own cells.
    pub(crate) fn ground(self, Layer(layer): Layer) -> Layer {
        Layer(layer % self.floors)
    }

    /// In its first facing.
    pub(crate) fn cell(self, Layer(layer): Layer, place: Cell) -> Cell {
        let first = layer / self.floors * self.facings * self.map_rows() + layer % self.floors * self.floor.rows;
        Cell::new(first + place.row, place.col)
    }

    /// The same in each facing.
    pub(crate) fn cells(self, layer: Layer, place: Cell) -> impl Iterator<Item = Cell> + Clone {
        let first = self.cell(layer, place);
        (0..self.facings).map(move |facing| Cell::new(first.row + facing * self.map_rows(), first.col))
    }

    /// The cell on its own floor, in each state.
    pub(crate) fn states_of(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let row = cell.row % self.map_rows();
        (0..self.states).map(move |state| Cell::new(row + state * self.map_rows(), cell.col))
    }
}
