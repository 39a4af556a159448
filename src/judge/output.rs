//! An answer as text: what a judge expects byte for byte, or else plain numbers.

use std::io::{self, Write};
use std::sync::Arc;

use crate::map::{Cell, Map, Node};
use crate::rules::{AnswerForm, GridProblem, MINUS_INFINITY, Problem, ProblemKind, Value};
use crate::search::{Answer, Beat, Solver, Wanted};

pub(crate) const NO_WAY: &str = "God please help our poor hero.";
pub(crate) const FINISH: &str = "FINISH";
/// Marks a cell on which a move of War Chess can end.
pub(crate) const STAR: u8 = b'*';
const LONGEST_BEAT: usize = "1000000000s:(4095,4095)->(4095,4095)\n".len();

/// The first line of a Princess answer.
pub(crate) fn opening_line(seconds: Option<Value>) -> String {
    seconds.map_or_else(
        || NO_WAY.to_owned(),
        |seconds| format!("It takes {seconds} seconds to reach the target position, let me show you the way."),
    )
}

pub(crate) fn beat_line(second: u32, beat: Beat<Cell>) -> String {
    let mut line = Vec::new();
    write_beat(&mut line, second, beat);
    String::from_utf8_lossy(&line).into_owned()
}

/// What a right program prints for one case.
pub(crate) fn right_output(map: &Arc<Map>) -> String {
    let (mut output, problem) = (Vec::new(), Arc::new(Problem::forward(map)));
    let answer = Solver::default().solve(&problem, Wanted::Route).answer(Wanted::Route);
    let _ = write_answer(&mut output, &problem, &answer);
    String::from_utf8_lossy(&output).into_owned()
}

pub(crate) fn write_answer(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    match (problem.kind(), problem.answer_form()) {
        (ProblemKind::Grid(grid), AnswerForm::StarredMap) => write_stars(out, problem, grid, answer),
        (ProblemKind::Grid(grid), AnswerForm::Walk) => write_walk(out, problem, grid, answer),
        _ if problem.has_goal() => write_row(out, problem, [answer.length]),
        (ProblemKind::Graph(_), _) => write_row(out, problem, problem.places().map(|node| answer.distance(node))),
        (ProblemKind::Grid(grid), _) => write_table(out, problem, grid, answer),
    }
}

fn write_stars(out: &mut impl Write, problem: &Problem, grid: &GridProblem, answer: &Answer) -> io::Result<()> {
    let mut picture = grid.map().ascii();
    for (place, symbol) in problem.places().zip(&mut picture) {
        if answer.is_stop(problem, place) {
            *symbol = STAR;
        }
    }
    for row in picture.chunks(grid.map().cols()) {
        out.write_all(row)?;
        out.write_all(b"\n")?;
    }
    out.write_all(b"\n")
}

fn write_walk(out: &mut impl Write, problem: &Problem, grid: &GridProblem, answer: &Answer) -> io::Result<()> {
    writeln!(out, "{}", opening_line(answer.length))?;
    let mut line = Vec::with_capacity(LONGEST_BEAT);
    for (second, beat) in (1..).zip(answer.route.iter().flat_map(|route| route.beats(problem))) {
        line.clear();
        write_beat(&mut line, second, beat.in_cells(grid.map().size()));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    writeln!(out, "{FINISH}")
}

/// The distances of a grid's cells, with a blank line after each floor.
fn write_table(out: &mut impl Write, problem: &Problem, grid: &GridProblem, answer: &Answer) -> io::Result<()> {
    let (size, floor_rows) = (grid.map().size(), grid.stack().floor.rows);
    for row in 0..size.rows {
        write_row(out, problem, (0..size.cols).map(|col| answer.distance(Node::new(row * size.cols + col))))?;
        if (row + 1) % floor_rows == 0 {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

fn write_row(out: &mut impl Write, problem: &Problem, row: impl IntoIterator<Item = Option<Value>>) -> io::Result<()> {
    let is_whole = problem.unit() == 1;
    for (at, value) in row.into_iter().enumerate() {
        if at > 0 {
            out.write_all(b" ")?;
        }
        match value {
            None => out.write_all(problem.printed_no_path().as_bytes())?,
            // There may be millions of whole numbers, so they are written with no allocation.
            Some(value) if is_whole && value != MINUS_INFINITY => {
                out.write_all(itoa::Buffer::new().format(value).as_bytes())?;
            }
            Some(value) => out.write_all(problem.printed(value).as_bytes())?,
        }
    }
    out.write_all(b"\n")
}

// These lines are most of what `solve` prints, and `write!` would take a good part of its time.
fn write_beat(out: &mut Vec<u8>, second: u32, beat: Beat<Cell>) {
    write_number(out, second as usize);
    out.extend_from_slice(b"s:");
    match beat {
        Beat::Move { from, to } => {
            write_cell(out, from);
            out.extend_from_slice(b"->");
            write_cell(out, to);
        }
        Beat::Fight { at } => {
            out.extend_from_slice(b"FIGHT AT ");
            write_cell(out, at);
        }
    }
}

fn write_cell(out: &mut Vec<u8>, cell: Cell) {
    out.push(b'(');
    write_number(out, cell.row);
    out.push(b',');
    write_number(out, cell.col);
    out.push(b')');
}

fn write_number(out: &mut Vec<u8>, number: usize) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
