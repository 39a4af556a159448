//! Frames as an animated GIF.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::colours::Paper;
use super::font::Lettering;
use super::{Glyph, HEIGHT, WIDTH, glyphs};

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    lettering: Lettering,
    previous: Option<Buffer>,
}

impl Film {
    pub(crate) fn new(size: Size, paper: Paper) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size.width * WIDTH, size.height * HEIGHT, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, lettering: Lettering::new(paper, 1), previous: None })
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
            self.lettering.paint(&glyph, glyph.x - area.x, y - area.y, |x, y, [red, green, blue]| {
                pixels[y * usize::from(width) + x] = [red, green, blue, 255];
            });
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
