//! How a cell looks, apart from the size at which it is drawn; and how bare terrain does.

use crate::map::{self, Cell, Grid, Kind, Meaning, Move, Symbol, Terrain};
use crate::rules::{GoalKind, GridProblem, Problem, Value};
use crate::ui::theme::{self, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    None,
    Wall,
    Terrain {
        emblem: Emblem,
        cost: u16,
    },
    /// Somebody who should be seen on the smallest tile.
    Figure(Emblem),
    /// A monster that has some of its `full` hit points left.
    Monster {
        hit_points: u32,
        full: u32,
    },
    /// A grid cell that does not cost 1.
    Cost(u16),
    Key {
        letter: char,
        is_taken: bool,
    },
    Door {
        letter: char,
        is_open: bool,
    },
    Refill,
    /// A wall that has been broken.
    Rubble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    None,
    Number(Value),
    /// A value that is no whole number, in hundredths.
    Fraction(Value),
    /// How often something has happened.
    Count(u32),
    /// Shown even on the smallest tile.
    Mark(char),
    /// A cell that should have been reached.
    Missed,
    Hero {
        fighting: bool,
        second: u32,
    },
}

impl Face {
    pub(crate) fn of_value(problem: &Problem, value: Value) -> Self {
        match problem.unit() {
            unit if value % unit == 0 => Self::Number(value / unit),
            _ => Self::Fraction((problem.real(value) * 100.0).round() as Value),
        }
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Number(_) | Self::Fraction(_) | Self::Count(_))
    }
}

/// What the search is doing with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Expanding,
    Examined,
    Corrected,
    Queued,
    QueuedAgain,
}

impl Activity {
    pub(crate) fn brackets(self) -> [char; 2] {
        match self {
            Self::Expanding => ['[', ']'],
            Self::Examined | Self::Corrected => ['<', '>'],
            Self::Queued => ['(', ')'],
            Self::QueuedAgain => ['{', '}'],
        }
    }

    pub(crate) fn paint(self) -> Paint {
        match self {
            Self::Expanding => theme::EXPANDING,
            Self::Examined => theme::EXAMINED,
            Self::Queued => theme::QUEUED,
            Self::QueuedAgain => theme::QUEUED_AGAIN,
            Self::Corrected => theme::CORRECTED,
        }
    }
}

/// An arrow into a cell, along the move `by`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub by: Move,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// The link from a cell's parent.
    Tree,
    /// The offer that is being made.
    InHand,
    Walked,
    Ahead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub fill: Paint,
    /// The terrain, which shows under every overlay.
    pub symbol: Icon,
    /// A start or a goal that the terrain does not mark.
    pub end: Option<Emblem>,
    pub guarded: bool,
    pub face: Face,
    pub activity: Option<Activity>,
    pub is_wrong: bool,
    pub link: Option<Link>,
    /// A mark that warns of something.
    pub flag: Option<char>,
    /// Whether it merges with the neighbours of which this holds too.
    pub is_region: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Emblem {
    pub glyph: char,
    pub paint: Paint,
}

/// The flag of a node that Dijkstra has finished.
pub(crate) const FINAL: char = '✓';

const START: Emblem = Emblem { glyph: 'S', paint: theme::HERO };
const GOAL: Emblem = Emblem { glyph: 'G', paint: theme::PRINCESS };
const PRINCESS: Emblem = Emblem { glyph: '♛', ..GOAL };
/// The tint of a grid cell deepens up to this cost, or to the map's dearest if that is more.
const DEEPEST_COST: u16 = 9;

impl Look {
    pub(crate) const START: Self = Self { end: Some(START), ..Self::filled(theme::GROUND) };
    pub(crate) const GOAL: Self = Self { end: Some(GOAL), ..Self::filled(theme::GROUND) };

    pub(crate) fn goal_of(grid: &GridProblem) -> Self {
        match grid.rules().goal_kind() {
            GoalKind::Plain => Self::GOAL,
            GoalKind::Princess => Self { end: Some(PRINCESS), ..Self::GOAL },
        }
    }

    pub(crate) const fn filled(fill: Paint) -> Self {
        Self {
            fill,
            symbol: Icon::None,
            end: None,
            guarded: false,
            face: Face::None,
            activity: None,
            is_wrong: false,
            link: None,
            flag: None,
            is_region: false,
        }
    }

    /// A start or a goal has a little of its emblem's colour.
    #[inline]
    pub(crate) fn tinted_by_end(self) -> Self {
        Self { fill: self.end.map_or(self.fill, |end| self.fill.mixed(end.paint, 25)), ..self }
    }

    /// A wall with nothing laid over it.
    pub(crate) fn is_bare_wall(&self) -> bool {
        self.symbol == Icon::Wall
            && self.end.is_none()
            && self.activity.is_none()
            && self.face == Face::None
            && !self.is_wrong
    }

    /// The colour of what the search is doing with the cell, or else its fill.
    pub(crate) fn active_paint(&self) -> Paint {
        self.activity.map_or(self.fill, Activity::paint)
    }

    fn of_grid(symbol: Symbol, meaning: Meaning, dearest: u16) -> Self {
        let letter = symbol.as_char().unwrap_or(' ');
        let (fill, symbol) = match meaning.cost() {
            _ if meaning == Meaning::Key => {
                (theme::GROUND.mixed(theme::KEY, 22), Icon::Key { letter, is_taken: false })
            }
            _ if meaning == Meaning::Door => {
                (theme::GROUND.mixed(theme::ENEMY, 45), Icon::Door { letter, is_open: false })
            }
            _ if meaning == Meaning::Refill => (theme::GROUND.mixed(theme::TREE, 30), Icon::Refill),
            None => (theme::WALL, Icon::Wall),
            Some(0) => (theme::GROUND.mixed(theme::RIVER, 24), Icon::Cost(0)),
            Some(1) => (theme::GROUND, Icon::None),
            Some(cost) => {
                let depth = 32 * u32::from(cost) / u32::from(dearest.max(DEEPEST_COST).max(cost));
                (theme::GROUND.mixed(theme::ROUGH, 6 + depth as u16), Icon::Cost(cost))
            }
        };
        Self { symbol, ..Self::filled(fill) }
    }

    fn of_terrain(terrain: &Terrain) -> Self {
        let glyph = char::from(terrain.id as u8);
        let tint = |paint: Paint, percent: u16| theme::GROUND.mixed(paint, percent);
        let land = |paint: Paint, percent: u16, glyph: char| {
            (tint(paint, percent), Icon::Terrain { emblem: Emblem { glyph, paint }, cost: terrain.cost.unwrap_or(0) })
        };
        let figure = |paint: Paint, percent: u16| (tint(paint, percent), Icon::Figure(Emblem { glyph, paint }));
        let (fill, symbol) = match (terrain.kind, terrain.id as u8) {
            (Kind::Floor, b'.') => (theme::GROUND, Icon::None),
            (Kind::Floor | Kind::Key | Kind::Door | Kind::Refill, _) => land(theme::ROUGH, 0, glyph),
            (Kind::Wall, _) => (theme::WALL, Icon::Wall),
            (Kind::Enemy, _) => (theme::ENEMY, Icon::Figure(Emblem { glyph, paint: theme::ENEMY })),
            (Kind::You, _) => figure(theme::HERO, 20),
            (Kind::Partner, _) => figure(theme::PARTNER, 30),
            (Kind::Rough, b'T') => land(theme::TREE, 18, '♣'),
            (Kind::Rough, b'R') | (Kind::Water, _) => land(theme::RIVER, 18, '≈'),
            (Kind::Monster, b'1'..=b'9') => {
                let hit_points = terrain.cost.map_or(0, |cost| cost - 1);
                (
                    tint(theme::MONSTER, 12 + 3 * hit_points.min(9)),
                    Icon::Monster { hit_points: hit_points.into(), full: hit_points.into() },
                )
            }
            (Kind::Rough | Kind::Monster, _) => land(theme::ROUGH, 20, glyph),
        };
        Self { symbol, ..Self::filled(fill) }
    }
}

/// The look of each symbol of one map.
pub(crate) struct Terrains(Vec<Look>);

impl Terrains {
    pub(crate) fn of(map: &Grid) -> Self {
        let dearest = map.tileset().dearest();
        Self(map.tileset().table(Look::filled(theme::WALL), |terrain| {
            match map.rules().names_terrains() || terrain.kind == Kind::Water {
                true => Look::of_terrain(terrain),
                false => Look::of_grid(terrain.symbol, terrain.meaning, dearest),
            }
        }))
    }

    pub(crate) fn of_meaning(symbol: Symbol, meaning: Meaning) -> Look {
        Look::of_grid(symbol, meaning, 0)
    }

    pub(crate) fn symbol(&self, symbol: impl Into<map::SymbolId>) -> Look {
        self.0[usize::from(symbol.into())]
    }

    #[inline]
    pub(crate) fn cell(&self, grid: &GridProblem, cell: Cell) -> Look {
        let map = grid.map();
        let mut look = self.symbol(map.id(cell));
        if map.is_goal(cell) {
            look.end = Look::goal_of(grid).end;
        } else if map.is_start(cell) {
            look.end = Some(START).filter(|_| !matches!(look.symbol, Icon::Figure(_)));
        } else if grid.has_guards() && grid.guard(cell).is_some() {
            look.guarded = true;
            look.fill = look.fill.mixed(theme::ENEMY, 22);
        }
        look.tinted_by_end()
    }
}
