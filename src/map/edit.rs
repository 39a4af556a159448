//! Making and changing maps. Every change leaves a map that can be written and read again.

use super::terrain::counterpart;
use super::{
    Captions, Cell, Ends, GROUND, Key, Legend, Map, Meaning, Moves, Rules, Sheet, Size, Symbol, Symbols, Task, Token,
    YOU,
};

impl Map {
    /// Open ground, with the start at the top left. `mv` is for the rules that have it.
    pub(crate) fn blank(rules: Rules, size: Size, mv: u32) -> Self {
        let named = [('#', Meaning::Wall), ('.', Meaning::Floor), ('S', Meaning::Start), ('G', Meaning::Goal)];
        let grid = (!rules.is_judged()).then(|| {
            let mut key = Key::of(named.map(|(c, meaning)| (Token::Char(c), meaning)));
            key.numbers = true;
            Self::blank_under(&key, size)
        });
        grid.flatten().unwrap_or_else(|| {
            let (goals, mv) = if rules.has_mv() { (Ends::None, Some(mv)) } else { (Ends::One(size.last()), None) };
            let task = Task { starts: Ends::One(Cell::default()), goals, mv, ..Task::default() };
            let (symbols, legend) = (Symbols::ascii(vec![GROUND; size.area()], size), Legend::new(rules));
            let mut map = Self { size, symbols, legend, task, captions: Captions::default() };
            map.move_start(Cell::default());
            map
        })
    }

    /// The same under grid rules, unless `key` has no symbol for floor.
    pub(crate) fn blank_under(key: &Key, size: Size) -> Option<Self> {
        let mut map = Sheet::filled(size, key.floor()?).to_map(key, Moves::Four).ok()?;
        map.move_goal(size.last());
        map.move_start(Cell::default());
        Some(map)
    }

    /// Puts an ASCII symbol of the legend on `cell`. `Y` moves the start, and nothing covers it.
    pub(crate) fn paint(&mut self, cell: Cell, symbol: u8) {
        match self.legend.key().map(|key| key.meaning(Token::of(symbol.into()))) {
            Some(meaning) => self.paint_token(cell, Token::of(symbol.into()), meaning.unwrap_or(Meaning::Floor)),
            None if symbol == YOU => self.move_start(cell),
            None if self.ascii_at(cell) == YOU => {}
            None => self.symbols.set(cell, symbol.into()),
        }
    }

    /// Paints a cell of a grid map. A mark adds an end, and covering one takes it away, unless it is the only start.
    pub(super) fn paint_token(&mut self, cell: Cell, token: Token, meaning: Meaning) {
        if self.is_pinned(cell) {
            return;
        }
        let covered = self.meaning_at(cell);
        for (mark, ends) in [(Meaning::Start, &mut self.task.starts), (Meaning::Goal, &mut self.task.goals)] {
            let kept = ends.iter().copied().filter(|&end| end != cell || covered != Some(mark));
            *ends = kept.chain((meaning == mark).then_some(cell)).collect();
        }
        let symbol = self.legend.symbol_for(token, meaning);
        self.symbols.set(cell, symbol);
    }

    /// Whether `cell` holds the symbol of the only start, which must be moved before it can be painted over.
    pub(crate) fn is_pinned(&self, cell: Cell) -> bool {
        self.task.starts == Ends::One(cell)
            && (self.ascii_at(cell) == YOU || self.meaning_at(cell) == Some(Meaning::Start))
    }

    fn meaning_at(&self, cell: Cell) -> Option<Meaning> {
        self.legend.key()?.meaning(self.terrain(cell).token)
    }

    /// The token of a grid map that has this meaning, or else a free one that can be given it.
    pub(super) fn token_for(&self, meaning: Meaning) -> Option<Token> {
        let key = self.legend.key()?;
        let spare = if meaning == Meaning::Wall { "#X█" } else { "._□" };
        let own = if meaning == Meaning::Floor { key.floor() } else { key.token(meaning) };
        own.or_else(|| spare.chars().find(|&c| !key.names(c)).map(Token::Char))
    }

    fn ground(&mut self) -> Symbol {
        self.token_for(Meaning::Floor).map_or(GROUND.into(), |token| self.legend.symbol_for(token, Meaning::Floor))
    }

    /// Leaves one start, on `to`.
    pub(crate) fn move_start(&mut self, to: Cell) {
        if self.rules().has_mv() {
            self.symbols.set(self.start(), GROUND.into());
            self.symbols.set(to, YOU.into());
        }
        self.move_marks(Meaning::Start, &self.task.starts.clone(), to);
        self.task.starts = Ends::One(to);
    }

    /// Leaves one goal, on `to`, under the rules that have goals.
    pub(crate) fn move_goal(&mut self, to: Cell) {
        if !self.rules().has_mv() {
            self.move_marks(Meaning::Goal, &self.task.goals.clone(), to);
            self.task.goals = Ends::One(to);
        }
    }

    /// Where a grid map has a symbol for these ends, it goes with them.
    fn move_marks(&mut self, mark: Meaning, from: &[Cell], to: Cell) {
        let Some(token) = self.legend.key().and_then(|key| key.token(mark)) else { return };
        let (ground, symbol) = (self.ground(), self.legend.symbol_for(token, mark));
        for &cell in from {
            if self.meaning_at(cell) == Some(mark) {
                self.symbols.set(cell, ground);
            }
        }
        self.symbols.set(to, symbol);
    }

    pub(crate) fn set_mv(&mut self, to: u32) {
        self.task.mv = self.task.mv.map(|_| to.min(super::MAX_MV));
    }

    pub(crate) fn drop_notes(&mut self) {
        self.captions.notes.clear();
    }

    pub(crate) fn drop_captions(&mut self) {
        self.captions = Captions::default();
    }

    /// Cut or padded at the bottom and the right.
    pub(crate) fn resized(&self, size: Size) -> Self {
        let source = |cell: Cell| self.size.contains(cell).then_some(cell);
        let inside: Ends =
            self.starts().iter().copied().filter_map(source).filter(|&cell| size.contains(cell)).collect();
        self.rebuilt(size, source, if inside.is_empty() { Ends::One(size.clamp(self.start())) } else { inside })
    }

    /// A map of `size` whose cells come from `source`, or are ground. A goal in the corner stays in the corner.
    pub(crate) fn rebuilt(&self, size: Size, source: impl Fn(Cell) -> Option<Cell>, starts: Ends) -> Self {
        let mut map = self.clone();
        let ground = map.ground();
        let symbol =
            |cell: Cell| source(cell).map(|from| self.symbol(from)).filter(|&symbol| symbol != Symbol::from(YOU));
        (map.size, map.symbols) = (size, self.symbols.like(size, |cell| symbol(cell).unwrap_or(ground)));
        map.task.goals = self.goals().iter().copied().filter(|&goal| size.contains(goal)).collect();
        if let [goal] = self.goals()[..] {
            map.move_goal(if goal == self.size.last() { size.last() } else { size.clamp(goal) });
        }
        map.task.starts = starts;
        if let Ends::One(start) = map.task.starts {
            map.move_start(start);
        }
        map
    }

    /// The nearest map under other rules.
    pub(crate) fn under_rules(&self, rules: Rules, mv: u32) -> Self {
        let mut map = Self::blank(rules, self.size, mv);
        map.captions = self.captions.clone();
        let goal = self.goal().unwrap_or(self.size.last());
        map.move_goal(goal);
        map.move_start(self.start());
        for cell in self.size.cells().filter(|&cell| rules.is_judged() || cell != goal) {
            map.paint(cell, counterpart(self.terrain(cell).cost, rules));
        }
        map
    }
}
