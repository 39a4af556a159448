//! Telling source code and JSON from other text, and a bracket that holds data from one that does not.

use super::token::{Kind, Token, Tokens};
use super::{APPENDS, EDGE_CALLS, Item, LONGEST_SHORT_LIST, List, Value, declared_size, plain_name};
use crate::map::Legend;
use crate::map::read::columns::are_named;
use crate::map::read::line::{LineKind, Syntax};
use crate::map::read::outline::titles::{Section, Stock};
use crate::map::read::text::{head, line_around, lines, words};
use crate::map::read::weight::Weight;

/// A literal shows itself among the first so many brackets of a file.
const MOST_BRACKETS: usize = 10_000;

/// Whether the bracket that `code` opens with holds rows, strings or keys, and so is data. `text` is all the file.
pub(super) fn opens_data(text: &str, code: &str) -> bool {
    let mut tokens = Tokens { rest: code }.on_any_line().filter(|token| token.text != "new");
    let (Some(bracket), Some(first), Some(second)) = (tokens.next(), tokens.next(), tokens.next()) else {
        return false;
    };
    let is_scalar = |token: Token<'_>| token.kind == Kind::Text || Weight::read(token.text).is_some();
    let starts_item = |token: Token<'_>| matches!(token.kind, Kind::Word | Kind::Text | Kind::Open | Kind::Close);
    let is_round = bracket.text == "(";
    match (first.kind, second.kind) {
        // Round brackets hold data only as a tuple of tuples, or as the arguments of `List.of(new Edge(0, 1, 5), ...)`.
        _ if is_round => {
            let mut items = List { inside: head(&code[1..], LONGEST_SHORT_LIST) }.items();
            let is_row = |item: Item<'_>| {
                item.list().is_some_and(|row| row.items().count() > 1 && row.items().all(|cell| cell.list().is_none()))
            };
            let opens_row = first.kind == Kind::Open || first.kind == Kind::Word && second.kind == Kind::Open;
            opens_row && items.next().is_some_and(is_row) && items.next().is_some_and(is_row)
        }
        (Kind::Open, _) => starts_item(second),
        (Kind::Text, _) => true,
        (Kind::Word, Kind::Colon) => bracket.text == "{" && tokens.next().is_some_and(|value| value.kind == Kind::Open),
        // A row with a name before it, such as `vec![0, 1]`, `Edge(0, 1, 5)` or `int[]{0, 1}`.
        (Kind::Word, Kind::Open) => {
            let is_type = first.text.ends_with('!')
                || first.text.starts_with(char::is_uppercase)
                || first.text.ends_with("make_tuple");
            let is_cell = |token: Token<'_>| is_scalar(token) || ["true", "false"].contains(&token.text);
            let opens_row = tokens.find(|token| !matches!(token.kind, Kind::Open | Kind::Close)).is_some_and(is_cell);
            opens_row && (is_type && !first.text.starts_with("System.") || second.text == "[" && first.text == "int")
        }
        (Kind::Word, Kind::Comma) => declared_size(text, code).is_some(),
        _ => false,
    }
}

/// Whether `text` is source code or JSON. A bracket in the header or in a sample's output does not make it so, and
/// neither does one that the legend names.
pub(in crate::map::read) fn is_in(text: &str, legend: Option<&Legend>) -> bool {
    let wide_openers: &[char] = if text.is_ascii() { &[] } else { &['［', '｛', '【', '（'] };
    let wide = wide_openers.iter().filter_map(|&opener| text.find(opener));
    for at in memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes()).take(MOST_BRACKETS).chain(wide) {
        let (before, code) = text.split_at(at);
        let is_legend_item = code.chars().nth(1) == Some('=');
        let is_index = code.starts_with('[') && before.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c));
        if !is_legend_item
            && (is_index || !opens_data(text, code) && !opens_edges(before, code) && !opens_addition(before, code))
        {
            continue;
        }
        let line = &text[line_around(text, at)];
        match Syntax::default().kind(line) {
            LineKind::Setting { key: Some(_), .. } if is_legend_item => return false,
            LineKind::Setting { key: Some(_), .. } | LineKind::Comment => {}
            _ if is_legend_item => {}
            _ => {
                let is_cell = legend.is_some_and(|legend| code.starts_with(|c| legend.names(c)));
                let sections =
                    lines(&text[..at]).filter_map(Stock::of).filter(|stock| !stock.title.contains(['=', '(']));
                let is_in_output = sections.last().is_some_and(|stock| stock.section == Section::Output);
                return !is_cell && !is_one_of_rows(line, code) && !is_in_output && !opens_with_columns(text);
            }
        }
    }
    false
}

/// Whether the first line under any header names the columns of a table, whose quoted names may hold brackets.
fn opens_with_columns(text: &str) -> bool {
    let syntax = Syntax::default();
    let is_header =
        |line: &&str| matches!(syntax.kind(line), LineKind::Setting { .. } | LineKind::Comment | LineKind::Blank);
    lines(text)
        .find(|line| !is_header(line))
        .is_some_and(|line| !line.contains(['=', '(', '[', '{', ':']) && are_named(words(line)))
}

/// Whether `code` opens with the arguments of a call that adds an edge, or with one tuple after another.
fn opens_edges(before: &str, code: &str) -> bool {
    let name = before.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
    let mut tokens = Tokens { rest: head(code, LONGEST_SHORT_LIST) };
    let is_data = tokens.nth(1).is_some_and(|first| first.kind == Kind::Text || Weight::read(first.text).is_some());
    let mut following = tokens.close().into_iter().flat_map(move |_| tokens).map(|token| token.kind);
    is_data
        && (name.len() < 20 && EDGE_CALLS.contains(&plain_name(name).as_str())
            || before.trim_end_matches(' ').ends_with(['=', '\n', '\r']) | before.is_empty()
                && following.next() == Some(Kind::Comma)
                && following.next() == Some(Kind::Open))
}

/// Whether `code` opens with the arguments of a method that adds to a list, as in `edges.add(new Edge(0, 1, 5))`.
fn opens_addition(before: &str, code: &str) -> bool {
    let receiver = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let method = &before[receiver.len()..];
    code.starts_with('(')
        && receiver.ends_with('.')
        && method.len() < 20
        && APPENDS.contains(&plain_name(method).as_str())
}

/// Whether `line` is one of several rows or edges that a program printed, each in brackets on a line of its own.
fn is_one_of_rows(line: &str, code: &str) -> bool {
    let Some(list) = line.trim().strip_prefix('[').map(|inside| List { inside }) else { return false };
    let is_cell =
        matches!(list.items().next(), Some(Item { value: Value::Text(cell), .. }) if cell.chars().count() == 1);
    let is_edge =
        list.items().nth(2).is_some_and(|item| matches!(item.value, Value::Word(word) if Weight::read(word).is_some()));
    (is_cell || is_edge) && lines(code).nth(1).is_some_and(|below| below.trim_start().starts_with('['))
}
