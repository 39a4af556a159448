//! The one engine: a search as a state machine that takes a single step at a time, and can take it back.

mod inspect;
mod snapshot;

use std::sync::Arc;

pub(crate) use inspect::{Phase, Waiting};
pub(crate) use snapshot::Snapshot;

use super::board::{Board, Place, Tile, UNREACHED};
use super::queue::{Entry, Queue, Ticket};
use super::{Algorithm, Direction, Order, Outcome, SearchError, Step};
use crate::map::Map;

/// A search in progress. As an [`Iterator`] it yields steps 1, 2, 3 and so on, and keeps none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    board: Arc<Board>,
    algorithm: Algorithm,
    /// By place: the best offer taken, how often it was popped, and its `mark` bits.
    spent: Vec<u32>,
    pops: Vec<u32>,
    marks: Vec<u8>,
    queue: Queue,
    head: Head,
}

mod mark {
    /// Which of the four moves brought the cell its value.
    pub(crate) const MOVE: u8 = 0b0011;
    /// An entry with the cell's present value is in the queue.
    pub(crate) const QUEUED: u8 = 0b0100;
    pub(crate) const CORRECTED: u8 = 0b1000;
    /// It has been put in the queue more than once.
    pub(crate) const AGAIN: u8 = 0b1_0000;
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Entries taken from the queue, stale ones included.
    pub pops: u64,
    /// Neighbours examined.
    pub relaxations: u64,
    /// Offers taken, first arrivals included.
    pub improvements: u64,
    /// Offers taken by a cell that already had a value.
    pub corrections: u64,
    /// The most entries that were ever in the queue at once.
    pub peak_queue: u64,
}

/// All the state that does not grow with the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Head {
    counters: Counters,
    /// The entry popped last.
    expanding: Entry,
    /// One bit for each of its moves that is still to be examined.
    moves_left: u8,
    reached_goal: bool,
    /// In a FIFO queue, a round is the entries that the round before put in.
    round: u64,
    left_in_round: usize,
    last: Last,
}

impl Head {
    fn step_number(&self) -> u64 {
        self.counters.pops + self.counters.relaxations
    }
}

/// The latest step, in the engine's own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    Start,
    Pop,
    Relax { place: Place, outcome: Outcome, old: u32, offer: u32, queued: bool },
}

/// What one step did to the cells and the queue.
#[derive(Clone, Copy, Debug)]
enum Change {
    None,
    Popped { ticket: Ticket, marks: u8 },
    Improved { place: Place, spent: u32, marks: u8, pushed: Option<Ticket> },
}

/// Enough to take one step back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    head: Head,
    change: Change,
}

impl Search {
    /// A search of `map` at step 0.
    ///
    /// # Errors
    /// When the algorithm or the direction needs a goal and the map has none.
    pub fn new(map: &Arc<Map>, algorithm: Algorithm, direction: Direction) -> Result<Self, SearchError> {
        SearchError::check(map.rules(), algorithm, direction)?;
        Ok(Self::on(Arc::new(Board::new(Arc::clone(map), direction)?), algorithm))
    }

    /// A search on a board that others may share. Without a goal, A* is Dijkstra.
    pub(crate) fn on(board: Arc<Board>, algorithm: Algorithm) -> Self {
        let places = board.tiles.len();
        let origin = Entry { place: board.origin, spent: board.origin_spent.unwrap_or(0) };
        let mut search = Self {
            algorithm,
            spent: vec![UNREACHED; places],
            pops: vec![0; places],
            marks: vec![0; places],
            queue: Queue::new(algorithm.order(), board.bucket_count()),
            head: Head {
                counters: Counters::default(),
                expanding: origin,
                moves_left: 0,
                reached_goal: false,
                round: 0,
                left_in_round: 0,
                last: Last::Start,
            },
            board,
        };
        if search.board.origin_spent.is_some() {
            search.spent[origin.place as usize] = origin.spent;
            search.push(origin);
        }
        search
    }

    /// The same run at step 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::on(Arc::clone(&self.board), self.algorithm)
    }

    /// Whether the run has no more steps.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.head.moves_left == 0 && (self.head.reached_goal || self.queue.len() == 0)
    }

    /// Runs up to `steps` steps without describing them, and says how many it ran.
    pub(crate) fn run(&mut self, steps: u64) -> u64 {
        (0..steps).take_while(|_| self.advance().is_some()).count() as u64
    }

    pub(super) fn step_with_undo(&mut self) -> Option<Undo> {
        let head = self.head;
        self.advance().map(|change| Undo { head, change })
    }

    /// Takes back the latest step, which must be the one that made `undo`.
    pub(super) fn undo(&mut self, undo: Undo) {
        self.head = undo.head;
        match undo.change {
            Change::None => {}
            Change::Popped { ticket, marks } => {
                self.pops[ticket.entry.place as usize] -= 1;
                self.marks[ticket.entry.place as usize] = marks;
                self.queue.undo_pop(ticket);
            }
            Change::Improved { place, spent, marks, pushed } => {
                self.spent[place as usize] = spent;
                self.marks[place as usize] = marks;
                if let Some(ticket) = pushed {
                    self.queue.undo_push(ticket);
                }
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self) -> Option<Change> {
        match self.head.moves_left {
            0 if self.head.reached_goal => None,
            0 => self.pop(),
            _ => Some(self.relax()),
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Change> {
        let ticket = self.queue.pop(self.head.expanding.spent)?;
        let mut entry = ticket.entry;
        let at = entry.place as usize;
        // SPFA queues cells, not values, so it always expands the newest.
        if self.algorithm == Algorithm::Spfa {
            entry.spent = self.spent[at];
        }
        let stale = entry.spent != self.spent[at];
        let marks = self.marks[at];
        if !stale {
            self.marks[at] &= !mark::QUEUED;
        }
        self.pops[at] += 1;

        let head = &mut self.head;
        if head.left_in_round == 0 {
            head.round += 1;
            head.left_in_round = self.queue.len() + 1;
        }
        head.left_in_round -= 1;
        head.counters.pops += 1;
        head.expanding = entry;
        head.last = Last::Pop;

        let best_first = self.algorithm.order() != Order::Fifo;
        head.reached_goal = best_first && self.board.target == Some(entry.place);
        if !(head.reached_goal || best_first && stale) {
            for (bit, offset) in self.board.offsets.into_iter().enumerate() {
                let inside = self.board.tiles[entry.place.wrapping_add(offset) as usize] != Tile::OUTSIDE;
                head.moves_left |= u8::from(inside) << bit;
            }
        }
        Some(Change::Popped { ticket, marks })
    }

    #[inline(always)]
    fn relax(&mut self) -> Change {
        let next_move = self.head.moves_left.trailing_zeros() as u8 & mark::MOVE;
        self.head.moves_left &= self.head.moves_left - 1;
        self.head.counters.relaxations += 1;

        let from = self.head.expanding;
        let place = from.place.wrapping_add(self.board.offsets[usize::from(next_move)]);
        let at = place as usize;
        let old = self.spent[at];
        let mut refuse = |outcome: Outcome, offer: u32| {
            self.head.last = Last::Relax { place, outcome, old, offer, queued: false };
            Change::None
        };
        let offer = match self.board.tiles[at].enter(from.spent, self.board.budget) {
            Err(outcome) => return refuse(outcome, UNREACHED),
            Ok(offer) if !self.algorithm.corrects() && old != UNREACHED => {
                return refuse(Outcome::Visited, offer.spent);
            }
            Ok(offer) if offer.spent >= old => return refuse(Outcome::NoBetter, offer.spent),
            Ok(offer) => offer,
        };

        let marks = self.marks[at];
        let corrected = old != UNREACHED;
        let waits_already = self.algorithm == Algorithm::Spfa && marks & mark::QUEUED != 0;
        let queued = offer.goes_on && !waits_already;
        self.spent[at] = offer.spent;
        self.marks[at] = marks & !mark::MOVE | next_move;
        if corrected {
            self.marks[at] |= mark::CORRECTED | if queued { mark::AGAIN } else { 0 };
        }
        self.head.counters.improvements += 1;
        self.head.counters.corrections += u64::from(corrected);
        self.head.last = Last::Relax { place, outcome: Outcome::Improved, old, offer: offer.spent, queued };
        let pushed = queued.then(|| self.push(Entry { place, spent: offer.spent }));
        Change::Improved { place, spent: old, marks, pushed }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Ticket {
        let ticket = Ticket { priority: entry.spent + self.estimate(entry.place), arrival: self.step_number(), entry };
        self.queue.push(ticket);
        self.marks[entry.place as usize] |= mark::QUEUED;
        self.head.counters.peak_queue = self.head.counters.peak_queue.max(self.queue.len() as u64);
        ticket
    }

    /// What A* adds to a value: the least that can remain to be paid.
    #[inline]
    fn estimate(&self, place: Place) -> u32 {
        match self.board.target {
            Some(target) if self.algorithm == Algorithm::AStar => {
                self.board.cell(place).distance(self.board.cell(target)) as u32
            }
            _ => 0,
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.advance().map(|_| self.step())
    }
}
