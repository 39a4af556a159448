//! Looking keys up in the table.

mod binding;
mod help;
mod table;

pub(crate) use binding::{Binding, Context};
pub(crate) use help::{HelpRow, help};

use super::command::Command;
use super::input::Key::{self, Char};

pub(crate) fn all() -> impl Iterator<Item = &'static Binding> {
    table::TABLE.into_iter().flat_map(|(_, bindings)| bindings)
}

pub(crate) fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| all().filter(move |binding| binding.context == context))
}

/// Whether a binding applies, and no other has taken its first key.
pub(crate) fn is_in_force(contexts: &[Context], binding: &Binding) -> bool {
    let owner = bindings(contexts).find(|other| other.keys.iter().any(|(key, _)| *key == binding.keys[0].0));
    owner.is_some_and(|owner| owner.context == binding.context)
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
        _ => crate::words::narrow(c),
    }
}
