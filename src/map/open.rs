//! Opening a file: reading it once, or again and again with answers to its questions.

use std::io;

use super::read::{self, Beside, Choice, Doubt, Form};
use super::{MapFile, ReadError, ReadOptions};
use crate::words::t;

/// No file raises more questions than this, one after another.
const MOST_DOUBTS: usize = 6;

/// Reads one file under any options.
pub(crate) type Reader<'a> = &'a dyn Fn(&ReadOptions) -> Result<MapFile, ReadError>;

/// Stands in for the folder of a text that is no file, and so has nothing beside it.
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

    /// Like [`proposed_by`](Self::proposed_by), for bytes. It does not look at a sample's output.
    pub(crate) fn propose(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::proposed_by(&|options| Self::read_with(bytes, options), options)
    }

    /// Reads a file with the likeliest answers to whatever is unclear. The visualizer shows that map, and then asks.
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
}
