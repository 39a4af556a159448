//! What a search knows of each node, packed by its id.

use prefetch_index::prefetch_index;

use super::space::{EdgeId, Entry, NodeId, Space};
use crate::rules::Value;

/// What a record holds for a node that has no value.
pub(super) const UNREACHED: u32 = u32::MAX;

/// All that is known of one node: its pops in the top bits, then its marks, then the complement of the low 32 bits of
/// what is spent.
///
/// An untouched node is all zeros. So a new search costs nothing by the map's size: the system hands out zeroed
/// memory only as it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Record(pub u64);

const SPENT: u64 = u32::MAX as u64;
pub(super) const MARKS_AT: u32 = 32;
/// The edge that brought the node its value, where the space has [`Space::edge_offsets`].
const MOVE: u64 = (EDGES as u64 - 1) << MARKS_AT;
const EDGES: EdgeId = 8;
const HAS_PARENT: u64 = 1 << 35;
/// An entry with the node's present value is in the queue.
const IN_QUEUE: u64 = 1 << 36;
const CORRECTED: u64 = 1 << 37;
const QUEUED_AGAIN: u64 = 1 << 38;
pub(super) const POPS_AT: u32 = 39;

impl Record {
    /// [`UNREACHED`] for a node that has no value.
    #[inline(always)]
    pub(super) fn spent(self) -> u32 {
        !(self.0 as u32)
    }

    #[inline(always)]
    pub(super) fn pops(self) -> u32 {
        (self.0 >> POPS_AT) as u32
    }

    /// The move that brought the node its value. An origin has none.
    pub(super) fn reaching_move(self) -> Option<u8> {
        self.has_parent().then_some(((self.0 & MOVE) >> MARKS_AT) as u8)
    }

    #[inline(always)]
    pub(super) const fn is_in_queue(self) -> bool {
        self.0 & IN_QUEUE != 0
    }

    pub(super) const fn has_parent(self) -> bool {
        self.0 & HAS_PARENT != 0
    }

    pub(super) fn was_corrected(self) -> bool {
        self.0 & CORRECTED != 0
    }

    pub(super) fn was_queued_again(self) -> bool {
        self.0 & QUEUED_AGAIN != 0
    }

    #[inline(always)]
    pub(super) const fn improved(self, spent: u32, by: u8) -> Self {
        Self(self.0 & !(SPENT | MOVE) | !spent as u64 | (by as u64) << MARKS_AT | HAS_PARENT)
    }

    #[inline(always)]
    pub(super) const fn queued_if(self, is_queued: bool) -> Self {
        Self(self.0 | (is_queued as u64 * IN_QUEUE))
    }

    #[inline(always)]
    pub(super) fn dequeued_if(self, has_left: bool) -> Self {
        Self(self.0 & !(u64::from(has_left) * IN_QUEUE))
    }

    #[inline(always)]
    pub(super) const fn corrected(self, is_queued: bool) -> Self {
        Self(self.0 | CORRECTED | (is_queued as u64 * QUEUED_AGAIN))
    }

    #[inline(always)]
    pub(super) fn popped(self) -> Self {
        Self(self.0.wrapping_add(1 << POPS_AT))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Nodes {
    pub records: Vec<u64>,
    /// The rest of each value, in the same way. Empty where values fit in 32 bits.
    pub highs: Vec<u32>,
    /// Empty where a parent is found from the edge in the record.
    pub parents: Vec<NodeId>,
    /// How many edges each path has. Empty where there can be no negative cycle.
    pub edge_counts: Vec<u32>,
}

/// All that is stored of one node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Saved {
    record: Record,
    high: u32,
    parent: NodeId,
    edge_count: u32,
}

impl Saved {
    pub(super) fn parent(self, node: NodeId, space: &impl Space) -> Option<NodeId> {
        let by = self.record.reaching_move()?;
        Some(space.edge_offsets().map_or(self.parent, |offsets| node.wrapping_sub(offsets[usize::from(by)])))
    }
}

const PAGE_BYTES: usize = 4096;

/// What is untouched stays so in the copy.
fn sparse_copy<T: Copy + Default + Eq + std::ops::BitOr<Output = T>>(words: &[T]) -> Vec<T> {
    let (mut copy, page) = (vec![T::default(); words.len()], PAGE_BYTES / size_of::<T>());
    for (to, from) in copy.chunks_mut(page).zip(words.chunks(page)) {
        if from.iter().fold(T::default(), |bits, &word| bits | word) != T::default() {
            to.copy_from_slice(from);
        }
    }
    copy
}

impl Clone for Nodes {
    fn clone(&self) -> Self {
        let [highs, parents, edge_counts] =
            [&self.highs, &self.parents, &self.edge_counts].map(|words| sparse_copy(words));
        Self { records: sparse_copy(&self.records), highs, parents, edge_counts }
    }
}

impl Nodes {
    pub(super) fn of(space: &impl Space) -> Self {
        let zeros = |is_needed: bool| vec![0; if is_needed { space.node_count() } else { 0 }];
        Self {
            records: vec![0; space.node_count()],
            highs: zeros(space.is_wide()),
            parents: zeros(space.edge_offsets().is_none()),
            edge_counts: zeros(space.has_negative_edge()),
        }
    }

    #[inline(always)]
    pub(super) fn record(&self, node: NodeId) -> Record {
        Record(self.records[node as usize])
    }

    #[inline(always)]
    pub(super) fn change(&mut self, node: NodeId, change: impl FnOnce(Record) -> Record) {
        self.records[node as usize] = change(self.record(node)).0;
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, node: NodeId) {
        prefetch_index(&self.records[..], node as usize);
        for words in [&self.highs, &self.parents, &self.edge_counts] {
            prefetch_index(&words[..], node as usize);
        }
    }

    pub(super) fn save(&self, node: NodeId) -> Saved {
        let of = |words: &[u32]| words.get(node as usize).copied().unwrap_or(0);
        Saved {
            record: self.record(node),
            high: of(&self.highs),
            parent: of(&self.parents),
            edge_count: of(&self.edge_counts),
        }
    }

    pub(super) fn restore(&mut self, node: NodeId, Saved { record, high, parent, edge_count }: Saved) {
        self.records[node as usize] = record.0;
        if let Some(own) = self.highs.get_mut(node as usize) {
            *own = high;
        }
        if let Some(own) = self.parents.get_mut(node as usize) {
            *own = parent;
        }
        if let Some(own) = self.edge_counts.get_mut(node as usize) {
            *own = edge_count;
        }
    }

    /// The node whose offer `node` took last.
    pub(super) fn parent(&self, node: NodeId, space: &impl Space) -> Option<NodeId> {
        self.save(node).parent(node, space)
    }

    #[inline(always)]
    pub(super) fn spent(&self, node: NodeId) -> Option<Value> {
        let low = self.record(node).spent();
        match self.highs.get(node as usize) {
            None => (low != UNREACHED).then_some(low.into()),
            Some(&high) => Some(Value::MAX.wrapping_sub(Value::from(high) << 32 | Value::from(!low)))
                .filter(|&spent| spent != Value::MAX),
        }
    }

    #[inline(always)]
    fn set_high(&mut self, node: NodeId, spent: Value) {
        if let Some(high) = self.highs.get_mut(node as usize) {
            *high = (Value::MAX.wrapping_sub(spent) >> 32) as u32;
        }
    }

    pub(super) fn set_origin(&mut self, origin: Entry) {
        self.change(origin.node, |_| Record(u64::from(!(origin.spent as u32))));
        self.set_high(origin.node, origin.spent);
    }

    /// A flag is raised when its node has a value.
    #[inline(always)]
    pub(super) fn raise_flag(&mut self, flag: Option<NodeId>) {
        if let Some(node) = flag {
            self.set_origin(Entry { node, spent: 0 });
        }
    }

    #[inline(always)]
    pub(super) fn improve(&mut self, Entry { node, spent }: Entry, from: NodeId, edge: EdgeId) {
        self.change(node, |record| record.improved(spent as u32, (edge % EDGES) as u8));
        self.set_high(node, spent);
        if let Some(parent) = self.parents.get_mut(node as usize) {
            *parent = from;
        }
    }

    /// The path to `node` is now that to `from` and one edge more. Gives its number of edges.
    #[inline(always)]
    pub(super) fn count_edge(&mut self, from: NodeId, node: NodeId) -> u32 {
        self.edge_counts[node as usize] = self.edge_counts[from as usize] + 1;
        self.edge_counts[node as usize]
    }

    #[inline(always)]
    pub(super) fn is_in_queue(&self, node: NodeId) -> bool {
        self.record(node).is_in_queue()
    }

    #[inline(always)]
    pub(super) fn set_in_queue(&mut self, node: NodeId, is_in_queue: bool) {
        self.change(node, |record| record.dequeued_if(true).queued_if(is_in_queue));
    }
}
