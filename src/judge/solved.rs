//! The right answer to one case, as the distances that a program must print.

use std::sync::Arc;

use crate::map::{Map, Node};
use crate::rules::{MINUS_INFINITY, Problem, Value};
use crate::search::{Answer, Solver, Wanted};

/// One value of a right answer.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Distance {
    Finite(f64),
    NoPath,
    /// A negative cycle leads there.
    Unbounded,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Asked {
    /// `None` for the answer to a whole case.
    pub place: Option<Node>,
    pub distance: Distance,
}

pub(crate) struct Solved {
    pub problem: Arc<Problem>,
    pub answer: Answer,
}

impl Distance {
    pub(super) fn of(problem: &Problem, value: Option<Value>) -> Self {
        match value {
            None => Self::NoPath,
            Some(MINUS_INFINITY) => Self::Unbounded,
            Some(value) => Self::Finite(problem.real(value)),
        }
    }

    pub(super) fn text(self) -> String {
        match self {
            Self::Finite(value) => ((value * 1e6).round() / 1e6).to_string(),
            Self::NoPath => "inf".to_owned(),
            Self::Unbounded => "-inf".to_owned(),
        }
    }
}

impl Solved {
    pub(crate) fn of(map: &Arc<Map>, wanted: Wanted) -> Self {
        let problem = Arc::new(Problem::forward(map));
        Self { answer: Solver::default().solve(&problem, wanted).answer(wanted), problem }
    }

    /// The goal's distance or, with no goal, that of each place.
    pub(crate) fn distances(&self) -> Vec<Asked> {
        let Self { problem, answer } = self;
        if problem.has_goal() {
            return vec![Asked { place: None, distance: Distance::of(problem, answer.length) }];
        }
        let asked = |place: Node| Asked { place: Some(place), distance: Distance::of(problem, answer.distance(place)) };
        problem.places().map(asked).collect()
    }

    /// Whether a start leads to a negative cycle.
    pub(crate) fn has_cycle(&self) -> bool {
        self.answer.cycle.is_some()
    }
}

pub(super) fn is_start(problem: &Problem, place: Node) -> bool {
    problem.origins().binary_search(&place).is_ok()
}
