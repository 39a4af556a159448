//! A line of text that is being typed.

use tui_input::{Input, InputRequest};

use crate::app::command::DialogCommand;

#[derive(Debug)]
pub(crate) struct TextField {
    pub input: Input,
    /// Whether the text is still our suggestion, which typing replaces.
    pub is_suggested: bool,
}

impl TextField {
    pub(super) fn suggesting(text: String) -> Self {
        Self { input: text.into(), is_suggested: true }
    }

    pub(super) fn text(&self) -> &str {
        self.input.value().trim()
    }

    pub(super) fn insert(&mut self, text: impl Iterator<Item = char>) {
        if std::mem::take(&mut self.is_suggested) {
            self.input.reset();
        }
        for c in text {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    /// Erases, or moves the cursor. Says whether the text has changed.
    pub(super) fn edit(&mut self, command: DialogCommand) -> bool {
        let request = match command {
            DialogCommand::Erase => InputRequest::DeletePrevChar,
            DialogCommand::Delete => InputRequest::DeleteNextChar,
            DialogCommand::Clear => InputRequest::DeleteLine,
            DialogCommand::Across(..0) => InputRequest::GoToPrevChar,
            DialogCommand::Across(_) => InputRequest::GoToNextChar,
            DialogCommand::Select(..0) => InputRequest::GoToStart,
            DialogCommand::Select(_) => InputRequest::GoToEnd,
            _ => return false,
        };
        self.is_suggested = false;
        self.input.handle(request).is_some_and(|change| change.value)
    }
}
