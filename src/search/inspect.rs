//! Looking at a search without moving it, in the problem's own nodes and values.

use std::sync::Arc;

use super::algorithms::Algorithm;
use super::engine::{Change, Relaxation, Stop, Turn};
use super::nodes::Record;
use super::round::Round;
use super::route::Route;
use super::space::{Entry, NodeId, Space};
use super::spaces::{Prepared, with_space};
use super::step::{Event, Outcome, Pop, Relax, Step};
use super::stepper::Search;
use super::tally::{Counters, Tally};
use crate::map::{Cell, Node};
use crate::rules::{Exit, Problem, Value};

/// Where a node stands with the queue.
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
    pub node: Node,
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
        let (prepared, problem, entry) = (&self.prepared, self.problem(), turn.expanding);
        let (event, node) = match tally.last {
            Change::Start => {
                let first = with_space!(prepared, space => space.starts().first().copied());
                (Event::Start, first.map_or(problem.origins()[0], |start| prepared.node(start.node)))
            }
            Change::Pop => {
                let (node, stale) =
                    (prepared.node(entry.node), self.engine.nodes.spent(entry.node) != Some(entry.spent));
                (Event::Pop(Pop { node, value: problem.value(entry.spent), stale }), node)
            }
            Change::Relax(relaxation) => {
                let relax = self.described_relax(entry, relaxation);
                (Event::Relax(relax), relax.to)
            }
        };
        let cell = problem.grid().map_or_else(Cell::default, |grid| grid.cell(node));
        Step { number: tally.step_number(), event, node, cell }
    }

    #[inline]
    pub(super) fn described_relax(&self, entry: Entry, relaxation: Relaxation) -> Relax {
        let (problem, from) = (self.problem(), self.prepared.node(entry.node));
        let edge = with_space!(self.prepared, space => space.edge_index(entry.node, relaxation.edge));
        let Exit { to, cost, reason } = problem.exit(from, edge);
        Relax {
            from,
            from_value: problem.value(entry.spent),
            to,
            edge,
            cost,
            reason,
            outcome: relaxation.outcome,
            old: relaxation.old.map(|spent| problem.value(spent)),
            offer: relaxation.offer.map(|spent| problem.value(spent)),
            queued: relaxation.pushed.is_some(),
        }
    }

    /// Whether a node took an offer in the latest step. It is quicker to ask than the step is to describe.
    #[inline]
    pub(crate) fn has_just_improved(&self) -> bool {
        matches!(self.tally.last, Change::Relax(Relaxation { outcome: Outcome::Improved, .. }))
    }

    /// The value that `node` holds now: MV left, seconds, or cost in parts of [`unit`](Self::unit). It is `None` until the
    /// node is reached.
    #[inline]
    pub fn value_of(&self, node: Node) -> Option<Value> {
        self.engine.nodes.spent(self.id(node)?).map(|spent| self.problem().value(spent))
    }

    /// The best value that a `cell` of a grid holds now, in any state. It is `None` if the cell is unreached or off the map.
    pub fn value(&self, cell: Cell) -> Option<Value> {
        let grid = self.problem().grid().filter(|grid| grid.map().size().contains(cell))?;
        self.best_value(grid.node(cell))
    }

    /// The state in which the place of `node` has its best value so far.
    #[inline]
    pub(crate) fn best_state(&self, node: Node) -> Node {
        let spent = |&state: &Node| self.id(state).and_then(|id| self.engine.nodes.spent(id)).unwrap_or(Value::MAX);
        match self.problem().states() {
            Some(_) => self.problem().states_of(node).min_by_key(spent).unwrap_or(node),
            None => node,
        }
    }

    /// The best value so far that the place of `node` has in any state.
    #[inline]
    pub(crate) fn best_value(&self, node: Node) -> Option<Value> {
        self.value_of(self.best_state(node))
    }

    /// The value that stands for a cost of 1. It is 1, except under octile moves and for a graph with decimals.
    pub fn unit(&self) -> Value {
        self.problem().unit()
    }

    /// The name of `node`: `(row,col)` and then its state if it has one, or the name that a graph gives it.
    pub fn name(&self, node: Node) -> Option<String> {
        self.problem().contains(node).then(|| self.problem().label(node))
    }

    /// The neighbour whose offer `node` took last. A node that the search set out from has none.
    pub fn parent(&self, node: Node) -> Option<Node> {
        let id = self.id(node)?;
        let parent = with_space!(self.prepared, space => self.engine.nodes.parent(id, space))?;
        Some(self.prepared.node(parent))
    }

    /// The path between an origin and `end`, in walking order.
    pub(crate) fn route(&self, end: Node) -> Option<Route> {
        self.value_of(end)?;
        Route::traced(self.problem(), end, |node| self.parent(node))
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

    pub(crate) fn prepared(&self) -> &Arc<Prepared> {
        &self.prepared
    }

    #[inline]
    pub(crate) fn problem(&self) -> &Arc<Problem> {
        self.prepared.problem()
    }

    pub(crate) fn pops(&self, node: Node) -> u32 {
        self.record(node).pops()
    }

    pub(crate) fn was_corrected(&self, node: Node) -> bool {
        self.record(node).was_corrected()
    }

    pub(crate) fn phase(&self, node: Node) -> Phase {
        let record = self.record(node);
        match record.is_in_queue() {
            true if record.was_queued_again() => Phase::QueuedAgain,
            true => Phase::Queued,
            false if self.value_of(node).is_some() => Phase::Done,
            false => Phase::Untouched,
        }
    }

    /// Whether the run ended by popping a target, rather than by emptying the queue.
    pub(crate) fn stopped_at_goal(&self) -> bool {
        self.engine.turn.stop == Some(Stop::Goal)
    }

    /// The target that the run stopped at, or else the one with the best value so far.
    pub(crate) fn reached_target(&self) -> Option<Node> {
        if self.stopped_at_goal() {
            return Some(self.prepared.node(self.engine.turn.expanding.node));
        }
        let reached = |node: Node| Some((self.engine.nodes.spent(self.id(node)?)?, node));
        self.problem().target_states().filter_map(reached).min().map(|(_, node)| node)
    }

    /// Whether the run ended by proving that there is a negative cycle.
    pub(crate) fn proved_cycle(&self) -> bool {
        self.engine.turn.stop == Some(Stop::NegativeCycle)
    }

    /// Whether the run ended because its queue would no longer fit in memory. It then has no answer.
    pub(crate) fn gave_up(&self) -> bool {
        self.engine.turn.stop == Some(Stop::QueueFull)
    }

    /// The round of the latest pop, for an algorithm that has rounds.
    pub(crate) fn round(&self) -> Option<Round> {
        self.algorithm.has_rounds().then_some(self.engine.turn.round)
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
            Waiting { node: self.prepared.node(entry.node), value: self.problem().value(spent), stale: spent != newest }
        })
    }

    fn record(&self, node: Node) -> Record {
        self.id(node).map_or_else(Record::default, |id| self.engine.nodes.record(id))
    }

    /// A node of another search has no id here, and nor has any node while the space is empty.
    #[inline]
    fn id(&self, node: Node) -> Option<NodeId> {
        (self.problem().contains(node) && !self.engine.nodes.records.is_empty()).then(|| self.prepared.id(node))
    }
}
