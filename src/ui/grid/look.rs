//! How a cell looks, apart from the size at which it is drawn; and how bare terrain does.

use crate::map::{Cell, Kind, Map, Move, Terrain};
use crate::rules::Problem;
use crate::ui::theme::{self, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    None,
    /// These two fill the tile, for cells that are never entered.
    Wall(char),
    Enemy(char),
    Terrain {
        emblem: Emblem,
        texture: Option<char>,
    },
    /// Somebody who should be seen on the smallest tile.
    Figure(Emblem),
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

/// What the search is doing with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Expanding,
    Examined,
    Queued,
    QueuedAgain,
}

impl Activity {
    pub(crate) fn brackets(self) -> [char; 2] {
        match self {
            Self::Expanding => ['[', ']'],
            Self::Examined => ['<', '>'],
            Self::Queued => ['(', ')'],
            Self::QueuedAgain => ['{', '}'],
        }
    }

    pub(crate) fn paint(self) -> Paint {
        match self {
            Self::Expanding => theme::EXPANDING,
            Self::Examined => theme::EXAMINED,
            Self::Queued => theme::QUEUED,
            Self::QueuedAgain => theme::AGAIN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub fill: Paint,
    /// The terrain, which shows under every overlay.
    pub symbol: Symbol,
    /// A start or a goal that the terrain does not mark.
    pub end: Option<Emblem>,
    pub guarded: bool,
    pub face: Face,
    pub activity: Option<Activity>,
    pub is_wrong: bool,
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
            activity: None,
            is_wrong: false,
            arrow: None,
            flag: None,
            joins: [None; 2],
        }
    }

    /// A wall with nothing laid over it.
    pub(crate) fn is_bare_wall(&self) -> bool {
        matches!(self.symbol, Symbol::Wall(_)) && self.activity.is_none() && self.face == Face::None && !self.is_wrong
    }

    /// The colour of what the search is doing with the cell, or else its fill.
    pub(crate) fn active_paint(&self) -> Paint {
        self.activity.map_or(self.fill, Activity::paint)
    }

    fn of_terrain(terrain: &Terrain, kind: Kind) -> Self {
        let glyph = char::from(terrain.symbol);
        let tint = |paint: Paint, percent: u16| theme::GROUND.mixed(paint, percent);
        let land = |paint: Paint, percent: u16, texture: Option<char>| {
            (tint(paint, percent), Symbol::Terrain { emblem: Emblem { glyph, paint }, texture })
        };
        let figure = |paint: Paint, percent: u16| (tint(paint, percent), Symbol::Figure(Emblem { glyph, paint }));
        let (fill, symbol) = match (kind, terrain.symbol) {
            (Kind::Floor, b'.') => (theme::GROUND, Symbol::None),
            (Kind::Floor, _) => land(theme::ROUGH, 0, None),
            (Kind::Wall, _) => (theme::WALL, Symbol::Wall(glyph)),
            // Darker than the red of a wrong cell.
            (Kind::Enemy, _) => (theme::ENEMY.mixed(theme::BOARD, 40), Symbol::Enemy(glyph)),
            (Kind::You, _) => figure(theme::HERO, 20),
            (Kind::Partner, _) => figure(theme::PARTNER, 30),
            (Kind::Rough, b'T') => land(theme::TREE, 30, Some('♣')),
            (Kind::Rough, b'R') => land(theme::RIVER, 24, Some('≈')),
            (Kind::Monster, b'1'..=b'9') => {
                let hit_points = terrain.cost.map_or(0, |cost| cost - 1);
                (
                    tint(theme::MONSTER, 12 + 3 * u16::from(hit_points.min(9))),
                    Symbol::Monster { hit_points: hit_points.into() },
                )
            }
            (Kind::Rough | Kind::Monster, _) => land(theme::ROUGH, 30, None),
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

    pub(crate) fn cell(&self, problem: &Problem, cell: Cell) -> Look {
        let map = problem.map();
        let mut look = self.symbol(map.symbol(cell));
        if map.goal() == Some(cell) {
            look.end = Some(GOAL);
        } else if map.start() == cell {
            look.end = Some(START).filter(|_| !matches!(look.symbol, Symbol::Figure(_)));
        } else if problem.guard(cell).is_some() {
            look.guarded = true;
            look.fill = look.fill.mixed(theme::ENEMY, 22);
        }
        if let Some(end) = look.end {
            look.fill = look.fill.mixed(end.paint, 25);
        }
        look
    }
}
