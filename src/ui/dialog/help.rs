//! The help screen, printed from the live bindings.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::keys::HelpRow;
use crate::app::layout::{DialogLayout, HELP_COLUMN_GAP};
use crate::ui::glyphs::key_label;
use crate::ui::pen::{Pen, row};
use crate::words::{pad_left, t};

/// The keys stand right-aligned in this many columns.
const KEYS_WIDTH: u16 = 9;

pub(crate) fn draw(pen: &mut Pen<'_>, areas: &DialogLayout, scroll: usize) {
    pen.panel(areas.frame, &t!("help-heading"));
    pen.line(row(areas.above, 0), pen.prose(&t!("help-lead")));
    let (theme, hidden) = (pen.theme, areas.rows - 1);
    let pitch = (areas.list.width + HELP_COLUMN_GAP) / areas.help.len().max(1) as u16;
    for (at, rows) in (0..).zip(&areas.help) {
        let column = Rect { x: areas.list.x + at * pitch, width: pitch - HELP_COLUMN_GAP, ..areas.list };
        for (y, help) in (0..column.height).zip(rows.iter().skip(scroll.min(hidden))) {
            match help {
                HelpRow::Heading(task) => {
                    pen.section(row(column, y), &t!("help-task", task = <&str>::from(task)));
                }
                HelpRow::Key(binding) => {
                    let label = Span::styled(pad_left(&key_label(binding.label, theme), KEYS_WIDTH) + " ", theme.key());
                    pen.line(row(column, y), vec![label, Span::raw(binding.help().unwrap_or_default())]);
                }
                HelpRow::Blank => {}
            }
        }
    }
    if scroll < hidden {
        pen.put(areas.frame.right() - 1, areas.list.bottom() - 1, "▼", theme.key());
    }
}
