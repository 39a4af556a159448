//! The one reader behind every command.
//!
//! People's habits are undone once, low down: `decode` finds the encoding, and `text` splits lines and folds
//! characters. Above them `line` tells titles and headers from data, `opening` tells sizes from rows, and `parser`
//! puts a judge's cases together from `header`, `grid` and `task`. `any` reads every other map, and `choose` says which.
//! Where two readings are possible, the one that fails aloud wins.

mod answers;
mod any;
mod choose;
mod decode;
mod error;
mod grid;
mod header;
mod line;
mod moving_ai;
#[cfg(test)]
mod mutation_tests;
mod opening;
mod parser;
mod quotes;
mod task;
#[cfg(test)]
mod tests;
mod text;

use encoding_rs::{Encoding, UTF_8};

pub(crate) use decode::{decode, encode};
pub use error::ReadError;
pub(crate) use header::parse_cell;
pub(crate) use line::loose_title;
pub(crate) use text::{lines, narrow};

use super::{Cell, Ends, Form, Key, MapFile, Moves, Rules};
use crate::words::t;

/// The most input that is read.
pub(crate) const MAX_BYTES: usize = 128 << 20;

/// What kind of file it is shows within so many lines.
const MOST_HEADER_LINES: usize = 100;

/// Gives the file of some name that lies beside the one being read, or why it cannot.
pub(crate) type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Choices that win over what a file says. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rule set, instead of finding it from the content.
    pub rules: Option<Rules>,
    /// The movement points of every War Chess case.
    pub mv: Option<u32>,
    /// The start of every case, where the rules let it be moved.
    pub start: Option<Cell>,
    /// The goal of every case, where the rules have one.
    pub goal: Option<Cell>,
    /// The encoding, instead of a guess from the content.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Either of these asks for grid rules.
    pub(crate) key: Option<Key>,
    pub(crate) moves: Option<Moves>,
    /// Any number of ends, in place of `start` and `goal`.
    pub(crate) starts: Option<Ends>,
    pub(crate) goals: Option<Ends>,
    /// Whether the cases are only to be gone through in order, so that most of them can be packed.
    pub(crate) packs: bool,
}

impl ReadOptions {
    /// The rules that are asked for, by name or by a flag that only they have.
    pub(crate) fn implied_rules(&self) -> Option<Rules> {
        self.rules.or((self.key.is_some() || self.moves.is_some()).then_some(Rules::Grid))
    }

    fn all_starts(&self) -> Option<Ends> {
        self.starts.clone().or(self.start.map(Ends::One))
    }

    fn all_goals(&self) -> Option<Ends> {
        self.goals.clone().or(self.goal.map(Ends::One))
    }
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(t!("input-over-limit", limit = MAX_BYTES >> 20)));
    }
    let is_judged = options.rules.is_some_and(Rules::is_judged);
    if let Some(format) = any::picture::format(bytes).filter(|_| !is_judged) {
        return any::picture::read(bytes, format)?.settle(options);
    }
    let decoded = decode(bytes, options.encoding);
    let (text, encoding) = (&*decoded.text, decoded.encoding);
    if any::scenario::opens(text) && !is_judged {
        return any::scenario::read(text, beside)?.settle(options);
    }
    let is_unicode = encoding.output_encoding() == UTF_8;
    let options = &ReadOptions { encoding: Some(encoding), ..options.clone() };
    let as_stored = |mut file: MapFile| {
        file.encoding = encoding;
        if decoded.had_errors || !is_unicode && !text.is_ascii() && encode(text, encoding) != bytes {
            file.form = Form::Garbled;
        }
        file
    };
    choose::parse(text, options).map(as_stored).map_err(|error| {
        if text.contains(|c: char| c < '\u{7}') || text.is_empty() && bytes.contains(&0) {
            return ReadError::new(t!("not-text")).help(t!("not-text-help"));
        }
        let error = match error.proposal() {
            Some(file) => error.proposing(as_stored(file)),
            None => error,
        };
        if is_unicode || text.is_ascii() { error } else { error.help(t!("encoding-help", encoding = encoding.name())) }
    })
}
