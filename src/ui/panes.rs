//! The body of the screen: each map in its box, and the panels that go with it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::grid::{self, Layer, Scene};
use super::pen::{Pen, below, flow_rows, padded, row};
use super::{code, inspector, output, palette, queue, score};
use crate::app::camera::Scale;
use crate::app::layout::{Layout, Pane};
use crate::app::{App, Mode, Quiz, View};
use crate::map::Rules;
use crate::search::{Counters, Score, Search};
use crate::words::{count, grouped};

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let mut scenes: Vec<Scene<'_>> = Vec::new();
    for (at, pane) in layout.panes.iter().enumerate() {
        let lane = at.min(app.stage.lanes().len() - 1);
        let (layer, title) = match &app.mode {
            Mode::Edit(editor) => (editor.answer().map_or(Layer::Terrain, Layer::Draft), "Map".to_owned()),
            Mode::Review(review) if at == 0 => {
                (Layer::Claim { review, optimum: &app.stage.optimum }, "Your answer".to_owned())
            }
            Mode::Review(_) if app.position() == 0 => (right_answer(app), "The right answer".to_owned()),
            Mode::Review(_) => {
                (run_layer(app, lane), format!("{} · {}", app.drawn(lane).algorithm().title(), view_title(app)))
            }
            _ if app.is_comparing() => (run_layer(app, lane), app.drawn(lane).algorithm().title().to_owned()),
            _ => (run_layer(app, lane), view_title(app)),
        };
        let cursor =
            app.cursor.or(app.walking().map(|journey| journey.end).filter(|_| app.map().rules() == Rules::Chess));
        let scene = Scene::new(app.map(), layer, cursor);
        pen.panel(pane.frame, &title);
        grid::draw(pen, &scene, &pane.viewport);
        mark_edges(pen, app, pane);
        if let Layer::Run { search, .. } | Layer::Walk { search, .. } = layer {
            counters(pen, pane.frame, search.counters());
        }
        match (&app.mode, at) {
            (Mode::Review(review), 0) => output::printed(pen, "Your output", &review.ruling.lines, pane.below),
            (Mode::Review(review), _) if app.position() == 0 => {
                output::printed(pen, "A right output", &review.right_lines, pane.below)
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
    let shows_faults = match app.mode {
        Mode::Edit(_) => false,
        _ if app.is_comparing() => app.stage.algorithms().iter().any(|algorithm| !algorithm.corrects()),
        _ => app.stage.is_finished() && app.stage.score(0).is_some_and(Score::has_wrong_cells),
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
    let ways = [(padded(layout.legend), 3), (padded(layout.legend), 2), (layout.legend, 2)];
    let way = |air: u16| ways.into_iter().find(|&(area, gap)| flow_rows(area.width, gap, &items) + air <= area.height);
    let (area, gap) = way(1).or(way(0)).unwrap_or((layout.legend, 1));
    let spare = area.height.saturating_sub(flow_rows(area.width, gap, &items));
    pen.flow(below(area, if layout.side.is_some() { spare } else { 0 }), gap, items);
}

fn run_layer(app: &App, lane: usize) -> Layer<'_> {
    let search = app.drawn(lane);
    if let Some(journey) = app.walking() {
        return Layer::Walk { search, walk: journey.walks[lane].as_ref(), second: journey.second };
    }
    let step = match &app.mode {
        Mode::Predict(Quiz { question: Some(question), guess: None, .. }) => {
            Some(question.step).filter(|_| !question.is_about_pop())
        }
        Mode::Predict(_) => Some(search.step()),
        // The last picture is the answer, with nothing in the way.
        _ => Some(search.step()).filter(|_| !search.is_finished()),
    };
    Layer::Run {
        search,
        optimum: &app.stage.optimum,
        view: app.view,
        judged: app.is_comparing(),
        examined: step.and_then(|step| step.relax()).map(|relax| relax.cell),
        expanding: step.and_then(|step| step.expanding()),
    }
}

/// What stands beside another program's answer until the user starts to step.
fn right_answer(app: &App) -> Layer<'_> {
    match app.stage.lanes()[0].ending().filter(|_| app.journey.is_none()) {
        Some(search) => Layer::Run {
            search,
            optimum: &app.stage.optimum,
            view: View::Reach,
            judged: false,
            examined: None,
            expanding: None,
        },
        None => run_layer(app, 0),
    }
}

fn view_title(app: &App) -> String {
    let is_backward = app.stage.leader().board().direction() == crate::search::Direction::Backward;
    let unit = match app.map().rules() {
        Rules::Chess => "MV left",
        Rules::Princess if is_backward => "seconds to the goal",
        Rules::Princess => "seconds",
    };
    match (app.view, app.walking(), app.map().rules()) {
        (View::Frontier, ..) => format!("Frontier · {unit}"),
        (View::Heat, ..) => format!("Heat · {unit}"),
        (View::Reach, ..) => "Reachable cells".to_owned(),
        (View::Work, ..) => "Pops of each cell".to_owned(),
        (View::Path, Some(journey), Rules::Chess) => format!("The way to {}", journey.end),
        (View::Path, ..) => "The hero's walk".to_owned(),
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
    let is_small = matches!(viewport.scale, Scale::Pixels { .. } | Scale::Tiles { width: 2, .. });
    if (is_small || viewport.span != size) && frame.width >= 40 {
        let zoom = pen.prose(if is_small { "[Z] zoom in " } else { "[z] zoom out " });
        let size =
            (frame.width >= 60).then(|| Span::styled(format!("{}×{} · ", size.rows, size.cols), pen.theme.aside()));
        let line: Line<'_> = [Span::raw(" ")].into_iter().chain(size).chain(zoom).collect();
        let (edge, width) = (padded(row(frame, 0)), line.width() as u16);
        let area = Rect { x: edge.right() - width, width, ..edge };
        pen.draw(area, Clear);
        pen.draw(area, line);
    }
}

/// On the bottom edge of a box, as many as fit.
fn counters(pen: &mut Pen<'_>, frame: Rect, counters: Counters) {
    let (pops, corrections) = (count(counters.pops, "pop"), count(counters.corrections, "correction"));
    let relaxations = count(counters.relaxations, "relaxation");
    let forms = [
        format!(" {pops} · {relaxations} · {corrections} · peak queue {} ", grouped(counters.peak_queue)),
        format!(" {pops} · {relaxations} · {corrections} "),
        format!(" {pops} · {corrections} "),
        format!(" {pops} "),
    ];
    let edge = padded(row(frame, frame.height - 1));
    if let Some(text) = forms.iter().find(|text| text.chars().count() <= edge.width.into()) {
        pen.put(edge.x, edge.y, text, pen.theme.aside());
    }
}

/// A run's own panels when runs stand side by side.
fn under_map(pen: &mut Pen<'_>, app: &App, lane: usize, area: Rect) {
    let search = app.drawn(lane);
    if area.is_empty() {
    } else if let Some(journey) = app.walking() {
        let inner = pen.section(area, &output::title(app, lane));
        output::draw(pen, search, journey.walks[lane].as_ref(), journey.second, inner);
    } else if app.is_comparing() && app.stage.is_finished() {
        score::draw(pen, app, lane, area);
    } else {
        let queue_rows = if area.height > 9 { 3 } else { 2 };
        queue::draw(pen, app, search, Rect { height: queue_rows, ..area });
        code::draw_beside_others(pen, app, search, below(area, queue_rows));
    }
}

fn beside_map(pen: &mut Pen<'_>, app: &App, layout: &Layout, side: Rect) {
    if let Mode::Edit(editor) = &app.mode {
        return palette::draw(pen, app, editor, layout, side);
    }
    let search: &Search = app.drawn(0);
    let cell_rows = match side.height {
        ..16 => 0,
        16..24 => 3,
        _ => 5,
    };
    let title =
        if app.walking().is_some() { output::title(app, 0) } else { format!("Code · {}", search.algorithm().title()) };
    let inner = pen.panel(side, &title);
    let upper = Rect { height: inner.height - cell_rows, ..inner };
    match app.walking() {
        Some(journey) => output::draw(pen, search, journey.walks[0].as_ref(), journey.second, upper),
        None => {
            let code_rows =
                code::draw(pen, search, Rect { height: upper.height.saturating_sub(2), ..upper }, layout.roomy);
            let rest = below(upper, code_rows);
            match output::picture(search, rest) {
                Some(lines) => output::printed(pen, &output::answer_title(app, 0), &lines, rest),
                None => queue::draw(pen, app, search, rest),
            }
        }
    }
    inspector::draw(pen, app, search, below(inner, upper.height));
}
