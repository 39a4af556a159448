//! What symbols mean: the text of `--legend`, and the legends that are built in.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{MoveRules, Rules, Symbol};
use crate::words::{UNQUOTABLE, is_invisible, narrow, shell_word, t, text_arguments};

text_arguments!(Legend);

/// The symbols of War Chess that are more than a cost.
pub(crate) const YOU: u8 = b'Y';
pub(crate) const ENEMY: u8 = b'E';
pub(crate) const PARTNER: u8 = b'P';
/// Open ground, under both judges' rules.
pub(crate) const GROUND: u8 = b'.';
/// The most symbols of one range.
const LONGEST_RANGE: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    Wall,
    Floor,
    /// Costs 1, and is entered only from water.
    Water,
    Start,
    Goal,
    /// Its symbol is a letter, and it opens the doors of that letter.
    Key,
    Door,
    Refill,
    Cost(u16),
}

impl Meaning {
    pub(crate) const MAX_COST: u16 = 9_999;

    pub(crate) fn cost(self) -> Option<u16> {
        match self {
            Self::Wall => None,
            Self::Cost(cost) => Some(cost),
            _ => Some(1),
        }
    }

    pub(crate) fn has_letter(self) -> bool {
        matches!(self, Self::Key | Self::Door)
    }

    /// Whether `symbol` can have it.
    pub(crate) fn suits(self, symbol: Symbol) -> bool {
        !self.has_letter() || symbol.as_char().is_some_and(|c| c.is_ascii_alphabetic())
    }

    /// What a number means when it costs itself.
    pub(crate) fn of_number(symbol: Symbol) -> Option<Self> {
        let Symbol::Number(number) = symbol else { return None };
        u16::try_from(number).ok().filter(|&cost| cost <= Self::MAX_COST).map(Self::Cost)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let named =
            [Self::Wall, Self::Floor, Self::Water, Self::Start, Self::Goal, Self::Key, Self::Door, Self::Refill];
        let named = named.into_iter().find(|meaning| meaning.to_string().eq_ignore_ascii_case(text));
        named.or_else(|| Self::of_number(Symbol::read(text)?))
    }
}

impl Display for Meaning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cost(cost) => write!(f, "{cost}"),
            named => f.write_str(&format!("{named:?}").to_lowercase()),
        }
    }
}

/// What a terrain is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    /// One that the catalogue translates. It is written to files in English.
    Known(&'static str),
    Given(String),
}

impl Name {
    /// A name that a file gives. Those that we write ourselves come back as they were.
    pub(super) fn read(name: &str) -> Self {
        let known = ["terrain", "ground", "swamp", "void", "tree", "water"].into_iter().find(|&known| known == name);
        known.map_or_else(|| Self::Given(name.to_owned()), Self::Known)
    }
}

/// One symbol of a legend. Only the judges' have names of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub symbol: Symbol,
    pub meaning: Meaning,
    pub name: Option<Name>,
}

impl Definition {
    fn named(symbol: u8, meaning: Meaning, name: &'static str) -> Self {
        Self { symbol: symbol.into(), meaning, name: Some(Name::Known(name)) }
    }

    /// The symbols of the Moving AI benchmarks.
    pub(super) fn moving_ai() -> [Self; 7] {
        [
            Self::named(GROUND, Meaning::Floor, "floor"),
            Self::named(b'G', Meaning::Floor, "ground"),
            Self::named(b'S', Meaning::Floor, "swamp"),
            Self::named(b'@', Meaning::Wall, "void"),
            Self::named(b'O', Meaning::Wall, "void"),
            Self::named(b'T', Meaning::Wall, "tree"),
            Self::named(b'W', Meaning::Water, "water"),
        ]
    }
}

/// The meanings of a map's symbols, under one rule set. A grid's is typed as `#=wall .=floor numbers`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    pub rules: Rules,
    /// The meaning of each symbol. Under grid rules, walls come first and costs last.
    definitions: Vec<Definition>,
    /// Whether every number that is not named costs itself, and `inf` is a wall.
    pub numbers: bool,
}

impl Legend {
    /// A judge's own symbols. Grid rules have none.
    pub(crate) fn built_in(rules: Rules) -> Self {
        use Meaning::{Cost, Floor, Start, Wall};
        let named = Definition::named;
        let definitions = match rules {
            Rules::Chess => vec![
                named(GROUND, Floor, "ground"),
                named(b'T', Cost(2), "tree"),
                named(b'R', Cost(3), "river"),
                named(b'#', Wall, "obstacle"),
                named(ENEMY, Wall, "enemy"),
                named(PARTNER, Floor, "partner"),
                named(YOU, Start, "start"),
            ],
            Rules::Princess => {
                let monsters = (1..=9).map(|points| named(b'0' + points, Cost(1 + u16::from(points)), "monster"));
                [named(GROUND, Floor, "floor"), named(b'X', Wall, "trap")].into_iter().chain(monsters).collect()
            }
            Rules::Grid | Rules::Graph => Vec::new(),
        };
        Self { rules, definitions, numbers: false }
    }

    /// A legend for grid rules.
    pub(crate) fn of(meanings: impl IntoIterator<Item = (Symbol, Meaning)>) -> Self {
        let mut legend = Self::built_in(Rules::Grid);
        for (symbol, meaning) in meanings {
            legend.set(symbol, meaning);
        }
        legend
    }

    pub(crate) fn definitions(&self) -> &[Definition] {
        &self.definitions
    }

    /// The definitions that a header added to a judge's symbols, or changed.
    pub(crate) fn custom(&self) -> impl Iterator<Item = &Definition> {
        let own = Self::built_in(self.rules).definitions;
        self.definitions.iter().filter(move |definition| self.rules.is_judged() && !own.contains(definition))
    }

    pub(super) fn definition(&self, symbol: Symbol) -> Option<&Definition> {
        self.definitions.iter().find(|definition| definition.symbol == symbol)
    }

    pub(crate) fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        let as_number = || Meaning::of_number(symbol).or_else(|| symbol.is_infinity().then_some(Meaning::Wall));
        self.definition(symbol).map(|definition| definition.meaning).or_else(|| self.numbers.then(as_number)?)
    }

    pub(crate) fn names(&self, c: char) -> bool {
        self.meaning(Symbol::of(c)).is_some()
    }

    /// The first symbol that it gives this meaning. In a table of costs, floor is 1.
    pub(super) fn symbol(&self, meaning: Meaning) -> Option<Symbol> {
        let is_one_floor = meaning == Meaning::Floor && self.meaning(Symbol::Number(1)) == Some(Meaning::Cost(1));
        let named = self.definitions.iter().find(|definition| definition.meaning == meaning);
        named.map(|definition| definition.symbol).or(is_one_floor.then_some(Symbol::Number(1)))
    }

    /// A number that is to cost itself needs no name of its own.
    pub(crate) fn set(&mut self, symbol: Symbol, meaning: Meaning) {
        self.definitions.retain(|definition| definition.symbol != symbol);
        if Meaning::of_number(symbol) == Some(meaning) {
            self.numbers = true;
        } else {
            let at = self.definitions.partition_point(|other| other.meaning <= meaning);
            self.definitions.insert(at, Definition { symbol, meaning, name: None });
        }
    }

    /// Adds a terrain to a judge's symbols, or changes one.
    pub(super) fn define(&mut self, definition: Definition) {
        self.definitions.retain(|known| known.symbol != definition.symbol);
        self.definitions.push(definition);
    }

    /// The flags that say the same on the command line.
    pub(crate) fn flags(&self, rules: MoveRules) -> String {
        legend_flag(&self.to_string()) + &rules.flags()
    }
}

/// `--legend` with `items`, as every shell takes it. A symbol that no quotes keep is given by its code.
pub(super) fn legend_flag(items: &str) -> String {
    let safe = |c: char| if UNQUOTABLE.contains(&c) { format!("U+{:04X}", u32::from(c)) } else { c.to_string() };
    format!("--legend {}", shell_word(&items.chars().map(safe).collect::<String>()))
}

/// A symbol as a legend names it.
fn named(text: &str) -> Option<Symbol> {
    match text.strip_prefix("U+").and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)) {
        Some(c) => Some(Symbol::of(c)),
        None if text.eq_ignore_ascii_case("space") => Some(Symbol::SPACE),
        None => Symbol::read(text),
    }
}

/// Why a text is no legend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LegendError {
    #[error("{}", t!("legend-item", item = .0))]
    Item(String),
    #[error("{}", t!("legend-symbol", item = .0))]
    Symbol(String),
    #[error("{}", t!("legend-meaning", item = .0, limit = Meaning::MAX_COST))]
    Meaning(String),
    #[error("{}", t!("legend-letter", item = .0))]
    NoLetter(String),
    #[error("{}", t!("legend-repeats", symbol = .0))]
    Repeated(Symbol),
    #[error("{}", t!("legend-empty"))]
    Empty,
}

/// The symbols of `a-f` or `10-20`.
fn range(text: &str) -> Option<Vec<Symbol>> {
    let (at, _) = text.match_indices('-').find(|&(at, _)| at > 0)?;
    match [Symbol::read(&text[..at])?, Symbol::read(&text[at + 1..])?] {
        [Symbol::Number(first), Symbol::Number(last)] if (0..LONGEST_RANGE).contains(&last.checked_sub(first)?) => {
            Some((first..=last).map(Symbol::Number).collect())
        }
        [Symbol::Char(first), Symbol::Char(last)]
            if first <= last && (first..=last).all(|c| c.is_ascii_alphabetic()) =>
        {
            Some((first..=last).map(Symbol::Char).collect())
        }
        _ => None,
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let text: String = text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect();
        // The quotes that a shell would have taken off.
        let unquoted = ['\'', '"'].into_iter().find_map(|quote| text.trim().strip_prefix(quote)?.strip_suffix(quote));
        let items = unquoted.unwrap_or(&text).split_whitespace().map(|item| item.trim_end_matches([',', ';']));
        let (mut legend, mut ranged) = (Self::built_in(Rules::Grid), Self::built_in(Rules::Grid));
        for item in items.filter(|item| !item.is_empty()) {
            if item.eq_ignore_ascii_case("numbers") {
                legend.numbers = true;
                continue;
            }
            let (symbol, meaning) = item.rsplit_once('=').ok_or_else(|| LegendError::Item(item.to_owned()))?;
            let one = named(symbol);
            let symbols = one.map(|one| vec![one]).or_else(|| range(symbol));
            let symbols = symbols.ok_or_else(|| LegendError::Symbol(item.to_owned()))?;
            let meaning = Meaning::read(meaning).ok_or_else(|| LegendError::Meaning(item.to_owned()))?;
            let own = if one.is_some() { &mut legend } else { &mut ranged };
            for symbol in symbols {
                if !meaning.suits(symbol) {
                    return Err(LegendError::NoLetter(item.to_owned()));
                } else if own.definition(symbol).is_some() {
                    return Err(LegendError::Repeated(symbol));
                }
                own.definitions.push(Definition { symbol, meaning, name: None });
            }
        }
        // A symbol that is named by itself is left out of any range.
        ranged.definitions.retain(|definition| legend.definition(definition.symbol).is_none());
        legend.definitions.append(&mut ranged.definitions);
        legend.definitions.sort_by_key(|definition| definition.meaning);
        if legend.numbers || !legend.definitions.is_empty() { Ok(legend) } else { Err(LegendError::Empty) }
    }
}

impl Display for Legend {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let follows = |before: &Definition, next: &Definition| {
            let letters = before.symbol.as_char().zip(next.symbol.as_char()).filter(|_| next.meaning.has_letter());
            before.meaning == next.meaning && letters.is_some_and(|(before, next)| before as u32 + 1 == next as u32)
        };
        let named = self.definitions.chunk_by(follows).map(|run| match run {
            [first, .., last] => format!("{}-{}={}", first.symbol, last.symbol, first.meaning),
            _ => format!("{}={}", run[0].symbol, run[0].meaning),
        });
        let items: Vec<String> = self.numbers.then(|| "numbers".to_owned()).into_iter().chain(named).collect();
        f.write_str(&items.join(" "))
    }
}
