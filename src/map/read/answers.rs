//! The sample's output, below its input: what belongs there, and what is a map that must not be lost in it.

use std::sync::Arc;

use super::header::Header;
use super::line::{Line, classify, names_input};
use super::moving_ai;
use super::text::{Cursor, Span};
use crate::map::{Legend, Map};

/// The rows that War Chess answers to `cases` are made from.
fn answered_rows(cases: &[Arc<Map>]) -> impl Iterator<Item = &[u8]> {
    cases.iter().filter(|map| map.mv().is_some()).flat_map(|map| map.ascii_rows())
}

/// Whether `line` is `row` with stars on it.
fn answers(line: Span<'_>, row: &[u8]) -> bool {
    line.width() == row.len() && line.cells().zip(row).all(|((c, _), &symbol)| c == '*' || c == char::from(symbol))
}

fn rows<'a>(lines: impl Iterator<Item = Span<'a>>, legend: &Legend) -> impl Iterator<Item = Span<'a>> {
    // A Princess answer's lines have a colon.
    lines.filter(|&line| matches!(classify(line, legend), Line::Data) && !line.folded().contains(':'))
}

/// Whether the rows from `cursor` on begin with the answer to the first of `cases`.
pub(super) fn begins_at(cursor: Cursor<'_>, cases: &[Arc<Map>], legend: &Legend) -> bool {
    let (mut said, mut asked) = (rows(cursor, legend), answered_rows(&cases[..cases.len().min(1)]).peekable());
    asked.peek().is_some() && asked.all(|row| said.next().is_some_and(|line| answers(line, row)))
}

/// Keeps the output as remarks, up to whatever begins more input. Gives the first line that could be a row of a map
/// and is no part of the answers to `cases`.
pub(super) fn skip<'a>(cursor: &mut Cursor<'a>, header: &mut Header<'a>, cases: &[Arc<Map>]) -> Option<usize> {
    let (mut asked, mut stray_row) = (answered_rows(cases), None);
    while let Some(line) = cursor.peek() {
        let kind = classify(line, &header.legend);
        let resumes = match kind {
            Line::Title => names_input(line.as_str()),
            Line::Setting { key, .. } => Header::is_key(key),
            Line::Data => cursor.clone().take(2).any(|line| line.leading_numbers() >= 2) && line.leading_numbers() > 0,
            _ => moving_ai::opens(line),
        };
        if resumes {
            break;
        }
        if rows([line].into_iter(), &header.legend).any(|line| !asked.next().is_some_and(|row| answers(line, row))) {
            stray_row.get_or_insert(line.line_number);
        }
        if !matches!(kind, Line::Decoration) {
            header.keep(line);
        }
        cursor.next();
    }
    stray_row
}
