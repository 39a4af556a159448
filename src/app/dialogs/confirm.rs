//! Questions whose answer may lose the user's work.

use crate::app::command::DialogCommand;
use crate::app::effect::Effect;
use crate::app::request::{Confirm, FileRequest, Request};

impl Confirm {
    pub(super) fn run(&self, command: DialogCommand) -> Vec<Request> {
        let request = match (command, self) {
            (DialogCommand::Accept, Self::Quit) => Request::Effect(Effect::Quit),
            (DialogCommand::Accept, Self::Open(document)) => Request::File(FileRequest::Open(document.clone())),
            (DialogCommand::Accept, Self::Overwrite(path)) => {
                Request::File(FileRequest::Save { path: path.clone(), is_confirmed: true })
            }
            (DialogCommand::Accept, Self::Restore(draft)) => Request::File(FileRequest::Restore(draft.clone())),
            (DialogCommand::Discard, Self::Restore(draft)) => Request::Effect(Effect::DropDraft(draft.path.clone())),
            _ => return Vec::new(),
        };
        vec![Request::Close, request]
    }
}
