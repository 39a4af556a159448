//! Why a cell ends as it does.

use super::{Remark, Tone, amount};
use crate::map::Cell;
use crate::search::{Optimum, Search};

/// `run` is a finished search.
pub(crate) fn conclusion(run: &Search, optimum: &Optimum, cell: Cell) -> Remark {
    let name = run.algorithm().title();
    let amount = |value: u32| amount(run.grid().rules(), value);
    match (run.value(cell), optimum.value(cell)) {
        (Some(value), _) if cell == run.board().origin_cell() => {
            Remark::new(Tone::Good, "START", format!("The search sets out from {cell} with {}.", amount(value)))
        }
        (Some(value), Some(best)) if value != best && run.stopped_at_goal() => Remark::new(
            Tone::Plain,
            "UNFINISHED",
            format!("{name} stops with {} at {cell}; it never needs the best, {}.", amount(value), amount(best)),
        ),
        (Some(value), Some(best)) if value != best => Remark::new(
            Tone::Bad,
            "WRONG",
            format!("{name} keeps the first offer, {}, though {} is possible.", amount(value), amount(best)),
        ),
        (Some(value), _) => {
            Remark::new(Tone::Good, "REACHED", format!("{cell} ends with {}, the best there is.", amount(value)))
        }
        (None, Some(_)) if run.stopped_at_goal() => {
            Remark::new(Tone::Plain, "NOT NEEDED", format!("{name} stops at its target before it gets to {cell}."))
        }
        (None, Some(best)) => Remark::new(
            Tone::Bad,
            "MISSED",
            format!("{cell} can be reached with {}, but {name} dropped a better offer on the way there.", amount(best)),
        ),
        (None, None) => unreachable(optimum, cell),
    }
}

pub(crate) fn unreachable(optimum: &Optimum, cell: Cell) -> Remark {
    let barrier = optimum.barrier(cell).map(|barrier| format!(": {barrier}")).unwrap_or_default();
    Remark::new(Tone::Bad, "NO WAY", format!("{cell} is never reached{barrier}."))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::map;
    use crate::search::Board;

    #[test]
    fn an_unreached_cell_names_its_barrier() {
        for (text, col, reason) in [
            ("mv: 2\nYR", 1, "the river costs 3 and you arrive at (0,0) with 2"),
            ("mv: 9\nY...\n#E##", 3, "every way in is guarded: the enemy at (1,1) ends the move on (0,1)"),
            ("mv: 9\nYP..\n#E##", 3, "every way in is guarded"),
            ("mv: 9\nYP.\n#E#", 1, "would stop you on your partner"),
            ("mv: 1\nYP.", 1, "your last point"),
            ("mv: 1\nY...", 3, "(0,1) is the nearest you get"),
            ("mv: 9\nY#.", 2, "seal it off"),
            ("mv: 9\nY#.", 1, "the obstacle there is never entered"),
            (".X.", 2, "traps seal it off"),
            ("terrain: W blocked water\n.W.", 2, "blocked cells seal it off"),
            ("X..", 2, "the search cannot set out from the trap at (0,0)"),
            ("mv: 9\nY#.P.\n###E#", 4, "seal it off"),
        ] {
            let said = unreachable(&Optimum::new(Board::forward(map(text)).into()), Cell::new(0, col)).text;
            assert!(said.contains(reason), "{text:?}: {said}");
        }
    }
}
