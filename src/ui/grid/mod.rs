//! A map on the screen. `scene` says how each cell looks; `tiles` and `pixels` draw that at any scale.

mod callout;
mod content;
pub(crate) mod digits;
mod dots;
pub(crate) mod hero;
mod legend;
mod look;
mod marks;
mod pixels;
mod scene;
mod tile;
mod tiles;

pub(crate) use callout::words as callout_words;
pub(crate) use content::{Content, Scene};
pub(crate) use legend::{Detail, legend, mark_legend, shade_legend};
pub(crate) use look::{FINAL, Face, Look, Terrains};
pub(crate) use marks::{region_glyph, swatch};
pub(crate) use scene::GridScene;

use super::pen::Pen;
use crate::app::player::camera::{Scale, Viewport};

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GridScene<'_>, viewport: &Viewport) {
    match viewport.scale {
        Scale::Tiles { width, height } => tiles::draw(pen, scene, viewport, ratatui::layout::Size::new(width, height)),
        Scale::Pixels { cells } => pixels::draw(pen, scene, viewport, cells),
    }
}
