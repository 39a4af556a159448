//! The rule sets, and the [`Problem`] that one makes of a map.

mod chess;
mod estimates;
mod grid;
mod grid_problem;
mod layers;
mod moves;
mod naming;
mod princess;
mod problem;
mod reason;
mod rule_set;
mod tile;

pub(crate) use estimates::Overestimate;
pub(crate) use grid_problem::GridProblem;
pub(crate) use layers::{Layer, MOST_WAYS, Passage, Stack, State, States};
pub(crate) use moves::Weights;
pub use problem::Direction;
pub(crate) use problem::{Problem, ProblemKind};
pub(crate) use reason::{Exit, Reason};
#[cfg(test)]
pub(crate) use rule_set::MovePricing;
pub(crate) use rule_set::{AnswerForm, GoalKind, Measure, Objective, RuleSet, Textbook};
pub(crate) use tile::{Arrival, MoveEnd, Refusal, Tile};

/// A distance, or the MV that is left. Under octile moves it counts fractions of a move.
pub type Value = i64;

/// The distance of a node that a negative cycle leads to.
pub(crate) const MINUS_INFINITY: Value = Value::MIN;
/// No path without a cycle costs less.
pub(crate) const LEAST_DISTANCE: Value = -crate::map::MAX_DISTANCE;
