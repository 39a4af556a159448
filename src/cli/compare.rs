//! `wayfront compare`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;
use serde::Serialize;

use super::flags::{CaseFlag, Reading, SearchFlags};
use super::report::Meter;
use crate::search::{Algorithm, Counters, Footprint, Optimum, Prepared, Score, Search, Usage, queue_room};
use crate::words::{grouped, pad, pad_left, t, width};

/// A run tells how far it is after every so many steps.
const REPORT_STEPS: u64 = 1 << 22;
/// Bellman-Ford is left out above so many cells or nodes: on a large maze it would take hours.
const MOST_SWEPT: usize = 10_000;
const MOST_THREADS: usize = 4;
/// Runs go on at the same time only while their tables together take less than this.
const MOST_PARALLEL_BYTES: usize = 600_000_000;

#[derive(clap::Args)]
pub(crate) struct CompareArgs {
    #[arg(help = t!("flag-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-compare-json"), long)]
    json: bool,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    case: CaseFlag,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, Serialize)]
struct ComparisonRow {
    algo: &'static str,
    pops: u64,
    relaxations: u64,
    improvements: u64,
    corrections: u64,
    peak_queue: u64,
    /// Whether the run's answer is right. It is `None` while the run goes on.
    correct: Option<bool>,
    /// Whether it stopped because its queue would no longer fit in memory.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    /// Whether it stopped because it had proved a negative cycle, which is then all that it answers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    negative_cycle: bool,
}

impl ComparisonRow {
    fn new(algorithm: Algorithm, counters: Counters, correct: Option<bool>) -> Self {
        let Counters { pops, relaxations, improvements, corrections, peak_queue } = counters;
        Self {
            algo: algorithm.name(),
            pops,
            relaxations,
            improvements,
            corrections,
            peak_queue,
            correct,
            gave_up: false,
            negative_cycle: false,
        }
    }
}

pub(crate) fn run(args: &CompareArgs) -> Result<()> {
    let document = args.case.select(args.reading.load(&args.map)?)?;
    let problem = args.search.problem(document.map(), &[])?;
    let is_affordable = |algorithm: &Algorithm| algorithm.has_queue() || problem.node_count() <= MOST_SWEPT;
    let algorithms: Vec<Algorithm> = Algorithm::all_for(&problem).filter(is_affordable).collect();
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    let threads = (MOST_PARALLEL_BYTES / Footprint::of(&problem).search).clamp(1, cores);
    let room_for = |searches: usize| queue_room(&problem, &algorithms, Usage { searches, ..Usage::ONE });
    let (threads, room) = match room_for(threads) {
        Ok(room) => (threads, room),
        Err(_) => (1, room_for(1)?),
    };
    let (prepared, optimum) = (Prepared::new(&problem), Optimum::without_paths(&problem));
    let mut rows: Vec<Option<ComparisonRow>> = vec![None; algorithms.len()];
    let (waiting, (sender, receiver)) = (Mutex::new(algorithms.into_iter().enumerate()), mpsc::channel());
    thread::scope(|scope| {
        for _ in 0..threads {
            let (sender, next, prepared, optimum) =
                (sender.clone(), || waiting.lock().ok()?.next(), &prepared, &optimum);
            scope.spawn(move || {
                while let Some((at, algorithm)) = next() {
                    score(Search::within(prepared, algorithm, room), optimum, |row| _ = sender.send((at, row)));
                }
            });
        }
        drop(sender);
        let meter = Meter::new();
        for (at, row) in receiver {
            rows[at] = Some(row);
            meter.show(|| table(&rows.iter().flatten().copied().collect::<Vec<ComparisonRow>>()).trim_end().to_owned());
        }
    });
    let rows: Vec<ComparisonRow> = rows.into_iter().flatten().collect();
    let text = if args.json { serde_json::to_string_pretty(&rows)? + "\n" } else { table(&rows) };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn score(mut search: Search, optimum: &Optimum, tell: impl Fn(ComparisonRow)) {
    let algorithm = search.algorithm();
    while search.run(REPORT_STEPS) == REPORT_STEPS {
        tell(ComparisonRow::new(algorithm, search.counters(), None));
    }
    let Score { counters, correct, gave_up, cycle, .. } = Score::of(&search, optimum);
    tell(ComparisonRow {
        gave_up,
        negative_cycle: cycle.is_some(),
        ..ComparisonRow::new(algorithm, counters, Some(correct))
    });
}

fn table(rows: &[ComparisonRow]) -> String {
    let headings = [
        t!("label-algorithm"),
        t!("label-answer"),
        t!("label-pops"),
        t!("label-relaxations"),
        t!("label-improvements"),
        t!("label-corrections"),
        t!("label-peak"),
    ];
    let cells = |row: &ComparisonRow| {
        let [pops, relaxations, improvements, corrections, peak] =
            [row.pops, row.relaxations, row.improvements, row.corrections, row.peak_queue].map(grouped);
        [
            row.algo.to_owned(),
            match row.correct {
                None => t!("row-running"),
                Some(_) if row.gave_up => t!("row-gave-up"),
                Some(_) if row.negative_cycle => t!("row-cycle"),
                Some(correct) => t!("row-verdict", correct),
            },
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
