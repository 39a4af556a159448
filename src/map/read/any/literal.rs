//! Array literals of JSON, Python, JavaScript and C: rows of numbers, characters or strings.

use super::Case;
use crate::map::read::ReadError;
use crate::map::read::error::quoted;
use crate::map::read::text::{Span, narrow};
use crate::map::sheet::SheetBuilder;
use crate::map::{MAX_SIDE, Token};
use crate::words::t;

/// A name and a type, with brackets of their own, come to an end within so many characters.
const LONGEST_NAME: usize = 200;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

pub(super) struct Literal<'a> {
    pub case: Case<'a>,
    /// How many lines it took.
    pub lines: usize,
    /// What followed it on its last line, if that was more than punctuation.
    pub rest: Option<Span<'a>>,
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Open,
    Close,
    Text(Span<'a>),
    Word(Span<'a>),
}

struct Scanner<'a, 'b> {
    lines: &'b [Span<'a>],
    at: usize,
    rest: Span<'a>,
}

impl<'a> Scanner<'a, '_> {
    /// Passes over commas, comments, and the `vec!` of Rust.
    fn next(&mut self) -> Option<Piece<'a>> {
        loop {
            self.rest = self.rest.trim_by(|c| " ,;".contains(narrow(c)));
            let text = self.rest.as_str();
            let Some(first) = text.chars().next().filter(|&c| c != '#' && !text.starts_with("//")) else {
                self.at += 1;
                self.rest = *self.lines.get(self.at)?;
                continue;
            };
            let after = first.len_utf8();
            let (piece, length) = match narrow(first) {
                '[' | '{' | '(' => (Some(Piece::Open), after),
                ']' | '}' | ')' => (Some(Piece::Close), after),
                _ if text.starts_with("/*") => (None, text.find("*/").map_or(text.len(), |end| end + 2)),
                _ if QUOTES.contains(&first) => {
                    let closes = |c: char| if first.is_ascii() { c == first } else { QUOTES[2..].contains(&c) };
                    let (end, quote) = text[after..].char_indices().find(|&(_, c)| closes(c))?;
                    (Some(Piece::Text(self.rest.slice(after, after + end))), after + end + quote.len_utf8())
                }
                _ => {
                    let length = text.find(|c| " ,;[]{}()".contains(narrow(c))).unwrap_or(text.len());
                    (Some(Piece::Word(self.rest.slice(0, length))).filter(|_| !text[..length].ends_with('!')), length)
                }
            };
            self.rest = self.rest.slice(length, text.len());
            if piece.is_some() {
                return piece;
            }
        }
    }
}

/// The literal that begins on the first of `lines`, if one does.
pub(super) fn read<'a>(lines: &[Span<'a>]) -> Result<Option<Literal<'a>>, ReadError> {
    let line = lines[0];
    let openers = line.head(LONGEST_NAME).as_str().char_indices().filter(|&(_, c)| "[{".contains(narrow(c)));
    // The brackets of `int a[3][4]` open no rows, so each is tried in turn.
    for (at, opener) in openers {
        let mut scanner = Scanner { lines, at: 0, rest: line.slice(at + opener.len_utf8(), line.as_str().len()) };
        match scanner.next() {
            Some(Piece::Text(_)) if scanner.rest.as_str().trim_start().starts_with(':') => {}
            Some(first @ (Piece::Open | Piece::Text(_))) => return read_rows(scanner, first, line).map(Some),
            _ => {}
        }
    }
    Ok(None)
}

fn read_rows<'a>(mut scanner: Scanner<'a, '_>, first: Piece<'a>, opening: Span<'a>) -> Result<Literal<'a>, ReadError> {
    let (mut sheet, mut places, mut cols, mut rows) = (SheetBuilder::default(), Vec::new(), None, 0);
    let unclosed = || ReadError::at(opening.trim(), t!("literal-unclosed"));
    let mut piece = first;
    loop {
        let (before, begun) = (sheet.len(), scanner.rest);
        let mut push = |token: Option<Token>, place: Span<'a>| {
            let token = token.ok_or_else(|| ReadError::at(place, t!("bad-grid-cell", found = quoted(place))))?;
            places.extend(
                sheet.push(token).ok_or_else(|| ReadError::at(place, t!("too-many-symbols")))?.then_some(place),
            );
            Ok(())
        };
        match piece {
            Piece::Close => break,
            Piece::Text(row) => row
                .as_str()
                .char_indices()
                .try_for_each(|(at, c)| push(Some(Token::of(narrow(c))), row.slice(at, at + c.len_utf8())))?,
            Piece::Word(word) => return Err(ReadError::at(word, t!("literal-not-a-row", found = quoted(word)))),
            Piece::Open => loop {
                match scanner.next().ok_or_else(unclosed)? {
                    Piece::Close => break,
                    Piece::Open => return Err(ReadError::at(scanner.rest, t!("literal-too-deep"))),
                    Piece::Text(cell) => push(
                        if cell.as_str().is_empty() { Some(Token::SPACE) } else { Token::read(cell.as_str()) },
                        cell,
                    )?,
                    Piece::Word(cell) => push(truth(cell.as_str()).or_else(|| Token::read(cell.as_str())), cell)?,
                }
            },
        }
        let (found, expected) = (sheet.len() - before, *cols.get_or_insert(sheet.len()));
        rows += 1;
        let limit = MAX_SIDE.to_string();
        let fault = match found {
            0 => t!("side-is-zero", side = "columns"),
            _ if found != expected => t!("wrong-width", found, expected = expected.to_string()),
            _ if found > MAX_SIDE => t!("too-many-columns", limit),
            _ if rows > MAX_SIDE => t!("too-many-rows", limit),
            _ => {
                piece = scanner.next().ok_or_else(unclosed)?;
                continue;
            }
        };
        return Err(ReadError::at(if let Piece::Text(row) = piece { row } else { begun }, fault));
    }
    let rest = Some(scanner.rest.trim_by(|c| " ,;)}".contains(narrow(c)))).filter(|rest| !rest.as_str().is_empty());
    let case = Case { sheet: sheet.finish(cols.unwrap_or(1)), places, key: None, moves: None };
    Ok(Literal { case, lines: scanner.at + 1, rest })
}

fn truth(word: &str) -> Option<Token> {
    ["false", "true"].iter().position(|name| name.eq_ignore_ascii_case(word)).map(|number| Token::Number(number as i64))
}
