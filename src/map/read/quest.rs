//! What a case asks, settled between its size line, its header and the options.

use super::ReadOptions;
use super::error::ReadError;
use super::grid::Grid;
use super::header::{Given, Header};
use super::text::Span;
use crate::map::{Cell, MAX_MV, Quest, Size};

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
) -> Result<Settled<Quest>, ReadError> {
    let no_start = || ReadError::at(at, "this War Chess map has no `Y`").help("mark the start with exactly one `Y`");
    let start = grid.size.cell(grid.you.ok_or_else(no_start)?.value);
    let cause = "only Princess maps have end points to move; War Chess starts at its `Y`";
    if let Some(given) = header.start.or(header.goal) {
        return Err(ReadError::at(given.span, cause));
    }
    if options.start.or(options.goal).is_some() {
        return Err(ReadError::new(format!("`--start` and `--goal` do not apply: {cause}")));
    }
    if options.mv.is_some_and(|mv| mv > MAX_MV) {
        return Err(ReadError::new("`--mv` is over the limit of 1,000,000,000"));
    }
    let advice = "add a line such as `mv: 6` above it, or pass `--mv 6`";
    let no_mv = || ReadError::at(at, "this War Chess map has no MV").help(advice);
    let mv = header.mv.map(|given| given.value).or(size_line_mv).or(options.mv).ok_or_else(no_mv)?;
    Ok(Settled { filed: Quest::Chess { start, mv }, in_force: Quest::Chess { start, mv: options.mv.unwrap_or(mv) } })
}

pub(crate) fn princess(header: &Header<'_>, options: &ReadOptions, size: Size) -> Result<Settled<Quest>, ReadError> {
    let cause = "only War Chess has MV, and this map has no `Y`";
    if let Some(given) = header.mv {
        return Err(ReadError::at(given.span, cause));
    }
    if options.mv.is_some() {
        return Err(ReadError::new(format!("`--mv` does not apply: {cause}")));
    }
    let start = end_point("start", size, Cell::default(), header.start, options.start)?;
    let goal = end_point("goal", size, size.last(), header.goal, options.goal)?;
    Ok(Settled {
        filed: Quest::Princess { start: start.filed, goal: goal.filed },
        in_force: Quest::Princess { start: start.in_force, goal: goal.in_force },
    })
}

fn end_point(
    name: &str,
    size: Size,
    usual: Cell,
    given: Option<Given<'_, Cell>>,
    option: Option<Cell>,
) -> Result<Settled<Cell>, ReadError> {
    let outside = |cell: Cell| format!("the {name} {cell} is outside the map, whose last cell is {}", size.last());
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
