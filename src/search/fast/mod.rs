//! Tuned paths. Each is held to the plain engine by a test.

mod buckets;
mod distances;
mod flood;
mod increment;
mod layered;
mod octile;
mod optimum;
mod raw;
mod solver;
mod spent;
mod sprint;

pub(crate) use layered::Wanted;
pub(crate) use optimum::Optimum;
pub(crate) use raw::RawStep;
pub(crate) use solver::Solver;
pub(crate) use sprint::Watch;
