//! Cells drawn large enough to hold text, from one row to six.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{Face, Look, Symbol};
use super::scene::{self, Scene};
use crate::app::camera::Viewport;
use crate::map::{Cell, Side};
use crate::ui::pen::Pen;
use crate::ui::theme::{self, Paint, Theme};

const WALKING: [[&str; 3]; 2] = [[" o ", "/|\\", "/ \\"], [" o ", "/|\\", " | "]];
const FIGHTING: [[&str; 3]; 2] = [["  o /", " /|' ", " / \\ "], ["  o  ", " /|--", " / \\ "]];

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
        let is_plain = look.fill != theme::WALL && look.fill.weight < 4;
        if tile.height < 3 && (cell.row + cell.col) % 2 == 1 && pen.theme.has_shades() && is_plain {
            look.fill = look.fill.mixed(theme::BOARD, 13);
        }
        match tile.height {
            1 => flat(pen, area, look, has_cursor),
            2 => tall(pen, area, look, has_cursor),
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
    let every = if widest < tile.width { 1 } else { 5 };
    let cursor = scene.cursor.map(|cursor| cursor.col).filter(|col| (first.col..first.col + span.cols).contains(col));
    let is_clear =
        |&col: &usize| col % every == 0 && (every == 1 || cursor.is_none_or(|cursor| cursor.abs_diff(col) > 2));
    for col in (first.col..first.col + span.cols).filter(is_clear).chain(cursor) {
        let text = col.to_string();
        let x = area.x
            + (col - first.col) as u16 * tile.width
            + tile.width.saturating_sub(text.len() as u16 + u16::from(tile.height > 2)).div_ceil(2);
        pen.put(
            x.min(area.right().saturating_sub(text.len() as u16)),
            area.y.saturating_sub(1),
            &text,
            style(cursor == Some(col)),
        );
    }
}

/// The column to a large tile's right and the half row below it. The route runs on through them.
fn gaps(pen: &mut Pen<'_>, area: Rect, look: Look) {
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

/// The terrain along the top row, and the face in the middle.
fn tall(pen: &mut Pen<'_>, area: Rect, look: Look, has_cursor: bool) {
    let theme = pen.theme;
    let (plain, bold) = (theme.fill(look.fill), theme.fill(look.fill).add_modifier(Modifier::BOLD));
    let faint = theme.colours(look.fill.faint_ink(), look.fill);
    let middle = area.y + area.height / 2;
    let centred = |pen: &mut Pen<'_>, y: u16, text: &str, style: Style| {
        pen.put(area.x + area.width.saturating_sub(text.chars().count() as u16).div_ceil(2), y, text, style);
    };
    let shade = if look.fill == theme::WALL && !theme.has_colour() { "░" } else { " " };
    for y in area.y..area.bottom() {
        pen.put(area.x, y, &shade.repeat(area.width.into()), plain);
    }

    if area.height >= 4 {
        let is_hero = matches!(look.face, Face::Hero { .. });
        let (text, colour) = texture(look.symbol, area.width - 2);
        let y = if is_hero { area.y + 1 } else { area.bottom() - 1 };
        if !is_hero || area.height >= 5 {
            centred(pen, y, &text, theme.colours(look.fill.tinted_ink(colour), look.fill));
        }
    }
    match (look.face, look.symbol) {
        (Face::Hero { fighting, second }, _) if area.height >= 4 => {
            let figure = if fighting { FIGHTING } else { WALKING }[second as usize % 2];
            (area.bottom() - 3..).zip(figure).for_each(|(y, line)| centred(pen, y, line, bold));
        }
        (Face::None, Symbol::Solid(c)) => {
            centred(pen, middle, &c.to_string(), if look.fill == theme::WALL { faint } else { bold })
        }
        (Face::None, _) if !theme.has_shades() => centred(pen, middle, ".", faint),
        (face, _) => centred(pen, middle, &face_text(face, area.width - 2), bold),
    }

    let corner = look.flag.or(look.arrow.map(arrow));
    if let Some(c) = corner {
        pen.put(area.right() - 2, area.y, &c.to_string(), if look.flag.is_some() { bold } else { plain });
    }
    let badges = badges(theme, &look, false);
    let width: u16 = badges.iter().map(|badge| badge.width() as u16).sum();
    let mut x = area.x + u16::from(width + 2 + u16::from(corner.is_some()) <= area.width);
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
    if let Some([open, close]) = look.brackets {
        let inset = area.width.saturating_sub(face_text(look.face, area.width - 2).len() as u16 + 4) / 2;
        pen.put(area.x + inset, middle, &open.to_string(), bracket_style(theme, &look));
        pen.put(area.right() - 1 - inset, middle, &close.to_string(), bracket_style(theme, &look));
    }
}

/// The active cells keep their colours in their brackets when the view needs the rest of the tile.
fn bracket_style(theme: Theme, look: &Look) -> Style {
    let paint = match look.brackets {
        Some(scene::EXPANDING) => theme::EXPANDING,
        Some(scene::EXAMINED) => theme::EXAMINED,
        _ => look.fill,
    };
    theme.fill(paint).add_modifier(Modifier::BOLD)
}

/// A row of a large tile that says its terrain from across a room: woods, water, or a heart for each hit point.
fn texture(symbol: Symbol, room: u16) -> (String, Paint) {
    let spaced = |glyph: &str| vec![glyph; usize::from(room).div_ceil(2)].join(" ");
    match symbol {
        Symbol::Letter(_, theme::TREE) => (spaced("♣"), theme::TREE),
        Symbol::Letter(_, theme::RIVER) => (spaced("≈"), theme::RIVER),
        Symbol::Monster { hit_points } => ("♥".repeat(hit_points.min(room.into()) as usize), theme::MONSTER),
        _ => (String::new(), theme::GROUND),
    }
}

/// One row: the terrain, then the face, inside brackets if there is room.
fn flat(pen: &mut Pen<'_>, area: Rect, mut look: Look, has_cursor: bool) {
    if has_cursor {
        look.fill = theme::CURSOR;
    }
    let mut x = area.x;
    for span in flat_spans(pen.theme, &look, area.width) {
        pen.put(x, area.y, &span.content, span.style);
        x += span.width() as u16;
    }
}

/// A look in as few characters as it needs, for a legend.
pub(crate) fn swatch(theme: Theme, look: &Look) -> Vec<Span<'static>> {
    let badges = badges(theme, look, false);
    if badges.is_empty() {
        let text: String = match (look.brackets, look.face, look.symbol) {
            (Some([open, close]), ..) => [open, close].iter().collect(),
            (_, _, Symbol::Solid(c)) => c.to_string(),
            (_, Face::None, _) => {
                look.flag.map_or_else(|| if theme.has_colour() { "  " } else { "n" }.to_owned(), String::from)
            }
            (_, face, _) => face_text(face, 4),
        };
        return vec![Span::styled(text, theme.fill(look.fill).add_modifier(Modifier::BOLD))];
    }
    badges
}

fn flat_spans(theme: Theme, look: &Look, width: u16) -> Vec<Span<'static>> {
    let plain = theme.fill(look.fill);
    let bold = plain.add_modifier(Modifier::BOLD);
    let faint = theme.colours(look.fill.faint_ink(), look.fill);
    let blank = |room: usize| Span::styled(" ".repeat(room), plain);

    let mut look = *look;
    // Two digits on each of two-column tiles would run together.
    if width == 2 && matches!(look.face, Face::Number(_)) {
        look.face = Face::None;
    }
    let (look, mut face) = (&look, face_text(look.face, width - 1));
    let is_numbered = face.starts_with(|c: char| c.is_ascii_digit());
    let mut spans = badges(theme, look, true);
    spans.truncate(1);
    if let (Some(badge), Symbol::Monster { hit_points: points @ 1..=9 }, None) =
        (spans.first_mut(), look.symbol, look.end)
    {
        // Raised, so that it cannot be read as part of the value.
        let digits = if is_numbered { "¹²³⁴⁵⁶⁷⁸⁹" } else { "123456789" };
        badge.content = digits.chars().skip(points as usize - 1).take(1).collect::<String>().into();
    }
    if let (Symbol::Solid(c), true) = (look.symbol, face.is_empty()) {
        face = if look.fill == theme::WALL && !theme.has_colour() {
            c.to_string().repeat(width.into())
        } else {
            c.to_string()
        };
    }
    let mut room = usize::from(width).saturating_sub(spans.len() + face.chars().count());
    if let Some(flag) = look.flag.filter(|_| room > 0) {
        face.push(flag);
        room -= 1;
    }
    let face_style = if look.fill == theme::WALL { faint } else { bold };
    match (look.brackets, room) {
        (Some([open, close]), 2..) => {
            spans.insert(0, Span::styled(open.to_string(), bracket_style(theme, look)));
            spans.extend([
                blank(room - 2),
                Span::styled(face, face_style),
                Span::styled(close.to_string(), bracket_style(theme, look)),
            ]);
        }
        (Some([open, _]), 1) => {
            spans.extend([Span::styled(open.to_string(), bracket_style(theme, look)), Span::styled(face, face_style)])
        }
        (_, 0) => spans.push(Span::styled(face, face_style)),
        _ => {
            let dot = (face.is_empty() && spans.is_empty() && !theme.has_shades()).then_some('.');
            let tail = Span::styled(
                look.arrow.map(arrow).or(dot).unwrap_or(' ').to_string(),
                if dot.is_some() { faint } else { plain },
            );
            let is_padded = room >= 2 || look.arrow.is_some() || face.is_empty();
            spans.extend([blank(room - usize::from(is_padded)), Span::styled(face, face_style)]);
            spans.extend(is_padded.then_some(tail));
        }
    }
    spans
}

/// The terrain's marks, each in its own colour whatever the tile is filled with. `narrow` keeps each to one column.
fn badges(theme: Theme, look: &Look, narrow: bool) -> Vec<Span<'static>> {
    let badge = |text: String, paint: Paint| {
        // On small tiles a chip for every tree would drown the colours of the view.
        let is_landmark = [theme::HERO, theme::PRINCESS, theme::PARTNER].contains(&paint);
        let is_chip = theme.has_colour() && (!narrow || is_landmark);
        // Beside a number it needs a ground of its own, or it would read as part of the number.
        let is_beside_number = theme.has_colour() && matches!(look.face, Face::Number(_));
        let ground = if is_beside_number { theme::GROUND.mixed(paint, 25) } else { look.fill };
        let style = if is_chip { theme.fill(paint) } else { theme.colours(ground.tinted_ink(paint), ground) };
        Span::styled(text, style.add_modifier(Modifier::BOLD))
    };
    let terrain = match look.symbol {
        Symbol::None | Symbol::Solid(_) => None,
        Symbol::Letter(c, paint) => Some(badge(c.to_string(), paint)),
        Symbol::Monster { hit_points: 0 } => Some(badge(if narrow { "♡" } else { "♡0" }.to_owned(), theme::QUIET)),
        Symbol::Monster { .. } if narrow => Some(badge("♥".to_owned(), theme::MONSTER)),
        Symbol::Monster { hit_points } => Some(badge(format!("♥{hit_points}"), theme::MONSTER)),
    };
    let end = look.end.map(|end| badge(end.glyph.to_string(), end.paint));
    end.into_iter().chain(terrain).chain(look.guarded.then(|| badge("x".to_owned(), theme::ENEMY))).collect()
}

fn face_text(face: Face, room: u16) -> String {
    match face {
        Face::None => String::new(),
        Face::Mark(c) => c.to_string(),
        Face::Missed => if room >= 7 { "missed" } else { "✗" }.to_owned(),
        Face::Hero { .. } => "@".to_owned(),
        // A passing value can outgrow the tile; the cell panel still has it in full.
        Face::Number(value) => match value.to_string() {
            digits if digits.len() <= room.into() => digits,
            _ => "9".repeat(usize::from(room) - 1) + "+",
        },
    }
}

fn arrow(side: Side) -> char {
    match side {
        Side::Up => '↑',
        Side::Down => '↓',
        Side::Left => '←',
        Side::Right => '→',
    }
}
