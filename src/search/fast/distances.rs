//! Every distance of a graph, with no history.
//!
//! Without a negative edge this is Dijkstra. With one it is SPFA with subtree disassembly (Tarjan, 1981): a node that
//! improves takes its descendants out of the tree, since their values are out of date. If the node that made the offer
//! is among them, the links have closed a negative cycle.

use std::collections::VecDeque;

use prefetch_index::prefetch_index;

use crate::map::Graph;
use crate::rules::{MINUS_INFINITY, Value};
use crate::search::space::NodeId;

pub(super) const UNREACHED: Value = Value::MAX;
pub(super) const NO_NODE: NodeId = NodeId::MAX;

pub(super) struct Distances {
    pub spent: Vec<Value>,
    pub parents: Vec<NodeId>,
    /// The first negative cycle that was found, in the order of its edges.
    pub cycle: Option<Vec<NodeId>>,
}

impl Distances {
    pub(super) fn of(graph: &Graph, starts: &[NodeId]) -> Self {
        let nodes = graph.node_count();
        let mut distances = Self { spent: vec![UNREACHED; nodes], parents: vec![NO_NODE; nodes], cycle: None };
        starts.iter().for_each(|&start| distances.spent[start as usize] = 0);
        if graph.has_negative_edge() {
            distances.disassemble(graph, starts)
        } else {
            distances.settle(graph, starts)
        }
        distances
    }

    /// Dijkstra on a radix heap: an entry's bucket is the highest bit in which it differs from the value popped last.
    fn settle(&mut self, graph: &Graph, starts: &[NodeId]) {
        let mut buckets: [Vec<(Value, NodeId)>; 64] = std::array::from_fn(|_| Vec::new());
        let bucket = |spent: Value, floor: Value| (Value::BITS - (spent ^ floor).leading_zeros()) as usize;
        buckets[0].extend(starts.iter().map(|&start| (0, start)));
        while let Some(at) = buckets.iter().position(|bucket| !bucket.is_empty()) {
            let mut entries = std::mem::take(&mut buckets[at]);
            let floor = entries.iter().map(|&(spent, _)| spent).min().unwrap_or(0);
            if at > 0 {
                entries.drain(..).for_each(|entry| buckets[bucket(entry.0, floor)].push(entry));
            }
            entries.retain(|&(spent, node)| self.spent[node as usize] == spent);
            for (at, &(_, from)) in entries.iter().enumerate() {
                fetch(graph, &self.spent, |ahead| entries.get(at + ahead).map(|&(_, node)| node));
                for edge in graph.edges_from(from as usize) {
                    let offer = floor + edge.cost;
                    if offer < self.spent[edge.to as usize] {
                        (self.spent[edge.to as usize], self.parents[edge.to as usize]) = (offer, from);
                        buckets[bucket(offer, floor)].push((offer, edge.to));
                    }
                }
            }
            if buckets[at].is_empty() {
                entries.clear();
                buckets[at] = entries;
            }
        }
    }

    fn disassemble(&mut self, graph: &Graph, starts: &[NodeId]) {
        let mut tree = Tree::new(graph.node_count());
        let mut queue: VecDeque<NodeId> = starts.iter().copied().collect();
        for &start in starts {
            tree.attach(start, graph.node_count() as NodeId);
            tree.0[start as usize].is_queued = true;
        }
        while let Some(from) = queue.pop_front() {
            fetch(graph, &self.spent, |ahead| {
                queue.get(ahead).copied().inspect(|&node| prefetch_index(&tree.0[..], node as usize))
            });
            tree.0[from as usize].is_queued = false;
            if tree.0[from as usize].depth == 0 {
                continue;
            }
            let spent = self.spent[from as usize];
            for edge in graph.edges_from(from as usize) {
                let (to, offer) = (edge.to, spent + edge.cost);
                if offer >= self.spent[to as usize] {
                    continue;
                } else if tree.detach(to, from) {
                    self.close_cycle(graph, &mut tree, from, to);
                    break;
                }
                (self.spent[to as usize], self.parents[to as usize]) = (offer, from);
                tree.attach(to, from);
                queue.extend((!std::mem::replace(&mut tree.0[to as usize].is_queued, true)).then_some(to));
            }
        }
    }

    /// The edge from `from` leads to `to`, which is its ancestor. All that they lead to leaves the search.
    fn close_cycle(&mut self, graph: &Graph, tree: &mut Tree, from: NodeId, to: NodeId) {
        self.cycle.get_or_insert_with(|| {
            let parent = |&node: &NodeId| (node != to).then(|| self.parents[node as usize]);
            let mut cycle: Vec<NodeId> = std::iter::successors(Some(from), parent).collect();
            cycle.reverse();
            cycle
        });
        let mut pending = vec![to];
        self.spent[to as usize] = MINUS_INFINITY;
        while let Some(node) = pending.pop() {
            tree.detach(node, NO_NODE);
            for edge in graph.edges_from(node as usize) {
                let was = std::mem::replace(&mut self.spent[edge.to as usize], MINUS_INFINITY);
                pending.extend((was != MINUS_INFINITY).then_some(edge.to));
            }
        }
    }
}

/// Has the edges of a node that comes later, and the values at the heads of a nearer one, fetched from memory.
#[inline(always)]
fn fetch(graph: &Graph, spent: &[Value], coming: impl Fn(usize) -> Option<NodeId>) {
    coming(12).inspect(|&node| graph.prefetch(node as usize));
    coming(8).inspect(|&node| prefetch_index(graph.edges(), graph.edge_ids(node as usize).start as usize));
    for edge in coming(3).map_or(&[][..], |node| graph.edges_from(node as usize)) {
        prefetch_index(spent, edge.to as usize);
    }
}

/// The tree of best ways so far, as a ring in preorder. Its root is one more node, above the starts.
struct Tree(Vec<Twig>);

#[derive(Clone, Copy, Default)]
struct Twig {
    before: NodeId,
    after: NodeId,
    /// 0 outside the tree.
    depth: u32,
    is_queued: bool,
}

impl Tree {
    fn new(nodes: usize) -> Self {
        let mut twigs = vec![Twig::default(); nodes + 1];
        twigs[nodes] = Twig { before: nodes as NodeId, after: nodes as NodeId, depth: 1, is_queued: false };
        Self(twigs)
    }

    #[inline(always)]
    fn attach(&mut self, node: NodeId, parent: NodeId) {
        let Twig { after, depth, .. } = self.0[parent as usize];
        self.0[node as usize] = Twig { before: parent, after, depth: depth + 1, ..self.0[node as usize] };
        (self.0[parent as usize].after, self.0[after as usize].before) = (node, node);
    }

    /// Takes out `node` and its descendants, and says whether `wanted` was one of them.
    #[inline(always)]
    fn detach(&mut self, node: NodeId, wanted: NodeId) -> bool {
        let Twig { before, mut after, depth, .. } = self.0[node as usize];
        if depth == 0 {
            return false;
        }
        let mut is_found = node == wanted;
        self.0[node as usize].depth = 0;
        while self.0[after as usize].depth > depth {
            is_found |= after == wanted;
            self.0[after as usize].depth = 0;
            after = self.0[after as usize].after;
        }
        (self.0[before as usize].after, self.0[after as usize].before) = (after, before);
        is_found
    }
}
