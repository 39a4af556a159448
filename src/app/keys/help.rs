//! The keys in force, in columns of groups by task.

use super::binding::{Binding, HelpTopic};
use super::table;

#[derive(Clone, Copy)]
pub(crate) enum HelpRow {
    Heading(HelpTopic),
    Key(&'static Binding),
    Blank,
}

/// The groups in up to `columns` columns, as short as they can be. Blank rows part them if that fits in `rows`.
pub(crate) fn help(is_offered: impl Fn(&Binding) -> bool, columns: usize, rows: usize) -> Vec<Vec<HelpRow>> {
    let group = |(task, bindings): (HelpTopic, &'static [Binding])| {
        let listed = bindings.iter().filter(|binding| is_offered(binding) && binding.help().is_some());
        let rows: Vec<HelpRow> = [HelpRow::Heading(task)].into_iter().chain(listed.map(HelpRow::Key)).collect();
        (rows.len() > 1).then_some(rows)
    };
    let groups: Vec<Vec<HelpRow>> = table::TABLE.into_iter().filter_map(group).collect();
    let shortest = |gap: usize| {
        (1..).map(|height| filled(&groups, height, gap)).find(|filled| filled.len() <= columns).unwrap_or_default()
    };
    Some(shortest(1)).filter(|airy| airy.iter().all(|column| column.len() <= rows)).unwrap_or_else(|| shortest(0))
}

/// A group goes to the next column rather than make its own higher than `height`.
fn filled(groups: &[Vec<HelpRow>], height: usize, gap: usize) -> Vec<Vec<HelpRow>> {
    let mut columns: Vec<Vec<HelpRow>> = Vec::new();
    for group in groups {
        match columns.last_mut().filter(|column| column.len() + gap + group.len() <= height) {
            Some(column) => column.extend(std::iter::repeat_n(&HelpRow::Blank, gap).chain(group)),
            None => columns.push(group.clone()),
        }
    }
    columns
}
