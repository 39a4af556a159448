//! One to three runs on one map, kept at the same step. Nothing here costs by the map's size: that is left to jobs.

use std::sync::Arc;

use super::destination::{Destination, Finding, JobResult, Work};
use super::job::{Job, Progress, SLICE, Slice, Ticket};
use super::lookahead::Lookahead;
use super::timeline::{Limits, Undoable, room_to_show};
use super::{Breakpoint, Timeline};
use crate::map::Map;
use crate::rules::{Direction, Problem};
use crate::search::{Algorithm, Optimum, Prepared, QueueRoom, Score, Search, Step, TooLarge};
use crate::words::t;

/// A step number past the end of every run.
pub(crate) const END: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("expected-position"))]
pub(crate) struct BadPosition;

/// Reads a step's number as people write it, or `end`.
pub(crate) fn parse_position(text: &str) -> Result<u64, BadPosition> {
    let number = if text.eq_ignore_ascii_case("end") { Ok(END) } else { text.replace([',', '_', ' '], "").parse() };
    number.map_err(|_| BadPosition)
}

/// What every run on a problem shares.
#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub(super) prepared: Arc<Prepared>,
    pub optimum: Arc<Optimum>,
}

#[derive(Debug)]
struct Pending {
    destination: Destination,
    /// Missing until the map is solved.
    job: Option<Job<JobResult>>,
}

#[derive(Debug)]
struct Refill {
    lane: usize,
    window_end: u64,
    job: Job<Undoable>,
}

#[derive(Debug)]
pub(crate) struct Runs {
    problem: Arc<Problem>,
    solution: Job<Solved>,
    /// Runs that would not fit in memory stay at step 0, and their map is not solved.
    room: Result<QueueRoom, TooLarge>,
    /// These stand at step 0 in an empty space, until the map is solved.
    lanes: Vec<Timeline>,
    pending: Option<Pending>,
    refill: Option<Refill>,
    /// Runs the lookaheads when nothing else needs doing.
    count: Option<Job<()>>,
    finding: Option<Finding>,
}

impl Runs {
    /// `algorithms` is not empty, and all of them suit the problem.
    pub(crate) fn new(problem: &Arc<Problem>, algorithms: &[Algorithm]) -> Self {
        let shared = Arc::clone(problem);
        let solution =
            Job::once(move || Solved { prepared: Prepared::new(&shared), optimum: Arc::new(Optimum::new(&shared)) });
        Self::on(problem, solution.begun_if_small(problem.map().extent()), algorithms)
    }

    /// Other runs on the same problem, which is not solved again. `self` must be dropped afterwards.
    pub(crate) fn successor(&mut self, algorithms: &[Algorithm]) -> Self {
        let spent = Job::new(|| Slice::Going(Progress::default()));
        Self::on(&self.problem, std::mem::replace(&mut self.solution, spent), algorithms)
    }

    fn on(problem: &Arc<Problem>, solution: Job<Solved>, algorithms: &[Algorithm]) -> Self {
        let (problem, room) = (Arc::clone(problem), room_to_show(problem, algorithms));
        let mut runs = Self {
            problem,
            solution,
            room,
            lanes: Vec::new(),
            pending: None,
            refill: None,
            count: None,
            finding: None,
        };
        runs.set_out(algorithms);
        runs
    }

    /// Takes somebody else's solution of the same problem, if it has none yet.
    pub(crate) fn adopt(&mut self, solved: &Solved) {
        if self.is_solving() && *solved.optimum.problem() == self.problem {
            self.solution = Job::done(solved.clone());
            self.set_out(&self.algorithms());
            self.collect();
        }
    }

    fn set_out(&mut self, algorithms: &[Algorithm]) {
        let prepared =
            self.solved().map_or_else(|| Prepared::empty(&self.problem), |solved| Arc::clone(&solved.prepared));
        let lane = |&algorithm: &Algorithm| {
            let room = self.room.clone().unwrap_or(QueueRoom::UNLIMITED);
            let start = Search::within(&prepared, algorithm, room);
            let limits = Limits::sharing(&start, algorithms.len(), room);
            Timeline::new(start, self.optimum(), limits)
        };
        self.lanes = algorithms.iter().map(lane).collect();
        self.start_counting();
    }

    fn start_counting(&mut self) {
        let lookaheads = self.lanes.iter().map(|lane| Arc::clone(&lane.lookahead)).collect();
        self.count = self.optimum().map(|_| Lookahead::finishing(lookaheads, || ()).begun_if_small(self.extent()));
        self.lanes.iter_mut().for_each(Timeline::collect);
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        self.problem.map()
    }

    /// A measure of the work that a run takes. See [`Map::extent`](crate::map::Map::extent).
    pub(crate) fn extent(&self) -> usize {
        self.problem.map().extent()
    }

    /// The right values, once the map is solved. Until then no run leaves step 0.
    pub(crate) fn optimum(&self) -> Option<&Arc<Optimum>> {
        self.solved().map(|solved| &solved.optimum)
    }

    fn solved(&self) -> Option<&Solved> {
        self.solution.result().filter(|_| self.room.is_ok())
    }

    fn is_solving(&self) -> bool {
        self.room.is_ok() && self.solution.result().is_none()
    }

    /// Why the runs cannot be stepped, if they cannot.
    pub(crate) fn too_large(&self) -> Option<&TooLarge> {
        self.room.as_ref().err()
    }

    pub(crate) fn lanes(&self) -> &[Timeline] {
        &self.lanes
    }

    pub(crate) fn algorithms(&self) -> Vec<Algorithm> {
        self.lanes.iter().map(|lane| lane.shown().algorithm()).collect()
    }

    /// The first of the runs that have gone furthest: one that has ended waits.
    pub(crate) fn leader(&self) -> &Search {
        let behind = |lane: &&Timeline| END - lane.shown().step_number();
        self.lanes.iter().min_by_key(behind).unwrap_or(&self.lanes[0]).shown()
    }

    pub(crate) fn step(&self) -> u64 {
        self.leader().step_number()
    }

    pub(crate) fn total(&self) -> Option<u64> {
        self.lanes.iter().try_fold(0, |most, lane| Some(lane.total()?.max(most)))
    }

    pub(crate) fn explored(&self) -> u64 {
        self.lanes.iter().map(Timeline::explored).max().unwrap_or(0)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.solved().is_some() && self.lanes.iter().all(|lane| lane.shown().is_finished())
    }

    /// How a run ends, once that is known.
    pub(crate) fn score(&self, lane: usize) -> Option<&Score> {
        self.lanes[lane].score()
    }

    /// The first run's next step.
    pub(crate) fn peek(&mut self) -> Option<Step> {
        self.optimum()?;
        self.lanes[0].peek()
    }

    /// The step that it is on its way to, or else the one on show: a quick second key goes on from the first.
    pub(crate) fn heading(&self) -> u64 {
        match self.pending {
            Some(Pending { destination: Destination::Seek { step, .. }, .. }) if step != END => step,
            _ => self.step(),
        }
    }

    pub(crate) fn seek(&mut self, step: u64) {
        self.head_for(Destination::Seek { step, finding: Finding::Arrived });
    }

    pub(crate) fn finish(&mut self) {
        if self.total().is_none() && !matches!(self.pending, Some(Pending { destination: Destination::Finish, .. })) {
            self.head_for(Destination::Finish);
        }
    }

    pub(crate) fn run_to_break(&mut self, breakpoints: &[Breakpoint], direction: Direction) {
        self.head_for(Destination::Break { breakpoints: breakpoints.to_vec(), direction });
    }

    pub(crate) fn run_to_disagreement(&mut self) {
        self.head_for(Destination::Disagree);
    }

    /// Moves on by up to `steps`, at most a slice, stopping early at a breakpoint.
    pub(crate) fn play(&mut self, steps: u64, breakpoints: &[Breakpoint]) {
        let (from, stride) = (self.step(), if breakpoints.is_empty() { steps } else { 1 });
        for step in (from + stride..=from + steps).step_by(stride.max(1) as usize) {
            for lane in &mut self.lanes {
                lane.go(step, None);
            }
            if self.broken_lane(breakpoints).is_some() {
                self.finding = Some(Finding::Break);
                break;
            }
            if self.is_finished() {
                break;
            }
        }
        self.collect();
    }

    /// The run whose step on show hits one of `breakpoints`.
    pub(crate) fn broken_lane(&self, breakpoints: &[Breakpoint]) -> Option<&Search> {
        self.lanes
            .iter()
            .map(Timeline::shown)
            .filter(|search| search.step_number() == self.step() && search.has_just_improved())
            .find(|search| breakpoints.iter().any(|breakpoint| breakpoint.is_hit(&search.step(), search.problem())))
    }

    pub(crate) fn take_finding(&mut self) -> Option<Finding> {
        self.finding.take()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some() || self.is_solving()
    }

    pub(crate) fn is_counting(&self) -> bool {
        self.count.is_some() && self.total().is_none()
    }

    /// Gives up what the user is waiting for, and says whether there was anything.
    pub(crate) fn cancel(&mut self) -> bool {
        self.pending.take().is_some()
    }

    pub(crate) fn stop_counting(&mut self) {
        self.count = None;
    }

    /// The most urgent of its jobs.
    pub(crate) fn ticket(&self) -> Option<Ticket> {
        let pending = || self.pending.as_ref()?.job.as_ref()?.ticket();
        let refill = || self.refill.as_ref()?.job.ticket();
        self.solution
            .ticket()
            .filter(|_| self.room.is_ok())
            .or_else(pending)
            .or_else(refill)
            .or_else(|| self.count.as_ref()?.ticket())
    }

    /// What the user is waiting for, and how far it has got.
    pub(crate) fn progress(&self) -> Option<(Work, Progress)> {
        match &self.pending {
            Some(Pending { destination, job: Some(job) }) => Some((destination.work(), job.progress())),
            _ => self.is_solving().then(|| (Work::Solve, Progress::default())),
        }
    }

    fn head_for(&mut self, destination: Destination) {
        let is_there = self.optimum().is_none() && matches!(destination, Destination::Seek { step: 0, .. });
        self.pending = (!is_there && self.room.is_ok()).then_some(Pending { destination, job: None });
        self.collect();
    }

    /// Takes in what its jobs have done, and starts those that follow.
    pub(crate) fn collect(&mut self) {
        if self.optimum().is_none() {
            self.solution.collect();
            if self.optimum().is_none() {
                return;
            }
            self.set_out(&self.algorithms());
        }
        while let Some(Pending { destination, job }) = self.pending.take() {
            let mut job =
                job.unwrap_or_else(|| destination.job(&self.lanes, self.step()).begun_if_small(self.extent()));
            match job.take() {
                None => {
                    self.pending = Some(Pending { destination, job: Some(job) });
                    break;
                }
                Some(JobResult::Further(destination)) => self.pending = Some(Pending { destination, job: None }),
                Some(JobResult::Nothing(finding)) => self.finding = Some(finding),
                Some(JobResult::Step { step, finding, arrivals }) => {
                    for (lane, arrival) in self.lanes.iter_mut().zip(arrivals) {
                        lane.go(step, arrival);
                    }
                    self.finding = Some(finding);
                }
            }
        }
        self.count.iter_mut().for_each(Job::collect);
        self.lanes.iter_mut().for_each(Timeline::collect);
        // The score of a run that was stepped to its end comes from the lookahead too.
        if self.count.is_none() && self.total().is_none() && self.is_finished() {
            self.start_counting();
        }
        self.keep_windows_full();
    }

    fn keep_windows_full(&mut self) {
        self.refill.take_if(|refill| self.lanes[refill.lane].window_end() != Some(refill.window_end));
        if let Some(Refill { lane, job, .. }) = &mut self.refill {
            let Some(undoable) = job.take() else { return };
            self.lanes[*lane].refill(undoable);
        }
        self.refill = self.lanes.iter().enumerate().find_map(|(at, lane)| {
            let window_end = lane.window_end()?;
            let mut replay = lane.replay(window_end);
            Some(Refill {
                lane: at,
                window_end,
                job: Job::new(move || replay.work(SLICE).map_or_else(Slice::Going, Slice::Done)),
            })
        });
    }
}
