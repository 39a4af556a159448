//! The judge's side: its output, and checking and hunting other programs.

mod check;
pub mod hunt;
mod mistakes;
mod output;
mod picture;
pub mod program;
mod replay;
mod shrink;
#[cfg(test)]
mod tests;

pub use check::{Fault, Ruling, Verdict, check};
pub use mistakes::{Mistake, diagnose};
pub use output::{FINISH, beat_line, opening_line, write_answer};
