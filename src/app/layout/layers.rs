//! Where the layers of a map stand: all that have been reached while they stay legible, or else the active one.

use ratatui::layout::Rect;

use super::split_bottom;
use crate::app::player::camera::{Camera, Scale, Viewport};
use crate::app::{App, Mode};
use crate::map::Size;
use crate::rules::{GridProblem, Layer, Stack};

/// No screen holds more layers, and more states would take too long to look through for each frame.
const MOST_LAYERS: usize = 24;
const MOST_STATES: usize = 200_000;
/// A layer's name needs so many columns, and so many part it from the next.
const LEAST_WIDTH: u16 = 16;
const GUTTER: u16 = 2;
const BANDED_ROWS: u16 = 3;
const WORD_DIGITS: u16 = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LayerPane {
    pub layer: Layer,
    pub heading: Rect,
    pub viewport: Viewport,
    /// Whether others are left out, for lack of room.
    pub is_alone: bool,
}

impl LayerPane {
    /// The whole of every floor in `area`, or else of the first, for a preview.
    pub(crate) fn floors(grid: &GridProblem, area: Rect, digits: u16) -> Vec<Self> {
        let (stack, has_heading) = (grid.stack(), grid.states().is_some());
        let floors: Vec<Layer> = (0..stack.floors).map(Layer).collect();
        let tiled = has_heading.then(|| Self::tiled(&floors, area, stack.floor, digits, Camera::default())).flatten();
        tiled.unwrap_or_else(|| {
            let [heading, room] = split_bottom(area, area.height.saturating_sub(has_heading.into()));
            let viewport = Viewport::whole(room, stack.floor, digits);
            vec![Self { layer: floors[0], heading, viewport, is_alone: true }]
        })
    }

    /// Lays the layers out in rows and columns, on the largest tiles that hold them all. Gives `None` where their
    /// values could not be read.
    pub(super) fn tiled(layers: &[Layer], room: Rect, size: Size, digits: u16, camera: Camera) -> Option<Vec<Self>> {
        let count = u16::try_from(layers.len()).ok().filter(|&count| usize::from(count) <= MOST_LAYERS)?;
        let placed = |across: u16, gap: u16, digits: u16, camera: Camera| -> Option<Vec<Self>> {
            let down = count.div_ceil(across);
            let (width, height) = ((room.width + GUTTER) / across, (room.height + gap) / down);
            let slot = Rect { width: width.checked_sub(GUTTER)?, height: height.checked_sub(gap)?, ..room };
            let rest = split_bottom(slot, slot.height.checked_sub(1)?)[1];
            let whole = Viewport::new(rest, size, digits, Camera::default());
            if slot.width < LEAST_WIDTH || whole.span != size || !whole.shows_values() {
                return None;
            }
            // A heading stays with its map, and the rows that are left over go around them all.
            let viewport = Viewport::new(rest, size, digits, camera);
            let used = (viewport.area.height + 2).min(slot.height);
            let pitch = height.min(used + 1);
            let top = room.y + room.height.saturating_sub(pitch * (down - 1) + used) / 2;
            let pane = |(at, &layer): (u16, &Layer)| {
                let slot = Rect { x: room.x + at % across * width, y: top + at / across * pitch, height: used, ..slot };
                let [heading, _] = split_bottom(slot, used - 1);
                let area = Rect {
                    x: viewport.area.x - room.x + slot.x,
                    y: slot.bottom() - viewport.area.height,
                    ..viewport.area
                };
                Self { layer, heading, viewport: viewport.moved_to(area), is_alone: false }
            };
            Some((0..).zip(layers).map(pane).collect())
        };
        let ways = [1, 0].into_iter().flat_map(|gap| (1..=count).map(move |across| (across, gap)));
        let zooms = ways.filter_map(|(across, gap)| {
            Some((placed(across, gap, digits, Camera::default())?[0].viewport.zoomed(0), across, gap))
        });
        let (_, across, gap) = zooms.min_by_key(|&(zoom, ..)| zoom)?;
        // Where there is room, a tile with a band is wide enough for words such as `door A`.
        let has_band = |panes: &Vec<Self>| matches!(panes[0].viewport.scale, Scale::Tiles { height: BANDED_ROWS, .. });
        let plain = placed(across, gap, digits, camera)?;
        let wide = has_band(&plain).then(|| placed(across, gap, digits.max(WORD_DIGITS), camera)).flatten();
        wide.filter(has_band).or(Some(plain))
    }
}

/// Whether the map itself is on show, rather than the states of a search.
fn shows_map(app: &App) -> bool {
    matches!(app.mode, Mode::Edit(_)) || app.player.walks().is_some()
}

/// The layer with the cursor, or else with the step of the run `lane`.
pub(super) fn active(app: &App, stack: Stack, lane: usize) -> Layer {
    let player = &app.player;
    match app.mode {
        _ if shows_map(app) => stack.ground(stack.layer_of(app.focus())),
        _ if app.is_comparing() => stack.layer_of(player.cursor.unwrap_or(player.drawn(lane).step().node())),
        _ => stack.layer_of(app.inspected()),
    }
}

/// Every floor, and the layers that any run has reached. `None` where they could be too many to look for.
pub(super) fn reached(app: &App, stack: Stack) -> Option<Vec<Layer>> {
    let lanes = 0..app.player.runs.lanes().len();
    let mut layers: Vec<Layer> = (0..stack.floors).map(Layer).collect();
    if !shows_map(app) {
        let possible = app.player.runs.optimum().map_or(&[][..], |optimum| optimum.layers());
        if possible.len() * stack.node_count() / stack.layer_count() > MOST_STATES {
            return None;
        }
        let is_reached = |&&layer: &&Layer| {
            let mut nodes = stack.floor.cells().flat_map(|cell| stack.nodes(layer, cell));
            nodes.any(|node| lanes.clone().any(|lane| app.player.drawn(lane).value_of(node).is_some()))
        };
        layers.extend(possible.iter().filter(is_reached).take(MOST_LAYERS + 1));
        layers.extend(lanes.map(|lane| active(app, stack, lane)));
    }
    layers.sort();
    layers.dedup();
    Some(layers)
}
