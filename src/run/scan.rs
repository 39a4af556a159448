//! Breakpoints, and looking through a copy of the run for the nearest step that hits one.

use std::sync::Arc;

use super::Timeline;
use super::job::SLICE;
use super::lookahead::Lookahead;
use crate::map::Node;
use crate::rules::Problem;
use crate::search::{Outcome, Search, Step, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breakpoint {
    NodeChanges(Node),
    Correction,
    QueuedAgain,
    /// A node that the search heads for takes a value.
    GoalReached,
}

impl Breakpoint {
    /// This breakpoint as it applies to the `new` problem, if it can be hit there.
    pub(crate) fn carried(self, old: &Problem, new: &Problem) -> Option<Self> {
        match self {
            Self::NodeChanges(node) => new.counterpart(old, node).map(Self::NodeChanges),
            Self::GoalReached => new.has_goal().then_some(self),
            Self::Correction | Self::QueuedAgain => Some(self),
        }
    }

    pub(crate) fn is_hit(self, step: &Step, problem: &Problem) -> bool {
        step.relax().filter(|relax| relax.outcome == Outcome::Improved).is_some_and(|relax| match self {
            Self::NodeChanges(node) => relax.to == node,
            Self::Correction => relax.is_correction(),
            Self::QueuedAgain => relax.is_correction() && relax.queued,
            Self::GoalReached => problem.is_target(relax.to),
        })
    }
}

/// Finds the nearest step, on one side of a given one, at which a breakpoint is hit.
#[derive(Debug)]
pub(crate) struct BreakScan {
    lookahead: Arc<Lookahead>,
    breakpoints: Vec<Breakpoint>,
    /// The run on show, for a scan that goes forward to make its copy from.
    shown: Option<Arc<Search>>,
    reading: Option<(Search, Watch)>,
    backward: bool,
    /// The stretch being read is the steps after `from`, up to `to`.
    from: u64,
    to: u64,
    hit: Option<u64>,
    done: bool,
}

impl BreakScan {
    pub(crate) fn after(timeline: &Timeline, breakpoints: Vec<Breakpoint>) -> Self {
        let (shown, from) = (Some(timeline.lend()), timeline.shown().step_number());
        Self { shown, from, to: u64::MAX, backward: false, ..Self::before(timeline, 0, breakpoints) }
    }

    /// The first stretch is short: where hits are many, each has to be looked at.
    pub(crate) fn before(timeline: &Timeline, step: u64, breakpoints: Vec<Breakpoint>) -> Self {
        let (lookahead, to) = (Arc::clone(&timeline.lookahead), step.saturating_sub(1).min(timeline.explored()));
        let from = to.saturating_sub(SLICE);
        Self { lookahead, breakpoints, shown: None, reading: None, backward: true, from, to, hit: None, done: false }
    }

    /// Stops looking further away than `step`, where another run has a hit.
    pub(crate) fn give_up_beyond(&mut self, step: u64) {
        self.done |= if self.backward { self.to <= step } else { self.position() >= step };
    }

    fn watching(&self, search: Search) -> (Search, Watch) {
        let changing = self.breakpoints.iter().filter_map(|breakpoint| match breakpoint {
            Breakpoint::NodeChanges(node) => Some(*node),
            _ => None,
        });
        let goals = self.breakpoints.contains(&Breakpoint::GoalReached).then(|| search.problem().target_states());
        let nodes = changing.chain(goals.into_iter().flatten());
        let corrections =
            [Breakpoint::Correction, Breakpoint::QueuedAgain].iter().any(|kind| self.breakpoints.contains(kind));
        let watch = Watch::new(search.prepared(), nodes, corrections);
        (search, watch)
    }

    pub(crate) fn work(&mut self, slice: u64) {
        if self.done || self.backward && !self.lookahead.reaches(self.from, slice) {
            return;
        }
        let (mut search, watch) = self.reading.take().unwrap_or_else(|| {
            let search =
                self.shown.take().map_or_else(|| self.lookahead.resume_before(self.from), Arc::unwrap_or_clone);
            self.watching(search)
        });
        let last = self.to.min(search.step_number() + slice);
        search.run(last.min(self.from).saturating_sub(search.step_number()));
        while (self.backward || self.hit.is_none())
            && let Some(step) = search.next_watched(last, &watch)
        {
            if self.breakpoints.iter().any(|breakpoint| breakpoint.is_hit(&step, search.problem())) {
                self.hit = Some(step.number);
            }
        }
        let is_read = search.step_number() == self.to || search.is_finished();
        self.done = if self.backward {
            is_read && (self.hit.is_some() || self.from == 0)
        } else {
            is_read || self.hit.is_some()
        };
        if is_read && !self.done {
            (self.from, self.to) = (self.lookahead.checkpoint_before(self.from - 1), self.from);
        } else {
            self.reading = Some((search, watch));
        }
    }

    pub(crate) fn position(&self) -> u64 {
        self.reading.as_ref().map_or(self.from, |(search, _)| search.step_number())
    }

    pub(crate) fn is_done(&self) -> bool {
        self.done
    }

    pub(crate) fn hit(&self) -> Option<u64> {
        self.hit.filter(|_| self.done)
    }
}
