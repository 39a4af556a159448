//! The work that a run has done: in a few words while it goes, and as its side of the scoreboard.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, row};
use super::theme;
use crate::app::App;
use crate::search::{Counters, Search};
use crate::teach::summary;
use crate::words::{grouped, pad, t, width};

/// The height of the score panel, with its heading.
pub(super) const ROWS: u16 = 5;

/// Draws as many counters as fit at the right of `line`.
pub(super) fn counters(pen: &mut Pen<'_>, line: Rect, search: &Search) {
    let Counters { pops, corrections, .. } = search.counters();
    let (pops, corrections) = (summary::pops(search.algorithm(), pops), t!("count-corrections", corrections));
    let forms = [format!(" {pops} · {corrections}"), format!(" {pops}")];
    if let Some(text) = forms.into_iter().find(|text| width(text) + 1 < line.width) {
        pen.draw(line, Line::from(Span::styled(text, pen.theme.aside())).right_aligned());
    }
}

fn figures(counters: Counters) -> [u64; 4] {
    [counters.pops, counters.relaxations, counters.corrections, counters.peak_queue]
}

/// Draws a run's score under a line. Each bar is drawn against the largest figure of its kind.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, lane: usize, area: Rect) {
    let Some(score) = app.player().runs.score(lane) else { return };
    let inner = pen.section(area, &t!("score-heading"));
    let verdict = match score.correct {
        _ if score.gave_up => pen.chip(&t!("row-gave-up"), theme::WRONG),
        _ if score.cycle.is_some() => pen.chip(&t!("row-cycle"), theme::CORRECTED),
        correct => pen.chip(&t!("score-verdict", correct), if correct { theme::REACHED } else { theme::WRONG }),
    };
    pen.draw(row(area, 0), Line::from(verdict).right_aligned());

    let all: Vec<[u64; 4]> = (0..app.player().runs.lanes().len())
        .filter_map(|lane| app.player().runs.score(lane))
        .map(|score| figures(score.counters))
        .collect();
    let digits = grouped(all.iter().flatten().max().unwrap_or(&0)).len();
    let [relaxations, corrections] = [t!("label-relaxations"), t!("label-corrections")];
    let labels = match score.algorithm.has_queue() {
        true => vec![t!("label-pops"), relaxations, corrections, t!("label-peak")],
        false => vec![t!("label-turns"), relaxations, corrections],
    };
    let label_width = labels.iter().map(|label| width(label)).max().unwrap_or(0) + 1;
    let lines: Vec<Line<'_>> = (labels.iter().zip(figures(score.counters)).enumerate())
        .map(|(kind, (label, figure))| {
            let most = all.iter().map(|figures| figures[kind]).max().unwrap_or(0).max(1);
            let room = u64::from(inner.width).saturating_sub(digits as u64 + u64::from(label_width) + 1);
            let room = if app.is_comparing() { room } else { 0 };
            Line::from(vec![
                Span::raw(pad(label, label_width)),
                Span::styled(format!("{:>digits$} ", grouped(figure)), pen.theme.strong()),
                Span::styled("━".repeat((figure * room).div_ceil(most) as usize), pen.theme.text(Color::Blue)),
            ])
        })
        .collect();
    pen.lines(inner, lines);
}
