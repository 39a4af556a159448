//! One tile. It shows less as it shrinks: a row holds one thing.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::digits;
use super::look::{Activity, Face, Icon, Look};
use super::marks::{self, arrow, face_text};
use crate::ui::pen::{Pen, row};
use crate::ui::theme;
use crate::words::width;

/// So many rows hold the hero's figure.
const FIGURE_ROWS: u16 = 3;
const WALKING: [[&str; 3]; 2] = [[" o ", "/|\\", "/ \\"], [" o ", "/|\\", " | "]];
const FIGHTING: [[&str; 3]; 2] = [["  o /", " /|' ", " / \\ "], ["  o  ", " /|--", " / \\ "]];

fn centred(pen: &mut Pen<'_>, line: Rect, text: &str, style: Style) {
    pen.put(line.x + line.width.saturating_sub(width(text)).div_ceil(2), line.y, text, style);
}

fn flood(pen: &mut Pen<'_>, area: Rect, glyph: &str, style: Style) {
    let line = glyph.repeat(area.width.into());
    (area.y..area.bottom()).for_each(|y| pen.put(area.x, y, &line, style));
}

/// `room` is how many columns its value may take, and `digits` how many the longest value on the map needs.
pub(super) fn draw(pen: &mut Pen<'_>, area: Rect, mut look: Look, has_cursor: bool, room: u16, digits: u16) {
    let theme = pen.theme;
    // A wrong cell stays red, or the cursor's green would call it right. The edge numbers still mark the cursor.
    if area.height == 1 && !look.is_wrong {
        look.fill = if has_cursor { theme::CURSOR } else { look.active_paint() };
    }
    let plain = theme.fill(look.fill);
    let weight = if look.activity.is_some() || look.is_wrong || area.height > 1 && look.fill != theme::DONE {
        plain.add_modifier(Modifier::BOLD)
    } else {
        plain
    };
    if look.is_bare_wall() && !(has_cursor && area.height == 1) {
        let (glyph, style) = marks::hatching(theme);
        flood(pen, area, glyph, style);
    } else {
        flood(pen, area, " ", plain);
        let face = if area.height == 1 {
            one_thing(pen, area, look, room, weight)
        } else {
            layered(pen, area, look, digits, weight)
        };
        // Where a view needs the fill, or colours are few, the search's doings go at the sides.
        let is_told = (look.active_paint() == look.fill || area.height == 1) && !theme.needs_brackets();
        if let Some([open, close]) = look.activity.map(Activity::brackets).filter(|_| !is_told) {
            let style = theme.fill(look.active_paint()).add_modifier(Modifier::BOLD);
            for (x, bracket) in [(area.x, open), (area.right() - 1, close)] {
                put_if_blank(pen, x, face.y + face.height / 2, &bracket.to_string(), style);
            }
        }
    }
    if has_cursor && area.height > 1 {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (x, y, glyph) in [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")]
        {
            put_if_blank(pen, x, y, glyph, theme.chip(theme::CURSOR));
        }
    }
}

fn put_if_blank(pen: &mut Pen<'_>, x: u16, y: u16, text: &str, style: Style) {
    if pen.buffer.cell((x, y)).is_some_and(|cell| [" ", marks::hatching(pen.theme).0].contains(&cell.symbol())) {
        pen.put(x, y, text, style);
    }
}

/// The value, or else the terrain.
fn one_thing(pen: &mut Pen<'_>, area: Rect, look: Look, room: u16, style: Style) -> Rect {
    let mut text = if look.face.is_number() && room == 0 { String::new() } else { face_text(look.face, room.max(1)) };
    text.extend(look.flag.filter(|_| width(&text) < room.max(1)));
    match marks::band(&look, area.width) {
        _ if !text.is_empty() => centred(pen, area, &text, style),
        Some(band) if band.is_landmark && look.activity.is_none() && pen.theme.has_colour() => {
            flood(pen, area, " ", pen.theme.fill(band.paint));
            centred(pen, area, &band.text, pen.theme.chip(band.paint));
        }
        Some(band) => centred(pen, area, &band.text, pen.theme.colours(look.fill.tinted_ink(band.paint), look.fill)),
        None if pen.theme.needs_brackets() => {
            centred(pen, area, ".", pen.theme.colours(look.fill.faint_ink(), look.fill))
        }
        None => {}
    }
    area
}

/// The face, over a band that names the terrain. Gives the face's place.
fn layered(pen: &mut Pen<'_>, area: Rect, look: Look, digits: u16, style: Style) -> Rect {
    let (theme, foot) = (pen.theme, row(area, area.height - 1));
    let face = Rect {
        height: if area.height == FIGURE_ROWS && look.face.is_number() && marks::band(&look, area.width).is_none() {
            area.height
        } else {
            area.height - 1
        },
        ..area
    };
    let middle = row(area, (area.height - 1) / 2);
    if let Some(band) = marks::band(&look, area.width) {
        let band_style = if theme.has_colour() { theme.fill(band.paint) } else { Style::reset() };
        flood(pen, foot, " ", band_style);
        centred(pen, foot, &band.text, band_style);
        if let (Icon::Monster { hit_points, full }, true) = (look.symbol, matches!(look.face, Face::Hero { .. })) {
            let left = (u32::from(foot.width) * hit_points).div_ceil(full.max(1)) as u16;
            let spent = Rect { x: foot.x + left, width: foot.width - left, ..foot };
            pen.buffer.set_style(foot, theme.chip(theme::MONSTER));
            pen.buffer.set_style(spent, Style::reset().patch(theme.fill(theme::GROUND)));
        }
    }
    let text = face_text(look.face, area.width - u16::from(area.width > 4));
    match look.face {
        Face::Hero { fighting, second } if face.height >= FIGURE_ROWS => {
            let figure = if fighting { FIGHTING } else { WALKING }[second as usize % 2];
            ((face.height - FIGURE_ROWS).div_ceil(2)..)
                .zip(figure)
                .for_each(|(y, line)| centred(pen, row(face, y), line, style));
        }
        Face::None if theme.needs_brackets() => {
            centred(pen, middle, ".", theme.colours(look.fill.faint_ink(), look.fill))
        }
        _ if area.height > FIGURE_ROWS && digits::draw(pen, face, &text, digits, theme.fill(look.fill)) => {}
        _ => centred(pen, middle, &text, style),
    }
    // A leap has no gap of its own to be drawn in.
    let leap = look.link.filter(|link| link.by.rows.abs().max(link.by.cols.abs()) > 1).map(|link| arrow(link.by));
    let former = Some(face_text(look.former, area.width)).filter(|text| !text.is_empty() && area.height >= FIGURE_ROWS);
    let is_former = look.flag.is_none() && former.is_some();
    if let Some(note) = look.flag.map(String::from).or(former).or(leap) {
        let is_blank = |y: &u16| {
            (area.right().saturating_sub(width(&note) + u16::from(is_former))..area.right())
                .all(|x| pen.buffer.cell((x, *y)).is_some_and(|cell| cell.symbol() == " "))
        };
        if let Some(y) = [area.y, foot.y].into_iter().find(is_blank) {
            let style = if is_former { theme.fill(look.fill).add_modifier(Modifier::CROSSED_OUT) } else { style };
            pen.put(area.right() - width(&note), y, &note, style);
        }
    }
    Rect { height: 1, ..middle }
}
