//! Looking at a search without moving it.

use std::sync::Arc;

use super::{Counters, Last, Search, mark};
use crate::map::{Cell, Map};
use crate::search::board::UNREACHED;
use crate::search::{Algorithm, Board, Event, Pop, Relax, Step};

/// Where a cell stands with the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Untouched,
    Queued,
    QueuedAgain,
    Done,
}

/// An entry of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub cell: Cell,
    /// The value with which it would be popped now.
    pub value: u32,
    /// A*'s distance to go; 0 for the other algorithms.
    pub estimate: u32,
    pub stale: bool,
    /// Its round in a FIFO queue, from 1.
    pub round: u64,
}

impl Search {
    /// The latest step: step 0 until the search is advanced. Looking does not advance it.
    #[inline]
    pub fn step(&self) -> Step {
        let board = &*self.board;
        let entry = self.head.expanding;
        let (cell, value) = (board.cell(entry.place), board.value(entry.spent));
        let event = match self.head.last {
            Last::Start => Event::Start { cell, value: board.origin_spent.map(|_| value) },
            Last::Pop => Event::Pop(Pop { cell, value, stale: entry.spent != self.spent[entry.place as usize] }),
            Last::Relax { place, outcome, old, offer, queued } => Event::Relax(Relax {
                from: cell,
                from_value: value,
                cell: board.cell(place),
                outcome,
                old: board.value_if_reached(old),
                offer: board.value_if_reached(offer),
                queued,
            }),
        };
        Step { number: self.step_number(), event }
    }

    /// The value that `cell` holds now: MV left, or seconds. `None` if it is unreached or off the map.
    pub fn value(&self, cell: Cell) -> Option<u32> {
        self.grid().size().contains(cell).then(|| self.board.value_if_reached(self.spent[self.at(cell)]))?
    }

    /// The neighbour whose offer `cell` took last. The cell that the search set out from has none.
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        self.value(cell)?;
        let place = self.board.place(cell);
        let offset = self.board.offsets[usize::from(self.marks[place as usize] & mark::MOVE)];
        (place != self.board.origin).then(|| self.board.cell(place.wrapping_sub(offset)))
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.head.counters
    }

    #[inline]
    pub(crate) fn step_number(&self) -> u64 {
        self.head.step_number()
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub(crate) fn grid(&self) -> &Arc<Map> {
        self.board.map()
    }

    pub(crate) fn pops(&self, cell: Cell) -> u32 {
        self.pops[self.at(cell)]
    }

    pub(crate) fn was_corrected(&self, cell: Cell) -> bool {
        self.marks[self.at(cell)] & mark::CORRECTED != 0
    }

    pub(crate) fn phase(&self, cell: Cell) -> Phase {
        let marks = self.marks[self.at(cell)];
        match (marks & mark::QUEUED != 0, marks & mark::AGAIN != 0) {
            (true, true) => Phase::QueuedAgain,
            (true, false) => Phase::Queued,
            _ if self.spent[self.at(cell)] == UNREACHED => Phase::Untouched,
            _ => Phase::Done,
        }
    }

    /// Whether the run ended by popping its target, rather than by emptying the queue.
    pub(crate) fn stopped_at_goal(&self) -> bool {
        self.head.reached_goal
    }

    pub(crate) fn queue_len(&self) -> usize {
        self.queue.len()
    }

    /// The queue, from the entry that is popped next.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Waiting> {
        self.queue.iter(self.head.expanding.spent).enumerate().map(|(ahead, entry)| {
            let held = self.spent[entry.place as usize];
            let spent = if self.algorithm == Algorithm::Spfa { held } else { entry.spent };
            Waiting {
                cell: self.board.cell(entry.place),
                value: self.board.value(spent),
                estimate: self.estimate(entry.place),
                stale: spent != held,
                round: self.head.round + u64::from(ahead >= self.head.left_in_round),
            }
        })
    }

    fn at(&self, cell: Cell) -> usize {
        self.board.place(cell) as usize
    }
}
