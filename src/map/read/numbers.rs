//! What a line of numbers is: a case count, a size, the ends, or a row. The lines below it decide.

use super::line::{Cursor, DataLine, LineKind, LineShape, Syntax, width};
use super::text::{is_space, lines, narrow, number, words};
use crate::map::{MAX_SIDE, Size};

/// A line with more numbers is a row.
const MOST_NUMBERS: usize = 7;
/// The start and the goal take at most so many lines.
const MOST_END_LINES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Numbers<'a> {
    Row,
    /// It could be the size of a table of two columns, or its first row.
    SizeOrRow,
    /// A count that stands straight above rows must be right, or it may be their size.
    Count {
        must_match: bool,
    },
    Closing,
    Ends,
    /// `ROWS COLS` and perhaps a third, to be read as `scanf` would.
    Size,
    /// A size in another form or order, or with the ends between it and its rows.
    OtherSize {
        size: Size,
        rows: Cursor<'a>,
    },
}

/// What has come before the line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LinesBefore {
    /// Whether a count or an earlier size says that cases have size lines.
    pub expects_size: bool,
    pub is_counted: bool,
    /// The size of the case straight above.
    pub above: Option<Size>,
    pub has_cases: bool,
    /// Whether the case has a `legend` or `rules` line, under which the editor always writes a size.
    pub has_header: bool,
    /// Whether `--first-line skip` has been followed.
    pub has_skipped: bool,
}

/// The rows that are alike, from some line on.
#[derive(Clone, Copy, Debug)]
struct Body<'a> {
    first: DataLine<'a>,
    shape: LineShape,
    size: Size,
}

impl<'a> Body<'a> {
    fn starting_at(first: DataLine<'a>, syntax: &Syntax) -> Self {
        let (shape, lines) = (syntax.shape(first.text), first.cursor.data(syntax).skip(1));
        let takes_numbers = !syntax.has_blank_cells([first.text].into_iter()) || syntax.names('1');
        let is_row = |line: &DataLine<'_>| {
            line.kind == LineKind::Row || syntax.shape(line.text) == shape && (takes_numbers || !line.is_numbers())
        };
        // Where the space is floor, the first row may be shorter than the others.
        let cols = |line: DataLine<'_>| match syntax.shape(line.text) {
            other
                if line.is_numbers() || other == shape && (shape.is_separated || !first.text.starts_with(is_space)) =>
            {
                shape.cells
            }
            _ => line.text.trim_matches(is_space).chars().take(MAX_SIDE + 1).count(),
        };
        let grown = |size: Size, line: DataLine<'_>| Size::new(size.rows + 1, size.cols.max(cols(line)));
        Self { first, shape, size: lines.take(MAX_SIDE).take_while(is_row).fold(Size::new(1, shape.cells), grown) }
    }

    /// Whether the first two numbers are its sides, in either order.
    fn fits(&self, numbers: &[i64]) -> bool {
        let sides = [self.size.rows, self.size.cols].map(|side| side as i64);
        numbers.starts_with(&sides) || numbers.starts_with(&[sides[1], sides[0]])
    }

    fn sized(&self) -> Numbers<'a> {
        Numbers::OtherSize { size: self.size, rows: self.first.cursor }
    }
}

/// The numbers that a line opens with.
pub(super) fn leading(line: &str) -> Vec<i64> {
    words(line).take(MOST_NUMBERS + 1).map_while(number).collect()
}

/// Whether `numbers` are one or two cells of a map of `size`, counted from 0 or 1 and with either number first.
pub(super) fn could_be_ends(numbers: &[i64], size: Size) -> bool {
    let is_inside = |row: i64, col: i64| (0..=size.rows as i64).contains(&row) && (0..=size.cols as i64).contains(&col);
    matches!(numbers.len(), 2 | 4)
        && numbers.chunks(2).all(|pair| is_inside(pair[0], pair[1]) || is_inside(pair[1], pair[0]))
}

/// Whether the lines from here to the end of the rows and numbers are only the ends of a map of `size`.
pub(super) fn are_ends(cursor: Cursor<'_>, syntax: &Syntax, size: Size) -> bool {
    let is_ends = |line: DataLine<'_>| line.is_numbers() && could_be_ends(&leading(line.text), size);
    cursor.data(syntax).enumerate().all(|(at, line)| at < MOST_END_LINES && is_ends(line))
}

/// Whether the rows from here hold a `Y`, and so are War Chess.
pub(super) fn mentions_you(cursor: Cursor<'_>, syntax: &Syntax) -> bool {
    let has_you =
        |line: DataLine<'_>| line.kind != LineKind::Words && line.text.contains(|c| matches!(narrow(c), 'Y' | 'y'));
    cursor.data(syntax).take(2 * MAX_SIDE).any(has_you)
}

/// `line` opens with a number, and stands at the start of its line.
pub(super) fn classify<'a>(line: DataLine<'a>, syntax: &Syntax, context: LinesBefore) -> Numbers<'a> {
    let next = line.cursor.below(syntax).data(syntax).next();
    let opener = Opener { line, numbers: leading(line.text), shape: syntax.shape(line.text), next, syntax, context };
    match (opener.numbers.len(), next) {
        (count, _) if !line.is_numbers() || count > MOST_NUMBERS => opener.among_cells(),
        (2, _) if opener.heads_written_rows() => Numbers::Size,
        (1, None) => opener.last_number(),
        (1, Some(next)) => opener.one_number(next),
        (_, None) => opener.last_numbers(),
        (_, Some(next)) => opener.several_numbers(next),
    }
}

/// A line that opens with numbers, and what is known around it.
struct Opener<'a, 'b> {
    line: DataLine<'a>,
    numbers: Vec<i64>,
    shape: LineShape,
    next: Option<DataLine<'a>>,
    syntax: &'b Syntax,
    context: LinesBefore,
}

impl<'a> Opener<'a, '_> {
    fn below(&self) -> impl Iterator<Item = DataLine<'a>> + Clone {
        self.line.cursor.below(self.syntax).data(self.syntax)
    }

    fn is_chess(&self) -> bool {
        mentions_you(self.line.cursor, self.syntax)
    }

    fn as_count(&self) -> Numbers<'a> {
        if self.context.is_counted { Numbers::Size } else { Numbers::Count { must_match: false } }
    }

    /// Whether it is a size line as the editor writes one, above rows that could pass for anything.
    fn heads_written_rows(&self) -> bool {
        let [rows, cols] = [0, 1].map(|side| self.numbers[side].clamp(0, MAX_SIDE as i64) as usize);
        let written = lines(self.line.cursor.rest).take(rows).take_while(|line| self.syntax.is_written_row(line, cols));
        (self.context.has_header || self.context.expects_size)
            && self.syntax.legend.is_some()
            && rows * cols > 0
            && written.count() == rows
    }

    /// Only a judge's input may have its rows on the line of their size.
    fn among_cells(&self) -> Numbers<'a> {
        let [rows, cols, ..] = self.numbers[..] else { return Numbers::Row };
        let is_whole_case = rows.saturating_mul(cols) == self.shape.cells as i64 - 2 && !self.line.is_numbers();
        let is_like_next = self.next.is_some_and(|next| self.syntax.shape(next.text) == self.shape);
        let is_table =
            words(self.line.text).take(MAX_SIDE).all(|word| is_table_cell(word) || is_like_next && width(word) == 1);
        let is_row = !self.syntax.is_judged && self.syntax.legend.is_some()
            || is_table && (is_like_next || !self.syntax.is_judged);
        let is_extra_row =
            self.context.above.is_some_and(|size| size.cols == self.shape.cells && size.cols == width(self.line.text));
        if is_extra_row || is_row && (!is_whole_case || self.syntax.legend.is_some()) {
            Numbers::Row
        } else {
            Numbers::Size
        }
    }

    /// No rows or numbers follow it, but a header may.
    fn last_number(&self) -> Numbers<'a> {
        let is_at_end = self.line.cursor.rest.trim_start().is_empty();
        match self.numbers[0] {
            0 if self.context.has_cases => Numbers::Closing,
            _ if is_at_end || self.context.above.is_some() || self.line.text.trim_start().starts_with('0') => {
                Numbers::Row
            }
            _ => self.as_count(),
        }
    }

    fn one_number(&self, next: DataLine<'a>) -> Numbers<'a> {
        let (number, body) = (self.numbers[0], Body::starting_at(next, self.syntax));
        let rows = || self.below().take(body.size.rows);
        let opens_case = leading(next.text).len() > 1;
        let is_square =
            body.size == Size::new(number as usize, number as usize) && (number > 1 || self.context.expects_size);
        let is_side = next.is_numbers() && !body.shape.is_separated && number > 0;
        if is_square && !(opens_case && self.is_chess()) {
            body.sized()
        } else if opens_case {
            // Below a Princess map it is a row of monsters too many, rather than a second count.
            if self.context.above.is_some() && !self.is_chess() { Numbers::Row } else { self.as_count() }
        } else if is_side && (self.is_chess() || body.size.rows == 1 && self.below().nth(1).is_some()) {
            // A judge's numbers may stand one below the other. So may a count and the size of a square.
            let rows = self.below().nth(1).map(|first| Body::starting_at(first, self.syntax).size);
            let is_count =
                rows.is_some_and(|size| size.rows == size.cols && size.rows as i64 != number) && !self.is_chess();
            if is_count { self.as_count() } else { Numbers::Size }
        } else if body.shape == self.shape {
            Numbers::Row
        } else if body.size.rows as i64 == number {
            body.sized()
        } else if self.context.is_counted || self.context.has_cases || rows().any(|row| has_digits(row.text)) {
            Numbers::Row
        } else {
            Numbers::Count { must_match: true }
        }
    }

    /// No rows or numbers follow them.
    fn last_numbers(&self) -> Numbers<'a> {
        let (context, count) = (self.context, self.numbers.len());
        match context.above {
            _ if context.has_cases && count < 4 && self.numbers.iter().all(|&number| number == 0) => Numbers::Closing,
            Some(size) if could_be_ends(&self.numbers, size) => Numbers::Ends,
            _ if self.syntax.is_judged || context.expects_size && count < 4 => Numbers::Size,
            _ if count > 3 || self.syntax.legend.is_some() => Numbers::Row,
            _ => Numbers::Size,
        }
    }

    fn several_numbers(&self, next: DataLine<'a>) -> Numbers<'a> {
        let (numbers, context, next_shape) = (&self.numbers[..], self.context, self.syntax.shape(next.text));
        let could_be_size = numbers.len() <= 3;
        let has_its_width = could_be_size && next_shape.cells as i64 == numbers[1];
        if has_its_width && next_shape != self.shape {
            // Four ends above a map four wide look like its first row, but all its rows are still to come.
            let further = self.body_below_ends().filter(|further| further.fits(numbers));
            return further.map_or(Numbers::Size, |further| further.sized());
        } else if context
            .above
            .is_some_and(|size| !self.syntax.is_judged && are_ends(self.line.cursor, self.syntax, size))
        {
            return Numbers::Ends;
        } else if has_its_width && context.expects_size && context.has_cases {
            return Numbers::Size;
        }
        let (body, further) = (Body::starting_at(next, self.syntax), self.body_below_ends());
        match further {
            Some(further) if could_be_size && further.fits(numbers) => further.sized(),
            _ if has_its_width && (context.expects_size || self.heads_symbols(&body)) => Numbers::Size,
            Some(further)
                if could_be_ends(numbers, further.size) && !(has_its_width && body.size.rows as i64 > numbers[0]) =>
            {
                Numbers::Ends
            }
            _ if has_its_width && numbers.len() == 2 => self.two_columns(),
            _ if body.fits(&numbers[1..]) && numbers.len() == 4 && self.is_chess() => Numbers::Size,
            _ if body.shape == self.shape
                && !context.expects_size
                && (self.is_plausible_row(&body) || next.is_numbers() || !could_be_size) =>
            {
                Numbers::Row
            }
            _ if body.fits(numbers) && (body.size.rows as i64 != numbers[0] || !could_be_size) => body.sized(),
            _ if could_be_size && (context.expects_size || body.size.rows as i64 == numbers[0]) => Numbers::Size,
            _ if could_be_ends(numbers, body.size) => Numbers::Ends,
            _ if could_be_size => Numbers::Size,
            _ => Numbers::Row,
        }
    }

    /// Whether its numbers could be cells of the same map as `body`.
    fn is_plausible_row(&self, body: &Body<'a>) -> bool {
        match &self.syntax.legend {
            Some(_) if !self.syntax.is_judged => self.syntax.names_all(self.line.text),
            _ if self.numbers.len() > 2 => {
                self.below().take(body.size.rows).any(|row| has_digits(row.text)) && !self.is_chess()
            }
            _ => self
                .below()
                .take(self.numbers[0].clamp(0, MAX_SIDE as i64) as usize)
                .all(|row| words(row.text).all(is_table_cell)),
        }
    }

    /// Whether it is the size of `body`, though it has as many numbers as that has columns.
    fn heads_symbols(&self, body: &Body<'a>) -> bool {
        !self.is_plausible_row(body) && (self.numbers.len() == 2 || body.fits(&self.numbers) || self.is_chess())
    }

    /// The rows that stand further down, where the lines between could be their ends.
    fn body_below_ends(&self) -> Option<Body<'a>> {
        let is_ends = |line: &DataLine<'_>| line.is_numbers() && matches!(leading(line.text).len(), 2 | 4);
        let ends: Vec<DataLine<'a>> = self.below().take(MOST_END_LINES).take_while(is_ends).collect();
        (1..=ends.len()).rev().find_map(|count| {
            let body = Body::starting_at(self.below().nth(count)?, self.syntax);
            let is_apart =
                !body.first.is_numbers() || body.size.rows > 1 && body.shape != self.syntax.shape(ends[count - 1].text);
            let are_ends = ends[..count].iter().all(|line| could_be_ends(&leading(line.text), body.size));
            (is_apart && are_ends && body.shape != self.shape).then_some(body)
        })
    }

    /// Lines of two cells are a table, unless they can also be taken for sizes and their rows.
    fn two_columns(&self) -> Numbers<'a> {
        let mut rows_left = 0;
        for line in self.line.cursor.data(self.syntax).take(MAX_SIDE + 2) {
            let is_pair = self.syntax.shape(line.text) == self.shape;
            match leading(line.text)[..] {
                _ if rows_left > 0 && is_pair => rows_left -= 1,
                [rows, 2] if rows > 0 && is_pair => rows_left = rows,
                // The next case shows by its own width that these are sizes.
                [_, cols, ..] if rows_left == 0 => {
                    let row = line.cursor.below(self.syntax).data(self.syntax).next();
                    let opens_case =
                        cols != 2 && row.is_some_and(|row| self.syntax.shape(row.text).cells as i64 == cols);
                    return if opens_case { Numbers::Size } else { Numbers::Row };
                }
                _ => return Numbers::Row,
            }
        }
        if rows_left == 0 { Numbers::SizeOrRow } else { Numbers::Row }
    }
}

fn has_digits(line: &str) -> bool {
    line.contains(|c| narrow(c).is_ascii_digit())
}

/// A number, or a word such as `inf` that stands for one.
fn is_table_cell(word: &str) -> bool {
    number(word).is_some() || word.parse::<f64>().is_ok() && !word.starts_with('.') && !word.ends_with('.')
}
