//! A file's worth of maps.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::read::format::layout::{LabelledLine, Layout};
use super::read::{self, Beside, CaseText, Choice, Doubt, Form, Maps, StatedCost};
use super::{Map, ReadError, ReadOptions};
use crate::words::{clauses, t};

/// No file raises more questions than this, one after another.
const MOST_DOUBTS: usize = 6;

/// Some cases of a file, and the output that it gives for them.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub cases: Range<usize>,
    pub output: String,
}

/// Reads one file under any options.
pub(crate) type Reader<'a> = &'a dyn Fn(&ReadOptions) -> Result<MapFile, ReadError>;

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
    /// The answers with which it was read, beyond the options. The sample's output gave them, or they are our proposal.
    pub(crate) settled: Box<Choice>,
    pub(crate) samples: Vec<Sample>,
    pub(super) form: Form,
    pub(crate) layout: Arc<Layout>,
    /// Its first lines, each with what it was taken for.
    pub(crate) labelled: Arc<[LabelledLine]>,
    /// By case of a grid, what saving it in place needs. It is empty unless the options keep the layout.
    pub(super) texts: Arc<[CaseText]>,
    /// As they were read or last saved.
    pub(crate) bytes: Option<Arc<[u8]>>,
}

/// For a text that is no file, and so has nothing beside it.
pub(crate) fn no_folder(_: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::other(t!("no-folder")))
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

    /// As [`proposed_by`](Self::proposed_by), with no look at a sample's output.
    pub(crate) fn propose(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::proposed_by(&|options| Self::read_with(bytes, options), options)
    }

    /// For the visualizer, which shows the likeliest answers to what is unclear, and asks.
    pub(crate) fn proposed_by(read: Reader<'_>, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::answering(read, options, |doubt| &doubt.choices, MOST_DOUBTS)
    }

    /// A draft, or a lesson's map, that an earlier release stored: what is unclear now has the meaning that it had then.
    pub(crate) fn read_stored(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<Self, ReadError> {
        let read = |options: &ReadOptions| Self::read_beside(bytes, options, beside);
        let file = Self::answering(&read, options, |doubt| doubt.stored.as_slice(), MOST_DOUBTS)?;
        match file.form {
            Form::MovingAi if file.stated_costs.is_empty() => {
                Self::read_with(bytes, &Choice::Princess.added_to(options))
            }
            _ => Ok(Self { doubt: None, ..file }),
        }
    }

    /// Gives each question the first of its `answers` that leads to a map.
    fn answering(
        read: Reader<'_>,
        options: &ReadOptions,
        answers: fn(&Doubt) -> &[Choice],
        doubts_left: usize,
    ) -> Result<Self, ReadError> {
        read(options).or_else(|error| {
            let Some(doubt) = error.doubt().filter(|_| doubts_left > 0) else { return Err(error) };
            let answered = |choice: &Choice| {
                let file = Self::answering(read, &choice.added_to(options), answers, doubts_left - 1).ok()?;
                Some(Self {
                    doubt: Some(Box::new(doubt.clone())),
                    settled: Box::new(choice.clone().and(*file.settled)),
                    ..file
                })
            };
            answers(doubt).iter().find_map(answered).ok_or(error)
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

    /// Adds to the line that says how it was read.
    pub(crate) fn note(&mut self, note: String) {
        let notes = self.reading.take().into_iter().chain([note]);
        self.reading = clauses(notes);
    }

    /// Whether both have the same maps, with the same ends.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.case_count() == other.case_count()
            && self.cases.iter().zip(&other.cases).all(|(own, other)| own.is_like(other))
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
            settled: Box::new(Choice::NOTHING),
            samples: Vec::new(),
            form: Form::Text,
            layout: Arc::default(),
            labelled: Arc::default(),
            texts: Arc::default(),
            bytes: None,
        }
    }
}
