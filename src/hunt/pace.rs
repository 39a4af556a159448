//! How many cases to put in one run, so that a slow but right program is not timed out by our own batch.

use std::sync::Arc;
use std::time::Duration;

use super::cells;
use crate::map::Map;

/// The share of the time limit that a run should take.
const SHARE: f64 = 0.4;
const MOST_GROWTH: f64 = 8.0;

/// A program may be slow by the case or by the cell, so a batch is held to both.
pub(super) struct Pace {
    time_limit: Duration,
    cases: f64,
    cells: f64,
    /// Set by a batch that proved too long.
    ceiling: f64,
    /// The quickest run, which is taken for the program's time to start.
    quickest: Duration,
    slowest: Duration,
}

impl Pace {
    pub(super) fn new(time_limit: Duration) -> Self {
        Self { time_limit, cases: 1.0, cells: 0.0, ceiling: f64::MAX, quickest: time_limit, slowest: Duration::ZERO }
    }

    /// How many of `maps` the next run takes: at least one.
    pub(super) fn batch(&self, maps: &[Arc<Map>]) -> usize {
        let mut cells = 0;
        let fits = |map: &&Arc<Map>| {
            cells += super::cells(std::slice::from_ref(map));
            cells as f64 <= self.cells
        };
        maps.iter().take(self.cases.min(self.ceiling) as usize).take_while(fits).count().max(1)
    }

    /// Learns from a run that came to its end.
    pub(super) fn ended(&mut self, cases: &[Arc<Map>], took: Duration) {
        self.quickest = self.quickest.min(took);
        self.slowest = self.slowest.max(took);
        let spare = SHARE * (self.time_limit - self.quickest).as_secs_f64();
        let growth = (spare / (took - self.quickest).as_secs_f64()).min(MOST_GROWTH);
        let (cases, cells) = (cases.len() as f64 * growth, cells(cases) as f64 * growth);
        (self.cases, self.cells) =
            if growth < 1.0 { (cases, cells) } else { (cases.max(self.cases), cells.max(self.cells)) };
    }

    pub(super) fn was_too_long(&mut self, cases: usize) {
        self.ceiling = cases as f64 / 4.0;
    }

    /// How long to wait for a run that is suspected to hang. The whole limit would leave time for only a few tries.
    pub(super) fn patience(&self) -> Duration {
        self.time_limit.min(Duration::from_millis(300) + 4 * self.slowest)
    }
}
