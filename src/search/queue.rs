//! The three kinds of queue. Each can list itself in order and take back its last change.

use std::collections::{BTreeSet, VecDeque};

use super::Order;
use super::board::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub place: Place,
    /// The cell's value when it was queued.
    pub spent: u32,
}

/// An entry with its rank, which only the heap looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket {
    pub priority: u32,
    /// The step that queued it, so that ties go in arrival order.
    pub arrival: u64,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Queue {
    Fifo(VecDeque<Entry>),
    /// Pops in a binary heap's order. Unlike `BinaryHeap`, it can also be listed in order and give up any entry.
    Heap(BTreeSet<Ticket>),
    /// Waiting values differ by at most the largest cost, so each has a bucket of its own.
    Buckets {
        ring: Vec<VecDeque<Entry>>,
        len: usize,
    },
}

impl Queue {
    pub(crate) fn new(order: Order, buckets: usize) -> Self {
        match order {
            Order::Fifo => Self::Fifo(VecDeque::new()),
            Order::Heap => Self::Heap(BTreeSet::new()),
            Order::Buckets => Self::Buckets { ring: vec![VecDeque::new(); buckets], len: 0 },
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Fifo(entries) => entries.len(),
            Self::Heap(tickets) => tickets.len(),
            Self::Buckets { len, .. } => *len,
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, ticket: Ticket) {
        match self {
            Self::Fifo(entries) => entries.push_back(ticket.entry),
            Self::Heap(tickets) => drop(tickets.insert(ticket)),
            Self::Buckets { ring, len } => {
                bucket(ring, ticket.entry.spent).push_back(ticket.entry);
                *len += 1;
            }
        }
    }

    /// `floor` is the value last popped, where the ring of buckets takes up its turn.
    #[inline]
    pub(crate) fn pop(&mut self, floor: u32) -> Option<Ticket> {
        let entry = match self {
            Self::Fifo(entries) => entries.pop_front()?,
            Self::Heap(tickets) => return tickets.pop_first(),
            Self::Buckets { ring, len } => {
                let entry = (0..ring.len() as u32).find_map(|ahead| bucket(ring, floor + ahead).pop_front())?;
                *len -= 1;
                entry
            }
        };
        Some(Ticket { entry, ..Ticket::default() })
    }

    pub(crate) fn undo_push(&mut self, ticket: Ticket) {
        match self {
            Self::Fifo(entries) => drop(entries.pop_back()),
            Self::Heap(tickets) => drop(tickets.remove(&ticket)),
            Self::Buckets { ring, len } => {
                bucket(ring, ticket.entry.spent).pop_back();
                *len -= 1;
            }
        }
    }

    pub(crate) fn undo_pop(&mut self, ticket: Ticket) {
        match self {
            Self::Fifo(entries) => entries.push_front(ticket.entry),
            Self::Heap(tickets) => drop(tickets.insert(ticket)),
            Self::Buckets { ring, len } => {
                bucket(ring, ticket.entry.spent).push_front(ticket.entry);
                *len += 1;
            }
        }
    }

    /// The entries in the order in which they would be popped.
    pub(crate) fn iter(&self, floor: u32) -> Box<dyn Iterator<Item = Entry> + '_> {
        match self {
            Self::Fifo(entries) => Box::new(entries.iter().copied()),
            Self::Heap(tickets) => Box::new(tickets.iter().map(|ticket| ticket.entry)),
            Self::Buckets { ring, .. } => {
                Box::new(ring.iter().cycle().skip(floor as usize % ring.len()).take(ring.len()).flatten().copied())
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len() * if matches!(self, Self::Heap(_)) { 2 * size_of::<Ticket>() } else { size_of::<Entry>() }
    }
}

fn bucket(ring: &mut [VecDeque<Entry>], spent: u32) -> &mut VecDeque<Entry> {
    &mut ring[spent as usize % ring.len()]
}
