//! What can be written in one cell.

use std::fmt::{self, Display, Formatter};

use crate::words::{is_invisible, narrow, text_arguments};

text_arguments!(Symbol);

/// The number by which a map's cells hold a symbol. An ASCII character is its own number.
pub(crate) type SymbolId = u16;

/// Symbols that are no ASCII character are numbered from here.
pub(super) const FIRST_OTHER_ID: SymbolId = 128;
/// The most bytes of a word.
const LONGEST_WORD: usize = 15;

/// What is written in one cell. A digit is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Symbol {
    Char(char),
    Number(i64),
    /// Such as `inf`, `light` or `#00ff00`: its UTF-8, padded with zeros.
    Word([u8; LONGEST_WORD]),
}

impl Symbol {
    pub(crate) const SPACE: Self = Self::Char(' ');
    pub(super) const LIGHT: Self = Self::word("light");
    pub(super) const DARK: Self = Self::word("dark");

    pub(crate) const fn of(c: char) -> Self {
        if c.is_ascii_digit() { Self::Number(c as i64 - '0' as i64) } else { Self::Char(c) }
    }

    const fn word(text: &str) -> Self {
        let mut bytes = [0; LONGEST_WORD];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self::Word(bytes)
    }

    pub(super) fn colour([red, green, blue]: [u8; 3]) -> Self {
        Self::word(&format!("#{red:02x}{green:02x}{blue:02x}"))
    }

    /// One character, a whole number however it is spelt, a word or a colour.
    pub(crate) fn read(text: &str) -> Option<Self> {
        if let Ok(number) = text.parse() {
            return Some(Self::Number(number));
        }
        let plain: String = text.chars().take(64).filter(|&c| !is_invisible(c)).map(narrow).collect();
        let (mut chars, unsigned) = (plain.chars(), plain.strip_prefix(['-', '+']).unwrap_or(&plain));
        let is_colour =
            plain.len() == 7 && plain.strip_prefix('#').is_some_and(|hex| u32::from_str_radix(hex, 16).is_ok());
        let is_word =
            unsigned.starts_with(char::is_alphabetic) && unsigned.chars().all(|c| c.is_alphanumeric() || c == '_');
        match (chars.next()?, chars.next()) {
            (only, None) => Some(Self::of(only)),
            _ if is_colour => Some(Self::word(&plain.to_ascii_lowercase())),
            _ if is_word || plain == "#N/A" => (plain.len() <= LONGEST_WORD).then(|| Self::word(&plain)),
            _ => plain
                .parse()
                .ok()
                .filter(|number: &f64| number.fract() == 0.0)
                .map(|number| Self::Number(number as i64)),
        }
    }

    /// The one character that it is written with, if one is enough.
    pub(crate) fn as_char(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            Self::Number(number) => char::from_digit(number.try_into().ok()?, 10),
            Self::Word(_) => None,
        }
    }

    pub(super) fn ascii_id(self) -> Option<SymbolId> {
        self.as_char().filter(char::is_ascii).map(|c| c as SymbolId)
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub(super) fn is_infinity(self) -> bool {
        !self.is_number() && ["inf", "infinity", "∞"].contains(&self.to_string().to_lowercase().as_str())
    }
}

impl From<u8> for Symbol {
    fn from(byte: u8) -> Self {
        Self::of(byte.into())
    }
}

impl Display for Symbol {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(bytes) => f.write_str(String::from_utf8_lossy(bytes).trim_end_matches('\0')),
        }
    }
}
