//! A priority queue for ranks that rise by little at a time: a ring of buckets, with a heap for the one at hand.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::board::Place;

const BUCKETS: usize = 512;

type RankedPlace = Reverse<(u64, Place)>;

#[derive(Default)]
pub(super) struct BucketQueue {
    /// Of the rank that was popped last. The newest goes first, which leads straight on where many routes tie.
    level: Vec<Place>,
    rank: u64,
    heap: BinaryHeap<RankedPlace>,
    ring: Vec<Vec<RankedPlace>>,
    in_ring: usize,
    /// A rank shifted by so much is its bucket.
    shift: u32,
    bucket: u64,
}

impl BucketQueue {
    /// Starts afresh with `first`. No rank that is pushed may lie more than `rise` above the one popped last.
    pub(super) fn reset(&mut self, rise: u64, first: impl Iterator<Item = (u64, Place)>) {
        self.level.clear();
        self.heap.clear();
        self.heap.extend(first.map(Reverse));
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(BUCKETS, Vec::new);
        self.shift = (rise / (BUCKETS as u64 - 2) + 1).next_power_of_two().ilog2();
        (self.in_ring, self.bucket, self.rank) = (0, 0, 0);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, rank: u64, place: Place) {
        if rank == self.rank {
            self.level.push(place);
        } else if rank >> self.shift == self.bucket {
            self.heap.push(Reverse((rank, place)));
        } else {
            self.ring[(rank >> self.shift) as usize % BUCKETS].push(Reverse((rank, place)));
            self.in_ring += 1;
        }
    }

    /// Places that are no longer `wanted` may be left out.
    #[inline(always)]
    pub(super) fn pop(&mut self, wanted: impl Fn(Place) -> bool) -> Option<Place> {
        if let Some(place) = self.level.pop() {
            return Some(place);
        }
        loop {
            match self.heap.peek() {
                Some(&Reverse((rank, place))) if rank >> self.shift <= self.bucket || self.in_ring == 0 => {
                    self.heap.pop();
                    (self.rank, self.bucket) = (rank, rank >> self.shift);
                    return Some(place);
                }
                None if self.in_ring == 0 => return None,
                _ => {
                    self.bucket += 1;
                    let rungs = &mut self.ring[self.bucket as usize % BUCKETS];
                    self.in_ring -= rungs.len();
                    rungs
                        .drain(..)
                        .filter(|&Reverse((_, place))| wanted(place))
                        .for_each(|entry| self.heap.push(entry));
                }
            }
        }
    }
}
