//! What comes into the app, and what it asks of the world.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::Setup;
use super::dialogs::Dialog;
use super::keys::Command;
use super::loader::Loader;
use super::modes::ModeChange;
use crate::map::document::Document;
use crate::map::read::Choice;
use crate::map::{Legend, Map, MapFile, Move, Moves};
use crate::teach::Remark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Move),
    ShiftArrow(Move),
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Press(Position),
    Drag(Position),
    Release,
    Wheel(Move),
}

#[derive(Debug)]
pub(crate) enum Action {
    Key(Key),
    /// A key that came with others, faster than anyone types: it may be part of a paste.
    BurstKey(Key),
    Paste(String),
    /// To a step, or to a position of the path view.
    Go(u64),
    Enter(ModeChange),
    Mouse(Mouse),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    /// Take in what the jobs have done, and play the steps that are due.
    Work,
    Disk(DiskReply),
    Loader(Loader),
}

/// What came of an [`Effect`].
#[derive(Debug)]
pub(crate) enum DiskReply {
    Listed(Result<Listing, String>),
    Loaded { path: PathBuf, purpose: Purpose, result: Result<MapFile, String> },
    Saved { path: PathBuf, result: Result<(), SaveError> },
    FrameSaved(Result<PathBuf, String>),
    DraftFound(Box<Draft>),
}

/// What a mode or a dialog asks of the rest of the app.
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

/// Edits that were never saved, because the program was ended from outside.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// Where it is kept.
    pub path: PathBuf,
    pub file: MapFile,
    /// Whether the user's own file has been written since.
    pub is_overtaken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Quit,
    Suspend,
    List(PathBuf),
    Load {
        path: PathBuf,
        purpose: Purpose,
    },
    Save {
        path: PathBuf,
        bytes: Vec<u8>,
        overwrite: Overwrite,
    },
    SaveFrame,
    /// Look for a draft of the open document.
    FindDraft,
    DropDraft(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Preview,
    Open,
    /// The open file changed on disk.
    Reload,
}

/// Whether a save may replace a file that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Never,
    /// It is the open file, and may be replaced as long as nobody else has written it.
    IfUnchanged,
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    /// Saving would replace something that the user has not seen.
    Exists,
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}
