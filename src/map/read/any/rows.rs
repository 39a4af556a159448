//! Cutting a run of lines into cases, and their rows into cells.

use std::iter;

use super::Case;
use crate::map::key::is_invisible;
use crate::map::read::ReadError;
use crate::map::read::error::quoted;
use crate::map::read::text::{Span, cells_in, narrow};
use crate::map::sheet::SheetBuilder;
use crate::map::{Key, MAX_SIDE, Size, Token};
use crate::words::t;

/// The walls and marks of the mazes that may be drawn with spaces for floor.
const NOT_FLOOR: &str = "#%SGETABPsgetab";

/// How the cells of a row are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// One character each. Where a space is a symbol, it is never trimmed away.
    Together {
        has_spaces: bool,
    },
    Spaced,
    /// As a spreadsheet saves them. Where a blank cell is a symbol, it never vanishes.
    Delimited {
        by: char,
        has_spaces: bool,
    },
}

#[derive(Default)]
pub(super) struct Cut<'a> {
    pub cases: Vec<Case<'a>>,
    pub skipped: Vec<Span<'a>>,
    pub warnings: Vec<String>,
}

pub(super) fn skipped(text: Span<'_>) -> String {
    t!("text-skipped", line = text.number_of_line(), text = quoted(text.trim()))
}

fn is_empty(line: &Span<'_>) -> bool {
    line.as_str().chars().all(|c| narrow(c) == ' ')
}

fn is_numbers(line: Span<'_>) -> bool {
    !line.is_blank() && line.is_all_numbers()
}

/// Whether all of a line's words are single cells.
fn is_spaced(line: Span<'_>) -> bool {
    line.tokens().all(|word| Token::read(word.as_str()).is_some() && word.as_str().chars().all(|c| cells_in(c) < 2))
}

fn fields(line: Span<'_>, by: char) -> impl Iterator<Item = Span<'_>> {
    let mut from = 0;
    line.as_str().split_inclusive(move |c| c == by || by != '\t' && narrow(c) == by).chain([""]).map_while(
        move |text| {
            let body = text.strip_suffix(|c| c == by || by != '\t' && narrow(c) == by);
            let field = (from <= line.as_str().len()).then(|| line.slice(from, from + body.unwrap_or(text).len()))?;
            from += text.len() + usize::from(body.is_none());
            let field = field.trim_by(|c| narrow(c) == ' ');
            let is_quoted =
                field.as_str().len() > 1 && field.as_str().starts_with('"') && field.as_str().ends_with('"');
            Some(if is_quoted { field.slice(1, field.as_str().len() - 1).trim_by(|c| c == ' ') } else { field })
        },
    )
}

impl Style {
    fn of(lines: &[Span<'_>], key: Option<&Key>) -> Self {
        let names = |c: char| key.is_some_and(|key| key.names(c));
        let filled = || lines.iter().copied().filter(|line| !is_empty(line));
        let holds = |wanted: &dyn Fn(char) -> bool| filled().any(|line| line.as_str().chars().map(narrow).any(wanted));
        let delimits = |&by: &char| match by {
            '\t' => lines.iter().any(|line| if names(' ') { line.as_str() } else { line.as_str().trim() }.contains(by)),
            _ => !names(by) && holds(&|c| c == by),
        };
        if let Some(by) = ['\t', ',', ';'].into_iter().find(delimits) {
            let used = |line: Span<'_>| fields(line, by).filter(|field| !field.as_str().is_empty()).count();
            let is_one_column_of_rows = by != '\t'
                && filled().all(|line| used(line) <= 1)
                && filled().any(|line| line.width() > 1 && !line.line.contains('"'));
            if !is_one_column_of_rows {
                let has_spaces = key.map_or_else(|| has_blank_cells(lines, by), |key| key.names(' '));
                return Self::Delimited { by, has_spaces };
            }
        }
        let lacks_floor = key.is_none() && !holds(&|c| c != ' ' && !NOT_FLOOR.contains(c));
        let has_spaces = names(' ') || lacks_floor || key.is_none() && holds(&|c| c == '%');
        if !has_spaces && !names(',') && !names(';') && filled().all(is_spaced) && filled().any(Span::is_separated) {
            return Self::Spaced;
        }
        Self::Together {
            has_spaces: has_spaces || key.is_none() && filled().any(|line| line.trim().as_str().contains(' ')),
        }
    }

    fn has_spaces(self) -> bool {
        matches!(self, Self::Together { has_spaces: true } | Self::Delimited { has_spaces: true, .. })
    }

    /// A line's cells, each with its token if it is one.
    fn cells<'a>(self, line: Span<'a>, key: Option<&Key>) -> Box<dyn Iterator<Item = (Option<Token>, Span<'a>)> + 'a> {
        let read = |word: Span<'a>| {
            (if word.as_str().is_empty() { Some(Token::SPACE) } else { Token::read(word.as_str()) }, word)
        };
        match self {
            Self::Spaced => Box::new(line.tokens().map(read)),
            Self::Delimited { by, .. } => Box::new(fields(line, by).map(read)),
            Self::Together { has_spaces } => {
                let is_margin = |c: char| ", ;".contains(narrow(c)) && !key.is_some_and(|key| key.names(narrow(c)));
                let line = if has_spaces { line } else { line.trim_by(is_margin) };
                Box::new(line.as_str().char_indices().filter(|&(_, c)| !is_invisible(c)).flat_map(move |(at, c)| {
                    iter::repeat_n((Some(Token::of(narrow(c))), line.slice(at, at + c.len_utf8())), cells_in(c).max(1))
                }))
            }
        }
    }
}

/// The columns between the first and the last that any line fills.
fn used_columns(lines: &[Span<'_>], by: char) -> std::ops::Range<usize> {
    let used =
        || lines.iter().flat_map(|&line| fields(line, by).enumerate().filter(|(_, field)| !field.as_str().is_empty()));
    used().map(|(at, _)| at).min().unwrap_or(0)..used().map(|(at, _)| at + 1).max().unwrap_or(0)
}

/// Whether a spreadsheet with no legend has blank cells that are more than a margin around it.
fn has_blank_cells(lines: &[Span<'_>], by: char) -> bool {
    let columns = used_columns(lines, by);
    let is_blank = |field: Span<'_>| field.as_str().is_empty();
    let is_margin = |&&line: &&Span<'_>| fields(line, by).all(is_blank);
    let has_gap = |&line: &Span<'_>| fields(line, by).take(columns.end).skip(columns.start).any(is_blank);
    let has_floor = lines.iter().any(|line| line.cells().any(|(c, _)| matches!(c, '.' | '0'..='9')));
    let has_margin_before = columns.start > 0 || lines.iter().filter(is_margin).any(|line| !is_empty(line));
    lines.iter().filter(|line| !is_margin(line)).any(has_gap) || !has_floor && has_margin_before
}

/// The rows of one case. Where `size` is given they must fit it.
fn read_case<'a>(lines: &[Span<'a>], key: Option<&Key>, size: Option<Size>) -> Result<Case<'a>, ReadError> {
    let is_one_column = size.is_some_and(|size| size.cols == 1) && lines.iter().all(|&line| !line.is_separated());
    let style =
        if is_one_column && lines.iter().any(|line| line.width() > 1) { Style::Spaced } else { Style::of(lines, key) };
    let columns = match style {
        Style::Delimited { by, has_spaces: false } => used_columns(lines, by),
        _ => 0..MAX_SIDE + 1,
    };
    let cells = |line: Span<'a>| style.cells(line, key).take(columns.end).skip(columns.start);
    let is_double_spaced =
        lines.len() > 4 && lines.iter().skip(1).step_by(2).all(|line| line.line.is_empty()) && size.is_none();
    let is_row = |line: &&Span<'a>| match style {
        Style::Together { has_spaces: true } => !(is_double_spaced && line.line.is_empty()),
        _ if style.has_spaces() => !line.line.is_empty(),
        _ => cells(**line).any(|(token, _)| token != Some(Token::SPACE)),
    };
    let rows: Vec<Span<'a>> = lines.iter().filter(is_row).copied().collect();
    let widths = || rows.iter().map(|&row| cells(row).count());
    let cols = if style.has_spaces() { widths().max() } else { widths().next() }.filter(|&cols| cols > 0);
    let cols = cols.ok_or_else(|| ReadError::at(lines[0], t!("no-map")))?;
    if cols > MAX_SIDE || rows.len() > MAX_SIDE {
        let limit = MAX_SIDE.to_string();
        return Err(ReadError::at(
            rows[0],
            if cols > MAX_SIDE { t!("too-many-columns", limit) } else { t!("too-many-rows", limit) },
        ));
    }

    let (mut sheet, mut places) = (SheetBuilder::default(), Vec::new());
    for (at, &row) in (1..).zip(&rows) {
        let padding = iter::repeat_n((Some(Token::SPACE), row.end()), if style.has_spaces() { cols } else { 0 });
        for (token, place) in cells(row).chain(padding).take(if style.has_spaces() { cols } else { usize::MAX }) {
            let token = token.ok_or_else(|| ReadError::at(place, t!("bad-grid-cell", found = quoted(place))))?;
            let is_new = sheet.push(token).ok_or_else(|| ReadError::at(place, t!("too-many-symbols")))?;
            places.extend(is_new.then_some(place));
        }
        if sheet.len() != at * cols {
            let cause = t!("wrong-width", found = cells(row).count(), expected = cols.to_string());
            return Err(ReadError::at(row.trim(), cause).help(t!("first-row-help", line = rows[0].number_of_line())));
        }
    }
    Ok(Case { sheet: sheet.finish(cols), places, key: None, moves: None })
}

/// The case that the first of `lines` gives the size of, if it is a size line that matches, and the lines that it takes.
fn read_sized<'a>(lines: &[Span<'a>], key: Option<&Key>) -> Option<(Case<'a>, usize)> {
    let sides: Vec<usize> =
        lines[0].tokens().take(3).map(|word| word.number()?.try_into().ok()).collect::<Option<_>>()?;
    let &[rows @ 1..=MAX_SIDE, cols @ 1..=MAX_SIDE] = &sides[..] else { return None };
    let size = Size::new(rows, cols);
    // Empty lines are rows where a space is floor, and spacing where it is not.
    let last_filled =
        lines.iter().enumerate().skip(1).filter(|(_, line)| !is_empty(line)).nth(rows - 1).map(|(at, _)| at);
    [Some(rows).filter(|&rows| rows < lines.len()), last_filled].into_iter().flatten().find_map(|last| {
        let case = read_case(&lines[1..=last], key, Some(size)).ok().filter(|case| case.sheet.size == size)?;
        // What follows must not be another row, or a table of numbers could be split into cases.
        let shape = |line: Span<'_>| {
            (line.is_separated(), if line.is_separated() { line.tokens().count() } else { line.width() })
        };
        let next = lines[last + 1..].iter().copied().find(|line| !is_empty(line));
        next.is_none_or(|next| is_numbers(next) && (!is_numbers(lines[last]) || shape(next) != shape(lines[last])))
            .then_some((case, last + 1))
    })
}

/// Without the empty rows that a spreadsheet leaves above and below a table, unless a blank cell may be a symbol.
fn without_margins<'r, 'a>(run: &'r [Span<'a>], key: Option<&Key>) -> &'r [Span<'a>] {
    let keeps = key.map_or_else(|| !run.iter().copied().any(is_numbers), |key| " ,;".chars().any(|c| key.names(c)));
    let is_kept = |line: &Span<'_>| keeps || !line.is_blank();
    run.iter().position(is_kept).zip(run.iter().rposition(is_kept)).map_or(&[], |(first, last)| &run[first..=last])
}

pub(super) fn cut<'a>(run: &[Span<'a>], key: Option<&Key>) -> Result<Cut<'a>, ReadError> {
    let run = without_margins(run, key);
    let filled = || run.iter().copied().filter(|line| !is_empty(line));
    let are_rows_together = match filled().all(is_numbers) {
        true => {
            filled().filter(|line| !line.is_separated() && line.width() > 1).count()
                > usize::from(filled().any(Span::is_separated))
        }
        false => filled().any(|line| !is_numbers(line) && (!line.is_separated() || !is_spaced(line))),
    };
    let rows_width = filled().filter(|line| !line.is_separated()).map(Span::width).max();
    let has_spaces = key.is_some_and(|key| key.names(' ') && ('0'..='9').any(|digit| key.names(digit)));
    // Numbers that cannot be a row. One alone among rows of digits must be the count of those below, or it is ragged.
    let is_stray = |lines: &[Span<'a>], at: usize| {
        let line = lines[at];
        let is_lone = || {
            Some(line.width()) != rows_width && !line.trim().as_str().starts_with('0') || line.trim().as_str() == "0"
        };
        let counts_rows = || {
            line.trim().number()
                == Some(lines[at + 1..].iter().take_while(|next| Some(next.width()) == rows_width).count() as i64)
        };
        are_rows_together
            && !has_spaces
            && is_numbers(line)
            && !line.line.contains(|c| key.is_some_and(|key| c == ',' && key.names(c)))
            && (line.is_separated()
                || rows_width > Some(1) && is_lone() && (at == 0 || at + 1 == lines.len() || counts_rows()))
    };

    let (mut cut, mut rest) = (Cut::default(), run);
    let mut was_sized = false;
    while let Some(first) = rest.iter().position(|line| !is_empty(line)) {
        let lines = &rest[first..=rest.iter().rposition(|line| !line.line.is_empty()).unwrap_or(first)];
        let is_count = || {
            let second = lines.iter().skip(1).position(|line| !is_empty(line));
            cut.cases.is_empty()
                && is_numbers(lines[0])
                && !lines[0].is_separated()
                && second.is_some_and(|at| read_sized(&lines[at + 1..], key).is_some())
        };
        let taken = if let Some((case, taken)) = read_sized(&rest[first..], key) {
            let could_be_row = case.sheet.size.cols == 2
                && lines.len() == taken
                && cut.cases.is_empty()
                && lines.iter().all(|&line| is_numbers(line) && line.is_separated());
            cut.warnings.extend(
                could_be_row
                    .then(|| t!("size-or-row", line = lines[0].number_of_line(), text = quoted(lines[0].trim()))),
            );
            cut.cases.push(case);
            was_sized = true;
            taken
        } else if is_count()
            || was_sized && lines[0].tokens().all(|word| word.number() == Some(0)) && lines[1..].iter().all(is_empty)
        {
            1
        } else if is_stray(lines, 0) {
            cut.warnings.push(skipped(lines[0]));
            cut.skipped.push(lines[0]);
            1
        } else {
            let end = (1..lines.len()).find(|&at| is_stray(lines, at)).unwrap_or(lines.len());
            // Lines of spaces above the first mark are rows too, where a space is floor.
            let from = rest[..first].iter().rposition(|line| line.line.is_empty()).map_or(0, |empty| empty + 1);
            let case = read_case(&rest[from..first + end], key, None)?;
            let gaps: Vec<&Span<'_>> = lines[..end].iter().filter(|line| is_empty(line)).collect();
            let is_split = case.sheet.size.rows < end
                && gaps.len() + 1 < case.sheet.size.rows.max(3)
                && !is_empty(&lines[end - 1]);
            cut.warnings.extend(
                gaps.first()
                    .filter(|_| is_split)
                    .map(|gap| t!("split-grid", line = gap.number_of_line(), size = case.sheet.size)),
            );
            cut.cases.push(case);
            end
        };
        rest = &rest[first + taken..];
    }
    Ok(cut)
}
