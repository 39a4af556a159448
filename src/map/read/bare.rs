//! Rows with no size line: where they end, what blank lines between them mean, and whether the first is labels.

use super::cases::Cutter;
use super::error::{ReadError, line_of, quoted};
use super::line::{Cursor, DataLine, LineKind, LineShape};
use super::numbers::{self, LinesBefore, Numbers, are_ends};
use super::rows::{Blanks, CaseRows, RowStyle, SAMPLE_ROWS, is_delimiter};
use super::sheet::{Form, Opening, SheetRecord};
use super::text::{is_separator, is_space, narrow, range_of, words};
use super::{Blocks, Choice, Doubt, FirstLine};
use crate::map::{MAX_SIDE, Size, Symbol};
use crate::words::t;

/// What holds for all the rows from one line on.
struct RowFormat {
    shape: LineShape,
    /// The separator of a spreadsheet whose blank fields are cells.
    delimiter: Option<char>,
    keeps_margin: bool,
    is_space_floor: bool,
    has_title: bool,
}

#[derive(Clone, Copy)]
struct BareRow<'a> {
    line: DataLine<'a>,
    blanks_above: usize,
    /// Its place in its block.
    number: usize,
}

impl<'a> Cutter<'a> {
    /// Reads rows for as long as they come. The blank lines from `margin` on may be the first.
    pub(super) fn bare(&mut self, margin: Cursor<'a>) -> Result<(), ReadError> {
        let sample: Vec<&str> = self.cursor.data(&self.syntax).take(SAMPLE_ROWS).map(|line| line.text).collect();
        let style = RowStyle::of(&sample, &self.syntax, None, 0);
        let run = RowFormat {
            shape: self.syntax.shape(sample[0]),
            delimiter: if let RowStyle::Delimited { by, blanks: Blanks::Inside | Blanks::All, .. } = style {
                Some(by)
            } else {
                None
            },
            keeps_margin: matches!(style, RowStyle::Delimited { blanks: Blanks::All, .. }),
            is_space_floor: matches!(style, RowStyle::Padded { .. } | RowStyle::Characters)
                && self.syntax.has_blank_cells(sample.into_iter()),
            has_title: self.header.as_ref().is_some_and(|header| header.heading.is_some()),
        };
        if let Some(line) =
            margin.line.filter(|line| run.keeps_margin && run.delimiter.is_some_and(|by| line.contains(by)))
        {
            self.cursor = Cursor { line: Some(line), ..margin };
        }
        let text = self.cursor.line.unwrap_or_default();
        let first = BareRow {
            line: DataLine { text, kind: self.syntax.kind(text), cursor: self.cursor },
            blanks_above: 0,
            number: 0,
        };
        let is_double_spaced = self.is_double_spaced(first, &run);
        let is_one = self.blocks().map_or(is_double_spaced, |blocks| blocks == Blocks::One);
        let (has_floors, mut floors) = (self.blocks() == Some(Blocks::Floors), vec![0]);
        let (mut lines, mut opening, mut next) = (Vec::new(), Opening::Nothing, Some(first));
        while let Some(row) = next.filter(|_| lines.len() <= MAX_SIDE) {
            if row.blanks_above > 0 && has_floors {
                floors.push(lines.len());
            } else if row.blanks_above > 0 && !is_one {
                opening = Opening::Block;
                self.block(&std::mem::take(&mut lines), opening)?;
            } else if run.is_space_floor && !is_double_spaced {
                lines.extend(std::iter::repeat_n(&row.line.text[..0], row.blanks_above.min(MAX_SIDE)));
            }
            lines.push(row.line.text);
            next = self.row_below(row, &run);
            self.pass(row.line.cursor, next.map(|next| next.line.cursor));
        }
        if has_floors && lines.len() <= MAX_SIDE {
            self.check_floors(&lines, &floors)?;
            opening = Opening::BareFloors(floors.len() as u16);
        }
        self.block(&lines, opening)
    }

    /// Moves on from the row at `cursor`, and keeps the comments between it and the `next`.
    fn pass(&mut self, cursor: Cursor<'a>, next: Option<Cursor<'a>>) {
        self.cursor = cursor.below(&self.syntax);
        while let Some(line) =
            self.cursor.line.filter(|_| next.is_some_and(|next| self.cursor.rest.len() > next.rest.len()))
        {
            if self.syntax.kind(line) == LineKind::Comment {
                self.comment(line);
            }
            self.advance();
        }
    }

    /// Whether blank lines stand between all the rows. Where the space is floor, a wider gap may hide a row.
    fn is_double_spaced(&self, first: BareRow<'a>, run: &RowFormat) -> bool {
        let mut gaps = std::iter::successors(Some(first), |&row| self.row_below(row, run))
            .skip(1)
            .take(MAX_SIDE + 1)
            .map(|row| row.blanks_above);
        let Some(gap @ 1..) = gaps.next() else { return false };
        let mut rows = 2;
        gaps.all(|other| (rows += 1, other == gap || other > 0 && !run.is_space_floor).1)
            && rows <= MAX_SIDE
            && !(run.is_space_floor && rows == 2)
    }

    fn row_below(&self, above: BareRow<'a>, run: &RowFormat) -> Option<BareRow<'a>> {
        let (syntax, mut cursor, mut blanks_above) = (&self.syntax, above.line.cursor, 0);
        loop {
            cursor = cursor.below(syntax);
            let line = DataLine { text: cursor.line?, kind: syntax.kind(cursor.line?), cursor };
            let is_row = match line.kind {
                LineKind::Comment | LineKind::Fence => continue,
                LineKind::Blank if !self.is_blank_row(line, above.line, run) => {
                    blanks_above += 1;
                    continue;
                }
                LineKind::Blank | LineKind::Row => true,
                LineKind::Setting { .. } | LineKind::Label => false,
                LineKind::Words if syntax.are_alike(line, above.line) => true,
                // Words that break into the rows get the error of a row.
                LineKind::Words => blanks_above == 0 && !run.has_title && line.text.contains(char::is_alphabetic),
                LineKind::Numbers => {
                    self.is_row_of_numbers(line, Size::new(above.number + 1, run.shape.cells), blanks_above > 0, run)
                }
            };
            return is_row.then_some(BareRow { line, blanks_above, number: above.number + 1 });
        }
    }

    fn is_blank_row(&self, line: DataLine<'a>, above: DataLine<'a>, run: &RowFormat) -> bool {
        let is_as_wide = || {
            line.text.chars().take_while(|&c| is_space(c)).count()
                >= above.text.trim_end_matches(is_separator).chars().count().max(3)
        };
        let is_inside = || line.cursor.data(&self.syntax).next().is_some_and(|below| below.kind == LineKind::Row);
        let has_all_fields = |by: char| {
            let breaks = |line: DataLine<'_>| line.text.matches(|c| is_delimiter(c, by)).count();
            breaks(line) >= breaks(above).max(1)
        };
        run.delimiter.map_or_else(|| run.is_space_floor && is_as_wide(), has_all_fields)
            && (run.keeps_margin || is_inside())
    }

    /// `above` is the size of the rows so far.
    fn is_row_of_numbers(&self, line: DataLine<'a>, above: Size, is_apart: bool, run: &RowFormat) -> bool {
        let shape = self.syntax.shape(line.text);
        if shape == run.shape || run.delimiter.is_some() || run.is_space_floor && self.syntax.names_all(line.text) {
            return true;
        }
        let above = if run.is_space_floor { Size::new(above.rows, MAX_SIDE) } else { above };
        let opens_case = || {
            matches!(
                numbers::classify(line, &self.syntax, LinesBefore::default()),
                Numbers::Size | Numbers::OtherSize { .. }
            )
        };
        !(are_ends(line.cursor, &self.syntax, above)
            || shape.is_separated && !run.shape.is_separated
            || is_apart && opens_case())
    }

    fn block(&mut self, lines: &[&'a str], opening: Opening) -> Result<(), ReadError> {
        let (style, case) = (RowStyle::of(lines, &self.syntax, None, 0), self.sheet.cases.len() + 1);
        if self.is_at_first_line() && self.options.first_line.is_none() && self.could_be_labels(lines, &style) {
            let (first, choices) =
                (lines[0].trim_matches(is_separator), [FirstLine::Skip, FirstLine::Row].map(Choice::FirstLine));
            let doubt = Doubt::between(choices, Choice::FirstLine(FirstLine::Row));
            return Err(self.error(first, t!("labels-or-row", text = quoted(first))).asking(doubt));
        }
        if let RowStyle::Padded { indent } = style
            && self.syntax.legend.is_none()
            && lines.iter().any(|line| line.trim_matches(is_space).contains(is_space))
            && lines.iter().all(|line| line.chars().skip(indent + 1).step_by(2).all(is_separator))
        {
            self.sheet.has_doubtful_spaces = true;
        }
        if self.header.as_ref().is_some_and(|header| header.heading.is_some() && header.captions.title.is_none())
            && case == 1
        {
            self.sheet.note(t!("note-title", line = line_of(self.text, lines[0])));
        }
        self.cut_rows(&CaseRows { lines, style, has_labels: false }, None, opening).map_err(|error| error.in_case(case))
    }

    /// Whether the first of `lines` counts the columns, names those of a table of numbers, or is words above symbols.
    fn could_be_labels(&self, lines: &[&str], style: &RowStyle) -> bool {
        let Some((first, rest @ [_, ..])) = lines.split_first() else { return false };
        let labels: Vec<Option<Symbol>> = style.symbols(first, &self.syntax);
        let is_table = matches!(style, RowStyle::Spaced | RowStyle::Delimited { .. });
        let counts = labels.len() > 2 && labels.iter().zip(0..).all(|(label, at)| *label == Some(Symbol::Number(at)));
        let is_unnamed = |label: &Option<Symbol>| {
            label.is_none_or(|label| self.syntax.legend.as_ref().is_none_or(|legend| legend.meaning(label).is_none()))
        };
        let is_name = |(at, word): (usize, &str)| {
            word.starts_with(char::is_alphabetic) && !words(first).take(at).any(|other| other == word)
        };
        let has_letters = |line: &&str| line.contains(|c: char| c.is_alphabetic() && first.contains(c));
        let names =
            words(first).enumerate().all(is_name) && rest.iter().all(|row| self.syntax.kind(row) == LineKind::Numbers);
        let is_words = self.syntax.kind(first) == LineKind::Words
            && first.contains(char::is_alphabetic)
            && !rest.iter().any(has_letters);
        is_table && counts
            || labels.iter().any(is_unnamed)
                && (is_table && names || is_words && self.syntax.kind(rest[0]) != LineKind::Words)
    }

    /// Whether `line` has an empty corner and a label for each column, above rows that each open with one.
    pub(super) fn has_labels(&self, line: DataLine<'a>) -> bool {
        let are_labels = |labels: Vec<&str>| {
            let counts_from = |base: i64| {
                labels.iter().zip(base..).all(|(label, at)| Symbol::read(label) == Some(Symbol::Number(at)))
            };
            let is_name =
                |(at, label): (usize, &&str)| label.starts_with(char::is_alphabetic) && !labels[..at].contains(label);
            labels.len() > 1 && (counts_from(0) || counts_from(1) || labels.iter().enumerate().all(is_name))
        };
        let corner = |line: &str| line.chars().take_while(|&c| is_separator(c) || narrow(c) == '"').count();
        let rows = line.cursor.data(&self.syntax).skip(1).take(SAMPLE_ROWS);
        let is_labelled = |row: DataLine<'a>| {
            corner(row.text) < corner(line.text)
                && words(row.text).take(MAX_SIDE + 2).count() == words(line.text).take(MAX_SIDE + 1).count() + 1
        };
        !self.syntax.names(' ')
            && rows.clone().all(is_labelled)
            && are_labels(words(line.text).take(MAX_SIDE).collect())
            && are_labels(rows.filter_map(|row| words(row.text).next()).collect())
    }

    pub(super) fn labelled(&mut self) -> Result<(), ReadError> {
        let rows: Vec<DataLine<'a>> = self.cursor.data(&self.syntax).skip(1).take(MAX_SIDE + 1).collect();
        let lines: Vec<&str> = rows.iter().map(|row| row.text).collect();
        self.cursor = rows.last().map_or(self.cursor, |last| last.cursor).below(&self.syntax);
        self.sheet.form = Form::Table;
        self.sheet.note(t!("note-labels"));
        self.cut_rows(
            &CaseRows { lines: &lines, style: RowStyle::of(&lines, &self.syntax, None, 0), has_labels: true },
            None,
            Opening::Nothing,
        )
    }

    /// Adds the case that `rows` make.
    pub(super) fn cut_rows(
        &mut self,
        rows: &CaseRows<'a, '_>,
        cols: Option<usize>,
        opening: Opening,
    ) -> Result<(), ReadError> {
        let size = rows.cut(self.text, &self.syntax, cols, &mut self.sheet)?;
        if self.sheet.record == SheetRecord::Lines {
            self.case_text.rows = rows.lines.iter().map(|row| range_of(self.text, row)).collect();
            self.case_text.frame = rows.frame(&self.syntax);
        }
        self.add_case(size, opening);
        Ok(())
    }
}
