//! The quotation marks that a spreadsheet puts around the cells of a CSV file.

use std::borrow::Cow;

use super::text::{fold, lines};

/// `text` without the quotes of each line whose cells all have them.
pub(super) fn unquoted(text: &str) -> Cow<'_, str> {
    if !text.contains('"') || lines(text).any(|line| makes_quote_a_terrain(line.line)) {
        return text.into();
    }
    lines(text).map(|line| unquoted_line(line.line).unwrap_or_else(|| line.line.to_owned()) + "\n").collect()
}

fn makes_quote_a_terrain(line: &str) -> bool {
    const DECLARATION: &str = "TERRAIN:\"";
    line.chars().map(fold).filter(|&c| c != ' ').take(DECLARATION.len()).eq(DECLARATION.chars())
}

/// The quotes become spaces, so that columns keep their numbers. `None` unless all the line's text is in quotes.
pub(super) fn unquoted_line(line: &str) -> Option<String> {
    let is_between_cells = |c: char| " ,;".contains(fold(c));
    let cells = line.trim_end_matches(is_between_cells).strip_suffix('"')?;
    let (mut plain, mut text_ends, mut is_inside) = (String::new(), 0, false);
    let mut chars = cells.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '"' && !(is_inside && chars.next_if_eq(&'"').is_some()) {
            is_inside = !is_inside;
            plain.push(' ');
        } else if is_inside || is_between_cells(c) {
            plain.push(c);
            text_ends = if is_inside { plain.len() } else { text_ends };
        } else {
            return None;
        }
    }
    // The empty cells after a title are no part of it.
    plain.truncate(text_ends);
    is_inside.then_some(plain)
}
