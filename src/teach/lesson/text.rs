//! Cutting a page's text into prose, code and claims.

use super::claim::{ClaimError, PageState, names_a_check};
use super::{Piece, PieceKind};
use crate::words::{narrow, t};

#[derive(Debug, thiserror::Error)]
pub(super) enum TextError {
    #[error("{}", t!("lesson-unchecked", number = .0, exempt = format!("{{{}|unchecked}}", .0)))]
    Unchecked(String),
    #[error("{}", t!("lesson-bad-claim", example = "{3|value 1,0}"))]
    BadBraces,
    /// Braces with no bar in them, which may be a set, such as `{s, t}`.
    #[error("{}", t!("lesson-bad-claim", example = "{3|value 1,0}"))]
    PlainBraces,
    #[error(transparent)]
    Claim(#[from] ClaimError),
}

impl TextError {
    /// Whether the text may well be true, and is only not checked.
    pub(super) fn is_unchecked(&self) -> bool {
        matches!(self, Self::Unchecked(_) | Self::PlainBraces)
    }
}

/// A mistake, and the part of the text that holds it.
pub(super) struct TextMistake<'a> {
    pub part: &'a str,
    pub error: TextError,
}

/// Gives the pieces of `text`, and adds each of its mistakes to `mistakes`.
pub(super) fn pieces<'a>(text: &'a str, state: &PageState, mistakes: &mut Vec<TextMistake<'a>>) -> Vec<Piece> {
    let (mut pieces, mut rest, mut is_code) = (Vec::new(), text.trim(), false);
    while let Some(first) = rest.chars().next() {
        let claim = rest.find('}').map(|end| &rest[..=end]).filter(|_| first == '{');
        let parts = claim.and_then(|claim| claim[1..claim.len() - 1].split_once(['|', '｜']));
        let parts = parts.filter(|(shown, check)| !shown.contains('{') && !check.contains('{'));
        // Code has braces of its own, so there only those that name a check are a claim.
        let parts = parts.filter(|(_, check)| !is_code || check.trim() == "unchecked" || names_a_check(check));
        let plain = if is_code { PieceKind::Code } else { PieceKind::Prose };
        let (written, shown, kind) = match (claim.zip(parts), first) {
            (Some((claim, (shown, check))), _) if check.trim() == "unchecked" => (claim, on_one_line(shown), plain),
            (Some((claim, (shown, check))), _) => {
                let shown = on_one_line(shown);
                let error = state.check(&shown, check).err();
                mistakes.extend(error.map(|error| TextMistake { part: claim, error: error.into() }));
                (claim, shown, PieceKind::Claim)
            }
            (None, '`') => {
                is_code = !is_code && rest[1..].contains('`');
                (&rest[..1], "`".to_owned(), PieceKind::Code)
            }
            (None, '{' | '}') if !is_code => {
                let part = claim.unwrap_or(&rest[..1]);
                let has_bar = first == '{' && claim.unwrap_or(rest).contains(['|', '｜']);
                let error = if has_bar { TextError::BadBraces } else { TextError::PlainBraces };
                mistakes.push(TextMistake { part, error });
                (part, on_one_line(part), plain)
            }
            (None, _) if first.is_whitespace() => {
                let gap = &rest[..rest.len() - rest.trim_start().len()];
                match gap.matches('\n').count() {
                    2.. => (gap, " ".to_owned(), PieceKind::Break),
                    0 if is_code => (gap, " ".repeat(gap.chars().count()), plain),
                    _ => (gap, " ".to_owned(), plain),
                }
            }
            (None, _) => {
                let end = rest.char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || "{}`".contains(c));
                let word = end.map_or(rest, |(end, _)| &rest[..end]);
                let numbers = unchecked_numbers(word).filter(|_| !is_code);
                mistakes.extend(numbers.map(|part| TextMistake { part, error: TextError::Unchecked(part.to_owned()) }));
                (word, word.to_owned(), plain)
            }
        };
        pieces.push(Piece { shown, kind });
        rest = &rest[written.len()..];
    }
    pieces
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_whitespace, " ")
}

/// The numbers in `word` that are not a key, as in `[4]`.
fn unchecked_numbers(word: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let starts = word.char_indices().filter(move |&(at, c)| is_digit(c) && !word[..at].ends_with(is_digit));
    let is_key = |at: usize| word[..at].ends_with('[') && word.get(at + 1..).is_some_and(|rest| rest.starts_with(']'));
    starts.filter(move |&(at, _)| !is_key(at)).filter_map(move |(at, _)| word[at..].split(|c| !is_digit(c)).next())
}
