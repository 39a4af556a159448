//! Maps: the grid, its terrain and the two rule sets; reading, writing and generating them.

mod brush;
pub(crate) mod builtin;
mod cell;
pub(crate) mod document;
mod edit;
mod file;
pub(crate) mod generate;
mod history;
pub(crate) mod read;
#[cfg(test)]
pub(crate) mod samples;
mod terrain;
mod write;

pub(crate) use brush::Brush;
pub use cell::Cell;
pub(crate) use cell::{Move, Size};
pub(crate) use file::Form;
pub use file::MapFile;
pub use read::{ReadError, ReadOptions};
pub use terrain::Rules;
pub(crate) use terrain::{ENEMY, GROUND, Kind, Legend, Name, PARTNER, Terrain, YOU};

/// The most rows, and the most columns, that a map may have.
pub(crate) const MAX_SIDE: usize = 4096;
/// The most movement points that a War Chess map may give.
pub(crate) const MAX_MV: u32 = 1_000_000_000;

/// What a map asks, beyond its terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub start: Cell,
    pub goal: Option<Cell>,
    pub mv: Option<u32>,
}

/// The words that came with a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Captions {
    pub title: Option<String>,
    pub notes: Vec<String>,
    /// Comments and loose titles as typed, kept so that saving loses none.
    pub remarks: Vec<String>,
}

/// One case: a grid of terrain under one rule set. Read one with [`MapFile`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: Size,
    /// One ASCII symbol a cell, in reading order; each is in `legend`.
    symbols: Vec<u8>,
    legend: Legend,
    task: Task,
    captions: Captions,
}

impl Map {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.legend.rules()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// Where the hero stands.
    pub fn start(&self) -> Cell {
        self.task.start
    }

    /// Where the princess waits. War Chess has no goal.
    pub fn goal(&self) -> Option<Cell> {
        self.task.goal
    }

    /// The movement points of a War Chess map.
    pub fn mv(&self) -> Option<u32> {
        self.task.mv
    }

    /// The title that the file gave this case.
    pub fn title(&self) -> Option<&str> {
        let loose = || self.captions.remarks.iter().rev().find_map(|line| read::loose_title(line));
        self.captions.title.as_deref().or_else(loose)
    }

    pub(crate) fn notes(&self) -> &[String] {
        &self.captions.notes
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn kind(&self, cell: Cell) -> Kind {
        self.legend.kind(self.symbol(cell))
    }

    pub(crate) fn legend(&self) -> &Legend {
        &self.legend
    }

    pub(crate) fn symbol(&self, cell: Cell) -> u8 {
        self.symbols[self.size.index(cell)]
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub(crate) fn symbol_rows(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols.chunks(self.size.cols)
    }

    pub(crate) fn terrain(&self, cell: Cell) -> &Terrain {
        self.legend.get(self.symbol(cell)).unwrap_or(&terrain::UNKNOWN)
    }
}
