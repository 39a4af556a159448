//! A search as its users hold it: the engine, its space and its tally.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::algorithms::with_policy;
use super::board::with_space;
use super::engine::{Change, Engine, Turn};
use super::policy::Policy;
use super::setup::checked_problem;
use super::space::Space;
use super::tally::Tally;
use super::{Algorithm, Board, SearchError, Step, Watch};
use crate::map::Map;
use crate::rules::{Direction, Problem};

/// A search in progress. As an [`Iterator`] it yields steps 1, 2, 3 and so on, and keeps none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) space: Arc<Board>,
    pub(super) algorithm: Algorithm,
    pub(super) engine: Engine,
    pub(super) tally: Tally,
}

impl Search {
    /// Whether the run has no more steps.
    #[inline]
    pub fn is_finished(&self) -> bool {
        let turn = &self.engine.turn;
        turn.next_edge.is_none() && (turn.stop.is_some() || self.queue_len() == 0)
    }

    /// A search on a space that others may share. The algorithm must suit it.
    pub(crate) fn on(space: &Arc<Board>, algorithm: Algorithm) -> Self {
        let engine = with_space!(*space, space => with_policy!(algorithm, policy => Engine::start(policy, space)));
        Self { space: Arc::clone(space), algorithm, tally: Tally::new(&engine), engine }
    }

    /// The same run at step 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::on(&self.space, self.algorithm)
    }

    /// Takes one step, unless the run is over.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<()> {
        let change =
            with_space!(self.space, space => with_policy!(self.algorithm, policy => self.engine.step(policy, space)))?;
        self.tally.count(change, &mut self.engine);
        Some(())
    }

    /// Takes up to `steps` steps for as long as `visit` goes on, and says how many it took.
    pub(super) fn advance_by(&mut self, steps: u64, visit: impl FnMut(&Turn, Change) -> ControlFlow<()>) -> u64 {
        let Self { space: board, algorithm, engine, tally } = self;
        with_space!(*board, space => with_policy!(*algorithm, policy => advance(engine, tally, policy, space, steps, visit)))
    }

    /// A search of `map` at step 0.
    ///
    /// # Errors
    /// When the map does not suit the algorithm or the direction, such as one with no goal for A*.
    pub fn new(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Result<Self, SearchError> {
        Ok(Self::on(&Board::new(&Arc::new(checked_problem(map, &[algorithm], direction)?)), algorithm))
    }

    /// One that has run to its end.
    pub(super) fn finished(problem: &Arc<Problem>, algorithm: Algorithm) -> Self {
        let mut search = Self::on(&Board::new(problem), algorithm);
        search.run(u64::MAX);
        search
    }

    /// Runs up to `steps` steps without describing them, and says how many it ran.
    pub(crate) fn run(&mut self, steps: u64) -> u64 {
        if !self.can_sprint() {
            return self.advance_by(steps, |_, _| ControlFlow::Continue(()));
        }
        let first = self.step_number();
        while self.step_number() - first < steps && !self.is_finished() {
            self.sprint::<false>(steps - (self.step_number() - first), &Watch::default());
            self.advance();
        }
        self.step_number() - first
    }
}

#[inline(never)]
fn advance(
    engine: &mut Engine,
    total: &mut Tally,
    policy: &impl Policy,
    space: &impl Space,
    steps: u64,
    mut visit: impl FnMut(&Turn, Change) -> ControlFlow<()>,
) -> u64 {
    let mut tally = *total;
    for _ in 0..steps {
        let Some(change) = engine.step(policy, space) else { break };
        tally.count(change, engine);
        if visit(&engine.turn, change).is_break() {
            break;
        }
    }
    tally.step_number() - std::mem::replace(total, tally).step_number()
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.advance().map(|()| self.step())
    }
}
