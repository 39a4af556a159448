//! The array `M` of the textbook's Princess: a FIFO queue that keeps every entry, each with a link to its source.

use std::collections::HashMap;

use crate::map::Cell;
use crate::rules::{Textbook, Value};
use crate::search::{Event, Order, Outcome, Search};

/// An entry as it stands from some step on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LedgerEntry {
    pub index: usize,
    pub cell: Cell,
    pub value: Value,
    pub next: Option<usize>,
    step: u64,
}

#[derive(Debug)]
pub(crate) struct Ledger {
    /// By index, and then by step: SPFA corrects an entry that waits.
    nodes: Vec<LedgerEntry>,
    newest: HashMap<Cell, usize>,
}

impl Ledger {
    /// Bounds the memory.
    const MOST_STEPS: u64 = 2_000_000;

    /// For a finished run, if the textbook has an array for it and it is short enough.
    pub(super) fn of(run: &Search) -> Option<Self> {
        let has_one = run.problem().is_textbook()
            && run.problem().textbook() == Textbook::LinkedEntries
            && run.algorithm().policy().order() == Order::Fifo;
        (has_one && run.step_number() <= Self::MOST_STEPS).then(|| Self::replaying(run))
    }

    fn replaying(run: &Search) -> Self {
        let search = run.restarted();
        let first = search.waiting().map(|entry| LedgerEntry {
            index: 0,
            cell: entry.cell,
            value: entry.value,
            next: None,
            step: 0,
        });
        let mut nodes: Vec<LedgerEntry> = first.collect();
        let mut newest: HashMap<Cell, usize> = nodes.iter().map(|node| (node.cell, 0)).collect();
        let (mut popped, mut tail) = (0, nodes.len());
        for step in search {
            match step.event {
                Event::Pop(_) => popped += 1,
                Event::Relax(relax) if relax.outcome == Outcome::Improved => {
                    if relax.queued {
                        newest.insert(relax.cell, tail);
                        tail += 1;
                    }
                    let (index, value) = (newest[&relax.cell], relax.offer.unwrap_or(0));
                    nodes.push(LedgerEntry {
                        index,
                        cell: relax.cell,
                        value,
                        next: Some(popped - 1),
                        step: step.number,
                    });
                }
                _ => {}
            }
        }
        nodes.sort_by_key(|node| (node.index, node.step));
        Self { nodes, newest }
    }

    pub(crate) fn entry(&self, index: usize, step: u64) -> Option<LedgerEntry> {
        let after = self.nodes.partition_point(|node| (node.index, node.step) <= (index, step));
        self.nodes[..after].last().copied().filter(|node| node.index == index)
    }

    /// The links from the last entry of `cell` to the first entry of all.
    pub(crate) fn chain(&self, cell: Cell) -> impl Iterator<Item = LedgerEntry> {
        let last = self.newest.get(&cell).and_then(|&index| self.entry(index, u64::MAX));
        std::iter::successors(last, |node| self.entry(node.next?, u64::MAX))
    }
}
