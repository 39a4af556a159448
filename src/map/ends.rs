//! The starts of a map, or its goals.

use std::ops::Deref;
use std::sync::Arc;

use super::Cell;

/// Cells in reading order, each once. The usual single one needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ends {
    #[default]
    None,
    One(Cell),
    Many(Arc<[Cell]>),
}

impl Deref for Ends {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        match self {
            Self::None => &[],
            Self::One(cell) => std::slice::from_ref(cell),
            Self::Many(cells) => cells,
        }
    }
}

impl FromIterator<Cell> for Ends {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        match cells[..] {
            [] => Self::None,
            [cell] => Self::One(cell),
            _ => Self::Many(cells.into()),
        }
    }
}

impl Ends {
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.binary_search(&cell).is_ok()
    }
}
