//! A queue with two ends, in a ring. Unlike `VecDeque`, it lets the tuned path push without a branch.

use super::space::Entry;

const LEAST_SLOTS: usize = 32;

#[derive(Debug)]
pub(crate) struct Deque {
    /// A power of two of them.
    pub slots: Vec<Entry>,
    /// The front's slot, once it is reduced by their number.
    pub head: usize,
    pub len: usize,
}

impl Deque {
    pub(super) fn new() -> Self {
        Self { slots: vec![Entry::default(); LEAST_SLOTS], head: 0, len: 0 }
    }

    #[inline(always)]
    fn slot(&self, behind_front: usize) -> usize {
        self.head.wrapping_add(behind_front) & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) {
        if self.len + more > self.slots.len() {
            *self = self.with_room(more);
        }
    }

    #[cold]
    fn with_room(&self, more: usize) -> Self {
        let slots = vec![Entry::default(); (self.len + more).next_power_of_two().max(LEAST_SLOTS)];
        let (mut copy, (wrapped, first)) = (Self { slots, head: 0, len: 0 }, self.slots.split_at(self.slot(0)));
        copy.extend(&first[..self.len.min(first.len())]);
        copy.extend(&wrapped[..self.len - copy.len]);
        copy
    }

    #[inline(always)]
    pub(super) fn push_back(&mut self, entry: Entry) {
        self.reserve(1);
        let slot = self.slot(self.len);
        self.slots[slot] = entry;
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn push_front(&mut self, entry: Entry) {
        self.reserve(1);
        self.head = self.head.wrapping_sub(1);
        self.len += 1;
        let slot = self.slot(0);
        self.slots[slot] = entry;
    }

    #[inline]
    pub(super) fn extend(&mut self, entries: &[Entry]) {
        self.reserve(entries.len());
        let back = self.slot(self.len);
        let (first, wrapped) = entries.split_at(entries.len().min(self.slots.len() - back));
        self.slots[back..][..first.len()].copy_from_slice(first);
        self.slots[..wrapped.len()].copy_from_slice(wrapped);
        self.len += entries.len();
    }

    #[inline(always)]
    pub(super) fn get(&self, behind_front: usize) -> Option<Entry> {
        (behind_front < self.len).then(|| self.slots[self.slot(behind_front)])
    }

    #[inline(always)]
    pub(super) fn front(&self) -> Option<Entry> {
        self.get(0)
    }

    #[inline(always)]
    pub(super) fn pop_front(&mut self) -> Option<Entry> {
        let front = self.front()?;
        self.head = self.head.wrapping_add(1);
        self.len -= 1;
        Some(front)
    }

    pub(super) fn drop_back(&mut self) {
        self.len -= 1;
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Entry> {
        (0..self.len).map(|at| self.slots[self.slot(at)])
    }
}

impl Clone for Deque {
    fn clone(&self) -> Self {
        self.with_room(0)
    }
}

impl PartialEq for Deque {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Deque {}
