//! Making the student's file into a program, and hunting that. Nothing is left on the disk.

use std::path::Path;
use std::time::Duration;
use std::{env, io};

use anyhow::{Result, anyhow};

use super::HuntArgs;
use crate::cli::flags;
use crate::cli::report::{self, Meter};
use crate::hunt::compile::{Build, Culprit, Source, Supplies};
use crate::hunt::interpreted::{self, JAVA_TOOLS, PYTHONS};
use crate::hunt::program::{Program, Run};
use crate::hunt::{Assignment, Blame, Progress, Report, Subject, TimeLimits, Tried, hunt, like::SampleInput};
use crate::judge::Failure;
use crate::map::path::format_of;
use crate::map::read;
use crate::words::{self, list, shell_word, t};

/// Lines of a compiler's messages that are shown. The first are the ones that matter.
const MOST_COMPILER_LINES: usize = 40;
/// How much slower the sanitizers, or the lack of optimisation, may make a program.
const SLOWDOWN: u32 = 2;
/// Judges give Python about so many times as long for their large inputs.
const PYTHON_SLOWDOWN: u32 = 3;
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct Examination {
    pub report: Report,
    pub culprit: Option<Culprit>,
    pub supplies: Supplies,
    pub missing_return: Option<MissingReturn>,
}

pub(super) struct MissingReturn {
    pub line: usize,
    /// What the search passed once that was forgiven. `None` where the report is of a fault that it has even then.
    pub passed: Option<Tried>,
}

struct Watched {
    program: Program,
    meter: Meter,
}

impl Subject for Watched {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run> {
        self.program.run(input, time_limit)
    }

    fn progress(&mut self, progress: Progress<'_>) {
        self.meter.show(|| match &progress {
            Progress::Hunting(tried) => t!("progress-hunting", cases = tried.cases),
            Progress::AtLimits(input) => t!("progress-limits", shape = input.shape.words(), size = input.size.clone()),
            Progress::Shrinking(cells) => t!("progress-shrinking", cells = *cells),
        });
    }
}

pub(super) struct Examiner<'a> {
    pub args: &'a HuntArgs,
    pub assignment: &'a Assignment,
    pub samples: &'a [SampleInput],
    /// The program as the command line names it, before it is built.
    pub given: Program,
}

impl Examiner<'_> {
    pub(super) fn examine(&self) -> Result<Examination> {
        let folder = tempfile::tempdir().map_err(|error| {
            let (folder, variable) = (env::temp_dir(), if cfg!(windows) { "TMP" } else { "TMPDIR" });
            anyhow!(t!("no-temporary-folder", variable, folder = folder.display(), cause = words::cause(&error)))
        })?;
        let (file, folder) = (Path::new(&self.given.path), folder.path());
        let code = || flags::read_bytes(file).map(|bytes| read::decode(&bytes, None).text.into_owned());
        let missing = |tools: &[&str]| anyhow!(t!("no-interpreter", path = file.display(), tools = list(tools)));
        let program = match format_of(file).as_str() {
            "py" => interpreted::python(&self.given, &code()?).ok_or_else(|| missing(&PYTHONS))?,
            "java" => {
                built(file, interpreted::java(&self.given, &code()?, folder).map_err(|_| missing(&JAVA_TOOLS[..1]))?)?
            }
            extension if Source::takes(extension) => return self.examine_source(Source::new(file, &code()?), folder),
            _ => self.given.clone(),
        };
        let is_python = self.args.command.iter().any(|word| format_of(Path::new(word)) == "py");
        let mut limits = self.time_limits(1);
        if is_python && self.args.time_limit.is_none() {
            limits.at_limits *= PYTHON_SLOWDOWN;
        }
        let report = self.hunt(program, limits)?;
        Ok(Examination { report, culprit: None, supplies: Supplies::default(), missing_return: None })
    }

    /// The time limits for a program that is `slowdown` times as slow as it would be on the judge.
    fn time_limits(&self, slowdown: u32) -> TimeLimits {
        let limit = self.args.time_limit.unwrap_or(USUAL_TIME_LIMIT).saturating_mul(slowdown);
        TimeLimits { usual: limit, at_limits: limit }
    }

    fn hunt(&self, program: Program, time_limits: TimeLimits) -> Result<Report> {
        let path = program.path.clone();
        let subject = &mut Watched { program, meter: Meter::new() };
        let report = hunt(subject, self.assignment, self.samples, self.args.seed, time_limits);
        report.map_err(|error| cannot_run(Path::new(&path), &error))
    }

    /// A function that lacks its `return` may do anything under -O2, so the search is first tested without that.
    fn examine_source(&self, mut source: Source, folder: &Path) -> Result<Examination> {
        let (file, slow_limit) = (Path::new(&self.given.path), self.time_limits(SLOWDOWN));
        let build = source.build(folder, &self.given).map_err(|error| {
            let names: Vec<String> = source.compilers().iter().map(|words| words[0].display().to_string()).collect();
            anyhow!(t!("no-compiler", path = file.display(), compilers = list(&names), cause = words::cause(&error)))
        })?;
        let (warned, supplies) = (build.missing_return().filter(|_| source.needs_returns()), source.supplies());
        let judged = built(file, build)?;
        let culprit = |source: &Source, report: &Report| {
            let failed = report.finding.as_ref().filter(|trial| trial.failure != Some(Failure::PresentationError))?;
            source.culprit(folder, &self.given, &failed.input, slow_limit.usual)
        };
        let mut passed = None;
        if let Some((line, (forgiving, program))) =
            warned.zip(warned.and_then(|_| source.forgiving(folder, &self.given)))
        {
            let report = self.hunt(program, slow_limit)?;
            if report.finding.is_some() {
                let missing_return = Some(MissingReturn { line, passed: None });
                return Ok(Examination { culprit: culprit(&forgiving, &report), report, supplies, missing_return });
            }
            passed = Some(report.tried);
        }
        let mut report = self.hunt(judged, self.time_limits(1))?;
        let culprit = culprit(&source, &report);
        // The flags were right for the other build.
        if passed.is_some() {
            report.on_sample = report.on_sample.and(Some(Blame::Program));
        }
        let is_the_cause =
            report.finding.is_some() && passed.is_some() && culprit.as_ref().is_none_or(Culprit::is_missing_return);
        let line = culprit.as_ref().map(|culprit| culprit.line).or(warned).filter(|_| is_the_cause);
        if is_the_cause {
            report.clues.retain(|clue| clue.is_unsteady());
            report.mistakes.clear();
        }
        Ok(Examination { report, culprit, supplies, missing_return: line.map(|line| MissingReturn { line, passed }) })
    }
}

/// Shows what the compiler said.
fn built(file: &Path, build: Build) -> Result<Program> {
    let lines: Vec<&str> = build.messages.lines().take(MOST_COMPILER_LINES).collect();
    if !lines.is_empty() {
        report::say(&lines.join("\n"));
    }
    build.program.ok_or_else(|| anyhow!(t!("does-not-compile", path = file.display())))
}

fn cannot_run(program: &Path, error: &io::Error) -> anyhow::Error {
    let (cause, is_missing) = (words::cause(error), error.kind() == io::ErrorKind::NotFound);
    anyhow!(match program.is_file() && program.components().count() == 1 && is_missing && !cfg!(windows) {
        true => t!(
            "cannot-run-try",
            cause,
            instead = shell_word(&format!("./{}", program.display())),
            program = program.display()
        ),
        false => t!("cannot-run", cause, program = program.display()),
    })
}
