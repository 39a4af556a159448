//! `wayfront hunt`.

mod examine;
mod finding;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use signal_hook::consts::TERM_SIGNALS;

use super::FOUND_FAULT;
use super::flags::{self, Reading};
use super::output::Writer;
use crate::hunt::like::{Imitation, MOST_SAMPLE_BYTES, SampleInput};
use crate::hunt::program::Program;
use crate::hunt::{Assignment, Blame};
use crate::judge::{self, Marker};
use crate::map::{ReadOptions, builtin};
use crate::terminal::disk;
use crate::words::t;
use examine::Examiner;

#[derive(clap::Args)]
pub(crate) struct HuntArgs {
    #[arg(help = t!("flag-hunt-seed"), long, value_name = "N", default_value = "1")]
    seed: u64,
    #[arg(help = t!("flag-hunt-output"), short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    writer: Writer,
    #[arg(help = t!("flag-hunt-time-limit"), long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(help = t!("flag-hunt-output-limit"), long, value_name = "MIB", default_value = "16", value_parser = flags::within(1..=1024_u64))]
    output_limit: u64,
    #[arg(help = t!("flag-hunt-json"), long)]
    json: bool,
    #[arg(help = t!("flag-hunt-command"), last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    #[command(flatten)]
    reading: Reading,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or_else(|| anyhow!(t!("expected-seconds")))
}

pub(crate) fn examples() -> String {
    let problems = t!("problem-list", problems = flags::names(builtin::PROBLEMS));
    format!("{problems}\n\n{}", super::example("hunt --like hdu1874 -- mine.cpp"))
}

impl HuntArgs {
    fn assignment(&self) -> Result<(Assignment, Vec<SampleInput>)> {
        let Some(problem) = self.reading.reference()? else {
            let options = self.reading.own_options();
            let rules = options
                .rules
                .filter(|&rules| judge::is_known(rules))
                .ok_or_else(|| anyhow!(t!("hunt-which-problem")))?;
            ensure!(
                options == ReadOptions { rules: Some(rules), ..ReadOptions::default() },
                t!("hunt-flags-need-sample")
            );
            return Ok((Assignment::Judge(rules), Vec::new()));
        };
        if let Some(error) = &problem.objection {
            bail!(error.report(&self.reading.like.clone().unwrap_or_default().to_string_lossy()));
        }
        let bytes = problem.file.bytes.as_deref().unwrap_or_default();
        ensure!(bytes.len() <= MOST_SAMPLE_BYTES, t!("sample-over-limit", limit = MOST_SAMPLE_BYTES >> 20));
        let samples = SampleInput::read_all(&problem.samples, &problem.options)?;
        let assignment = match problem.file.cases()[0].rules() {
            rules if judge::is_known(rules) => Assignment::Judge(rules),
            _ => {
                let like =
                    Imitation::of(&samples, &problem.options, problem.states_format(), Marker::of(&problem.file))?;
                Assignment::Like(Box::new(like))
            }
        };
        Ok((assignment, samples))
    }
}

pub(crate) fn run(args: &HuntArgs) -> Result<ExitCode> {
    let (assignment, samples) = args.assignment()?;
    if let Some(output) = &args.output {
        ensure!(!is_named_in(output, &args.command), t!("output-is-program", path = output.display()));
        args.writer.check(output)?;
    }
    // The program has a process group of its own, so a signal to us must end it before it ends us.
    let signal = Arc::new(AtomicUsize::new(0));
    for number in TERM_SIGNALS.iter().copied().chain(hang_up()) {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    let given = Program::new(&args.command, args.output_limit << 20, Arc::clone(&signal));
    let outcome = Examiner { args, assignment: &assignment, samples: &samples, given }.examine();
    if let number @ 1.. = signal.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32)?;
    }
    let found = outcome?;
    // What the sanitizers find is a fault under any flags.
    if let Some(trial) =
        found.report.finding.as_ref().filter(|_| found.report.on_sample == Some(Blame::Open) && found.culprit.is_none())
    {
        bail!(finding::dispute(args, &found, trial));
    }
    let text = if args.json { finding::json(&found)? } else { finding::text(args, &found) };
    // Printed before the files are written, so that a failure there does not lose the finding.
    let _ = io::stdout().write_all(text.as_bytes());
    let Some(trial) = &found.report.finding else { return Ok(ExitCode::SUCCESS) };
    match &args.output {
        Some(output) if args.json => args.writer.write(output, trial.input.as_bytes())?,
        None if args.json => {}
        _ => {
            let _ = io::stdout().write_all(finding::keep(args, &found.report.assignment, trial)?.as_bytes());
        }
    }
    Ok(ExitCode::from(FOUND_FAULT))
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
