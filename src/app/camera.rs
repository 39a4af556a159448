//! Which part of a map is in view, and how large.

use ratatui::layout::{Position, Rect};

use super::keys::Way;
use crate::map::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Each cell takes this many columns and rows of the screen.
    Tiles { width: u16, height: u16 },
    /// Each half-block pixel stands for this many cells a side.
    Pixels { cells: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Camera {
    /// A place on the ladder of scales, or `None` for whichever suits the window.
    pub zoom: Option<usize>,
    pub centre: Cell,
}

/// A camera's picture, placed on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The cells alone. Tiles have their row and column numbers to the left and above.
    pub area: Rect,
    pub scale: Scale,
    pub first: Cell,
    /// How many rows and columns of the map are in view.
    pub span: Size,
    zoom: usize,
    /// The last zoom on the ladder.
    widest: usize,
}

/// Roughly square tiles from large to small, then tiles of one row, then pixels, ending with those that
/// just fit a map of `size` in `room`.
fn ladder(room: Rect, size: Size, digits: u16) -> Vec<Scale> {
    let tall = [(24, 12), (18, 9), (14, 7), (12, 6), (10, 5), (8, 4), (6, 3)]
        .map(|(width, height): (u16, u16)| (width.max(digits + 3), height));
    let flat = [((digits + 2).max(5), 2), (digits + 3, 1), ((digits + 1).max(3), 1), (2, 1)];
    let tiles = tall.into_iter().chain(flat).map(|(width, height)| Scale::Tiles { width, height });
    let finest = Scale::Pixels { cells: 1 }.capacity(room, size);
    let whole = size.rows.div_ceil(finest.rows.max(1)).max(size.cols.div_ceil(finest.cols.max(1)));
    let pixels = (0..).map(|doublings| 1 << doublings).take_while(|&cells| cells < whole).chain([whole]);
    tiles.chain(pixels.map(|cells| Scale::Pixels { cells })).collect()
}

/// The tightest tile that still shows its value, and the smallest tile.
const READABLE: usize = 9;
const SMALLEST_TILE: usize = 10;

/// Room for the row numbers.
fn gutter(size: Size) -> u16 {
    (size.rows - 1).to_string().len() as u16 + 1
}

impl Scale {
    /// How many rows and columns of a map fit in `room`.
    fn capacity(self, room: Rect, size: Size) -> Size {
        match self {
            Self::Tiles { width, height } => Size::new(
                usize::from(room.height.saturating_sub(1) / height),
                usize::from(room.width.saturating_sub(gutter(size)) / width),
            ),
            Self::Pixels { cells } => Size::new(usize::from(room.height) * 2 * cells, usize::from(room.width) * cells),
        }
    }
}

impl Viewport {
    /// `digits` is the width of the longest value that a tile should show.
    pub(crate) fn new(room: Rect, size: Size, digits: u16, camera: Camera) -> Self {
        let ladder = ladder(room, size, digits);
        let fits = |scale: &Scale| {
            let capacity = scale.capacity(room, size);
            capacity.rows >= size.rows && capacity.cols >= size.cols
        };
        let widest = ladder.len() - 1;
        let whole = ladder.iter().position(fits).unwrap_or(widest);
        let nearest = ladder.iter().position(|scale| scale.capacity(room, size).area() > 0).unwrap_or(widest);
        let zoom =
            camera.zoom.unwrap_or(if whole <= SMALLEST_TILE { whole } else { READABLE }).max(nearest).min(widest);
        let scale = ladder[zoom];

        let capacity = scale.capacity(room, size);
        let span = Size::new(capacity.rows.min(size.rows), capacity.cols.min(size.cols));
        let first = |centre: usize, span: usize, all: usize| centre.saturating_sub(span / 2).min(all - span);
        let first =
            Cell::new(first(camera.centre.row, span.rows, size.rows), first(camera.centre.col, span.cols, size.cols));
        let (width, height, left, top) = match scale {
            Scale::Tiles { width, height } => (span.cols as u16 * width, span.rows as u16 * height, gutter(size), 1),
            Scale::Pixels { cells } => (span.cols.div_ceil(cells) as u16, span.rows.div_ceil(2 * cells) as u16, 0, 0),
        };
        let x = room.x + left.max(room.width.saturating_sub(width) / 2);
        let y = room.y + top + room.height.saturating_sub(height + top) / 2;
        Self { area: Rect::new(x, y, width, height), scale, first, span, zoom, widest }
    }

    /// A viewport with the whole map in it, however small that makes it.
    pub(crate) fn whole(room: Rect, size: Size, digits: u16) -> Self {
        let at = |zoom: usize| Self::new(room, size, digits, Camera { zoom: Some(zoom), centre: Cell::default() });
        (0..ladder(room, size, digits).len())
            .map(at)
            .find(|viewport| viewport.span == size)
            .unwrap_or_else(|| at(usize::MAX))
    }

    /// The zoom one notch out or in. Past the widest it starts again from the one that suits the window.
    pub(crate) fn zoomed(&self, way: Way) -> Option<usize> {
        Some(self.zoom.saturating_add_signed(way.sign())).filter(|&zoom| zoom <= self.widest)
    }

    pub(crate) fn centre(&self) -> Cell {
        Cell::new(self.first.row + self.span.rows / 2, self.first.col + self.span.cols / 2)
    }

    /// Whether `cell` is in view, and not on the very edge of it.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let within = |at: usize, first: usize, span: usize| {
            let margin = usize::from(span > 3);
            (first + margin..first + span - margin).contains(&at)
        };
        within(cell.row, self.first.row, self.span.rows) && within(cell.col, self.first.col, self.span.cols)
    }

    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        let (x, y) = self.area.contains(position).then(|| (position.x - self.area.x, position.y - self.area.y))?;
        let (row, col) = match self.scale {
            Scale::Tiles { width, height } => (usize::from(y / height), usize::from(x / width)),
            Scale::Pixels { cells } => (usize::from(y) * 2 * cells, usize::from(x) * cells),
        };
        Some(Cell::new(self.first.row + row, self.first.col + col))
    }
}
