//! `wayfront solve`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::Result;

use super::answer::{self, write_json};
use super::flags::{self, Reading, SearchFlags};
use super::report::{self, Meter};
use crate::judge::{stated, write_answer};
use crate::map::read::StatedCost;
use crate::map::{Map, MapFile};
use crate::rules::{AnswerForm, Problem};
use crate::search::{Algorithm, Answer, Optimum, Score, Search, Solver, Usage, Wanted, queue_room};
use crate::teach::summary;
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
        for map in file.all_cases() {
            let problem = args.search.problem(&map, args.algo.as_slice())?;
            queue_room(&problem, args.algo.as_slice(), Usage::ONE)?;
        }
    }
    let (meter, mut cases) = (Meter::new(), (1..).zip(file.all_cases()).peekable());
    let mut output = BufWriter::with_capacity(BATCH_BYTES, &meter);
    let solver = || CaseSolver { args, file: &file, solver: Solver::default(), meter: &meter };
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
    file: &'a MapFile,
    solver: Solver,
    meter: &'a Meter,
}

impl CaseSolver<'_> {
    fn answer(&mut self, cases: impl IntoIterator<Item = NumberedMap>, output: &mut impl Write) -> Result<()> {
        let Self { args, meter, file, .. } = *self;
        let printing = Some(&file.statement.printing).filter(|printing| printing.is_stated());
        for (case, map) in cases {
            let problem = args.search.problem(&map, args.algo.as_slice())?;
            let wanted = match problem.answer_form() {
                _ if args.json => answer::wanted(&problem),
                AnswerForm::Walk => Wanted::Route,
                AnswerForm::StarredMap | AnswerForm::Numbers => printing.map_or(Wanted::Length, stated::wanted),
            };
            let algorithm = args.algo.or(args.search.textbook.then(|| args.search.algorithm(&map)));
            let stepped =
                algorithm.map(|algorithm| self.stepped(case, &problem, algorithm, wanted)).transpose()?.flatten();
            let answer = stepped.unwrap_or_else(|| self.solver.solve(&problem, wanted).answer(wanted));
            let stated = file.stated_costs.get(case - 1);
            if let Some(warning) = stated.and_then(|&stated| difference(case, stated, &problem, &answer)) {
                meter.around(|| report::warning(&warning));
            }
            match printing {
                _ if args.json => write_json(output, &problem, &answer)?,
                Some(printing) => stated::write(output, printing, &problem, &answer)?,
                None => write_answer(output, &problem, &answer)?,
            }
        }
        Ok(())
    }

    /// The answer of `algorithm`, right or wrong. A right run that stops before it has all that is `wanted` gives none,
    /// and leaves the answer to the solver.
    fn stepped(
        &self,
        case: usize,
        problem: &Arc<Problem>,
        algorithm: Algorithm,
        wanted: Wanted,
    ) -> Result<Option<Answer>> {
        let mut search = Search::alone(problem, algorithm)?;
        self.meter.finish(&mut search)?;
        let is_exact = algorithm.is_exact_on(problem);
        let score = (!is_exact).then(|| Score::of(&search, &Optimum::without_paths(problem)));
        if let Some(score) = score.filter(|score| !score.correct) {
            let warning = t!("answer-is-wrong", case, cause = summary::cause_of_error(problem, &score));
            self.meter.around(|| report::warning(&warning));
        }
        if search.proved_cycle() {
            self.meter.around(|| report::warning(&t!("answer-is-ours", case, algorithm = algorithm.name())));
        }
        let lacks_values =
            is_exact && search.stopped_at_goal() && matches!(wanted, Wanted::Values | Wanted::Everything);
        Ok((!search.proved_cycle() && !lacks_values).then(|| search.answer(wanted)))
    }
}

/// A warning, if the answer is not the length that the scenario states.
fn difference(case: usize, stated: StatedCost, problem: &Problem, answer: &Answer) -> Option<String> {
    let found = answer.length.map_or(-1.0, |length| problem.real(length));
    (!stated.is_met_by(found)).then(|| {
        let [stated, found] = [stated.length, found].map(|cost| format!("{cost:.*}", stated.decimals.clamp(1, 12)));
        t!("scenario-differs", case, stated, found)
    })
}
