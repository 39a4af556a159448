//! The problem that a program is meant to solve: its inputs, and its right answers.

use std::sync::Arc;

use super::{maps, simpler};
use crate::hunt::like::{Imitation, Shape};
use crate::hunt::stretches::stretches;
use crate::judge::{Answered, Ruling, check, right_output};
use crate::map::{Dice, Map, MapFile, Rules, read};

/// How many cases each round like a sample has, and their side.
const ROUNDS: [[usize; 2]; 7] = [[100, 2], [300, 3], [500, 4], [500, 5], [500, 6], [400, 8], [40, 60]];

#[derive(Clone, Debug)]
pub(crate) enum Assignment {
    Judge(Rules),
    Like(Box<Imitation>),
}

/// Cases that are tested together.
pub(super) struct Round {
    pub cases: Vec<Arc<Map>>,
    /// What its one case is, if it tests the limits.
    pub shape: Option<Shape>,
}

impl Assignment {
    /// The small cases come first. Each round is made only when it is asked for.
    pub(super) fn rounds<'a>(&'a self, seed: u64, dice: &'a mut Dice) -> Box<dyn Iterator<Item = Round> + 'a> {
        let random = |cases: Vec<Arc<Map>>| Round { cases, shape: None };
        match self {
            Self::Judge(rules) => Box::new(maps::rounds(*rules, seed, dice).into_iter().map(random)),
            Self::Like(like) => {
                let at_limits = like.at_limits(Dice::new(dice.seed()));
                let small = ROUNDS.into_iter().map(move |[cases, side]| random(like.random(cases, side, dice)));
                Box::new(small.chain(at_limits.map(|own| Round { cases: vec![own.map], shape: Some(own.shape) })))
            }
        }
    }

    /// Two cases whose right answers differ, if there are such.
    pub(super) fn unlike_maps(&self) -> Option<[Arc<Map>; 2]> {
        let maps = match self {
            Self::Judge(rules) => return Some(maps::unlike_maps(*rules)),
            Self::Like(like) => like.random(20, 6, &mut Dice::new(0)),
        };
        let output = |map: &Arc<Map>| self.right_output(std::slice::from_ref(map));
        let other = maps.iter().find(|map| output(map) != output(&maps[0]))?;
        Some([&maps[0], other].map(Arc::clone))
    }

    pub(super) fn most_cases(&self) -> usize {
        if let Self::Like(like) = self { like.cases()[1] } else { usize::MAX }
    }

    pub(super) fn least_cases(&self) -> usize {
        if let Self::Like(like) = self { like.cases()[0] } else { 1 }
    }

    pub(super) fn size_of(&self, map: &Map) -> String {
        if let Self::Like(like) = self { like.size_of(map) } else { map.world().size_in_words() }
    }

    pub(super) fn input(&self, cases: &[Arc<Map>]) -> String {
        match self {
            Self::Judge(_) => MapFile::of(cases.iter().cloned()).to_string(),
            Self::Like(like) => like.input(cases),
        }
    }

    pub(super) fn check(&self, cases: &[Arc<Map>], output: &[u8]) -> Vec<Ruling> {
        match self {
            Self::Judge(_) => check(cases, output),
            Self::Like(like) => like.marker.check(Answered { cases, output: &read::decode(output, None).text }),
        }
    }

    pub(crate) fn right_output(&self, cases: &[Arc<Map>]) -> String {
        match self {
            Self::Judge(_) => cases.iter().map(right_output).collect(),
            Self::Like(like) => like.marker.right_output(cases),
        }
    }

    /// Inputs simpler than `cases`, the boldest first.
    pub(super) fn simpler<'a>(&'a self, cases: &'a [Arc<Map>]) -> impl Iterator<Item = Vec<Arc<Map>>> {
        let fewer =
            stretches(cases.len(), self.least_cases()).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
        let plainer = cases.iter().enumerate().flat_map(move |(at, map)| {
            let maps: Box<dyn Iterator<Item = Arc<Map>>> = match self {
                Self::Judge(_) => {
                    Box::new(map.grid().into_iter().flat_map(simpler::simpler_maps).map(|grid| Arc::new(grid.into())))
                }
                Self::Like(like) => like.simpler(map),
            };
            maps.map(move |map| [&cases[..at], &[map], &cases[at + 1..]].concat())
        });
        fewer.chain(plainer)
    }
}
