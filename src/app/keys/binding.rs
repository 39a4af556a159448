//! One row of the key table.

use crate::app::command::Command;
use crate::app::input::Key;
use crate::words::catalogue;

/// Where a binding applies. The app names those in force, the most particular first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Context {
    Search, Compare, Lesson, Question, Graded, Quiz, Editor, GridEditor, GraphEditor, Selecting, NewEdge,
    Help, Legend, Choices, Menu, Marks, Algorithms, Checklist, Breakpoints, Picker, Prompt, Confirm, Restore, Message,
    /// Wherever letters are not being typed.
    Letters,
    Always,
}

/// What a user is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub(crate) enum HelpTopic {
    Lesson, Answer, Step, Compare, Open, Look, Ask, Learn, Paint, Select, Change, Set, Save, General,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub context: Context,
    /// The keys as the user reads them.
    pub label: &'static str,
    /// Its words are the attributes of the message `key-NAME`. A key with no name is not spoken of.
    pub name: &'static str,
    pub keys: &'static [(Key, Command)],
}

pub(super) const fn bind(
    context: Context,
    label: &'static str,
    name: &'static str,
    keys: &'static [(Key, Command)],
) -> Binding {
    Binding { context, label, name, keys }
}

impl Binding {
    /// A word for the footer.
    pub(crate) fn hint(&self) -> Option<String> {
        self.words("hint")
    }

    pub(crate) fn help(&self) -> Option<String> {
        self.words("help")
    }

    fn words(&self, attribute: &str) -> Option<String> {
        let id = format!("key-{}", self.name);
        catalogue().has_attr(&id, attribute).then(|| catalogue().get_attr(&id, attribute))
    }
}
