//! Lines, words and characters, as a keyboard, blog or spreadsheet dressed them up.

use std::fmt::{self, Display, Formatter};
use std::iter;
use std::ops::Range;

use crate::map::{Cell, Spot};
use crate::words::{is_invisible, narrow, printable, text_arguments};

text_arguments!(Quote, LineNumber);

/// The most characters that a message quotes from a long piece of the file.
pub(super) const CONTEXT: usize = 30;

#[inline]
pub(super) fn is_space(c: char) -> bool {
    narrow(c) == ' '
}

#[inline]
pub(super) fn is_separator(c: char) -> bool {
    matches!(narrow(c), ' ' | ',' | ';')
}

/// How many cells one character stands for.
#[inline]
pub(super) fn cells_in(c: char) -> usize {
    match c {
        '…' | '⋯' => 3,
        '‥' => 2,
        _ => usize::from(!is_invisible(c)),
    }
}

/// At most the first `chars` characters.
pub(super) fn head(text: &str, chars: usize) -> &str {
    if text.len() <= chars { text } else { text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end]) }
}

/// Plain, and in small letters.
pub(in crate::map) fn folded(text: &str) -> String {
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// A field or a word without the quotes that a spreadsheet or a program put around it.
#[inline]
pub(super) fn unquoted(word: &str) -> &str {
    match word.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => &word[1..word.len() - 1],
        _ => word,
    }
}

/// Whether `text` opens with what a spreadsheet puts in a cell whose formula has failed.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"].iter().any(|error| text.starts_with(error))
}

/// The pieces of `line` between its separators.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).map(unquoted).filter(|word| !word.is_empty())
}

/// How many of a line's first numbers are looked at to tell what the line is.
const MOST_LEADING: usize = 8;

/// How many whole numbers a line opens with, counted up to eight.
pub(super) fn leading_numbers(line: &str) -> usize {
    words(line).take(MOST_LEADING).map_while(number).count()
}

/// Whether the first characters of `line` hold one of these `words`, in any case or width.
pub(super) fn mentions(line: &str, words: &[&str]) -> bool {
    let plain = folded(head(line, 40));
    words.iter().any(|word| plain.contains(word))
}

/// The whole number written in `word`. One too large for the type becomes its limit.
pub(in crate::map) fn number(word: &str) -> Option<i64> {
    let mut digits = word.chars().map(narrow).peekable();
    let sign = if digits.next_if_eq(&'-').is_some() { -1 } else { 1 };
    digits.peek()?;
    let append = |number: i64, c: char| Some(number.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    digits.try_fold(0, append).map(|number| sign * number)
}

/// Reads `row,col`, with or without brackets.
pub(crate) fn parse_cell(text: &str) -> Option<Cell> {
    let mut numbers =
        words(text.trim_matches(|c| " ,;()".contains(narrow(c)))).map(|word| number(word)?.try_into().ok());
    Some(Cell::new(numbers.next()??, numbers.next()??)).filter(|_| numbers.next().is_none())
}

/// Reads a cell's position, which may have a floor before it.
pub(crate) fn parse_spot(text: &str) -> Option<Spot> {
    let text = text.trim_matches(|c| " ,;()".contains(narrow(c)));
    parse_cell(text).map(|cell| Spot { floor: None, cell }).or_else(|| {
        let floor = words(text).next()?;
        Some(Spot { floor: Some(number(floor)?.try_into().ok()?), cell: parse_cell(after(text, floor))? })
    })
}

/// The first line of `text`, and the others. A line ends in LF, CRLF or CR.
#[inline]
pub(super) fn split_line(text: &str) -> Option<(&str, &str)> {
    let (line, ending) = text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
    let length = if ending.starts_with("\r\n") { 2 } else { ending.len().min(1) };
    (!text.is_empty()).then(|| (line, &ending[length..]))
}

pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let (line, rest) = split_line(text)?;
        text = rest;
        Some(line)
    })
}

/// Where `part`, which must be a slice of `text`, stands in it.
pub(crate) fn range_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// What follows `part`, which must be a slice of `text`.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[range_of(text, part).end..]
}

/// The whole line on which the byte `at` stands, without its ending.
pub(in crate::map) fn line_around(text: &str, at: usize) -> Range<usize> {
    let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..at]).map_or(0, |ending| ending + 1);
    start..at + split_line(&text[at..]).map_or(0, |(line, _)| line.len())
}

/// A place in a text, as people count: from 1, and in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    pub line: usize,
    pub column: usize,
}

impl Location {
    pub(super) fn of(text: &str, at: usize) -> Self {
        let start = line_around(text, at).start;
        Self { line: lines(&text[..start]).count() + 1, column: text[start..at].chars().count() + 1 }
    }
}

/// The number of a line, from 1. It prints with no commas, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineNumber(usize);

impl LineNumber {
    /// The line on which `part` stands, which must be a slice of `text`.
    pub(super) fn of(text: &str, part: &str) -> Self {
        Self(Location::of(text, range_of(text, part).start).line)
    }
}

impl Display for LineNumber {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The start of `text`, made safe to print.
pub(super) fn shortened(text: &str) -> String {
    let start = head(text, CONTEXT);
    printable(start) + if start.len() < text.len() { "[...]" } else { "" }
}

/// A piece of the file that a message names. It prints between backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote(String);

impl Quote {
    pub(crate) fn of(part: &str) -> Self {
        Self(shortened(part))
    }
}

impl Display for Quote {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}
