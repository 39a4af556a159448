//! The two rule sets, and what each symbol means under them.

use std::borrow::Cow;

use super::Side;

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// HDU 3345, War Chess. A cell's value is the most MV left on arrival.
    Chess,
    /// HDU 1026, Ignatius and the Princess I. A cell's value is the seconds taken.
    Princess,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Chess, Self::Princess];

    /// The name that `--rules` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Princess => "princess",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Chess => "War Chess",
            Self::Princess => "Princess",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Chess => Self::Princess,
            Self::Princess => Self::Chess,
        }
    }

    /// The order in which the textbook solutions examine neighbours.
    pub(crate) fn neighbour_order(self) -> [Side; 4] {
        match self {
            Self::Chess => [Side::Down, Side::Up, Side::Right, Side::Left],
            Self::Princess => [Side::Right, Side::Left, Side::Down, Side::Up],
        }
    }

    /// Whether a cell would rather hold `value` than `other`.
    pub(crate) fn prefers(self, value: u32, other: u32) -> bool {
        match self {
            Self::Chess => value > other,
            Self::Princess => value < other,
        }
    }

    /// The judge's symbol for a cell that is never entered.
    pub(crate) fn wall(self) -> u8 {
        match self {
            Self::Chess => b'#',
            Self::Princess => b'X',
        }
    }

    fn terrain(self) -> &'static [Terrain] {
        match self {
            Self::Chess => &CHESS,
            Self::Princess => &PRINCESS,
        }
    }
}

/// What a symbol stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub symbol: u8,
    /// The whole cost of entering, or `None` where it is never entered.
    pub cost: Option<u8>,
    pub name: Cow<'static, str>,
}

impl Terrain {
    pub(crate) const MAX_COST: u8 = 99;

    pub(crate) const fn fixed(symbol: u8, cost: Option<u8>, name: &'static str) -> Self {
        Self { symbol, cost, name: Cow::Borrowed(name) }
    }

    /// Whether a header may give `symbol` a meaning.
    pub(crate) fn may_define(symbol: u8) -> bool {
        symbol.is_ascii_graphic() && !symbol.is_ascii_lowercase() && !b"YEP*:,;/".contains(&symbol)
    }
}

pub(super) static UNKNOWN: Terrain = Terrain::fixed(b'?', None, "unknown");

static CHESS: [Terrain; 7] = [
    Terrain::fixed(b'.', Some(1), "ground"),
    Terrain::fixed(b'T', Some(2), "tree"),
    Terrain::fixed(b'R', Some(3), "river"),
    Terrain::fixed(b'#', None, "obstacle"),
    Terrain::fixed(b'E', None, "enemy"),
    Terrain::fixed(b'P', Some(1), "partner"),
    Terrain::fixed(b'Y', Some(1), "start"),
];

static PRINCESS: [Terrain; 11] = [
    Terrain::fixed(b'.', Some(1), "floor"),
    Terrain::fixed(b'X', None, "trap"),
    monster(1),
    monster(2),
    monster(3),
    monster(4),
    monster(5),
    monster(6),
    monster(7),
    monster(8),
    monster(9),
];

const fn monster(hit_points: u8) -> Terrain {
    Terrain::fixed(b'0' + hit_points, Some(1 + hit_points), "monster")
}

/// The part that a terrain plays in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Costs 1.
    Floor,
    /// Costs more than 1 MV.
    Rough,
    /// Costs more than 1 second, told as a fight.
    Monster,
    Wall,
    Enemy,
    Partner,
    You,
}

/// A rule set's symbols, with those that a header added or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    rules: Rules,
    custom: Vec<Terrain>,
}

impl Legend {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, custom: Vec::new() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn custom(&self) -> &[Terrain] {
        &self.custom
    }

    pub(crate) fn define(&mut self, terrain: Terrain) {
        self.custom.retain(|known| known.symbol != terrain.symbol);
        self.custom.push(terrain);
    }

    pub(crate) fn get(&self, symbol: u8) -> Option<&Terrain> {
        self.custom.iter().chain(self.rules.terrain()).find(|terrain| terrain.symbol == symbol)
    }

    /// Every terrain in force, the rule set's own first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Terrain> {
        let unchanged = |own: &&Terrain| self.custom.iter().all(|custom| custom.symbol != own.symbol);
        self.rules.terrain().iter().filter(unchanged).chain(&self.custom)
    }

    pub(crate) fn kind(&self, symbol: u8) -> Kind {
        match (symbol, self.get(symbol).and_then(|terrain| terrain.cost), self.rules) {
            (b'Y', ..) => Kind::You,
            (b'E', ..) => Kind::Enemy,
            (b'P', ..) => Kind::Partner,
            (_, None, _) => Kind::Wall,
            (_, Some(1), _) => Kind::Floor,
            (_, Some(_), Rules::Chess) => Kind::Rough,
            (_, Some(_), Rules::Princess) => Kind::Monster,
        }
    }

    /// A look-up by symbol for loops over every cell; `absent` stands for bytes that are no symbol.
    pub(crate) fn table<T: Copy>(&self, absent: T, entry: impl Fn(&Terrain) -> T) -> [T; 256] {
        let mut table = [absent; 256];
        for terrain in self.iter() {
            table[usize::from(terrain.symbol)] = entry(terrain);
        }
        table
    }
}
