//! Looking keys up in the table.

mod binding;
mod table;

pub(crate) use binding::{Binding, Context};

use super::command::Command;
use super::input::Key::{self, Char};

pub(crate) fn all() -> impl Iterator<Item = &'static Binding> {
    table::TABLE.into_iter().flatten()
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
pub(crate) fn help(contexts: &[Context], is_comparing: bool, columns: usize) -> Vec<HelpRow> {
    let comes_first = |binding: &&Binding| match binding.context {
        Context::Letters | Context::Always => true,
        Context::Compare if !is_comparing => false,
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
