//! What a hunt learns from a sample before it begins, and tries beyond it at the end.

use std::io;
use std::sync::Arc;

use super::{Assignment, Failure, Hunt, Subject, Trial};
use crate::hunt::like::{CannotImitate, Imitation, InputFeature, OpenSize};
use crate::judge::Ruling;
use crate::judge::numbers::OutputForm;
use crate::map::{Dice, Map, MapFile, ReadOptions, read};

/// The number of easy maps that are tried to learn which sizes a program takes.
const PROBES: usize = 8;
/// The number of cases that try a feature which the sample lacks, and the length of their sides.
const FEATURE_CASES: usize = 150;
const FEATURE_SIDE: usize = 4;

/// An input that the problem is known to allow.
#[derive(Clone, Debug)]
pub(crate) struct SampleInput {
    pub text: String,
    pub cases: Vec<Arc<Map>>,
    /// The options with which `text` reads as `cases`.
    pub options: ReadOptions,
}

impl SampleInput {
    /// The input as a judge would give it: in UTF-8 with LF, and without the headings and the output of a pasted problem.
    pub(crate) fn of(bytes: &[u8], options: &ReadOptions) -> Result<Self, CannotImitate> {
        let decoded = read::decode(bytes, options.encoding).text;
        let sample = read::first_sample(&decoded, options).map_err(|_| CannotImitate)?;
        let (text, options) = (sample.input, ReadOptions { encoding: None, ..sample.options });
        let cases = MapFile::read_with(&text, &options).map_err(|_| CannotImitate)?.cases().to_vec();
        Ok(Self { text, cases, options })
    }
}

impl<S: Subject> Hunt<'_, S> {
    /// Runs the sample as it stands, and learns from it how the program lays out its answers.
    pub(super) fn try_sample(&mut self, SampleInput { text, cases, .. }: &SampleInput) -> io::Result<Trial> {
        let run = self.subject.run(text, self.time_limit)?;
        let Assignment::Like(like) = Arc::make_mut(&mut self.assignment) else {
            return Ok(self.judged(cases.clone(), text.clone(), run));
        };
        let output = read::decode(&run.output, None).text;
        like.form = OutputForm::of(&MapFile::of(cases.clone()), &output);
        let mut rulings = cases.iter().map(like.form.judge_of(&output, cases.len())).enumerate();
        let agrees =
            rulings.all(|(case, ruling)| ruling.fault().is_none() || ruling.is_whole && like.may_be_late(case));
        drop(rulings);
        if !agrees {
            like.form = like.form.with_start();
        }
        let trial = self.judged(cases.clone(), text.clone(), run);
        Ok(Trial { failure: trial.failure.filter(|&failure| !agrees || failure != Failure::WrongAnswer), ..trial })
    }

    fn assign(&mut self, like: Imitation) {
        self.assignment = Arc::new(Assignment::Like(Box::new(like)));
    }

    /// A sample of one case leaves open whether there may be more. There may, if the program answers a second.
    pub(super) fn settle_cases(&mut self) -> io::Result<()> {
        let own = Arc::clone(&self.assignment);
        let Assignment::Like(like) = &*own else { return Ok(()) };
        let Some(many) = like.with_many() else { return Ok(()) };
        self.assign(many);
        let trial = self.attempt([&like.cases[..], &like.cases].concat(), self.pace.patience())?;
        let has_number = |ruling: &Ruling| ruling.lines.iter().any(|text| text.parse::<f64>().is_ok());
        if !trial.rulings.get(1).is_some_and(has_number) {
            self.assignment = own;
        }
        Ok(())
    }

    /// Lets the program show what the sample leaves open about sizes. A search that is merely wrong gets most easy maps right.
    pub(super) fn settle_sizes(&mut self, dice: &mut Dice) -> io::Result<()> {
        let Assignment::Like(like) = &*Arc::clone(&self.assignment) else { return Ok(()) };
        let Some(open) = like.open_size() else { return Ok(()) };
        let probes = like.probes(PROBES, dice);
        let passed = |hunt: &mut Self| {
            let mut passed = 0;
            for map in &probes {
                match hunt.attempt(vec![Arc::clone(map)], hunt.time_limit)?.failure {
                    // One wait for the whole limit is enough.
                    Some(Failure::TimeLimit) => break,
                    failure => passed += usize::from(failure.is_none_or(Failure::is_slight)),
                }
            }
            io::Result::Ok(passed)
        };
        let usual = passed(self)?;
        if usual == probes.len() && usual > 0 || open == OpenSize::Unstated && 2 * usual > probes.len() {
            return Ok(());
        }
        self.assign(like.otherwise(open));
        if open == OpenSize::Order && passed(self)? < probes.len() {
            self.assign(Imitation::clone(like));
        }
        Ok(())
    }

    /// The features that the sample never has, and on which the program fails.
    pub(super) fn failed_features(&mut self, dice: &mut Dice) -> io::Result<Vec<InputFeature>> {
        let (own, mut failed) = (Arc::clone(&self.assignment), Vec::new());
        let Assignment::Like(like) = &*own else { return Ok(failed) };
        for feature in [InputFeature::NoWay, InputFeature::ParallelEdges] {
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
