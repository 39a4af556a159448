//! The rows of one case, with or without a size line.

use super::error::{ReadError, quoted};
use super::header::{Given, Header};
use super::line::{Line, classify, could_be_row, is_one_word};
use super::text::{Cursor, Span, fold};
use crate::map::{Legend, MAX_SIDE, Size, YOU};
use crate::words::t;

/// The rows read so far.
pub(crate) struct Grid<'a> {
    pub size: Size,
    pub symbols: Vec<u8>,
    /// Where the `Y` stands in `symbols`, and in the file.
    pub you: Option<Given<'a, usize>>,
    /// The first small letter that was taken for one of the rule set's own capitals.
    pub small_letter: Option<Span<'a>>,
    is_symbol: [bool; 256],
}

/// The rows and columns that two numbers of a size line give.
pub(crate) fn size(rows: Span<'_>, cols: Span<'_>) -> Result<Size, ReadError> {
    Ok(Size::new(side(rows, "rows")?, side(cols, "columns")?))
}

fn side(span: Span<'_>, side: &str) -> Result<usize, ReadError> {
    let cause = match span.number() {
        None => t!("expected-side", side, found = quoted(span)),
        Some(..=0) => t!("side-is-zero", side),
        Some(number) => match usize::try_from(number) {
            Ok(side @ ..=MAX_SIDE) => return Ok(side),
            _ => t!("side-over-limit", side, found = quoted(span), limit = MAX_SIDE.to_string()),
        },
    };
    Err(ReadError::at(span, cause))
}

impl<'a> Grid<'a> {
    fn new(cols: usize, legend: &Legend) -> Self {
        Self {
            size: Size::new(0, cols),
            symbols: Vec::new(),
            you: None,
            small_letter: None,
            is_symbol: legend.table(false, |_| true).first_chunk().copied().unwrap_or([false; 256]),
        }
    }

    /// Reads the rows that the size line at `promise` announced.
    pub(crate) fn sized(
        cursor: &mut Cursor<'a>,
        header: &mut Header<'a>,
        size: Size,
        promise: Span<'a>,
    ) -> Result<Self, ReadError> {
        let mut grid = Self::new(size.cols, &header.legend);
        // The size line alone is no reason to allocate.
        grid.symbols.reserve(size.area().min(cursor.bytes_left()));
        let mut rows_are_separated = true;
        while grid.size.rows < size.rows {
            let found = grid.size.rows;
            let missing = |at: Span<'_>| {
                ReadError::at(at, t!("rows-missing", found, rows = size.rows, line = promise.number_of_line()))
            };
            let line = cursor.peek().ok_or_else(|| missing(promise))?;
            if grid.push_clean(line) {
                rows_are_separated = size.cols == 1;
                cursor.next();
                continue;
            }
            if line.starts_line() {
                let fits = line.width() == size.cols;
                let is_next_size = found > 0 && !(fits && rows_are_separated) && grid.looks_like_size(line);
                match classify(line, &header.legend) {
                    Line::Comment => {
                        header.keep(line);
                        cursor.next();
                        continue;
                    }
                    Line::Decoration if line.as_str().contains('`') => {
                        cursor.next();
                        continue;
                    }
                    _ if is_next_size => return Err(missing(line.trim())),
                    Line::Data => {}
                    _ if fits => {}
                    _ => return Err(missing(line.trim())),
                }
            }
            let row = grid.take_row(line, found + 1 == size.rows)?;
            rows_are_separated = row.is_separated();
            grid.push(row, &header.legend)?;
            cursor.pass(row);
        }
        Ok(grid)
    }

    /// Reads rows for as long as they come. Also returns the line on which blank lines first split them.
    pub(crate) fn bare(
        cursor: &mut Cursor<'a>,
        header: &mut Header<'a>,
        first: Span<'a>,
    ) -> Result<(Self, Option<usize>), ReadError> {
        let mut grid = Self::new(first.width(), &header.legend);
        if grid.size.cols > MAX_SIDE {
            return Err(ReadError::at(first, t!("too-many-columns", limit = MAX_SIDE.to_string())));
        }
        let mut rows_after_gaps = Vec::new();
        let mut expected_line = first.line_number;
        while let Some(row) = grid.next_bare_row(cursor.clone(), &header.legend) {
            for skipped in cursor.by_ref().take_while(|line| line.line_number < row.line_number) {
                if matches!(classify(skipped, &header.legend), Line::Comment) {
                    header.keep(skipped);
                    expected_line += 1;
                }
            }
            grid.check_bare_row(row, first)?;
            grid.push(row, &header.legend)?;
            if row.line_number != expected_line {
                rows_after_gaps.push(row.line_number);
            }
            expected_line = row.line_number + 1;
        }
        // A blank line after every row is only double spacing.
        let double_spaced = grid.size.rows > 2 && rows_after_gaps.len() + 1 == grid.size.rows;
        Ok((grid, rows_after_gaps.first().copied().filter(|_| !double_spaced)))
    }

    /// The next line that is, or may be meant as, a row; none once a title or a header has begun the next case.
    fn next_bare_row(&self, ahead: Cursor<'a>, legend: &Legend) -> Option<Span<'a>> {
        for line in ahead {
            match classify(line, legend) {
                _ if self.size.rows == 0 || could_be_row(line, self.size.cols, legend) => return Some(line),
                Line::Prose if is_one_word(line) => return Some(line),
                Line::Comment | Line::Decoration => {}
                _ => break,
            }
        }
        None
    }

    /// Two or three numbers that are not whole rows of digits sharing a line.
    fn looks_like_size(&self, line: Span<'_>) -> bool {
        matches!(line.leading_numbers(), 2 | 3)
            && line.is_all_numbers()
            && line.tokens().next().is_some_and(|first| first.width() != self.size.cols)
    }

    /// With no size line to check against, only their likeness to the first keeps rows honest.
    fn check_bare_row(&self, line: Span<'_>, first: Span<'_>) -> Result<(), ReadError> {
        if self.size.rows == MAX_SIDE {
            return Err(ReadError::at(line, t!("too-many-rows", limit = MAX_SIDE.to_string())));
        }
        if line.is_separated() && line.is_all_numbers() && !first.is_separated() {
            return Err(ReadError::at(line.trim(), t!("late-size-line")).help(t!("late-size-line-help")));
        }
        if let Some(gap) = empty_cell(line, first) {
            return Err(ReadError::at(gap, t!("empty-cell")).help(t!("empty-cell-help")));
        }
        if line.width() != self.size.cols {
            return Err(self.wrong_width(line).help(t!("first-row-help", line = first.number_of_line())));
        }
        Ok(())
    }

    /// The tokens at the start of `line` that make one row.
    fn take_row(&self, line: Span<'a>, is_last: bool) -> Result<Span<'a>, ReadError> {
        let mut width = 0;
        let last = line.tokens().find(|token| {
            width += token.width();
            width >= self.size.cols
        });
        let Some(last) = last.filter(|_| width == self.size.cols) else {
            let first_token = line.tokens().next().filter(|token| token.width() > 1 && !line.starts_line());
            return Err(self.wrong_width(first_token.unwrap_or(line)));
        };
        // Whatever shares the line must be another row or the next size, or else this row is too long.
        let rest = line.after(last);
        let row = Span { to: last.to, ..line };
        let goes_on = || match is_last {
            // After separated cells, one more digit is one more cell.
            true => rest.leading_numbers() > usize::from(row.is_separated()),
            false => rest.cells().nth(self.size.cols - 1).is_some(),
        };
        if line.starts_line() && !rest.is_blank() && !goes_on() {
            return Err(self.wrong_width(line));
        }
        Ok(row)
    }

    fn wrong_width(&self, row: Span<'_>) -> ReadError {
        let row = row.trim();
        let at = row.cells().nth(self.size.cols).map_or(row.end(), |(_, extra)| Span { to: row.to, ..extra });
        let (found, expected) = (row.width(), self.size.cols.to_string());
        ReadError::at(
            at,
            match found > MAX_SIDE {
                true => t!("row-over-limit", expected, limit = MAX_SIDE.to_string()),
                false => t!("wrong-width", found, expected),
            },
        )
    }

    /// The fast path for a row exactly as the judge sends it.
    fn push_clean(&mut self, line: Span<'_>) -> bool {
        let bytes = line.as_str().as_bytes();
        let clean = bytes.len() == self.size.cols
            && bytes.iter().fold(true, |clean, &byte| clean & self.is_symbol[usize::from(byte)])
            && memchr::memchr(YOU, bytes).is_none();
        if clean {
            self.symbols.extend_from_slice(bytes);
            self.size.rows += 1;
        }
        clean
    }

    fn push(&mut self, row: Span<'a>, legend: &Legend) -> Result<(), ReadError> {
        if self.push_clean(row) {
            return Ok(());
        }
        let is_long_number = |token: &Span<'_>| token.width() > 1 && token.cells().all(|(c, _)| c.is_ascii_digit());
        if let Some(number) = row.tokens().find(is_long_number).filter(|_| row.is_separated()) {
            return Err(ReadError::at(number, t!("long-cell", found = quoted(number))));
        }
        for (c, span) in row.cells() {
            let symbol = u8::try_from(c).ok().filter(|&symbol| self.is_symbol[usize::from(symbol)]);
            let symbol = symbol.ok_or_else(|| unknown_symbol(span, legend))?;
            if symbol == YOU
                && let Some(Given { span: first, .. }) = self.you.replace(Given { value: self.symbols.len(), span })
            {
                let column = (first.line[..first.from].chars().count() + 1).to_string();
                let cause = t!("second-start", column, line = first.number_of_line());
                return Err(ReadError::at(span, cause).help(t!("second-start-help")));
            }
            let is_own = legend.custom().iter().all(|terrain| terrain.symbol != u16::from(symbol));
            if is_own && symbol != YOU && span.as_str().starts_with(char::is_lowercase) {
                self.small_letter.get_or_insert(span);
            }
            self.symbols.push(symbol);
        }
        self.size.rows += 1;
        Ok(())
    }
}

/// A spreadsheet's empty cell inside a row, or before it where the first row has none.
fn empty_cell<'a>(line: Span<'a>, first: Span<'a>) -> Option<Span<'a>> {
    let breaks = |gap: &str| gap.chars().filter(|&c| ",;".contains(fold(c))).count();
    let indent = |row: Span<'_>| breaks(&row.line[..row.trim().from]);
    if indent(line) != indent(first) {
        return Some(line.slice(0, 0));
    }
    let mut gaps =
        line.tokens().zip(line.tokens().skip(1)).map(|(left, right)| Span { from: left.to, to: right.from, ..line });
    gaps.find(|gap| breaks(gap.as_str()) > 1 || gap.as_str().contains("\t\t"))
}

fn unknown_symbol(span: Span<'_>, legend: &Legend) -> ReadError {
    let allowed: Vec<String> = legend.iter().map(|terrain| terrain.token.to_string()).collect();
    let error = ReadError::at(
        span,
        t!("unknown-symbol", found = quoted(span), rules = legend.rules().title(), allowed = allowed.join(" ")),
    );
    let other = Legend::new(legend.rules().other());
    let is_chess_symbol = other.rules().has_mv() && span.folded().bytes().all(|symbol| other.get(symbol).is_some());
    error.help(if is_chess_symbol { t!("chess-symbol-help") } else { t!("unknown-symbol-help") })
}
