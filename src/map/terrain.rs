//! The symbols that each rule set's maps are written in. What they do in a search is in `rules`.

use super::symbols::FIRST_GRID_SYMBOL;
use super::{Key, Meaning, Symbol, Token};
use crate::words::t;

/// The symbols of War Chess that are more than a cost.
pub(crate) const YOU: u8 = b'Y';
pub(crate) const ENEMY: u8 = b'E';
pub(crate) const PARTNER: u8 = b'P';
/// Open ground, under both judges' rules.
pub(crate) const GROUND: u8 = b'.';

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// HDU 3345, War Chess. A cell's value is the most MV left on arrival.
    Chess,
    /// HDU 1026, Ignatius and the Princess I. A cell's value is the seconds taken.
    Princess,
    /// Any other map, with a legend of its own. A cell's value is the least cost of reaching it.
    Grid,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Chess, Self::Princess, Self::Grid];
    pub(crate) const JUDGED: [Self; 2] = [Self::Chess, Self::Princess];

    /// The name that `--rules` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Princess => "princess",
            Self::Grid => "grid",
        }
    }

    pub(crate) fn title(self) -> String {
        t!("rules-title", rules = self.name())
    }

    /// Whether its maps have movement points and a symbol for the start, rather than a goal.
    pub(crate) fn has_mv(self) -> bool {
        self == Self::Chess
    }

    pub(crate) fn is_judged(self) -> bool {
        self != Self::Grid
    }

    /// The judge's rules that these are not.
    pub(super) fn other(self) -> Self {
        if self == Self::Chess { Self::Princess } else { Self::Chess }
    }

    /// The usual symbol for a cell that is never entered.
    pub(crate) fn wall(self) -> u8 {
        if self == Self::Princess { b'X' } else { b'#' }
    }

    fn terrain(self) -> &'static [Terrain] {
        match self {
            Self::Chess => &CHESS,
            Self::Princess => &PRINCESS,
            Self::Grid => &[],
        }
    }
}

/// What a symbol stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub symbol: Symbol,
    pub token: Token,
    /// The whole cost of entering, or `None` where it is never entered.
    pub cost: Option<u16>,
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
    pub(crate) const MAX_COST: u16 = 99;

    pub(crate) const fn fixed(symbol: u8, cost: Option<u16>, name: &'static str) -> Self {
        Self::ascii(symbol, cost, Name::Known(name))
    }

    pub(crate) const fn ascii(symbol: u8, cost: Option<u16>, name: Name) -> Self {
        Self { symbol: symbol as Symbol, token: Token::of(symbol as char), cost, name }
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
    Terrain::fixed(b'0' + hit_points, Some(1 + hit_points as u16), "monster")
}

/// The symbol that stands for a terrain under other rules: walls stay walls, and costly cells stay costly.
pub(super) fn counterpart(cost: Option<u16>, rules: Rules) -> u8 {
    match (cost, rules) {
        (None, _) => rules.wall(),
        (Some(..=1), _) => GROUND,
        (Some(2), Rules::Chess) => b'T',
        (Some(_), Rules::Chess) => b'R',
        (Some(cost), Rules::Princess) => b'0' + (cost - 1).min(9) as u8,
        (Some(cost), Rules::Grid) => b'0' + cost.min(9) as u8,
    }
}

/// The part that a terrain plays in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Costs 1.
    Floor,
    /// Has another cost.
    Rough,
    /// Costs more than 1 second, told as a fight.
    Monster,
    Wall,
    Enemy,
    Partner,
    You,
}

/// A rule set's symbols, with those that a header added or changed. Under `grid` rules all are the map's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    rules: Rules,
    custom: Vec<Terrain>,
    key: Option<Box<Key>>,
}

impl Legend {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, custom: Vec::new(), key: None }
    }

    /// Gives `tokens` the grid symbols, in order.
    pub(super) fn of_grid(key: &Key, tokens: &[Token]) -> Self {
        let terrain = |(symbol, &token): (Symbol, &Token)| {
            let meaning = key.meaning(token).unwrap_or(Meaning::Wall);
            let name = match meaning {
                Meaning::Wall => "wall",
                Meaning::Cost(_) => "cell",
                Meaning::Floor | Meaning::Start | Meaning::Goal => "floor",
            };
            Terrain { symbol, token, cost: meaning.cost(), name: Name::Known(name) }
        };
        let custom = (FIRST_GRID_SYMBOL..=Symbol::MAX).zip(tokens).map(terrain).collect();
        Self { rules: Rules::Grid, custom, key: Some(Box::new(key.clone())) }
    }

    /// What a grid map's legend says.
    pub(crate) fn key(&self) -> Option<&Key> {
        self.key.as_deref()
    }

    /// The symbol of `token`. A grid map that lacks it gains it, with `meaning`.
    pub(super) fn symbol_for(&mut self, token: Token, meaning: Meaning) -> Symbol {
        if let Some(mut key) = self.key().filter(|_| self.iter().all(|terrain| terrain.token != token)).cloned() {
            if key.meaning(token).is_none() {
                key.set(token, meaning);
            }
            *self =
                Self::of_grid(&key, &self.iter().map(|terrain| terrain.token).chain([token]).collect::<Vec<Token>>());
        }
        self.iter().find(|terrain| terrain.token == token).map_or(GROUND.into(), |terrain| terrain.symbol)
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

    pub(crate) fn get(&self, symbol: impl Into<Symbol>) -> Option<&Terrain> {
        let symbol = symbol.into();
        match symbol.checked_sub(FIRST_GRID_SYMBOL) {
            Some(at) => self.custom.get(usize::from(at)),
            None => self.custom.iter().chain(self.rules.terrain()).find(|terrain| terrain.symbol == symbol),
        }
    }

    /// Every terrain in force, the rule set's own first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Terrain> {
        let unchanged = |own: &&Terrain| self.custom.iter().all(|custom| custom.symbol != own.symbol);
        self.rules.terrain().iter().filter(unchanged).chain(&self.custom)
    }

    /// The highest cost of any terrain.
    pub(crate) fn dearest(&self) -> u16 {
        self.iter().filter_map(|terrain| terrain.cost).max().unwrap_or(0)
    }

    pub(crate) fn kind(&self, symbol: Symbol) -> Kind {
        match (u8::try_from(symbol), self.get(symbol).and_then(|terrain| terrain.cost), self.rules) {
            (Ok(YOU), ..) => Kind::You,
            (Ok(ENEMY), ..) => Kind::Enemy,
            (Ok(PARTNER), ..) => Kind::Partner,
            (_, None, _) => Kind::Wall,
            (_, Some(1), _) => Kind::Floor,
            (_, Some(_), Rules::Princess) => Kind::Monster,
            (_, Some(_), _) => Kind::Rough,
        }
    }

    /// A look-up by symbol for loops over every cell; `absent` stands for numbers that are no symbol.
    pub(crate) fn table<T: Copy>(&self, absent: T, entry: impl Fn(&Terrain) -> T) -> Vec<T> {
        let mut table = vec![absent; usize::from(FIRST_GRID_SYMBOL) + self.custom.len()];
        for terrain in self.iter() {
            table[usize::from(terrain.symbol)] = entry(terrain);
        }
        table
    }
}
