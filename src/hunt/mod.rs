//! Looking for an input that a program gets wrong, making it small, and saying only what was tested.

mod assignment;
mod clues;
pub(crate) mod compile;
mod diagnosis;
pub(crate) mod interpreted;
mod legacy;
pub(crate) mod like;
mod maps;
mod mistakes;
mod pace;
#[cfg(test)]
mod problem_tests;
pub(crate) mod program;
mod readings;
mod sample;
mod shrink;
mod simpler;
mod stretches;
#[cfg(test)]
mod tests;
mod tokens;
mod variant;

use std::io;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use assignment::Assignment;
use assignment::Round;
pub(crate) use clues::Clue;
use pace::Pace;
pub(crate) use sample::Blame;

use crate::judge::{Failure, Ruling};
use crate::map::{Dice, Map};
pub(crate) use diagnosis::{Evidence, Named};
use like::{InputFeature, SampleInput, Shape};
use program::{Exit, Run};

/// A slow program is spared the rest of a round after this long.
const ROUND_TIME: Duration = Duration::from_secs(8);
/// The time for a round where each case needs a run of its own.
const SHORT_ROUND_TIME: Duration = Duration::from_secs(3);
/// The fresh maps on which a suspected mistake is put to the test: those that are all run, and those chosen from.
const FRESH_MAPS: usize = 600;
const MAPS_TO_CHOOSE_FROM: usize = 4000;
const FRESH_SIDE: usize = 7;

/// The program under test, and the audience of the hunt.
pub(crate) trait Subject {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run>;
    fn progress(&mut self, progress: Progress<'_>);
}

pub(crate) enum Progress<'a> {
    Hunting(Tried),
    AtLimits(&'a LimitInput),
    /// A fault is found, and its input has so many cells left.
    Shrinking(usize),
}

/// How long one run may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLimits {
    pub usual: Duration,
    /// For an input at the limits of the problem.
    pub at_limits: Duration,
}

/// An input that has tested the limits of the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LimitInput {
    pub shape: Shape,
    /// Its size in words.
    pub size: String,
    cells: usize,
}

/// A fault, with its input made small.
struct Found {
    trial: Trial,
    /// The input on which it first showed, if that tested the limits.
    origin: Option<LimitInput>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tried {
    pub runs: usize,
    pub cases: usize,
}

/// One run of the program, and the verdict on it.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub cases: Vec<Arc<Map>>,
    pub input: String,
    pub run: Run,
    pub time_limit: Duration,
    /// Empty if the program had to be stopped.
    pub rulings: Vec<Ruling>,
    pub failure: Option<Failure>,
}

#[derive(Debug)]
pub(crate) struct Report {
    pub tried: Tried,
    /// The smallest failing input that was found.
    pub finding: Option<Trial>,
    pub clues: Vec<Clue>,
    pub mistakes: Vec<Named>,
    /// The assignment, with whatever the hunt has learnt about it.
    pub assignment: Arc<Assignment>,
    /// Whose fault it is, if the finding is on a sample.
    pub on_sample: Option<Blame>,
    /// The inputs at the limits that the program has passed.
    pub at_limits: Vec<LimitInput>,
    /// A line of the program's output that has numbers which were not compared.
    pub uncompared: Option<String>,
    /// If nothing was found: the features that the sample lacks, and on which the program fails.
    pub failed_features: Vec<InputFeature>,
}

/// What a program has printed in all its runs that ended, or that it flooded.
#[derive(PartialEq, Eq)]
enum Printed {
    NeverEnded,
    Always(Vec<u8>),
    Various,
}

struct Hunt<'a, S> {
    subject: &'a mut S,
    assignment: Arc<Assignment>,
    time_limits: TimeLimits,
    /// The one of them that is in force.
    time_limit: Duration,
    tried: Tried,
    /// The time that the program has taken.
    spent: Duration,
    pace: Pace,
    printed: Printed,
    evidence: Evidence,
    at_limits: Vec<LimitInput>,
    uncompared: Option<String>,
}

pub(crate) fn hunt(
    subject: &mut impl Subject,
    assignment: &Assignment,
    samples: &[SampleInput],
    seed: u64,
    time_limits: TimeLimits,
) -> io::Result<Report> {
    let mut hunt = Hunt {
        subject,
        assignment: Arc::new(assignment.clone()),
        time_limits,
        time_limit: time_limits.usual,
        tried: Tried::default(),
        spent: Duration::ZERO,
        pace: Pace::new(time_limits.usual),
        printed: Printed::NeverEnded,
        evidence: Evidence::default(),
        at_limits: Vec::new(),
        uncompared: None,
    };
    let dice = &mut Dice::new(seed);
    let (mut finding, on_sample) = hunt.try_samples(samples)?.unzip();
    let (mut clues, mut mistakes, mut failed_features) = (Vec::new(), Vec::new(), Vec::new());
    if let Some(trial) = &finding {
        clues.extend(Clue::of_run(&trial.run));
    } else {
        hunt.settle_cases()?;
        match hunt.search_all_readings(seed, dice)? {
            None => failed_features = hunt.failed_features(dice)?,
            Some(Found { trial, origin }) => {
                clues = hunt.clues(&trial, origin)?;
                if !clues.iter().any(Clue::is_unsteady) {
                    mistakes = hunt.mistakes(dice)?;
                }
                finding = Some(trial);
            }
        }
    }
    let Hunt { tried, assignment, at_limits, uncompared, .. } = hunt;
    Ok(Report { tried, finding, clues, mistakes, assignment, on_sample, at_limits, uncompared, failed_features })
}

impl Report {
    pub(crate) fn largest_input(&self) -> Option<&LimitInput> {
        self.at_limits.iter().max_by_key(|input| input.cells)
    }
}

/// A graph's edges count too.
fn cells(cases: &[Arc<Map>]) -> usize {
    cases.iter().map(|map| map.world().place_count() + map.graph().map_or(0, |graph| graph.listed_count)).sum()
}

impl<S: Subject> Hunt<'_, S> {
    /// The first serious failure, or else the worst of the slight ones; shrunk.
    fn search(&mut self, seed: u64, dice: &mut Dice) -> io::Result<Option<Found>> {
        let (assignment, mut slight) = (Arc::clone(&self.assignment), None::<Trial>);
        self.at_limits.clear();
        for Round { cases, shape } in assignment.rounds(seed, dice) {
            let origin =
                shape.map(|shape| LimitInput { shape, size: assignment.size_of(&cases[0]), cells: cells(&cases) });
            self.time_limit = if origin.is_some() { self.time_limits.at_limits } else { self.time_limits.usual };
            let (mut rest, deadline) = (&cases[..], self.spent + self.round_time());
            while !rest.is_empty() && self.spent < deadline {
                self.subject.progress(origin.as_ref().map_or(Progress::Hunting(self.tried), Progress::AtLimits));
                let trial = self.attempt_some(&mut rest)?;
                let (cases, failure) = (trial.cases.len(), trial.failure);
                match failure {
                    None => {}
                    Some(failure) if failure.is_slight() => {
                        slight = slight.into_iter().chain([trial]).min_by_key(|trial| trial.failure)
                    }
                    Some(_) => {
                        let trial = self.shrink(trial)?;
                        if failure != Some(Failure::TimeLimit) || self.truly_hangs(&trial)? {
                            return Ok(Some(Found { trial, origin }));
                        }
                        self.pace.was_too_long(cases);
                    }
                }
            }
            self.at_limits.extend(origin);
        }
        slight.map(|trial| Ok(Found { trial: self.shrink(trial)?, origin: None })).transpose()
    }

    fn round_time(&self) -> Duration {
        if self.assignment.most_cases() > 1 { ROUND_TIME } else { SHORT_ROUND_TIME }
    }

    /// Whether a run was timed out by more than the number of its cases.
    fn truly_hangs(&mut self, trial: &Trial) -> io::Result<bool> {
        let before = self.spent;
        Ok(trial.cases.len() == self.assignment.least_cases()
            || self.each_passes_alone(trial)? && 2 * (self.spent - before) < self.time_limit)
    }

    /// Puts what the answers so far suggest to the test: on fresh maps, and then on some that tell the suspects apart.
    fn mistakes(&mut self, dice: &mut Dice) -> io::Result<Vec<Named>> {
        let (&Assignment::Judge(rules), true) = (&*self.assignment, self.evidence.has_wrong_answers()) else {
            return Ok(Vec::new());
        };
        self.gather(&maps::small_maps(rules, FRESH_MAPS, FRESH_SIDE, dice))?;
        let diagnosis = self.evidence.diagnose();
        if !diagnosis.has_suspects() {
            return Ok(Vec::new());
        }
        self.gather(&diagnosis.telling(&maps::small_maps(rules, MAPS_TO_CHOOSE_FROM, FRESH_SIDE, dice)))?;
        Ok(self.evidence.diagnose().proven)
    }

    /// Runs `maps` for the sake of the answers.
    fn gather(&mut self, mut maps: &[Arc<Map>]) -> io::Result<()> {
        let deadline = self.spent + ROUND_TIME;
        while !maps.is_empty() && self.spent < deadline {
            self.subject.progress(Progress::Hunting(self.tried));
            self.attempt_some(&mut maps)?;
        }
        Ok(())
    }

    /// Takes one run's worth from the front of `maps`.
    fn attempt_some(&mut self, maps: &mut &[Arc<Map>]) -> io::Result<Trial> {
        let batch = maps.split_off(..self.pace.batch(maps).min(self.assignment.most_cases())).unwrap_or_default();
        self.attempt(batch.to_vec(), self.time_limit)
    }

    /// Where an input must hold more `cases` than these, they are repeated.
    fn attempt(&mut self, cases: Vec<Arc<Map>>, time_limit: Duration) -> io::Result<Trial> {
        let count = cases.len().max(self.assignment.least_cases());
        let cases: Vec<Arc<Map>> = cases.into_iter().cycle().take(count).collect();
        let input = self.assignment.input(&cases);
        let run = self.subject.run(&input, time_limit)?;
        Ok(self.judged(cases, input, run, time_limit))
    }

    fn judged(&mut self, cases: Vec<Arc<Map>>, input: String, run: Run, time_limit: Duration) -> Trial {
        self.tried = Tried { runs: self.tried.runs + 1, cases: self.tried.cases + cases.len() };
        self.spent += run.took;
        let has_ended = matches!(run.exit, Exit::Normal | Exit::Crash(_));
        let rulings = if has_ended { self.assignment.check(&cases, &run.output) } else { Vec::new() };
        let of_answers = rulings.iter().filter_map(Ruling::failure).min();
        let failure = match run.exit {
            Exit::Normal => of_answers,
            Exit::Crash(_) if !rulings.iter().all(|ruling| ruling.is_whole) => Some(Failure::Crash),
            Exit::Crash(_) => of_answers.into_iter().chain([Failure::ExitStatus]).min(),
            Exit::Hang => Some(Failure::TimeLimit),
            Exit::Flood => Some(Failure::OutputLimit),
        };
        if has_ended && failure != Some(Failure::Crash) {
            self.pace.ended(&cases, run.took);
            for ruling in &rulings {
                self.evidence.add(ruling);
            }
        }
        if failure.is_none() && self.uncompared.is_none() {
            self.uncompared = rulings.iter().find_map(|ruling| ruling.uncompared.clone());
        }
        match &self.printed {
            _ if run.exit == Exit::Hang => {}
            Printed::NeverEnded => self.printed = Printed::Always(run.output.clone()),
            Printed::Always(output) if *output == run.output => {}
            _ => self.printed = Printed::Various,
        }
        Trial { cases, input, run, time_limit, rulings, failure }
    }
}
