//! Tuned paths. Each is held to the plain engine by a test.

mod buckets;
mod effect;
mod flood;
mod octile;
mod optimum;
mod solver;
mod sprint;

pub(crate) use optimum::Optimum;
pub(crate) use solver::Solver;
pub(crate) use sprint::Watch;
