//! Another program's output, line by line.

use super::verdict::Fault;
use crate::map::{Node, read};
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
    pub(super) fn fault(&self, fault: String, node: Option<Node>) -> Fault {
        let summary = t!("on-output-line", fault, line = self.number.to_string());
        Fault { line: Some(self.number), ..Fault::new(summary, node) }
    }

    pub(super) fn quoted(&self) -> String {
        let head: String = self.text.chars().take(MOST_QUOTED).collect();
        format!("`{}{}`", printable(&head), if head.len() < self.text.len() { "..." } else { "" })
    }
}

pub(super) fn output_lines(text: &str) -> impl Iterator<Item = OutputLine<'_>> {
    let is_blank = |line: &str| line.trim_end().is_empty();
    let mut lines = (1..).zip(read::lines(text)).skip_while(move |(_, line)| is_blank(line)).peekable();
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let trimmed = line.trim_end();
        let (mut trailing_space, mut blanks_after) = (trimmed.len() < line.len(), 0);
        while let Some((_, blank)) = lines.next_if(|(_, next)| is_blank(next)) {
            blanks_after += 1;
            trailing_space |= !blank.is_empty();
        }
        let ended = lines.peek().is_some() || text.ends_with(['\n', '\r']);
        Some(OutputLine { number, text: trimmed, trailing_space, blanks_after, ended })
    })
}
