//! What a search knows of each cell, packed by place.

use super::board::{Place, UNREACHED};
use super::frontier::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cells {
    pub spent: Vec<u32>,
    pub marks: Vec<u8>,
    /// How often each was popped.
    pub pops: Vec<u32>,
}

/// Which of the problem's moves brought the cell its value.
const MOVE: u8 = 0b111;
const HAS_PARENT: u8 = 1 << 3;
/// An entry with the cell's present value is in the queue.
const IN_QUEUE: u8 = 1 << 4;
const CORRECTED: u8 = 1 << 5;
const QUEUED_AGAIN: u8 = 1 << 6;

/// All of one cell, to be put back as it was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Saved {
    place: Place,
    spent: u32,
    pops: u32,
    marks: u8,
}

impl Saved {
    pub(super) fn reaching_move(self) -> Option<(Place, u8)> {
        (self.marks & HAS_PARENT != 0).then_some((self.place, self.marks & MOVE))
    }
}

impl Cells {
    pub(super) fn new(places: usize) -> Self {
        Self { spent: vec![UNREACHED; places], marks: vec![0; places], pops: vec![0; places] }
    }

    #[inline(always)]
    pub(super) fn spent(&self, place: Place) -> Option<u32> {
        Some(self.spent[place as usize]).filter(|&spent| spent != UNREACHED)
    }

    pub(super) fn set_origin(&mut self, origin: Entry) {
        self.spent[origin.place as usize] = origin.spent;
    }

    #[inline(always)]
    pub(super) fn improve(&mut self, place: Place, spent: u32, by: u8) {
        self.spent[place as usize] = spent;
        let marks = &mut self.marks[place as usize];
        *marks = *marks & !MOVE | by | HAS_PARENT;
    }

    /// The move that brought the cell its value. An origin has none.
    pub(super) fn reaching_move(&self, place: Place) -> Option<u8> {
        self.has(place, HAS_PARENT).then(|| self.marks[place as usize] & MOVE)
    }

    #[inline(always)]
    pub(super) fn is_in_queue(&self, place: Place) -> bool {
        self.has(place, IN_QUEUE)
    }

    #[inline(always)]
    pub(super) fn set_in_queue(&mut self, place: Place, is_in_queue: bool) {
        let marks = &mut self.marks[place as usize];
        *marks = if is_in_queue { *marks | IN_QUEUE } else { *marks & !IN_QUEUE };
    }

    #[inline(always)]
    pub(super) fn mark_corrected(&mut self, place: Place, was_queued: bool) {
        self.marks[place as usize] |= CORRECTED | if was_queued { QUEUED_AGAIN } else { 0 };
    }

    pub(super) fn was_corrected(&self, place: Place) -> bool {
        self.has(place, CORRECTED)
    }

    pub(super) fn was_queued_again(&self, place: Place) -> bool {
        self.has(place, QUEUED_AGAIN)
    }

    #[inline(always)]
    pub(super) fn save(&self, place: Place) -> Saved {
        let at = place as usize;
        Saved { place, spent: self.spent[at], pops: self.pops[at], marks: self.marks[at] }
    }

    pub(super) fn put_back(&mut self, Saved { place, spent, pops, marks }: Saved) {
        let at = place as usize;
        (self.spent[at], self.pops[at], self.marks[at]) = (spent, pops, marks);
    }

    #[inline(always)]
    fn has(&self, place: Place, mark: u8) -> bool {
        self.marks[place as usize] & mark != 0
    }
}
