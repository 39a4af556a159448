//! The queue, in the order in which it will be popped.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, padded, row};
use super::theme::{self, Paint};
use crate::app::App;
use crate::search::{Algorithm, Order, Phase, Search, Waiting};
use crate::teach::amount;
use crate::teach::quiz::Question;
use crate::words::grouped;

/// With this many rows, each entry gets one of its own.
const LIST_ROWS: u16 = 5;

/// Under a rule of its own.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let is_list = area.height > LIST_ROWS;
    let room = if is_list { area.height } else { area.area() as u16 / 7 };
    let mut entries: Vec<Waiting> = search.waiting().take(room.into()).collect();
    let hides_order = app.open_question().is_some_and(Question::is_about_pop);
    let order = match (search.algorithm().order(), entries.first(), entries.last()) {
        _ if hides_order => " · order hidden".to_owned(),
        (Order::Fifo, Some(first), Some(last)) if first.round == last.round => {
            format!(" · round {}", grouped(first.round))
        }
        (Order::Fifo, Some(first), Some(last)) => {
            format!(" · round {} │ {}", grouped(first.round), grouped(last.round))
        }
        (Order::Heap, Some(_), _) => " · best first".to_owned(),
        (Order::Buckets, Some(_), _) => " · bucket │ bucket".to_owned(),
        _ => String::new(),
    };
    let inner = padded(pen.section(area, &format!("Queue · {}{order}", grouped(search.queue_len()))));
    if hides_order {
        entries.sort_by_key(|entry| entry.cell);
    }
    if entries.is_empty() {
        return pen.line(row(inner, 0), Span::styled("empty", pen.theme.aside()));
    }

    let group = |entry: &Waiting| match search.algorithm().order() {
        _ if hides_order => None,
        Order::Fifo => Some(format!("round {}", grouped(entry.round))),
        Order::Buckets => Some(format!("bucket {}", grouped(entry.value))),
        Order::Heap => None,
    };
    let items: Vec<Line<'_>> = (entries.iter().enumerate())
        .map(|(at, entry)| {
            let opens = group(entry).filter(|own| at == 0 || group(&entries[at - 1]).as_ref() != Some(own));
            let is_next = at == 0 && !hides_order;
            if is_list {
                listed(pen, search, entry, is_next, opens)
            } else {
                inline(pen, search, entry, is_next, at > 0 && opens.is_some())
            }
        })
        .collect();
    let shown = if is_list {
        let shown = if search.queue_len() > inner.height.into() { usize::from(inner.height) - 1 } else { items.len() };
        pen.lines(inner, items.into_iter().take(shown));
        shown
    } else {
        pen.flow(inner, 1, items)
    };
    let last_row = row(inner, inner.height.saturating_sub(1));
    match search.queue_len() - shown {
        0 => {}
        more if is_list => pen.line(last_row, Span::styled(format!("  and {} more", grouped(more)), pen.theme.aside())),
        _ if inner.is_empty() => {}
        _ => pen.put(last_row.right(), last_row.y, "…", pen.theme.key()),
    }
}

fn paint(search: &Search, entry: &Waiting) -> Paint {
    match search.phase(entry.cell) {
        _ if entry.stale => theme::QUIET,
        Phase::QueuedAgain => theme::AGAIN,
        _ => theme::QUEUED,
    }
}

fn rank(search: &Search, entry: &Waiting) -> String {
    if search.algorithm() == Algorithm::AStar { format!("+{}", entry.estimate) } else { String::new() }
}

fn inline(pen: &Pen<'_>, search: &Search, entry: &Waiting, is_next: bool, opens_group: bool) -> Line<'static> {
    let lead = match (is_next, opens_group) {
        (true, _) => Span::styled("▶", pen.theme.key()),
        (_, true) => Span::styled("│ ", pen.theme.strong()),
        _ => Span::raw(""),
    };
    let text =
        format!("{} {}{}{}", entry.cell, entry.value, rank(search, entry), if entry.stale { " stale" } else { "" });
    Line::from(vec![lead, Span::styled(text, pen.theme.fill(paint(search, entry)))])
}

fn listed(pen: &Pen<'_>, search: &Search, entry: &Waiting, is_next: bool, group: Option<String>) -> Line<'static> {
    let cell_width = search.grid().size().last().to_string().len();
    let state = match search.phase(entry.cell) {
        _ if entry.stale => "stale",
        Phase::QueuedAgain => "again",
        _ => "",
    };
    let value = amount(search.grid().rules(), entry.value) + &rank(search, entry);
    Line::from(vec![
        Span::styled(if is_next { "▶ " } else { "  " }, pen.theme.key()),
        Span::styled("  ", pen.theme.fill(paint(search, entry))),
        Span::styled(format!(" {:cell_width$}", entry.cell.to_string()), pen.theme.strong()),
        Span::raw(format!(" {value:>7}  ")),
        Span::styled(format!("{state:7}"), pen.theme.text(Color::Magenta)),
        Span::styled(group.unwrap_or_default(), pen.theme.aside()),
    ])
}
