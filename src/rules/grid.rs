//! Any other map: what is the least cost of the nearest goal, or else of every cell?

use super::{Objective, RuleSet};
use crate::map::{Map, Move};

#[derive(Debug)]
pub(super) struct Grid;

impl RuleSet for Grid {
    fn objective(&self, map: &Map) -> Objective {
        if map.goal().is_some() || map.layer_rules().wants_keys { Objective::Route } else { Objective::Costs }
    }

    fn moves(&self, map: &Map) -> &'static [Move] {
        map.moves().list()
    }
}
