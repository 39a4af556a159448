//! A file's worth of maps.

use std::ops::Range;
use std::sync::Arc;

use super::format::layout::{LabelledLine, Layout};
use super::{CaseText, Choice, Doubt, Form, Maps, StatedCost};
use crate::map::read::statement::Statement;
use crate::map::{Grid, Map};
use crate::words::clauses;

/// Some cases of a file, and the output that it gives for them.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub cases: Range<usize>,
    pub output: String,
}

/// Every case of a map file, in any of the forms that wayfront reads.
#[derive(Clone, Debug)]
pub struct MapFile {
    /// There is at least one case, and all have the same rule set.
    pub(in crate::map) cases: Vec<Arc<Map>>,
    /// Where the options asked for streaming, and `cases` holds only the first.
    pub(in crate::map) all: Option<Arc<Maps>>,
    pub(crate) warnings: Vec<String>,
    /// How many warnings there were. `warnings` holds only the first of them.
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
    /// What the options say of its problem, or else its header.
    pub(crate) statement: Box<Statement>,
    pub(in crate::map) form: Form,
    pub(crate) layout: Arc<Layout>,
    /// Its first lines, each with what it was taken for.
    pub(crate) labelled: Arc<[LabelledLine]>,
    /// By case of a grid, what saving it in place needs. It is empty unless the options keep the layout.
    pub(in crate::map) texts: Arc<[CaseText]>,
    /// The file's bytes as they were read or last saved.
    pub(crate) bytes: Option<Arc<[u8]>>,
}

impl MapFile {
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

    /// Whether these samples show a problem whose paths lead from corner to corner.
    pub(crate) fn has_ends_in_corners(&self) -> bool {
        self.cases.iter().all(|map| map.grid().is_some_and(Grid::runs_between_unmarked_corners))
    }

    /// Every case, including those that are streamed and not kept.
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
            statement: Box::default(),
            form: Form::Text,
            layout: Arc::default(),
            labelled: Arc::default(),
            texts: Arc::default(),
            bytes: None,
        }
    }
}
