//! `wayfront hunt`.

mod finding;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use signal_hook::consts::TERM_SIGNALS;

use super::output::Writer;
use super::report::{self, Meter};
use super::{FOUND_FAULT, flags};
use crate::judge;
use crate::judge::Failure;
use crate::judge::compile::{Culprit, Source};
use crate::judge::hunt::{Report, Subject, Tried, hunt};
use crate::judge::program::{Program, Run};
use crate::map::Rules;
use crate::terminal::disk;
use crate::words::{self, list, t};

/// Lines of a compiler's messages that are shown. The first are the ones that matter.
const MOST_COMPILER_LINES: usize = 40;
/// How much slower the sanitizers may make a program.
const SANITIZER_SLOWDOWN: u32 = 2;

#[derive(clap::Args)]
pub(crate) struct HuntArgs {
    #[arg(help = t!("flag-hunt-rules"), long, value_parser = flags::rules(), ignore_case = true)]
    rules: Rules,
    #[arg(help = t!("flag-hunt-seed"), long, value_name = "N", default_value = "1")]
    seed: u64,
    #[arg(help = t!("flag-hunt-output"), short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    writer: Writer,
    #[arg(help = t!("flag-hunt-time-limit"), long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    #[arg(help = t!("flag-hunt-output-limit"), long, value_name = "MIB", default_value = "16", value_parser = flags::within(1..=1024_u64))]
    output_limit: u64,
    #[arg(help = t!("flag-hunt-json"), long)]
    json: bool,
    #[arg(help = t!("flag-hunt-command"), last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or_else(|| anyhow!(t!("expected-seconds")))
}

struct Watched {
    program: Program,
    meter: Meter,
}

impl Subject for Watched {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run> {
        self.program.run(input, time_limit)
    }

    fn progress(&mut self, tried: Tried, shrinking: Option<usize>) {
        self.meter.show(|| match shrinking {
            Some(cells) => t!("progress-shrinking", cells),
            None => t!("progress-hunting", cases = tried.cases),
        });
    }
}

pub(crate) fn run(args: &HuntArgs) -> Result<ExitCode> {
    judge::ensure_judged(args.rules, "hunt")?;
    if let Some(output) = &args.output {
        ensure!(!is_named_in(output, &args.command), t!("output-is-program", path = output.display()));
        args.writer.check(output)?;
    }
    // The program has a process group of its own, so a signal to us must end it before it ends us.
    let signal = Arc::new(AtomicUsize::new(0));
    for number in TERM_SIGNALS.iter().copied().chain(hang_up()) {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    let outcome = examine(args, Program::new(&args.command, args.output_limit << 20, Arc::clone(&signal)));
    if let number @ 1.. = signal.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32)?;
    }
    let (report, culprit) = outcome?;

    let text = if args.json {
        finding::json(&report, culprit.as_ref())?
    } else {
        finding::text(args, &report, culprit.as_ref())
    };
    // Printed before the files are written, so that a failure there does not lose the finding.
    let _ = io::stdout().write_all(text.as_bytes());
    let Some(trial) = &report.finding else { return Ok(ExitCode::SUCCESS) };
    match &args.output {
        Some(output) if args.json => args.writer.write(output, trial.input().as_bytes())?,
        None if args.json => {}
        output => _ = io::stdout().write_all(finding::keep(output.as_deref(), args.writer, trial)?.as_bytes()),
    }
    Ok(ExitCode::from(FOUND_FAULT))
}

/// Compiles the program if it is source code, and hunts it. Nothing is left on the disk.
fn examine(args: &HuntArgs, given: Program) -> Result<(Report, Option<Culprit>)> {
    let folder = tempfile::tempdir().map_err(|error| {
        let (folder, variable) = (env::temp_dir(), if cfg!(windows) { "TMP" } else { "TMPDIR" });
        anyhow!(t!("no-temporary-folder", variable, folder = folder.display(), cause = words::cause(&error)))
    })?;
    let source = Source::named(Path::new(&given.path));
    let program = source.as_ref().map_or_else(|| Ok(given.clone()), |source| compile(source, folder.path(), &given))?;
    let report = hunt(&mut Watched { program, meter: Meter::new() }, args.rules, args.seed, args.time_limit);
    let report = report.map_err(|error| cannot_run(Path::new(&given.path), &error))?;
    let failed = report.finding.as_ref().filter(|trial| trial.failure != Some(Failure::PresentationError));
    let time_limit = args.time_limit.saturating_mul(SANITIZER_SLOWDOWN);
    let culprit = source
        .zip(failed)
        .and_then(|(source, trial)| source.culprit(folder.path(), &given, &trial.input(), time_limit));
    Ok((report, culprit))
}

fn compile(source: &Source, folder: &Path, like: &Program) -> Result<Program> {
    flags::read_bytes(source.path())?;
    let path = source.path().display();
    let build = source.build(folder, like).map_err(|error| {
        let names: Vec<String> = source.compilers().iter().map(|words| words[0].display().to_string()).collect();
        anyhow!(t!("no-compiler", path, compilers = list(&names), cause = words::cause(&error)))
    })?;
    let lines: Vec<&str> = build.messages.lines().take(MOST_COMPILER_LINES).collect();
    if !lines.is_empty() {
        report::say(&lines.join("\n"));
    }
    build.program.ok_or_else(|| anyhow!(t!("does-not-compile", path)))
}

fn cannot_run(program: &Path, error: &io::Error) -> anyhow::Error {
    let (cause, is_here) = (words::cause(error), program.is_file());
    let is_bare = program.components().count() == 1;
    let instead = match program.extension() {
        Some(extension) if is_here && extension == "py" => format!("python3 {}", program.display()),
        _ if is_here && is_bare && error.kind() == io::ErrorKind::NotFound => format!("./{}", program.display()),
        _ => return anyhow!(t!("cannot-run", cause, program = program.display())),
    };
    anyhow!(t!("cannot-run-try", cause, instead, program = program.display()))
}

/// Whether `file` is the program, an argument, or a name within one, as in `--source=mine.py` or `sh -c "./mine <x"`.
fn is_named_in(file: &Path, command: &[OsString]) -> bool {
    let parts = |word: &OsString| -> Vec<PathBuf> {
        let word = word.to_string_lossy();
        let bare = word.split(|c: char| c.is_whitespace() || "=<>|&;\"'".contains(c));
        bare.chain(word.split(['=', '"', '\''])).map(PathBuf::from).collect()
    };
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&folders).map(|folder| folder.join(&command[0]));
    let named = command.iter().map(PathBuf::from).chain(command.iter().flat_map(parts)).chain(on_path);
    named
        .flat_map(|path| {
            [path.with_extension(env::consts::EXE_EXTENSION), path].into_iter().skip(usize::from(!cfg!(windows)))
        })
        .any(|path| disk::is_same(file, &path))
}

/// The signal of a closed terminal, unless `nohup` has it ignored. Only a child can show that without `unsafe`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    (!probe.is_ok_and(|probe| probe.status.success())).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
