//! Where everything stands on the screen: one pure function for drawing, scrolling and mouse hits.
//!
//! ```text
//! title · facts            tabs  badge     The tabs take the second row where the first is too short.
//!
//! map                      code
//!                          queue           Side by side, each run has a map with these panels under it.
//!                          cell
//!
//! legend
//!
//! sentence                                 A long one takes the blank rows around it.
//!
//! step N  timeline                speed
//! keys
//! ```

mod dialog;
mod drawing;
mod graph;
mod grid;
mod layers;
mod panels;
mod title_bar;

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout as Split, Margin, Position, Rect, Size};

pub(crate) use dialog::{CONCLUSION_ROWS, DialogLayout, HELP_COLUMN_GAP, LEGEND_RESULT_ROWS};
pub(crate) use drawing::{Drawing, DrawnEdge};
pub(crate) use graph::{GraphForm, GraphPane, distance_width};
pub(crate) use grid::GridPane;
pub(crate) use layers::LayerPane;
pub(crate) use panels::{CARD_ROWS, Panels};
pub(crate) use title_bar::TitleBar;

use super::status::{PlayState, Unit, out_of};
use super::{App, Mode};
use crate::map::{Brush, Node};
use crate::rules::ProblemKind;
use crate::teach::lesson;
use crate::words::width;

pub(crate) const LEAST_SIZE: Size = Size::new(44, 14);
/// The screen heights that earn a blank row: around the legend, under the sentence, and under a header of two rows.
const HEIGHTS_FOR_GAPS: [u16; 3] = [20, 28, 34];

/// The rows for the sentence. A lesson and a question get more.
const CAPTION_ROWS: u16 = 2;
const LESSON_ROWS: u16 = 3;
const QUESTION_ROWS: u16 = 3;

/// Narrower than this, the map has the screen to itself. Otherwise the side panel takes a third of it.
const WIDTH_FOR_SIDE: u16 = 72;
const SIDE_WIDTHS: RangeInclusive<u16> = 35..=48;
/// A narrower screen puts panels under the map, and runs under each other, where each run can have so many rows.
const UPRIGHT_ROWS: u16 = 13;
/// A page gives the legend as many rows as make this width.
const WIDTH_FOR_LEGEND: u16 = 80;
/// Between the map and the side panel, and between runs side by side.
const SIDE_GUTTER: u16 = 2;
const PANE_GUTTER: u16 = 3;
/// The blank columns on each side of the timeline.
const TIMELINE_GAP: u16 = 2;
/// The longest speed, between its two keys.
const SPEED_WIDTH: u16 = 12;

/// One map or graph, and the panels that belong to its run.
pub(crate) struct Pane {
    /// Only maps that stand side by side have a heading.
    pub heading: Rect,
    pub picture: Picture,
    pub panels: Panels,
}

pub(crate) enum Picture {
    Grid(GridPane),
    Graph(GraphPane),
}

pub(crate) struct Layout {
    pub title_bar: TitleBar,
    pub panes: Vec<Pane>,
    pub legend: Rect,
    /// The area of the sentence and the blank rows around it. Of those rows, `caption_gap` are above it.
    pub caption: Rect,
    pub caption_gap: u16,
    pub status: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    pub screen: Rect,
}

impl Pane {
    fn new(app: &App, lane: usize, heading: Rect, room: Rect, panels: Panels) -> Self {
        let picture = match app.problem().kind() {
            ProblemKind::Grid(grid) => Picture::Grid(GridPane::new(app, grid, lane, room)),
            ProblemKind::Graph(graph) => Picture::Graph(GraphPane::of(app, graph, lane, room)),
        };
        Self { heading, picture, panels }
    }

    /// The node at a place of the screen.
    pub(super) fn node_at(&self, at: Position, is_press: bool) -> Option<Node> {
        match &self.picture {
            Picture::Grid(pane) => pane.node_at(at, is_press),
            Picture::Graph(pane) => pane.node_at(at),
        }
    }
}

impl Layout {
    /// `None` in a window that is too small.
    pub(crate) fn of(app: &App) -> Option<Self> {
        if app.size.width < LEAST_SIZE.width || app.size.height < LEAST_SIZE.height {
            return None;
        }
        let screen = Rect::from((Default::default(), app.size));
        let page = screen.inner(Margin::new(1, 0));
        let [gap, low_gap, high_gap] = HEIGHTS_FOR_GAPS.map(|least| u16::from(screen.height >= least));
        let bar = u16::from(!app.is_presenting());
        let top = if app.is_presenting() { u16::from(!app.gives_hints()) } else { 2 };
        let footer_rows = bar.max((app.dialog.is_some() || app.key_trouble.is_some()).into());
        // What stands under the map takes the legend's row before any of the map's.
        let is_asking = matches!(app.mode, Mode::Predict(_)) && low_gap == 0;
        let has_legend = dialog::rows_under_map(app).is_none() && !is_asking;
        let on_screen = [
            Constraint::Length(top),
            Constraint::Length(high_gap * bar),
            Constraint::Fill(1),
            Constraint::Length(gap * bar),
            Constraint::Length(bar * u16::from(has_legend)),
            Constraint::Length(gap + (text_rows(app, page) + high_gap).max(CAPTION_ROWS + low_gap.max(1 - gap))),
            Constraint::Length(bar),
            Constraint::Length(footer_rows),
        ];
        let legend_rows = bar * WIDTH_FOR_LEGEND.div_ceil(screen.width);
        let body_rows = screen.height - bar - legend_rows;
        let on_page = [0, 0, body_rows, bar, legend_rows, 0, 0, 0].map(Constraint::Length);
        let [top, _, body, _, legend, caption, status, footer] =
            Split::vertical(if app.is_page { on_page } else { on_screen }).areas(page);
        let title_bar = TitleBar::new(app, Rect { height: top.height * bar, ..top });
        let (panes, timeline) = (panes(app, body), timeline(app, status));
        Some(Self { title_bar, panes, legend, caption, caption_gap: gap, status, timeline, footer, screen })
    }

    /// The editor's brushes, in two columns at the top of the side panel.
    pub(crate) fn palette(&self, app: &App) -> Vec<(Brush, Rect)> {
        let Mode::Edit(editor) = &app.mode else { return Vec::new() };
        let (side, brushes) = (self.panes[0].panels.whole, Brush::palette(&editor.grid));
        let (rows, width) = (brushes.len().div_ceil(2) as u16, side.width / 2);
        let place = |at: u16| Rect::new(side.x + at / rows * width, side.y + 1 + at % rows, width, 1);
        (0..).zip(brushes).map(|(at, brush)| (brush, place(at))).filter(|(_, area)| area.y < side.bottom()).collect()
    }
}

/// The rows that the sentence, or what takes its place, usually needs.
fn text_rows(app: &App, page: Rect) -> u16 {
    let most = page.height / 2 - 2;
    match (dialog::rows_under_map(app), &app.mode) {
        (Some(rows), _) => (rows - 1).min(most - 1),
        (_, Mode::Lesson(course)) => {
            let needed = 1 + lesson::rows_for(&course.page().paragraphs(page.width, most - 1), page.width);
            needed.max(LESSON_ROWS).min(most)
        }
        (_, Mode::Predict(_) | Mode::Review(_)) => QUESTION_ROWS,
        _ => CAPTION_ROWS.max(app.player.runs.lanes().len() as u16),
    }
}

fn panes(app: &App, body: Rect) -> Vec<Pane> {
    let count = match app.mode {
        Mode::Review(_) => 2,
        Mode::Edit(_) => 1,
        _ => app.player.runs.lanes().len() as u16,
    };
    let is_upright =
        app.size.width < WIDTH_FOR_SIDE && body.height >= UPRIGHT_ROWS * count && !matches!(app.mode, Mode::Edit(_));
    if count == 1 && !app.is_presenting() && !is_upright {
        let side_width = (app.size.width / 3).clamp(*SIDE_WIDTHS.start(), *SIDE_WIDTHS.end());
        let has_side = u16::from(app.size.width >= WIDTH_FOR_SIDE);
        let [room, side] = split_right(body, side_width * has_side);
        let room = Rect { width: room.width - SIDE_GUTTER * has_side, ..room };
        return vec![Pane::new(app, 0, Rect::default(), room, Panels::beside(app, side))];
    }
    let (across, down) = ((body.width + PANE_GUTTER) / count, (body.height + 1) / count);
    let pane = |at: u16| {
        let frame = match is_upright {
            true => Rect { y: body.y + at * down, height: down - 1, ..body },
            false => Rect { x: body.x + at * across, width: across - PANE_GUTTER, ..body },
        };
        let [heading, rest] = split_bottom(frame, frame.height - u16::from(count > 1));
        let (room, panels) = Panels::under(app, rest);
        Pane::new(app, at.into(), heading, room, panels)
    };
    (0..count).map(pane).collect()
}

/// What is left of the status line between the position and the speed. It keeps its place as the position changes.
fn timeline(app: &App, status: Rect) -> Rect {
    let (steps, beats) = (app.player.runs.explored(), app.player.length().unwrap_or(0));
    let words = match app.player.walks() {
        Some(_) => format!("{}{} · {}", Unit::Second.at(beats), out_of(Some(beats)), Unit::Step.at(steps)),
        None => Unit::Step.at(steps) + &out_of(Some(steps)),
    };
    let x = (width(&words) + TIMELINE_GAP).min(status.width);
    let after = TIMELINE_GAP + width(&PlayState::Paused.label()) + SPEED_WIDTH;
    Rect { x: status.x + x, width: (status.width - x).saturating_sub(after), ..status }
}

fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    let rows = rows.min(area.height);
    [Rect { height: area.height - rows, ..area }, Rect { y: area.bottom() - rows, height: rows, ..area }]
}

fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    [Rect { width: area.width - columns, ..area }, Rect { x: area.right() - columns, width: columns, ..area }]
}
