//! The names by which the columns of a table of edges are known.

use super::format::Field;
use super::literal::plain_name;
use crate::words::narrow;

const FROM_NAMES: [&str; 13] =
    ["from", "source", "src", "u", "tail", "start", "origin", "起点", "起點", "始点", "源点", "出发", "出发地"];
const TO_NAMES: [&str; 13] =
    ["to", "target", "dst", "v", "head", "end", "dest", "destination", "终点", "終點", "到达", "目标", "目的地"];
const WEIGHT_NAMES: [&str; 15] = [
    "weight", "cost", "length", "distance", "w", "权", "权重", "權重", "权值", "边权", "距离", "距離", "长度", "代价",
    "费用",
];
const UNUSED_NAMES: [&str; 4] = ["", "id", "编号", "序号"];

/// What a column, or a field of a record in source code, holds by its `name`.
pub(super) fn field_named(name: &str) -> Option<Field> {
    let plain = plain_name(name);
    let all = [
        (&FROM_NAMES[..], Field::From),
        (&TO_NAMES, Field::To),
        (&WEIGHT_NAMES, Field::Weight),
        (&UNUSED_NAMES, Field::Unused),
    ];
    all.into_iter().find(|(names, _)| names.contains(&plain.as_str())).map(|(_, field)| field)
}

pub(super) fn is_numeric(text: &str) -> bool {
    text.trim_start_matches(['-', '+', '−', '.']).starts_with(|c| narrow(c).is_ascii_digit())
}

/// Whether these `names` give one column for each end of an edge, and are no edge between nodes of such names.
pub(super) fn are_named<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let count = |field: Field| names.clone().filter(|name| field_named(name).as_ref() == Some(&field)).count();
    count(Field::From) == 1 && count(Field::To) == 1 && !names.any(is_numeric)
}
