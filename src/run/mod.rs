//! Travel through searches: checkpoints, scans, disagreements, and the walk along a route.
//!
//! Long work is done in slices, counted in steps, and knows no clock.

mod chart;
mod checkpoints;
mod disagreement;
mod ledger;
mod playback;
mod preview;
mod scan;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;
mod walk;

pub(crate) use disagreement::Disagreement;
pub(crate) use ledger::Ledger;
pub(crate) use playback::{Playback, Speed};
pub(crate) use preview::Preview;
pub(crate) use scan::{Breakpoint, History};
pub(crate) use stage::{END, Finding, Progress, SLICE, Stage, parse_position};
pub(crate) use timeline::Timeline;
pub(crate) use walk::{Moment, Walk};
