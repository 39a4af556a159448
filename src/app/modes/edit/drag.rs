//! Dragging a node: turning a place of the screen back into the coarse place that an `at:` line gives.

use ratatui::layout::{Position, Rect};

use super::shown::Shown;
use crate::map::places::{self, Target};
use crate::map::{Cell, Node};

/// A dragged node snaps to places that are about so many columns and rows apart.
const SNAP: [f64; 2] = [8.0, 3.0];
/// No drag makes the coordinates finer than this, which leaves room to go on outwards.
const MOST_COORDINATE: usize = 48;

/// The picture as it was when the button went down. The drawing changes under the pointer, so it cannot be asked again.
#[derive(Debug)]
pub(super) struct Drag {
    node: Node,
    from: Position,
    places: Vec<Cell>,
    across: Scale,
    down: Scale,
}

/// How one direction of the screen corresponds to the places.
#[derive(Debug)]
struct Scale {
    /// The places are multiplied by this, so that there is room between them.
    factor: usize,
    /// The characters from one multiplied place to the next.
    pitch: f64,
}

impl Scale {
    fn of(
        coordinates: impl Iterator<Item = usize> + Clone,
        middles: impl Iterator<Item = u16> + Clone,
        snap: f64,
    ) -> Option<Self> {
        let last = coordinates.clone().max()?;
        let span = last - coordinates.min()?;
        if span == 0 {
            return Some(Self { factor: 1, pitch: snap });
        }
        let pitch = f64::from(middles.clone().max()? - middles.min()?).max(1.0) / span as f64;
        let factor = ((pitch / snap).round() as usize).min(MOST_COORDINATE / last).max(1);
        Some(Self { factor, pitch: pitch / factor as f64 })
    }

    fn places_between(&self, from: u16, to: u16) -> isize {
        ((f64::from(to) - f64::from(from)) / self.pitch).round() as isize
    }
}

impl Drag {
    /// `None` in a list, where nothing has a place.
    pub(super) fn begin(shown: &Shown, node: Node, from: Position) -> Option<Self> {
        let (places, boxes) = (shown.places.iter(), shown.areas.as_ref()?.nodes.iter());
        let across = Scale::of(
            places.clone().map(|place| place.col),
            boxes.clone().map(|own: &Rect| own.x + own.width / 2),
            SNAP[0],
        )?;
        let down = Scale::of(places.map(|place| place.row), boxes.map(|own| own.y + own.height / 2), SNAP[1])?;
        Some(Self { node, from, places: shown.places.clone(), across, down })
    }

    /// Where every node stands while the pointer is `at` this place. `None` while it is over another node.
    pub(super) fn places_at(&self, at: Position) -> Option<Vec<Cell>> {
        let (cols, rows) = (self.across.places_between(self.from.x, at.x), self.down.places_between(self.from.y, at.y));
        if (rows, cols) == (0, 0) {
            return Some(self.places.clone());
        }
        let finer = |place: &Cell| Cell::new(place.row * self.down.factor, place.col * self.across.factor);
        let finer: Vec<Cell> = self.places.iter().map(finer).collect();
        let own = finer[self.node.index()];
        places::with_node_at(&finer, self.node, Target { row: own.row as isize + rows, col: own.col as isize + cols })
    }
}
