//! Why a file is not a map, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::Span;
use crate::map::MapFile;
use crate::words::{printable, t};

/// Characters of a long line that are kept on each side of the fault.
const CONTEXT: usize = 30;

/// Why a file is not a map. It prints as one line: `line 3, column 3: unknown symbol…`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.placed_cause())]
pub struct ReadError {
    cause: String,
    help: Vec<String>,
    /// Counted from 1.
    case: Option<usize>,
    place: Option<Box<Place>>,
    /// The likeliest reading of a grid whose meaning is not certain.
    proposal: Option<Box<MapFile>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The character of that line at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    pub(super) fn new(cause: impl AsRef<str>) -> Self {
        Self { cause: printable(cause.as_ref()), help: Vec::new(), case: None, place: None, proposal: None }
    }

    pub(super) fn at(span: Span<'_>, cause: impl AsRef<str>) -> Self {
        let before = &span.line[..span.from];
        let column = before.chars().count() + 1;
        let mut excerpt = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("[...]{}", printable(&before[cut..])),
            None => printable(before),
        };
        let from = excerpt.len();
        let (marked, whole) = head(span.as_str());
        excerpt += &marked;
        let marked = from..excerpt.len();
        if whole {
            excerpt += &head(&span.line[span.to..]).0;
        }
        let place = Place { line: span.line_number, column, excerpt, marked };
        Self { place: Some(Box::new(place)), ..Self::new(cause) }
    }

    /// For a file of another kind, whose own parser gives `place` in bytes.
    pub(crate) fn within(text: &str, place: Range<usize>, cause: &str) -> Self {
        let start = text[..place.start].rfind('\n').map_or(0, |at| at + 1);
        let (line, line_number) = (text[start..].lines().next().unwrap_or_default(), text[..start].lines().count() + 1);
        let [from, to] = [place.start, place.end].map(|at| (at - start).min(line.len()));
        Self::at(Span { line, line_number, from, to }, cause)
    }

    pub(super) fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    pub(super) fn proposing(self, file: MapFile) -> Self {
        Self { proposal: Some(Box::new(file)), ..self }
    }

    pub(crate) fn proposal(&self) -> Option<MapFile> {
        self.proposal.as_deref().cloned()
    }

    /// For the visualizer, which asks the user rather than refuse.
    pub(crate) fn or_proposal(self) -> Result<MapFile, Self> {
        self.proposal().ok_or(self)
    }

    /// Names the case, unless it is the first.
    pub(super) fn in_case(mut self, case: usize) -> Self {
        self.case = Some(case).filter(|&case| case > 1);
        self
    }

    fn placed_cause(&self) -> String {
        let cause = &self.cause;
        let place = self.place.as_ref().map(|place| (place.line.to_string(), place.column.to_string()));
        match (self.case, place) {
            (Some(case), Some((line, column))) => t!("at-case-line", case, line, column, cause),
            (None, Some((line, column))) => t!("at-line", line, column, cause),
            (Some(case), None) => t!("at-case", case, cause),
            (None, None) => cause.clone(),
        }
    }

    /// The whole report on the file called `name`: the cause, the line with a caret, and what to do.
    pub(crate) fn report(&self, name: &str) -> String {
        let title = format!("{}: {self}", printable(name));
        let mut group = Group::with_title(Level::ERROR.no_name().primary_title(title));
        if let Some(place) = &self.place {
            let caret = AnnotationKind::Primary.span(place.marked.clone());
            group = group.element(Snippet::source(&place.excerpt).line_start(place.line).annotation(caret));
        }
        for help in &self.help {
            group = group.element(Level::HELP.with_name(t!("help-label")).message(help));
        }
        Renderer::plain().render(&[group])
    }
}

/// The start of `text`, and whether that is all of it.
fn head(text: &str) -> (String, bool) {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => (printable(&text[..cut]) + "[...]", false),
        None => (printable(text), true),
    }
}

/// A piece of the file to name in a message.
pub(super) fn quoted(span: Span<'_>) -> String {
    format!("`{}`", head(span.as_str()).0)
}
