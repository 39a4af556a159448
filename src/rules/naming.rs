//! How a problem's cells and values are written in a sentence.

use super::{MINUS_INFINITY, Problem, States, Value};
use crate::map::Cell;
use crate::words::{grouped, t};

impl Problem {
    /// A cell in its state, or a node, for a sentence.
    pub(crate) fn name(&self, cell: Cell) -> String {
        self.states().map_or_else(|| self.place_name(cell), |states| states.name(cell))
    }

    /// The same without its state.
    pub(crate) fn place_name(&self, cell: Cell) -> String {
        match (self.graph(), self.states()) {
            (Some(graph), _) => t!("node-name", name = graph.name(cell)),
            (_, Some(states)) => states.place_name(cell),
            _ => cell.to_string(),
        }
    }

    /// Its name where there is little room.
    pub(crate) fn label(&self, cell: Cell) -> String {
        let tagged =
            |states: &States| format!("{} {}", states.stack.place(cell), states.tag(cell)).trim_end().to_owned();
        self.states().map_or_else(|| self.map().label(cell), tagged)
    }

    /// A value, for a sentence.
    pub(crate) fn number(&self, value: Value) -> String {
        if let Some(graph) = self.graph() {
            return if value == MINUS_INFINITY { "-∞".to_owned() } else { graph.number(value) };
        }
        let unit = self.weights().straight;
        let hundredths = (self.real(value) * 100.0).round() as u64;
        if value % unit == 0 {
            grouped(value / unit)
        } else {
            format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100)
        }
    }

    /// The same with its unit.
    pub(crate) fn amount(&self, value: Value) -> String {
        t!("amount", rules = self.rules_name(), value = self.number(value))
    }
}
