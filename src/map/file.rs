//! A file's worth of maps.

use std::sync::Arc;

use super::read::{self, Beside, Choice, Doubt, Form, Maps, StatedCost};
use super::{Map, ReadError, ReadOptions};
use crate::words::t;

/// No file raises more questions than this, one after another.
const MOST_DOUBTS: usize = 6;

/// Every case of a map file, in any of the forms that wayfront reads.
#[derive(Clone, Debug)]
pub struct MapFile {
    /// Never empty, and all under one rule set.
    pub(super) cases: Vec<Arc<Map>>,
    /// Where the options asked for streaming, and `cases` holds only the first.
    pub(super) all: Option<Arc<Maps>>,
    pub(crate) warnings: Vec<String>,
    /// Only the first warnings are kept.
    pub(crate) warning_count: usize,
    /// What the file left open, and how it was read.
    pub(crate) reading: Option<String>,
    /// What the user has yet to answer. The cases are then only our proposal.
    pub(crate) doubt: Option<Box<Doubt>>,
    /// What a scenario says that each case's answer is.
    pub(crate) stated_costs: Arc<[StatedCost]>,
    pub(super) form: Form,
    /// As they were read or last saved.
    pub(crate) bytes: Option<Arc<[u8]>>,
}

fn no_folder(_: &str) -> Result<Vec<u8>, ReadError> {
    Err(ReadError::new(t!("no-folder")))
}

impl MapFile {
    /// Reads a file's bytes, finding the encoding, the form and the rules from the content.
    ///
    /// # Errors
    /// When any case is not a map, or could be read in more than one way. The error names the line and the cause.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read_with(bytes, &ReadOptions::default())
    }

    /// As [`read`](Self::read), with options that win over what the file says.
    ///
    /// # Errors
    /// As [`read`](Self::read), and when an option does not suit a case.
    pub fn read_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::read_beside(bytes.as_ref(), options, &no_folder)
    }

    /// A scenario needs `beside` for its map.
    pub(crate) fn read_beside(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<Self, ReadError> {
        let file = read::read(bytes, options, beside)?;
        Ok(Self { bytes: (!options.streams).then(|| bytes.into()), ..file })
    }

    /// For the visualizer, which shows the likeliest answers to what is unclear, and asks.
    pub(crate) fn propose(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::propose_beside(bytes, options, &no_folder)
    }

    pub(crate) fn propose_beside(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<Self, ReadError> {
        Self::answering(bytes, options, beside, |doubt| &doubt.choices, MOST_DOUBTS)
    }

    /// A draft, or a lesson's map, that an earlier release stored: what is unclear now has the meaning that it had then.
    pub(crate) fn read_stored(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<Self, ReadError> {
        let file = Self::answering(bytes, options, beside, |doubt| doubt.stored.as_slice(), MOST_DOUBTS)?;
        match file.form {
            Form::MovingAi if file.stated_costs.is_empty() => {
                Self::read_with(bytes, &Choice::Princess.added_to(options))
            }
            _ => Ok(Self { doubt: None, ..file }),
        }
    }

    /// Gives each question the first of its `answers` that leads to a map.
    fn answering(
        bytes: &[u8],
        options: &ReadOptions,
        beside: Beside<'_>,
        answers: fn(&Doubt) -> &[Choice],
        doubts_left: usize,
    ) -> Result<Self, ReadError> {
        Self::read_beside(bytes, options, beside).or_else(|error| {
            let Some(doubt) = error.doubt().filter(|_| doubts_left > 0) else { return Err(error) };
            let answered = |choice: &Choice| {
                Self::answering(bytes, &choice.added_to(options), beside, answers, doubts_left - 1).ok()
            };
            let file = answers(doubt)
                .iter()
                .find_map(answered)
                .map(|file| Self { doubt: Some(Box::new(doubt.clone())), ..file });
            file.ok_or(error)
        })
    }

    /// The cases in order: at least one.
    pub fn cases(&self) -> &[Arc<Map>] {
        &self.cases
    }

    /// What was readable but may be a mistake, such as a wrong case count.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The streamed ones too.
    pub(crate) fn all_cases(&self) -> impl Iterator<Item = Arc<Map>> {
        let kept = self.cases.iter().filter(|_| self.all.is_none()).cloned();
        kept.chain(self.all.iter().flat_map(|maps| maps.iter()))
    }

    pub(crate) fn case_count(&self) -> usize {
        self.all.as_ref().map_or(self.cases.len(), |maps| maps.len())
    }

    /// A file of `cases`, which must not be empty.
    pub(crate) fn of(cases: impl IntoIterator<Item = Arc<Map>>) -> Self {
        Self {
            cases: cases.into_iter().collect(),
            all: None,
            warnings: Vec::new(),
            warning_count: 0,
            reading: None,
            doubt: None,
            stated_costs: Arc::default(),
            form: Form::Text,
            bytes: None,
        }
    }
}
