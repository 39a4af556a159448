//! Maps: symbols in a grid, and reading, editing, writing and generating them.

mod brush;
pub(crate) mod builtin;
mod cell;
pub(crate) mod document;
mod edit;
mod ends;
mod file;
pub(crate) mod generate;
mod history;
mod key;
mod pack;
mod propose;
pub(crate) mod read;
mod rows;
#[cfg(test)]
pub(crate) mod samples;
mod sheet;
mod symbols;
mod terrain;
mod write;

pub(crate) use brush::Brush;
pub use cell::Cell;
pub(crate) use cell::{Move, Size};
pub(crate) use ends::Ends;
pub(crate) use file::Form;
pub use file::MapFile;
pub(crate) use key::{Key, Meaning, Moves, Token};
pub use read::{ReadError, ReadOptions};
pub(crate) use sheet::Sheet;
pub(crate) use symbols::Symbol;
use symbols::Symbols;
pub use terrain::Rules;
pub(crate) use terrain::{ENEMY, GROUND, Kind, Legend, Name, PARTNER, Terrain, YOU};

use crate::words::{Language, sentences};

/// The most rows, and the most columns, that a map may have.
pub(crate) const MAX_SIDE: usize = 4096;
/// The most movement points that a War Chess map may give.
pub(crate) const MAX_MV: u32 = 1_000_000_000;

/// What a map asks, beyond its terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Task {
    /// Never empty.
    pub starts: Ends,
    pub goals: Ends,
    pub mv: Option<u32>,
    pub moves: Moves,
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
    /// Each is in `legend`.
    symbols: Symbols,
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

    /// The start, or the first of several in reading order.
    pub fn start(&self) -> Cell {
        self.task.starts[0]
    }

    /// The goal, or the first of several in reading order. War Chess has none.
    pub fn goal(&self) -> Option<Cell> {
        self.task.goals.first().copied()
    }

    pub(crate) fn starts(&self) -> &Ends {
        &self.task.starts
    }

    pub(crate) fn goals(&self) -> &Ends {
        &self.task.goals
    }

    pub(crate) fn moves(&self) -> Moves {
        self.task.moves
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

    /// The title in the language spoken now, if the map has it so.
    pub(crate) fn shown_title(&self) -> Option<&str> {
        self.translations("title-zh:").next().or(self.title())
    }

    /// The same for the notes, as one text. A translation goes when its notes are dropped.
    pub(crate) fn shown_notes(&self) -> String {
        let translated = sentences(self.translations("note-zh:").map(str::to_owned));
        if translated.is_empty() || self.notes().is_empty() { self.notes().join(" ") } else { translated }
    }

    /// They are comments, so that every release reads a map that has them.
    fn translations(&self, key: &str) -> impl Iterator<Item = &str> {
        let remarks = self.captions.remarks.iter().filter(|_| Language::current() == Language::Chinese);
        remarks.filter_map(move |remark| Some(remark.trim().strip_prefix("//")?.trim().strip_prefix(key)?.trim()))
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

    #[inline]
    pub(crate) fn symbol(&self, cell: Cell) -> Symbol {
        self.symbols.get(cell)
    }

    /// The rows as a judge writes them. A grid map has no such form, and gives none.
    pub(crate) fn ascii_rows(&self) -> impl Iterator<Item = &[u8]> {
        let bytes = if let Symbols::Ascii(bytes) = &self.symbols { Some(bytes) } else { None };
        bytes.into_iter().flat_map(|bytes| bytes.iter())
    }

    /// Those rows, run together.
    pub(crate) fn ascii(&self) -> Vec<u8> {
        self.ascii_rows().collect::<Vec<_>>().concat()
    }

    /// One cell of them.
    pub(crate) fn ascii_at(&self, cell: Cell) -> u8 {
        match &self.symbols {
            Symbols::Ascii(bytes) if self.size.contains(cell) => bytes.get(cell),
            _ => 0,
        }
    }

    /// Appends what a [table](Legend::table) has for each cell of a row.
    pub(crate) fn look_up_row<T: Copy>(&self, row: usize, table: &[T], into: &mut Vec<T>) {
        match (&self.symbols, table.first_chunk::<256>()) {
            (Symbols::Ascii(bytes), Some(table)) => {
                into.extend(bytes.row(row).iter().map(|&byte| table[usize::from(byte)]))
            }
            (Symbols::Any(symbols), _) => {
                into.extend(symbols.row(row).iter().map(|&symbol| table[usize::from(symbol)]))
            }
            (Symbols::Ascii(_), None) => {}
        }
    }

    /// Whether it differs from `other` in its ends at most, as the cases of a scenario do. It looks at no cell.
    pub(crate) fn shares_cells(&self, other: &Self) -> bool {
        matches!((&self.symbols, &other.symbols), (Symbols::Any(own), Symbols::Any(others)) if own.is_copy_of(others))
            && (self.size, &self.legend, self.moves()) == (other.size, &other.legend, other.moves())
    }

    /// Whether any cell's terrain is `such`. It runs at the speed of memory, since a frame may wait for it.
    pub(crate) fn holds(&self, such: impl Fn(&Terrain) -> bool) -> bool {
        let mut wanted = self.legend.iter().filter(|terrain| such(terrain)).map(|terrain| terrain.symbol);
        match &self.symbols {
            Symbols::Ascii(bytes) => {
                wanted.any(|symbol| bytes.iter().any(|row| memchr::memchr(symbol as u8, row).is_some()))
            }
            Symbols::Any(symbols) => wanted.any(|symbol| symbols.iter().any(|row| row.contains(&symbol))),
        }
    }

    /// By symbol, how many cells hold it.
    pub(crate) fn counts(&self) -> Vec<usize> {
        let limit = self.legend.table((), |_| ()).len();
        match &self.symbols {
            Symbols::Ascii(bytes) => bytes.counts(limit),
            Symbols::Any(symbols) => symbols.counts(limit),
        }
    }

    pub(crate) fn terrain(&self, cell: Cell) -> &Terrain {
        self.legend.get(self.symbol(cell)).unwrap_or(&terrain::UNKNOWN)
    }
}
