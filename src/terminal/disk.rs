//! Reading within the limit, and writing without ever leaving half a file.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use crate::map::path::folder_of;
use crate::map::read::MAX_BYTES;
use crate::run::lock;
use crate::words::t;

/// Every file that has been read, where `None` is standard input. No command may replace one of them.
static READ: Mutex<BTreeSet<Option<PathBuf>>> = Mutex::new(BTreeSet::new());

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Windows would say that access is denied.
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }?;
    lock(&READ).insert(Some(path.to_owned()));
    let length = file.metadata()?.len();
    read_all(file, length)
}

pub(crate) fn read_stdin() -> io::Result<Vec<u8>> {
    lock(&READ).insert(None);
    read_all(io::stdin().lock(), 0)
}

/// Whether the file at `path` has been read, under any name.
pub(crate) fn has_read(path: &Path) -> bool {
    let is_stdin =
        || path.is_file() && Handle::stdin().is_ok_and(|stdin| Handle::from_path(path).is_ok_and(|file| file == stdin));
    lock(&READ).iter().any(|read| read.as_ref().map_or_else(is_stdin, |read| is_same(read, path)))
}

/// `expected` is the length, where it is known.
fn read_all(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_long = || io::Error::other(t!("cause-too-long", limit = MAX_BYTES >> 20));
    let mut bytes = Vec::with_capacity(
        usize::try_from(expected).ok().filter(|&length| length <= MAX_BYTES).ok_or_else(too_long)? + 1,
    );
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(too_long()) } else { Ok(bytes) }
}

/// Writes beside `path` and renames, so that a failure leaves the old file whole. Without `overwrite`, a file that is
/// there gives `AlreadyExists`.
pub(crate) fn write(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    // A link stays a link: its target is what is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other(t!("cause-not-plain"))),
        Some(_) if !overwrite => return Err(io::ErrorKind::AlreadyExists.into()),
        // A rename would go through all the same.
        Some(old) if old.permissions().readonly() => return Err(io::Error::other(t!("cause-read-only"))),
        _ => {}
    }
    let folder = folder_of(&path);
    let mut draft = tempfile::Builder::new().prefix(".wayfront").make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if overwrite { draft.persist(&path) } else { draft.persist_noclobber(&path) }
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Writes to `path`, or else to the first of `name-2.ext`, `name-3.ext` and so on that is free.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) =
        (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default().display());
    let numbered = (2..).map(|number: u64| path.with_file_name(format!("{stem}-{number}.{extension}")));
    let mut names = [path.to_owned()].into_iter().chain(numbered);
    let free = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
    write(&free, bytes, false).map(|()| free)
}

/// Whether both paths lead to one file that is there.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    // Opening a pipe could wait for ever.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// A path typed where no shell would expand its `~`.
pub(crate) fn with_home(path: PathBuf) -> PathBuf {
    path.strip_prefix("~")
        .ok()
        .zip(etcetera::home_dir().ok())
        .map_or_else(|| path.clone(), |(rest, home)| home.join(rest))
}

/// Gives the file of some name in the folder of `path`, as a scenario needs for its map.
pub(crate) fn beside(path: &Path) -> impl Fn(&str) -> io::Result<Vec<u8>> {
    |name| match path.with_file_name(name) {
        // Reading a pipe or a device could wait for ever.
        path if path.exists() && !path.is_file() => Err(io::Error::other(t!("cause-not-plain"))),
        path => read(&path),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::cause;

    #[test]
    fn a_refused_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"old", false).unwrap();
        assert_eq!(write(&path, b"new", false).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(cause(&write(&path, b"new", true).unwrap_err()), "the file is read-only");
        assert_eq!(write_new(&path, b"new").unwrap(), folder.path().join("map-2.txt"));
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 2));
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        fs::write(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write(&link, b"new", true).unwrap();
        assert!(link.is_symlink() && fs::read(&target).unwrap() == b"new");
    }
}
