//! Numbers as large as their tile allows, from a font of three by five dots.

use ratatui::layout::Size;

use super::dots::{MOST_SCALE, Picture};

/// A row of dots an octal digit, from the top.
const FONT: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const TIMES: u16 = 0o00525;
const ROWS: u16 = 5;
/// The widths of a digit's three columns and of the space after it, in half characters.
const REGULAR: [u16; 4] = [2, 2, 2, 2];
const NARROW: [u16; 4] = [2, 1, 2, 1];
const THIN: [u16; 4] = [1, 1, 1, 1];

/// `None` if `text` is not a number. A count is spelt only at full width, since a narrow cross reads as a digit.
fn spelt(text: &str, widths: [u16; 4], scale: u16) -> Option<Picture> {
    let mut picture = Picture::new(ROWS, scale);
    for (at, c) in text.chars().enumerate() {
        picture.push(if at > 0 { widths[3] * scale } else { 0 }, ROWS, |_| false);
        let (glyph, widths) = match c {
            '.' => (0o00004, [widths[0], 0, 0, 0]),
            '-' => (0o00600, [widths[0], widths[0], 0, 0]),
            '×' if widths == REGULAR => (TIMES, widths),
            _ => (FONT[c.to_digit(10)? as usize], widths),
        };
        for (column, width) in (0..3).zip(widths) {
            picture.push(width * scale, ROWS, |row| glyph >> (3 * (ROWS - row) - 1 - column) & 1 == 1);
        }
    }
    Some(picture)
}

/// The scale at which a number of `digits` fits `width` by `height` dots. All the tiles of a map share it.
pub(crate) fn scale(digits: u16, width: u16, height: u16) -> u16 {
    let longest = "8".repeat(digits.into());
    let fits = |&scale: &u16| spelt(&longest, NARROW, scale).is_some_and(|picture| picture.fits(width, height));
    (2..=MOST_SCALE).rev().find(fits).unwrap_or(1)
}

/// `text` in a `room` of dots. Under `ascii` every dot must fill whole characters, which takes an even scale.
pub(crate) fn picture(text: &str, room: Size, scale: u16, ascii: bool) -> Option<Picture> {
    let scales = (1..=scale).rev().filter(|scale| !ascii || scale % 2 == 0);
    let forms = scales.flat_map(|scale| [REGULAR, NARROW, THIN].map(|widths| (widths, scale)));
    forms.filter_map(|(widths, scale)| spelt(text, widths, scale)).find(|picture| picture.fits(room.width, room.height))
}
