//! How the nodes of a grid lie in layers.
//!
//! A node's number is `state * cells + cell`, where the cells are counted in reading order through all the floors.

use crate::map::{Cell, Node, Size};

/// One floor in one state, in all its facings. The screen draws a layer under one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Layer(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    /// The size of one floor.
    pub floor: Size,
    pub floors: usize,
    pub(super) facings: usize,
    /// How many states a cell has. The facing changes fastest among them.
    pub(super) states: usize,
}

impl Stack {
    /// The one layer of a plain map.
    #[inline]
    pub(in crate::rules) fn flat(floor: Size) -> Self {
        Self { floor, floors: 1, facings: 1, states: 1 }
    }

    /// The cells of all the floors.
    #[inline]
    pub(crate) fn cell_count(self) -> usize {
        self.floors * self.floor.area()
    }

    #[inline]
    pub(crate) fn node_count(self) -> usize {
        self.states * self.cell_count()
    }

    pub(crate) fn layer_count(self) -> usize {
        self.states / self.facings * self.floors
    }

    /// The row and the column of `node` on its floor, which is where it is drawn.
    #[inline]
    pub(crate) fn on_floor(self, node: Node) -> Cell {
        self.floor.cell(node.index() % self.floor.area())
    }

    pub(crate) fn floor_of(self, node: Node) -> usize {
        node.index() / self.floor.area() % self.floors
    }

    pub(crate) fn layer_of(self, node: Node) -> Layer {
        Layer(node.index() / self.cell_count() / self.facings * self.floors + self.floor_of(node))
    }

    /// The floor of `layer`, in the state in which every search sets out.
    pub(crate) fn ground(self, Layer(layer): Layer) -> Layer {
        Layer(layer % self.floors)
    }

    /// The node of `layer` that is drawn at `cell`, in its first facing.
    #[inline]
    pub(crate) fn node(self, Layer(layer): Layer, cell: Cell) -> Node {
        if layer == 0 {
            return Node::new(self.floor.index(cell));
        }
        let (state, floor) = (layer / self.floors * self.facings, layer % self.floors);
        Node::new(state * self.cell_count() + floor * self.floor.area() + self.floor.index(cell))
    }

    /// The nodes of `layer` that are drawn at `cell`: one for each facing.
    #[inline]
    pub(crate) fn nodes(self, layer: Layer, cell: Cell) -> impl Iterator<Item = Node> + Clone {
        let first = self.node(layer, cell).index();
        (0..self.facings).map(move |facing| Node::new(first + facing * self.cell_count()))
    }

    /// The nodes that share a tile with `node`, itself among them.
    pub(crate) fn facings_of(self, node: Node) -> impl Iterator<Item = Node> + Clone {
        self.nodes(self.layer_of(node), self.on_floor(node))
    }
}
