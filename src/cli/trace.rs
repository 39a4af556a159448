//! `wayfront trace`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use serde_json::Number;

use super::answer::{JsonCell, number, pair};
use super::flags::{self, CaseFlag, Reading, SearchFlags};
use crate::map::Cell;
use crate::rules::{Problem, Value};
use crate::search::{Algorithm, Board, Event, Search, Step};
use crate::words::t;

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
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Fields {
    Start {
        cell: JsonCell,
        value: Option<Number>,
    },
    Pop {
        cell: JsonCell,
        value: Number,
    },
    Relax {
        from: JsonCell,
        cell: JsonCell,
        outcome: &'static str,
        old: Option<Number>,
        value: Option<Number>,
        queued: bool,
    },
}

impl StepJson {
    fn of(step: Step, problem: &Problem) -> Self {
        let real = |value: Value| number(problem, problem.real(value));
        let cell = pair(step.cell());
        let event = match step.event {
            Event::Start => Fields::Start { cell, value: None },
            Event::Pop(pop) => Fields::Pop { cell, value: real(pop.value) },
            Event::Relax(relax) => Fields::Relax {
                from: pair(relax.from),
                cell,
                outcome: relax.outcome.name(),
                old: relax.old.map(real),
                value: relax.offer.map(real),
                queued: relax.queued,
            },
        };
        Self { step: step.number, event }
    }
}

pub(crate) fn run(args: &TraceArgs) -> Result<()> {
    let document = args.case.select(args.reading.load(&args.map)?)?;
    let algorithm = args.algo.unwrap_or(args.search.algorithm(document.map()));
    let problem = args.search.problem(document.map(), &[algorithm])?;
    let search = Search::on(&Board::new(&problem), algorithm);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());

    let start = |&cell: &Cell| {
        let value = search.value(cell).map(|value| number(&problem, problem.real(value)));
        StepJson { step: 0, event: Fields::Start { cell: pair(cell), value } }
    };
    let starts: Vec<StepJson> = problem.origins().iter().map(start).collect();
    for record in starts.into_iter().chain(search.map(|step| StepJson::of(step, &problem))) {
        serde_json::to_writer(&mut output, &record).map_err(io::Error::from)?;
        output.write_all(b"\n")?;
    }
    Ok(output.flush()?)
}
