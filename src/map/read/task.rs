//! What a case asks, settled between its size line, its header and the options.

use super::ReadOptions;
use super::error::ReadError;
use super::grid::Grid;
use super::header::{Given, Header};
use super::text::Span;
use crate::map::{Cell, Ends, MAX_MV, Size, Task};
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
    if options.all_starts().or(options.all_goals()).is_some() {
        return Err(ReadError::new(t!("fixed-ends-flag")));
    }
    if options.mv.is_some_and(|mv| mv > MAX_MV) {
        return Err(ReadError::new(t!("mv-flag-over-limit", limit = MAX_MV)));
    }
    let no_mv = || ReadError::at(at, t!("no-mv")).help(t!("no-mv-help"));
    let mv = header.mv.map(|given| given.value).or(size_line_mv).or(options.mv).ok_or_else(no_mv)?;
    let task = |mv: u32| Task { starts: Ends::One(start), mv: Some(mv), ..Task::default() };
    Ok(Settled { filed: task(mv), in_force: task(options.mv.unwrap_or(mv)) })
}

pub(crate) fn princess(header: &Header<'_>, options: &ReadOptions, size: Size) -> Result<Settled<Task>, ReadError> {
    if let Some(given) = header.mv {
        return Err(ReadError::at(given.span, t!("needless-mv")));
    }
    if options.mv.is_some() {
        return Err(ReadError::new(t!("needless-mv-flag")));
    }
    let start = end_point("start", size, Cell::default(), header.start, options.all_starts())?;
    let goal = end_point("goal", size, size.last(), header.goal, options.all_goals())?;
    let task = |start: Cell, goal: Cell| Task { starts: Ends::One(start), goals: Ends::One(goal), ..Task::default() };
    Ok(Settled { filed: task(start.filed, goal.filed), in_force: task(start.in_force, goal.in_force) })
}

fn end_point(
    name: &str,
    size: Size,
    usual: Cell,
    given: Option<Given<'_, Cell>>,
    option: Option<Ends>,
) -> Result<Settled<Cell>, ReadError> {
    let option = match option {
        None => None,
        Some(Ends::One(cell)) => Some(cell),
        Some(_) => return Err(ReadError::new(t!("one-end-only", name))),
    };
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
