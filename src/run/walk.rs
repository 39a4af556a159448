//! A walk along a route, beat by beat: a move takes one beat, and so does each second of a fight.

use crate::map::{Cell, Size};
use crate::rules::Problem;
use crate::search::{Beat, Route};

#[derive(Debug)]
pub(crate) struct Walk {
    pub cells: Vec<Cell>,
    /// For each of those, the beat at which its fight, if any, is over.
    cleared_at: Vec<u32>,
    /// By cell of the map: one more than its place on the route, or 0.
    places: Vec<u32>,
    size: Size,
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
        Self { cells, cleared_at, places, size: problem.size() }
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
