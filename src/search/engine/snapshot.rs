//! A search put away in as few bytes as its numbers allow.

use std::sync::Arc;

use super::{Head, Search};
use crate::search::queue::Queue;

#[derive(Debug)]
pub struct Snapshot {
    spent: Packed,
    pops: Packed,
    marks: Vec<u8>,
    queue: Queue,
    head: Head,
}

/// Numbers stored plus one, with wrapping, so that `UNREACHED` is small too.
#[derive(Debug)]
enum Packed {
    Bytes(Vec<u8>),
    Halves(Vec<u16>),
    Words(Vec<u32>),
}

impl Packed {
    fn new(numbers: &[u32]) -> Self {
        let shifted = numbers.iter().map(|number| number.wrapping_add(1));
        match shifted.clone().fold(0, |bits, number| bits | number) {
            ..=0xff => Self::Bytes(shifted.map(|number| number as u8).collect()),
            0x100..=0xffff => Self::Halves(shifted.map(|number| number as u16).collect()),
            _ => Self::Words(shifted.collect()),
        }
    }

    fn unpack(&self) -> Vec<u32> {
        fn widen<T: Copy + Into<u32>>(packed: &[T]) -> Vec<u32> {
            packed.iter().map(|&number| number.into().wrapping_sub(1)).collect()
        }
        match self {
            Self::Bytes(packed) => widen(packed),
            Self::Halves(packed) => widen(packed),
            Self::Words(packed) => widen(packed),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Bytes(packed) => size_of_val(&packed[..]),
            Self::Halves(packed) => size_of_val(&packed[..]),
            Self::Words(packed) => size_of_val(&packed[..]),
        }
    }
}

impl Snapshot {
    pub fn of(search: &Search) -> Self {
        Self {
            spent: Packed::new(&search.spent),
            pops: Packed::new(&search.pops),
            marks: search.marks.clone(),
            queue: search.queue.clone(),
            head: search.head,
        }
    }

    /// The search as it was. `run` is any state of the same run.
    pub fn restore(&self, run: &Search) -> Search {
        Search {
            board: Arc::clone(&run.board),
            algorithm: run.algorithm,
            spent: self.spent.unpack(),
            pops: self.pops.unpack(),
            marks: self.marks.clone(),
            queue: self.queue.clone(),
            head: self.head,
        }
    }

    pub fn step_number(&self) -> u64 {
        self.head.counters.pops + self.head.counters.relaxations
    }

    pub fn bytes(&self) -> usize {
        self.spent.bytes() + self.pops.bytes() + self.marks.len() + self.queue.bytes()
    }
}
