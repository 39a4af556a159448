//! The array `M` of the textbook's Princess: a FIFO queue that keeps every entry, each with a link to its source.

use std::collections::HashMap;

use crate::map::Node;
use crate::rules::{Textbook, Value};
use crate::search::{Event, Order, Outcome, Search};

/// An entry as it stands from some step on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LedgerEntry {
    pub index: usize,
    pub node: Node,
    pub value: Value,
    pub next: Option<usize>,
    step: u64,
}

#[derive(Debug)]
pub(crate) struct Ledger {
    /// By index, and then by step: SPFA corrects an entry that waits.
    entries: Vec<LedgerEntry>,
    newest: HashMap<Node, usize>,
}

impl Ledger {
    /// A longer run gets no ledger, which would take too much memory.
    const MOST_STEPS: u64 = 2_000_000;

    /// The ledger of a finished run, if the textbook has an array for it and the run is short enough.
    pub(super) fn of(run: &Search) -> Option<Self> {
        let has_one = run.problem().is_textbook()
            && run.problem().textbook() == Some(Textbook::LinkedEntries)
            && run.algorithm().policy().order() == Order::Fifo;
        (has_one && run.step_number() <= Self::MOST_STEPS).then(|| Self::replaying(run))
    }

    fn replaying(run: &Search) -> Self {
        let search = run.restarted();
        let first = search.waiting().map(|entry| LedgerEntry {
            index: 0,
            node: entry.node,
            value: entry.value,
            next: None,
            step: 0,
        });
        let mut entries: Vec<LedgerEntry> = first.collect();
        let mut newest: HashMap<Node, usize> = entries.iter().map(|entry| (entry.node, 0)).collect();
        let (mut popped, mut tail) = (0, entries.len());
        for step in search {
            match step.event {
                Event::Pop(_) => popped += 1,
                Event::Relax(relax) if relax.outcome == Outcome::Improved => {
                    if relax.queued {
                        newest.insert(relax.to, tail);
                        tail += 1;
                    }
                    let (index, value) = (newest[&relax.to], relax.offer.unwrap_or(0));
                    entries.push(LedgerEntry {
                        index,
                        node: relax.to,
                        value,
                        next: Some(popped - 1),
                        step: step.number,
                    });
                }
                _ => {}
            }
        }
        entries.sort_by_key(|entry| (entry.index, entry.step));
        Self { entries, newest }
    }

    pub(crate) fn entry(&self, index: usize, step: u64) -> Option<LedgerEntry> {
        let after = self.entries.partition_point(|entry| (entry.index, entry.step) <= (index, step));
        self.entries[..after].last().copied().filter(|entry| entry.index == index)
    }

    /// The links from the last entry of `node` to the first entry of all.
    pub(crate) fn chain(&self, node: Node) -> impl Iterator<Item = LedgerEntry> {
        let last = self.newest.get(&node).and_then(|&index| self.entry(index, u64::MAX));
        std::iter::successors(last, |entry| self.entry(entry.next?, u64::MAX))
    }
}
