//! What a case asks, settled between its size line, its header and the options.

use super::ReadOptions;
use super::error::ReadError;
use super::grid::Grid;
use super::header::{Given, Header};
use super::text::Span;
use crate::map::{Cell, MAX_MV, Size, Task};
use crate::words::t;

pub(crate) struct Settled<T> {
    /// As the file puts it.
    pub filed: T,
    /// Once the options have had their say.
    pub in_force: T,
}

/// `at` is where to point when something is missing.
pub(crate) fn chess(
    header: &Header<'_>,
    options: &ReadOptions,
    grid: &Grid<'_>,
    size_line_mv: Option<u32>,
    at: Span<'_>,
) -> Result<Settled<Task>, ReadError> {
    let no_start = || ReadError::at(at, t!("no-start")).help(t!("no-start-help"));
    let start = grid.size.cell(grid.you.ok_or_else(no_start)?.value);
    if let Some(given) = header.start.or(header.goal) {
        return Err(ReadError::at(given.span, t!("fixed-ends")));
    }
    if options.start.or(options.goal).is_some() {
        return Err(ReadError::new(t!("fixed-ends-flag")));
    }
    if options.mv.is_some_and(|mv| mv > MAX_MV) {
        return Err(ReadError::new(t!("mv-flag-over-limit", limit = MAX_MV)));
    }
    let no_mv = || ReadError::at(at, t!("no-mv")).help(t!("no-mv-help"));
    let mv = header.mv.map(|given| given.value).or(size_line_mv).or(options.mv).ok_or_else(no_mv)?;
    let filed = Task { start, goal: None, mv: Some(mv) };
    Ok(Settled { filed, in_force: Task { mv: options.mv.or(filed.mv), ..filed } })
}

pub(crate) fn princess(header: &Header<'_>, options: &ReadOptions, size: Size) -> Result<Settled<Task>, ReadError> {
    if let Some(given) = header.mv {
        return Err(ReadError::at(given.span, t!("needless-mv")));
    }
    if options.mv.is_some() {
        return Err(ReadError::new(t!("needless-mv-flag")));
    }
    let start = end_point("start", size, Cell::default(), header.start, options.start)?;
    let goal = end_point("goal", size, size.last(), header.goal, options.goal)?;
    Ok(Settled {
        filed: Task { start: start.filed, goal: Some(goal.filed), mv: None },
        in_force: Task { start: start.in_force, goal: Some(goal.in_force), mv: None },
    })
}

fn end_point(
    name: &str,
    size: Size,
    usual: Cell,
    given: Option<Given<'_, Cell>>,
    option: Option<Cell>,
) -> Result<Settled<Cell>, ReadError> {
    let outside = |cell: Cell| t!("end-outside", name, cell, last = size.last());
    if let Some(cell) = option.filter(|&cell| !size.contains(cell)) {
        return Err(ReadError::new(outside(cell)));
    }
    let filed = match given {
        Some(given) if size.contains(given.value) => given.value,
        Some(given) => option.ok_or_else(|| ReadError::at(given.span, outside(given.value)))?,
        None => usual,
    };
    Ok(Settled { filed, in_force: option.unwrap_or(filed) })
}
