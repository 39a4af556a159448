//! How `solve` answers a graph.

use std::io::{self, Write};

use serde::Serialize;

use super::answer::{JsonNumber, exact};
use crate::map::{Cell, Graph};
use crate::rules::{MINUS_INFINITY, Value};
use crate::search::{Cycle, Optimum, Route, Search};

/// What is printed of one case.
pub(super) struct GraphAnswer<'a> {
    optimum: &'a Optimum,
    /// The run whose own values are printed, where it is not sure to have them all right.
    own: Option<&'a Search>,
}

#[derive(Serialize)]
struct GraphJson {
    nodes: Vec<String>,
    costs: Vec<Option<JsonNumber>>,
    cycle: Option<Vec<String>>,
    #[serde(flatten)]
    goal: Option<GoalJson>,
}

#[derive(Serialize)]
struct GoalJson {
    cost: Option<JsonNumber>,
    path: Option<Vec<String>>,
}

impl<'a> GraphAnswer<'a> {
    /// An exact run that stops at its goal, or at the proof of a cycle, leaves the other nodes to the solver.
    pub(super) fn new(optimum: &'a Optimum, run: Option<&'a Search>) -> Self {
        let has_stopped =
            |run: &Search| run.proved_cycle() || run.stopped_at_goal() && run.algorithm().is_exact_on(run.problem());
        Self { optimum, own: run.filter(|run| !has_stopped(run)) }
    }

    fn value(&self, node: Cell) -> Option<Value> {
        let value = self.own.map_or_else(|| self.optimum.value(node), |run| run.value(node));
        value.filter(|&value| self.optimum.problem().is_in_time(value))
    }

    fn goal(&self) -> Option<Cell> {
        self.own
            .map_or_else(|| self.optimum.nearest_goal(), Search::reached_target)
            .filter(|&goal| self.value(goal).is_some())
    }

    pub(super) fn write_text(&self, out: &mut impl Write, graph: &Graph) -> io::Result<()> {
        let problem = self.optimum.problem();
        let mut write = |value: Option<Value>, is_last: bool| {
            match value {
                None => out.write_all(b"inf")?,
                Some(MINUS_INFINITY) => out.write_all(b"-inf")?,
                Some(value) if graph.decimals == 0 => out.write_all(itoa::Buffer::new().format(value).as_bytes())?,
                Some(value) => out.write_all(graph.number(value).as_bytes())?,
            }
            out.write_all(if is_last { b"\n" } else { b" " })
        };
        match problem.has_goal() {
            true => write(self.goal().and_then(|goal| self.value(goal)), true),
            false => problem.size().cells().try_for_each(|node| write(self.value(node), node == problem.size().last())),
        }
    }

    pub(super) fn write_json(&self, out: &mut impl Write, graph: &Graph) -> io::Result<()> {
        let (problem, names) =
            (self.optimum.problem(), |nodes: &[Cell]| nodes.iter().map(|&node| graph.name(node)).collect());
        let cost = |node: Cell| self.value(node).map(|value| exact(graph, value));
        let route = |goal: Cell| self.own.map_or_else(|| self.optimum.route(goal), |run| run.route(goal));
        let answer = GraphJson {
            nodes: problem.size().cells().map(|node| graph.name(node)).collect(),
            costs: problem.size().cells().map(cost).collect(),
            cycle: self.optimum.cycle().filter(|_| self.own.is_none()).map(|Cycle { nodes, .. }| names(nodes)),
            goal: problem.has_goal().then(|| GoalJson {
                cost: self.goal().and_then(cost),
                path: self.goal().and_then(route).map(|Route(nodes)| names(&nodes)),
            }),
        };
        serde_json::to_writer(&mut *out, &answer)?;
        out.write_all(b"\n")
    }
}
