//! What the two loops for graphs find.

use crate::rules::Value;
use crate::search::space::NodeId;

pub(super) const UNREACHED: Value = Value::MAX;

pub(super) struct Distances {
    pub spent: Vec<Value>,
    /// By node, one more than the id of its parent, or 0 if it has none.
    pub parents: Vec<NodeId>,
    /// The first negative cycle that was found, in the order of its edges.
    pub cycle: Option<Vec<NodeId>>,
}
