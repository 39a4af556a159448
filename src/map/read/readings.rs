//! Choosing among the readings of a file. A reading fits only if it accounts for every line and every number.

use super::cause::Cause;
use super::{Choice, Doubt, ReadError};

/// Where and why a reading did not fit.
#[derive(Debug)]
pub(super) struct Stop {
    pub error: ReadError,
    /// How many bytes of the file it accounted for. The reading that got furthest is the one to tell the user of.
    pub progress: usize,
}

impl Stop {
    /// The text at the error's place is not what the reading expected.
    pub(super) fn at_place(error: ReadError) -> Self {
        Self { progress: error.bytes().map_or(0, |place| place.start), error }
    }

    /// The text at the error's place is of the kind that the reading expected, but it has a wrong value.
    pub(super) fn past_place(error: ReadError) -> Self {
        Self { progress: error.bytes().map_or(usize::MAX, |place| place.end), error }
    }

    /// An `earlier` stop wins unless this one got further. A question wins over any error.
    pub(super) fn or_further(self, earlier: Option<Self>) -> Self {
        let merit = |stop: &Self| (stop.error.doubt().is_some(), stop.progress);
        match earlier {
            Some(earlier) if merit(&earlier) >= merit(&self) => earlier,
            _ => self,
        }
    }
}

#[derive(Debug)]
pub(super) struct Reading<T> {
    pub value: T,
    /// The flags that ask for this reading and no other.
    pub choice: Choice,
    /// Only a usual reading is ever taken without a question.
    pub is_usual: bool,
}

/// The readings that have been tried so far.
#[derive(Debug)]
pub(super) struct Readings<T> {
    pub fits: Vec<Reading<T>>,
    pub stop: Option<Stop>,
}

impl<T> Default for Readings<T> {
    fn default() -> Self {
        Self { fits: Vec::new(), stop: None }
    }
}

impl<T> Readings<T> {
    /// Notes how a reading went. One that `is_same` as an earlier one counts as that one.
    pub(super) fn add(&mut self, result: Result<Reading<T>, Stop>, is_same: impl Fn(&T, &T) -> bool) {
        match result {
            Err(stop) => self.stop = Some(stop.or_further(self.stop.take())),
            Ok(reading) => match self.fits.iter_mut().find(|earlier| is_same(&earlier.value, &reading.value)) {
                Some(earlier) if reading.is_usual && !earlier.is_usual => *earlier = reading,
                Some(_) => {}
                None => self.fits.push(reading),
            },
        }
    }

    /// The one usual reading. Several readings, or only an unusual one, give the `question`, with a choice for each.
    pub(super) fn choose(mut self, question: impl FnOnce(&Self) -> ReadError) -> Result<T, Stop> {
        self.fits.sort_by_key(|reading| !reading.is_usual);
        match &self.fits[..] {
            [] => Err(self.stop.unwrap_or(Stop { error: Cause::NoMap.into(), progress: 0 })),
            [Reading { is_usual: true, .. }] => Ok(self.fits.remove(0).value),
            fits => {
                let choices: Vec<Choice> = fits.iter().map(|reading| reading.choice.clone()).collect();
                let doubt = Doubt::between(choices.clone(), choices[0].clone());
                Err(Stop { error: question(&self).asking(doubt), progress: usize::MAX })
            }
        }
    }
}
