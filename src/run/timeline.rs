//! Travel through one run without recording it.
//!
//! The search on show keeps a short window of undo records. A far jump replays from one of the lookahead's checkpoints, in
//! a search that takes the place of the first only once it has arrived.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Ledger;
use super::checkpoints::Checkpoints;
use super::job::Progress;
use super::lookahead::{Lookahead, RunSummary};
use crate::map::Node;
use crate::rules::Problem;
use crate::search::{Algorithm, Event, Optimum, QueueRoom, Score, Search, Step, TooLarge, Undo, Usage, queue_room};

/// Checkpoints get what a run leaves of the first number, and no more than the second.
const MOST_BYTES: usize = 590_000_000;
const MOST_CHECKPOINT_BYTES: usize = 110_000_000;
/// The map, its board and its best values, and three searches: the one on show, the lookahead and a replay.
const BYTES_A_NODE: usize = 31;

/// How much a timeline may keep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The memory for all its checkpoints, and the most that one of them may take.
    pub checkpoint_bytes: usize,
    pub snapshot_bytes: usize,
    pub queue_room: QueueRoom,
    pub least_gap: u64,
    /// Steps that can be taken back without a replay.
    pub window: u64,
}

/// The room for each queue when `algorithms` are shown side by side, unless they would not fit in memory.
pub(crate) fn room_to_show(problem: &Problem, algorithms: &[Algorithm]) -> Result<QueueRoom, TooLarge> {
    // A run has the search on show, its lookahead, and one for a jump or a scan. One more refills an undo window, and
    // a new checkpoint is made before old ones are dropped.
    let runs = algorithms.len();
    let other_bytes = MOST_CHECKPOINT_BYTES + MOST_CHECKPOINT_BYTES / runs;
    queue_room(problem, algorithms, Usage { runs, searches: 3 * runs + 1, other_bytes })
}

impl Limits {
    /// The limits of `run`, which is one of so many `runs`.
    pub(super) fn sharing(run: &Search, runs: usize, queue_room: QueueRoom) -> Self {
        let nodes = run.problem().node_count();
        let checkpoint_bytes = MOST_CHECKPOINT_BYTES.min(MOST_BYTES.saturating_sub(BYTES_A_NODE * nodes)) / runs;
        // A checkpoint costs by the cell, so this keeps it a small part of the run.
        let least_gap = if run.can_sprint() { 3 * nodes } else { nodes / 2 };
        let snapshot_bytes = MOST_CHECKPOINT_BYTES / runs;
        Self {
            checkpoint_bytes,
            snapshot_bytes,
            queue_room,
            least_gap: (least_gap as u64).max(1 << 16),
            window: 1 << 14,
        }
    }
}

/// A search and its undo window.
#[derive(Debug)]
pub(super) struct Undoable {
    /// Shared only until a scan has made its own copy.
    search: Arc<Search>,
    undos: VecDeque<Undo>,
}

impl Undoable {
    fn at(search: Search) -> Self {
        Self { search: Arc::new(search), undos: VecDeque::new() }
    }

    /// The earliest step that undoing reaches.
    fn earliest(&self) -> u64 {
        self.search.step_number() - self.undos.len() as u64
    }

    fn walk_to(&mut self, step: u64, window: u64) {
        let search = Arc::make_mut(&mut self.search);
        while search.step_number() > step
            && let Some(undo) = self.undos.pop_back()
        {
            search.undo(undo);
        }
        if search.run(step.saturating_sub(search.step_number()).saturating_sub(window)) > 0 {
            self.undos.clear();
        }
        while search.step_number() < step
            && let Some(undo) = search.step_with_undo()
        {
            if self.undos.len() as u64 == window {
                self.undos.pop_front();
            }
            self.undos.push_back(undo);
        }
    }
}

/// The work of a far jump.
pub(super) struct Replay {
    lookahead: Arc<Lookahead>,
    to: u64,
    window: u64,
    undoable: Option<Undoable>,
}

impl Replay {
    /// Does a slice of the work of getting to its step, or to the end if that comes first.
    pub(super) fn work(&mut self, slice: u64) -> Result<Undoable, Progress> {
        if !self.lookahead.reaches(self.to, slice) {
            let steps = self.lookahead.explored();
            return Err(Progress { steps, fraction: (self.to != u64::MAX).then(|| steps as f64 / self.to as f64) });
        }
        let to = self.to.min(self.lookahead.explored());
        let logged_from = to.saturating_sub(self.window);
        let mut undoable =
            self.undoable.take().unwrap_or_else(|| Undoable::at(self.lookahead.resume_before(logged_from)));
        let search = Arc::make_mut(&mut undoable.search);
        search.run(slice.min(logged_from - search.step_number()));
        let steps = search.step_number();
        if steps < logged_from {
            self.undoable = Some(undoable);
            let from = self.lookahead.checkpoint_before(steps);
            return Err(Progress { steps, fraction: Some((steps - from) as f64 / (to - from) as f64) });
        }
        undoable.walk_to(to, self.window);
        Ok(undoable)
    }
}

#[derive(Debug)]
pub(crate) struct Timeline {
    shown: Undoable,
    pub(super) lookahead: Arc<Lookahead>,
    summary: RunSummary,
    window: u64,
}

impl Timeline {
    pub(super) fn new(start: Search, optimum: Option<&Arc<Optimum>>, limits: Limits) -> Self {
        let checkpoints = Checkpoints::new(limits.checkpoint_bytes, limits.snapshot_bytes, limits.least_gap);
        let lookahead = Lookahead::new(&start, limits.queue_room, optimum, checkpoints);
        Self {
            shown: Undoable::at(start),
            summary: lookahead.summary(),
            lookahead: Arc::new(lookahead),
            window: limits.window,
        }
    }

    pub(crate) fn shown(&self) -> &Search {
        &self.shown.search
    }

    pub(super) fn lend(&self) -> Arc<Search> {
        Arc::clone(&self.shown.search)
    }

    /// Takes in what the lookahead has found.
    pub(super) fn collect(&mut self) {
        if self.summary.ending.is_none() {
            self.summary = self.lookahead.summary();
        }
    }

    pub(crate) fn ledger(&self) -> Option<&Ledger> {
        self.summary.ending.as_ref()?.ledger.as_ref()
    }

    /// The search at its last step, once the lookahead has got there.
    pub(crate) fn ending(&self) -> Option<&Arc<Search>> {
        Some(&self.summary.ending.as_ref()?.search)
    }

    pub(super) fn score(&self) -> Option<&Score> {
        Some(&self.summary.ending.as_ref()?.score)
    }

    pub(crate) fn total(&self) -> Option<u64> {
        self.ending().map(|search| search.step_number())
    }

    /// The furthest step known to exist.
    pub(crate) fn explored(&self) -> u64 {
        self.summary.explored.max(self.shown().step_number())
    }

    /// The offers that `node` has taken within the undo window, the newest first.
    pub(crate) fn improvements(&self, node: Node) -> impl Iterator<Item = Step> {
        self.shown().improvements(node, self.shown.undos.iter().rev())
    }

    /// The latest pop and its offers so far, in order. Empty at the start, and where the pop has left the undo window.
    pub(crate) fn since_pop(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for step in self.shown().past(self.shown.undos.iter().rev()) {
            steps.push(step);
            if let Event::Pop(_) = step.event {
                steps.reverse();
                return steps;
            }
        }
        Vec::new()
    }

    /// What it takes to get to `step`, unless that is within `slice` steps or the undo window.
    pub(super) fn replay_to(&self, step: u64, slice: u64) -> Option<Replay> {
        let near = self.shown.earliest()..=self.shown().step_number().saturating_add(slice);
        (!near.contains(&self.clamped(step))).then(|| self.replay(step))
    }

    /// Shows `step`, which is near or which `arrival` stands on.
    pub(super) fn go(&mut self, step: u64, arrival: Option<Undoable>) {
        match (arrival, self.clamped(step)) {
            (Some(undoable), _) => self.shown = undoable,
            (None, step) if step != self.shown().step_number() => self.shown.walk_to(step, self.window),
            (None, _) => {}
        }
    }

    /// Where the undo window ends, if stepping back is about to get there.
    pub(super) fn window_end(&self) -> Option<u64> {
        Some(self.shown.earliest()).filter(|&end| end > 0 && (self.shown.undos.len() as u64) < self.window / 2)
    }

    pub(super) fn replay(&self, to: u64) -> Replay {
        Replay { lookahead: Arc::clone(&self.lookahead), to, window: self.window, undoable: None }
    }

    /// Lengthens the undo window backwards, with a search that stands at its end.
    pub(super) fn refill(&mut self, Undoable { mut undos, .. }: Undoable) {
        undos.append(&mut self.shown.undos);
        undos.drain(..undos.len().saturating_sub(self.window as usize));
        self.shown.undos = undos;
    }

    /// The step after the one on show, leaving that as it is.
    pub(super) fn peek(&mut self) -> Option<Step> {
        let search = Arc::make_mut(&mut self.shown.search);
        let (undo, step) = (search.step_with_undo()?, search.step());
        search.undo(undo);
        Some(step)
    }

    fn clamped(&self, step: u64) -> u64 {
        let shown = self.shown();
        step.min(self.total().unwrap_or(if shown.is_finished() { shown.step_number() } else { u64::MAX }))
    }
}
