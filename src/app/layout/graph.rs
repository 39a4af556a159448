//! How a graph is shown: drawn in characters, as a figure in a picture, or as a list with a row for each node.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::{Position, Rect, Size};

use super::drawing::Drawing;
use crate::app::modes::edit::graph::Selection;
use crate::app::modes::edit::shown::{Areas, Shown};
use crate::app::{App, GraphStyle, Mode};
use crate::map::{Graph, Node};

pub(crate) struct GraphPane {
    pub graph: Arc<Graph>,
    pub form: GraphForm,
    pub room: Rect,
}

pub(crate) enum GraphForm {
    Drawn(Drawing),
    /// Circles and arrows, which fill the room. A terminal cannot show them.
    Figure,
    /// A list with a row of headings, and then `pitch` rows for each node.
    List {
        nodes: Range<usize>,
        pitch: u16,
    },
}

impl GraphStyle {
    /// Whether `graph` has a picture in this style, in a room of this `size`.
    pub(crate) fn has_picture(self, graph: &Arc<Graph>, size: Size) -> bool {
        match self {
            Self::Drawing => Drawing::fits(graph, size),
            Self::Figure => graph.has_picture(),
            Self::List => false,
        }
    }
}

impl GraphPane {
    /// A list shows the page that has `focus`.
    pub(crate) fn new(graph: &Arc<Graph>, room: Rect, focus: Node, style: GraphStyle) -> Self {
        let picture = match style {
            GraphStyle::Drawing => Drawing::new(graph, room).map(GraphForm::Drawn),
            GraphStyle::Figure | GraphStyle::List => {
                style.has_picture(graph, room.as_size()).then_some(GraphForm::Figure)
            }
        };
        let rows = usize::from(room.height.saturating_sub(1)).clamp(1, graph.node_count());
        // The last row counts the nodes that are left out.
        let rows = if rows < graph.node_count() { (rows - 1).max(1) } else { rows };
        let pitch = 1 + u16::from(2 * graph.node_count() < room.height.into());
        let first = (focus.index() / rows * rows).min(graph.node_count() - rows);
        let list = GraphForm::List { nodes: first..first + rows, pitch };
        Self { graph: Arc::clone(graph), form: picture.unwrap_or(list), room }
    }

    /// The pane of the app's run `lane`. A list follows the cursor, or else the node whose edges are examined.
    pub(super) fn of(app: &App, graph: &Arc<Graph>, lane: usize, room: Rect) -> Self {
        let player = &app.player;
        let asked = app.mode.open_question().filter(|question| !question.is_about_pop()).map(|question| question.step);
        let step = asked.unwrap_or(player.drawn(lane.min(player.runs.lanes().len() - 1)).step());
        let expanding = step.expanding().filter(|_| player.walks().is_none() && !matches!(app.mode, Mode::Edit(_)));
        let focus = player.cursor.or(expanding).unwrap_or(app.focus());
        Self::new(graph, room, focus, app.graph_style)
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.form, GraphForm::List { .. })
    }

    /// The nodes that are in view.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        let indices = match &self.form {
            GraphForm::Drawn(_) | GraphForm::Figure => 0..self.graph.node_count(),
            GraphForm::List { nodes, .. } => nodes.clone(),
        };
        indices.map(Node::new)
    }

    /// What the editor needs to know. The graph must be small enough to have a picture.
    pub(in crate::app) fn shown(&self) -> Shown {
        let drawing = if let GraphForm::Drawn(drawing) = &self.form { Some(drawing) } else { None };
        let areas = drawing.map(|drawing| Areas {
            nodes: drawing.boxes.clone(),
            weights: drawing.edges.iter().map(|edge| edge.label).collect(),
        });
        Shown { places: self.graph.placements()[drawing.map_or(0, |drawing| drawing.placement)].clone(), areas }
    }

    /// The node at this place, or else the edge whose weight or line is there.
    pub(in crate::app) fn part_at(&self, at: Position) -> Option<Selection> {
        if let Some(node) = self.node_at(at) {
            return Some(Selection::Node(node));
        }
        let GraphForm::Drawn(Drawing { edges, .. }) = &self.form else { return None };
        let on_line = || edges.iter().position(|edge| edge.strokes.iter().any(|stroke| stroke.at == at));
        edges.iter().position(|edge| edge.label.contains(at)).or_else(on_line).map(Selection::Edge)
    }

    pub(in crate::app) fn node_at(&self, at: Position) -> Option<Node> {
        let index = match &self.form {
            GraphForm::Drawn(drawing) => drawing.boxes.iter().position(|area| area.contains(at)),
            GraphForm::Figure => None,
            GraphForm::List { nodes, pitch } => {
                let row = at.y.checked_sub(self.room.y + pitch)? / pitch;
                nodes.clone().nth(row.into()).filter(|_| self.room.contains(at))
            }
        };
        index.map(Node::new)
    }
}

impl App {
    pub(crate) fn shows_figure(&self) -> bool {
        self.graph_style == GraphStyle::Figure && self.problem().graph().is_some_and(Graph::has_picture)
    }
}

/// The rows of `pane` that a graph needs. That is the `usual` number, unless more would turn its list into a drawing.
pub(super) fn rows_for(app: &App, graph: &Arc<Graph>, pane: Rect, usual: u16) -> u16 {
    let is_enough = |&rows: &u16| app.graph_style.has_picture(graph, Size::new(pane.width, rows));
    if is_enough(&pane.height) { (usual..pane.height).find(is_enough).unwrap_or(pane.height) } else { usual }
}
