//! The steps that a scan through a run must not miss.

use super::space::{NodeId, Space};
use super::spaces::{Prepared, with_space};
use crate::map::Node;

/// A set of nodes, with a bit for each.
#[derive(Debug, Default)]
pub(super) struct NodeSet(Vec<u64>);

impl NodeSet {
    pub(super) fn new(node_count: usize) -> Self {
        Self(vec![0; node_count.div_ceil(64)])
    }

    /// Adds `node`, and says whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, node: NodeId) -> bool {
        let is_new = !self.contains(node);
        self.0[node as usize / 64] |= 1 << (node % 64);
        is_new
    }

    #[inline(always)]
    pub(super) fn contains(&self, node: NodeId) -> bool {
        self.0[node as usize / 64] >> (node % 64) & 1 != 0
    }
}

#[derive(Debug, Default)]
pub(crate) struct Watch {
    pub(super) nodes: NodeSet,
    /// The nodes from which a move leads to a watched one. A sprint takes whole pops, and stops before any of these.
    pub(super) beside: NodeSet,
    pub(super) corrections: bool,
}

impl Watch {
    /// Watches every offer to one of `nodes`, and every correction if that is asked for.
    pub(crate) fn new(prepared: &Prepared, nodes: impl Iterator<Item = Node>, corrections: bool) -> Self {
        let count = with_space!(prepared, space => space.node_count());
        let mut watch = Self { nodes: NodeSet::new(count), beside: NodeSet::new(count), corrections };
        for id in nodes.map(|node| prepared.id(node)) {
            watch.nodes.insert(id);
            if let Some(board) = prepared.sprint_board() {
                for by in 0..board.move_count as u8 {
                    watch.beside.insert(board.moved_back(id, by));
                }
            }
        }
        watch
    }
}
