//! Solving a board, by whichever of its two loops suits the moves.

use std::sync::Arc;

use super::flood::{Flood, reaching_move};
use super::octile::Octile;
use super::solution::{Reached, Solution, Wanted};
use crate::map::Node;
use crate::rules::{GridProblem, Problem, Tile, Value};
use crate::search::route::Route;
use crate::search::space::{NodeId, Space};
use crate::search::spaces::board::{Board, Code};
use crate::search::values::Values;

/// Keeps its buffers from case to case.
#[derive(Default)]
pub(super) struct TileSolver<C> {
    last_board: Option<Board<C>>,
    flood: Flood<C>,
    octile: Octile,
}

/// Takes down each node as a loop reaches it.
struct Recorder {
    spent: Values,
    farthest: Option<NodeId>,
    most: Value,
}

impl Recorder {
    #[inline(always)]
    fn record(&mut self, node: NodeId, spent: Value, tile: Tile) {
        self.spent.set(node as usize, spent);
        // A guarded cell takes all MV, however near it is.
        if spent > self.most && !tile.ends_move && !tile.must_be_left {
            self.farthest = Some(node);
            self.most = spent;
        }
    }
}

impl<C: Code> TileSolver<C> {
    /// Finds the same path as stepping `dial` does. Under octile moves it may be another one as good.
    pub(super) fn solve(&mut self, problem: &Arc<Problem>, grid: &Arc<GridProblem>, wanted: Wanted) -> Solution {
        let mut board = self.board(problem, grid);
        let has_all_values = wanted.has_all_values(problem);
        let spent = Values::new(if has_all_values { board.node_count() } else { 0 }, board.is_wide());
        let mut recorder = Recorder { spent, farthest: None, most: 0 };
        let goal = match grid.is_octile() {
            true => self.run_octile(&board, has_all_values.then_some(&mut recorder)),
            false => self.run_flood(&mut board, has_all_values.then_some(&mut recorder)),
        };

        let parent = |node: Node| {
            let id = problem.origins().binary_search(&node).is_err().then(|| board.id(node))?;
            let by = if grid.is_octile() { self.octile.reaching_move(id) } else { reaching_move(&board, id) };
            Some(board.node(board.moved_back(id, by?)))
        };
        let solution = Solution {
            spent: recorder.spent,
            numbering: Some(board.numbering),
            goal,
            route: goal.filter(|_| wanted.has_paths()).and_then(|goal| Route::traced(problem, goal.node, parent)),
            farthest: recorder.farthest.map(|id| board.node(id)),
            most: recorder.most,
            least: problem.origins().iter().find_map(|&origin| problem.spent_at_origin(origin)).unwrap_or(0),
            ..Solution::default()
        };
        self.last_board = Some(board);
        solution
    }

    /// The cases of a scenario share their cells, and so can share a board. A flood writes on its board, but octile
    /// moves are never flooded.
    fn board(&mut self, problem: &Arc<Problem>, grid: &Arc<GridProblem>) -> Board<C> {
        match self.last_board.take() {
            Some(board) if grid.is_octile() && board.grid.map().shares_cells(grid.map()) => {
                board.for_other_ends(problem, grid)
            }
            board => Board::reusing(board.map(|board| board.tiles).unwrap_or_default(), problem, grid),
        }
    }

    /// Gives the nearest goal. Without a `recorder` it stops there.
    fn run_octile(&mut self, board: &Board<C>, recorder: Option<&mut Recorder>) -> Option<Reached> {
        let stopped_at = self.octile.run(board, recorder.is_none());
        if let Some(recorder) = recorder {
            for id in 0..board.node_count() as NodeId {
                if let Some(spent) = self.octile.spent(id) {
                    recorder.record(id, spent, board.tiles[id as usize].tile());
                }
            }
        }
        let reached = |id: NodeId| Some(Reached { node: board.node(id), spent: self.octile.spent(id)? });
        match stopped_at {
            Some(id) => reached(id),
            None => board.targets.iter().copied().filter_map(reached).min_by_key(|goal| goal.spent),
        }
    }

    /// Gives the nearest goal. Without a `recorder` it stops there, if there is only one.
    fn run_flood(&mut self, board: &mut Board<C>, recorder: Option<&mut Recorder>) -> Option<Reached> {
        let (targets, numbering) = (board.targets.clone(), board.numbering);
        let mut nearest: Option<Reached> = None;
        let mut note_goal = |id: NodeId, spent: Value| {
            if nearest.is_none_or(|nearest| spent < nearest.spent) {
                nearest = Some(Reached { node: numbering.node(id), spent });
            }
        };
        // Each arm has a loop of its own, so that none pays for a test that it does not need.
        match (recorder, &targets[..]) {
            (None, &[target]) => self.flood.run(board, Some(target), |id, spent, _| {
                if id == target {
                    note_goal(id, spent);
                }
            }),
            (mut recorder, _) => self.flood.run(board, None, |id, spent, tile| {
                if let Some(recorder) = &mut recorder {
                    recorder.record(id, spent, tile);
                }
                if targets.binary_search(&id).is_ok() {
                    note_goal(id, spent);
                }
            }),
        }
        nearest
    }
}
