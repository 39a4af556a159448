//! A graph on the screen. `look` says how each node and edge looks; `drawing` and `list` show that.

mod drawing;
mod list;
mod look;

use ratatui::text::{Line, Span};

pub(crate) use look::GraphScene;

use super::grid;
use super::pen::Pen;
use super::theme::{self, Theme};
use crate::app::layout::GraphPane;
use crate::map::Cell;
use crate::words::t;

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, pane: &GraphPane) {
    match pane {
        GraphPane::Drawn(drawing) => drawing::draw(pen, scene, drawing),
        GraphPane::List { area, nodes, pitch } => list::draw(pen, scene, *area, nodes.clone(), *pitch),
    }
}

pub(crate) fn legend(theme: Theme, scene: &GraphScene<'_>, pane: &GraphPane) -> Vec<(usize, Line<'static>)> {
    let looks = pane.nodes().map(|row| Cell::new(row, 0)).map(|node| (node, scene.node(node).look));
    let cycle = scene.cycle.filter(|_| !matches!(scene.scene.content, grid::Content::Walk { .. })).map(|_| {
        Line::from(vec![Span::styled("━▶", theme.stroke(theme::FIX)), Span::raw(" "), Span::raw(t!("legend-cycle"))])
    });
    let marks = grid::mark_legend(theme, scene.scene, &looks.collect::<Vec<_>>(), matches!(pane, GraphPane::Drawn(_)));
    cycle.map(|item| (0, item)).into_iter().chain(marks).collect()
}
