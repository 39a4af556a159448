//! Making and changing maps. Every change leaves a map that can be written and read again.

use super::{Captions, Cell, Kind, Legend, Map, Quest, Rules, Size};

impl Map {
    /// Open ground, with the start at the top left. Only War Chess uses `mv`.
    pub(crate) fn blank(rules: Rules, size: Size, mv: u32) -> Self {
        let start = Cell::default();
        let mut symbols = vec![b'.'; size.area()];
        let quest = match rules {
            Rules::Chess => {
                symbols[0] = b'Y';
                Quest::Chess { start, mv }
            }
            Rules::Princess => Quest::Princess { start, goal: size.last() },
        };
        Self { size, symbols, legend: Legend::new(rules), quest, captions: Captions::default() }
    }

    /// Puts a symbol of the legend on `cell`. `Y` moves the start, and nothing covers it.
    pub(crate) fn paint(&mut self, cell: Cell, symbol: u8) {
        if symbol == b'Y' {
            self.move_start(cell);
        } else if self.symbol(cell) != b'Y' {
            self.symbols[self.size.index(cell)] = symbol;
        }
    }

    pub(crate) fn move_start(&mut self, to: Cell) {
        match &mut self.quest {
            Quest::Chess { start, .. } => {
                self.symbols[self.size.index(*start)] = b'.';
                self.symbols[self.size.index(to)] = b'Y';
                *start = to;
            }
            Quest::Princess { start, .. } => *start = to,
        }
    }

    pub(crate) fn move_goal(&mut self, to: Cell) {
        if let Quest::Princess { goal, .. } = &mut self.quest {
            *goal = to;
        }
    }

    pub(crate) fn set_mv(&mut self, to: u32) {
        if let Quest::Chess { mv, .. } = &mut self.quest {
            *mv = to.min(super::MAX_MV);
        }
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
        let symbol = |cell: Cell| source(cell).map(|from| self.symbol(from)).filter(|&symbol| symbol != b'Y');
        let mut symbols: Vec<u8> = size.cells().map(|cell| symbol(cell).unwrap_or(b'.')).collect();
        let quest = match self.quest {
            Quest::Chess { mv, .. } => {
                symbols[size.index(start)] = b'Y';
                Quest::Chess { start, mv }
            }
            Quest::Princess { goal, .. } if goal == self.size.last() => Quest::Princess { start, goal: size.last() },
            Quest::Princess { goal, .. } => Quest::Princess { start, goal: size.clamp(goal) },
        };
        Self { size, symbols, legend: self.legend.clone(), quest, captions: self.captions.clone() }
    }

    /// The nearest map under the other rule set: walls stay walls, and costly cells stay costly.
    pub(crate) fn under_other_rules(&self, mv: u32) -> Self {
        let rules = self.rules().other();
        let mut map = Self::blank(rules, self.size, mv);
        map.captions = self.captions.clone();
        map.move_start(self.start());
        for cell in self.size.cells() {
            let symbol = match (self.legend.kind(self.symbol(cell)), self.terrain(cell).cost) {
                (_, None) => rules.wall(),
                (Kind::Rough, Some(cost)) => b'0' + (cost - 1).min(9),
                (Kind::Monster, Some(2)) => b'T',
                (Kind::Monster, _) => b'R',
                _ => b'.',
            };
            map.paint(cell, symbol);
        }
        map
    }
}
