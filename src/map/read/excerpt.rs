//! Showing the line of a file at which something is wrong.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::{CONTEXT, Location, head, line_around, shortened};
use crate::words::{printable, t};

/// A piece of one line, with the fault marked in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(super) location: Location,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The excerpt that shows these bytes of `text`.
    pub(crate) fn of(text: &str, place: Range<usize>) -> Self {
        let line = line_around(text, place.start);
        let (before, end) = (&text[line.start..place.start], place.end.min(line.end));
        let mut shown = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("[...]{}", printable(&before[cut..])),
            None => printable(before),
        };
        let from = shown.len();
        shown += &shortened(&text[place.start..end]);
        let marked = from..shown.len();
        if head(&text[place.start..end], CONTEXT).len() == end - place.start {
            shown += &shortened(&text[end..line.end]);
        }
        Self { location: Location::of(text, place.start), text: shown, marked }
    }

    /// `cause`, after the line and the column.
    pub(crate) fn placed(&self, cause: &str) -> String {
        t!("at-line", line = self.location.line.to_string(), column = self.location.column.to_string(), cause)
    }
}

/// The whole report of an error: its `title`, the line with a caret, and what to do.
pub(crate) fn report(title: &str, excerpt: Option<&Excerpt>, helps: &[String]) -> String {
    let mut group = Group::with_title(Level::ERROR.no_name().primary_title(printable(title)));
    if let Some(excerpt) = excerpt {
        let caret = AnnotationKind::Primary.span(excerpt.marked.clone());
        group = group.element(Snippet::source(&excerpt.text).line_start(excerpt.location.line).annotation(caret));
    }
    for help in helps {
        group = group.element(Level::HELP.with_name(t!("help-label")).message(printable(help)));
    }
    Renderer::plain().render(&[group])
}
