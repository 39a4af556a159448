//! A search put away in few bytes. It shares with the snapshot before it whatever has not changed since.

use std::sync::Arc;

use super::engine::{Engine, Turn};
use super::frontier::Frontier;
use super::nodes::{MARKS_AT, Nodes, Record, UNREACHED};
use super::space::NodeId;
use super::spaces::with_space;
use super::tally::Tally;
use super::{Algorithm, Prepared, Search};

/// The nodes of one stretch.
const STRETCH: usize = 128;
/// A narrow record has so many bits for what is spent above the stretch's least, and the rest for marks and pops.
const SPENT_BITS: u32 = 13;

#[derive(Debug)]
pub(crate) struct Snapshot {
    prepared: Arc<Prepared>,
    algorithm: Algorithm,
    /// `None` where no node has been touched.
    stretches: Vec<Option<Arc<Stretch>>>,
    frontier: Frontier,
    turn: Turn,
    queue_limit: usize,
    tally: Tally,
}

#[derive(Debug)]
struct Stretch {
    progress: u128,
    /// Neighbouring cells hold numbers that are close, so most stretches need half the bytes.
    records: Records,
    highs: Box<[u32]>,
    parents: Box<[NodeId]>,
    edge_counts: Box<[u32]>,
}

#[derive(Debug)]
enum Records {
    Narrow { least: u32, codes: Box<[u32]> },
    Wide(Box<[u64]>),
}

/// A number that every change to a node raises: it takes a better value, or it is popped.
fn progress(records: &[u64], highs: &[u32]) -> u128 {
    let low: u64 =
        records.iter().map(|&record| u64::from(!Record(record).spent()) + u64::from(Record(record).pops())).sum();
    u128::from(low) + (u128::from(highs.iter().copied().map(u64::from).sum::<u64>()) << u32::BITS)
}

/// The stretch numbered `at` of an array that may be empty.
fn part(words: &[u32], at: usize) -> &[u32] {
    words.chunks(STRETCH).nth(at).unwrap_or_default()
}

impl Records {
    fn packing(records: &[u64]) -> Self {
        let least = records.iter().map(|&record| Record(record).spent()).fold(UNREACHED, u32::min);
        let above = |record: u64| if record == 0 { 0 } else { (Record(record).spent() - least).saturating_add(1) };
        let marks = |record: u64| (record >> MARKS_AT) as u32;
        let excess = |&record: &u64| above(record) >> SPENT_BITS | marks(record) >> (u32::BITS - SPENT_BITS);
        if records.iter().map(excess).fold(0, |bits, excess| bits | excess) != 0 {
            return Self::Wide(records.into());
        }
        Self::Narrow {
            least,
            codes: records.iter().map(|&record| marks(record) << SPENT_BITS | above(record)).collect(),
        }
    }

    fn unpack(&self, into: &mut [u64]) {
        match self {
            Self::Wide(records) => into.copy_from_slice(records),
            Self::Narrow { least, codes } => {
                for (record, &code) in into.iter_mut().zip(codes) {
                    let spent = least.wrapping_add(code & ((1 << SPENT_BITS) - 1)).wrapping_sub(1);
                    *record = if code == 0 { 0 } else { u64::from(code >> SPENT_BITS) << MARKS_AT | u64::from(!spent) };
                }
            }
        }
    }
}

impl Stretch {
    fn bytes(&self) -> usize {
        // The allocator's and the `Arc`'s own words make about as much again as the fields.
        2 * size_of::<Self>()
            + size_of_val(&*self.highs)
            + size_of_val(&*self.parents)
            + size_of_val(&*self.edge_counts)
            + STRETCH * if matches!(self.records, Records::Wide(_)) { size_of::<u64>() } else { size_of::<u32>() }
    }
}

impl Snapshot {
    /// `earlier` is a snapshot of the same run. It gives `None` as soon as the whole would take more than `most_bytes`.
    pub(crate) fn of(search: &Search, earlier: Option<&Self>, most_bytes: usize) -> Option<Self> {
        let Engine { nodes, frontier, turn, queue_limit } = &search.engine;
        let mut bytes_left = most_bytes.checked_sub(frontier.bytes())?;
        let mut stretches = Vec::with_capacity(nodes.records.len().div_ceil(STRETCH));
        for (at, records) in nodes.records.chunks(STRETCH).enumerate() {
            let highs = part(&nodes.highs, at);
            let progress = progress(records, highs);
            let unchanged =
                earlier.and_then(|earlier| earlier.stretches[at].as_ref()).filter(|old| old.progress == progress);
            let packed = || {
                Arc::new(Stretch {
                    progress,
                    records: Records::packing(records),
                    highs: highs.into(),
                    parents: part(&nodes.parents, at).into(),
                    edge_counts: part(&nodes.edge_counts, at).into(),
                })
            };
            let stretch = (progress > 0).then(|| unchanged.cloned().unwrap_or_else(packed));
            bytes_left = bytes_left.checked_sub(stretch.as_ref().map_or(0, |stretch| stretch.bytes()))?;
            stretches.push(stretch);
        }
        Some(Self {
            prepared: Arc::clone(&search.prepared),
            algorithm: search.algorithm,
            stretches,
            frontier: frontier.clone(),
            turn: *turn,
            queue_limit: *queue_limit,
            tally: search.tally,
        })
    }

    pub(crate) fn restore(&self) -> Search {
        let mut nodes = with_space!(self.prepared, space => Nodes::of(space));
        for (records, stretch) in nodes.records.chunks_mut(STRETCH).zip(&self.stretches) {
            if let Some(stretch) = stretch {
                stretch.records.unpack(records);
            }
        }
        for (highs, stretch) in nodes.highs.chunks_mut(STRETCH).zip(&self.stretches) {
            if let Some(stretch) = stretch {
                highs.copy_from_slice(&stretch.highs);
            }
        }
        for (parents, stretch) in nodes.parents.chunks_mut(STRETCH).zip(&self.stretches) {
            if let Some(stretch) = stretch {
                parents.copy_from_slice(&stretch.parents);
            }
        }
        for (counts, stretch) in nodes.edge_counts.chunks_mut(STRETCH).zip(&self.stretches) {
            if let Some(stretch) = stretch {
                counts.copy_from_slice(&stretch.edge_counts);
            }
        }
        let engine = Engine { nodes, frontier: self.frontier.clone(), turn: self.turn, queue_limit: self.queue_limit };
        Search { prepared: Arc::clone(&self.prepared), algorithm: self.algorithm, engine, tally: self.tally }
    }

    pub(crate) fn step_number(&self) -> u64 {
        self.tally.step_number()
    }

    /// The memory that it takes beyond what it shares with `earlier`.
    pub(crate) fn bytes(&self, earlier: Option<&Self>) -> usize {
        let own = |(at, stretch): (usize, &Option<Arc<Stretch>>)| {
            let old = earlier.and_then(|earlier| earlier.stretches[at].as_ref());
            Some(stretch.as_ref().filter(|&stretch| old.is_none_or(|old| !Arc::ptr_eq(old, stretch)))?.bytes())
        };
        self.stretches.iter().enumerate().filter_map(own).sum::<usize>()
            + size_of_val(&self.stretches[..])
            + self.frontier.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_loses_nothing_on_either_side_of_its_limits() {
        for spread in [0, 8190, 8191, 8192, 1_700_000_000] {
            for pops in [0, 4095, 4096] {
                let popped = (0..pops).fold(Record(0).improved(7 + spread, 5), |record, _| record.popped());
                let records = [u64::from(!7_u32), 0, popped.corrected(true).0];
                let mut unpacked = [1; 3];
                Records::packing(&records).unpack(&mut unpacked);
                assert_eq!(unpacked, records);
            }
        }
    }
}
