//! A word or two that can be read from afar, and the sentences behind it.

use super::AlgorithmWords;
use crate::search::Algorithm;
use crate::words::{sentences, t};

/// How a remark should feel, which the screen turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Pop,
    Good,
    Correction,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum Tag {
    Start, Pop, Turn, Round, StalePop, Blocked, TooCostly, Occupied, Dropped, Visited, NoBetter, Corrected, Reached,
    Done, NegativeCycle, Lucky, Wrong, Result, Agree, Disagree, Breakpoint, Unfinished, NotNeeded, Missed, NoPath, CutShort, TooLarge,
    Ready, Walk, Monster, Fight, Arrived, GuessedRight, GuessedWrong, Finished, WellDone,
    Accepted, Presentation, Live, FoolsBfs, Working, Saved, Changed, Reloaded, Warning, Note,
}

impl Tag {
    pub(crate) fn label(self) -> String {
        t!("tag", tag = <&str>::from(self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub tone: Tone,
    pub tag: Tag,
    pub text: String,
    /// The bytes of `text` that say the main thing.
    pub lead: usize,
}

impl Remark {
    pub(crate) fn new(tone: Tone, tag: Tag, text: String) -> Self {
        let text = capitalised(&text);
        Self { tone, tag, lead: text.len(), text }
    }

    pub(crate) fn note(text: String) -> Self {
        Self::new(Tone::Plain, Tag::Note, text)
    }

    /// Says which of several runs the remark is about, unless it names them already.
    pub(crate) fn of(self, algorithms: &[Algorithm]) -> Self {
        let titles: Vec<String> = algorithms.iter().map(|algorithm| algorithm.title()).collect();
        let algorithm = crate::words::list(&titles);
        if self.text.contains(&algorithm) {
            return self;
        }
        Self::new(self.tone, self.tag, t!("remark-of", algorithm, text = self.text))
    }

    /// Adds more sentences at the end.
    pub(crate) fn and(self, more: impl IntoIterator<Item = String>) -> Self {
        Self { text: sentences([self.text].into_iter().chain(more.into_iter().map(|text| capitalised(&text)))), ..self }
    }
}

/// A sentence may open with a node's name, which the middle of one has in small letters.
pub(crate) fn capitalised(text: &str) -> String {
    text.strip_prefix("node ").map_or_else(|| text.to_owned(), |rest| format!("Node {rest}"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_tag_has_a_label_of_its_own() {
        assert_eq!(Tag::VARIANTS.iter().map(|tag| tag.label()).collect::<HashSet<_>>().len(), Tag::VARIANTS.len());
    }
}
