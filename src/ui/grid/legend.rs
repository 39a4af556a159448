//! A legend of just what a scene shows: the view's marks, then the terrain that the map has.

use ratatui::text::{Line, Span};

use super::look::{Face, Look, Symbol};
use super::pixels::SHADES;
use super::scene::{self, heat_range, work_paint};
use super::{Layer, Scene, swatch};
use crate::app::View;
use crate::map::{Kind, Rules};
use crate::search::{Optimum, Search};
use crate::teach::amount;
use crate::ui::theme::{self, Paint, Theme};

/// A large map is sampled at about this many cells to see what terrain it has.
const SAMPLES: usize = 10_000;

/// `shows_faults` adds the marks for wrong values, which a run beside this one may have.
pub(crate) fn legend(theme: Theme, scene: &Scene<'_>, shows_faults: bool) -> Vec<Line<'static>> {
    let item =
        |look: Look, text: &str| Line::from([swatch(theme, &look), vec![Span::raw(format!(" {text}"))]].concat());
    let marked = |paint: Paint, c: char, text: &str| item(Look { face: Face::Mark(c), ..Look::filled(paint) }, text);
    let bracketed = |paint: Paint, brackets: [char; 2], text: &str| {
        item(Look { brackets: Some(brackets), ..Look::filled(paint) }, text)
    };
    let filled = |paint: Paint, text: &str| item(Look::filled(paint), text);

    let step = scene.map.symbols().len() / SAMPLES + 1;
    let mut present = [false; 256];
    scene.map.symbols().iter().step_by(step).for_each(|&symbol| present[usize::from(symbol)] = true);
    let has = |symbol: u8| present[usize::from(symbol)];
    let is_chess = scene.map.rules() == Rules::Chess;
    let reach = || {
        let mut items = vec![marked(theme::REACHED, '*', if is_chess { "can stop" } else { "reached" })];
        items.extend(has(b'E').then(|| marked(theme::STOPPED, '*', "must stop")));
        items.extend(has(b'P').then(|| marked(theme::DONE, '~', "crossed")));
        items
    };

    let mut items = match scene.layer {
        Layer::Terrain => Vec::new(),
        Layer::Run { search, optimum, view, judged, .. } => {
            let activity = [
                bracketed(theme::EXPANDING, scene::EXPANDING, "expanding"),
                bracketed(theme::EXAMINED, scene::EXAMINED, "examined"),
            ];
            let mut items = Vec::new();
            items.extend(
                shows_faults
                    .then(|| marked(theme::WRONG, '✗', if judged { "wrong for good" } else { "wrong or missed" })),
            );
            items.extend(judged.then(|| marked(theme::QUIET, '?', "not final")));
            match view {
                View::Frontier | View::Path => {
                    items.extend(activity.clone());
                    items.extend([
                        bracketed(theme::QUEUED, scene::QUEUED, "queued"),
                        bracketed(theme::AGAIN, scene::AGAIN, "again"),
                    ]);
                    items.extend([filled(theme::DONE, "done"), marked(theme::DONE, '←', "parent")]);
                }
                View::Heat => items.push(heat_scale(theme, optimum, search)),
                View::Reach => items.extend(reach()),
                View::Work => {
                    let class = |pops: u32| Span::styled(format!(" {pops} "), theme.fill(work_paint(pops)));
                    items.push(
                        [1, 2, 3, 5, 10, 30, scene::MANY_POPS]
                            .map(class)
                            .into_iter()
                            .chain([Span::raw(" pops")])
                            .collect(),
                    );
                }
            }
            if view != View::Frontier && !search.is_finished() {
                items.extend(activity);
            }
            items
        }
        Layer::Walk { walk: Some(_), .. } => {
            let walked = if is_chess { "walked (MV left)" } else { "walked (seconds)" };
            let ahead = if is_chess { filled(theme::AHEAD, "ahead") } else { marked(theme::AHEAD, '•', "ahead") };
            vec![marked(theme::HERO, '@', "hero"), filled(theme::TRAIL, walked), ahead]
        }
        Layer::Walk { walk: None, .. } => {
            vec![filled(theme::DONE, "reachable"), marked(theme::SEALED, '░', "sealed off")]
        }
        Layer::Draft(_) if is_chess => [reach(), vec![marked(theme::WRONG, '✗', "BFS misses")]].concat(),
        Layer::Draft(preview) if preview.walk.is_some() => vec![filled(theme::TRAIL, "fastest way (seconds)")],
        Layer::Draft(_) => vec![filled(theme::DONE, "reachable")],
        Layer::Claim { .. } if is_chess => {
            vec![marked(theme::WRONG, '✗', "at fault"), marked(theme::REACHED, '*', "starred")]
        }
        Layer::Claim { .. } => vec![marked(theme::WRONG, '✗', "at fault"), marked(theme::TRAIL, '•', "your path")],
    };

    if !is_chess {
        items.push(item(Look::GOAL, "princess"));
    }
    let mut monsters_named = false;
    for terrain in scene.map.legend().iter().filter(|terrain| has(terrain.symbol) && terrain.symbol != b'.') {
        let look = scene.terrains.symbol(terrain.symbol);
        match (scene.map.legend().kind(terrain.symbol), look.symbol, terrain.cost) {
            (Kind::You, ..) => {}
            (_, Symbol::Monster { .. }, _) if std::mem::replace(&mut monsters_named, true) => {}
            (_, Symbol::Monster { .. }, _) => items.push(marked(theme::MONSTER, '♥', "hit points")),
            (Kind::Rough | Kind::Monster, _, Some(cost)) => {
                items.push(item(look, &format!("{} {cost}", terrain.name())))
            }
            (Kind::Enemy, ..) => items.extend([item(look, "enemy"), marked(theme::ENEMY, 'x', "guarded")]),
            _ => items.push(item(look, &terrain.name())),
        }
    }
    items
}

/// For pixels without colour, where a shade is all that a cell has.
pub(crate) fn shade_legend(scene: &Scene<'_>) -> Vec<Line<'static>> {
    let [light, heavy] = match scene.layer {
        Layer::Run { view: View::Frontier | View::Path, .. } => ["done", "queued"],
        Layer::Run { view: View::Heat, .. } => ["far", "near"],
        Layer::Run { view: View::Work, .. } => ["up to 10 pops", "more"],
        Layer::Walk { walk: None, .. } => ["reachable", "sealed off"],
        Layer::Walk { .. } => ["", "the way"],
        _ if scene.map.rules() == Rules::Chess || matches!(scene.layer, Layer::Run { .. }) => ["reached", ""],
        _ => ["reached", "the way"],
    };
    let meanings = SHADES[1..].iter().zip(["wall", light, heavy, "active, or wrong"]);
    meanings
        .filter(|(_, meaning)| !meaning.is_empty())
        .map(|(shade, meaning)| Line::from(format!("{shade} {meaning}")))
        .collect()
}

fn heat_scale(theme: Theme, optimum: &Optimum, search: &Search) -> Line<'static> {
    let [worst, best] = heat_range(optimum, search).map(|value| amount(search.grid().rules(), value));
    let swatch = |at: u8| match theme.has_colour() {
        true => Span::styled(" ", theme.fill(Paint::heat(1.0 - f64::from(at) / 13.0))),
        false => Span::raw("─"),
    };
    [Span::raw(best + " ")].into_iter().chain((0..14).map(swatch)).chain([Span::raw(format!(" {worst}"))]).collect()
}
