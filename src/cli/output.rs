//! Writing the files that a command is asked for, without losing one that is there.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, anyhow, bail};

use crate::terminal::disk;
use crate::words::{self, t};

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Writer {
    #[arg(help = t!("flag-force"), long)]
    force: bool,
}

impl Writer {
    /// Fails if `path` may not be written. A command asks this once it has read its input, and before any long work.
    pub(crate) fn check(self, path: &Path) -> Result<()> {
        match fs::symlink_metadata(path) {
            Err(_) => Ok(()),
            Ok(_) if disk::has_read(path) => bail!(t!("output-is-input", path = path.display())),
            Ok(_) if path.is_dir() => Err(cannot_write(path, &io::ErrorKind::IsADirectory.into())),
            Ok(_) if !self.force => bail!(t!("output-exists", path = path.display())),
            Ok(_) => Ok(()),
        }
    }

    pub(crate) fn write(self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.check(path)?;
        disk::write(path, bytes, self.force).map_err(|error| cannot_write(path, &error))
    }
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(t!("cannot-write", path = path.display(), cause = words::cause(error)))
}
