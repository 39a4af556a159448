//! The FIFO searches and SLF, a whole pop at a time.
//!
//! Whether a neighbour takes an offer cannot be predicted, so nothing here branches on it: every neighbour's record
//! and a push are written either way. Counters, parents and marks come out as the plain engine's do.

use std::collections::HashSet;
use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use prefetch_index::prefetch_index;

use super::increment::{Counts, Increment, Queueing};
use crate::map::Cell;
use crate::rules::Value;
use crate::search::algorithms::with_policy;
use crate::search::board::{Code, MOST_MOVES};
use crate::search::engine::{Change, Relaxation};
use crate::search::frontier::Frontier;
use crate::search::nodes::Record;
use crate::search::policy::Policy;
use crate::search::space::{Entry, NodeId, Space};
use crate::search::{Algorithm, Order, Outcome, Search, Step};

/// A shorter queue is not worth setting up for.
const LEAST_QUEUE: usize = 3;
/// The cells round an entry are fetched from memory so many pops before they are needed.
const LOOKAHEAD: usize = 12;

/// The steps that a scan must not miss.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    /// A bit for each node from which a move leads to a watched cell.
    beside: Vec<u64>,
    corrections: bool,
}

impl Watch {
    /// Every offer to one of `cells`, and every correction if that is asked for.
    pub(crate) fn new(search: &Search, cells: impl Iterator<Item = Cell>, corrections: bool) -> Self {
        let board = &search.space;
        if board.problem().states().is_some() {
            // Any state of a cell may lead to a watched one.
            let stack = board.problem().stack();
            let (mut beside, mut seen) = (vec![0; board.node_count().div_ceil(64)], HashSet::new());
            let around =
                cells.flat_map(|cell| board.problem().neighbours(cell)).map(|cell| board.problem().map().own(cell));
            for cell in around.filter(|&cell| seen.insert(cell)).flat_map(|cell| stack.states_of(cell)) {
                let node = board.numbering.node(cell) as usize;
                beside[node / 64] |= 1 << (node % 64);
            }
            return Self { beside, corrections };
        }
        let mut beside = vec![0; board.node_count().div_ceil(64)];
        let mut mark = |source: usize| beside[source / 64] |= 1 << (source % 64);
        let nodes = cells.map(|cell| board.numbering.node(cell));
        if let Some(graph) = search.problem().graph() {
            let mut is_watched = vec![false; graph.node_count()];
            nodes.for_each(|node| is_watched[node as usize] = true);
            let leads_there = |&from: &usize| graph.edges_from(from).iter().any(|edge| is_watched[edge.to as usize]);
            (0..graph.node_count()).filter(leads_there).for_each(mark);
        } else {
            for node in nodes {
                (0..board.move_count as u8).for_each(|by| mark(board.moved_back(node, by) as usize));
            }
        }
        Self { beside, corrections }
    }

    #[inline(always)]
    fn is_beside(&self, node: NodeId) -> bool {
        self.beside[node as usize / 64] >> (node % 64) & 1 != 0
    }
}

impl Search {
    pub(crate) fn can_sprint(&self) -> bool {
        use Algorithm::*;
        matches!(self.algorithm, Bfs | Requeue | Spfa | Slf)
            && !self.space.is_wide()
            && self.space.water.is_empty()
            && self.problem().graph().is_none()
            && self.problem().states().is_none()
    }

    /// A later step, up to the one numbered `last`. None that `watch` names is passed over.
    pub(crate) fn next_watched(&mut self, last: u64, watch: &Watch) -> Option<Step> {
        let most = last.checked_sub(self.step_number()).filter(|&most| most > 0)?;
        if self.can_sprint() {
            self.sprint::<true>(most, watch);
            return self.next();
        }
        let taken = self.advance_by(most, |turn, change| {
            let is_correction =
                matches!(change, Change::Relax(Relaxation { outcome: Outcome::Improved, old: Some(_), .. }));
            let is_watched = watch.is_beside(turn.expanding.node) || watch.corrections && is_correction;
            if is_watched { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (taken > 0).then(|| self.step())
    }

    /// Takes fewer than `most` steps, and leaves a pop to follow. The plain engine must take that at once, since it
    /// alone notes what the latest step was.
    #[inline(always)]
    pub(in crate::search) fn sprint<const WATCHED: bool>(&mut self, most: u64, watch: &Watch) {
        if self.engine.turn.next_edge.is_some() || self.queue_len() < LEAST_QUEUE || !self.can_sprint() {
            return;
        }
        with_policy!(self.algorithm, policy => match (self.space.move_count, self.problem().budget()) {
            (4, None) => self.sprint_with::<4, false, WATCHED>(policy, most, watch),
            (4, Some(_)) => self.sprint_with::<4, true, WATCHED>(policy, most, watch),
            // Only War Chess has a budget, and it has four moves.
            _ => self.sprint_with::<MOST_MOVES, false, WATCHED>(policy, most, watch),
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
        let (board, Frontier::Deque(deque)) = (&*self.space, &mut self.engine.frontier) else { return };
        let (records, counters) = (&mut self.engine.nodes.records[..], &mut self.tally.counters);
        let (tiles, offsets) =
            (&board.tiles[..records.len()], std::array::from_fn::<u32, MOVES, _>(|by| board.offsets[by]));
        let stride = board.numbering.stride;
        let last = (counters.pops + counters.relaxations).saturating_add(most - 1);
        let (takes_better, is_deque) = (policy.takes_better_offers(), policy.order() == Order::Deque);
        let queueing = if policy.queues(true) { Queueing::Always } else { Queueing::UnlessWaiting };
        // Values are compared as they are stored, by their complements. So higher is better, and 0 is no value.
        let takes = |offer: i64, held: u32| (offer - i64::from(held) > 0) & (takes_better | (held == 0));
        let offer_to = |code: u16, spent: u32| match code.is_open() {
            // The cost of a tile that is not open wraps round, to more than any value.
            _ if !RULED => (i64::from(!spent) - ((i64::from(code) - i64::from(u16::OPEN)) & (i64::MAX / 2)), queueing),
            false => (0, queueing),
            true => code.tile().enter(spent.into(), board.budget, board.move_end).map_or((0, queueing), |arrival| {
                (i64::from(!(arrival.spent as u32)), if arrival.is_queued { queueing } else { Queueing::Never })
            }),
        };

        let mut pushes = [Entry::default(); 1 << u8::BITS];
        loop {
            // Each count of a batch must fit in a byte, and an entry must be left for the plain engine.
            let room = (last - counters.pops - counters.relaxations) / (1 + MOVES as u64);
            let (waiting, round) = (deque.len, &mut self.engine.turn.round);
            // A batch keeps within one round.
            let in_round = if is_deque || round.left == 0 { waiting } else { round.left as usize };
            let batch = (waiting - 1).min(usize::from(u8::MAX) / MOVES).min(room as usize).min(in_round);
            deque.reserve(batch * MOVES + 1);
            let (slots, mut head, mut len) = (&mut deque.slots[..], deque.head, deque.len);
            let Some(mask) = slots.len().checked_sub(1) else { return };
            let (mut counts, mut popped, mut unexamined, mut peak) = (Counts::default(), 0, 0, 0);
            while popped < batch {
                let (entry, coming) = (slots[head & mask], slots[head.wrapping_add(LOOKAHEAD) & mask].node);
                for node in [coming.wrapping_sub(stride), coming, coming.wrapping_add(stride)] {
                    prefetch_index(&*records, node as usize);
                }
                let own = Record(records[entry.node as usize]);
                let spent = policy.on_stale().value(entry.spent, own.spent().into()).unwrap_or(entry.spent) as u32;
                let beside = |offset: &u32| entry.node.wrapping_add(*offset) as usize;
                let is_corrected =
                    |at: usize| records[at] != 0 && takes(offer_to(tiles[at], spent).0, records[at] as u32);
                if WATCHED
                    && (watch.is_beside(entry.node)
                        || watch.corrections && offsets.iter().map(beside).any(is_corrected))
                {
                    break;
                }
                records[entry.node as usize] = own.dequeued_if(spent == own.spent()).popped().0;
                (head, len, popped) = (head.wrapping_add(1), len - 1, popped + 1);
                if RULED && board.is_dead_end(entry) {
                    unexamined += MOVES;
                    continue;
                }
                let mut product = 1_u32;
                for (by, at) in offsets.iter().map(beside).enumerate() {
                    let (code, record) = (tiles[at], records[at]);
                    let (offer, queueing) = offer_to(code, spent);
                    let (is_taken, gain) = (takes(offer, record as u32), offer - i64::from(record as u32));
                    let increment = Increment::of(is_taken, queueing, by, Record(record));
                    let gain = select_unpredictable(is_taken, gain as u64, 0);
                    records[at] = record.wrapping_add(gain).wrapping_add(increment.marks);
                    let push = Entry { node: at as NodeId, spent: Value::from(!(offer as u32)) };
                    if is_deque {
                        let is_queued = increment.counts.pushes() > 0;
                        let is_first =
                            is_queued & (!(offer as u32) < Record(records[slots[head & mask].node as usize]).spent());
                        slots[select_unpredictable(is_first, head.wrapping_sub(1), head.wrapping_add(len)) & mask] =
                            push;
                        (head, len) = (head.wrapping_sub(is_first.into()), len + usize::from(is_queued));
                    } else {
                        pushes[counts.pushes()] = push;
                    }
                    counts.0 += increment.counts.0;
                    product = product.wrapping_mul(code.into());
                }
                // Only a node outside the map has the code 0. A product that merely wraps round to it finds none.
                if product == 0 {
                    unexamined += outside(tiles, entry.node, &offsets);
                }
                peak = peak.max(len + if is_deque { 0 } else { counts.pushes() });
            }
            (deque.head, deque.len) = (head, len);
            deque.extend(&pushes[..if is_deque { 0 } else { counts.pushes() }]);
            if popped > 0 && !is_deque {
                round.count_pops(popped as u32, waiting);
            }
            counters.pops += popped as u64;
            counters.relaxations += (popped * MOVES - unexamined) as u64;
            counters.improvements += counts.improvements();
            counters.corrections += counts.corrections();
            counters.peak_queue = counters.peak_queue.max(peak as u64);
            if popped < batch.max(1) {
                return;
            }
        }
    }
}

#[cold]
#[inline(never)]
fn outside(tiles: &[u16], node: NodeId, offsets: &[u32]) -> usize {
    offsets.iter().filter(|&&offset| u32::from(tiles[node.wrapping_add(offset) as usize]) == u16::OUTSIDE).count()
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
        searches(&any_map(seed, 24)).flat_map(|search| [textbook(&search), search]).collect()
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
