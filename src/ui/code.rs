//! The pseudocode, with the current line marked.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::pen::{Pen, below, row};
use super::theme::tone_paint;
use crate::app::App;
use crate::app::dialog::first_row;
use crate::search::Search;
use crate::teach::code::{CodeLine, Role, current_role, differences, listing};
use crate::teach::{Tone, narrate};

/// The column at which comments stand, where there is room for them.
const ASIDE_COLUMN: usize = 34;

/// Says how many rows it took.
pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, area: Rect, airy: bool) -> u16 {
    let lines = listing(search.algorithm(), search.grid().rules());
    let air = u16::from(airy);
    draw_lines(pen, search, &lines, &[], below(area, air));
    area.height.min(lines.len() as u16 + 2 * air)
}

/// Under a rule of its own: every line if they fit, else those in which the runs differ.
pub(crate) fn draw_beside_others(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let differing = differences(&app.stage.algorithms(), search.grid().rules());
    let mut lines = listing(search.algorithm(), search.grid().rules());
    let is_abridged = lines.len() >= area.height.into() && !differing.is_empty();
    if is_abridged {
        lines.retain(|line| differing.contains(&line.role));
        lines.iter_mut().for_each(|line| line.text = format!(" {}", line.text.trim_start()));
    }
    let inner = pen.section(area, if differing.is_empty() { "Code" } else { "Code · ≠ differs" });
    draw_lines(pen, search, &lines, &differing, inner);
}

fn draw_lines(pen: &mut Pen<'_>, search: &Search, lines: &[CodeLine], differing: &[Role], area: Rect) {
    let current = current_role(search);
    let tone = search.step().relax().map_or(Tone::Pop, |relax| narrate::verdict(search.grid().rules(), &relax).0);
    let highlight = pen.theme.chip(tone_paint(tone));
    let at = lines.iter().position(|line| line.role == current).unwrap_or(0);
    for (y, line) in (0..area.height).zip(lines.iter().skip(first_row(at, lines.len(), area.height))) {
        let differs = differing.contains(&line.role);
        let is_current = line.role == current;
        let marks = format!("{}{}", if is_current { '▶' } else { ' ' }, if differs { '≠' } else { ' ' });
        let aside =
            Some(line.aside).filter(|aside| !aside.is_empty() && area.width >= 56).map(|aside| format!("# {aside}"));
        let text = if aside.is_some() { format!("{:ASIDE_COLUMN$}", line.text) } else { line.text.clone() };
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
