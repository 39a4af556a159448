//! Making and changing maps. Every change leaves a map that can be written and read again.

use std::sync::Arc;

use super::ends::EndsSearch;
use super::{Grid, TaskError};
use crate::map::rows::Rows;
use crate::map::{
    Cell, Ends, GROUND, Kind, LayerRules, Legend, Meaning, MoveRules, Rules, Size, Symbol, SymbolId, Task, Tileset,
};

impl Grid {
    /// Open ground, with the start at the top left. `mv` is for the rules that have it.
    pub(crate) fn blank(rules: Rules, size: Size, mv: u32) -> Self {
        if rules.is_judged() {
            return Self::filled(Tileset::built_in(rules), size, rules.has_mv().then_some(mv));
        }
        let named = [('#', Meaning::Wall), ('.', Meaning::Floor), ('S', Meaning::Start), ('G', Meaning::Goal)];
        let mut legend = Legend::of(named.map(|(c, meaning)| (Symbol::Char(c), meaning)));
        legend.numbers = true;
        Self::filled(Tileset::new(Arc::new(legend), [GROUND.into()]), size, None)
    }

    /// A blank map under grid rules. Gives `None` if `legend` has no symbol for floor.
    pub(crate) fn blank_under(legend: &Legend, size: Size) -> Option<Self> {
        Some(Self::filled(Tileset::new(Arc::new(legend.clone()), [legend.symbol(Meaning::Floor)?]), size, None))
    }

    /// A grid whose every cell has the first terrain of `tileset`.
    fn filled(tileset: Arc<Tileset>, size: Size, mv: Option<u32>) -> Self {
        let cells = Rows::new(vec![tileset.iter().as_slice()[0].id; size.area()], size);
        let mut map = Self { cells, tileset, task: Task { mv, ..Task::default() } };
        map.move_goal(size.last());
        map.move_start(Cell::default());
        map
    }

    /// Puts an ASCII symbol of the legend on `cell`.
    pub(crate) fn paint(&mut self, cell: Cell, symbol: u8) {
        self.paint_as(cell, symbol.into(), Meaning::Floor);
    }

    /// `meaning` is for a symbol that the legend lacks. A mark adds an end, and covering one takes it away, unless it
    /// is the only start.
    pub(in crate::map) fn paint_as(&mut self, cell: Cell, symbol: Symbol, meaning: Meaning) {
        if self.is_pinned(cell) {
            return;
        }
        let (covered, id) = (self.terrain(cell).meaning, self.id_for(symbol, meaning));
        if self.tileset.get(id).is_some_and(|terrain| terrain.kind == Kind::You) {
            return self.move_start(cell);
        }
        self.cells.set(cell, id);
        let meaning = self.terrain(cell).meaning;
        self.task.layers.wants_keys &= meaning != Meaning::Goal;
        for (mark, ends) in [(Meaning::Start, &mut self.task.starts), (Meaning::Goal, &mut self.task.goals)] {
            if covered == mark || meaning == mark {
                *ends =
                    ends.iter().copied().filter(|&end| end != cell).chain((meaning == mark).then_some(cell)).collect();
            }
        }
    }

    /// Whether `cell` holds the symbol of the only start, which must be moved before it can be painted over.
    pub(crate) fn is_pinned(&self, cell: Cell) -> bool {
        self.task.starts == Ends::One(cell) && self.terrain(cell).meaning == Meaning::Start
    }

    /// A symbol that has this meaning, or else a free one that can be given it.
    pub(in crate::map) fn symbol_for(&self, meaning: Meaning) -> Option<Symbol> {
        let spare = if meaning == Meaning::Wall { "#X█" } else { "._□" };
        self.legend().symbol(meaning).or_else(|| spare.chars().find(|&c| !self.legend().names(c)).map(Symbol::Char))
    }

    /// A map that lacks `symbol` gains it.
    fn id_for(&mut self, symbol: Symbol, meaning: Meaning) -> SymbolId {
        if self.tileset.find(symbol).is_none() {
            self.tileset = self.tileset.with(symbol, meaning);
        }
        self.tileset.find(symbol).map_or(GROUND.into(), |terrain| terrain.id)
    }

    fn ground(&mut self) -> SymbolId {
        let own = self.symbol_for(Meaning::Floor).filter(|_| !self.rules().is_judged());
        self.id_for(own.unwrap_or(GROUND.into()), Meaning::Floor)
    }

    /// Leaves one start, on `to`.
    pub(crate) fn move_start(&mut self, to: Cell) {
        self.move_marks(Meaning::Start, &self.task.starts.clone(), to);
        self.task.starts = Ends::One(to);
    }

    /// Leaves one goal, on `to`, under the rules that have goals.
    pub(crate) fn move_goal(&mut self, to: Cell) {
        if !self.rules().has_mv() {
            self.move_marks(Meaning::Goal, &self.task.goals.clone(), to);
            self.task.goals = Ends::One(to);
            self.task.layers.wants_keys = false;
        }
    }

    /// Where the legend has a symbol for these ends, it goes with them.
    fn move_marks(&mut self, mark: Meaning, from: &[Cell], to: Cell) {
        let Some(symbol) = self.legend().symbol(mark) else { return };
        let (ground, id) = (self.ground(), self.id_for(symbol, mark));
        for &cell in from {
            if self.terrain(cell).meaning == mark {
                self.cells.set(cell, ground);
            }
        }
        self.cells.set(to, id);
    }

    pub(crate) fn set_mv(&mut self, to: u32) {
        self.task.mv = self.task.mv.map(|_| to.min(super::MAX_MV));
    }

    /// Cut or padded at the bottom and the right.
    pub(crate) fn resized(&self, size: Size) -> Self {
        let source = |cell: Cell| self.size().contains(cell).then_some(cell);
        let inside: Ends = self.starts().iter().copied().filter(|&cell| size.contains(cell)).collect();
        self.rebuilt(size, source, if inside.is_empty() { Ends::One(size.clamp(self.start())) } else { inside })
    }

    /// A map of `size` whose cells come from `source`, or are ground. A goal in the corner stays in the corner.
    pub(crate) fn rebuilt(&self, size: Size, source: impl Fn(Cell) -> Option<Cell>, starts: Ends) -> Self {
        let mut map = self.clone();
        let ground = map.ground();
        let id =
            |cell: Cell| source(cell).filter(|&from| self.kind(from) != Kind::You).map_or(ground, |from| self.id(from));
        map.cells = Rows::new(size.cells().map(id).collect(), size);
        map.task.goals = self.goals().iter().copied().filter(|&goal| size.contains(goal)).collect();
        if let [goal] = self.goals()[..] {
            map.move_goal(if goal == self.size().last() { size.last() } else { size.clamp(goal) });
        }
        map.task.starts = starts;
        if let Ends::One(start) = map.task.starts {
            map.move_start(start);
        }
        map
    }

    /// The nearest map under other rules.
    pub(crate) fn under_rules(&self, rules: Rules, mv: u32) -> Self {
        let mut map = Self::blank(rules, self.size(), mv);
        let goal = self.goal().unwrap_or(self.size().last());
        map.move_goal(goal);
        map.move_start(self.start());
        for cell in self.size().cells().filter(|&cell| rules.is_judged() || cell != goal) {
            map.paint(cell, counterpart(self.terrain(cell).cost, rules));
        }
        map
    }

    /// The terrains that a legend for it must cover: of a judge's, only those that occur.
    pub(crate) fn meanings(&self) -> impl Iterator<Item = (Symbol, Meaning)> {
        let is_used = |id: SymbolId| !self.rules().is_judged() || self.holds(|terrain| terrain.id == id);
        self.tileset.iter().filter(move |terrain| is_used(terrain.id)).map(|terrain| {
            let as_cost = Meaning::of_number(terrain.symbol).filter(|_| terrain.kind == Kind::Monster);
            (terrain.symbol, as_cost.unwrap_or(terrain.meaning))
        })
    }

    /// The legend that gives its symbols their costs under `grid` rules.
    pub(crate) fn grid_legend(&self) -> Legend {
        if self.rules().is_judged() { Legend::of(self.meanings()) } else { self.legend().clone() }
    }

    /// A copy under grid rules, whose symbols have other meanings. Ends that were given stay, unless new marks replace
    /// them.
    pub(crate) fn with_legend(
        &self,
        legend: &Legend,
        MoveRules { moves, layers }: MoveRules,
    ) -> Result<Self, TaskError> {
        let tileset = Tileset::new(Arc::new(legend.clone()), self.meanings().map(|(symbol, _)| symbol));
        let layers = LayerRules { floors: self.task.layers.floors, ..layers };
        let Task { counts_start, limit, .. } = self.task;
        let task = Task { moves, layers, counts_start, limit, ..Task::default() };
        let mut map = Self { tileset, task, ..self.clone() };
        let given = |mark: Meaning, ends: Option<Ends>| {
            let marks = map.marks(mark);
            ends.filter(|_| marks.is_empty() || marks == self.marks(mark))
        };
        let [starts, goals] = self.stated_ends();
        let (starts, goals) =
            (given(Meaning::Start, starts), given(Meaning::Goal, goals).filter(|_| !self.task.layers.wants_keys));
        if map.place_ends(starts.clone(), goals.clone(), None, EndsSearch::Gaps).is_none() {
            map.place_in_corners(starts, goals);
        }
        map.check_task().map(|()| map)
    }
}

/// The symbol that stands for a terrain under other rules: walls stay walls, and costly cells stay costly.
fn counterpart(cost: Option<u16>, rules: Rules) -> u8 {
    match (cost, rules) {
        (None, _) => rules.wall(),
        (Some(..=1), _) => GROUND,
        (Some(2), Rules::Chess) => b'T',
        (Some(_), Rules::Chess) => b'R',
        (Some(cost), Rules::Princess) => b'0' + (cost - 1).min(9) as u8,
        (Some(cost), Rules::Grid | Rules::Graph) => b'0' + cost.min(9) as u8,
    }
}
