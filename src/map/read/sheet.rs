//! A file's symbols before they have meanings, and what the file says about them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::StatedCost;
use super::format::layout::Frame;
use super::outline::header::{Header, Settings};
use crate::map::symbol::FIRST_OTHER_ID;
use crate::map::{Size, Symbol, SymbolId};

/// Padding can make more cells than a file has bytes.
pub(super) const MAX_CELLS: usize = 256 << 20;
/// The most pairs of numbers that are offered as a start or a goal.
const MOST_PAIRS: usize = 64;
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
    /// The case has no size line. Only blank lines part it from the rows above or below.
    Block,
    /// The case opens with `ROWS COLS`.
    Size,
    /// The case opens with `ROWS COLS MV`.
    Mv(u32),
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

impl Opening {
    pub(super) fn has_size(self) -> bool {
        !matches!(self, Self::Nothing | Self::Block | Self::BareFloors(_))
    }

    pub(super) fn is_unlike_judge(self) -> bool {
        self == Self::OtherSize
    }

    pub(super) fn floors(self) -> Option<u16> {
        if let Self::Floors(floors) | Self::BareFloors(floors) = self { Some(floors) } else { None }
    }
}

/// Two numbers beside a map that could be one of its ends.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub numbers: [usize; 2],
    pub place: Range<usize>,
}

/// What saving a case in place needs to know of it, beside its layout.
#[derive(Clone, Debug)]
pub(crate) struct CaseText {
    /// The lines of its header that saving writes anew.
    pub setting_lines: Vec<Range<usize>>,
    pub has_own_legend: bool,
    pub settings: Arc<Settings>,
    pub frame: Frame,
}

/// How much a sheet held at some moment.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    cells: usize,
    symbols: usize,
    cases: usize,
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub form: Form,
    /// The cells of all the cases, one case after another.
    pub cells: Vec<SymbolId>,
    pub symbols: Symbols,
    pub cases: Vec<Case>,
    /// Each with the number of its case, in order. Most cases have none.
    pub headers: Vec<(usize, Header)>,
    /// Each with the number of the case from which it holds.
    pub settings: Vec<(usize, Arc<Settings>)>,
    pub pairs: Vec<Pair>,
    pub has_count: bool,
    pub has_unused_number: bool,
    /// Whether it is laid out as no judge's input is.
    pub is_unlike_judge: bool,
    /// Whether every second column is blank, so that spaces could be floor or could part the cells.
    pub has_doubtful_spaces: bool,
    /// What was taken for what, for the line that says how it was read.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    pub stated_costs: Vec<StatedCost>,
    /// The number of a cell that an error is about, and its place in the text once it is found.
    pub sought: Option<usize>,
    pub found: Option<Range<usize>>,
    pub texts: Vec<CaseText>,
}

impl Sheet {
    /// An empty sheet with room for the cells of `text`. Memory that stays unused is never touched.
    pub(super) fn for_text(text: &str) -> Self {
        Self { cells: Vec::with_capacity(text.len()), ..Self::default() }
    }

    pub(super) fn looking_for(cell: usize) -> Self {
        Self { sought: Some(cell), ..Self::default() }
    }

    /// The next cell stands at `place`.
    #[inline]
    pub(super) fn note_place(&mut self, place: Range<usize>) {
        if self.sought == Some(self.cells.len()) {
            self.found.get_or_insert(place);
        }
    }

    pub(super) fn add_case(&mut self, size: Size, opening: Opening, header: Header, settings: &Arc<Settings>) {
        if !header.is_empty() {
            self.headers.push((self.cases.len(), header));
        }
        if self.settings.last().is_none_or(|(_, last)| !Arc::ptr_eq(last, settings)) {
            self.settings.push((self.cases.len(), Arc::clone(settings)));
        }
        self.cases.push(Case { rows: size.rows as u16, cols: size.cols as u16, opening });
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { cells: self.cells.len(), symbols: self.symbols.all.len(), cases: self.cases.len() }
    }

    /// Forgets all that was added since `mark`, so that another format can be tried on the same lines.
    pub(super) fn go_back(&mut self, mark: Mark) {
        self.cells.truncate(mark.cells);
        self.cases.truncate(mark.cases);
        self.texts.truncate(mark.cases);
        self.headers.truncate(self.headers.partition_point(|(case, _)| *case < mark.cases));
        self.found = self.found.take().filter(|_| self.sought < Some(mark.cells));
        for symbol in std::mem::take(&mut self.symbols).all.into_iter().take(mark.symbols) {
            self.symbols.id(symbol);
        }
    }

    /// Whether both have the same cases with the same cells.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        let [own_sizes, other_sizes] =
            [self, other].map(|sheet| sheet.cases.iter().map(|case| (case.size(), case.opening.floors())));
        own_sizes.eq(other_sizes) && self.cells == other.cells && self.symbols.all == other.symbols.all
    }

    /// Notes `numbers` that could be the start and the goal.
    pub(super) fn add_pairs(&mut self, numbers: &[i64], place: Range<usize>) {
        let pair = |pair: &[i64]| Some([usize::try_from(pair[0]).ok()?, usize::try_from(pair[1]).ok()?]);
        let pairs = numbers.chunks_exact(2).filter_map(pair).take(MOST_PAIRS - self.pairs.len());
        self.pairs.extend(pairs.map(|numbers| Pair { numbers, place: place.clone() }));
    }

    /// Drops the pairs that are no cell of the first case, however they are counted, and a pair that is just its size.
    pub(super) fn keep_possible_pairs(&mut self) {
        let (Size { rows, cols }, is_lone) = (self.cases[0].size(), self.pairs.len() != 2);
        self.pairs.retain(|&Pair { numbers: [first, second], .. }| {
            let is_inside = first <= rows && second <= cols || second <= rows && first <= cols;
            is_inside && !(is_lone && [first, second] == [rows, cols])
        });
    }

    /// Says once that something was done, however often it was.
    pub(super) fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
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
        let is_whole = self.cells.len() == first + cols && fields.next().is_none() && self.sought.is_none();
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
    /// The symbols in the order of their first appearance.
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

    /// A number above every id.
    pub(super) fn limit(&self) -> usize {
        usize::from(FIRST_OTHER_ID) + self.others.len()
    }

    pub(super) fn has(&self, byte: u8) -> bool {
        self.is_known[usize::from(byte)]
    }
}
