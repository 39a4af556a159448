//! The queue, in the order in which it will be popped.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::{Pen, flow_rows, right_of, row};
use super::theme::{self, Paint};
use crate::app::App;
use crate::app::layout::CARD_ROWS;
use crate::search::{Order, Phase, Search, Waiting};
use crate::teach::quiz::Question;
use crate::words::{pad, pad_left, t, width};

/// No entry takes fewer columns.
const LEAST_ENTRY_WIDTH: u16 = 7;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let mut entries: Vec<Waiting> =
        search.waiting().take(area.area() as usize / usize::from(LEAST_ENTRY_WIDTH)).collect();
    let hides_order = app.mode().open_question().is_some_and(Question::is_about_pop);
    let len = search.queue_len();
    let heading = match search.algorithm().policy().order() {
        _ if hides_order => t!("queue-hidden", len),
        Order::Stack => t!("queue-stack", len),
        Order::Deque => t!("queue-deque", len),
        Order::Heap if len > 1 && !search.algorithm().is_exact() => t!("queue-nearest", len),
        Order::Heap if len > 1 => t!("queue-heap", len),
        Order::Buckets if len > 1 => t!("queue-buckets", len),
        _ => t!("queue", len),
    };
    let heading = if width(&heading) <= area.width { heading } else { t!("queue", len) };
    let inner = pen.section(area, &heading);
    if !app.is_comparing() && search.step_number() > 0 {
        super::score::counters(pen, right_of(row(area, 0), width(&heading)), search.counters());
    }
    if hides_order {
        entries.sort_by_key(|entry| entry.cell);
    }
    if entries.is_empty() {
        pen.line(row(inner, 0), Span::styled(t!("queue-empty"), pen.theme.aside()));
    } else if inner.height >= CARD_ROWS - 1 {
        cards(pen, search, &entries, !hides_order, inner);
    } else {
        let mut items: Vec<Line<'_>> =
            entries.iter().enumerate().map(|(at, entry)| inline(pen, search, entry, at == 0 && !hides_order)).collect();
        // As many as fit beside the count of the others.
        loop {
            let more = (items.len() < len)
                .then(|| Line::styled(t!("queue-more", more = len - items.len()), pen.theme.aside()));
            let all: Vec<Line<'_>> = items.iter().cloned().chain(more).collect();
            if flow_rows(inner.width, 1, &all) <= inner.height || items.pop().is_none() {
                return pen.flow(inner, 1, all);
            }
        }
    }
}

fn paint(search: &Search, entry: &Waiting) -> Paint {
    match search.phase(entry.cell) {
        _ if entry.stale => theme::QUIET,
        Phase::QueuedAgain => theme::AGAIN,
        _ => theme::QUEUED,
    }
}

/// Its value, and whatever else it is ranked by.
fn standing(search: &Search, entry: &Waiting) -> String {
    let estimate = || search.problem().number(search.algorithm().estimate(search.problem(), entry.cell));
    let value = search.problem().number(entry.value);
    match search.algorithm() {
        algorithm if !algorithm.policy().uses_estimate() => value,
        // Where the value counts for nothing, a plus sign would say that it does.
        algorithm if !algorithm.is_exact() => t!("entry-to-go", estimate = estimate()),
        _ => format!("{value}+{}", estimate()),
    }
}

fn inline(pen: &Pen<'_>, search: &Search, entry: &Waiting, is_next: bool) -> Line<'static> {
    let stale = if entry.stale { format!(" {}", t!("entry-stale")) } else { String::new() };
    let text = format!("{} {}{stale}", entry.cell, standing(search, entry));
    Line::from(vec![
        Span::styled(if is_next { "▶" } else { "" }, pen.theme.key()),
        Span::styled(text, pen.theme.fill(paint(search, entry))),
    ])
}

fn cards(pen: &mut Pen<'_>, search: &Search, entries: &[Waiting], shows_next: bool, area: Rect) {
    let widest = entries.iter().map(|entry| width(&entry.cell.to_string()).max(width(&standing(search, entry)))).max();
    let card_width = widest.unwrap_or(0) + 2;
    let across = (area.width + 1) / (card_width + 1);
    let places = across * ((area.height + 1) / CARD_ROWS);
    let centred = |text: String| pad(&pad_left(&text, (card_width + width(&text)) / 2), card_width);
    for (at, entry) in (0..places).zip(entries) {
        let (x, y) = (area.x + at % across * (card_width + 1), area.y + at / across * CARD_ROWS);
        let (style, more) = (pen.theme.fill(paint(search, entry)), search.queue_len() - usize::from(at) - 1);
        pen.put(x, y, &centred(entry.cell.to_string()), style);
        pen.put(x, y + 1, &centred(standing(search, entry)), style.patch(pen.theme.strong()));
        if y + 2 == area.bottom() {
            let stale = format!("{} {}", standing(search, entry), t!("entry-stale"));
            if entry.stale && width(&stale) <= card_width {
                pen.put(x, y + 1, &centred(stale), style);
            }
            continue;
        }
        let word = match search.phase(entry.cell) {
            _ if entry.stale => t!("entry-stale"),
            _ if at == 0 && shows_next => t!("entry-next"),
            _ if at + 1 == places && more > 0 => t!("queue-more", more),
            Phase::QueuedAgain if pen.theme.needs_brackets() => t!("entry-again"),
            _ => continue,
        };
        pen.put(x, y + 2, &centred(word), pen.theme.aside());
    }
}
