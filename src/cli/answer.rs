//! How `solve` writes an answer: as the judge wants it, as plain numbers, or as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use crate::judge::write_answer;
use crate::map::Cell;
use crate::rules::{Length, Problem};
use crate::search::Answer;

pub(super) type Pair = [usize; 2];

pub(super) fn pair(cell: Cell) -> Pair {
    [cell.row, cell.col]
}

/// A whole number, except under octile moves, where it has up to five decimals.
pub(super) fn number(problem: &Problem, real: f64) -> Number {
    let rounded = problem.is_octile().then(|| Number::from_f64((real * 1e5).round() / 1e5));
    rounded.flatten().unwrap_or_else(|| Number::from(real as u64))
}

#[derive(Serialize)]
#[serde(untagged)]
enum Record {
    Route { cost: Option<Number>, path: Option<Vec<Pair>> },
    Stops { stops: Vec<Pair> },
    Costs { costs: Vec<Vec<Option<Number>>> },
}

pub(super) fn write_json(out: &mut Vec<u8>, problem: &Problem, answer: &Answer) -> serde_json::Result<()> {
    let cost = |length: Length| number(problem, length.real());
    let record = match answer {
        Answer::Route(route) => Record::Route {
            cost: Some(cost(route.length(problem))),
            path: Some(route.0.iter().copied().map(pair).collect()),
        },
        Answer::NoRoute => Record::Route { cost: None, path: None },
        Answer::Stops(_) => Record::Stops { stops: answer.stars(problem).map(pair).collect() },
        Answer::Costs(costs) => {
            let row = |row: &[Option<Length>]| row.iter().map(|length| length.map(cost)).collect();
            Record::Costs { costs: costs.chunks(problem.size().cols).map(row).collect() }
        }
    };
    serde_json::to_writer(&mut *out, &record)?;
    out.push(b'\n');
    Ok(())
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
        _ if problem.map().rules().is_judged() => write_answer(out, problem, answer),
        Answer::Route(route) => write(Some(route.length(problem)), "\n"),
        Answer::Costs(costs) => {
            let cols = problem.size().cols;
            (1..).zip(costs).try_for_each(|(count, &cost)| write(cost, if count % cols == 0 { "\n" } else { " " }))?;
            out.write_all(b"\n")
        }
        Answer::NoRoute | Answer::Stops(_) => write(None, "\n"),
    }
}
