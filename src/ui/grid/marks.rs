//! The characters of a look, which tiles of every size and the legend share.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{Activity, Emblem, Face, Icon, Look};
use crate::map::Move;
use crate::ui::theme::{self, Paint, Theme};
use crate::words::{t, width};

/// The room that the word for a missed cell needs.
const WORD_ROOM: u16 = 7;
const SWATCH_ROOM: u16 = 3;

/// What a tile says of its terrain.
pub(super) struct Band {
    pub text: String,
    pub paint: Paint,
    /// Whether it is somebody or somewhere to look for, rather than the lie of the land.
    pub is_landmark: bool,
    /// Whether the text names it, so that the legend need not.
    pub is_word: bool,
}

/// The tile's marks, in the longest form that fits in `room`.
pub(super) fn band(look: &Look, room: u16) -> Option<Band> {
    let guard = if look.guarded { "x" } else { "" };
    let named = |Emblem { glyph, paint }: Emblem, cost: String| {
        let word = t!("tile-word", glyph = glyph.to_string());
        (
            vec![format!("{word} {guard}{cost}").trim().to_owned(), format!("{glyph}{guard}{cost}"), glyph.to_string()],
            paint,
            true,
        )
    };
    let lettered = |name: &str, letter: char, paint: Paint| {
        (vec![t!("tile-lettered", name, letter = letter.to_string()), letter.to_string()], paint, true)
    };
    let (forms, paint, is_landmark) = match (look.end, look.symbol) {
        (None, Icon::Key { letter, is_taken: false }) => lettered("key", letter, theme::KEY),
        (None, Icon::Key { letter, .. }) => lettered("taken", letter, theme::QUIET),
        (None, Icon::Door { letter, is_open: false }) => lettered("door", letter, theme::ENEMY),
        (None, Icon::Door { letter, .. }) => lettered("open", letter, theme::QUIET),
        (None, Icon::Refill) => (vec![t!("terrain", name = "refill"), "+".to_owned()], theme::TREE, true),
        (None, Icon::Rubble) => (vec![t!("tile-broken"), "#".to_owned()], theme::QUIET, true),
        (Some(end), Icon::Monster { hit_points, .. }) => named(end, format!("♥{hit_points}")),
        (Some(end), Icon::Cost(cost)) => named(end, format!("+{cost}")),
        (Some(end), Icon::Wall) => named(end, "#".to_owned()),
        (Some(emblem), _) | (_, Icon::Figure(emblem)) => named(emblem, String::new()),
        (_, Icon::None) if look.guarded => (vec![t!("legend-guarded"), guard.to_owned()], theme::GUARDED, false),
        (_, Icon::None | Icon::Wall) => return None,
        (_, Icon::Terrain { emblem: Emblem { glyph, paint }, cost }) => {
            let last = if look.guarded { 'x' } else { glyph };
            (vec![format!("{glyph} {cost} {last}"), format!("{glyph}{cost}{guard}"), glyph.to_string()], paint, false)
        }
        (_, Icon::Cost(cost)) => (
            vec![format!("+{cost}"), cost.to_string(), "+".to_owned()],
            if cost == 0 { theme::RIVER } else { theme::ROUGH },
            false,
        ),
        (_, Icon::Monster { hit_points: 0, .. }) => (vec!["♡".to_owned()], theme::QUIET, false),
        (_, Icon::Monster { hit_points, .. }) => {
            (vec![format!("♥ {hit_points}"), format!("♥{hit_points}"), "♥".to_owned()], theme::MONSTER, false)
        }
    };
    // Small tiles touch, so their words keep a column clear.
    let room = if room <= SWATCH_ROOM { room.max(2) - 1 } else { room };
    let (at, text) = forms.into_iter().enumerate().find(|(_, form)| width(form) <= room)?;
    let is_word = at == 0 && width(&text) > 1 && (is_landmark || look.symbol == Icon::None);
    Some(Band { text, paint, is_landmark, is_word })
}

/// The tile's marks in up to two lines of two columns: the end, the terrain and the guard. No cell has all three.
pub(super) fn stacked_bands(look: &Look) -> Vec<Band> {
    let bare = Look::filled(look.fill);
    let parts =
        [Look { end: look.end, ..bare }, Look { symbol: look.symbol, ..bare }, Look { guarded: look.guarded, ..bare }];
    // Such a band has no neighbour to keep clear of, and no room for a word.
    parts.iter().filter_map(|part| band(part, SWATCH_ROOM)).collect()
}

/// What a cell of the reached region is filled with.
pub(crate) fn region_glyph(theme: Theme) -> &'static str {
    if theme.has_colour() { " " } else { "░" }
}

/// What a wall is filled with.
pub(super) fn hatching(theme: Theme) -> (&'static str, Style) {
    (if theme.ascii { "#" } else { "▒" }, theme.colours(theme::WALL, theme::GROUND))
}

/// A look in as few characters as it needs, for a legend.
pub(crate) fn swatch(theme: Theme, look: &Look) -> Vec<Span<'static>> {
    let style = theme.fill(look.fill).add_modifier(Modifier::BOLD);
    vec![match (look.activity.map(Activity::brackets), look.face, band(look, SWATCH_ROOM)) {
        _ if look.is_bare_wall() => Span::styled(hatching(theme).0.repeat(2), hatching(theme).1),
        _ if look.is_region => Span::styled(region_glyph(theme).repeat(2), style),
        (Some(brackets), ..) if theme.needs_brackets() => Span::styled(String::from_iter(brackets), style),
        (_, Face::None, Some(band)) => Span::styled(band.text, theme.fill(band.paint)),
        (_, Face::None, None) => Span::styled(if theme.has_colour() { "  " } else { "n" }, style),
        (_, face, _) => Span::styled(face_text(face, 1), style),
    }]
}

pub(super) fn face_text(face: Face, room: u16) -> String {
    match face {
        Face::None => String::new(),
        Face::Mark(c) => c.to_string(),
        Face::Count(count) => format!("×{}", face_text(Face::Number(count.into()), room.max(2) - 1)),
        Face::Missed if room >= WORD_ROOM => t!("tile-missed"),
        Face::Missed => "✗".to_owned(),
        Face::Hero { .. } => "@".to_owned(),
        Face::Fraction(hundredths) => {
            let mut roundings = [2, 1].into_iter().map(|decimals| format!("{:.decimals$}", hundredths as f64 / 100.0));
            let fitting = roundings.find(|text| text.len() <= room.into());
            fitting.unwrap_or_else(|| face_text(Face::Number((hundredths + 50) / 100), room))
        }
        // A passing value can outgrow the tile, and no part of it may pass for a number. The cell panel has it in full.
        Face::Number(value) => match value.to_string() {
            digits if digits.len() <= room.into() => digits,
            _ => "…".to_owned(),
        },
    }
}

/// A knight's leap is a straight step and a diagonal one, and takes an arrow for each.
pub(super) fn arrow(Move { rows, cols }: Move) -> String {
    const AROUND: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    let one = |rows: isize, cols: isize| AROUND[(rows + 1) as usize][(cols + 1) as usize];
    [one(rows / 2, cols / 2), one(rows.signum(), cols.signum())].concat()
}
