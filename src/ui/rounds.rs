//! Each node's value after each round.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use super::theme;
use crate::rules::Value;
use crate::search::Search;
use crate::teach::rounds;
use crate::words::{pad, pad_left, t, width};

/// A heading, the names, and one round.
const LEAST_ROWS: u16 = 3;

/// Says whether there is such a table, and it fitted. What a round has changed is bold.
pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, area: Rect) -> bool {
    let Some(table) = rounds::table(search).filter(|_| area.height >= LEAST_ROWS) else { return false };
    let (problem, theme) = (search.problem(), pen.theme);
    let text = |value: Option<Value>| value.map_or_else(|| theme.infinity().to_owned(), |value| problem.number(value));
    let names: Vec<String> = problem.nodes().map(|node| problem.label(node)).collect();
    let widest =
        table.iter().flatten().map(|&value| width(&text(value))).chain(names.iter().map(|name| width(name))).max();
    let needed = (widest.unwrap_or(0) + 1) * names.len() as u16;
    let label = |round: usize, is_long: bool| if is_long { t!("rounds-row", round) } else { round.to_string() };
    let label_width = |is_long: bool| width(&label(table.len(), is_long));
    let Some(is_long) = [true, false].into_iter().find(|&is_long| label_width(is_long) + needed <= area.width) else {
        return false;
    };
    let (labels, inner) = (label_width(is_long), pen.section(area, &t!("rounds-heading")));
    let column = ((area.width - labels) / names.len() as u16).min(widest.unwrap_or(0) + 3);
    let heading = pad(&if is_long { t!("list-node") } else { String::new() }, labels);
    let heading = Line::styled(names.iter().fold(heading, |line, name| line + &pad_left(name, column)), theme.aside());
    let corrected = search
        .step()
        .relax()
        .filter(|relax| search.has_just_improved() && relax.old.is_some())
        .map(|relax| relax.to.index());
    let row = |(round, values): (usize, &Vec<Option<Value>>)| {
        let is_last = round + 1 == table.len();
        let cell = |(node, &value): (usize, &Option<Value>)| {
            let style = match round.checked_sub(1).is_some_and(|before| table[before][node] != value) {
                true if is_last && corrected == Some(node) => theme.stroke(theme::FIX).patch(theme.strong()),
                true => theme.strong(),
                false => theme.aside(),
            };
            Span::styled(pad_left(&text(value), column), style)
        };
        let label =
            Span::styled(pad(&label(round, is_long), labels), if is_last { Default::default() } else { theme.aside() });
        [label].into_iter().chain(values.iter().enumerate().map(cell)).collect::<Line<'_>>()
    };
    let first = table.len().saturating_sub(usize::from(inner.height) - 1);
    pen.lines(inner, [heading].into_iter().chain(table.iter().enumerate().skip(first).map(row)));
    true
}
