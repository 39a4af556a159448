//! What further runs show about a failure. Each clue is said only when it was tested.

use std::io;
use std::sync::Arc;

use super::{Failure, Hunt, LimitInput, Printed, Subject, Trial, cells};
use crate::hunt::like::Shape;
use crate::hunt::program::{Exit, Run};
use crate::judge;
use crate::map::{Grid, Map, Size};
use crate::rules::{Direction, Problem, Value};
use crate::search::{Algorithm, Prepared, Search, Solver, Wanted};
use crate::words::{sentences, t};

/// How often a failure is run again. A hang takes the whole time limit, and is run only once more.
const REPEATS: usize = 5;
/// The most cases that are run again one by one.
const MOST_ALONE: usize = 8;
/// A fault in the logic shows on a map within these.
const SMALL_SIDE: usize = 20;
const SMALL_AREA: usize = 50;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The same input failed in only some of its runs.
    Unsteady {
        failed: usize,
        runs: usize,
    },
    /// It gave up with an exit status of its own, and had read nothing.
    NoInput,
    NoOutput,
    SameOutput,
    NeverEnds,
    FirstCaseOnly,
    /// Every case passes by itself.
    LeftOver,
    Large(Demands),
    /// It has passed the small random inputs, and first failed on this one.
    AtLimits(LimitInput),
    /// It ends on smaller inputs, and ran out of time on this one.
    Slow,
    /// At the limits, an array or a number type may be too small. At the least size, a special case may be missing.
    Overflow {
        is_least: bool,
    },
}

/// What a map asks of a program's arrays.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Demands {
    size: Size,
    /// What a FIFO queue takes in all, from the start and, where a search may begin there, from the goal.
    entries: u64,
    entries_backward: Option<u64>,
    route: Option<RouteLength>,
}

#[derive(Debug, PartialEq, Eq)]
struct RouteLength {
    cells: usize,
    seconds: Value,
}

impl Demands {
    fn of(map: &Arc<Map>, size: Size) -> Self {
        let entries = |direction: Direction| {
            let mut search = Search::on(&Prepared::new(&Arc::new(Problem::new(map, direction)?)), Algorithm::Requeue);
            search.run(u64::MAX);
            Some(search.counters().pops)
        };
        let problem = Arc::new(Problem::forward(map));
        let answer = Solver::default().solve(&problem, Wanted::Route).answer(Wanted::Route);
        let route =
            answer.route.zip(answer.length).map(|(route, seconds)| RouteLength { cells: route.0.len(), seconds });
        Self {
            size,
            entries: entries(Direction::Forward).unwrap_or(0),
            entries_backward: entries(Direction::Backward),
            route,
        }
    }
}

impl Clue {
    /// What one run shows by itself.
    pub(super) fn of_run(run: &Run) -> Option<Self> {
        let errors = String::from_utf8_lossy(&run.errors);
        // An interpreter's own message is the better hint.
        let is_explained =
            ["Traceback", "Exception", "SyntaxError", "IndentationError"].iter().any(|word| errors.contains(word))
                && !errors.contains("FileNotFound");
        match run.exit {
            _ if run.has_read || is_explained => None,
            Exit::Crash(status) if status.code().is_some_and(|code| (-1..=255).contains(&code)) => Some(Self::NoInput),
            Exit::Normal => Some(Self::NoInput),
            _ => None,
        }
    }

    pub(crate) fn is_unsteady(&self) -> bool {
        matches!(self, Self::Unsteady { .. })
    }

    /// Whether it only asks about a cause, which the line of a fault makes idle.
    pub(crate) fn is_guess(&self) -> bool {
        !matches!(self, Self::LeftOver | Self::Large(_) | Self::AtLimits(_))
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Self::Unsteady { failed, runs } => t!("clue-unsteady", failed, runs),
            Self::NoInput => t!("clue-no-input"),
            Self::NoOutput => t!("clue-no-output"),
            Self::SameOutput => t!("clue-same-output"),
            Self::NeverEnds => t!("clue-never-ends"),
            Self::FirstCaseOnly => t!("clue-first-case-only"),
            Self::LeftOver => t!("clue-left-over"),
            Self::AtLimits(input) => t!("clue-at-limits", shape = input.shape.words(), size = input.size.clone()),
            Self::Slow => t!("clue-slow"),
            &Self::Overflow { is_least } => t!("clue-overflow", is_least),
            Self::Large(Demands { size, entries, entries_backward, route }) => {
                let queue = match entries_backward {
                    Some(backward) => t!("clue-queue-both", entries, backward),
                    None => t!("clue-queue", entries),
                };
                let route = route.as_ref().map(|RouteLength { cells, seconds }| t!("clue-route", cells, seconds));
                let opening = t!("clue-large", size);
                let closing = t!("clue-harsh");
                sentences([opening, queue].into_iter().chain(route).chain([closing]))
            }
        }
    }
}

impl<S: Subject> Hunt<'_, S> {
    pub(super) fn clues(&mut self, trial: &Trial, origin: Option<LimitInput>) -> io::Result<Vec<Clue>> {
        let runs = 1 + if trial.failure == Some(Failure::TimeLimit) { 1 } else { REPEATS };
        let mut failed = 1;
        for _ in 1..runs {
            failed += usize::from(self.attempt(trial.cases.clone(), trial.time_limit)?.failure == trial.failure);
        }
        if failed < runs {
            return Ok(vec![Clue::Unsteady { failed, runs }]);
        }
        if let Some(clue) = Clue::of_run(&trial.run) {
            return Ok(vec![clue]);
        } else if let Some(input) = origin {
            let is_least = input.shape == Shape::Least;
            let is_slow = trial.failure == Some(Failure::TimeLimit) && !is_least;
            return Ok(vec![Clue::AtLimits(input), if is_slow { Clue::Slow } else { Clue::Overflow { is_least } }]);
        }
        if matches!(trial.failure, Some(Failure::WrongAnswer | Failure::OutputLimit))
            && self.printed != Printed::Various
            && let Some(maps) = self.assignment.unlike_maps()
        {
            for map in maps {
                self.attempt(vec![map], self.time_limit)?;
            }
            if let Printed::Always(output) = &self.printed {
                return Ok(vec![if output.trim_ascii().is_empty() { Clue::NoOutput } else { Clue::SameOutput }]);
            }
        }
        let is_large = |size: Size| size.area() > SMALL_AREA || size.rows.max(size.cols) > SMALL_SIDE;
        let answered = trial.rulings.iter().filter(|ruling| !ruling.lines.is_empty()).count();
        Ok(Vec::from_iter(match &trial.cases[..] {
            _ if self.printed == Printed::NeverEnded => Some(Clue::NeverEnds),
            [map]
                if trial.failure == Some(Failure::TimeLimit)
                    && !judge::is_known(map.rules())
                    && cells(&trial.cases) > SMALL_AREA =>
            {
                Some(Clue::Slow)
            }
            [map] => {
                let size = map.grid().map(Grid::size).filter(|&size| judge::is_known(map.rules()) && is_large(size));
                size.map(|size| Clue::Large(Demands::of(map, size)))
            }
            _ if trial.failure.is_some_and(Failure::is_slight) || !self.each_passes_alone(trial)? => None,
            _ if trial.failure == Some(Failure::WrongAnswer) && answered == 1 => Some(Clue::FirstCaseOnly),
            _ => Some(Clue::LeftOver),
        }))
    }

    pub(super) fn each_passes_alone(&mut self, trial: &Trial) -> io::Result<bool> {
        for map in &trial.cases {
            let passes = |alone: Trial| matches!(alone.failure, None | Some(Failure::ExitStatus));
            if trial.cases.len() > MOST_ALONE || !passes(self.attempt(vec![Arc::clone(map)], self.time_limit)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
