//! What the app asks of the world, and what comes of it.

use std::io;
use std::path::PathBuf;

use crate::map::{MapFile, ReadError};
use crate::words::{cause, t};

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

/// What came of an [`Effect`].
#[derive(Debug)]
pub(crate) enum DiskReply {
    Listed(Result<Listing, DiskError>),
    Loaded { path: PathBuf, purpose: Purpose, result: Result<MapFile, DiskError> },
    Saved { path: PathBuf, result: Result<(), SaveError> },
    FrameSaved(Result<PathBuf, DiskError>),
    DraftFound(Box<Draft>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DiskError {
    #[error("{}", t!("file-not-read", name, cause = cause(.error)))]
    NotRead { name: String, error: io::Error },
    #[error("{}", t!("file-not-plain", name))]
    NotPlain { name: String },
    #[error("{}", t!("too-large-to-preview"))]
    TooLargeToPreview,
    #[error("{}", .error.report(.name))]
    NotAMap { name: String, error: ReadError },
    #[error("{}", t!("folder-not-listed", folder = .folder.display(), cause = cause(.error)))]
    NotListed { folder: PathBuf, error: io::Error },
    #[error("{}", t!("frame-not-saved", cause = cause(.0)))]
    FrameNotSaved(io::Error),
}

#[derive(Debug)]
pub(crate) enum SaveError {
    /// Saving would replace something that the user has not seen.
    Exists,
    Failed(io::Error),
}

/// Edits that were never saved, because the program was ended from outside.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// The file in which the draft is kept.
    pub path: PathBuf,
    pub file: MapFile,
    /// Whether the user's own file has been written since.
    pub is_overtaken: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}
