//! Cells that have no meaning yet, and the `grid` map that a legend makes of them.

use std::collections::HashMap;

use super::rows::Rows;
use super::symbols::{FIRST_GRID_SYMBOL, Symbols};
use super::{Captions, Cell, Ends, Key, Kind, Legend, Map, Meaning, Moves, Size, Symbol, Task, Token};
use crate::words::t;

/// The most that the costs of a map may add up to, so that no value overflows.
const MAX_TOTAL_COST: u64 = 4_000_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(super) size: Size,
    /// Those that occur. A cell holds its token's place here, counted from the first grid symbol.
    pub(super) tokens: Vec<Token>,
    pub(super) cells: Rows<Symbol>,
    pub(super) captions: Captions,
    /// Ends that take the place of the marked ones.
    pub(super) starts: Option<Ends>,
    pub(super) goals: Option<Ends>,
}

/// Gathers a sheet's cells.
#[derive(Default)]
pub(super) struct SheetBuilder {
    symbols: HashMap<Token, Symbol>,
    tokens: Vec<Token>,
    cells: Vec<Symbol>,
}

impl SheetBuilder {
    /// Says whether the token is new. `None` when there are too many different ones.
    pub(super) fn push(&mut self, token: Token) -> Option<bool> {
        // Most maps have a handful, which are quicker to look through than to hash.
        let among_first = self.tokens.iter().take(16).position(|&known| known == token);
        let known =
            among_first.map(|at| FIRST_GRID_SYMBOL + at as Symbol).or_else(|| self.symbols.get(&token).copied());
        let symbol = known.or_else(|| FIRST_GRID_SYMBOL.checked_add(self.tokens.len().try_into().ok()?))?;
        if known.is_none() {
            self.tokens.push(token);
            self.symbols.insert(token, symbol);
        }
        self.cells.push(symbol);
        Some(known.is_none())
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// The cells must fill a whole number of rows.
    pub(super) fn finish(self, cols: usize) -> Sheet {
        Sheet::new(Size::new(self.cells.len() / cols, cols), self.tokens, Rows::new(self.cells, cols))
    }
}

impl Sheet {
    fn new(size: Size, tokens: Vec<Token>, cells: Rows<Symbol>) -> Self {
        Self { size, tokens, cells, captions: Captions::default(), starts: None, goals: None }
    }

    pub(super) fn filled(size: Size, token: Token) -> Self {
        Self::new(size, vec![token], Rows::new(vec![FIRST_GRID_SYMBOL; size.area()], size.cols))
    }

    /// The cells of a map under any rules, and nothing else of it.
    fn cells_of(map: &Map) -> Self {
        match &map.symbols {
            Symbols::Any(cells) => {
                Self::new(map.size, map.legend.iter().map(|terrain| terrain.token).collect(), cells.clone())
            }
            Symbols::Ascii(bytes) => {
                let mut builder = SheetBuilder::default();
                bytes.iter().flatten().for_each(|&byte| _ = builder.push(Token::of(byte.into())));
                builder.finish(map.cols())
            }
        }
    }

    /// With its captions too, and the ends that its legend does not mark.
    pub(crate) fn of(map: &Map) -> Self {
        let mut sheet = Self { captions: map.captions.clone(), ..Self::cells_of(map) };
        let implied = sheet.implied_ends(&map.key());
        sheet.starts = Some(map.task.starts.clone()).filter(|starts| *starts != implied[0]);
        sheet.goals = Some(map.task.goals.clone()).filter(|goals| *goals != implied[1]);
        sheet
    }

    pub(super) fn token(&self, cell: Cell) -> Token {
        self.tokens[usize::from(self.cells.get(cell) - FIRST_GRID_SYMBOL)]
    }

    /// Each token, and how many cells hold it.
    pub(crate) fn counts(&self) -> Vec<(Token, usize)> {
        let first = usize::from(FIRST_GRID_SYMBOL);
        self.tokens.iter().copied().zip(self.cells.counts(first + self.tokens.len()).split_off(first)).collect()
    }

    /// The starts and the goals that `key` marks. With no mark at all, they are the first cell and the last.
    fn implied_ends(&self, key: &Key) -> [Ends; 2] {
        let [starts, goals]: [Ends; 2] = [Meaning::Start, Meaning::Goal].map(|mark| {
            let is_mark: Vec<bool> = self.tokens.iter().map(|&token| key.meaning(token) == Some(mark)).collect();
            if !is_mark.contains(&true) {
                return Ends::None;
            }
            let cells = self.cells.iter().flatten().enumerate();
            let marked = cells.filter(|&(_, &symbol)| is_mark[usize::from(symbol - FIRST_GRID_SYMBOL)]);
            marked.map(|(at, _)| self.size.cell(at)).collect()
        });
        match (&starts, &goals) {
            (Ends::None, Ends::None) => [Ends::One(Cell::default()), Ends::One(self.size.last())],
            (Ends::None, _) => [Ends::One(Cell::default()), goals],
            _ => [starts, goals],
        }
    }

    /// A token that `key` leaves out becomes a wall: the reader has refused those first.
    pub(crate) fn to_map(&self, key: &Key, moves: Moves) -> Result<Map, String> {
        let [starts, goals] = self.implied_ends(key);
        let task = Task {
            starts: self.starts.clone().unwrap_or(starts),
            goals: self.goals.clone().unwrap_or(goals),
            mv: None,
            moves,
        };
        for (name, ends) in [("start", &task.starts), ("goal", &task.goals)] {
            if let Some(cell) = ends.iter().find(|&&cell| !self.size.contains(cell)) {
                return Err(t!("end-outside", name, cell, last = self.size.last()));
            }
        }
        let (symbols, legend) = (Symbols::Any(self.cells.clone()), Legend::of_grid(key, &self.tokens));
        let map = Map { size: self.size, symbols, legend, task, captions: self.captions.clone() };
        map.overflow().map_or(Ok(map), Err)
    }
}

impl Map {
    /// The same cells under grid rules, with other meanings. Ends that were given stay, unless new marks replace them.
    pub(crate) fn reread(&self, key: &Key, moves: Moves) -> Result<Self, String> {
        let (mut sheet, old) = (Sheet::of(self), self.key());
        let marks = |key: &Key, mark: Meaning| -> Vec<Token> {
            sheet.tokens.iter().copied().filter(|&token| key.meaning(token) == Some(mark)).collect()
        };
        let is_new = |mark: Meaning| !marks(key, mark).is_empty() && marks(key, mark) != marks(&old, mark);
        let [has_new_start, has_new_goal] = [Meaning::Start, Meaning::Goal].map(is_new);
        sheet.starts.take_if(|_| has_new_start);
        sheet.goals.take_if(|_| has_new_goal);
        sheet.to_map(key, moves)
    }

    /// The legend that gives its symbols their costs under `grid` rules.
    pub(crate) fn key(&self) -> Key {
        if let Some(key) = self.legend.key() {
            return key.clone();
        }
        let counts = self.counts();
        let present = self.legend.iter().filter(|terrain| counts[usize::from(terrain.symbol)] > 0);
        Key::of(present.map(|terrain| {
            let meaning = match (self.legend.kind(terrain.symbol), terrain.cost) {
                (Kind::You, _) => Meaning::Start,
                (_, None) => Meaning::Wall,
                (Kind::Monster, Some(cost)) => Meaning::of_number(terrain.token).unwrap_or(Meaning::Cost(cost)),
                (_, Some(1)) => Meaning::Floor,
                (_, Some(cost)) => Meaning::Cost(cost),
            };
            (terrain.token, meaning)
        }))
    }

    /// The ends that reading this grid map's cells would give it.
    pub(super) fn implied_ends(&self) -> [Ends; 2] {
        Sheet::cells_of(self).implied_ends(&self.key())
    }

    /// Why a search of this map could overflow, if it could.
    pub(crate) fn overflow(&self) -> Option<String> {
        let limit = MAX_TOTAL_COST;
        let dearest = self.legend.dearest();
        let total = (u64::from(dearest) * self.size.area() as u64 > limit).then(|| self.total_cost())?;
        (total > limit).then(|| t!("costs-over-limit", total, limit))
    }

    pub(crate) fn total_cost(&self) -> u64 {
        let counts = self.counts();
        self.legend
            .iter()
            .map(|terrain| u64::from(terrain.cost.unwrap_or(0)) * counts[usize::from(terrain.symbol)] as u64)
            .sum()
    }
}
