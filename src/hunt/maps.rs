//! The maps that a hunt tries. All are legal judge input.

use std::sync::Arc;

use crate::map::generate::{Style, generate_grid};
use crate::map::{Cell, Dice, Ends, GROUND, Grid, Map, Rules, Size};

const JUDGE_SIZE: Size = Size::new(100, 100);
const JUDGE_MV: u32 = 65_536;

/// How many maps each round has, and their longest side.
const ROUNDS: [[usize; 2]; 8] = [[1, 2], [400, 3], [1500, 4], [1000, 5], [600, 7], [200, 10], [30, 25], [6, 60]];

/// Small maps first, many to a round; then the judge's largest, each in a round of its own.
pub(super) fn rounds(rules: Rules, seed: u64, dice: &mut Dice) -> Vec<Vec<Arc<Map>>> {
    let small = ROUNDS.into_iter().map(|[cases, side]| small_maps(rules, cases, side, dice));
    small.chain(full_size_maps(rules, seed).into_iter().map(|map| vec![Arc::new(map.into())])).collect()
}

pub(super) fn small_maps(rules: Rules, cases: usize, side: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
    (0..cases).map(|_| Arc::new(corner_map(rules, side, dice).into())).collect()
}

/// Two maps whose right answers differ in every way.
pub(super) fn unlike_maps(rules: Rules) -> [Arc<Map>; 2] {
    [Size::new(2, 3), Size::new(5, 4)].map(|size| Arc::new(Grid::blank(rules, size, 2).into()))
}

/// A small legal map, crowded with whatever the rules treat specially.
fn corner_map(rules: Rules, side: usize, dice: &mut Dice) -> Grid {
    let size = Size::new(2 + dice.below(side - 1), 2 + dice.below(side - 1));
    let palettes: [&[u8]; 4] = match rules {
        Rules::Chess => [b"....TTRR#EP", b"..TRR", b".....PP#E", b"..........TTTRRR##EP"],
        Rules::Princess | Rules::Grid | Rules::Graph => [b"......XX123456789", b"..19", b"...X", b"....X1122"],
    };
    let palette = dice.pick(&palettes);
    let mv = if dice.percent(5) { JUDGE_MV } else { dice.below(3 * (size.rows + size.cols) / 2) as u32 };
    let mut map = Grid::blank(rules, size, mv);
    if rules == Rules::Chess {
        map.move_start(size.cell(dice.below(size.area())));
    }
    for cell in size.cells() {
        map.paint(cell, dice.pick(palette));
    }
    clear_ends(&mut map);
    map
}

/// The judge's limits, in every style, and its worst cases.
fn full_size_maps(rules: Rules, seed: u64) -> Vec<Grid> {
    let thin = [Size::new(2, JUDGE_SIZE.cols), Size::new(JUDGE_SIZE.rows, 2)].map(|size| (size, Style::Random));
    let shapes = thin.into_iter().chain(Style::all_for(rules).map(|style| (JUDGE_SIZE, style)));
    let (mut maps, mut worst) = (vec![Grid::blank(rules, JUDGE_SIZE, JUDGE_MV)], Vec::new());
    for (size, style) in shapes {
        let Ok(map) = generate_grid(rules, size, style, seed) else { continue };
        if rules == Rules::Chess {
            let mut tireless = map.clone();
            tireless.set_mv(JUDGE_MV);
            maps.push(tireless);
        }
        if style == Style::SpfaKiller { &mut worst } else { &mut maps }.push(map);
    }
    worst.extend((rules == Rules::Princess).then(longest_answer));
    maps.extend(worst.iter().flat_map(orientations));
    maps
}

/// One winding corridor, all monsters.
fn longest_answer() -> Grid {
    let mut snake = Grid::blank(Rules::Princess, JUDGE_SIZE, 0);
    for cell in JUDGE_SIZE.cells() {
        let door = if cell.row % 4 == 1 { JUDGE_SIZE.cols - 1 } else { 0 };
        let is_wall = cell.row % 2 == 1 && cell.col != door && cell.row + 1 < JUDGE_SIZE.rows;
        snake.paint(cell, if is_wall { b'X' } else { b'9' });
    }
    snake
}

/// A square map turned and mirrored in all eight ways: what is worst for a search from one end is easy from the other.
fn orientations(map: &Grid) -> impl Iterator<Item = Grid> {
    let last = map.size().last();
    (0..8).map(move |bits: u8| {
        let source = |cell: Cell| {
            let cell = if bits & 1 == 0 { cell } else { Cell::new(last.row - cell.row, last.col - cell.col) };
            let cell = if bits & 2 == 0 { cell } else { Cell::new(cell.col, cell.row) };
            Some(if bits & 4 == 0 { cell } else { Cell::new(cell.row, last.col - cell.col) })
        };
        let mut turned = map.rebuilt(map.size(), source, Ends::One(Cell::default()));
        clear_ends(&mut turned);
        turned
    })
}

/// The judge never puts anything on the Princess's start, nor a trap on her goal.
pub(super) fn clear_ends(map: &mut Grid) {
    if let Some(goal) = map.goal() {
        map.paint(map.start(), GROUND);
        if map.terrain(goal).cost.is_none() {
            map.paint(goal, GROUND);
        }
    }
}
