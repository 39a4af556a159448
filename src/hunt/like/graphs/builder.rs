//! Putting a graph together edge by edge, and leaving out each edge that the problem does not allow.

use foldhash::HashSet;

use super::{EdgeList, Graphs};
use crate::map::{Dice, ListedEdge};

/// How often a random edge is drawn for each one that is wanted, since it may be there already.
const DRAWS: usize = 20;

/// Its methods know a node by its position. The start is at the first, and the goal is at the last.
pub(super) struct Builder<'a> {
    graphs: &'a Graphs,
    /// By position, the node.
    order: Vec<u32>,
    list: EdgeList,
    /// The pairs of nodes with an edge from the one to the other. It stays empty where parallel edges are allowed.
    joined: HashSet<[u32; 2]>,
    /// How many of the edges are negative ones that are counted apart.
    apart: usize,
    total: i64,
}

/// The order of the nodes between the start and the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Upwards,
    Downwards,
    Shuffled,
}

impl<'a> Builder<'a> {
    /// `None` where an end has no place among so many `nodes`.
    pub(super) fn new(graphs: &'a Graphs, nodes: usize, order: Order, dice: &mut Dice) -> Option<Self> {
        let (nodes, mut ends) = (nodes as u32, [None; 2]);
        for (at, end) in ends.iter_mut().enumerate() {
            if let Some(range) = graphs.end_range(at, nodes) {
                *end = Some(dice.within(Some(range).filter(|range| !range.is_empty())?) as u32);
            }
        }
        let mut all: Vec<u32> = (0..nodes).collect();
        match order {
            Order::Upwards => {}
            Order::Downwards => all.reverse(),
            Order::Shuffled => dice.shuffle(&mut all),
        }
        all.sort_by_key(|&node| (Some(node) != ends[0], Some(node) == ends[1]));
        let list = EdgeList { nodes, edges: Vec::new(), ends };
        Some(Self { graphs, order: all, list, joined: HashSet::default(), apart: 0, total: 0 })
    }

    pub(super) fn nodes(&self) -> usize {
        self.order.len()
    }

    pub(super) fn edges(&self) -> usize {
        self.list.edges.len()
    }

    /// The sum of the weights so far.
    pub(super) fn total(&self) -> i64 {
        self.total
    }

    /// Adds an edge if that is allowed, and says whether it was.
    pub(super) fn add(&mut self, from: usize, to: usize, cost: i64) -> bool {
        let (graphs, [from, to]) = (self.graphs, [from, to].map(|position| self.order[position]));
        let (apart, is_two_way) = (graphs.negative_edges.filter(|_| cost < 0), graphs.direction.is_two_way(cost));
        let has_room = apart.map_or(self.edges() - self.apart < graphs.edges.most, |sizes| self.apart < sizes.most);
        let is_parallel = self.joined.contains(&[from, to]) || is_two_way && self.joined.contains(&[to, from]);
        let total = self.total.saturating_add(cost);
        let is_too_heavy = graphs.weights.total.most.is_some_and(|most| total > most);
        if !has_room || is_parallel || is_too_heavy || from == to && !graphs.has_loops || !graphs.weights.contains(cost)
        {
            return false;
        }
        if !graphs.has_parallels {
            self.joined.extend([[from, to]].into_iter().chain(is_two_way.then_some([to, from])));
        }
        self.list.edges.push(ListedEdge { from, to, cost });
        self.apart += usize::from(apart.is_some());
        self.total = total;
        true
    }

    /// Adds edges at random until there are so many `edges`, or no more fit. `weigh` gives the weight of each.
    pub(super) fn fill(&mut self, edges: usize, dice: &mut Dice, mut weigh: impl FnMut([usize; 2], &mut Dice) -> i64) {
        let mut misses = 0;
        while self.edges() < edges && misses < DRAWS {
            let [from, to] = [(); 2].map(|()| dice.below(self.nodes()));
            let cost = weigh([from, to], dice);
            misses = if self.add(from, to, cost) { 0 } else { misses + 1 };
        }
    }

    /// The graph, with as many more edges as the lower limits ask for. `None` if it is not legal even so.
    pub(super) fn finish(mut self, dice: &mut Dice) -> Option<EdgeList> {
        let Graphs { edges, negative_edges, weights, direction, .. } = self.graphs;
        self.fill(edges.least + self.apart, dice, |_, _| weights.small().highest());
        if let Some((sizes, range)) = negative_edges.zip(weights.negative.as_ref()) {
            self.fill(self.edges() + sizes.least.saturating_sub(self.apart), dice, |_, _| *range.end());
        }
        Some(self.list.sorted(*direction)).filter(|list| self.graphs.is_legal(list))
    }
}
