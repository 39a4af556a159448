//! A legend of just what is on the screen: the view's marks, then whatever terrain its tiles are too small to name.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use super::content::{MANY_POPS, work_paint};
use super::look::{Activity, FINAL, Face, Icon, LinkKind, Look};
use super::pixels::SHADES;
use super::scene::{ENTRANCE, GridScene};
use super::{Content, Scene, swatch, tile};
use crate::app::Overlay;
use crate::app::player::camera::{Scale, Viewport};
use crate::map::{Cell, Kind, SymbolId};
use crate::rules::{Direction, Objective};
use crate::search::{Optimum, Search};
use crate::teach::AlgorithmWords;
use crate::ui::theme::{self, Paint, Theme};
use crate::words::t;

/// A large picture is sampled at about this many cells to see what it shows.
const SAMPLES: usize = 1_200;
const HEAT_SCALE_WIDTH: u8 = 14;
const WORK_CLASSES: [u32; 7] = [1, 2, 3, 5, 10, 30, MANY_POPS];
/// A tile of this height has a band for its terrain, whatever else it shows.
const BANDED_TILE: u16 = 3;

/// The cells in view, and how they look.
fn cells_in_view(scene: &GridScene<'_>, viewport: &Viewport) -> Vec<(Cell, Look)> {
    let Viewport { first, span, .. } = *viewport;
    // An odd stride does not keep to the same columns.
    let sampled = (0..span.area()).step_by(span.area() / SAMPLES * 2 + 1).map(|at| span.cell(at));
    let waiting = if let Content::Run { search, .. } = scene.scene.content {
        Some(search.waiting().take(SAMPLES / 20))
    } else {
        None
    };
    let notable = scene
        .landmarks()
        .into_iter()
        .rev()
        .take(SAMPLES / 20)
        .chain(waiting.into_iter().flatten().filter_map(|entry| scene.cell_of(entry.node)));
    let is_in_view = |cell: &Cell| {
        (first.row..first.row + span.rows).contains(&cell.row) && (first.col..first.col + span.cols).contains(&cell.col)
    };
    let cells = sampled
        .map(|offset| Cell::new(first.row + offset.row, first.col + offset.col))
        .chain(notable.filter(is_in_view));
    cells.map(|cell| (scene.map_cell(cell), scene.look(cell))).collect()
}

fn item(theme: Theme, look: Look, text: String) -> Line<'static> {
    Line::from([swatch(theme, &look), vec![Span::raw(format!(" {text}"))]].concat())
}

/// What a painter has had room to draw.
#[derive(Clone, Copy)]
pub(crate) struct Detail {
    pub shows_values: bool,
    /// Whether there are arrows from the parents.
    pub shows_tree: bool,
    /// Whether the hero is a mere `@`, which needs explaining.
    pub shows_small_hero: bool,
}

/// The marks among the looks that are `seen`, each with its rank.
pub(crate) fn mark_legend(
    theme: Theme,
    scene: &Scene<'_>,
    seen: &[Look],
    detail: Detail,
) -> Vec<(usize, Line<'static>)> {
    ranked(marks(theme, scene, seen, detail))
}

/// Runs side by side share one legend, so there a stack counts as a queue.
fn queued_name(search: &Search, is_compared: bool) -> String {
    t!("legend-queued", has_stack = search.algorithm().has_stack() && !is_compared)
}

/// What the view lays over the map. An item that is not in view keeps its place, as `None`.
fn marks(
    theme: Theme,
    scene: &Scene<'_>,
    seen: &[Look],
    Detail { shows_values, shows_tree, shows_small_hero }: Detail,
) -> Vec<Option<Line<'static>>> {
    let (problem, rules) = (scene.problem, scene.problem.rules_name());
    let has = |test: &dyn Fn(&Look) -> bool| seen.iter().any(test);
    let item = |look: Look, text: String| item(theme, look, text);
    let marked = |paint: Paint, c: char, text: String| item(Look { face: Face::Mark(c), ..Look::filled(paint) }, text);
    let filled = |paint: Paint, text: &dyn Fn() -> String| {
        has(&|look| look.fill == paint).then(|| item(Look::filled(paint), text()))
    };
    let faced = |paint: Paint, c: char, text: &dyn Fn() -> String| {
        has(&|look| look.fill == paint && look.face == Face::Mark(c)).then(|| marked(paint, c, text()))
    };
    let active = |activity: Activity, text: &dyn Fn() -> String| {
        has(&|look| look.activity == Some(activity) && (!look.is_wrong || activity == Activity::Expanding))
            .then(|| item(Look { activity: Some(activity), ..Look::filled(activity.paint()) }, text()))
    };
    let wrong = |text: &dyn Fn() -> String| has(&|look| look.is_wrong).then(|| marked(theme::WRONG, '✗', text()));
    let stroke = |paint: Paint, glyph: &'static str, text: String| {
        Line::from(vec![Span::styled(glyph, theme.stroke(paint)), Span::raw(format!(" {text}"))])
    };
    let region = |paint: Paint, text: &dyn Fn() -> String| {
        let sample = Look { is_region: true, ..Look::filled(paint) };
        // Without colour the three kinds are told apart by their terrain alone.
        (has(&|look| look.is_region && look.fill == paint) && (theme.has_colour() || paint == theme::REACHED))
            .then(|| item(sample, text()))
    };
    let reach = || {
        vec![
            region(theme::REACHED, &|| t!("legend-reached", rules)),
            region(theme::STOPPED, &|| t!("legend-must-stop")),
            region(theme::DONE, &|| t!("legend-crossed")),
        ]
    };
    let backward = problem.direction() == Direction::Backward;

    match scene.content {
        Content::Terrain => Vec::new(),
        Content::Run { search, optimum, view, judged, .. } => {
            let mut items = vec![
                wrong(&|| t!("legend-wrong", judged)),
                has(&|look| look.flag == Some('?')).then(|| marked(theme::QUIET, '?', t!("legend-not-final"))),
                active(Activity::Expanding, &|| t!("legend-expanding")),
                active(Activity::Examined, &|| t!("legend-examined")),
                active(Activity::Corrected, &|| t!("legend-corrected")),
            ];
            items.extend(match view {
                Overlay::Frontier => vec![
                    active(Activity::Queued, &|| queued_name(search, judged)),
                    active(Activity::QueuedAgain, &|| t!("legend-again")),
                    has(&|look| look.flag == Some(FINAL)).then(|| marked(theme::DONE, FINAL, t!("legend-final"))),
                    has(&|look| look.fill == theme::DONE && look.flag != Some(FINAL))
                        .then(|| item(Look::filled(theme::DONE), t!("shade-reached"))),
                    shows_values.then(|| Line::from(t!("legend-values", rules, backward))),
                ],
                Overlay::Heat => vec![Some(heat_scale(theme, optimum))],
                Overlay::Reach => reach(),
                Overlay::Work => {
                    let classes =
                        WORK_CLASSES.map(|pops| Span::styled(format!(" ×{pops} "), theme.fill(work_paint(pops))));
                    // Runs side by side share one scale of pops. The one that has no queue says what it counts.
                    let algorithm = search.algorithm();
                    let name = if judged || algorithm.has_queue() { t!("legend-pops") } else { t!("legend-turns") };
                    let exception = (judged && !algorithm.has_queue())
                        .then(|| Line::from(t!("legend-counts-turns", algorithm = algorithm.title())));
                    vec![Some(Line::from(name + ":")), Some(Line::from_iter(classes)), exception]
                }
            });
            let has_arrow = has(&|look| look.flag.is_some_and(|flag| "←↑→↓".contains(flag)));
            items.push(has_arrow.then(|| marked(theme::DONE, '→', t!("legend-facing"))));
            items.push(
                has(&|look| look.flag == Some(ENTRANCE)).then(|| marked(theme::DONE, ENTRANCE, t!("legend-entrance"))),
            );
            items.push(shows_tree.then(|| stroke(theme::LINK, "─▶", t!("legend-parent"))));
            items
        }
        Content::Walk { walk: Some(_), .. } => vec![
            has(&|look| matches!(look.face, Face::Hero { .. }) && shows_small_hero)
                .then(|| marked(theme::HERO, '@', t!("legend-hero", rules))),
            filled(theme::TRAIL, &|| t!("legend-walked", rules)),
            faced(theme::AHEAD, '•', &|| t!("legend-ahead")).or(filled(theme::AHEAD, &|| t!("legend-ahead"))),
        ],
        Content::Walk { walk: None, .. } => {
            vec![
                filled(theme::DONE, &|| t!("shade-reached")),
                faced(theme::SEALED, '░', &|| t!("legend-sealed")),
                wrong(&|| t!("tile-missed")),
            ]
        }
        Content::Draft(preview) => match problem.objective() {
            Objective::Costs => vec![Some(heat_scale(theme, preview.optimum()))],
            Objective::Stops => [reach(), vec![wrong(&|| t!("legend-bfs-misses"))]].concat(),
            Objective::Route => vec![
                filled(theme::TRAIL, &|| t!("legend-best-path", rules)),
                filled(theme::DONE, &|| t!("legend-reachable")),
            ],
        },
        Content::Claim { .. } => vec![
            wrong(&|| t!("legend-at-fault")),
            faced(theme::TRAIL, '•', &|| t!("legend-your-path")),
            region(theme::REACHED, &|| t!("legend-reached", rules)),
        ],
    }
}

/// Each item comes with its rank, by which the legends of several maps merge.
pub(crate) fn legend(theme: Theme, scene: &GridScene<'_>, viewport: &Viewport) -> Vec<(usize, Line<'static>)> {
    let (grid, rules, seen) = (scene.grid, scene.scene.problem.rules_name(), cells_in_view(scene, viewport));
    let (looks, has_gaps): (Vec<Look>, bool) =
        (seen.iter().map(|&(_, look)| look).collect(), viewport.scale.gap().1 > 0);
    let shows_tree = has_gaps && looks.iter().any(|look| look.link.is_some_and(|link| link.kind == LinkKind::Tree));
    let detail = Detail { shows_values: viewport.shows_values(), shows_tree, shows_small_hero: !has_gaps };
    let mut items = marks(theme, &scene.scene, &looks, detail);
    let item = |look: Look, text: String| item(theme, look, text);
    let marked = |paint: Paint, c: char, text: String| item(Look { face: Face::Mark(c), ..Look::filled(paint) }, text);
    let Scale::Tiles { width, height } = viewport.scale else {
        let has_walls = seen.iter().any(|(_, look)| look.fill == theme::WALL);
        items.push(has_walls.then(|| item(Look::filled(theme::WALL), wall_name(scene, &seen))));
        return ranked(items);
    };
    let (columns, rows) = (width - viewport.scale.gap().0, height - viewport.scale.gap().1);
    // One row shows the terrain only where it has nothing else to show.
    let shown = || {
        let visible = seen.iter().filter(|(_, look)| height >= BANDED_TILE || look.face == Face::None);
        visible.filter(|(_, look)| !tile::label(look, columns, rows).is_some_and(|band| band.is_word))
    };
    let needs_name = |test: &dyn Fn(&Look) -> bool| shown().any(|(_, look)| test(look));
    let priced = |price: &'static str, paint: Paint, text: String| {
        Line::from(vec![Span::styled(price, theme.fill(paint)), Span::raw(format!(" {text}"))])
    };
    let goal = Look::goal_of(grid);
    items.push(needs_name(&|look| look.end == goal.end).then(|| item(goal, t!("legend-goal", rules))));
    items.push(needs_name(&|look| look.guarded).then(|| marked(theme::GUARDED, 'x', t!("legend-guarded"))));
    let symbols: BTreeSet<SymbolId> = shown().map(|&(cell, _)| grid.map().id(cell)).collect();
    items.extend(grid.map().tileset().iter().map(|terrain| {
        let look = scene.terrains.symbol(*symbols.get(&terrain.id)?);
        Some(match (terrain.kind, look.symbol) {
            (Kind::You, _) | (_, Icon::None) => return None,
            (_, Icon::Cost(0)) => priced("+0", theme::RIVER, t!("legend-free")),
            (_, Icon::Cost(_)) => priced("+n", theme::ROUGH, t!("legend-cost")),
            (_, Icon::Monster { .. }) => marked(theme::MONSTER, '♥', t!("legend-hit-points")),
            (Kind::Key, _) => priced("a", theme::KEY, t!("terrain", name = "key")),
            (Kind::Door, _) => priced("A", theme::ENEMY, t!("terrain", name = "door")),
            _ => item(look, terrain.name()),
        })
    }));
    ranked(items)
}

/// What the map calls the walls that are in view.
fn wall_name(scene: &GridScene<'_>, seen: &[(Cell, Look)]) -> String {
    let walls: BTreeSet<SymbolId> =
        seen.iter().filter(|(_, look)| look.symbol == Icon::Wall).map(|&(cell, _)| scene.grid.map().id(cell)).collect();
    let terrains = scene.grid.map().tileset().iter().filter(|terrain| walls.contains(&terrain.id));
    let names: BTreeSet<String> = terrains.map(|terrain| terrain.name()).collect();
    Some(Vec::from_iter(names).join(", ")).filter(|names| !names.is_empty()).unwrap_or_else(|| t!("cell-blocked"))
}

fn ranked(items: Vec<Option<Line<'static>>>) -> Vec<(usize, Line<'static>)> {
    items.into_iter().enumerate().filter_map(|(rank, item)| Some((rank, item?))).collect()
}

/// The legend of a map drawn in pixels without colour, where a shade is all that a cell has.
pub(crate) fn shade_legend(scene: &GridScene<'_>, viewport: &Viewport) -> Vec<(usize, Line<'static>)> {
    let (reached, the_path) = (Some(t!("shade-reached")), Some(t!("shade-path")));
    let [light, heavy] = match scene.scene.content {
        Content::Run { view: Overlay::Frontier, search, judged, .. } => [reached, Some(queued_name(search, judged))],
        Content::Run { view: Overlay::Heat, .. } => [t!("shade-far"), t!("shade-near")].map(Some),
        Content::Run { view: Overlay::Work, .. } => [t!("shade-few-pops"), t!("shade-more-pops")].map(Some),
        Content::Run { .. } => [reached, None],
        Content::Walk { walk: None, .. } => [t!("legend-reachable"), t!("legend-sealed")].map(Some),
        Content::Walk { .. } => [None, the_path],
        _ => [reached, the_path.filter(|_| scene.scene.problem.has_goal())],
    };
    let meanings = SHADES[1..].iter().zip([
        Some(wall_name(scene, &cells_in_view(scene, viewport))),
        light,
        heavy,
        Some(t!("shade-active")),
    ]);
    ranked(meanings.map(|(shade, meaning)| Some(Line::from(format!("{shade} {}", meaning?)))).collect())
}

fn heat_scale(theme: Theme, optimum: &Optimum) -> Line<'static> {
    let [worst, best] = optimum.range().map(|value| optimum.problem().amount(value));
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
