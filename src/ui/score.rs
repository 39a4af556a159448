//! One run's side of the scoreboard.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, padded, row};
use super::theme;
use crate::app::App;
use crate::search::Counters;
use crate::words::grouped;

const LABELS: [&str; 4] = ["pops", "relaxations", "corrections", "peak queue"];

fn figures(counters: Counters) -> [u64; 4] {
    [counters.pops, counters.relaxations, counters.corrections, counters.peak_queue]
}

/// Under a rule of its own. Each bar is drawn against the largest figure of its kind.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, lane: usize, area: Rect) {
    let Some(score) = app.stage.score(lane) else { return };
    let inner = padded(pen.section(area, "Score"));
    let verdict =
        if score.correct { pen.chip("✓ right", theme::REACHED) } else { pen.chip("✗ wrong", theme::WRONG) };
    pen.draw(padded(row(area, 0)), Line::from(verdict).right_aligned());

    let all: Vec<[u64; 4]> = (0..app.stage.lanes().len())
        .filter_map(|lane| app.stage.score(lane))
        .map(|score| figures(score.counters))
        .collect();
    let digits = grouped(all.iter().flatten().max().unwrap_or(&0)).len();
    let lines: Vec<Line<'_>> = (LABELS.iter().zip(figures(score.counters)).enumerate())
        .map(|(kind, (label, figure))| {
            let most = all.iter().map(|figures| figures[kind]).max().unwrap_or(0).max(1);
            let room = u64::from(inner.width).saturating_sub(digits as u64 + 13);
            Line::from(vec![
                Span::raw(format!("{label:12}")),
                Span::styled(format!("{:>digits$} ", grouped(figure)), pen.theme.strong()),
                Span::styled("━".repeat((figure * room).div_ceil(most) as usize), pen.theme.text(Color::Blue)),
            ])
        })
        .collect();
    pen.lines(inner, lines);
}
