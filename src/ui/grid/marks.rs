//! The characters of a look, which tiles of every size and the legend share.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{Face, Look, Symbol};
use super::scene;
use crate::map::Move;
use crate::ui::theme::{self, Paint, Theme};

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

/// The terrain's marks, each in its own colour whatever the tile is filled with. `narrow` keeps each to one column.
pub(super) fn badges(theme: Theme, look: &Look, narrow: bool) -> Vec<Span<'static>> {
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

/// The colour of a cell that is being expanded or examined, or else its fill.
pub(super) fn active_paint(look: &Look) -> Paint {
    match look.brackets {
        Some(scene::EXPANDING) => theme::EXPANDING,
        Some(scene::EXAMINED) => theme::EXAMINED,
        _ => look.fill,
    }
}

/// The active cells keep their colours in their brackets when the view needs the rest of the tile.
pub(super) fn bracket_style(theme: Theme, look: &Look) -> Style {
    theme.fill(active_paint(look)).add_modifier(Modifier::BOLD)
}

pub(super) fn face_text(face: Face, room: u16) -> String {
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

pub(super) fn arrow(side: Move) -> char {
    match side {
        Move::UP => '↑',
        Move::DOWN => '↓',
        Move::LEFT => '←',
        _ => '→',
    }
}
