//! `wayfront worksheet`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};

use super::flags::{Reading, RunFlags};
use super::output::Writer;
use super::report::Meter;
use crate::export;
use crate::map::Graph;
use crate::map::path::format_of;
use crate::search::{Algorithm, Board, Search};
use crate::teach::AlgorithmWords;
use crate::teach::worksheet::{MOST_EDGES, MOST_POPS, MOST_SIZE, Table};
use crate::words::{sentences, t};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct WorksheetArgs {
    #[arg(help = t!("flag-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-worksheet-output"), short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    writer: Writer,
    #[arg(help = t!("flag-worksheet-key"), long)]
    key: bool,
    #[command(flatten)]
    runs: RunFlags,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &WorksheetArgs) -> Result<()> {
    let is_page = ["html", "htm"].contains(&format_of(&args.output).as_str());
    ensure!(is_page, t!("not-a-page", path = args.output.display()));
    let document = args.runs.case.select(args.reading.load(&args.map)?)?;
    args.writer.check(&args.output)?;
    let (problem, algorithms) = args.runs.on(document.map())?;
    let (board, size) = (Board::new(&problem), problem.map().size());
    let tables =
        algorithms.iter().map(|&algorithm| Table::of(&board, algorithm).ok_or_else(|| too_long(&board, algorithm)));
    let tables = tables.collect::<Result<Vec<Table>>>()?;
    let fits = |graph: &Graph| graph.node_count() <= MOST_SIZE.rows && graph.listed_count <= MOST_EDGES;
    ensure!(problem.graph().is_none_or(fits), t!("sheet-large-graph", nodes = MOST_SIZE.rows, edges = MOST_EDGES));
    ensure!(
        MOST_SIZE.contains(size.last()),
        t!("sheet-too-large", size, most = MOST_SIZE, rules = problem.rules_name())
    );
    let title = document.map().shown_title().map_or_else(|| document.name(), str::to_owned);
    args.writer.write(&args.output, export::worksheet(&title, &tables, args.key).as_bytes())
}

fn too_long(board: &Arc<Board>, algorithm: Algorithm) -> anyhow::Error {
    let (problem, mut search) = (board.problem(), Search::on(board, algorithm));
    Meter::new().finish(&mut search);
    let fits = |other: &Algorithm| other.is_exact_on(problem) && Table::of(board, *other).is_some();
    let is_printable = MOST_SIZE.contains(problem.map().size().last());
    let shorter = Algorithm::all_for(problem).filter(|_| is_printable).find(fits);
    let advice = [
        Some(t!("sheet-try-smaller", rules = problem.rules_name())),
        problem.budget().filter(|_| is_printable).map(|_| t!("sheet-try-mv")),
        shorter.map(|other| t!("sheet-try-algorithm", name = other.name())),
    ];
    let (pops, steps, advice) = (search.counters().pops, search.step_number(), sentences(advice.into_iter().flatten()));
    anyhow!(t!("sheet-too-long", pops, steps, advice, algorithm = algorithm.title(), most = MOST_POPS))
}
