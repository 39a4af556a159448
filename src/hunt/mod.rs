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
pub(crate) mod program;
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
pub(crate) use clues::Clue;
use pace::Pace;
pub(crate) use sample::SampleInput;

use crate::judge::{Failure, Ruling};
use crate::map::{Dice, Map};
pub(crate) use diagnosis::{Evidence, Named};
use like::InputFeature;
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
    /// `shrinking` is the number of cells that are left, once a fault is found.
    fn progress(&mut self, tried: Tried, shrinking: Option<usize>);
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
    /// Whether the finding is a wrong answer to the sample, for which the flags may be to blame.
    pub is_disputed: bool,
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
    time_limit: Duration,
    tried: Tried,
    /// The time that the program has taken.
    spent: Duration,
    pace: Pace,
    printed: Printed,
    evidence: Evidence,
}

pub(crate) fn hunt(
    subject: &mut impl Subject,
    assignment: &Assignment,
    sample: Option<&SampleInput>,
    seed: u64,
    time_limit: Duration,
) -> io::Result<Report> {
    let mut hunt = Hunt {
        subject,
        assignment: Arc::new(assignment.clone()),
        time_limit,
        tried: Tried::default(),
        spent: Duration::ZERO,
        pace: Pace::new(time_limit),
        printed: Printed::NeverEnded,
        evidence: Evidence::default(),
    };
    let dice = &mut Dice::new(seed);
    let on_sample = sample.map(|sample| hunt.try_sample(sample)).transpose()?;
    let on_sample = on_sample.filter(|trial| trial.failure.is_some_and(|failure| !failure.is_slight()));
    let is_disputed = on_sample.as_ref().is_some_and(|trial| trial.failure == Some(Failure::WrongAnswer));
    let (mut clues, mut mistakes, mut failed_features) = (Vec::new(), Vec::new(), Vec::new());
    let finding = match on_sample {
        Some(trial) => {
            clues.extend(Clue::of_run(&trial.run));
            Some(trial)
        }
        None => {
            hunt.settle_cases()?;
            hunt.settle_sizes(dice)?;
            let found = hunt.search(Arc::clone(&hunt.assignment).rounds(seed, dice))?;
            match &found {
                Some(trial) => clues = hunt.clues(trial)?,
                None => failed_features = hunt.failed_features(dice)?,
            }
            if found.is_some() && !clues.iter().any(Clue::is_unsteady) {
                mistakes = hunt.mistakes(dice)?;
            }
            found
        }
    };
    Ok(Report {
        tried: hunt.tried,
        finding,
        clues,
        mistakes,
        assignment: hunt.assignment,
        is_disputed,
        failed_features,
    })
}

/// A graph's edges count too.
fn cells(cases: &[Arc<Map>]) -> usize {
    cases.iter().map(|map| map.world().place_count() + map.graph().map_or(0, |graph| graph.listed_count)).sum()
}

impl<S: Subject> Hunt<'_, S> {
    /// The first serious failure, or else the worst of the slight ones; shrunk.
    fn search(&mut self, rounds: impl Iterator<Item = Vec<Arc<Map>>>) -> io::Result<Option<Trial>> {
        let mut slight: Option<Trial> = None;
        for round in rounds {
            let (mut rest, deadline) = (&round[..], self.spent + self.round_time());
            while !rest.is_empty() && self.spent < deadline {
                self.subject.progress(self.tried, None);
                let trial = self.attempt_some(&mut rest)?;
                let (cases, failure) = (trial.cases.len(), trial.failure);
                match failure {
                    None => {}
                    Some(failure) if failure.is_slight() => {
                        slight = slight.into_iter().chain([trial]).min_by_key(|trial| trial.failure)
                    }
                    Some(_) => {
                        let smallest = self.shrink(trial)?;
                        if failure != Some(Failure::TimeLimit) || self.truly_hangs(&smallest)? {
                            return Ok(Some(smallest));
                        }
                        self.pace.was_too_long(cases);
                    }
                }
            }
        }
        slight.map(|trial| self.shrink(trial)).transpose()
    }

    fn round_time(&self) -> Duration {
        if self.assignment.most_cases() > 1 { ROUND_TIME } else { SHORT_ROUND_TIME }
    }

    /// Whether a run was timed out by more than the number of its cases.
    fn truly_hangs(&mut self, trial: &Trial) -> io::Result<bool> {
        let before = self.spent;
        Ok(trial.cases.len() == 1 || self.each_passes_alone(trial)? && 2 * (self.spent - before) < self.time_limit)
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
            self.subject.progress(self.tried, None);
            self.attempt_some(&mut maps)?;
        }
        Ok(())
    }

    /// Takes one run's worth from the front of `maps`.
    fn attempt_some(&mut self, maps: &mut &[Arc<Map>]) -> io::Result<Trial> {
        let batch = maps.split_off(..self.pace.batch(maps).min(self.assignment.most_cases())).unwrap_or_default();
        self.attempt(batch.to_vec(), self.time_limit)
    }

    fn attempt(&mut self, cases: Vec<Arc<Map>>, time_limit: Duration) -> io::Result<Trial> {
        let input = self.assignment.input(&cases);
        let run = self.subject.run(&input, time_limit)?;
        Ok(self.judged(cases, input, run))
    }

    fn judged(&mut self, cases: Vec<Arc<Map>>, input: String, run: Run) -> Trial {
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
        match &self.printed {
            _ if run.exit == Exit::Hang => {}
            Printed::NeverEnded => self.printed = Printed::Always(run.output.clone()),
            Printed::Always(output) if *output == run.output => {}
            _ => self.printed = Printed::Various,
        }
        Trial { cases, input, run, rulings, failure }
    }
}
