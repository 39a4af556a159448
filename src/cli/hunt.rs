//! `wayfront hunt`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow};
use signal_hook::consts::TERM_SIGNALS;

use super::report::{self, Meter};
use super::{FOUND_FAULT, check, flags};
use crate::judge::hunt::{Subject, Trial, Tried, hunt};
use crate::judge::program::{Exit, Program, Run};
use crate::judge::{Verdict, right_output};
use crate::map::{Map, MapFile, Rules, read};
use crate::terminal::disk;
use crate::words::{printable, t};

/// Lines of an input or an answer that are printed; the files hold the rest.
const MOST_LINES: usize = 30;
#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-hunt-rules"), long, value_parser = flags::rules(), ignore_case = true)]
    rules: Rules,
    #[arg(help = t!("flag-hunt-seed"), long, value_name = "N", default_value = "1")]
    seed: u64,
    #[arg(help = t!("flag-hunt-output"), short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(help = t!("flag-hunt-time-limit"), long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    #[arg(help = t!("flag-hunt-output-limit"), long, value_name = "MIB", default_value = "16", value_parser = clap::value_parser!(u64).range(1..=1024))]
    output_limit: u64,
    #[arg(help = t!("flag-hunt-command"), last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or_else(|| t!("expected-seconds"))
}

struct Watched {
    program: Program,
    meter: Meter,
}

impl Subject for Watched {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run> {
        self.program.run(input, time_limit)
    }

    fn progress(&mut self, tried: Tried, shrinking: Option<&[Arc<Map>]>) {
        self.meter.show(|| match shrinking {
            Some(cases) => t!("progress-shrinking", cells = cells(cases)),
            None => t!("progress-hunting", cases = tried.cases),
        });
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    // The program has a process group of its own, so a signal to us must end it before it ends us.
    let signal = Arc::new(AtomicUsize::new(0));
    for &number in TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    let (path, rest) = (args.command[0].clone(), args.command[1..].to_vec());
    let program = Program { path, args: rest, most_output: args.output_limit << 20, signal: Arc::clone(&signal) };
    flags::ensure_judged(args.rules, "hunt")?;
    let outcome = hunt(&mut Watched { program, meter: Meter::new() }, args.rules, args.seed, args.time_limit);
    if let number @ 1.. = signal.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32)?;
    }
    let report = outcome.map_err(|error| {
        anyhow!(t!("cannot-run", program = args.command[0].to_string_lossy(), cause = disk::cause(&error)))
    })?;

    let Tried { cases, runs } = report.tried;
    let Some(trial) = &report.finding else {
        writeln!(io::stdout(), "{}", t!("no-fault", cases, runs))?;
        return Ok(ExitCode::SUCCESS);
    };
    let input = MapFile::of(trial.cases.iter().cloned()).to_string();
    let mut text = format!("{}\n\n{}", t!("found-fault", cases, runs), describe(args, trial, &input));
    text.extend(report.mistake.map(check::mistake));
    // Printed before the files are written, so that a failure there does not lose the finding.
    let _ = io::stdout().write_all(text.as_bytes());
    let _ = io::stdout().write_all(keep(args, trial, &input)?.as_bytes());
    Ok(ExitCode::from(FOUND_FAULT))
}

fn cells(cases: &[Arc<Map>]) -> usize {
    cases.iter().map(|map| map.size().area()).sum()
}

fn describe(args: &Args, trial: &Trial, input: &str) -> String {
    let right: String = trial.cases.iter().map(right_output).collect();
    let mut text = block(&t!("block-input"), input.as_bytes())
        + &block(&t!("your-output"), &trial.run.output)
        + &block(&t!("right-output"), right.as_bytes());
    if trial.run.exit != Exit::Normal && !trial.run.errors.is_empty() {
        text += &block(&t!("block-errors"), &trial.run.errors);
    }
    text += &match trial.run.exit {
        Exit::Crash(status) => t!("runtime-error", status = status.to_string()) + "\n",
        Exit::Hang => t!("time-limit", seconds = args.time_limit.as_secs_f64().to_string()) + "\n",
        Exit::Flood => t!("output-limit", limit = args.output_limit) + "\n",
        Exit::Normal => {
            let faulty = (1..).zip(&trial.rulings).filter(|(_, ruling)| ruling.verdict != Verdict::Accepted);
            faulty.take(3).map(|(case, ruling)| check::verdict(case, ruling)).collect()
        }
    };
    if trial.cases.len() > 1 {
        text += &(t!("several-cases") + "\n");
    }
    text
}

fn block(heading: &str, bytes: &[u8]) -> String {
    let text = read::decode(bytes, None).text;
    let line = |line: &str| {
        format!("  {}", printable(&line.chars().take(120).collect::<String>())).trim_end().to_owned() + "\n"
    };
    let mut lines = text.trim_end().lines();
    let shown: String = lines.by_ref().take(MOST_LINES).map(line).collect();
    match lines.count() {
        0 if shown.is_empty() => t!("block-empty", heading) + "\n\n",
        0 => format!("{heading}:\n{shown}\n"),
        more => format!("{heading}:\n{shown}  {}\n\n", t!("more-lines", more)),
    }
}

/// Writes the input, and the program's answer beside it, and says how to look at them.
fn keep(args: &Args, trial: &Trial, input: &str) -> Result<String> {
    let cannot = |path: &Path, error: io::Error| report::cannot_write(path, &error);
    let wanted = args.output.clone().unwrap_or_else(|| "failing.txt".into());
    let written = match args.output {
        Some(_) => disk::write(&wanted, input.as_bytes(), true).map(|()| wanted.clone()),
        None => disk::write_new(&wanted, input.as_bytes()),
    };
    let input_path = written.map_err(|error| cannot(&wanted, error))?;
    let command = if trial.rulings.iter().any(|ruling| ruling.fault().is_some()) {
        let wanted = input_path.with_extension("out");
        let output_path = disk::write_new(&wanted, &trial.run.output).map_err(|error| cannot(&wanted, error))?;
        format!("wayfront check {} {} --show", quoted(&input_path), quoted(&output_path))
    } else {
        format!("wayfront {}", quoted(&input_path))
    };
    Ok(format!("\n{}\n  {command}\n", t!("input-kept", path = quoted(&input_path))))
}

fn quoted(path: &Path) -> String {
    let name = printable(&path.to_string_lossy());
    if name.chars().all(|c| c.is_alphanumeric() || "._-/\\:".contains(c)) { name } else { format!("\"{name}\"") }
}
