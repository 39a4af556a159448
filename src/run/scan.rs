//! Looking through a run for steps of interest, a slice at a time, on a copy of the search.

use std::collections::HashSet;
use std::sync::Arc;

use super::Timeline;
use crate::map::Cell;
use crate::rules::Problem;
use crate::search::{Optimum, Outcome, Relax, Search, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breakpoint {
    CellChanges(Cell),
    Correction,
    QueuedAgain,
    /// The cell that the search heads for takes a value.
    GoalReached,
}

impl Breakpoint {
    /// Whether it can be hit at all.
    pub(crate) fn suits(self, problem: &Problem) -> bool {
        match self {
            Self::CellChanges(cell) => problem.size().contains(cell),
            Self::GoalReached => problem.has_goal(),
            Self::Correction | Self::QueuedAgain => true,
        }
    }

    pub(crate) fn is_hit(self, step: &Step, problem: &Problem) -> bool {
        step.relax().filter(|relax| relax.outcome == Outcome::Improved).is_some_and(|relax| match self {
            Self::CellChanges(cell) => relax.cell == cell,
            Self::Correction => relax.is_correction(),
            Self::QueuedAgain => relax.is_correction() && relax.queued,
            Self::GoalReached => problem.is_target(relax.cell),
        })
    }
}

/// Finds the nearest step, on one side of a given one, at which a breakpoint is hit.
#[derive(Debug)]
pub(crate) struct BreakScan {
    search: Search,
    breakpoints: Vec<Breakpoint>,
    backward: bool,
    /// The stretch being read is the steps after `from`, up to `to`.
    from: u64,
    to: u64,
    hit: Option<u64>,
    done: bool,
}

impl BreakScan {
    pub(crate) fn after(timeline: &Timeline, breakpoints: Vec<Breakpoint>) -> Self {
        let search = timeline.shown().clone();
        Self { from: search.step_number(), search, breakpoints, backward: false, to: u64::MAX, hit: None, done: false }
    }

    pub(crate) fn before(timeline: &Timeline, step: u64, breakpoints: Vec<Breakpoint>) -> Self {
        let to = step.saturating_sub(1);
        let search = timeline.resume_before(to.saturating_sub(1));
        Self { from: search.step_number(), search, breakpoints, backward: true, to, hit: None, done: false }
    }

    /// Stops looking further away than `step`, where another run has a hit.
    pub(crate) fn give_up_beyond(&mut self, step: u64) {
        self.done |= if self.backward { self.to <= step } else { self.position() >= step };
    }

    pub(crate) fn work(&mut self, timeline: &Timeline, slice: u64) {
        if self.done {
            return;
        }
        let problem = Arc::clone(self.search.problem());
        let steps = slice.min(self.to - self.position());
        for step in self.search.by_ref().take(steps as usize) {
            if self.breakpoints.iter().any(|breakpoint| breakpoint.is_hit(&step, &problem)) {
                self.hit = Some(step.number);
                if !self.backward {
                    self.done = true;
                    return;
                }
            }
        }
        if self.position() == self.to || self.search.is_finished() {
            self.done = !self.backward || self.hit.is_some() || self.from == 0;
            if !self.done {
                *self = Self::before(timeline, self.from + 1, std::mem::take(&mut self.breakpoints));
            }
        }
    }

    pub(crate) fn position(&self) -> u64 {
        self.search.step_number()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.done
    }

    pub(crate) fn hit(&self) -> Option<u64> {
        self.hit.filter(|_| self.done)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub step: u64,
    pub relax: Relax,
}

/// Every offer that one cell receives in a whole run.
#[derive(Debug)]
pub(crate) struct History {
    pub cell: Cell,
    /// The cause comes first, where there is one and it was made to another cell.
    pub offers: Vec<Offer>,
    /// The first offer on a best way to the cell that a visited flag dropped, if the cell ends wrong.
    pub cause: Option<Offer>,
    ways: HashSet<Cell>,
    optimum: Arc<Optimum>,
    search: Search,
}

impl History {
    /// Bounds the memory of a run with billions of steps.
    pub(crate) const MOST_OFFERS: usize = 100_000;

    pub(crate) fn new(run: &Search, optimum: &Arc<Optimum>, cell: Cell) -> Self {
        let ways = if run.algorithm().takes_better_offers() { HashSet::new() } else { optimum.ways_to(cell) };
        Self { cell, offers: Vec::new(), cause: None, ways, optimum: Arc::clone(optimum), search: run.restarted() }
    }

    pub(crate) fn work(&mut self, slice: u64) {
        if self.is_done() {
            return;
        }
        for offer in self
            .search
            .by_ref()
            .take(slice as usize)
            .filter_map(|step| Some(Offer { step: step.number, relax: step.relax()? }))
        {
            let Relax { cell, outcome, old, offer: value, .. } = offer.relax;
            if cell == self.cell && self.offers.len() < Self::MOST_OFFERS {
                self.offers.push(offer);
            }
            if outcome == Outcome::Visited
                && self.cause.is_none()
                && value != old
                && value == self.optimum.value(cell)
                && self.ways.contains(&cell)
            {
                self.cause = Some(offer);
            }
        }
        if self.search.is_finished() {
            self.cause.take_if(|_| !self.optimum.is_wrong_in(&self.search, self.cell));
            self.offers.splice(..0, self.cause.filter(|cause| cause.relax.cell != self.cell));
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.search.is_finished() || self.offers.len() == Self::MOST_OFFERS
    }

    /// The copy of the run, as far as it has been read.
    pub(crate) fn search(&self) -> &Search {
        &self.search
    }
}
