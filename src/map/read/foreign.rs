//! Files that are no map, named for what they are.

use super::ReadError;
use super::cause::{Cause, Foreign, Help};
use super::text::{folded, head, lines};

pub(super) fn refuse_by_magic(bytes: &[u8]) -> Result<(), ReadError> {
    let kind = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Foreign::Office,
        [b'%', b'P', b'D', b'F', b'-', ..] => Foreign::Pdf,
        [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..] => Foreign::Picture,
        _ => return Ok(()),
    };
    Err(ReadError::from(Cause::NotAMap(kind)).help(Help::NotText))
}

pub(super) fn refuse(text: &str) -> Result<(), ReadError> {
    let (start, error) = (head(text.trim_start(), 4096), |kind: Foreign| ReadError::from(Cause::NotAMap(kind)));
    let is_tag = start
        .strip_prefix('<')
        .is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c)));
    if let Some(notation) = graph_notation(start).or((is_tag && start.contains("<graphml")).then_some("GraphML")) {
        Err(ReadError::from(Cause::GraphNotation(notation)).help(Help::WriteEdges))
    } else if is_tag && (start.starts_with("<?xml") || start.contains("</") || start.contains("/>")) {
        Err(error(Foreign::Xml).help(Help::Xml))
    } else if text.contains('\0') || start.contains(|c| c < '\u{7}') {
        Err(error(Foreign::Binary).help(Help::NotText).help(Help::Utf16))
    } else {
        Ok(())
    }
}

/// The name of the language for graphs in which a text with this `start` is written.
fn graph_notation(start: &str) -> Option<&'static str> {
    if folded(head(start, 14)) == "%%matrixmarket" {
        return Some("Matrix Market");
    }
    let is_remark = |line: &&str| line.is_empty() || line.starts_with(['%', '#', '`']) || line.starts_with("//");
    let first = folded(lines(start).map(str::trim).find(|line| !is_remark(line))?);
    let words: Vec<&str> = first.split([' ', '{', ';']).filter(|word| !word.is_empty()).collect();
    let is_dot = start.contains('{') && !first.contains(['=', '(']) | first.contains('[');
    match words[..] {
        ["*vertices" | "*network", ..] => Some("Pajek"),
        ["flowchart"] | ["graph" | "flowchart", "td" | "tb" | "bt" | "lr" | "rl", ..] => Some("Mermaid"),
        ["digraph", ..] | ["strict", "graph" | "digraph", ..] if is_dot => Some("DOT"),
        ["graph", ..] if is_dot && start.contains("--") && !words.contains(&"=") => Some("DOT"),
        _ => None,
    }
}
