//! Judging a Princess answer by walking it, so that any fastest path is accepted.

use super::check::{Fault, Said};
use super::output::{FINISH, NO_WAY, beat_line, opening_line};
use crate::map::{Cell, Map};
use crate::search::{Beat, Optimum};
use crate::words::count;

/// `lines` is not empty.
pub(crate) fn judge(optimum: &Optimum, lines: &[Said<'_>], walked: &mut Vec<Cell>) -> Result<(), Fault> {
    let map = optimum.map();
    let (opening, last) = (lines[0], lines[lines.len() - 1]);
    let finished = last.text == FINISH && lines.len() > 1;
    let body = &lines[1..lines.len() - usize::from(finished)];

    if opening.text == NO_WAY {
        if let Some(best) = optimum.seconds() {
            return Err(opening
                .fault(format!("says there is no way, but there is one of {}", count(best, "second")), map.goal()));
        }
        if let Some(line) = body.first() {
            return Err(line.fault(format!("expected `{FINISH}`, found {}", line.quoted()), None));
        }
    } else {
        let claimed = claimed_seconds(opening.text).ok_or_else(|| {
            opening.fault(format!("expected `{}`, found {}", opening_line(optimum.seconds()), opening.quoted()), None)
        })?;
        // All of the path is kept, past any fault, so that it can be drawn.
        let moves = body.iter().filter_map(|line| match parse_beat(line.text)?.1 {
            Beat::Move { to, .. } => Some(to).filter(|&to| map.size().contains(to)),
            Beat::Fight { .. } => None,
        });
        walked.extend(std::iter::once(map.start()).chain(moves));
        let seconds = walk(map, body, last)?;
        if claimed != seconds {
            return Err(opening
                .fault(format!("says {}, but the path below it takes {seconds}", count(claimed, "second")), None));
        }
        match optimum.seconds() {
            None => return Err(opening.fault("gives a path, but the start is blocked", Some(map.start()))),
            Some(best) if seconds > best => {
                let late = first_late_cell(optimum, walked);
                let problem = format!(
                    "the path is legal but {} slower than the fastest: {seconds} against {best}",
                    count(seconds - best, "second")
                );
                let mut fault = opening.fault(problem, late);
                fault
                    .details
                    .extend(late.map(|cell| format!("{cell} is the first cell that it reaches later than it could")));
                return Err(fault);
            }
            Some(_) => {}
        }
    }
    if finished { Ok(()) } else { Err(last.fault(format!("`{FINISH}` should follow this line"), None)) }
}

pub(crate) fn claimed_seconds(opening: &str) -> Option<u32> {
    numbers(opening).next().filter(|&seconds| opening == opening_line(Some(seconds)))
}

/// Follows the lines from the start to the goal, and gives the seconds taken.
fn walk(map: &Map, body: &[Said<'_>], last: Said<'_>) -> Result<u32, Fault> {
    let (mut at, mut fight_left, mut second) = (map.start(), 0, 0);
    let unfinished_fight = |line: &Said<'_>, at: Cell, left: u32| {
        let points = map.hit_points(at);
        let problem = if left == points {
            "is missing".to_owned()
        } else {
            format!("is too short, at {}", count(points - left, "second"))
        };
        line.fault(format!("the fight at {at} {problem}: the monster has {}", count(points, "hit point")), Some(at))
    };
    for line in body {
        second += 1;
        let fault = |problem: String, cell: Cell| Err(line.fault(problem, Some(map.size().clamp(cell))));
        let Some((numbered, beat)) = parse_beat(line.text) else {
            return fault(
                format!("expected `{second}s:{at}->(r,c)` or `{second}s:FIGHT AT {at}`, found {}", line.quoted()),
                at,
            );
        };
        match beat {
            Beat::Move { .. } if fight_left > 0 => return Err(unfinished_fight(line, at, fight_left)),
            Beat::Move { from: said, .. } | Beat::Fight { at: said } if said != at => {
                return fault(format!("the hero is at {at}, not {said}"), at);
            }
            Beat::Move { to, .. } if !map.size().contains(to) => return fault(format!("{to} is off the map"), at),
            Beat::Move { to, .. } if to.distance(at) != 1 => {
                return fault(format!("{to} is not a neighbour of {at}"), to);
            }
            Beat::Move { to, .. } if map.cost(to).is_none() => {
                return fault(format!("the {} at {to} is never entered", map.terrain(to).name()), to);
            }
            Beat::Move { to, .. } => (at, fight_left) = (to, map.hit_points(to)),
            Beat::Fight { .. } if fight_left > 0 => fight_left -= 1,
            Beat::Fight { .. } if map.hit_points(at) == 0 => {
                return fault(format!("no fight is due at {at}"), at);
            }
            Beat::Fight { .. } => {
                return fault(
                    format!(
                        "the fight at {at} is too long: the monster has {}",
                        count(map.hit_points(at), "hit point")
                    ),
                    at,
                );
            }
        }
        if numbered != second {
            return fault(format!("the seconds are misnumbered: this is second {second}, not {numbered}"), at);
        }
    }
    match map.goal() {
        _ if fight_left > 0 => Err(unfinished_fight(&last, at, fight_left)),
        Some(goal) if goal != at => Err(last.fault(format!("the path ends at {at}, not at the goal {goal}"), Some(at))),
        _ => Ok(second),
    }
}

fn first_late_cell(optimum: &Optimum, walked: &[Cell]) -> Option<Cell> {
    let mut seconds = 0;
    walked.iter().copied().skip(1).find(|&cell| {
        seconds += 1 + optimum.map().hit_points(cell);
        optimum.value(cell) != Some(seconds)
    })
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Only a line that is exactly what we would print for its numbers.
fn parse_beat(text: &str) -> Option<(u32, Beat)> {
    let cell = |row: u32, col: u32| Cell::new(row as usize, col as usize);
    let (second, beat) = match numbers(text).take(6).collect::<Vec<u32>>()[..] {
        [second, row, col] => (second, Beat::Fight { at: cell(row, col) }),
        [second, a, b, c, d] => (second, Beat::Move { from: cell(a, b), to: cell(c, d) }),
        _ => return None,
    };
    (text == beat_line(second, beat)).then_some((second, beat))
}
