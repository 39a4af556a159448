//! Compiling a C or C++ solution as a judge would, and again with sanitizers to find the line that fails.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::legacy::{Adapted, FREOPEN, Headers};
use super::program::{Exit, Program, STACK_BYTES};
use crate::map::path::folder_of;
use crate::map::read;

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(120);
/// These few warnings nearly always mean a fault.
const AS_JUDGED: [&str; 6] =
    ["-O2", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wformat", "-Wno-unused-result"];
const SANITIZED: [&str; 4] = ["-g", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Compiler flags under which a function may end without its `return`. Clang knows the first, and GCC 13 the second.
const FORGIVING: [&[&str]; 3] = [&["-fno-strict-return"], &["-fno-unreachable-traps"], &[]];

/// Judges differ in their standards. A global `size` needs one before C++17, and a global `next` one before C++11.
const CPP_STANDARDS: [Standard; 3] = [
    Standard { name: "C++17", flag: "-std=gnu++17" },
    Standard { name: "C++14", flag: "-std=gnu++14" },
    Standard { name: "C++98", flag: "-std=gnu++98" },
];
const C_STANDARDS: [Standard; 1] = [Standard { name: "C89", flag: "-std=gnu89" }];

#[derive(Clone, Copy)]
struct Standard {
    name: &'static str,
    flag: &'static str,
}

#[derive(Clone)]
pub(crate) struct Source {
    path: PathBuf,
    is_c: bool,
    adapted: Adapted,
    /// The standard under which it compiles, if that is not the compiler's own.
    standard: Option<Standard>,
    /// The fewest with which it compiles.
    headers: Headers,
    /// The flags that forgive a missing `return`, if it is forgiven.
    forgiving: Option<&'static [&'static str]>,
}

/// What was done so that a file of an old judge runs.
#[derive(Debug, Default)]
pub(crate) struct Supplies {
    pub names: Vec<&'static str>,
    pub has_headers: bool,
    pub disarms_freopen: bool,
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
    /// The cause, in the sanitizers' own words.
    pub cause: String,
}

impl Culprit {
    pub(crate) fn is_missing_return(&self) -> bool {
        self.cause.contains("without returning a value")
    }
}

impl Build {
    /// The first line at which the compiler says that a function may end without its `return`.
    pub(crate) fn missing_return(&self) -> Option<usize> {
        let warning =
            self.messages.lines().find(|line| line.ends_with("[-Wreturn-type]") && line.contains("non-void"))?;
        warning.split(": ").next()?.rsplit(':').nth(1)?.parse().ok()
    }
}

impl Source {
    /// `extension` is that of C or C++.
    pub(crate) fn takes(extension: &str) -> bool {
        ["c", "cc", "cpp", "cxx", "c++"].contains(&extension)
    }

    pub(crate) fn new(path: &Path, code: &str) -> Self {
        let is_c = path.extension().is_some_and(|extension| extension == "c");
        Self {
            path: path.to_owned(),
            is_c,
            adapted: Adapted::new(code),
            standard: None,
            headers: Headers::None,
            forgiving: None,
        }
    }

    /// Whether a missing `return` is a fault. In C it is not, as long as the value is not used.
    pub(crate) fn needs_returns(&self) -> bool {
        !self.is_c
    }

    pub(crate) fn supplies(&self) -> Supplies {
        let (freopen, mut names): (Vec<&str>, Vec<&str>) =
            self.adapted.supplied.iter().partition(|&&name| name == FREOPEN);
        names.extend(self.standard.map(|standard| standard.name));
        let has_headers = self.headers > Headers::None;
        Supplies { names, has_headers, disarms_freopen: !freopen.is_empty() }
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
    pub(crate) fn build(&mut self, folder: &Path, like: &Program) -> io::Result<Build> {
        let (target, mut failures) = (folder.join("judged"), Vec::new());
        let others: &[Standard] = if self.is_c { &C_STANDARDS } else { &CPP_STANDARDS };
        for standard in [None].into_iter().chain(others.iter().copied().map(Some)) {
            for headers in [Headers::None, Headers::OfC, Headers::All] {
                self.standard = standard;
                self.headers = headers;
                match self.compile(&AS_JUDGED, &target, like)? {
                    build if build.program.is_some() => return Ok(build),
                    build => failures.push(build),
                }
            }
        }
        // The fewest errors are the nearest to the student's own.
        failures
            .into_iter()
            .min_by_key(|build| build.messages.matches("error").count())
            .ok_or(io::ErrorKind::Other.into())
    }

    /// Builds the file again so that a function which lacks its `return` does no harm. Gives the source and that build.
    pub(crate) fn forgiving(&self, folder: &Path, like: &Program) -> Option<(Self, Program)> {
        FORGIVING.into_iter().find_map(|flags| {
            let source = Self { forgiving: Some(flags), ..self.clone() };
            let program = source.compile(&["-O0", "-w"], &folder.join("forgiving"), like).ok()?.program?;
            Some((source, program))
        })
    }

    /// `None` where the compiler has no sanitizers, or they find nothing in this file.
    pub(crate) fn culprit(&self, folder: &Path, like: &Program, input: &str, time_limit: Duration) -> Option<Culprit> {
        let flags: Vec<&str> = SANITIZED.into_iter().chain(self.forgiving.map(|_| "-fno-sanitize=return")).collect();
        let program = self.compile(&flags, &folder.join("sanitized"), like).ok()?.program?;
        let run = program.run(input, time_limit).ok()?;
        read_report(&read::decode(&run.errors, None).text, &self.path.file_name()?.to_string_lossy())
    }

    fn compile(&self, flags: &[&str], target: &Path, like: &Program) -> io::Result<Build> {
        let (copy, target) = (target.with_extension("source"), target.with_extension(env::consts::EXE_EXTENSION));
        fs::write(&copy, self.adapted.text(&self.path.to_string_lossy(), self.is_c, self.headers))?;
        // The compiler looks here last, so its own `bits/stdc++.h` wins if it has one.
        let spare_headers = target.with_file_name("include");
        fs::create_dir_all(spare_headers.join("bits"))?;
        fs::write(spare_headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        let (language, stack) = (if self.is_c { "c" } else { "c++" }, stack_flag());
        let flags = (flags.iter().chain(self.forgiving.unwrap_or_default()).copied())
            .chain(self.standard.map(|standard| standard.flag))
            .chain(stack.as_deref())
            .chain(["-DONLINE_JUDGE", "-x", language]);
        let flags: Vec<&OsStr> = flags.map(OsStr::new).collect();
        let beside = path::absolute(folder_of(&self.path))?;
        let files = [
            "-iquote".as_ref(),
            beside.as_os_str(),
            "-idirafter".as_ref(),
            spare_headers.as_os_str(),
            copy.as_os_str(),
            "-lm".as_ref(),
            "-o".as_ref(),
            target.as_os_str(),
        ];
        let run = |words: Vec<OsString>| {
            let args = words[1..].iter().cloned().chain(flags.iter().chain(&files).map(OsString::from)).collect();
            Program { path: words[0].clone(), args, is_isolated: false, speaks_english: true, ..like.clone() }
                .run("", TIME_LIMIT)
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

/// The linker's flag for a large stack, on the systems where a program's own file sets its stack.
fn stack_flag() -> Option<String> {
    match env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{STACK_BYTES}")),
        "macos" => Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}")),
        _ => None,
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
