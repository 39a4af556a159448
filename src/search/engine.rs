//! Every search here is this one loop, taken a step at a time:
//!
//! ```text
//! while queue is not empty:
//!     u = pop()
//!     for v in neighbours(u):
//!         offer = spent[u] + cost(v)
//!         if v takes the offer:
//!             spent[v] = offer
//!             push(v)
//! ```
//!
//! The [`Policy`] says which offers are taken, and whether and where a cell is pushed. The [`Board`] says what a move
//! costs. Nothing else differs between BFS, SPFA and Dijkstra, or between one rule set and the next.

use super::Outcome;
use super::board::{Board, MoveSet, NodeId};
use super::frontier::{Entry, Frontier, Position};
use super::nodes::Nodes;
use super::policy::{Candidate, Policy};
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
    /// Its neighbours that are still to be examined.
    pub moves_left: MoveSet,
    pub reached_goal: bool,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Start,
    Pop,
    Relax { node: NodeId, outcome: Outcome, held: Option<Value>, offer: Option<Value>, pushed: Option<Position> },
}

impl Engine {
    /// Step 0: every origin is in the queue.
    pub(super) fn start(policy: &impl Policy, board: &Board) -> Self {
        let frontier =
            Frontier::new(policy.order(), Value::from(board.problem().cost_limit()) * board.weights.diagonal);
        let mut engine = Self { nodes: Nodes::new(board.len(), board.is_wide()), frontier, turn: Turn::default() };
        for &origin in board.origins() {
            engine.nodes.set_origin(origin);
            engine.push(policy, board, origin, None);
        }
        engine
    }

    /// The next neighbour, or else the next pop. `None` once the search is over.
    #[inline(always)]
    pub(super) fn step(&mut self, policy: &impl Policy, board: &Board) -> Option<Change> {
        match self.turn.moves_left.take_first() {
            Some(by) => Some(self.relax(policy, board, by)),
            None if self.turn.reached_goal => None,
            None => self.pop(policy, board),
        }
    }

    #[inline(always)]
    fn pop(&mut self, policy: &impl Policy, board: &Board) -> Option<Change> {
        let entry = self.frontier.pop(self.turn.expanding.spent)?;
        let newest = self.nodes.spent(entry.node)?;
        let spent = policy.on_stale().value(entry.spent, newest);
        if spent == Some(newest) {
            self.nodes.set_in_queue(entry.node, false);
        }
        let reached_goal = policy.stops_at_goal() && board.is_target(entry.node);
        let moves_left = if spent.is_some() && !reached_goal && !board.is_dead_end(entry) {
            board.moves_from(entry.node)
        } else {
            MoveSet::NONE
        };
        self.turn =
            Turn { expanding: Entry { spent: spent.unwrap_or(entry.spent), ..entry }, moves_left, reached_goal };
        Some(Change::Pop)
    }

    #[inline(always)]
    fn relax(&mut self, policy: &impl Policy, board: &Board, by: u8) -> Change {
        let from = self.turn.expanding;
        let node = board.moved(from.node, by);
        let held = self.nodes.spent(node);
        let offer = match board.enter(from, by) {
            Ok(offer) => offer,
            Err(refusal) => return Change::Relax { node, outcome: refusal.into(), held, offer: None, pushed: None },
        };
        let outcome = match held {
            Some(_) if !policy.takes_better_offers() => Outcome::Visited,
            Some(held) if held <= offer.spent => Outcome::NoBetter,
            _ => Outcome::Improved,
        };
        let mut pushed = None;
        if outcome == Outcome::Improved {
            self.nodes.improve(node, offer.spent, by);
            if (offer.goes_on || board.is_textbook) && policy.queues(self.nodes.is_in_queue(node)) {
                pushed =
                    Some(self.push(policy, board, Entry { node, spent: offer.spent }, Some(offer.spent - from.spent)));
            }
        }
        Change::Relax { node, outcome, held, offer: Some(offer.spent), pushed }
    }

    #[inline(always)]
    fn push(&mut self, policy: &impl Policy, board: &Board, entry: Entry, move_cost: Option<Value>) -> Position {
        let position = policy.position(&Candidate { entry, move_cost, board, engine: self });
        self.frontier.push(entry, position);
        self.nodes.set_in_queue(entry.node, true);
        position
    }
}
