//! What a rule set decides.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::tile::Tile;
use crate::map::{Cell, Grid, Move, Terrain};

/// What a map asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// Every cell on which a move within the budget can end.
    Stops,
    /// The cheapest route to a goal.
    Route,
    /// The least cost of every cell.
    Costs,
}

/// What a value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    MvLeft,
    /// A walk is then told second by second, rather than move by move.
    Seconds,
    Cost,
}

/// What stands on a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalKind {
    Plain,
    Princess,
}

/// How an answer is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerForm {
    /// The map with a star on each cell where Y can stop, as the judge wants it.
    StarredMap,
    /// A line for each second of the walk to the goal, as the judge wants it.
    Walk,
    Numbers,
}

/// How the usual solution in C++ works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Textbook {
    /// A search from the start, with a flag for the cells that are in the queue.
    InQueueFlag,
    /// A search from the goal, with an array that keeps every entry and a link to its source.
    LinkedEntries,
    /// A search from the starts with an array of distances, in whichever order the algorithm pops.
    Distances,
    /// A search with an array of distances, over the adjacency lists of a graph.
    AdjacencyLists,
}

/// Gives the cost of the move from one cell to another.
pub(crate) type MovePricing = fn(&Grid, Cell, Cell) -> u32;

/// All that differs between the rule sets of grids. Most of it has a default: a cell costs what its terrain does.
pub(crate) trait RuleSet: Debug + Sync + RefUnwindSafe {
    /// The moves, in the order in which they are examined.
    fn moves(&self, map: &Grid) -> &'static [Move];

    fn measure(&self) -> Measure {
        Measure::Cost
    }

    fn goal_kind(&self) -> GoalKind {
        GoalKind::Plain
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Numbers
    }

    fn textbook(&self) -> Textbook {
        Textbook::Distances
    }

    /// What an estimate counts for each move, where no cell costs less than `least`.
    fn estimated_move(&self, least: u32) -> u32 {
        least
    }

    /// The tile of a terrain, or `None` where it is never entered.
    fn tile(&self, terrain: &Terrain) -> Option<Tile> {
        terrain.cost.map(|cost| Tile::costing(cost.into()))
    }

    /// How a move is priced, under rules where that depends on both of its cells. Layers take no notice of it.
    fn move_pricing(&self) -> Option<MovePricing> {
        None
    }

    /// The cells whose tile depends on where they are, and not on their terrain alone.
    fn special_cells<'a>(&self, _map: &'a Grid) -> Box<dyn Iterator<Item = Cell> + 'a> {
        Box::new(std::iter::empty())
    }

    /// What becomes of its terrain's `tile` at `cell`.
    fn placed(&self, _map: &Grid, _cell: Cell, tile: Tile) -> Tile {
        tile
    }

    /// Whether a route costs the same from either end, so that a search may set out from the goal.
    fn is_reversible(&self) -> bool {
        false
    }

    /// The enemy, if any, that ends the move of whoever steps on `cell`.
    fn guard(&self, _map: &Grid, _cell: Cell) -> Option<Cell> {
        None
    }

    /// How much of a tile's cost is told as a fight on it.
    fn fight(&self, _tile: Tile) -> u32 {
        0
    }
}
