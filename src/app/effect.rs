//! What the app asks of the world, and what comes of it.

use std::path::PathBuf;

use crate::map::MapFile;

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
    Listed(Result<Listing, String>),
    Loaded { path: PathBuf, purpose: Purpose, result: Result<MapFile, String> },
    Saved { path: PathBuf, result: Result<(), SaveError> },
    FrameSaved(Result<PathBuf, String>),
    DraftFound(Box<Draft>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    /// Saving would replace something that the user has not seen.
    Exists,
    Failed(String),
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}
