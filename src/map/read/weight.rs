//! The weight of an edge, as it is written.

use crate::map::graph::MAX_DECIMALS;
use crate::words::narrow;

/// The number `digits` over ten to the power of `decimals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::map) struct Weight {
    pub digits: i64,
    pub decimals: u32,
}

impl Weight {
    pub(in crate::map) const ZERO: Self = Self { digits: 0, decimals: 0 };
    pub(in crate::map) const ONE: Self = Self { digits: 1, decimals: 0 };

    /// A number that is too large for the type becomes its limit. The result may have too many decimals.
    pub(in crate::map) fn read(word: &str) -> Option<Self> {
        let mut chars = word.chars().map(narrow).peekable();
        let sign = chars.next_if(|c| matches!(c, '-' | '−' | '–' | '+')).map_or(1, |c| if c == '+' { 1 } else { -1 });
        let (mut digits, mut decimals) = (None::<i64>, None::<u32>);
        while let Some(c) = chars.next() {
            if matches!(c, 'e' | 'E') {
                let plain = Self { digits: sign * digits?, decimals: decimals.unwrap_or(0) };
                return Some(plain.times_ten_to(String::from_iter(chars).parse().ok()?));
            } else if c == '.' && decimals.is_none() {
                decimals = Some(0);
            } else if c != '0' || decimals != Some(MAX_DECIMALS) {
                digits = Some(digits.unwrap_or(0).saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
                decimals = decimals.map(|count| count + 1);
            }
        }
        Some(Self { digits: sign * digits?, decimals: decimals.unwrap_or(0) })
    }

    /// NumPy and spreadsheets write 50 as `5.000e+01`, whose zeros say nothing about the decimals to show.
    fn times_ten_to(self, exponent: i8) -> Self {
        let decimals = self.decimals as i32 - i32::from(exponent);
        match u32::try_from(decimals) {
            _ if self.decimals > MAX_DECIMALS => self,
            Ok(decimals) => Self { decimals, ..self }.reduced(),
            Err(_) => {
                Self { digits: self.digits.saturating_mul(10_i64.saturating_pow(decimals.unsigned_abs())), decimals: 0 }
            }
        }
    }

    pub(in crate::map) fn negated(self) -> Self {
        Self { digits: self.digits.saturating_neg(), ..self }
    }

    /// Drops the zeros at the end of the decimals, so that `999.0` equals `999`.
    pub(in crate::map) fn reduced(mut self) -> Self {
        while self.decimals > 0 && self.digits % 10 == 0 {
            self = Self { digits: self.digits / 10, decimals: self.decimals - 1 };
        }
        self
    }

    /// Its digits when it is written with so many `decimals`, which are no fewer than its own.
    pub(in crate::map) fn scaled(self, decimals: u32) -> i64 {
        self.digits.saturating_mul(10_i64.pow(decimals - self.decimals))
    }

    pub(in crate::map) fn real(self) -> f64 {
        self.digits as f64 / 10_f64.powi(self.decimals as i32)
    }
}
