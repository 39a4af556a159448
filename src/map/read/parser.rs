//! A file as a sequence of cases, each a header and a grid.

use std::mem;
use std::sync::Arc;

use encoding_rs::{Encoding, GB18030, GBK, UTF_8};

use super::error::{ReadError, quoted};
use super::grid::{self, Grid};
use super::header::{self, Given, Header};
use super::line::{Line, classify, could_be_row, is_one_word, names_output, opens_answer};
use super::opening::{Opening, opening};
use super::task::{self, Settled};
use super::text::{Cursor, Span};
use super::{ReadOptions, answers, any, moving_ai};
use crate::map::{Form, Kind, Map, MapFile, Rules, Size, Symbols, Terrain};
use crate::words::t;

/// Past this many lines of words, the file is something other than a map, and reading on would only be slow.
const MOST_PROSE: usize = 100_000;
/// So many cases and warnings are kept whole, even where the rest are packed.
const UNPACKED: usize = 1000;

struct Parser<'a> {
    cursor: Cursor<'a>,
    rules: Rules,
    options: &'a ReadOptions,
    header: Header<'a>,
    file: MapFile,
    /// The case counts so far, added up, and where the first stood.
    promised: Option<Given<'a, i64>>,
    /// How many cases stand above the latest output section.
    answered: usize,
    last_size: Size,
}

pub(crate) fn parse(text: &str, rules: Rules, options: &ReadOptions) -> Result<MapFile, ReadError> {
    let mut parser = Parser::new(Cursor::new(text), rules, options);
    while let Some(line) = parser.cursor.peek() {
        let case = parser.file.case_count() + 1;
        parser.read(line, case)?;
    }
    parser.finish()
}

impl<'a> Parser<'a> {
    fn new(cursor: Cursor<'a>, rules: Rules, options: &'a ReadOptions) -> Self {
        Self {
            cursor,
            rules,
            options,
            header: Header::new(rules),
            file: MapFile::of([]),
            promised: None,
            answered: 0,
            last_size: Size::new(0, 0),
        }
    }

    fn read(&mut self, line: Span<'a>, case: usize) -> Result<(), ReadError> {
        if moving_ai::opens(line) {
            self.file.form = Form::Foreign;
            let grid = moving_ai::read(&mut self.cursor, &mut self.header, line);
            return grid.and_then(|grid| self.add_case(grid, None, line)).map_err(|error| error.in_case(case));
        }
        let kind = if line.starts_line() { classify(line, &self.header.legend) } else { Line::Data };
        match kind {
            Line::Data => return self.read_data(line, case),
            _ if self.may_be_first_row(line) => return self.read_data(line, case),
            Line::Title if case > 1 && self.opens_output(line) => {
                self.skip_output();
                return Ok(());
            }
            Line::Setting { key, value } => self.header.set(key, value).map_err(|error| error.in_case(case))?,
            Line::Comment => self.header.keep(line),
            Line::Title => {
                self.header.keep(line);
                self.header.opens_case = true;
            }
            Line::Prose => self.read_prose(line)?,
            Line::Decoration => {}
        }
        self.cursor.next();
        Ok(())
    }

    /// The first row of a bare grid that begins on the next line.
    fn bare_row_below(&self) -> Option<Span<'a>> {
        let legend = &self.header.legend;
        let mut below = self.cursor.clone();
        below.next();
        below
            .peek()
            .filter(|&row| matches!(classify(row, legend), Line::Data) && opening(&below, legend) == Opening::Row)
    }

    fn may_be_first_row(&self, line: Span<'a>) -> bool {
        self.bare_row_below().is_some_and(|row| could_be_row(line, row.width(), &self.header.legend))
    }

    fn read_prose(&mut self, line: Span<'a>) -> Result<(), ReadError> {
        let first = *self.header.awaiting_map.get_or_insert(line.trim());
        if self.header.captions.remarks.len() > MOST_PROSE {
            return Err(ReadError::at(first, t!("only-prose", found = quoted(first), limit = MOST_PROSE)));
        }
        // A row of full-width symbols looks like words when the guess at its encoding is wrong.
        let is_doubted = |encoding: &'static Encoding| ![UTF_8, GBK, GB18030].contains(&encoding.output_encoding());
        let may_be_garbled = self.options.encoding.is_some_and(is_doubted) && !line.as_str().is_ascii();
        if (is_one_word(line) || may_be_garbled) && self.bare_row_below().is_some() {
            let warning = t!("read-as-title", line = line.number_of_line(), found = quoted(line.trim()));
            self.file.warnings.push(warning);
        }
        self.header.keep(line);
        self.header.opens_case = true;
        Ok(())
    }

    fn read_data(&mut self, line: Span<'a>, case: usize) -> Result<(), ReadError> {
        let follows_case = case > 1 && !self.header.opens_case;
        let is_last_line = || self.cursor.clone().nth(1).is_none() && !line.is_separated();
        match opening(&self.cursor, &self.header.legend) {
            // A lone number below a Princess map is more likely a row of monsters than a second count.
            Opening::Count if follows_case && (self.rules == Rules::Princess || is_last_line()) => {
                Err(self.extra_row(line))
            }
            Opening::Row if follows_case => Err(self.extra_row(line)),
            Opening::Size if follows_case && self.is_another_row(line) => Err(self.extra_row(line)),
            Opening::Count if !self.header.is_counted => self.read_count(),
            Opening::Count | Opening::Size => self.read_sized(line).map_err(|error| error.in_case(case)),
            Opening::Row => self.read_bare(line).map_err(|error| error.in_case(case)),
        }
    }

    /// Whether separated cells that open with two digits, such as `1 1 .`, are as wide as the map above.
    fn is_another_row(&self, line: Span<'_>) -> bool {
        let width = self.last_size.cols;
        self.rules == Rules::Princess
            && width > 2
            && line.starts_line()
            && line.width() == width
            && line.tokens().count() == width
    }

    fn extra_row(&self, line: Span<'_>) -> ReadError {
        let rows = self.last_size.rows;
        ReadError::at(line.trim(), t!("extra-row", rows)).help(t!("extra-row-help")).in_case(self.file.case_count())
    }

    fn read_count(&mut self) -> Result<(), ReadError> {
        self.header.is_counted = true;
        if let Some(span) = self.cursor.token() {
            let cases = span.number().filter(|&cases| cases >= 0);
            let cases = cases.ok_or_else(|| ReadError::at(span, t!("negative-count")))?;
            let promised = self.promised.get_or_insert(Given { value: 0, span });
            promised.value = promised.value.saturating_add(cases);
        }
        Ok(())
    }

    fn read_sized(&mut self, line: Span<'a>) -> Result<(), ReadError> {
        let rows = self.cursor.token().unwrap_or(line);
        let cols = self.cursor.token().unwrap_or(line.end());
        let size = grid::size(rows, cols)?;
        let mv = self.read_mv(cols)?;
        let size_line = if line.is_all_numbers() { line.trim() } else { rows };
        let grid = Grid::sized(&mut self.cursor, &mut self.header, size, size_line)?;
        self.add_case(grid, mv, size_line)
    }

    /// The third number of a War Chess size line. A header or a flag may stand in for it.
    fn read_mv(&mut self, cols: Span<'a>) -> Result<Option<u32>, ReadError> {
        let Some(token) = self.cursor.clone().token().filter(|_| self.rules == Rules::Chess) else { return Ok(None) };
        let numeric = token.cells().any(|(c, _)| c.is_ascii_digit());
        let is_given = self.header.mv.is_some() || self.options.mv.is_some();
        if !numeric || is_given && token.line_number != cols.line_number {
            return Ok(None);
        }
        self.cursor.token();
        header::mv(token).map(Some)
    }

    fn read_bare(&mut self, first: Span<'a>) -> Result<(), ReadError> {
        let (grid, split) = Grid::bare(&mut self.cursor, &mut self.header, first)?;
        if let Some(line) = split {
            self.file.warnings.push(t!("split-grid", line = line.to_string(), size = grid.size));
        }
        self.add_case(grid, None, first.trim())
    }

    fn add_case(&mut self, grid: Grid<'a>, size_line_mv: Option<u32>, at: Span<'a>) -> Result<(), ReadError> {
        let header = mem::replace(&mut self.header, Header::new(self.rules));
        let Settled { filed, in_force: task } = match self.rules {
            Rules::Chess => task::chess(&header, self.options, &grid, size_line_mv, at)?,
            _ => task::princess(&header, self.options, grid.size)?,
        };
        let (symbols, case) = (Symbols::ascii(grid.symbols, grid.size), self.file.case_count() + 1);
        let map = Map { size: grid.size, symbols, legend: header.legend, task, captions: header.captions };
        if map.kind(map.start()) == Kind::Monster {
            self.file.warnings.push(t!("monster-on-start", case, cell = map.start()));
        }
        if let Some(letter) = grid.small_letter.filter(|_| header.has_small_letters) {
            let terrain = map.legend.get(letter.folded().as_bytes()[0]).map(Terrain::name).unwrap_or_default();
            self.file.warnings.push(t!(
                "small-letter",
                terrain,
                line = letter.number_of_line(),
                found = quoted(letter),
                capital = letter.folded()
            ));
        }
        self.file.warnings.extend(any::walled_ends(&map, case));
        self.last_size = map.size;
        // An output section is matched against the cases above it, which must then be whole.
        if self.options.packs && case > UNPACKED && self.answered == 0 {
            self.file.packed.push(map);
            self.file.unkept_warnings += self.file.warnings.drain(self.file.warnings.len().min(UNPACKED)..).len();
        } else {
            self.file.cases.push(Arc::new(map));
            self.file.filed.push(filed);
        }
        Ok(())
    }

    /// A sentence that only mentions the output, above a whole map that answers nothing, is that map's title.
    fn opens_output(&self, title: Span<'a>) -> bool {
        let heads_map = || {
            let mut below = Self::new(self.cursor.clone(), self.rules, self.options);
            below.cursor.next();
            let unanswered = &self.file.cases[self.answered..];
            self.bare_row_below().is_some_and(|row| {
                !answers::begins_at(below.cursor.clone(), unanswered, &self.header.legend)
                    && below.read_bare(row).is_ok()
            })
        };
        let words = title.as_str().split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        opens_answer(title.as_str()) || names_output(title.as_str()) && !(words.count() > 2 && heads_map())
    }

    fn skip_output(&mut self) {
        self.file.cases.extend(mem::take(&mut self.file.packed).iter());
        let unanswered = &self.file.cases[mem::replace(&mut self.answered, self.file.cases.len())..];
        if let Some(line) = answers::skip(&mut self.cursor, &mut self.header, unanswered) {
            self.file.warnings.push(t!("row-in-output", line = line.to_string()));
        }
    }

    fn finish(mut self) -> Result<MapFile, ReadError> {
        let found = self.file.case_count();
        if let Some(line) = self.header.awaiting_map {
            let cause = t!("no-map-follows", found, text = quoted(line));
            return Err(ReadError::at(line, cause).help(t!("no-map-follows-help")));
        }
        if found == 0 {
            return Err(ReadError::new(t!("no-map")));
        }
        if let Some(Given { value, span }) =
            self.promised.filter(|promised| usize::try_from(promised.value) != Ok(found))
        {
            let warning = t!("wrong-count", value, found, line = span.number_of_line());
            self.file.warnings.push(warning);
        }
        self.file.trailer = self.header.captions.remarks;
        Ok(self.file)
    }
}
