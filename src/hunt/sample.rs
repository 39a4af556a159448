//! What a hunt learns from the samples before it begins, and tries beyond them at the end.

use std::io;
use std::sync::Arc;

use super::{Assignment, Failure, Hunt, Subject, Trial};
use crate::hunt::like::{Imitation, InputFeature, SampleInput};
use crate::hunt::program::Run;
use crate::judge::{Answered, Ruling};
use crate::map::{Dice, Map, read};

/// The number of cases that try a feature which the samples lack, and the length of their sides.
const FEATURE_CASES: usize = 150;
const FEATURE_SIDE: usize = 4;

/// Whose fault a wrong answer to a sample is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    /// The sample has its output, and our answer is that output.
    Program,
    /// It may be the flags that are wrong.
    Open,
}

impl<S: Subject> Hunt<'_, S> {
    /// Runs the samples as they stand, and learns from them how the program lays out its answers. Gives the first that
    /// it fails.
    pub(super) fn try_samples(&mut self, samples: &[SampleInput]) -> io::Result<Option<(Trial, Blame)>> {
        let given = Arc::clone(&self.assignment);
        for sample in samples {
            let run = self.subject.run(&sample.text.input, self.time_limit)?;
            let is_confirmed = sample.text.output.as_ref().is_some_and(|output| {
                given.check(&sample.cases, output.as_bytes()).iter().all(|ruling| ruling.fault().is_none())
            });
            let agrees = self.learn_form(sample, &run, is_confirmed);
            let trial = self.judged(sample.cases.clone(), sample.text.input.clone(), run, self.time_limit);
            match trial.failure {
                Some(Failure::WrongAnswer) if agrees => {}
                Some(Failure::WrongAnswer) if !is_confirmed => return Ok(Some((trial, Blame::Open))),
                Some(failure) if !failure.is_slight() => return Ok(Some((trial, Blame::Program))),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Keeps the forms of output under which the `run` answers the `sample` rightly, and says whether there are any.
    /// Unless the sample's output `is_confirmed`, the problem may ask for more than the distances, such as a path.
    fn learn_form(&mut self, sample: &SampleInput, run: &Run, is_confirmed: bool) -> bool {
        let Assignment::Like(like) = Arc::make_mut(&mut self.assignment) else { return false };
        let output = read::decode(&run.output, None).text;
        let answered = Answered { cases: &sample.cases, output: &output };
        let is_fine = |ruling: &Ruling| ruling.fault().is_none() || ruling.is_whole && like.may_be_late(&ruling.map);
        let with_extras = || like.marker.with_extras().narrowed(answered, is_fine).filter(|_| !is_confirmed);
        let Some(marker) = like.marker.narrowed(answered, is_fine).or_else(with_extras) else { return false };
        like.marker = marker;
        true
    }

    pub(super) fn assign(&mut self, like: Imitation) {
        self.assignment = Arc::new(Assignment::Like(Box::new(like)));
    }

    /// A sample of one case leaves open whether there may be more. There may, if the program answers a second.
    pub(super) fn settle_cases(&mut self) -> io::Result<()> {
        let own = Arc::clone(&self.assignment);
        let Assignment::Like(like) = &*own else { return Ok(()) };
        let Some(many) = like.allowing(InputFeature::SeveralCases) else { return Ok(()) };
        self.assign(many);
        let twice: Vec<Arc<Map>> = like.sample_cases().take(1).flat_map(|map| [map, map]).cloned().collect();
        let trial = self.attempt(twice, self.pace.patience())?;
        let has_number = |ruling: &Ruling| ruling.lines.iter().any(|text| text.parse::<f64>().is_ok());
        if !trial.rulings.get(1).is_some_and(has_number) {
            self.assignment = own;
        }
        Ok(())
    }

    /// The features that the samples never have, and on which the program fails.
    pub(super) fn failed_features(&mut self, dice: &mut Dice) -> io::Result<Vec<InputFeature>> {
        let own = Arc::clone(&self.assignment);
        let Assignment::Like(like) = &*own else { return Ok(Vec::new()) };
        let mut failed = like.left_out.clone();
        for feature in [InputFeature::NoPath, InputFeature::ParallelEdges] {
            let Some(freer) = like.allowing(feature) else { continue };
            let (maps, deadline) = (freer.random(FEATURE_CASES, FEATURE_SIDE, dice), self.spent + self.round_time());
            self.assign(freer);
            let mut rest = &maps[..];
            while !rest.is_empty() && self.spent < deadline && !failed.contains(&feature) {
                if self.attempt_some(&mut rest)?.failure.is_some() {
                    failed.push(feature);
                }
            }
        }
        self.assignment = own;
        Ok(failed)
    }
}
