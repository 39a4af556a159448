//! What the editor paints with.

use super::{Cell, Kind, Map, Meaning, Symbol};

/// A table of numbers can name thousands of symbols, and a palette has room for few.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Paint(Symbol, Meaning),
    Start,
    Goal,
}

impl Brush {
    pub(crate) fn palette(map: &Map) -> Vec<Self> {
        let (legend, most) = (map.legend(), if map.rules().is_judged() { usize::MAX } else { MOST_NAMED });
        let basic = [Meaning::Floor, Meaning::Wall].into_iter().filter(|_| !map.rules().is_judged());
        let basic = basic.filter_map(|meaning| Some(Self::Paint(map.symbol_for(meaning)?, meaning)));
        let named = legend.definitions().iter().take(most).map(|definition| definition.symbol);
        let is_you = |symbol: &Symbol| map.tileset().find(*symbol).is_some_and(|terrain| terrain.kind == Kind::You);
        let others = named.chain((0..=9).map(Symbol::Number)).filter(|symbol| !is_you(symbol));
        let mut brushes = Vec::new();
        for brush in basic.chain(others.filter_map(|symbol| Some(Self::Paint(symbol, legend.meaning(symbol)?)))) {
            let is_twin = |known: &Self| matches!((*known, brush), (Self::Paint(a, _), Self::Paint(b, _)) if a == b);
            brushes.extend((!brushes.iter().any(is_twin)).then_some(brush));
        }
        brushes.extend([Self::Start].into_iter().chain((!map.rules().has_mv()).then_some(Self::Goal)));
        brushes
    }

    pub(crate) fn wall(map: &Map) -> Self {
        map.symbol_for(Meaning::Wall).map_or(Self::Start, |symbol| Self::Paint(symbol, Meaning::Wall))
    }

    /// The character that picks and paints it, unless that key means something else.
    pub(crate) fn key(self) -> Option<char> {
        match self {
            Self::Paint(symbol, _) => symbol.as_char().filter(|c| c.is_ascii_graphic() && !"yg".contains(*c)),
            Self::Start => Some('y'),
            Self::Goal => Some('g'),
        }
    }

    pub(crate) fn apply(self, map: &mut Map, cell: Cell) {
        match self {
            Self::Paint(symbol, meaning) => map.paint_as(cell, symbol, meaning),
            Self::Start => map.move_start(cell),
            Self::Goal => map.move_goal(cell),
        }
    }
}
