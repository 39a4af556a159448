//! `wayfront solve`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::Result;

use super::answer::{write_json, write_text};
use super::distances::GraphAnswer;
use super::flags::{self, Reading, SearchFlags};
use super::layers::LayerAnswer;
use super::report::{self, Meter};
use crate::map::Map;
use crate::map::read::StatedCost;
use crate::rules::{AnswerForm, Problem};
use crate::search::{Algorithm, Answer, Board, Optimum, Score, Search, Solver, Wanted};
use crate::words::t;

/// Output is written once this much has gathered.
const BATCH_BYTES: usize = 1 << 16;

/// Two threads take turns of so many cells: a few milliseconds. A case counts as no fewer than the least.
const SHARE_CELLS: usize = 1 << 18;
const LEAST_CASE_CELLS: usize = 100;

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    #[arg(help = t!("flag-map"), default_value = "-")]
    map: PathBuf,
    #[arg(help = t!("flag-solve-algo"), long, value_parser = flags::algorithm(), ignore_case = true)]
    algo: Option<Algorithm>,
    #[arg(help = t!("flag-solve-json"), long)]
    json: bool,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &SolveArgs) -> Result<()> {
    let file = args.reading.streaming(true).load(&args.map)?.file;
    // A case that the algorithm cannot take must not come after half an answer. Only `--algo` looks at the cells.
    args.search.problem(&file.cases()[0], &[])?;
    if args.algo.is_some() {
        file.all_cases().try_for_each(|map| args.search.problem(&map, args.algo.as_slice()).map(drop))?;
    }
    let (meter, mut cases) = (Meter::new(), (1..).zip(file.all_cases()).peekable());
    let mut output = BufWriter::with_capacity(BATCH_BYTES, &meter);
    let solver = || CaseSolver { args, stated_costs: &file.stated_costs, solver: Solver::default(), meter: &meter };
    let (mut own, mut helper, mut helped) = (solver(), solver(), Vec::new());
    // Warnings and progress would come out of order from a second thread, and these cases have neither.
    let has_help = args.algo.is_none()
        && !args.search.textbook
        && Problem::forward(&file.cases()[0]).answer_form() != AnswerForm::Numbers;
    while let Some(first) = cases.next() {
        meter.show(|| t!("progress-case", case = first.0, cases = file.case_count()));
        let mut share = || {
            let mut cells = 0;
            let mut fits = |(_, map): &NumberedMap| {
                cells += map.extent().max(LEAST_CASE_CELLS);
                has_help && cells <= SHARE_CELLS
            };
            std::iter::from_fn(|| cases.next_if(&mut fits)).collect::<Vec<NumberedMap>>()
        };
        let (ours, theirs) = (share(), share());
        thread::scope(|scope| {
            let help = (!theirs.is_empty()).then(|| scope.spawn(|| helper.answer(theirs, &mut helped)));
            own.answer([first].into_iter().chain(ours), &mut output)?;
            help.map_or(Ok(()), |help| help.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        output.write_all(&helped)?;
        helped.clear();
    }
    Ok(output.flush()?)
}

/// A map, and its number from 1.
type NumberedMap = (usize, Arc<Map>);

/// Answers cases on one thread.
struct CaseSolver<'a> {
    args: &'a SolveArgs,
    stated_costs: &'a [StatedCost],
    solver: Solver,
    meter: &'a Meter,
}

impl CaseSolver<'_> {
    fn answer(&mut self, cases: impl IntoIterator<Item = NumberedMap>, output: &mut impl Write) -> Result<()> {
        let Self { args, meter, .. } = *self;
        for (case, map) in cases {
            let problem = args.search.problem(&map, args.algo.as_slice())?;
            let algorithm = args.algo.or(args.search.textbook.then(|| args.search.algorithm(&map)));
            let run = algorithm.map(|algorithm| {
                let mut search = Search::on(&Board::new(&problem), algorithm);
                meter.finish(&mut search);
                if !algorithm.is_exact_on(&problem) && !Score::of(&search, &Optimum::new(&problem)).correct {
                    meter.around(|| report::warning(&t!("answer-is-wrong", case, algorithm = algorithm.name())));
                }
                search
            });
            if let Some(graph) = problem.graph() {
                let optimum = Optimum::new(&problem);
                let answer = GraphAnswer::new(&optimum, run.as_ref());
                if args.json {
                    answer.write_json(output, graph)?
                } else {
                    answer.write_text(output, graph)?
                }
                continue;
            }
            if problem.states().is_some() {
                let wanted = if args.json { Wanted::Route } else { Wanted::Cost };
                let solved = run.is_none().then(|| Optimum::of_layers(&problem, wanted)).flatten();
                let answer = run.as_ref().map(LayerAnswer::Run).or(solved.as_ref().map(LayerAnswer::Solved));
                answer.iter().try_for_each(|answer| answer.write(output, args.json))?;
                continue;
            }
            let answer = run.map_or_else(|| self.solver.solve(&problem), |run| run.answer()).in_time(&problem);
            if let Some(warning) =
                self.stated_costs.get(case - 1).and_then(|&stated| difference(case, stated, &problem, &answer))
            {
                meter.around(|| report::warning(&warning));
            }
            if args.json { write_json(output, &problem, &answer)? } else { write_text(output, &problem, &answer)? }
        }
        Ok(())
    }
}

/// A warning, if the answer is not the length that the scenario states.
fn difference(case: usize, stated: StatedCost, problem: &Problem, answer: &Answer) -> Option<String> {
    let found = if let Answer::Route(route) = answer { route.length(problem).real() } else { -1.0 };
    (!stated.is_met_by(found)).then(|| {
        let [stated, found] = [stated.length, found].map(|cost| format!("{cost:.*}", stated.decimals.clamp(1, 12)));
        t!("scenario-differs", case, stated, found)
    })
}
