//! The body of the screen: each map in its box, and the panels that go with it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::grid::{self, Layer, Scene};
use super::pen::{Pen, below, flow_rows, padded, row};
use super::{code, inspector, output, palette, queue, score};
use crate::app::layout::{self, Layout, Pane};
use crate::app::modes::predict::Quiz;
use crate::app::player::camera::Scale;
use crate::app::{App, Mode, Overlay, View};
use crate::rules::Direction;
use crate::search::{Counters, Score, Search};
use crate::words::{t, width};

/// A box narrower than the first has no room for the zoom key on its edge, and than the second for the map's size.
const ZOOM_HINT_WIDTH: u16 = 40;
const SIZE_HINT_WIDTH: u16 = 60;
/// The gaps between the legend's items, the airiest first.
const LEGEND_GAPS: [u16; 3] = [3, 2, 1];

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let mut scenes: Vec<Scene<'_>> = Vec::new();
    for (at, pane) in layout.panes.iter().enumerate() {
        let lane = at.min(app.player().stage.lanes().len() - 1);
        let (layer, title) = match app.mode() {
            Mode::Edit(editor) => (editor.answer().map_or(Layer::Terrain, Layer::Draft), t!("map-heading")),
            Mode::Review(review) if at == 0 => {
                (Layer::Claim { review, optimum: &app.player().stage.optimum }, t!("your-answer"))
            }
            Mode::Review(_) if app.player().position() == 0 => (right_answer(app), t!("right-answer")),
            Mode::Review(_) => (
                run_layer(app, lane),
                format!("{} · {}", app.player().drawn(lane).algorithm().title(), view_title(app)),
            ),
            _ if app.is_comparing() => (run_layer(app, lane), app.player().drawn(lane).algorithm().title()),
            _ => (run_layer(app, lane), view_title(app)),
        };
        let cursor = app.player().cursor.or(app.player().walks().and_then(|walks| walks.aim));
        let scene = Scene::new(app.problem(), layer, cursor);
        pen.panel(pane.frame, &title);
        grid::draw(pen, &scene, &pane.viewport);
        mark_edges(pen, app, pane);
        if let Layer::Run { search, .. } | Layer::Walk { search, .. } = layer {
            counters(pen, pane.frame, search.counters());
        }
        match (app.mode(), at) {
            (Mode::Review(review), 0) => output::printed(pen, &t!("your-output"), &review.ruling.lines, pane.below),
            (Mode::Review(review), _) if app.player().position() == 0 => {
                output::printed(pen, &t!("right-output"), &review.right_lines, pane.below)
            }
            _ => under_map(pen, app, lane, pane.below),
        }
        scenes.push(scene);
    }

    legend(pen, app, layout, &scenes);
    if let Some(side) = layout.side {
        beside_map(pen, app, layout, side);
    }
}

/// One legend for all the panes.
fn legend(pen: &mut Pen<'_>, app: &App, layout: &Layout, scenes: &[Scene<'_>]) {
    let shows_faults = match app.mode() {
        Mode::Edit(_) => false,
        _ if app.is_comparing() => app.player().stage.algorithms().iter().any(|algorithm| !algorithm.is_exact()),
        _ => app.player().stage.is_finished() && app.player().stage.score(0).is_some_and(Score::has_wrong_cells),
    };
    let mut items: Vec<Line<'_>> = Vec::new();
    let is_shaded = !pen.theme.has_colour() && matches!(layout.panes[0].viewport.scale, Scale::Pixels { .. });
    let entries = |scene: &Scene<'_>| {
        if is_shaded { grid::shade_legend(scene) } else { grid::legend(pen.theme, scene, shows_faults) }
    };
    for item in scenes.iter().flat_map(entries) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    // As spaced out as it can be with a row to spare, or else at all; and set at the foot of its place.
    let [airy, close, tight] = LEGEND_GAPS;
    let spacings = [(padded(layout.legend), airy), (padded(layout.legend), close), (layout.legend, close)];
    let fitting =
        |air: u16| spacings.into_iter().find(|&(area, gap)| flow_rows(area.width, gap, &items) + air <= area.height);
    let (area, gap) = fitting(1).or(fitting(0)).unwrap_or((layout.legend, tight));
    let spare = area.height.saturating_sub(flow_rows(area.width, gap, &items));
    pen.flow(below(area, if layout.side.is_some() { spare } else { 0 }), gap, items);
}

fn run_layer(app: &App, lane: usize) -> Layer<'_> {
    let search = app.player().drawn(lane);
    if let Some(walks) = app.player().walks() {
        return Layer::Walk { search, walk: walks.each[lane].as_ref(), second: app.player().position() as u32 };
    }
    let step = match app.mode() {
        Mode::Predict(Quiz { question: Some(question), guess: None, .. }) => {
            Some(question.step).filter(|_| !question.is_about_pop())
        }
        Mode::Predict(_) => Some(search.step()),
        // The last picture is the answer, with nothing in the way.
        _ => Some(search.step()).filter(|_| !search.is_finished()),
    };
    Layer::Run {
        search,
        optimum: &app.player().stage.optimum,
        view: app.player().overlay(),
        judged: app.is_comparing(),
        examined: step.and_then(|step| step.relax()).map(|relax| relax.cell),
        expanding: step.and_then(|step| step.expanding()),
    }
}

/// What stands beside another program's answer until the user starts to step.
fn right_answer(app: &App) -> Layer<'_> {
    match app.player().stage.lanes()[0].ending().filter(|_| app.player().path().is_none()) {
        Some(search) => Layer::Run {
            search,
            optimum: &app.player().stage.optimum,
            view: Overlay::Reach,
            judged: false,
            examined: None,
            expanding: None,
        },
        None => run_layer(app, 0),
    }
}

fn view_title(app: &App) -> String {
    let problem = app.problem();
    let (rules, backward) = (problem.rules_name(), problem.direction() == Direction::Backward);
    let values = || t!("values-are", rules, backward);
    match (app.player().view(), app.player().walks()) {
        (View::Frontier | View::Heat, _) => format!("{} · {}", app.player().view().title(), values()),
        (View::Reach, _) => t!("reach-heading"),
        (View::Work, _) => t!("work-heading"),
        (View::Path, Some(walks)) if !problem.has_fights() => t!("way-heading", end = walks.ends[0]),
        (View::Path, _) => t!("walk-heading"),
    }
}

/// Arrows on the box where the map goes on, and the map's size when it is not all in plain view.
fn mark_edges(pen: &mut Pen<'_>, app: &App, pane: &Pane) {
    let (viewport, frame, size) = (pane.viewport, pane.frame, app.map().size());
    let (right, middle) = (frame.right() - 1, viewport.area.y + viewport.area.height / 2);
    let arrows = [
        (viewport.first.row > 0, right, viewport.area.y, "▲"),
        (viewport.first.row + viewport.span.rows < size.rows, right, viewport.area.bottom().saturating_sub(1), "▼"),
        (viewport.first.col > 0, frame.x, middle, "◀"),
        (viewport.first.col + viewport.span.cols < size.cols, right, middle, "▶"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
        pen.put(x, y, arrow, pen.theme.key());
    }
    let is_small = !viewport.scale.shows_values();
    if (is_small || viewport.span != size) && frame.width >= ZOOM_HINT_WIDTH {
        let zoom = pen.prose(&(t!("zoom-hint", small = is_small) + " "));
        let size = (frame.width >= SIZE_HINT_WIDTH)
            .then(|| Span::styled(format!("{}×{} · ", size.rows, size.cols), pen.theme.aside()));
        let line: Line<'_> = [Span::raw(" ")].into_iter().chain(size).chain(zoom).collect();
        let (edge, width) = (padded(row(frame, 0)), line.width() as u16);
        let area = Rect { x: edge.right() - width, width, ..edge };
        pen.draw(area, Clear);
        pen.draw(area, line);
    }
}

/// On the bottom edge of a box, as many as fit.
fn counters(pen: &mut Pen<'_>, frame: Rect, counters: Counters) {
    let Counters { pops, relaxations, corrections, peak_queue, .. } = counters;
    let (pops, relaxations) = (t!("count-pops", pops), t!("count-relaxations", relaxations));
    let (corrections, peak) = (t!("count-corrections", corrections), t!("count-peak", peak_queue));
    let forms: [&[&str]; 4] = [
        &[&pops, &relaxations, &corrections, &peak],
        &[&pops, &relaxations, &corrections],
        &[&pops, &corrections],
        &[&pops],
    ];
    let edge = padded(row(frame, frame.height - 1));
    if let Some(text) =
        forms.iter().map(|form| format!(" {} ", form.join(" · "))).find(|text| width(text) <= edge.width)
    {
        pen.put(edge.x, edge.y, &text, pen.theme.aside());
    }
}

/// A run's own panels when runs stand side by side.
fn under_map(pen: &mut Pen<'_>, app: &App, lane: usize, area: Rect) {
    let search = app.player().drawn(lane);
    if area.is_empty() {
    } else if let Some(walks) = app.player().walks() {
        let inner = pen.section(area, &output::title(app, lane));
        output::draw(pen, search, walks, lane, app.player().position() as u32, inner);
    } else if app.is_comparing() && app.player().stage.is_finished() {
        score::draw(pen, app, lane, area);
    } else {
        let queue_rows = layout::queue_rows_below(area);
        queue::draw(pen, app, search, Rect { height: queue_rows, ..area });
        code::draw_beside_others(pen, app, search, below(area, queue_rows));
    }
}

fn beside_map(pen: &mut Pen<'_>, app: &App, layout: &Layout, side: Rect) {
    if let Mode::Edit(editor) = app.mode() {
        return palette::draw(pen, app, editor, layout, side);
    }
    let search: &Search = app.player().drawn(0);
    let cell_rows = layout::cell_rows(side);
    let title = if app.player().walks().is_some() {
        output::title(app, 0)
    } else {
        t!("code-of-heading", algorithm = search.algorithm().title())
    };
    let inner = pen.panel(side, &title);
    let upper = Rect { height: inner.height - cell_rows, ..inner };
    match app.player().walks() {
        Some(walks) => output::draw(pen, search, walks, 0, app.player().position() as u32, upper),
        None => {
            let code_rows = code::draw(
                pen,
                search,
                Rect { height: upper.height.saturating_sub(layout::LEAST_QUEUE_ROWS), ..upper },
                layout.roomy,
            );
            let rest = below(upper, code_rows);
            match output::picture(search, rest) {
                Some(lines) => output::printed(pen, &output::answer_title(app, 0), &lines, rest),
                None => queue::draw(pen, app, search, rest),
            }
        }
    }
    inspector::draw(pen, app, search, below(inner, upper.height));
}
