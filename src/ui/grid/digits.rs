//! Numbers as large as their tile allows, from a font of three by five dots.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::ui::pen::Pen;

/// A row of dots an octal digit, from the top.
const FONT: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
/// By columns. In three dots a star looks like a little man.
const STAR: [u8; 5] = [0b01010, 0b00100, 0b11111, 0b00100, 0b01010];
const DOT_ROWS: u16 = 5;
const MOST_SCALE: u16 = 3;

/// Each column of dots, the top one highest. `None` if `text` is neither a number nor a star.
fn columns(text: &str) -> Option<Vec<u8>> {
    let mut columns = Vec::new();
    for c in text.chars() {
        match c {
            '.' => columns.push(1),
            '*' => columns.extend(STAR),
            _ => {
                let glyph = FONT[c.to_digit(10)? as usize];
                columns.extend([2, 1, 0].map(|bit| {
                    (0..DOT_ROWS).fold(0, |dots, row| dots | ((glyph >> (3 * row + bit) & 1) as u8) << row)
                }));
            }
        }
        columns.push(0);
    }
    columns.pop().map(|_| columns)
}

/// Says whether `text` fitted. It is no larger than a number of `digits` could be, so that the tiles agree.
pub(super) fn draw(pen: &mut Pen<'_>, area: Rect, text: &str, digits: u16, style: Style) -> bool {
    let Some(columns) = columns(text) else { return false };
    let (own, ascii) = (columns.len() as u16, pen.theme.ascii);
    let fits = |&scale: &u16| {
        let width = if scale == 1 { own } else { own.max(4 * digits - 1) };
        // Half blocks are not ASCII.
        width * scale <= area.width && DOT_ROWS * scale <= 2 * area.height && (!ascii || scale % 2 == 0)
    };
    let Some(scale) = (1..=MOST_SCALE).rev().find(fits) else { return false };
    let spare = 2 * area.height - DOT_ROWS * scale;
    let (left, top) = (
        area.x + (area.width - own * scale) / 2,
        if scale % 2 == 0 { (spare / 2).next_multiple_of(2).min(spare) } else { spare.div_ceil(2) },
    );
    let inverse = if style.add_modifier.contains(Modifier::REVERSED) {
        Style::reset()
    } else {
        style.add_modifier(Modifier::REVERSED)
    };
    for (x, y) in (0..own * scale).flat_map(|x| (0..area.height).map(move |y| (x, y))) {
        let is_set = |half: u16| {
            half.checked_sub(top).is_some_and(|down| {
                down / scale < DOT_ROWS && columns[usize::from(x / scale)] >> (DOT_ROWS - 1 - down / scale) & 1 == 1
            })
        };
        match (is_set(2 * y), is_set(2 * y + 1)) {
            (true, true) if ascii => pen.put(left + x, area.y + y, " ", inverse),
            (true, true) => pen.put(left + x, area.y + y, "█", style),
            (true, false) => pen.put(left + x, area.y + y, "▀", style),
            (false, true) => pen.put(left + x, area.y + y, "▄", style),
            (false, false) => {}
        }
    }
    true
}
