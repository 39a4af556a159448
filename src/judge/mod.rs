//! The judge's side: its output, and checking and hunting other programs.

mod check;
pub(crate) mod hunt;
mod lines;
mod mistakes;
mod output;
mod picture;
pub(crate) mod program;
mod replay;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use check::check;
pub(crate) use mistakes::{Mistake, diagnose};
pub(crate) use output::{FINISH, beat_line, opening_line, right_output, write_answer};
pub(crate) use verdict::{Ruling, Verdict};
