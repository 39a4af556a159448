//! The judge's side: its output, and checking and hunting other programs.

mod check;
pub(crate) mod compile;
mod diagnosis;
pub(crate) mod hunt;
pub(crate) mod interpreted;
mod legacy;
pub(crate) mod like;
mod lines;
mod mistakes;
mod numbers;
mod output;
mod picture;
pub(crate) mod program;
pub(crate) mod reading;
mod replay;
mod stretches;
#[cfg(test)]
mod tests;
mod variant;
mod verdict;

#[cfg(test)]
pub(crate) use check::check;
pub(crate) use check::judge_of;
pub(crate) use diagnosis::{Evidence, Named};
pub(crate) use numbers::OutputForm;
pub(crate) use output::{FINISH, beat_line, opening_line, right_output, write_answer};
pub(crate) use verdict::{Failure, Ruling, Verdict};

use crate::map::Rules;

/// Whether `rules` are those of a judge's problem, whose whole output is checked and not only its numbers.
pub(crate) fn is_known(rules: Rules) -> bool {
    Rules::JUDGED.contains(&rules)
}
