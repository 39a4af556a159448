//! States in words.

use super::{State, States};
use crate::map::{Cell, Move};
use crate::words::t;

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().reduce(|first, next| t!("list-next", first, next)).unwrap_or_default()
}

impl States {
    /// The letters of the keys that are held.
    pub(crate) fn held(&self, state: State) -> Vec<String> {
        let held = self.keys.iter().enumerate().filter(|(bit, _)| state.keys >> bit & 1 != 0);
        held.map(|(_, key)| key.to_string()).collect()
    }

    pub(crate) fn breaks_left(&self, state: State) -> Option<u32> {
        self.rules.breaks.map(|most| most - state.broken)
    }

    pub(crate) fn fuel_left(&self, state: State) -> Option<u32> {
        self.rules.fuel.map(|most| most - state.burnt)
    }

    fn floor(&self, cell: Cell) -> Option<String> {
        self.rules.floors.map(|_| t!("state-floor", floor = self.stack.floor_of(cell)))
    }

    fn facing_name(&self, cell: Cell) -> Option<String> {
        let at = Move::STRAIGHT.iter().position(|&by| Some(by) == self.facing(self.at(cell)))?;
        Some(t!("state-facing", way = t!("move-name", at)))
    }

    /// The keys, the breaks and the fuel, as far as the map has them.
    fn belongings(&self, cell: Cell) -> [Option<String>; 3] {
        let (state, held) = (self.at(cell), self.held(self.at(cell)));
        let keys = || t!("state-keys", count = held.len(), keys = joined(held.iter().cloned().map(Some)));
        [
            (!self.keys.is_empty()).then(keys),
            self.breaks_left(state).map(|left| t!("state-breaks", left)),
            self.fuel_left(state).map(|left| t!("state-fuel", left)),
        ]
    }

    /// Of the layer that has `cell`. It is empty where there is only one.
    pub(crate) fn layer_name(&self, cell: Cell) -> String {
        joined([self.floor(cell)].into_iter().chain(self.belongings(cell)))
    }

    /// The same with the facing.
    pub(crate) fn state_name(&self, cell: Cell) -> String {
        joined([self.floor(cell)].into_iter().chain(self.belongings(cell)).chain([self.facing_name(cell)]))
    }

    /// The cell with its floor, and no other state.
    pub(crate) fn place_name(&self, cell: Cell) -> String {
        let place = self.stack.place(cell);
        self.floor(cell).map_or_else(|| place.to_string(), |floor| t!("place-on-floor", cell = place, floor))
    }

    /// The cell and its state, for a sentence.
    pub(crate) fn name(&self, cell: Cell) -> String {
        let (state, held) = (self.at(cell), self.held(self.at(cell)));
        let parts = [
            (!self.keys.is_empty()).then(|| t!("with-keys", count = held.len(), keys = held.join(" "))),
            self.breaks_left(state).map(|left| t!("with-breaks", left)),
            self.fuel_left(state).map(|left| t!("with-fuel", left)),
            self.facing_name(cell),
        ];
        match joined(parts) {
            state if state.is_empty() => self.place_name(cell),
            state => t!("place-in-state", cell = self.place_name(cell), state),
        }
    }

    /// The state in the fewest words.
    pub(crate) fn tag(&self, cell: Cell) -> String {
        let state = self.at(cell);
        let parts = [
            self.floor(cell),
            Some(self.held(state).concat()).filter(|keys| !keys.is_empty()),
            self.breaks_left(state).map(|left| t!("tag-breaks", left)),
            self.fuel_left(state).map(|left| t!("state-fuel", left)),
            self.arrow(cell).map(String::from),
        ];
        parts.into_iter().flatten().collect::<Vec<String>>().join(" ")
    }

    pub(crate) fn arrow(&self, cell: Cell) -> Option<char> {
        let facing = self.facing(self.at(cell))?;
        Move::STRAIGHT.into_iter().zip(['↑', '↓', '←', '→']).find(|&(by, _)| by == facing).map(|(_, arrow)| arrow)
    }
}
