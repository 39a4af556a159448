//! Pictures as an animated GIF.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use ratatui::layout::{Rect, Size};
use resvg::tiny_skia::Pixmap;

use super::raster::{RasterError, Rasterizer};
use super::{HEIGHT, WIDTH};

/// How roughly a palette is chosen, from 1 to 30.
const PALETTE_SPEED: i32 = 20;

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    rasterizer: Rasterizer,
    previous: Option<Pixmap>,
}

impl Film {
    /// `size` is in characters.
    pub(crate) fn new(size: Size) -> Result<Self, RasterError> {
        let mut encoder = Encoder::new(Vec::new(), size.width * WIDTH, size.height * HEIGHT, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, rasterizer: Rasterizer::new(), previous: None })
    }

    /// Only the pixels that differ from the picture before are stored, which is what keeps the file small.
    pub(crate) fn add(&mut self, svg: &str, shown_for: Duration) -> Result<(), RasterError> {
        let picture = self.rasterizer.pixels(svg)?;
        let new_pixel = |x: u16, y: u16| {
            let pixel = picture.pixel(x.into(), y.into())?;
            let old = self.previous.as_ref().and_then(|previous| previous.pixel(x.into(), y.into()));
            (old != Some(pixel)).then(|| [pixel.red(), pixel.green(), pixel.blue(), u8::MAX])
        };
        let whole = Rect::new(0, 0, picture.width() as u16, picture.height() as u16);
        let changed = whole.positions().filter(|at| new_pixel(at.x, at.y).is_some());
        let area = changed.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));

        // A pixel of all zeros is transparent.
        let mut pixels: Vec<[u8; 4]> = area.positions().map(|at| new_pixel(at.x, at.y).unwrap_or_default()).collect();
        let frame = Frame::from_rgba_speed(area.width, area.height, pixels.as_flattened_mut(), PALETTE_SPEED);
        let delay = (shown_for.as_millis() / 10) as u16;
        self.encoder.write_frame(&Frame {
            left: area.x,
            top: area.y,
            delay,
            dispose: DisposalMethod::Keep,
            ..frame
        })?;
        self.previous = Some(picture);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, RasterError> {
        Ok(self.encoder.into_inner()?)
    }
}
