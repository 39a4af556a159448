//! The sample's output, below its input: what belongs there, and what is a map that must not be lost in it.

use super::cases::{Cutter, opens_moving_ai};
use super::error::line_of;
use super::line::{LineKind, mentions, opens_input, width};
use super::numbers::{self, LinesBefore, Numbers, leading};
use super::text::{is_separator, narrow};
use crate::map::SymbolId;
use crate::words::t;

impl Cutter<'_> {
    /// The rows of the cases that no output has answered yet.
    fn unanswered_rows(&self) -> impl Iterator<Item = &[SymbolId]> {
        let cases = &self.sheet.cases[self.answered..];
        let mut cells =
            &self.sheet.cells[self.sheet.cells.len() - cases.iter().map(|case| case.size().area()).sum::<usize>()..];
        cases
            .iter()
            .flat_map(move |case| cells.split_off(..case.size().area()).unwrap_or_default().chunks(case.size().cols))
    }

    /// Whether the title at the cursor opens the output. A sentence that only mentions it, above a map that answers
    /// nothing, is that map's title.
    pub(super) fn is_output_below(&self) -> bool {
        let title = self.cursor.line.unwrap_or_default();
        let is_sentence = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).count() > 2;
        let mut below = self.cursor.below(&self.syntax).data(&self.syntax).peekable();
        !is_sentence
            || mentions(title, &["it takes ", "god please help"])
            || below.peek().is_none_or(|line| line.kind != LineKind::Row && leading(line.text).len() < 2)
            || below.zip(self.unanswered_rows()).all(|(line, row)| answers(line.text, row))
    }

    /// Passes over the output, up to whatever begins more input.
    pub(super) fn skip_output(&mut self) {
        let (mut cursor, mut stray) = (self.cursor, None);
        let mut asked = self.unanswered_rows().peekable();
        let cols = self.context.above.or(self.sheet.cases.last().map(|case| case.size())).map_or(0, |size| size.cols);
        while let Some(text) = cursor.line {
            let line = super::line::DataLine { text, kind: self.syntax.kind(text), cursor };
            let opens_case = || {
                let is_size = matches!(
                    numbers::classify(line, &self.syntax, LinesBefore::default()),
                    Numbers::Size | Numbers::Count { .. }
                );
                let mut below = cursor.data(&self.syntax).take(3);
                is_size
                    && below.clone().any(|line| leading(line.text).len() > 1)
                    && below.any(|line| line.kind == LineKind::Row)
            };
            match line.kind {
                LineKind::Label if opens_input(text) => break,
                LineKind::Setting { field: Some(_), .. } => break,
                LineKind::Numbers if opens_case() => break,
                _ if opens_moving_ai(text) => break,
                LineKind::Row if asked.next_if(|row| answers(text, row)).is_some() => {}
                LineKind::Row if width(text) == cols && !text.contains([':', '*']) => stray = stray.or(Some(text)),
                _ => {}
            }
            cursor = cursor.below(&self.syntax);
        }
        drop(asked);
        self.sheet.warnings.extend(stray.map(|line| t!("row-in-output", line = line_of(self.text, line))));
        (self.cursor, self.answered, self.context.above) = (cursor, self.sheet.cases.len(), None);
    }
}

/// Whether `line` is `row` with stars on it.
fn answers(line: &str, row: &[SymbolId]) -> bool {
    let is_same = |(c, &id): (char, &SymbolId)| c == '*' || c.eq_ignore_ascii_case(&char::from(id as u8));
    width(line) == row.len() && line.chars().filter(|&c| !is_separator(c)).map(narrow).zip(row).all(is_same)
}
