//! The code, with the current line marked and this step's numbers beside the lines that it ran.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, row};
use super::theme::{self, tone_paint};
use crate::app::App;
use crate::app::dialogs::first_row;
use crate::search::Search;
use crate::teach::code::{current_role, differences, figures, listing};
use crate::teach::{Tone, narrate};
use crate::words::{t, width};

/// The panel is no wider than this. Otherwise the numbers would stand too far from their lines.
const MOST_WIDTH: u16 = 60;

/// Whether the lines that differ fit side by side. Code that is cut off would mislead.
pub(crate) fn fits(app: &App, area: Rect) -> bool {
    let (algorithms, problem) = (app.player().runs.algorithms(), app.problem());
    let differing = differences(&algorithms, problem);
    let mut lines = algorithms.iter().flat_map(|&algorithm| listing(algorithm, problem));
    !app.is_comparing()
        || lines.all(|line| !differing.contains(&line.role) || width(line.text.trim_start()) <= area.width)
}

/// Every line if they fit. Otherwise, side by side, just those in which the runs differ.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    // A heading with no code under it would only puzzle.
    if area.height < 2 {
        return;
    }
    let mut differing = differences(&app.player().runs.algorithms(), search.problem());
    let mut lines = listing(search.algorithm(), search.problem());
    let is_cramped = lines.len() >= area.height.into() || lines.iter().any(|line| width(&line.text) > area.width);
    let title = if is_cramped && !differing.is_empty() {
        lines.retain(|line| differing.contains(&line.role));
        let indent = if lines.iter().all(|line| width(line.text.trim_start()) + 2 <= area.width) { "  " } else { "" };
        for line in &mut lines {
            line.text = indent.to_owned() + line.text.trim_start();
        }
        differing.clear();
        t!("code-differing")
    } else {
        t!("code-heading", differing = differing.len())
    };
    let area = Rect { width: area.width.min(MOST_WIDTH), ..pen.section(area, &title) };

    let current = current_role(search);
    let tone = search.step().relax().map_or(Tone::Pop, |relax| narrate::verdict(search.problem(), &relax).0);
    let at = lines.iter().position(|line| line.role == current).unwrap_or(0);
    let first = first_row(at, lines.len(), area.height);
    for (y, line) in (0..area.height).zip(lines.iter().skip(first)) {
        // Grey arrows in the margin say that the code goes on.
        let more = match y {
            0 if first > 0 => Some("↑"),
            _ if y + 1 == area.height && first + usize::from(area.height) < lines.len() => Some("↓"),
            _ => None,
        };
        let (differs, is_current, place) =
            (differing.contains(&line.role), line.role == current && app.recap.is_none(), row(area, y));
        let style = if differs { pen.theme.text(Color::Magenta).patch(pen.theme.strong()) } else { Default::default() };
        // An open question is about the next step, and the last one's numbers would seem to answer it.
        let numbers =
            figures(search, line.role).filter(|_| app.mode().open_question().is_none() && app.recap.is_none());
        let forms = match (numbers, &line.comment) {
            (Some(numbers), _) => {
                let tight = numbers.replace(" = ", "=").replace(" ≈ ", "≈").replace(" > ", ">").replace(" < ", "<");
                let result = numbers.rsplit(' ').next().unwrap_or_default().to_owned();
                vec![numbers, tight, result]
            }
            (None, Some(comment)) if search.step_number() == 0 => vec![comment.clone()],
            _ => Vec::new(),
        };
        let note = forms.into_iter().find(|form| width(&line.text) + width(form) < place.width).unwrap_or_default();
        let note_style = if search.step_number() == 0 { pen.theme.aside() } else { pen.theme.stroke(theme::LIT) };
        pen.line(place, Span::styled(&line.text, style));
        pen.draw(place, Line::from(Span::styled(note, note_style)).right_aligned());
        // The marks stand in the indent, which only the first line lacks.
        let mark = is_current.then_some("▶").or(differs.then_some("≠")).or(more);
        if let Some(mark) = mark.filter(|_| line.text.starts_with(' ')) {
            pen.put(place.x, place.y, mark, if differs { style } else { pen.theme.aside() });
        }
        if is_current {
            pen.buffer.set_style(place, pen.theme.chip(tone_paint(tone)));
        }
    }
}
