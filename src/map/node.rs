//! Nodes and edges, as a search tells them apart.

/// What a search gives a value to: a node of a graph, or a cell of a grid in one state.
///
/// [`Search::name`](crate::Search::name) gives the name that a user knows it by.
// The places come first: the nodes of a graph, or the cells of a grid in reading order. Where there are layers, each
// further state of a cell follows at a multiple of the number of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(u32);

impl Node {
    #[inline(always)]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its number among the nodes of its search, counted from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` nodes.
    pub(crate) fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count as u32).map(Self)
    }
}

/// Which of the edges that leave a node is meant: its position in the node's list, or in the list of a grid's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct EdgeIndex(pub usize);
