//! The words of the status line, which the layout measures and the screen draws.

use crate::words::{pad, t, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PlayState {
    Working,
    Playing,
    Paused,
}

impl PlayState {
    /// The state's label. All labels are as wide as the widest, so that the text after them does not move.
    pub(crate) fn label(self) -> String {
        let word = |state: &Self| t!("play-state", state = <&str>::from(state));
        pad(
            &word(&self),
            <Self as strum::VariantArray>::VARIANTS.iter().map(|state| width(&word(state))).max().unwrap_or(0),
        )
    }
}

/// What a position counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Unit {
    Step,
    Second,
    Move,
}

crate::words::text_arguments!(Unit);

impl Unit {
    pub(crate) fn at(self, position: u64) -> String {
        t!("position", position, unit = self)
    }
}

/// What follows a position: the last one, if it is known yet.
pub(crate) fn out_of(length: Option<u64>) -> String {
    format!(" {}", length.map_or_else(|| t!("out-of-unknown"), |length| t!("out-of", length)))
}
