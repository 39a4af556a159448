//! A grid whose copies share their cells, so that neither copying it nor painting a copy costs by its area.

use std::sync::{Arc, OnceLock};

use super::{Cell, Size, SymbolId};

#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub size: Size,
    base: Arc<Base>,
    /// By row, what takes the place of the base's. Empty until a copy is painted.
    painted: Vec<Option<Arc<[SymbolId]>>>,
}

#[derive(Debug)]
struct Base {
    /// The cases of a file share these, each from its own `first`.
    cells: Arc<Vec<SymbolId>>,
    first: usize,
    counts: OnceLock<Vec<usize>>,
}

impl Rows {
    /// The `cells` are in reading order.
    pub(super) fn new(cells: Vec<SymbolId>, size: Size) -> Self {
        Self::within(Arc::new(cells), 0, size)
    }

    pub(super) fn within(cells: Arc<Vec<SymbolId>>, first: usize, size: Size) -> Self {
        Self { size, base: Arc::new(Base { cells, first, counts: OnceLock::new() }), painted: Vec::new() }
    }

    #[inline]
    fn base_row(&self, row: usize) -> &[SymbolId] {
        &self.base.cells[self.base.first + row * self.size.cols..][..self.size.cols]
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[SymbolId] {
        self.painted.get(row).and_then(Option::as_deref).unwrap_or_else(|| self.base_row(row))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[SymbolId]> {
        (0..self.size.rows).map(|row| self.row(row))
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> SymbolId {
        self.row(cell.row)[cell.col]
    }

    pub(super) fn set(&mut self, cell: Cell, to: SymbolId) {
        if let Some(base) = Arc::get_mut(&mut self.base).filter(|_| self.painted.is_empty())
            && let Some(cells) = Arc::get_mut(&mut base.cells)
        {
            base.counts.take();
            return cells[base.first + self.size.index(cell)] = to;
        }
        self.painted.resize(self.size.rows, None);
        let row = self.painted[cell.row].take().unwrap_or_else(|| self.base_row(cell.row).into());
        Arc::make_mut(self.painted[cell.row].insert(row))[cell.col] = to;
    }

    /// Whether both are the same unpainted cells. It looks at none of them.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.base, &other.base) && self.painted.is_empty() && other.painted.is_empty()
    }

    /// How many cells hold each value below `limit`, which none reaches. The base is counted only once.
    pub(super) fn counts(&self, limit: usize) -> Vec<usize> {
        let tally = |mut counts: Vec<usize>, cells: &[SymbolId], by: isize| {
            counts.resize(limit, 0);
            for &cell in cells {
                counts[usize::from(cell)] = counts[usize::from(cell)].wrapping_add_signed(by);
            }
            counts
        };
        let whole = &self.base.cells[self.base.first..][..self.size.area()];
        let base = tally(self.base.counts.get_or_init(|| tally(Vec::new(), whole, 1)).clone(), &[], 0);
        let painted = self.painted.iter().enumerate().filter_map(|(row, cells)| Some((row, cells.as_deref()?)));
        painted.fold(base, |counts, (row, cells)| tally(tally(counts, cells, 1), self.base_row(row), -1))
    }
}

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.iter().zip(other.iter()).all(|(own, others)| std::ptr::eq(own, others) || own == others)
    }
}

impl Eq for Rows {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::samples::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_version_reads_as_a_plain_grid_painted_the_same_way(strokes in prop::collection::vec((0..12_usize, 0..4_u16, any::<bool>()), 0..30)) {
            let (mut rows, mut plain, mut versions) = (Rows::new(vec![0_u16; 12], Size::new(3, 4)), vec![0_u16; 12], Vec::new());
            for (at, to, is_kept) in strokes {
                prop_assert_eq!(rows.counts(4)[0], plain.iter().filter(|&&cell| cell == 0).count());
                if is_kept {
                    versions.push((rows.clone(), plain.clone()));
                }
                rows.set(Cell::new(at / 4, at % 4), to);
                plain[at] = to;
            }
            for (version, cells) in versions {
                prop_assert_eq!(version.iter().collect::<Vec<_>>().concat(), &cells[..]);
                prop_assert_eq!(version.counts(5), Rows::new(cells.clone(), Size::new(3, 4)).counts(5));
                prop_assert_eq!(version == rows, cells == plain);
                prop_assert!(!version.is_copy_of(&rows) || cells == plain);
            }
        }
    }

    #[test]
    fn painting_a_copy_copies_one_row() {
        let first = Rows::new(vec![0_u16; 12], Size::new(3, 4));
        let mut second = first.clone();
        second.set(Cell::new(1, 2), 7);
        let is_shared: Vec<bool> = first.iter().zip(second.iter()).map(|(a, b)| std::ptr::eq(a, b)).collect();
        assert_eq!(is_shared, [true, false, true]);
    }
}
