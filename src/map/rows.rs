//! A grid whose copies share their cells, so that neither copying it nor painting a copy costs by its area.

use std::sync::{Arc, OnceLock};

use super::Cell;

#[derive(Clone, Debug)]
pub(super) struct Rows<T> {
    cols: usize,
    base: Arc<Base<T>>,
    /// By row, what takes the place of the base's. Empty until a copy is painted.
    painted: Vec<Option<Arc<[T]>>>,
}

#[derive(Debug)]
struct Base<T> {
    cells: Vec<T>,
    counts: OnceLock<Vec<usize>>,
}

impl<T: Copy + Into<usize>> Rows<T> {
    /// The `cells`, in reading order, must fill a whole number of rows.
    pub(super) fn new(cells: Vec<T>, cols: usize) -> Self {
        Self { cols, base: Arc::new(Base { cells, counts: OnceLock::new() }), painted: Vec::new() }
    }

    #[inline]
    fn base_row(&self, row: usize) -> &[T] {
        &self.base.cells[row * self.cols..][..self.cols]
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[T] {
        self.painted.get(row).and_then(Option::as_deref).unwrap_or_else(|| self.base_row(row))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.base.cells.len() / self.cols).map(|row| self.row(row))
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> T {
        self.row(cell.row)[cell.col]
    }

    pub(super) fn set(&mut self, cell: Cell, to: T) {
        if let Some(base) = Arc::get_mut(&mut self.base).filter(|_| self.painted.is_empty()) {
            base.counts.take();
            return base.cells[cell.row * self.cols + cell.col] = to;
        }
        self.painted.resize(self.base.cells.len() / self.cols, None);
        let row = self.painted[cell.row].take().unwrap_or_else(|| self.base_row(cell.row).into());
        Arc::make_mut(self.painted[cell.row].insert(row))[cell.col] = to;
    }

    /// Whether both are the same unpainted cells. It looks at none of them.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.base, &other.base) && self.painted.is_empty() && other.painted.is_empty()
    }

    /// How many cells hold each value below `limit`, which none reaches. The base is counted only once.
    pub(super) fn counts(&self, limit: usize) -> Vec<usize> {
        let tally = |mut counts: Vec<usize>, cells: &[T], by: isize| {
            counts.resize(limit, 0);
            cells.iter().for_each(|&cell| counts[cell.into()] = counts[cell.into()].wrapping_add_signed(by));
            counts
        };
        let base = tally(self.base.counts.get_or_init(|| tally(Vec::new(), &self.base.cells, 1)).clone(), &[], 0);
        let painted = self.painted.iter().enumerate().filter_map(|(row, cells)| Some((row, cells.as_deref()?)));
        painted.fold(base, |counts, (row, cells)| tally(tally(counts, cells, 1), self.base_row(row), -1))
    }
}

impl<T: Copy + Into<usize> + Eq> PartialEq for Rows<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.cols, self.base.cells.len()) == (other.cols, other.base.cells.len())
            && self.iter().zip(other.iter()).all(|(own, others)| std::ptr::eq(own, others) || own == others)
    }
}

impl<T: Copy + Into<usize> + Eq> Eq for Rows<T> {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::samples::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_version_reads_as_a_plain_grid_painted_the_same_way(strokes in prop::collection::vec((0..12_usize, 0..4_u8, any::<bool>()), 0..30)) {
            let (mut rows, mut plain, mut versions) = (Rows::new(vec![0_u8; 12], 4), vec![0_u8; 12], Vec::new());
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
                prop_assert_eq!(version.counts(5), Rows::new(cells.clone(), 4).counts(5));
                prop_assert_eq!(version == rows, cells == plain);
                prop_assert!(!version.is_copy_of(&rows) || cells == plain);
            }
        }
    }

    #[test]
    fn painting_a_copy_copies_one_row() {
        let first = Rows::new(vec![0_u8; 12], 4);
        let mut second = first.clone();
        second.set(Cell::new(1, 2), 7);
        let is_shared: Vec<bool> = first.iter().zip(second.iter()).map(|(a, b)| std::ptr::eq(a, b)).collect();
        assert_eq!(is_shared, [true, false, true]);
    }
}
