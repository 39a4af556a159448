//! The rules by which a path has a state beyond its cell: keys, walls to break, facing, fuel and floors.

use super::{Cell, Moves};

/// The most that a rule's number may be.
pub(crate) const MAX_SETTING: u32 = 1_000_000;

/// A direction to face. The variants are in the order in which the four moves are examined.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Facing {
    Right,
    Left,
    Down,
    Up,
}

/// Keys, doors and refills are in the legend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayerRules {
    pub breaks: Option<u32>,
    pub turn_cost: Option<u32>,
    pub facing: Option<Facing>,
    pub fuel: Option<u32>,
    /// The floors stand one below the other in the map's rows.
    pub floors: Option<u16>,
    /// Whether the goal is to hold every key.
    pub wants_keys: bool,
}

/// Everything but the legend that says how one moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveRules {
    pub moves: Moves,
    pub layers: LayerRules,
}

/// A cell as it is typed: `ROW,COL`, or `FLOOR,ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub floor: Option<usize>,
    pub cell: Cell,
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.floor.iter().try_for_each(|floor| write!(f, "{floor},"))?;
        write!(f, "{},{}", self.cell.row, self.cell.col)
    }
}

impl LayerRules {
    /// `other` fills in what these leave open.
    pub(in crate::map) fn or(self, other: Self) -> Self {
        Self {
            breaks: self.breaks.or(other.breaks),
            turn_cost: self.turn_cost.or(other.turn_cost),
            facing: self.facing.or(other.facing),
            fuel: self.fuel.or(other.fuel),
            floors: self.floors.or(other.floors),
            wants_keys: self.wants_keys || other.wants_keys,
        }
    }

    /// The name and the value of each flag or header key that gives them, but for the goal.
    pub(super) fn settings(self) -> impl Iterator<Item = [String; 2]> {
        let text = |number: Option<u32>| number.map(|number| number.to_string());
        let all = [
            ("break-walls", text(self.breaks)),
            ("turn-cost", text(self.turn_cost)),
            ("facing", self.facing.map(|facing| facing.to_string())),
            ("fuel", text(self.fuel)),
            ("blocks", self.floors.map(|_| "floors".to_owned())),
        ];
        all.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?]))
    }

    pub(super) fn header_lines(self) -> impl Iterator<Item = String> {
        self.settings().map(|[name, value]| format!("{name}: {value}"))
    }
}

impl MoveRules {
    /// Each with a space before it.
    pub(super) fn flags(self) -> String {
        let moves = (self.moves != Moves::Four).then(|| ["moves".to_owned(), self.moves.to_string()]);
        let goal = self.layers.wants_keys.then(|| ["goal", "keys"].map(str::to_owned));
        let all = moves.into_iter().chain(self.layers.settings()).chain(goal);
        all.map(|[name, value]| format!(" --{name} {value}")).collect()
    }
}
