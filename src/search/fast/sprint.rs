//! The FIFO searches and SLF, a whole pop at a time.
//!
//! Whether a neighbour takes an offer cannot be predicted, so nothing here branches on it: every neighbour's record
//! and a slot of the queue are written either way. Counters, parents and marks come out as the plain engine's do.

use std::hint::select_unpredictable;

use crate::map::Cell;
use crate::search::algorithms::with_policy;
use crate::search::board::{Code, MOST_MOVES, MoveSet, Place, UNREACHED};
use crate::search::cells::Record;
use crate::search::frontier::{Entry, Frontier};
use crate::search::policy::Policy;
use crate::search::{Algorithm, Order, Outcome, Search, Step};

/// The steps that a scan must not miss.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    /// A bit for each place from which a move leads to a watched cell.
    beside: Vec<u64>,
    corrections: bool,
}

impl Watch {
    /// Every offer to one of `cells`, and every correction if that is asked for.
    pub(crate) fn new(search: &Search, cells: impl Iterator<Item = Cell>, corrections: bool) -> Self {
        let board = &search.board;
        let mut beside = vec![0; board.len().div_ceil(64)];
        for place in cells.map(|cell| board.places.place(cell)) {
            let sources = (0..board.move_count as u8).map(|by| board.moved_back(place, by) as usize);
            sources.for_each(|source| beside[source / 64] |= 1 << (source % 64));
        }
        Self { beside, corrections }
    }

    #[inline(always)]
    fn is_beside(&self, place: Place) -> bool {
        self.beside[place as usize / 64] >> (place % 64) & 1 != 0
    }
}

impl Search {
    pub(in crate::search) fn can_sprint(&self) -> bool {
        use Algorithm::*;
        matches!(self.algorithm, Bfs | Requeue | Spfa | Slf) && self.board.weights.diagonal == 1
    }

    /// A later step, up to the one numbered `last`. None that `watch` names is passed over.
    pub(crate) fn next_watched(&mut self, last: u64, watch: &Watch) -> Option<Step> {
        let most = last.checked_sub(self.step_number()).filter(|&most| most > 0)?;
        self.sprint::<true>(most, watch);
        self.next()
    }

    /// Takes fewer than `most` steps, and leaves a pop to follow. The plain engine must take that at once, since it
    /// alone notes what the latest step was.
    #[inline(always)]
    pub(in crate::search) fn sprint<const WATCHED: bool>(&mut self, most: u64, watch: &Watch) {
        if self.engine.turn.moves_left != MoveSet::NONE || self.queue_len() < 2 || !self.can_sprint() {
            return;
        }
        with_policy!(self.algorithm, policy => match (self.board.move_count, self.problem().budget()) {
            (4, None) => self.sprint_with::<4, false, WATCHED>(policy, most, watch),
            (4, Some(_)) => self.sprint_with::<4, true, WATCHED>(policy, most, watch),
            _ => self.sprint_with::<MOST_MOVES, true, WATCHED>(policy, most, watch),
        }; Bfs in bfs, Requeue in requeue, Spfa in spfa, Slf in slf; _ => {})
    }

    /// Without `RULED`, a tile is nothing but its cost.
    #[inline(never)]
    fn sprint_with<const MOVES: usize, const RULED: bool, const WATCHED: bool>(
        &mut self,
        policy: &impl Policy,
        most: u64,
        watch: &Watch,
    ) {
        let (board, Frontier::Line(line)) = (&*self.board, &mut self.engine.frontier) else { return };
        line.reserve(2 * MOVES);
        let (slots, records) = (&mut line.slots[..], &mut self.engine.cells.records[..]);
        let (tiles, Some(mask)) = (&board.tiles[..records.len()], slots.len().checked_sub(1)) else { return };
        let offsets: [u32; MOVES] = std::array::from_fn(|by| board.offsets[by]);
        let (mut head, mut len, mut counters) = (line.head, line.len, self.tally.counters);
        let last_start = (counters.pops + counters.relaxations).saturating_add(most).saturating_sub(1 + MOVES as u64);
        let takes_better = policy.judge(0, 1) == Outcome::Improved;
        let takes = |offer: u32, held: u32| (offer < held) & (takes_better | (held == UNREACHED));
        // What is offered to a tile, which is `UNREACHED` if it cannot be entered, and whether a search goes on from it.
        let offer_to = |code: u16, spent: u32| match code.is_open() {
            is_open if !RULED => (
                select_unpredictable(is_open, spent.wrapping_add(code.into()).wrapping_sub(u16::OPEN), UNREACHED),
                true,
            ),
            false => (UNREACHED, false),
            true => code
                .tile()
                .enter(spent, board.budget, board.is_textbook)
                .map_or((UNREACHED, false), |arrival| (arrival.spent, arrival.goes_on | board.is_textbook)),
        };

        while (2..mask - MOVES).contains(&len) && counters.pops + counters.relaxations < last_start {
            let entry = slots[head & mask];
            let own = Record(records[entry.place as usize]);
            let spent = policy.expands(entry.spent, own.spent()).unwrap_or(entry.spent);
            let is_corrected = |&offset: &u32| {
                let at = entry.place.wrapping_add(offset) as usize;
                let held = Record(records[at]).spent();
                held != UNREACHED && takes(offer_to(tiles[at], spent).0, held)
            };
            if WATCHED && (watch.is_beside(entry.place) || watch.corrections && offsets.iter().any(is_corrected)) {
                break;
            }
            records[entry.place as usize] = own.dequeued_if(spent == own.spent()).popped().0;
            (head, len) = (head.wrapping_add(1), len - 1);
            counters.pops += 1;
            if RULED && board.is_dead_end(entry) {
                continue;
            }
            for (by, offset) in (0..).zip(offsets) {
                let place = entry.place.wrapping_add(offset);
                let (code, record) = (tiles[place as usize], Record(records[place as usize]));
                let (offer, goes_on) = offer_to(code, spent);
                let (is_taken, was_reached) = (takes(offer, record.spent()), record.spent() != UNREACHED);
                let would_queue = goes_on & policy.queues(record.is_in_queue());
                let improved = record.improved(offer, by).queued_if(would_queue).corrected_if(was_reached, would_queue);
                records[place as usize] = select_unpredictable(is_taken, improved.0, record.0);

                let is_queued = is_taken & would_queue;
                let is_first = policy.order() == Order::Deque
                    && is_queued & (offer < Record(records[slots[head & mask].place as usize]).spent());
                slots[select_unpredictable(is_first, head.wrapping_sub(1), head.wrapping_add(len)) & mask] =
                    Entry { place, spent: offer };
                (head, len) = (head.wrapping_sub(is_first.into()), len + usize::from(is_queued));
                counters.relaxations += u64::from(u32::from(code) != u16::OUTSIDE);
                counters.improvements += u64::from(is_taken);
                counters.corrections += u64::from(is_taken & was_reached);
            }
            counters.peak_queue = counters.peak_queue.max(len as u64);
        }
        (line.head, line.len, self.tally.counters) = (head, len, counters);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::samples::{any_map, seeded};
    use crate::search::Board;
    use crate::search::tests::searches;

    fn with_textbook(seed: u64) -> Vec<Search> {
        let textbook = |search: &Search| {
            Search::on(&Board::new(&search.problem().as_ref().clone().by_textbook(true).into()), search.algorithm())
        };
        searches(&any_map(seed, 24)).filter(Search::can_sprint).flat_map(|search| [textbook(&search), search]).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_run_from_any_step_to_any_step_is_the_plain_engines(seed: u64, strides in prop::collection::vec(0..300_u64, 12)) {
            for mut plain in with_textbook(seed) {
                let mut tuned = plain.clone();
                for &steps in strides.iter().chain(&[u64::MAX]) {
                    prop_assert_eq!(tuned.run(steps), plain.by_ref().take(steps as usize).count() as u64);
                    prop_assert_eq!(&tuned, &plain);
                }
            }
        }

        #[test]
        fn a_scan_passes_over_nothing_that_is_watched(seed: u64, at: usize, corrections: bool, last in 0..4000_u64) {
            for mut plain in with_textbook(seed) {
                let size = plain.problem().size();
                let (mut tuned, cell) = (plain.clone(), size.cell(at % size.area()));
                let watch = Watch::new(&tuned, [cell].into_iter(), corrections);
                let is_watched = |step: &Step| step.relax().is_some_and(|relax| relax.cell == cell || corrections && relax.is_correction());
                let seen: Vec<Step> = std::iter::from_fn(|| tuned.next_watched(last, &watch)).filter(is_watched).collect();
                prop_assert_eq!(seen, plain.by_ref().take(last as usize).filter(is_watched).collect::<Vec<_>>());
                prop_assert_eq!(tuned, plain);
            }
        }
    }
}
