//! One to three runs on one map, kept at the same step, and the long work of moving them.

use std::sync::Arc;

use super::disagreement::DisagreementScan;
use super::scan::BreakScan;
use super::{Breakpoint, Disagreement, Timeline};
use crate::map::Map;
use crate::rules::{Direction, Problem};
use crate::search::{Algorithm, Board, Optimum, Score, Search, Step};
use crate::words::t;

/// Steps to a slice of work: about a millisecond.
pub(crate) const SLICE: u64 = 1 << 17;
/// A step number past the end of every run.
pub(crate) const END: u64 = u64::MAX;

/// Reads a step's number as people write it, or `end`.
pub(crate) fn parse_position(text: &str) -> Result<u64, String> {
    let number = if text.eq_ignore_ascii_case("end") { Ok(END) } else { text.replace([',', '_', ' '], "").parse() };
    number.map_err(|_| t!("expected-position"))
}

#[derive(Debug)]
enum Job {
    Seek {
        step: u64,
        finding: Finding,
    },
    /// Run the scouts to the end, and leave what is on show.
    Finish,
    Break {
        scans: Vec<BreakScan>,
        direction: Direction,
    },
    Disagree(DisagreementScan),
}

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Jump,
    ToEnd,
    Finish,
    Breakpoint,
    Disagreement,
}

/// How a job is getting on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub doing: Work,
    pub steps: u64,
    pub fraction: Option<f64>,
}

#[derive(Debug)]
pub(crate) struct Stage {
    lanes: Vec<Timeline>,
    scores: Vec<Option<Score>>,
    pub optimum: Arc<Optimum>,
    job: Option<Job>,
    finding: Option<Finding>,
    /// Whether the scouts run when nothing else does.
    counting: bool,
}

impl Stage {
    /// `algorithms` is not empty, and all of them suit the problem.
    pub(crate) fn new(problem: &Arc<Problem>, algorithms: &[Algorithm]) -> Self {
        Self::on(&Board::new(problem), Arc::new(Optimum::new(problem)), algorithms)
    }

    /// Like [`new`](Self::new), but a problem that this stage has solved is not solved again.
    pub(crate) fn replaced(&self, problem: &Arc<Problem>, algorithms: &[Algorithm]) -> Self {
        if Arc::ptr_eq(problem, self.problem()) {
            Self::on(self.leader().board(), Arc::clone(&self.optimum), algorithms)
        } else {
            Self::new(problem, algorithms)
        }
    }

    fn on(board: &Arc<Board>, optimum: Arc<Optimum>, algorithms: &[Algorithm]) -> Self {
        let lane = |&algorithm: &Algorithm| Timeline::new(Search::on(board, algorithm), algorithms.len());
        let mut stage = Self {
            lanes: algorithms.iter().map(lane).collect(),
            scores: vec![None; algorithms.len()],
            optimum,
            job: None,
            finding: None,
            counting: true,
        };
        if (stage.map().size().area() as u64) < SLICE {
            stage.work_a_little();
        }
        stage
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        self.optimum.problem()
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        self.problem().map()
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
        self.lanes.iter().all(|lane| lane.shown().is_finished())
    }

    /// How a run ends, once that is known.
    pub(crate) fn score(&self, lane: usize) -> Option<&Score> {
        self.scores[lane].as_ref()
    }

    /// The first run's next step.
    pub(crate) fn peek(&mut self) -> Option<Step> {
        self.lanes[0].peek()
    }

    pub(crate) fn seek(&mut self, step: u64) {
        self.begin(Job::Seek { step, finding: Finding::Arrived });
    }

    pub(crate) fn finish(&mut self) {
        if self.total().is_none() && !matches!(self.job, Some(Job::Finish)) {
            self.begin(Job::Finish);
        }
    }

    pub(crate) fn run_to_break(&mut self, breakpoints: &[Breakpoint], direction: Direction) {
        let scan = |lane: &Timeline| match direction {
            Direction::Forward => BreakScan::after(lane, breakpoints.to_vec()),
            Direction::Backward => BreakScan::before(lane, self.step(), breakpoints.to_vec()),
        };
        self.begin(Job::Break { scans: self.lanes.iter().map(scan).collect(), direction });
    }

    pub(crate) fn run_to_disagreement(&mut self) {
        self.begin(Job::Disagree(DisagreementScan::new(&self.lanes, self.step())));
    }

    /// Moves on by up to `steps`, at most a slice, stopping early at a breakpoint.
    pub(crate) fn play(&mut self, steps: u64, breakpoints: &[Breakpoint]) {
        let (from, stride) = (self.step(), if breakpoints.is_empty() { steps } else { 1 });
        for step in (from + stride..=from + steps).step_by(stride.max(1) as usize) {
            self.lanes.iter_mut().for_each(|lane| lane.go(step));
            if self.broken_lane(breakpoints).is_some() {
                self.finding = Some(Finding::Break);
                break;
            }
            if self.is_finished() {
                break;
            }
        }
        self.keep_score();
    }

    /// The run whose step on show hits one of `breakpoints`.
    pub(crate) fn broken_lane(&self, breakpoints: &[Breakpoint]) -> Option<&Search> {
        self.lanes
            .iter()
            .map(Timeline::shown)
            .filter(|search| search.step_number() == self.step())
            .find(|search| breakpoints.iter().any(|breakpoint| breakpoint.is_hit(&search.step(), search.problem())))
    }

    pub(crate) fn take_finding(&mut self) -> Option<Finding> {
        self.finding.take()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn is_counting(&self) -> bool {
        self.counting && self.total().is_none()
    }

    pub(crate) fn cancel(&mut self) {
        self.job = None;
    }

    pub(crate) fn stop_counting(&mut self) {
        self.counting = false;
    }

    pub(crate) fn has_work(&self) -> bool {
        self.is_busy() || self.is_counting() || self.lanes.iter().any(Timeline::needs_refill)
    }

    pub(crate) fn work(&mut self) {
        if let Some(job) = self.job.take() {
            self.job = self.advance(job);
        } else if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.needs_refill()) {
            lane.refill(SLICE);
        } else if self.counting {
            self.explore();
        }
        self.keep_score();
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        let scanning = |doing: Work, steps: u64| Progress { doing, steps, fraction: None };
        Some(match self.job.as_ref()? {
            Job::Seek { step, .. } => {
                let fractions = self.lanes.iter().map(|lane| lane.progress(*step));
                let fraction = fractions.sum::<Option<f64>>().map(|sum| sum / self.lanes.len() as f64);
                Progress { fraction, ..scanning(if *step == END { Work::ToEnd } else { Work::Jump }, self.explored()) }
            }
            Job::Finish => scanning(Work::Finish, self.explored()),
            Job::Break { scans, .. } => {
                scanning(Work::Breakpoint, scans.iter().map(BreakScan::position).max().unwrap_or(0))
            }
            Job::Disagree(scan) => scanning(Work::Disagreement, scan.position()),
        })
    }

    fn begin(&mut self, job: Job) {
        self.job = Some(job);
        self.work_a_little();
    }

    /// Enough to finish any job on a classroom map, so that the next key finds it done.
    fn work_a_little(&mut self) {
        let was_busy = self.is_busy();
        for _ in 0..4 {
            if was_busy == self.is_busy() {
                self.work();
            }
        }
    }

    fn explore(&mut self) {
        self.lanes.iter_mut().for_each(|lane| lane.explore(SLICE));
    }

    fn keep_score(&mut self) {
        for (lane, score) in self.lanes.iter().zip(&mut self.scores).filter(|(_, score)| score.is_none()) {
            let finished = lane.ending().or(Some(lane.shown()).filter(|search| search.is_finished()));
            *score = finished.map(|search| Score::of(search, &self.optimum));
        }
    }

    /// Does a slice of `job`, and gives what is left to do.
    fn advance(&mut self, mut job: Job) -> Option<Job> {
        let finding = match &mut job {
            Job::Seek { step, finding } => {
                // The runs move together, or a comparison would show different steps.
                if !self.lanes.iter_mut().all(|lane| lane.prepare(*step, SLICE)) {
                    return Some(job);
                }
                self.lanes.iter_mut().for_each(|lane| lane.go(*step));
                *finding
            }
            Job::Finish => {
                self.explore();
                return self.total().is_none().then_some(job);
            }
            Job::Break { scans, direction } => {
                scans.iter_mut().zip(&self.lanes).for_each(|(scan, lane)| scan.work(lane, SLICE));
                let hits = scans.iter().filter_map(BreakScan::hit);
                let nearest = if *direction == Direction::Forward { hits.min() } else { hits.max() };
                if let Some(step) = nearest {
                    scans.iter_mut().for_each(|scan| scan.give_up_beyond(step));
                }
                match nearest {
                    _ if !scans.iter().all(BreakScan::is_done) => return Some(job),
                    Some(step) => return Some(Job::Seek { step, finding: Finding::Break }),
                    None => Finding::NoBreak(*direction),
                }
            }
            Job::Disagree(scan) => {
                scan.work(&mut self.lanes, SLICE);
                match scan.result {
                    None => return Some(job),
                    Some(Some(found)) => {
                        return Some(Job::Seek { step: found.step, finding: Finding::Disagreement(found) });
                    }
                    Some(None) => Finding::NoDisagreement { did_before: scan.did_before },
                }
            }
        };
        self.finding = Some(finding);
        None
    }
}
