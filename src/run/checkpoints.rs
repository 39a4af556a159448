//! Snapshots spread over a run, which thin out as it grows so that their memory does not.

use crate::search::{Search, Snapshot};

/// The most checkpoints of a run. More would not make a jump feel any quicker.
const MOST: usize = 96;

#[derive(Debug)]
struct Checkpoint {
    snapshot: Snapshot,
    /// The memory that it takes beyond what it shares with the one before.
    bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Checkpoints {
    /// The checkpoints in the order of their steps. Step 0 needs none.
    laid: Vec<Checkpoint>,
    /// They are thinned out until they take no more than this, or only one is left.
    memory: usize,
    /// No checkpoint may take more than this by itself.
    most_bytes: usize,
    least_gap: u64,
    /// Whether the run has outgrown that, so that no more are laid.
    is_outgrown: bool,
}

impl Checkpoints {
    pub(crate) fn new(memory: usize, most_bytes: usize, least_gap: u64) -> Self {
        Self { laid: Vec::new(), memory, most_bytes, least_gap, is_outgrown: false }
    }

    /// The step at which the next one should be laid.
    pub(crate) fn next_due(&self) -> u64 {
        if self.is_outgrown {
            return u64::MAX;
        }
        let last = self.laid.last().map_or(0, |last| last.snapshot.step_number());
        last + self.least_gap.max(last / self.laid.len().max(1) as u64 * 3 / 4)
    }

    pub(crate) fn lay(&mut self, search: &Search) {
        let Some(snapshot) = Snapshot::of(search, self.earlier(self.laid.len()), self.most_bytes) else {
            self.is_outgrown = true;
            return;
        };
        self.laid.push(Checkpoint { bytes: snapshot.bytes(self.earlier(self.laid.len())), snapshot });
        while self.laid.len() > 1 && (self.laid.len() > MOST || self.bytes() > self.memory) {
            // Dropping the one whose neighbours are closest keeps the longest replay short.
            let gap_left = |&at: &usize| {
                self.laid[at + 1].snapshot.step_number() - self.earlier(at).map_or(0, Snapshot::step_number)
            };
            let least_missed = (0..self.laid.len() - 1).min_by_key(gap_left).unwrap_or(0);
            self.laid.remove(least_missed);
            self.laid[least_missed].bytes = self.laid[least_missed].snapshot.bytes(self.earlier(least_missed));
        }
    }

    /// The last one at or before `step`.
    pub(crate) fn before(&self, step: u64) -> Option<&Snapshot> {
        self.earlier(self.laid.partition_point(|checkpoint| checkpoint.snapshot.step_number() <= step))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.laid.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    fn earlier(&self, at: usize) -> Option<&Snapshot> {
        Some(&self.laid[at.checked_sub(1)?].snapshot)
    }
}
