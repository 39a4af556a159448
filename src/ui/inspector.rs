//! What is known about one cell.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, padded};
use crate::app::App;
use crate::search::Search;
use crate::teach::{cell, narrate};
use crate::words::{pad, t};

/// In a panel of no more rows than this, the key shares a line, from this column on.
const SHORT_ROWS: u16 = 2;
const KEY_COLUMN: u16 = 26;

/// A rule across `area` that names the inspected cell. Gives the room under it.
pub(crate) fn heading(pen: &mut Pen<'_>, app: &App, area: Rect) -> Rect {
    let cell = app.inspected();
    padded(pen.section(area, &t!("cell-heading", cell, terrain = narrate::terrain_name(app.problem(), cell))))
}

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let (inner, cell) = (heading(pen, app, area), app.inspected());
    let standing = cell::standing(search, &app.player().stage.optimum, cell);
    let mut lines = vec![Line::styled(cell::holding(search, cell), pen.theme.strong())];
    if inner.height > SHORT_ROWS {
        let cost = cell::entry_cost(search.problem(), cell).filter(|cost| *cost != standing).unwrap_or_default();
        let keys = pen.prose(&t!("cell-keys"));
        lines.extend([Line::from(standing), Line::from(cost), Line::from(keys)]);
    } else {
        lines.push(Line::from(pen.prose(&(pad(&standing, KEY_COLUMN) + &t!("cell-key")))));
    }
    pen.lines(inner, lines);
}
