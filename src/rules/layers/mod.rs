//! State beyond the cell: what a move does to the keys, the broken walls, the fuel and the facing.

mod names;
mod stack;

pub(crate) use stack::{Layer, Stack};

use super::{Exit, Reason, Value, Weights};
use crate::map::{Cell, EdgeIndex, Grid, Kind, LayerRules, Move, Moves, Node, Symbol, Terrain};

/// The moves within a floor, and then one floor down and one up.
pub(crate) const MOST_WAYS: usize = 10;
const FIRST_DIAGONAL: usize = 4;

/// What a search must know of a path beyond the cell where it ends. Every path begins in the state that is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    /// A bit for each key of the map.
    pub keys: u32,
    pub broken: u32,
    /// The fuel that has been used since it was full.
    pub burnt: u32,
    facing: u32,
}

/// What the rules need to know of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    kind: Kind,
    /// The bit of its key. That of a door whose key is not on the map is never set.
    key: u8,
    cost: u16,
}

impl Passage {
    pub(crate) const WALL: Self = Self { kind: Kind::Wall, key: 0, cost: 1 };

    /// What it costs to enter the cell. A wall that is broken costs 1.
    pub(crate) fn cost(self) -> u16 {
        self.cost
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct States {
    pub rules: LayerRules,
    pub stack: Stack,
    keys: Vec<Symbol>,
    moves: &'static [Move],
    weights: Weights,
    /// By way, what it adds to a cell's place in reading order, with wrapping.
    offsets: [usize; MOST_WAYS],
    /// How many values the facing, the fuel and the broken walls can take.
    ranges: [u32; 3],
}

impl States {
    /// `None` for a map with no layers.
    pub(super) fn of(map: &Grid) -> Option<Self> {
        let (rules, keys) = map.has_layers().then(|| (map.layer_rules(), map.keys()))?;
        let (moves, floor) = (map.moves().list(), map.floor_size());
        // With no facing given, the start has one of its own.
        let facings = rules.turn_cost.map_or(1, |_| 4 + u32::from(rules.facing.is_none()));
        let ranges = [facings, rules.fuel.unwrap_or(0) + 1, rules.breaks.unwrap_or(0) + 1];
        let states = ranges.iter().map(|&range| range as usize).product::<usize>() << keys.len();
        let offset = |way: usize| match moves.get(way) {
            Some(by) => (by.rows * floor.cols as isize + by.cols) as usize,
            None if way == moves.len() => floor.area(),
            None => floor.area().wrapping_neg(),
        };
        let stack = Stack { floor, floors: map.floors(), facings: facings as usize, states };
        let (weights, offsets) = (Weights::of_moves(map.moves()), std::array::from_fn(offset));
        Some(Self { rules, stack, keys, moves, weights, offsets, ranges })
    }

    /// States are numbered from 0, with no gaps.
    #[inline(always)]
    pub(crate) fn number(&self, state: State) -> u32 {
        let [facings, fuels, breaks] = self.ranges;
        ((state.keys * breaks + state.broken) * fuels + state.burnt) * facings + state.facing
    }

    #[inline(always)]
    pub(crate) fn numbered(&self, number: u32) -> State {
        let split = |number: u32, range: u32| if range == 1 { (number, 0) } else { (number / range, number % range) };
        let (rest, facing) = split(number, self.ranges[0]);
        let (rest, burnt) = split(rest, self.ranges[1]);
        let (keys, broken) = split(rest, self.ranges[2]);
        State { keys, broken, burnt, facing }
    }

    pub(crate) fn at(&self, node: Node) -> State {
        self.numbered((node.index() / self.stack.cell_count()) as u32)
    }

    pub(crate) fn passage(&self, terrain: &Terrain) -> Passage {
        let letter = |symbol: Symbol| symbol.as_char().map(|c| c.to_ascii_lowercase());
        let key = self.keys.iter().position(|&key| letter(key) == letter(terrain.symbol));
        Passage {
            kind: terrain.kind,
            key: key.map_or(u32::BITS as u8 - 1, |key| key as u8),
            cost: terrain.cost.unwrap_or(1),
        }
    }

    /// Whether the key of this key's or door's letter is held.
    pub(crate) fn holds(&self, state: State, terrain: &Terrain) -> bool {
        state.keys >> self.passage(terrain).key & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn holds_all(&self, state: State) -> bool {
        state.keys + 1 == 1 << self.keys.len()
    }

    /// The move that was made last, by its place in the list of four.
    #[inline(always)]
    fn heading(&self, state: State) -> Option<usize> {
        match self.rules.facing {
            Some(first) => Some(state.facing as usize ^ first as usize),
            None => (state.facing as usize).checked_sub(1),
        }
    }

    pub(crate) fn facing(&self, state: State) -> Option<Move> {
        self.heading(state).map(|way| self.moves[way])
    }

    /// How many of the ways the map has use for. Only a map of several floors needs the last two.
    pub(crate) fn way_count(&self) -> usize {
        self.moves.len() + if self.stack.floors > 1 { 2 } else { 0 }
    }

    /// A bit for each way from the map's `cell` that stays on the map.
    pub(crate) fn ways(&self, cell: Cell) -> u16 {
        let rows = self.stack.floor.rows;
        let (floor, place) = (cell.row / rows, Cell::new(cell.row % rows, cell.col));
        let within = self.moves.iter().map(|&by| self.stack.floor.neighbour(place, by).is_some());
        let all = within.chain([floor + 1 < self.stack.floors, floor > 0]);
        (0..).zip(all).map(|(way, is_there): (u16, bool)| u16::from(is_there) << way).sum()
    }

    /// Cells are given by their places in the map's reading order.
    #[inline(always)]
    pub(crate) fn beyond(&self, at: usize, way: usize) -> usize {
        at.wrapping_add(self.offsets[way])
    }

    /// The state in which a `way` from the cell `at` arrives, and what it costs; or why it cannot be taken.
    #[inline(always)]
    pub(crate) fn take(
        &self,
        mut state: State,
        at: usize,
        way: usize,
        passage: impl Fn(usize) -> Passage,
    ) -> Result<(State, Value), Reason> {
        let bar = |to: Passage| match to.kind {
            Kind::Wall => Some(Reason::Wall),
            Kind::Door if state.keys >> to.key & 1 == 0 => Some(Reason::Locked),
            Kind::Water if passage(at).kind != Kind::Water => Some(Reason::Water),
            _ => None,
        };
        let to = passage(self.beyond(at, way));
        let breaks = match (bar(to), self.rules.breaks) {
            (None, _) => 0,
            (Some(Reason::Wall), Some(most)) if state.broken < most => 1,
            (Some(Reason::Wall), Some(_)) => return Err(Reason::NoBreaks),
            (Some(reason), _) => return Err(reason),
        };
        let mut cost = Value::from(to.cost) * self.weights.straight;
        if self.weights.diagonal > 1 && (FIRST_DIAGONAL..self.moves.len()).contains(&way) {
            let mut beside = [way % 2, way / 2].into_iter().map(|side| self.beyond(at, side));
            if let Some(wall) = beside.find(|&side| bar(passage(side)).is_some()) {
                return Err(Reason::Corner { wall: self.stack.floor.cell(wall % self.stack.floor.area()) });
            }
            cost = Value::from(to.cost) * self.weights.diagonal;
        }
        state.broken += breaks;
        state.keys |= u32::from(to.kind == Kind::Key) << to.key;
        match self.rules.fuel {
            Some(fuel) if state.burnt == fuel => return Err(Reason::NoFuel),
            Some(_) => state.burnt = if to.kind == Kind::Refill { 0 } else { state.burnt + 1 },
            None => {}
        }
        if let Some(turn_cost) = self.rules.turn_cost.filter(|_| way < self.moves.len()) {
            cost += Value::from(turn_cost) * Value::from(self.turns(state, way));
            state.facing = self.rules.facing.map_or(way + 1, |first| way ^ first as usize) as u32;
        }
        Ok((state, cost))
    }

    /// Whether [`take`](Self::take) may look at other cells than the one that is entered. It does so for the corners
    /// of a diagonal, and for the cell from which water is entered.
    pub(crate) fn looks_beyond_entered_cell(&self, passages: &[Passage]) -> bool {
        self.weights.diagonal > 1 || passages.iter().any(|passage| passage.kind == Kind::Water)
    }

    /// Whether every straight move into such a cell costs 1, and leaves the state as it is.
    pub(crate) fn is_plain(&self, to: Passage) -> bool {
        to.kind == Kind::Floor && self.rules.fuel.is_none() && self.rules.turn_cost.is_none()
    }

    pub(crate) fn is_never_entered(&self, to: Passage) -> bool {
        to.kind == Kind::Wall && self.rules.breaks.is_none()
    }

    /// Opposite moves stand side by side in the list.
    #[inline(always)]
    fn turns(&self, state: State, way: usize) -> u32 {
        self.heading(state).map_or(0, |heading| [0, 2, 1, 1][(heading ^ way) % 4])
    }

    /// The most that turning adds to a move.
    pub(super) fn dearest_turn(&self) -> u32 {
        2 * self.rules.turn_cost.unwrap_or(0)
    }

    /// Where a way that stays on the map leads from `from`. A way that is barred keeps its state.
    pub(super) fn exit(&self, map: &Grid, from: Node, EdgeIndex(way): EdgeIndex) -> Exit {
        let (state, size) = (self.at(from), map.size());
        let at = from.index() % size.area();
        let to = self.beyond(at, way);
        let in_state = |state: State| Node::new(self.number(state) as usize * size.area() + to);
        let (next, cost) = match self.take(state, at, way, |at| self.passage(map.terrain(size.cell(at)))) {
            Ok(taken) => taken,
            Err(reason) => return Exit { to: in_state(state), cost: None, reason },
        };
        let cell_cost = map.terrain(size.cell(to)).cost.unwrap_or(1).into();
        let turns = if way < self.moves.len() && self.rules.turn_cost.is_some() { self.turns(state, way) } else { 0 };
        let reason = match turns {
            1.. => Reason::Turn { turns, cell_cost },
            _ if map.moves() == Moves::Octile && (FIRST_DIAGONAL..self.moves.len()).contains(&way) => {
                Reason::Diagonal { cell_cost }
            }
            _ => Reason::Terrain,
        };
        Exit { to: in_state(next), cost: Some(cost), reason }
    }
}
