//! Pictures of dots, drawn with block characters. A character holds two dots across and two down.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::ui::pen::Pen;

/// By the dots that are set: 1 and 2 are the upper left and right, 4 and 8 the lower.
const QUADRANTS: [&str; 16] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
pub(super) const MOST_SCALE: u16 = 3;

pub(crate) struct Picture {
    /// The lowest bit of each is its top dot.
    columns: Vec<u32>,
    height: u16,
}

impl Picture {
    /// A blank picture for shapes of `rows` rows, each of which is drawn `scale` dots high.
    pub(super) fn new(rows: u16, scale: u16) -> Self {
        Self { columns: Vec::new(), height: rows * scale }
    }

    /// Adds `width` columns, with a dot in each of the `rows` of which `is_set` holds.
    pub(super) fn push(&mut self, width: u16, rows: u16, is_set: impl Fn(u16) -> bool) {
        let column = (0..self.height).fold(0, |dots, y| dots | u32::from(is_set(y * rows / self.height)) << y);
        self.columns.extend(std::iter::repeat_n(column, width.into()));
    }

    pub(super) fn fits(&self, width: u16, height: u16) -> bool {
        self.columns.len() <= width.into() && self.height <= height
    }

    /// Draws the picture in the middle of `area`, which is `height` dots high. Whole characters are used wherever they
    /// can be.
    pub(crate) fn draw(&self, pen: &mut Pen<'_>, area: Rect, height: u16, style: Style) {
        let width = self.columns.len() as u16;
        let (left, top) = (area.width - width.div_ceil(2), (height - self.height).div_ceil(2));
        let left = if width.is_multiple_of(2) && (left > 1 || pen.theme.ascii) { left & !1 } else { left };
        let top = if self.height.is_multiple_of(2) && (top > 1 || pen.theme.ascii) { top & !1 } else { top };
        let dot = |x: u16, y: u16| {
            let column = self.columns.get(usize::from(x.checked_sub(left)?))?;
            column.checked_shr(y.checked_sub(top)?.into()).map(|dots| (dots & 1) as usize)
        };
        let is_reversed = style.add_modifier.contains(Modifier::REVERSED);
        let inverse = if is_reversed { Style::reset() } else { style.add_modifier(Modifier::REVERSED) };
        for at in area.positions() {
            let (x, y) = (2 * (at.x - area.x), 2 * (at.y - area.y));
            match (0..4).map(|bit| dot(x + bit % 2, y + bit / 2).unwrap_or(0) << bit).sum() {
                0 => {}
                _ if pen.theme.ascii => pen.put(at.x, at.y, " ", inverse),
                dots => pen.put(at.x, at.y, QUADRANTS[dots], style),
            }
        }
    }
}
