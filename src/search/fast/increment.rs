//! All that taking an offer does to a cell's marks and to the counters, looked up rather than worked out.

use std::hint::select_unpredictable;

use crate::search::nodes::{MARKS_AT, POPS_AT, Record, UNREACHED};
use crate::search::spaces::board::MOST_MOVES;

/// Whether a cell that takes an offer is pushed.
#[derive(Clone, Copy)]
pub(super) enum Queueing {
    Always,
    UnlessWaiting,
    Never,
}

/// What to add to a record, beyond its new value, and to the counters.
#[derive(Clone, Copy)]
pub(super) struct Increment {
    pub marks: u64,
    pub counts: Counts,
}

/// A byte each of pushes, improvements and corrections, so that one addition counts all three.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts(pub u32);

/// The number of different sets of marks that a record can have. The table's next row is for an offer that is not
/// taken.
const REFUSED: usize = 1 << (POPS_AT - MARKS_AT);

/// By move, and by a record's marks.
struct IncrementTable {
    marks: [[u64; REFUSED + 1]; MOST_MOVES],
    counts: [u32; REFUSED + 1],
}

static TABLES: [IncrementTable; 3] = [table(Queueing::Always), table(Queueing::UnlessWaiting), table(Queueing::Never)];

const fn table(queueing: Queueing) -> IncrementTable {
    let (mut table, mut at) = (IncrementTable { marks: [[0; REFUSED + 1]; MOST_MOVES], counts: [0; REFUSED + 1] }, 0);
    while at < MOST_MOVES * REFUSED {
        let (by, marks) = (at / REFUSED, at % REFUSED);
        let before = Record((marks as u64) << MARKS_AT);
        let is_queued = match queueing {
            Queueing::Always => true,
            Queueing::UnlessWaiting => !before.is_in_queue(),
            Queueing::Never => false,
        };
        // No offer beats an origin's value, so a cell that is corrected has a parent.
        let (after, is_corrected) = (before.improved(UNREACHED, by as u8).queued_if(is_queued), before.has_parent());
        let after = if is_corrected { after.corrected(is_queued) } else { after };
        table.marks[by][marks] = after.0.wrapping_sub(before.0);
        table.counts[marks] = u32::from_le_bytes([is_queued as u8, 1, is_corrected as u8, 0]);
        at += 1;
    }
    table
}

impl Increment {
    #[inline(always)]
    pub(super) fn of(is_taken: bool, queueing: Queueing, by: usize, record: Record) -> Self {
        let row = select_unpredictable(is_taken, (record.0 >> MARKS_AT) as usize % REFUSED, REFUSED);
        let table = &TABLES[queueing as usize];
        Self { marks: table.marks[by][row], counts: Counts(table.counts[row]) }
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
