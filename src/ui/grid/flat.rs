//! A tile of one row.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;

use super::look::{Activity, Face, Look, Symbol};
use super::marks::{arrow, badges, bracket_style, face_text};
use crate::app::player::camera::NARROWEST_TILE;
use crate::ui::pen::Pen;
use crate::ui::theme::{self, Theme};

/// One row: the terrain, then the face, inside brackets if there is room.
pub(super) fn flat(pen: &mut Pen<'_>, area: Rect, mut look: Look, has_cursor: bool) {
    if has_cursor {
        look.fill = theme::CURSOR;
    } else if !look.is_wrong {
        // There may be no room for brackets.
        look.fill = look.active_paint();
    }
    let mut x = area.x;
    for span in flat_spans(pen.theme, &look, area.width, look.is_bare_wall() && !has_cursor) {
        pen.put(x, area.y, &span.content, span.style);
        x += span.width() as u16;
    }
}

fn flat_spans(theme: Theme, look: &Look, width: u16, is_wall: bool) -> Vec<Span<'static>> {
    let plain = theme.fill(look.fill);
    let bold = plain.add_modifier(Modifier::BOLD);
    let faint = theme.colours(look.fill.faint_ink(), look.fill);
    let blank = |room: usize| Span::styled(" ".repeat(room), plain);

    let mut look = *look;
    // Two digits on each of two-column tiles would run together.
    if width == NARROWEST_TILE && look.face.is_number() {
        look.face = Face::None;
    }
    let (look, mut face) = (&look, face_text(look.face, width - 1));
    // A second decimal gives way to the terrain and the arrow.
    if matches!(look.face, Face::Fraction(_))
        && face.len() + 2 > width.into()
        && face.rfind('.').is_some_and(|dot| dot + 3 == face.len())
    {
        face = face_text(look.face, face.len() as u16 - 1);
    }
    let is_numbered = face.starts_with(|c: char| c.is_ascii_digit());
    let mut spans = badges(theme, look, true);
    spans.truncate(1);
    if let (Some(badge), Symbol::Monster { hit_points: points @ 1..=9 }, None) =
        (spans.first_mut(), look.symbol, look.end)
    {
        // A plain digit could be read as part of this tile's value, or of the one before.
        let raised = "¹²³⁴⁵⁶⁷⁸⁹".chars().nth(points as usize - 1).unwrap_or('♥');
        badge.content = match width {
            _ if is_numbered => raised.to_string(),
            _ if width > NARROWEST_TILE && look.face == Face::None => format!("♥{points}"),
            _ => points.to_string(),
        }
        .into();
    }
    if let (Some(badge), Symbol::Cost(cost), None) = (spans.first_mut(), look.symbol, look.end) {
        let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(cost.into()).filter(|_| !theme.ascii).unwrap_or('+');
        let whole = [format!("+{cost}"), cost.to_string()].into_iter().find(|text| text.len() < width.into());
        badge.content = whole.filter(|_| face.is_empty()).unwrap_or_else(|| raised.to_string()).into();
    }
    if let (Symbol::Wall(c) | Symbol::Enemy(c), true) = (look.symbol, face.is_empty()) {
        face = if is_wall && !theme.has_colour() { c.to_string().repeat(width.into()) } else { c.to_string() };
    }
    let mut room =
        usize::from(width).saturating_sub(spans.iter().map(Span::width).sum::<usize>() + face.chars().count());
    if let Some(flag) = look.flag.filter(|_| room > 0) {
        face.push(flag);
        room -= 1;
    }
    let face_style = if is_wall { faint } else { bold };
    match (look.activity.map(Activity::brackets), room) {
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
            let arrow = look.arrow.map(arrow).filter(|arrow| arrow.chars().count() <= room);
            let tail = Span::styled(
                arrow.unwrap_or_else(|| dot.unwrap_or(' ').to_string()),
                if dot.is_some() { faint } else { plain },
            );
            // The last spare column of a number goes before it, to part it from its neighbour's.
            let is_padded = room >= 2 || face.is_empty() || look.arrow.is_some() && !is_numbered;
            spans.extend([blank(room - if is_padded { tail.width() } else { 0 }), Span::styled(face, face_style)]);
            spans.extend(is_padded.then_some(tail));
        }
    }
    spans
}
