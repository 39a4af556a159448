//! What a problem wants printed.

use std::str::FromStr;

use crate::words::t;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Printing {
    pub answer: Option<Template>,
    /// What stands for a distance that does not exist. With a goal, it replaces the whole answer.
    pub no_path: Option<String>,
    /// What replaces the whole answer when a start reaches a negative cycle.
    pub negative_cycle: Option<String>,
}

/// An answer such as `Escaped in {} minute(s).`, cut at its placeholder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Template {
    pub before: String,
    /// `None` for an answer of words alone, such as `NO`.
    pub listing: Option<Listing>,
    pub after: String,
}

/// The distances that a placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Listing {
    /// The goal's distance or, with no goal, all of them on one line.
    #[strum(serialize = "")]
    Usual,
    /// All of them, one on each line.
    Lines,
    /// The same without those of the starts.
    Others,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("bad-answer", usual = "{}", lines = "{lines}", others = "{others}"))]
pub(crate) struct TemplateError;

impl Printing {
    /// Whether anything is said, so that an output can be compared word for word.
    pub(crate) fn is_stated(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn template(&self) -> &Template {
        static USUAL: Template =
            Template { before: String::new(), listing: Some(Listing::Usual), after: String::new() };
        self.answer.as_ref().unwrap_or(&USUAL)
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        Self {
            answer: self.answer.clone().or(other.answer.clone()),
            no_path: self.no_path.clone().or(other.no_path.clone()),
            negative_cycle: self.negative_cycle.clone().or(other.negative_cycle.clone()),
        }
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(text: &str) -> Result<Self, TemplateError> {
        let text = text.trim().replace('｛', "{").replace('｝', "}");
        let (before, listing, after) = match text.split_once('{') {
            None => (text.as_str(), None, ""),
            Some((before, rest)) => {
                let (name, after) = rest.split_once('}').ok_or(TemplateError)?;
                (before, Some(name.trim().parse().map_err(|_| TemplateError)?), after)
            }
        };
        match text.is_empty() || before.contains('}') || after.contains(['{', '}']) {
            true => Err(TemplateError),
            false => Ok(Self { before: before.to_owned(), listing, after: after.to_owned() }),
        }
    }
}
