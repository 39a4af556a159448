//! The maps of the Moving AI benchmarks: `type octile`, `height N`, `width M`, `map`, and the rows.

use super::ReadError;
use super::cause::{Cause, Help};
use super::format::Field;
use super::line::Cursor;
use super::outline::titles::opens_moving_ai;
use super::outline::{Outline, Part};
use super::sheet::{Form, Opening, Sheet};
use super::sized::Promise;
use super::text::{Quote, folded, is_separator, number, words};
use crate::map::MAX_SIDE;

pub(super) fn is_in(outline: &Outline<'_>) -> bool {
    let Part { body, syntax, .. } = &outline.parts[0];
    Cursor::new(body, syntax).filled(syntax).line.is_some_and(opens_moving_ai)
}

struct Head<'a> {
    text: &'a str,
    part: &'a Part<'a>,
    cursor: Cursor<'a>,
}

impl<'a> Head<'a> {
    /// The next word, whichever line it is on. At the end of the text it is empty.
    fn word(&mut self) -> &'a str {
        let (syntax, body) = (&self.part.syntax, self.part.body.trim_end());
        self.cursor = self.cursor.filled(syntax);
        let Some(word) = self.cursor.line.and_then(|line| words(line).next()) else { return &body[body.len()..] };
        self.cursor = self.cursor.past(word, syntax);
        word
    }

    fn keyword(&mut self, word: &'static str) -> Result<(), ReadError> {
        let found = self.word();
        if folded(found) == word {
            Ok(())
        } else {
            Err(Cause::ExpectedWord(word).at(self.text, found).help(Help::MovingAi))
        }
    }

    fn side(&mut self, field: Field) -> Result<(usize, &'a str), ReadError> {
        let are_rows = field == Field::Rows;
        self.keyword(if are_rows { "height" } else { "width" })?;
        let word = self.word();
        let cause = match number(word) {
            None => Cause::NotANumber { field, found: Quote::of(word) },
            Some(..=0) => Cause::SideIsZero { are_rows },
            Some(side) if side <= MAX_SIDE as i64 => return Ok((side as usize, word)),
            Some(_) => Cause::SideOverLimit { are_rows, found: Quote::of(word) },
        };
        Err(cause.at(self.text, word))
    }

    fn add_map(&mut self, outline: &Outline<'_>, is_first: bool, sheet: &mut Sheet) -> Result<(), ReadError> {
        let (text, syntax) = (self.text, &self.part.syntax);
        ["type", "octile"].into_iter().try_for_each(|word| self.keyword(word))?;
        let ((rows, place), (cols, _)) = (self.side(Field::Rows)?, self.side(Field::Cols)?);
        self.keyword("map")?;
        let own = Promise { text, syntax, place, rows, cols: Some(cols), flows: false }.rows(&mut self.cursor)?;
        let size = own.cut(text, syntax, Some(cols), sheet)?;
        let comments = if sheet.cases.is_empty() { 0..self.cursor.offset(text) } else { 0..0 };
        sheet.add_case(size, Opening::OtherSize, outline.header(self.part, is_first, comments), &self.part.settings);
        Ok(())
    }
}

/// Adds every map of the file to `sheet`. Gives, by part, how many cases stand in it or above it.
pub(super) fn cut(outline: &Outline<'_>, sheet: &mut Sheet) -> Result<Vec<usize>, ReadError> {
    sheet.form = Form::MovingAi;
    let mut part_ends = Vec::new();
    for part in &outline.parts {
        let (above, mut head) =
            (sheet.cases.len(), Head { text: outline.text, part, cursor: Cursor::new(part.body, &part.syntax) });
        while let Some(line) = head.cursor.filled(&part.syntax).line {
            let (case, is_first) = (sheet.cases.len() + 1, sheet.cases.len() == above);
            if let Some(last) = sheet.cases.last().filter(|_| !is_first && !opens_moving_ai(line)) {
                return Err(
                    Cause::ExtraRow { rows: last.size().rows }.at(outline.text, line.trim_matches(is_separator))
                );
            }
            head.add_map(outline, is_first, sheet).map_err(|error| error.in_case(case))?;
        }
        part_ends.push(sheet.cases.len());
    }
    Ok(part_ends)
}
