//! Any other map: what is the least cost of the nearest goal, or else of every cell?

use super::{Question, RuleSet};
use crate::map::{Map, Move};

#[derive(Debug)]
pub(super) struct Grid;

impl RuleSet for Grid {
    fn question(&self, map: &Map) -> Question {
        if map.goal().is_some() { Question::Route } else { Question::Costs }
    }

    fn moves(&self, map: &Map) -> &'static [Move] {
        map.moves().list()
    }
}
