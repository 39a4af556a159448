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
mod tests;
mod timeline;

pub(crate) use algorithm::Order;
pub use algorithm::{Algorithm, Direction, SearchError};
pub(crate) use answer::{Answer, Beat, Route, Score};
pub(crate) use board::Board;
pub(crate) use disagreement::{Disagreement, DisagreementScan};
pub use engine::{Counters, Search};
pub(crate) use engine::{Phase, Waiting};
pub(crate) use scan::{BreakScan, Breakpoint, History};
pub(crate) use solver::{Optimum, Solver};
pub use step::{Event, Outcome, Pop, Relax, Step};
pub(crate) use timeline::Timeline;
