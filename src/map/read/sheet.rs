//! A file's symbols before they have meanings, and what the file says about them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::header::Header;
use super::{Blocks, StatedCost};
use crate::map::symbol::FIRST_OTHER_ID;
use crate::map::{LayerRules, Legend, Moves, Size, Symbol, SymbolId};

/// Padding can make more cells than a file has bytes.
pub(super) const MAX_CELLS: usize = 256 << 20;
/// Small numbers are looked up in a table, which is quicker than hashing them.
const SMALL_NUMBERS: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// A graph.
    Edges,
    /// Rows of text, which saving can change in place.
    #[default]
    Text,
    /// A table with labels, or an array.
    Table,
    Picture,
    MovingAi,
}

/// What is noted while a text is cut, beyond its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum SheetRecord {
    #[default]
    Cells,
    /// Where the cell of this number stands.
    PlaceOf(usize),
    /// The lines of every case.
    Lines,
}

/// One case, in few bytes, since a file may hold millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    rows: u16,
    cols: u16,
    pub opening: Opening,
}

/// What stood above a case's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    Nothing,
    /// Only blank lines part it from the block of rows above or below.
    Block,
    /// `ROWS COLS`.
    Size,
    /// `ROWS COLS K`.
    SizeAnd(u32),
    /// A size in a form that no judge's problem has.
    OtherSize,
    /// `FLOORS ROWS COLS`, with so many floors.
    Floors(u16),
    /// Nothing, above so many blocks that are floors.
    BareFloors(u16),
    /// It has the cells that begin here, as another case does.
    Shared(u32),
}

impl Case {
    pub(super) fn size(self) -> Size {
        Size::new(self.rows.into(), self.cols.into())
    }
}

/// The `legend` and the rules of moving that hold from some case on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    pub legend: Option<Arc<Legend>>,
    pub moves: Option<Moves>,
    pub layers: LayerRules,
    pub blocks: Option<Blocks>,
}

impl Held {
    /// A judge's rows may be parted into blocks too.
    pub(super) fn asks_for_grid(&self) -> bool {
        *self != Self { blocks: self.blocks.filter(|&blocks| blocks != Blocks::Floors), ..Self::default() }
    }
}

/// Two numbers beside a map that could be one of its ends.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub numbers: [usize; 2],
    pub place: Range<usize>,
}

/// Where the parts of one case stand in its text.
#[derive(Clone, Debug, Default)]
pub(crate) struct CaseText {
    /// The header's lines that say how it is read.
    pub settings: Vec<Range<usize>>,
    pub has_own_legend: bool,
    pub held: Held,
    pub count: Option<Range<usize>>,
    pub size: Option<Range<usize>>,
    pub rows: Vec<Range<usize>>,
    pub frame: Frame,
}

/// What stands before, between and after the cells of a row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    pub before: String,
    pub between: String,
    pub after: String,
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub form: Form,
    /// Of all cases, one after another.
    pub cells: Vec<SymbolId>,
    pub symbols: Symbols,
    pub cases: Vec<Case>,
    /// Each with the number of its case, in order. Most cases have none.
    pub headers: Vec<(usize, Header)>,
    pub held: Vec<(usize, Held)>,
    pub pairs: Vec<Pair>,
    pub has_count: bool,
    /// Whether it is laid out as no judge's input is.
    pub is_unlike_judge: bool,
    /// Whether every second column is blank, so that spaces could be floor or could part the cells.
    pub has_doubtful_spaces: bool,
    /// What was taken for what, for the line that says how it was read.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    pub stated_costs: Vec<StatedCost>,
    pub record: SheetRecord,
    pub found: Option<Range<usize>>,
    pub texts: Vec<CaseText>,
}

impl Sheet {
    pub(super) fn add_case(&mut self, size: Size, opening: Opening, header: Option<Header>) {
        self.headers.extend(header.map(|header| (self.cases.len(), header)));
        self.cases.push(Case { rows: size.rows as u16, cols: size.cols as u16, opening });
    }

    /// Says once that something was done, however often it was.
    pub(super) fn note(&mut self, note: String) {
        self.notes.extend((!self.notes.contains(&note)).then_some(note));
    }

    /// Adds a row of `cols` digits or small numbers that have occurred before, with `by` between them. That is most of a
    /// large table. Any other row is left to the caller.
    pub(super) fn push_known_numbers(&mut self, row: &str, by: u8, cols: usize) -> bool {
        let (first, symbols) = (self.cells.len(), &self.symbols);
        let id = |field: &[u8]| match *field.trim_ascii_start() {
            [digit @ b'0'..=b'9'] => symbols.has(digit).then_some(digit.into()),
            ref digits @ [b'1'..=b'9', ..] if digits.len() < 5 && digits.iter().all(u8::is_ascii_digit) => {
                let number = digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0'));
                symbols.small_numbers.get(number).copied().filter(|&id| id != 0)
            }
            _ => None,
        };
        let mut fields = row.as_bytes().split(|&byte| byte == by);
        self.cells.extend(fields.by_ref().take(cols).map_while(id));
        let is_whole = self.cells.len() == first + cols && fields.next().is_none() && self.record == SheetRecord::Cells;
        self.cells.truncate(if is_whole { first + cols } else { first });
        is_whole
    }

    /// `None` when there are too many different symbols.
    #[inline]
    pub(super) fn push(&mut self, symbol: Symbol) -> Option<()> {
        let id = self.symbols.id(symbol)?;
        self.cells.push(id);
        Some(())
    }
}

/// The symbols that occur in a file, and their ids.
#[derive(Debug)]
pub(super) struct Symbols {
    /// In the order of their first appearance.
    pub all: Vec<Symbol>,
    /// By byte, whether it is an ASCII symbol that has occurred.
    pub is_known: [bool; 256],
    others: Vec<Symbol>,
    small_numbers: Vec<SymbolId>,
    ids: HashMap<Symbol, SymbolId>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            is_known: [false; 256],
            others: Vec::new(),
            small_numbers: Vec::new(),
            ids: HashMap::new(),
        }
    }
}

impl Symbols {
    #[inline]
    pub(super) fn id(&mut self, symbol: Symbol) -> Option<SymbolId> {
        let known = match (symbol.ascii_id(), symbol) {
            (Some(id), _) => self.is_known[usize::from(id)].then_some(id),
            (_, Symbol::Number(number)) if (0..SMALL_NUMBERS as i64).contains(&number) => {
                self.small_numbers.get(number as usize).copied().filter(|&id| id != 0)
            }
            _ => self.ids.get(&symbol).copied(),
        };
        known.or_else(|| self.add(symbol))
    }

    #[cold]
    fn add(&mut self, symbol: Symbol) -> Option<SymbolId> {
        // A few ids are left for the editor's brushes.
        let id = symbol.ascii_id().or_else(|| SymbolId::try_from(self.limit()).ok().filter(|&id| id < 65_000))?;
        self.all.push(symbol);
        if id < FIRST_OTHER_ID {
            self.is_known[usize::from(id)] = true;
            return Some(id);
        }
        if let Symbol::Number(number @ 0..10_000) = symbol {
            self.small_numbers.resize(SMALL_NUMBERS, 0);
            self.small_numbers[number as usize] = id;
        }
        self.others.push(symbol);
        self.ids.insert(symbol, id);
        Some(id)
    }

    pub(super) fn get(&self, id: SymbolId) -> Symbol {
        id.checked_sub(FIRST_OTHER_ID).map_or(Symbol::from(id as u8), |place| self.others[usize::from(place)])
    }

    /// No id reaches this.
    pub(super) fn limit(&self) -> usize {
        usize::from(FIRST_OTHER_ID) + self.others.len()
    }

    pub(super) fn has(&self, byte: u8) -> bool {
        self.is_known[usize::from(byte)]
    }
}
