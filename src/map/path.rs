//! What a file's name says.

use std::path::Path;

/// The folder that holds `path`, which for a bare name is the current one.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Its extension, in small letters.
pub(crate) fn format_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn is_html(path: &Path) -> bool {
    matches!(format_of(path).as_str(), "html" | "htm")
}
