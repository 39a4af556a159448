//! Choosing between the readings of a file, with its labelled lines, the map and the answer following at once.

use std::sync::Arc;

use super::TextField;
use crate::app::command::DialogCommand;
use crate::app::request::{FileRequest, Request};
use crate::judge::reading;
use crate::map::document::Document;
use crate::map::read::cause::End;
use crate::map::read::{Choice, Doubt};
use crate::run::{Drawn, Job, Preview, PreviewError};

#[derive(Debug)]
pub(crate) struct ChoiceForm {
    document: Arc<Document>,
    pub doubt: Doubt,
    pub selected: usize,
    /// The ends that the user has typed here. They hold under every reading.
    start: Option<String>,
    goal: Option<String>,
    pub typing: Option<TypedEnd>,
    /// The map under the selected reading, or why there is none.
    pub preview: Job<Result<Preview, PreviewError>>,
}

#[derive(Debug)]
pub(crate) struct TypedEnd {
    pub end: End,
    pub field: TextField,
    pub is_for_graph: bool,
}

/// A job that reads `document` again with `choice`, and solves it.
pub(super) fn preview(document: &Arc<Document>, choice: Choice) -> Job<Result<Preview, PreviewError>> {
    let document = Arc::clone(document);
    Preview::of_reading(document.extent(), move || {
        let read = document.answered(&choice, reading::propose)?;
        Ok(Drawn { map: Arc::clone(read.map()), lines: read.file.labelled })
    })
}

impl ChoiceForm {
    pub(super) fn new(document: &Document, doubt: Doubt) -> Self {
        let document = Arc::new(document.clone());
        let preview = preview(&document, doubt.choices[0].clone());
        Self { preview, document, doubt, selected: 0, start: None, goal: None, typing: None }
    }

    /// The selected reading, with the typed ends in the place of its own.
    pub(crate) fn choice(&self) -> Choice {
        let is_replaced = |part: &Choice| {
            matches!(part, Choice::Start(_)) && self.start.is_some()
                || matches!(part, Choice::Goal(_)) && self.goal.is_some()
        };
        let own = self.doubt.choices[self.selected].parts().iter().filter(|part| !is_replaced(part)).cloned();
        let typed = [self.start.clone().map(Choice::Start), self.goal.clone().map(Choice::Goal)];
        own.chain(typed.into_iter().flatten()).fold(Choice::NOTHING, Choice::and)
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(typing) = &mut self.typing {
            typing.field.insert(text.chars());
        }
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        match (command, &mut self.typing) {
            (DialogCommand::Accept, Some(TypedEnd { end, field, .. })) => {
                let own = if *end == End::Start { &mut self.start } else { &mut self.goal };
                *own = Some(field.text().to_owned()).filter(|text| !text.is_empty());
                self.typing = None;
                self.preview = preview(&self.document, self.choice());
            }
            (_, Some(typing)) => {
                typing.field.edit(command);
            }
            (DialogCommand::Accept, None) if self.preview.result().is_none_or(Result::is_ok) => {
                return vec![Request::File(FileRequest::Answer(self.choice()))];
            }
            (DialogCommand::Select(_), None) => self.preview = preview(&self.document, self.choice()),
            (DialogCommand::SetStart, None) => self.ask_for(End::Start, self.start.clone()),
            (DialogCommand::SetGoal, None) => self.ask_for(End::Goal, self.goal.clone()),
            _ => {}
        }
        Vec::new()
    }

    fn ask_for(&mut self, end: End, earlier: Option<String>) {
        let shown = self.preview.result().and_then(|result| result.as_ref().ok());
        let map = shown.map_or(self.document.map(), |preview| preview.optimum().problem().map());
        let field = TextField::suggesting(earlier.unwrap_or_default());
        self.typing = Some(TypedEnd { end, field, is_for_graph: map.graph().is_some() });
    }
}
