//! The characters of a look, which tiles of every size and the legend share.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{Activity, Emblem, Face, Look, Symbol};
use crate::map::Move;
use crate::ui::theme::{self, Paint, Theme};
use crate::words::t;

/// The room that the word for a missed cell needs.
const WORD_ROOM: u16 = 7;

/// A look in as few characters as it needs, for a legend.
pub(crate) fn swatch(theme: Theme, look: &Look) -> Vec<Span<'static>> {
    let badges = badges(theme, look, false);
    if badges.is_empty() {
        let text: String = match (look.activity.map(Activity::brackets), look.face, look.symbol) {
            (Some([open, close]), ..) => [open, close].iter().collect(),
            (_, _, Symbol::Wall(c) | Symbol::Enemy(c)) => c.to_string(),
            (_, Face::None, _) => {
                look.flag.map_or_else(|| if theme.has_colour() { "  " } else { "n" }.to_owned(), String::from)
            }
            (_, face, _) => face_text(face, 1),
        };
        return vec![Span::styled(text, theme.fill(look.fill).add_modifier(Modifier::BOLD))];
    }
    badges
}

/// The terrain's marks, each in its own colour whatever the tile is filled with. `narrow` keeps each to one column.
pub(super) fn badges(theme: Theme, look: &Look, narrow: bool) -> Vec<Span<'static>> {
    let mark = |text: String, paint: Paint, is_landmark: bool| {
        // On small tiles a chip for every tree would drown the colours of the view.

        let is_chip = theme.has_colour() && (!narrow || is_landmark);
        // Beside a number it needs a ground of its own, or it would read as part of the number.
        let is_beside_number = theme.has_colour() && look.face.is_number();
        let ground = if is_beside_number { theme::GROUND.mixed(paint, 25) } else { look.fill };
        let style = if is_chip { theme.fill(paint) } else { theme.colours(ground.tinted_ink(paint), ground) };
        Span::styled(text, style.add_modifier(Modifier::BOLD))
    };
    let badge = |text: String, paint: Paint| mark(text, paint, false);
    let landmark = |Emblem { glyph, paint }: Emblem| mark(glyph.to_string(), paint, true);
    let terrain = match look.symbol {
        Symbol::None | Symbol::Wall(_) | Symbol::Enemy(_) => None,
        Symbol::Terrain { emblem, .. } => Some(badge(emblem.glyph.to_string(), emblem.paint)),
        Symbol::Figure(emblem) => Some(landmark(emblem)),
        Symbol::Cost(cost) => {
            let text = if narrow { "+".to_owned() } else { format!("+{cost}") };
            Some(badge(text, if cost == 0 { theme::RIVER } else { theme::ROUGH }))
        }
        Symbol::Monster { hit_points: 0 } => Some(badge(if narrow { "♡" } else { "♡0" }.to_owned(), theme::QUIET)),
        Symbol::Monster { .. } if narrow => Some(badge("♥".to_owned(), theme::MONSTER)),
        Symbol::Monster { hit_points } => Some(badge(format!("♥{hit_points}"), theme::MONSTER)),
    };
    let end = look.end.map(landmark);
    end.into_iter().chain(terrain).chain(look.guarded.then(|| badge("x".to_owned(), theme::ENEMY))).collect()
}

/// The active cells keep their colours in their brackets when the view needs the rest of the tile.
pub(super) fn bracket_style(theme: Theme, look: &Look) -> Style {
    theme.fill(look.active_paint()).add_modifier(Modifier::BOLD)
}

pub(super) fn face_text(face: Face, room: u16) -> String {
    match face {
        Face::None => String::new(),
        Face::Mark(c) => c.to_string(),
        Face::Missed if room >= WORD_ROOM => t!("tile-missed"),
        Face::Missed => "✗".to_owned(),
        Face::Hero { .. } => "@".to_owned(),
        Face::Fraction(hundredths) => {
            let mut roundings =
                [2, 1].into_iter().map(|decimals| format!("{:.decimals$}", f64::from(hundredths) / 100.0));
            let fitting = roundings.find(|text| text.len() <= room.into());
            fitting.unwrap_or_else(|| face_text(Face::Number((hundredths + 50) / 100), room))
        }
        // A passing value can outgrow the tile; the cell panel still has it in full.
        Face::Number(value) => match value.to_string() {
            digits if digits.len() <= room.into() => digits,
            _ => "9".repeat(usize::from(room) - 1) + "+",
        },
    }
}

/// A knight's leap is a straight step and a diagonal one, and takes an arrow for each.
pub(super) fn arrow(Move { rows, cols }: Move) -> String {
    const AROUND: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    let one = |rows: isize, cols: isize| AROUND[(rows + 1) as usize][(cols + 1) as usize];
    [one(rows / 2, cols / 2), one(rows.signum(), cols.signum())].concat()
}
