//! Standard output, a whole frame at a time.

use std::io::{self, Write};

use crate::ui::Depth;

/// Gathers a frame, so that it reaches the terminal in one piece.
pub(super) struct Frames {
    bytes: Vec<u8>,
    depth: Depth,
}

impl Frames {
    pub(super) fn new(depth: Depth) -> Self {
        Self { bytes: Vec::new(), depth }
    }
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == Depth::Ansi {
            self.bytes = in_basic_colours(&String::from_utf8_lossy(&self.bytes)).into_bytes();
        }
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.bytes).and_then(|()| stdout.flush());
        self.bytes.clear();
        written
    }
}

/// crossterm names even the first sixteen colours by their number in 256, which a terminal of sixteen does not know.
fn in_basic_colours(frame: &str) -> String {
    let rewritten = |sequence: &str| {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic()).filter(|&end| sequence[end..].starts_with('m'))?;
        let (mut numbers, mut codes) = (sequence[..end].split(';'), Vec::new());
        while let Some(number) = numbers.next() {
            codes.push(match number {
                "38" | "48" => {
                    let colour = numbers.nth(1)?.parse::<u8>().ok().filter(|&colour| colour < 16)?;
                    let layer = if number == "38" { 30 } else { 40 };
                    (layer + colour % 8 + colour / 8 * 60).to_string()
                }
                other => other.to_owned(),
            });
        }
        Some(codes.join(";") + &sequence[end..])
    };
    let sequences = frame.split("\x1b[").enumerate();
    let sequences = sequences.map(|(at, text)| rewritten(text).filter(|_| at > 0).unwrap_or_else(|| text.to_owned()));
    sequences.collect::<Vec<String>>().join("\x1b[")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_rewritten_and_text_is_not() {
        assert_eq!(
            in_basic_colours("\x1b[1;2H\x1b[38;5;9;48;5;4m38;5;1m\x1b[39;48;5;15m\x1b[?25l"),
            "\x1b[1;2H\x1b[91;44m38;5;1m\x1b[39;107m\x1b[?25l"
        );
    }
}
