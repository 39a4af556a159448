//! Lessons: pages of text, each with the state of the engine that it speaks of. `docs/teaching.md` has the format.
//!
//! Ours, in `lessons/`, are read and checked just as a teacher's own are.

mod claim;
mod file;
mod text;

use std::sync::{Arc, LazyLock};

pub(crate) use file::{MAX_BYTES, read};

use super::View;
use crate::map::Node;
use crate::rules::Problem;
use crate::search::Algorithm;
use crate::words::{Translated, line_breaks};

macro_rules! lessons {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../lessons/", $name, ".toml")))),*] };
}

const FILES: &[(&str, &str)] = lessons![
    "maze",
    "equal-costs",
    "bfs-fails",
    "requeue",
    "in-queue",
    "wasted-work",
    "diagonals",
    "free-cells",
    "keys",
    "a-star",
    "bellman-ford",
    "negative-edge",
    "negative-cycle",
    "spfa-is-dead",
    "backward",
    "guards"
];

/// Whether a number that stands outside any claim is a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    Lenient,
    Strict,
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// The name that `wayfront learn` takes.
    pub name: String,
    pub title: Translated<String>,
    /// There is at least one page.
    pub pages: Vec<Page>,
    /// The warnings about the map files that the lesson names.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub problem: Arc<Problem>,
    /// The name that is shown if the map has no title.
    pub map_name: String,
    pub algorithms: Vec<Algorithm>,
    pub view: View,
    /// The step, or the beat of the path view, that the text speaks of.
    pub stop: u64,
    pub cursor: Option<Node>,
    pub pieces: Translated<Vec<Piece>>,
}

/// A stretch of a page's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub shown: String,
    pub kind: PieceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceKind {
    /// Ordinary text, which may name keys.
    Prose,
    /// Text that stood between backticks.
    Code,
    /// The engine has borne it out.
    Claim,
    /// The space between two paragraphs.
    Break,
}

impl Page {
    #[cfg(test)]
    pub(crate) fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.shown.as_str()).collect()
    }

    /// Its paragraphs, or all of it as one where they would take more than `rows`.
    pub(crate) fn paragraphs(&self, columns: u16, rows: u16) -> Vec<&[Piece]> {
        let paragraphs: Vec<&[Piece]> = self.pieces.split(|piece| piece.kind == PieceKind::Break).collect();
        if rows_for(&paragraphs, columns) <= rows { paragraphs } else { vec![&self.pieces] }
    }
}

pub(crate) fn rows_for(paragraphs: &[&[Piece]], columns: u16) -> u16 {
    let text = |pieces: &&[Piece]| pieces.iter().map(|piece| piece.shown.as_str()).collect::<String>();
    paragraphs.iter().map(|pieces| line_breaks(&text(pieces), columns).len() as u16).sum()
}

pub(crate) fn all() -> Arc<[Lesson]> {
    // A test holds that every file is read.
    static ALL: LazyLock<Arc<[Lesson]>> = LazyLock::new(|| {
        FILES.iter().filter_map(|(name, text)| read(name, text, &|_| None, Strictness::Strict).ok()).collect()
    });
    Arc::clone(&ALL)
}

#[cfg(test)]
mod tests;
