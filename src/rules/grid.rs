//! Any other map: what is the least cost of the nearest goal, or else of every cell?

use super::RuleSet;
use crate::map::{Grid, Move};

#[derive(Debug)]
pub(super) struct GridRules;

impl RuleSet for GridRules {
    fn moves(&self, map: &Grid) -> &'static [Move] {
        map.moves().list()
    }
}
