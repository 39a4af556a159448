//! A file's worth of maps.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::pack::Pack;
use super::{Map, ReadError, ReadOptions, Task, read};
use crate::words::t;

/// How a file was written, as far as that decides whether ours may take its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// What we write holds all that it held.
    Ours,
    /// A picture, source code or a benchmark's file: whatever else reads it would not know our format.
    Foreign,
    /// Some of its text would not survive being written back.
    Garbled,
}

/// Every case of a map file, in any of the forms that wayfront reads.
#[derive(Clone, Debug)]
pub struct MapFile {
    /// Never empty, and all under one rule set.
    pub(super) cases: Vec<Arc<Map>>,
    /// The cases after those, and the warnings that were only counted, where the options asked for packing.
    pub(super) packed: Pack,
    pub(super) unkept_warnings: usize,
    /// Each case's task as the file put it, so that saving does not write flags into it.
    pub(super) filed: Vec<Task>,
    /// What stood below the last case, as typed.
    pub(super) trailer: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// How a map with no legend was read, where that was certain.
    pub(crate) reading: Option<String>,
    /// Whether its legend is only our proposal, for the user to confirm.
    pub(crate) is_guess: bool,
    /// What a scenario says that each case's answer is, in millionths.
    pub(crate) stated_costs: Vec<u64>,
    pub(crate) form: Form,
    pub(crate) encoding: &'static Encoding,
}

/// Files are equal by what they say, however they were stored.
impl PartialEq for MapFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.cases, &self.filed, &self.trailer, &self.warnings)
            == (&other.cases, &other.filed, &other.trailer, &other.warnings)
    }
}

impl Eq for MapFile {}

impl MapFile {
    /// Reads a file's bytes, finding the encoding, the form and the rules from the content.
    ///
    /// # Errors
    /// When any case is not a map. The error names the line, the column and the cause.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read_with(bytes, &ReadOptions::default())
    }

    /// As [`read`](Self::read), with options that win over what the file says.
    ///
    /// # Errors
    /// As [`read`](Self::read), and when an option does not suit a case.
    pub fn read_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::read_beside(bytes.as_ref(), options, &|_| Err(t!("no-folder")))
    }

    /// `beside` gives the file of some name in the same folder, or why it cannot. A scenario needs that for its map.
    pub(crate) fn read_beside(
        bytes: &[u8],
        options: &ReadOptions,
        beside: read::Beside<'_>,
    ) -> Result<Self, ReadError> {
        read::read(bytes, options, beside)
    }

    /// The cases in order: at least one.
    pub fn cases(&self) -> &[Arc<Map>] {
        &self.cases
    }

    /// What was readable but may be a mistake, such as a wrong case count.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The packed ones too.
    pub(crate) fn all_cases(&self) -> impl Iterator<Item = Arc<Map>> {
        self.cases.iter().cloned().chain(self.packed.iter())
    }

    pub(crate) fn case_count(&self) -> usize {
        self.cases.len() + self.packed.len()
    }

    pub(crate) fn warning_count(&self) -> usize {
        self.warnings.len() + self.unkept_warnings
    }

    /// A file of `cases`, which must not be empty.
    pub(crate) fn of(cases: impl IntoIterator<Item = Arc<Map>>) -> Self {
        let cases: Vec<Arc<Map>> = cases.into_iter().collect();
        let filed = cases.iter().map(|map| map.task.clone()).collect();
        Self {
            cases,
            packed: Pack::default(),
            unkept_warnings: 0,
            filed,
            trailer: Vec::new(),
            warnings: Vec::new(),
            reading: None,
            is_guess: false,
            stated_costs: Vec::new(),
            form: Form::Ours,
            encoding: UTF_8,
        }
    }

    /// What saving writes: in the encoding that was read, so that a wrong guess at it changes no title.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        read::encode(&self.to_string(), self.encoding).into_owned()
    }

    pub(crate) fn replace(&mut self, case: usize, map: Arc<Map>) {
        self.filed[case] = map.task.clone();
        self.cases[case] = map;
    }
}
