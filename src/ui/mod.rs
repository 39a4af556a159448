//! Drawing: `&App` in, a buffer of characters out. One file a panel.

mod bars;
mod buttons;
mod caption;
mod code;
mod dialog;
pub(crate) mod figure;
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
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::App;
use crate::app::dialogs::Dialog;
use crate::app::layout::{LEAST_SIZE, Layout};
use crate::app::request::Confirm;
use crate::words::t;
pub(crate) use caption::CODE;
use figure::Figure;
use pen::Pen;
pub(crate) use theme::{Depth, Theme};

/// The pixels of one character in a picture.
pub(crate) const CHARACTER: Size = Size::new(9, 18);

/// A screen for export: its characters, and the figures that stand on blank areas of it.
pub(crate) struct Sheet {
    pub characters: Buffer,
    pub figures: Vec<(Rect, Figure)>,
}

/// Draws onto a blank `buffer` of the app's size.
pub(crate) fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    draw_with(&mut Pen::new(buffer, theme), app);
}

fn draw_with(pen: &mut Pen<'_>, app: &App) {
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
    glyphs::finish(pen.buffer, pen.theme);
}

/// The sentence under the map, as paragraphs.
pub(crate) fn sentence(app: &App, theme: Theme) -> Vec<Line<'static>> {
    caption::unwrapped(&Pen::new(&mut Buffer::default(), theme), app)
}

pub(crate) fn sheet(app: &App, theme: Theme) -> Sheet {
    let mut characters = Buffer::empty(Rect::from((Default::default(), app.size())));
    let mut pen = Pen::new(&mut characters, theme);
    draw_with(&mut pen, app);
    Sheet { figures: pen.figures, characters }
}

/// The characters of the screen as it stands.
pub(crate) fn frame(app: &App, theme: Theme) -> Buffer {
    sheet(app, theme).characters
}
