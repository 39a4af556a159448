//! Another program's output, line by line.

use super::verdict::Fault;
use crate::map::{Cell, read};
use crate::words::{printable, t};

/// A longer line is cut when it is quoted.
const MOST_QUOTED: usize = 80;

/// A line of the output that is not blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutputLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub trailing_space: bool,
    pub blanks_after: usize,
    /// Whether the last of those blank lines, or else this line, has its line break.
    pub ended: bool,
}

impl OutputLine<'_> {
    pub(super) fn fault(&self, fault: String, cell: Option<Cell>) -> Fault {
        Fault::new(t!("on-output-line", fault, line = self.number.to_string()), cell)
    }

    pub(super) fn quoted(&self) -> String {
        let head: String = self.text.chars().take(MOST_QUOTED).collect();
        format!("`{}{}`", printable(&head), if head.len() < self.text.len() { "..." } else { "" })
    }
}

pub(super) fn output_lines(text: &str) -> Vec<OutputLine<'_>> {
    let mut lines: Vec<OutputLine<'_>> = Vec::new();
    for line in read::lines(text) {
        let trimmed = line.line.trim_end();
        let trailing_space = trimmed.len() < line.line.len();
        if !trimmed.is_empty() {
            lines.push(OutputLine {
                number: line.line_number,
                text: trimmed,
                trailing_space,
                blanks_after: 0,
                ended: true,
            });
        } else if let Some(last) = lines.last_mut() {
            last.blanks_after += 1;
            last.trailing_space |= trailing_space;
        }
    }
    if let Some(last) = lines.last_mut() {
        last.ended = text.ends_with(['\n', '\r']);
    }
    lines
}
