//! Making and changing maps. Every change leaves a map that can be written and read again.

use super::terrain::counterpart;
use super::{Captions, Cell, GROUND, Legend, Map, Rules, Size, Task, YOU};

impl Map {
    /// Open ground, with the start at the top left. `mv` is for the rules that have it.
    pub(crate) fn blank(rules: Rules, size: Size, mv: u32) -> Self {
        let (goal, mv) = if rules.has_mv() { (None, Some(mv)) } else { (Some(size.last()), None) };
        let task = Task { start: Cell::default(), goal, mv };
        let (symbols, legend) = (vec![GROUND; size.area()], Legend::new(rules));
        let mut map = Self { size, symbols, legend, task, captions: Captions::default() };
        map.move_start(task.start);
        map
    }

    /// Puts a symbol of the legend on `cell`. `Y` moves the start, and nothing covers it.
    pub(crate) fn paint(&mut self, cell: Cell, symbol: u8) {
        if symbol == YOU {
            self.move_start(cell);
        } else if self.symbol(cell) != YOU {
            self.symbols[self.size.index(cell)] = symbol;
        }
    }

    pub(crate) fn move_start(&mut self, to: Cell) {
        if self.rules().has_mv() {
            self.symbols[self.size.index(self.task.start)] = GROUND;
            self.symbols[self.size.index(to)] = YOU;
        }
        self.task.start = to;
    }

    pub(crate) fn move_goal(&mut self, to: Cell) {
        self.task.goal = self.task.goal.map(|_| to);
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
        self.rebuilt(size, source, size.clamp(self.start()))
    }

    /// A map of `size` whose cells come from `source`, or are ground. A goal in the corner stays in the corner.
    pub(crate) fn rebuilt(&self, size: Size, source: impl Fn(Cell) -> Option<Cell>, start: Cell) -> Self {
        let symbol = |cell: Cell| source(cell).map(|from| self.symbol(from)).filter(|&symbol| symbol != YOU);
        let symbols: Vec<u8> = size.cells().map(|cell| symbol(cell).unwrap_or(GROUND)).collect();
        let goal = self.task.goal.map(|goal| if goal == self.size.last() { size.last() } else { size.clamp(goal) });
        let task = Task { start, goal, ..self.task };
        let mut map = Self { size, symbols, legend: self.legend.clone(), task, captions: self.captions.clone() };
        map.move_start(start);
        map
    }

    /// The nearest map under the other rule set.
    pub(crate) fn under_other_rules(&self, mv: u32) -> Self {
        let rules = self.rules().other();
        let mut map = Self::blank(rules, self.size, mv);
        map.captions = self.captions.clone();
        map.move_start(self.start());
        for cell in self.size.cells() {
            map.paint(cell, counterpart(self.kind(cell), self.terrain(cell).cost, rules));
        }
        map
    }
}
