//! `wayfront check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::FOUND_FAULT;
use super::flags::{Reading, ensure_judged, is_stdin, read_bytes};
use super::view::Screen;
use crate::app::action::Action;
use crate::app::modes::Entrance;
use crate::app::{App, Setup, View};
use crate::judge::{Mistake, Ruling, Verdict, check, diagnose};
use crate::words::{printable, t};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-check-input"))]
    input: PathBuf,
    #[arg(help = t!("flag-check-output"))]
    output: PathBuf,
    #[arg(help = t!("flag-check-show"), long)]
    show: bool,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    ensure!(!(is_stdin(&args.input) && is_stdin(&args.output)), t!("two-standard-inputs"));
    let mut document = args.reading.load(&args.input)?;
    ensure_judged(document.map().rules(), "check")?;
    let rulings = check(document.file.cases(), &read_bytes(&args.output)?);
    let accepted = rulings.iter().filter(|ruling| ruling.verdict == Verdict::Accepted).count();
    let first_wrong = rulings.iter().position(|ruling| ruling.fault().is_some());

    let mut text: String = (1..).zip(&rulings).map(|(case, ruling)| verdict(case, ruling)).collect();
    text += &(t!("accepted-count", accepted, cases = rulings.len()) + "\n");
    text.extend(diagnose(&rulings).map(mistake));
    text.extend((first_wrong.is_some() && !args.show).then(|| t!("add-show") + "\n"));
    // The verdict stands whether or not anybody reads it.
    let _ = io::stdout().write_all(text.as_bytes());

    if let Some(case) = first_wrong.filter(|_| args.show) {
        document.case = case;
        let view = if document.map().goal().is_none() { View::Reach } else { View::Path };
        let mut app = App::new(document, &Setup { view, ..Setup::default() }, Default::default());
        app.update(Action::Enter(Entrance::Review(Box::new(rulings[case].clone()))));
        args.screen.show(app)?;
    }
    Ok(if accepted == rulings.len() { ExitCode::SUCCESS } else { ExitCode::from(FOUND_FAULT) })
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

pub(crate) fn mistake(mistake: Mistake) -> String {
    format!("\n{}\n", t!("known-mistake", mistake = mistake.description(), command = mistake.lesson()))
}
