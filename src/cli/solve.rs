//! `wayfront solve`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::answer::{write_json, write_text};
use super::flags::{self, Manner, Reading};
use super::report::{self, Meter};
use crate::rules::Problem;
use crate::search::{Algorithm, Answer, Board, Optimum, Search, Solver};
use crate::words::t;

/// Output is written once this much has gathered.
const BATCH_BYTES: usize = 1 << 16;

/// Scenarios round their lengths.
const TOLERANCE: f64 = 0.001;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-map"), default_value = "-")]
    map: PathBuf,
    #[arg(help = t!("flag-solve-algo"), long, value_parser = flags::algorithm(), ignore_case = true)]
    algo: Option<Algorithm>,
    #[arg(help = t!("flag-solve-json"), long)]
    json: bool,
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = args.reading.packing(true).load(&args.map)?.file;
    // A case that the algorithm cannot take must not come after half an answer. Only `--algo` looks at the cells.
    if args.algo.is_some() || !file.cases()[0].rules().is_judged() {
        file.all_cases().try_for_each(|map| args.manner.problem(&map, args.algo.as_slice()).map(drop))?;
    }
    let (mut solver, meter, cases) = (Solver::default(), Meter::new(), file.case_count());
    let mut output = BufWriter::with_capacity(BATCH_BYTES, &meter);
    for (case, map) in (1..).zip(file.all_cases()) {
        let problem = args.manner.problem(&map, args.algo.as_slice())?;
        let answer = match args.algo.or(args.manner.textbook.then(|| args.manner.algorithm(&map))) {
            None => solver.solve(&problem),
            Some(algorithm) => {
                let mut search = Search::on(&Board::new(&problem), algorithm);
                meter.finish(&mut search);
                let answer = search.answer();
                if !algorithm.is_exact() && !answer.is_right(&Optimum::new(&problem)) {
                    meter.around(|| report::warning(&t!("answer-is-wrong", case, algorithm = algorithm.name())));
                }
                answer
            }
        };
        if let Some(warning) =
            file.stated_costs.get(case - 1).and_then(|&stated| difference(case, stated, &problem, &answer))
        {
            meter.around(|| report::warning(&warning));
        }
        if args.json {
            write_json(&mut output, &problem, &answer)?
        } else {
            write_text(&mut output, &problem, &answer)?
        }

        meter.show(|| t!("progress-case", case, cases));
    }
    Ok(output.flush()?)
}

/// A warning, if the answer is not the length that the scenario states in `millionths`.
fn difference(case: usize, millionths: u64, problem: &Problem, answer: &Answer) -> Option<String> {
    let found = if let Answer::Route(route) = answer { route.length(problem).real() } else { -1.0 };
    let stated = millionths as f64 / 1e6;
    ((found - stated).abs() > TOLERANCE).then(|| {
        let [stated, found] = [stated, found].map(|cost| format!("{cost:.5}"));
        t!("scenario-differs", case, stated, found)
    })
}
