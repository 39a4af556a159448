//! What the judge says of one case.

use std::sync::Arc;

use crate::map::{Map, Node};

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
    /// Where the fault is, if it is in one place.
    pub node: Option<Node>,
    /// The number of the faulty line in the whole output.
    pub(super) line: Option<usize>,
}

/// The verdict on one case, with what the program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub map: Arc<Map>,
    pub verdict: Verdict,
    /// The program's lines for the case, without blank ones and trailing spaces.
    pub lines: Vec<String>,
    /// A line that follows the last answer, where that is all that is wrong.
    pub surplus: Option<String>,
    /// A line that has numbers beside the answer, which were not compared. It is quoted.
    pub uncompared: Option<String>,
    /// The index of the line that is at fault. The surplus output counts as one more line.
    pub faulty_line: Option<usize>,
    /// Whether the answer runs to its end, right or wrong.
    pub is_whole: bool,
    /// The cells that it starred, or walked in order, as far as they could be read.
    pub nodes: Vec<Node>,
}

/// What is wrong with a program, the worst first. The names are those of `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Failure {
    WrongAnswer,
    Crash,
    TimeLimit,
    OutputLimit,
    /// Every answer is right, but the exit status is not 0.
    #[strum(serialize = "crash")]
    ExitStatus,
    PresentationError,
}

impl Failure {
    /// The `verdict` of `--json`.
    pub(crate) fn name(failure: Option<Self>) -> &'static str {
        failure.map_or("accepted", Into::into)
    }

    /// Whether a wrong answer may still hide behind it.
    pub(crate) fn is_slight(self) -> bool {
        self >= Self::ExitStatus
    }
}

impl Ruling {
    /// What makes it a Wrong Answer, if it is one.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Wrong(fault) => Some(fault),
            _ => None,
        }
    }

    pub(crate) fn failure(&self) -> Option<Failure> {
        match self.verdict {
            Verdict::Accepted => None,
            Verdict::Presentation(_) => Some(Failure::PresentationError),
            Verdict::Wrong(_) => Some(Failure::WrongAnswer),
        }
    }
}

impl Fault {
    pub(super) fn new(summary: impl Into<String>, node: Option<Node>) -> Self {
        Self { summary: summary.into(), details: Vec::new(), node, line: None }
    }
}
