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
    /// The moves, in the order in which they are examined.
    pub(super) fn list(self) -> &'static [Move] {
        match self {
            Self::Four => &AROUND[..4],
            Self::Eight | Self::Octile => &AROUND,
            Self::Knight => &LEAPS,
        }
    }

    /// No path across so many rows and columns is shorter.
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
    fn straight(straight: u32) -> Self {
        Self { straight, diagonal: 0 }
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
    /// These two numbers solve Pell's equation, so their ratio differs from √2 by less than 1 in 10¹⁴.
    const OCTILE: Self = Self { straight: 6_625_109, diagonal: 9_369_319 };

    #[inline]
    pub(super) fn of_moves(moves: Moves) -> Self {
        if moves == Moves::Octile { Self::OCTILE } else { Self::EVEN }
    }

    #[inline]
    pub(crate) fn of(self, length: Length) -> Value {
        Value::from(length.straight) * self.straight + Value::from(length.diagonal) * self.diagonal
    }

    /// A value as the number that it stands for.
    pub(super) fn real(self, value: Value) -> f64 {
        // The square of `diagonal` leaves -1 when it is divided by `straight`. That tells how many diagonals a value
        // holds, so the true √2 can be put in their place.
        let diagonals = (-(value % self.straight) * self.diagonal).rem_euclid(self.straight);
        let straights = (value - diagonals * self.diagonal) / self.straight;
        straights as f64 + diagonals as f64 * SQRT_2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_gives_back_its_moves_with_nothing_rounded() {
        for (straight, diagonal) in [(0, 0), (7, 0), (0, 1), (3, 4095), (4_000_000_000, 6_000_000)] {
            let value = Weights::OCTILE.of(Length { straight, diagonal });
            assert_eq!(Weights::OCTILE.real(value), f64::from(straight) + f64::from(diagonal) * SQRT_2);
        }
        assert_eq!(Weights::EVEN.real(12), 12.0);
    }
}
