//! The rules by which a way has a state beyond its cell: keys, walls to break, facing, fuel and floors.

use super::{Cell, Map, Meaning, Moves, Size, Symbol, TaskError};
use crate::words::{list, t};

pub(crate) const MAX_STATES: u64 = 64_000_000;
/// The most that a rule's number may be.
pub(crate) const MAX_SETTING: u32 = 1_000_000;

/// In the order in which the four moves are examined.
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

/// All that says how one moves, beside the legend.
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

impl Map {
    pub(crate) fn layer_rules(&self) -> LayerRules {
        self.task.layers
    }

    pub(crate) fn move_rules(&self) -> MoveRules {
        MoveRules { moves: self.moves(), layers: self.task.layers }
    }

    pub(crate) fn has_layers(&self) -> bool {
        self.task.layers != LayerRules::default() || self.tileset.has_locks()
    }

    pub(crate) fn floors(&self) -> usize {
        self.task.layers.floors.map_or(1, usize::from)
    }

    pub(crate) fn floor_size(&self) -> Size {
        Size::new(self.rows() / self.floors(), self.cols())
    }

    /// The keys that lie on it, in order.
    pub(crate) fn keys(&self) -> Vec<Symbol> {
        let is_key = |&(terrain, count): &(&super::Terrain, usize)| terrain.meaning == Meaning::Key && count > 0;
        let counts = self.tileset.has_locks().then(|| self.counts()).into_iter().flatten();
        let mut keys: Vec<Symbol> = counts.filter(is_key).map(|(terrain, _)| terrain.symbol).collect();
        keys.sort();
        keys
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        let (row, rows) = (cell.row, self.floor_size().rows);
        Spot { floor: self.task.layers.floors.map(|_| row / rows), cell: Cell::new(row % rows, cell.col) }
    }

    /// Without a floor, it is on the first.
    pub(super) fn cell_at(&self, Spot { floor, cell }: Spot) -> Option<Cell> {
        let has_floor = floor.is_none_or(|floor| self.task.layers.floors.is_some() && floor < self.floors());
        (has_floor && self.floor_size().contains(cell))
            .then(|| Cell::new(floor.unwrap_or(0) * self.floor_size().rows + cell.row, cell.col))
    }

    /// What multiplies its cells, each under the name of its rule.
    fn factors(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let LayerRules { breaks, turn_cost, fuel, .. } = self.task.layers;
        let levels = |most: Option<u32>| u64::from(most.unwrap_or(0)) + 1;
        let facings = if turn_cost.is_some() { 4 } else { 1 };
        [("keys", 1 << self.keys().len()), ("breaks", levels(breaks)), ("fuel", levels(fuel)), ("facings", facings)]
            .into_iter()
            .filter(|&(_, factor)| factor > 1)
    }

    pub(super) fn state_count(&self) -> u64 {
        let factors = self.has_layers().then(|| self.factors()).into_iter().flatten();
        factors.fold(self.size().area() as u64, |count, (_, factor)| count.saturating_mul(factor))
    }

    pub(super) fn check_layers(&self) -> Result<(), TaskError> {
        match self.task.layers {
            LayerRules { turn_cost: Some(_), .. } if self.moves() != Moves::Four => {
                Err(TaskError::TurnsNeedFourMoves(self.moves()))
            }
            LayerRules { turn_cost: None, facing: Some(_), .. } => Err(TaskError::FacingNeedsTurns),
            LayerRules { wants_keys: true, .. } if self.legend().symbol(Meaning::Key).is_none() => {
                Err(TaskError::NoKeys)
            }
            _ if self.state_count() > MAX_STATES => {
                let factors: Vec<String> =
                    self.factors().map(|(rule, factor)| t!("state-factor", rule, factor)).collect();
                Err(TaskError::TooManyStates { cells: self.size().area(), factors: list(&factors) })
            }
            _ => Ok(()),
        }
    }
}
