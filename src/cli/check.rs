//! `wayfront check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::FOUND_FAULT;
use super::flags::{Reading, is_stdin, read_bytes};
use super::view::Screen;
use crate::app::{App, Setup, View};
use crate::judge::{Mistake, Ruling, Verdict, check, diagnose};
use crate::map::Rules;
use crate::words::count;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The judge input that the program was given
    input: PathBuf,
    /// What it printed; `-` for standard input
    output: PathBuf,
    /// Open the first wrong case in the visualizer
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    ensure!(!(is_stdin(&args.input) && is_stdin(&args.output)), "INPUT and OUTPUT cannot both be standard input");
    let mut document = args.reading.load(&args.input)?;
    let rulings = check(document.file.cases(), &read_bytes(&args.output)?);
    let accepted = rulings.iter().filter(|ruling| ruling.verdict == Verdict::Accepted).count();
    let first_wrong = rulings.iter().position(|ruling| ruling.fault().is_some());

    let mut text: String = (1..).zip(&rulings).map(|(case, ruling)| verdict(case, ruling)).collect();
    text += &format!("{accepted} of {} accepted.\n", count(rulings.len(), "case"));
    text.extend(diagnose(&rulings).map(mistake));
    text.extend(
        (first_wrong.is_some() && !args.show).then_some("Add --show to see the first wrong case on the map.\n"),
    );
    // The verdict stands whether or not anybody reads it.
    let _ = io::stdout().write_all(text.as_bytes());

    if let Some(case) = first_wrong.filter(|_| args.show) {
        document.case = case;
        let view = if document.map().rules() == Rules::Chess { View::Reach } else { View::Path };
        let mut app = App::new(document, &Setup { view, ..Setup::default() }, Default::default());
        app.review(rulings[case].clone());
        args.screen.show(app)?;
    }
    Ok(if accepted == rulings.len() { ExitCode::SUCCESS } else { ExitCode::from(FOUND_FAULT) })
}

pub(crate) fn verdict(case: usize, ruling: &Ruling) -> String {
    match &ruling.verdict {
        Verdict::Accepted => format!("case {case}: Accepted\n"),
        Verdict::Presentation(fault) => format!("case {case}: Presentation Error: {fault}\n"),
        Verdict::Wrong(fault) => {
            let details: String =
                fault.details.iter().map(|detail| format!("  {}\n", crate::words::printable(detail))).collect();
            format!("case {case}: Wrong Answer: {}\n{details}", fault.summary)
        }
    }
}

pub(crate) fn mistake(mistake: Mistake) -> String {
    format!(
        "\nThese answers match a known mistake:\n  {}.\nSee it done right: {}\n",
        mistake.description(),
        mistake.lesson()
    )
}
