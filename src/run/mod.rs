//! Travel through searches: checkpoints, scans, disagreements, and the walk along a route.
//!
//! Long work is a [`Job`], done in slices that are counted in steps. Nothing here knows a clock or starts a thread.

mod chart;
mod checkpoints;
mod disagreement;
mod history;
mod job;
mod ledger;
mod playback;
mod preview;
mod pursuit;
mod scan;
mod scout;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;
mod walk;

pub(crate) use disagreement::Disagreement;
pub(crate) use history::History;
pub(crate) use job::{Gauge, Job, SLICE, Ticket, is_small, lock};
pub(crate) use ledger::Ledger;
pub(crate) use playback::{Playback, Speed};
pub(crate) use preview::Preview;
pub(crate) use pursuit::{Finding, Work};
pub(crate) use scan::Breakpoint;
pub(crate) use stage::{END, Solved, Stage, parse_position};
pub(crate) use timeline::Timeline;
pub(crate) use walk::{Moment, Walk};
