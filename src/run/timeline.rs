//! Travel through one run without recording it.
//!
//! The search on show keeps a short window of undo records. A scout runs ahead of it, laying checkpoints and finding
//! the total. A far jump replays from the nearest checkpoint in a third search, which takes the place of the first
//! only once it has arrived. Work is given in slices, counted in steps.

use std::cell::OnceCell;
use std::collections::VecDeque;

use super::Ledger;
use super::chart::Chart;
use super::checkpoints::Checkpoints;
use crate::map::Cell;
use crate::search::{Order, Search, Snapshot, Step, Undo};

/// How much a timeline may keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub checkpoint_bytes: usize,
    pub least_gap: u64,
    /// Steps that can be taken back without a replay.
    pub window: u64,
}

/// A search and its undo window.
#[derive(Debug)]
struct Traveller {
    search: Search,
    undos: VecDeque<Undo>,
}

impl Traveller {
    /// The earliest step that undoing reaches.
    fn earliest(&self) -> u64 {
        self.search.step_number() - self.undos.len() as u64
    }

    fn walk_to(&mut self, step: u64, window: u64) {
        while self.search.step_number() > step
            && let Some(undo) = self.undos.pop_back()
        {
            self.search.undo(undo);
        }
        let unlogged = step.saturating_sub(self.search.step_number()).saturating_sub(window);
        if self.search.run(unlogged) > 0 {
            self.undos.clear();
        }
        while self.search.step_number() < step
            && let Some(undo) = self.search.step_with_undo()
        {
            if self.undos.len() as u64 == window {
                self.undos.pop_front();
            }
            self.undos.push_back(undo);
        }
    }
}

#[derive(Debug)]
struct Replay {
    traveller: Traveller,
    from: u64,
    to: u64,
}

#[derive(Debug)]
pub(crate) struct Timeline {
    shown: Traveller,
    /// Made when it first runs, so that the first frame does not wait for it.
    scout: Option<Search>,
    replay: Option<Replay>,
    checkpoints: Checkpoints,
    chart: Chart,
    ledger: OnceCell<Ledger>,
    window: u64,
}

impl Timeline {
    /// A timeline that shares the memory for checkpoints with `sharers - 1` others.
    pub(crate) fn new(search: Search, sharers: usize) -> Self {
        let cells = search.problem().size().area();
        let checkpoint_bytes = (150 << 20).max(24 * cells) / sharers;
        // A checkpoint costs about a step for every few cells, so this keeps it a small part of the run.
        let least_gap = (cells as u64).max(1 << 16);
        Self::with_limits(search, Limits { checkpoint_bytes, least_gap, window: 1 << 14 })
    }

    pub(super) fn with_limits(search: Search, limits: Limits) -> Self {
        Self {
            chart: Chart::new(&search),
            ledger: OnceCell::new(),
            shown: Traveller { search, undos: VecDeque::new() },
            scout: None,
            replay: None,
            checkpoints: Checkpoints::new(limits.checkpoint_bytes, limits.least_gap),
            window: limits.window,
        }
    }

    pub(crate) fn shown(&self) -> &Search {
        &self.shown.search
    }

    pub(crate) fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The textbook's array, for the runs that it has one for and that are short enough.
    pub(crate) fn ledger(&self) -> Option<&Ledger> {
        let (search, problem) = (self.shown(), self.shown().problem());
        let has_one =
            problem.is_textbook() && problem.has_fights() && search.algorithm().policy().order() == Order::Fifo;
        (has_one && self.total()? <= Ledger::MOST_STEPS).then(|| self.ledger.get_or_init(|| Ledger::of(search)))
    }

    /// The parent that the examined cell had before the step on show.
    pub(crate) fn former_parent(&self) -> Option<Cell> {
        self.shown().parent_before(self.shown.undos.back()?)
    }

    /// The offers that `cell` has taken within the undo window, the newest first.
    pub(crate) fn improvements(&self, cell: Cell) -> impl Iterator<Item = Step> {
        self.shown().improvements(cell, self.shown.undos.iter().rev())
    }

    /// The search at its last step, once the scout has got there.
    pub(crate) fn ending(&self) -> Option<&Search> {
        self.scout.as_ref().filter(|scout| scout.is_finished())
    }

    pub(crate) fn total(&self) -> Option<u64> {
        self.ending().map(Search::step_number)
    }

    /// The furthest step known to exist.
    pub(crate) fn explored(&self) -> u64 {
        self.scout.as_ref().map_or(0, Search::step_number).max(self.shown().step_number())
    }

    /// Runs the scout for up to `slice` steps.
    pub(crate) fn explore(&mut self, mut slice: u64) {
        let scout = self.scout.get_or_insert_with(|| self.shown.search.restarted());
        while slice > 0 && !scout.is_finished() {
            let due = self.checkpoints.next_due();
            slice -= scout.run(slice.min(due.min(self.chart.next_due()) - scout.step_number()));
            if scout.step_number() == self.chart.next_due() || scout.is_finished() {
                self.chart.sample(scout);
            }
            if scout.step_number() == due {
                self.checkpoints.lay(scout);
            }
        }
    }

    /// Does a slice of the work of getting to `step`, or to the end if that comes first. Once it says true,
    /// [`go`](Self::go) is quick. What is on show does not change.
    pub(crate) fn prepare(&mut self, step: u64, slice: u64) -> bool {
        let step = self.clamped(step);
        if self.is_near(step, slice) {
            return true;
        }
        if self.total().is_none() && self.scout.as_ref().is_none_or(|scout| scout.step_number() < step) {
            self.explore(slice);
            return false;
        }
        self.replay_to(step, slice)
    }

    /// Shows `step`, for which [`prepare`](Self::prepare) has said true.
    pub(crate) fn go(&mut self, step: u64) {
        let step = self.clamped(step);
        if let Some(replay) =
            self.replay.take_if(|replay| replay.to == step && replay.traveller.search.step_number() == step)
        {
            self.shown = replay.traveller;
        }
        self.shown.walk_to(step, self.window);
    }

    /// How much of the way to `step` is done, where that can be known.
    pub(crate) fn progress(&self, step: u64) -> Option<f64> {
        match &self.replay {
            Some(Replay { traveller, from, to }) if *to == self.clamped(step) => {
                Some((traveller.search.step_number() - from) as f64 / (to - from).max(1) as f64)
            }
            _ => (step != u64::MAX).then(|| self.explored() as f64 / step.max(1) as f64),
        }
    }

    /// Whether stepping back is about to run out of undo records.
    pub(crate) fn needs_refill(&self) -> bool {
        self.shown.earliest() > 0 && (self.shown.undos.len() as u64) < self.window / 2
    }

    /// Does a slice of the work of lengthening the undo window backwards.
    pub(crate) fn refill(&mut self, slice: u64) {
        if self.replay_to(self.shown.earliest(), slice)
            && let Some(mut replay) = self.replay.take()
        {
            replay.traveller.undos.append(&mut self.shown.undos);
            let excess = replay.traveller.undos.len().saturating_sub(self.window as usize);
            replay.traveller.undos.drain(..excess);
            self.shown.undos = replay.traveller.undos;
        }
    }

    /// The step after the one on show, leaving that as it is.
    pub(crate) fn peek(&mut self) -> Option<Step> {
        let undo = self.shown.search.step_with_undo()?;
        let step = self.shown.search.step();
        self.shown.search.undo(undo);
        Some(step)
    }

    /// A state at or before `step` that needs no replay: a checkpoint or the undo window's far end.
    pub(crate) fn resume_before(&self, step: u64) -> Search {
        let (checkpoint, earliest) = (self.checkpoints.before(step), self.shown.earliest());
        match checkpoint {
            _ if (checkpoint.map_or(0, Snapshot::step_number)..=step).contains(&earliest) => {
                let mut search = self.shown().clone();
                self.shown.undos.iter().rev().for_each(|&undo| search.undo(undo));
                search
            }
            Some(checkpoint) => checkpoint.restore(self.shown()),
            None => self.shown().restarted(),
        }
    }

    #[cfg(test)]
    pub(super) fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    fn clamped(&self, step: u64) -> u64 {
        let shown = self.shown();
        step.min(self.total().unwrap_or(if shown.is_finished() { shown.step_number() } else { u64::MAX }))
    }

    fn is_near(&self, step: u64, slice: u64) -> bool {
        (self.shown.earliest()..=self.shown().step_number().saturating_add(slice)).contains(&step)
    }

    /// Replays a slice of the way to `step`, which must exist, and says whether it has arrived.
    fn replay_to(&mut self, step: u64, slice: u64) -> bool {
        let mut replay = self.replay.take().filter(|replay| replay.to == step).unwrap_or_else(|| {
            let search = self.resume_before(step.saturating_sub(self.window));
            Replay { from: search.step_number(), to: step, traveller: Traveller { search, undos: VecDeque::new() } }
        });
        let search = &mut replay.traveller.search;
        let unlogged = step.saturating_sub(self.window).saturating_sub(search.step_number());
        search.run(unlogged.min(slice));
        let arrives = unlogged <= slice;
        if arrives {
            replay.traveller.walk_to(step, self.window);
        }
        self.replay = Some(replay);
        arrives
    }
}
