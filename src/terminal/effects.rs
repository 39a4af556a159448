//! Carrying out what the app asks of the disk, and watching the open file.

use std::collections::VecDeque;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk;
use super::drafts::{self, Drafts};
use crate::app::App;
use crate::app::action::Action;
use crate::app::effect::{DiskError, DiskReply, Effect, Listing, Overwrite, Purpose, SaveError};
use crate::export::{self, Paper};
use crate::judge::reading;
use crate::map::{MapFile, ReadOptions};
use crate::ui::{self, Depth, Theme};

/// The picker previews no larger file, since the user may only be passing over it.
const MOST_PREVIEW_BYTES: u64 = 2 << 20;

/// What tells one version of a file from the next.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self { path: path.to_owned(), modified: metadata.modified().ok(), length: metadata.len() })
    }
}

pub(crate) struct Effects {
    theme: Theme,
    /// The open file, as we last read or wrote it.
    seen: Option<Stamp>,
    pub(super) drafts: Drafts,
}

/// Whatever ends the event loop, short of the user's own choice, leaves the edits on disk.
impl Drop for Effects {
    fn drop(&mut self) {
        self.drafts.write();
    }
}

impl Effects {
    pub(crate) fn new(app: &App, theme: Theme) -> Self {
        Self { theme, seen: app.document().path().and_then(Stamp::of), drafts: Drafts::default() }
    }

    /// Gives the app `action`, and then the answer to each effect. An effect on the terminal itself is handed back.
    pub(crate) fn perform(&mut self, app: &mut App, action: Action) -> Option<Effect> {
        let open = app.document().path().map(Path::to_owned);
        let effects = app.update(action);
        let handed_back = self.carry_out(app, effects.into());
        if app.document().path() != open.as_deref() {
            self.seen = app.document().path().and_then(Stamp::of);
        }
        handed_back
    }

    pub(crate) fn carry_out(&mut self, app: &mut App, mut effects: VecDeque<Effect>) -> Option<Effect> {
        while let Some(effect) = effects.pop_front() {
            let answer = match effect {
                Effect::Quit | Effect::Suspend => return Some(effect),
                Effect::List(folder) => DiskReply::Listed(list(&folder)),
                Effect::Load { path, purpose } => match disk::with_home(path) {
                    path if path.is_dir() => DiskReply::Listed(list(&path)),
                    path => {
                        effects.extend(app.update(loading(path, purpose, ReadOptions::default())));
                        continue;
                    }
                },
                Effect::Save { path, bytes, overwrite } => {
                    let path = disk::with_home(path);
                    DiskReply::Saved { result: self.save(&path, &bytes, overwrite), path }
                }
                Effect::SaveFrame => DiskReply::FrameSaved(self.save_frame(app)),
                Effect::FindDraft => {
                    self.drafts.follow(app.document());
                    let Some(draft) = drafts::find(app.document()) else { continue };
                    DiskReply::DraftFound(Box::new(draft))
                }
                Effect::DropDraft(path) => {
                    // One that was restored stays until ours has taken its place.
                    self.drafts.follow(app.document());
                    if self.drafts.write() {
                        let _ = fs::remove_file(path);
                    }
                    continue;
                }
            };
            effects.extend(app.update(Action::Disk(answer)));
        }
        self.drafts.follow(app.document());
        None
    }

    /// Says whether the file had changed. One that is missing has not: many editors save by deleting it first.
    pub(crate) fn reload_if_changed(&mut self, app: &mut App) -> bool {
        let stamp = app.document().path().and_then(Stamp::of);
        let Some(stamp) = stamp.filter(|stamp| self.seen.as_ref() != Some(stamp)) else { return false };
        let path = self.seen.insert(stamp).path.clone();
        self.perform(app, loading(path, Purpose::Reload, app.document().options.clone()));
        true
    }

    fn save(&mut self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<(), SaveError> {
        let overwrite = match overwrite {
            Overwrite::Never => false,
            Overwrite::IfUnchanged => Stamp::of(path) == self.seen,
            Overwrite::Always => true,
        };
        disk::write(path, bytes, overwrite).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => SaveError::Exists,
            _ => SaveError::Failed(error),
        })?;
        self.seen = Stamp::of(path);
        Ok(())
    }

    fn save_frame(&self, app: &App) -> Result<PathBuf, DiskError> {
        let svg = export::svg(&ui::sheet(app, Theme { depth: Depth::Truecolor, ..self.theme }), Paper::of(self.theme));
        disk::write_new(Path::new("wayfront.svg"), svg.as_bytes()).map_err(DiskError::FrameNotSaved)
    }
}

fn loading(path: PathBuf, purpose: Purpose, options: ReadOptions) -> Action {
    let bytes = Stamp::of(&path).filter(|_| purpose != Purpose::Preview).map_or(0, |stamp| stamp.length as usize);
    Action::reading(bytes, move || DiskReply::Loaded { result: load(&path, purpose, &options), path, purpose })
}

fn load(path: &Path, purpose: Purpose, options: &ReadOptions) -> Result<MapFile, DiskError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let cannot = |error: io::Error| DiskError::NotRead { name: name.clone(), error };
    let metadata = fs::metadata(path).map_err(cannot)?;
    // Reading a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(DiskError::NotPlain { name });
    }
    if purpose == Purpose::Preview && metadata.len() > MOST_PREVIEW_BYTES {
        return Err(DiskError::TooLargeToPreview);
    }
    reading::propose_beside(&disk::read(path).map_err(cannot)?, options, &disk::beside(path))
        .map_err(|error| DiskError::NotAMap { name, error })
}

fn list(folder: &Path) -> Result<Listing, DiskError> {
    let cannot = |error: io::Error| DiskError::NotListed { folder: folder.to_owned(), error };
    let folder = dunce::canonicalize(folder).map_err(cannot)?;
    let entries = fs::read_dir(&folder).map_err(cannot)?.flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    let (folders, files) = paths.into_iter().partition(|path| path.is_dir());
    Ok(Listing { folder, folders, files })
}
