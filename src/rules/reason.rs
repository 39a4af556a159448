//! Where an edge leads, and why it costs what it does or cannot be taken.

use super::Value;
use crate::map::{Cell, Node};

/// What the rules make of one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit {
    pub to: Node,
    /// `None` where the rules refuse the move.
    pub cost: Option<Value>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The cost belongs to the edge, and not to the node that it enters.
    Edge,
    /// The move costs what its cell does.
    Terrain,
    /// The move costs √2 times what its cell does.
    Diagonal {
        cell_cost: u32,
    },
    /// The cost includes a fight of this many seconds.
    Fight {
        seconds: u32,
    },
    /// This enemy takes all the MV that is left.
    Guard {
        enemy: Cell,
    },
    /// The cell is never entered.
    Wall,
    /// The move leads from land into water.
    Water,
    /// The move would cut the corner of this wall.
    Corner {
        wall: Cell,
    },
    /// The move costs what its cell does, and so many quarter turns.
    Turn {
        turns: u32,
        cell_cost: u32,
    },
    /// The move leads into a door whose key is not held.
    Locked,
    /// The move leads into a wall, and no more walls may be broken.
    NoBreaks,
    NoFuel,
}
