//! Tuned paths. Each is held to the plain engine by a test.

mod flood;
mod ladder;
mod octile;
mod optimum;
mod solver;

pub(crate) use optimum::Optimum;
pub(crate) use solver::Solver;
