//! What the editor paints with.

use crate::map::{Cell, Map, YOU};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Terrain(u8),
    Start,
    Goal,
}

impl Brush {
    pub(crate) fn palette(map: &Map) -> Vec<Self> {
        let terrain =
            map.legend().iter().map(|terrain| terrain.symbol).filter(|&symbol| symbol != YOU).map(Self::Terrain);
        terrain.chain([Self::Start]).chain(map.goal().map(|_| Self::Goal)).collect()
    }

    /// The key that picks and paints it.
    pub(crate) fn key(self) -> char {
        match self {
            Self::Terrain(symbol) => char::from(symbol),
            Self::Start => 'y',
            Self::Goal => 'g',
        }
    }

    pub(crate) fn apply(self, map: &mut Map, cell: Cell) {
        match self {
            Self::Terrain(symbol) => map.paint(cell, symbol),
            Self::Start => map.move_start(cell),
            Self::Goal => map.move_goal(cell),
        }
    }
}
