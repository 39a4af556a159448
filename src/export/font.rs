//! The bitmap fonts that the binary carries, so that pictures need none from the system.

use std::collections::HashMap;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::prelude::{OriginDimensions, Point};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};

use super::colours::{Paper, Rgb};
use super::shapes::{Shape, shape};
use super::{Glyph, HEIGHT, WIDTH};

/// One character's pixels, row by row.
struct Bitmap {
    width: usize,
    is_set: Vec<bool>,
}

/// Paints characters at `scale` times their size, which is a power of two.
pub(super) struct Lettering {
    paper: Paper,
    scale: usize,
    /// By character, and whether it is bold.
    bitmaps: HashMap<(char, bool), Bitmap>,
}

impl Lettering {
    pub(super) fn new(paper: Paper, scale: usize) -> Self {
        Self { paper, scale, bitmaps: HashMap::new() }
    }

    /// Calls `put(x, y, colour)` for each pixel of `glyph`, which stands at `column` and `row` of the picture.
    pub(super) fn paint(&mut self, glyph: &Glyph<'_>, column: u16, row: u16, mut put: impl FnMut(usize, usize, Rgb)) {
        let (mut inks, c) = (self.paper.inks(glyph.cell), glyph.cell.symbol().chars().next().unwrap_or(' '));
        // A shade's dots would shimmer on a projector.
        if let Some(Shape::Band { opacity: part @ ..1.0, .. }) = shape(c) {
            inks.fill =
                [0, 1, 2].map(|at| (f32::from(inks.text[at]) * part + f32::from(inks.fill[at]) * (1.0 - part)) as u8);
            inks.text = inks.fill;
        }
        let enlarged =
            || (0..self.scale.ilog2()).fold(Bitmap::of(c, inks.bold, glyph.width), |small, _| small.doubled());
        let bitmap = self.bitmaps.entry((c, inks.bold)).or_insert_with(enlarged);
        let (left, top) = (usize::from(column * WIDTH) * self.scale, usize::from(row * HEIGHT) * self.scale);
        for (y, line) in (top..).zip(bitmap.is_set.chunks(bitmap.width)) {
            for (x, &is_set) in (left..).zip(line) {
                put(x, y, if is_set { inks.text } else { inks.fill });
            }
        }
    }
}

impl Bitmap {
    fn drawn(width: usize, height: usize, is_set: impl Fn(usize, usize) -> bool) -> Self {
        Self { width, is_set: (0..width * height).map(|at| is_set(at % width, at / width)).collect() }
    }

    /// The glyph of `c` in the boldest font that has it. Unifont is the last resort, and has Chinese.
    fn of(c: char, bold: bool, columns: u16) -> Self {
        let (width, height, fonts) = (usize::from(columns * WIDTH), usize::from(HEIGHT), [MONO_9X18_BOLD, MONO_9X18]);
        let has_it = |font: &&MonoFont<'_>| font.glyph_mapping.index(c) != font.glyph_mapping.index(char::MAX);
        match fonts[usize::from(!bold)..].iter().find(has_it).filter(|_| columns == 1) {
            Some(font) => {
                let (index, per_row) = (font.glyph_mapping.index(c), font.image.size().width as usize / width);
                Self::drawn(width, height, |x, y| {
                    let at = Point::new((index % per_row * width + x) as i32, (index / per_row * height + y) as i32);
                    font.image.pixel(at).is_some_and(|pixel| pixel.is_on())
                })
            }
            None => {
                let glyph = unifont::get_glyph(c).or(unifont::get_glyph('?'));
                Self::drawn(width, height, |x, y| y > 0 && glyph.is_some_and(|glyph| glyph.get_pixel(x, y - 1)))
            }
        }
    }

    /// Twice the size by the Scale2x rule, which smooths slopes and adds no blur.
    fn doubled(&self) -> Self {
        let height = self.is_set.len() / self.width;
        Self::drawn(2 * self.width, 2 * height, |x, y| {
            let (right, down) = (x as isize % 2 * 2 - 1, y as isize % 2 * 2 - 1);
            let at = |dx: isize, dy: isize| {
                let [x, y] = [(x / 2).saturating_add_signed(dx), (y / 2).saturating_add_signed(dy)];
                self.is_set[y.min(height - 1) * self.width + x.min(self.width - 1)]
            };
            let is_slope = at(right, 0) == at(0, down) && at(right, 0) != at(-right, 0) && at(0, down) != at(0, -down);
            if is_slope { at(right, 0) } else { at(0, 0) }
        })
    }
}
