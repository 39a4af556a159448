//! The names of a graph's nodes, numbered in the order in which they first appear.

use std::borrow::Cow;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use crate::map::graph::{ListedEdge, NodeNames};
use crate::map::read::text::{is_separator, is_spreadsheet_error, number};
use crate::map::read::weight::Weight;
use crate::words::narrow;

/// The table of numbers has at most so many places for each node, so that one huge number cannot make it huge.
const MOST_PLACES_EACH: usize = 4;
const UNKNOWN: u32 = u32::MAX;

/// A node as a file names it. `7` and `07` are one node.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Name<'a> {
    Number(i64),
    Word(Cow<'a, str>),
}

#[derive(Debug, Default)]
pub(super) struct Names<'a> {
    all: IndexSet<Name<'a>, RandomState>,
    /// By small number, its node if that has been looked up. In a large graph this is much quicker than hashing.
    by_number: Vec<u32>,
}

impl<'a> Name<'a> {
    pub(super) fn of(word: impl Into<Cow<'a, str>>) -> Self {
        let word = word.into();
        number(&word).filter(|number| number.unsigned_abs() < i64::MAX as u64).map_or(Self::Word(word), Self::Number)
    }

    /// Whether it is punctuation, such as `->` or `2:`, and so part of a notation that we would misread.
    pub(super) fn is_mark(&self) -> bool {
        let Self::Word(word) = self else { return false };
        let is_punctuation = |c: char| narrow(c).is_ascii_punctuation() || ('←'..='⇿').contains(&c) || c == '—';
        let is_piece_of_literal = word.matches(['[', '{']).count() != word.matches([']', '}']).count();
        is_piece_of_literal
            || is_spreadsheet_error(word)
            || word.starts_with(is_separator)
            || word.ends_with(is_separator)
            || word.chars().all(is_punctuation)
            || word.contains("->")
            || word.ends_with([':', '：'])
    }
}

impl<'a> Names<'a> {
    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn contains(&self, name: &Name<'a>) -> bool {
        self.all.contains(name)
    }

    pub(super) fn get(&self, node: u32) -> Option<&Name<'a>> {
        self.all.get_index(node as usize)
    }

    pub(super) fn find(&mut self, name: &Name<'a>) -> Option<u32> {
        let place = match *name {
            Name::Number(number) if (number as u64) < (MOST_PLACES_EACH * self.len()) as u64 => number as usize,
            _ => return self.all.get_index_of(name).map(|node| node as u32),
        };
        if place >= self.by_number.len() {
            self.by_number.resize(place + 1, UNKNOWN);
        }
        if self.by_number[place] == UNKNOWN {
            self.by_number[place] = self.all.get_index_of(name)? as u32;
        }
        Some(self.by_number[place])
    }

    /// A name such as `2.0`, where `2` is a node too. The two are surely meant to be one.
    pub(super) fn second_spelling(&self) -> Option<&str> {
        self.all.iter().find_map(|name| {
            let Name::Word(word) = name else { return None };
            let whole = Weight::read(word).map(Weight::reduced).filter(|value| value.decimals == 0)?;
            self.contains(&Name::Number(whole.digits)).then_some(&**word)
        })
    }

    pub(super) fn add(&mut self, name: Name<'a>) -> u32 {
        self.all.insert_full(name).0 as u32
    }

    /// Nodes that are all numbers go in numeric order, and the `edges` follow them. Words stay as they first appeared.
    pub(super) fn in_order(self, edges: &mut [ListedEdge]) -> NodeNames {
        let mut names: Vec<Name<'a>> = self.all.into_iter().collect();
        if names.iter().all(|name| matches!(name, Name::Number(_))) {
            let mut order: Vec<u32> = (0..names.len() as u32).collect();
            order.sort_by_key(|&id| &names[id as usize]);
            let mut ranks = vec![0; order.len()];
            for (rank, id) in (0..).zip(order) {
                ranks[id as usize] = rank;
            }
            for edge in edges.iter_mut() {
                edge.from = ranks[edge.from as usize];
                edge.to = ranks[edge.to as usize];
            }
            names.sort();
        }
        let written = |name: Name<'_>| match name {
            Name::Number(number) => number.to_string().into(),
            Name::Word(word) => word.into(),
        };
        NodeNames::Given(names.into_iter().map(written).collect())
    }
}
