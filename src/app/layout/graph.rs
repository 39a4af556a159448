//! Where a graph stands: drawn, or as a list with a row for each node.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::drawing::Drawing;
use crate::app::App;
use crate::map::{Cell, Graph};
use crate::rules::Problem;
use crate::words::width;

/// Few best ways have more edges than this.
const MOST_SUMMED: usize = 100;

pub(crate) enum GraphPane {
    Drawn(Drawing),
    /// Under a row of headings, each node has `pitch` rows.
    List {
        area: Rect,
        nodes: Range<usize>,
        pitch: u16,
    },
}

/// The width of the longest distance that a way without a cycle is likely to have.
pub(crate) fn distance_width(graph: &Graph) -> u16 {
    let [least, most] = graph.cost_range.map(|cost| cost.saturating_mul(graph.node_count().min(MOST_SUMMED) as i64));
    width(&graph.number(least)).max(width(&graph.number(most)))
}

impl GraphPane {
    /// A list shows the page that has `focus`. `None` for a grid.
    pub(crate) fn new(problem: &Problem, room: Rect, focus: Cell, is_listed: bool) -> Option<Self> {
        let graph = problem.graph()?;
        let drawing =
            (!is_listed).then(|| Drawing::new(graph, problem.origins()[0], room, distance_width(graph))).flatten();
        let rows = usize::from(room.height.saturating_sub(1)).clamp(1, graph.node_count());
        let pitch = 1 + u16::from(2 * graph.node_count() < room.height.into());
        let first = (focus.row / rows * rows).min(graph.node_count() - rows);
        Some(drawing.map_or(Self::List { area: room, nodes: first..first + rows, pitch }, Self::Drawn))
    }

    /// For the run `lane` of the app. A list follows the cursor, or else the node whose edges are examined.
    pub(crate) fn of(app: &App, lane: usize, room: Rect) -> Option<Self> {
        app.problem().graph()?;
        let player = &app.player;
        let asked = app.mode.open_question().filter(|question| !question.is_about_pop()).map(|question| question.step);
        let expanding = asked.unwrap_or(player.drawn(lane).step()).expanding().filter(|_| player.walks().is_none());
        Self::new(app.problem(), room, player.cursor.or(expanding).unwrap_or(app.focus()), app.lists_graphs())
    }

    /// Whether the app's graph could be drawn in `room`.
    pub(crate) fn can_draw(app: &App, room: Rect) -> bool {
        !app.is_ascii && matches!(Self::new(app.problem(), room, Cell::default(), false), Some(Self::Drawn(_)))
    }

    pub(crate) fn nodes(&self) -> Range<usize> {
        match self {
            Self::Drawn(drawing) => 0..drawing.tiles.len(),
            Self::List { nodes, .. } => nodes.clone(),
        }
    }

    pub(crate) fn node_at(&self, at: Position) -> Option<Cell> {
        let row = match self {
            Self::Drawn(drawing) => drawing.tiles.iter().position(|tile| tile.contains(at)),
            Self::List { area, nodes, pitch } => {
                nodes.clone().nth((at.y.checked_sub(area.y + pitch)? / pitch).into()).filter(|_| area.contains(at))
            }
        };
        row.map(|row| Cell::new(row, 0))
    }
}
