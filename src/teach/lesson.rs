//! The lessons of `lessons/`: pages of text, each with the state of the engine that it speaks of.
//!
//! In a page's text, `{shown|check}` is a claim. The reader sees `shown`; a test evaluates `check` on the real engine,
//! and fails on any digit that stands outside a claim or a `[key]`.

use serde::Deserialize;

use crate::map::{Cell, read};
use crate::search::Algorithm;

const FILES: [&str; 6] = [
    include_str!("lessons/1-equal-costs.toml"),
    include_str!("lessons/2-bfs-fails.toml"),
    include_str!("lessons/3-requeue.toml"),
    include_str!("lessons/4-in-queue.toml"),
    include_str!("lessons/5-wasted-work.toml"),
    include_str!("lessons/6-backward.toml"),
];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// What `wayfront learn` takes.
    pub name: String,
    pub title: String,
    #[serde(rename = "page")]
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    /// A built-in map.
    pub map: String,
    /// Names as `--compare` takes them.
    algo: String,
    #[serde(default)]
    pub backward: bool,
    /// A name as `--view` takes it.
    pub view: String,
    /// The step, or the second of the path view, at which to stop. Without one, the end.
    pub step: Option<u64>,
    cursor: Option<String>,
    pub text: String,
}

/// A stretch of a page's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece<'a> {
    pub shown: &'a str,
    pub check: Option<&'a str>,
}

pub(crate) fn all() -> Vec<Lesson> {
    // A test holds that every file is read.
    FILES.into_iter().filter_map(|text| toml::from_str(text).ok()).collect()
}

impl Page {
    pub(crate) fn algorithms(&self) -> Vec<Algorithm> {
        self.algo
            .split(',')
            .filter_map(|name| Algorithm::ALL.into_iter().find(|algorithm| algorithm.name() == name))
            .collect()
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        read::parse_cell(self.cursor.as_deref()?)
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.text.split(['{', '}']).map(|part| match part.split_once('|') {
            Some((shown, check)) => Piece { shown, check: Some(check) },
            None => Piece { shown: part, check: None },
        })
    }
}
