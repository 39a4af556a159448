//! What is kept beside the loop: visited flags, rounds, the proof of a negative cycle, and the limit
//! on the queue.

use super::{Engine, Relaxation, Stop};
use crate::rules::{LEAST_DISTANCE, Value};
use crate::search::frontier::Order;
use crate::search::policy::{CycleTest, OnStale, Policy};
use crate::search::space::{Entry, NodeId, Space};
use crate::search::step::Outcome;

impl Engine {
    /// Whether `node`, which holds `old`, drops every offer, however good.
    #[inline(always)]
    pub(super) fn is_visited(
        &self,
        policy: &impl Policy,
        space: &impl Space,
        node: NodeId,
        old: Option<Value>,
    ) -> bool {
        if let Some(flag) = policy.cell_flag(space, node) {
            return self.nodes.spent(flag).is_some();
        }
        let is_final = || policy.pops_are_final() && space.closes_popped_nodes() && !self.nodes.is_in_queue(node);
        old.is_some() && (!policy.takes_better_offers() || is_final())
    }

    /// Takes the next entry from the queue, or from the sweep of Bellman-Ford, and counts it in its round.
    #[inline(always)]
    pub(super) fn take_next(&mut self, policy: &impl Policy) -> Option<Entry> {
        let (waiting, entry) = match policy.order() {
            Order::Sweep => (self.turn.round.sweep_len(), self.sweep().next()?),
            _ => (self.frontier.len(), self.frontier.pop(self.turn.expanding.spent)?),
        };
        if matches!(policy.order(), Order::Fifo | Order::Sweep) {
            self.turn.round.count_pops(1, waiting);
        }
        Some(entry)
    }

    /// The nodes that a sweep is sure to take, in order.
    pub(in crate::search) fn sweep(&self) -> impl Iterator<Item = Entry> {
        let first = if self.turn.round.left > 0 { self.turn.expanding.node + 1 } else { 0 };
        let nodes = first..self.nodes.records.len() as NodeId;
        let entries = nodes.filter_map(|node| Some(Entry { node, spent: self.nodes.spent(node)? }));
        entries.take(self.turn.round.sweep_len())
    }

    pub(super) fn after_start(&mut self, policy: &impl Policy, space: &impl Space, start: NodeId) {
        self.nodes.raise_flag(policy.cell_flag(space, start));
        if policy.order() == Order::Sweep {
            self.turn.round.reached += 1;
            self.turn.round.has_changed = true;
        }
    }

    /// A negative edge from `u` to itself may have lowered its value since it was popped.
    #[inline(always)]
    pub(super) fn before_relax(&mut self, policy: &impl Policy, space: &impl Space) {
        if space.has_negative_edge() && policy.on_stale() == OnStale::UseNewest {
            self.turn.expanding.spent = self.nodes.spent(self.turn.expanding.node).unwrap_or_default();
        }
    }

    #[inline(always)]
    pub(super) fn after_relax(&mut self, policy: &impl Policy, space: &impl Space, relaxation: &mut Relaxation) {
        let Relaxation { node, outcome: Outcome::Improved, old, offer: Some(spent), .. } = *relaxation else { return };
        let (from, entry) = (self.turn.expanding.node, Entry { node, spent });
        self.nodes.raise_flag(policy.cell_flag(space, node));
        if policy.order() == Order::Sweep {
            let round = &mut self.turn.round;
            round.has_changed = true;
            round.reached += u32::from(old.is_none());
            round.left += u32::from(old.is_none() && node > from);
        }
        if space.has_negative_edge() && self.proves_cycle(policy, space, from, entry) {
            self.turn.stop = Some(Stop::NegativeCycle);
            self.turn.next_edge = None;
            // The code on screen returns before its push, so the push is taken back.
            if let Some(position) = relaxation.pushed.take() {
                self.frontier.undo_push(entry, position);
                self.nodes.set_in_queue(node, false);
            }
        } else if self.frontier.len() >= self.queue_limit {
            self.turn.stop = Some(Stop::QueueFull);
            self.turn.next_edge = None;
        }
    }

    /// Whether the offer that `entry` has just taken from `from` can only have come round a negative cycle.
    #[inline(always)]
    fn proves_cycle(&mut self, policy: &impl Policy, space: &impl Space, from: NodeId, entry: Entry) -> bool {
        let count = match policy.cycle_test() {
            Some(CycleTest::EdgesOfPath) => self.nodes.count_edge(from, entry.node),
            Some(CycleTest::Rounds) => self.turn.round.number,
            None => return false,
        };
        // A sweep can go round a cycle many times in one round, and would overflow before its last round.
        count as usize >= space.node_count() || entry.spent < LEAST_DISTANCE
    }
}
