//! The one reader behind every command.
//!
//! People's habits are undone once, low down: `decode` finds the encoding, and `text` splits lines and folds
//! characters. Above them `line` tells titles and headers from data, `opening` tells sizes from rows, and `parser`
//! puts cases together from `header`, `grid` and `task`.
//! Where two readings are possible, the one that fails aloud wins.

mod answers;
mod decode;
mod error;
mod grid;
mod header;
mod line;
mod moving_ai;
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

use super::{Cell, Form, MapFile, Rules};
use crate::words::t;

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
    /// The encoding, instead of a guess from the content.
    pub(crate) encoding: Option<&'static Encoding>,
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<MapFile, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(t!("input-over-limit", limit = MAX_BYTES >> 20)));
    }
    let decoded = decode(bytes, options.encoding);
    let (text, encoding) = (&*decoded.text, decoded.encoding);
    let is_unicode = encoding.output_encoding() == UTF_8;
    let options = &ReadOptions { encoding: Some(encoding), ..options.clone() };
    let mut file = parse(&quotes::unquoted(text), options).map_err(|error| {
        if text.contains(|c: char| c < '\u{7}') || text.is_empty() && bytes.contains(&0) {
            ReadError::new(t!("not-text")).help(t!("not-text-help"))
        } else if !is_unicode && !text.is_ascii() {
            error.help(t!("encoding-help", encoding = encoding.name()))
        } else {
            error
        }
    })?;
    file.encoding = encoding;
    if decoded.had_errors || !is_unicode && !text.is_ascii() && encode(text, encoding) != bytes {
        file.form = Form::Garbled;
    }
    Ok(file)
}

fn parse(text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    if let Some(rules) = options.rules {
        return parser::parse(text, rules, options);
    }
    // Only War Chess has a `Y`, and it must, so at most one rule set reads a file. The guess picks the error.
    let likely = opening::likely_rules(text);
    parser::parse(text, likely, options)
        .or_else(|error| parser::parse(text, likely.other(), options).map_err(|_| error))
}
