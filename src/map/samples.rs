//! Maps for the tests of every module.

use std::sync::Arc;

use proptest::prelude::ProptestConfig;

use super::read::EndsGuess;
use super::{Dice, Map, MapFile, ReadOptions};

/// Its ends are in the corners unless it has others, even where those are walls.
pub(crate) fn map(text: &str) -> Arc<Map> {
    let options = ReadOptions { guess: Some(EndsGuess::Corners), ..ReadOptions::default() };
    MapFile::read_with(text, &options).unwrap().cases()[0].clone()
}

/// Settings under which a property test tries the same cases on every run.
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
    for row in cells.chunks(cols) {
        text += &format!("{}\n", String::from_utf8_lossy(row));
    }
    map(&text)
}

/// A grid under any kind of move, with free cells, dear ones, water, and any number of ends.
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
    for row in cells.chunks(cols) {
        text += &format!("{}\n", String::from_utf8_lossy(row));
    }
    map(&text)
}

/// A map under any of the three rule sets of grids.
pub(crate) fn any_map(seed: u64, side: usize) -> Arc<Map> {
    if seed.is_multiple_of(2) { random_map(seed / 2, side) } else { random_grid(seed / 2, side) }
}

/// A graph with self-loops, parallel edges and nodes out of reach. Some have negative edges and no cycle, and some a
/// cycle.
pub(crate) fn random_graph(seed: u64, most_nodes: usize) -> Arc<Map> {
    let dice = &mut Dice::new(seed);
    let nodes = 1 + dice.below(most_nodes);
    let (count, least, rise, scale) =
        (dice.below(3 * nodes), dice.pick(&[0, 0, -1, -3]), dice.pick(&[1, 9]), dice.pick(&[1, 1 << 33]));
    let mut text = format!("edges: {}\n", if dice.percent(15) { "undirected" } else { "directed" });
    for end in ["start", "start", "goal"] {
        text.extend(dice.percent(25).then(|| format!("{end}: {}\n", 1 + dice.below(nodes))));
    }
    text += &format!("1\n{nodes} {count}\n");
    let heights: Vec<i64> = (0..nodes).map(|_| dice.below(rise) as i64).collect();
    for _ in 0..count {
        let (from, to) = (dice.below(nodes).min(dice.below(nodes)), dice.below(nodes));
        text += &format!(
            "{} {} {}\n",
            from + 1,
            to + 1,
            (least + dice.below(9) as i64 + heights[from] - heights[to]) * scale
        );
    }
    map(&text)
}

/// A small grid under some mix of the rules of layers, with up to `most_side` rows and columns on each floor.
pub(crate) fn random_layers(seed: u64, most_side: usize) -> Arc<Map> {
    let dice = &mut Dice::new(seed);
    let (floors, rows, cols) =
        (1 + dice.below(5) / 3 * (1 + dice.below(2)), 1 + dice.below(most_side), 2 + dice.below(most_side));
    let mut text = "legend: #=wall .=floor ~=water 0=0 5=5 +=refill a-c=key A-C=door\n".to_owned();
    let mut say = |line: Option<String>| text.extend(line.map(|line| line + "\n"));
    if dice.percent(35) {
        say(Some(format!("turn-cost: {}", dice.pick(&[0, 1, 10, 1_000_000]))));
        say(dice.percent(50).then(|| format!("facing: {}", dice.pick(&["up", "down", "left", "right"]))));
    } else {
        say(Some(format!("moves: {}", dice.pick(&["4", "4", "8", "octile", "knight"]))));
    }
    say(dice.percent(40).then(|| format!("break-walls: {}", dice.below(3))));
    say(dice.percent(35).then(|| format!("fuel: {}", dice.below(7))));
    for end in ["start", "start", "goal", "goal"]
        .into_iter()
        .enumerate()
        .filter(|(at, _)| at % 2 == 0 || seed.is_multiple_of(5))
    {
        let spot = format!("{},{},{}", dice.below(floors), dice.below(rows), dice.below(cols));
        say(Some(format!(
            "{}: {}",
            end.1,
            if end.1 == "goal" && seed % 4 < 2 { ["none", "keys"][seed as usize % 4] } else { &spot }
        )));
    }
    say(Some(format!("blocks: floors\n{floors} {rows} {cols}")));
    let symbols = dice.pick(&[&b"....##+aA"[..], b".....##+abcABC", b"....##05~~+aAb", b"...#", b".....#abAB"]);
    for _ in 0..floors * rows {
        say(Some((0..cols).map(|_| char::from(dice.pick(symbols))).collect()));
    }
    let mut map = map(&text).grid().unwrap().clone();
    if floors == 1 && map.task.layers.breaks.is_some() {
        map.task.layers.floors = None;
    }
    Arc::new(map.into())
}

/// A copy of `map` on which a path also pays for the cell that it starts on.
pub(crate) fn counting_start(map: &Map) -> Arc<Map> {
    let mut map = map.grid().unwrap().clone();
    map.task.counts_start = true;
    Arc::new(map.into())
}
