//! A case whose size is given: by a size line, or by the head of a Moving AI map.

use super::cases::Cutter;
use super::error::{ReadError, line_of, quoted};
use super::header;
use super::line::{Cursor, DataLine, LineKind, width};
use super::numbers::{leading, mentions_you};
use super::rows::{CaseRows, RowStyle, is_plain};
use super::sheet::{Form, Opening};
use super::text::{after, folded, is_separator, is_space, line_around, narrow, number, range_of, words};
use crate::map::{MAX_MV, MAX_SIDE, Size, Symbol};
use crate::words::t;

impl<'a> Cutter<'a> {
    /// The next word, whichever line it is on.
    fn peek_word(&mut self) -> Option<&'a str> {
        while let Some(line) = self.cursor.line {
            match words(line).next() {
                None => self.advance(),
                word => return word,
            }
        }
        None
    }

    /// At the end of the text it is empty.
    fn take_word(&mut self) -> &'a str {
        let Some(word) = self.peek_word() else { return after(self.text, self.text.trim_end()).split_at(0).0 };
        self.cursor = self.cursor.past(word, &self.syntax);
        word
    }

    fn take_side(&mut self, side: &str) -> Result<usize, ReadError> {
        let word = self.take_word();
        let cause = match number(word) {
            None => t!("expected-side", side, found = quoted(word)),
            Some(..=0) => t!("side-is-zero", side),
            Some(number) if number <= MAX_SIDE as i64 => return Ok(number as usize),
            Some(_) => t!("side-over-limit", side, found = quoted(word), limit = MAX_SIDE.to_string()),
        };
        Err(self.error(word, cause))
    }

    fn is_chess(&mut self) -> bool {
        let (cursor, syntax) = (self.cursor, &self.syntax);
        *self
            .is_chess
            .get_or_insert_with(|| (syntax.legend.is_none() || syntax.is_judged) && mentions_you(cursor, syntax))
    }

    /// Reads `ROWS COLS`, a third number if there is one, and the rows. As with `scanf`, a space may stand for a line break.
    pub(super) fn sized(&mut self) -> Result<(), ReadError> {
        let (line, is_chess) = (self.cursor.line.unwrap_or_default(), self.is_chess());
        if self.context.above.is_some() && !self.context.expects_size {
            return Err(self
                .error(line.trim_matches(is_separator), t!("late-size-line"))
                .help(t!("late-size-line-help")));
        }
        let numbers = words(line).take(5).map_while(number).count();
        let is_alone = numbers < 5 && words(line).nth(numbers).is_none();
        let run = |lines: Cursor<'a>| {
            lines.data(&self.syntax).flat_map(|line| words(line.text)).take(4).map_while(number).count()
        };
        if is_chess && !self.context.is_counted && !(is_alone && numbers == 3) && run(self.cursor) == 4 {
            let count = self.take_word();
            self.count(count, false)?;
        }
        let first = self.peek_word().unwrap_or(line);
        let size = Size::new(self.take_side("rows")?, self.take_side("columns")?);
        let has_mv = self.options.mv.is_some() || self.header.as_ref().is_some_and(|header| header.mv.is_some());
        let may_follow = if is_chess {
            self.cursor.is_midline || !has_mv
        } else {
            is_alone && numbers == 3 && self.cursor.is_midline
        };
        let third = may_follow.then(|| self.peek_word()).flatten();
        let third = third.filter(|word| {
            word.trim_start_matches('-').starts_with(|c| narrow(c).is_ascii_digit()) && !word.contains(['Y', 'y'])
        });
        let opening = match third.map(|_| self.take_word()) {
            Some(mv) if is_chess => Opening::SizeAnd(header::mv(self.text, mv)?),
            Some(other) => Opening::SizeAnd(number(other).unwrap_or(0).clamp(0, MAX_MV.into()) as u32),
            None => Opening::Size,
        };
        self.rows(size, if is_alone && numbers > 1 { line.trim_matches(is_separator) } else { first }, opening)
    }

    /// `line` gives the size in a form that no judge has. The numbers after it, down to the `rows`, could be the ends.
    pub(super) fn oddly_sized(&mut self, line: DataLine<'a>, size: Size, rows: Cursor<'a>) -> Result<(), ReadError> {
        let (numbers, promise) = (leading(line.text), line.text.trim_matches(is_separator));
        self.add_pairs(numbers.get(2..).unwrap_or_default(), promise);
        let between =
            line.cursor.data(&self.syntax).skip(1).take_while(|line| line.cursor.rest.len() > rows.rest.len());
        for ends in between
            .filter(|ends| ends.text.as_ptr() != rows.line.unwrap_or_default().as_ptr())
            .collect::<Vec<DataLine<'a>>>()
        {
            self.add_pairs(&leading(ends.text), ends.text.trim_matches(is_separator));
        }
        if numbers[0] != size.rows as i64 {
            self.sheet.note(t!("note-columns-first"));
        }
        self.cursor = rows;
        let opening = match numbers[..] {
            [_, _, third] | [_, _, _, _, third] | [_, _, _, _, _, _, third] => {
                Opening::SizeAnd(third.clamp(0, MAX_MV.into()) as u32)
            }
            [rows, _] if rows == size.rows as i64 => Opening::Size,
            _ => Opening::OtherSize,
        };
        self.sheet.is_unlike_judge |= opening != Opening::Size;
        self.rows(size, promise, opening)
    }

    /// Reads from the line `type octile` on.
    pub(super) fn moving_ai(&mut self) -> Result<(), ReadError> {
        let first = self.cursor.line.unwrap_or_default();
        self.advance();
        let size = Size::new(self.keyword("height").and_then(|()| self.take_side("rows"))?, {
            self.keyword("width").and_then(|()| self.take_side("columns"))?
        });
        self.keyword("map")?;
        self.sheet.form = Form::MovingAi;
        self.rows(size, first, Opening::OtherSize)
    }

    fn keyword(&mut self, word: &str) -> Result<(), ReadError> {
        let found = self.take_word();
        if folded(found) == word {
            Ok(())
        } else {
            Err(self.error(found, t!("expected-word", word)).help(t!("moving-ai-help")))
        }
    }

    /// Cuts the rows that `promise` announced.
    pub(super) fn rows(&mut self, size: Size, promise: &'a str, opening: Opening) -> Result<(), ReadError> {
        let (mut lines, mut blanks) = (Vec::with_capacity(size.rows), None);
        while lines.len() < size.rows {
            let missing = |at: &str| {
                self.error(
                    at,
                    t!("rows-missing", found = lines.len(), rows = size.rows, line = line_of(self.text, promise)),
                )
            };
            let line = self.cursor.line.ok_or_else(|| missing(promise))?;
            let is_clean = line.len() == size.cols && is_plain(line) && !line.starts_with(['/', '`'])
                || self.syntax.is_written_row(line, size.cols);
            match if is_clean || self.cursor.is_midline { LineKind::Row } else { self.syntax.kind(line) } {
                LineKind::Row if is_clean => lines.push(line),
                LineKind::Comment => self.comment(line),
                LineKind::Fence => {}
                LineKind::Blank => {
                    lines.extend(blanks.get_or_insert_with(|| self.blank_rows(&lines, size))(line).then_some(line))
                }
                kind if self.ends_rows(line, kind, lines.last().copied(), size) => {
                    return Err(missing(line.trim_matches(is_separator)));
                }
                _ => {
                    let row = self.first_row_of(line, size, lines.len() + 1 == size.rows);
                    lines.push(row);
                    self.cursor = self.cursor.past(row, &self.syntax);
                    continue;
                }
            }
            self.advance();
        }
        let place = range_of(self.text, promise);
        let indent = if lines.iter().all(|row| !row.starts_with(is_space)) { 0 } else { self.indent_at(place.start) };
        let style = RowStyle::of(&lines, &self.syntax, Some(size), indent);
        self.case_text.size = Some(place);
        self.cut_rows(&CaseRows { lines: &lines, style, has_labels: false }, Some(size.cols), opening)
    }

    fn indent_at(&self, at: usize) -> usize {
        self.text[line_around(&self.text[..at], at)].chars().take_while(|&c| is_space(c)).count()
    }

    /// Tells which blank lines are rows: none, unless the space is a symbol and too few other lines follow.
    fn blank_rows(&self, above: &[&'a str], size: Size) -> fn(&str) -> bool {
        let is_row = |line: &DataLine<'a>| !line.is_numbers() || self.syntax.names_all(line.text);
        let filled: Vec<DataLine<'a>> =
            self.cursor.data(&self.syntax).take(size.rows - above.len()).take_while(is_row).collect();
        let wanted = size.rows - above.len() - filled.len();
        let lines = std::iter::successors(Some(self.cursor), |cursor| Some(cursor.below(&self.syntax)))
            .map_while(|cursor| cursor.line);
        let blanks = lines
            .take(3 * size.rows)
            .map(|line| (line, self.syntax.kind(line)))
            .take_while(|(_, kind)| *kind == LineKind::Blank || *kind == LineKind::Row);
        let with_spaces = blanks
            .filter(|(line, kind)| *kind == LineKind::Blank && line.len() >= size.cols - 1 && !line.is_empty())
            .count();
        match self.syntax.has_blank_cells(above.iter().copied().chain(filled.iter().map(|line| line.text))) {
            true if wanted > with_spaces && (self.syntax.names(' ') || !above.is_empty() || !filled.is_empty()) => {
                |_| true
            }
            true if wanted > 0 => |line| !line.is_empty(),
            _ => |_| false,
        }
    }

    /// Whether `line` opens something else, though the case still lacks rows.
    fn ends_rows(&self, line: &str, kind: LineKind<'_>, above: Option<&str>, size: Size) -> bool {
        let shape = self.syntax.shape(line);
        match kind {
            LineKind::Row => false,
            LineKind::Numbers if self.syntax.names(' ') && self.syntax.names_all(line) => false,
            LineKind::Numbers => {
                let is_row =
                    shape.cells == size.cols && above.is_some_and(|above| self.syntax.shape(above).is_separated);
                let are_whole_rows = words(line).next().is_some_and(|first| width(first) == size.cols && size.cols > 1);
                above.is_some() && matches!(shape.cells, 2 | 3) && shape.is_separated && !is_row && !are_whole_rows
            }
            LineKind::Setting { field: Some(_), .. } => true,
            _ => shape.cells != size.cols && line.chars().count() != size.cols,
        }
    }

    /// The words of `line` that make one row, if other rows or the next size share the line. Otherwise all of it.
    fn first_row_of(&self, line: &'a str, size: Size, is_last: bool) -> &'a str {
        let is_grid = self.syntax.legend.is_some() && !self.syntax.is_judged;
        let is_table = || {
            words(line).take(size.cols + 1).count() == size.cols && words(line).all(|word| Symbol::read(word).is_some())
        };
        if is_grid || !self.cursor.is_midline && is_table() {
            return line;
        }
        let mut cells = 0;
        let last = words(line).find(|word| (cells += width(word), cells >= size.cols).1);
        let Some(last) = last.filter(|_| cells == size.cols) else { return line };
        let end = range_of(line, last).end;
        let (row, rest) = line.split_at(end + usize::from(line[end..].starts_with('"')));
        let goes_on = match is_last {
            // After separated cells, one more digit is one more cell.
            true => words(rest).take(2).map_while(number).count() > usize::from(words(row).nth(1).is_some()),
            false => words(rest)
                .scan(0, |cells, word| Some((*cells += width(word), *cells).1))
                .any(|cells| cells >= size.cols),
        };
        if goes_on || self.cursor.is_midline { row } else { line }
    }
}
