//! Rows with no size line: whether the first line is one of them, and what blank lines between them mean.

use super::cause::{Cause, Help};
use super::line::{Cursor, DataLine, LineKind, LineShape, Syntax, width};
use super::rows::{Blanks, CaseRows, RowStyle, SAMPLE_ROWS, is_delimiter};
use super::sheet::Opening;
use super::text::{Quote, is_separator, is_space, leading_numbers, number, words};
use super::{Blocks, Choice, Doubt, FirstLine, ReadError};
use crate::map::{MAX_SIDE, Symbol};
use crate::words::narrow;

/// A line with more numbers than this is a row, whatever stands below it.
const MOST_SIZE_NUMBERS: usize = 3;

/// The rows of one case.
pub(super) struct Block<'a> {
    pub rows: CaseRows<'a>,
    pub opening: Opening,
}

/// How well a first line that opens with numbers would do as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AsRow {
    Good,
    /// It is written like the rows, but its numbers are not their symbols.
    Poor,
    Impossible,
}

/// What holds for all the rows of a part.
pub(super) struct BareRows<'a, 'b> {
    text: &'a str,
    syntax: &'b Syntax,
    first: DataLine<'a>,
    shape: LineShape,
    /// The separator of a spreadsheet whose blank fields are cells.
    delimiter: Option<char>,
    keeps_margin: bool,
    is_space_floor: bool,
}

#[derive(Clone, Copy)]
struct BareRow<'a> {
    line: DataLine<'a>,
    blanks_above: usize,
}

impl<'a, 'b> BareRows<'a, 'b> {
    /// The rows from the `cursor` on. Blank lines there may be the first of them.
    pub(super) fn at(text: &'a str, cursor: Cursor<'a>, syntax: &'b Syntax) -> Option<Self> {
        let sample: Vec<&str> = cursor.data(syntax).take(SAMPLE_ROWS).map(|line| line.text).collect();
        let (shape, style) = (syntax.shape(sample.first()?), RowStyle::of(&sample, syntax, None, 0));
        let delimiter = match style {
            RowStyle::Delimited { by, blanks: Blanks::Inside | Blanks::All, .. } => Some(by),
            _ => None,
        };
        let keeps_margin = matches!(style, RowStyle::Delimited { blanks: Blanks::All, .. });
        let is_space_floor = matches!(style, RowStyle::Padded { .. } | RowStyle::Characters)
            && syntax.has_blank_cells(sample.into_iter());

        let (filled, mut margin, mut above) = (cursor.filled(syntax), None, cursor);
        while above.rest.len() > filled.rest.len() {
            let is_row = above.line.is_some_and(|line| keeps_margin && delimiter.is_some_and(|by| line.contains(by)));
            margin = margin.or(Some(above)).filter(|_| is_row);
            above = above.below(syntax);
        }
        let cursor = margin.unwrap_or(filled);
        let first = DataLine { text: cursor.line?, kind: syntax.kind(cursor.line?), cursor };
        Some(Self { text, syntax, first, shape, delimiter, keeps_margin, is_space_floor })
    }

    fn below(&self) -> impl Iterator<Item = DataLine<'a>> + Clone {
        self.first.cursor.below(self.syntax).data(self.syntax)
    }

    pub(super) fn first_as_row(&self) -> AsRow {
        let (syntax, first, numbers) = (self.syntax, self.first.text, leading_numbers(self.first.text));
        let has_legend = syntax.legend.is_some() && !syntax.is_judged;
        let next = self.below().next();
        let is_like_next = next.is_some_and(|next| syntax.shape(next.text) == self.shape);
        // Above rows such as `#..#`, several lines of numbers are a size and coordinates, however alike they are.
        let is_run_together = |line: DataLine<'_>| !line.is_numbers() && !syntax.shape(line.text).is_separated;
        let is_good = match next {
            _ if numbers == 0 || self.delimiter.is_some() && syntax.names_all(first) => true,
            _ if !self.first.is_numbers() => numbers == 1 || has_legend || self.is_row_among_cells(is_like_next),
            None if has_legend && matches!(numbers, 2 | 3) && !syntax.names_all(first) => return AsRow::Poor,
            None => numbers == 1 || numbers > MOST_SIZE_NUMBERS || has_legend,
            _ if syntax.names(' ') && syntax.names_all(first) => true,
            Some(next) if numbers > MOST_SIZE_NUMBERS => syntax.shape(next.text).is_separated && !self.is_space_floor,
            _ if numbers == 1 => is_like_next,
            _ if self.below().take(SAMPLE_ROWS).any(is_run_together) => return AsRow::Impossible,
            _ if is_like_next && !has_legend && self.has_digits_only_in_sizes() => return AsRow::Poor,
            _ => is_like_next && self.holds_symbols_of_rows(),
        };
        match is_good {
            true => AsRow::Good,
            false if is_like_next && next.is_some_and(|next| next.is_numbers()) => AsRow::Poor,
            false => AsRow::Impossible,
        }
    }

    /// Whether a line of numbers and then other cells is a row. A judge's input may have rows on the line of their size.
    fn is_row_among_cells(&self, is_like_next: bool) -> bool {
        let is_cell = |word: &str| is_table_cell(word) || is_like_next && width(word) == 1;
        words(self.first.text).take(MAX_SIDE).all(is_cell) && (is_like_next || !self.syntax.is_judged)
    }

    /// Whether the lines below are rows with no digit, and lines of numbers alone that could be their sizes.
    fn has_digits_only_in_sizes(&self) -> bool {
        let mut rows = self.below().take(SAMPLE_ROWS).filter(|line| !line.is_numbers()).peekable();
        rows.peek().is_some()
            && rows.all(|row| !row.text.contains(|c| narrow(c).is_ascii_digit()))
            && self.holds_symbols_of_rows()
    }

    /// Whether the two or three numbers of the first line could be cells of the same map as the rows below.
    fn holds_symbols_of_rows(&self) -> bool {
        let below = || self.below().take(SAMPLE_ROWS).map(|line| line.text);
        match &self.syntax.legend {
            Some(_) if !self.syntax.is_judged => self.syntax.names_all(self.first.text),
            _ if self.shape.cells > 2 => {
                below().any(|row| row.contains(|c| narrow(c).is_ascii_digit()))
                    && !below().any(|row| row.contains(|c| matches!(narrow(c), 'Y' | 'y')))
            }
            _ => below().all(|row| words(row).all(is_table_cell)),
        }
    }

    /// Whether the first line has an empty corner and a label for each column, above rows that each open with one.
    pub(super) fn has_labels(&self) -> bool {
        let are_labels = |labels: Vec<&str>| {
            let counts_from = |base: i64| {
                labels.iter().zip(base..).all(|(label, at)| Symbol::read(label) == Some(Symbol::Number(at)))
            };
            let is_name =
                |(at, label): (usize, &&str)| label.starts_with(char::is_alphabetic) && !labels[..at].contains(label);
            labels.len() > 1 && (counts_from(0) || counts_from(1) || labels.iter().enumerate().all(is_name))
        };
        let corner = |line: &str| line.chars().take_while(|&c| is_separator(c) || narrow(c) == '"').count();
        let (first, rows) = (self.first.text, self.below().take(SAMPLE_ROWS));
        let is_labelled = |row: DataLine<'a>| {
            corner(row.text) < corner(first)
                && words(row.text).take(MAX_SIDE + 2).count() == words(first).take(MAX_SIDE + 1).count() + 1
        };
        !self.syntax.names(' ')
            && rows.clone().all(is_labelled)
            && are_labels(words(first).take(MAX_SIDE).collect())
            && are_labels(rows.filter_map(|row| words(row.text).next()).collect())
    }

    /// The rows under the labels of the columns.
    pub(super) fn labelled(&self) -> Block<'a> {
        let lines: Vec<&str> = self.below().take(MAX_SIDE + 1).map(|row| row.text).collect();
        let style = RowStyle::of(&lines, self.syntax, None, 0);
        Block { rows: CaseRows { lines, style, has_labels: true }, opening: Opening::Nothing }
    }

    /// Parts the rows into cases at the blank lines. `blocks` is what the user has said that blank lines mean.
    pub(super) fn blocks(&self, blocks: Option<Blocks>) -> Result<Vec<Block<'a>>, ReadError> {
        let is_double_spaced = self.is_double_spaced();
        let is_one = blocks.map_or(is_double_spaced, |blocks| blocks == Blocks::One);
        let (mut done, mut lines, mut floors) = (Vec::new(), Vec::new(), vec![0]);
        for row in self.rows() {
            if self.is_size_line(row.line) {
                let line = row.line.text.trim_matches(is_separator);
                return Err(Cause::LateSizeLine.at(self.text, line).help(Help::LateSizeLine));
            } else if row.blanks_above > 0 && blocks == Some(Blocks::Floors) {
                floors.push(lines.len());
            } else if row.blanks_above > 0 && !is_one {
                done.push(self.block(std::mem::take(&mut lines), Opening::Block));
            } else if self.is_space_floor && !is_double_spaced {
                lines.extend(std::iter::repeat_n(&row.line.text[..0], row.blanks_above.min(MAX_SIDE)));
            }
            lines.push(row.line.text);
            if lines.len() > MAX_SIDE {
                return Err(Cause::TooManyRows.at(self.text, row.line.text));
            }
        }
        let opening = match blocks {
            Some(Blocks::Floors) => {
                self.check_floors(&lines, &floors).map(|()| Opening::BareFloors(floors.len() as u16))?
            }
            _ if done.is_empty() => Opening::Nothing,
            _ => Opening::Block,
        };
        done.push(self.block(lines, opening));
        Ok(done)
    }

    fn block(&self, lines: Vec<&'a str>, opening: Opening) -> Block<'a> {
        let style = RowStyle::of(&lines, self.syntax, None, 0);
        Block { rows: CaseRows { lines, style, has_labels: false }, opening }
    }

    fn rows(&self) -> impl Iterator<Item = BareRow<'a>> {
        std::iter::successors(Some(BareRow { line: self.first, blanks_above: 0 }), |above| self.row_below(above.line))
    }

    /// Whether blank lines stand between all the rows. Where the space is floor, a wider gap may hide a row.
    fn is_double_spaced(&self) -> bool {
        let gaps: Vec<usize> =
            self.rows().skip(1).take(MAX_SIDE).map(|row| row.blanks_above).take_while(|&gap| gap > 0).collect();
        let is_even = gaps.iter().all(|&gap| gap == gaps[0]) && gaps.len() > 1;
        !gaps.is_empty() && self.rows().nth(gaps.len() + 1).is_none() && (is_even || !self.is_space_floor)
    }

    fn row_below(&self, above: DataLine<'a>) -> Option<BareRow<'a>> {
        let (syntax, mut cursor, mut blanks_above) = (self.syntax, above.cursor, 0);
        loop {
            cursor = cursor.below(syntax);
            let line = DataLine { text: cursor.line?, kind: syntax.kind(cursor.line?), cursor };
            match line.kind {
                LineKind::Comment | LineKind::Fence => {}
                LineKind::Blank if !self.is_blank_row(line, above) => blanks_above += 1,
                _ => return Some(BareRow { line, blanks_above }),
            }
        }
    }

    fn is_blank_row(&self, line: DataLine<'a>, above: DataLine<'a>) -> bool {
        let is_as_wide = || {
            line.text.chars().take_while(|&c| is_space(c)).count()
                >= above.text.trim_end_matches(is_separator).chars().count().max(3)
        };
        let is_inside = || line.cursor.data(self.syntax).next().is_some_and(|below| below.kind == LineKind::Row);
        let has_all_fields = |by: char| {
            let breaks = |line: DataLine<'_>| line.text.matches(|c| is_delimiter(c, by)).count();
            breaks(line) >= breaks(above).max(1)
        };
        self.delimiter.map_or_else(|| self.is_space_floor && is_as_wide(), has_all_fields)
            && (self.keeps_margin || is_inside())
    }

    /// Whether `line` is numbers with separators between them, where the cells of the rows have none.
    fn is_size_line(&self, line: DataLine<'a>) -> bool {
        let is_cells = self.delimiter.is_some() || self.is_space_floor && self.syntax.names_all(line.text);
        let has_no_separators = !self.shape.is_separated || self.is_space_floor;
        line.is_numbers() && !is_cells && has_no_separators && self.syntax.shape(line.text).is_separated
    }

    /// `lines` are floors, each of which opens at one of the `firsts`.
    fn check_floors(&self, lines: &[&str], firsts: &[usize]) -> Result<(), ReadError> {
        let ends = firsts.iter().skip(1).copied().chain([lines.len()]);
        let rows = firsts.get(1).copied().unwrap_or(lines.len());
        match firsts.iter().zip(ends).find(|&(first, end)| end - first != rows) {
            Some((&first, end)) => Err(Cause::FloorsDiffer { found: end - first, rows }.at(self.text, lines[first])),
            None => Ok(()),
        }
    }
}

impl CaseRows<'_> {
    /// Asks about a first row that counts the columns, names those of a table of numbers, or is words above symbols.
    pub(super) fn check_first_row(&self, text: &str, syntax: &Syntax) -> Result<(), ReadError> {
        let Some((first, rest @ [_, ..])) = self.lines.split_first() else { return Ok(()) };
        let labels: Vec<Option<Symbol>> = self.style.symbols(first, syntax);
        let is_table = matches!(self.style, RowStyle::Spaced | RowStyle::Delimited { .. });
        let counts = labels.len() > 2 && labels.iter().zip(0..).all(|(label, at)| *label == Some(Symbol::Number(at)));
        let is_unnamed = |label: &Option<Symbol>| {
            label.is_none_or(|label| syntax.legend.as_ref().is_none_or(|legend| legend.meaning(label).is_none()))
        };
        let is_name = |(at, word): (usize, &str)| {
            word.starts_with(char::is_alphabetic) && !words(first).take(at).any(|other| other == word)
        };
        let has_letters = |line: &&str| line.contains(|c: char| c.is_alphabetic() && first.contains(c));
        let names =
            words(first).enumerate().all(is_name) && rest.iter().all(|row| syntax.kind(row) == LineKind::Numbers);
        let is_words = syntax.kind(first) == LineKind::Words
            && first.contains(char::is_alphabetic)
            && !rest.iter().any(has_letters);
        let is_odd = is_table && names || is_words && syntax.kind(rest[0]) != LineKind::Words;
        if !(is_table && counts || is_odd && labels.iter().any(is_unnamed)) {
            return Ok(());
        }
        let (first, choices) =
            (first.trim_matches(is_separator), [FirstLine::Skip, FirstLine::Row].map(Choice::FirstLine));
        let doubt = Doubt::between(choices, Choice::FirstLine(FirstLine::Row));
        Err(Cause::LabelsOrRow(Quote::of(first)).at(text, first).asking(doubt))
    }

    /// Whether every second column is blank, so that the spaces could be floor or could only part the cells.
    pub(super) fn has_doubtful_spaces(&self, syntax: &Syntax) -> bool {
        let RowStyle::Padded { indent } = self.style else { return false };
        syntax.legend.is_none()
            && self.lines.iter().any(|line| line.trim_matches(is_space).contains(is_space))
            && self.lines.iter().all(|line| line.chars().skip(indent + 1).step_by(2).all(is_separator))
    }
}

/// A number, or a word such as `inf` that stands for one.
fn is_table_cell(word: &str) -> bool {
    number(word).is_some() || word.parse::<f64>().is_ok() && !word.starts_with('.') && !word.ends_with('.')
}
