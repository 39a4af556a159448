//! Counting what the engine does. Nothing here changes the search.

use super::Outcome;
use super::engine::{Change, Engine, Relaxation};
use super::nodes::Record;

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Entries taken from the queue, stale ones included.
    pub pops: u64,
    /// How many edges have been examined.
    pub relaxations: u64,
    /// Offers taken, first arrivals included.
    pub improvements: u64,
    /// Offers taken by a node that already had a value.
    pub corrections: u64,
    /// The most entries that were ever in the queue at once.
    pub peak_queue: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub counters: Counters,
    pub last: Change,
}

impl Tally {
    pub(super) fn new(engine: &Engine) -> Self {
        let counters = Counters { peak_queue: engine.frontier.len() as u64, ..Counters::default() };
        Self { counters, last: Change::Start }
    }

    #[inline(always)]
    pub(super) fn step_number(&self) -> u64 {
        self.counters.pops + self.counters.relaxations
    }

    /// Counts the step that `engine` has just taken.
    #[inline(always)]
    pub(super) fn count(&mut self, change: Change, engine: &mut Engine) {
        self.last = change;
        match change {
            Change::Start => {}
            Change::Pop => {
                self.counters.pops += 1;
                engine.nodes.change(engine.turn.expanding.node, Record::popped);
            }
            Change::Relax(Relaxation { node, outcome, old, pushed, .. }) => {
                self.counters.relaxations += 1;
                if outcome == Outcome::Improved {
                    self.counters.improvements += 1;
                    self.counters.peak_queue = self.counters.peak_queue.max(engine.frontier.len() as u64);
                    if old.is_some() {
                        self.counters.corrections += 1;
                        engine.nodes.change(node, |record| record.corrected(pushed.is_some()));
                    }
                }
            }
        }
    }
}
