//! Where a grid stands: its layers, and a magnifier where it is too small for its values.

use std::sync::Arc;

use ratatui::layout::{Constraint, Position, Rect, Size};

use super::layers::{self, LayerPane};
use super::{split_bottom, split_right};
use crate::app::player::camera::Viewport;
use crate::app::{App, View};
use crate::map::Node;
use crate::rules::{GridProblem, Layer, Stack};
use crate::words::width;

/// The magnifier takes so many fifths of a pane that is at least so wide, and no more room than this.
const LENS_FIFTHS: u16 = 2;
const WIDTH_FOR_LENS: u16 = 36;
const MOST_LENS: Size = Size::new(48, 27);

/// The most cells that are looked through to size the tiles. The work view of a larger map simply gets room for `×99`.
const MOST_COUNTED_CELLS: usize = 2_500;
const WORK_DIGITS: u16 = 3;

#[derive(Clone, Debug)]
pub(crate) struct GridPane {
    pub grid: Arc<GridProblem>,
    pub stack: Stack,
    pub room: Rect,
    /// The viewport of the first layer on show. All the others have its scale.
    pub viewport: Viewport,
    /// A map with no layers has one, with no heading.
    pub layers: Vec<LayerPane>,
    /// The magnifier, where the map is too small for values.
    pub lens: Option<Viewport>,
}

impl GridPane {
    pub(super) fn new(app: &App, grid: &Arc<GridProblem>, lane: usize, room: Rect) -> Self {
        let (stack, digits) = (grid.stack(), value_digits(app, grid));
        if grid.states().is_none() {
            return Self::single(app, grid, digits, Layer::default(), Rect::ZERO, room);
        }
        let reached = layers::reached(app, stack);
        if let Some(layers) =
            reached.and_then(|all| LayerPane::tiled(&all, room, stack.floor, digits, app.player.camera))
        {
            return Self { grid: Arc::clone(grid), stack, room, viewport: layers[0].viewport, layers, lens: None };
        }
        let [heading, room] = split_bottom(room, room.height.saturating_sub(1));
        Self::single(app, grid, digits, layers::active(app, stack, lane), heading, room)
    }

    fn single(app: &App, grid: &Arc<GridProblem>, digits: u16, layer: Layer, heading: Rect, room: Rect) -> Self {
        let stack = grid.stack();
        let within = |room: Rect| Viewport::new(room, stack.floor, digits, app.player.camera);
        let pane = |room: Rect, lens: Option<Viewport>| {
            let viewport = within(room);
            Self {
                grid: Arc::clone(grid),
                stack,
                room,
                viewport,
                layers: vec![LayerPane { layer, heading, viewport, is_alone: true }],
                lens,
            }
        };
        let whole = within(room);
        if whole.shows_values() || room.width < WIDTH_FOR_LENS {
            return pane(room, None);
        }
        // The magnifier gives up a third of its width, rather than make the whole map smaller.
        let most = (room.width / 5 * LENS_FIFTHS).min(MOST_LENS.width);
        let spare = room.width.saturating_sub(whole.area.width + whole.scale.gutter(stack.floor) + 1);
        let [room, beside] = split_right(room, if spare >= most * 2 / 3 { spare.min(most) } else { most });
        let glass = Rect { x: beside.x + 1, width: beside.width - 1, ..beside }
            .centered_vertically(Constraint::Length(MOST_LENS.height.min(beside.width / 2 + 1)));
        pane(room, Some(Viewport::magnifier(glass, stack.floor, digits, stack.on_floor(app.inspected()))))
    }

    /// The node at a place of the screen, in its first facing. Only a press counts in the magnifier.
    pub(super) fn node_at(&self, at: Position, is_press: bool) -> Option<Node> {
        let in_lens = self.lens.filter(|_| is_press).and_then(|lens| lens.cell_at(at));
        self.layers.iter().find_map(|pane| Some(self.stack.node(pane.layer, pane.viewport.cell_at(at).or(in_lens)?)))
    }
}

/// The width of the longest value that the map should come to hold.
pub(super) fn value_digits(app: &App, grid: &GridProblem) -> u16 {
    let (runs, problem) = (&app.player.runs, app.player.runs.problem());
    match app.player.view() {
        View::Reach => return 1,
        View::Work if problem.node_count() <= MOST_COUNTED_CELLS => {
            let ends = runs.lanes().iter().map(|lane| lane.ending().map_or(lane.shown(), |ending| ending));
            let pops = ends.flat_map(|run| problem.nodes().map(|node| run.pops(node)));
            return width(&format!("×{}", pops.max().unwrap_or(0)));
        }
        View::Work => return WORK_DIGITS,
        _ => {}
    }
    let farthest = runs.optimum().map(|optimum| optimum.range()[0]).max(app.highest_value);
    // A wrong run may end with higher values than the right ones.
    let endings = runs.lanes().iter().filter_map(|lane| lane.ending());
    let endings = endings.filter(|_| problem.node_count() <= MOST_COUNTED_CELLS);
    let farthest = farthest.max(endings.flat_map(|run| problem.nodes().filter_map(|node| run.value_of(node))).max());
    // Until the map is solved, a path across it is the best guess.
    let across = || (grid.map().rows() + grid.map().cols()) as f64;
    let most = app.problem().budget().or(farthest).map_or_else(across, |value| problem.real(value));
    format!("{most:.*}", usize::from(problem.is_octile())).len() as u16
}
