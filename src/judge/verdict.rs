//! What the judge says of one case.

use std::sync::Arc;

use crate::map::{Cell, Map};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    /// Right but for blank lines or trailing spaces.
    Presentation(String),
    Wrong(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The first fault, in words.
    pub summary: String,
    /// Further cells at fault, each with its reason.
    pub details: Vec<String>,
    pub cell: Option<Cell>,
}

/// The verdict on one case, with what the program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub map: Arc<Map>,
    pub verdict: Verdict,
    /// The program's lines for the case, without blank ones and trailing spaces.
    pub lines: Vec<String>,
    /// The cells that it starred, or walked in order, as far as they could be read.
    pub cells: Vec<Cell>,
}

impl Ruling {
    /// What makes it a Wrong Answer, if it is one.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Wrong(fault) => Some(fault),
            _ => None,
        }
    }
}

impl Fault {
    pub(super) fn new(summary: impl Into<String>, cell: Option<Cell>) -> Self {
        Self { summary: summary.into(), details: Vec::new(), cell }
    }
}
