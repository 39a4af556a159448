//! The searches. To learn them, read `engine.rs` and then one file of `algorithms/`.
//!
//! The engine searches any `space`, a `board` is the space of a grid, and `graph` has the other. It works on `nodes` and a `frontier`, is
//! watched by `tally`, `undo` and `snapshot`, and is held by a [`Search`].
//! `fast` gets to the same states and answers sooner.

mod algorithms;
mod answer;
mod barrier;
mod board;
mod cycle;
mod deque;
mod engine;
mod fast;
mod frontier;
mod graph;
#[cfg(test)]
mod graph_tests;
#[cfg(test)]
mod grid_tests;
mod inspect;
#[cfg(test)]
mod layer_tests;
mod layers;
mod nodes;
mod parents;
mod policy;
mod round;
mod score;
mod setup;
mod snapshot;
mod space;
mod step;
mod stepper;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod undo;

pub use algorithms::Algorithm;
pub(crate) use answer::{Answer, Beat, Route};
pub(crate) use board::Board;
pub(crate) use cycle::Cycle;
pub(crate) use fast::{Optimum, RawStep, Solver, Wanted, Watch};
pub(crate) use frontier::Order;
pub(crate) use inspect::{Phase, Waiting};
pub(crate) use policy::Need;
pub(crate) use score::{CellCount, Score};
pub use setup::SearchError;
pub(crate) use setup::{problem_for, textbook_search};
pub(crate) use snapshot::Snapshot;
pub use step::{Event, Outcome, Pop, Relax, Step};
pub use stepper::Search;
pub use tally::Counters;
pub(crate) use undo::Undo;
