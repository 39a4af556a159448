//! Unsaved edits, kept in the user's state folder so that they outlive a signal or a closed terminal.
//!
//! A draft is an ordinary map file in UTF-8, named `OWNER-UNIQUE.txt`. Each running program writes only its own.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use super::disk;
use crate::app::effect::Draft;
use crate::map::document::Document;
use crate::map::{MapFile, ReadOptions};
use crate::run::lock;

/// A handle that the thread for signals shares with the event loop.
#[derive(Clone, Default)]
pub(super) struct Drafts {
    current: Arc<Mutex<Option<CurrentDraft>>>,
    /// This is locked while the disk is touched, so that the next edit need not wait for that.
    disk: Arc<Mutex<()>>,
}

#[derive(Clone)]
struct CurrentDraft {
    path: PathBuf,
    file: MapFile,
    revision: u64,
    is_written: bool,
}

fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("wayfront").join("drafts"))
}

/// How the names of a document's drafts begin. All maps that have no file share one beginning.
fn prefix(document: &Document) -> String {
    let Some(path) = document.path() else { return "new-".to_owned() };
    // A file that is not there yet must have the name that it will have once it is.
    let in_real_folder = |path: PathBuf| Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    let real = fs::canonicalize(path).ok().or_else(|| in_real_folder(path::absolute(path).ok()?));
    // FNV-1a, since the standard hasher may change between releases.
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let bytes = real.as_deref().unwrap_or(path).as_os_str().as_encoded_bytes();
    format!("{:016x}-", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// The newest draft of `document` that holds something else than it does.
pub(super) fn find(document: &Document) -> Option<Draft> {
    let prefix = prefix(document);
    let entries = fs::read_dir(folder()?).ok()?.flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_key(|path| modified(path));
    paths.into_iter().rev().find_map(|path| {
        let file =
            MapFile::read_stored(&disk::read(&path).ok()?, &ReadOptions::default(), &disk::beside(&path)).ok()?;
        let (drafted, read) = (file.cases(), document.file.cases());
        if drafted.len() == read.len() && drafted.iter().zip(read).all(|(drafted, read)| drafted.is_like(read)) {
            return None;
        }
        Some(Draft { is_overtaken: document.path().and_then(modified) > modified(&path), file, path })
    })
}

impl Drafts {
    /// Notes what there now is to lose. Nothing is written until [`write`](Self::write).
    pub(super) fn follow(&self, document: &Document) {
        if !document.is_edited() {
            return self.forget();
        }
        let mut current = lock(&self.current);
        if current.as_ref().is_some_and(|current| current.revision == document.revision) {
            return;
        }
        let fresh_path = || {
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
            Some(folder()?.join(format!("{}{now}-{}.txt", prefix(document), std::process::id())))
        };
        let path = current.take().map(|current| current.path).or_else(fresh_path);
        *current = path.map(|path| CurrentDraft {
            path,
            file: document.draft(),
            revision: document.revision,
            is_written: false,
        });
    }

    /// Says whether the disk now holds all the edits. A failure is not worth interrupting the user's work for.
    pub(super) fn write(&self) -> bool {
        let _disk = lock(&self.disk);
        let Some(CurrentDraft { path, file, revision, .. }) = self.unwritten() else { return true };
        let _ = path.parent().map(fs::create_dir_all);
        let is_written = disk::write(&path, file.to_string().as_bytes(), true).is_ok();
        if let Some(current) = lock(&self.current).as_mut() {
            current.is_written = is_written && current.revision == revision;
        }
        is_written
    }

    /// Writes the draft on another thread, since a large map takes longer than a key should wait.
    pub(super) fn write_behind(&self) {
        if self.disk.try_lock().is_ok() && self.unwritten().is_some() {
            let drafts = self.clone();
            std::thread::spawn(move || drafts.write());
        }
    }

    /// The edits are saved, undone, or given up on purpose.
    pub(super) fn forget(&self) {
        let current = lock(&self.current).take();
        if let Some(current) = current {
            let _disk = lock(&self.disk);
            let _ = fs::remove_file(current.path);
        }
    }

    /// Another wayfront may have been told to discard one that was written.
    fn unwritten(&self) -> Option<CurrentDraft> {
        lock(&self.current).as_ref().filter(|current| !(current.is_written && current.path.exists())).cloned()
    }
}
