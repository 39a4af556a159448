//! A reading error: a cause and a place. It becomes words only when it is shown.

use std::ops::Range;

use super::cause::{Cause, Help};
use super::excerpt::{Excerpt, report};
use super::text::range_of;
use super::{Choice, Doubt};
use crate::words::{printable, t};

/// Why a file is not a map, or what is unclear in it. It prints as one line: `line 3, column 3: unknown symbol…`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.placed_cause())]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    place: Place,
    /// The number of the case, from 1. The first case is not named.
    case: Option<usize>,
    /// The line of `place`. Most errors belong to readings that are given up, so it is looked up only at the end.
    excerpt: Option<Excerpt>,
    helps: Vec<Help>,
    /// The answers, where the error is a question.
    doubt: Option<Doubt>,
}

/// What an error is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    File,
    Bytes(Range<usize>),
    /// The cell of this number, counted through all the cases of a sheet.
    Cell(usize),
    /// A cell that repeats what an earlier cell has, such as a second start.
    SecondCell {
        first: usize,
        second: usize,
    },
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        cause.on(Place::File)
    }
}

impl Cause {
    pub(super) fn on(self, place: Place) -> ReadError {
        ReadError(Box::new(Details { cause: self, place, case: None, excerpt: None, helps: Vec::new(), doubt: None }))
    }

    /// The error that points at `part`, which must be a slice of `text`.
    pub(super) fn at(self, text: &str, part: &str) -> ReadError {
        self.on(Place::Bytes(range_of(text, part)))
    }
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.location.line)
    }

    /// The character of that line at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.location.column)
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(crate) fn doubt(&self) -> Option<&Doubt> {
        self.0.doubt.as_ref()
    }

    pub(super) fn place(&self) -> &Place {
        &self.0.place
    }

    pub(super) fn bytes(&self) -> Option<Range<usize>> {
        if let Place::Bytes(bytes) = &self.0.place { Some(bytes.clone()) } else { None }
    }

    pub(super) fn moved_to(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    pub(super) fn with_cause(mut self, cause: Cause) -> Self {
        if let Some(doubt) = &mut self.0.doubt {
            doubt.cause = cause.clone();
        }
        self.0.cause = cause;
        self
    }

    /// Looks up the line of `text` that it points at.
    pub(super) fn quoting(mut self, text: &str) -> Self {
        self.0.excerpt = self.bytes().map(|place| Excerpt::of(text, place));
        self
    }

    pub(crate) fn help(mut self, help: Help) -> Self {
        self.0.helps.push(help);
        self
    }

    /// Makes it a question with these answers, in place of any that it had.
    pub(crate) fn asking(mut self, doubt: Doubt) -> Self {
        self.0.doubt = Some(Doubt { cause: self.0.cause.clone(), ..doubt });
        self
    }

    /// Adds more answers to its question.
    pub(super) fn also_asking(mut self, choices: Vec<Choice>) -> Self {
        if let Some(doubt) = &mut self.0.doubt {
            doubt.choices.extend(choices.iter().cloned());
        }
        self
    }

    /// Notes that the file has a sample's output, which may answer its question.
    pub(super) fn with_output(mut self) -> Self {
        if let Some(doubt) = &mut self.0.doubt {
            doubt.has_output = true;
        }
        self
    }

    /// Names the case, unless it is the first.
    pub(super) fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case).filter(|&case| case > 1);
        self
    }

    /// Notes which case the error is in, unless it names one already.
    pub(super) fn or_in_case(self, case: usize) -> Self {
        if self.0.case.is_some() { self } else { self.in_case(case) }
    }

    fn placed_cause(&self) -> String {
        let cause = printable(&self.0.cause.to_string());
        match (self.0.case, &self.0.excerpt) {
            (Some(case), Some(Excerpt { location, .. })) => {
                t!("at-case-line", case, line = location.line.to_string(), column = location.column.to_string(), cause)
            }
            (None, Some(excerpt)) => excerpt.placed(&cause),
            (Some(case), None) => t!("at-case", case, cause),
            (None, None) => cause,
        }
    }

    /// The whole report on the file called `name`: the cause, the line with a caret, and what to do.
    pub(crate) fn report(&self, name: &str) -> String {
        let hints = self.doubt().into_iter().flat_map(Doubt::hints);
        let helps: Vec<String> = hints.chain(self.0.helps.iter().map(Help::to_string)).collect();
        report(&format!("{name}: {self}"), self.0.excerpt.as_ref(), &helps)
    }
}
