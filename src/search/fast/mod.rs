//! Tuned loops. A test holds each of them to the plain engine.

mod buckets;
mod flood;
mod graph;
mod increment;
mod layered;
mod octile;
mod solution;
mod solver;
pub(super) mod sprint;
mod tiles;

pub(super) use solution::Solution;
pub(crate) use solution::Wanted;
pub(crate) use solver::Solver;
