//! The judge's side: how an answer is printed, and whether another program's output is right.

mod check;
mod items;
mod lines;
mod marker;
#[cfg(test)]
mod marker_tests;
mod numbers;
pub(crate) mod output;
mod picture;
pub(crate) mod reading;
pub(crate) mod reference;
pub(crate) mod replay;
pub(crate) mod solved;
pub(crate) mod stated;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use check::{check, judge_of};
pub(crate) use marker::{Answered, Marker};
pub(crate) use output::{FINISH, beat_line, opening_line, right_output, write_answer};
pub(crate) use verdict::{Failure, Ruling, Verdict};

use crate::map::Rules;

/// Whether `rules` are those of a judge's problem, whose whole output is checked and not only its numbers.
pub(crate) fn is_known(rules: Rules) -> bool {
    Rules::JUDGED.contains(&rules)
}
