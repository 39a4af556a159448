//! The answer without the steps.

use std::sync::Arc;

use super::flood::{Flood, reaching_move};
use crate::map::Cell;
use crate::rules::Problem;
use crate::search::Answer;
use crate::search::board::{Code, Place};

/// Buffers that are reused from case to case. A byte a cell is faster, where the costs fit in one.
#[derive(Default)]
pub(crate) struct Solver {
    narrow: Flood<u8>,
    wide: Flood<u16>,
}

impl Solver {
    /// The same answer, path and all, as stepping `dial` gives.
    pub(crate) fn solve(&mut self, problem: &Arc<Problem>) -> Answer {
        if problem.cost_limit() <= u8::MOST_COST {
            solve(&mut self.narrow, problem)
        } else {
            solve(&mut self.wide, problem)
        }
    }
}

fn solve<C: Code>(flood: &mut Flood<C>, problem: &Arc<Problem>) -> Answer {
    let mut board = flood.board(problem);
    let (places, targets) = (board.places, board.targets.clone());
    let mut nearest: Option<(u32, Place)> = None;
    match targets[..] {
        [] | [_] => flood.run(&mut board, targets.first().copied(), |_, _, _| {}),
        _ => flood.run(&mut board, None, |place, spent, _| {
            if nearest.is_none_or(|(least, _)| spent < least) && targets.binary_search(&place).is_ok() {
                nearest = Some((spent, place));
            }
        }),
    }
    let is_reached = |cell: Cell| reaching_move(&board, places.place(cell)).is_some();
    let parent = |cell: Cell| {
        let place = problem.origins().binary_search(&cell).err().map(|_| places.place(cell))?;
        Some(places.cell(board.moved_back(place, reaching_move(&board, place)?)))
    };
    let target = nearest.map(|(_, place)| place).or(targets.first().copied()).map(|place| places.cell(place));
    let answer = Answer::new(problem, target.filter(|&cell| is_reached(cell)), is_reached, parent);
    flood.recycle(board);
    answer
}
