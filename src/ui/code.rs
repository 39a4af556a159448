//! The pseudocode, with the current line marked.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, below, row};
use super::theme::tone_paint;
use crate::app::App;
use crate::app::dialogs::first_row;
use crate::search::Search;
use crate::teach::code::{CodeLine, Role, current_role, differences, listing};
use crate::teach::{Tone, narrate};
use crate::words::{pad, t};

/// The column at which comments stand, in a panel that is wide enough for them.
const COMMENT_COLUMN: u16 = 34;
const COMMENTED_WIDTH: u16 = 56;

/// Says how many rows it took.
pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, area: Rect, airy: bool) -> u16 {
    let lines = listing(search.algorithm(), search.problem());
    let air = u16::from(airy);
    draw_lines(pen, search, &lines, &[], below(area, air));
    area.height.min(lines.len() as u16 + 2 * air)
}

/// Under a rule of its own: every line if they fit, else those in which the runs differ.
pub(crate) fn draw_beside_others(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let differing = differences(&app.player().stage.algorithms(), search.problem());
    let mut lines = listing(search.algorithm(), search.problem());
    let is_abridged = lines.len() >= area.height.into() && !differing.is_empty();
    if is_abridged {
        lines.retain(|line| differing.contains(&line.role));
        lines.iter_mut().for_each(|line| line.text = format!(" {}", line.text.trim_start()));
    }
    let inner = pen.section(area, &t!("code-heading", differing = differing.len()));
    draw_lines(pen, search, &lines, &differing, inner);
}

fn draw_lines(pen: &mut Pen<'_>, search: &Search, lines: &[CodeLine], differing: &[Role], area: Rect) {
    let current = current_role(search);
    let tone = search.step().relax().map_or(Tone::Pop, |relax| narrate::verdict(search.problem(), &relax).0);
    let highlight = pen.theme.chip(tone_paint(tone));
    let at = lines.iter().position(|line| line.role == current).unwrap_or(0);
    for (y, line) in (0..area.height).zip(lines.iter().skip(first_row(at, lines.len(), area.height))) {
        let differs = differing.contains(&line.role);
        let is_current = line.role == current;
        let marks = format!("{}{}", if is_current { '▶' } else { ' ' }, if differs { '≠' } else { ' ' });
        let aside =
            line.comment.as_ref().filter(|_| area.width >= COMMENTED_WIDTH).map(|comment| format!("# {comment}"));
        let text = pad(&line.text, if aside.is_some() { COMMENT_COLUMN } else { 0 });
        let [code_style, aside_style] = match (is_current, differs) {
            (true, _) => [highlight; 2],
            (false, true) => [pen.theme.text(Color::Magenta).patch(pen.theme.strong()), pen.theme.aside()],
            (false, false) => [Default::default(), pen.theme.aside()],
        };
        if is_current {
            pen.buffer.set_style(row(area, y), highlight);
        }
        pen.line(
            row(area, y),
            Line::from(vec![
                Span::styled(marks + &text, code_style),
                Span::styled(aside.unwrap_or_default(), aside_style),
            ]),
        );
    }
}
