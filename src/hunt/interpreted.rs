//! Finding what runs a Python or a Java file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::compile::{Build, TIME_LIMIT};
use super::program::{Exit, Program, STACK_BYTES};
use super::tokens::tokens;
use crate::map::path::format_of;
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

/// The words and signs of Java `code` that stand outside all braces.
fn outer_tokens(code: &str) -> Vec<&str> {
    let (mut outer, mut depth) = (Vec::new(), 0_usize);
    for token in tokens(code).filter(|token| !token.trim().is_empty() && !token.starts_with('/')) {
        match token {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ if depth == 0 => outer.push(token),
            _ => {}
        }
    }
    outer
}

/// The compiled classes in `folder` that have a `main`, by name. A class file holds its methods' names and types as text.
fn classes_with_main(folder: &Path) -> Vec<String> {
    let has_main = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap_or_default();
        [&b"\x00\x04main"[..], b"([Ljava/lang/String;)V"]
            .iter()
            .all(|text| memchr::memmem::find(&bytes, text).is_some())
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let classes = files.filter(|path| format_of(path) == "class").filter(has_main);
    let mut names: Vec<String> = classes.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
    names.sort();
    names
}

/// Compiles the `code` of the file `source` into `folder`, once, since that takes longer than a run.
pub(crate) fn java(source: &Program, code: &str, folder: &Path) -> io::Result<Build> {
    let outer = outer_tokens(code);
    let after = |word: &'static str| outer.iter().copied().skip_while(move |&token| token != word).skip(1);
    let package: String = after("package").take_while(|&token| token != ";").collect();
    // A public class must be in a file of its own name, whatever the student's is called.
    let public = after("public").skip_while(|token| !["class", "interface", "enum", "record"].contains(token)).nth(1);
    let public = public.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_')).unwrap_or("Main");
    let copy = folder.join(format!("{public}.java"));
    fs::write(&copy, code)?;
    let with =
        |tool: &str, args: Vec<OsString>| Program { path: tool.into(), args, is_isolated: true, ..source.clone() };
    let flags = ["-encoding".into(), "UTF-8".into(), "-d".into(), folder.into(), copy.as_os_str().into()];
    let run = with(JAVA_TOOLS[0], flags.into()).run("", TIME_LIMIT)?;

    let classes = classes_with_main(&folder.join(package.replace('.', "/")));
    let usual = [public, "Main"].into_iter().find(|usual| classes.iter().any(|class| class == usual));
    let class = usual.or(classes.first().map(String::as_str)).unwrap_or(public);
    let args = [
        // The second compiler of the JVM only slows down a short run.
        "-XX:TieredStopAtLevel=1".into(),
        format!("-Xss{STACK_BYTES}").into(),
        "-DONLINE_JUDGE=true".into(),
        "-cp".into(),
        folder.into(),
        if package.is_empty() { class.into() } else { format!("{package}.{class}").into() },
    ];
    let program = (run.exit == Exit::Normal)
        .then(|| with(JAVA_TOOLS[1], args.into_iter().chain(source.args.iter().cloned()).collect()));
    let messages =
        read::decode(&run.errors, None).text.replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
    Ok(Build { program, messages })
}
