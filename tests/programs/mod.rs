use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds the program of this name in this folder.
pub fn compiled(name: &str) -> PathBuf {
    let file = format!("{name}-{}{}", std::process::id(), std::env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    let source = format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    assert!(Command::new("rustc").args(["--edition=2024", "-O", &source, "-o"]).arg(&path).status().unwrap().success());
    path
}
