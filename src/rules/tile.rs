//! What it takes to enter one cell.

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub cost: u32,
    /// No search goes on from it.
    pub ends_move: bool,
    /// It may be crossed, but not stopped on.
    pub must_be_left: bool,
}

/// A move that the rules allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    /// All that has been paid since the origin.
    pub spent: Value,
    /// Whether the node that takes it may be queued.
    pub is_queued: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Blocked,
    TooCostly,
    Occupied,
}

/// How a tile that ends the move does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEnd {
    /// It takes all that is left of the budget, and is never queued.
    Drains,
    /// It costs what any other does and is queued, but no move leads out of it.
    DeadEnd,
}

impl Tile {
    pub(crate) const fn costing(cost: u32) -> Self {
        Self { cost, ends_move: false, must_be_left: false }
    }

    /// Entering this tile, having spent `spent` out of `budget`.
    #[inline(always)]
    pub(crate) fn enter(self, spent: Value, budget: Value, move_end: MoveEnd) -> Result<Arrival, Refusal> {
        let paid = spent + Value::from(self.cost);
        if paid > budget {
            return Err(Refusal::TooCostly);
        }
        let drains = self.ends_move && move_end == MoveEnd::Drains;
        let spent = if drains { budget } else { paid };
        if self.must_be_left && spent == budget {
            return Err(Refusal::Occupied);
        }
        Ok(Arrival { spent, is_queued: !drains })
    }
}
