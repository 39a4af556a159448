//! Where runs side by side part ways about a value.
//!
//! While two runs examine the same cells, they disagree at a step that changes a cell and leaves them with different
//! values for it. Once their orders differ, they disagree where one gives a cell a better value than the other ever
//! will. Only a run that is not exact can be bettered so, and a cell left alone by stopping at the goal is work saved.

use std::sync::Arc;

use super::lookahead::Lookahead;
use crate::rules::Value;
use crate::search::{RawStep, Relax, Search};

/// Steps that each run takes before they are compared: few enough to stay in the cache.
const BATCH: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Disagreement {
    pub step: u64,
    /// The run that now holds the better value, by its place in the comparison, and the step that gave it.
    pub winner: usize,
    pub taken: Relax,
    pub loser: usize,
    /// What the other run holds, or will end with.
    pub kept: Option<Value>,
    /// The other run's same step, while the two still examine the same cells.
    pub refused: Option<Relax>,
}

/// Two runs, by their places in the comparison.
#[derive(Clone, Copy, Debug)]
struct RunPair {
    runs: [usize; 2],
    in_step: bool,
}

/// Finds the first disagreement after a given step.
#[derive(Debug)]
pub(crate) struct DisagreementScan {
    lookaheads: Vec<Arc<Lookahead>>,
    runs: Vec<Search>,
    pairs: Vec<RunPair>,
    position: u64,
    after: u64,
    /// Whether they have been seen to disagree at or before that step.
    pub did_before: bool,
    /// Set once the scan is over, to what it found.
    pub result: Option<Option<Disagreement>>,
}

impl DisagreementScan {
    pub(crate) fn new(lookaheads: Vec<Arc<Lookahead>>, after: u64) -> Self {
        let pairs = (0..lookaheads.len()).flat_map(|b| (0..b).map(move |a| RunPair { runs: [a, b], in_step: true }));
        Self {
            lookaheads,
            runs: Vec::new(),
            pairs: pairs.collect(),
            position: 0,
            after,
            did_before: false,
            result: None,
        }
    }

    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    pub(crate) fn work(&mut self, slice: u64) {
        let is_fallible = |lookahead: &&Arc<Lookahead>| !lookahead.is_exact();
        if !self.lookaheads.iter().filter(is_fallible).all(|lookahead| lookahead.reaches(u64::MAX, slice)) {
            return;
        }
        let endings: Vec<Option<Arc<Search>>> =
            self.lookaheads.iter().map(|lookahead| Some(lookahead).filter(is_fallible)?.ending()).collect();
        let all_parted = self.pairs.iter().all(|pair| !pair.in_step);
        if all_parted && endings.iter().all(Option::is_none) {
            self.result = Some(None);
            return;
        }
        if self.runs.is_empty() {
            self.runs = self.lookaheads.iter().map(|lookahead| lookahead.resume_before(0)).collect();
        }
        // With no order left to follow, the steps already passed have nothing more to tell.
        if all_parted && self.did_before && self.position < self.after {
            return self.skip(slice);
        }

        let mut batches: Vec<Vec<RawStep>> = vec![Vec::new(); self.runs.len()];
        let last = self.position + slice.div_ceil(self.runs.len() as u64);
        while self.position < last && self.result.is_none() {
            // No batch lies on both sides of the step that the scan starts from.
            let is_past = self.position >= self.after;
            let most = BATCH.min(if is_past { last } else { last.min(self.after) } - self.position);
            for (run, batch) in self.runs.iter_mut().zip(&mut batches) {
                run.take_raw(most, batch);
            }
            let (runs, before) = (&self.runs, self.position);
            let found = self.pairs.iter_mut().filter_map(|pair| pair.examine(runs, &batches, &endings, before));
            let first = found.min_by_key(|found| found.step);
            let taken = batches.iter().map(Vec::len).max().unwrap_or(0) as u64;
            self.position += taken;
            self.did_before |= first.is_some() && !is_past;
            if first.is_some() && is_past || taken == 0 {
                self.result = Some(first);
            }
        }
    }

    fn skip(&mut self, slice: u64) {
        for (run, lookahead) in self.runs.iter_mut().zip(&self.lookaheads) {
            if lookahead.checkpoint_before(self.after) > run.step_number() {
                *run = lookahead.resume_before(self.after);
            }
            run.run(slice.min(self.after - run.step_number()));
        }
        if self.runs.iter().all(|run| run.step_number() == self.after || run.is_finished()) {
            self.position = self.after;
        }
    }
}

impl RunPair {
    /// Their first disagreement in `batches`, which follow the step `before`. `endings` has those of the runs that are
    /// not exact.
    fn examine(
        &mut self,
        runs: &[Search],
        batches: &[Vec<RawStep>],
        endings: &[Option<Arc<Search>>],
        before: u64,
    ) -> Option<Disagreement> {
        let [a, b] = self.runs;
        let together = batches[a].iter().zip(&batches[b]);
        let in_step = together.take_while(|(a, b)| self.in_step && a.is_in_step_with(b)).count();
        self.in_step &= in_step == batches[a].len().max(batches[b].len());

        let first_win = |(winner, loser): (usize, usize)| {
            let (own, other) = (&batches[winner], &batches[loser]);
            let found = |at: usize, taken: Relax, kept: Option<Value>, refused: Option<Relax>| Disagreement {
                step: before + at as u64 + 1,
                winner,
                taken,
                loser,
                kept,
                refused,
            };
            if let Some(at) = own[..in_step].iter().zip(other).position(|(own, other)| own.betters_step(other)) {
                let refused = runs[loser].relax_of(&other[at])?;
                return Some(found(at, runs[winner].relax_of(&own[at])?, refused.new_value(), Some(refused)));
            }
            let ending = endings[loser].as_ref()?;
            let (at, step) = own.iter().enumerate().skip(in_step).find(|(_, step)| step.betters_ending(ending))?;
            let taken = runs[winner].relax_of(step)?;
            Some(found(at, taken, ending.value_of(taken.to), None))
        };
        [(a, b), (b, a)].into_iter().filter_map(first_win).min_by_key(|found| found.step)
    }
}
