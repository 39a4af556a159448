//! One tile. It shows less as it shrinks, and has one mark at most.
//!
//! A tile of one row holds its value or else its terrain. One of two rows has the terrain in a band at its foot. A
//! higher one has that band at its side, so that block digits fit.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use super::digits;
use super::look::{Activity, Face, Icon, Look};
use super::marks::{self, Band, arrow, face_text};
use crate::ui::pen::{Pen, row};
use crate::ui::theme::{self, Paint, Theme};
use crate::words::width;

/// Block digits take this many rows. With half of the gap below, they have as much margin under them as above.
const DIGIT_ROWS: u16 = 3;
/// The band at the side takes this part of a tile, and at least two columns.
const SIDE_BAND_PARTS: u16 = 4;

/// What all the tiles of one picture share.
#[derive(Clone, Copy)]
pub(super) struct TileText {
    /// The columns that a value may take on a tile of one row.
    pub room: u16,
    /// The width of the longest value, or `None` where values are not the largest thing to see.
    pub block_digits: Option<u16>,
}

/// The one thing on a tile beside its value and its terrain.
enum TileMark {
    Brackets(Activity),
    Corner(String),
}

/// Whether a tile of `rows` takes half of the gap under it.
pub(super) fn has_lip(theme: Theme, rows: u16) -> bool {
    rows == DIGIT_ROWS && theme.has_colour() && !theme.ascii
}

/// What a tile of this size says of its terrain in one line, unless it has a band at its side.
pub(super) fn label(look: &Look, columns: u16, rows: u16) -> Option<Band> {
    let is_alone = look.face == Face::None;
    marks::band(look, columns).filter(|band| rows < DIGIT_ROWS || is_alone && band.is_word)
}

fn mark(theme: Theme, look: &Look, rows: u16) -> Option<TileMark> {
    // Where a view needs the fill, or colours are few, the search's doings go at the sides.
    let is_told = (look.active_paint() == look.fill || rows == 1) && !theme.needs_brackets();
    // A leap has no gap of its own to be drawn in.
    let leap = look.link.filter(|link| link.by.is_leap()).map(|link| arrow(link.by));
    match look.activity.filter(|&activity| !is_told && (!look.is_wrong || activity == Activity::Expanding)) {
        Some(activity) => Some(TileMark::Brackets(activity)),
        None => look.flag.map(String::from).or(leap).map(TileMark::Corner),
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, area: Rect, mut look: Look, text_style: TileText) {
    let theme = pen.theme;
    let keeps_red = look.is_wrong && look.activity != Some(Activity::Expanding);
    if area.height == 1 && !keeps_red && look.fill != theme::CURSOR {
        look.fill = look.active_paint();
    }
    if look.is_bare_wall() && look.fill != theme::CURSOR {
        let (glyph, style) = marks::hatching(theme);
        pen.flood(area, glyph, style);
        return lip(pen, area, theme::WALL.mixed(theme::GROUND, 50));
    }
    let plain = theme.fill(look.fill);
    let is_bold = look.activity.is_some() || look.is_wrong || area.height > 1 && look.fill != theme::DONE;
    let style = if is_bold { plain.add_modifier(Modifier::BOLD) } else { plain };
    match look.symbol {
        Icon::Wall => pen.flood(area, marks::hatching(theme).0, theme.colours(look.fill.faint_ink(), look.fill)),
        _ => pen.flood(area, if look.is_region { marks::region_glyph(theme) } else { " " }, plain),
    }
    lip(pen, area, look.fill);
    let mark = mark(theme, &look, area.height);
    let face = if area.height == 1 { area } else { terrain(pen, area, &look) };
    if area.height == 1 {
        one_thing(pen, area, look, text_style.room, style);
    } else {
        value(pen, area, face, &look, text_style.block_digits, mark.is_some(), style);
    }
    match mark {
        Some(TileMark::Brackets(activity)) => {
            let style = theme.fill(activity.paint()).add_modifier(Modifier::BOLD);
            for (x, bracket) in [face.x, face.right() - 1].into_iter().zip(activity.brackets()) {
                put_if_blank(pen, x, face.y + (face.height - 1) / 2, &bracket.to_string(), style);
            }
        }
        Some(TileMark::Corner(text)) if area.height > 1 => {
            let x = area.right() - width(&text);
            _ = put_if_blank(pen, x, area.y, &text, style) || put_if_blank(pen, x, area.bottom() - 1, &text, style);
        }
        _ => {}
    }
}

fn lip(pen: &mut Pen<'_>, area: Rect, paint: Paint) {
    if has_lip(pen.theme, area.height) {
        pen.flood(Rect { y: area.bottom(), height: 1, ..area }, "▀", pen.theme.stroke(paint));
    }
}

fn put_if_blank(pen: &mut Pen<'_>, x: u16, y: u16, text: &str, style: Style) -> bool {
    let blanks = [" ", marks::region_glyph(pen.theme), marks::hatching(pen.theme).0];
    let is_blank =
        (x..x + width(text)).all(|x| pen.buffer.cell((x, y)).is_some_and(|cell| blanks.contains(&cell.symbol())));
    if is_blank {
        pen.put(x, y, text, style);
    }
    is_blank
}

/// The value, or else the terrain.
fn one_thing(pen: &mut Pen<'_>, area: Rect, look: Look, room: u16, style: Style) {
    let mut text = if look.face.is_number() && room == 0 { String::new() } else { face_text(look.face, room.max(1)) };
    text.extend(look.flag.filter(|_| width(&text) < room.max(1)));
    match marks::band(&look, area.width) {
        _ if !text.is_empty() => pen.centred(area, &text, style),
        Some(band)
            if band.is_landmark && look.activity.is_none() && look.fill.weight == 0 && pen.theme.has_colour() =>
        {
            pen.flood(area, " ", pen.theme.fill(band.paint));
            pen.centred(area, &band.text, pen.theme.chip(band.paint));
        }
        Some(band) => pen.centred(area, &band.text, pen.theme.colours(look.fill.tinted_ink(band.paint), look.fill)),
        None => dot(pen, area, &look),
    }
}

/// Where fills may not be seen, a dot shows that there is a tile.
fn dot(pen: &mut Pen<'_>, line: Rect, look: &Look) {
    if pen.theme.needs_brackets() && !look.is_region && look.symbol != Icon::Wall {
        pen.centred(line, ".", pen.theme.colours(look.fill.faint_ink(), look.fill));
    }
}

fn side_width(tile: Rect) -> u16 {
    (tile.width / SIDE_BAND_PARTS).max(2)
}

/// Gives what it leaves of the tile.
fn terrain(pen: &mut Pen<'_>, area: Rect, look: &Look) -> Rect {
    let theme = pen.theme;
    let style = |band: &Band| if theme.has_colour() { theme.fill(band.paint) } else { Style::reset() };
    let middle = (area.height - 1) / 2;
    match (label(look, area.width, area.height), &marks::stacked_bands(look)[..]) {
        (Some(band), _) if area.height >= DIGIT_ROWS => {
            let ink = theme.colours(look.fill.tinted_ink(band.paint), look.fill).add_modifier(Modifier::BOLD);
            pen.centred(row(area, middle), &band.text, ink);
            Rect { height: 1, ..area }
        }
        (Some(band), _) => {
            pen.flood(row(area, area.height - 1), " ", style(&band));
            pen.centred(row(area, area.height - 1), &band.text, style(&band));
            Rect { height: area.height - 1, ..area }
        }
        (None, bands @ [first, ..]) if area.height >= DIGIT_ROWS => {
            let side = Rect { x: area.right() - side_width(area), width: side_width(area), ..area };
            pen.flood(side, " ", style(first));
            lip(pen, side, first.paint);
            let first_row = middle.min(area.height - bands.len() as u16);
            for (y, band) in (first_row..).zip(bands) {
                pen.centred(row(side, y), &band.text, style(first));
            }
            Rect { width: area.width - side_width(area), ..area }
        }
        _ if area.height == 2 => row(area, 0),
        _ => area,
    }
}

fn value(
    pen: &mut Pen<'_>,
    tile: Rect,
    face: Rect,
    look: &Look,
    block_digits: Option<u16>,
    is_marked: bool,
    style: Style,
) {
    let middle = row(face, (face.height - 1) / 2);
    if look.face == Face::None {
        return if marks::band(look, face.width).is_none() {
            dot(pen, middle, look)
        };
    }
    let text = face_text(look.face, face.width - u16::from(face.width > 4));
    let large = block_digits.filter(|_| face.height >= DIGIT_ROWS).and_then(|digits| {
        // In dots: half a character stays clear on each side, and a whole one for a mark.
        let room = Size::new(2 * face.width - if is_marked { 4 } else { 2 }, 2 * face.height - 1);
        digits::picture(
            &text,
            room,
            digits::scale(digits, 2 * (tile.width - side_width(tile)) - 2, room.height),
            pen.theme.ascii,
        )
    });
    match large {
        Some(picture) => picture.draw(pen, face, 2 * face.height, pen.theme.fill(look.fill)),
        None => pen.centred(middle, &text, style),
    }
}
