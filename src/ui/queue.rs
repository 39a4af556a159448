//! The queue, in the order in which it will be popped.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::{Pen, right_of, row};
use super::theme::{self, Paint};
use crate::app::App;
use crate::app::layout::{CARD_ROWS, shows_sums};
use crate::search::{Order, Phase, Search, Waiting};
use crate::teach::quiz::Question;
use crate::words::{pad, pad_left, t, width};

/// No entry takes fewer columns.
const LEAST_ENTRY_WIDTH: u16 = 7;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let mut entries: Vec<Waiting> =
        search.waiting().take(area.area() as usize / usize::from(LEAST_ENTRY_WIDTH)).collect();
    let hides_order = app.mode().open_question().is_some_and(Question::is_about_pop);
    let (len, round) = (search.queue_len(), search.round().map_or(0, |round| round.number));
    let heading = match search.algorithm().policy().order() {
        Order::Sweep => t!("queue-sweep", len, round = next_round(search, 0).unwrap_or(round).max(1)),
        _ if hides_order => t!("queue-hidden", len),
        Order::Fifo if round > 0 && tells_rounds(search) => t!("queue-round", len, round),
        Order::Stack => t!("queue-stack", len),
        Order::Deque => t!("queue-deque", len),
        Order::Heap if len > 1 && !search.algorithm().is_exact() => t!("queue-nearest", len),
        Order::Heap if len > 1 && shows_sums(search) => t!("queue-sums", len),
        Order::Heap if len > 1 => t!("queue-heap", len),
        Order::Buckets if len > 1 => t!("queue-buckets", len),
        _ => t!("queue", len),
    };
    let is_too_long = width(&heading) > area.width && search.algorithm().has_queue();
    let heading = if is_too_long { t!("queue", len) } else { heading };
    let inner = pen.section(area, &heading);
    if !app.is_comparing() && search.step_number() > 0 {
        super::score::counters(pen, right_of(row(area, 0), width(&heading)), search);
    }
    if hides_order {
        entries.sort_by_key(|entry| entry.node);
    }
    if entries.is_empty() {
        pen.line(row(inner, 0), Span::styled(t!("queue-empty"), pen.theme.aside()));
    } else if shows_sums(search) && inner.height > 1 {
        sums(pen, search, &entries, !hides_order, inner);
    } else if inner.height >= CARD_ROWS - 1 {
        cards(pen, search, &entries, !hides_order, inner);
    } else {
        let items: Vec<Line<'_>> = entries
            .iter()
            .enumerate()
            .map(|(at, entry)| inline(pen, search, entry, Some(at).filter(|_| !hides_order)))
            .collect();
        pen.flow_counted(inner, 1, items, len);
    }
}

/// Rounds are taught on graphs. On a grid they would only crowd the queue, unless the algorithm has nothing else.
fn tells_rounds(search: &Search) -> bool {
    search.problem().graph().is_some() || !search.algorithm().has_queue()
}

/// The number of the next round, if it begins with the entry at this place in the queue.
fn next_round(search: &Search, at: usize) -> Option<u32> {
    search
        .round()
        .filter(|round| tells_rounds(search) && round.left as usize == at && search.queue_len() > at)
        .map(|round| round.number + 1)
}

fn paint(search: &Search, entry: &Waiting) -> Paint {
    match search.phase(entry.node) {
        _ if entry.stale => theme::QUIET,
        _ if !search.algorithm().has_queue() => theme::DONE,
        Phase::QueuedAgain => theme::QUEUED_AGAIN,
        _ => theme::QUEUED,
    }
}

/// Its value, and whatever else it is ranked by.
fn standing(search: &Search, entry: &Waiting) -> String {
    let estimate = || search.problem().number(search.algorithm().estimate(search.problem(), entry.node));
    let value = search.problem().number(entry.value);
    match search.algorithm() {
        algorithm if !algorithm.policy().uses_estimate() => value,
        // Where the value counts for nothing, a plus sign would say that it does.
        algorithm if !algorithm.is_exact() => t!("entry-to-go", estimate = estimate()),
        _ => format!("{value}+{}", estimate()),
    }
}

fn inline(pen: &Pen<'_>, search: &Search, entry: &Waiting, at: Option<usize>) -> Line<'static> {
    let stale = if entry.stale { format!(" {}", t!("entry-stale")) } else { String::new() };
    let label = search.problem().label(entry.node);
    // The bracket of a cell parts it from its value, and any other name needs a colon.
    let between = if label.ends_with(')') { " " } else { ": " };
    let text = format!("{}{between}{}{stale}", label, standing(search, entry));
    let begins_round = at.and_then(|at| next_round(search, at)).is_some() && search.algorithm().has_queue();
    Line::from(vec![
        Span::raw(if begins_round { "┃" } else { "" }),
        Span::styled(if at == Some(0) { "▶" } else { "" }, pen.theme.key()),
        Span::styled(text, pen.theme.fill(paint(search, entry))),
    ])
}

/// A row for each entry, with its distance, its estimate and their sum.
fn sums(pen: &mut Pen<'_>, search: &Search, entries: &[Waiting], shows_next: bool, area: Rect) {
    let problem = search.problem();
    let rows = usize::from(area.height);
    let shown = &entries[..entries.len().min(if search.queue_len() > rows { rows - 1 } else { rows })];
    let columns = |entry: &Waiting| {
        let estimate = problem.estimate(entry.node);
        let [value, estimate, sum] = [entry.value, estimate, entry.value + estimate].map(|value| problem.number(value));
        [problem.label(entry.node), value, estimate, sum]
    };
    let widths = [0, 1, 2, 3].map(|at| shown.iter().map(|entry| width(&columns(entry)[at])).max().unwrap_or(0));
    for (y, entry) in (0..).zip(shown) {
        let texts = columns(entry);
        let [value, estimate, sum] = [1, 2, 3].map(|at| pad_left(&texts[at], widths[at]));
        let (plain, strong) =
            if entry.stale { (pen.theme.aside(), pen.theme.aside()) } else { (Default::default(), pen.theme.strong()) };
        let word = match entry.stale {
            true => t!("entry-stale"),
            false if y == 0 && shows_next => t!("entry-first"),
            false => String::new(),
        };
        let mut line = Line::from(vec![
            pen.chip(&pad(&texts[0], widths[0]), paint(search, entry)),
            Span::styled(format!(" {value} + {estimate} = "), plain),
            Span::styled(sum, strong),
        ]);
        if line.width() + usize::from(width(&word)) < area.width.into() {
            line.push_span(Span::styled(format!(" {word}"), pen.theme.aside()));
        }
        pen.line(row(area, y), line);
    }
    if let more @ 1.. = search.queue_len() - shown.len() {
        pen.line(row(area, shown.len() as u16), Span::styled(t!("queue-more", more), pen.theme.aside()));
    }
}

fn cards(pen: &mut Pen<'_>, search: &Search, entries: &[Waiting], shows_next: bool, area: Rect) {
    let widest = entries
        .iter()
        .map(|entry| width(&search.problem().label(entry.node)).max(width(&standing(search, entry))))
        .max();
    let card_width = (widest.unwrap_or(0) + 2).max(LEAST_ENTRY_WIDTH);
    let across = (area.width + 1) / (card_width + 1);
    let places = across * ((area.height + 1) / CARD_ROWS);
    let centred = |text: String| pad(&pad_left(&text, (card_width + width(&text)) / 2), card_width);
    for (at, entry) in (0..places).zip(entries) {
        let (x, y) = (area.x + at % across * (card_width + 1), area.y + at / across * CARD_ROWS);
        let (style, more) = (pen.theme.fill(paint(search, entry)), search.queue_len() - usize::from(at) - 1);
        if at + 1 == places && more > 0 && y + 2 == area.bottom() {
            // With no row for a word under it, the last place counts the entries that are left out.
            pen.put(x, y, &t!("queue-more", more = more + 1), pen.theme.aside());
            break;
        }
        pen.put(x, y, &centred(search.problem().label(entry.node)), style);
        pen.put(x, y + 1, &centred(standing(search, entry)), style.patch(pen.theme.strong()));
        let round = next_round(search, at.into()).filter(|_| shows_next && search.algorithm().has_queue());
        if round.is_some() {
            pen.flood(Rect::new(x - 1, y, 1, 2), "┃", pen.theme.strong());
        }
        if y + 2 == area.bottom() {
            let stale = format!("{} {}", standing(search, entry), t!("entry-stale"));
            if entry.stale && width(&stale) <= card_width {
                pen.put(x, y + 1, &centred(stale), style);
            }
            continue;
        }
        let word = match search.phase(entry.node) {
            _ if at + 1 == places && more > 0 => t!("queue-more", more),
            _ if entry.stale => t!("entry-stale"),
            _ if round.is_some() => t!("rounds-row", round = round.unwrap_or(0)),
            _ if at == 0 && shows_next => t!("entry-next"),
            Phase::QueuedAgain if pen.theme.needs_brackets() => t!("entry-again"),
            _ => continue,
        };
        pen.put(x, y + 2, &centred(word), pen.theme.aside());
    }
}
