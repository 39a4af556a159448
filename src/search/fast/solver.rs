//! The answer without the steps.

use std::sync::Arc;

use super::flood::{Flood, reaching_move};
use super::octile::Octile;
use crate::map::Cell;
use crate::rules::{Length, Objective, Problem, Value};
use crate::search::board::{Board, Code};
use crate::search::space::NodeId;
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
    let (numbering, targets) = (board.numbering, board.targets.clone());
    let answer = if problem.is_octile() {
        let target = octile.run(&board, problem.has_goal());
        traced(&board, target, |node| octile.reaching_move(node))
    } else if problem.objective() == Objective::Costs {
        let mut costs = vec![None; problem.size().area()];
        flood.run(&mut board, None, |node, spent, _| {
            costs[problem.size().index(numbering.cell(node))] = Some(Length::straight(spent as u32))
        });
        Answer::Costs(costs)
    } else {
        let mut nearest: Option<(Value, NodeId)> = None;
        match targets[..] {
            [] | [_] => flood.run(&mut board, targets.first().copied(), |_, _, _| {}),
            _ => flood.run(&mut board, None, |node, spent, _| {
                if nearest.is_none_or(|(least, _)| spent < least) && targets.binary_search(&node).is_ok() {
                    nearest = Some((spent, node));
                }
            }),
        }
        traced(&board, nearest.map(|(_, node)| node).or(targets.first().copied()), |node| reaching_move(&board, node))
    };
    flood.recycle(board);
    answer
}

pub(super) fn traced<C: Code>(
    board: &Board<C>,
    target: Option<NodeId>,
    reaching_move: impl Fn(NodeId) -> Option<u8>,
) -> Answer {
    let (problem, numbering) = (board.problem(), board.numbering);
    let is_reached = |cell: Cell| reaching_move(numbering.node(cell)).is_some();
    let parent = |cell: Cell| {
        let node = problem.origins().binary_search(&cell).err().map(|_| numbering.node(cell))?;
        Some(numbering.cell(board.moved_back(node, reaching_move(node)?)))
    };
    Answer::new(problem, target.map(|node| numbering.cell(node)).filter(|&cell| is_reached(cell)), is_reached, parent)
}
