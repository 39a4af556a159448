//! Where a graph stands: drawn, or as a list with a row for each node.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::drawing::Drawing;
use crate::app::App;
use crate::map::{Graph, Node};
use crate::words::width;

/// Few best paths have more edges than this.
const MOST_SUMMED: usize = 100;

pub(crate) struct GraphPane {
    pub graph: Arc<Graph>,
    pub form: GraphForm,
    room: Rect,
}

pub(crate) enum GraphForm {
    Drawn(Drawing),
    /// A list with a row of headings, and then `pitch` rows for each node.
    List {
        area: Rect,
        nodes: Range<usize>,
        pitch: u16,
    },
}

/// The width of the longest distance that a path without a cycle is likely to have.
pub(crate) fn distance_width(graph: &Graph) -> u16 {
    let [least, most] = graph.cost_range.map(|cost| cost.saturating_mul(graph.node_count().min(MOST_SUMMED) as i64));
    width(&graph.number(least)).max(width(&graph.number(most)))
}

impl GraphPane {
    /// A list shows the page that has `focus`.
    pub(crate) fn new(graph: &Arc<Graph>, room: Rect, focus: Node, is_listed: bool) -> Self {
        let drawing = (!is_listed).then(|| Drawing::new(graph, room, distance_width(graph))).flatten();
        let rows = usize::from(room.height.saturating_sub(1)).clamp(1, graph.node_count());
        let pitch = 1 + u16::from(2 * graph.node_count() < room.height.into());
        let first = (focus.index() / rows * rows).min(graph.node_count() - rows);
        let list = GraphForm::List { area: room, nodes: first..first + rows, pitch };
        Self { graph: Arc::clone(graph), form: drawing.map_or(list, GraphForm::Drawn), room }
    }

    /// The pane of the app's run `lane`. A list follows the cursor, or else the node whose edges are examined.
    pub(super) fn of(app: &App, graph: &Arc<Graph>, lane: usize, room: Rect) -> Self {
        let player = &app.player;
        let asked = app.mode.open_question().filter(|question| !question.is_about_pop()).map(|question| question.step);
        let step = asked.unwrap_or(player.drawn(lane.min(player.runs.lanes().len() - 1)).step());
        let expanding = step.expanding().filter(|_| player.walks().is_none());
        let focus = player.cursor.or(expanding).unwrap_or(app.focus());
        Self::new(graph, room, focus, app.lists_graphs())
    }

    /// Whether there is room for a drawing, though the user may have asked for the list.
    pub(crate) fn can_be_drawn(&self, app: &App) -> bool {
        !app.is_ascii && Drawing::new(&self.graph, self.room, distance_width(&self.graph)).is_some()
    }

    /// The nodes that are in view.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        let indices = match &self.form {
            GraphForm::Drawn(drawing) => 0..drawing.tiles.len(),
            GraphForm::List { nodes, .. } => nodes.clone(),
        };
        indices.map(Node::new)
    }

    pub(super) fn node_at(&self, at: Position) -> Option<Node> {
        let index = match &self.form {
            GraphForm::Drawn(drawing) => drawing.tiles.iter().position(|tile| tile.contains(at)),
            GraphForm::List { area, nodes, pitch } => {
                nodes.clone().nth((at.y.checked_sub(area.y + pitch)? / pitch).into()).filter(|_| area.contains(at))
            }
        };
        index.map(Node::new)
    }
}
