//! What a map asks, beyond its terrain.

use super::{Ends, LayerRules, Moves};

/// A path counts only if its length keeps to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeLimit {
    /// The length must be less than the number.
    Below(i64),
    /// The length may also be the number itself.
    Within(i64),
}

impl TimeLimit {
    /// The field of a format that gives `limit`, with a space before it.
    pub(super) fn field(limit: Option<Self>) -> &'static str {
        match limit {
            None => "",
            Some(Self::Below(_)) => " below",
            Some(Self::Within(_)) => " within",
        }
    }

    pub(crate) fn number(self) -> i64 {
        let (Self::Below(number) | Self::Within(number)) = self;
        number
    }
}

/// What is asked of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Task {
    /// There is at least one start.
    pub starts: Ends,
    pub goals: Ends,
    pub mv: Option<u32>,
    pub moves: Moves,
    pub layers: LayerRules,
    /// Whether a path also pays for the cell that it starts on.
    pub counts_start: bool,
    pub limit: Option<TimeLimit>,
}
