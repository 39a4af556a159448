//! A graph: what is the distance of the nearest goal, or else of every node?

use super::{Objective, RuleSet, Textbook};
use crate::map::{Map, Move};

#[derive(Debug)]
pub(super) struct GraphRules;

impl RuleSet for GraphRules {
    fn objective(&self, map: &Map) -> Objective {
        if map.goal().is_some() { Objective::Route } else { Objective::Costs }
    }

    /// Its edges take their place.
    fn moves(&self, _map: &Map) -> &'static [Move] {
        &[]
    }

    fn textbook(&self) -> Textbook {
        Textbook::AdjacencyLists
    }
}
