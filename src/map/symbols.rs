//! The cells of a map, in reading order.

use std::sync::Arc;

/// Which terrain of its map's legend a cell holds: an ASCII byte under a judge's rules, and a higher number under
/// `grid` rules, where there can be thousands.
pub(crate) type Symbol = u16;

pub(super) const FIRST_GRID_SYMBOL: Symbol = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Symbols {
    Ascii(Vec<u8>),
    /// Shared, since a scenario has thousands of cases on one map.
    Any(Arc<Vec<Symbol>>),
}

impl Symbols {
    #[inline]
    pub(super) fn get(&self, at: usize) -> Symbol {
        match self {
            Self::Ascii(bytes) => bytes[at].into(),
            Self::Any(symbols) => symbols[at],
        }
    }

    pub(super) fn set(&mut self, at: usize, symbol: Symbol) {
        match self {
            Self::Ascii(bytes) => bytes[at] = symbol as u8,
            Self::Any(symbols) => Arc::make_mut(symbols)[at] = symbol,
        }
    }

    /// Others of the same kind.
    pub(super) fn like(&self, symbols: impl Iterator<Item = Symbol>) -> Self {
        match self {
            Self::Ascii(_) => Self::Ascii(symbols.map(|symbol| symbol as u8).collect()),
            Self::Any(_) => Self::Any(Arc::new(symbols.collect())),
        }
    }
}
