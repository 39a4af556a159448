//! The parts that shrinking tries to leave out.

use std::ops::Range;

/// Halves of `0..len`, then quarters and so on down to single items, as long as `keep` items lie outside.
pub(super) fn stretches(len: usize, keep: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(len.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths
        .flat_map(move |width| (0..len).step_by(width.max(1)).rev().map(move |from| from..len.min(from + width)))
        .filter(move |cut| len - cut.len() >= keep)
}

/// How many cuts of one kind are worth trying on an input of so many `cells`. Each is written and solved anew.
pub(super) fn cuts_to_try(cells: usize) -> usize {
    const CELLS_IN_ALL: usize = 400_000;
    (CELLS_IN_ALL / cells.max(1)).max(2)
}
