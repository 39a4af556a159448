//! Rounds. The starts are popped in round 1, and what a pop of one round queues is popped in the next.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    /// 0 before the first pop.
    pub number: u32,
    /// Its pops that are still to come.
    pub left: u32,
    /// How many nodes have a value. Only a sweep keeps this, and whether any value has changed in this round.
    pub(super) reached: u32,
    pub(crate) has_changed: bool,
}

impl Round {
    /// Counts so many `pops`, which a new round of all that are `waiting` begins with if this one is over.
    #[inline(always)]
    pub(super) fn count_pops(&mut self, pops: u32, waiting: usize) {
        if self.left == 0 {
            self.number += 1;
            self.left = waiting as u32;
            self.has_changed = false;
        }
        self.left -= pops;
    }

    /// The nodes that a sweep is sure to take: the rest of this round, or else all of the next.
    #[inline(always)]
    pub(super) fn sweep_len(&self) -> usize {
        (if self.left == 0 && self.has_changed { self.reached } else { self.left.min(self.reached) }) as usize
    }
}
