//! A graph as a space to search.

use std::sync::Arc;

use crate::map::{EdgeIndex, Graph};
use crate::rules::{Arrival, Problem, Refusal, Value};
use crate::search::space::{EdgeId, Entry, NodeId, Space, starts_of};

#[derive(Debug)]
pub(in crate::search) struct GraphSpace {
    problem: Arc<Problem>,
    graph: Arc<Graph>,
    starts: Vec<Entry>,
}

impl GraphSpace {
    pub(super) fn new(problem: &Arc<Problem>, graph: &Arc<Graph>) -> Self {
        let starts = starts_of(problem, |node| node.index() as NodeId);
        Self { problem: Arc::clone(problem), graph: Arc::clone(graph), starts }
    }
}

/// An edge's id is its position among all those of the graph.
impl Space for GraphSpace {
    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    #[inline(always)]
    fn edge_index(&self, from: NodeId, edge: EdgeId) -> EdgeIndex {
        EdgeIndex((edge - self.graph.edge_ids(self.node(from)).start) as usize)
    }

    fn starts(&self) -> &[Entry] {
        &self.starts
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.problem.is_target(self.node(node))
    }

    #[inline(always)]
    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        self.graph.edge_ids(self.node(from.node)).next()
    }

    #[inline(always)]
    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        Some(edge + 1).filter(|&next| next < self.graph.edge_ids(self.node(from)).end)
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
        if let Some(node) = coming(Graph::PREFETCHED_AHEAD) {
            prefetch_node(node);
        }
        for edge in self.graph.prefetch(coming) {
            prefetch_node(edge.to);
        }
    }

    fn distance(&self, node: NodeId) -> Value {
        self.problem.distance(self.node(node))
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.problem.estimate(self.node(node))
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
        self.problem.closes_popped_nodes()
    }
}
