//! The cells of a map, in reading order.

use super::rows::Rows;
use super::{Cell, Size};

/// Which terrain of its map's legend a cell holds: an ASCII byte under a judge's rules, and a higher number under
/// `grid` rules, where there can be thousands.
pub(crate) type Symbol = u16;

pub(super) const FIRST_GRID_SYMBOL: Symbol = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Symbols {
    Ascii(Rows<u8>),
    Any(Rows<Symbol>),
}

impl Symbols {
    pub(super) fn ascii(bytes: Vec<u8>, size: Size) -> Self {
        Self::Ascii(Rows::new(bytes, size.cols))
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Symbol {
        match self {
            Self::Ascii(bytes) => bytes.get(cell).into(),
            Self::Any(symbols) => symbols.get(cell),
        }
    }

    pub(super) fn set(&mut self, cell: Cell, symbol: Symbol) {
        match self {
            Self::Ascii(bytes) => bytes.set(cell, symbol as u8),
            Self::Any(symbols) => symbols.set(cell, symbol),
        }
    }

    /// Others of the same kind.
    pub(super) fn like(&self, size: Size, symbol: impl Fn(Cell) -> Symbol) -> Self {
        match self {
            Self::Ascii(_) => Self::ascii(size.cells().map(|cell| symbol(cell) as u8).collect(), size),
            Self::Any(_) => Self::Any(Rows::new(size.cells().map(symbol).collect(), size.cols)),
        }
    }
}
