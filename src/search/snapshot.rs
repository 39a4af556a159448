//! A search put away in as few bytes as its numbers allow.

use std::sync::Arc;

use super::Search;
use super::board::UNREACHED;
use super::cells::Cells;
use super::engine::{Engine, Turn};
use super::frontier::Frontier;
use super::tally::Tally;

#[derive(Debug)]
pub(crate) struct Snapshot {
    spent: Packed,
    pops: Packed,
    marks: Vec<u8>,
    frontier: Frontier,
    turn: Turn,
    tally: Tally,
    bytes: usize,
}

/// Neighbouring cells hold numbers that are close, so most blocks of them fit in a byte each above their least.
#[derive(Debug)]
struct Packed {
    blocks: Vec<Block>,
    len: usize,
    /// What an untouched cell holds. It is far from the rest, so it has the code 0 to itself.
    absent: u32,
}

const BLOCK: usize = 32;

#[derive(Debug)]
enum Block {
    Narrow { least: u32, codes: [u8; BLOCK] },
    Wide(Box<[u32; BLOCK]>),
}

impl Packed {
    fn new(numbers: &[u32], absent: u32) -> Self {
        let pack = |chunk: &[u32]| {
            let mut block = [absent; BLOCK];
            block[..chunk.len()].copy_from_slice(chunk);
            let least =
                block.iter().map(|&number| if number == absent { u32::MAX } else { number }).fold(u32::MAX, u32::min);
            let codes = block.map(|number| if number == absent { 0 } else { number - least + 1 });
            match codes.iter().fold(0, |bits, code| bits | code) {
                ..=0xff => Block::Narrow { least, codes: codes.map(|code| code as u8) },
                _ => Block::Wide(Box::new(block)),
            }
        };
        Self { blocks: numbers.chunks(BLOCK).map(pack).collect(), len: numbers.len(), absent }
    }

    fn unpack(&self) -> Vec<u32> {
        let mut numbers = Vec::with_capacity(self.blocks.len() * BLOCK);
        for block in &self.blocks {
            numbers.extend_from_slice(&match block {
                Block::Narrow { least, codes } => {
                    codes.map(|code| if code == 0 { self.absent } else { least + u32::from(code - 1) })
                }
                Block::Wide(block) => **block,
            });
        }
        numbers.truncate(self.len);
        numbers
    }

    fn bytes(&self) -> usize {
        let wide = self.blocks.iter().filter(|block| matches!(block, Block::Wide(_))).count();
        size_of_val(&self.blocks[..]) + wide * size_of::<[u32; BLOCK]>()
    }
}

impl Snapshot {
    pub(crate) fn of(search: &Search) -> Self {
        let Engine { cells, frontier, turn } = &search.engine;
        let (spent, pops) = (Packed::new(&cells.spent, UNREACHED), Packed::new(&cells.pops, 0));
        let bytes = spent.bytes() + pops.bytes() + cells.marks.len() + frontier.bytes();
        Self {
            spent,
            pops,
            marks: cells.marks.clone(),
            frontier: frontier.clone(),
            turn: *turn,
            tally: search.tally,
            bytes,
        }
    }

    /// The search as it was. `run` is any state of the same run.
    pub(crate) fn restore(&self, run: &Search) -> Search {
        let cells = Cells { spent: self.spent.unpack(), pops: self.pops.unpack(), marks: self.marks.clone() };
        let engine = Engine { cells, frontier: self.frontier.clone(), turn: self.turn };
        Search { board: Arc::clone(&run.board), algorithm: run.algorithm, engine, tally: self.tally }
    }

    pub(crate) fn step_number(&self) -> u64 {
        self.tally.step_number()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_loses_nothing_on_either_side_of_a_byte() {
        for spread in [0, 254, 255, 256, 1_700_000_000] {
            for absent in [0, UNREACHED] {
                let numbers: Vec<u32> =
                    [7, absent, 7 + spread].into_iter().cycle().take(70).chain([absent; 40]).collect();
                assert_eq!(Packed::new(&numbers, absent).unpack(), numbers);
            }
        }
    }
}
