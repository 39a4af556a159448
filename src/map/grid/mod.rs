//! A grid of terrain under one rule set.

mod edit;
pub(super) mod ends;
mod layers;
mod write;

use std::sync::Arc;

use super::rows::Rows;
use super::{Cell, Kind, Legend, Moves, Rules, Size, SymbolId, Task, Terrain, Tileset};
use crate::words::t;

/// The most movement points that a War Chess map may give.
pub(crate) const MAX_MV: u32 = 1_000_000_000;
/// The most that the costs of a map may add up to, so that no value overflows.
const MAX_TOTAL_COST: u64 = 4_000_000_000;

/// A grid of terrain under one rule set, with its starts and goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Each cell holds the id of a terrain in `tileset`.
    pub(super) cells: Rows,
    pub(super) tileset: Arc<Tileset>,
    pub(super) task: Task,
}

/// Why a map cannot be searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TaskError {
    /// Its costs add up to so much that a value could overflow.
    #[error("{}", t!("costs-over-limit", total = .0, limit = MAX_TOTAL_COST))]
    Overflow(u64),
    #[error("{}", t!("too-many-states", cells, factors, limit = layers::MAX_STATES))]
    TooManyStates { cells: usize, factors: String },
    #[error("{}", t!("turns-need-four-moves", moves = .0))]
    TurnsNeedFourMoves(Moves),
    #[error("{}", t!("facing-needs-turns"))]
    FacingNeedsTurns,
    #[error("{}", t!("no-keys-to-want"))]
    NoKeys,
}

impl Grid {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.legend().rules
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size().rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size().cols
    }

    /// The starts, in reading order: at least one.
    pub fn starts(&self) -> &[Cell] {
        &self.task.starts
    }

    /// The goals, in reading order. War Chess has none.
    pub fn goals(&self) -> &[Cell] {
        &self.task.goals
    }

    pub(crate) fn start(&self) -> Cell {
        self.task.starts[0]
    }

    pub(crate) fn goal(&self) -> Option<Cell> {
        self.task.goals.first().copied()
    }

    pub(crate) fn task(&self) -> &Task {
        &self.task
    }

    pub(crate) fn is_start(&self, cell: Cell) -> bool {
        self.task.starts.has(cell)
    }

    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.task.goals.has(cell)
    }

    pub(crate) fn moves(&self) -> Moves {
        self.task.moves
    }

    /// The movement points of a War Chess map.
    pub fn mv(&self) -> Option<u32> {
        self.task.mv
    }

    pub(crate) fn size(&self) -> Size {
        self.cells.size
    }

    /// `(row,col)`, or `(floor,row,col)` on a map with floors.
    pub fn label(&self, cell: Cell) -> String {
        format!("({})", self.spot(cell))
    }

    pub(crate) fn legend(&self) -> &Legend {
        &self.tileset.legend
    }

    pub(crate) fn tileset(&self) -> &Tileset {
        &self.tileset
    }

    #[inline]
    pub(crate) fn id(&self, cell: Cell) -> SymbolId {
        self.cells.get(cell)
    }

    /// The ids of each row.
    pub(crate) fn id_rows(&self) -> impl Iterator<Item = &[SymbolId]> {
        self.cells.iter()
    }

    #[inline]
    pub(crate) fn terrain(&self, cell: Cell) -> &Terrain {
        self.tileset.get(self.id(cell)).unwrap_or_else(|| &self.tileset.iter().as_slice()[0])
    }

    pub(crate) fn kind(&self, cell: Cell) -> Kind {
        self.terrain(cell).kind
    }

    /// The symbols of a judge's map, run together.
    pub(crate) fn ascii(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.size().area());
        for row in self.id_rows() {
            bytes.extend(row.iter().map(|&id| id as u8));
        }
        bytes
    }

    /// The symbol of one cell of a judge's map.
    pub(crate) fn ascii_at(&self, cell: Cell) -> u8 {
        self.id(cell) as u8
    }

    /// Whether it differs from `other` in its ends at most, as the cases of a scenario do. It looks at no cell.
    pub(crate) fn shares_cells(&self, other: &Self) -> bool {
        self.cells.is_copy_of(&other.cells) && (&self.tileset, self.moves()) == (&other.tileset, other.moves())
    }

    /// Whether it has the same symbols, costs and task as `other`, however each numbers its symbols.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let counterpart = self.tileset.table(None, |own| {
            other
                .tileset
                .find(own.symbol)
                .filter(|found| (found.cost, found.kind) == (own.cost, own.kind))
                .map(|found| found.id)
        });
        let mut cells = self.id_rows().flatten().zip(other.id_rows().flatten());
        (self.rules(), self.size(), &self.task) == (other.rules(), other.size(), &other.task)
            && cells.all(|(&own, &others)| counterpart[usize::from(own)] == Some(others))
    }

    /// Whether any cell's terrain is `such`. It runs at the speed of memory, since a frame may wait for it.
    pub(crate) fn holds(&self, such: impl Fn(&Terrain) -> bool) -> bool {
        let mut wanted = self.tileset.iter().filter(|terrain| such(terrain));
        wanted.any(|terrain| self.id_rows().any(|row| row.contains(&terrain.id)))
    }

    /// The cells whose terrain is `such`, in reading order.
    pub(crate) fn cells_of(&self, such: impl Fn(&Terrain) -> bool) -> Vec<Cell> {
        let wanted: Vec<SymbolId> =
            self.tileset.iter().filter(|terrain| such(terrain)).map(|terrain| terrain.id).collect();
        let mut cells = Vec::new();
        for (row, ids) in self.id_rows().enumerate().filter(|(_, ids)| wanted.iter().any(|id| ids.contains(id))) {
            cells.extend((0..ids.len()).filter(|&col| wanted.contains(&ids[col])).map(|col| Cell::new(row, col)));
        }
        cells
    }

    /// Each terrain, and how many cells hold it.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (&Terrain, usize)> {
        let counts = self.cells.counts(self.tileset.table((), |_| ()).len());
        self.tileset.iter().map(move |terrain| (terrain, counts[usize::from(terrain.id)]))
    }

    pub(crate) fn check_task(&self) -> Result<(), TaskError> {
        if u64::from(self.tileset.dearest()) * self.size().area() as u64 <= MAX_TOTAL_COST {
            return self.check_layers();
        }
        let total = self.counts().map(|(terrain, count)| u64::from(terrain.cost.unwrap_or(0)) * count as u64).sum();
        if total > MAX_TOTAL_COST { Err(TaskError::Overflow(total)) } else { self.check_layers() }
    }
}
