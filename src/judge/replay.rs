//! Judging a Princess answer by walking it, so that any fastest path is accepted.

use super::lines::OutputLine;
use super::output::{FINISH, NO_WAY, beat_line, opening_line};
use super::verdict::Fault;
use crate::map::Cell;
use crate::rules::{GridProblem, Value};
use crate::search::{Beat, Optimum};
use crate::words::t;

/// Judges the printed `lines` of a walk. There must be at least one.
pub(crate) fn judge(
    optimum: &Optimum,
    grid: &GridProblem,
    lines: &[OutputLine<'_>],
    walked: &mut Vec<Cell>,
) -> Result<(), Fault> {
    let map = grid.map();
    let (opening, last) = (lines[0], lines[lines.len() - 1]);
    let finished = last.text == FINISH && lines.len() > 1;
    let body = &lines[1..lines.len() - usize::from(finished)];

    if opening.text == NO_WAY {
        if let Some(best) = optimum.best() {
            return Err(opening.fault(t!("path-denied", best), map.goal().map(|goal| grid.node(goal))));
        }
        if let Some(line) = body.first() {
            return Err(line.fault(t!("expected-line", expected = FINISH, found = line.quoted()), None));
        }
    } else {
        let claimed = claimed_seconds(opening.text).ok_or_else(|| {
            opening.fault(t!("expected-line", expected = opening_line(optimum.best()), found = opening.quoted()), None)
        })?;
        // All of the path is kept, past any fault, so that it can be drawn.
        let moves = body.iter().filter_map(|line| match parse_beat(line.text)?.1 {
            Beat::Move { to, .. } => Some(to).filter(|&to| map.size().contains(to)),
            Beat::Fight { .. } => None,
        });
        walked.extend(std::iter::once(map.start()).chain(moves));
        let seconds = Value::from(walk(grid, body, last)?);
        if claimed != seconds {
            return Err(opening.fault(t!("wrong-total", claimed, seconds), None));
        }
        match optimum.best() {
            None => return Err(opening.fault(t!("path-from-wall"), Some(grid.node(map.start())))),
            Some(best) if seconds > best => {
                let late = first_late_cell(optimum, grid, walked);
                let slow = t!("path-slow", seconds, best, more = seconds - best);
                let mut fault = opening.fault(slow, late.map(|cell| grid.node(cell)));
                fault.details.extend(late.map(|cell| t!("first-late", cell)));
                return Err(fault);
            }
            Some(_) => {}
        }
    }
    if finished { Ok(()) } else { Err(last.fault(t!("finish-missing", finish = FINISH), None)) }
}

pub(crate) fn claimed_seconds(opening: &str) -> Option<Value> {
    numbers(opening).next().map(Value::from).filter(|&seconds| opening == opening_line(Some(seconds)))
}

/// Follows the lines from the start to the goal, and gives the seconds taken.
fn walk(grid: &GridProblem, body: &[OutputLine<'_>], last: OutputLine<'_>) -> Result<u32, Fault> {
    let map = grid.map();
    let (mut at, mut fight_left, mut second) = (map.start(), 0, 0_u32);
    let unfinished_fight = |at: Cell, left: u32| match (grid.hit_points(at), grid.hit_points(at) - left) {
        (points, 0) => t!("fight-missing", at, points),
        (points, fought) => t!("fight-short", at, fought, points),
    };
    for line in body {
        second += 1;
        let fault = |text: String, cell: Cell| Err(line.fault(text, Some(grid.node(map.size().clamp(cell)))));
        let Some((numbered, beat)) = parse_beat(line.text) else {
            let (second, found) = (second.to_string(), line.quoted());
            return fault(t!("expected-beat", second, at, found), at);
        };
        match beat {
            Beat::Move { .. } if fight_left > 0 => return fault(unfinished_fight(at, fight_left), at),
            Beat::Move { from: printed, .. } | Beat::Fight { at: printed } if printed != at => {
                return fault(t!("hero-elsewhere", at, printed), at);
            }
            Beat::Move { to, .. } if !map.size().contains(to) => return fault(t!("off-the-map", to), at),
            Beat::Move { to, .. } if to.row.abs_diff(at.row) == 1 && to.col.abs_diff(at.col) == 1 => {
                return fault(t!("diagonal-jump", at, to), to);
            }
            Beat::Move { to, .. } if to.distance(at) != 1 => return fault(t!("not-a-neighbour", to, at), to),
            Beat::Move { to, .. } if grid.cost(to).is_none() => {
                return fault(t!("walks-into-wall", to, terrain = map.terrain(to).name()), to);
            }
            Beat::Move { to, .. } => (at, fight_left) = (to, grid.hit_points(to)),
            Beat::Fight { .. } if fight_left > 0 => fight_left -= 1,
            Beat::Fight { .. } => match grid.hit_points(at) {
                0 => return fault(t!("no-fight-due", at), at),
                points => return fault(t!("fight-long", at, points), at),
            },
        }
        if numbered != second {
            return fault(t!("misnumbered", second, numbered), at);
        }
    }
    match map.goal() {
        _ if fight_left > 0 => Err(last.fault(unfinished_fight(at, fight_left), Some(grid.node(at)))),
        Some(goal) if goal != at => Err(last.fault(t!("path-ends-early", at, goal), Some(grid.node(at)))),
        _ => Ok(second),
    }
}

fn first_late_cell(optimum: &Optimum, grid: &GridProblem, walked: &[Cell]) -> Option<Cell> {
    let mut seconds = 0;
    walked.iter().copied().skip(1).find(|&cell| {
        seconds += 1 + Value::from(grid.hit_points(cell));
        optimum.value_of(grid.node(cell)) != Some(seconds)
    })
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Reads a line of a walk. It must be exactly what we would print for its numbers.
fn parse_beat(text: &str) -> Option<(u32, Beat<Cell>)> {
    let cell = |row: u32, col: u32| Cell::new(row as usize, col as usize);
    let (second, beat) = match numbers(text).take(6).collect::<Vec<u32>>()[..] {
        [second, row, col] => (second, Beat::Fight { at: cell(row, col) }),
        [second, a, b, c, d] => (second, Beat::Move { from: cell(a, b), to: cell(c, d) }),
        _ => return None,
    };
    (text == beat_line(second, beat)).then_some((second, beat))
}
