//! The textbook's array `M`, in place of the queue, and the links that its path follows.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::Pen;
use super::theme;
use crate::app::dialogs::first_row;
use crate::rules::Direction;
use crate::run::{Ledger, Walk};
use crate::search::Search;
use crate::words::{pad, t};

const INDEX_WIDTH: u16 = 7;

fn line(pen: &Pen<'_>, search: &Search, ledger: &Ledger, index: usize, is_current: bool) -> Option<Line<'static>> {
    let entry = ledger.entry(index, search.step_number())?;
    let next = entry.next.map_or_else(|| "-1".to_owned(), |next| next.to_string());
    let text = format!(
        "{} {}{} t={} next={next}",
        if is_current { '▶' } else { ' ' },
        pad(&format!("M[{index}]"), INDEX_WIDTH),
        search.problem().label(entry.node),
        entry.value
    );
    let is_popped = (index as u64) < search.counters().pops && !search.is_finished();
    Some(Line::styled(
        text,
        if is_current {
            pen.theme.chip(theme::EXPANDING)
        } else if is_popped {
            pen.theme.aside()
        } else {
            Default::default()
        },
    ))
}

/// Draws the entries of the textbook's array that lie around its `head`.
pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, ledger: &Ledger, area: Rect) {
    let popped = search.counters().pops as usize;
    let (head, tail) = (popped.saturating_sub(1), popped + search.queue_len());
    let inner = pen.section(area, &t!("ledger-heading", head, tail));
    let first = head.min(tail.saturating_sub(inner.height.into()));
    let lines: Vec<Line<'_>> = (first..tail)
        .take(inner.height.into())
        .filter_map(|index| line(pen, search, ledger, index, index == head))
        .collect();
    pen.lines(inner, lines);
}

/// The entries that `walk` passes through, in the order of their links.
pub(crate) fn draw_chain(pen: &mut Pen<'_>, search: &Search, ledger: &Ledger, walk: &Walk, beat: u32, area: Rect) {
    let is_backward = search.problem().direction() == Direction::Backward;
    let inner = pen.section(area, &t!("chain-heading", backward = is_backward));
    let (place, last) = (walk.moment(beat).position, walk.nodes.len() - 1);
    let (end, at) = if is_backward { (walk.nodes[0], place) } else { (walk.nodes[last], last - place) };
    let shown = ledger.chain(end).enumerate().skip(first_row(at, last + 1, inner.height)).take(inner.height.into());
    let lines: Vec<Line<'_>> =
        shown.filter_map(|(place, entry)| line(pen, search, ledger, entry.index, place == at)).collect();
    pen.lines(inner, lines);
}
