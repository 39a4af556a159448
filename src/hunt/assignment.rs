//! The problem that a program is meant to solve: its inputs, and its right answers.

use std::sync::Arc;

use super::{maps, simpler};
use crate::hunt::like::Imitation;
use crate::hunt::stretches::stretches;
use crate::judge::{Ruling, check, right_output};
use crate::map::{Dice, Map, MapFile, Rules, read};

/// How many cases each round like a sample has, and their side.
const ROUNDS: [[usize; 2]; 7] = [[100, 2], [300, 3], [500, 4], [500, 5], [500, 6], [400, 8], [40, 60]];

#[derive(Clone, Debug)]
pub(crate) enum Assignment {
    Judge(Rules),
    Like(Box<Imitation>),
}

impl Assignment {
    /// The batches of cases to test, with the small cases first.
    pub(super) fn rounds<'a>(&'a self, seed: u64, dice: &'a mut Dice) -> Box<dyn Iterator<Item = Vec<Arc<Map>>> + 'a> {
        match self {
            Self::Judge(rules) => Box::new(maps::rounds(*rules, seed, dice).into_iter()),
            Self::Like(like) => Box::new(ROUNDS.into_iter().map(|[cases, side]| like.random(cases, side, dice))),
        }
    }

    /// Two cases whose right answers differ, if there are such.
    pub(super) fn unlike_maps(&self) -> Option<[Arc<Map>; 2]> {
        let maps = match self {
            Self::Judge(rules) => return Some(maps::unlike_maps(*rules)),
            Self::Like(like) => like.random(20, 6, &mut Dice::new(0)),
        };
        let other = maps.iter().find(|map| self.right_output(map) != self.right_output(&maps[0]))?;
        Some([&maps[0], other].map(Arc::clone))
    }

    pub(super) fn most_cases(&self) -> usize {
        if matches!(self, Self::Like(like) if !like.has_many()) { 1 } else { usize::MAX }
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
            Self::Like(like) => {
                cases.iter().map(like.form.judge_of(&read::decode(output, None).text, cases.len())).collect()
            }
        }
    }

    pub(crate) fn right_output(&self, map: &Arc<Map>) -> String {
        match self {
            Self::Judge(_) => right_output(map),
            Self::Like(like) => like.form.right_output(map),
        }
    }

    /// Inputs simpler than `cases`, the boldest first.
    pub(super) fn simpler<'a>(&'a self, cases: &'a [Arc<Map>]) -> impl Iterator<Item = Vec<Arc<Map>>> {
        let fewer = stretches(cases.len(), 1).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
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
