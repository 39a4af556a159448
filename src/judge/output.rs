//! Answers as the judge expects them, byte for byte.

use std::io::{self, Write};
use std::sync::Arc;

use crate::map::{Cell, Map};
use crate::rules::{Problem, Value};
use crate::search::{Answer, Beat, Solver};

pub(crate) const NO_WAY: &str = "God please help our poor hero.";
pub(crate) const FINISH: &str = "FINISH";
const LONGEST_BEAT: usize = "1000000000s:(4095,4095)->(4095,4095)\n".len();

/// The first line of a Princess answer.
pub(crate) fn opening_line(seconds: Option<Value>) -> String {
    seconds.map_or_else(
        || NO_WAY.to_owned(),
        |seconds| format!("It takes {seconds} seconds to reach the target position, let me show you the way."),
    )
}

pub(crate) fn beat_line(second: u32, beat: Beat) -> String {
    let mut line = Vec::new();
    write_beat(&mut line, second, beat);
    String::from_utf8_lossy(&line).into_owned()
}

/// What a right program prints for one case.
pub(crate) fn right_output(map: &Arc<Map>) -> String {
    let (mut output, problem) = (Vec::new(), Arc::new(Problem::forward(map)));
    let _ = write_answer(&mut output, &problem, &Solver::default().solve(&problem));
    String::from_utf8_lossy(&output).into_owned()
}

pub(crate) fn write_answer(out: &mut impl Write, problem: &Problem, answer: &Answer) -> io::Result<()> {
    let route = match answer {
        Answer::Stops(picture) => {
            picture
                .chunks(problem.size().cols)
                .try_for_each(|row| out.write_all(row).and_then(|()| out.write_all(b"\n")))?;
            return out.write_all(b"\n");
        }
        Answer::Route(route) => Some(route),
        Answer::NoRoute | Answer::Costs(_) => None,
    };
    writeln!(out, "{}", opening_line(route.map(|route| route.cost(problem))))?;
    let mut line = Vec::with_capacity(LONGEST_BEAT);
    for (second, beat) in (1..).zip(route.into_iter().flat_map(|route| route.beats(problem))) {
        line.clear();
        write_beat(&mut line, second, beat);
        line.push(b'\n');
        out.write_all(&line)?;
    }
    writeln!(out, "{FINISH}")
}

// These lines are most of what `solve` prints, and `write!` would take a good part of its time.
fn write_beat(out: &mut Vec<u8>, second: u32, beat: Beat) {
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
