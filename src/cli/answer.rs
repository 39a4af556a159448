//! Answers, nodes and values as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;
use serde_json::value::RawValue;

use super::json;
use crate::map::Node;
use crate::rules::{GridProblem, MINUS_INFINITY, Objective, Problem, ProblemKind, Value};
use crate::search::{Answer, Wanted};

/// A node without its state.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum JsonPlace {
    Cell([usize; 2]),
    /// The floor, the row and the column.
    OnFloor([usize; 3]),
    Name(String),
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum JsonValue {
    Plain(Number),
    /// A number with decimals that a float would round.
    Written(Option<Box<RawValue>>),
    Word(&'static str),
}

pub(super) fn place(problem: &Problem, node: Node) -> JsonPlace {
    match problem.kind() {
        ProblemKind::Graph(graph) => JsonPlace::Name(graph.name(node)),
        ProblemKind::Grid(grid) => {
            let spot = grid.map().spot(grid.cell(node));
            let [row, col] = [spot.cell.row, spot.cell.col];
            spot.floor.map_or(JsonPlace::Cell([row, col]), |floor| JsonPlace::OnFloor([floor, row, col]))
        }
    }
}

/// A value is exact, except under octile moves, where it has up to five decimals.
pub(super) fn value(problem: &Problem, value: Value) -> JsonValue {
    if value == MINUS_INFINITY {
        JsonValue::Word("-inf")
    } else if problem.unit() == 1 {
        JsonValue::Plain(value.into())
    } else if problem.is_octile() {
        JsonValue::Plain(Number::from_f64((problem.real(value) * 1e5).round() / 1e5).unwrap_or(0.into()))
    } else {
        JsonValue::Written(RawValue::from_string(problem.printed(value)).ok())
    }
}

/// How much of an answer its JSON holds. That of a graph lists every distance, even where there is a goal.
pub(super) fn wanted(problem: &Problem) -> Wanted {
    match (problem.kind(), problem.has_goal()) {
        (_, false) => Wanted::Values,
        (ProblemKind::Graph(_), true) => Wanted::Everything,
        (ProblemKind::Grid(_), true) => Wanted::Route,
    }
}

/// Writes one line. Its lists are written as they are made, since they may have millions of items.
pub(super) fn write_json(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    match (problem.kind(), problem.objective()) {
        (ProblemKind::Graph(_), _) => write_graph(out, problem, answer)?,
        (ProblemKind::Grid(_), Objective::Route) => {
            out.write_all(b"{")?;
            write_route(out, problem, answer)?;
        }
        (ProblemKind::Grid(_), Objective::Stops) => {
            out.write_all(br#"{"stops":"#)?;
            write_places(out, problem, Some(problem.places().filter(|&node| answer.is_stop(problem, node))))?;
        }
        (ProblemKind::Grid(grid), Objective::Costs) => {
            out.write_all(br#"{"costs":"#)?;
            write_table(out, problem, grid, answer)?;
        }
    }
    out.write_all(b"}\n")
}

fn write_graph(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    out.write_all(br#"{"nodes":"#)?;
    write_places(out, problem, Some(problem.places()))?;
    out.write_all(br#","costs":"#)?;
    write_list(out, problem.places(), |out, node| write_value(out, problem, answer.distance(node)))?;
    out.write_all(br#","cycle":"#)?;
    write_places(out, problem, answer.cycle.as_ref().map(|cycle| cycle.nodes.iter().copied()))?;
    if problem.has_goal() {
        out.write_all(b",")?;
        write_route(out, problem, answer)?;
    }
    Ok(())
}

fn write_route(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    out.write_all(br#""cost":"#)?;
    write_value(out, problem, answer.length)?;
    out.write_all(br#","path":"#)?;
    write_places(out, problem, answer.route.as_ref().map(|route| route.0.iter().copied()))
}

/// A list of rows, or a list of those for each floor.
fn write_table<W: Write>(out: &mut W, problem: &Problem, grid: &GridProblem, answer: &Answer) -> io::Result<()> {
    let size = grid.stack().floor;
    let write_floor = |out: &mut W, floor: usize| {
        write_list(out, floor * size.rows..(floor + 1) * size.rows, |out, row| {
            let nodes = (row * size.cols..(row + 1) * size.cols).map(Node::new);
            write_list(out, nodes, |out, node| write_value(out, problem, answer.distance(node)))
        })
    };
    match grid.map().layer_rules().floors {
        Some(floors) => write_list(out, 0..floors.into(), write_floor),
        None => write_floor(out, 0),
    }
}

fn write_value(out: &mut impl Write, problem: &Problem, own: Option<Value>) -> io::Result<()> {
    json::write(out, &own.map(|own| value(problem, own)))
}

fn write_places(out: &mut impl Write, problem: &Problem, nodes: Option<impl Iterator<Item = Node>>) -> io::Result<()> {
    match nodes {
        Some(nodes) => write_list(out, nodes, |out, node| json::write(out, &place(problem, node))),
        None => out.write_all(b"null"),
    }
}

fn write_list<W: Write, T>(
    out: &mut W,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (at, item) in items.enumerate() {
        out.write_all(if at == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    out.write_all(b"]")
}
