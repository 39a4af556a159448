//! What the editor paints with.

use super::{Cell, Map, Meaning, Token, YOU};

/// A table of numbers can name thousands of symbols, and a palette has room for few.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// A judge's symbol.
    Terrain(u8),
    /// A grid map's.
    Token(Token, Meaning),
    Start,
    Goal,
}

impl Brush {
    pub(crate) fn palette(map: &Map) -> Vec<Self> {
        let mut brushes: Vec<Self> = match map.legend().key() {
            None => map
                .legend()
                .iter()
                .map(|terrain| terrain.symbol as u8)
                .filter(|&symbol| symbol != YOU)
                .map(Self::Terrain)
                .collect(),
            Some(key) => {
                let basic = [Meaning::Floor, Meaning::Wall]
                    .into_iter()
                    .filter_map(|meaning| Some((map.token_for(meaning)?, meaning)));
                let digits = (0..=9).map(Token::Number).filter_map(|token| Some((token, key.meaning(token)?)));
                let mut all: Vec<(Token, Meaning)> = Vec::new();
                for (token, meaning) in basic.chain(key.named().iter().copied().take(MOST_NAMED)).chain(digits) {
                    all.extend(all.iter().all(|(known, _)| *known != token).then_some((token, meaning)));
                }
                all.into_iter().map(|(token, meaning)| Self::Token(token, meaning)).collect()
            }
        };
        brushes.extend([Self::Start].into_iter().chain((!map.rules().has_mv()).then_some(Self::Goal)));
        brushes
    }

    pub(crate) fn wall(map: &Map) -> Self {
        map.token_for(Meaning::Wall)
            .map_or(Self::Terrain(map.rules().wall()), |token| Self::Token(token, Meaning::Wall))
    }

    /// The character that picks and paints it, unless that key means something else.
    pub(crate) fn key(self) -> Option<char> {
        match self {
            Self::Terrain(symbol) => Some(symbol.into()),
            Self::Token(token, _) => token.as_char().filter(|c| c.is_ascii_graphic() && !"yg".contains(*c)),
            Self::Start => Some('y'),
            Self::Goal => Some('g'),
        }
    }

    pub(crate) fn apply(self, map: &mut Map, cell: Cell) {
        match self {
            Self::Terrain(symbol) => map.paint(cell, symbol),
            Self::Token(token, meaning) => map.paint_token(cell, token, meaning),
            Self::Start => map.move_start(cell),
            Self::Goal => map.move_goal(cell),
        }
    }
}
