//! Questions whose answer may lose the user's work.

use std::path::PathBuf;

use super::Command;
use crate::app::action::{Draft, Effect, FileRequest, Request};
use crate::map::document::Document;

#[derive(Debug)]
pub(crate) enum Confirm {
    Quit,
    Open(Box<Document>),
    Overwrite(PathBuf),
    Restore(Box<Draft>),
}

impl Confirm {
    pub(super) fn run(&self, command: Command) -> Vec<Request> {
        let request = match (command, self) {
            (Command::Accept, Self::Quit) => Request::Effect(Effect::Quit),
            (Command::Accept, Self::Open(document)) => Request::File(FileRequest::Open(document.clone())),
            (Command::Accept, Self::Overwrite(path)) => {
                Request::File(FileRequest::Save { path: path.clone(), is_confirmed: true })
            }
            (Command::Accept, Self::Restore(draft)) => Request::File(FileRequest::Restore(draft.clone())),
            (Command::Discard, Self::Restore(draft)) => Request::Effect(Effect::DropDraft(draft.path.clone())),
            _ => return Vec::new(),
        };
        vec![Request::Close, request]
    }
}
