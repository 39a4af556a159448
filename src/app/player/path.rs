//! The path view, which has a clock of its own: the beats of a walk.

use super::Overlay;
use crate::map::Cell;
use crate::run::Speed;
use crate::run::{Stage, Timeline, Walk};

#[derive(Debug)]
pub(crate) struct PathView {
    pub beat: u32,
    /// Missing until the searches have finished.
    pub(super) walks: Option<Walks>,
    /// Missing until the user changes it.
    pub(super) speed: Option<Speed>,
    pub(super) came_from: Overlay,
}

#[derive(Debug)]
pub(crate) struct Walks {
    /// The cell that they were asked for, unless each leads to the goal that its run found.
    pub aim: Option<Cell>,
    /// For each run, where its walk leads, and the walk unless it has no way there.
    pub ends: Vec<Cell>,
    pub each: Vec<Option<Walk>>,
}

impl Walks {
    pub(super) fn beats(&self) -> u32 {
        self.each.iter().flatten().map(Walk::beats).max().unwrap_or(0)
    }
}

impl PathView {
    pub(super) fn new(came_from: Overlay) -> Self {
        Self { beat: 0, walks: None, speed: None, came_from }
    }

    pub(super) fn go(&mut self, beat: u64) {
        self.beat = beat.min(self.walks.as_ref().map_or(u32::MAX, Walks::beats).into()) as u32;
    }

    /// Finishes the searches, and traces their walks once they are done and whenever the end moves.
    pub(super) fn trace(&mut self, stage: &mut Stage, cursor: Option<Cell>) {
        stage.finish();
        let goal = stage.problem().targets().first().copied();
        let aim = cursor.or(goal.is_none().then(|| stage.optimum.farthest()));
        if stage.total().is_none() || self.walks.as_ref().is_some_and(|walks| walks.aim == aim) {
            return;
        }
        let runs = || stage.lanes().iter().filter_map(Timeline::ending);
        let ends: Vec<Cell> = runs().filter_map(|run| aim.or(run.reached_target()).or(goal)).collect();
        let each = runs().zip(&ends).map(|(run, &end)| Some(Walk::new(run.route(end)?, stage.problem()))).collect();
        let had_others = self.walks.replace(Walks { aim, ends, each }).is_some();
        self.go(if had_others { 0 } else { self.beat.into() });
    }
}
