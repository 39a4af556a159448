//! The search in words: a sentence for each step, pseudocode, a cell's story, lessons and questions.

pub(crate) mod code;
pub(crate) mod lesson;
pub(crate) mod narrate;
pub(crate) mod quiz;
pub(crate) mod summary;
pub(crate) mod why;

/// How a remark should feel, which the screen turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Pop,
    Good,
    Correction,
    Bad,
}

/// A word or two that can be read from afar, and the sentence behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub tone: Tone,
    pub tag: &'static str,
    pub text: String,
}

impl Remark {
    pub(crate) fn new(tone: Tone, tag: &'static str, text: impl Into<String>) -> Self {
        Self { tone, tag, text: text.into() }
    }
}

/// A value with its unit.
pub(crate) fn amount(rules: crate::map::Rules, value: u32) -> String {
    let value = crate::words::grouped(value);
    match rules {
        crate::map::Rules::Chess => format!("{value} MV"),
        crate::map::Rules::Princess => format!("{value} s"),
    }
}
