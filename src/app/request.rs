//! What a mode or a dialog asks of the rest of the app.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::effect::{DiskReply, Draft, Effect, Overwrite};
use super::player::Setup;
use crate::judge::Ruling;
use crate::map::document::Document;
use crate::map::generate::{Style, UnsuitedStyle};
use crate::map::read::Choice;
use crate::map::{BadSize, EditError, Legend, MAX_MV, MoveRules, Node, Rules, World};
use crate::run::{BadPosition, Job, is_small};
use crate::teach::Remark;
use crate::teach::lesson::Lesson;
use crate::teach::quiz::Mark;
use crate::words::{Translated, t};

#[derive(Debug)]
pub(crate) enum Request {
    Say(Remark),
    Show(DialogRequest),
    /// Ask what is unclear in the document, or else what its symbols mean.
    AskReading,
    /// Ask which judge's problem the file belongs to.
    AskProblem,
    Close,
    Effect(Effect),
    /// Runs a command as if its key had been pressed.
    Run(Command),
    Go(u64),
    Restart(Setup),
    Enter(ModeChange),
    Leave,
    File(FileRequest),
    Disk(DiskReply),
    /// Keys wait until this job has given its requests.
    Load(Job<Vec<Request>>),
    /// The editor's map, made anew.
    Redraw(World),
    /// Types a key into the dialog that has just opened.
    Type(char),
    /// Gives the editor of a graph the text of its prompt.
    TakeText(PromptKind, String),
}

#[derive(Debug)]
pub(crate) enum FileRequest {
    /// Open it, after a question if that would drop unsaved edits.
    Offer(Box<Document>),
    Open(Box<Document>),
    Restore(Box<Draft>),
    TurnTo(usize),
    /// Ask for a name, and then save it.
    SaveAs,
    /// Read it under grid rules, with these meanings.
    Reread(Legend, MoveRules),
    /// Read it again, with an answer to what was unclear.
    Answer(Choice),
    /// The open document, so read.
    Replace(Box<Document>),
    Save {
        path: PathBuf,
        is_confirmed: bool,
    },
    /// What a save has come to.
    Write {
        path: PathBuf,
        bytes: Vec<u8>,
        overwrite: Overwrite,
    },
}

/// A dialog to open.
#[derive(Debug)]
pub(crate) enum DialogRequest {
    Help,
    Message { title: String, text: String },
    Prompt { kind: PromptKind, suggestion: String, problem: Option<PromptError> },
    Confirm(Confirm),
    Picker,
    Lessons { selected: usize },
    Marks { marks: Vec<Mark>, selected: usize },
    Algorithms,
    Sides,
    Breakpoints(Node),
    Offers(Node),
}

/// A way into a mode.
#[derive(Debug)]
pub(crate) enum ModeChange {
    LessonMenu,
    /// A course, and the lesson of it to begin with.
    Lesson(Arc<[Lesson]>, usize),
    Quiz,
    Editor,
    Review(Box<Translated<Ruling>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PromptKind {
    Position,
    Mv,
    Size,
    FileName,
    NodeName,
    Weight,
    Estimate,
    GeneratedSize { rules: Rules, style: Style, seed: u64 },
}

impl PromptKind {
    /// Whether its text is a name, in which an input method's characters stay as they are.
    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::FileName | Self::NodeName)
    }
}

#[derive(Debug)]
pub(crate) enum Confirm {
    Quit,
    Open(Box<Document>),
    Overwrite(PathBuf),
    Restore(Box<Draft>),
}

/// Why a prompt does not take its text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PromptError {
    #[error(transparent)]
    Position(#[from] BadPosition),
    #[error(transparent)]
    Size(#[from] BadSize),
    #[error(transparent)]
    Style(#[from] UnsuitedStyle),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("{}", t!("expected-mv", limit = MAX_MV))]
    Mv,
    #[error("{}", t!("expected-file-name"))]
    NoFileName,
    #[error("{}", t!("form-cannot-hold"))]
    FormCannotHold,
}

impl Request {
    pub(super) fn note(text: String) -> Vec<Self> {
        vec![Self::Say(Remark::note(text))]
    }

    pub(super) fn show(dialog: DialogRequest) -> Vec<Self> {
        vec![Self::Show(dialog)]
    }

    pub(super) fn prompt(kind: PromptKind, suggestion: impl ToString) -> Vec<Self> {
        Self::show(DialogRequest::Prompt { kind, suggestion: suggestion.to_string(), problem: None })
    }

    /// What `work` asks for: now, or through a job if it is on a map of a large `extent`.
    pub(super) fn after(extent: usize, work: impl FnOnce() -> Vec<Self> + Send + 'static) -> Vec<Self> {
        if is_small(extent) { work() } else { vec![Self::Load(Job::once(work))] }
    }

    pub(super) fn offer(document: Document) -> Self {
        Self::File(FileRequest::Offer(Box::new(document)))
    }
}
