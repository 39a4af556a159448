//! Turning a map and a choice of algorithms into a problem that all of them can search.

use std::sync::Arc;

use super::Algorithm;
use super::policy::Need;
use crate::map::{Map, Rules};
use crate::rules::{Direction, Problem, Textbook};
use crate::words::t;

/// A search that the map's rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The algorithm heads for a goal, and the map has none.
    #[error("{}", t!("needs-a-goal", algorithm = .0.name()))]
    NeedsGoal(Algorithm),
    /// The algorithm needs every move to cost 0 or 1.
    #[error("{}", t!("needs-costs-of-0-or-1", algorithm = .0.name()))]
    NeedsSmallCosts(Algorithm),
    /// The algorithm cannot take a negative cost.
    #[error("{}", t!("needs-no-negative-edge", algorithm = .0.name()))]
    NeedsNoNegativeEdge(Algorithm),
    /// The algorithm goes by estimates, and the graph has none.
    #[error("{}", t!("needs-estimate-lines", algorithm = .0.name()))]
    NeedsEstimates(Algorithm),
    /// The algorithm differs from another only on a map with layers.
    #[error("{}", t!("needs-some-layers", algorithm = .0.name()))]
    NeedsLayers(Algorithm),
    /// A backward search was asked under rules that do not allow one.
    #[error("{}", t!("not-reversible", rules = .0.name()))]
    NotReversible(Rules),
}

impl SearchError {
    fn lacking(algorithm: Algorithm, need: Need) -> Self {
        match need {
            Need::Goal => Self::NeedsGoal(algorithm),
            Need::SmallCosts => Self::NeedsSmallCosts(algorithm),
            Need::NoNegativeEdge => Self::NeedsNoNegativeEdge(algorithm),
            Need::Estimates => Self::NeedsEstimates(algorithm),
            Need::Layers => Self::NeedsLayers(algorithm),
        }
    }
}

/// How the classic solution searches.
pub(crate) fn textbook_search(problem: &Problem) -> (Algorithm, Direction) {
    match problem.textbook() {
        Some(Textbook::LinkedEntries) => (Algorithm::Requeue, Direction::Backward),
        _ => (Algorithm::Spfa, Direction::Forward),
    }
}

/// The problem of `map`, if all of `algorithms` can search it in `direction`.
pub(super) fn checked_problem(
    map: &Arc<Map>,
    algorithms: &[Algorithm],
    direction: Direction,
) -> Result<Problem, SearchError> {
    let problem = Problem::new(map, direction);
    let searched = problem.clone().unwrap_or_else(|| Problem::forward(map));
    match algorithms
        .iter()
        .find_map(|algorithm| Some(SearchError::lacking(*algorithm, algorithm.policy().unmet_need(&searched)?)))
    {
        Some(objection) => Err(objection),
        None => problem.ok_or(SearchError::NotReversible(map.rules())),
    }
}

/// The problem that the flags `--backward` and `--textbook` ask for. The textbook chooses its own direction.
pub(crate) fn problem_for(
    map: &Arc<Map>,
    algorithms: &[Algorithm],
    backward: bool,
    textbook: bool,
) -> Result<Arc<Problem>, SearchError> {
    let direction = match (backward, textbook.then(|| Problem::forward(map))) {
        (true, _) => Direction::Backward,
        (false, problem) => problem.map_or(Direction::Forward, |problem| textbook_search(&problem).1),
    };
    Ok(Arc::new(checked_problem(map, algorithms, direction)?.by_textbook(textbook)))
}
