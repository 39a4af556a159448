//! Graphs like those of a sample: what they may be, and how they are written.

mod builder;
mod draw;
mod simpler;
mod weights;

use std::sync::Arc;

use super::shape::Sizes;
use crate::map::read::format::{Content, Direction, Field, Line, WrittenEdge};
use crate::map::read::statement::{Limits, Span};
use crate::map::{Graph, ListedEdge, Node};
use crate::words::t;
use builder::Builder;
use weights::Weights;

/// With no limit, arrays are taken to hold the first of these, and what the sample has, up to the second.
const USUAL_NODES: [usize; 2] = [10, 100];
/// With no limit, a small graph has up to so many edges for each node.
const USUAL_DEGREE: usize = 3;
/// Larger graphs would take too long, whatever the limits allow.
const MOST_NODES: usize = 1_000_000;
const MOST_EDGES: usize = 2_000_000;

/// A graph whose nodes are numbered from 0. Its edges are in order, and one that leads both ways leaves its lower node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct EdgeList {
    pub nodes: u32,
    pub edges: Vec<ListedEdge>,
    /// The first start, and the first goal.
    ends: [Option<u32>; 2],
}

/// How the graphs of a sample are written.
#[derive(Clone, Debug)]
pub(super) enum Notation {
    /// The lines of the format that hold edges. Of several, one is for the negative edges.
    Edges(Vec<Line>),
    /// A matrix, with the word on its diagonal and the word for "no edge".
    Matrix([String; 2]),
}

#[derive(Clone, Debug)]
enum Names {
    CountedFrom(usize),
    Given(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndPlace {
    /// The end stays where the sample has it.
    Same,
    /// Any node whose number is within this.
    Any(Span),
    Last,
}

#[derive(Clone, Debug)]
pub(super) struct Graphs {
    first: Arc<Graph>,
    /// The ends of the first sample.
    own_ends: [Option<u32>; 2],
    names: Names,
    notation: Notation,
    direction: Direction,
    nodes: Sizes,
    edges: Sizes,
    /// How many negative edges there may be, where they are counted apart from the others.
    negative_edges: Option<Sizes>,
    weights: Weights,
    has_loops: bool,
    pub has_parallels: bool,
    pub places: [EndPlace; 2],
}

impl EdgeList {
    fn sorted(mut self, direction: Direction) -> Self {
        let turned = self.edges.iter_mut().filter(|edge| direction.is_two_way(edge.cost) && edge.from > edge.to);
        for edge in turned {
            (edge.from, edge.to) = (edge.to, edge.from);
        }
        self.edges.sort_unstable_by_key(|edge| (edge.from, edge.to, edge.cost));
        self
    }

    fn has_parallels(&self) -> bool {
        self.edges.windows(2).any(|pair| (pair[0].from, pair[0].to) == (pair[1].from, pair[1].to))
    }
}

impl Notation {
    fn lines(&self) -> &[Line] {
        if let Self::Edges(lines) = self { lines } else { &[] }
    }

    /// The line for negative edges, if they have one of their own.
    fn negative_line(&self) -> Option<&Line> {
        self.lines().iter().find(|line| line.direction != Some(Direction::TwoWay)).filter(|_| self.lines().len() > 1)
    }

    fn direction(&self, cases: &[Arc<Graph>]) -> Direction {
        let is_mirrored = |graph: &Arc<Graph>| {
            let back = |edge: ListedEdge| graph.costs(Node::new(edge.to as usize), Node::new(edge.from as usize));
            graph.listed().all(|edge| back(edge).eq([edge.cost]))
        };
        match self.lines() {
            [first, rest @ ..] if rest.iter().any(|other| other.direction != first.direction) => {
                Direction::TwoWayUnlessNegative
            }
            [Line { direction: Some(direction), .. }, ..] => *direction,
            [] if cases.iter().all(is_mirrored) => Direction::TwoWay,
            _ if cases[0].is_directed => Direction::OneWay,
            _ => Direction::TwoWay,
        }
    }
}

impl Names {
    fn of(cases: &[Arc<Graph>], largest: &Graph) -> Self {
        let names: Vec<String> = Node::all(largest.node_count()).map(|node| largest.name(node)).collect();
        let is_counted =
            names[0].parse().is_ok_and(|first: usize| (first..).zip(&names).all(|(at, name)| *name == at.to_string()));
        // A graph that never names its node 0 reads as counted from 1.
        let lowest = cases.iter().filter_map(|graph| graph.name(Node::default()).parse().ok()).min();
        lowest.filter(|_| is_counted).map_or(Self::Given(names), Self::CountedFrom)
    }

    fn get(&self, node: u32) -> Option<String> {
        match self {
            Self::CountedFrom(first) => Some((first + node as usize).to_string()),
            Self::Given(names) => names.get(node as usize).cloned(),
        }
    }
}

impl Graphs {
    /// `None` where the samples have no edge.
    pub(super) fn like(cases: &[Arc<Graph>], notation: Notation, limits: &Limits) -> Option<Self> {
        let largest = cases.iter().max_by_key(|graph| graph.node_count())?;
        let names = Names::of(cases, largest);
        let usual_nodes = largest.node_count().clamp(USUAL_NODES[0], USUAL_NODES[1]);
        let cap = match (&names, &notation) {
            (Names::Given(names), _) => names.len(),
            (_, Notation::Matrix(_)) => MOST_EDGES.isqrt(),
            _ => MOST_NODES,
        };
        let nodes = Sizes::new(limits.of(&Field::Nodes), Sizes { least: 2, most: usual_nodes }, cap);
        let count_on = |line: Option<&Line>| {
            let field = line.and_then(|line| line.counts().first()).unwrap_or(&Field::Edges);
            Sizes::new(
                limits.of(field),
                Sizes { least: 1, most: nodes.most.max(USUAL_DEGREE * usual_nodes) },
                MOST_EDGES,
            )
        };
        let negative_line = notation.negative_line();
        let is_negated = notation.lines().iter().any(|line| line.has(&Field::NegatedWeight));
        let mut like = Self {
            first: Arc::clone(&cases[0]),
            own_ends: [None; 2],
            direction: notation.direction(cases),
            nodes: Sizes { least: nodes.least.max(1), ..nodes },
            edges: count_on(notation.lines().iter().find(|line| Some(*line) != negative_line)),
            negative_edges: negative_line.map(|line| count_on(Some(line))),
            weights: Weights::like(cases, limits, is_negated, nodes.most)?,
            has_loops: cases.iter().flat_map(|graph| graph.listed()).any(|edge| edge.from == edge.to),
            has_parallels: false,
            places: [EndPlace::Same; 2],
            names,
            notation,
        };
        like.has_parallels = cases.iter().filter_map(|graph| like.list(graph)).any(|list| list.has_parallels());
        like.own_ends = like.list(&cases[0])?.ends;
        Some(like)
    }

    /// Gives every graph as many nodes as the sample's first.
    pub(super) fn keep_size(&mut self) {
        self.nodes = Sizes::exactly(self.first.node_count());
    }

    pub(super) fn could_have_parallels(&self) -> bool {
        !matches!(self.notation, Notation::Matrix(_))
    }

    pub(super) fn has_negative_edge(&self) -> bool {
        self.weights.negative.is_some()
    }

    pub(super) fn has_uneven_weights(&self) -> bool {
        self.weights.lowest() != self.weights.highest()
    }

    fn name(&self, node: u32) -> String {
        self.names.get(node).unwrap_or_default()
    }

    /// `None` for a graph whose nodes have other names than the sample's first few.
    pub(super) fn list(&self, graph: &Graph) -> Option<EdgeList> {
        let nodes = graph.node_count() as u32;
        let mut numbers = vec![0; graph.node_count()];
        for number in 0..nodes {
            numbers[graph.find(&self.names.get(number)?)?.index()] = number;
        }
        let edge = |ListedEdge { from, to, cost }: ListedEdge| ListedEdge {
            from: numbers[from as usize],
            to: numbers[to as usize],
            cost,
        };
        let once = graph.listed().filter(|edge| !self.direction.is_two_way(edge.cost) || edge.from <= edge.to);
        let ends = [&graph.task.starts, &graph.task.goals].map(|ends| ends.first().map(|node| numbers[node.index()]));
        Some(EdgeList { nodes, edges: once.map(edge).collect(), ends }.sorted(self.direction))
    }

    pub(super) fn content(&self, list: &EdgeList) -> Content {
        let name = |node: u32| self.name(node);
        let cost = |edge: &ListedEdge| self.first.number(edge.cost);
        let sizes = [Field::Nodes, Field::Rows, Field::Cols, Field::Side].map(|field| (field, list.nodes.to_string()));
        let ends =
            [Field::Start, Field::Goal].into_iter().zip(list.ends).filter_map(|(field, end)| Some((field, name(end?))));
        let mut content = Content { numbers: sizes.into_iter().chain(ends).collect(), ..Content::default() };
        content.numbers.push((Field::Edges, list.edges.len().to_string()));
        let Notation::Matrix([diagonal, none]) = &self.notation else {
            let written = |edge: &ListedEdge| {
                // An edge that leads both ways may be written from either end.
                let is_turned =
                    self.direction.is_two_way(edge.cost) && edge.from > 0 && (edge.from + edge.to).is_multiple_of(2);
                let [from, to] = if is_turned { [edge.to, edge.from] } else { [edge.from, edge.to] }.map(name);
                WrittenEdge { from, to, weight: cost(edge) }
            };
            return Content { edges: list.edges.iter().map(written).collect(), ..content };
        };
        let row = |from: u32| (0..list.nodes).map(|to| if from == to { diagonal } else { none }.clone()).collect();
        let mut rows: Vec<Vec<String>> = (0..list.nodes).map(row).collect();
        for edge in &list.edges {
            let [from, to] = [edge.from, edge.to].map(|node| node as usize);
            rows[from][to] = cost(edge);
            if self.direction.is_two_way(edge.cost) {
                rows[to][from] = cost(edge);
            }
        }
        Content { floors: vec![rows], ..content }
    }

    /// The number of the first node, if the nodes are counted from 0 or from 1.
    pub(super) fn count_from(&self) -> Option<u8> {
        self.name(0).parse().ok().filter(|&first| first <= 1)
    }

    /// The nodes of a graph with so many `nodes` at which one end may stand: 0 for the start, and 1 for the goal.
    fn end_range(&self, end: usize, nodes: u32) -> Option<std::ops::RangeInclusive<i64>> {
        let (first, last) = (i64::from(self.count_from().unwrap_or(0)), i64::from(nodes) - 1);
        Some(match self.places[end] {
            EndPlace::Same => i64::from(self.own_ends[end]?)..=i64::from(self.own_ends[end]?).min(last),
            EndPlace::Last => last..=last,
            EndPlace::Any(Span { least, most }) => {
                least.map_or(0, |least| least.saturating_sub(first).max(0))
                    ..=most.map_or(last, |most| most.saturating_sub(first).min(last))
            }
        })
    }

    /// Whether its sizes and its ends keep to the limits. Its edges do, since a [`Builder`] has added them.
    pub(super) fn is_legal(&self, list: &EdgeList) -> bool {
        let apart = list.edges.iter().filter(|edge| edge.cost < 0 && self.negative_edges.is_some()).count();
        let is_in_place = |end: usize| match (self.end_range(end, list.nodes), list.ends[end]) {
            (Some(range), Some(node)) => range.contains(&node.into()),
            (range, node) => range.is_none() && node.is_none(),
        };
        self.nodes.contains(list.nodes as usize)
            && self.edges.contains(list.edges.len() - apart)
            && self.negative_edges.is_none_or(|sizes| sizes.contains(apart))
            && self.weights.total.contains(list.edges.iter().map(|edge| edge.cost).fold(0, i64::saturating_add))
            && (0..2).all(is_in_place)
    }

    pub(super) fn kept(&self) -> Vec<String> {
        let [least, most] = [self.weights.lowest(), self.weights.highest()].map(|cost| self.first.number(cost));
        let is_exact = self.nodes.least == self.nodes.most;
        let kept = [
            Some(t!("kept-nodes", nodes = self.nodes.most, is_exact, first = self.name(0))),
            (self.places[1] == EndPlace::Last).then(|| t!("kept-last")),
            self.has_uneven_weights().then(|| t!("kept-costs", least, most)),
            (!self.has_negative_edge()).then(|| t!("kept-no-negative")),
            (!self.has_loops).then(|| t!("kept-no-loop")),
            (!self.has_parallels && self.could_have_parallels()).then(|| t!("kept-no-parallel")),
        ];
        kept.into_iter().flatten().collect()
    }
}
