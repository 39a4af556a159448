//! SPFA with subtree disassembly (Tarjan, 1981), which is right on any graph.
//!
//! A node that improves takes its descendants out of the tree of best paths, since their values are out of date. If the
//! node that made the offer is among them, the links have closed a negative cycle.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::distances::{Distances, UNREACHED};
use crate::map::{Graph, Node};
use crate::rules::{MINUS_INFINITY, Value};
use crate::search::space::NodeId;

const NO_NODE: NodeId = NodeId::MAX;

pub(super) fn solve(graph: &Graph, starts: &[NodeId]) -> Distances {
    let root = graph.node_count() as NodeId;
    let mut tree = Tree::new(root);
    let mut cycle = None;
    let mut queue: VecDeque<NodeId> = starts.iter().copied().collect();
    for &start in starts {
        tree.attach(start, root, 0);
        tree.0[start as usize].parent = NO_NODE;
        tree.0[start as usize].is_queued = true;
    }
    while let Some(from) = queue.pop_front() {
        tree.prefetch(graph, &queue);
        tree.0[from as usize].is_queued = false;
        let TreeNode { spent, depth: 1.., .. } = tree.0[from as usize] else { continue };
        for edge in graph.edges_from(Node::new(from as usize)) {
            let (to, offer) = (edge.to, spent + edge.cost);
            if offer >= tree.0[to as usize].spent {
                continue;
            }
            let closes_cycle = tree.detach(to, from);
            if closes_cycle {
                cycle.get_or_insert_with(|| tree.path(to, from));
                tree.spread_minus_infinity(graph, to);
                break;
            }
            tree.attach(to, from, offer);
            if !tree.0[to as usize].is_queued {
                tree.0[to as usize].is_queued = true;
                queue.push_back(to);
            }
        }
    }
    let nodes = tree.0[..root as usize].iter();
    let parents = nodes.clone().map(|node| node.parent.wrapping_add(1)).collect();
    Distances { spent: nodes.map(|node| node.spent).collect(), parents, cycle }
}

/// The tree of best paths so far, as a ring in preorder. Its root is one more node, above the starts.
struct Tree(Vec<TreeNode>);

/// The alignment keeps all of a node in one line of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct TreeNode {
    spent: Value,
    parent: NodeId,
    before: NodeId,
    after: NodeId,
    /// The depth is 0 for a node that is not in the tree.
    depth: u32,
    is_queued: bool,
}

impl Tree {
    fn new(root: NodeId) -> Self {
        let nodes = root as usize;
        let node =
            TreeNode { spent: UNREACHED, parent: NO_NODE, before: root, after: root, depth: 0, is_queued: false };
        let mut tree = vec![node; nodes + 1];
        tree[nodes].depth = 1;
        Self(tree)
    }

    /// Asks the processor to load what the coming pops will touch.
    #[inline(always)]
    fn prefetch(&self, graph: &Graph, queue: &VecDeque<NodeId>) {
        let load = |node: NodeId| prefetch_index(&self.0[..], node as usize);
        if let Some(&node) = queue.get(Graph::PREFETCHED_AHEAD) {
            load(node);
        }
        for edge in graph.prefetch(|ahead| queue.get(ahead).copied()) {
            load(edge.to);
        }
        let Some(&next) = queue.get(1) else { return };
        let TreeNode { spent, after, depth: 1.., .. } = self.0[next as usize] else { return };
        load(after);
        for edge in graph.edges_from(Node::new(next as usize)) {
            let head = &self.0[edge.to as usize];
            // Only a node that improves is taken out of the ring. A branch on that could not be predicted.
            let is_better = spent + edge.cost < head.spent;
            load(select_unpredictable(is_better, head.before, next));
            load(select_unpredictable(is_better, head.after, next));
        }
    }

    #[inline(always)]
    fn attach(&mut self, node: NodeId, parent: NodeId, spent: Value) {
        let TreeNode { after, depth, .. } = self.0[parent as usize];
        self.0[node as usize] =
            TreeNode { spent, parent, before: parent, after, depth: depth + 1, ..self.0[node as usize] };
        self.0[parent as usize].after = node;
        self.0[after as usize].before = node;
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
        self.0[before as usize].after = after;
        self.0[after as usize].before = before;
        is_found
    }

    /// The nodes from an `ancestor` down to its `descendant`.
    fn path(&self, ancestor: NodeId, descendant: NodeId) -> Vec<NodeId> {
        let parent = |&node: &NodeId| (node != ancestor).then(|| self.0[node as usize].parent);
        let mut path: Vec<NodeId> = std::iter::successors(Some(descendant), parent).collect();
        path.reverse();
        path
    }

    /// `first` lies on a negative cycle, so neither it nor any node that it leads to has a shortest path.
    fn spread_minus_infinity(&mut self, graph: &Graph, first: NodeId) {
        let mut pending = vec![first];
        self.0[first as usize].spent = MINUS_INFINITY;
        while let Some(node) = pending.pop() {
            self.detach(node, NO_NODE);
            for edge in graph.edges_from(Node::new(node as usize)) {
                if self.0[edge.to as usize].spent != MINUS_INFINITY {
                    self.0[edge.to as usize].spent = MINUS_INFINITY;
                    pending.push(edge.to);
                }
            }
        }
    }
}
