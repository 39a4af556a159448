//! Looking at a search without moving it, in cells and the rule set's own values.

use std::sync::Arc;

use super::board::with_space;
use super::engine::{Change, Relaxation, Stop, Turn};
use super::round::Round;
use super::space::{Entry, NodeId, Space};
use super::tally::Tally;
use super::{Algorithm, Board, Counters, Event, Outcome, Pop, Relax, Search, Step};
use crate::map::Cell;
use crate::rules::{Problem, Reason, Value};

/// Where a cell stands with the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Untouched,
    Queued,
    QueuedAgain,
    Done,
}

/// An entry of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub cell: Cell,
    /// The value with which it would be popped now.
    pub value: Value,
    pub stale: bool,
}

impl Search {
    /// The latest step: step 0 until the search is advanced. Looking does not advance it.
    #[inline]
    pub fn step(&self) -> Step {
        self.described(&self.engine.turn, &self.tally)
    }

    #[inline]
    pub(super) fn described(&self, turn: &Turn, tally: &Tally) -> Step {
        let (board, entry) = (&*self.space, turn.expanding);
        let value = |spent: Value| board.problem().value(spent);
        let event = match tally.last {
            Change::Start => Event::Start,
            Change::Pop => Event::Pop(Pop {
                cell: board.cell(entry.node),
                value: value(entry.spent),
                stale: self.engine.nodes.spent(entry.node) != Some(entry.spent),
            }),
            Change::Relax(Relaxation { node, outcome, old, offer, pushed, .. }) => {
                Event::Relax(self.described_relax(entry, node, outcome, [old, offer], pushed.is_some()))
            }
        };
        let cell = match event {
            Event::Start => {
                board.starts().first().map_or(board.problem().origins()[0], |origin| board.cell(origin.node))
            }
            Event::Pop(Pop { cell, .. }) | Event::Relax(Relax { cell, .. }) => cell,
        };
        Step { number: tally.step_number(), event, cell }
    }

    #[inline]
    pub(super) fn described_relax(
        &self,
        entry: Entry,
        node: NodeId,
        outcome: Outcome,
        held_and_offer: [Option<Value>; 2],
        queued: bool,
    ) -> Relax {
        let (problem, from, cell) = (self.problem(), self.space.cell(entry.node), self.space.cell(node));
        let (cost, reason) = match problem.graph() {
            Some(_) => (held_and_offer[1].map(|offer| offer - entry.spent), Reason::Terrain),
            None => problem.explain(from, cell),
        };
        let [old, offer] = held_and_offer.map(|spent| spent.map(|spent| problem.value(spent)));
        Relax { from, from_value: problem.value(entry.spent), cell, cost, reason, outcome, old, offer, queued }
    }

    /// Whether a cell took an offer in the latest step. It is quicker to ask than the step is to describe.
    #[inline]
    pub(crate) fn has_just_improved(&self) -> bool {
        matches!(self.tally.last, Change::Relax(Relaxation { outcome: Outcome::Improved, .. }))
    }

    /// The value that `cell` holds now: MV left, seconds, or cost in parts of [`unit`](Self::unit). `None` if it is unreached or off the map.
    ///
    /// Where there are layers, each state has a copy of the map's rows, and that of the start comes first.
    pub fn value(&self, cell: Cell) -> Option<Value> {
        let spent = self.problem().size().contains(cell).then(|| self.engine.nodes.spent(self.node(cell)))?;
        spent.map(|spent| self.problem().value(spent))
    }

    /// The state in which a cell of the map has its best value so far.
    pub(crate) fn best_state(&self, cell: Cell) -> Cell {
        let spent = |&cell: &Cell| self.engine.nodes.spent(self.node(cell)).unwrap_or(Value::MAX);
        self.problem().states().and_then(|states| states.stack.states_of(cell).min_by_key(spent)).unwrap_or(cell)
    }

    /// The value of that state.
    pub(crate) fn best_value(&self, cell: Cell) -> Option<Value> {
        self.value(self.best_state(cell))
    }

    /// The value that stands for a cost of 1. It is 1, except under octile moves and for a graph with decimals.
    pub fn unit(&self) -> Value {
        self.space.weights.straight
    }

    /// The neighbour whose offer `cell` took last. A cell that the search set out from has none.
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        let node = self.value(cell).map(|_| self.node(cell))?;
        Some(self.space.cell(with_space!(self.space, space => self.engine.nodes.parent(node, space))?))
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.tally.counters
    }

    #[inline]
    pub(crate) fn step_number(&self) -> u64 {
        self.tally.step_number()
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.space
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        self.space.problem()
    }

    pub(crate) fn pops(&self, cell: Cell) -> u32 {
        self.engine.nodes.record(self.node(cell)).pops()
    }

    pub(crate) fn was_corrected(&self, cell: Cell) -> bool {
        self.engine.nodes.record(self.node(cell)).was_corrected()
    }

    pub(crate) fn phase(&self, cell: Cell) -> Phase {
        let (cells, node) = (&self.engine.nodes, self.node(cell));
        match cells.is_in_queue(node) {
            true if cells.record(node).was_queued_again() => Phase::QueuedAgain,
            true => Phase::Queued,
            false => cells.spent(node).map_or(Phase::Untouched, |_| Phase::Done),
        }
    }

    /// Whether the run ended by popping a target, rather than by emptying the queue.
    pub(crate) fn stopped_at_goal(&self) -> bool {
        self.engine.turn.stop == Some(Stop::Goal)
    }

    /// The target that the run stopped at, or else the one with the best value so far.
    pub(crate) fn reached_target(&self) -> Option<Cell> {
        let targets = self.problem().target_states().map(|cell| self.node(cell));
        let reached = targets.filter_map(|node| Some((self.engine.nodes.spent(node)?, node)));
        let node = if self.stopped_at_goal() { self.engine.turn.expanding.node } else { reached.min()?.1 };
        Some(self.space.cell(node))
    }

    /// Whether the run ended by proving that there is a negative cycle.
    pub(crate) fn proved_cycle(&self) -> bool {
        self.engine.turn.stop == Some(Stop::NegativeCycle)
    }

    /// The round of the latest pop, for an algorithm that has rounds.
    pub(crate) fn round(&self) -> Option<Round> {
        self.algorithm.has_rounds().then_some(self.engine.turn.round)
    }

    /// Of a graph: the edge that is examined next, unless a pop comes first.
    pub(crate) fn next_edge(&self) -> Option<u32> {
        self.engine.turn.next_edge
    }

    #[inline]
    pub(crate) fn queue_len(&self) -> usize {
        self.engine.frontier.len() + self.engine.turn.round.sweep_len()
    }

    /// The queue, from the entry that is popped next.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Waiting> {
        self.engine.frontier.iter(self.engine.turn.expanding.spent).chain(self.engine.sweep()).map(|entry| {
            let newest = self.engine.nodes.spent(entry.node).unwrap_or(entry.spent);
            let spent = self.algorithm.policy().on_stale().value(entry.spent, newest).unwrap_or(entry.spent);
            Waiting { cell: self.space.cell(entry.node), value: self.problem().value(spent), stale: spent != newest }
        })
    }

    fn node(&self, cell: Cell) -> NodeId {
        self.space.numbering.node(cell)
    }
}
