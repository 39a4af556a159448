//! Choosing between the readings of a file, with the map and its answer following at once.

use std::sync::Arc;

use crate::app::command::DialogCommand;
use crate::app::request::{FileRequest, Request};
use crate::map::document::Document;
use crate::map::read::{Choice, Doubt};
use crate::run::{Job, Preview, PreviewError};

#[derive(Debug)]
pub(crate) struct ChoiceForm {
    document: Arc<Document>,
    pub doubt: Doubt,
    pub selected: usize,
    /// The map under the selected reading, or why there is none.
    pub preview: Job<Result<Preview, PreviewError>>,
}

/// Of `document`, read again with `choice`.
pub(super) fn preview(document: &Arc<Document>, choice: Choice) -> Job<Result<Preview, PreviewError>> {
    let document = Arc::clone(document);
    Preview::of(document.cells(), move || {
        document.answered(&choice).map(|document| Arc::clone(document.map())).map_err(PreviewError::from)
    })
}

impl ChoiceForm {
    pub(super) fn new(document: &Document, doubt: Doubt) -> Self {
        let document = Arc::new(document.clone());
        Self { preview: preview(&document, doubt.choices[0].clone()), document, doubt, selected: 0 }
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        let choice = self.doubt.choices[self.selected].clone();
        match command {
            DialogCommand::Accept if self.preview.result().is_none_or(Result::is_ok) => {
                return vec![Request::File(FileRequest::Answer(choice))];
            }
            DialogCommand::Select(_) => self.preview = preview(&self.document, choice),
            _ => {}
        }
        Vec::new()
    }
}
