//! Grids that are simpler than a failing one.

use std::ops::Range;

use super::{Grids, Plan, Proportions};
use crate::hunt::stretches::{cuts_to_try, stretches};
use crate::map::{Cell, Symbol};

/// A square map loses rows and columns together. Each stretch of rows is tried with so many stretches of columns.
const COLUMN_CUTS: usize = 8;

enum Change {
    RemoveFloors(Range<usize>),
    Cut(Cut),
    Clear(Vec<Cell>),
}

/// What is left out of each floor.
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Grids {
    /// The largest changes come first. Each plan is made only when it is asked for, since it may be large.
    pub(in crate::hunt::like) fn simpler(&self, plan: Plan) -> impl Iterator<Item = Plan> {
        let tries = cuts_to_try(plan.size().area());
        let fixed = self.fixed(&plan);
        let is_feature = |cell: &Cell| plan.at(*cell) != self.plain && !fixed.contains_key(cell);
        let features: Vec<Cell> = plan.size().cells().filter(is_feature).collect();
        let holding =
            |symbols: &Vec<Symbol>| features.iter().copied().filter(|&cell| symbols.contains(&plan.at(cell))).collect();
        let locks = self.locks.iter().map(holding).filter(|cells: &Vec<Cell>| !cells.is_empty());
        let groups = locks.chain(stretches(features.len(), 0).take(tries).map(|cut| features[cut].to_vec()));

        let floors = stretches(plan.floors.len(), self.floors.least).take(tries).map(Change::RemoveFloors);
        let cuts = self.cuts(&plan).into_iter().take(2 * tries).map(Change::Cut);
        let changes: Vec<Change> = floors.chain(cuts).chain(groups.map(Change::Clear)).collect();
        changes.into_iter().filter_map(move |change| self.changed(&plan, change)).filter(|plan| self.is_legal(plan))
    }

    /// The largest first.
    fn cuts(&self, plan: &Plan) -> Vec<Cut> {
        let size = plan.floor_size();
        let (rows, cols) = (stretches(size.rows, self.rows.least), || stretches(size.cols, self.cols.least));
        let with_cols = |rows: Range<usize>| {
            let alike: Vec<Range<usize>> = cols().filter(|cols| cols.len() == rows.len()).take(COLUMN_CUTS).collect();
            alike.into_iter().map(move |cols| Cut { rows: rows.clone(), cols })
        };
        let mut cuts: Vec<Cut> = match self.proportions {
            Proportions::Square => rows.flat_map(with_cols).collect(),
            _ => rows.map(|rows| Cut { rows, cols: 0..0 }).chain(cols().map(|cols| Cut { rows: 0..0, cols })).collect(),
        };
        cuts.sort_by_key(|cut| (size.rows - cut.rows.len()) * (size.cols - cut.cols.len()));
        cuts
    }

    /// `None` if the change would remove an end that is given by its numbers.
    fn changed(&self, plan: &Plan, change: Change) -> Option<Plan> {
        let mut plan = plan.clone();
        match change {
            Change::RemoveFloors(floors) => drop(plan.floors.drain(floors)),
            Change::Cut(Cut { rows, cols }) => return plan.without(rows, cols),
            Change::Clear(cells) => {
                for cell in cells {
                    plan.set(cell, self.plain);
                }
            }
        }
        Some(plan)
    }
}
