//! Finding what runs a Python or a Java file.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use super::compile::{Build, TIME_LIMIT};
use super::program::{Exit, Program};
use crate::map::read;

/// The names under which Python is looked for. On Windows, `python3` may be only a link to the store.
pub(crate) const PYTHONS: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
pub(crate) const JAVA_TOOLS: [&str; 2] = ["javac", "java"];
const PROBE_TIME: Duration = Duration::from_secs(20);

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    false
}

/// `script` under the first Python that works, unless it is given as a command and its `code` names its own.
pub(crate) fn python(script: &Program, code: &str) -> Option<Program> {
    let path = Path::new(&script.path);
    if code.starts_with("#!") && path.components().count() > 1 && is_executable(path) {
        return Some(script.clone());
    }
    let with =
        |name: &str, args: Vec<OsString>| Program { path: name.into(), args, is_isolated: true, ..script.clone() };
    let works = |name: &&str| {
        with(name, vec!["--version".into()]).run("", PROBE_TIME).is_ok_and(|run| run.exit == Exit::Normal)
    };
    // -B writes no compiled modules beside the student's files.
    let args = ["-B".into(), script.path.clone()].into_iter().chain(script.args.iter().cloned()).collect();
    Some(with(PYTHONS.into_iter().find(works)?, args))
}

/// The word of `code` that follows the words `before`.
fn word_after<'a>(code: &'a str, before: &[&str]) -> Option<&'a str> {
    let lines = code.lines().filter(|line| !line.starts_with([' ', '\t', '/', '*']));
    let words = |line: &'a str| {
        line.split(|c: char| c.is_whitespace() || ";{<".contains(c)).filter(|word| !word.is_empty() && *word != "final")
    };
    lines
        .map(words)
        .find_map(|mut words| words.by_ref().take(before.len()).eq(before.iter().copied()).then(|| words.next())?)
}

/// Compiles the `code` of the file `source` into `folder`, once, since that takes longer than a run.
pub(crate) fn java(source: &Program, code: &str, folder: &Path) -> io::Result<Build> {
    let stem = Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy();
    // A public class must be in a file of its own name, whatever the student's is called.
    let public =
        word_after(code, &["public", "class"]).filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_'));
    let copy = folder.join(format!("{}.java", public.unwrap_or(&stem)));
    fs::write(&copy, code)?;
    let with =
        |tool: &str, args: Vec<OsString>| Program { path: tool.into(), args, is_isolated: true, ..source.clone() };
    let flags = ["-encoding".into(), "UTF-8".into(), "-d".into(), folder.into(), copy.as_os_str().into()];
    let run = with(JAVA_TOOLS[0], flags.into()).run("", TIME_LIMIT)?;
    let package = word_after(code, &["package"]).map(|package| format!("{package}.")).unwrap_or_default();
    let is_built = |class: &&str| folder.join(format!("{package}{class}").replace('.', "/") + ".class").is_file();
    let class = [public, Some("Main"), Some(&stem), word_after(code, &["class"])].into_iter().flatten().find(is_built);
    // The second compiler of the JVM only slows down a short run.
    let args = [
        "-XX:TieredStopAtLevel=1".into(),
        "-Xss64m".into(),
        "-cp".into(),
        folder.into(),
        (package.clone() + class.unwrap_or("Main")).into(),
    ];
    let program = (run.exit == Exit::Normal)
        .then(|| with(JAVA_TOOLS[1], args.into_iter().chain(source.args.iter().cloned()).collect()));
    let messages =
        read::decode(&run.errors, None).text.replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
    Ok(Build { program, messages })
}
