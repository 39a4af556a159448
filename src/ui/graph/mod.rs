//! A graph on the screen. `look` says how each node and edge looks; `drawing`, `figure` and `list` show that.

mod drawing;
mod figure;
mod list;
mod look;

use ratatui::text::{Line, Span};

use look::End;
pub(crate) use look::GraphScene;

use super::grid;
use super::pen::Pen;
use super::theme::{self, Theme};
use crate::app::Overlay;
use crate::app::layout::{GraphForm, GraphPane};
use crate::words::t;

/// The start and the goal come after all the marks of a view.
const ENDS_RANK: usize = 100;

pub(crate) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, pane: &GraphPane) {
    match &pane.form {
        GraphForm::Drawn(drawing) => drawing::draw(pen, scene, drawing),
        GraphForm::Figure => figure::draw(pen, scene, pane),
        GraphForm::List { nodes, pitch } => list::draw(pen, scene, pane.room, nodes.clone(), *pitch),
    }
}

pub(crate) fn legend(theme: Theme, scene: &GraphScene<'_>, pane: &GraphPane) -> Vec<(usize, Line<'static>)> {
    let looks: Vec<grid::Look> = pane.nodes().map(|node| scene.node(node).look).collect();
    let is_drawn = !pane.is_list();
    let shows_tree = match scene.scene.content {
        grid::Content::Run { search, view: Overlay::Frontier | Overlay::Heat, .. } => {
            is_drawn && pane.nodes().any(|node| search.parent(node).is_some())
        }
        _ => false,
    };
    let detail = grid::Detail { shows_values: false, shows_tree, shows_small_hero: false };
    let cycle = scene.cycle.filter(|_| !matches!(scene.scene.content, grid::Content::Walk { .. })).map(|_| {
        Line::from(vec![Span::styled("━▶", theme.stroke(theme::FIX)), Span::raw(" "), Span::raw(t!("legend-cycle"))])
    });
    let marks = grid::mark_legend(theme, &scene.scene, &looks, detail);
    let end_item = |end: End| {
        let name = t!("terrain", name = if end == End::Start { "start" } else { "goal" });
        let sample = match pane.form {
            GraphForm::Figure => Span::raw(if end == End::Start { "◎" } else { "◌" }),
            _ => Span::styled(format!("{} ", end.mark()), theme.chip(end.paint())),
        };
        (ENDS_RANK, Line::from(vec![sample, Span::raw(format!(" {name}"))]))
    };
    let is_shown = |end: &End| is_drawn && pane.nodes().any(|node| scene.end(node) == Some(*end));
    let ends = [End::Start, End::Goal].into_iter().filter(is_shown).map(end_item);
    cycle.map(|item| (0, item)).into_iter().chain(marks).chain(ends).collect()
}
