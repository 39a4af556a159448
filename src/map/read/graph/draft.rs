//! One graph as it is read: its nodes are not yet numbered, and its weights not yet scaled to the file's decimals.

use std::collections::HashMap;

use super::names::{Name, Names};
use super::plain::Routine;
use crate::map::graph::{Graph, ListedEdge, MAX_DECIMALS, MAX_DISTANCE, MAX_NODES, NodeNames};
use crate::map::read::ReadError;
use crate::map::read::cause::{Cause, Help};
use crate::map::read::format::Direction;
use crate::map::read::text::{LineNumber, Quote, number};
use crate::map::read::weight::Weight;

/// The number of nodes that the file gives, and where it gives it.
#[derive(Clone, Copy, Debug)]
pub(super) struct NodeCount<'a> {
    pub count: usize,
    pub place: &'a str,
}

#[derive(Debug)]
enum Nodes<'a> {
    /// Whole numbers, which count from 0 or from 1. Until that is known, an edge holds the numbers as they are written.
    Numbered { size: NodeCount<'a>, first_zero: Option<&'a str>, first_highest: Option<&'a str> },
    /// Whichever occur. A file that says how many there are may not name more.
    Named { names: Names<'a>, size: Option<NodeCount<'a>> },
    /// The rows of a matrix with no labels.
    Rows(usize),
}

#[derive(Debug)]
pub(super) struct Draft<'a> {
    text: &'a str,
    nodes: Nodes<'a>,
    edges: Vec<ListedEdge>,
    /// In a directed graph, an edge that leads both ways is listed once for each.
    is_directed: bool,
    pub decimals: u32,
    /// The size of the weight that is furthest from 0, and the record that has it.
    largest: (u64, &'a str),
}

impl<'a> NodeCount<'a> {
    pub(super) fn new(text: &str, count: i64, place: &'a str) -> Result<Self, ReadError> {
        match (1..=MAX_NODES as i64).contains(&count) {
            true => Ok(Self { count: count as usize, place }),
            false => Err(Cause::TooManyNodes.at(text, place)),
        }
    }
}

impl<'a> Draft<'a> {
    fn new(text: &'a str, nodes: Nodes<'a>, is_directed: bool) -> Self {
        Self { text, nodes, edges: Vec::new(), is_directed, decimals: 0, largest: (0, text) }
    }

    /// With a `size`, the nodes are numbers unless the `first` of them is a word.
    pub(super) fn of_edges(text: &'a str, size: Option<NodeCount<'a>>, first: Option<&str>, is_directed: bool) -> Self {
        let nodes = match size {
            Some(size) if first.is_none_or(|first| number(first).is_some()) => {
                Nodes::Numbered { size, first_zero: None, first_highest: None }
            }
            _ => Nodes::Named { names: Names::default(), size },
        };
        Self::new(text, nodes, is_directed)
    }

    pub(super) fn of_rows(text: &'a str, side: usize) -> Self {
        Self::new(text, Nodes::Rows(side), true)
    }

    /// Makes room for so many edges. The caller knows that the text is long enough to hold them.
    pub(super) fn reserve(&mut self, edges: usize) {
        self.edges.reserve(edges);
    }

    /// The number by which its edges hold the node of this `name`, which stands at `place`.
    #[inline(always)]
    pub(super) fn node(&mut self, name: Name<'a>, place: &'a str) -> Result<u32, ReadError> {
        match (&mut self.nodes, &name) {
            (Nodes::Numbered { size, first_zero, first_highest }, &Name::Number(number))
                if number as u64 <= size.count as u64 =>
            {
                if number == 0 {
                    first_zero.get_or_insert(place);
                } else if number as usize == size.count {
                    first_highest.get_or_insert(place);
                }
                Ok(number as u32)
            }
            (Nodes::Named { names, .. }, _) => match names.find(&name) {
                Some(node) => Ok(node),
                None => self.other_node(name, place),
            },
            _ => self.other_node(name, place),
        }
    }

    /// A node that is new, or a fault.
    fn other_node(&mut self, name: Name<'a>, place: &'a str) -> Result<u32, ReadError> {
        let (text, found) = (self.text, || match &name {
            Name::Number(number) => Quote::of(&number.to_string()),
            Name::Word(word) => Quote::of(word),
        });
        let out_of_range = |size: NodeCount<'_>| Cause::NodeOutOfRange {
            found: found(),
            nodes: size.count,
            line: LineNumber::of(text, size.place),
        };
        let cause = match &mut self.nodes {
            _ if name.is_mark() => Cause::MarkIsNoNode(found()),
            Nodes::Numbered { size, .. } if matches!(name, Name::Number(_)) => out_of_range(*size),
            Nodes::Numbered { .. } | Nodes::Rows(_) => Cause::NodeNotANumber(found()),
            Nodes::Named { names, size: Some(size), .. } if names.len() == size.count => out_of_range(*size),
            Nodes::Named { names, .. } if names.len() == MAX_NODES => Cause::TooManyNodes,
            Nodes::Named { names, .. } => return Ok(names.add(name)),
        };
        Err(cause.at(text, place))
    }

    /// Checks a start or a goal that the file gives beside the edges. A 0 there also shows that the nodes count from 0.
    pub(super) fn check_end(&mut self, word: &'a str) -> Result<(), ReadError> {
        match &self.nodes {
            Nodes::Numbered { .. } => self.node(Name::of(word), word).map(drop),
            Nodes::Named { names, .. } if names.contains(&Name::of(word)) => Ok(()),
            Nodes::Rows(side) if number(word).is_some_and(|node| (0..=*side as i64).contains(&node)) => Ok(()),
            Nodes::Named { .. } | Nodes::Rows(_) => Err(Cause::NotANode(Quote::of(word)).at(self.text, word)),
        }
    }

    /// Notes that the header names node 0.
    pub(super) fn note_zero(&mut self, place: &'a str) {
        if let Nodes::Numbered { first_zero, .. } = &mut self.nodes {
            first_zero.get_or_insert(place);
        }
    }

    /// Reads the weight `word`, which stands at `place`.
    pub(super) fn weight(&self, word: &str, place: &str) -> Result<Weight, ReadError> {
        match Weight::read(word) {
            Some(weight) if weight.decimals <= MAX_DECIMALS => Ok(weight),
            Some(_) => Err(Cause::TooManyDecimals.at(self.text, place)),
            None => Err(Cause::BadWeight(Quote::of(word)).at(self.text, place)),
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, [from, to]: [u32; 2], weight: Weight, direction: Direction, record: &'a str) {
        let mut cost = weight.digits;
        if weight.decimals != self.decimals {
            self.rescale(weight.decimals);
            cost = weight.scaled(self.decimals);
        }
        if cost.unsigned_abs() > self.largest.0 {
            self.largest = (cost.unsigned_abs(), record);
        }
        self.edges.push(ListedEdge { from, to, cost });
        if self.is_directed && direction.is_two_way(cost) && from != to {
            self.edges.push(ListedEdge { from: to, to: from, cost });
        }
    }

    /// Which edges in this `direction` would tell it nothing new, and the list that they only have to be added to.
    pub(super) fn routine(&mut self, direction: Direction) -> Option<(Routine, &mut Vec<ListedEdge>)> {
        let Nodes::Numbered { size, first_zero, first_highest } = &self.nodes else { return None };
        let nodes = i64::from(first_zero.is_none())..size.count as i64 + i64::from(first_highest.is_some());
        let is_listed_once = !self.is_directed || direction == Direction::OneWay;
        (self.decimals == 0 && is_listed_once).then_some((Routine { nodes, largest: self.largest.0 }, &mut self.edges))
    }

    /// Gives the weights at least this many `decimals`, including those that have been read.
    pub(super) fn rescale(&mut self, decimals: u32) {
        if let more @ 1.. = decimals.saturating_sub(self.decimals) {
            for edge in &mut self.edges {
                edge.cost = edge.cost.saturating_mul(10_i64.pow(more));
            }
            self.decimals = decimals;
            self.largest.0 = self.largest.0.saturating_mul(10_u64.pow(more));
        }
    }

    /// Lists of neighbours give an undirected edge at both its ends. This keeps one of the two.
    pub(super) fn drop_mirrors(&mut self) {
        let mut unmatched = HashMap::<(u32, u32, i64), usize>::new();
        self.edges.retain(|&ListedEdge { from, to, cost }| {
            if let Some(count @ 1..) = unmatched.get_mut(&(to, from, cost)).filter(|_| from != to) {
                *count -= 1;
                return false;
            }
            *unmatched.entry((from, to, cost)).or_default() += 1;
            true
        });
    }

    pub(super) fn node_count(&self) -> usize {
        match &self.nodes {
            Nodes::Numbered { size, .. } => size.count,
            Nodes::Named { names, .. } => names.len(),
            Nodes::Rows(side) => *side,
        }
    }

    /// The place of the first 0 that names a node, where the nodes are numbers under a size.
    pub(super) fn zero(&self) -> Option<&'a str> {
        if let Nodes::Numbered { first_zero, .. } = self.nodes { first_zero } else { None }
    }

    /// The names at the ends of each edge, where the nodes are whichever occur.
    pub(super) fn named_edges(&self) -> impl Iterator<Item = [&Name<'a>; 2]> {
        let name = |node: u32| if let Nodes::Named { names, .. } = &self.nodes { names.get(node) } else { None };
        self.edges.iter().map_while(move |edge| Some([name(edge.from)?, name(edge.to)?]))
    }

    pub(super) fn has_named(&self, word: &str) -> bool {
        matches!(&self.nodes, Nodes::Named { names, .. } if names.contains(&Name::of(word)))
    }

    /// `count_from` is what the user said of the first node's number, and `zero` is a 0 that the file has as a node.
    pub(super) fn finish(mut self, count_from: Option<u8>, zero: Option<&str>) -> Result<Graph, ReadError> {
        let (text, nodes, (largest, record)) = (self.text, self.node_count(), self.largest);
        let most = MAX_DISTANCE as u64 / nodes.max(1) as u64;
        if nodes == 0 {
            return Err(Cause::NoGraph.into());
        } else if largest > most {
            return Err(Cause::WeightCouldOverflow { nodes, limit: most / 10_u64.pow(self.decimals) }.at(text, record));
        }
        let names = match self.nodes {
            Nodes::Rows(count) => NodeNames::Counted { first: count_from.unwrap_or(0).into(), count },
            Nodes::Named { names, .. } => match names.second_spelling() {
                Some(word) => return Err(Cause::NodeSpeltTwice(Quote::of(word)).into()),
                None => names.in_order(&mut self.edges),
            },
            Nodes::Numbered { size, first_zero, first_highest } => {
                let first = count_from.unwrap_or(zero.is_none().into());
                let (line, outside) =
                    (|| LineNumber::of(text, size.place), if first == 0 { first_highest } else { first_zero });
                match (outside, count_from) {
                    (None, _) => {}
                    (Some(place), Some(first)) => return Err(Cause::NodeOutsideCount { nodes, first }.at(text, place)),
                    (Some(place), None) => {
                        let zero = Help::ZeroOn(LineNumber::of(text, zero.unwrap_or(place)));
                        return Err(Cause::NodesFromBoth { nodes, line: line() }.at(text, place).help(zero));
                    }
                }
                let first = u32::from(first);
                for edge in &mut self.edges {
                    edge.from -= first;
                    edge.to -= first;
                }
                NodeNames::Counted { first, count: nodes }
            }
        };
        Ok(Graph::new(names, self.edges, self.is_directed, self.decimals))
    }
}
