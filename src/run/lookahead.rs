//! The copy of a run that goes ahead of the one on show: it lays checkpoints and finds the end.
//!
//! Jobs share it. Only they move it, and the screen has a copy of its [`RunSummary`].

use std::sync::{Arc, Mutex};

use super::Ledger;
use super::checkpoints::Checkpoints;
use super::job::{Job, Progress, SLICE, Slice, lock};
use crate::search::{Algorithm, Optimum, Prepared, QueueRoom, Score, Search};

#[derive(Debug)]
pub(super) struct Ending {
    pub search: Arc<Search>,
    pub score: Score,
    pub ledger: Option<Ledger>,
}

/// What a lookahead has found so far.
#[derive(Clone, Debug)]
pub(super) struct RunSummary {
    pub explored: u64,
    pub ending: Option<Arc<Ending>>,
}

#[derive(Debug)]
pub(crate) struct Lookahead {
    prepared: Arc<Prepared>,
    algorithm: Algorithm,
    room: QueueRoom,
    /// Missing for as long as the map is being solved.
    optimum: Option<Arc<Optimum>>,
    /// The search is made by the first job that needs it, and given away once it has ended.
    search: Mutex<Option<Search>>,
    pub(super) checkpoints: Mutex<Checkpoints>,
    summary: Mutex<RunSummary>,
}

impl Lookahead {
    pub(super) fn new(
        start: &Search,
        room: QueueRoom,
        optimum: Option<&Arc<Optimum>>,
        checkpoints: Checkpoints,
    ) -> Self {
        Self {
            prepared: Arc::clone(start.prepared()),
            algorithm: start.algorithm(),
            room,
            optimum: optimum.cloned(),
            checkpoints: Mutex::new(checkpoints),
            summary: Mutex::new(RunSummary { explored: 0, ending: None }),
            search: Mutex::new(None),
        }
    }

    /// Runs `lookaheads` to their ends, and then gives `result`.
    pub(super) fn finishing<T: Send + 'static>(lookaheads: Vec<Arc<Self>>, result: fn() -> T) -> Job<T> {
        Job::new(move || {
            for lookahead in &lookaheads {
                lookahead.explore(SLICE);
            }
            match lookaheads
                .iter()
                .filter(|lookahead| lookahead.ending().is_none())
                .map(|lookahead| lookahead.explored())
                .max()
            {
                Some(steps) => Slice::Going(Progress { steps, fraction: None }),
                None => Slice::Done(result()),
            }
        })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.algorithm.is_exact_on(self.prepared.problem())
    }

    pub(super) fn summary(&self) -> RunSummary {
        lock(&self.summary).clone()
    }

    pub(super) fn explored(&self) -> u64 {
        lock(&self.summary).explored
    }

    pub(super) fn ending(&self) -> Option<Arc<Search>> {
        lock(&self.summary).ending.as_ref().map(|ending| Arc::clone(&ending.search))
    }

    /// Whether it has got to `step`, or to the end. If not, it goes a slice further.
    pub(super) fn reaches(&self, step: u64, slice: u64) -> bool {
        let has_reached = || self.explored() >= step || self.ending().is_some();
        if !has_reached() {
            self.explore(slice);
        }
        has_reached()
    }

    /// Runs up to `slice` steps, unless another job is doing just that.
    pub(super) fn explore(&self, mut slice: u64) {
        let (Ok(mut running), Some(optimum)) = (self.search.try_lock(), &self.optimum) else { return };
        if running.is_none() && self.ending().is_none() {
            *running = Some(self.resume_before(0));
        }
        while let Some(search) = running.as_mut().filter(|search| slice > 0 && !search.is_finished()) {
            let checkpoint = lock(&self.checkpoints).next_due();
            slice -= search.run(slice.min(checkpoint - search.step_number()));
            if search.step_number() == checkpoint {
                lock(&self.checkpoints).lay(search);
            }
            lock(&self.summary).explored = search.step_number();
        }
        if let Some(search) = running.take_if(|search| search.is_finished()) {
            let ending =
                Ending { score: Score::of(&search, optimum), ledger: Ledger::of(&search), search: Arc::new(search) };
            lock(&self.summary).ending = Some(Arc::new(ending));
        }
    }

    /// The step of the last checkpoint at or before `step`.
    pub(super) fn checkpoint_before(&self, step: u64) -> u64 {
        lock(&self.checkpoints).before(step).map_or(0, |snapshot| snapshot.step_number())
    }

    /// The run as it was there.
    pub(super) fn resume_before(&self, step: u64) -> Search {
        lock(&self.checkpoints)
            .before(step)
            .map_or_else(|| Search::within(&self.prepared, self.algorithm, self.room), |snapshot| snapshot.restore())
    }
}
