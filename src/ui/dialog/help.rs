//! The help screen, printed from the live bindings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::app::keys::HelpRow;
use crate::app::layout::DialogLayout;
use crate::ui::glyphs::key_label;
use crate::ui::pen::{Pen, row};
use crate::words::{pad_left, t};

/// The keys stand right-aligned in this many columns.
const KEYS_WIDTH: u16 = 9;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, scroll: usize) {
    pen.panel(areas.frame, &t!("help-heading"));
    pen.line(row(areas.above, 0), pen.prose(&t!("help-lead")));
    let (theme, hidden, width) = (pen.theme, areas.rows - 1, areas.list.width / areas.columns as u16);
    for (y, help) in (0..areas.list.height).zip(app.help(areas.columns).into_iter().skip(scroll.min(hidden))) {
        let (bindings, style) = match help {
            HelpRow::First(bindings) => (bindings, theme.strong()),
            HelpRow::More(bindings) => (bindings, Default::default()),
            HelpRow::Rule => {
                pen.section(row(areas.list, y), &t!("help-more"));
                continue;
            }
        };
        for (column, binding) in (0..).zip(bindings) {
            let label = Span::styled(pad_left(&key_label(binding.label, theme), KEYS_WIDTH) + " ", theme.key());
            let line = Line::from(vec![label, Span::styled(binding.help().unwrap_or_default(), style)]);
            pen.line(Rect { x: areas.list.x + column * width, width, ..row(areas.list, y) }, line);
        }
    }
    if scroll < hidden {
        pen.put(areas.frame.right() - 1, areas.list.bottom() - 1, "▼", theme.key());
    }
}
