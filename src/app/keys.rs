//! The one table of keys, gathered from the parts that own them. It drives dispatch, the footer and the help screen,
//! and a test holds the docs to it.

use super::action::Key::{self, Char, Ctrl, Esc};
use super::modes::{edit, explore, lesson, predict};
use super::{App, dialogs, player};
use crate::words::catalogue;

/// Where a binding applies. The app names those in force, the most particular first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Context {
    Search, Compare, Lesson, Question, Graded, Quiz, Editor,
    Help, Legend, Choices, Menu, Marks, Algorithms, Checklist, Breakpoints, Picker, Prompt, Confirm, Restore, Message,
    /// Wherever letters are not being typed.
    Letters,
    Always,
}

/// A number in a command is how many to go on by, or back if it is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Travel(player::Command),
    Explore(explore::Command),
    Page(isize),
    Predict(predict::Command),
    Edit(edit::Command),
    Dialog(dialogs::Command),
    Zoom(isize),
    Lessons,
    Legend,
    Present,
    Save,
    SaveFrame,
    Help,
    Language,
    Back,
    Quit,
    Suspend,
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

pub(super) const BACK: &[(Key, Command)] = &[(Esc, Command::Back)];
pub(super) const ZOOM: &[(Key, Command)] = &[(Char('z'), Command::Zoom(1)), (Char('Z'), Command::Zoom(-1))];

const EVERYWHERE: &[Binding] = &[
    bind(Context::Letters, "?", "help", &[(Char('?'), Command::Help)]),
    bind(Context::Letters, "Esc", "back", BACK),
    bind(Context::Letters, "q", "quit", &[(Char('q'), Command::Quit)]),
    bind(Context::Always, "Ctrl-T", "language", &[(Ctrl('t'), Command::Language)]),
    bind(Context::Always, "Ctrl-C", "", &[(Ctrl('c'), Command::Quit)]),
    bind(Context::Always, "Ctrl-Z", "", &[(Ctrl('z'), Command::Suspend)]),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Binding> {
    [explore::KEYS, lesson::KEYS, predict::KEYS, edit::KEYS, dialogs::KEYS, dialogs::legend::KEYS, EVERYWHERE]
        .into_iter()
        .flatten()
}

pub(crate) fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| all().filter(move |binding| binding.context == context))
}

/// Whether a binding applies, and no other has taken its first key.
pub(crate) fn is_in_force(contexts: &[Context], binding: &Binding) -> bool {
    let owner = bindings(contexts).find(|other| other.keys.iter().any(|(key, _)| *key == binding.keys[0].0));
    owner.is_some_and(|owner| owner.context == binding.context)
}

pub(crate) enum HelpRow {
    /// Of the few keys that the footer has, and those that work everywhere.
    First(Vec<&'static Binding>),
    Rule,
    More(Vec<&'static Binding>),
}

/// The help screen's rows, to be read down each of so many `columns`.
pub(crate) fn help(app: &App, columns: usize) -> Vec<HelpRow> {
    let contexts = app.mode.contexts(&app.player);
    let comes_first = |binding: &&Binding| match binding.context {
        Context::Letters | Context::Always => true,
        Context::Compare if !app.is_comparing() => false,
        _ => binding.hint().is_some(),
    };
    let listed = bindings(contexts).filter(|binding| is_in_force(contexts, binding) && binding.help().is_some());
    let (first, more): (Vec<&Binding>, Vec<&Binding>) = listed.partition(comes_first);
    let in_rows = |bindings: &[&'static Binding], kind: fn(Vec<&'static Binding>) -> HelpRow| -> Vec<HelpRow> {
        let rows = bindings.len().div_ceil(columns);
        (0..rows).map(|row| kind(bindings.iter().copied().skip(row).step_by(rows).collect())).collect()
    };
    let rule = (!more.is_empty()).then_some(HelpRow::Rule);
    in_rows(&first, HelpRow::First).into_iter().chain(rule).chain(in_rows(&more, HelpRow::More)).collect()
}

pub(crate) fn command(contexts: &[Context], key: Key) -> Option<Command> {
    let key = if let Char(c) = key { Char(plain(c)) } else { key };
    bindings(contexts).flat_map(|binding| binding.keys).find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}

/// The key that was pressed to get `c` out of a Chinese input method.
pub(crate) fn plain(c: char) -> char {
    match c {
        '【' | '「' => '[',
        '】' | '」' => ']',
        _ => crate::map::read::narrow(c),
    }
}

/// The place `by` on from `at`, in a ring of `len`.
pub(super) fn cycle(at: usize, by: isize, len: usize) -> usize {
    (at as isize + by).rem_euclid(len as isize) as usize
}
