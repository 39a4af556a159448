//! The spaces that the engine searches, and which of them a problem gets.
//!
//! The `plain` space asks the problem about every edge, and so serves any problem. Each of the others packs one kind
//! of problem for speed, and has a tuned loop in `fast`.

pub(super) mod board;
pub(super) mod graph;
pub(super) mod layers;
pub(super) mod plain;

use std::sync::Arc;

use super::space::{NodeId, Space};
use crate::map::{Graph, Node};
use crate::rules::{GridProblem, Problem, ProblemKind, States};
use board::Board;
use graph::GraphSpace;
use layers::LayerSpace;
use plain::PlainSpace;

/// The quickest space that suits a problem, with what is needed to build it.
pub(super) enum Suited<'a> {
    Board(&'a Arc<GridProblem>),
    Layers(&'a GridProblem, &'a States),
    Graph(&'a Arc<Graph>),
    Plain,
}

impl<'a> Suited<'a> {
    pub(super) fn to(problem: &'a Problem) -> Self {
        match problem.kind() {
            ProblemKind::Graph(graph) => Self::Graph(graph),
            ProblemKind::Grid(grid) => match grid.states() {
                Some(states) => Self::Layers(grid, states),
                None if grid.is_told_by_tiles() => Self::Board(grid),
                None => Self::Plain,
            },
        }
    }
}

#[derive(Debug)]
pub(super) enum AnySpace {
    Board(Board),
    Layers(LayerSpace),
    Graph(GraphSpace),
    Plain(PlainSpace),
}

/// A problem made ready for searching. Any number of searches may share it.
#[derive(Debug)]
pub(crate) struct Prepared {
    problem: Arc<Problem>,
    pub(super) space: AnySpace,
}

/// The space follows from the problem.
impl PartialEq for Prepared {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
    }
}

impl Eq for Prepared {}

/// Evaluates `$body` with the space as its own type, so that the engine is compiled once for each.
macro_rules! with_space {
    ($prepared:expr, $space:ident => $body:expr) => {
        match &$prepared.space {
            $crate::search::spaces::AnySpace::Board($space) => $body,
            $crate::search::spaces::AnySpace::Layers($space) => $body,
            $crate::search::spaces::AnySpace::Graph($space) => $body,
            $crate::search::spaces::AnySpace::Plain($space) => $body,
        }
    };
}
pub(super) use with_space;

impl Prepared {
    pub(crate) fn new(problem: &Arc<Problem>) -> Arc<Self> {
        let space = match Suited::to(problem) {
            Suited::Board(grid) => AnySpace::Board(Board::reusing(Vec::new(), problem, grid)),
            Suited::Layers(grid, states) => AnySpace::Layers(LayerSpace::new(problem, grid, states)),
            Suited::Graph(graph) => AnySpace::Graph(GraphSpace::new(problem, graph)),
            Suited::Plain => AnySpace::Plain(PlainSpace::new(problem)),
        };
        Arc::new(Self { problem: Arc::clone(problem), space })
    }

    /// A space with no nodes, which takes no time or memory. It stands in while the real one is being made.
    pub(crate) fn empty(problem: &Arc<Problem>) -> Arc<Self> {
        Arc::new(Self { problem: Arc::clone(problem), space: AnySpace::Plain(PlainSpace::empty(problem)) })
    }

    #[inline]
    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    /// The board, if the loop of `fast/sprint.rs` can run on it. That loop keeps each value in 32 bits.
    #[inline]
    pub(super) fn sprint_board(&self) -> Option<&Board> {
        match &self.space {
            AnySpace::Board(board) if !board.is_wide() => Some(board),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn id(&self, node: Node) -> NodeId {
        with_space!(self, space => space.id(node))
    }

    #[inline]
    pub(super) fn node(&self, id: NodeId) -> Node {
        with_space!(self, space => space.node(id))
    }
}
