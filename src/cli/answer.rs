//! How `solve` writes an answer: as the judge wants it, as plain numbers, or as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;
use serde_json::value::RawValue;

use crate::judge::write_answer;
use crate::map::{Cell, Graph, Map};
use crate::rules::{AnswerForm, Length, MINUS_INFINITY, Problem, Value};
use crate::search::Answer;

pub(super) type JsonCell = [usize; 2];

/// The row and the column, after the floor if the map has floors.
pub(super) fn coordinates(map: &Map, cell: Cell) -> Vec<usize> {
    let spot = map.spot(cell);
    spot.floor.into_iter().chain(pair(spot.cell)).collect()
}

pub(super) fn pair(cell: Cell) -> JsonCell {
    [cell.row, cell.col]
}

/// A whole number, except under octile moves, where it has up to five decimals.
pub(super) fn number(problem: &Problem, real: f64) -> Number {
    let rounded = problem.is_octile().then(|| Number::from_f64((real * 1e5).round() / 1e5));
    rounded.flatten().unwrap_or_else(|| Number::from(real as u64))
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum JsonNumber {
    Plain(Number),
    /// With decimals that a float would round.
    Written(Option<Box<RawValue>>),
    Word(&'static str),
}

/// A value of a graph.
pub(super) fn exact(graph: &Graph, value: Value) -> JsonNumber {
    match (value, graph.decimals) {
        (MINUS_INFINITY, _) => JsonNumber::Word("-inf"),
        (_, 0) => JsonNumber::Plain(value.into()),
        _ => JsonNumber::Written(RawValue::from_string(graph.number(value)).ok()),
    }
}

/// An array that is written as it is made.
fn write_array<T>(
    out: &mut impl Write,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (at, item) in items.enumerate() {
        out.write_all(if at == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    out.write_all(b"]")
}

pub(super) fn write_json(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    let cost = |length: Length| number(problem, length.real());
    let write_cell = |out: &mut dyn Write, cell: Cell| Ok(serde_json::to_writer(out, &pair(cell))?);
    match answer {
        Answer::Route(route) => {
            write!(out, r#"{{"cost":{},"path":"#, cost(route.length(problem)))?;
            write_array(out, route.0.iter().copied(), write_cell)?;
        }
        Answer::NoRoute => out.write_all(br#"{"cost":null,"path":null"#)?,
        Answer::Stops(_) => {
            out.write_all(br#"{"stops":"#)?;
            write_array(out, answer.stars(problem), write_cell)?;
        }
        Answer::Costs(costs) => {
            out.write_all(br#"{"costs":"#)?;
            write_array(out, costs.chunks(problem.size().cols), |out, row| {
                let row: Vec<Option<Number>> = row.iter().map(|length| length.map(cost)).collect();
                Ok(serde_json::to_writer(out, &row)?)
            })?;
        }
    }
    out.write_all(b"}\n")
}

pub(super) fn write_text(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    let mut write = |length: Option<Length>, end: &str| {
        match length {
            None => out.write_all(b"-1")?,
            Some(length) if problem.is_octile() => write!(out, "{:.5}", length.real())?,
            Some(length) => out.write_all(itoa::Buffer::new().format(length.straight).as_bytes())?,
        }
        out.write_all(end.as_bytes())
    };
    match answer {
        _ if problem.answer_form() != AnswerForm::Numbers => write_answer(out, problem, answer),
        Answer::Route(route) => write(Some(route.length(problem)), "\n"),
        Answer::Costs(costs) => {
            let cols = problem.size().cols;
            (1..).zip(costs).try_for_each(|(count, &cost)| write(cost, if count % cols == 0 { "\n" } else { " " }))?;
            out.write_all(b"\n")
        }
        Answer::NoRoute | Answer::Stops(_) => write(None, "\n"),
    }
}
