//! The judge's side: its output, and checking and hunting other programs.

mod check;
pub(crate) mod compile;
mod diagnosis;
pub(crate) mod hunt;
mod lines;
mod mistakes;
mod output;
mod picture;
pub(crate) mod program;
mod replay;
#[cfg(test)]
mod tests;
mod variant;
mod verdict;

#[cfg(test)]
pub(crate) use check::check;
pub(crate) use check::judge_of;
pub(crate) use diagnosis::{Evidence, Named};
pub(crate) use output::{FINISH, beat_line, opening_line, right_output, write_answer};
pub(crate) use verdict::{Failure, Ruling, Verdict};

use crate::map::Rules;
use crate::words::t;

/// The command needs a judge's rules.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("judges-only", command = .0))]
pub(crate) struct NotJudged(&'static str);

pub(crate) fn ensure_judged(rules: Rules, command: &'static str) -> Result<(), NotJudged> {
    if Rules::JUDGED.contains(&rules) { Ok(()) } else { Err(NotJudged(command)) }
}
