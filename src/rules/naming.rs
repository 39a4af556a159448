//! How a problem's nodes and values are written for people.

use super::problem::{Problem, ProblemKind};
use super::{MINUS_INFINITY, Value};
use crate::map::Node;
use crate::words::{Things, grouped, t};

impl Problem {
    /// A node with its state, for a sentence: `(1,2) with key a`, or `node 3`.
    pub(crate) fn name(&self, node: Node) -> String {
        self.states().map_or_else(|| self.place_name(node), |states| states.name(node))
    }

    /// A node without its state, for a sentence: `(1,2) on floor 3`, `Sibiu` or `node 3`.
    pub(crate) fn place_name(&self, node: Node) -> String {
        match self.kind() {
            ProblemKind::Graph(graph) => {
                let name = graph.name(node);
                // A bare number would be taken for a distance.
                if name.contains(char::is_alphabetic) { name } else { t!("node-name", name) }
            }
            ProblemKind::Grid(grid) => {
                grid.states().map_or_else(|| grid.cell(node).to_string(), |states| states.place_name(node))
            }
        }
    }

    /// A node with its state, where there is little room: `(1,2) a`, or `3`.
    pub(crate) fn label(&self, node: Node) -> String {
        match self.states() {
            Some(states) => format!("{} {}", states.stack.on_floor(node), states.tag(node)).trim_end().to_owned(),
            None => self.place_label(node),
        }
    }

    /// A node without its state, as a user types it: `(3,1,2)`, or `3`.
    pub(crate) fn place_label(&self, node: Node) -> String {
        self.map().world().label(self.place(node))
    }

    /// What the nodes are called where they are counted.
    pub(crate) fn things(&self) -> Things {
        match self.kind() {
            ProblemKind::Graph(_) => Things::Nodes,
            ProblemKind::Grid(grid) if grid.stack().node_count() > self.place_count() => Things::States,
            ProblemKind::Grid(_) => Things::Cells,
        }
    }

    /// A value, for a sentence.
    pub(crate) fn number(&self, value: Value) -> String {
        match self.kind() {
            _ if value == MINUS_INFINITY => "-∞".to_owned(),
            ProblemKind::Graph(graph) => graph.number(value),
            ProblemKind::Grid(_) if value % self.unit() == 0 => grouped(value / self.unit()),
            ProblemKind::Grid(_) => {
                let hundredths = (self.real(value) * 100.0).round() as u64;
                format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100)
            }
        }
    }

    /// A value with its unit, for a sentence.
    pub(crate) fn amount(&self, value: Value) -> String {
        t!("amount", rules = self.rules_name(), value = self.number(value))
    }
}

/// Values as `solve` prints them, in no language.
impl Problem {
    /// A value with all its decimals, or with five where it holds √2.
    pub(crate) fn printed(&self, value: Value) -> String {
        match self.kind() {
            _ if value == MINUS_INFINITY => "-inf".to_owned(),
            ProblemKind::Graph(graph) => graph.number(value),
            ProblemKind::Grid(grid) if grid.is_octile() => format!("{:.5}", self.real(value)),
            ProblemKind::Grid(_) => value.to_string(),
        }
    }

    /// What is printed where there is no path. A graph may have a distance of -1, and a grid may not.
    pub(crate) fn printed_no_path(&self) -> &'static str {
        match self.kind() {
            ProblemKind::Graph(_) => "inf",
            ProblemKind::Grid(_) => "-1",
        }
    }
}
