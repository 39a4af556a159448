//! Finding the rows of a case whose size is given.

use super::ReadError;
use super::cause::Cause;
use super::line::{Cursor, DataLine, LineKind, Syntax, width};
use super::rows::{CaseRows, RowStyle, is_plain};
use super::text::{LineNumber, is_separator, is_space, line_around, number, range_of, words};
use crate::map::{Size, Symbol};

/// The rows that a size line announces.
pub(super) struct Promise<'a, 'b> {
    pub text: &'a str,
    pub syntax: &'b Syntax,
    /// The number of the rows, where it stands in the text.
    pub place: &'a str,
    pub rows: usize,
    /// Where no line gives the columns, the rows show them.
    pub cols: Option<usize>,
    /// Whether a space may stand for a line break, as with `scanf`.
    pub flows: bool,
}

impl<'a> Promise<'a, '_> {
    /// Takes the rows from the `cursor` on.
    pub(super) fn rows(&self, cursor: &mut Cursor<'a>) -> Result<CaseRows<'a>, ReadError> {
        let syntax = self.syntax;
        let measured = || cursor.filled(syntax).line.map_or(1, |first| syntax.shape(first).cells.max(1));
        let size = Size::new(self.rows, self.cols.unwrap_or_else(measured));
        let (mut lines, mut blanks) = (Vec::with_capacity(size.rows), None);
        while lines.len() < size.rows {
            let line = cursor.line.ok_or_else(|| self.missing(lines.len(), self.place))?;
            let is_clean = line.len() == size.cols && is_plain(line) && !line.starts_with(['/', '`'])
                || syntax.is_written_row(line, size.cols);
            match if is_clean || cursor.is_midline { LineKind::Row } else { syntax.kind(line) } {
                LineKind::Row if is_clean => lines.push(line),
                LineKind::Comment | LineKind::Fence => {}
                LineKind::Blank => {
                    let is_row = blanks.get_or_insert_with(|| self.blank_rows(*cursor, &lines, size));
                    if is_row(line) {
                        lines.push(line);
                    }
                }
                LineKind::Numbers if self.opens_next_case(line, lines.last().copied(), size) => {
                    return Err(self.missing(lines.len(), line.trim_matches(is_separator)));
                }
                _ if self.flows => {
                    let row = first_row_of(line, cursor.is_midline, size, lines.len() + 1 == size.rows);
                    lines.push(row);
                    *cursor = cursor.past(row, syntax);
                    continue;
                }
                _ => lines.push(line),
            }
            *cursor = cursor.below(syntax);
        }
        // With no number of columns to check them by, a size line could pass for the first of some rows like `#..#`.
        if let ([first, second, ..], None) = (&lines[..], self.cols)
            && syntax.kind(first) == LineKind::Numbers
            && syntax.shape(first).is_separated != syntax.shape(second).is_separated
        {
            return Err(self.missing(0, self.place));
        }
        let indent = if lines.iter().any(|row| row.starts_with(is_space)) { self.indent() } else { 0 };
        let style = RowStyle::of(&lines, syntax, self.cols.map(|_| size), indent);
        Ok(CaseRows { lines, style, has_labels: false })
    }

    fn missing(&self, found: usize, place: &str) -> ReadError {
        Cause::RowsMissing { rows: self.rows, found, line: LineNumber::of(self.text, self.place) }.at(self.text, place)
    }

    /// How far the size line is indented.
    fn indent(&self) -> usize {
        let at = range_of(self.text, self.place).start;
        self.text[line_around(&self.text[..at], at)].chars().take_while(|&c| is_space(c)).count()
    }

    /// Tells which blank lines are rows: none, unless the space is a symbol and too few other lines follow.
    fn blank_rows(&self, cursor: Cursor<'a>, above: &[&'a str], size: Size) -> fn(&str) -> bool {
        let syntax = self.syntax;
        let is_row = |line: &DataLine<'a>| !line.is_numbers() || syntax.names_all(line.text);
        let filled: Vec<DataLine<'a>> = cursor.data(syntax).take(size.rows - above.len()).take_while(is_row).collect();
        let wanted = size.rows - above.len() - filled.len();
        let lines =
            std::iter::successors(Some(cursor), |cursor| Some(cursor.below(syntax))).map_while(|cursor| cursor.line);
        let blanks = lines
            .take(3 * size.rows)
            .map(|line| (line, syntax.kind(line)))
            .take_while(|(_, kind)| *kind == LineKind::Blank || *kind == LineKind::Row);
        let with_spaces = blanks
            .filter(|(line, kind)| *kind == LineKind::Blank && line.len() >= size.cols - 1 && !line.is_empty())
            .count();
        match syntax.has_blank_cells(above.iter().copied().chain(filled.iter().map(|line| line.text))) {
            true if wanted > with_spaces && (syntax.names(' ') || !above.is_empty() || !filled.is_empty()) => |_| true,
            true if wanted > 0 => |line| !line.is_empty(),
            _ => |_| false,
        }
    }

    /// Whether a `line` of numbers is the next size line, though this case still lacks rows.
    fn opens_next_case(&self, line: &str, above: Option<&str>, size: Size) -> bool {
        let (syntax, shape) = (self.syntax, self.syntax.shape(line));
        let is_row = syntax.names(' ') && syntax.names_all(line)
            || shape.cells == size.cols && above.is_some_and(|above| syntax.shape(above).is_separated);
        let are_whole_rows = words(line).next().is_some_and(|first| width(first) == size.cols && size.cols > 1);
        above.is_some() && matches!(shape.cells, 2 | 3) && shape.is_separated && !is_row && !are_whole_rows
    }

    /// Blank lines stand between floors of so many `rows`, or between all the rows, or nowhere.
    pub(super) fn check_floors(&self, lines: &[&'a str], rows: usize) -> Result<(), ReadError> {
        let are_adjacent = |above: &&str, below: &&str| {
            let gap = &self.text[range_of(self.text, above).end..range_of(self.text, below).start];
            super::text::lines(gap)
                .skip(1)
                .all(|line| self.syntax.kind(line) != LineKind::Blank || !gap.ends_with(['\n', '\r']))
        };
        let blocks = || lines.chunk_by(are_adjacent);
        match blocks().find(|block| block.len() % rows != 0).filter(|_| blocks().any(|block| block.len() > 1)) {
            Some(block) => Err(Cause::FloorsDiffer { found: block.len(), rows }.at(self.text, block[0])),
            None => Ok(()),
        }
    }
}

/// The words of `line` that make one row, if other rows or the next size share the line. Otherwise all of it.
fn first_row_of(line: &str, is_midline: bool, size: Size, is_last: bool) -> &str {
    let is_table =
        words(line).take(size.cols + 1).count() == size.cols && words(line).all(|word| Symbol::read(word).is_some());
    if !is_midline && is_table {
        return line;
    }
    // Each word, with the number of cells up to its end.
    let counted = |text| {
        words(text).scan(0, |cells, word| {
            *cells += width(word);
            Some((word, *cells))
        })
    };
    let Some((last, _)) = counted(line).find(|&(_, cells)| cells >= size.cols).filter(|&(_, cells)| cells == size.cols)
    else {
        return line;
    };
    let end = range_of(line, last).end;
    let (row, rest) = line.split_at(end + usize::from(line[end..].starts_with('"')));
    let goes_on = match is_last {
        // After separated cells, one more digit is one more cell.
        true => words(rest).take(2).map_while(number).count() > usize::from(words(row).nth(1).is_some()),
        false => counted(rest).any(|(_, cells)| cells >= size.cols),
    };
    if goes_on || is_midline { row } else { line }
}
