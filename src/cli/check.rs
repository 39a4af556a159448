//! `wayfront check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::FOUND_FAULT;
use super::flags::{Reading, is_stdin, read_bytes};
use super::view::Screen;
use crate::app::action::Action;
use crate::app::request::ModeChange;
use crate::app::{App, Setup, View};
use crate::hunt::{Evidence, Named};
use crate::judge::{self, Failure, Marker, Ruling, Verdict, judge_of};
use crate::map::{MapFile, read};
use crate::words::{Translated, printable, t};

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    #[arg(help = t!("flag-check-input"))]
    input: PathBuf,
    #[arg(help = t!("flag-check-output"))]
    output: PathBuf,
    #[arg(help = t!("flag-check-show"), long)]
    show: bool,
    #[arg(help = t!("flag-check-json"), long, conflicts_with = "show")]
    json: bool,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct VerdictJson {
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    consistent_with: Vec<&'static str>,
    input: Option<String>,
    case: Option<usize>,
    cases: usize,
    accepted: usize,
}

/// The first of the worst cases.
struct Worst {
    case: usize,
    ruling: Ruling,
}

pub(crate) fn run(args: &CheckArgs) -> Result<ExitCode> {
    ensure!(!(is_stdin(&args.input) && is_stdin(&args.output)), t!("two-standard-inputs"));
    let reading = args.reading.streaming(!args.show);
    let mut document = reading.load(&args.input)?;
    let output = read_bytes(&args.output)?;
    let (output, cases) = (read::decode(&output, None).text, document.file.case_count());
    let is_known = judge::is_known(document.map().rules());
    let problem = reading
        .reference()?
        .filter(|problem| problem.objection.is_none() && problem.file.statement == document.file.statement);
    let marker = Marker::of(problem.map_or(&document.file, |problem| &problem.file));
    let mut judge = marker.judge_of_file(&document.file, &output);
    let mut evidence = Evidence::default();
    let (mut accepted, mut worst, mut uncompared) = (0, None::<Worst>, None);
    // The verdict stands whether or not anybody reads it.
    let mut out = BufWriter::new(io::stdout());
    let mut say = |text: String| _ = out.write_all(text.as_bytes());
    for (case, map) in (1..).zip(document.file.all_cases()) {
        let ruling = judge(&map);
        evidence.add(&ruling);
        uncompared = uncompared.or(ruling.uncompared.clone());
        if !args.json {
            say(verdict(case, &ruling));
        }
        match ruling.failure() {
            None => accepted += 1,
            failure if worst.as_ref().is_none_or(|worst| failure < worst.ruling.failure()) => {
                worst = Some(Worst { case, ruling })
            }
            Some(_) => {}
        }
    }

    let diagnosis = evidence.diagnose();
    let failure = worst.as_ref().and_then(|worst| worst.ruling.failure());
    if args.json {
        say(super::json::line(&VerdictJson {
            verdict: Failure::name(failure),
            mistakes: names(&diagnosis.proven),
            consistent_with: names(&diagnosis.possible),
            input: worst.as_ref().map(|worst| MapFile::of([worst.ruling.map.clone()]).to_string()),
            case: worst.as_ref().map(|worst| worst.case),
            cases,
            accepted,
        })?);
    } else {
        say(t!("accepted-count", accepted, cases) + "\n");
        say(uncompared.map(|line| t!("not-compared", line) + "\n").unwrap_or_default());
        say(match (&diagnosis.proven[..], &diagnosis.possible[..]) {
            _ if output.trim().is_empty() => format!("\n{}\n", t!("output-is-empty")),
            ([], []) => String::new(),
            ([], possible) => advice(&t!("possible-mistakes", count = possible.len()), possible),
            (proven, _) => advice(&t!("likely-mistakes", count = proven.len()), proven),
        });
        if failure == Some(Failure::WrongAnswer) && !args.show {
            say(t!("add-show") + "\n");
        }
    }
    let _ = out.flush();

    if let Some(Worst { case, ruling }) = worst.filter(|_| args.show && failure == Some(Failure::WrongAnswer)) {
        let judged = || document.file.cases()[..case].iter().map(judge_of(&output, cases)).reduce(|_, later| later);
        let review = is_known.then(|| Translated::made_by(judged)).flatten();
        document.case = case - 1;
        let setup = match &review {
            Some(_) if !document.map().has_goal() => Setup { view: View::Reach, ..Setup::default() },
            Some(_) => Setup { view: View::Path, ..Setup::default() },
            // Numbers alone draw no picture, so the right run stands by itself.
            None => Setup { cursor: ruling.fault().and_then(|fault| fault.node), ..Setup::default() },
        };
        let mut app = App::new(document, &setup, Default::default());
        if let Some(ruling) = review {
            app.update(Action::Enter(ModeChange::Review(Box::new(ruling))));
        }
        args.screen.show(app)?;
    }
    Ok(if failure.is_none() { ExitCode::SUCCESS } else { ExitCode::from(FOUND_FAULT) })
}

pub(crate) fn verdict(case: usize, ruling: &Ruling) -> String {
    // Scripts read these lines, so a case's number is not grouped.
    let case = case.to_string();
    let line = match &ruling.verdict {
        Verdict::Accepted => t!("case-accepted", case),
        Verdict::Presentation(fault) => t!("case-presentation", case, fault),
        Verdict::Wrong(fault) => t!("case-wrong", case, fault = fault.summary),
    };
    let details = ruling.fault().into_iter().flat_map(|fault| &fault.details);
    details.fold(line + "\n", |text, detail| text + &format!("  {}\n", printable(detail)))
}

pub(crate) fn names(mistakes: &[Named]) -> Vec<&'static str> {
    mistakes.iter().map(|named| named.mistake.name()).collect()
}

pub(crate) fn advice(opening: &str, mistakes: &[Named]) -> String {
    let item = |named: &Named| {
        let example = named.example.map(|map| format!("    {}\n", t!("see-it-right", map)));
        format!("  - {}\n{}", named.mistake.description(), example.unwrap_or_default())
    };
    format!("\n{opening}\n{}", mistakes.iter().map(item).collect::<String>())
}
