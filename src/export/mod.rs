//! A frame that `ui` drew, as text, SVG or PNG; frames as a GIF or a page that steps; and a worksheet.

mod colours;
mod figure;
mod gif;
mod page;
mod raster;
mod run_table;
mod shapes;
mod svg;
mod worksheet;

use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

pub(crate) use colours::Paper;
pub(crate) use gif::Film;
pub(crate) use page::{Chapter, WebPage};
pub(crate) use raster::Rasterizer;
pub(crate) use svg::svg;
pub(crate) use worksheet::{Exercise, worksheet};

/// The pixels of one character.
const WIDTH: u16 = crate::ui::CHARACTER.width;
const HEIGHT: u16 = crate::ui::CHARACTER.height;

/// Text that stays text in HTML and SVG.
fn escaped(text: &str) -> String {
    crate::words::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// One character on the screen.
struct Glyph<'a> {
    x: u16,
    /// 2 for Chinese text, else 1.
    width: u16,
    cell: &'a Cell,
}

/// A row's characters, without the cells that wide ones cover.
fn glyphs(frame: &Buffer, y: u16) -> impl Iterator<Item = Glyph<'_>> {
    let at = move |x: u16| frame.cell((x, y)).map(|cell| Glyph { x, width: cell.symbol().width().max(1) as u16, cell });
    std::iter::successors(at(0), move |glyph| at(glyph.x + glyph.width))
}

pub(crate) fn text(frame: &Buffer) -> String {
    let row =
        |y: u16| glyphs(frame, y).map(|glyph| glyph.cell.symbol()).collect::<String>().trim_end().to_owned() + "\n";
    (0..frame.area.height).map(row).collect()
}

/// An HTML element that holds `text`.
fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escaped(text))
}
