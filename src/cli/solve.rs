//! `wayfront solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::flags::{self, Backward, Reading};
use super::report::{self, Meter};
use crate::judge::write_answer;
use crate::search::{Algorithm, Optimum, Search, Solver};

/// Output is written once this much has gathered.
const BATCH_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the name of a built-in map
    #[arg(default_value = "-")]
    map: PathBuf,
    /// Step this algorithm, instead of using the fastest right one
    #[arg(long, value_parser = flags::algorithm(), ignore_case = true)]
    algo: Option<Algorithm>,
    #[command(flatten)]
    backward: Backward,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = args.reading.load(&args.map)?.file;
    let (mut solver, mut meter, mut output) = (Solver::default(), Meter::new(), Vec::new());
    let (direction, cases) = (args.backward.direction(), file.cases().len());
    for (case, map) in (1..).zip(file.cases()) {
        let answer = match args.algo {
            None => solver.solve(map, direction)?,
            Some(algorithm) => {
                let mut search = Search::new(map, algorithm, direction)?;
                meter.finish(&mut search);
                let answer = search.answer();
                if !algorithm.corrects() && !answer.is_right(&Optimum::new(Arc::clone(search.board()))) {
                    meter.wipe();
                    report::warning(&format!(
                        "case {case}: this answer is wrong, since bfs is right only where all costs are equal"
                    ));
                }
                answer
            }
        };
        write_answer(&mut output, map, &answer);
        if output.len() >= BATCH_BYTES || case == cases {
            meter.wipe();
            io::stdout().write_all(&output)?;
            output.clear();
        }
        meter.show(|| format!("case {case} of {cases}"));
    }
    Ok(io::stdout().flush()?)
}
