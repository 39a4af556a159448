//! `wayfront worksheet`.

use std::num::{NonZeroUsize, ParseIntError};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::{self, Reading, RunFlags};
use super::output::Writer;
use super::report::Meter;
use crate::export::{self, Exercise};
use crate::map::document::Document;
use crate::map::path::is_html;
use crate::map::{MOST_DRAWN_EDGES, MOST_DRAWN_NODES};
use crate::rules::{Problem, ProblemKind};
use crate::search::{Algorithm, Prepared, QueueRoom, Search, Usage, queue_room};
use crate::teach::AlgorithmWords;
use crate::teach::worksheet::{MOST_SIZE, Table, most_pops};
use crate::words::{sentences, t};

/// The most exercises of one worksheet, which is enough for every pupil of a school year.
const MOST_CASES: usize = 2_000;

#[derive(Clone, Copy)]
enum Cases {
    One(NonZeroUsize),
    All,
}

fn cases(text: &str) -> Result<Cases, ParseIntError> {
    if text.eq_ignore_ascii_case("all") { Ok(Cases::All) } else { text.parse().map(Cases::One) }
}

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
    #[arg(help = t!("flag-worksheet-case"), long, value_name = "N|all", default_value = "1", value_parser = cases)]
    case: Cases,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &WorksheetArgs) -> Result<()> {
    ensure!(is_html(&args.output), t!("not-a-page", path = args.output.display()));
    let mut document = args.reading.load(&args.map)?;
    let cases = match args.case {
        Cases::One(case) => flags::case_index(case, &document).map(|at| at..at + 1)?,
        Cases::All => 0..document.case_count(),
    };
    ensure!(cases.len() <= MOST_CASES, t!("sheet-too-many", cases = cases.len(), most = MOST_CASES));
    args.writer.check(&args.output)?;
    let mut exercises = Vec::new();
    for at in cases {
        document.case = at;
        let case = (document.case_count() > 1).then(|| t!("fact-case", case = at + 1, cases = document.case_count()));
        let tables = match &case {
            Some(case) => tables(args, &document).context(case.clone())?,
            None => tables(args, &document)?,
        };
        let title = document.map().shown_title().map_or_else(|| document.name(), str::to_owned);
        exercises.push(Exercise { title, case, tables });
    }
    let title = if let [only] = &exercises[..] { only.title.clone() } else { document.name() };
    args.writer.write(&args.output, export::worksheet(&title, &exercises, args.key).as_bytes())
}

fn tables(args: &WorksheetArgs, document: &Document) -> Result<Vec<Table>> {
    let (problem, algorithms) = args.runs.on(document.map())?;
    let usage = Usage { searches: 2, ..Usage::ONE };
    let (room, prepared) = (queue_room(&problem, &algorithms, usage)?, Prepared::new(&problem));
    let tables = algorithms
        .iter()
        .map(|&algorithm| Table::of(&prepared, algorithm).ok_or_else(|| too_long(&prepared, algorithm, room)));
    let tables = tables.collect::<Result<Vec<Table>>>()?;
    check_size(&problem)?;
    Ok(tables)
}

/// Refuses a map or a graph that does not fit on the page.
fn check_size(problem: &Problem) -> Result<()> {
    match problem.kind() {
        ProblemKind::Graph(graph) => ensure!(
            graph.node_count() <= MOST_DRAWN_NODES && graph.listed_count <= MOST_DRAWN_EDGES,
            t!("sheet-large-graph", nodes = MOST_DRAWN_NODES, edges = MOST_DRAWN_EDGES)
        ),
        ProblemKind::Grid(grid) => {
            let (size, rules) = (grid.map().size(), problem.rules_name());
            ensure!(MOST_SIZE.contains(size.last()), t!("sheet-too-large", size, most = MOST_SIZE, rules));
        }
    }
    Ok(())
}

fn too_long(prepared: &Arc<Prepared>, algorithm: Algorithm, room: QueueRoom) -> anyhow::Error {
    let (problem, mut search) = (prepared.problem(), Search::within(prepared, algorithm, room));
    if let Err(error) = Meter::new().finish(&mut search) {
        return error;
    }
    let fits = |other: &Algorithm| other.is_exact_on(problem) && Table::of(prepared, *other).is_some();
    let is_printable = check_size(problem).is_ok();
    let shorter = Algorithm::all_for(problem).filter(|_| is_printable).find(fits);
    let advice = [
        Some(t!("sheet-try-smaller", rules = problem.rules_name())),
        problem.budget().filter(|_| is_printable).map(|_| t!("sheet-try-mv")),
        shorter.map(|other| t!("sheet-try-algorithm", name = other.name())),
    ];
    let (pops, steps, advice) = (search.counters().pops, search.step_number(), sentences(advice.into_iter().flatten()));
    anyhow!(t!("sheet-too-long", pops, steps, advice, algorithm = algorithm.title(), most = most_pops(algorithm)))
}
