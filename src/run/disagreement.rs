//! Where runs side by side part ways about a value.
//!
//! A run that drops a better offer disagrees at that step, unless the other ends no better at that node. While two runs
//! examine the same edges, they also disagree at a step that leaves them with different values. Once their orders
//! differ, they disagree where one gives a node a better value than the other ever will. But that is only the
//! consequence of a dropped offer, so it does not count before the first one, if there is any.

use std::sync::Arc;

use super::lookahead::Lookahead;
use crate::map::Node;
use crate::rules::Value;
use crate::search::{Outcome, RawStep, Relax, Search};

/// Steps that each run takes before they are compared: few enough to stay in the cache.
const BATCH: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Disagreement {
    pub step: u64,
    /// The run that is left with the worse value, by its place in the comparison.
    pub loser: usize,
    pub difference: Difference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    /// The loser drops a better offer. Another run may take it in this very step.
    Dropped { offer: Relax, taken_by: Option<usize> },
    /// Both examine the same edge, but the loser makes its `worse` offer from a worse value.
    Expanded { winner: usize, taken: Relax, worse: Relax },
    /// The winner takes a better value than the loser ends with, which is `kept`.
    Outdone { winner: usize, taken: Relax, kept: Option<Value> },
}

impl Disagreement {
    pub(crate) fn node(&self) -> Node {
        match self.difference {
            Difference::Dropped { offer, .. } => offer.to,
            Difference::Expanded { taken, .. } | Difference::Outdone { taken, .. } => taken.to,
        }
    }

    fn is_consequence(&self) -> bool {
        matches!(self.difference, Difference::Outdone { .. })
    }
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
    /// The first consequence after that step, for as long as no cause has been seen.
    consequence: Option<Disagreement>,
    had_consequence: bool,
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
            consequence: None,
            had_consequence: false,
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
            let mut found: Vec<Disagreement> =
                self.pairs.iter_mut().flat_map(|pair| pair.examine(runs, &batches, &endings, before)).collect();
            found.sort_by_key(|found| (found.step, found.is_consequence()));
            let first = found.iter().copied().find(|found| self.did_before || !found.is_consequence());
            let taken = batches.iter().map(Vec::len).max().unwrap_or(0) as u64;
            self.position += taken;
            if is_past {
                self.consequence = self.consequence.or(found.first().copied());
            } else {
                self.did_before |= first.is_some();
                self.had_consequence |= !found.is_empty();
            }
            if first.is_some() && is_past || taken == 0 {
                self.did_before |= self.had_consequence;
                self.result = Some(first.or(self.consequence));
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
    /// Their first disagreements of each kind in `batches`, which follow the step `before`. `endings` has those of the
    /// runs that are not exact.
    fn examine(
        &mut self,
        runs: &[Search],
        batches: &[Vec<RawStep>],
        endings: &[Option<Arc<Search>>],
        before: u64,
    ) -> Vec<Disagreement> {
        let [a, b] = self.runs;
        let together = batches[a].iter().zip(&batches[b]);
        let in_step = together.take_while(|(a, b)| self.in_step && a.is_in_step_with(b)).count();
        self.in_step &= in_step == batches[a].len().max(batches[b].len());

        let mut all = Vec::new();
        for (winner, loser) in [(a, b), (b, a)] {
            let (won, lost) = (&batches[winner], &batches[loser]);
            let found =
                |at: usize, difference: Difference| Disagreement { step: before + at as u64 + 1, loser, difference };
            let on_same_edge = || {
                let at = won[..in_step].iter().zip(lost).position(|(won, lost)| won.betters_step(lost))?;
                let (taken, worse) = (runs[winner].relax_of(&won[at])?, runs[loser].relax_of(&lost[at])?);
                let is_dropped = worse.outcome == Outcome::Visited && lost[at].drops_better_offer();
                Some(match is_dropped {
                    true => found(at, Difference::Dropped { offer: worse, taken_by: Some(winner) }),
                    false => found(at, Difference::Expanded { winner, taken, worse }),
                })
            };
            let dropped = || {
                endings[loser].as_ref()?;
                let does_better = |step: &RawStep| endings[winner].as_ref().is_none_or(|own| step.is_bettered_by(own));
                let at = lost.iter().position(|step| step.drops_better_offer() && does_better(step))?;
                Some(found(at, Difference::Dropped { offer: runs[loser].relax_of(&lost[at])?, taken_by: None }))
            };
            let outdone = || {
                let ending = endings[loser].as_ref()?;
                let (at, step) = won.iter().enumerate().skip(in_step).find(|(_, step)| step.betters_ending(ending))?;
                let taken = runs[winner].relax_of(step)?;
                Some(found(at, Difference::Outdone { winner, taken, kept: ending.value_of(taken.to) }))
            };
            all.extend([on_same_edge(), dropped(), outdone()].into_iter().flatten());
        }
        all
    }
}
