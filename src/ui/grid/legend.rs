//! A legend of just what a scene shows: the view's marks, then the terrain that the map has.

use ratatui::text::{Line, Span};

use super::look::{Activity, Face, Look, Symbol};
use super::pixels::SHADES;
use super::scene::{MANY_POPS, heat_range, work_paint};
use super::{Layer, Scene, swatch};
use crate::app::Overlay;
use crate::map::{Kind, Terrain};
use crate::rules::Question;
use crate::search::{Optimum, Search};
use crate::ui::theme::{self, Paint, Theme};
use crate::words::t;

/// A large map is sampled at about this many cells to see what terrain it has.
const SAMPLES: usize = 10_000;
const HEAT_SCALE_WIDTH: u8 = 14;
const WORK_CLASSES: [u32; 7] = [1, 2, 3, 5, 10, 30, MANY_POPS];

fn item(theme: Theme, look: Look, text: String) -> Line<'static> {
    Line::from([swatch(theme, &look), vec![Span::raw(format!(" {text}"))]].concat())
}

/// `shows_faults` adds the marks for wrong values, which a run beside this one may have.
pub(crate) fn legend(theme: Theme, scene: &Scene<'_>, shows_faults: bool) -> Vec<Line<'static>> {
    let marked =
        |paint: Paint, c: char, text: String| item(theme, Look { face: Face::Mark(c), ..Look::filled(paint) }, text);
    let active = |activity: Activity, text: String| {
        item(theme, Look { activity: Some(activity), ..Look::filled(activity.paint()) }, text)
    };
    let filled = |paint: Paint, text: String| item(theme, Look::filled(paint), text);

    let (problem, map, rules) = (scene.problem, scene.problem.map(), scene.problem.rules_name());
    let mut is_present = map.legend().table(false, |_| false);
    for at in (0..map.size().area()).step_by(map.size().area() / SAMPLES + 1) {
        is_present[usize::from(map.symbol(map.size().cell(at)))] = true;
    }
    let terrains: Vec<&Terrain> =
        map.legend().iter().filter(|terrain| is_present[usize::from(terrain.symbol)]).collect();
    let has = |kind: Kind| terrains.iter().any(|terrain| map.legend().kind(terrain.symbol) == kind);
    let reach = || {
        let mut items = vec![marked(theme::REACHED, '*', t!("legend-reached", rules))];
        items.extend(has(Kind::Enemy).then(|| marked(theme::STOPPED, '*', t!("legend-must-stop"))));
        items.extend(has(Kind::Partner).then(|| marked(theme::DONE, '~', t!("legend-crossed"))));
        items
    };
    let reachable = || filled(theme::DONE, t!("legend-reachable"));
    let at_fault = || marked(theme::WRONG, '✗', t!("legend-at-fault"));

    let mut items = match scene.layer {
        Layer::Terrain => Vec::new(),
        Layer::Run { search, optimum, view, judged, .. } => {
            let activity = [
                active(Activity::Expanding, t!("legend-expanding")),
                active(Activity::Examined, t!("legend-examined")),
            ];
            let mut items = Vec::new();
            items.extend(shows_faults.then(|| marked(theme::WRONG, '✗', t!("legend-wrong", judged))));
            items.extend(judged.then(|| marked(theme::QUIET, '?', t!("legend-not-final"))));
            match view {
                Overlay::Frontier => {
                    items.extend(activity.clone());
                    items.extend([
                        active(Activity::Queued, t!("legend-queued")),
                        active(Activity::QueuedAgain, t!("entry-again")),
                    ]);
                    items.extend([
                        filled(theme::DONE, t!("legend-done")),
                        marked(theme::DONE, '←', t!("legend-parent")),
                    ]);
                }
                Overlay::Heat => items.push(heat_scale(theme, optimum, search)),
                Overlay::Reach => items.extend(reach()),
                Overlay::Work => {
                    let classes =
                        WORK_CLASSES.map(|pops| Span::styled(format!(" {pops} "), theme.fill(work_paint(pops))));
                    items.push(classes.into_iter().chain([Span::raw(format!(" {}", t!("label-pops")))]).collect());
                }
            }
            items.extend(activity.into_iter().filter(|_| view != Overlay::Frontier && !search.is_finished()));
            items
        }
        Layer::Walk { walk: Some(_), .. } => {
            let ahead = t!("legend-ahead");
            let ahead =
                if problem.has_fights() { marked(theme::AHEAD, '•', ahead) } else { filled(theme::AHEAD, ahead) };
            let walked = filled(theme::TRAIL, t!("legend-walked", rules));
            vec![marked(theme::HERO, '@', t!("legend-hero", rules)), walked, ahead]
        }
        Layer::Walk { walk: None, search, .. } if search.stopped_at_goal() => {
            vec![filled(theme::DONE, t!("shade-reached"))]
        }
        Layer::Walk { walk: None, .. } => vec![reachable(), marked(theme::SEALED, '░', t!("legend-sealed"))],
        Layer::Draft(preview) if problem.question() == Question::Costs => {
            vec![heat_scale(theme, &preview.stage.optimum, preview.stage.leader())]
        }
        Layer::Draft(_) if !problem.has_goal() => {
            [reach(), vec![marked(theme::WRONG, '✗', t!("legend-bfs-misses"))]].concat()
        }
        Layer::Draft(preview) if preview.walk.is_some() => vec![filled(theme::TRAIL, t!("legend-best-way", rules))],
        Layer::Draft(_) => vec![reachable()],
        Layer::Claim { .. } if problem.has_goal() => {
            vec![at_fault(), marked(theme::TRAIL, '•', t!("legend-your-path"))]
        }
        Layer::Claim { .. } => vec![at_fault(), marked(theme::REACHED, '*', t!("legend-starred"))],
    };

    items.extend(problem.has_goal().then(|| item(theme, Look::goal_of(problem), t!("legend-goal", rules))));
    for terrain in terrains.iter().filter(|terrain| scene.terrains.symbol(terrain.symbol).symbol != Symbol::None) {
        let look = scene.terrains.symbol(terrain.symbol);
        match (map.legend().kind(terrain.symbol), look.symbol) {
            (Kind::You, _) => {}
            (_, Symbol::Cost(_)) => items.push(Line::from(vec![
                Span::styled("+n", theme.chip(theme::ROUGH)),
                Span::raw(format!(" {}", t!("legend-cost"))),
            ])),
            (_, Symbol::Monster { .. }) => items.push(marked(theme::MONSTER, '♥', t!("legend-hit-points"))),
            (Kind::Rough | Kind::Monster, _) => items.push(item(theme, look, terrain.name_and_cost())),
            (Kind::Enemy, _) => {
                items.extend([item(theme, look, terrain.name()), marked(theme::ENEMY, 'x', t!("legend-guarded"))])
            }
            _ => items.push(item(theme, look, terrain.name())),
        }
    }
    items
}

/// For pixels without colour, where a shade is all that a cell has.
pub(crate) fn shade_legend(scene: &Scene<'_>) -> Vec<Line<'static>> {
    let (reached, the_way) = (Some(t!("shade-reached")), Some(t!("shade-way")));
    let [light, heavy] = match scene.layer {
        Layer::Run { view: Overlay::Frontier, .. } => [t!("legend-done"), t!("legend-queued")].map(Some),
        Layer::Run { view: Overlay::Heat, .. } => [t!("shade-far"), t!("shade-near")].map(Some),
        Layer::Run { view: Overlay::Work, .. } => [t!("shade-few-pops"), t!("shade-more-pops")].map(Some),
        Layer::Run { .. } => [reached, None],
        Layer::Walk { walk: None, .. } => [t!("legend-reachable"), t!("legend-sealed")].map(Some),
        Layer::Walk { .. } => [None, the_way],
        _ => [reached, the_way.filter(|_| scene.problem.has_goal())],
    };
    let meanings = SHADES[1..].iter().zip([Some(t!("shade-wall")), light, heavy, Some(t!("shade-active"))]);
    meanings.filter_map(|(shade, meaning)| Some(Line::from(format!("{shade} {}", meaning?)))).collect()
}

fn heat_scale(theme: Theme, optimum: &Optimum, search: &Search) -> Line<'static> {
    let [worst, best] = heat_range(optimum, search).map(|value| search.problem().amount(value));
    let swatch = |at: u8| match theme.has_colour() {
        true => Span::styled(" ", theme.fill(Paint::heat(1.0 - f64::from(at) / f64::from(HEAT_SCALE_WIDTH - 1)))),
        false => Span::raw("─"),
    };
    [Span::raw(best + " ")]
        .into_iter()
        .chain((0..HEAT_SCALE_WIDTH).map(swatch))
        .chain([Span::raw(format!(" {worst}"))])
        .collect()
}
