//! Writing JSON that is safe to print to a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// JSON itself escapes only the controls below the space. A terminal also obeys DEL and the C1 controls.
struct EscapingControls;

impl Formatter for EscapingControls {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        while let Some((at, control)) = text.char_indices().find(|(_, c)| c.is_control()) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

pub(super) fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, EscapingControls))?)
}

/// The `value` on a line of its own.
pub(super) fn line(value: &impl Serialize) -> io::Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes, value)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned() + "\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_control_is_escaped_and_reads_back() {
        let text = "a\u{1b}\u{7f}路\u{9b}31m\u{a0}";
        let line = super::line(&text).unwrap();
        assert_eq!(line, "\"a\\u001b\\u007f路\\u009b31m\u{a0}\"\n");
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), text);
    }
}
