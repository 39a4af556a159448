//! HDU 3345, War Chess: where can `Y` stop, with so many movement points?

use super::{AnswerForm, Measure, RuleSet, Textbook, Tile};
use crate::map::{Cell, ENEMY, Grid, Kind, Move, Terrain};

#[derive(Debug)]
pub(super) struct Chess;

impl RuleSet for Chess {
    fn moves(&self, _: &Grid) -> &'static [Move] {
        &[Move::DOWN, Move::UP, Move::RIGHT, Move::LEFT]
    }

    fn measure(&self) -> Measure {
        Measure::MvLeft
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::StarredMap
    }

    fn textbook(&self) -> Textbook {
        Textbook::InQueueFlag
    }

    fn tile(&self, terrain: &Terrain) -> Option<Tile> {
        Some(Tile { must_be_left: terrain.kind == Kind::Partner, ..Tile::costing(terrain.cost?.into()) })
    }

    fn special_cells<'a>(&self, map: &'a Grid) -> Box<dyn Iterator<Item = Cell> + 'a> {
        let enemies = map.cells_of(|terrain| terrain.kind == Kind::Enemy);
        Box::new(enemies.into_iter().flat_map(|enemy| map.size().neighbours(enemy)))
    }

    fn placed(&self, map: &Grid, cell: Cell, tile: Tile) -> Tile {
        Tile { ends_move: self.guard(map, cell).is_some(), ..tile }
    }

    fn guard(&self, map: &Grid, cell: Cell) -> Option<Cell> {
        map.size().neighbours(cell).find(|&next| map.ascii_at(next) == ENEMY)
    }
}
