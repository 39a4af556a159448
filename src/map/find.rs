//! Finding the place that a user has typed, such as the one for `--cursor`.

use super::read::parse_spot;
use super::{Node, World};
use crate::words::{printable, t};

/// Why a text names no place.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotOnMap {
    #[error("{}", t!("no-such-node", name = format!("`{}`", printable(name)), first, last))]
    Node { name: String, first: String, last: String },
    #[error("{}", t!("cursor-outside", cursor = cell, last))]
    Outside { cell: String, last: String },
    #[error("{}", t!("bad-cell"))]
    NoCell,
}

impl World {
    /// The place that `text` names.
    pub(crate) fn find(&self, text: &str) -> Result<Node, NotOnMap> {
        let [first, last] = [0, self.place_count() - 1].map(|index| self.label(Node::new(index)));
        match self {
            Self::Graph(graph) => graph.find(text).ok_or_else(|| NotOnMap::Node { name: text.to_owned(), first, last }),
            Self::Grid(grid) => {
                let spot = parse_spot(text).ok_or(NotOnMap::NoCell)?;
                let cell = grid.cell_at(spot).ok_or_else(|| NotOnMap::Outside { cell: format!("({spot})"), last })?;
                Ok(Node::new(grid.size().index(cell)))
            }
        }
    }
}
