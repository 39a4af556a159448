//! `wayfront trace`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::flags::{self, Backward, Case, Reading};
use crate::map::Cell;
use crate::search::{Algorithm, Event, Search, Step};
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-compare-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-trace-algo"), long, default_value = "spfa", value_parser = flags::algorithm(), ignore_case = true)]
    algo: Algorithm,
    #[command(flatten)]
    backward: Backward,
    #[command(flatten)]
    case: Case,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Record {
    step: u64,
    #[serde(flatten)]
    event: Fields,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Fields {
    Start {
        cell: [usize; 2],
        value: Option<u32>,
    },
    Pop {
        cell: [usize; 2],
        value: u32,
    },
    Relax {
        from: [usize; 2],
        cell: [usize; 2],
        outcome: &'static str,
        old: Option<u32>,
        value: Option<u32>,
        queued: bool,
    },
}

impl From<Step> for Record {
    fn from(step: Step) -> Self {
        let pair = |cell: Cell| [cell.row, cell.col];
        let cell = pair(step.cell());
        let event = match step.event {
            Event::Start { value, .. } => Fields::Start { cell, value },
            Event::Pop(pop) => Fields::Pop { cell, value: pop.value },
            Event::Relax(relax) => Fields::Relax {
                from: pair(relax.from),
                cell,
                outcome: relax.outcome.name(),
                old: relax.old,
                value: relax.offer,
                queued: relax.queued,
            },
        };
        Self { step: step.number, event }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let document = args.case.select(args.reading.load(&args.map)?)?;
    let search = Search::new(document.map(), args.algo, args.backward.direction())?;
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for step in [search.step()].into_iter().chain(search) {
        serde_json::to_writer(&mut output, &Record::from(step)).map_err(io::Error::from)?;
        output.write_all(b"\n")?;
    }
    Ok(output.flush()?)
}
