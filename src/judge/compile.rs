//! Compiling a C or C++ solution as a judge would, and again with sanitizers to find the line that fails.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use super::program::{Exit, Program};
use crate::map::read;

const TIME_LIMIT: Duration = Duration::from_secs(120);
/// These few warnings nearly always mean a fault.
const AS_JUDGED: [&str; 6] =
    ["-O2", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wformat", "-Wno-unused-result"];
const SANITIZED: [&str; 4] = ["-g", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub(crate) struct Source {
    path: PathBuf,
    is_c: bool,
}

pub(crate) struct Build {
    /// `None` if it did not compile.
    pub program: Option<Program>,
    /// The compiler's errors and warnings.
    pub messages: String,
}

/// Where the sanitizers stopped a program.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Culprit {
    pub line: usize,
    /// In their words.
    pub cause: String,
}

impl Source {
    pub(crate) fn named(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        let is_source = ["c", "cc", "cpp", "cxx", "c++"].iter().any(|known| known.eq_ignore_ascii_case(extension));
        // A name that opens with a dash would be taken for a flag.
        let path = if path.to_string_lossy().starts_with('-') { Path::new(".").join(path) } else { path.to_owned() };
        is_source.then_some(Self { path, is_c: extension == "c" })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The one that the environment names, or else the usual ones. Each is a program and its first arguments.
    pub(crate) fn compilers(&self) -> Vec<Vec<OsString>> {
        let variable = |name: &str| env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty());
        let usual = if self.is_c { ["cc", "gcc", "clang"] } else { ["c++", "g++", "clang++"] };
        match variable("CC").filter(|_| self.is_c).or_else(|| variable("CXX")) {
            Some(path) if Path::new(&path).is_file() => vec![vec![path]],
            Some(words) => vec![words.to_string_lossy().split_whitespace().map(OsString::from).collect()],
            None => usual.map(|name| vec![name.into()]).into(),
        }
    }

    /// Compiles into `folder`. What is built takes its arguments and limits from `like`.
    pub(crate) fn build(&self, folder: &Path, like: &Program) -> io::Result<Build> {
        self.compile(&AS_JUDGED, &folder.join("judged"), like)
    }

    /// `None` where the compiler has no sanitizers, or they find nothing in this file.
    pub(crate) fn culprit(&self, folder: &Path, like: &Program, input: &str, time_limit: Duration) -> Option<Culprit> {
        let program = self.compile(&SANITIZED, &folder.join("sanitized"), like).ok()?.program?;
        let run = program.run(input, time_limit).ok()?;
        read_report(&read::decode(&run.errors, None).text, &self.path.file_name()?.to_string_lossy())
    }

    fn compile(&self, flags: &[&str], target: &Path, like: &Program) -> io::Result<Build> {
        let target = target.with_extension(env::consts::EXE_EXTENSION);
        let always = ["-DONLINE_JUDGE", "-x", if self.is_c { "c" } else { "c++" }];
        let flags: Vec<&OsStr> = flags.iter().chain(&always).map(OsStr::new).collect();
        let files = [self.path.as_os_str(), "-lm".as_ref(), "-o".as_ref(), target.as_os_str()];
        let run = |words: Vec<OsString>| {
            let args = words[1..].iter().cloned().chain(flags.iter().chain(&files).map(OsString::from)).collect();
            Program { path: words[0].clone(), args, is_isolated: false, ..like.clone() }.run("", TIME_LIMIT)
        };
        let is_there =
            |run: &io::Result<_>| !run.as_ref().is_err_and(|error: &io::Error| error.kind() == io::ErrorKind::NotFound);
        let run = self.compilers().into_iter().map(run).find(is_there).ok_or(io::ErrorKind::NotFound)??;
        let program = (run.exit == Exit::Normal).then(|| Program {
            path: target.clone().into(),
            is_isolated: true,
            ..like.clone()
        });
        Ok(Build { program, messages: read::decode(&run.errors, None).text.into_owned() })
    }
}

/// The first fault that a sanitizer reports, and the innermost line of the file `name` that led to it.
fn read_report(report: &str, name: &str) -> Option<Culprit> {
    let cause = |line: &str| {
        let address = line.split_once("ERROR: AddressSanitizer: ").and_then(|(_, rest)| rest.split(' ').next());
        address.or(line.split_once(": runtime error: ").map(|(_, cause)| cause)).map(str::to_owned)
    };
    let number =
        |line: &str| line.split_once(&format!("{name}:"))?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let mut lines = report.lines().skip_while(|line| cause(line).is_none()).peekable();
    Some(Culprit { cause: cause(lines.peek()?)?, line: lines.find_map(number)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_the_students_line_and_a_leak_gives_none() {
        let read = |report| read_report(report, "a.cpp").map(|culprit| (culprit.line, culprit.cause));
        assert_eq!(
            read("x/a.cpp:7:3: runtime error: index 9 out of bounds"),
            Some((7, "index 9 out of bounds".into()))
        );
        let deep = "==1==ERROR: AddressSanitizer: SEGV on 0x0\n #0 in pop deque.h:90\n #1 in main /x/a.cpp:31";
        assert_eq!(read(deep), Some((31, "SEGV".into())));
        assert_eq!(read("==1==ERROR: LeakSanitizer: detected memory leaks\n #1 in main /x/a.cpp:31"), None);
    }
}
