//! All that the engine knows of what it searches.

use crate::map::{EdgeIndex, Node};
use crate::rules::{Arrival, Problem, Refusal, Value};

/// A space's own number for a node. Ids have few gaps, so that what is known of the nodes fits in plain arrays.
pub(crate) type NodeId = u32;

/// Tells apart the edges that leave one node.
pub(crate) type EdgeId = u32;

/// A node that waits in the queue. It is packed into 12 bytes, since a queue may hold millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub(crate) struct Entry {
    pub node: NodeId,
    /// The node's value when it was queued.
    pub spent: Value,
}

/// Nodes, and directed edges between them. Its numbers are what has been spent, so lower is better.
pub(crate) trait Space {
    /// One more than the highest id.
    fn node_count(&self) -> usize;

    /// The id of one of the problem's nodes.
    #[inline(always)]
    fn id(&self, node: Node) -> NodeId {
        node.index() as NodeId
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> Node {
        Node::new(id as usize)
    }

    /// Which of the problem's edges from `from` this is.
    #[inline(always)]
    fn edge_index(&self, _from: NodeId, edge: EdgeId) -> EdgeIndex {
        EdgeIndex(edge as usize)
    }

    /// Where a search sets out, with what is spent there already.
    fn starts(&self) -> &[Entry];

    fn is_goal(&self, node: NodeId) -> bool;

    /// The edge that is examined first after `from` is popped.
    fn first_edge(&self, from: Entry) -> Option<EdgeId>;

    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId>;

    /// The node that an edge leads to.
    fn head(&self, from: NodeId, edge: EdgeId) -> NodeId;

    /// What an edge offers its head, or why it is refused.
    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal>;

    /// Where several nodes share a cell: a node with no edges, which serves as that cell's visited flag.
    fn cell_flag(&self, _node: NodeId) -> Option<NodeId> {
        None
    }

    /// Has what the coming pops will touch fetched from memory. `coming(k)` is the node that is popped in `k` pops.
    fn prefetch(&self, _coming: impl Fn(usize) -> Option<NodeId>, _prefetch_node: impl Fn(NodeId))
    where
        Self: Sized,
    {
    }

    /// How far the nearest goal looks.
    fn distance(&self, _node: NodeId) -> Value {
        0
    }

    /// What A* takes to be left to pay.
    fn estimate(&self, _node: NodeId) -> Value {
        0
    }

    /// Where every edge costs from 0 to some limit: that limit. Only then can Dial's algorithm use its buckets.
    fn cost_limit(&self) -> Option<Value> {
        None
    }

    /// Whether values may fall for ever, so that a search must look out for a negative cycle.
    fn has_negative_edge(&self) -> bool {
        false
    }

    /// Whether an algorithm whose pops are final says so, and drops later offers as visited. Without a negative edge
    /// that changes no value.
    fn closes_popped_nodes(&self) -> bool {
        false
    }

    /// Whether a value may be negative, or need more than 32 bits.
    fn is_wide(&self) -> bool {
        true
    }

    /// Where every node has the same edges, at most eight: what each adds to an id, with wrapping. A parent is then
    /// stored as the edge from it, which saves four bytes a node.
    fn edge_offsets(&self) -> Option<&[u32]> {
        None
    }
}

/// The origins of `problem` that can be entered, as the first entries of a queue.
pub(super) fn starts_of(problem: &Problem, id: impl Fn(Node) -> NodeId) -> Vec<Entry> {
    let entry = |&origin: &Node| Some(Entry { node: id(origin), spent: problem.spent_at_origin(origin)? });
    let mut starts: Vec<Entry> = Vec::with_capacity(problem.origins().len());
    starts.extend(problem.origins().iter().filter_map(entry));
    // Where a start pays for its own cell, a deque must still begin in the order of its values.
    starts.sort_unstable_by_key(|start| (start.spent, start.node));
    starts
}
