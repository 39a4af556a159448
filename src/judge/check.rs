//! Judging another program's output: which lines answer which case, and whether they are laid out as they should be.

use std::sync::Arc;

use super::lines::{OutputLine, output_lines};
use super::output::{FINISH, NO_WAY};
use super::verdict::{Fault, Ruling, Verdict};
use super::{picture, replay};
use crate::map::{Map, read};
use crate::rules::{Problem, Question};
use crate::search::Optimum;
use crate::words::t;

/// One ruling for each of `cases`.
pub(crate) fn check(cases: &[Arc<Map>], output: &[u8]) -> Vec<Ruling> {
    let text = read::decode(output, None).text;
    let lines = output_lines(&text);
    let in_blocks = lines.split_inclusive(|line| line.blanks_after > 0).count() == cases.len();
    let mut rest = &lines[..];
    let mut rulings = Vec::new();
    for (case, map) in cases.iter().enumerate() {
        let problem = Arc::new(Problem::forward(map));
        let (own, later) = rest.split_at(answer_length(&problem, rest, in_blocks));
        rest = later;
        let optimum = Optimum::new(&problem);
        let mut cells = Vec::new();
        let judged = match problem.question() {
            _ if own.is_empty() => Err(Fault::new(t!("output-ends"), None)),
            Question::Stops => picture::judge(&optimum, own, &mut cells),
            Question::Route | Question::Costs => replay::judge(&optimum, own, &mut cells),
        };
        let extra = rest.first().filter(|_| case + 1 == cases.len());
        let verdict = match (judged, extra) {
            (Err(fault), _) => Verdict::Wrong(fault),
            (Ok(()), Some(line)) => Verdict::Wrong(line.fault(t!("output-goes-on", text = line.quoted()), None)),
            (Ok(()), None) => {
                layout_fault(problem.question(), own, case == 0).map_or(Verdict::Accepted, Verdict::Presentation)
            }
        };
        rulings.push(Ruling {
            map: Arc::clone(map),
            verdict,
            lines: own.iter().map(|line| line.text.to_owned()).collect(),
            cells,
        });
    }
    rulings
}

/// How many of `lines` belong to the next case. Going by the program's own marks keeps one bad answer from shifting
/// all that follow.
fn answer_length(problem: &Problem, lines: &[OutputLine<'_>], in_blocks: bool) -> usize {
    let opens = |line: &OutputLine<'_>| line.text.starts_with("It takes") || line.text == NO_WAY;
    let last = match problem.question() {
        Question::Stops if in_blocks => lines.iter().position(|line| line.blanks_after > 0),
        Question::Stops => Some(problem.size().rows - 1),
        Question::Route | Question::Costs => {
            (0..lines.len()).find(|&at| lines[at].text == FINISH || lines.get(at + 1).is_some_and(opens))
        }
    };
    last.map_or(lines.len(), |last| lines.len().min(last + 1))
}

fn layout_fault(question: Question, lines: &[OutputLine<'_>], is_first_case: bool) -> Option<String> {
    if is_first_case && lines.first()?.number > 1 {
        return Some(t!("blank-first"));
    }
    lines.iter().enumerate().find_map(|(at, line)| {
        let blanks = usize::from(question == Question::Stops && at + 1 == lines.len());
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
