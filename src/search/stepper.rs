//! A search as its users hold it: the engine, its board and its tally.

use std::sync::Arc;

use super::algorithms::with_policy;
use super::board::MoveSet;
use super::engine::Engine;
use super::policy::Policy;
use super::setup::checked_problem;
use super::tally::Tally;
use super::{Algorithm, Board, SearchError, Step, Watch};
use crate::map::Map;
use crate::rules::{Direction, Problem};

/// A search in progress. As an [`Iterator`] it yields steps 1, 2, 3 and so on, and keeps none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) board: Arc<Board>,
    pub(super) algorithm: Algorithm,
    pub(super) engine: Engine,
    pub(super) tally: Tally,
}

impl Search {
    /// A search of `map` at step 0.
    ///
    /// # Errors
    /// When the map does not suit the algorithm or the direction, such as one with no goal for A*.
    pub fn new(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Result<Self, SearchError> {
        Ok(Self::on(&Board::new(&Arc::new(checked_problem(map, &[algorithm], direction)?)), algorithm))
    }

    /// A search on a board that others may share. The algorithm must suit it.
    pub(crate) fn on(board: &Arc<Board>, algorithm: Algorithm) -> Self {
        let engine = with_policy!(algorithm, policy => Engine::start(policy, board));
        Self { board: Arc::clone(board), algorithm, tally: Tally::new(&engine), engine }
    }

    /// One that has run to its end.
    pub(super) fn finished(problem: &Arc<Problem>, algorithm: Algorithm) -> Self {
        let mut search = Self::on(&Board::new(problem), algorithm);
        search.run(u64::MAX);
        search
    }

    /// The same run at step 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::on(&self.board, self.algorithm)
    }

    /// Whether the run has no more steps.
    #[inline]
    pub fn is_finished(&self) -> bool {
        let turn = &self.engine.turn;
        turn.moves_left == MoveSet::NONE && (turn.reached_goal || self.engine.frontier.len() == 0)
    }

    /// Runs up to `steps` steps without describing them, and says how many it ran.
    pub(crate) fn run(&mut self, steps: u64) -> u64 {
        if !self.can_sprint() {
            return with_policy!(self.algorithm, policy => self.run_under(policy, steps));
        }
        let first = self.step_number();
        while self.step_number() - first < steps && !self.is_finished() {
            self.sprint::<false>(steps - (self.step_number() - first), &Watch::default());
            self.advance();
        }
        self.step_number() - first
    }

    #[inline(never)]
    fn run_under(&mut self, policy: &impl Policy, steps: u64) -> u64 {
        let (board, engine, mut tally) = (&*self.board, &mut self.engine, self.tally);
        for _ in 0..steps {
            let Some(change) = engine.step(policy, board) else { break };
            tally.count(change, engine);
        }
        tally.step_number() - std::mem::replace(&mut self.tally, tally).step_number()
    }

    /// Takes one step, unless the run is over.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<()> {
        let change = with_policy!(self.algorithm, policy => self.engine.step(policy, &self.board))?;
        self.tally.count(change, &mut self.engine);
        Some(())
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.advance().map(|()| self.step())
    }
}
