//! Frames as an animated GIF, in bitmap fonts that the binary carries.

use std::collections::HashMap;
use std::time::Duration;

use embedded_graphics::image::GetPixel;
use embedded_graphics::prelude::{OriginDimensions, Point};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::colours::Paper;
use super::{Glyph, glyphs};

const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;

/// One row of bits for each row of pixels, the leftmost pixel lowest.
type Bitmap = [u32; HEIGHT as usize];

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    paper: Paper,
    previous: Option<Buffer>,
    /// By character, and whether it is bold.
    bitmaps: HashMap<(char, bool), Bitmap>,
}

impl Film {
    pub(crate) fn new(size: Size, paper: Paper) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size.width * WIDTH, size.height * HEIGHT, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, paper, previous: None, bitmaps: HashMap::new() })
    }

    /// Only what differs from the frame before is stored, which is what keeps the file small.
    pub(crate) fn add(&mut self, frame: Buffer, shown_for: Duration) -> Result<(), EncodingError> {
        let is_new = |glyph: &Glyph<'_>, y: u16| {
            self.previous.as_ref().is_none_or(|previous| {
                let was_covered = glyph.x > 0 && previous[(glyph.x - 1, y)] != frame[(glyph.x - 1, y)];
                was_covered || previous[(glyph.x, y)] != *glyph.cell
            })
        };
        let rows = (0..frame.area.height).flat_map(|y| glyphs(&frame, y).map(move |glyph| (glyph, y)));
        let changed: Vec<(Glyph<'_>, u16)> = rows.filter(|(glyph, y)| is_new(glyph, *y)).collect();
        let areas = changed.iter().map(|(glyph, y)| Rect::new(glyph.x, *y, glyph.width, 1));
        let area = areas.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));

        let (width, height) = (area.width * WIDTH, area.height * HEIGHT);
        let mut pixels = vec![[0_u8; 4]; usize::from(width) * usize::from(height)];
        for (glyph, y) in changed {
            let inks = self.paper.inks(glyph.cell);
            let c = glyph.cell.symbol().chars().next().unwrap_or(' ');
            let bitmap = self.bitmaps.entry((c, inks.bold)).or_insert_with(|| bitmap(c, inks.bold, glyph.width));
            for (line, bits) in (usize::from((y - area.y) * HEIGHT)..).zip(*bitmap) {
                let from = line * usize::from(width) + usize::from((glyph.x - area.x) * WIDTH);
                for (bit, pixel) in pixels[from..][..usize::from(glyph.width * WIDTH)].iter_mut().enumerate() {
                    let [red, green, blue] = if bits >> bit & 1 == 1 { inks.text } else { inks.fill };
                    *pixel = [red, green, blue, 255];
                }
            }
        }
        let picture = Frame::from_rgba_speed(width, height, pixels.as_flattened_mut(), 10);
        let delay = (shown_for.as_millis() / 10) as u16;
        self.encoder.write_frame(&Frame {
            left: area.x * WIDTH,
            top: area.y * HEIGHT,
            delay,
            dispose: DisposalMethod::Keep,
            ..picture
        })?;
        self.previous = Some(frame);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// From the boldest font that has `c`. Unifont, the last resort, has Chinese.
fn bitmap(c: char, bold: bool, columns: u16) -> Bitmap {
    let rows = |is_set: &dyn Fn(usize, usize) -> bool| {
        std::array::from_fn(|y| (0..18).fold(0, |bits, x| bits | u32::from(is_set(x, y)) << x))
    };
    let fonts = [MONO_9X18_BOLD, MONO_9X18];
    let has_it = |font: &&embedded_graphics::mono_font::MonoFont<'_>| {
        font.glyph_mapping.index(c) != font.glyph_mapping.index(char::MAX)
    };
    match fonts[usize::from(!bold)..].iter().find(has_it).filter(|_| columns == 1) {
        Some(font) => {
            let (index, per_row) = (font.glyph_mapping.index(c), font.image.size().width as usize / usize::from(WIDTH));
            let corner =
                Point::new((index % per_row) as i32 * i32::from(WIDTH), (index / per_row) as i32 * i32::from(HEIGHT));
            rows(&|x, y| {
                x < WIDTH.into()
                    && font.image.pixel(corner + Point::new(x as i32, y as i32)).is_some_and(|pixel| pixel.is_on())
            })
        }
        None => {
            let glyph = unifont::get_glyph(c).or(unifont::get_glyph('?'));
            rows(&|x, y| y > 0 && glyph.is_some_and(|glyph| glyph.get_pixel(x, y - 1)))
        }
    }
}
