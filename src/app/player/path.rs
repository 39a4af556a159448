//! The path view, which has a clock of its own: the beats of a walk.

use std::sync::Arc;

use super::Overlay;
use crate::map::Node;
use crate::run::{Job, Runs, Speed, Ticket, Walk};
use crate::search::{Cycle, Search};

#[derive(Debug)]
pub(crate) struct PathView {
    pub beat: u32,
    /// Missing until the searches have finished.
    pub(super) walks: Option<Walks>,
    /// The walks that were last asked for, and where to.
    tracing: Option<(Option<Node>, Job<Walks>)>,
    /// Missing until the user changes it.
    pub(super) speed: Option<Speed>,
    pub(super) came_from: Overlay,
}

#[derive(Debug)]
pub(crate) struct Walks {
    /// The cell that they were asked for, unless each leads to the goal that its run found.
    pub aim: Option<Node>,
    /// By run, the node that its walk leads to. `each` has the walk itself, unless the run found no path there.
    pub ends: Vec<Node>,
    pub each: Vec<Option<Walk>>,
}

impl Walks {
    pub(super) fn beats(&self) -> u32 {
        self.each.iter().flatten().map(Walk::beats).max().unwrap_or(0)
    }
}

impl PathView {
    pub(super) fn new(came_from: Overlay) -> Self {
        Self { beat: 0, walks: None, tracing: None, speed: None, came_from }
    }

    pub(super) fn go(&mut self, beat: u64) {
        self.beat = beat.min(self.walks.as_ref().map_or(u32::MAX, Walks::beats).into()) as u32;
    }

    pub(super) fn ticket(&self) -> Option<Ticket> {
        self.tracing.as_ref()?.1.ticket()
    }

    /// Finishes the searches, and traces their walks once they are done and whenever the end moves.
    pub(super) fn trace(&mut self, runs: &mut Runs, cursor: Option<Node>) {
        runs.finish();
        let goal = runs.problem().targets().first().copied();
        let cursor = cursor.map(|node| runs.optimum().map_or(node, |optimum| optimum.best_state(node)));
        let aim = cursor.or(runs.optimum().filter(|_| goal.is_none()).map(|optimum| optimum.farthest()));
        let Some(ended) = runs.lanes().iter().map(|lane| lane.ending().cloned()).collect::<Option<Vec<Arc<Search>>>>()
        else {
            return;
        };
        if self.tracing.as_ref().is_none_or(|(traced, _)| *traced != aim) {
            let cycles: Vec<Option<Cycle>> = (0..ended.len()).map(|lane| runs.score(lane)?.cycle.clone()).collect();
            // With layers the goal has many states. If a run finds no path, we explain the state in which the right path ends.
            let goal = runs
                .optimum()
                .and_then(|optimum| optimum.best_route()?.0.last().copied())
                .filter(|_| runs.problem().states().is_some())
                .or(goal);
            let trace = move || {
                let ends: Vec<Node> = ended.iter().filter_map(|run| aim.or(run.reached_target()).or(goal)).collect();
                let each = ended
                    .iter()
                    .zip(&ends)
                    .zip(&cycles)
                    .map(|((run, &end), cycle)| Walk::of(run, end, cycle.as_ref()))
                    .collect();
                Walks { aim, ends, each }
            };
            self.tracing = Some((aim, Job::once(trace).begun_if_small(runs.extent())));
        }
        if let Some(walks) = self.tracing.as_mut().and_then(|(_, job)| job.take()) {
            let had_others = self.walks.replace(walks).is_some();
            self.go(if had_others { 0 } else { self.beat.into() });
        }
    }
}
