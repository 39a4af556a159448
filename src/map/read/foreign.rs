//! Files that are no map, named for what they are.

use super::ReadError;
use super::text::{head, is_separator, lines, number, range_of, words};
use crate::words::t;

/// What kind of file it is shows within so many lines.
const SAMPLE_LINES: usize = 100;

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

/// `error`, or one that says that `text` is an edge list, where it is one.
pub(super) fn naming_edges(mut error: ReadError, text: &str) -> ReadError {
    let filled = lines(text).map(|line| line.trim_matches(is_separator)).filter(|line| !line.is_empty());
    let Some(first) = filled.clone().next() else { return error };
    let numbers = |line: &str| words(line).take(5).map(number).collect::<Option<Vec<i64>>>();
    let is_edge = |line: &str| match words(line).take(4).collect::<Vec<&str>>()[..] {
        [from, to, cost] => {
            [from, to].iter().all(|node| node.chars().all(char::is_alphanumeric)) && cost.parse::<f64>().is_ok()
        }
        [from, to] => number(from).zip(number(to)).is_some(),
        _ => false,
    };
    let opens_edges = |counts: usize| {
        let (mut lines, is_node) =
            (filled.clone().skip(counts), |nodes: i64, word: &str| number(word).is_some_and(|node| node <= nodes));
        let Some([nodes, edges, ..]) = lines
            .next()
            .and_then(numbers)
            .as_deref()
            .map(<[i64]>::to_vec)
            .and_then(|n| Some([*n.first()?, *n.get(1)?]))
        else {
            return false;
        };
        let listed = lines.take(edges.clamp(0, SAMPLE_LINES as i64) as usize).filter(|line| {
            is_edge(line)
                && (error.doubt.is_some() || words(line).count() as i64 != edges)
                && words(line).take(2).all(|word| is_node(nodes, word))
        });
        edges > 1 && listed.count() as i64 == edges.min(SAMPLE_LINES as i64)
    };
    let is_dimacs = filled.clone().take(SAMPLE_LINES).any(|line| line.starts_with("p sp "));
    let is_named = |line: &str| is_edge(line) && line.starts_with(char::is_alphabetic);
    let has_names = filled.clone().nth(1).is_some() && filled.clone().take(SAMPLE_LINES).all(is_named);
    if !(is_dimacs
        || has_names
        || opens_edges(0)
        || numbers(first).is_some_and(|count| count.len() == 1) && opens_edges(1))
    {
        return error;
    }
    match &mut error.doubt {
        Some(doubt) => {
            (error.cause, doubt.cause) = (t!("edges-or-map"), t!("edges-or-map"));
            error
        }
        None => not_a_map("edges").placed(text, range_of(text, first)),
    }
}
