//! What the editor paints with.

use super::{Cell, Definition, Grid, Kind, Meaning, Symbol};

/// A table of numbers can name thousands of symbols, and a palette has room for few.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Paint(Symbol, Meaning),
    Start,
    Goal,
}

/// A key and a door for each letter that the map has, and for one more; and a refill.
fn of_layers(map: &Grid) -> impl Iterator<Item = Brush> {
    let free = |c: char, meaning: Meaning| {
        let is_free = map.legend().meaning(Symbol::Char(c)).is_none_or(|own| own == meaning);
        is_free.then_some(Brush::Paint(Symbol::Char(c), meaning))
    };
    let pair =
        move |letter: char| Some([free(letter, Meaning::Key)?, free(letter.to_ascii_uppercase(), Meaning::Door)?]);
    let is_used = |letter: &char| {
        [*letter, letter.to_ascii_uppercase()].iter().any(|&c| map.tileset().find(Symbol::Char(c)).is_some())
    };
    let next = ('a'..='z').filter(|letter| !is_used(letter)).find_map(pair);
    let used = map.tileset().iter().filter(|terrain| terrain.meaning.has_letter());
    let refill = map.legend().symbol(Meaning::Refill).map(|symbol| Brush::Paint(symbol, Meaning::Refill));
    let pairs = ('a'..='z').filter(is_used).filter_map(pair).chain(next).flatten();
    pairs
        .chain(used.map(|terrain| Brush::Paint(terrain.symbol, terrain.meaning)))
        .chain(refill.or(free('+', Meaning::Refill)))
}

impl Brush {
    pub(crate) fn palette(map: &Grid) -> Vec<Self> {
        let (legend, most) = (map.legend(), if map.rules().is_judged() { usize::MAX } else { MOST_NAMED });
        let basic = [Meaning::Floor, Meaning::Wall].into_iter().filter(|_| !map.rules().is_judged());
        let basic = basic.filter_map(|meaning| Some(Self::Paint(map.symbol_for(meaning)?, meaning)));
        let is_plain = |definition: &&Definition| !definition.meaning.has_letter();
        let named = legend.definitions().iter().filter(is_plain).take(most).map(|definition| definition.symbol);
        let is_you = |symbol: &Symbol| map.tileset().find(*symbol).is_some_and(|terrain| terrain.kind == Kind::You);
        let others = named.chain((0..=9).map(Symbol::Number)).filter(|symbol| !is_you(symbol));
        let mut brushes = Vec::new();
        let others = others.filter_map(|symbol| Some(Self::Paint(symbol, legend.meaning(symbol)?)));
        for brush in basic.chain(others).chain(of_layers(map).filter(|_| !map.rules().is_judged())) {
            let is_twin = |known: &Self| matches!((*known, brush), (Self::Paint(a, _), Self::Paint(b, _)) if a == b);
            if !brushes.iter().any(is_twin) {
                brushes.push(brush);
            }
        }
        brushes.extend([Self::Start].into_iter().chain((!map.rules().has_mv()).then_some(Self::Goal)));
        brushes
    }

    pub(crate) fn wall(map: &Grid) -> Self {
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

    pub(crate) fn apply(self, map: &mut Grid, cell: Cell) {
        match self {
            Self::Paint(symbol, meaning) => map.paint_as(cell, symbol, meaning),
            Self::Start => map.move_start(cell),
            Self::Goal => map.move_goal(cell),
        }
    }
}
