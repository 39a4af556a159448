//! Every distance of a graph, with no history.
//!
//! Without a negative edge this is Dijkstra. With one it is SPFA with subtree disassembly (Tarjan, 1981): a node that
//! improves takes its descendants out of the tree, since their values are out of date. If the node that made the offer
//! is among them, the links have closed a negative cycle.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::solution::{Reached, Solution, Wanted};
use crate::map::{Graph, Node};
use crate::rules::{MINUS_INFINITY, Problem, Value};
use crate::search::cycle::Cycle;
use crate::search::space::NodeId;
use crate::search::values::Values;

const UNREACHED: Value = Value::MAX;
const NO_NODE: NodeId = NodeId::MAX;

pub(super) fn solve(problem: &Problem, graph: &Graph, wanted: Wanted) -> Solution {
    let starts: Vec<NodeId> = problem.origins().iter().map(|start| start.index() as NodeId).collect();
    let Distances { spent, parents, cycle } = Distances::of(graph, &starts);
    let reached = |node: Node| Some(Reached { node, spent: spent[node.index()] }).filter(|own| own.spent != UNREACHED);
    let finite = || problem.nodes().filter_map(reached).filter(|own| own.spent != MINUS_INFINITY);
    let farthest = finite().max_by_key(|own| own.spent);
    let goal = problem.targets().iter().copied().filter_map(reached).min_by_key(|goal| goal.spent);
    let nodes = |ids: Vec<NodeId>| ids.into_iter().map(|id| Node::new(id as usize)).collect();
    let parents = parents.into_iter().filter(|_| wanted.has_paths()).map(|parent| parent.wrapping_add(1));
    let mut solution = Solution {
        goal,
        farthest: farthest.map(|own| own.node),
        least: finite().map(|own| own.spent).min().unwrap_or(0),
        most: farthest.map_or(0, |own| own.spent),
        cycle: cycle.map(|ids| Cycle::new(problem, nodes(ids))),
        parents: parents.collect(),
        spent: Values::of(spent),
        ..Solution::default()
    };
    let bounded_goal = goal.filter(|goal| goal.spent != MINUS_INFINITY);
    solution.route = bounded_goal.and_then(|goal| solution.route_to(problem, goal.node));
    solution
}

struct Distances {
    spent: Vec<Value>,
    parents: Vec<NodeId>,
    /// The first negative cycle that was found, in the order of its edges.
    cycle: Option<Vec<NodeId>>,
}

impl Distances {
    fn of(graph: &Graph, starts: &[NodeId]) -> Self {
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
                let coming = graph.fetch(|ahead| entries.get(at + ahead).map(|&(_, node)| node));
                coming.iter().for_each(|edge| prefetch_index(&self.spent[..], edge.to as usize));
                for edge in graph.edges_from(Node::new(from as usize)) {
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
            tree.attach(start, graph.node_count() as NodeId, 0);
            (tree.0[start as usize].parent, tree.0[start as usize].is_queued) = (NO_NODE, true);
        }
        while let Some(from) = queue.pop_front() {
            tree.fetch(graph, &queue);
            tree.0[from as usize].is_queued = false;
            let TreeNode { spent, depth: 1.., .. } = tree.0[from as usize] else { continue };
            for edge in graph.edges_from(Node::new(from as usize)) {
                let (to, offer) = (edge.to, spent + edge.cost);
                if offer >= tree.0[to as usize].spent {
                    continue;
                } else if tree.detach(to, from) {
                    self.close_cycle(graph, &mut tree, from, to);
                    break;
                }
                tree.attach(to, from, offer);
                queue.extend((!std::mem::replace(&mut tree.0[to as usize].is_queued, true)).then_some(to));
            }
        }
        for (node, (spent, parent)) in tree.0.iter().zip(self.spent.iter_mut().zip(&mut self.parents)) {
            (*spent, *parent) = (node.spent, node.parent);
        }
    }

    /// The edge from `from` leads to `to`, which is its ancestor. All that they lead to leaves the search.
    fn close_cycle(&mut self, graph: &Graph, tree: &mut Tree, from: NodeId, to: NodeId) {
        self.cycle.get_or_insert_with(|| {
            let parent = |&node: &NodeId| (node != to).then(|| tree.0[node as usize].parent);
            let mut cycle: Vec<NodeId> = std::iter::successors(Some(from), parent).collect();
            cycle.reverse();
            cycle
        });
        let mut pending = vec![to];
        tree.0[to as usize].spent = MINUS_INFINITY;
        while let Some(node) = pending.pop() {
            tree.detach(node, NO_NODE);
            for edge in graph.edges_from(Node::new(node as usize)) {
                let was = std::mem::replace(&mut tree.0[edge.to as usize].spent, MINUS_INFINITY);
                pending.extend((was != MINUS_INFINITY).then_some(edge.to));
            }
        }
    }
}

/// The tree of best paths so far, as a ring in preorder. Its root is one more node, above the starts.
struct Tree(Vec<TreeNode>);

/// All of a node stands in one line of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct TreeNode {
    spent: Value,
    parent: NodeId,
    before: NodeId,
    after: NodeId,
    /// 0 outside the tree.
    depth: u32,
    is_queued: bool,
}

impl Tree {
    fn new(nodes: usize) -> Self {
        let root = nodes as NodeId;
        let node =
            TreeNode { spent: UNREACHED, parent: NO_NODE, before: root, after: root, depth: 0, is_queued: false };
        let mut tree = vec![node; nodes + 1];
        tree[nodes].depth = 1;
        Self(tree)
    }

    /// Has what the coming pops will touch fetched from memory.
    #[inline(always)]
    fn fetch(&self, graph: &Graph, queue: &VecDeque<NodeId>) {
        let fetch = |node: NodeId| prefetch_index(&self.0[..], node as usize);
        queue.get(Graph::FETCHED_AHEAD).into_iter().for_each(|&node| fetch(node));
        graph.fetch(|ahead| queue.get(ahead).copied()).iter().for_each(|edge| fetch(edge.to));
        if let Some(&next) = queue.get(1) {
            let TreeNode { spent, after, depth: 1.., .. } = self.0[next as usize] else { return };
            fetch(after);
            for edge in graph.edges_from(Node::new(next as usize)) {
                let head = &self.0[edge.to as usize];
                // A branch here could not be predicted.
                let is_better = spent + edge.cost < head.spent;
                [head.before, head.after]
                    .into_iter()
                    .for_each(|node| fetch(select_unpredictable(is_better, node, next)));
            }
        }
    }

    #[inline(always)]
    fn attach(&mut self, node: NodeId, parent: NodeId, spent: Value) {
        let TreeNode { after, depth, .. } = self.0[parent as usize];
        self.0[node as usize] =
            TreeNode { spent, parent, before: parent, after, depth: depth + 1, ..self.0[node as usize] };
        (self.0[parent as usize].after, self.0[after as usize].before) = (node, node);
    }

    /// Takes out `node` and its descendants, and says whether `wanted` was one of them.
    #[inline(always)]
    fn detach(&mut self, node: NodeId, wanted: NodeId) -> bool {
        let TreeNode { before, mut after, depth, .. } = self.0[node as usize];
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
