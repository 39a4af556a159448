//! The last pass over a frame: no control codes get out, and under `--ascii` none of our own symbols do.

use ratatui::buffer::Buffer;

use super::Theme;
use crate::words::printable;

/// Every character beyond ASCII that we draw, and its stand-in of the same width.
const STAND_INS: &[(&str, char)] = &[
    ("╭╮╰╯├┤┏┓┗┛", '+'),
    ("─·", '-'),
    ("━", '='),
    ("│▌", '|'),
    ("→▶", '>'),
    ("←◀", '<'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("●", 'O'),
    ("•", 'o'),
    ("♥¹²³⁴⁵⁶⁷⁸⁹", 'm'),
    ("♡", '_'),
    ("♣", '^'),
    ("≈", '~'),
    ("♛", 'G'),
    ("✗≠", '!'),
    ("✓", '+'),
    ("×", 'x'),
    ("…", '~'),
    ("░", ':'),
    ("▒", '+'),
    ("▓", '%'),
    ("█", '#'),
];

pub(crate) fn finish(buffer: &mut Buffer, theme: Theme) {
    for cell in &mut buffer.content {
        let Some(c) = cell.symbol().chars().next().filter(|&c| !(c.is_ascii_graphic() || c == ' ')) else { continue };
        match STAND_INS.iter().find(|(glyphs, _)| theme.ascii && glyphs.contains(c)) {
            Some(&(_, stand_in)) => cell.set_char(stand_in),
            // A no-break space has done its job once the text is wrapped.
            None if c == '\u{a0}' => cell.set_char(' '),
            None => cell.set_symbol(&printable(cell.symbol())),
        };
    }
}

/// A key's label. Under `--ascii` the arrows are spelt out, since `>` would read as a key of its own.
pub(crate) fn key_label(label: &str, theme: Theme) -> String {
    match label {
        _ if !theme.ascii => label.to_owned(),
        "← ↓ ↑ →" => "Arrows".to_owned(),
        _ => label.replace('→', "Right").replace('←', "Left").replace('↑', "Up").replace('↓', "Down"),
    }
}
