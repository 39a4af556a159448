//! Why a file is not a map, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::{Location, head, line_around, range_of};
use super::{Choice, Doubt};
use crate::words::{printable, t};

/// Characters of a long line that are kept on each side of the fault.
const CONTEXT: usize = 30;

/// Why a file is not a map, or what is unclear in it. It prints as one line: `line 3, column 3: unknown symbol…`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.placed_cause())]
pub struct ReadError {
    pub(super) cause: String,
    help: Vec<String>,
    /// Counted from 1.
    case: Option<usize>,
    excerpt: Option<Box<Excerpt>>,
    /// Where the file can be read in more than one way.
    pub(super) doubt: Option<Box<Doubt>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    location: Location,
    text: String,
    marked: Range<usize>,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.location.line)
    }

    /// The character of that line at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.location.column)
    }

    pub(in crate::map) fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_deref()
    }

    pub(crate) fn new(cause: impl AsRef<str>) -> Self {
        Self { cause: printable(cause.as_ref()), help: Vec::new(), case: None, excerpt: None, doubt: None }
    }

    /// Points at `part`, which must be a slice of `text`.
    pub(super) fn at(text: &str, part: &str, cause: impl AsRef<str>) -> Self {
        Self::new(cause).placed(text, range_of(text, part))
    }

    /// Points at these bytes of `text`.
    pub(crate) fn placed(self, text: &str, place: Range<usize>) -> Self {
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
        let excerpt = Excerpt { location: Location::of(text, place.start), text: shown, marked };
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    pub(super) fn help(mut self, help: impl AsRef<str>) -> Self {
        self.help.push(printable(help.as_ref()));
        self
    }

    /// Makes it a question, and lists the flags of each answer that a command can give.
    pub(super) fn asking(self, doubt: Doubt) -> Self {
        let question = Doubt { cause: self.cause.clone(), choices: Vec::new(), ..doubt };
        Self { doubt: Some(Box::new(question)), ..self }.also_asking(doubt.choices)
    }

    /// More answers to its question.
    pub(super) fn also_asking(mut self, choices: Vec<Choice>) -> Self {
        let hints = choices
            .iter()
            .filter_map(|choice| Some(t!("choice-hint", label = choice.label(), flags = choice.flags()?)));
        self.help.extend(hints.map(|hint| printable(&hint)));
        self.doubt.iter_mut().for_each(|doubt| doubt.choices.extend(choices.iter().cloned()));
        self
    }

    /// Names the case, unless it is the first.
    pub(super) fn in_case(mut self, case: usize) -> Self {
        self.case = Some(case).filter(|&case| case > 1);
        self
    }

    fn placed_cause(&self) -> String {
        let cause = &self.cause;
        match (self.case, self.line().zip(self.column()).map(|(line, column)| (line.to_string(), column.to_string()))) {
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
        if let Some(excerpt) = &self.excerpt {
            let caret = AnnotationKind::Primary.span(excerpt.marked.clone());
            group = group.element(Snippet::source(&excerpt.text).line_start(excerpt.location.line).annotation(caret));
        }
        for help in &self.help {
            group = group.element(Level::HELP.with_name(t!("help-label")).message(help));
        }
        Renderer::plain().render(&[group])
    }
}

fn shortened(text: &str) -> String {
    let start = head(text, CONTEXT);
    printable(start) + if start.len() < text.len() { "[...]" } else { "" }
}

/// A piece of the file to name in a message.
pub(super) fn quoted(part: &str) -> String {
    format!("`{}`", shortened(part))
}

/// The number of the line on which `part` of `text` stands. It is text, since a message would group its digits.
pub(super) fn line_of(text: &str, part: &str) -> String {
    Location::of(text, range_of(text, part).start).line.to_string()
}
