//! The least that the way from a cell to a target can cost, by which A* and its kin steer.

use super::{Length, Problem, Value};
use crate::map::Cell;

/// With more targets than this, the estimate is to the box around them rather than to each.
const MOST_AIMS: usize = 64;

impl Problem {
    /// No route from `cell` to a target costs less.
    pub(crate) fn estimate(&self, cell: Cell) -> Value {
        self.distance(cell) * Value::from(self.estimated_move())
    }

    /// What the estimate counts for each move.
    pub(crate) fn estimated_move(&self) -> u32 {
        self.rules.estimated_move(self.cost_floor())
    }

    /// How far the nearest target would be if every cell were floor.
    #[inline]
    pub(crate) fn distance(&self, cell: Cell) -> Value {
        let (weights, stack) = (self.weights(), self.stack());
        let (floor, cell) = (if stack.floors > 1 { stack.floor_of(cell) } else { 0 }, stack.place(cell));
        let gap = |at: usize, first: usize, last: usize| at.abs_diff(at.clamp(first, last)) as u32;
        let to_box = |&[first, last]: &[Cell; 2]| {
            let floors = if stack.floors > 1 { gap(floor, stack.floor_of(first), stack.floor_of(last)) } else { 0 };
            // A box that spans floors has every row.
            let spans = stack.floors > 1 && stack.floor_of(first) != stack.floor_of(last);
            let rows = if spans { 0 } else { gap(cell.row, stack.place(first).row, stack.place(last).row) };
            let within = self.map().moves().least_length(rows, gap(cell.col, first.col, last.col));
            weights.of(within.plus(Length::straight(floors)))
        };
        self.aims().iter().map(to_box).min().unwrap_or(0)
    }

    fn aims(&self) -> &[[Cell; 2]] {
        self.aims.get_or_init(|| {
            let each = self.targets().iter().map(|&target| [target; 2]);
            let around = |[first, last]: [Cell; 2], [cell, _]: [Cell; 2]| {
                [Cell::new(first.row, first.col.min(cell.col)), Cell::new(cell.row, last.col.max(cell.col))]
            };
            if self.targets().len() <= MOST_AIMS { each.collect() } else { each.reduce(around).into_iter().collect() }
        })
    }
}
