//! The sets of moves that a grid may have.

use crate::words::{t, text_arguments};

text_arguments!(Moves);

/// Where one may go from a cell.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Moves {
    #[default]
    #[strum(serialize = "4")]
    #[value(name = "4", help = Moves::Four.gist())]
    Four,
    #[strum(serialize = "8")]
    #[value(name = "8", help = Moves::Eight.gist())]
    Eight,
    #[value(help = Moves::Octile.gist())]
    Octile,
    #[value(help = Moves::Knight.gist())]
    Knight,
}

impl Moves {
    pub(crate) fn gist(self) -> String {
        t!("moves-gist", moves = format!("{self:?}"))
    }
}
