//! The last pass over a frame: no control codes get out, and under `--ascii` none of our own symbols do.

use ratatui::buffer::Buffer;

use super::Theme;
use crate::words::{is_command, width};

/// Every character beyond ASCII that we draw, and its stand-in of the same width.
const STAND_INS: &[(&str, char)] = &[
    ("╭╮╰╯┏┓┗┛", '+'),
    ("─·−", '-'),
    ("━", '='),
    ("│┃▌▐", '|'),
    ("→▶", '>'),
    ("←◀", '<'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↖↘", '\\'),
    ("↗↙", '/'),
    ("√", 'V'),
    ("∞", 'I'),
    ("●", 'O'),
    ("◎", '@'),
    ("•", 'o'),
    ("♥", 'm'),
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
    // Half of a wide character lies under whatever was drawn beside it later, and would hide that.
    for at in 1..buffer.content.len() {
        if buffer.content[at - 1].symbol().len() > 2
            && width(buffer.content[at].symbol().trim()) > 0
            && width(buffer.content[at - 1].symbol()) > 1
        {
            buffer.content[at - 1].set_char(' ');
        }
    }
    for cell in &mut buffer.content {
        if let [b' '..=b'~'] = cell.symbol().as_bytes() {
            continue;
        }
        // Characters of no width ride on the one before them, so all of a cell's are looked at.
        if cell.symbol().contains(is_command) {
            let rest: String = cell.symbol().chars().filter(|&c| !is_command(c)).collect();
            cell.set_symbol(if rest.is_empty() { "?" } else { &rest });
        }
        let Some(c) = cell.symbol().chars().next().filter(|c| !c.is_ascii()) else { continue };
        match STAND_INS.iter().find(|(glyphs, _)| theme.ascii && glyphs.contains(c)) {
            Some(&(_, stand_in)) => {
                cell.set_char(stand_in);
            }
            // A no-break space has done its job once the text is wrapped.
            None if c == '\u{a0}' => {
                cell.set_char(' ');
            }
            None => {}
        }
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
