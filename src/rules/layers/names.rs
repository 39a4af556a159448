//! States in words.

use super::{State, States};
use crate::map::{Move, Node};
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

    fn floor(&self, node: Node) -> Option<String> {
        self.rules.floors.map(|_| t!("state-floor", floor = self.stack.floor_of(node)))
    }

    fn facing_name(&self, node: Node) -> Option<String> {
        let at = Move::STRAIGHT.iter().position(|&by| Some(by) == self.facing(self.at(node)))?;
        Some(t!("state-facing", direction = t!("move-name", at)))
    }

    /// The keys, the breaks and the fuel, as far as the map has them.
    fn belongings(&self, node: Node) -> [Option<String>; 3] {
        let (state, held) = (self.at(node), self.held(self.at(node)));
        let keys = || t!("state-keys", count = held.len(), keys = joined(held.iter().cloned().map(Some)));
        [
            (!self.keys.is_empty()).then(keys),
            self.breaks_left(state).map(|left| t!("state-breaks", left)),
            self.fuel_left(state).map(|left| t!("state-fuel", left)),
        ]
    }

    /// The name of the layer that has `node`. It is empty where there is only one layer.
    pub(crate) fn layer_name(&self, node: Node) -> String {
        joined([self.floor(node)].into_iter().chain(self.belongings(node)))
    }

    /// The name of the layer, and then the facing.
    pub(crate) fn state_name(&self, node: Node) -> String {
        joined([self.floor(node)].into_iter().chain(self.belongings(node)).chain([self.facing_name(node)]))
    }

    /// The cell with its floor, and no other state.
    pub(crate) fn place_name(&self, node: Node) -> String {
        let place = self.stack.on_floor(node);
        self.floor(node).map_or_else(|| place.to_string(), |floor| t!("place-on-floor", cell = place, floor))
    }

    /// The cell and its state, for a sentence.
    pub(crate) fn name(&self, node: Node) -> String {
        let (state, held) = (self.at(node), self.held(self.at(node)));
        let parts = [
            (!self.keys.is_empty()).then(|| t!("with-keys", count = held.len(), keys = held.join(" "))),
            self.breaks_left(state).map(|left| t!("with-breaks", left)),
            self.fuel_left(state).map(|left| t!("with-fuel", left)),
            self.facing_name(node),
        ];
        match joined(parts) {
            state if state.is_empty() => self.place_name(node),
            state => t!("place-in-state", cell = self.place_name(node), state),
        }
    }

    /// The state in the fewest words.
    pub(crate) fn tag(&self, node: Node) -> String {
        let state = self.at(node);
        let parts = [
            self.floor(node),
            Some(self.held(state).concat()).filter(|keys| !keys.is_empty()),
            self.breaks_left(state).map(|left| t!("tag-breaks", left)),
            self.fuel_left(state).map(|left| t!("state-fuel", left)),
            self.arrow(node).map(String::from),
        ];
        parts.into_iter().flatten().collect::<Vec<String>>().join(" ")
    }

    pub(crate) fn arrow(&self, node: Node) -> Option<char> {
        let facing = self.facing(self.at(node))?;
        Move::STRAIGHT.into_iter().zip(['↑', '↓', '←', '→']).find(|&(by, _)| by == facing).map(|(_, arrow)| arrow)
    }
}
