//! Drawing: `&App` in, a buffer of characters out. One file a panel.

mod bars;
mod caption;
mod code;
mod dialog;
mod glyphs;
mod graph;
mod grid;
mod inspector;
mod layers;
mod ledger;
mod output;
mod palette;
mod panes;
mod pen;
mod queue;
mod rounds;
mod score;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::App;
use crate::app::dialogs::Dialog;
use crate::app::layout::{LEAST_SIZE, Layout};
use crate::app::request::Confirm;
use crate::words::t;
use pen::Pen;
pub(crate) use theme::{Depth, Theme};

/// Draws onto a blank `buffer` of the app's size.
pub(crate) fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    let pen = &mut Pen { buffer, theme };
    match Layout::of(app) {
        Some(layout) => {
            bars::draw(pen, app, &layout);
            panes::draw(pen, app, &layout);
            caption::draw(pen, app, &layout);
            dialog::draw(pen, app, &layout);
        }
        None => {
            let note = t!("too-small", width = LEAST_SIZE.width, height = LEAST_SIZE.height);
            let advice = match app.dialog() {
                Some(Dialog::Confirm(Confirm::Quit)) => t!("too-small-quit"),
                _ => t!("too-small-advice"),
            };
            pen.wrapped(pen.buffer.area, vec![Line::from(note), Line::from(pen.prose(&advice))]);
        }
    }
    glyphs::finish(buffer, theme);
}

/// The sentence under the map, as paragraphs.
pub(crate) fn sentence(app: &App, theme: Theme) -> Vec<Line<'static>> {
    caption::unwrapped(&Pen { buffer: &mut Buffer::default(), theme }, app)
}

/// The screen as it stands.
pub(crate) fn frame(app: &App, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty(Rect::from((Default::default(), app.size())));
    draw(app, theme, &mut buffer);
    buffer
}
