//! A priority queue for ranks that rise by little at a time: a ring of buckets, with a heap for the one at hand.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::space::NodeId;

const BUCKETS: usize = 512;

type RankedNode = Reverse<(u64, NodeId)>;

#[derive(Default)]
pub(super) struct BucketQueue {
    /// The nodes of the rank that was popped last. The newest goes first, which leads straight on where many routes
    /// tie.
    level: Vec<NodeId>,
    rank: u64,
    heap: BinaryHeap<RankedNode>,
    ring: Vec<Vec<RankedNode>>,
    in_ring: usize,
    /// A rank shifted by so much is its bucket.
    shift: u32,
    bucket: u64,
}

impl BucketQueue {
    /// Starts afresh with `first`. No rank that is pushed may lie more than `rise` above the one popped last.
    pub(super) fn reset(&mut self, rise: u64, first: impl Iterator<Item = (u64, NodeId)>) {
        self.level.clear();
        self.heap.clear();
        self.heap.extend(first.map(Reverse));
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(BUCKETS, Vec::new);
        self.shift = (rise / (BUCKETS as u64 - 2) + 1).next_power_of_two().ilog2();
        self.in_ring = 0;
        self.bucket = 0;
        self.rank = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, rank: u64, node: NodeId) {
        if rank == self.rank {
            self.level.push(node);
        } else if rank >> self.shift == self.bucket {
            self.heap.push(Reverse((rank, node)));
        } else {
            self.ring[(rank >> self.shift) as usize % BUCKETS].push(Reverse((rank, node)));
            self.in_ring += 1;
        }
    }

    /// Nodes that are no longer `wanted` may be left out.
    #[inline(always)]
    pub(super) fn pop(&mut self, wanted: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        if let Some(node) = self.level.pop() {
            return Some(node);
        }
        loop {
            match self.heap.peek() {
                Some(&Reverse((rank, node))) if rank >> self.shift <= self.bucket || self.in_ring == 0 => {
                    self.heap.pop();
                    self.rank = rank;
                    self.bucket = rank >> self.shift;
                    return Some(node);
                }
                None if self.in_ring == 0 => return None,
                _ => {
                    self.bucket += 1;
                    let rungs = &mut self.ring[self.bucket as usize % BUCKETS];
                    self.in_ring -= rungs.len();
                    for entry in rungs.drain(..).filter(|&Reverse((_, node))| wanted(node)) {
                        self.heap.push(entry);
                    }
                }
            }
        }
    }
}
