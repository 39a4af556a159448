//! The search in words: a sentence for each step, pseudocode, a cell's story, lessons and questions.

mod algorithm;
pub(crate) mod cell;
pub(crate) mod code;
pub(crate) mod disagreement;
pub(crate) mod exercises;
pub(crate) mod layers;
pub(crate) mod lesson;
pub(crate) mod narrate;
pub(crate) mod quiz;
pub(crate) mod recap;
mod remark;
pub(crate) mod rounds;
pub(crate) mod summary;
pub(crate) mod textbook;
mod view;
pub(crate) mod walk;
pub(crate) mod worksheet;

pub(crate) use algorithm::AlgorithmWords;
pub(crate) use remark::{Remark, Tag, Tone, capitalised};
pub(crate) use view::View;
