//! What can lie over the screen and take the keys.

use std::path::PathBuf;

use super::action::Draft;
use super::document::Document;
use super::keys::Context;
use super::picker::Picker;
use crate::map::Rules;
use crate::map::generate::Style;
use crate::search::{Breakpoint, History};
use crate::teach::lesson::Lesson;

#[derive(Debug)]
pub(crate) enum Dialog {
    Help { scroll: usize },
    Menu { menu: Menu, selected: usize },
    Picker(Box<Picker>),
    Prompt(Prompt),
    Confirm(Risk),
    Restore(Box<Draft>),
    Message { title: &'static str, text: String },
}

#[derive(Debug)]
pub(crate) enum Menu {
    Lessons(Vec<Lesson>),
    Algorithms,
    Breakpoints(Vec<Breakpoint>),
    /// One history for each run on show; their offers are listed one run after another.
    Why(Vec<History>),
}

#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    pub asking: Asking,
    pub text: String,
    /// Whether `text` is still our suggestion, which typing replaces.
    pub suggested: bool,
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asking {
    Step,
    Mv,
    Size,
    FileName,
    GeneratedSize { rules: Rules, style: Style, seed: u64 },
}

/// Something that would lose the user's work.
#[derive(Debug)]
pub(crate) enum Risk {
    Quit,
    Open(Box<Document>),
    Overwrite(PathBuf),
}

impl Dialog {
    pub(crate) fn prompt(asking: Asking, suggestion: impl ToString) -> Self {
        Self::Prompt(Prompt { asking, text: suggestion.to_string(), suggested: true, problem: None })
    }

    /// Whether accepting it may write a file or lose work.
    pub(crate) fn is_grave(&self) -> bool {
        matches!(self, Self::Confirm(_) | Self::Restore(_) | Self::Prompt(Prompt { asking: Asking::FileName, .. }))
    }

    pub(crate) fn contexts(&self) -> &'static [Context] {
        use Context::{Always, Breakpoints, Checklist, Confirm, Help, Letters, Message};
        match self {
            Self::Help { .. } => &[Help, Letters, Always],
            Self::Menu { menu: Menu::Breakpoints(_), .. } => &[Breakpoints, Checklist, Letters, Always],
            Self::Menu { menu: Menu::Algorithms, .. } => &[Checklist, Letters, Always],
            Self::Menu { .. } => &[Context::Menu, Letters, Always],
            Self::Picker(_) => &[Context::Picker, Always],
            Self::Prompt(_) => &[Context::Prompt, Always],
            Self::Confirm(_) => &[Confirm, Always],
            Self::Restore(_) => &[Context::Restore, Letters, Always],
            Self::Message { .. } => &[Message, Letters, Always],
        }
    }
}

impl Menu {
    pub(crate) fn len(&self, rules: Rules) -> usize {
        match self {
            Self::Lessons(lessons) => lessons.len(),
            Self::Algorithms => crate::search::Algorithm::all_for(rules).count(),
            Self::Breakpoints(breakpoints) => breakpoints.len(),
            Self::Why(histories) => histories.iter().map(|history| history.offers.len()).sum(),
        }
    }
}

/// The first row on show, in a list with `room` rows that keeps `selected` in the middle.
pub(crate) fn first_row(selected: usize, len: usize, room: u16) -> usize {
    selected.saturating_sub(usize::from(room) / 2).min(len.saturating_sub(room.into()))
}
