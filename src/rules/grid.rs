//! Any other map: what is the least cost of the nearest goal, or else of every cell?

use super::RuleSet;
use crate::map::{Map, Move};

#[derive(Debug)]
pub(super) struct GridRules;

impl RuleSet for GridRules {
    fn moves(&self, map: &Map) -> &'static [Move] {
        map.moves().list()
    }
}
