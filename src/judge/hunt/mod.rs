//! Looking for an input that a program gets wrong, making it small, and saying only what was tested.

mod clues;
mod maps;
mod pace;
mod shrink;
mod simpler;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use clues::Clue;
use pace::Pace;

use super::check::check;
use super::diagnosis::{Evidence, Named};
use super::program::{Exit, Run};
use super::verdict::{Failure, Ruling};
use crate::map::generate::Dice;
use crate::map::{Map, MapFile, Rules};

/// A slow program is spared the rest of a round after this long.
const ROUND_TIME: Duration = Duration::from_secs(8);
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

/// One run, judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub cases: Vec<Arc<Map>>,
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
    rules: Rules,
    time_limit: Duration,
    tried: Tried,
    /// The time that the program has taken.
    spent: Duration,
    pace: Pace,
    printed: Printed,
    evidence: Evidence,
}

pub(crate) fn hunt(subject: &mut impl Subject, rules: Rules, seed: u64, time_limit: Duration) -> io::Result<Report> {
    let mut hunt = Hunt {
        subject,
        rules,
        time_limit,
        tried: Tried::default(),
        spent: Duration::ZERO,
        pace: Pace::new(time_limit),
        printed: Printed::NeverEnded,
        evidence: Evidence::default(),
    };
    let dice = &mut Dice::new(seed);
    let Some(trial) = hunt.search(maps::rounds(rules, seed, dice))? else {
        return Ok(Report { tried: hunt.tried, finding: None, clues: Vec::new(), mistakes: Vec::new() });
    };
    let clues = hunt.clues(&trial)?;
    let is_steady = !clues.iter().any(|clue| matches!(clue, Clue::Unsteady { .. }));
    let mistakes = if is_steady { hunt.mistakes(dice)? } else { Vec::new() };
    Ok(Report { tried: hunt.tried, finding: Some(trial), clues, mistakes })
}

impl Trial {
    pub(crate) fn input(&self) -> String {
        input(&self.cases)
    }
}

fn input(cases: &[Arc<Map>]) -> String {
    MapFile::of(cases.iter().cloned()).to_string()
}

fn cells(cases: &[Arc<Map>]) -> usize {
    cases.iter().map(|map| map.size().area()).sum()
}

impl<S: Subject> Hunt<'_, S> {
    /// The first serious failure, or else the worst of the slight ones; shrunk.
    fn search(&mut self, rounds: Vec<Vec<Arc<Map>>>) -> io::Result<Option<Trial>> {
        let mut slight: Option<Trial> = None;
        for round in rounds {
            let (mut rest, deadline) = (&round[..], self.spent + ROUND_TIME);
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

    /// Whether a run was timed out by more than the number of its cases.
    fn truly_hangs(&mut self, trial: &Trial) -> io::Result<bool> {
        let before = self.spent;
        Ok(trial.cases.len() == 1 || self.each_passes_alone(trial)? && 2 * (self.spent - before) < self.time_limit)
    }

    /// Puts what the answers so far suggest to the test: on fresh maps, and then on some that tell the suspects apart.
    fn mistakes(&mut self, dice: &mut Dice) -> io::Result<Vec<Named>> {
        if !self.evidence.has_wrong_answers() {
            return Ok(Vec::new());
        }
        self.gather(&maps::small_maps(self.rules, FRESH_MAPS, FRESH_SIDE, dice))?;
        let diagnosis = self.evidence.diagnose();
        if !diagnosis.has_suspects() {
            return Ok(Vec::new());
        }
        self.gather(&diagnosis.telling(&maps::small_maps(self.rules, MAPS_TO_CHOOSE_FROM, FRESH_SIDE, dice)))?;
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
        let batch = maps.split_off(..self.pace.batch(maps)).unwrap_or_default();
        self.attempt(batch.to_vec(), self.time_limit)
    }

    fn attempt(&mut self, cases: Vec<Arc<Map>>, time_limit: Duration) -> io::Result<Trial> {
        let run = self.subject.run(&input(&cases), time_limit)?;
        self.tried = Tried { runs: self.tried.runs + 1, cases: self.tried.cases + cases.len() };
        self.spent += run.took;
        let has_ended = matches!(run.exit, Exit::Normal | Exit::Crash(_));
        let rulings = if has_ended { check(&cases, &run.output) } else { Vec::new() };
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
            rulings.iter().for_each(|ruling| self.evidence.add(ruling));
        }
        match &self.printed {
            _ if run.exit == Exit::Hang => {}
            Printed::NeverEnded => self.printed = Printed::Always(run.output.clone()),
            Printed::Always(output) if *output == run.output => {}
            _ => self.printed = Printed::Various,
        }
        Ok(Trial { cases, run, rulings, failure })
    }
}
