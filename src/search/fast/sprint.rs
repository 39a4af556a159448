//! The FIFO searches and SLF, a whole pop at a time.
//!
//! Whether a neighbour takes an offer cannot be predicted, so nothing here branches on it: every neighbour's record
//! and a push are written either way. Counters, parents and marks come out as the plain engine's do.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::increment::{Counts, Increment, Queueing};
use crate::rules::Value;
use crate::search::algorithms::{Algorithm, with_policy};
use crate::search::engine::Engine;
use crate::search::frontier::{Frontier, Order};
use crate::search::nodes::Record;
use crate::search::policy::Policy;
use crate::search::space::{Entry, NodeId};
use crate::search::spaces::board::{Board, Code, MOST_MOVES};
use crate::search::tally::Counters;
use crate::search::watch::Watch;

/// A shorter queue is not worth setting up for.
const LEAST_QUEUE: usize = 3;
/// The cells round an entry are fetched from memory so many pops before they are needed.
const LOOKAHEAD: usize = 12;

/// Whether there is a sprint for `algorithm`.
pub(in crate::search) fn suits(algorithm: Algorithm) -> bool {
    matches!(algorithm, Algorithm::Bfs | Algorithm::Requeue | Algorithm::Spfa | Algorithm::Slf)
}

/// Takes fewer than `most` steps, and leaves a pop to follow. The plain engine must take that pop at once, since it
/// alone notes what the latest step was. If `WATCHED`, no step is taken that `watch` names.
#[inline(always)]
pub(in crate::search) fn run<const WATCHED: bool>(
    algorithm: Algorithm,
    board: &Board,
    engine: &mut Engine,
    counters: &mut Counters,
    most: u64,
    watch: &Watch,
) {
    if engine.turn.next_edge.is_some() || engine.turn.stop.is_some() || engine.frontier.len() < LEAST_QUEUE {
        return;
    }
    with_policy!(algorithm, policy => match (board.move_count, board.grid.budget()) {
        (4, None) => sprint::<4, false, WATCHED>(policy, board, engine, counters, most, watch),
        (4, Some(_)) => sprint::<4, true, WATCHED>(policy, board, engine, counters, most, watch),
        // Only War Chess has a budget, and it has four moves.
        _ => sprint::<MOST_MOVES, false, WATCHED>(policy, board, engine, counters, most, watch),
    }; Bfs in bfs, Requeue in requeue, Spfa in spfa, Slf in slf; _ => {})
}

/// `RULED` says that there is a budget, with its guards and partners. Otherwise a tile is nothing but its cost.
#[inline(never)]
fn sprint<const MOVES: usize, const RULED: bool, const WATCHED: bool>(
    policy: &impl Policy,
    board: &Board,
    engine: &mut Engine,
    counters: &mut Counters,
    most: u64,
    watch: &Watch,
) {
    let Frontier::Deque(deque) = &mut engine.frontier else { return };
    let records = &mut engine.nodes.records[..];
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
        let (waiting, round) = (deque.len, &mut engine.turn.round);
        // A batch keeps within one round.
        let in_round = if is_deque || round.left == 0 { waiting } else { round.left as usize };
        let batch = (waiting - 1).min(usize::from(u8::MAX) / MOVES).min(room as usize).min(in_round);
        if waiting + batch * MOVES >= engine.queue_limit {
            return;
        }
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
            let is_corrected = |at: usize| records[at] != 0 && takes(offer_to(tiles[at], spent).0, records[at] as u32);
            if WATCHED
                && (watch.beside.contains(entry.node)
                    || watch.corrections && offsets.iter().map(beside).any(is_corrected))
            {
                break;
            }
            records[entry.node as usize] = own.dequeued_if(spent == own.spent()).popped().0;
            head = head.wrapping_add(1);
            len -= 1;
            popped += 1;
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
                    slots[select_unpredictable(is_first, head.wrapping_sub(1), head.wrapping_add(len)) & mask] = push;
                    head = head.wrapping_sub(is_first.into());
                    len += usize::from(is_queued);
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
        deque.head = head;
        deque.len = len;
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

#[cold]
#[inline(never)]
fn outside(tiles: &[u16], node: NodeId, offsets: &[u32]) -> usize {
    offsets.iter().filter(|&&offset| u32::from(tiles[node.wrapping_add(offset) as usize]) == u16::OUTSIDE).count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::Node;
    use crate::map::samples::{any_map, seeded};
    use crate::search::tests::searches;
    use crate::search::{Prepared, Search, Step};

    fn with_textbook(seed: u64) -> Vec<Search> {
        let textbook = |search: &Search| {
            Search::on(&Prepared::new(&search.problem().as_ref().clone().by_textbook(true).into()), search.algorithm())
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
                let count = plain.problem().node_count();
                let (mut tuned, node) = (plain.clone(), Node::new(at % count));
                let watch = Watch::new(tuned.prepared(), [node].into_iter(), corrections);
                let is_watched = |step: &Step| step.relax().is_some_and(|relax| relax.to == node || corrections && relax.is_correction());
                let seen: Vec<Step> = std::iter::from_fn(|| tuned.next_watched(last, &watch)).filter(is_watched).collect();
                prop_assert_eq!(seen, plain.by_ref().take(last as usize).filter(is_watched).collect::<Vec<_>>());
                prop_assert_eq!(tuned, plain);
            }
        }
    }
}
