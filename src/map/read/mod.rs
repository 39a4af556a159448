//! The one reader behind every command.
//!
//! People's habits are undone once, low down: `decode` finds the encoding, and `text` splits lines and folds
//! characters. Above them `line` tells titles and headers from data, `opening` tells sizes from rows, and `parser`
//! puts cases together from `header`, `grid` and `quest`.
//! Where two readings are possible, the one that fails aloud wins.

mod decode;
mod error;
mod grid;
mod header;
mod line;
mod moving_ai;
mod opening;
mod parser;
mod quest;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use decode::decode;
pub use error::ReadError;
pub(crate) use header::parse_cell;
pub(crate) use line::loose_title;
pub(crate) use text::{lines, narrow};

use super::{Cell, MapFile, Rules};

/// The most input that is read.
pub(crate) const MAX_BYTES: usize = 128 << 20;

/// Choices that win over what a file says. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rule set, instead of finding it from the content.
    pub rules: Option<Rules>,
    /// The movement points of every War Chess case.
    pub mv: Option<u32>,
    /// The start of every Princess case.
    pub start: Option<Cell>,
    /// The goal of every Princess case.
    pub goal: Option<Cell>,
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<MapFile, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(format!("the input is over the limit of {} MiB", MAX_BYTES >> 20)));
    }
    let text = decode::unquoted(decode(bytes));
    if text.contains('\0')
        && let Some(zero) = lines(&text).find_map(|line| line.line.find('\0').map(|at| line.slice(at, at + 1)))
    {
        let error = ReadError::at(zero, "a zero byte: this is not a text file");
        return Err(error.help("save a spreadsheet as CSV, and a document as plain text"));
    }
    if let Some(rules) = options.rules {
        return parser::parse(&text, rules, options);
    }
    // Only War Chess has a `Y`, and it must, so at most one rule set reads a file. The guess picks the error.
    let likely = opening::likely_rules(&text);
    parser::parse(&text, likely, options)
        .or_else(|error| parser::parse(&text, likely.other(), options).map_err(|_| error))
}
