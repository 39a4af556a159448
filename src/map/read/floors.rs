//! Floors under a size line: `FLOORS ROWS COLS`, and a fourth number that is not used.

use super::cases::Cutter;
use super::error::{ReadError, quoted};
use super::line::{DataLine, LineKind};
use super::numbers::leading;
use super::sheet::Opening;
use super::text::{is_separator, lines, words};
use super::{Choice, Doubt, FirstLine};
use crate::map::{MAX_SIDE, Size};
use crate::words::t;

impl<'a> Cutter<'a> {
    /// Takes `line` if it is a case count, a size with its floors, or the zeros at the end. Says whether it was.
    pub(super) fn opens_floors(&mut self, line: DataLine<'a>) -> Result<bool, ReadError> {
        let (text, numbers) = (line.text.trim_matches(is_separator), leading(line.text));
        let below = || line.cursor.below(&self.syntax).data(&self.syntax);
        let is_size = |line: DataLine<'_>| line.is_numbers() && matches!(leading(line.text).len(), 3 | 4);
        let has_legend = self.header.as_ref().is_some_and(|header| header.legend.is_some());
        // Where the space is a symbol, a size line is known by the row under it.
        let heads_written_row = (has_legend || self.context.expects_size)
            && words(text).count() == 3
            && matches!((&numbers[..], lines(line.cursor.rest).next()), (&[_, _, cols @ (1..)], Some(row)) if self.syntax.is_written_row(row, cols as usize));
        match numbers[..] {
            [floors, rows, cols] if heads_written_row && floors.min(rows) > 0 => {
                return self.sized_floors(text, [floors, rows, cols]).map(|()| true);
            }
            _ if !line.is_numbers() || self.is_first_row() => return Ok(false),
            [_] if self.is_at_first_line() && below().next().is_some_and(is_size) => self.count(text, false)?,
            [0, 0, 0] | [0, 0, 0, 0] if self.context.expects_size && self.context.has_cases => {}
            [floors, rows, cols] | [floors, rows, cols, _] => {
                let shape = below().next().map(|row| self.syntax.shape(row.text));
                let is_like_row = shape == Some(self.syntax.shape(text))
                    && (self.syntax.legend.is_none() || self.syntax.names_all(text));
                let is_told = self.context.expects_size
                    || self.options.first_line == Some(FirstLine::Skip)
                    || has_legend && !line.cursor.rest.is_empty();
                let fits = shape.is_some_and(|shape| shape.cells as i64 == cols)
                    && floors.min(rows) > 0
                    && below().take(MAX_SIDE + 1).count() as i64 >= floors.saturating_mul(rows);
                if is_like_row && !fits && !self.context.expects_size || shape.is_none() && !is_told {
                    return Ok(false);
                } else if is_like_row && !is_told {
                    let choices = [FirstLine::Skip, FirstLine::Row].map(Choice::FirstLine);
                    let doubt = Doubt::between(choices, Choice::FirstLine(FirstLine::Skip));
                    return Err(self.error(text, t!("size-or-row", text = quoted(text))).asking(doubt));
                }
                if let Some(unused) = numbers.get(3).filter(|_| !self.context.has_cases) {
                    self.sheet.note(t!("note-third", third = unused.to_string()));
                }
                return self.sized_floors(text, [floors, rows, cols]).map(|()| true);
            }
            _ => return Ok(false),
        }
        self.advance();
        Ok(true)
    }

    fn sized_floors(&mut self, promise: &'a str, [floors, rows, cols]: [i64; 3]) -> Result<(), ReadError> {
        let all_rows = floors.saturating_mul(rows);
        if floors.min(rows).min(cols) < 1 || all_rows.max(cols) > MAX_SIDE as i64 {
            return Err(self.error(promise, t!("bad-floors-size", limit = MAX_SIDE.to_string())));
        }
        self.advance();
        let (mut blocks, mut cursor, mut left) = (Vec::<Vec<&str>>::from([Vec::new()]), self.cursor, all_rows);
        while let Some(line) = cursor.line.filter(|_| left > 0) {
            match self.syntax.kind(line) {
                LineKind::Blank => blocks.push(Vec::new()),
                LineKind::Comment | LineKind::Fence => {}
                _ => (_, left) = (blocks.last_mut().map(|block| block.push(line)), left - 1),
            }
            cursor = cursor.below(&self.syntax);
        }
        blocks.retain(|block| !block.is_empty());
        // Blank lines stand between floors, or between all the rows, or nowhere.
        let odd = blocks.iter().find(|block| block.len() as i64 % rows != 0);
        if let Some(block) = odd.filter(|_| blocks.iter().any(|block| block.len() > 1)) {
            return Err(self.error(block[0], t!("floors-differ", found = block.len(), rows)));
        }
        self.rows(Size::new(all_rows as usize, cols as usize), promise, Opening::Floors(floors as u16))
    }

    /// `lines` are floors, each of which opens at one of the `firsts`.
    pub(super) fn check_floors(&self, lines: &[&str], firsts: &[usize]) -> Result<(), ReadError> {
        let ends = firsts.iter().skip(1).copied().chain([lines.len()]);
        let rows = firsts.get(1).copied().unwrap_or(lines.len());
        match firsts.iter().zip(ends).find(|&(first, end)| end - first != rows) {
            Some((&first, end)) => Err(self.error(lines[first], t!("floors-differ", found = end - first, rows))),
            None => Ok(()),
        }
    }
}
