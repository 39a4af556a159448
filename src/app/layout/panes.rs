//! Sharing the body of the screen among the runs, and each run's share between its picture and its panels.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Rect};

use super::graph::GraphPane;
use super::grid::GridPane;
use super::panels::Panels;
use super::{split_bottom, split_right};
use crate::app::{App, GraphStyle, Mode};
use crate::map::Node;
use crate::rules::ProblemKind;

/// Narrower than this, the map has the screen to itself. Otherwise the side panel takes a third of it.
pub(super) const WIDTH_FOR_SIDE: u16 = 72;
const SIDE_WIDTHS: RangeInclusive<u16> = 35..=48;
/// A narrower screen puts panels under the map, and runs under each other, where each run can have so many rows.
const UPRIGHT_ROWS: u16 = 13;
/// Between the map and the side panel, and between runs side by side.
const SIDE_GUTTER: u16 = 2;
const PANE_GUTTER: u16 = 3;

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

impl Pane {
    fn new(app: &App, lane: usize, heading: Rect, room: Rect, panels: Panels) -> Self {
        let picture = match app.problem().kind() {
            ProblemKind::Grid(grid) => Picture::Grid(GridPane::new(app, grid, lane, room)),
            ProblemKind::Graph(graph) => Picture::Graph(GraphPane::of(app, graph, lane, room)),
        };
        Self { heading, picture, panels }
    }

    /// Whether it shows a graph as a list.
    pub(crate) fn is_list(&self) -> bool {
        matches!(&self.picture, Picture::Graph(pane) if pane.is_list())
    }

    /// Whether the picture has room for the values of all that it shows. That of a graph always has.
    pub(crate) fn shows_every_value(&self) -> bool {
        match &self.picture {
            Picture::Grid(pane) => pane.viewport.shows_values() && pane.viewport.span == pane.stack.floor,
            Picture::Graph(_) => true,
        }
    }

    /// The node at a place of the screen.
    pub(in crate::app) fn node_at(&self, at: Position, is_press: bool) -> Option<Node> {
        match &self.picture {
            Picture::Grid(pane) => pane.node_at(at, is_press),
            Picture::Graph(pane) => pane.node_at(at),
        }
    }
}

#[derive(Clone, Copy)]
enum Arrangement {
    /// One run, with its panels at the side.
    Beside,
    /// One run, with no panels.
    Alone,
    /// The runs stand side by side, each with its panels under its picture.
    Across,
    /// The runs stand under each other.
    Down,
}

pub(super) fn panes(app: &App, body: Rect) -> Vec<Pane> {
    let count = match app.mode {
        Mode::Review(_) => 2,
        Mode::Edit(_) => 1,
        _ => app.player.runs.lanes().len() as u16,
    };
    let is_narrow = app.size.width < WIDTH_FOR_SIDE;
    if app.is_page && is_narrow {
        return on_upright_page(app, body);
    }
    let is_upright = is_narrow && body.height >= UPRIGHT_ROWS * count && !matches!(app.mode, Mode::Edit(_));
    let usual = match count {
        _ if is_upright => Arrangement::Down,
        1 if !is_narrow && (!app.is_presenting() || app.shows_figure()) => Arrangement::Beside,
        1 if !app.is_presenting() => Arrangement::Alone,
        _ => Arrangement::Across,
    };
    let panes = arranged(app, body, count, usual);
    if app.graph_style != GraphStyle::Drawing || !panes[0].is_list() {
        return panes;
    }
    // A drawing matters more than the panels at its side. Every arrangement is tried in every window, so that a larger
    // window never loses the drawing.
    let mut others =
        [Arrangement::Across, Arrangement::Down].into_iter().map(|other| arranged(app, body, count, other));
    others.find(|panes| !panes[0].is_list()).unwrap_or(panes)
}

fn arranged(app: &App, body: Rect, count: u16, arrangement: Arrangement) -> Vec<Pane> {
    let frames: Vec<Rect> = match arrangement {
        Arrangement::Beside => {
            let side_width = (app.size.width / 3).clamp(*SIDE_WIDTHS.start(), *SIDE_WIDTHS.end());
            let [room, side] = split_right(body, side_width);
            let room = Rect { width: room.width - SIDE_GUTTER, ..room };
            return vec![Pane::new(app, 0, Rect::default(), room, Panels::beside(app, side))];
        }
        Arrangement::Alone => {
            return vec![Pane::new(app, 0, Rect::default(), body, Panels::beside(app, split_right(body, 0)[1]))];
        }
        Arrangement::Across => {
            let pitch = (body.width + PANE_GUTTER) / count;
            (0..count).map(|at| Rect { x: body.x + at * pitch, width: pitch - PANE_GUTTER, ..body }).collect()
        }
        Arrangement::Down => {
            let pitch = (body.height + 1) / count;
            (0..count).map(|at| Rect { y: body.y + at * pitch, height: pitch.saturating_sub(1), ..body }).collect()
        }
    };
    let pane = |(lane, frame): (usize, Rect)| {
        let [heading, rest] = split_bottom(frame, frame.height.saturating_sub(u16::from(count > 1)));
        let (room, panels) = Panels::under(app, rest);
        Pane::new(app, lane, heading, room, panels)
    };
    frames.into_iter().enumerate().map(pane).collect()
}

/// A page can scroll, so every part gets the rows that it needs, from the top of `body` down.
fn on_upright_page(app: &App, body: Rect) -> Vec<Pane> {
    let (mut panes, mut top) = (Vec::new(), body.y);
    for lane in 0..app.player.runs.lanes().len() {
        let heading = Rect { y: top, height: app.is_comparing().into(), ..body };
        let (room, panels) = Panels::on_page(app, Rect { y: heading.bottom(), ..body });
        top = panels.bottom() + 1;
        panes.push(Pane::new(app, lane, heading, room, panels));
    }
    panes
}
