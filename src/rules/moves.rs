//! The kinds of move, and how far they must go.

use std::f64::consts::SQRT_2;

use super::Value;
use crate::map::{Move, Moves};

const fn by(rows: isize, cols: isize) -> Move {
    Move { rows, cols }
}

const AROUND: [Move; 8] = [Move::RIGHT, Move::LEFT, Move::DOWN, Move::UP, by(1, 1), by(1, -1), by(-1, 1), by(-1, -1)];
const LEAPS: [Move; 8] = [by(1, 2), by(-1, 2), by(1, -2), by(-1, -2), by(2, 1), by(2, -1), by(-2, 1), by(-2, -1)];

impl Moves {
    /// In the order in which they are examined.
    pub(super) fn list(self) -> &'static [Move] {
        match self {
            Self::Four => &AROUND[..4],
            Self::Eight | Self::Octile => &AROUND,
            Self::Knight => &LEAPS,
        }
    }

    /// No way across so many rows and columns is shorter.
    #[inline]
    pub(crate) fn least_length(self, rows: u32, cols: u32) -> Length {
        let (near, far) = (rows.min(cols), rows.max(cols));
        match self {
            Self::Four => Length::straight(near + far),
            Self::Eight => Length::straight(far),
            Self::Octile => Length { straight: far - near, diagonal: near },
            Self::Knight => Length::straight(far.div_ceil(2).max((near + far).div_ceil(3))),
        }
    }
}

/// A cost with nothing rounded: so much, and so much times √2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Length {
    pub straight: u32,
    pub diagonal: u32,
}

impl Length {
    pub(crate) fn straight(straight: u32) -> Self {
        Self { straight, diagonal: 0 }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { straight: self.straight + other.straight, diagonal: self.diagonal + other.diagonal }
    }

    pub(crate) fn real(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }
}

/// Whole numbers that stand for 1 and √2, so that searches add exactly and equal routes tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub straight: Value,
    pub diagonal: Value,
}

impl Weights {
    const EVEN: Self = Self { straight: 1, diagonal: 1 };
    /// From Pell's equation. Their ratio is off by less than 1 in 10¹⁴.
    const OCTILE: Self = Self { straight: 6_625_109, diagonal: 9_369_319 };

    pub(super) fn of_moves(moves: Moves) -> Self {
        if moves == Moves::Octile { Self::OCTILE } else { Self::EVEN }
    }

    #[inline]
    pub(crate) fn of(self, length: Length) -> Value {
        Value::from(length.straight) * self.straight + Value::from(length.diagonal) * self.diagonal
    }
}
