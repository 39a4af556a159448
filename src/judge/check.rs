//! Judging another program's output: which lines answer which case, and whether they are laid out as they should be.

use std::sync::Arc;

use super::output::{FINISH, NO_WAY};
use super::{picture, replay};
use crate::map::{Cell, Map, Rules, read};
use crate::search::{Board, Optimum};
use crate::words::{count, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    /// Right but for blank lines or trailing spaces.
    Presentation(String),
    Wrong(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The first fault, in words.
    pub summary: String,
    /// Further cells at fault, each with its reason.
    pub details: Vec<String>,
    pub cell: Option<Cell>,
}

/// The verdict on one case, with what the program said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub map: Arc<Map>,
    pub verdict: Verdict,
    /// The program's lines for the case, without blank ones and trailing spaces.
    pub lines: Vec<String>,
    /// The cells that it starred, or walked in order, as far as they could be read.
    pub cells: Vec<Cell>,
}

/// A line of the output that is not blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Said<'a> {
    pub number: usize,
    pub text: &'a str,
    trailing_space: bool,
    blanks_after: usize,
    /// Whether the last of those blank lines, or else this line, has its line break.
    ended: bool,
}

impl Ruling {
    /// What makes it a Wrong Answer, if it is one.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Wrong(fault) => Some(fault),
            _ => None,
        }
    }
}

impl Fault {
    pub(super) fn new(summary: impl Into<String>, cell: Option<Cell>) -> Self {
        Self { summary: summary.into(), details: Vec::new(), cell }
    }
}

impl Said<'_> {
    pub(super) fn fault(&self, problem: impl AsRef<str>, cell: Option<Cell>) -> Fault {
        Fault::new(format!("line {}: {}", self.number, problem.as_ref()), cell)
    }

    pub(super) fn quoted(&self) -> String {
        let head: String = self.text.chars().take(80).collect();
        format!("`{}{}`", printable(&head), if head.len() < self.text.len() { "..." } else { "" })
    }
}

/// One ruling for each of `cases`.
pub(crate) fn check(cases: &[Arc<Map>], output: &[u8]) -> Vec<Ruling> {
    let text = read::decode(output, None).text;
    let lines = said_lines(&text);
    let in_blocks = lines.split_inclusive(|line| line.blanks_after > 0).count() == cases.len();
    let mut rest = &lines[..];
    let mut rulings = Vec::new();
    for (case, map) in cases.iter().enumerate() {
        let (own, later) = rest.split_at(answer_length(map, rest, in_blocks));
        rest = later;
        let optimum = Optimum::new(Arc::new(Board::forward(Arc::clone(map))));
        let mut cells = Vec::new();
        let judged = match map.rules() {
            _ if own.is_empty() => Err(Fault::new("the output ends before this case", None)),
            Rules::Chess => picture::judge(&optimum, own, &mut cells),
            Rules::Princess => replay::judge(&optimum, own, &mut cells),
        };
        let extra = rest.first().filter(|_| case + 1 == cases.len());
        let verdict = match (judged, extra) {
            (Err(fault), _) => Verdict::Wrong(fault),
            (Ok(()), Some(line)) => {
                Verdict::Wrong(line.fault(format!("{} follows the last answer", line.quoted()), None))
            }
            (Ok(()), None) => {
                layout_fault(map.rules(), own, case == 0).map_or(Verdict::Accepted, Verdict::Presentation)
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

fn said_lines(text: &str) -> Vec<Said<'_>> {
    let mut lines: Vec<Said<'_>> = Vec::new();
    for line in read::lines(text) {
        let trimmed = line.line.trim_end();
        let trailing_space = trimmed.len() < line.line.len();
        if !trimmed.is_empty() {
            lines.push(Said { number: line.line_number, text: trimmed, trailing_space, blanks_after: 0, ended: true });
        } else if let Some(last) = lines.last_mut() {
            last.blanks_after += 1;
            last.trailing_space |= trailing_space;
        }
    }
    if let Some(last) = lines.last_mut() {
        last.ended = text.ends_with(['\n', '\r']);
    }
    lines
}

/// How many of `lines` belong to the next case. Going by the program's own marks keeps one bad answer from shifting
/// all that follow.
fn answer_length(map: &Map, lines: &[Said<'_>], in_blocks: bool) -> usize {
    let opens = |line: &Said<'_>| line.text.starts_with("It takes") || line.text == NO_WAY;
    let last = match map.rules() {
        Rules::Chess if in_blocks => lines.iter().position(|line| line.blanks_after > 0),
        Rules::Chess => Some(map.rows() - 1),
        Rules::Princess => {
            (0..lines.len()).find(|&at| lines[at].text == FINISH || lines.get(at + 1).is_some_and(opens))
        }
    };
    last.map_or(lines.len(), |last| lines.len().min(last + 1))
}

fn layout_fault(rules: Rules, lines: &[Said<'_>], is_first_case: bool) -> Option<String> {
    if is_first_case && lines.first()?.number > 1 {
        return Some("the output begins with a blank line".to_owned());
    }
    lines.iter().enumerate().find_map(|(at, line)| {
        let blanks = usize::from(rules == Rules::Chess && at + 1 == lines.len());
        let number = line.number;
        if line.trailing_space {
            Some(format!("trailing spaces on line {number}, or on a blank line after it"))
        } else if line.blanks_after < blanks {
            Some(format!("the blank line after line {number} is missing: one follows every case, the last included"))
        } else if line.blanks_after > blanks {
            Some(format!("{} after line {number}", count(line.blanks_after - blanks, "extra blank line")))
        } else {
            (!line.ended).then(|| format!("line {number} does not end with a line break"))
        }
    })
}
