//! What the symbols of any map mean: the text of `--legend`, and the moves.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::read::narrow;
use crate::words::{shell_word, t, text_arguments};

text_arguments!(Token, Key, Moves);

/// What is written in one cell. A digit is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Token {
    Char(char),
    Number(i64),
}

impl Token {
    pub(crate) const SPACE: Self = Self::Char(' ');

    pub(crate) const fn of(c: char) -> Self {
        if c.is_ascii_digit() { Self::Number(c as i64 - '0' as i64) } else { Self::Char(c) }
    }

    /// One character, or a whole number however it is spelt.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut chars = text.chars().filter(|&c| !is_invisible(c)).map(narrow);
        match (chars.next()?, chars.next()) {
            (only, None) => Some(Self::of(only)),
            _ => {
                let number: f64 = text.chars().map(narrow).collect::<String>().parse().ok()?;
                (number.fract() == 0.0).then_some(Self::Number(number as i64))
            }
        }
    }

    /// The one character that it is written with, if one is enough.
    pub(crate) fn as_char(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            Self::Number(number) => char::from_digit(number.try_into().ok()?, 10),
        }
    }
}

/// Characters that ride on others and make no cell: zero-width ones, emoji selectors, and the end-of-file mark of DOS.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}')
}

impl Display for Token {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
    Cost(u16),
}

impl Meaning {
    pub(crate) const MAX_COST: u16 = 9_999;

    pub(crate) fn cost(self) -> Option<u16> {
        match self {
            Self::Wall => None,
            Self::Cost(cost) => Some(cost),
            Self::Floor | Self::Start | Self::Goal => Some(1),
        }
    }

    /// What a number means when it costs itself.
    pub(crate) fn of_number(token: Token) -> Option<Self> {
        let Token::Number(number) = token else { return None };
        u16::try_from(number).ok().filter(|&cost| cost <= Self::MAX_COST).map(Self::Cost)
    }

    fn read(text: &str) -> Option<Self> {
        let named = [Self::Wall, Self::Floor, Self::Start, Self::Goal];
        named
            .into_iter()
            .find(|meaning| meaning.to_string().eq_ignore_ascii_case(text))
            .or_else(|| Self::of_number(Token::read(text)?))
    }
}

impl Display for Meaning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("wall"),
            Self::Floor => f.write_str("floor"),
            Self::Start => f.write_str("start"),
            Self::Goal => f.write_str("goal"),
            Self::Cost(cost) => write!(f, "{cost}"),
        }
    }
}

/// A legend as it is typed: `#=wall .=floor numbers`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// Walls first, and costs last.
    named: Vec<(Token, Meaning)>,
    /// Whether every number that is not named costs itself.
    pub numbers: bool,
}

impl Key {
    pub(crate) fn of(meanings: impl IntoIterator<Item = (Token, Meaning)>) -> Self {
        let mut key = Self::default();
        meanings.into_iter().for_each(|(token, meaning)| key.set(token, meaning));
        key
    }

    pub(crate) fn named(&self) -> &[(Token, Meaning)] {
        &self.named
    }

    pub(crate) fn meaning(&self, token: Token) -> Option<Meaning> {
        let named = self.named.iter().find(|(named, _)| *named == token).map(|&(_, meaning)| meaning);
        named.or_else(|| Meaning::of_number(token).filter(|_| self.numbers))
    }

    pub(crate) fn names(&self, c: char) -> bool {
        self.meaning(Token::of(c)).is_some()
    }

    /// The first symbol that it gives this meaning.
    pub(crate) fn token(&self, meaning: Meaning) -> Option<Token> {
        self.named.iter().find(|(_, named)| *named == meaning).map(|&(token, _)| token)
    }

    /// The symbol for floor, which in a table of costs is 1.
    pub(super) fn floor(&self) -> Option<Token> {
        let one = Some(Token::Number(1)).filter(|&one| self.meaning(one) == Some(Meaning::Cost(1)));
        self.token(Meaning::Floor).or(one)
    }

    /// A number that is to cost itself needs no name of its own.
    pub(crate) fn set(&mut self, token: Token, meaning: Meaning) {
        self.named.retain(|(named, _)| *named != token);
        if Meaning::of_number(token) == Some(meaning) {
            self.numbers = true;
        } else {
            self.named.insert(self.named.partition_point(|&(_, other)| other <= meaning), (token, meaning));
        }
    }

    /// The flags that say the same on the command line, quoted for this system's shell.
    pub(crate) fn flags(&self, moves: Moves) -> String {
        let quoted = shell_word(&self.to_string());
        if moves == Moves::Four { format!("--legend {quoted}") } else { format!("--legend {quoted} --moves {moves}") }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text: String = text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect();
        // The quotes that a shell would have taken off.
        let unquoted = ['\'', '"'].into_iter().find_map(|quote| text.trim().strip_prefix(quote)?.strip_suffix(quote));
        let (mut key, mut seen) = (Self::default(), Vec::new());
        for item in unquoted
            .unwrap_or(&text)
            .split_whitespace()
            .map(|item| item.trim_end_matches([',', ';']))
            .filter(|item| !item.is_empty())
        {
            if item.eq_ignore_ascii_case("numbers") {
                key.numbers = true;
                continue;
            }
            let (symbol, meaning) = item.rsplit_once('=').ok_or_else(|| t!("legend-item", item))?;
            let token = if symbol.eq_ignore_ascii_case("space") { Some(Token::SPACE) } else { Token::read(symbol) };
            let token = token.ok_or_else(|| t!("legend-symbol", item))?;
            let meaning =
                Meaning::read(meaning).ok_or_else(|| t!("legend-meaning", item, limit = Meaning::MAX_COST))?;
            if seen.contains(&token) {
                return Err(t!("legend-repeats", token));
            }
            seen.push(token);
            key.named.push((token, meaning));
        }
        key.named.sort_by_key(|&(_, meaning)| meaning);
        if key == Self::default() { Err(t!("legend-empty")) } else { Ok(key) }
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let named = self.named.iter().map(|(token, meaning)| format!("{token}={meaning}"));
        f.write_str(
            &self.numbers.then(|| "numbers".to_owned()).into_iter().chain(named).collect::<Vec<String>>().join(" "),
        )
    }
}

/// Where one may go from a cell.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Moves {
    #[default]
    #[strum(serialize = "4")]
    #[value(name = "4", help = Moves::Four.gist())]
    Four,
    #[strum(serialize = "8")]
    #[value(name = "8", help = Moves::Eight.gist())]
    Eight,
    #[value(help = Moves::Octile.gist())]
    Octile,
    #[value(help = Moves::Knight.gist())]
    Knight,
}

impl Moves {
    pub(crate) fn gist(self) -> String {
        t!("moves-gist", moves = format!("{self:?}"))
    }
}
