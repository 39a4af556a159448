//! Where runs side by side part ways about a value.
//!
//! While two runs examine the same cells, they disagree at a step that changes a cell and leaves them with different
//! values for it. Once their orders differ, they disagree where one gives a cell a better value than the other ever
//! will. Only a run that is not exact can be bettered so, and a cell left alone by stopping at the goal is work saved.

use std::sync::Arc;

use super::lookahead::Lookahead;
use crate::rules::Value;
use crate::search::{Outcome, Relax, Search, Step};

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
        let is_fallible = |lookahead: &&Arc<Lookahead>| !lookahead.algorithm.is_exact();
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

        let mut steps: Vec<Option<Step>> = Vec::new();
        for _ in 0..slice.div_ceil(self.runs.len() as u64) {
            steps.clear();
            steps.extend(self.runs.iter_mut().map(Iterator::next));
            if steps.iter().all(Option::is_none) {
                self.result = Some(None);
                return;
            }
            self.position += 1;
            for pair in &mut self.pairs {
                let [a, b] = pair.runs.map(|run| steps[run].map(|step| (step.expanding(), step.cell())));
                pair.in_step &= a == b;
            }
            let Some(found) = self.pairs.iter().find_map(|&pair| self.examine(pair, &steps, &endings)) else {
                continue;
            };
            if self.position > self.after {
                self.result = Some(Some(found));
                return;
            }
            self.did_before = true;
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

    /// `endings` has those of the runs that are not exact.
    fn examine(&self, pair: RunPair, steps: &[Option<Step>], endings: &[Option<Arc<Search>>]) -> Option<Disagreement> {
        let [a, b] = pair.runs;
        [(a, b), (b, a)].into_iter().find_map(|(winner, loser)| {
            let taken = steps[winner]?.relax().filter(|relax| relax.outcome == Outcome::Improved)?;
            let refused = steps[loser].and_then(|step| step.relax()).filter(|_| pair.in_step);
            let kept = match refused {
                Some(relax) => relax.held(),
                None => {
                    let run = endings[loser].as_ref()?;
                    Some(run.value(taken.cell)).filter(|kept| kept.is_some() || !run.stopped_at_goal())?
                }
            };
            let problem = self.runs[winner].problem();
            let is_better = kept.is_none_or(|kept| taken.offer.is_some_and(|offer| problem.prefers(offer, kept)));
            is_better.then_some(Disagreement { step: self.position, winner, taken, loser, kept, refused })
        })
    }
}
