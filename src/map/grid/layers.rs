//! The floors and the states of a grid with layers.

use super::{Grid, TaskError};
use crate::map::{Cell, LayerRules, Meaning, MoveRules, Moves, Size, Spot, Symbol, Terrain};
use crate::words::{list, t};

pub(super) const MAX_STATES: u64 = 64_000_000;

impl Grid {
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
        let is_key = |&(terrain, count): &(&Terrain, usize)| terrain.meaning == Meaning::Key && count > 0;
        let counts = self.tileset.has_locks().then(|| self.counts()).into_iter().flatten();
        let mut keys: Vec<Symbol> = counts.filter(is_key).map(|(terrain, _)| terrain.symbol).collect();
        keys.sort();
        keys
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        let (row, rows) = (cell.row, self.floor_size().rows);
        Spot { floor: self.task.layers.floors.map(|_| row / rows), cell: Cell::new(row % rows, cell.col) }
    }

    /// The cell that a user's position names. A position with no floor is on the first floor.
    pub(in crate::map) fn cell_at(&self, Spot { floor, cell }: Spot) -> Option<Cell> {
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

    pub(in crate::map) fn state_count(&self) -> u64 {
        let factors = self.has_layers().then(|| self.factors()).into_iter().flatten();
        factors.fold(self.size().area() as u64, |count, (_, factor)| count.saturating_mul(factor))
    }

    pub(in crate::map) fn check_layers(&self) -> Result<(), TaskError> {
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
