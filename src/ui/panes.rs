//! The body of the screen: each map, and the panels that go with it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::graph::{self, GraphScene};
use super::grid::{self, Content, GridScene, Scene, hero};
use super::pen::{Pen, below, right_of, row};
use super::score::counters;
use super::{buttons, code, inspector, layers, ledger, output, palette, queue, rounds, score};
use crate::app::layout::{GridPane, Layout, Pane, Panels, Picture};
use crate::app::modes::edit::Tool;
use crate::app::player::camera::Scale;
use crate::app::{App, GraphStyle, Mode, Overlay};
use crate::search::{Optimum, Step};
use crate::teach::{AlgorithmWords, recap};
use crate::words::{t, width};

const LEGEND_GAP: u16 = 3;

pub(crate) fn draw<'a>(pen: &mut Pen<'_>, app: &'a App, layout: &Layout) {
    let mut items: Vec<(usize, Line<'_>)> = Vec::new();
    for (at, pane) in layout.panes.iter().enumerate() {
        let lane = at.min(app.player().runs.lanes().len() - 1);
        let solved = |content: fn(&'a App, &'a Optimum, usize) -> Content<'a>| {
            app.player().runs.optimum().map_or(Content::Terrain, |optimum| content(app, optimum, lane))
        };
        let (content, title) = match app.mode() {
            Mode::Edit(editor) => (editor.answer().map_or(Content::Terrain, Content::Draft), String::new()),
            Mode::Review(review) if at == 0 => {
                let claim = app.player().runs.optimum().map(|optimum| Content::Claim { review, optimum });
                (claim.unwrap_or(Content::Terrain), t!("your-answer"))
            }
            Mode::Review(_) if app.player().position() == 0 => (solved(right_answer), t!("right-answer")),
            _ => (solved(run_content), app.player().drawn(lane).algorithm().title()),
        };
        let walks = app.player().walks();
        let aim = walks
            .filter(|walks| walks.each[lane].as_ref().is_none_or(|walk| walk.cycle().is_none()))
            .and_then(|walks| walks.aim);
        let scene = Scene { problem: app.problem(), content, cursor: app.player().cursor.or(aim) };
        pen.section(pane.heading, &title);
        // The scoreboard has them once the runs are over.
        if app.is_comparing() && !app.player().runs.is_finished() && app.player().walks().is_none() {
            counters(pen, right_of(pane.heading, width(&title)), app.player().drawn(lane));
        }
        items.extend(picture(pen, app, lane, scene, pane));
        match (app.mode(), at) {
            (Mode::Edit(editor), _) => match &editor.tool {
                Tool::Grid(tool) => palette::draw(pen, app, tool, editor.answer(), layout, pane.panels.whole),
                Tool::Graph(tool) => buttons::draw(pen, app, tool, layout, pane.panels.whole),
            },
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
            _ => {
                let rest = beside_hero(pen, scene, pane);
                panels(pen, app, lane, &rest);
            }
        }
    }
    items.sort_by_key(|(rank, _)| *rank);
    legend(pen, app, layout, items.into_iter().map(|(_, item)| item));
}

/// Draws the map or the graph, and gives its legend.
fn picture(pen: &mut Pen<'_>, app: &App, lane: usize, scene: Scene<'_>, pane: &Pane) -> Vec<(usize, Line<'static>)> {
    match &pane.picture {
        Picture::Graph(pane) => {
            let scene = match app.mode().tool() {
                Some(Tool::Graph(tool)) => GraphScene {
                    selected: tool.selected_edge(),
                    new_edge_from: tool.new_edge_from,
                    ..GraphScene::new(Scene { cursor: tool.selected_node(), ..scene }, &pane.graph)
                },
                _ => {
                    let cycle = app.player().runs.score(lane).and_then(|score| score.cycle.as_ref());
                    let step = step_in_hand(app, lane).filter(|_| app.player().walks().is_none());
                    GraphScene {
                        cycle: cycle.filter(|_| app.player().drawn(lane).proved_cycle()),
                        in_hand: step.and_then(|step| step.relax()),
                        ..GraphScene::new(scene, &pane.graph)
                    }
                }
            };
            graph::draw(pen, &scene, pane);
            graph::legend(pen.theme, &scene, pane)
        }
        Picture::Grid(pane) => {
            let mut legend = Vec::new();
            for own in &pane.layers {
                let scene = GridScene::new(scene, &pane.grid, own.layer);
                layers::heading(pen, &scene, own.heading, own.is_alone);
                grid::draw(pen, &scene, &own.viewport);
                if let Some(lens) = &pane.lens {
                    grid::draw(pen, &scene, lens);
                }
                legend.extend(match !pen.theme.has_colour() && matches!(own.viewport.scale, Scale::Pixels { .. }) {
                    true => grid::shade_legend(&scene, &own.viewport),
                    false => grid::legend(pen.theme, &scene, &own.viewport),
                });
            }
            mark_edges(pen, pane);
            legend
        }
    }
}

/// One row for all the panes. What matters least comes last, and is left out where it does not fit.
fn legend(pen: &mut Pen<'_>, app: &App, layout: &Layout, all: impl Iterator<Item = Line<'static>>) {
    let hint = match &layout.panes[0].picture {
        _ if !app.gives_hints() => None,
        Picture::Graph(pane) => (app.graph_style() == GraphStyle::List
            && GraphStyle::Drawing.has_picture(&pane.graph, pane.room.as_size()))
        .then(|| t!("drawing-hint")),
        Picture::Grid(_) if layout.panes[0].shows_every_value() => None,
        Picture::Grid(pane) => Some(t!("zoom-hint", small = !pane.viewport.shows_values())),
    };
    let mut items = Vec::from_iter(hint.map(|hint| Line::from(pen.prose(&hint))));
    for item in all {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    pen.flow(layout.legend, LEGEND_GAP, items);
}

/// The step that the picture is about.
fn step_in_hand(app: &App, lane: usize) -> Option<Step> {
    let search = app.player().drawn(lane);
    match app.mode() {
        _ if app.recap.is_some() => recap::highlight(app.problem(), &app.recapped_steps(lane)),
        Mode::Predict(_) => match app.mode().open_question() {
            Some(question) => Some(question.step).filter(|_| !question.is_about_pop()),
            None => Some(search.step()),
        },
        // The last picture is the answer, with nothing in the way.
        _ => Some(search.step()).filter(|_| !search.is_finished()),
    }
}

fn run_content<'a>(app: &'a App, optimum: &'a Optimum, lane: usize) -> Content<'a> {
    let search = app.player().drawn(lane);
    if let Some(walks) = app.player().walks() {
        let (walk, second) = (walks.each[lane].as_ref(), app.player().position() as u32);
        return Content::Walk { search, optimum, walk, second };
    }
    let step = step_in_hand(app, lane);
    let relax = step.and_then(|step| step.relax());
    Content::Run {
        search,
        optimum,
        view: app.player().overlay(),
        judged: app.is_comparing(),
        examined: relax.map(|relax| relax.to),
        expanding: step.and_then(|step| step.expanding()),
        shown: relax.filter(|_| app.recap.is_some() || step == Some(search.step())),
    }
}

/// What stands beside another program's answer until the user starts to step.
fn right_answer<'a>(app: &'a App, optimum: &'a Optimum, lane: usize) -> Content<'a> {
    match app.player().runs.lanes()[lane].ending().filter(|_| app.player().path().is_none()) {
        Some(search) => Content::Run {
            search,
            optimum,
            view: Overlay::Reach,
            judged: false,
            examined: None,
            expanding: None,
            shown: None,
        },
        None => run_content(app, optimum, lane),
    }
}

/// Arrows in the corners where the map goes on.
fn mark_edges(pen: &mut Pen<'_>, &GridPane { stack, viewport, room, .. }: &GridPane) {
    let (size, right) = (stack.floor, room.right() - 1);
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

/// Where the tiles are too small for the hero, he stands at the top of the side panel. Gives the rest of it.
fn beside_hero(pen: &mut Pen<'_>, scene: Scene<'_>, Pane { picture, panels, .. }: &Pane) -> Panels {
    let rows = hero::FIGHTING_SIZE.height;
    let (Picture::Grid(pane), Content::Walk { walk: Some(walk), second, .. }) = (picture, scene.content) else {
        return *panels;
    };
    let has_gaps = pane.lens.unwrap_or(pane.viewport).scale.gap().1 > 0;
    if has_gaps || panels.upper().height <= 2 * rows + 1 {
        return *panels;
    }
    let area = Rect { width: hero::FIGHTING_SIZE.width, height: rows, ..panels.whole };
    let (node, stack) = (walk.moment(second).node, pane.stack);
    let scene = GridScene::new(scene, &pane.grid, stack.ground(stack.layer_of(node)));
    hero::draw(pen, area, area, scene.look(stack.on_floor(node)));
    Panels { whole: below(panels.whole, rows + 1), ..*panels }
}

fn panels(pen: &mut Pen<'_>, app: &App, lane: usize, panels: &Panels) {
    let (search, beat) = (app.player().drawn(lane), app.player().position() as u32);
    if app.player().runs.optimum().is_none() {
        return code::draw(pen, app, search, panels.code);
    }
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
        // With a cursor, its cell keeps its rows.
        let bottom = if app.player().cursor.is_some() { panels.queue.bottom() } else { panels.whole.bottom() };
        let from = |y: u16| Rect { y, height: bottom.saturating_sub(y), ..panels.whole };
        let is_over = search.is_finished() && (search.queue_len() == 0 || search.proved_cycle()) && !app.is_comparing();
        let is_spent = is_over && ledger.is_none();
        // The table of rounds is the result of a run on a small graph.
        let has_table = is_over && app.player().cursor.is_none() && rounds::draw(pen, search, from(panels.queue.y));
        let picture = output::picture(search, from(panels.whole.y));
        let rows =
            picture.as_ref().map(|lines| lines.len() as u16 + 1).or((is_spent && !has_table).then_some(score::ROWS));
        // The result takes the place of the empty queue, and of the code too if it must.
        let room = rows
            .and_then(|rows| [panels.queue.y, panels.whole.y].map(from).into_iter().find(|room| room.height >= rows));
        if room.is_none_or(|room| room.y == panels.queue.y) {
            code::draw(pen, app, search, panels.code);
        }
        match (room, &picture, ledger) {
            (Some(room), Some(lines), _) => {
                let title = output::answer_title(app, lane);
                output::printed(pen, &title, lines, None, false, room);
                counters(pen, right_of(row(room, 0), width(&title)), search);
            }
            (Some(room), None, _) => score::draw(pen, app, lane, room),
            (None, _, Some(ledger)) => ledger::draw(pen, search, ledger, panels.queue),
            (None, _, None) if has_table => {}
            (None, _, None) => queue::draw(pen, app, search, panels.queue),
        }
        if let Some((room, rows)) = room.zip(rows) {
            follow(room, rows);
        } else if has_table {
            return;
        }
    }
    if app.player().cursor.is_some() || app.player().walks().is_some() || !rounds::draw(pen, search, cell) {
        inspector::draw(pen, app, search, cell);
    }
}
