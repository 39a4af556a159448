//! The body of the screen: each map, and the panels that go with it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::grid::{self, Correction, Layer, Scene};
use super::pen::{Pen, below, right_of};
use super::score::counters;
use super::{code, inspector, ledger, output, palette, queue, score};
use crate::app::layout::{Layout, Pane, Panels};
use crate::app::modes::predict::Quiz;
use crate::app::player::camera::Scale;
use crate::app::{App, Mode, Overlay};
use crate::search::Optimum;
use crate::teach::AlgorithmWords;
use crate::words::{t, width};

const LEGEND_GAP: u16 = 3;

pub(crate) fn draw<'a>(pen: &mut Pen<'_>, app: &'a App, layout: &Layout) {
    let mut items: Vec<(usize, Line<'_>)> = Vec::new();
    for (at, pane) in layout.panes.iter().enumerate() {
        let lane = at.min(app.player().runs.lanes().len() - 1);
        let solved = |layer: fn(&'a App, &'a Optimum, usize) -> Layer<'a>| {
            app.player().runs.optimum().map_or(Layer::Terrain, |optimum| layer(app, optimum, lane))
        };
        let (layer, title) = match app.mode() {
            Mode::Edit(editor) => (editor.answer().map_or(Layer::Terrain, Layer::Draft), String::new()),
            Mode::Review(review) if at == 0 => {
                let claim = app.player().runs.optimum().map(|optimum| Layer::Claim { review, optimum });
                (claim.unwrap_or(Layer::Terrain), t!("your-answer"))
            }
            Mode::Review(_) if app.player().position() == 0 => (solved(right_answer), t!("right-answer")),
            _ => (solved(run_layer), app.player().drawn(lane).algorithm().title()),
        };
        let scene =
            Scene::new(app.problem(), layer, app.player().cursor.or(app.player().walks().and_then(|walks| walks.aim)));
        pen.section(pane.heading, &title);
        // The scoreboard has them once the runs are over.
        if app.is_comparing() && !app.player().runs.is_finished() && app.player().walks().is_none() {
            counters(pen, right_of(pane.heading, width(&title)), app.player().drawn(lane).counters());
        }
        grid::draw(pen, &scene, &pane.viewport);
        pane.lens.iter().for_each(|lens| grid::draw(pen, &scene, lens));
        mark_edges(pen, app, pane);
        match (app.mode(), at) {
            (Mode::Edit(editor), _) => palette::draw(pen, app, editor, layout, pane.panels.whole),
            (Mode::Review(review), 0) => output::printed(
                pen,
                &t!("your-output"),
                &review.own_lines,
                review.ruling.faulty_line,
                true,
                pane.panels.whole,
            ),
            (Mode::Review(review), _) if app.player().position() == 0 => output::printed(
                pen,
                &t!("right-output"),
                &review.right_lines,
                review.ruling.faulty_line,
                false,
                pane.panels.whole,
            ),
            _ if pane.panels.whole.is_empty() => {}
            _ => panels(pen, app, lane, &pane.panels),
        }
        let is_shaded = !pen.theme.has_colour() && matches!(pane.viewport.scale, Scale::Pixels { .. });
        items.extend(if is_shaded {
            grid::shade_legend(&scene)
        } else {
            grid::legend(pen.theme, &scene, &pane.viewport)
        });
    }
    items.sort_by_key(|(rank, _)| *rank);
    legend(pen, app, layout, items.into_iter().map(|(_, item)| item));
}

/// One row for all the panes. What matters least comes last, and is left out where it does not fit.
fn legend(pen: &mut Pen<'_>, app: &App, layout: &Layout, all: impl Iterator<Item = Line<'static>>) {
    let (viewport, mut items) = (layout.panes[0].viewport, Vec::new());
    if !viewport.shows_values() || viewport.span != app.map().size() {
        items.push(Line::from(pen.prose(&t!("zoom-hint", small = !viewport.shows_values()))));
    }
    for item in all {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    pen.flow(layout.legend, LEGEND_GAP, items);
}

fn run_layer<'a>(app: &'a App, optimum: &'a Optimum, lane: usize) -> Layer<'a> {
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
    let relax = step.and_then(|step| step.relax());
    let corrected = relax.filter(|relax| relax.is_correction() && step == Some(search.step()));
    Layer::Run {
        search,
        optimum,
        view: app.player().overlay(),
        judged: app.is_comparing(),
        examined: relax.map(|relax| relax.cell),
        expanding: step.and_then(|step| step.expanding()),
        correction: corrected.and_then(|relax| {
            Some(Correction { value: relax.old?, parent: app.player().runs.lanes()[lane].former_parent()? })
        }),
    }
}

/// What stands beside another program's answer until the user starts to step.
fn right_answer<'a>(app: &'a App, optimum: &'a Optimum, lane: usize) -> Layer<'a> {
    match app.player().runs.lanes()[lane].ending().filter(|_| app.player().path().is_none()) {
        Some(search) => Layer::Run {
            search,
            optimum,
            view: Overlay::Reach,
            judged: false,
            examined: None,
            expanding: None,
            correction: None,
        },
        None => run_layer(app, optimum, lane),
    }
}

/// Arrows in the corners where the map goes on.
fn mark_edges(pen: &mut Pen<'_>, app: &App, &Pane { viewport, room, .. }: &Pane) {
    let (size, right) = (app.map().size(), room.right() - 1);
    let arrows = [
        (viewport.first.row > 0, room.x, room.y, "▲"),
        (viewport.first.row + viewport.span.rows < size.rows, right, room.bottom().saturating_sub(1), "▼"),
        (viewport.first.col > 0, room.x + 1, room.y, "◀"),
        (viewport.first.col + viewport.span.cols < size.cols, right, room.y, "▶"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
        pen.put(x, y, arrow, pen.theme.key());
    }
}

fn panels(pen: &mut Pen<'_>, app: &App, lane: usize, panels: &Panels) {
    let (search, beat) = (app.player().drawn(lane), app.player().position() as u32);
    let ledger = app.player().runs.lanes()[lane].ledger().filter(|_| app.mode().open_question().is_none());
    let mut cell = panels.cell;
    // The cell follows at once on a panel whose height does not change with the step.
    let mut follow = |area: Rect, rows: u16| {
        cell = below(Rect { height: panels.whole.bottom() - area.y, ..area }, rows + 1);
        cell.height *= u16::from(!app.is_comparing() && !app.is_presenting() && cell.height > 2);
    };
    if let Some(walks) = app.player().walks() {
        let chain = ledger.zip(walks.each[lane].as_ref());
        let upper = match (chain, app.player().cursor) {
            (Some(_), _) => Rect { height: panels.whole.height / 2, ..panels.whole },
            (None, Some(_)) => panels.upper(),
            (None, None) => panels.whole,
        };
        let inner = pen.section(upper, &output::title(app, lane));
        let rows = output::draw(pen, search, walks, lane, beat, inner);
        if let Some((ledger, walk)) = chain {
            return ledger::draw_chain(pen, search, ledger, walk, beat, below(panels.whole, upper.height + 1));
        }
        follow(inner, rows);
    } else if app.is_comparing() && app.player().runs.is_finished() {
        score::draw(pen, app, lane, panels.upper());
    } else if !code::fits(app, panels.whole) {
        queue::draw(pen, app, search, panels.upper());
    } else {
        let room = Rect { height: panels.whole.bottom().saturating_sub(panels.queue.y), ..panels.queue };
        code::draw(pen, app, search, panels.code);
        let is_spent = search.is_finished() && search.queue_len() == 0 && !app.is_comparing();
        // With a cursor, its cell keeps its rows.
        let room = if app.player().cursor.is_some() { panels.queue } else { room };
        match (output::picture(search, room), ledger) {
            (Some(lines), _) => {
                output::printed(pen, &output::answer_title(app, lane), &lines, None, false, room);
                follow(room, lines.len() as u16 + 1);
            }
            (_, Some(ledger)) => ledger::draw(pen, search, ledger, panels.queue),
            _ if is_spent && room.height >= score::ROWS => {
                score::draw(pen, app, lane, room);
                follow(room, score::ROWS);
            }
            _ => queue::draw(pen, app, search, panels.queue),
        }
    }
    inspector::draw(pen, app, search, cell);
}
