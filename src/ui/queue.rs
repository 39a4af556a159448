//! The queue, in the order in which it will be popped.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, padded, row};
use super::theme::{self, Paint};
use crate::app::App;
use crate::search::{Order, Phase, Search, Waiting};
use crate::teach::quiz::Question;
use crate::words::{pad, pad_left, t, width};

/// With more rows than this, each entry gets one of its own.
const LIST_ROWS: u16 = 5;
/// No entry in a line takes fewer columns.
const LEAST_ENTRY_WIDTH: u16 = 7;
/// The width of a list's columns for the value and for a word on the entry.
const COLUMN: u16 = 7;

/// Under a rule of its own.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let is_list = area.height > LIST_ROWS;
    let room = if is_list { area.height } else { area.area() as u16 / LEAST_ENTRY_WIDTH };
    let mut entries: Vec<Waiting> = search.waiting().take(room.into()).collect();
    let hides_order = app.mode().open_question().is_some_and(Question::is_about_pop);
    let (order, len) = (search.algorithm().policy().order(), search.queue_len());
    let heading = match (order, entries.first().zip(entries.last())) {
        _ if hides_order => t!("queue-hidden", len),
        (Order::Fifo, Some((first, last))) if first.round == last.round => t!("queue-round", len, round = first.round),
        (Order::Fifo, Some((first, last))) => t!("queue-rounds", len, first = first.round, last = last.round),
        (Order::Stack, _) => t!("queue-stack", len),
        (Order::Deque, _) => t!("queue-deque", len),
        (Order::Heap, Some(_)) if !search.algorithm().is_exact() => t!("queue-nearest", len),
        (Order::Heap, Some(_)) => t!("queue-heap", len),
        (Order::Buckets, Some(_)) => t!("queue-buckets", len),
        _ => t!("queue", len),
    };
    let inner = padded(pen.section(area, &heading));
    if hides_order {
        entries.sort_by_key(|entry| entry.cell);
    }
    if entries.is_empty() {
        return pen.line(row(inner, 0), Span::styled(t!("queue-empty"), pen.theme.aside()));
    }

    let group = |entry: &Waiting| match order {
        Order::Fifo if !hides_order => Some(t!("group-round", round = entry.round)),
        Order::Buckets if !hides_order => Some(t!("group-bucket", value = search.problem().number(entry.value))),
        _ => None,
    };
    let column = entries.iter().map(|entry| width(&standing(search, entry))).fold(COLUMN, u16::max);
    let items: Vec<Line<'_>> = (entries.iter().enumerate())
        .map(|(at, entry)| {
            let opens = group(entry).filter(|own| at == 0 || group(&entries[at - 1]).as_ref() != Some(own));
            let is_next = at == 0 && !hides_order;
            if is_list {
                listed(pen, search, entry, is_next, opens, column)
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
        more if is_list => pen.line(last_row, Span::styled(format!("  {}", t!("queue-more", more)), pen.theme.aside())),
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
    let estimate = || search.problem().number(search.algorithm().estimate(search.problem(), entry.cell));
    match search.algorithm() {
        algorithm if !algorithm.policy().uses_estimate() => String::new(),
        // Where the value counts for nothing, a plus sign would say that it does.
        algorithm if !algorithm.is_exact() => t!("entry-to-go", estimate = estimate()),
        _ => format!("+{}", estimate()),
    }
}

fn inline(pen: &Pen<'_>, search: &Search, entry: &Waiting, is_next: bool, opens_group: bool) -> Line<'static> {
    let lead = match (is_next, opens_group) {
        (true, _) => Span::styled("▶", pen.theme.key()),
        (_, true) => Span::styled("│ ", pen.theme.strong()),
        _ => Span::raw(""),
    };
    let stale = if entry.stale { format!(" {}", t!("entry-stale")) } else { String::new() };
    let text = format!("{} {}{}{stale}", entry.cell, search.problem().number(entry.value), rank(search, entry));
    Line::from(vec![lead, Span::styled(text, pen.theme.fill(paint(search, entry)))])
}

fn standing(search: &Search, entry: &Waiting) -> String {
    search.problem().amount(entry.value) + &rank(search, entry)
}

fn listed(
    pen: &Pen<'_>,
    search: &Search,
    entry: &Waiting,
    is_next: bool,
    group: Option<String>,
    column: u16,
) -> Line<'static> {
    let cell_width = width(&search.problem().size().last().to_string());
    let state = match search.phase(entry.cell) {
        _ if entry.stale => t!("entry-stale"),
        Phase::QueuedAgain => t!("entry-again"),
        _ => String::new(),
    };

    Line::from(vec![
        Span::styled(if is_next { "▶ " } else { "  " }, pen.theme.key()),
        Span::styled("  ", pen.theme.fill(paint(search, entry))),
        Span::styled(format!(" {}", pad(&entry.cell.to_string(), cell_width)), pen.theme.strong()),
        Span::raw(format!(" {}  ", pad_left(&standing(search, entry), column))),
        Span::styled(pad(&state, COLUMN), pen.theme.text(Color::Magenta)),
        Span::styled(group.unwrap_or_default(), pen.theme.aside()),
    ])
}
