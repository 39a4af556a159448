//! Making a failing input small, for as long as that pays.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Failure, Hunt, Progress, Subject, Trial, cells};
use crate::hunt::stretches::cuts_to_try;
use crate::map::Map;

/// Shrinking stops once the program has run this long, with the best that it has.
const MOST_TIME: Duration = Duration::from_secs(20);
/// The most cells in one run's worth of candidates.
const BATCH_CELLS: usize = 30_000;
/// Nobody reads a larger map cell by cell, so it is shrunk only while it keeps losing a tenth of its cells.
const READABLE_CELLS: usize = 400;
const PATIENT_TRIES: usize = 60;
const PATIENT_TIME: Duration = Duration::from_secs(3);

/// How far the hunt had come when shrinking last made the input smaller.
struct Gain {
    cells: usize,
    runs: usize,
    spent: Duration,
}

impl<S: Subject> Hunt<'_, S> {
    pub(super) fn shrink(&mut self, first: Trial) -> io::Result<Trial> {
        // A large input that is merely slow would only come to be less slow.
        if first.failure == Some(Failure::TimeLimit) && first.cases.len() == 1 && cells(&first.cases) > BATCH_CELLS {
            return Ok(first);
        }
        let deadline = self.spent + MOST_TIME;
        let patience = if first.failure == Some(Failure::TimeLimit) { self.pace.patience() } else { self.time_limit };
        let mut best = self.shrink_in_batches(&first, deadline - MOST_TIME / 2)?.unwrap_or_else(|| first.clone());
        let mut gain = Gain { cells: usize::MAX, runs: 0, spent: Duration::ZERO };
        'shrinking: loop {
            let cases = best.cases.clone();
            if cells(&cases) <= gain.cells / 10 * 9 {
                gain = Gain { cells: cells(&cases), runs: self.tried.runs, spent: self.spent };
            }
            self.subject.progress(Progress::Shrinking(cells(&cases)));
            for candidate in Arc::clone(&self.assignment).simpler(&cases) {
                let tries = PATIENT_TRIES.min(2 * cuts_to_try(cells(&cases)));
                let stalls = [self.tried.runs - gain.runs >= tries, self.spent - gain.spent >= PATIENT_TIME];
                let is_large = cases.chunks(1).any(|map| cells(map) > READABLE_CELLS);
                if self.spent >= deadline || stalls == [true; 2] || is_large && stalls.contains(&true) {
                    break;
                }
                let trial = self.attempt(candidate, patience)?;
                if trial.failure == first.failure {
                    best = trial;
                    continue 'shrinking;
                }
            }
            break;
        }
        if patience < self.time_limit && best.cases != first.cases {
            best = self.attempt(best.cases, self.time_limit)?;
        }
        Ok(if best.failure == first.failure { best } else { first })
    }

    /// A wrong answer that one case shows by itself can be shrunk with many candidates in the same run, which
    /// matters for a program that is slow to start. `None` when the fault is not of that kind.
    fn shrink_in_batches(&mut self, first: &Trial, deadline: Duration) -> io::Result<Option<Trial>> {
        let smallest_wrong = |trial: &Trial| {
            let wrong = trial
                .rulings
                .iter()
                .filter(|ruling| ruling.fault().is_some() && trial.failure == Some(Failure::WrongAnswer));
            let map = wrong.map(|ruling| Arc::clone(&ruling.map)).min_by_key(|map| cells(std::slice::from_ref(map)));
            map.filter(|map| cells(std::slice::from_ref(map)) <= READABLE_CELLS)
        };
        let Some(mut map) = smallest_wrong(first).filter(|_| self.assignment.most_cases() > 1) else { return Ok(None) };
        while self.spent < deadline {
            self.subject.progress(Progress::Shrinking(map.world().place_count()));
            let case = [Arc::clone(&map)];
            let batch: Vec<Arc<Map>> =
                self.assignment.simpler(&case).flatten().take(BATCH_CELLS / map.world().place_count()).collect();
            if batch.is_empty() {
                break;
            }
            let Some(simpler) = smallest_wrong(&self.attempt_some(&mut &batch[..])?) else { break };
            map = simpler;
        }
        Ok(Some(self.attempt(vec![map], self.time_limit)?).filter(|alone| alone.failure == first.failure))
    }
}
