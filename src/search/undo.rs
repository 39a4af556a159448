//! Taking a step back. A step changes one cell and one entry of the queue, so those are saved before it.

use super::Search;
use super::cells::Saved;
use super::engine::{Change, Turn};
use super::frontier::{Entry, Ticket};
use super::tally::Tally;

/// Enough to take one step back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    turn: Turn,
    tally: Tally,
    cell: Saved,
    popped: Option<Ticket>,
}

impl Search {
    pub(crate) fn step_with_undo(&mut self) -> Option<Undo> {
        let turn = self.engine.turn;
        let (place, popped) = match { turn.moves_left }.take_first() {
            Some(by) => (self.board.moved(turn.expanding.place, by), None),
            None => self.engine.frontier.front(turn.expanding.spent).map(|front| (front.entry.place, Some(front)))?,
        };
        let undo = Undo { turn, tally: self.tally, cell: self.engine.cells.save(place), popped };
        self.advance().map(|()| undo)
    }

    /// Takes back the latest step, which must be the one that made `undo`.
    pub(crate) fn undo(&mut self, undo: Undo) {
        if let Change::Relax { place, offer: Some(spent), pushed: Some(position), .. } = self.tally.last {
            self.engine.frontier.undo_push(Entry { place, spent }, position);
        }
        if let Some(ticket) = undo.popped {
            self.engine.frontier.undo_pop(ticket);
        }
        self.engine.cells.put_back(undo.cell);
        (self.engine.turn, self.tally) = (undo.turn, undo.tally);
    }
}
