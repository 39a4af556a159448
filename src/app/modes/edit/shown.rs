//! Where the parts of an edited graph stand on the screen.

use ratatui::layout::Rect;

use crate::map::Cell;

#[derive(Debug)]
pub(crate) struct Shown {
    /// By node, the coarse place at which it is drawn.
    pub places: Vec<Cell>,
    /// `None` in a list.
    pub areas: Option<Areas>,
}

#[derive(Debug)]
pub(crate) struct Areas {
    pub nodes: Vec<Rect>,
    /// The weight of each edge, in the order of [`crate::map::Graph::listed`].
    pub weights: Vec<Rect>,
}
