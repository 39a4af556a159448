//! Graphs like those of a sample: random ones, and simpler ones.

use std::sync::Arc;

use crate::hunt::stretches::stretches;
use crate::map::read::format::{Content, Direction, Field, WrittenEdge};
use crate::map::{Dice, Graph, ListedEdge, Node};
use crate::words::t;

/// Arrays are taken to hold the first of these, and what the sample has, up to the second.
const MOST_NODES: [usize; 2] = [10, 100];
/// Where costs vary at all, they go at least this far.
const USUAL_COST: i64 = 9;

/// A graph whose nodes are numbered from 0. Its edges are in order, and one that leads both ways leaves its lower node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct EdgeList {
    nodes: u32,
    edges: Vec<ListedEdge>,
    /// The first start, and the first goal.
    ends: [Option<u32>; 2],
}

/// How the graphs of a sample are written.
#[derive(Clone, Debug)]
pub(super) enum Notation {
    /// A list of edges, with the direction that the format gives them, if it gives one.
    Edges(Option<Direction>),
    /// A matrix, with the word on its diagonal and the word for "no edge".
    Matrix([String; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndPlace {
    /// The end stays where the sample has it.
    Same,
    Any,
    Last,
}

#[derive(Clone, Debug)]
pub(super) struct Graphs {
    first: Arc<Graph>,
    names: Vec<String>,
    notation: Notation,
    direction: Direction,
    costs: [i64; 2],
    has_zero: bool,
    has_loops: bool,
    pub has_parallels: bool,
    pub places: [EndPlace; 2],
    /// Whether each has as many nodes as the sample's first.
    pub keeps_size: bool,
}

impl EdgeList {
    fn sorted(mut self, direction: Direction) -> Self {
        let turned = self.edges.iter_mut().filter(|edge| direction.is_two_way(edge.cost) && edge.from > edge.to);
        for edge in turned {
            (edge.from, edge.to) = (edge.to, edge.from);
        }
        self.edges.sort_by_key(|edge| (edge.from, edge.to, edge.cost));
        self
    }

    fn has_parallels(&self) -> bool {
        self.edges.windows(2).any(|pair| (pair[0].from, pair[0].to) == (pair[1].from, pair[1].to))
    }

    /// Anywhere, whether or not a start leads to it.
    fn has_negative_cycle(&self, direction: Direction) -> bool {
        let mut values = vec![0; self.nodes as usize];
        let mut changes = || {
            let mut has_changed = false;
            for &ListedEdge { from, to, cost } in &self.edges {
                for [from, to] in [[from, to], [to, from]].into_iter().take(1 + usize::from(direction.is_two_way(cost)))
                {
                    let offer = values[from as usize] + cost;
                    has_changed |= offer < values[to as usize];
                    values[to as usize] = offer.min(values[to as usize]);
                }
            }
            has_changed
        };
        (0..self.nodes).all(|_| changes())
    }
}

impl Graphs {
    pub(super) fn like(cases: &[Arc<Graph>], notation: Notation) -> Option<Self> {
        let largest = cases.iter().max_by_key(|graph| graph.node_count())?;
        let mut names: Vec<String> = (0..largest.node_count()).map(|row| largest.name(Node::new(row))).collect();
        // A graph that never names its node 0 reads as counted from 1.
        let lowest = cases.iter().filter_map(|graph| graph.name(Node::default()).parse::<usize>().ok()).min();
        let is_counted =
            names[0].parse().is_ok_and(|first: usize| (first..).zip(&names).all(|(at, name)| *name == at.to_string()));
        if let Some(first) = lowest.filter(|_| is_counted) {
            names = (first..).take(names.len().max(MOST_NODES[0])).map(|number| number.to_string()).collect();
        }
        let edges = || cases.iter().flat_map(|graph| graph.listed());
        let [least, most] = [edges().map(|edge| edge.cost).min()?, edges().map(|edge| edge.cost).max()?];
        let (unit, is_matrix) = (largest.unit(), matches!(notation, Notation::Matrix(_)));
        let is_mirrored = |graph: &Graph| {
            graph
                .listed()
                .all(|edge| graph.costs(Node::new(edge.to as usize), Node::new(edge.from as usize)).eq([edge.cost]))
        };
        let mut like = Self {
            first: Arc::clone(&cases[0]),
            direction: match notation {
                Notation::Edges(Some(direction)) => direction,
                _ if !largest.is_directed || is_matrix && cases.iter().all(|graph| is_mirrored(graph)) => {
                    Direction::TwoWay
                }
                _ => Direction::OneWay,
            },
            costs: match least {
                _ if least == most || [least, most] == [0, unit] => [least, most],
                ..0 => [least.min(-USUAL_COST * unit), most.max(USUAL_COST * unit)],
                _ => [least.min(unit), most.max(USUAL_COST * unit)],
            },
            has_zero: edges().any(|edge| edge.cost == 0),
            has_loops: edges().any(|edge| edge.from == edge.to),
            has_parallels: false,
            places: [EndPlace::Same; 2],
            keeps_size: false,
            names,
            notation,
        };
        like.has_parallels = cases.iter().filter_map(|graph| like.list(graph)).any(|list| list.has_parallels());
        Some(like)
    }

    pub(super) fn could_have_parallels(&self) -> bool {
        !matches!(self.notation, Notation::Matrix(_))
    }

    pub(super) fn has_negative_edge(&self) -> bool {
        self.costs[0] < 0
    }

    /// `None` for a graph whose nodes have other names than the sample's first few.
    pub(super) fn list(&self, graph: &Graph) -> Option<EdgeList> {
        let names = self.names.get(..graph.node_count())?;
        let mut numbers = vec![0; names.len()];
        for (number, name) in (0..).zip(names) {
            numbers[graph.find(name)?.index()] = number;
        }
        let edge = |ListedEdge { from, to, cost }: ListedEdge| ListedEdge {
            from: numbers[from as usize],
            to: numbers[to as usize],
            cost,
        };
        let edges = graph
            .listed()
            .filter(|edge| !self.direction.is_two_way(edge.cost) || edge.from <= edge.to)
            .map(edge)
            .collect();
        let ends = [&graph.task.starts, &graph.task.goals].map(|ends| ends.first().map(|node| numbers[node.index()]));
        Some(EdgeList { nodes: names.len() as u32, edges, ends }.sorted(self.direction))
    }

    pub(super) fn content(&self, list: &EdgeList) -> Content {
        let name = |node: u32| self.names[node as usize].clone();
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
        self.names[0].parse().ok().filter(|&first| first <= 1)
    }

    pub(super) fn random(&self, side: usize, dice: &mut Dice) -> Option<EdgeList> {
        let own = self.list(&self.first)?.ends;
        let fixed = own.iter().zip(self.places).filter_map(|(end, place)| end.filter(|_| place == EndPlace::Same));
        let least = fixed.max().map_or(0, |last| last as usize + 1).max(2);
        let most = (side + side / 2).min(MOST_NODES[1]).min(self.names.len()).max(least);
        let nodes = if self.keeps_size { self.first.node_count() } else { least + dice.below(most + 1 - least) };
        let ends = [0, 1].map(|at| match self.places[at] {
            EndPlace::Same => own[at],
            EndPlace::Any => Some(dice.below(nodes) as u32),
            EndPlace::Last => Some(nodes as u32 - 1),
        });
        let mut order: Vec<u32> = (0..nodes as u32).collect();
        dice.shuffle(&mut order);
        order.sort_by_key(|&node| Some(node) != ends[0]);
        // A way to each node, or to most; then edges anywhere.
        let joined = dice.pick(&[100, 100, 80]);
        let mut pairs: Vec<[usize; 2]> = (1..nodes).map(|to| [to - 1 - dice.below(to.min(3)), to]).collect();
        pairs.retain(|_| dice.percent(joined));
        pairs.extend(
            (0..dice.below(2 * nodes + 1)).map(|_| [dice.below(nodes), dice.below(nodes)]).collect::<Vec<[usize; 2]>>(),
        );
        pairs.retain(|[from, to]| self.has_loops || from != to);
        let [lowest, highest] = self.costs;
        let edge = |[from, to]: [usize; 2]| {
            // Few negative edges lead back, since most of those would close a cycle.
            let is_negative = lowest < 0 && dice.percent(if from < to { 35 } else { 5 }) || highest < 0;
            let [least, most] =
                if is_negative { [lowest, highest.min(-1)] } else { [lowest.max((!self.has_zero).into()), highest] };
            let span = (most - least) as usize / dice.pick(&[1, 1, 4]);
            ListedEdge { from: order[from], to: order[to], cost: least + dice.below(span + 1) as i64 }
        };
        let mut list =
            EdgeList { nodes: nodes as u32, edges: pairs.into_iter().map(edge).collect(), ends }.sorted(self.direction);
        list.edges
            .dedup_by(|later, earlier| !self.has_parallels && (later.from, later.to) == (earlier.from, earlier.to));
        Some(list).filter(|list| self.is_legal(list))
    }

    fn is_legal(&self, list: &EdgeList) -> bool {
        !list.edges.is_empty() && list.nodes > 1 && list.ends[0] != list.ends[1]
    }

    pub(super) fn has_negative_cycle(&self, list: &EdgeList) -> bool {
        self.costs[0] < 0 && list.has_negative_cycle(self.direction)
    }

    /// Graphs that are simpler than `list`, with the largest changes first.
    pub(super) fn simpler(&self, list: EdgeList) -> impl Iterator<Item = EdgeList> {
        let mut all = Vec::new();
        let least = if self.keeps_size { list.nodes as usize } else { 2 };
        for cut in stretches(list.nodes as usize, least).map(|cut| cut.start as u32..cut.end as u32) {
            let moved = |node: u32| {
                (!cut.contains(&node)).then(|| if node < cut.start { node } else { node - cut.len() as u32 })
            };
            let edge = |edge: &ListedEdge| Some(ListedEdge { from: moved(edge.from)?, to: moved(edge.to)?, ..*edge });
            let (edges, ends) = (list.edges.iter().filter_map(edge).collect(), list.ends.map(|end| moved(end?)));
            let keeps_ends = ends.map(|end| end.is_some()) == list.ends.map(|end| end.is_some());
            if keeps_ends {
                all.push(EdgeList { nodes: list.nodes - cut.len() as u32, edges, ends });
            }
        }
        let fewer =
            stretches(list.edges.len(), 1).map(|cut| [&list.edges[..cut.start], &list.edges[cut.end..]].concat());
        all.extend(fewer.map(|edges| EdgeList { edges, ..list.clone() }));
        let unit = self.first.unit();
        let milder = (0..list.edges.len()).flat_map(move |at| {
            let (list, cost) = (list.clone(), list.edges[at].cost);
            let mut costs = vec![unit, cost / 2, cost - cost.signum() * unit];
            costs.retain(|&own| {
                own != 0
                    && (own.abs(), own < 0) < (cost.abs(), cost < 0)
                    && (self.costs[0]..=self.costs[1]).contains(&own)
            });
            costs.into_iter().map(move |cost| {
                let mut list = list.clone();
                list.edges[at].cost = cost;
                list.sorted(self.direction)
            })
        });
        all.into_iter().chain(milder).filter(|list| self.is_legal(list))
    }

    pub(super) fn kept(&self) -> Vec<String> {
        let nodes = if self.keeps_size { self.first.node_count() } else { self.names.len().min(MOST_NODES[1]) };
        let [least, most] = self.costs.map(|cost| self.first.number(cost));
        let kept = [
            Some(t!("kept-nodes", nodes, is_exact = self.keeps_size, first = self.names[0].clone())),
            (self.places[1] == EndPlace::Last).then(|| t!("kept-last")),
            (self.costs[0] != self.costs[1]).then(|| t!("kept-costs", least, most)),
            (self.costs[0] >= 0).then(|| t!("kept-no-negative")),
            (!self.has_loops).then(|| t!("kept-no-loop")),
            (!self.has_parallels && self.could_have_parallels()).then(|| t!("kept-no-parallel")),
        ];
        kept.into_iter().flatten().collect()
    }
}
