//! What the user can be waiting for, and the job that gets there.

use std::sync::Arc;

use super::disagreement::DisagreementScan;
use super::job::{Job, Progress, SLICE, Slice};
use super::lookahead::Lookahead;
use super::scan::BreakScan;
use super::timeline::{Replay, Undoable};
use super::{Breakpoint, Disagreement, END, Timeline};
use crate::rules::Direction;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum Destination {
    Seek {
        step: u64,
        finding: Finding,
    },
    /// Run the lookaheads to the end, and leave what is on show.
    Finish,
    Break {
        breakpoints: Vec<Breakpoint>,
        direction: Direction,
    },
    Disagree,
}

/// How the wait ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Finding {
    Arrived,
    Break,
    NoBreak(Direction),
    Disagreement(Disagreement),
    NoDisagreement { did_before: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Work {
    Solve,
    Jump,
    ToEnd,
    Finish,
    Breakpoint,
    Disagreement,
}

/// What a destination's job gives.
pub(super) enum JobResult {
    /// By run, the search at the wanted step. A run that is near enough to step there has none.
    Step {
        step: u64,
        finding: Finding,
        arrivals: Vec<Option<Undoable>>,
    },
    Further(Destination),
    Nothing(Finding),
}

impl Destination {
    pub(super) fn work(&self) -> Work {
        match self {
            Self::Seek { step: END, .. } => Work::ToEnd,
            Self::Seek { .. } => Work::Jump,
            Self::Finish => Work::Finish,
            Self::Break { .. } => Work::Breakpoint,
            Self::Disagree => Work::Disagreement,
        }
    }

    /// `from` is the step on show.
    pub(super) fn job(&self, lanes: &[Timeline], from: u64) -> Job<JobResult> {
        let lookaheads = || lanes.iter().map(|lane| Arc::clone(&lane.lookahead)).collect();
        match *self {
            Self::Seek { step, finding } => seek(lanes, step, finding),
            Self::Finish => Lookahead::finishing(lookaheads(), || JobResult::Nothing(Finding::Arrived)),
            Self::Break { ref breakpoints, direction } => {
                let scan = |lane: &Timeline| match direction {
                    Direction::Forward => BreakScan::after(lane, breakpoints.clone()),
                    Direction::Backward => BreakScan::before(lane, from, breakpoints.clone()),
                };
                nearest_break(lanes.iter().map(scan).collect(), direction)
            }
            Self::Disagree => {
                let mut scan = DisagreementScan::new(lookaheads(), from);
                Job::new(move || {
                    scan.work(SLICE);
                    Slice::Done(match scan.result {
                        None => return Slice::Going(Progress { steps: scan.position(), fraction: None }),
                        Some(Some(found)) => {
                            JobResult::Further(Self::Seek { step: found.step, finding: Finding::Disagreement(found) })
                        }
                        Some(None) => JobResult::Nothing(Finding::NoDisagreement { did_before: scan.did_before }),
                    })
                })
            }
        }
    }
}

/// The runs arrive together, or a comparison would show different steps.
fn seek(lanes: &[Timeline], step: u64, finding: Finding) -> Job<JobResult> {
    let mut replays: Vec<Option<Replay>> = lanes.iter().map(|lane| lane.replay_to(step, SLICE)).collect();
    let mut arrivals: Vec<Option<Undoable>> = lanes.iter().map(|_| None).collect();
    if replays.iter().all(Option::is_none) {
        return Job::done(JobResult::Step { step, finding, arrivals });
    }
    Job::new(move || {
        for (replay, arrival) in replays.iter_mut().zip(&mut arrivals) {
            match replay.as_mut().map(|replay| replay.work(SLICE)) {
                Some(Err(progress)) => return Slice::Going(progress),
                Some(Ok(undoable)) => (*replay, *arrival) = (None, Some(undoable)),
                None => {}
            }
        }
        Slice::Done(JobResult::Step { step, finding, arrivals: std::mem::take(&mut arrivals) })
    })
}

fn nearest_break(mut scans: Vec<BreakScan>, direction: Direction) -> Job<JobResult> {
    Job::new(move || {
        for scan in &mut scans {
            scan.work(SLICE);
        }
        let hits = scans.iter().filter_map(BreakScan::hit);
        let nearest = if direction == Direction::Forward { hits.min() } else { hits.max() };
        if let Some(step) = nearest {
            for scan in &mut scans {
                scan.give_up_beyond(step);
            }
        }
        match nearest {
            _ if !scans.iter().all(BreakScan::is_done) => Slice::Going(Progress {
                steps: scans.iter().map(BreakScan::position).max().unwrap_or(0),
                fraction: None,
            }),
            Some(step) => Slice::Done(JobResult::Further(Destination::Seek { step, finding: Finding::Break })),
            None => Slice::Done(JobResult::Nothing(Finding::NoBreak(direction))),
        }
    })
}
