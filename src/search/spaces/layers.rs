//! A grid with layers as a space to search.

use std::sync::Arc;

use crate::map::{Cell, SymbolId};
use crate::rules::{Arrival, GridProblem, Passage, Problem, Refusal, State, States, Value};
use crate::search::space::{EdgeId, Entry, NodeId, Space, starts_of};

/// What the search needs to know of one cell. It serves the cell in every state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Junction {
    pub terrain: SymbolId,
    /// A bit for each way that stays on the map.
    pub ways: u16,
}

#[derive(Debug)]
pub(in crate::search) struct LayerSpace {
    pub problem: Arc<Problem>,
    pub states: States,
    /// By cell, in reading order.
    pub junctions: Vec<Junction>,
    /// By the id of a terrain.
    pub passages: Vec<Passage>,
    starts: Vec<Entry>,
    cost_limit: Value,
    is_wide: bool,
}

/// The positions of the bits that are set, from the lowest.
pub(in crate::search) fn bits(set: u16) -> impl Iterator<Item = usize> {
    let without_lowest = |&set: &u16| Some(set & set.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

fn cost_limit(grid: &GridProblem) -> Value {
    Value::from(grid.cost_limit()) * grid.weights().diagonal
}

impl LayerSpace {
    pub(in crate::search) fn new(problem: &Arc<Problem>, grid: &GridProblem, states: &States) -> Self {
        let map = grid.map();
        let mut junctions = Vec::with_capacity(map.size().area());
        for (row, ids) in map.id_rows().enumerate() {
            // The cells of a row all have the same ways, but for two at each end. No move goes further than that.
            let (last, ways) = (ids.len() - 1, |col: usize| states.ways(Cell::new(row, col)));
            let inner_ways = ways(last / 2);
            junctions.extend(ids.iter().enumerate().map(|(col, &terrain)| Junction {
                terrain,
                ways: if col < 2 || col + 2 > last { ways(col) } else { inner_ways },
            }));
        }
        Self {
            problem: Arc::clone(problem),
            states: states.clone(),
            junctions,
            passages: map.tileset().table(Passage::WALL, |terrain| states.passage(terrain)),
            starts: starts_of(problem, |node| node.index() as NodeId),
            cost_limit: cost_limit(grid),
            is_wide: Self::needs_wide_values(grid, states),
        }
    }

    /// No best path has a state twice, so it has fewer moves than there are nodes.
    pub(in crate::search) fn needs_wide_values(grid: &GridProblem, states: &States) -> bool {
        cost_limit(grid).saturating_mul(states.stack.node_count() as Value + 1) >= u32::MAX.into()
    }

    #[inline(always)]
    pub(in crate::search) fn passage(&self, junction: Junction) -> Passage {
        self.passages[usize::from(junction.terrain)]
    }

    /// The state of a node, and the index of its cell.
    #[inline(always)]
    pub(in crate::search) fn split(&self, node: NodeId) -> (State, usize) {
        let cells = self.junctions.len() as NodeId;
        (self.states.numbered(node / cells), (node % cells) as usize)
    }

    #[inline(always)]
    fn id_of(&self, state: State, at: usize) -> NodeId {
        self.states.number(state) * self.junctions.len() as NodeId + at as NodeId
    }

    /// The node that a way leads to and its cost, if it can be taken.
    #[inline(always)]
    pub(in crate::search) fn take(&self, state: State, at: usize, way: usize) -> Option<(NodeId, Value)> {
        let (next, cost) = self.states.take(state, at, way, |at| self.passage(self.junctions[at])).ok()?;
        Some((self.id_of(next, self.states.beyond(at, way)), cost))
    }

    #[inline(always)]
    fn way_from(&self, from: NodeId, least: EdgeId) -> Option<EdgeId> {
        let ways = self.junctions[from as usize % self.junctions.len()].ways >> least;
        (ways != 0).then(|| least + ways.trailing_zeros())
    }
}

/// An edge is a way, by its place in the list of the rules.
impl Space for LayerSpace {
    /// The visited flags of `cell-bfs` are nodes too, and follow the states.
    fn node_count(&self) -> usize {
        self.states.stack.node_count() + self.states.stack.floor.area()
    }

    fn starts(&self) -> &[Entry] {
        &self.starts
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.problem.is_target(self.node(node))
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
        self.take(state, at, way).map_or_else(|| self.id_of(state, self.states.beyond(at, way)), |(node, _)| node)
    }

    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        let (state, at) = self.split(from.node);
        let (_, cost) = self.take(state, at, edge as usize).ok_or(Refusal::Blocked)?;
        Ok(Arrival { spent: from.spent + cost, is_queued: true })
    }

    fn cell_flag(&self, node: NodeId) -> Option<NodeId> {
        let stack = self.states.stack;
        Some((stack.node_count() + node as usize % stack.floor.area()) as NodeId)
    }

    fn distance(&self, node: NodeId) -> Value {
        self.problem.distance(self.node(node))
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.problem.estimate(self.node(node))
    }

    fn cost_limit(&self) -> Option<Value> {
        Some(self.cost_limit)
    }

    fn is_wide(&self) -> bool {
        self.is_wide
    }
}
