//! A sample's output: where it ends, and its plain text.

use super::titles::{Section, Stock, opens_moving_ai};
use crate::map::read::line::{Cursor, LineKind, Syntax};
use crate::map::read::text::{cells_in, is_separator, leading_numbers, lines};
use crate::words::narrow;

/// Reads the output whose `first` line is given, and whose other lines begin at `cursor`. Gives its text, and the place
/// at which more input begins.
pub(super) fn take<'a>(first: &str, mut cursor: Cursor<'a>, syntax: &Syntax, is_code: bool) -> (String, Cursor<'a>) {
    let (mut output, mut is_remark) = (plain(first), false);
    while let Some(line) = cursor.line {
        match (Stock::of(line), syntax.kind(line)) {
            (Some(Stock { section: Section::Input | Section::Sample, .. }), _) => break,
            (Some(Stock { section: Section::Remark, .. }), _) => is_remark = true,
            (_, LineKind::Setting { key: Some(_), .. }) => break,
            (_, LineKind::Numbers) if !is_code && !syntax.is_graph && opens_case(cursor, syntax) => break,
            _ if opens_moving_ai(line) => break,
            (_, LineKind::Fence | LineKind::Comment) => {}
            _ if is_remark => {}
            (stock, _) => output += &plain(stock.map_or(line, |stock| stock.rest)),
        }
        cursor = cursor.below(syntax);
    }
    (output, cursor)
}

/// Whether a size line and a row stand at `cursor`, perhaps under a number of cases.
fn opens_case(cursor: Cursor<'_>, syntax: &Syntax) -> bool {
    let mut lines = cursor.data(syntax).peekable();
    // A number alone is likelier the last answer, unless it counts cases of War Chess.
    let count = lines.next_if(|line| leading_numbers(line.text) == 1);
    let sizes = if count.is_some() { 3..=3 } else { 2..=3 };
    lines.next().is_some_and(|line| line.is_numbers() && sizes.contains(&leading_numbers(line.text)))
        && lines.next().is_some_and(|row| row.kind == LineKind::Row && leading_numbers(row.text) == 0)
}

/// The line as a program would have printed it, with its line break. A blank line gives nothing.
fn plain(line: &str) -> String {
    let line = line.trim_matches(|c| is_separator(c) || c == '"');
    let characters = line.chars().flat_map(|c| std::iter::repeat_n(narrow(c), cells_in(c)));
    characters.chain((!line.is_empty()).then_some('\n')).collect()
}

/// Whether the lines at `cursor`, under a sentence that mentions the output, are that output. A map that is no answer
/// to the `input` above has the sentence for its title.
pub(super) fn is_below(cursor: Cursor<'_>, syntax: &Syntax, input: &str) -> bool {
    let cells = |line: &str| line.chars().filter(|&c| !is_separator(c)).map(narrow).collect::<Vec<char>>();
    let is_starred = |line: &[char], row: &[char]| {
        line.len() == row.len() && line.iter().zip(row).all(|(own, cell)| *own == '*' || own.eq_ignore_ascii_case(cell))
    };
    let answers = |line: &str| {
        let line = cells(line);
        lines(input).any(|row| is_starred(&line, &cells(row)))
    };
    let mut below = cursor.data(syntax).peekable();
    let is_no_map = below.peek().is_none_or(|line| line.kind != LineKind::Row && leading_numbers(line.text) < 2);
    syntax.is_graph || is_no_map || below.take(MOST_COMPARED).all(|line| answers(line.text))
}

/// Each line is looked for in all the input, so only the first few are.
const MOST_COMPARED: usize = 20;
