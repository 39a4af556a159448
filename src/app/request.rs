//! What a mode or a dialog asks of the rest of the app.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::command::Command;
use crate::app::dialogs::Dialog;
use crate::app::effect::{DiskReply, Draft, Effect, Overwrite};
use crate::app::loader::Loader;
use crate::app::player::Setup;
use crate::judge::Ruling;
use crate::map::document::Document;
use crate::map::generate::Style;
use crate::map::read::Choice;
use crate::map::{Legend, Map, Moves, Rules};
use crate::teach::Remark;
use crate::teach::lesson::Lesson;
use crate::words::Translated;

#[derive(Debug)]
pub(super) enum Request {
    Say(Remark),
    Show(Dialog),
    Close,
    Effect(Effect),
    /// As if its key had been pressed.
    Run(Command),
    Go(u64),
    Restart(Setup),
    Enter(ModeChange),
    Leave,
    File(FileRequest),
    Disk(DiskReply),
    Loader(Loader),
    /// The editor's map, made anew.
    Redraw(Box<Map>),
}

#[derive(Debug)]
pub(super) enum FileRequest {
    /// Open it, after a question if that would drop unsaved edits.
    Offer(Box<Document>),
    Open(Box<Document>),
    Restore(Box<Draft>),
    TurnTo(usize),
    /// Read it under grid rules, with these meanings.
    Reread(Legend, Moves),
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

/// A way into a mode.
#[derive(Debug)]
pub(crate) enum ModeChange {
    LessonMenu,
    /// A course, and the lesson of it to begin with.
    Lesson(Arc<[Lesson]>, usize),
    Quiz,
    /// Or out of it, if it is in force.
    Predict,
    Editor,
    Review(Box<Translated<Ruling>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PromptKind {
    Position,
    Mv,
    Size,
    FileName,
    GeneratedSize { rules: Rules, style: Style, seed: u64 },
}

#[derive(Debug)]
pub(crate) enum Confirm {
    Quit,
    Open(Box<Document>),
    Overwrite(PathBuf),
    Restore(Box<Draft>),
}

impl Request {
    pub(super) fn note(text: String) -> Vec<Self> {
        vec![Self::Say(Remark::note(text))]
    }

    pub(super) fn show(dialog: Dialog) -> Vec<Self> {
        vec![Self::Show(dialog)]
    }

    pub(super) fn offer(document: Document) -> Self {
        Self::File(FileRequest::Offer(Box::new(document)))
    }
}
