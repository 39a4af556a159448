//! The least that a path from a cell to a target can cost, by which A* and greedy search steer.

use super::GridProblem;
use crate::map::Cell;
use crate::rules::Value;

/// With more targets than this, the estimate is to one box around them all.
const MOST_BOXES: usize = 64;

/// A box around some targets, by its top left and bottom right cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    first: Cell,
    last: Cell,
}

impl GridProblem {
    /// What the estimate counts for each move.
    pub(crate) fn estimated_move(&self) -> u32 {
        // Nothing is known of a move that the rules price by both of its cells, so it may be free.
        if self.rules.move_pricing().is_some() { 0 } else { self.rules.estimated_move(self.cost_floor()) }
    }

    /// How far the nearest target would be if every cell were floor.
    #[inline]
    pub(crate) fn distance(&self, cell: Cell) -> Value {
        let (weights, floor_rows) = (self.weights(), self.stack().floor.rows);
        let floor_and_row = |cell: Cell| match cell.row < floor_rows {
            true => (0, cell.row),
            false => (cell.row / floor_rows, cell.row % floor_rows),
        };
        let gap = |at: usize, first: usize, last: usize| at.abs_diff(at.clamp(first, last)) as u32;
        let (floor, row) = floor_and_row(cell);
        let to_box = |&Bounds { first, last }: &Bounds| {
            let ((first_floor, first_row), (last_floor, last_row)) = (floor_and_row(first), floor_and_row(last));
            // A box that spans floors has every row.
            let rows = if first_floor == last_floor { gap(row, first_row, last_row) } else { 0 };
            let within_floor = self.map.moves().least_length(rows, gap(cell.col, first.col, last.col));
            weights.of(within_floor) + Value::from(gap(floor, first_floor, last_floor)) * weights.straight
        };
        self.target_bounds().iter().map(to_box).min().unwrap_or(0)
    }

    fn target_bounds(&self) -> &[Bounds] {
        self.target_bounds.get_or_init(|| {
            let each = self.targets.iter().map(|&target| Bounds { first: target, last: target });
            if self.targets.len() <= MOST_BOXES {
                return each.collect();
            }
            // The targets come in reading order, so the first has the top row and the latest the bottom one.
            let widened = |all: Bounds, next: Bounds| Bounds {
                first: Cell::new(all.first.row, all.first.col.min(next.first.col)),
                last: Cell::new(next.last.row, all.last.col.max(next.last.col)),
            };
            each.reduce(widened).into_iter().collect()
        })
    }
}
