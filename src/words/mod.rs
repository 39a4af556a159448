//! Everything that is said to people: the catalogue of messages, and numbers and outside text made fit for one.

mod catalogue;
mod cause;
mod characters;
mod language;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::ops::Range;

use textwrap::core::{Word, break_words};
use textwrap::{WordSeparator, wrap_algorithms::wrap_first_fit};

pub(crate) use catalogue::{Argument, IS_SILENT, catalogue, silently, t, text_arguments};
pub(crate) use cause::cause;
pub(crate) use characters::{is_invisible, narrow};
pub(crate) use language::{Language, Translated};

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// What is listed or counted. A message chooses its noun by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Things {
    Cells,
    States,
    Nodes,
    Symbols,
}

text_arguments!(Things);

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list(items: &[impl Display]) -> String {
    first_of(items, items.len(), Things::Cells)
}

/// Lists the first few of `all` things: `a, b and others (7 cells in all)`.
pub(crate) fn first_of(items: &[impl Display], all: usize, things: Things) -> String {
    let mut shown: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = if all > items.len() { None } else { shown.pop() };
    match (shown.into_iter().reduce(|first, next| t!("list-next", first, next)), last) {
        (Some(first), Some(last)) => t!("list-last", first, last),
        (Some(first), None) => t!("list-cut", first, all, things),
        (None, last) => last.unwrap_or_default(),
    }
}

/// Whole sentences, one after another.
pub(crate) fn sentences(each: impl IntoIterator<Item = String>) -> String {
    each.into_iter().reduce(|first, next| t!("sentences", first, next)).unwrap_or_default()
}

/// The clauses as one line, with a semicolon between them. With no clause there is no line.
pub(crate) fn clauses(each: impl IntoIterator<Item = String>) -> Option<String> {
    each.into_iter().reduce(|first, next| t!("clauses", first, next))
}

/// The columns of a terminal that `text` takes.
pub(crate) fn width(text: &str) -> u16 {
    unicode_width::UnicodeWidthStr::width(text).try_into().unwrap_or(u16::MAX)
}

/// The bytes of each line, once `text` is wrapped to `columns` by Unicode's rules: Chinese breaks between any two
/// characters, but never before closing punctuation.
pub(crate) fn line_breaks(text: &str, columns: u16) -> Vec<Range<usize>> {
    let words = break_words(WordSeparator::UnicodeBreakProperties.find_words(text), columns.max(2).into());
    let mut end = 0;
    let line = |words: &[Word<'_>]| {
        let start = end;
        end += words.iter().map(|word| word.word.len() + word.whitespace.len()).sum::<usize>();
        start..end - words.last().map_or(0, |word| word.whitespace.len())
    };
    wrap_first_fit(&words, &[columns.into()]).into_iter().map(line).collect()
}

/// `text` with spaces after it, to fill `columns`.
pub(crate) fn pad(text: &str, columns: u16) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)).into())
}

/// `text` with spaces before it, to fill `columns`.
pub(crate) fn pad_left(text: &str, columns: u16) -> String {
    " ".repeat(columns.saturating_sub(width(text)).into()) + text
}

/// `text`, or as much of it as fits in `columns` with an ellipsis.
pub(crate) fn shortened(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| width(&text[..end]) < columns).last().unwrap_or(0);
    format!("{}…", &text[..end])
}

pub(crate) fn as_heading(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A clause of the kind that follows `error:`, as a sentence of its own.
pub(crate) fn as_sentence(clause: &str) -> String {
    t!("as-sentence", clause = as_heading(clause))
}

/// Between double quotes, sh, zsh or PowerShell would act on these.
pub(crate) const UNQUOTABLE: [char; 6] = ['$', '`', '"', '“', '”', '„'];

/// `text` as one word of a command, for sh, PowerShell and cmd alike. Where no such form exists, it is for this system.
pub(crate) fn shell_word(text: &str) -> String {
    let text = printable(text);
    let is_plain = |c: char| c.is_alphanumeric() || "_./:,-".contains(c) || c == '\\' && cfg!(windows);
    if !text.is_empty() && text.chars().all(is_plain) {
        text
    } else if cfg!(windows)
        || !text.replace("!=", "").contains('!') && !text.contains(UNQUOTABLE) && !text.contains("\\\\")
    {
        format!("\"{text}\"")
    } else {
        shlex::try_quote(&text).unwrap_or_default().into_owned()
    }
}

/// Whether `c` comes only out of an input method, which then has taken the letter keys for itself.
pub(crate) fn is_composed(c: char) -> bool {
    c.is_alphabetic() && unicode_width::UnicodeWidthChar::width(c) == Some(2) && !('\u{ff01}'..='\u{ff5e}').contains(&c)
}

/// Whether a terminal or a picture would act on `c`, rather than show it.
pub(crate) fn is_command(c: char) -> bool {
    // Direction marks and overrides, line separators, and the two characters that XML forbids.
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Text from a file or its name, with nothing left that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' => ' ',
        _ if is_command(c) => '?',
        _ => c,
    };
    text.chars().map(harmless).collect()
}
