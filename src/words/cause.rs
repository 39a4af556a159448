//! An error of the system, in words.

use std::io;

use super::t;

/// An error's cause, without the system's number for it.
pub(crate) fn cause(error: &io::Error) -> String {
    use io::ErrorKind::*;
    let kind = match error.kind() {
        NotFound => "not-found",
        PermissionDenied => "denied",
        IsADirectory => "folder",
        NotADirectory => "not-folder",
        StorageFull => "full",
        FileTooLarge => "too-large",
        ReadOnlyFilesystem => "read-only",
        _ => {
            let text = error.to_string();
            return text.split_once(" (os error").map_or_else(|| text.clone(), |(cause, _)| cause.to_lowercase());
        }
    };
    t!("cause", kind)
}
