//! One frame as PNG, large enough for a slide.

use std::io::Cursor;

use image::{ImageFormat, ImageResult, RgbImage};
use ratatui::buffer::Buffer;

use super::colours::Paper;
use super::font::Lettering;
use super::{HEIGHT, WIDTH, glyphs};

const LEAST_WIDTH: u32 = 1280;

pub(crate) fn png(frame: &Buffer, paper: Paper) -> ImageResult<Vec<u8>> {
    let (width, height) = (u32::from(frame.area.width * WIDTH), u32::from(frame.area.height * HEIGHT));
    let scale = LEAST_WIDTH.div_ceil(width).next_power_of_two();
    let (mut picture, mut lettering) =
        (RgbImage::new(width * scale, height * scale), Lettering::new(paper, scale as usize));
    for row in 0..frame.area.height {
        for glyph in glyphs(frame, row) {
            lettering.paint(&glyph, glyph.x, row, |x, y, colour| picture.put_pixel(x as u32, y as u32, colour.into()));
        }
    }
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).map(|()| file.into_inner())
}
