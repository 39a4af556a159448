//! The searches: one steppable engine, travel through its runs, and a fast solver for when only the answer matters.
//!
//! Inside this module every value is *spent*: the cost paid since the origin, so lower is better under both rule
//! sets. `Board` turns it into the rule set's own value on the way out.

mod algorithm;
mod answer;
mod barrier;
mod board;
mod checkpoints;
mod disagreement;
mod engine;
mod queue;
mod scan;
mod solver;
mod step;
#[cfg(test)]
pub mod tests;
mod timeline;

pub use algorithm::{Algorithm, Direction, Order, SearchError};
pub use answer::{Answer, Beat, Route, Score};
pub use board::Board;
pub use disagreement::{Disagreement, DisagreementScan};
pub use engine::{Counters, Phase, Search, Waiting};
pub use scan::{BreakScan, Breakpoint, History};
pub use solver::{Optimum, Solver};
pub use step::{Event, Outcome, Pop, Relax, Step};
pub use timeline::Timeline;
