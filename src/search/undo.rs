//! Taking a step back. A step changes one node and one entry of the queue, so those are saved before it.

use super::engine::{Change, Relaxation, Turn};
use super::frontier::Ranked;
use super::nodes::Saved;
use super::space::{Entry, NodeId, Space};
use super::spaces::with_space;
use super::tally::Tally;
use super::{Outcome, Search, Step};
use crate::map::Node;

/// Enough to take one step back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    turn: Turn,
    tally: Tally,
    node: NodeId,
    saved: Saved,
    popped: Option<Ranked>,
}

impl Search {
    pub(crate) fn step_with_undo(&mut self) -> Option<Undo> {
        let turn = self.engine.turn;
        let (node, popped) = match turn.next_edge {
            Some(edge) => (with_space!(self.prepared, space => space.head(turn.expanding.node, edge)), None),
            None if !self.algorithm.has_queue() => (self.engine.sweep().next()?.node, None),
            None => self.engine.frontier.front(turn.expanding.spent).map(|front| (front.entry.node, Some(front)))?,
        };
        let undo = Undo { turn, tally: self.tally, node, saved: self.engine.nodes.save(node), popped };
        self.advance().map(|()| undo)
    }

    /// Takes back the latest step, which must be the one that made `undo`.
    pub(crate) fn undo(&mut self, undo: Undo) {
        if let Change::Relax(Relaxation { node, offer: Some(spent), pushed: Some(position), .. }) = self.tally.last {
            self.engine.frontier.undo_push(Entry { node, spent }, position);
            if let Some(flag) = with_space!(self.prepared, space => self.algorithm.policy().cell_flag(space, node)) {
                self.engine.nodes.restore(flag, Saved::default());
            }
        }
        if let Some(ranked) = undo.popped {
            self.engine.frontier.undo_pop(ranked);
        }
        self.engine.nodes.restore(undo.node, undo.saved);
        self.engine.turn = undo.turn;
        self.tally = undo.tally;
    }

    /// The latest step, and the one before each of `undos`.
    pub(crate) fn past<'a>(&'a self, undos: impl Iterator<Item = &'a Undo>) -> impl Iterator<Item = Step> {
        [self.step()].into_iter().chain(undos.map(|undo| self.described(&undo.turn, &undo.tally)))
    }

    /// The latest step, and those before each of `undos`, in which `node` took an offer.
    pub(crate) fn improvements<'a>(
        &'a self,
        node: Node,
        undos: impl Iterator<Item = &'a Undo>,
    ) -> impl Iterator<Item = Step> {
        let wanted = self.prepared.id(node);
        let steps = [(&self.engine.turn, &self.tally)].into_iter().chain(undos.map(|undo| (&undo.turn, &undo.tally)));
        let taken = steps.filter(move |(_, tally)| matches!(tally.last, Change::Relax(Relaxation { node, outcome: Outcome::Improved, .. }) if node == wanted));
        taken.map(|(turn, tally)| self.described(turn, tally))
    }
}
