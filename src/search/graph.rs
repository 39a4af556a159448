//! A graph as a space to search.

use super::Board;
use super::space::{EdgeId, Entry, NodeId, Space};
use crate::map::Graph;
use crate::rules::{Arrival, Refusal, Value};

/// The edges of a graph, with the ends of its board.
pub(super) struct GraphSpace<'a> {
    pub graph: &'a Graph,
    pub board: &'a Board,
}

/// An edge is its place among all those of the graph.
impl Space for GraphSpace<'_> {
    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn starts(&self) -> &[Entry] {
        self.board.starts()
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.board.is_goal(node)
    }

    #[inline(always)]
    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        self.graph.edge_ids(from.node as usize).next()
    }

    #[inline(always)]
    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        Some(edge + 1).filter(|&next| next < self.graph.edge_ids(from as usize).end)
    }

    #[inline(always)]
    fn head(&self, _from: NodeId, edge: EdgeId) -> NodeId {
        self.graph.edges()[edge as usize].to
    }

    #[inline(always)]
    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        Ok(Arrival { spent: from.spent + self.graph.edges()[edge as usize].cost, is_queued: true })
    }

    #[inline(always)]
    fn prefetch(&self, coming: impl Fn(usize) -> Option<NodeId>, prefetch_node: impl Fn(NodeId)) {
        if let Some(node) = coming(Graph::FETCHED_AHEAD) {
            prefetch_node(node);
        }
        for edge in self.graph.fetch(coming) {
            prefetch_node(edge.to);
        }
    }

    fn cost_limit(&self) -> Option<Value> {
        (!self.has_negative_edge()).then_some(self.graph.cost_range[1])
    }

    #[inline(always)]
    fn has_negative_edge(&self) -> bool {
        self.graph.has_negative_edge()
    }

    #[inline(always)]
    fn closes_popped_nodes(&self) -> bool {
        true
    }
}
