//! A table with a value, or none, for each index. It takes half the bytes where the values fit in 32 bits.

use crate::rules::Value;

/// Each value is stored as its distance below the largest number, which stands for none. So a new table is all zeros,
/// and the system gives it memory only as it is written.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Values {
    Narrow(Vec<u32>),
    Wide(Vec<Value>),
}

impl Default for Values {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl Values {
    pub(super) fn new(len: usize, is_wide: bool) -> Self {
        if is_wide { Self::Wide(vec![0; len]) } else { Self::Narrow(vec![0; len]) }
    }

    /// Takes over a list in which the largest number stands for none.
    pub(super) fn of(values: Vec<Value>) -> Self {
        Self::Wide(values.into_iter().map(|value| Value::MAX.wrapping_sub(value)).collect())
    }

    /// A table of `len` values, which is made wide only once one of them needs that.
    pub(crate) fn collect(len: usize, values: impl Iterator<Item = Option<Value>>) -> Self {
        let mut table = Self::new(len, false);
        for (index, value) in values.enumerate() {
            let Some(value) = value else { continue };
            if matches!(table, Self::Narrow(_)) && !(0..u32::MAX.into()).contains(&value) {
                table = Self::of((0..len).map(|index| table.get(index).unwrap_or(Value::MAX)).collect());
            }
            table.set(index, value);
        }
        table
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, value: Value) {
        match self {
            Self::Narrow(all) => all[index] = !(value as u32),
            Self::Wide(all) => all[index] = Value::MAX.wrapping_sub(value),
        }
    }

    /// An index beyond the table has no value.
    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Option<Value> {
        match self {
            Self::Narrow(all) => all.get(index).filter(|&&stored| stored != 0).map(|&stored| Value::from(!stored)),
            Self::Wide(all) => {
                all.get(index).filter(|&&stored| stored != 0).map(|&stored| Value::MAX.wrapping_sub(stored))
            }
        }
    }

    /// Takes the `offer` if it is lower than the value at `index`, and says whether it was. No offer may be negative.
    #[inline(always)]
    pub(super) fn lower(&mut self, index: usize, offer: Value) -> bool {
        let is_lower = match self {
            Self::Narrow(all) => !(offer as u32) > all[index],
            Self::Wide(all) => Value::MAX - offer > all[index],
        };
        if is_lower {
            self.set(index, offer);
        }
        is_lower
    }
}
