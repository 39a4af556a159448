//! How a finished run did.

use super::{Algorithm, Counters, Cycle, Optimum, Search};
use crate::map::Cell;
use crate::rules::{Objective, Value};

/// More cells than this are counted rather than named.
const MOST_NAMED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub algorithm: Algorithm,
    pub counters: Counters,
    /// Whether its answer would be accepted.
    pub correct: bool,
    /// Reachable cells that it never reached, and cells that it left with too poor a value.
    pub missed: CellCount,
    pub misvalued: CellCount,
    /// The cells that its answer stars, or gives a cost.
    pub stops: usize,
    /// The cost of its route to the goal, where it has one.
    pub route_cost: Option<Value>,
    /// The negative cycle that it ended by proving.
    pub cycle: Option<Cycle>,
    /// 0 for an algorithm that has none.
    pub rounds: u32,
}

/// How many cells there are of some sort, and the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellCount {
    pub count: usize,
    pub first: Vec<Cell>,
}

impl Score {
    pub(crate) fn of(search: &Search, optimum: &Optimum) -> Self {
        let (problem, route_cost) = (search.problem(), search.reached_target().and_then(|target| search.value(target)));
        let stops = || {
            problem
                .map()
                .size()
                .cells()
                .filter(|&cell| search.best_value(cell).is_some() && problem.counts_as_stop(cell))
                .count()
        };
        let stops = if problem.has_goal() { 0 } else { stops() };
        // The answer itself would take more memory than the search.
        let correct = match problem.objective() {
            _ if search.proved_cycle() => true,
            Objective::Route => route_cost == optimum.best(),
            Objective::Stops => problem
                .size()
                .cells()
                .all(|cell| !problem.counts_as_stop(cell) || search.value(cell).is_some() == optimum.can_stop(cell)),
            Objective::Costs => {
                problem.map().size().cells().all(|cell| search.best_value(cell) == optimum.best_value(cell))
            }
        };
        let mut score = Self {
            algorithm: search.algorithm(),
            counters: search.counters(),
            correct,
            missed: CellCount::default(),
            misvalued: CellCount::default(),
            stops,
            route_cost,
            cycle: search.found_cycle(optimum),
            rounds: search.round().map_or(0, |round| round.number),
        };
        // An exact algorithm leaves no cell wrong, so a large map need not be read through for it.
        if search.algorithm().is_exact_on(problem) {
            return score;
        }
        for cell in search.problem().size().cells().filter(|&cell| optimum.is_wrong_in(search, cell)) {
            let cells = if search.value(cell).is_some() { &mut score.misvalued } else { &mut score.missed };
            cells.count += 1;
            if cells.first.len() < MOST_NAMED {
                cells.first.push(cell);
            }
        }
        score
    }

    /// Whether any cell is wrong, which it can be even when the answer is right.
    pub(crate) fn has_wrong_cells(&self) -> bool {
        self.missed.count + self.misvalued.count > 0
    }
}
