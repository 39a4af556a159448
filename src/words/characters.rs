//! Characters that an input method or a web page puts in the place of plain ones.

/// The plain form of a character.
#[inline]
pub(crate) fn narrow(c: char) -> char {
    match c {
        '!'..='~' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '。' | '｡' | '…' | '⋯' | '‥' => '.',
        '、' => ',',
        _ if c.is_whitespace() || is_invisible(c) => ' ',
        _ => c,
    }
}

/// Characters that ride on others and make no cell: zero-width ones, emoji selectors, and the end-of-file mark of DOS.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}')
}
