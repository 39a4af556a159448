//! Files that are no map, named for what they are.

use super::ReadError;
use super::text::head;
use crate::words::t;

fn not_a_map(kind: &str) -> ReadError {
    ReadError::new(t!("not-a-map", kind))
}

pub(super) fn refuse_by_magic(bytes: &[u8]) -> Result<(), ReadError> {
    let kind = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => "office",
        [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
        [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..] => "picture",
        _ => return Ok(()),
    };
    Err(not_a_map(kind).help(t!("not-text-help")))
}

pub(super) fn refuse(text: &str) -> Result<(), ReadError> {
    let start = head(text.trim_start(), 4096);
    let is_tag = start
        .strip_prefix('<')
        .is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c)));
    if is_tag && (start.starts_with("<?xml") || start.contains("</") || start.contains("/>")) {
        Err(not_a_map("xml").help(t!("xml-help")))
    } else if text.contains('\0') || start.contains(|c| c < '\u{7}') {
        Err(not_a_map("binary").help(t!("not-text-help")).help(t!("utf-16-help")))
    } else {
        Ok(())
    }
}

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('{')
        .is_some_and(|inside| inside.trim_start().starts_with('"') && head(inside, 200).contains("\":"))
}
