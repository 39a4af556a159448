//! Travel through searches: checkpoints, scans, disagreements, and the walk along a route.
//!
//! Long work is a [`Job`], done in slices that are counted in steps. Nothing here knows a clock or starts a thread.

mod checkpoints;
mod destination;
mod disagreement;
mod history;
mod job;
mod ledger;
mod lookahead;
mod playback;
mod preview;
mod runs;
mod scan;
#[cfg(test)]
mod tests;
mod timeline;
mod walk;

pub(crate) use destination::{Finding, Work};
pub(crate) use disagreement::{Difference, Disagreement};
pub(crate) use history::History;
pub(crate) use job::{Job, Progress, SLICE, Ticket, is_small, lock};
pub(crate) use ledger::Ledger;
pub(crate) use playback::{Playback, Speed};
pub(crate) use preview::{Drawn, Preview, PreviewError};
pub(crate) use runs::{BadPosition, END, Runs, Solved, parse_position};
pub(crate) use scan::Breakpoint;
pub(crate) use timeline::{Timeline, room_to_show};
pub(crate) use walk::{Moment, Walk};
