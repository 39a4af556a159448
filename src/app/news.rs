//! What is said of a document when it opens.

use crate::map::document::Document;
use crate::teach::{Remark, Tag, Tone};
use crate::words::{as_sentence, t};

/// The first of the file's warnings, or else how it was read.
pub(super) fn news(document: &Document) -> Option<Remark> {
    let legend =
        document.map().grid().filter(|_| document.file.doubt.is_some()).map(|grid| grid.grid_legend().to_string());
    let guess = document.file.doubt.as_ref().map(|doubt| match doubt.choices.first() {
        Some(choice) if doubt.unsure.is_empty() => t!("read-by-guess", reading = choice.label()),
        _ => t!("read-by-guess", reading = legend.unwrap_or_default()),
    });
    let Some((first, others)) = document.file.warnings().split_first().filter(|_| guess.is_none()) else {
        let reading = as_sentence(&guess.or(document.file.reading.clone())?);
        // The dialog of a graph has only the forms of its edges.
        let can_change = document.file.doubt.is_some() || document.map().graph().is_none();
        return Some(Remark::note(reading).and([t!("reading-keys", can_change)]));
    };
    let more = (!others.is_empty()).then(|| t!("more-warnings", more = others.len()));
    Some(Remark::new(Tone::Correction, Tag::Warning, as_sentence(first)).and(more))
}
