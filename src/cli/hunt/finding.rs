//! Telling what a hunt has found.

use std::io;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::HuntArgs;
use super::examine::{Examination, MissingReturn};
use crate::cli::check;
use crate::cli::output::cannot_write;
use crate::hunt::compile::Supplies;
use crate::hunt::program::Exit;
use crate::hunt::{Assignment, Clue, Report, Trial, Tried};
use crate::judge::{self, Failure};
use crate::map::read;
use crate::terminal::disk;
use crate::words::{line_breaks, list, printable, sentences, shell_word, t};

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

pub(super) fn json(Examination { report, culprit, missing_return, .. }: &Examination) -> Result<String> {
    let trial = report.finding.as_ref();
    let record = FindingJson {
        verdict: Failure::name(trial.and_then(|trial| trial.failure)),
        mistakes: check::names(&report.mistakes),
        input: trial.map(|trial| trial.input.clone()),
        repeats: trial.map(|_| !report.clues.iter().any(Clue::is_unsteady)),
        line: culprit
            .as_ref()
            .map(|culprit| culprit.line)
            .or(missing_return.as_ref().and_then(|own| own.passed.and(Some(own.line)))),
        cases: report.tried.cases,
        runs: report.tried.runs,
    };
    Ok(crate::cli::json::line(&record)?)
}

pub(super) fn text(args: &HuntArgs, Examination { report, culprit, supplies, missing_return }: &Examination) -> String {
    let (Tried { cases, runs }, file) = (report.tried, Path::new(&args.command[0]));
    let kept = match &*report.assignment {
        Assignment::Like(like) if report.on_sample.is_none() => {
            let list = like.kept().join(&t!("kept-separator"));
            paragraph(&t!("kept-from-sample", is_stated = like.is_stated(), list))
        }
        _ => String::new(),
    };
    let Some(trial) = &report.finding else {
        let opening = t!("no-fault", cases, runs, is_judge = kept.is_empty());
        return format!("{opening}\n{}{kept}{}", supplied(supplies), coverage(report));
    };
    let opening = if report.on_sample.is_some() { t!("fails-sample") } else { t!("found-fault", cases, runs) };
    let mut text = format!("{opening}\n{}\n", supplied(supplies));
    let place = |line: usize| format!("{}:{line}", file.display());
    let lead = match (missing_return, culprit) {
        (&Some(MissingReturn { line, passed: Some(passed) }), _) => {
            Some((t!("missing-return", place = place(line), cases = passed.cases), line))
        }
        (_, Some(culprit)) => {
            Some((t!("sanitizers-stop", place = place(culprit.line), cause = culprit.cause), culprit.line))
        }
        _ => None,
    };
    text.extend(
        lead.iter()
            .map(|(words, line)| paragraph(&printable(words))[1..].to_owned() + &source_line(file, *line) + "\n"),
    );
    text += &first_lines(&t!("block-input"), trial.input.as_bytes());
    text += &outputs(&report.assignment, trial);
    text += &verdict(args, trial);
    let clues = report.clues.iter().filter(|clue| lead.is_none() || !clue.is_guess());
    text.extend(clues.map(|clue| paragraph(&clue.text())));
    if !report.mistakes.is_empty() {
        let opening = t!("known-mistakes", count = report.mistakes.len());
        text += &check::advice(&opening, &report.mistakes);
    }
    let besides = missing_return.iter().filter(|own| own.passed.is_none());
    text.extend(besides.map(|own| paragraph(&printable(&t!("also-missing-return", place = place(own.line))))));
    text + &kept
}

/// What a pass has tested of the limits, and what it has not tested at all.
fn coverage(report: &Report) -> String {
    let Assignment::Like(like) = &*report.assignment else { return String::new() };
    let mut shapes: Vec<String> = Vec::new();
    for shape in report.at_limits.iter().map(|input| input.shape.words()) {
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    let tested =
        report.largest_input().map(|largest| t!("limits-tested", shapes = list(&shapes), size = largest.size.clone()));
    let unlimited: Vec<String> = like.unlimited().iter().map(|field| field.to_string()).collect();
    let example = unlimited.iter().map(|field| format!("{field} 1..1000")).collect::<Vec<String>>().join(", ");
    let fields = list(&unlimited.iter().map(|field| format!("`{field}`")).collect::<Vec<String>>());
    let untested = (!unlimited.is_empty()).then(|| t!("limits-untested", has_some = tested.is_some(), fields, example));
    let uncompared = match report.uncompared.clone() {
        Some(line) => Some(t!("not-compared", line)),
        None => like.marker.compares_only_numbers().then(|| t!("words-not-compared")),
    };
    let beyond = report.failed_features.iter().map(|feature| t!("beyond-sample", feature = <&str>::from(feature)));
    [tested, untested, uncompared].into_iter().flatten().chain(beyond).map(|text| paragraph(&text)).collect()
}

/// Why nothing more was tried, where the program and we answer the sample differently.
pub(super) fn dispute(args: &HuntArgs, Examination { report, .. }: &Examination, trial: &Trial) -> String {
    let (map, sample) = (&trial.cases[0], args.reading.like.as_deref().map(quoted).unwrap_or_default());
    let differences = (1..).zip(&trial.rulings).filter_map(|(case, ruling)| Some((case, ruling.fault()?)));
    let first =
        differences.map(|(case, fault): (usize, _)| t!("sample-case", case, fault = fault.summary.clone())).next();
    let has_one_number = trial.rulings.iter().map(|ruling| ruling.lines.len()).sum::<usize>() <= trial.cases.len();
    let hints = [
        Some(t!("sample-either")),
        judge::is_known(map.rules()).then(|| t!("sample-is-judged", rules = map.rules().title())),
        (map.graph().is_some() && !map.has_goal() && has_one_number).then(|| t!("sample-has-no-goal")),
    ];
    let hints = hints.into_iter().flatten().chain(report.clues.iter().map(Clue::text));
    let right = report.assignment.right_output(&trial.cases);
    let blocks = first_lines(&t!("your-output"), &trial.run.output) + &first_lines(&t!("our-output"), right.as_bytes());
    let (advice, flags) = (paragraph(&sentences(hints)), args.reading.own_options().flags());
    format!(
        "{}\n\n{blocks}{}\n{advice}\n{}\n  wayfront {sample}{flags}",
        t!("sample-disputed"),
        first.unwrap_or_default(),
        t!("sample-see")
    )
}

/// A line that says what was supplied to make the program build. It is empty if nothing was.
fn supplied(Supplies { names, has_headers, disarms_freopen }: &Supplies) -> String {
    let mut things: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    if *has_headers {
        things.push(t!("supplied-headers"));
    }
    if *disarms_freopen {
        things.push(t!("supplied-freopen"));
    }
    if things.is_empty() { String::new() } else { t!("supplied", list = list(&things)) + "\n" }
}

fn outputs(assignment: &Assignment, trial: &Trial) -> String {
    let right = assignment.right_output(&trial.cases);
    let errors = if trial.run.exit == Exit::Normal { String::new() } else { last_lines(&trial.run.errors) };
    first_lines(&t!("your-output"), &trial.run.output) + &first_lines(&t!("right-output"), right.as_bytes()) + &errors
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
        (Exit::Hang, _) => t!("time-limit", seconds = trial.time_limit.as_secs_f64().to_string()) + "\n",
        (Exit::Flood, _) => t!("output-limit", limit = args.output_limit) + "\n",
    }
}

fn source_line(path: &Path, line: usize) -> String {
    let source = disk::read(path).unwrap_or_default();
    let source = read::decode(&source, None).text;
    read::lines(&source).nth(line.saturating_sub(1)).map(|line| indented(line.trim())).unwrap_or_default()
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
pub(super) fn keep(args: &HuntArgs, assignment: &Assignment, trial: &Trial) -> Result<String> {
    let write_new =
        |path: &Path, bytes: &[u8]| disk::write_new(path, bytes).map_err(|error: io::Error| cannot_write(path, &error));
    let input_path = match &args.output {
        Some(path) => args.writer.write(path, trial.input.as_bytes()).map(|()| path.clone())?,
        None => write_new(Path::new("failing.txt"), trial.input.as_bytes())?,
    };
    let is_wrong = trial.failure == Some(Failure::WrongAnswer);
    let output_path = is_wrong.then(|| write_new(&input_path.with_extension("out"), &trial.run.output)).transpose()?;
    let input = quoted(&input_path);
    let command = match (assignment, output_path) {
        (Assignment::Like(like), _) => {
            let wrong = trial.rulings.iter().position(|ruling| ruling.fault().is_some()).filter(|&at| at > 0);
            let case = wrong.map(|at| format!(" --case {}", at + 1)).unwrap_or_default();
            let flags = match args.reading.like.as_deref().filter(|_| like.states_format && like.is_stated()) {
                Some(problem) => format!(" --like {}{}", quoted(problem), args.reading.own_options().flags()),
                None => like.flags(&trial.input, &trial.cases),
            };
            format!("wayfront {input}{flags}{case}")
        }
        (_, Some(output)) => format!("wayfront check {input} {} --show", quoted(&output)),
        (_, None) => format!("wayfront {input}"),
    };
    Ok(format!("\n{}\n  {command}\n", t!("input-kept", path = input)))
}

/// A path as one word of a command that is pasted into a shell.
fn quoted(path: &Path) -> String {
    let name = path.to_string_lossy().into_owned();
    shell_word(&if name.starts_with('-') { format!("./{name}") } else { name })
}
