//! PNG and PGM pictures: a pixel is a cell.

use std::io::Cursor;

use image::{ImageFormat, ImageReader};

use super::Found;
use crate::map::read::ReadError;
use crate::map::read::moving_ai::largest_area;
use crate::map::sheet::SheetBuilder;
use crate::map::{Ends, Key, MAX_SIDE, Meaning, Moves, Token};
use crate::words::t;

/// A pixel that is lighter than this is floor, and so is one that is more transparent than not.
const DARKEST_UNKNOWN: u8 = 205;
const HALF_OPAQUE: u8 = 128;

pub(in crate::map::read) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        // A row of a map could begin `P2` too, but no size or comment would follow it.
        [b'P', b'2' | b'5', space, rest @ ..] if space.is_ascii_whitespace() => {
            let rest = rest.trim_ascii_start();
            let has_size = rest.split(u8::is_ascii_whitespace).take(2).all(|word| word.iter().all(u8::is_ascii_digit));
            (rest.starts_with(b"# ") || rest.len() > 2 && has_size).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub(in crate::map::read) fn read(bytes: &[u8], format: ImageFormat) -> Result<Found<'static>, ReadError> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let unreadable = |error: image::ImageError| ReadError::new(t!("bad-picture", cause = error.to_string()));
    let (cols, rows) = reader().into_dimensions().map_err(unreadable)?;
    if ![rows, cols].iter().all(|&side| (1..=MAX_SIDE).contains(&(side as usize))) {
        return Err(ReadError::new(t!("picture-size", cols, rows, limit = MAX_SIDE.to_string())));
    }
    let pixels = reader().decode().map_err(unreadable)?.into_luma_alpha8();
    let open: Vec<bool> = pixels.pixels().map(|pixel| pixel[0] > DARKEST_UNKNOWN || pixel[1] < HALF_OPAQUE).collect();
    let (wall, floor) = (Token::Char('#'), Token::Char('.'));
    let mut builder = SheetBuilder::default();
    open.iter().for_each(|&is_open| _ = builder.push(if is_open { floor } else { wall }));
    let mut sheet = builder.finish(cols as usize);
    if let Some(area) = largest_area(sheet.size, open) {
        (sheet.starts, sheet.goals) = (Some(Ends::One(area.first)), Some(Ends::One(area.last)));
    }
    Ok(Found::foreign([(sheet, Key::of([(wall, Meaning::Wall), (floor, Meaning::Floor)]))], Moves::Four))
}
