//! Judging a War Chess answer, cell by cell.

use super::lines::OutputLine;
use super::verdict::Fault;
use crate::map::{Cell, Kind};
use crate::rules::GridProblem;
use crate::search::Optimum;
use crate::words::{printable, t};

/// Cells that are given a reason each.
const MOST_DETAILS: usize = 8;

pub(crate) fn judge(
    optimum: &Optimum,
    grid: &GridProblem,
    lines: &[OutputLine<'_>],
    starred: &mut Vec<Cell>,
) -> Result<(), Fault> {
    let map = grid.map();
    if let Some(line) = lines.iter().find(|line| line.text.chars().count() != map.cols()) {
        return Err(line.fault(t!("not-a-row", text = line.quoted(), cols = map.cols()), None));
    }
    if lines.len() != map.rows() {
        return Err(lines[0].fault(t!("wrong-row-count", found = lines.len(), rows = map.rows()), None));
    }

    let (mut missed, mut extra, mut altered) = (Vec::new(), Vec::new(), None);
    for (cell, printed) in map.size().cells().zip(lines.iter().flat_map(|line| line.text.chars())) {
        let symbol = char::from(map.ascii_at(cell));
        let can_stop = optimum.can_stop(grid.node(cell));
        match printed {
            '*' => {
                starred.push(cell);
                if !can_stop {
                    extra.push(cell);
                }
            }
            _ if printed == symbol => missed.extend(can_stop.then_some(cell)),
            _ => {
                let problem = t!("cell-altered", cell, symbol, printed = printable(&printed.to_string()));
                altered.get_or_insert_with(|| lines[cell.row].fault(problem, Some(grid.node(cell))));
            }
        }
    }
    if let Some(fault) = altered {
        return Err(fault);
    }
    let Some(&first) = missed.first().or(extra.first()) else { return Ok(()) };

    let summary = match (missed.len(), extra.len()) {
        (missed, 0) => t!("cells-missed", missed),
        (0, extra) => t!("cells-extra", extra),
        (missed, extra) => t!("cells-missed-and-extra", missed, extra),
    };
    let missed = missed.iter().take(MOST_DETAILS).map(|&cell| why_reached(optimum, grid, cell));
    let extra = extra.iter().take(MOST_DETAILS).map(|&cell| why_no_stop(optimum, grid, cell));
    Err(Fault {
        summary,
        details: missed.chain(extra).collect(),
        node: Some(grid.node(first)),
        line: Some(lines[first.row].number),
    })
}

fn why_reached(optimum: &Optimum, grid: &GridProblem, cell: Cell) -> String {
    let best = grid.neighbours(cell).filter_map(|from| Some((optimum.value_of(grid.node(from))?, from))).max();
    let (left, from) = best.unwrap_or((0, cell));
    let (cost, terrain) = (grid.cost(cell).unwrap_or_default(), grid.map().terrain(cell).name());
    t!("cell-missed", cell, from, left, terrain, cost)
}

fn why_no_stop(optimum: &Optimum, grid: &GridProblem, cell: Cell) -> String {
    match grid.map().kind(cell) {
        Kind::You => t!("start-starred", cell),
        Kind::Partner => t!("partner-starred", cell),
        _ => t!("cell-starred", cell, reason = optimum.why_unreached(grid.node(cell)).unwrap_or_default()),
    }
}
