//! A search as its users hold it: the engine, its space and its tally.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::algorithms::{Algorithm, with_policy};
use super::engine::{Change, Engine, Relaxation, Turn};
use super::fast::sprint;
use super::frontier::Frontier;
use super::memory::{QueueRoom, TooLarge, Usage, queue_room};
use super::policy::Policy;
use super::setup::{SearchError, checked_problem};
use super::space::Space;
use super::spaces::{Prepared, with_space};
use super::step::{Outcome, Step};
use super::tally::Tally;
use super::watch::Watch;
use crate::map::Map;
use crate::rules::{Direction, Problem};

/// A search in progress. As an [`Iterator`] it yields steps 1, 2, 3 and so on, and keeps none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) prepared: Arc<Prepared>,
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

    /// Whether the node that was popped last has an edge left to examine.
    pub(crate) fn has_next_edge(&self) -> bool {
        self.engine.turn.next_edge.is_some()
    }

    /// A search at step 0, with no limit on its queue. The algorithm must suit the problem.
    pub(crate) fn on(prepared: &Arc<Prepared>, algorithm: Algorithm) -> Self {
        Self::within(prepared, algorithm, QueueRoom::UNLIMITED)
    }

    /// A search at step 0, which gives up if its queue outgrows `room`.
    pub(crate) fn within(prepared: &Arc<Prepared>, algorithm: Algorithm, room: QueueRoom) -> Self {
        Self::limited(prepared, algorithm, Frontier::capacity(algorithm.policy().order(), room.0))
    }

    /// A search that is to be run by itself, unless it would not fit in memory.
    pub(crate) fn alone(problem: &Arc<Problem>, algorithm: Algorithm) -> Result<Self, TooLarge> {
        let room = queue_room(problem, &[algorithm], Usage::ONE)?;
        Ok(Self::within(&Prepared::new(problem), algorithm, room))
    }

    fn limited(prepared: &Arc<Prepared>, algorithm: Algorithm, queue_limit: usize) -> Self {
        let engine = with_space!(prepared, space => with_policy!(algorithm, policy => Engine::start(policy, space, queue_limit)));
        Self { prepared: Arc::clone(prepared), algorithm, tally: Tally::new(&engine), engine }
    }

    /// A copy of this run at step 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::limited(&self.prepared, self.algorithm, self.engine.queue_limit)
    }

    /// Takes one step, unless the run is over.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<()> {
        let change = with_space!(self.prepared, space => with_policy!(self.algorithm, policy => self.engine.step(policy, space)))?;
        self.tally.count(change, &mut self.engine);
        Some(())
    }

    /// Takes up to `steps` steps for as long as `visit` goes on, and says how many it took.
    pub(super) fn advance_by(&mut self, steps: u64, visit: impl FnMut(&Turn, Change) -> ControlFlow<()>) -> u64 {
        let Self { prepared, algorithm, engine, tally } = self;
        with_space!(prepared, space => with_policy!(*algorithm, policy => advance(engine, tally, policy, space, steps, visit)))
    }

    /// A search of `map` at step 0.
    ///
    /// # Errors
    /// When the map does not suit the algorithm or the direction, such as one with no goal for A*.
    pub fn new(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Result<Self, SearchError> {
        Ok(Self::on(&Prepared::new(&Arc::new(checked_problem(map, &[algorithm], direction)?)), algorithm))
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

    /// Goes on to a later step, up to the one numbered `last`. It passes over no step that `watch` names.
    pub(crate) fn next_watched(&mut self, last: u64, watch: &Watch) -> Option<Step> {
        let most = last.checked_sub(self.step_number()).filter(|&most| most > 0)?;
        if self.can_sprint() {
            self.sprint::<true>(most, watch);
            return self.next();
        }
        let taken = self.advance_by(most, |_, change| {
            let Change::Relax(Relaxation { node, outcome, old, .. }) = change else { return ControlFlow::Continue(()) };
            let is_correction = outcome == Outcome::Improved && old.is_some();
            let is_watched = watch.nodes.contains(node) || watch.corrections && is_correction;
            if is_watched { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (taken > 0).then(|| self.step())
    }

    /// Whether a tuned loop can take whole pops at a time.
    pub(crate) fn can_sprint(&self) -> bool {
        self.prepared.sprint_board().is_some() && sprint::suits(self.algorithm)
    }

    #[inline(always)]
    fn sprint<const WATCHED: bool>(&mut self, most: u64, watch: &Watch) {
        if let Some(board) = self.prepared.sprint_board() {
            sprint::run::<WATCHED>(self.algorithm, board, &mut self.engine, &mut self.tally.counters, most, watch);
        }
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
    // A local copy can stay in registers.
    let mut tally = *total;
    for _ in 0..steps {
        let Some(change) = engine.step(policy, space) else { break };
        tally.count(change, engine);
        if visit(&engine.turn, change).is_break() {
            break;
        }
    }
    let taken = tally.step_number() - total.step_number();
    *total = tally;
    taken
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.advance().map(|()| self.step())
    }
}
