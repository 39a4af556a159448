//! Moving a node among the coarse places that `at:` lines give.

use super::read::MOST_PLACE;
use super::{Cell, Move, Node};

/// A key moves a node by about one part in so many of the whole picture.
const STRIDES: usize = 8;
/// New nodes fill a row of so many before they begin another.
const NEW_COLUMNS: usize = 4;

/// A place that may lie above or to the left of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub row: isize,
    pub col: isize,
}

/// The place at the bottom right of all `places`.
fn last(places: &[Cell]) -> Cell {
    places.iter().fold(Cell::default(), |last, place| Cell::new(last.row.max(place.row), last.col.max(place.col)))
}

/// The rows and the columns of one stride.
fn stride(places: &[Cell]) -> Cell {
    Cell::new((last(places).row / STRIDES).max(1), (last(places).col / STRIDES).max(1))
}

/// The `places` with `node` at `target`, and all of them pushed against the top left. `None` if another node is there.
pub(crate) fn with_node_at(places: &[Cell], node: Node, target: Target) -> Option<Vec<Cell>> {
    let mut all: Vec<Target> =
        places.iter().map(|place| Target { row: place.row as isize, col: place.col as isize }).collect();
    if all.iter().enumerate().any(|(other, &place)| other != node.index() && place == target) {
        return None;
    }
    all[node.index()] = target;
    let (top, left) = (all.iter().map(|place| place.row).min()?, all.iter().map(|place| place.col).min()?);
    Some(all.iter().map(|place| Cell::new((place.row - top) as usize, (place.col - left) as usize)).collect())
}

/// The `places` after `node` has moved one stride. It jumps over any node in its way.
pub(crate) fn moved(places: &[Cell], node: Node, by: Move) -> Vec<Cell> {
    let (from, stride) = (places[node.index()], stride(places));
    let target = |times: isize| Target {
        row: from.row as isize + times * by.rows * stride.row as isize,
        col: from.col as isize + times * by.cols * stride.col as isize,
    };
    (1..).find_map(|times| with_node_at(places, node, target(times))).unwrap_or_default()
}

/// A place for a new node, as near to the node `near` as can be.
pub(super) fn free_place(places: &[Cell], near: Node) -> Option<Cell> {
    let (near, stride, last) = (places[near.index()], stride(places), last(places));
    let rows = (near.row % stride.row..=MOST_PLACE.min(last.row + stride.row)).step_by(stride.row);
    let cols = (near.col % stride.col..=last.col.max(NEW_COLUMNS - 1)).step_by(stride.col);
    let is_free = |place: &Cell| {
        places
            .iter()
            .all(|other| other.row.abs_diff(place.row) >= stride.row || other.col.abs_diff(place.col) >= stride.col)
    };
    let all = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
    let strides = |place: &Cell| place.row.abs_diff(near.row) / stride.row + place.col.abs_diff(near.col) / stride.col;
    all.filter(is_free).min_by_key(|place| (strides(place), place.row.abs_diff(near.row), place.col < near.col))
}
