//! A walk along a route, beat by beat: a move takes one beat, and so does each second of a fight.

use std::collections::HashMap;

use crate::map::{Cell, Size};
use crate::rules::{Problem, Value};
use crate::search::{Beat, Cycle, Route, Search};

#[derive(Debug)]
pub(crate) struct Walk {
    pub cells: Vec<Cell>,
    /// For each of those, the beat at which its fight, if any, is over.
    cleared_at: Vec<u32>,
    /// By cell of the map: one more than its place on the route, or 0.
    places: Vec<u32>,
    size: Size,
    /// Where there are layers: by cell of the map, its places on the route.
    visits: HashMap<Cell, Vec<usize>>,
    /// The negative cycle that it goes round, and by place what it has cost so far.
    laps: Option<(Cycle, Vec<Value>)>,
}

/// Where the walk stands at some beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The hero's place on the route.
    pub place: usize,
    pub cell: Cell,
    pub fight_left: u32,
    /// What this beat was spent on. Beat 0 has nothing.
    pub beat: Option<Beat>,
}

impl Walk {
    pub(crate) fn new(Route(cells): Route, problem: &Problem) -> Self {
        let mut places = vec![0; problem.size().area()];
        let mut cleared_at = Vec::with_capacity(cells.len());
        for (place, &cell) in (1..).zip(&cells) {
            places[problem.size().index(cell)] = place;
            cleared_at.push(cleared_at.last().map_or(0, |before| before + 1 + problem.hit_points(cell)));
        }
        let mut visits = HashMap::<Cell, Vec<usize>>::new();
        for (place, &cell) in cells.iter().enumerate().filter(|_| problem.states().is_some()) {
            visits.entry(problem.map().own(cell)).or_default().push(place);
        }
        Self { cells, cleared_at, places, visits, size: problem.size(), laps: None }
    }

    /// The way of a finished `run` to `end`; or round and round its `cycle`, if it has proved one.
    pub(crate) fn of(run: &Search, end: Cell, cycle: Option<&Cycle>) -> Option<Self> {
        let problem = run.problem();
        let Some(cycle) = cycle else { return Some(Self::new(run.route(end)?, problem)) };
        let walk = Self::new(cycle.laps(problem)?, problem);
        let mut spent: Vec<Value> = vec![0];
        for (at, pair) in walk.cells.windows(2).enumerate() {
            spent.push(spent[at].saturating_add(problem.move_cost(pair[0], pair[1])).max(-Value::MAX));
        }
        Some(Self { laps: Some((cycle.clone(), spent)), ..walk })
    }

    pub(crate) fn cycle(&self) -> Option<&Cycle> {
        self.laps.as_ref().map(|(cycle, _)| cycle)
    }

    /// The value at a `place` of the way of `run`.
    pub(crate) fn value_at(&self, run: &Search, place: usize) -> Value {
        self.laps.as_ref().map_or_else(|| run.value(self.cells[place]).unwrap_or(0), |(_, spent)| spent[place])
    }

    /// Where the way is on the map's own `cell` in any state: the last time up to `place`, or else the first.
    pub(crate) fn visit(&self, cell: Cell, place: usize) -> Option<usize> {
        let visits = self.visits.get(&cell)?;
        Some(visits[visits.partition_point(|&visit| visit <= place).saturating_sub(1)])
    }

    /// The last place up to `place` at which it is on `cell`.
    pub(crate) fn latest_visit(&self, cell: Cell, place: usize) -> Option<usize> {
        let lap = self.cycle().map_or(usize::MAX, |cycle| cycle.nodes.len());
        let visits = std::iter::successors(self.place_of(cell), |later| later.checked_sub(lap));
        visits.take_while(|&visit| self.cells[visit] == cell).find(|&visit| visit <= place)
    }

    pub(crate) fn beats(&self) -> u32 {
        self.cleared_at.last().copied().unwrap_or(0)
    }

    pub(crate) fn place_of(&self, cell: Cell) -> Option<usize> {
        (self.places[self.size.index(cell)] as usize).checked_sub(1)
    }

    pub(crate) fn cleared_at(&self, place: usize) -> u32 {
        self.cleared_at[place]
    }

    pub(crate) fn moment(&self, now: u32) -> Moment {
        let now = now.min(self.beats());
        let place = self.cleared_at.partition_point(|&cleared| cleared < now);
        let cell = self.cells[place];
        let beat = place.checked_sub(1).map(|before| match now - self.cleared_at[before] {
            1 => Beat::Move { from: self.cells[before], to: cell },
            _ => Beat::Fight { at: cell },
        });
        Moment { place, cell, fight_left: self.cleared_at[place] - now, beat }
    }
}
