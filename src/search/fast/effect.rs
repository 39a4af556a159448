//! All that taking an offer does to a cell's marks and to the counters, looked up rather than worked out.

use crate::search::board::{MOST_MOVES, UNREACHED};
use crate::search::cells::{MARKS_AT, Record};

/// Whether a cell that takes an offer is pushed.
#[derive(Clone, Copy)]
pub(super) enum Queueing {
    Always,
    UnlessWaiting,
    Never,
}

/// The bits of a record to flip, and above them the [`Counts`].
#[derive(Clone, Copy)]
pub(super) struct Effect(pub u64);

/// A byte each of pushes, improvements and corrections, so that one addition counts all three.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts(pub u32);

const COUNTS_AT: u32 = MARKS_AT + u8::BITS;

/// By move, and by the byte of a record that holds its marks.
type Table = [[u64; 1 << u8::BITS]; MOST_MOVES];

static TABLES: [Table; 3] = [table(Queueing::Always), table(Queueing::UnlessWaiting), table(Queueing::Never)];

const fn table(queueing: Queueing) -> Table {
    let (mut table, mut at) = ([[0; 1 << u8::BITS]; MOST_MOVES], 0);
    while at < MOST_MOVES << u8::BITS {
        let (by, marks) = (at >> u8::BITS, at as u8);
        let before = Record((marks as u64) << MARKS_AT);
        let is_queued = match queueing {
            Queueing::Always => true,
            Queueing::UnlessWaiting => !before.is_in_queue(),
            Queueing::Never => false,
        };
        // No offer beats an origin's value, so a cell that is corrected has a parent.
        let (after, is_corrected) = (before.improved(UNREACHED, by as u8).queued_if(is_queued), before.has_parent());
        let after = if is_corrected { after.corrected(is_queued) } else { after };
        let counts = u32::from_le_bytes([is_queued as u8, 1, is_corrected as u8, 0]);
        table[by][marks as usize] = before.0 ^ after.0 | (counts as u64) << COUNTS_AT;
        at += 1;
    }
    table
}

impl Effect {
    #[inline(always)]
    pub(super) fn of(queueing: Queueing, by: usize, record: Record) -> Self {
        Self(TABLES[queueing as usize][by][usize::from((record.0 >> MARKS_AT) as u8)])
    }

    #[inline(always)]
    pub(super) fn flips(self) -> u64 {
        self.0 & ((1 << COUNTS_AT) - 1)
    }

    #[inline(always)]
    pub(super) fn counts(self) -> Counts {
        Counts((self.0 >> COUNTS_AT) as u32)
    }
}

impl Counts {
    #[inline(always)]
    pub(super) fn pushes(self) -> usize {
        usize::from(self.0 as u8)
    }

    pub(super) fn improvements(self) -> u64 {
        self.0.to_le_bytes()[1].into()
    }

    pub(super) fn corrections(self) -> u64 {
        self.0.to_le_bytes()[2].into()
    }
}
