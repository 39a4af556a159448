//! The starts or the goals of a map.

use std::ops::Deref;
use std::sync::Arc;

use super::Cell;

/// A list of starts or of goals, in order and with no repeats. The usual single one needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ends<T = Cell> {
    #[default]
    None,
    One(T),
    Many(Arc<[T]>),
}

impl<T> Deref for Ends<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::None => &[],
            Self::One(end) => std::slice::from_ref(end),
            Self::Many(ends) => ends,
        }
    }
}

impl<T: Copy + Ord> FromIterator<T> for Ends<T> {
    fn from_iter<I: IntoIterator<Item = T>>(ends: I) -> Self {
        let mut ends: Vec<T> = ends.into_iter().collect();
        ends.sort_unstable();
        ends.dedup();
        match ends[..] {
            [] => Self::None,
            [end] => Self::One(end),
            _ => Self::Many(ends.into()),
        }
    }
}

impl<T: Copy + Ord> Ends<T> {
    pub(crate) fn has(&self, end: T) -> bool {
        self.binary_search(&end).is_ok()
    }

    /// Converts each end. `convert` must keep their order.
    pub(crate) fn map<U>(&self, convert: impl Fn(T) -> U) -> Ends<U> {
        match self {
            Self::None => Ends::None,
            Self::One(end) => Ends::One(convert(*end)),
            Self::Many(ends) => Ends::Many(ends.iter().copied().map(convert).collect()),
        }
    }
}
