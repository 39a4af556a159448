//! The answer without the steps.

use std::sync::Arc;

use super::flood::{Flood, reaching_move};
use super::octile::Octile;
use crate::map::Cell;
use crate::rules::Value;
use crate::rules::{Length, Objective, Problem};
use crate::search::board::{Board, Code, Place};
use crate::search::{Algorithm, Answer, Search};

/// Buffers that are reused from case to case. A byte a cell is faster, where the costs fit in one.
#[derive(Default)]
pub(crate) struct Solver {
    narrow: Flood<u8>,
    wide: Flood<u16>,
    octile: Octile,
}

impl Solver {
    /// The same answer, path and all, as stepping `dial` gives. Under octile moves the path may be another as good.
    pub(crate) fn solve(&mut self, problem: &Arc<Problem>) -> Answer {
        // The tuned paths take a move's cost from the cell entered alone.
        if problem.starts_in_water() {
            Search::finished(problem, Algorithm::Dijkstra).answer()
        } else if problem.cost_limit() <= u8::MOST_COST {
            solve(&mut self.narrow, &mut self.octile, problem)
        } else {
            solve(&mut self.wide, &mut self.octile, problem)
        }
    }
}

fn solve<C: Code>(flood: &mut Flood<C>, octile: &mut Octile, problem: &Arc<Problem>) -> Answer {
    let mut board = flood.board(problem);
    let (places, targets) = (board.places, board.targets.clone());
    let answer = if problem.is_octile() {
        let target = octile.run(&board, problem.has_goal());
        traced(&board, target, |place| octile.reaching_move(place))
    } else if problem.objective() == Objective::Costs {
        let mut costs = vec![None; problem.size().area()];
        flood.run(&mut board, None, |place, spent, _| {
            costs[problem.size().index(places.cell(place))] = Some(Length::straight(spent as u32))
        });
        Answer::Costs(costs)
    } else {
        let mut nearest: Option<(Value, Place)> = None;
        match targets[..] {
            [] | [_] => flood.run(&mut board, targets.first().copied(), |_, _, _| {}),
            _ => flood.run(&mut board, None, |place, spent, _| {
                if nearest.is_none_or(|(least, _)| spent < least) && targets.binary_search(&place).is_ok() {
                    nearest = Some((spent, place));
                }
            }),
        }
        traced(&board, nearest.map(|(_, place)| place).or(targets.first().copied()), |place| {
            reaching_move(&board, place)
        })
    };
    flood.recycle(board);
    answer
}

pub(super) fn traced<C: Code>(
    board: &Board<C>,
    target: Option<Place>,
    reaching_move: impl Fn(Place) -> Option<u8>,
) -> Answer {
    let (problem, places) = (board.problem(), board.places);
    let is_reached = |cell: Cell| reaching_move(places.place(cell)).is_some();
    let parent = |cell: Cell| {
        let place = problem.origins().binary_search(&cell).err().map(|_| places.place(cell))?;
        Some(places.cell(board.moved_back(place, reaching_move(place)?)))
    };
    Answer::new(problem, target.map(|place| places.cell(place)).filter(|&cell| is_reached(cell)), is_reached, parent)
}
