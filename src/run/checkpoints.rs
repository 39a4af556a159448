//! Snapshots spread over a run, which thin out as it grows so that their memory does not.

use crate::search::{Search, Snapshot};

/// More would not make a jump feel any quicker.
const MOST: usize = 64;

#[derive(Debug)]
pub(crate) struct Checkpoints {
    /// In step order. Step 0 needs none.
    snapshots: Vec<Snapshot>,
    memory: usize,
    least_gap: u64,
}

impl Checkpoints {
    pub(crate) fn new(memory: usize, least_gap: u64) -> Self {
        Self { snapshots: Vec::new(), memory, least_gap }
    }

    /// The step at which the next one should be laid.
    pub(crate) fn next_due(&self) -> u64 {
        let last = self.snapshots.last().map_or(0, Snapshot::step_number);
        last + self.least_gap.max(last / self.snapshots.len().max(1) as u64 * 3 / 4)
    }

    pub(crate) fn lay(&mut self, search: &Search) {
        self.snapshots.push(Snapshot::of(search));
        while self.snapshots.len() > 1 && (self.snapshots.len() > MOST || self.bytes() > self.memory) {
            // Dropping the one whose neighbours are closest keeps the longest replay short.
            let step = |at: usize| self.snapshots[at].step_number();
            let gap_left = |&at: &usize| step(at + 1) - at.checked_sub(1).map_or(0, step);
            let least_missed = (0..self.snapshots.len() - 1).min_by_key(gap_left).unwrap_or(0);
            self.snapshots.remove(least_missed);
        }
    }

    /// The last one at or before `step`.
    pub(crate) fn before(&self, step: u64) -> Option<&Snapshot> {
        self.snapshots.iter().rfind(|snapshot| snapshot.step_number() <= step)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.snapshots.iter().map(Snapshot::bytes).sum()
    }
}
