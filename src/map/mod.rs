//! Maps: symbols in a grid or the edges of a graph, and reading, editing, writing and generating them.

mod brush;
pub(crate) mod builtin;
mod captions;
mod cell;
mod dice;
pub(crate) mod document;
mod ends;
pub(crate) mod generate;
mod graph;
mod grid;
mod history;
mod layers;
mod legend;
mod moves;
mod node;
pub(crate) mod open;
pub(crate) mod path;
pub(crate) mod read;
mod rows;
mod rules;
#[cfg(test)]
pub(crate) mod samples;
mod save;
mod symbol;
mod task;
mod terrain;
mod write;

pub(crate) use brush::Brush;
pub(crate) use captions::Captions;
pub use cell::Cell;
pub(crate) use cell::{BadSize, MAX_SIDE, Move, Size};
pub(crate) use dice::Dice;
pub(crate) use ends::Ends;
pub(crate) use graph::{EdgeForm, Graph, ListedEdge, MAX_DISTANCE};
pub use grid::Map;
pub(crate) use grid::{MAX_MV, NotOnMap, TaskError};
pub(crate) use layers::{Facing, LayerRules, MAX_SETTING, MoveRules, Spot};
pub(crate) use legend::{Definition, ENEMY, GROUND, Legend, Meaning, Name, PARTNER, YOU};
pub(crate) use moves::Moves;
pub(crate) use node::EdgeIndex;
pub use node::Node;
pub use read::{MapFile, ReadError, ReadOptions};
pub use rules::Rules;
pub(crate) use symbol::{Symbol, SymbolId};
pub(crate) use task::{Task, TimeLimit};
pub(crate) use terrain::{Kind, Terrain, Tileset};
