//! A grid with layers as a space to search.

use super::Board;
use super::space::{EdgeId, Entry, NodeId, Space};
use crate::rules::{Arrival, Passage, Problem, Refusal, State, States, Value};

/// One cell of the map, which serves every layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Junction {
    pub passage: Passage,
    /// A bit for each way that stays on the map.
    pub ways: u16,
}

impl Junction {
    /// Of every cell, in reading order.
    pub(super) fn all(problem: &Problem, states: &States) -> Vec<Self> {
        let map = problem.map();
        let passages = map.tileset().table(None, |terrain| Some(states.passage(terrain)));
        let cells = map.size().cells().zip(map.id_rows().flatten());
        cells
            .filter_map(|(cell, &id)| Some(Self { passage: passages[usize::from(id)]?, ways: states.ways(cell) }))
            .collect()
    }
}

/// A node is a cell's place in reading order, in the copy of the map that has its state.
pub(super) struct LayerSpace<'a> {
    pub states: &'a States,
    pub board: &'a Board,
}

impl LayerSpace<'_> {
    /// The state of a node, and its cell's place.
    #[inline(always)]
    pub(super) fn split(&self, node: NodeId) -> (State, usize) {
        let cells = self.board.junctions.len() as NodeId;
        (self.states.numbered(node / cells), (node % cells) as usize)
    }

    #[inline(always)]
    fn node(&self, state: State, at: usize) -> NodeId {
        self.states.number(state) * self.board.junctions.len() as NodeId + at as NodeId
    }

    /// The node that a way leads to and its cost, if it can be taken.
    #[inline(always)]
    pub(super) fn take(&self, state: State, at: usize, way: usize) -> Option<(NodeId, Value)> {
        let (next, cost) = self.states.take(state, at, way, |at| self.board.junctions[at].passage).ok()?;
        Some((self.node(next, self.states.beyond(at, way)), cost))
    }

    #[inline(always)]
    fn way_from(&self, from: NodeId, least: EdgeId) -> Option<EdgeId> {
        let ways = self.board.junctions[from as usize % self.board.junctions.len()].ways >> least;
        (ways != 0).then(|| least + ways.trailing_zeros())
    }
}

/// An edge is a way, by its place in the list of the rules.
impl Space for LayerSpace<'_> {
    /// The flags of the cells follow the states.
    fn node_count(&self) -> usize {
        self.states.stack.size().area() + self.states.stack.floor.area()
    }

    fn starts(&self) -> &[Entry] {
        self.board.starts()
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.board.problem().is_target(self.board.cell(node))
    }

    #[inline(always)]
    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        self.way_from(from.node, 0)
    }

    #[inline(always)]
    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        self.way_from(from, edge + 1)
    }

    fn head(&self, from: NodeId, edge: EdgeId) -> NodeId {
        let ((state, at), way) = (self.split(from), edge as usize);
        self.take(state, at, way).map_or_else(|| self.node(state, self.states.beyond(at, way)), |(node, _)| node)
    }

    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        let (state, at) = self.split(from.node);
        let (_, cost) = self.take(state, at, edge as usize).ok_or(Refusal::Blocked)?;
        Ok(Arrival { spent: from.spent + cost, is_queued: true })
    }

    fn cell_flag(&self, node: NodeId) -> Option<NodeId> {
        let stack = self.states.stack;
        Some((stack.size().area() + node as usize % stack.floor.area()) as NodeId)
    }

    fn distance(&self, node: NodeId) -> Value {
        self.board.distance(node)
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.board.estimate(node)
    }

    fn cost_limit(&self) -> Option<Value> {
        self.board.cost_limit()
    }

    /// No way has a state twice.
    fn is_wide(&self) -> bool {
        self.cost_limit().is_none_or(|limit| limit.saturating_mul(self.node_count() as Value) >= u32::MAX.into())
    }
}
