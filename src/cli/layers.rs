//! How `solve` answers a grid with layers.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use super::answer::{coordinates, number};
use crate::map::Cell;
use crate::rules::Value;
use crate::search::{Optimum, Search};

/// The solver's answer to one case, or that of a run.
pub(super) enum LayerAnswer<'a> {
    Solved(&'a Optimum),
    Run(&'a Search),
}

#[derive(Serialize)]
#[serde(untagged)]
enum LayerJson {
    Route { cost: Option<Number>, path: Option<Vec<Vec<usize>>> },
    Costs { costs: Vec<Vec<Option<Number>>> },
    Floors { costs: Vec<Vec<Vec<Option<Number>>>> },
}

impl LayerAnswer<'_> {
    /// The best value of a cell in any state.
    fn best(&self, cell: Cell) -> Option<Value> {
        match self {
            Self::Solved(optimum) => optimum.best_value(cell),
            Self::Run(run) => run.best_value(cell),
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, is_json: bool) -> io::Result<()> {
        let (problem, cost) = match self {
            Self::Solved(optimum) => (optimum.problem(), optimum.best()),
            Self::Run(run) => (run.problem(), run.reached_target().and_then(|goal| run.value(goal))),
        };
        let (map, floor_rows) = (problem.map(), problem.stack().floor.rows);
        let is_in_time = |value: &Value| problem.is_in_time(*value);
        let cost = cost.filter(is_in_time);
        let row = |row: usize| (0..map.cols()).map(move |col| self.best(Cell::new(row, col)).filter(is_in_time));
        if !is_json {
            let decimals = if problem.is_octile() { 5 } else { 0 };
            let text = |value: Option<Value>| {
                value.map_or("-1".to_owned(), |value| format!("{:.decimals$}", problem.real(value)))
            };
            if problem.has_goal() {
                return writeln!(out, "{}", text(cost));
            }
            return (0..map.rows()).try_for_each(|at| {
                let gap = if (at + 1) % floor_rows == 0 { "\n" } else { "" };
                writeln!(out, "{}{gap}", row(at).map(text).collect::<Vec<String>>().join(" "))
            });
        }
        let json = |value: Option<Value>| value.map(|value| number(problem, problem.real(value)));
        let table = |first: usize| (first..first + floor_rows).map(|at| row(at).map(json).collect()).collect();
        let route = || match self {
            Self::Solved(optimum) => optimum.route(optimum.nearest_goal()?),
            Self::Run(run) => run.route(run.reached_target()?),
        };
        let answer = match map.layer_rules().floors {
            _ if problem.has_goal() => {
                let route = cost.and_then(|_| route());
                let path = route.map(|route| route.0.into_iter().map(|cell| coordinates(map, cell)).collect());
                LayerJson::Route { cost: json(cost), path }
            }
            Some(_) => LayerJson::Floors { costs: (0..map.rows()).step_by(floor_rows).map(table).collect() },
            None => LayerJson::Costs { costs: table(0) },
        };
        serde_json::to_writer(&mut *out, &answer)?;
        out.write_all(b"\n")
    }
}
