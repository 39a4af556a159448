//! HDU 1026, Ignatius and the Princess I: what is the fastest path, fights included?

use super::{AnswerForm, GoalKind, Measure, RuleSet, Textbook, Tile};
use crate::map::{Cell, Grid, Move};

/// The second that it takes to walk into any cell.
const WALK: u32 = 1;

#[derive(Debug)]
pub(super) struct Princess;

impl RuleSet for Princess {
    fn moves(&self, _: &Grid) -> &'static [Move] {
        &[Move::RIGHT, Move::LEFT, Move::DOWN, Move::UP]
    }

    fn measure(&self) -> Measure {
        Measure::Seconds
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Walk
    }

    fn textbook(&self) -> Textbook {
        Textbook::LinkedEntries
    }

    fn goal_kind(&self) -> GoalKind {
        GoalKind::Princess
    }

    /// The usual bound for this problem is the bare distance.
    fn estimated_move(&self, _least: u32) -> u32 {
        WALK
    }

    fn special_cells<'a>(&self, map: &'a Grid) -> Box<dyn Iterator<Item = Cell> + 'a> {
        Box::new(std::iter::once(map.start()))
    }

    /// A monster on the start is not fought.
    fn placed(&self, map: &Grid, cell: Cell, tile: Tile) -> Tile {
        if cell == map.start() { Tile::costing(WALK) } else { tile }
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn fight(&self, tile: Tile) -> u32 {
        tile.cost - WALK
    }
}
