//! The symbols that each rule set's maps are written in. What they do in a search is in `rules`.

use crate::words::t;

/// The symbols of War Chess that are more than a cost.
pub(crate) const YOU: u8 = b'Y';
pub(crate) const ENEMY: u8 = b'E';
pub(crate) const PARTNER: u8 = b'P';
/// Open ground, under every rule set.
pub(crate) const GROUND: u8 = b'.';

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

    pub(crate) fn title(self) -> String {
        t!("rules-title", rules = self.name())
    }

    /// Whether its maps have movement points and a symbol for the start, rather than a goal.
    pub(crate) fn has_mv(self) -> bool {
        self == Self::Chess
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Chess => Self::Princess,
            Self::Princess => Self::Chess,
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
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    /// One that the catalogue translates. It is written to files in English.
    Known(&'static str),
    Given(String),
}

impl Name {
    /// A name that a file gives. Those that we write ourselves come back as they were.
    pub(crate) fn read(name: &str) -> Self {
        let known = ["terrain", "ground", "swamp", "void", "tree", "water"].into_iter().find(|&known| known == name);
        known.map_or_else(|| Self::Given(name.to_owned()), Self::Known)
    }
}

impl Terrain {
    pub(crate) const MAX_COST: u8 = 99;

    pub(crate) const fn fixed(symbol: u8, cost: Option<u8>, name: &'static str) -> Self {
        Self { symbol, cost, name: Name::Known(name) }
    }

    pub(crate) fn name(&self) -> String {
        match &self.name {
            Name::Known(name) => t!("terrain", name),
            Name::Given(name) => name.clone(),
        }
    }

    pub(crate) fn name_and_cost(&self) -> String {
        self.cost.map_or_else(|| self.name(), |cost| format!("{} {cost}", self.name()))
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
    Terrain::fixed(ENEMY, None, "enemy"),
    Terrain::fixed(PARTNER, Some(1), "partner"),
    Terrain::fixed(YOU, Some(1), "start"),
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

/// The symbol that stands for a terrain of the other rule set: walls stay walls, and costly cells stay costly.
pub(super) fn counterpart(kind: Kind, cost: Option<u8>, rules: Rules) -> u8 {
    match (kind, cost) {
        (_, None) => rules.wall(),
        (Kind::Rough, Some(cost)) => b'0' + (cost - 1).min(9),
        (Kind::Monster, Some(2)) => b'T',
        (Kind::Monster, _) => b'R',
        _ => GROUND,
    }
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
            (YOU, ..) => Kind::You,
            (ENEMY, ..) => Kind::Enemy,
            (PARTNER, ..) => Kind::Partner,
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
