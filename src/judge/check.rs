//! Judging another program's output: which lines answer which case, and whether they are laid out as they should be.

use std::iter::Peekable;
use std::sync::Arc;

use super::lines::{OutputLine, output_lines};
use super::output::{FINISH, NO_WAY};
use super::verdict::{Fault, Ruling, Verdict};
use super::{picture, replay};
use crate::map::{Map, read};
use crate::rules::{Objective, Problem};
use crate::search::Optimum;
use crate::words::t;

/// One ruling for each of `cases`.
pub(crate) fn check(cases: &[Arc<Map>], output: &[u8]) -> Vec<Ruling> {
    let text = read::decode(output, None).text;
    let mut judge = judge_of(&text, cases.len());
    cases.iter().map(&mut judge).collect()
}

/// Rules on one case after another, `cases` in all, and keeps nothing of those that are past.
pub(crate) fn judge_of(output: &str, cases: usize) -> impl FnMut(&Arc<Map>) -> Ruling {
    let (ended, open) = output_lines(output)
        .fold((0, false), |(ended, _), line| (ended + usize::from(line.blanks_after > 0), line.blanks_after == 0));
    let in_blocks = ended + usize::from(open) == cases;
    let (mut lines, mut case) = (output_lines(output).peekable(), 0);
    move |map| {
        case += 1;
        let problem = Arc::new(Problem::forward(map));
        let own = take_answer(&problem, &mut lines, in_blocks);
        rule(&problem, &own, case == 1, lines.peek().filter(|_| case == cases))
    }
}

fn rule(problem: &Arc<Problem>, own: &[OutputLine<'_>], is_first: bool, extra: Option<&OutputLine<'_>>) -> Ruling {
    let (optimum, mut cells) = (Optimum::without_paths(problem), Vec::new());
    let (judged, is_whole) = match (problem.objective(), own.last().zip(problem.grid())) {
        (_, None) => (Err(Fault::new(t!("output-ends"), None)), false),
        (Objective::Stops, Some((last, grid))) => {
            (picture::judge(&optimum, grid, own, &mut cells), own.len() >= grid.map().rows() && last.ended)
        }
        (Objective::Route | Objective::Costs, Some((last, grid))) => {
            (replay::judge(&optimum, grid, own, &mut cells), last.text == FINISH)
        }
    };
    let surplus = extra.filter(|_| judged.is_ok());
    let judged = surplus.map_or(judged, |line| Err(line.fault(t!("output-goes-on", text = line.quoted()), None)));
    let faulty = judged.as_ref().err().and_then(|fault| fault.line);
    Ruling {
        map: Arc::clone(problem.map()),
        lines: own.iter().map(|line| line.text.to_owned()).collect(),
        surplus: surplus.map(|line| line.text.to_owned()),
        uncompared: None,
        faulty_line: own.iter().chain(surplus).position(|line| Some(line.number) == faulty),
        verdict: match judged {
            Err(fault) => Verdict::Wrong(fault),
            Ok(()) => layout_fault(problem.objective(), own, is_first).map_or(Verdict::Accepted, Verdict::Presentation),
        },
        is_whole,
        nodes: problem.grid().iter().flat_map(|grid| cells.iter().map(|&cell| grid.node(cell))).collect(),
    }
}

/// The lines of the next case. Going by the program's own marks keeps one bad answer from shifting all that follow.
fn take_answer<'a>(
    problem: &Problem,
    lines: &mut Peekable<impl Iterator<Item = OutputLine<'a>>>,
    in_blocks: bool,
) -> Vec<OutputLine<'a>> {
    let opens = |line: &OutputLine<'_>| line.text.starts_with("It takes") || line.text == NO_WAY;
    let mut own = Vec::new();
    while let Some(line) = lines.next() {
        own.push(line);
        let is_last = match problem.objective() {
            Objective::Stops if in_blocks => line.blanks_after > 0,
            Objective::Stops => problem.grid().is_none_or(|grid| own.len() == grid.map().rows()),
            Objective::Route | Objective::Costs => line.text == FINISH || lines.peek().is_some_and(opens),
        };
        if is_last {
            break;
        }
    }
    own
}

fn layout_fault(question: Objective, lines: &[OutputLine<'_>], is_first_case: bool) -> Option<String> {
    if is_first_case && lines.first()?.number > 1 {
        return Some(t!("blank-first"));
    }
    lines.iter().enumerate().find_map(|(at, line)| {
        let blanks = usize::from(question == Objective::Stops && at + 1 == lines.len());
        let number = line.number.to_string();
        if line.trailing_space {
            Some(t!("trailing-spaces", number))
        } else if line.blanks_after < blanks {
            Some(t!("blank-missing", number))
        } else if line.blanks_after > blanks {
            Some(t!("blanks-extra", number, extra = line.blanks_after - blanks))
        } else {
            (!line.ended).then(|| t!("no-line-break", number))
        }
    })
}
