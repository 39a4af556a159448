//! Every search here is this one loop, taken a step at a time:
//!
//! ```text
//! while queue is not empty:
//!     u = pop()
//!     for each edge from u to v:
//!         offer = spent[u] + cost(edge)
//!         if v takes the offer:
//!             spent[v] = offer
//!             parent[v] = u
//!             push(v)
//! ```
//!
//! The [`Policy`] says which offers are taken, and whether and where a node is pushed. The [`Space`] says where an
//! edge leads and what it offers. Nothing else differs between BFS, SPFA and Dijkstra, or between two kinds of map.

use super::Outcome;
use super::frontier::{Entry, Frontier, Order, Position};
use super::nodes::Nodes;
use super::policy::{Candidate, CycleTest, OnStale, Policy};
use super::round::Round;
use super::space::{EdgeId, NodeId, Space};
use crate::rules::LEAST_DISTANCE;
use crate::rules::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Engine {
    pub nodes: Nodes,
    pub frontier: Frontier,
    pub turn: Turn,
}

/// Where the loop stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    /// `u`: the entry that was popped last.
    pub expanding: Entry,
    /// Its edge that is examined next.
    pub next_edge: Option<EdgeId>,
    pub reached_goal: bool,
    pub proved_cycle: bool,
    /// Only for a FIFO queue and a sweep.
    pub round: Round,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Start,
    Pop,
    Relax { node: NodeId, outcome: Outcome, held: Option<Value>, offer: Option<Value>, pushed: Option<Position> },
}

impl Engine {
    /// Step 0: every start is in the queue.
    pub(super) fn start(policy: &impl Policy, space: &impl Space) -> Self {
        let frontier = Frontier::new(policy.order(), space.cost_limit());
        let mut engine = Self { nodes: Nodes::of(space), frontier, turn: Turn::default() };
        for &start in space.starts() {
            engine.nodes.set_origin(start);
            engine.nodes.raise_flag(cell_flag(policy, space, start.node));
            if policy.order() == Order::Sweep {
                engine.turn.round.reached += 1;
                engine.turn.round.has_changed = true;
            } else {
                engine.push(policy, space, start, None);
            }
        }
        engine
    }

    /// The next edge, or else the next pop. `None` once the search is over.
    #[inline(always)]
    pub(super) fn step(&mut self, policy: &impl Policy, space: &impl Space) -> Option<Change> {
        match self.turn.next_edge {
            Some(edge) => Some(self.relax(policy, space, edge)),
            None if self.turn.reached_goal | self.turn.proved_cycle => None,
            None => self.pop(policy, space),
        }
    }

    /// The nodes that a sweep is sure to take, in order.
    pub(super) fn sweep(&self) -> impl Iterator<Item = Entry> {
        let first = if self.turn.round.left > 0 { self.turn.expanding.node + 1 } else { 0 };
        let entries = (first..self.nodes.records.len() as NodeId)
            .filter_map(|node| Some(Entry { node, spent: self.nodes.spent(node)? }));
        entries.take(self.turn.round.sweep_len())
    }

    #[inline(always)]
    fn pop(&mut self, policy: &impl Policy, space: &impl Space) -> Option<Change> {
        let (waiting, entry) = match policy.order() {
            Order::Sweep => (self.turn.round.sweep_len(), self.sweep().next()?),
            _ => (self.frontier.len(), self.frontier.pop(self.turn.expanding.spent)?),
        };
        if matches!(policy.order(), Order::Fifo | Order::Sweep) {
            self.turn.round.count_pops(1, waiting);
        }
        space.fetch(&self.frontier, &self.nodes);
        let newest = self.nodes.spent(entry.node)?;
        let spent = policy.on_stale().value(entry.spent, newest);
        if spent == Some(newest) {
            self.nodes.set_in_queue(entry.node, false);
        }
        let reached_goal = policy.stops_at_goal() && space.is_goal(entry.node);
        let expanding = Entry { spent: spent.unwrap_or(entry.spent), ..entry };
        let next_edge = if spent.is_some() && !reached_goal { space.first_edge(expanding) } else { None };
        self.turn = Turn { expanding, next_edge, reached_goal, ..self.turn };
        Some(Change::Pop)
    }

    #[inline(always)]
    fn relax(&mut self, policy: &impl Policy, space: &impl Space, edge: EdgeId) -> Change {
        if space.has_negative_edge() && policy.on_stale() == OnStale::UseNewest {
            // An edge to itself may have lowered it since its pop.
            self.turn.expanding.spent = self.nodes.spent(self.turn.expanding.node).unwrap_or_default();
        }
        let from = self.turn.expanding;
        self.turn.next_edge = space.edge_after(from.node, edge);
        let node = space.head(from.node, edge);
        let held = self.nodes.spent(node);
        let offer = match space.offer(from, edge) {
            Ok(offer) => offer,
            Err(refusal) => return Change::Relax { node, outcome: refusal.into(), held, offer: None, pushed: None },
        };
        let flag = cell_flag(policy, space, node);
        let outcome = match held {
            _ if flag.is_some_and(|flag| self.nodes.spent(flag).is_some()) => Outcome::Visited,
            Some(_) if !policy.takes_better_offers() => Outcome::Visited,
            Some(_) if policy.pops_are_final() && space.closes_popped_nodes() && !self.nodes.is_in_queue(node) => {
                Outcome::Visited
            }
            Some(held) if held <= offer.spent => Outcome::NoBetter,
            _ => Outcome::Improved,
        };
        let mut pushed = None;
        if outcome == Outcome::Improved {
            let entry = Entry { node, spent: offer.spent };
            self.nodes.improve(entry, from.node, edge);
            self.nodes.raise_flag(flag);
            if policy.order() == Order::Sweep {
                let round = &mut self.turn.round;
                round.has_changed = true;
                round.reached += u32::from(held.is_none());
                round.left += u32::from(held.is_none() && node > from.node);
            }
            if space.has_negative_edge() && self.proves_cycle(policy, space, from.node, entry) {
                (self.turn.proved_cycle, self.turn.next_edge) = (true, None);
            } else if offer.is_queued && policy.queues(self.nodes.is_in_queue(node)) {
                pushed = Some(self.push(policy, space, entry, Some(offer.spent - from.spent)));
            }
        }
        Change::Relax { node, outcome, held, offer: Some(offer.spent), pushed }
    }

    /// Whether the offer that `entry` has just taken from `from` can only have come round a negative cycle.
    #[inline(always)]
    fn proves_cycle(&mut self, policy: &impl Policy, space: &impl Space, from: NodeId, entry: Entry) -> bool {
        let count = match policy.cycle_test() {
            Some(CycleTest::EdgesOfWay) => self.nodes.count_edge(from, entry.node),
            Some(CycleTest::Rounds) => self.turn.round.number,
            None => return false,
        };
        // A sweep can go round many times in one round. No way without a cycle is this low.
        count as usize >= space.node_count() || entry.spent < LEAST_DISTANCE
    }

    #[inline(always)]
    fn push(&mut self, policy: &impl Policy, space: &impl Space, entry: Entry, move_cost: Option<Value>) -> Position {
        let position = policy.position(&Candidate { entry, move_cost, space, engine: self });
        self.frontier.push(entry, position);
        self.nodes.set_in_queue(entry.node, true);
        position
    }
}

#[inline(always)]
pub(super) fn cell_flag(policy: &(impl Policy + ?Sized), space: &impl Space, node: NodeId) -> Option<NodeId> {
    if policy.flags_cells() { space.cell_flag(node) } else { None }
}
