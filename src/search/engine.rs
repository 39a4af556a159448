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
//!
//! Read [`Engine::relax`] first. What only some algorithms need, such as rounds, is in `engine/bookkeeping.rs`.

mod bookkeeping;

use super::frontier::{Frontier, Order, Position};
use super::nodes::Nodes;
use super::policy::{Candidate, Policy};
use super::round::Round;
use super::space::{EdgeId, Entry, NodeId, Space};
use super::step::Outcome;
use crate::rules::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Engine {
    pub nodes: Nodes,
    pub frontier: Frontier,
    pub turn: Turn,
    /// The search gives up once so many entries wait, since more would not fit in memory.
    pub queue_limit: usize,
}

/// The loop's position between two steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    /// The entry that was popped last, which the pseudocode calls `u`.
    pub expanding: Entry,
    /// The edge of `u` that is examined next.
    pub next_edge: Option<EdgeId>,
    /// Why the search has ended, if it did not simply empty its queue.
    pub stop: Option<Stop>,
    /// Only a FIFO queue and a sweep count rounds.
    pub round: Round,
}

/// A reason to end a search while entries still wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Goal,
    NegativeCycle,
    QueueFull,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Start,
    Pop,
    Relax(Relaxation),
}

/// What came of examining one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Relaxation {
    pub edge: EdgeId,
    /// The node that the edge leads to, which the pseudocode calls `v`.
    pub node: NodeId,
    pub outcome: Outcome,
    /// The value that `v` had before.
    pub old: Option<Value>,
    /// A move that the rules refuse makes no offer.
    pub offer: Option<Value>,
    /// Where in the queue `v` went, if it was pushed.
    pub pushed: Option<Position>,
}

impl Engine {
    /// The engine at step 0, with every start in the queue.
    pub(super) fn start(policy: &impl Policy, space: &impl Space, queue_limit: usize) -> Self {
        let frontier = Frontier::new(policy.order(), space.cost_limit());
        let mut engine = Self { nodes: Nodes::of(space), frontier, turn: Turn::default(), queue_limit };
        for &start in space.starts() {
            engine.nodes.set_origin(start);
            if policy.order() != Order::Sweep {
                engine.push(policy, space, start, None);
            }
            engine.after_start(policy, space, start.node);
        }
        engine
    }

    /// Examines the next edge, or else pops the next node. It gives `None` once the search is over.
    #[inline(always)]
    pub(super) fn step(&mut self, policy: &impl Policy, space: &impl Space) -> Option<Change> {
        let Some(edge) = self.turn.next_edge else {
            return if self.turn.stop.is_some() { None } else { self.pop(policy, space) };
        };
        self.turn.next_edge = space.edge_after(self.turn.expanding.node, edge);
        self.before_relax(policy, space);
        let mut relaxation = self.relax(policy, space, edge);
        self.after_relax(policy, space, &mut relaxation);
        Some(Change::Relax(relaxation))
    }

    /// The body of the inner loop, for one edge from `u` to `v`.
    #[inline(always)]
    fn relax(&mut self, policy: &impl Policy, space: &impl Space, edge: EdgeId) -> Relaxation {
        let u = self.turn.expanding;
        let v = space.head(u.node, edge);
        let old = self.nodes.spent(v);

        // offer = spent[u] + cost(edge)
        let offer = match space.offer(u, edge) {
            Ok(offer) => offer,
            Err(refusal) => {
                return Relaxation { edge, node: v, outcome: refusal.into(), old, offer: None, pushed: None };
            }
        };

        // if v takes the offer:
        let outcome = self.outcome(policy, space, v, old, offer.spent);
        let mut pushed = None;
        if outcome == Outcome::Improved {
            // spent[v] = offer, and parent[v] = u
            let entry = Entry { node: v, spent: offer.spent };
            self.nodes.improve(entry, u.node, edge);

            // push(v)
            if offer.is_queued && policy.queues(self.nodes.is_in_queue(v)) {
                pushed = Some(self.push(policy, space, entry, Some(offer.spent - u.spent)));
            }
        }
        Relaxation { edge, node: v, outcome, old, offer: Some(offer.spent), pushed }
    }

    /// Whether `node`, which holds `old`, takes the `offer`.
    #[inline(always)]
    fn outcome(
        &self,
        policy: &impl Policy,
        space: &impl Space,
        node: NodeId,
        old: Option<Value>,
        offer: Value,
    ) -> Outcome {
        if self.is_visited(policy, space, node, old) {
            Outcome::Visited
        } else if old.is_some_and(|old| old <= offer) {
            Outcome::NoBetter
        } else {
            Outcome::Improved
        }
    }

    #[inline(always)]
    fn pop(&mut self, policy: &impl Policy, space: &impl Space) -> Option<Change> {
        let entry = self.take_next(policy)?;
        self.frontier.prefetch(space, |node| self.nodes.prefetch(node));

        // The entry is stale if its node has taken a better value since it was queued.
        let newest = self.nodes.spent(entry.node)?;
        let spent = policy.on_stale().value(entry.spent, newest);
        if spent == Some(newest) {
            self.nodes.set_in_queue(entry.node, false);
        }

        let expanding = Entry { spent: spent.unwrap_or(entry.spent), ..entry };
        let stop = (policy.stops_at_goal() && space.is_goal(entry.node)).then_some(Stop::Goal);
        let next_edge = if spent.is_some() && stop.is_none() { space.first_edge(expanding) } else { None };
        self.turn = Turn { expanding, next_edge, stop, ..self.turn };
        Some(Change::Pop)
    }

    #[inline(always)]
    fn push(&mut self, policy: &impl Policy, space: &impl Space, entry: Entry, move_cost: Option<Value>) -> Position {
        let Self { nodes, frontier, turn, .. } = &*self;
        let candidate = Candidate { entry, move_cost, space, nodes, frontier, floor: turn.expanding.spent };
        let position = policy.position(&candidate);
        self.frontier.push(entry, position);
        self.nodes.set_in_queue(entry.node, true);
        position
    }
}
