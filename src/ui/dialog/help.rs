//! The help screen, printed from the live bindings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::app::keys::{self, Binding};
use crate::app::layout::DialogLayout;
use crate::ui::glyphs::key_label;
use crate::ui::pen::{Pen, row};

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, scroll: usize) {
    pen.panel(areas.frame, "Keys");
    pen.line(row(areas.above, 0), pen.prose("New to these searches? Press [t] for six short lessons."));
    let entries = keys::help(app.mode_contexts());
    let theme = pen.theme;
    let line = |binding: &&Binding| {
        Line::from(vec![
            Span::styled(format!("{:>9} ", key_label(binding.label, theme)), theme.key()),
            Span::raw(binding.help),
        ])
    };
    let columns = areas.help_columns();
    let rows = entries.len().div_ceil(columns);
    let hidden = areas.hidden_help_rows(entries.len());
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
