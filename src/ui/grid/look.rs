//! How a cell looks, apart from the size at which it is drawn; and how bare terrain does.

use crate::map::{Cell, Kind, Map, Move, Rules, Terrain};
use crate::ui::theme::{self, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    None,
    /// Fills the tile, for a cell that is never entered.
    Solid(char),
    Letter(char, Paint),
    Monster {
        hit_points: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    None,
    Number(u32),
    /// Shown even on the smallest tile.
    Mark(char),
    /// A cell that should have been reached.
    Missed,
    Hero {
        fighting: bool,
        second: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub fill: Paint,
    /// The terrain, which shows under every overlay.
    pub symbol: Symbol,
    /// The start or the goal of a Princess map.
    pub end: Option<Emblem>,
    pub guarded: bool,
    pub face: Face,
    pub brackets: Option<[char; 2]>,
    /// An arrow to the parent, or along the route.
    pub arrow: Option<Move>,
    /// A warning, which takes the arrow's place.
    pub flag: Option<char>,
    /// The route's colour where it goes on to the right, and downwards.
    pub joins: [Option<Paint>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Emblem {
    pub glyph: char,
    pub paint: Paint,
}

const START: Emblem = Emblem { glyph: 'S', paint: theme::HERO };
const GOAL: Emblem = Emblem { glyph: '♛', paint: theme::PRINCESS };

impl Look {
    pub(crate) const START: Self = Self { end: Some(START), ..Self::filled(theme::GROUND) };
    pub(crate) const GOAL: Self = Self { end: Some(GOAL), ..Self::filled(theme::GROUND) };

    pub(crate) const fn filled(fill: Paint) -> Self {
        Self {
            fill,
            symbol: Symbol::None,
            end: None,
            guarded: false,
            face: Face::None,
            brackets: None,
            arrow: None,
            flag: None,
            joins: [None; 2],
        }
    }

    fn of_terrain(terrain: &Terrain, kind: Kind) -> Self {
        let letter = char::from(terrain.symbol);
        let tinted = |paint: Paint, percent: u16| (theme::GROUND.mixed(paint, percent), Symbol::Letter(letter, paint));
        let (fill, symbol) = match (kind, terrain.symbol) {
            (Kind::Floor, b'.') => (theme::GROUND, Symbol::None),
            (Kind::Floor, _) => tinted(theme::ROUGH, 0),
            (Kind::Wall, _) => (theme::WALL, Symbol::Solid(letter)),
            // Darker than the red of a wrong cell.
            (Kind::Enemy, _) => (theme::ENEMY.mixed(theme::BOARD, 40), Symbol::Solid(letter)),
            (Kind::You, _) => tinted(theme::HERO, 20),
            (Kind::Partner, _) => tinted(theme::PARTNER, 30),
            (Kind::Rough, b'T') => tinted(theme::TREE, 30),
            (Kind::Rough, b'R') => tinted(theme::RIVER, 24),
            (Kind::Monster, b'1'..=b'9') => {
                let hit_points = terrain.cost.map_or(0, |cost| cost - 1);
                (
                    tinted(theme::MONSTER, 12 + 3 * u16::from(hit_points.min(9))).0,
                    Symbol::Monster { hit_points: hit_points.into() },
                )
            }
            (Kind::Rough | Kind::Monster, _) => tinted(theme::ROUGH, 30),
        };
        Self { symbol, ..Self::filled(fill) }
    }
}

/// The look of each symbol of one map.
pub(crate) struct Terrains([Look; 256]);

impl Terrains {
    pub(crate) fn of(map: &Map) -> Self {
        let legend = map.legend();
        Self(legend.table(Look::filled(theme::WALL), |terrain| Look::of_terrain(terrain, legend.kind(terrain.symbol))))
    }

    pub(crate) fn symbol(&self, symbol: u8) -> Look {
        self.0[usize::from(symbol)]
    }

    pub(crate) fn cell(&self, map: &Map, cell: Cell) -> Look {
        let mut look = self.symbol(map.symbol(cell));
        match map.rules() {
            Rules::Chess if cell != map.start() && map.guard(cell).is_some() => {
                look.guarded = true;
                look.fill = look.fill.mixed(theme::ENEMY, 22);
            }
            Rules::Princess if map.goal() == Some(cell) => look.end = Some(GOAL),
            Rules::Princess if map.start() == cell => look.end = Some(START),
            _ => {}
        }
        if let Some(end) = look.end {
            look.fill = look.fill.mixed(end.paint, 25);
        }
        look
    }
}
