//! A tile of two rows or more.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{Activity, Face, Look, Symbol};
use super::marks::{arrow, badges, bracket_style, face_text};
use crate::ui::pen::Pen;
use crate::ui::theme::{self, Paint};

/// A tile of so many rows has one for its texture, and room for the hero's figure.
const PICTURE_ROWS: u16 = 4;
/// A column on each side is kept for brackets.
const SIDES: u16 = 2;
const WALKING: [[&str; 3]; 2] = [[" o ", "/|\\", "/ \\"], [" o ", "/|\\", " | "]];
const FIGHTING: [[&str; 3]; 2] = [["  o /", " /|' ", " / \\ "], ["  o  ", " /|--", " / \\ "]];

/// The terrain along the top row, and the face in the middle.
pub(super) fn tall(pen: &mut Pen<'_>, area: Rect, look: Look, has_cursor: bool) {
    let theme = pen.theme;
    let (plain, bold) = (theme.fill(look.fill), theme.fill(look.fill).add_modifier(Modifier::BOLD));
    let faint = theme.colours(look.fill.faint_ink(), look.fill);
    let middle = area.y + area.height / 2;
    let centred = |pen: &mut Pen<'_>, y: u16, text: &str, style: Style| {
        pen.put(area.x + area.width.saturating_sub(crate::words::width(text)).div_ceil(2), y, text, style);
    };
    let shade = if look.is_bare_wall() && !theme.has_colour() { "░" } else { " " };
    for y in area.y..area.bottom() {
        pen.put(area.x, y, &shade.repeat(area.width.into()), plain);
    }

    if area.height >= PICTURE_ROWS {
        let is_hero = matches!(look.face, Face::Hero { .. });
        let (text, colour) = texture(look.symbol, area.width - SIDES);
        let y = if is_hero { area.y + 1 } else { area.bottom() - 1 };
        if !is_hero || area.height > PICTURE_ROWS {
            centred(pen, y, &text, theme.colours(look.fill.tinted_ink(colour), look.fill));
        }
    }
    match (look.face, look.symbol) {
        (Face::Hero { fighting, second }, _) if area.height >= PICTURE_ROWS => {
            let figure = if fighting { FIGHTING } else { WALKING }[second as usize % 2];
            (area.bottom() - figure.len() as u16..).zip(figure).for_each(|(y, line)| centred(pen, y, line, bold));
        }
        (Face::None, Symbol::Wall(c) | Symbol::Enemy(c)) => {
            centred(pen, middle, &c.to_string(), if look.is_bare_wall() { faint } else { bold })
        }
        (Face::None, _) if !theme.has_shades() => centred(pen, middle, ".", faint),
        (face, _) => centred(pen, middle, &face_text(face, area.width - SIDES), bold),
    }

    let corner = look.flag.map(String::from).or(look.arrow.map(arrow)).unwrap_or_default();
    let corner_width = crate::words::width(&corner);
    pen.put(area.right() - 1 - corner_width, area.y, &corner, if look.flag.is_some() { bold } else { plain });
    let width_of = |badges: &[Span<'_>]| badges.iter().map(|badge| badge.width() as u16).sum::<u16>();
    let badges = badges(theme, &look, width_of(&badges(theme, &look, false)) > area.width);
    let width = width_of(&badges);
    let mut x = area.x + u16::from(width + SIDES + corner_width <= area.width);
    for badge in badges {
        pen.put(x, area.y, &badge.content, badge.style);
        x += badge.width() as u16;
    }
    if has_cursor {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (x, y, glyph) in [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")]
        {
            if pen.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == shade) {
                pen.put(x, y, glyph, bold);
            }
        }
    }
    if let Some([open, close]) = look.activity.map(Activity::brackets) {
        let inset = area.width.saturating_sub(face_text(look.face, area.width - SIDES).len() as u16 + 2 * SIDES) / 2;
        pen.put(area.x + inset, middle, &open.to_string(), bracket_style(theme, &look));
        pen.put(area.right() - 1 - inset, middle, &close.to_string(), bracket_style(theme, &look));
    }
}

/// The column to a large tile's right and the half row below it. The route runs on through them.
pub(super) fn gaps(pen: &mut Pen<'_>, area: Rect, look: Look) {
    let theme = pen.theme;
    let [right, down] = look.joins.map(|joins| joins.unwrap_or(theme::BOARD));
    for y in area.y..area.bottom() - 1 {
        pen.put(area.right() - 1, y, " ", theme.fill(right));
    }
    let half = |upper: Paint, lower: Paint| {
        if theme.ascii || !theme.has_colour() { (" ", theme.fill(lower)) } else { ("▀", theme.colours(upper, lower)) }
    };
    let (glyph, style) = half(look.fill, down);
    pen.put(area.x, area.bottom() - 1, &glyph.repeat(usize::from(area.width - 1)), style);
    let (glyph, style) = half(right, theme::BOARD);
    pen.put(area.right() - 1, area.bottom() - 1, glyph, style);
}

/// A row of a large tile that says its terrain from across a room: woods, water, or a heart for each hit point.
fn texture(symbol: Symbol, room: u16) -> (String, Paint) {
    match symbol {
        Symbol::Terrain { emblem, texture: Some(glyph) } => {
            (vec![glyph.to_string(); usize::from(room).div_ceil(2)].join(" "), emblem.paint)
        }
        Symbol::Monster { hit_points } => ("♥".repeat(hit_points.min(room.into()) as usize), theme::MONSTER),
        _ => (String::new(), theme::GROUND),
    }
}
