//! Cutting the rows of one case into cells.

use std::ops::Range;

use super::ReadError;
use super::cause::{Cause, Help};
use super::format::layout::{Frame, Stretch};
use super::format::{Field, Line};
use super::line::{Syntax, width};
use super::sheet::{MAX_CELLS, Sheet};
use super::text::{LineNumber, Quote, cells_in, head, is_space, range_of, unquoted, words};
use crate::map::{MAX_SIDE, Meaning, Size, Symbol};
use crate::words::narrow;

/// The walls and marks of the mazes that are drawn with spaces for floor.
const MAZE_SYMBOLS: &str = "#SGETABsgetab";
/// How the rows are written shows within so many rows.
pub(super) const SAMPLE_ROWS: usize = 64;

/// How the cells of a row are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RowStyle {
    /// A character each, with nothing or separators between them.
    Characters,
    /// A character each, and the space is one too. Short rows are padded with it.
    Padded { indent: usize },
    /// Numbers, words or characters, with spaces between them.
    Spaced,
    /// Fields between delimiters, as a spreadsheet saves them. Only `columns` hold the map, and a blank field among
    /// them is a space.
    Delimited { by: char, columns: Range<usize>, blanks: Blanks },
}

/// Which blank fields of a spreadsheet are meant as cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blanks {
    None,
    /// Only the blank fields inside the map are cells. Those around it are a margin.
    Inside,
    All,
}

/// Whether it is ASCII with no separator or quote in it, as a judge sends its rows.
#[inline]
pub(super) fn is_plain(row: &str) -> bool {
    row.bytes().fold(true, |is_plain, byte| is_plain & byte.is_ascii_graphic() & !matches!(byte, b',' | b';' | b'"'))
}

impl Syntax {
    /// Whether blanks are cells of these rows. Without a legend they are where nothing else could be floor.
    pub(super) fn has_blank_cells<'a>(&self, rows: impl Iterator<Item = &'a str>) -> bool {
        if self.legend.is_some() || self.is_judged {
            return self.names(' ');
        }
        let (mut has_floor, mut is_pac_man) = (false, false);
        for row in rows.take(MAX_SIDE).map(|row| head(row, MAX_SIDE)) {
            is_pac_man |= row.contains('%');
            has_floor |= row.contains(|c| matches!(narrow(c), '.' | '0'..='9' | 'Y' | 'y'));
            if has_floor {
                break;
            }
        }
        is_pac_man || !has_floor
    }
}

/// A comma or a semicolon may be typed at full width.
#[inline]
pub(super) fn is_delimiter(c: char, by: char) -> bool {
    c == by || by != '\t' && narrow(c) == by
}

fn fields<'a>(row: &'a str, by: char, syntax: &Syntax) -> impl Iterator<Item = &'a str> {
    let trim = |field: &'a str| {
        if field.len() == 1 && field != " " { field } else { field.trim_matches(|c| syntax.is_gap(c)) }
    };
    row.split(move |c| is_delimiter(c, by)).map(move |field| trim(unquoted(trim(field))))
}

impl RowStyle {
    /// `cols` is what a size line gave, and `indent` how far that line is indented.
    pub(super) fn of(rows: &[&str], syntax: &Syntax, size: Option<Size>, indent: usize) -> Self {
        let cols = size.map(|size| size.cols);
        if rows.iter().all(|row| row.len() == cols.unwrap_or(rows[0].len()) && is_plain(row)) {
            return Self::Characters;
        }
        let sample = || {
            rows.iter()
                .take(SAMPLE_ROWS)
                .map(|row| head(row, 4 * MAX_SIDE))
                .filter(|row| !row.trim_matches(is_space).is_empty())
        };
        let has_blanks = syntax.has_blank_cells(rows.iter().copied());
        let is_cell = |word: &str| Symbol::read(word).is_some() && word.chars().all(|c| cells_in(c) < 2);
        // Empty fields after rows that are run together are only a margin.
        let parts_cells = |&by: &char| {
            let filled = |row| fields(row, by, syntax).filter(|field| !field.is_empty());
            let is_used = |row: &&str| {
                if by == '\t' && !syntax.names(' ') { row.trim_matches(is_space) } else { row }
                    .contains(|c| is_delimiter(c, by))
            };
            !syntax.names(by)
                && rows.iter().take(SAMPLE_ROWS).any(is_used)
                && (sample().any(|row| filled(row).nth(1).is_some())
                    || sample().flat_map(filled).all(|field| field.chars().count() == 1)
                    || cols.is_some_and(|cols| rows.iter().all(|row| syntax.is_written_row(row, cols))))
                && !(syntax.is_judged && size.is_some())
        };
        let is_maze = || {
            sample().all(|row| {
                row.chars().all(|c| syntax.is_gap(c) || c == '"' || MAZE_SYMBOLS.contains(narrow(c)))
                    || row.contains('%')
            })
        };
        let is_space_floor = has_blanks && (syntax.legend.is_some() || is_maze());
        if let Some(by) = ['\t', ',', ';'].into_iter().find(parts_cells) {
            let is_start = |c: char| {
                syntax
                    .legend
                    .as_ref()
                    .is_some_and(|legend| legend.meaning(Symbol::of(narrow(c))) == Some(Meaning::Start))
            };
            let blanks = match has_blanks {
                true if if syntax.legend.is_some() {
                    rows.iter().any(|row| row.contains(is_start))
                } else {
                    is_maze()
                } =>
                {
                    Blanks::Inside
                }
                true if syntax.legend.is_some() || by != '\t' => Blanks::All,
                _ => Blanks::None,
            };
            return Self::delimited(rows, by, syntax, blanks, cols, if by == '\t' { indent } else { 0 });
        }
        let is_separated = |row: &str| row.trim_matches(|c| syntax.is_gap(c)).contains(|c| syntax.is_gap(c));
        let has_table_words = |row: &str| {
            let is_known =
                |word: &str| word.chars().nth(1).is_none() || !word.starts_with(char::is_alphabetic) || !has_blanks;
            words(row).take(SAMPLE_ROWS).all(|word| is_cell(word) && is_known(word) || word.parse::<f64>().is_ok())
        };
        let is_one_column = cols == Some(1) && sample().any(|row| width(row) > 1);
        if !syntax.is_judged
            && (is_one_column || !is_space_floor && sample().any(is_separated))
            && sample().all(has_table_words)
        {
            return Self::Spaced;
        }
        let fills_size = cols.is_some_and(|cols| rows.iter().all(|row| width(row) == cols));
        if syntax.is_judged || fills_size || !has_blanks && !rows.iter().any(|row| is_separated(row)) {
            return Self::Characters;
        }
        let filled = || rows.iter().map(|row| row.trim_end_matches(|c| syntax.is_gap(c))).filter(|row| !row.is_empty());
        let common = filled().map(|row| row.chars().take_while(|&c| is_space(c)).count()).min().unwrap_or(0);
        let excess = |cols: usize| {
            filled().map(|row| row.chars().map(cells_in).sum::<usize>().saturating_sub(cols)).max().unwrap_or(0)
        };
        Self::Padded { indent: cols.map_or(common, |cols| common.min(indent.max(excess(cols)))) }
    }

    fn delimited(rows: &[&str], by: char, syntax: &Syntax, blanks: Blanks, cols: Option<usize>, indent: usize) -> Self {
        let is_margin = |c: char| c == '"' && !syntax.names(c) || syntax.is_gap(c);
        let breaks = |text: &str| text.matches(|c| is_delimiter(c, by)).count();
        let filled = || rows.iter().map(|row| row.trim_end_matches(is_margin)).filter(|row| !row.is_empty());
        let first =
            filled().map(|row| breaks(&row[..row.len() - row.trim_start_matches(is_margin).len()])).min().unwrap_or(0);
        let end = filled().map(breaks).max().unwrap_or(0) + 1;
        let columns = match (blanks, cols) {
            (Blanks::None, _) | (Blanks::Inside, None) => first..end,
            (Blanks::All, None) => 0..rows.iter().map(|row| breaks(row)).max().unwrap_or(0) + 1,
            (_, Some(cols)) => first.min(indent.max(end.saturating_sub(cols)))..end,
        };
        Self::Delimited { by, columns, blanks }
    }

    pub(super) fn is_padded(&self) -> bool {
        matches!(self, Self::Padded { .. } | Self::Delimited { blanks: Blanks::Inside | Blanks::All, .. })
    }

    /// Calls `cell` with each symbol of `row` and its text, for as long as that returns `true`. What is no symbol is `None`.
    #[inline]
    pub(super) fn cut<'a>(&self, row: &'a str, syntax: &Syntax, mut cell: impl FnMut(Option<Symbol>, &'a str) -> bool) {
        let read = |word: &'a str| match *word.as_bytes() {
            [] => Some(Symbol::SPACE),
            [byte] => Some(Symbol::from(byte)),
            _ => Symbol::read(word),
        };
        let mut characters = |row: &'a str, skips_gaps: bool| {
            row.char_indices()
                .filter(|&(_, c)| !(skips_gaps && (syntax.is_gap(c) || c == '"' && !syntax.names(c))))
                .all(|(at, c)| (0..cells_in(c)).all(|_| cell(Some(Symbol::of(narrow(c))), &row[at..at + c.len_utf8()])))
        };
        match *self {
            Self::Characters => characters(row, true),
            Self::Padded { indent } => {
                characters(row[head(row, indent).len()..].trim_end_matches(|c| syntax.is_gap(c)), false)
            }
            Self::Spaced if words(row).next().is_none() => cell(Some(Symbol::SPACE), row),
            Self::Spaced => words(row).all(|word| cell(read(word), word)),
            Self::Delimited { by, ref columns, .. } => {
                fields(row, by, syntax).take(columns.end).skip(columns.start).all(|field| cell(read(field), field))
            }
        };
    }

    pub(super) fn symbols(&self, row: &str, syntax: &Syntax) -> Vec<Option<Symbol>> {
        let mut symbols = Vec::new();
        self.cut(row, syntax, |symbol, _| {
            symbols.push(symbol);
            symbols.len() <= MAX_SIDE + 1
        });
        symbols
    }
}

/// The rows of one case, and how to cut them.
pub(super) struct CaseRows<'a> {
    pub lines: Vec<&'a str>,
    pub style: RowStyle,
    /// Whether each row opens with a label.
    pub has_labels: bool,
}

impl CaseRows<'_> {
    /// Adds their cells to `sheet`. Where `cols` is given, every row must have so many.
    pub(super) fn cut(
        &self,
        text: &str,
        syntax: &Syntax,
        cols: Option<usize>,
        sheet: &mut Sheet,
    ) -> Result<Size, ReadError> {
        let Self { ref lines, ref style, has_labels } = *self;
        let count = |row: &&str| style.symbols(row, syntax).len() - usize::from(has_labels);
        let measured = || if style.is_padded() { lines.iter().map(count).max().unwrap_or(0) } else { count(&lines[0]) };
        let size = Size::new(lines.len(), cols.unwrap_or_else(measured));
        match size {
            Size { cols: 0, .. } => return Err(Cause::NoMap.at(text, lines[0])),
            _ if size.cols > MAX_SIDE => return Err(Cause::TooManyColumns.at(text, lines[0])),
            _ if size.rows > MAX_SIDE => return Err(Cause::TooManyRows.at(text, lines[MAX_SIDE])),
            _ if sheet.cells.len() + size.area() > MAX_CELLS => return Err(Cause::TooManyCells.into()),
            _ => {}
        }
        let by = match *style {
            RowStyle::Spaced => Some(b' '),
            RowStyle::Delimited { by, .. } => Some(by as u8),
            _ => None,
        };
        for &row in lines {
            if by.is_some_and(|by| !has_labels && sheet.push_known_numbers(row, by, size.cols)) {
                continue;
            }
            let is_known = |row: &str| row.bytes().fold(true, |known, byte| known & sheet.symbols.has(byte));
            if *style == RowStyle::Characters
                && row.len() == size.cols
                && sheet.sought.is_none()
                && is_plain(row)
                && is_known(row)
            {
                sheet.cells.extend(row.bytes().map(u16::from));
                continue;
            }
            let added = self.cut_row(text, syntax, row, size.cols, sheet);
            added.map_err(|error| {
                if cols.is_none() && row.as_ptr() != lines[0].as_ptr() {
                    error.help(Help::FirstRow(LineNumber::of(text, lines[0])))
                } else {
                    error
                }
            })?;
        }
        Ok(size)
    }

    /// Where they stand in `text`, as the stretch of a format's `line`. With `is_whole`, it has every row.
    pub(super) fn stretch(&self, text: &str, syntax: &Syntax, line: &Line, is_whole: bool) -> Stretch {
        let mut stretch = Stretch::new(line);
        self.style.cut(self.lines[0], syntax, |_, written| {
            stretch.fields.push(range_of(text, written));
            true
        });
        for row in &self.lines {
            stretch.add(text, row, is_whole);
        }
        stretch
    }

    /// What stands around and between the cells of the first row. If the row has one cell, the style supplies the
    /// separator.
    pub(super) fn frame(&self, text: &str, syntax: &Syntax) -> Frame {
        let stretch = self.stretch(text, syntax, &Line::to_end([Field::Row]), false);
        let between = match self.style {
            RowStyle::Padded { indent } => {
                return Frame { before: head(self.lines[0], indent).to_owned(), ..Frame::default() };
            }
            _ if stretch.fields.len() > 1 => return stretch.frame(text),
            RowStyle::Delimited { by, .. } => by.to_string(),
            RowStyle::Spaced => " ".to_owned(),
            RowStyle::Characters => String::new(),
        };
        Frame { between, ..stretch.frame(text) }
    }

    fn cut_row(&self, text: &str, syntax: &Syntax, row: &str, cols: usize, sheet: &mut Sheet) -> Result<(), ReadError> {
        let (end, mut is_label, mut fault) = (sheet.cells.len() + cols, self.has_labels, None);
        self.style.cut(row, syntax, |symbol, written| {
            if std::mem::take(&mut is_label) {
                return true;
            }
            sheet.note_place(range_of(text, written));
            let is_added = sheet.cells.len() < end && symbol.and_then(|symbol| sheet.push(symbol)).is_some();
            fault = (!is_added).then_some((symbol, written));
            is_added
        });
        let last = row.trim_end_matches(|c| syntax.is_gap(c));
        let last = &last[last.len()..];
        if self.style.is_padded() && fault.is_none() {
            if sheet.sought.is_some_and(|cell| (sheet.cells.len()..end).contains(&cell)) {
                sheet.found = Some(range_of(text, last));
            }
            for _ in sheet.cells.len()..end {
                sheet.push(Symbol::SPACE);
            }
        }
        let wrong_width = |at: &str| {
            let (found, expected) = (self.style.symbols(row, syntax).len() - usize::from(self.has_labels), cols);
            if found > MAX_SIDE { Cause::RowOverLimit { expected } } else { Cause::WrongWidth { found, expected } }
                .at(text, at)
        };
        match fault {
            None if sheet.cells.len() == end => Ok(()),
            None => Err(wrong_width(last)),
            Some((_, extra)) if sheet.cells.len() == end => Err(wrong_width(extra)),
            Some((None, written)) => Err(Cause::BadGridCell(Quote::of(written)).at(text, written)),
            Some((_, written)) => Err(Cause::TooManySymbols.at(text, written)),
        }
    }
}
