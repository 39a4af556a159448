//! Cells drawn large enough to hold text, with their row and column numbers.

use ratatui::layout::{Rect, Size};

use super::content::Content;
use super::look::{Link, LinkKind, Look};
use super::marks::arrow;
use super::scene::GridScene;
use super::tile::{self, TileText};
use super::{callout, hero, marks};
use crate::app::Overlay;
use crate::app::player::camera::Viewport;
use crate::map::{Cell, Move};
use crate::ui::pen::Pen;
use crate::ui::theme;

/// Where column numbers would run together, only every fifth is shown, and none this near the cursor's.
const NUMBER_EVERY: usize = 5;
const CLEAR_OF_CURSOR: usize = 2;

struct Placed {
    cell: Cell,
    area: Rect,
    look: Look,
}

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GridScene<'_>, viewport: &Viewport, pitch: Size) {
    let cursor = scene.cursor();
    number_edges(pen, cursor, viewport, pitch);
    let (gap_width, gap_height) = viewport.scale.gap();
    let place = |cell: Cell| {
        let offset = Cell::new(cell.row.checked_sub(viewport.first.row)?, cell.col.checked_sub(viewport.first.col)?);
        let offset = viewport.span.contains(offset).then_some(offset)?;
        let (x, y) =
            (viewport.area.x + offset.col as u16 * pitch.width, viewport.area.y + offset.row as u16 * pitch.height);
        Some(Rect::new(x, y, pitch.width - gap_width, pitch.height - gap_height))
    };
    // Tiles that touch keep a column clear of their value.
    let room = if viewport.shows_values() { pitch.width - gap_width.max(1) } else { 0 };
    let is_walk = matches!(scene.scene.content, Content::Walk { .. });
    let text_style = TileText { room, block_digits: (!is_walk).then_some(viewport.digits) };
    let in_view =
        viewport.span.cells().map(|offset| Cell::new(viewport.first.row + offset.row, viewport.first.col + offset.col));
    let mut tiles: Vec<Placed> =
        in_view.filter_map(|cell| Some(Placed { cell, area: place(cell)?, look: scene.look(cell) })).collect();
    for Placed { cell, area, look } in &mut tiles {
        if gap_height == 0 && cursor == Some(*cell) && !look.is_wrong {
            // A wrong cell stays red, or the cursor's green would call it right. The edge numbers still mark the cursor.
            look.fill = theme::CURSOR;
        } else if gap_height == 0 && (cell.row + cell.col) % 2 == 1 && pen.theme.has_shades() && !look.fill.is_loud() {
            // A faint chequer tells such tiles apart.
            look.fill = look.fill.mixed(theme::BOARD, 13);
        }
        tile::draw(pen, *area, *look, text_style);
    }
    if gap_height == 0 {
        return;
    }
    join_region(pen, &tiles, viewport.span.cols, gap_width);
    // The cell in hand is lit already.
    let in_hand = scene.link_in_hand();
    if let Some(area) = cursor.filter(|&cell| in_hand.is_none_or(|(lit, _)| lit != cell)).and_then(place) {
        draw_cursor(pen, area);
    }
    for (cell, link) in tiles.iter().filter_map(|tile| Some((tile.cell, tile.look.link?))).chain(in_hand) {
        if let (Some(area), Some(_)) =
            (place(cell), place(cell.moved(Move { rows: -link.by.rows, cols: -link.by.cols }, 1)))
        {
            draw_link(pen, area, gap_width, link);
        }
    }
    if let Content::Run { shown: Some(relax), view: Overlay::Frontier | Overlay::Heat, .. } = scene.scene.content
        && let Some(area) = scene.cell_of(relax.to).and_then(place)
    {
        callout::draw(pen, scene, &relax, area, viewport.area);
    }
    let Rect { x, y, width, height } = viewport.area;
    let bounds = Rect::new(x.saturating_sub(1), y.saturating_sub(1), width + 2, height + 1);
    for tile in &tiles {
        hero::draw(pen, tile.area, bounds, tile.look);
    }
}

/// Fills the gaps between neighbours that are both in the region. `tiles` are in rows of `cols`.
fn join_region(pen: &mut Pen<'_>, tiles: &[Placed], cols: usize, gap_width: u16) {
    let (theme, seam) = (pen.theme, theme::REACHED.mixed(theme::BOARD, 18));
    let is_region = |at: usize| tiles.get(at).is_some_and(|tile| tile.look.is_region);
    for (at, &Placed { area, .. }) in tiles.iter().enumerate().filter(|&(at, _)| is_region(at)) {
        let (right, under) = ((at + 1) % cols > 0 && is_region(at + 1), is_region(at + cols));
        let (glyph, beside) = (marks::region_glyph(theme), Rect { x: area.right(), width: gap_width, ..area });
        let corner = Rect { y: area.bottom(), height: 1, ..beside };
        if right {
            pen.flood(beside, glyph, theme.fill(seam));
            if under && is_region(at + cols + 1) {
                pen.flood(corner, glyph, theme.fill(seam));
            } else if tile::has_lip(theme, area.height) {
                pen.flood(corner, "▀", theme.stroke(seam));
            }
        }
        let below = Rect { y: area.bottom(), height: 1, ..area };
        match under {
            true if tile::has_lip(theme, area.height) => pen.buffer.set_style(below, theme.background(seam)),
            true => pen.flood(below, glyph, theme.fill(seam)),
            false => {}
        }
    }
}

/// A bar on each side of the tile at `area`.
fn draw_cursor(pen: &mut Pen<'_>, area: Rect) {
    for y in area.y..area.bottom() {
        pen.put(area.x.saturating_sub(1), y, "▐", pen.theme.stroke(theme::CURSOR));
        pen.put(area.right(), y, "▌", pen.theme.stroke(theme::CURSOR));
    }
}

/// Draws a link in the gap through which it enters the tile at `area`.
fn draw_link(pen: &mut Pen<'_>, area: Rect, gap_width: u16, Link { by, kind }: Link) {
    let is_wide = gap_width > 1;
    let glyph = match (by, kind) {
        _ if by.is_leap() => return,
        (Move::RIGHT, LinkKind::InHand) if is_wide => "━▶".to_owned(),
        (Move::LEFT, LinkKind::InHand) if is_wide => "◀━".to_owned(),
        (Move::RIGHT, _) => if is_wide { "─▶" } else { "▶" }.to_owned(),
        (Move::LEFT, _) => if is_wide { "◀─" } else { "◀" }.to_owned(),
        (Move::DOWN, _) => "▼".to_owned(),
        (Move::UP, _) => "▲".to_owned(),
        _ => arrow(by),
    };
    let x = match by.cols {
        0 => area.x + area.width / 2,
        1 => area.x - if by.rows == 0 { gap_width } else { 1 },
        _ => area.right(),
    };
    let y = match by.rows {
        0 => area.y + (area.height - 1) / 2,
        1 => area.y - 1,
        _ => area.bottom(),
    };
    let style = match kind {
        LinkKind::InHand => pen.theme.chip(theme::EXPANDING),
        LinkKind::Tree => pen.theme.stroke(theme::LINK),
        LinkKind::Walked => pen.theme.stroke(theme::LIT),
        LinkKind::Ahead => pen.theme.aside(),
    };
    pen.put(x, y, &glyph, style);
}

/// Row numbers down the left and column numbers along the top, the cursor's marked.
fn number_edges(pen: &mut Pen<'_>, cursor: Option<Cell>, viewport: &Viewport, tile: Size) {
    let Viewport { area, first, span, .. } = *viewport;
    let theme = pen.theme;
    let style = |marked: bool| if marked { theme.stroke(theme::CURSOR).patch(theme.strong()) } else { theme.aside() };
    for (y, row) in (area.y..).step_by(tile.height.into()).zip(first.row..first.row + span.rows) {
        let text = row.to_string();
        let marked = cursor.is_some_and(|cursor| cursor.row == row);
        pen.put(
            area.x.saturating_sub(text.len() as u16 + viewport.scale.gap().1),
            y + tile.height.saturating_sub(2) / 2,
            &text,
            style(marked),
        );
    }
    let widest = (first.col + span.cols - 1).to_string().len() as u16;
    let every = if widest < tile.width { 1 } else { NUMBER_EVERY };
    let cursor = cursor.map(|cursor| cursor.col).filter(|col| (first.col..first.col + span.cols).contains(col));
    let is_clear = |&col: &usize| {
        col % every == 0 && (every == 1 || cursor.is_none_or(|cursor| cursor.abs_diff(col) > CLEAR_OF_CURSOR))
    };
    for col in (first.col..first.col + span.cols).filter(is_clear).chain(cursor) {
        let text = col.to_string();
        let x = area.x
            + (col - first.col) as u16 * tile.width
            + tile.width.saturating_sub(text.len() as u16 + viewport.scale.gap().0).div_ceil(2);
        pen.put(
            x.min(area.right().saturating_sub(text.len() as u16)),
            area.y.saturating_sub(1),
            &text,
            style(cursor == Some(col)),
        );
    }
}
