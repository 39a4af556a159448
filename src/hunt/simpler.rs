//! Smaller maps that are still legal for the judge.

use std::ops::Range;

use super::maps::clear_ends;
use crate::hunt::stretches::stretches;
use crate::map::{Cell, Ends, GROUND, Grid, Size, YOU};

/// The judge's least number of rows and of columns.
const LEAST_SIDE: usize = 2;

/// Maps that are simpler than `map`, with the largest changes first.
pub(super) fn simpler_maps(map: &Grid) -> impl Iterator<Item = Grid> {
    let size = map.size();
    let rows = stretches(size.rows, LEAST_SIDE).map(|rows| (rows, 0..0));
    let mut cuts: Vec<(Range<usize>, Range<usize>)> =
        rows.chain(stretches(size.cols, LEAST_SIDE).map(|cols| (0..0, cols))).collect();
    cuts.sort_by_key(|(rows, cols)| std::cmp::Reverse(rows.len() * size.cols + cols.len() * size.rows));
    let cropped = cuts.into_iter().filter_map(|(rows, cols)| without(map, rows, cols));

    let mv = map.mv().unwrap_or(0);
    let mut lower_mvs = vec![0, 1, 2, 3, mv / 2, mv.saturating_sub(2), mv.saturating_sub(1)];
    lower_mvs.retain(|&lower| lower < mv);
    lower_mvs.sort_unstable();
    lower_mvs.dedup();
    let weaker = lower_mvs.into_iter().map(|mv| changed(map, |map| map.set_mv(mv)));

    let features: Vec<Cell> = size.cells().filter(|&cell| !matches!(map.ascii_at(cell), GROUND | YOU)).collect();
    let cleared = stretches(features.len(), 0)
        .map(move |cut| changed(map, |map| features[cut].iter().for_each(|&cell| map.paint(cell, GROUND))));

    let milder = size.cells().filter_map(|cell| {
        let symbol = match map.ascii_at(cell) {
            b'R' => b'T',
            symbol @ b'2'..=b'9' => symbol - 1,
            _ => return None,
        };
        Some(changed(map, |map| map.paint(cell, symbol)))
    });
    cropped.chain(weaker).chain(cleared).chain(milder)
}

fn changed(map: &Grid, change: impl FnOnce(&mut Grid)) -> Grid {
    let mut map = map.clone();
    change(&mut map);
    map
}

fn without(map: &Grid, rows: Range<usize>, cols: Range<usize>) -> Option<Grid> {
    let size = Size::new(map.rows() - rows.len(), map.cols() - cols.len());
    let skip = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
    let source = |cell: Cell| Cell::new(skip(cell.row, &rows), skip(cell.col, &cols));
    let start = match map.goal() {
        None => size.cells().find(|&cell| source(cell) == map.start())?,
        Some(_) => Cell::default(),
    };
    Some(changed(&map.rebuilt(size, |cell| Some(source(cell)), Ends::One(start)), clear_ends))
}
