//! Cells drawn as half-block pixels, from one cell a pixel to the whole map at once.

use super::GridScene;
use crate::app::player::camera::Viewport;
use crate::map::{Cell, Size};
use crate::ui::pen::Pen;
use crate::ui::theme::{self, Paint};

/// By a paint's weight, for screens where colour cannot do it.
pub(super) const SHADES: [&str; 5] = [" ", "░", "▒", "▓", "█"];

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GridScene<'_>, viewport: &Viewport, cells: usize) {
    let Viewport { area, first, span, .. } = *viewport;
    let picture = Size::new(span.rows.div_ceil(cells), span.cols.div_ceil(cells));
    let corner = |pixel: Cell| Cell::new(first.row + pixel.row * cells, first.col + pixel.col * cells);
    let mut pixels: Vec<Paint> = picture.cells().map(|pixel| sample(scene, corner(pixel), cells)).collect();
    for cell in scene.landmarks().into_iter().filter(|cell| cell.row >= first.row && cell.col >= first.col) {
        let pixel = Cell::new((cell.row - first.row) / cells, (cell.col - first.col) / cells);
        if picture.contains(pixel) {
            let look = scene.look(cell);
            pixels[picture.index(pixel)] = match look.end {
                _ if scene.cursor() == Some(cell) => theme::CURSOR,
                Some(end) => end.paint,
                // One pixel wide, the path ahead would be lost among the terrain.
                None if look.fill == theme::AHEAD => theme::AHEAD.mixed(theme::LIT, 55),
                None => look.active_paint(),
            };
        }
    }

    let theme = pen.theme;
    for at in area.positions() {
        let pixel = |half: usize| {
            pixels.get(picture.index(Cell::new(usize::from(at.y - area.y) * 2 + half, usize::from(at.x - area.x))))
        };
        let [upper, lower] = [0, 1].map(|half| pixel(half).copied().unwrap_or(theme::BOARD));
        let heavier = if lower.weight > upper.weight { lower } else { upper };
        let (glyph, style) = match (theme.has_colour(), theme.ascii) {
            (true, false) => ("▀", theme.colours(upper, lower)),
            (true, true) => (" ", theme.fill(heavier)),
            (false, _) => (SHADES[usize::from(heavier.weight)], Default::default()),
        };
        if let Some(cell) = pen.buffer.cell_mut(at) {
            cell.set_symbol(glyph).set_style(style);
        }
    }
}

/// The colour of the block of cells at `corner`, from at most two of them, so that the cost is the screen's.
fn sample(scene: &GridScene<'_>, corner: Cell, cells: usize) -> Paint {
    let fill =
        |row: usize, col: usize| scene.fill(scene.stack.floor.clamp(Cell::new(corner.row + row, corner.col + col)));
    if cells == 1 {
        return fill(0, 0);
    }
    let (one, other) = (fill(0, 0), fill(cells / 2, cells / 2));
    // The heavier leads, or a thin frontier would be averaged away.
    let (heavier, lighter) = if one.weight >= other.weight { (one, other) } else { (other, one) };
    heavier.mixed(lighter, if heavier.weight >= 3 { 25 } else { 50 })
}
