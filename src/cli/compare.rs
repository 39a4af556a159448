//! `wayfront compare`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use super::flags::{Backward, Case, Reading};
use super::report::Meter;
use crate::search::{Algorithm, Board, Optimum, Search};
use crate::words::grouped;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the name of a built-in map
    map: PathBuf,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    backward: Backward,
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
    let board = Arc::new(Board::new(Arc::clone(document.map()), args.backward.direction())?);
    let optimum = Optimum::new(Arc::clone(&board));
    let mut meter = Meter::new();
    let row = |algorithm: Algorithm| {
        let mut search = Search::on(Arc::clone(&board), algorithm);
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
    let rows: Vec<Row> = Algorithm::all_for(document.map().rules()).map(row).collect();
    meter.wipe();
    let text = if args.json { serde_json::to_string_pretty(&rows)? + "\n" } else { table(&rows) };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn table(rows: &[Row]) -> String {
    let headings = ["pops", "relaxations", "improvements", "corrections", "peak queue"].map(str::to_owned);
    let figures =
        |row: &Row| [row.pops, row.relaxations, row.improvements, row.corrections, row.peak_queue].map(grouped);
    let width =
        |column: usize| rows.iter().map(|row| figures(row)[column].len()).fold(headings[column].len(), usize::max);
    let line = |algo: &str, answer: &str, cells: &[String; 5]| {
        let cells: String =
            cells.iter().enumerate().map(|(column, cell)| format!("  {cell:>0$}", width(column))).collect();
        format!("{algo:9} {answer:6}{cells}\n")
    };
    let body = rows.iter().map(|row| line(row.algo, if row.correct { "right" } else { "wrong" }, &figures(row)));
    [line("algorithm", "answer", &headings)].into_iter().chain(body).collect()
}
