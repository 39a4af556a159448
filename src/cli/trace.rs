//! `wayfront trace`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::answer::{JsonPlace, JsonValue, place, value};
use super::flags::{self, CaseFlag, Reading, SearchFlags};
use crate::map::Node;
use crate::rules::Value;
use crate::search::{Algorithm, Event, Optimum, Search, Step};
use crate::words::{Language, t};

#[derive(clap::Args)]
pub(crate) struct TraceArgs {
    #[arg(help = t!("flag-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-trace-algo"), long, value_parser = flags::algorithm(), ignore_case = true)]
    algo: Option<Algorithm>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    case: CaseFlag,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct StepJson {
    step: u64,
    #[serde(flatten)]
    event: Fields,
    /// The state of `cell`, where there are layers.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Fields {
    Start {
        cell: JsonPlace,
        value: Option<JsonValue>,
    },
    Pop {
        cell: JsonPlace,
        value: JsonValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        round: Option<u32>,
    },
    Relax {
        from: JsonPlace,
        cell: JsonPlace,
        outcome: &'static str,
        old: Option<JsonValue>,
        value: Option<JsonValue>,
        queued: bool,
    },
    Cycle {
        nodes: Vec<JsonPlace>,
    },
}

/// The fields of `step`, which `search` has just taken.
fn fields(step: Step, search: &Search) -> Fields {
    let problem = search.problem();
    let (cell, real) = (place(problem, step.node()), |own: Value| value(problem, own));
    match step.event {
        Event::Start => Fields::Start { cell, value: None },
        Event::Pop(pop) => {
            Fields::Pop { cell, value: real(pop.value), round: search.round().map(|round| round.number) }
        }
        Event::Relax(relax) => Fields::Relax {
            from: place(problem, relax.from),
            cell,
            outcome: relax.outcome.name(),
            old: relax.old.map(real),
            value: relax.offer.map(real),
            queued: relax.queued,
        },
    }
}

pub(crate) fn run(args: &TraceArgs) -> Result<()> {
    let document = args.case.select(args.reading.load(&args.map)?)?;
    let algorithm = args.algo.unwrap_or(args.search.algorithm(document.map()));
    let problem = args.search.problem(document.map(), &[algorithm])?;
    let mut search = Search::alone(&problem, algorithm)?;
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut write = |step: u64, node: Node, event: Fields| {
        let state = problem.states().map(|states| Language::English.during(|| states.state_name(node)));
        super::json::write(&mut output, &StepJson { step, event, state })?;
        output.write_all(b"\n")
    };
    for &start in problem.origins() {
        write(
            0,
            start,
            Fields::Start {
                cell: place(&problem, start),
                value: search.value_of(start).map(|own| value(&problem, own)),
            },
        )?;
    }
    while let Some(step) = search.next() {
        write(step.number, step.node(), fields(step, &search))?;
    }
    if let Some(cycle) = search.proved_cycle().then(|| search.found_cycle(&Optimum::without_paths(&problem))).flatten()
    {
        write(
            search.step_number(),
            cycle.nodes[0],
            Fields::Cycle { nodes: cycle.nodes.iter().map(|&node| place(&problem, node)).collect() },
        )?;
    }
    output.flush()?;
    super::report::ensure_ended(&search)
}
