//! Any problem as a space to search. It packs nothing, and asks the problem about each edge as it comes to it.

use std::sync::Arc;

use crate::map::EdgeIndex;
use crate::rules::{Arrival, Problem, Refusal, Value};
use crate::search::space::{EdgeId, Entry, NodeId, Space, starts_of};

#[derive(Debug)]
pub(in crate::search) struct PlainSpace {
    problem: Arc<Problem>,
    node_count: usize,
    starts: Vec<Entry>,
}

impl PlainSpace {
    pub(in crate::search) fn new(problem: &Arc<Problem>) -> Self {
        let starts = starts_of(problem, |node| node.index() as NodeId);
        Self { problem: Arc::clone(problem), node_count: problem.node_count(), starts }
    }

    pub(super) fn empty(problem: &Arc<Problem>) -> Self {
        Self { problem: Arc::clone(problem), node_count: 0, starts: Vec::new() }
    }

    fn edge_from(&self, from: NodeId, least: EdgeId) -> Option<EdgeId> {
        self.problem.edges(self.node(from)).map(|edge| edge.0 as EdgeId).find(|&edge| edge >= least)
    }
}

impl Space for PlainSpace {
    fn node_count(&self) -> usize {
        self.node_count
    }

    fn starts(&self) -> &[Entry] {
        &self.starts
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.problem.is_target(self.node(node))
    }

    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        self.edge_from(from.node, 0)
    }

    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        self.edge_from(from, edge + 1)
    }

    fn head(&self, from: NodeId, edge: EdgeId) -> NodeId {
        self.id(self.problem.exit(self.node(from), EdgeIndex(edge as usize)).to)
    }

    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        let exit = self.problem.exit(self.node(from.node), EdgeIndex(edge as usize));
        let spent = from.spent + exit.cost.ok_or(Refusal::Blocked)?;
        match self.problem.budget() {
            Some(budget) if spent > budget => Err(Refusal::TooCostly),
            _ => Ok(Arrival { spent, is_queued: true }),
        }
    }

    fn distance(&self, node: NodeId) -> Value {
        self.problem.distance(self.node(node))
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.problem.estimate(self.node(node))
    }
}
