//! Maps for the tests of every module.

use std::sync::Arc;

use proptest::prelude::ProptestConfig;

use super::generate::Dice;
use super::read::EndsGuess;
use super::{Map, MapFile, ReadOptions};

/// Its ends are in the corners unless it has others, even where those are walls.
pub(crate) fn map(text: &str) -> Arc<Map> {
    let options = ReadOptions { guess: Some(EndsGuess::Corners), ..ReadOptions::default() };
    MapFile::read_with(text, &options).unwrap().cases()[0].clone()
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any map that a file may hold: thin ones, traps on the ends, custom costs, moved end points.
pub(crate) fn random_map(seed: u64, side: usize) -> Arc<Map> {
    let dice = &mut Dice::new(seed);
    let (rows, cols) = (1 + dice.below(side), 1 + dice.below(side));
    let chess = dice.percent(50);
    let palette: &[u8] = if chess { b"........TTTRR##EPPM" } else { b"..........XX1239M" };
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| dice.pick(palette)).collect();
    let mut text = format!("terrain: M {} marsh\n", 1 + dice.below(99));
    if chess {
        cells[dice.below(rows * cols)] = b'Y';
        text += &format!("{rows} {cols} {}\n", dice.below(3 * side));
    } else {
        for key in ["start", "goal"] {
            if dice.percent(30) {
                text += &format!("{key}: {},{}\n", dice.below(rows), dice.below(cols));
            }
        }
        text += &format!("{rows} {cols}\n");
    }
    cells.chunks(cols).for_each(|row| text += &format!("{}\n", String::from_utf8_lossy(row)));
    map(&text)
}

/// Under every kind of move, with free cells, dear ones, water, and any number of ends.
pub(crate) fn random_grid(seed: u64, side: usize) -> Arc<Map> {
    let dice = &mut Dice::new(seed);
    let (rows, cols) = (1 + dice.below(side), 1 + dice.below(side));
    let palette: &[u8] = dice.pick(&[&b"......##"[..], b"000...#", b"....##0123459", b"2349#", b".....#xx", b"WW..#"]);
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| dice.pick(palette)).collect();
    for mark in [b'S', b'G'] {
        for _ in 0..dice.pick(&[0, 1, 1, 3]) {
            cells[dice.below(rows * cols)] = mark;
        }
    }
    let (cost, moves) = (dice.pick(&[12, 60, 9999]), dice.pick(&["4", "8", "octile", "knight"]));
    let mut text =
        format!("legend: numbers #=wall .=floor S=start G=goal W=water x={cost}\nmoves: {moves}\n{rows} {cols}\n");
    cells.chunks(cols).for_each(|row| text += &format!("{}\n", String::from_utf8_lossy(row)));
    map(&text)
}

/// Under any of the three rule sets.
pub(crate) fn any_map(seed: u64, side: usize) -> Arc<Map> {
    if seed.is_multiple_of(2) { random_map(seed / 2, side) } else { random_grid(seed / 2, side) }
}
