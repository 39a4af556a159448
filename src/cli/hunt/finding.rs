//! Telling what a hunt has found.

use std::io;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::HuntArgs;
use crate::cli::check;
use crate::cli::output::{Writer, cannot_write};
use crate::judge::compile::Culprit;
use crate::judge::hunt::{Clue, Report, Trial, Tried};
use crate::judge::program::Exit;
use crate::judge::{Failure, right_output};
use crate::map::read;
use crate::terminal::disk;
use crate::words::{line_breaks, printable, shell_word, t};

/// Lines of an input or an answer that are printed; the files hold the rest.
const MOST_LINES: usize = 30;
const MOST_ERROR_LINES: usize = 12;
const MOST_COLUMNS: usize = 120;
const PROSE_COLUMNS: u16 = 100;

#[derive(Serialize)]
struct FindingJson {
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    input: Option<String>,
    repeats: Option<bool>,
    line: Option<usize>,
    cases: usize,
    runs: usize,
}

pub(super) fn json(report: &Report, culprit: Option<&Culprit>) -> Result<String> {
    let trial = report.finding.as_ref();
    let record = FindingJson {
        verdict: Failure::name(trial.and_then(|trial| trial.failure)),
        mistakes: check::names(&report.mistakes),
        input: trial.map(Trial::input),
        repeats: trial.map(|_| !report.clues.iter().any(|clue| matches!(clue, Clue::Unsteady { .. }))),
        line: culprit.map(|culprit| culprit.line),
        cases: report.tried.cases,
        runs: report.tried.runs,
    };
    Ok(serde_json::to_string(&record)? + "\n")
}

pub(super) fn text(args: &HuntArgs, report: &Report, culprit: Option<&Culprit>) -> String {
    let Tried { cases, runs } = report.tried;
    let Some(trial) = &report.finding else { return t!("no-fault", cases, runs) + "\n" };
    let right: String = trial.cases.iter().map(right_output).collect();
    let mut text = t!("found-fault", cases, runs) + "\n\n";
    text += &first_lines(&t!("block-input"), trial.input().as_bytes());
    text += &first_lines(&t!("your-output"), &trial.run.output);
    text += &first_lines(&t!("right-output"), right.as_bytes());
    if trial.run.exit != Exit::Normal {
        text += &last_lines(&trial.run.errors);
    }
    text += &verdict(args, trial);
    text.extend(culprit.map(|culprit| source_line(Path::new(&args.command[0]), culprit)));
    text.extend(report.clues.iter().map(|clue| paragraph(&clue.text())));
    if !report.mistakes.is_empty() {
        let opening = t!("known-mistakes", count = report.mistakes.len());
        text += &check::advice(&opening, &report.mistakes);
    }
    text
}

fn verdict(args: &HuntArgs, trial: &Trial) -> String {
    let faulty = (1..).zip(&trial.rulings).filter(|(_, ruling)| ruling.failure().is_some());
    let answers: String = faulty.take(3).map(|(case, ruling)| check::verdict(case, ruling)).collect();
    match (&trial.run.exit, trial.failure) {
        (Exit::Normal, _) => answers,
        (Exit::Crash(status), Some(Failure::Crash)) => t!("runtime-error", status = status.to_string()) + "\n",
        (Exit::Crash(status), Some(Failure::ExitStatus)) => {
            answers + &t!("right-but-exit", status = status.to_string()) + "\n"
        }
        (Exit::Crash(status), _) => answers + &t!("also-exit", status = status.to_string()) + "\n",
        (Exit::Hang, _) => t!("time-limit", seconds = args.time_limit.as_secs_f64().to_string()) + "\n",
        (Exit::Flood, _) => t!("output-limit", limit = args.output_limit) + "\n",
    }
}

fn source_line(path: &Path, culprit: &Culprit) -> String {
    let source = disk::read(path).unwrap_or_default();
    let source = read::decode(&source, None).text;
    let code = read::lines(&source).nth(culprit.line.saturating_sub(1)).map(|line| indented(line.trim()));
    let place = format!("{}:{}", path.display(), culprit.line);
    let heading = t!("sanitizers-stop", place, cause = culprit.cause);
    format!("\n{}\n{}", printable(&heading), code.unwrap_or_default())
}

fn paragraph(text: &str) -> String {
    line_breaks(text, PROSE_COLUMNS).into_iter().fold("\n".to_owned(), |all, line| all + &text[line] + "\n")
}

fn indented(line: &str) -> String {
    format!("  {}", printable(&line.chars().take(MOST_COLUMNS).collect::<String>())).trim_end().to_owned() + "\n"
}

fn first_lines(heading: &str, bytes: &[u8]) -> String {
    let text = read::decode(bytes, None).text;
    let mut lines = text.trim_end().lines();
    let shown: String = lines.by_ref().take(MOST_LINES).map(indented).collect();
    match lines.count() {
        0 if shown.is_empty() => t!("block-empty", heading) + "\n\n",
        0 => block(heading, &shown),
        more => block(heading, &(shown + &indented(&t!("more-lines", more)))),
    }
}

fn block(heading: &str, lines: &str) -> String {
    format!("{}\n{lines}\n", t!("block-heading", heading))
}

/// The cause of a crash is the last thing that a program says.
fn last_lines(errors: &[u8]) -> String {
    let text = read::decode(errors, None).text;
    let lines: Vec<&str> = text.trim_end().lines().rev().take(MOST_ERROR_LINES).collect();
    let shown: String = lines.into_iter().rev().map(indented).collect();
    if shown.is_empty() { shown } else { block(&t!("block-errors"), &shown) }
}

/// Writes the input, and the program's answer beside it, and says how to look at them.
pub(super) fn keep(output: Option<&Path>, writer: Writer, trial: &Trial) -> Result<String> {
    let write_new =
        |path: &Path, bytes: &[u8]| disk::write_new(path, bytes).map_err(|error: io::Error| cannot_write(path, &error));
    let input_path = match output {
        Some(path) => writer.write(path, trial.input().as_bytes()).map(|()| path.to_owned())?,
        None => write_new(Path::new("failing.txt"), trial.input().as_bytes())?,
    };
    let command = if trial.failure == Some(Failure::WrongAnswer) {
        let output_path = write_new(&input_path.with_extension("out"), &trial.run.output)?;
        format!("wayfront check {} {} --show", quoted(&input_path), quoted(&output_path))
    } else {
        format!("wayfront {}", quoted(&input_path))
    };
    Ok(format!("\n{}\n  {command}\n", t!("input-kept", path = quoted(&input_path))))
}

/// A path as one word of a command that is pasted into a shell.
fn quoted(path: &Path) -> String {
    let name = path.to_string_lossy().into_owned();
    shell_word(&if name.starts_with('-') { format!("./{name}") } else { name })
}
