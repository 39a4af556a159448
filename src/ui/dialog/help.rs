//! The help screen, printed from the live bindings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::app::keys::{self, Binding};
use crate::app::layout::DialogLayout;
use crate::ui::glyphs::key_label;
use crate::ui::pen::{Pen, row};
use crate::words::{pad_left, t};

/// The keys stand right-aligned in this many columns.
const KEYS_WIDTH: u16 = 9;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, scroll: usize) {
    pen.panel(areas.frame, &t!("help-heading"));
    pen.line(row(areas.above, 0), pen.prose(&t!("help-lead")));
    let entries = keys::help(app.mode().contexts(app.player()));
    let theme = pen.theme;
    let line = |binding: &&Binding| {
        Line::from(vec![
            Span::styled(pad_left(&key_label(binding.label, theme), KEYS_WIDTH) + " ", theme.key()),
            Span::raw(binding.help().unwrap_or_default()),
        ])
    };
    let columns = areas.columns;
    let rows = entries.len().div_ceil(columns);
    let hidden = areas.rows - 1;
    let width = areas.list.width / columns as u16;
    for (column, entries) in (0..).zip(entries.chunks(rows)) {
        pen.lines(
            Rect { x: areas.list.x + column * width, width, ..areas.list },
            entries.iter().skip(scroll.min(hidden)).map(line),
        );
    }
    if scroll < hidden {
        pen.put(areas.frame.right() - 1, areas.list.bottom() - 1, "▼", theme.key());
    }
}
