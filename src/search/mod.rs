//! The searches. To learn them, read `engine.rs` and then one file of `algorithms/`.
//!
//! The engine searches any `space`, and `spaces/` has one for each kind of problem. It keeps `nodes` and a `frontier`.
//! A [`Search`] holds it, together with the `tally` that counts its work. The loops in `fast/` get to the same states
//! and answers sooner.

mod algorithms;
mod answer;
mod barrier;
mod cycle;
mod deque;
mod engine;
mod fast;
mod frontier;
#[cfg(test)]
mod graph_tests;
#[cfg(test)]
mod grid_tests;
mod inspect;
#[cfg(test)]
mod layer_tests;
mod memory;
#[cfg(test)]
mod memory_tests;
mod nodes;
mod optimum;
mod policy;
mod raw;
mod round;
mod route;
mod score;
mod setup;
mod snapshot;
mod space;
mod spaces;
mod step;
mod stepper;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod undo;
mod values;
mod watch;

pub use algorithms::Algorithm;
pub(crate) use answer::Answer;
pub(crate) use cycle::Cycle;
pub(crate) use fast::{Solver, Wanted};
pub(crate) use frontier::Order;
pub(crate) use inspect::{Phase, Waiting};
pub(crate) use memory::{Footprint, QueueRoom, TooLarge, Usage, queue_room};
pub(crate) use optimum::Optimum;
pub(crate) use raw::RawStep;
pub(crate) use route::{Beat, Route};
pub(crate) use score::{NodeCount, Score};
pub use setup::SearchError;
pub(crate) use setup::{problem_for, textbook_search};
pub(crate) use snapshot::Snapshot;
pub(crate) use spaces::Prepared;
pub use step::{Event, Outcome, Pop, Relax, Step};
pub use stepper::Search;
pub use tally::Counters;
pub(crate) use undo::Undo;
pub(crate) use watch::Watch;
