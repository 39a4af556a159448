//! The queue of nodes that wait, in its three shapes. Each can list itself in order and take back its last change.
//!
//! Several methods take a `floor`: the value that was popped last, where the ring of buckets takes up its turn.

use std::collections::{BTreeSet, VecDeque};

use super::deque::Deque;
use super::space::{Entry, NodeId, Space};
use crate::rules::Value;

/// A longer ring would be mostly empty, and a heap gives the same order.
const MOST_BUCKETS: Value = 1024;
/// The nodes of a B-tree may be half empty.
const HEAP_ENTRY_BYTES: usize = 2 * size_of::<Ranked>();

/// The kind of queue that an algorithm keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Fifo,
    Stack,
    Deque,
    Heap,
    Buckets,
    /// None: every node that has a value is taken in turn.
    Sweep,
}

/// Where an entry goes. Entries always leave from the front, or by the least rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    Back,
    Front,
    /// Ties go in arrival order.
    Rank(Value),
}

/// An entry with its place in a heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked {
    rank: Value,
    arrival: u64,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Frontier {
    Deque(Deque),
    /// Pops in a binary heap's order. Unlike `BinaryHeap`, it can also be listed in order and give up any entry.
    Heap {
        heap: BTreeSet<Ranked>,
        arrivals: u64,
    },
    /// Waiting values differ by at most the largest cost, so each has a bucket of its own.
    Buckets {
        ring: Vec<VecDeque<Entry>>,
        len: usize,
    },
}

impl Position {
    fn rank(self) -> Value {
        if let Self::Rank(rank) = self { rank } else { 0 }
    }
}

impl Frontier {
    pub(super) fn new(order: Order, cost_limit: Option<Value>) -> Self {
        match (order, cost_limit) {
            (Order::Fifo | Order::Stack | Order::Deque | Order::Sweep, _) => Self::Deque(Deque::new()),
            (Order::Buckets, Some(cost_limit @ ..MOST_BUCKETS)) => {
                Self::Buckets { ring: vec![VecDeque::new(); cost_limit as usize + 1], len: 0 }
            }
            (Order::Heap | Order::Buckets, _) => Self::Heap { heap: BTreeSet::new(), arrivals: 0 },
        }
    }

    /// The most bytes that a queue of so many `entries` takes.
    pub(super) fn bytes_for(order: Order, entries: usize) -> usize {
        match order {
            Order::Sweep => 0,
            Order::Fifo | Order::Stack | Order::Deque => (entries + 1).next_power_of_two() * size_of::<Entry>(),
            Order::Heap | Order::Buckets => entries * HEAP_ENTRY_BYTES,
        }
    }

    /// The most entries that a queue can hold in so many `bytes`.
    pub(super) fn capacity(order: Order, bytes: usize) -> usize {
        match order {
            Order::Sweep => usize::MAX,
            // A ring has a power of two of slots.
            Order::Fifo | Order::Stack | Order::Deque => 1 << (bytes / size_of::<Entry>()).max(1).ilog2(),
            Order::Heap | Order::Buckets => bytes / HEAP_ENTRY_BYTES,
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Deque(entries) => entries.len,
            Self::Heap { heap, .. } => heap.len(),
            Self::Buckets { len, .. } => *len,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, entry: Entry, position: Position) {
        match self {
            Self::Deque(entries) if position == Position::Front => entries.push_front(entry),
            Self::Deque(entries) => entries.push_back(entry),
            Self::Heap { heap, arrivals } => {
                *arrivals += 1;
                heap.insert(Ranked { rank: position.rank(), arrival: *arrivals, entry });
            }
            Self::Buckets { ring, len } => {
                bucket(ring, entry.spent).push_back(entry);
                *len += 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self, floor: Value) -> Option<Entry> {
        match self {
            Self::Deque(entries) => entries.pop_front(),
            Self::Heap { heap, .. } => heap.pop_first().map(|ranked| ranked.entry),
            Self::Buckets { ring, len } => {
                *len = len.checked_sub(1)?;
                (0..ring.len() as Value).find_map(|ahead| bucket(ring, floor + ahead).pop_front())
            }
        }
    }

    /// Has what the coming pops will touch fetched from memory. Only a deque knows its coming pops cheaply.
    #[inline(always)]
    pub(super) fn prefetch(&self, space: &impl Space, prefetch_node: impl Fn(NodeId)) {
        if let Self::Deque(entries) = self {
            space.prefetch(|ahead| entries.get(ahead).map(|entry| entry.node), prefetch_node);
        }
    }

    /// The entry that is popped next, in a form that [`undo_pop`](Self::undo_pop) can put back.
    #[inline]
    pub(super) fn front(&self, floor: Value) -> Option<Ranked> {
        let entry = match self {
            Self::Deque(entries) => entries.front(),
            Self::Heap { heap, .. } => return heap.first().copied(),
            Self::Buckets { ring, .. } => in_turn(ring, floor).next(),
        };
        entry.map(|entry| Ranked { entry, ..Ranked::default() })
    }

    pub(super) fn undo_push(&mut self, entry: Entry, position: Position) {
        match self {
            Self::Deque(entries) if position == Position::Front => drop(entries.pop_front()),
            Self::Deque(entries) => entries.drop_back(),
            Self::Heap { heap, arrivals } => {
                heap.remove(&Ranked { rank: position.rank(), arrival: *arrivals, entry });
                *arrivals -= 1;
            }
            Self::Buckets { ring, len } => {
                bucket(ring, entry.spent).pop_back();
                *len -= 1;
            }
        }
    }

    pub(super) fn undo_pop(&mut self, ranked: Ranked) {
        match self {
            Self::Deque(entries) => entries.push_front(ranked.entry),
            Self::Heap { heap, .. } => drop(heap.insert(ranked)),
            Self::Buckets { ring, len } => {
                bucket(ring, ranked.entry.spent).push_front(ranked.entry);
                *len += 1;
            }
        }
    }

    /// The entries in the order in which they would be popped.
    pub(super) fn iter(&self, floor: Value) -> Box<dyn Iterator<Item = Entry> + '_> {
        match self {
            Self::Deque(entries) => Box::new(entries.iter()),
            Self::Heap { heap, .. } => Box::new(heap.iter().map(|ranked| ranked.entry)),
            Self::Buckets { ring, .. } => Box::new(in_turn(ring, floor)),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Deque(entries) => size_of_val(&entries.slots[..]),
            Self::Heap { heap, .. } => heap.len() * HEAP_ENTRY_BYTES,
            Self::Buckets { len, .. } => len * size_of::<Entry>(),
        }
    }
}

fn bucket(ring: &mut [VecDeque<Entry>], spent: Value) -> &mut VecDeque<Entry> {
    &mut ring[spent as usize % ring.len()]
}

fn in_turn(ring: &[VecDeque<Entry>], floor: Value) -> impl Iterator<Item = Entry> {
    let (later, next) = ring.split_at(floor as usize % ring.len());
    next.iter().chain(later).flatten().copied()
}
