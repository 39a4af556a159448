//! `wayfront compare`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::flags::{Case, Manner, Reading};
use super::report::Meter;
use crate::search::{Algorithm, Board, Optimum, Search};
use crate::words::{grouped, pad, pad_left, t, width};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-compare-json"), long)]
    json: bool,
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    case: Case,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Row {
    algo: &'static str,
    pops: u64,
    relaxations: u64,
    improvements: u64,
    corrections: u64,
    peak_queue: u64,
    correct: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let document = args.case.select(args.reading.load(&args.map)?)?;
    let problem = args.manner.problem(document.map(), &[])?;
    let (board, optimum) = (Board::new(&problem), Optimum::new(&problem));
    let meter = Meter::new();
    let row = |algorithm: Algorithm| {
        let mut search = Search::on(&board, algorithm);
        meter.finish(&mut search);
        let counters = search.counters();
        Row {
            algo: algorithm.name(),
            pops: counters.pops,
            relaxations: counters.relaxations,
            improvements: counters.improvements,
            corrections: counters.corrections,
            peak_queue: counters.peak_queue,
            correct: search.answer().is_right(&optimum),
        }
    };
    let rows: Vec<Row> = Algorithm::all_for(&problem).map(row).collect();
    drop(meter);
    let text = if args.json { serde_json::to_string_pretty(&rows)? + "\n" } else { table(&rows) };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn table(rows: &[Row]) -> String {
    let headings = [
        t!("label-algorithm"),
        t!("label-answer"),
        t!("label-pops"),
        t!("label-relaxations"),
        t!("label-improvements"),
        t!("label-corrections"),
        t!("label-peak"),
    ];
    let cells = |row: &Row| {
        let [pops, relaxations, improvements, corrections, peak] =
            [row.pops, row.relaxations, row.improvements, row.corrections, row.peak_queue].map(grouped);
        [
            row.algo.to_owned(),
            t!("row-verdict", correct = row.correct),
            pops,
            relaxations,
            improvements,
            corrections,
            peak,
        ]
    };
    let lines: Vec<[String; 7]> = [headings].into_iter().chain(rows.iter().map(cells)).collect();
    let cell = |(column, text): (usize, &String)| {
        let widest = lines.iter().map(|line| width(&line[column])).max().unwrap_or(0);
        match column {
            0 => pad(text, widest + 1),
            1 => pad(text, widest),
            _ => pad_left(text, widest + 2),
        }
    };
    lines.iter().map(|line| line.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}
