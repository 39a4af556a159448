//! The hero's walk along a route, second by second.

use crate::map::{Cell, Map, Size};
use crate::search::{Beat, Route};

#[derive(Debug)]
pub(crate) struct Walk {
    pub cells: Vec<Cell>,
    /// For each of those, the second at which its fight, if any, is over.
    cleared_at: Vec<u32>,
    /// By cell of the map: one more than its place on the route, or 0.
    places: Vec<u32>,
    size: Size,
}

/// Where the walk stands at some second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The hero's place on the route.
    pub place: usize,
    pub cell: Cell,
    pub fight_left: u32,
    /// What this second was spent on. Second 0 has nothing.
    pub beat: Option<Beat>,
}

impl Walk {
    pub(crate) fn new(Route(cells): Route, map: &Map) -> Self {
        let mut places = vec![0; map.size().area()];
        let mut cleared_at = Vec::with_capacity(cells.len());
        for (place, &cell) in (1..).zip(&cells) {
            places[map.size().index(cell)] = place;
            cleared_at.push(cleared_at.last().map_or(0, |before| before + 1 + map.hit_points(cell)));
        }
        Self { cells, cleared_at, places, size: map.size() }
    }

    pub(crate) fn seconds(&self) -> u32 {
        self.cleared_at.last().copied().unwrap_or(0)
    }

    pub(crate) fn place_of(&self, cell: Cell) -> Option<usize> {
        (self.places[self.size.index(cell)] as usize).checked_sub(1)
    }

    pub(crate) fn cleared_at(&self, place: usize) -> u32 {
        self.cleared_at[place]
    }

    pub(crate) fn moment(&self, second: u32) -> Moment {
        let second = second.min(self.seconds());
        let place = self.cleared_at.partition_point(|&cleared| cleared < second);
        let cell = self.cells[place];
        let beat = place.checked_sub(1).map(|before| match second - self.cleared_at[before] {
            1 => Beat::Move { from: self.cells[before], to: cell },
            _ => Beat::Fight { at: cell },
        });
        Moment { place, cell, fight_left: self.cleared_at[place] - second, beat }
    }
}
