//! Which part of a map is in view, and how large.

use ratatui::layout::{Position, Rect};

use crate::map::{Cell, Move, Node, Size};

/// The widths and heights of the roughly square tiles, from large to small.
const GAPPED_TILES: [(u16, u16); 13] =
    [(26, 13), (20, 10), (16, 8), (14, 7), (13, 7), (12, 6), (11, 5), (10, 5), (9, 4), (8, 4), (7, 3), (5, 3), (5, 2)];
/// Beside its value, a tile needs a column on each side and one for the gap.
const TRIMMINGS: u16 = 3;
/// Tiles at least this wide have a gap of two columns, which holds a whole arrow.
const WIDE_TILE: u16 = 7;
const NARROWEST_TILE: u16 = 2;
const MAGNIFIED: usize = 5;
/// A notch of the wheel scrolls by one part in so many of the view.
const WHEEL_PARTS: usize = 5;
/// In fast play the camera moves only this fraction (one over this number) of the way to each step, so that it does not
/// shake.
const DRIFT_PARTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Each cell takes this many columns and rows of the screen, its gaps included.
    Tiles { width: u16, height: u16 },
    /// Each half-block pixel stands for this many cells a side.
    Pixels { cells: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Camera {
    /// An index into the list of scales, or `None` for whichever suits the window.
    zoom: Option<usize>,
    centre: Cell,
    /// The focus that it last made sure of.
    followed: Option<Node>,
    /// A node that the user has just pointed to.
    wanted: Option<Node>,
    /// Whether it is behind the focus, as it is in fast play.
    is_lagging: bool,
}

impl Camera {
    pub(in crate::app) fn lose_track(&mut self) {
        self.followed = None;
    }

    pub(in crate::app) fn seek_out(&mut self, node: Node) {
        self.wanted = Some(node);
    }

    /// Takes `focus` as seen, without moving.
    pub(in crate::app) fn hold_still(&mut self, focus: Node) {
        self.followed = Some(focus);
    }

    pub(in crate::app) fn zoom_to(&mut self, zoom: Option<usize>, centre: Cell) {
        self.zoom = zoom;
        self.centre = centre;
    }

    pub(in crate::app) fn scroll(&mut self, by: Move, viewport: &Viewport) {
        let centre =
            Cell::new(viewport.first.row + viewport.span.rows / 2, viewport.first.col + viewport.span.cols / 2);
        self.centre = centre.moved(by, (viewport.span.rows / WHEEL_PARTS).max(1));
    }

    /// The node that must now be brought into view, if any.
    pub(in crate::app) fn next_sight(&mut self, focus: Node, inspected: Node, is_fast: bool) -> Option<Node> {
        match (self.wanted.take(), self.followed.replace(focus)) {
            (Some(wanted), _) => Some(wanted),
            (None, None) => Some(inspected),
            (None, Some(followed)) => (followed != focus || self.is_lagging && !is_fast).then_some(focus),
        }
    }

    pub(in crate::app) fn look_at(&mut self, cell: Cell, viewport: &Viewport, is_fast: bool) {
        self.is_lagging = is_fast;
        // A FIFO frontier leaps about; drifting towards it keeps the picture steady.
        let drift = |from: usize, to: usize| ((DRIFT_PARTS - 1) * from + to + DRIFT_PARTS / 2) / DRIFT_PARTS;
        if is_fast {
            self.centre = Cell::new(drift(self.centre.row, cell.row), drift(self.centre.col, cell.col));
        } else if !viewport.holds(cell) {
            self.centre = cell;
        }
    }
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
    /// The width of the longest value that a tile should show.
    pub digits: u16,
    zoom: usize,
    /// The last zoom in that list.
    widest: usize,
}

/// Roughly square tiles from large to small, then tiles of one row, then pixels, ending with those that
/// just fit a map of `size` in `room`.
fn scales(room: Rect, size: Size, digits: u16) -> Vec<Scale> {
    let gapped = GAPPED_TILES.map(|(width, height)| (width.max(digits + TRIMMINGS), height));
    let small =
        [((digits + 2).max(4), 2), (digits + TRIMMINGS, 1), (digits + 2, 1), (digits + 1, 1), (NARROWEST_TILE, 1)];
    let mut sizes: Vec<(u16, u16)> = gapped.into_iter().chain(small).collect();
    sizes.dedup();
    let tiles = sizes.into_iter().map(|(width, height)| Scale::Tiles { width, height });
    let finest = Scale::Pixels { cells: 1 }.capacity(room, size);
    let whole = size.rows.div_ceil(finest.rows.max(1)).max(size.cols.div_ceil(finest.cols.max(1)));
    let pixels = (0..).map(|doublings| 1 << doublings).take_while(|&cells| cells < whole).chain([whole]);
    tiles.chain(pixels.map(|cells| Scale::Pixels { cells })).collect()
}

impl Scale {
    /// Room for the row numbers. Tiles that touch begin with a blank column of their own.
    pub(crate) fn gutter(self, size: Size) -> u16 {
        (size.rows - 1).to_string().len() as u16 + self.gap().1
    }

    /// The columns to the right of a tile, and the rows below it, in which the search tree is drawn.
    pub(crate) fn gap(self) -> (u16, u16) {
        match self {
            Self::Tiles { width, height: 2.. } => (1 + u16::from(width >= WIDE_TILE), 1),
            _ => (0, 0),
        }
    }

    /// How many rows and columns of a map fit in `room`.
    fn capacity(self, room: Rect, size: Size) -> Size {
        match self {
            Self::Tiles { width, height } => Size::new(
                usize::from((room.height + self.gap().1).saturating_sub(1) / height),
                usize::from((room.width + self.gap().0).saturating_sub(self.gutter(size)) / width),
            ),
            Self::Pixels { cells } => Size::new(usize::from(room.height) * 2 * cells, usize::from(room.width) * cells),
        }
    }
}

impl Viewport {
    /// `digits` is the width of the longest value that a tile should show.
    pub(crate) fn new(room: Rect, size: Size, digits: u16, camera: Camera) -> Self {
        let scales = scales(room, size, digits);
        let fits = |scale: &Scale| {
            let capacity = scale.capacity(room, size);
            capacity.rows >= size.rows && capacity.cols >= size.cols
        };
        let widest = scales.len() - 1;
        let whole = scales.iter().position(fits).unwrap_or(widest);
        let nearest = scales.iter().position(|scale| scale.capacity(room, size).area() > 0).unwrap_or(widest);
        let zoom = camera.zoom.unwrap_or(whole).max(nearest).min(widest);
        let scale = scales[zoom];

        let capacity = scale.capacity(room, size);
        let span = Size::new(capacity.rows.min(size.rows), capacity.cols.min(size.cols));
        let first = |centre: usize, span: usize, all: usize| centre.saturating_sub(span / 2).min(all - span);
        let first =
            Cell::new(first(camera.centre.row, span.rows, size.rows), first(camera.centre.col, span.cols, size.cols));
        let (width, height, left, top) = match scale {
            Scale::Tiles { width, height } => (
                (span.cols as u16 * width).saturating_sub(scale.gap().0),
                (span.rows as u16 * height).saturating_sub(scale.gap().1),
                scale.gutter(size),
                1,
            ),
            Scale::Pixels { cells } => (span.cols.div_ceil(cells) as u16, span.rows.div_ceil(2 * cells) as u16, 0, 0),
        };
        let x = room.x + left.max(room.width.saturating_sub(width) / 2);
        let y = room.y + top + room.height.saturating_sub(height + top) / 2;
        Self { area: Rect::new(x, y, width, height), scale, first, span, digits, zoom, widest }
    }

    /// The cells around `centre`, on the largest tiles of which five by five fit.
    pub(crate) fn magnifier(room: Rect, size: Size, digits: u16, centre: Cell) -> Self {
        let scales = scales(room, size, digits);
        let readable = scales.iter().rposition(|scale| matches!(scale, Scale::Tiles { width, .. } if *width > digits));
        let fits = |scale: &Scale| scale.capacity(room, size).rows.min(scale.capacity(room, size).cols) >= MAGNIFIED;
        Self::new(
            room,
            size,
            digits,
            Camera { zoom: scales.iter().position(fits).min(readable), centre, ..Camera::default() },
        )
    }

    pub(crate) fn moved_to(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    pub(crate) fn shows_values(&self) -> bool {
        matches!(self.scale, Scale::Tiles { width, .. } if width > self.digits)
    }

    /// A viewport with the whole map in it, however small that makes it.
    pub(crate) fn whole(room: Rect, size: Size, digits: u16) -> Self {
        let at = |zoom: usize| Self::new(room, size, digits, Camera { zoom: Some(zoom), ..Camera::default() });
        (0..scales(room, size, digits).len())
            .map(at)
            .find(|viewport| viewport.span == size)
            .unwrap_or_else(|| at(usize::MAX))
    }

    /// The zoom one notch out or in. Past the widest it starts again from the one that suits the window.
    pub(crate) fn zoomed(&self, by: isize) -> Option<usize> {
        Some(self.zoom.saturating_add_signed(by)).filter(|&zoom| zoom <= self.widest)
    }

    /// Whether `cell` is in view, and not on the very edge of it.
    fn holds(&self, cell: Cell) -> bool {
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
