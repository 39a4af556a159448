//! Judging a War Chess answer, cell by cell.

use super::check::{Fault, Said};
use crate::map::{Cell, Kind};
use crate::search::Optimum;
use crate::words::{count, list, printable};

/// Cells that are given a reason each.
const MOST_DETAILS: usize = 8;

pub(crate) fn judge(optimum: &Optimum, lines: &[Said<'_>], starred: &mut Vec<Cell>) -> Result<(), Fault> {
    let map = optimum.map();
    if let Some(line) = lines.iter().find(|line| line.text.chars().count() != map.cols()) {
        return Err(line.fault(format!("{} is not a row of {}", line.quoted(), count(map.cols(), "cell")), None));
    }
    if lines.len() != map.rows() {
        return Err(lines[0]
            .fault(format!("this answer has {}, and the map has {}", count(lines.len(), "row"), map.rows()), None));
    }

    let (mut missed, mut extra, mut altered) = (Vec::new(), Vec::new(), None);
    for (cell, said) in map.size().cells().zip(lines.iter().flat_map(|line| line.text.chars())) {
        let symbol = char::from(map.symbol(cell));
        let can_stop = optimum.can_stop(cell);
        match said {
            '*' => {
                starred.push(cell);
                extra.extend((!can_stop).then_some(cell));
            }
            _ if said == symbol => missed.extend(can_stop.then_some(cell)),
            _ => {
                let problem =
                    format!("{cell} is printed as `{}`, but the map has `{symbol}`", printable(&said.to_string()));
                altered.get_or_insert_with(|| lines[cell.row].fault(problem, Some(cell)));
            }
        }
    }
    if let Some(fault) = altered {
        return Err(fault);
    }
    let Some(&first) = missed.first().or(extra.first()) else { return Ok(()) };

    let tally =
        |cells: &[Cell], what: &str| (!cells.is_empty()).then(|| format!("{} {what}", count(cells.len(), "cell")));
    let summary =
        list(&tally(&missed, "missed").into_iter().chain(tally(&extra, "wrongly starred")).collect::<Vec<String>>(), 0);
    let missed =
        missed.iter().take(MOST_DETAILS).map(|&cell| format!("{cell} is missed: {}", why_reached(optimum, cell)));
    let extra = extra
        .iter()
        .take(MOST_DETAILS)
        .map(|&cell| format!("{cell} is wrongly starred: {}", why_no_stop(optimum, cell)));
    Err(Fault { summary, details: missed.chain(extra).collect(), cell: Some(first) })
}

fn why_reached(optimum: &Optimum, cell: Cell) -> String {
    let map = optimum.map();
    let best = map.size().neighbours(cell).filter_map(|from| Some((optimum.value(from)?, from))).max();
    let (left, from) = best.unwrap_or((0, cell));
    let cost = map.cost(cell).unwrap_or_default();
    format!("you can get to {from} with {left} MV, and the {} costs {cost}", map.terrain(cell).name())
}

fn why_no_stop(optimum: &Optimum, cell: Cell) -> String {
    match optimum.map().legend().kind(optimum.map().symbol(cell)) {
        Kind::You => "the start stays `Y`".to_owned(),
        Kind::Partner => "you may cross a partner but not stop there".to_owned(),
        _ => optimum.barrier(cell).map(|barrier| barrier.to_string()).unwrap_or_default(),
    }
}
