//! Nodes, and edges between them.

mod placement;
mod write;

use std::ops::Range;
use std::sync::OnceLock;

use prefetch_index::prefetch_index;

pub(crate) use placement::{MOST_DRAWN_EDGES, MOST_DRAWN_NODES};

pub(super) use write::GraphKey;

use super::{Cell, Ends, Node, TimeLimit};
use crate::words::narrow;

/// The most nodes that a graph may have.
pub(crate) const MAX_NODES: usize = 1 << 24;
/// No path of as many edges as there are nodes may cost more than this, or less than its negative.
pub(crate) const MAX_DISTANCE: i64 = 4_000_000_000_000_000_000;
pub(crate) const MAX_DECIMALS: u32 = 6;

/// How a file gives its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EdgeForm {
    Directed,
    Undirected,
    Matrix,
}

/// An edge as a file lists it. Costs count parts of [`Graph::unit`]. It is aligned like an [`Edge`], so that a
/// list of the one can become a list of the other in the same memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct ListedEdge {
    pub from: u32,
    pub to: u32,
    pub cost: i64,
}

/// An edge from some node. It is packed into 12 bytes, since there may be millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct Edge {
    pub to: u32,
    pub cost: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NodeNames {
    /// The nodes are named by `count` numbers in a row, from `first` on.
    Counted {
        first: u32,
        count: usize,
    },
    Given(Vec<Box<str>>),
}

/// What is asked of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GraphTask {
    /// There is at least one start.
    pub starts: Ends<Node>,
    pub goals: Ends<Node>,
    pub limit: Option<TimeLimit>,
}

/// Unless something else is said, every distance from the first node is asked for.
impl Default for GraphTask {
    fn default() -> Self {
        Self { starts: Ends::One(Node::default()), goals: Ends::None, limit: None }
    }
}

#[derive(Debug)]
pub(crate) struct Graph {
    pub task: GraphTask,
    names: NodeNames,
    /// By node, where its edges begin; and then where the last node's end.
    firsts: Vec<u32>,
    /// An undirected edge is here once for each of its ends.
    edges: Vec<Edge>,
    pub is_directed: bool,
    pub listed_count: usize,
    pub decimals: u32,
    /// The least and the greatest of the costs and 0.
    pub cost_range: [i64; 2],
    /// By node, where the file puts it. Empty unless it places them all.
    pub(super) places: Vec<Cell>,
    /// By node, the file's guess at its distance to the goal. Empty unless every node has one.
    pub estimates: Vec<i64>,
    placements: OnceLock<Vec<Vec<Cell>>>,
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.firsts, &self.edges) == (&other.names, &other.firsts, &other.edges)
            && (self.is_directed, self.decimals, &self.task) == (other.is_directed, other.decimals, &other.task)
            && (&self.places, &self.estimates) == (&other.places, &other.estimates)
    }
}

impl Eq for Graph {}

impl NodeNames {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Counted { count, .. } => *count,
            Self::Given(names) => names.len(),
        }
    }
}

impl Graph {
    /// Each node's edges keep the order of `listed`.
    pub(super) fn new(names: NodeNames, listed: Vec<ListedEdge>, is_directed: bool, decimals: u32) -> Self {
        let has_mirror = |edge: &ListedEdge| !is_directed && edge.from != edge.to;
        let mut firsts = vec![0_u32; names.len() + 1];
        let [mut least, mut most] = [0, 0];
        let (mut is_grouped, mut last_from) = (is_directed, 0);
        for edge in &listed {
            firsts[edge.from as usize + 1] += 1;
            if has_mirror(edge) {
                firsts[edge.to as usize + 1] += 1;
            }
            least = least.min(edge.cost);
            most = most.max(edge.cost);
            is_grouped &= last_from <= edge.from;
            last_from = edge.from;
        }
        for node in 1..firsts.len() {
            firsts[node] += firsts[node - 1];
        }

        let listed_count = listed.len();
        let edges = if is_grouped {
            // Many large files list their edges node by node. Such a list needs no sorting and no new memory.
            listed.into_iter().map(|ListedEdge { to, cost, .. }| Edge { to, cost }).collect()
        } else {
            let mut edges = vec![Edge::default(); firsts[names.len()] as usize];
            let mut next_ids = firsts.clone();
            let mut put = |from: u32, edge: Edge| {
                edges[next_ids[from as usize] as usize] = edge;
                next_ids[from as usize] += 1;
            };
            for edge in &listed {
                put(edge.from, Edge { to: edge.to, cost: edge.cost });
                if has_mirror(edge) {
                    put(edge.to, Edge { to: edge.from, cost: edge.cost });
                }
            }
            edges
        };
        Self {
            task: GraphTask::default(),
            names,
            firsts,
            edges,
            is_directed,
            listed_count,
            decimals,
            cost_range: [least, most],
            places: Vec::new(),
            estimates: Vec::new(),
            placements: OnceLock::new(),
        }
    }

    #[inline]
    pub(crate) fn node_count(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn names(&self) -> &NodeNames {
        &self.names
    }

    /// Whether its nodes are numbers in a row, and not whichever the file named.
    pub(super) fn is_counted(&self) -> bool {
        matches!(self.names, NodeNames::Counted { .. })
    }

    pub(super) fn has_edge_at(&self, node: Node) -> bool {
        !self.edges_from(node).is_empty() || self.edges.iter().any(|edge| edge.head() == node)
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The places of a node's edges among all the [`edges`](Self::edges).
    #[inline]
    pub(crate) fn edge_ids(&self, from: Node) -> Range<u32> {
        self.firsts[from.index()]..self.firsts[from.index() + 1]
    }

    #[inline]
    pub(crate) fn edges_from(&self, from: Node) -> &[Edge] {
        let ids = self.edge_ids(from);
        &self.edges[ids.start as usize..ids.end as usize]
    }

    /// A node is first loaded into the cache so many pops before it is needed.
    pub(crate) const PREFETCHED_AHEAD: usize = 16;

    /// Asks the processor to load the edges of the coming pops, and gives those that should have arrived by now.
    /// `coming(n)` is the node that will be popped `n` pops from now.
    #[inline(always)]
    pub(crate) fn prefetch(&self, coming: impl Fn(usize) -> Option<u32>) -> &[Edge] {
        if let Some(node) = coming(Self::PREFETCHED_AHEAD) {
            prefetch_index(&self.firsts[..], node as usize);
        }
        if let Some(node) = coming(Self::PREFETCHED_AHEAD * 5 / 8) {
            let ids = self.edge_ids(Node::new(node as usize));
            prefetch_index(&self.edges[..], ids.start as usize);
            prefetch_index(&self.edges[..], ids.end as usize);
        }
        coming(Self::PREFETCHED_AHEAD / 4).map_or(&[], |node| self.edges_from(Node::new(node as usize)))
    }

    /// The costs of the edges from one node to another.
    pub(crate) fn costs(&self, from: Node, to: Node) -> impl Iterator<Item = i64> {
        self.edges_from(from).iter().filter(move |edge| edge.head() == to).map(|edge| edge.cost)
    }

    /// By the node that they leave. An undirected edge comes once.
    pub(crate) fn listed(&self) -> impl Iterator<Item = ListedEdge> {
        let of = |from: u32| {
            self.edges_from(Node::new(from as usize)).iter().map(move |&Edge { to, cost }| ListedEdge {
                from,
                to,
                cost,
            })
        };
        (0..self.node_count() as u32).flat_map(of).filter(|edge| self.is_directed || edge.from <= edge.to)
    }

    /// The edges in an order that, read from a file, gives each node its edges in the order that it has now.
    pub(super) fn in_file_order(&self) -> Vec<ListedEdge> {
        if self.is_directed {
            return self.listed().collect();
        }
        // An undirected edge can be written once it is the next edge of both its ends.
        let mut written = vec![0; self.node_count()];
        let mut edges = Vec::with_capacity(self.listed_count);
        let mut waiting: Vec<Node> = Node::all(self.node_count()).collect();
        waiting.reverse();
        while let Some(&node) = waiting.last() {
            let Some(&edge) = self.edges_from(node).get(written[node.index()]) else {
                waiting.pop();
                continue;
            };
            let other = edge.head();
            if self.edges_from(other)[written[other.index()]].head() != node {
                waiting.push(other);
                continue;
            }
            written[node.index()] += 1;
            written[other.index()] += usize::from(other != node);
            let [from, to] = [node.min(other), node.max(other)].map(|end| end.index() as u32);
            edges.push(ListedEdge { from, to, cost: edge.cost });
        }
        edges
    }

    #[inline]
    pub(crate) fn estimate(&self, node: Node) -> Option<i64> {
        self.estimates.get(node.index()).copied()
    }

    #[inline]
    pub(crate) fn has_negative_edge(&self) -> bool {
        self.cost_range[0] < 0
    }

    /// Whether every edge costs 0 or 1.
    pub(crate) fn has_small_costs(&self) -> bool {
        let (unit, [least, most]) = (self.unit(), self.cost_range);
        let is_whole = || self.decimals == 0 || self.edges.iter().all(|edge| edge.cost % unit == 0);
        least == 0 && most <= unit && is_whole()
    }

    /// What stands for a cost of 1.
    pub(crate) fn unit(&self) -> i64 {
        10_i64.pow(self.decimals)
    }

    /// A cost or a distance, with all its decimals.
    pub(crate) fn number(&self, cost: i64) -> String {
        match (self.decimals as usize, self.unit().unsigned_abs()) {
            (0, _) => itoa::Buffer::new().format(cost).to_owned(),
            (decimals, unit) => {
                let (sign, size) = (if cost < 0 { "-" } else { "" }, cost.unsigned_abs());
                format!("{sign}{}.{:0decimals$}", size / unit, size % unit)
            }
        }
    }

    pub(crate) fn name(&self, node: Node) -> String {
        match &self.names {
            NodeNames::Counted { first, .. } => (node.index() + *first as usize).to_string(),
            NodeNames::Given(names) => names[node.index()].to_string(),
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        let plain: String = name.trim().chars().map(narrow).collect();
        let number = plain.parse::<i64>().ok();
        let index = match &self.names {
            NodeNames::Counted { first, count } => {
                usize::try_from(number?.checked_sub((*first).into())?).ok().filter(|index| index < count)?
            }
            NodeNames::Given(names) => {
                let number = number.map(|number| number.to_string());
                names.iter().position(|own| **own == *name.trim() || Some(&**own) == number.as_deref())?
            }
        };
        Some(Node::new(index))
    }

    /// Ways to place the nodes on a coarse grid, the clearest first. A large graph has none.
    pub(crate) fn placements(&self) -> &[Vec<Cell>] {
        self.placements.get_or_init(|| placement::placements(self))
    }

    /// Makes this the only way to place the nodes.
    pub(super) fn keep_placement(&mut self, places: Vec<Cell>) {
        self.placements = OnceLock::from(vec![places]);
    }

    /// A graph to begin editing with. Every graph has a start, so it has that one node.
    pub(crate) fn blank(is_directed: bool) -> Self {
        Self::new(NodeNames::Given(vec!["A".into()]), Vec::new(), is_directed, 0)
    }
}

impl Edge {
    #[inline]
    pub(crate) fn head(&self) -> Node {
        Node::new(self.to as usize)
    }
}
