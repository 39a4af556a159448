//! Hunting under every reading of the samples, so that no program is accused on an open question.

use std::io;

use super::like::Imitation;
use super::{Assignment, Failure, Found, Hunt, Subject};
use crate::map::Dice;

/// The number of easy cases with which each reading is tried first.
const PROBES: usize = 8;

struct Probed {
    reading: Imitation,
    /// How many of the easy cases the program got wrong.
    failed: usize,
}

impl<S: Subject> Hunt<'_, S> {
    /// A fault under the reading that the program follows best, if it has one under all the others too. The assignment
    /// is left at that reading, or else at the one under which the program passed.
    pub(super) fn search_all_readings(&mut self, seed: u64, dice: &mut Dice) -> io::Result<Option<Found>> {
        let readings = if let Assignment::Like(like) = &*self.assignment { like.readings() } else { Vec::new() };
        if readings.len() < 2 {
            return self.search(seed, dice);
        }
        let mut probed: Vec<Probed> =
            readings.into_iter().map(|own| self.probe(own, dice)).collect::<io::Result<_>>()?;
        probed.sort_by_key(|own| own.failed);
        let best = probed.remove(0).reading;
        self.assign(best.clone());
        let found = self.search(seed, dice)?;
        let is_serious = |found: &Found| found.trial.failure.is_some_and(|failure| !failure.is_slight());
        let Some(Found { trial, .. }) = found.as_ref().filter(|found| is_serious(found)) else { return Ok(found) };
        for Probed { reading, failed } in probed {
            if failed > 0 || reading.admits(&trial.cases, &trial.input) {
                continue;
            }
            self.assign(reading);
            let other = self.search(seed, dice)?;
            if !other.as_ref().is_some_and(is_serious) {
                return Ok(other);
            }
        }
        self.assign(best);
        Ok(found)
    }

    fn probe(&mut self, reading: Imitation, dice: &mut Dice) -> io::Result<Probed> {
        self.assign(reading.clone());
        let mut failed = 0;
        for map in reading.probes(PROBES, dice) {
            match self.attempt(vec![map], self.time_limit)?.failure {
                // One wait for the whole limit is enough.
                Some(Failure::TimeLimit) => return Ok(Probed { reading, failed: PROBES }),
                failure => failed += usize::from(failure.is_some_and(|failure| !failure.is_slight())),
            }
        }
        Ok(Probed { reading, failed })
    }
}
