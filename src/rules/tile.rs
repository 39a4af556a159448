//! What it takes to enter one cell.

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub cost: u32,
    /// Entering takes all that is left of the budget.
    pub ends_move: bool,
    /// It may be crossed, but not stopped on.
    pub must_be_left: bool,
}

/// A move that the rules allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    /// All that has been paid since the origin.
    pub spent: Value,
    pub goes_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Blocked,
    TooCostly,
    Occupied,
}

impl Tile {
    pub(crate) const fn costing(cost: u32) -> Self {
        Self { cost, ends_move: false, must_be_left: false }
    }

    /// Entering this tile, having spent `spent` out of `budget`. The `textbook` ends a move without taking the rest.
    #[inline(always)]
    pub(crate) fn enter(self, spent: Value, budget: Value, textbook: bool) -> Result<Arrival, Refusal> {
        let paid = spent + Value::from(self.cost);
        if paid > budget {
            return Err(Refusal::TooCostly);
        }
        let spent = if self.ends_move && !textbook { budget } else { paid };
        if self.must_be_left && spent == budget {
            return Err(Refusal::Occupied);
        }
        Ok(Arrival { spent, goes_on: !self.ends_move })
    }
}
