//! A graph on the screen. `look` says how each node and edge looks; `drawing` and `list` show that.

mod drawing;
mod list;
mod look;

use ratatui::text::{Line, Span};

pub(crate) use look::GraphScene;

use super::grid;
use super::pen::Pen;
use super::theme::{self, Theme};
use crate::app::Overlay;
use crate::app::layout::{GraphForm, GraphPane};
use crate::words::t;

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, pane: &GraphPane) {
    match &pane.form {
        GraphForm::Drawn(drawing) => drawing::draw(pen, scene, drawing),
        GraphForm::List { area, nodes, pitch } => list::draw(pen, scene, *area, nodes.clone(), *pitch),
    }
}

pub(crate) fn legend(theme: Theme, scene: &GraphScene<'_>, pane: &GraphPane) -> Vec<(usize, Line<'static>)> {
    let looks: Vec<grid::Look> = pane.nodes().map(|node| scene.node(node).look).collect();
    let is_drawn = matches!(pane.form, GraphForm::Drawn(_));
    let shows_tree = match scene.scene.content {
        grid::Content::Run { search, view: Overlay::Frontier | Overlay::Heat, .. } => {
            is_drawn && pane.nodes().any(|node| search.parent(node).is_some())
        }
        _ => false,
    };
    let detail = grid::Detail { shows_values: is_drawn, shows_tree, shows_small_hero: false };
    let cycle = scene.cycle.filter(|_| !matches!(scene.scene.content, grid::Content::Walk { .. })).map(|_| {
        Line::from(vec![Span::styled("━▶", theme.stroke(theme::FIX)), Span::raw(" "), Span::raw(t!("legend-cycle"))])
    });
    let marks = grid::mark_legend(theme, &scene.scene, &looks, detail);
    cycle.map(|item| (0, item)).into_iter().chain(marks).collect()
}
