//! Cells drawn large enough to hold text, with their row and column numbers.

use ratatui::layout::{Rect, Size};

use super::flat::flat;
use super::scene::Scene;
use super::tall::{gaps, tall};
use crate::app::player::camera::Viewport;
use crate::map::Cell;
use crate::ui::pen::Pen;
use crate::ui::theme;

/// Tiles of at least so many rows stand apart.
const GAPPED_ROWS: u16 = 3;
/// Where column numbers would run together, only every fifth is shown, and none this near the cursor's.
const NUMBER_EVERY: usize = 5;
const CLEAR_OF_CURSOR: usize = 2;

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &Scene<'_>, viewport: &Viewport, tile: Size) {
    number_edges(pen, scene, viewport, tile);
    for offset in viewport.span.cells() {
        let cell = Cell::new(viewport.first.row + offset.row, viewport.first.col + offset.col);
        let (x, y) =
            (viewport.area.x + offset.col as u16 * tile.width, viewport.area.y + offset.row as u16 * tile.height);
        let area = Rect::new(x, y, tile.width, tile.height);
        let mut look = scene.look(cell);
        let has_cursor = scene.cursor == Some(cell);
        // Small tiles have no room for gaps, so a faint chequer tells them apart.
        let is_plain = !look.is_bare_wall() && !look.fill.is_loud();
        if tile.height < GAPPED_ROWS && (cell.row + cell.col) % 2 == 1 && pen.theme.has_shades() && is_plain {
            look.fill = look.fill.mixed(theme::BOARD, 13);
        }
        match tile.height {
            1 => flat(pen, area, look, has_cursor),
            ..GAPPED_ROWS => tall(pen, area, look, has_cursor),
            _ => {
                gaps(pen, area, look);
                tall(pen, Rect { width: area.width - 1, height: area.height - 1, ..area }, look, has_cursor);
            }
        }
    }
}

/// Row numbers down the left and column numbers along the top, the cursor's marked.
fn number_edges(pen: &mut Pen<'_>, scene: &Scene<'_>, viewport: &Viewport, tile: Size) {
    let Viewport { area, first, span, .. } = *viewport;
    let theme = pen.theme;
    let style = |marked: bool| if marked { theme.chip(theme::CURSOR) } else { theme.aside() };
    for (y, row) in (area.y..).step_by(tile.height.into()).zip(first.row..first.row + span.rows) {
        let text = row.to_string();
        let marked = scene.cursor.is_some_and(|cursor| cursor.row == row);
        pen.put(area.x.saturating_sub(text.len() as u16 + 1), y + (tile.height - 1) / 2, &text, style(marked));
    }
    let widest = (first.col + span.cols - 1).to_string().len() as u16;
    let every = if widest < tile.width { 1 } else { NUMBER_EVERY };
    let cursor = scene.cursor.map(|cursor| cursor.col).filter(|col| (first.col..first.col + span.cols).contains(col));
    let is_clear = |&col: &usize| {
        col % every == 0 && (every == 1 || cursor.is_none_or(|cursor| cursor.abs_diff(col) > CLEAR_OF_CURSOR))
    };
    for col in (first.col..first.col + span.cols).filter(is_clear).chain(cursor) {
        let text = col.to_string();
        let x = area.x
            + (col - first.col) as u16 * tile.width
            + tile.width.saturating_sub(text.len() as u16 + u16::from(tile.height >= GAPPED_ROWS)).div_ceil(2);
        pen.put(
            x.min(area.right().saturating_sub(text.len() as u16)),
            area.y.saturating_sub(1),
            &text,
            style(cursor == Some(col)),
        );
    }
}
