//! What became of the offer in hand, said beside its cell.

use ratatui::layout::Rect;

use super::look::Face;
use super::marks::face_text;
use super::scene::GridScene;
use crate::map::Move;
use crate::rules::{Problem, Value};
use crate::search::{Outcome, Relax};
use crate::teach::{Tone, narrate};
use crate::ui::pen::Pen;
use crate::ui::theme::{self, Paint};
use crate::words::{t, width};

/// A value is written as on a tile with this much room.
const VALUE_ROOM: u16 = 8;

/// Its forms from the longest to the shortest, and its colour. An offer that is simply taken needs none.
pub(crate) fn words(
    problem: &Problem,
    relax: &Relax,
    number: impl Fn(Value) -> String,
) -> Option<([String; 2], Paint)> {
    // The flag of a cell drops offers to states that have no value.
    let old = relax.old.map(&number).or((relax.outcome == Outcome::Visited).then(String::new))?;
    let offer = number(relax.offer?);
    let refused = format!("{offer}✗");
    Some(match (relax.outcome, narrate::verdict(problem, relax).0) {
        (Outcome::Improved, _) => ([format!("{old}→{offer}"), format!("→{offer}")], theme::CORRECTED),
        (Outcome::Visited, Tone::Bad) => ([t!("callout-dropped", offer), refused], theme::WRONG),
        _ => ([t!("callout-dropped", offer), refused], theme::EXAMINED),
    })
}

/// Draws the offer in the gap above or under `tile`, within the columns of `map`.
pub(super) fn draw(pen: &mut Pen<'_>, scene: &GridScene<'_>, relax: &Relax, tile: Rect, map: Rect) {
    let problem = scene.scene.problem;
    let number = |value: Value| face_text(Face::of_value(problem, value), VALUE_ROOM);
    let Some((forms, paint)) = words(problem, relax, number) else { return };
    // It takes the place of an arrow that comes through its gap.
    let (y, arrow) = match scene.move_between(relax.from, relax.to) {
        Move::DOWN => (tile.y.saturating_sub(1), "▼"),
        Move::UP => (tile.bottom(), "▲"),
        Move { rows: 1.., .. } => (tile.bottom(), ""),
        _ if tile.y == map.y => (tile.bottom(), ""),
        _ => (tile.y - 1, ""),
    };
    let padded = forms
        .into_iter()
        .flat_map(|form| [format!(" {} ", format!("{arrow} {form}").trim()), format!("{arrow}{form}")]);
    // Any wider, it would reach the arrows of the tiles on either side.
    let most = (2 * tile.width + 2).min(map.width);
    if let Some(text) = padded.into_iter().find(|text| width(text) <= most) {
        let x = (tile.x + tile.width / 2).saturating_sub(width(&text) / 2).clamp(map.x, map.right() - width(&text));
        pen.put(x, y, &text, pen.theme.chip(paint));
    }
}
