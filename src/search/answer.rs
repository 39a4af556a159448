//! What a finished search says, and whether that is right.

use std::iter;

use super::Search;
use super::parents::follow;
use crate::map::Cell;
use crate::rules::{Direction, Length, Objective, Problem, Value};

/// Marks a cell on which the move can end.
const STAR: u8 = b'*';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The map's symbols, with a star on each cell where the move can end.
    Stops(Vec<u8>),
    Route(Route),
    NoRoute,
    /// Of every cell that is reached, in reading order.
    Costs(Vec<Option<Length>>),
}

/// The cells that are walked, from the start on. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(pub Vec<Cell>);

/// One move of a walk, or one second of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Move { from: Cell, to: Cell },
    Fight { at: Cell },
}

impl Route {
    pub(crate) fn beats<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Beat> + 'a {
        self.0.windows(2).flat_map(|pair| {
            let fight = iter::repeat_n(Beat::Fight { at: pair[1] }, problem.hit_points(pair[1]) as usize);
            iter::once(Beat::Move { from: pair[0], to: pair[1] }).chain(fight)
        })
    }

    pub(crate) fn length(&self, problem: &Problem) -> Length {
        let moves = self.0.windows(2).map(|pair| problem.move_length(pair[0], pair[1]));
        moves.fold(problem.start_length(self.0[0]), Length::plus)
    }

    /// Its length as a value.
    pub(crate) fn cost(&self, problem: &Problem) -> Value {
        problem.weights().of(self.length(problem))
    }

    /// Parent links from `end` to the origin, in walking order. `None` if they lead round a cycle.
    pub(super) fn traced(problem: &Problem, end: Cell, parent: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let mut cells = Vec::new();
        follow(end, problem.size().area(), parent, &mut cells).ok()?;
        if problem.direction() == Direction::Forward {
            cells.reverse();
        }
        Some(Self(cells))
    }
}

impl Answer {
    /// `target` is the one that was reached, if any was.
    pub(super) fn new(
        problem: &Problem,
        target: Option<Cell>,
        is_reached: impl Fn(Cell) -> bool,
        parent: impl Fn(Cell) -> Option<Cell>,
    ) -> Self {
        match problem.objective() {
            Objective::Route => {
                target.and_then(|end| Route::traced(problem, end, parent)).map_or(Self::NoRoute, Self::Route)
            }
            Objective::Costs => Self::Costs(lengths(problem, is_reached, parent)),
            Objective::Stops => {
                let mut picture = problem.map().ascii();
                for (cell, symbol) in problem.size().cells().zip(&mut picture) {
                    if is_reached(cell) && problem.counts_as_stop(cell) {
                        *symbol = STAR;
                    }
                }
                Self::Stops(picture)
            }
        }
    }

    /// The same answer without the paths that break the problem's time limit.
    pub(crate) fn in_time(self, problem: &Problem) -> Self {
        let is_in_time = |length: &Length| problem.is_in_time(problem.weights().of(*length));
        match self {
            _ if problem.map().task().limit.is_none() => self,
            Self::Route(route) if !is_in_time(&route.length(problem)) => Self::NoRoute,
            Self::Costs(costs) => Self::Costs(costs.into_iter().map(|cost| cost.filter(is_in_time)).collect()),
            other => other,
        }
    }

    #[cfg(test)]
    pub(crate) fn is_right(&self, optimum: &super::Optimum) -> bool {
        match self {
            Self::Stops(picture) => {
                let mut cells = optimum.problem().size().cells().zip(picture);
                cells.all(|(cell, &symbol)| (symbol == STAR) == optimum.can_stop(cell))
            }
            Self::Route(route) => optimum.best() == Some(route.cost(optimum.problem())),
            Self::NoRoute => optimum.best().is_none(),
            Self::Costs(costs) => {
                let value = |length: Length| optimum.problem().weights().of(length);
                optimum.problem().size().cells().zip(costs).all(|(cell, cost)| cost.map(value) == optimum.value(cell))
            }
        }
    }

    /// The cells that it stars, in reading order.
    pub(crate) fn stars(&self, problem: &Problem) -> impl Iterator<Item = Cell> {
        let picture = if let Self::Stops(picture) = self { &picture[..] } else { &[] };
        memchr::memchr_iter(STAR, picture).map(|at| problem.size().cell(at))
    }
}

/// Adds up each cell's way along the parent links, so that nothing is rounded.
fn lengths(
    problem: &Problem,
    is_reached: impl Fn(Cell) -> bool,
    parent: impl Fn(Cell) -> Option<Cell>,
) -> Vec<Option<Length>> {
    let size = problem.size();
    let (mut lengths, mut chain) = (vec![None::<Length>; size.area()], Vec::new());
    for cell in size.cells().filter(|&cell| is_reached(cell)) {
        let unmeasured = |cell: &Cell| lengths[size.index(*cell)].is_none();
        if follow(cell, size.area(), |cell| parent(cell).filter(unmeasured), &mut chain).is_err() {
            chain.clear();
        }
        while let Some(cell) = chain.pop() {
            let length =
                parent(cell).and_then(|from| Some(lengths[size.index(from)]?.plus(problem.move_length(from, cell))));
            lengths[size.index(cell)] = Some(length.unwrap_or_else(|| problem.start_length(cell)));
        }
    }
    lengths
}

impl Search {
    /// What the search would print if it ended now.
    pub(crate) fn answer(&self) -> Answer {
        Answer::new(self.problem(), self.reached_target(), |cell| self.value(cell).is_some(), |cell| self.parent(cell))
    }

    /// The route between the origin and `end`, in walking order.
    pub(crate) fn route(&self, end: Cell) -> Option<Route> {
        self.value(end).and_then(|_| Route::traced(self.problem(), end, |cell| self.parent(cell)))
    }
}
