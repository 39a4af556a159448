//! How a case opens: with a count, a size line or its first row. Digits make the three hard to tell apart.

use super::line::{Line, classify};
use super::text::{Cursor, Span};
use crate::map::{Legend, MAX_SIDE, Rules, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Count,
    Size,
    Row,
}

/// A guess from the first case. War Chess shows itself by a `Y`, or by a third number on its size line.
pub(crate) fn likely_rules(text: &str) -> Rules {
    let legend = Legend::new(Rules::Chess);
    let mut data = Cursor::new(text).take(2 * MAX_SIDE).filter(|&line| matches!(classify(line, &legend), Line::Data));
    let has_mv = data.clone().take(2).any(|line| line.leading_numbers() == 3 && line.is_all_numbers());
    let mentions_you = memchr::memchr2(b'Y', b'y', text.as_bytes()).is_some() || !text.is_ascii();
    if has_mv || mentions_you && data.any(|line| line.head(1 << 20).cells().any(|(c, _)| c == 'Y')) {
        Rules::Chess
    } else {
        Rules::Princess
    }
}

/// Whether the text begins with rows that have several cells of symbols that neither judge knows.
pub(crate) fn has_foreign_rows(text: &str) -> bool {
    let legends = Rules::JUDGED.map(Legend::new);
    let is_foreign =
        |c: char| legends.iter().all(|legend| u8::try_from(c).ok().and_then(|symbol| legend.get(symbol)).is_none());
    let data = Cursor::new(text)
        .take(super::MOST_HEADER_LINES)
        .filter(|&line| matches!(classify(line, &legends[0]), Line::Data));
    let rows = data.filter(|line| !(line.is_all_numbers() && line.leading_numbers() <= 2));
    let cells: Vec<char> = rows.flat_map(|line| line.head(MAX_SIDE).cells().map(|(c, _)| c)).collect();
    cells.iter().filter(|&&c| is_foreign(c)).count() > 1 && !cells.contains(&'Y')
        || cells.contains(&'#') && !cells.contains(&'Y')
}

/// Whether a header has a key that only the judges' maps have.
pub(crate) fn has_judge_header(text: &str) -> bool {
    let legend = Legend::new(Rules::Chess);
    let is_judges = |line: Span<'_>| matches!(classify(line, &legend), Line::Setting { key, .. } if matches!(&*key.folded(), "MV" | "TERRAIN"));
    Cursor::new(text).take(super::MOST_HEADER_LINES).any(|line| is_judges(line) || super::moving_ai::opens(line))
}

/// What the data at the cursor is.
pub(crate) fn opening(cursor: &Cursor<'_>, legend: &Legend) -> Opening {
    let mut ahead = cursor.clone();
    let Some(first) = ahead.next() else { return Opening::Row };
    let numbers = first.leading_numbers();
    let alone = !first.is_separated();
    if numbers == 0 || (numbers == 1 && !alone && is_separated_cells(first)) {
        return Opening::Row;
    }
    let following = ahead.clone().take(2).take_while(|&line| matches!(classify(line, legend), Line::Data));
    if first.starts_line() && is_row_of_digits(first, following, legend) {
        return Opening::Row;
    }
    let next_numbers = ahead.peek().map_or(0, Span::leading_numbers);
    let is_count = match legend.rules() {
        Rules::Chess => {
            let run = numbers_ahead(cursor.clone());
            let digits_are_cells = legend.custom().iter().any(|terrain| matches!(terrain.token, Token::Number(_)));
            let size_then_row = digits_are_cells && numbers == 3 && first.is_all_numbers();
            let size_down_the_page = run == 3 && next_numbers == 1;
            run >= 4 && !size_then_row || alone && !size_down_the_page
        }
        _ => {
            alone && ahead.peek().is_none_or(|next| next_numbers >= 2 || !matches!(classify(next, legend), Line::Data))
        }
    };
    match (is_count, alone && next_numbers == 0) {
        (true, _) => Opening::Count,
        (false, true) => Opening::Row,
        (false, false) => Opening::Size,
    }
}

/// Whether the line is single cells with separators between them.
fn is_separated_cells(line: Span<'_>) -> bool {
    line.tokens().all(|token| token.width() == 1 || token.cells().all(|(c, _)| c == '.'))
}

fn numbers_ahead(mut cursor: Cursor<'_>) -> usize {
    (0..4).map_while(|_| cursor.token()?.number()).count()
}

/// A line that opens with digits is a row when it holds only symbols and the lines below it have its shape.
fn is_row_of_digits<'a>(first: Span<'a>, following: impl Iterator<Item = Span<'a>>, legend: &Legend) -> bool {
    if first.width() > MAX_SIDE {
        return false;
    }
    let mut sides = first.tokens().map_while(Span::number);
    if let Some((rows, cols)) = sides.next().zip(sides.next()) {
        let cells = first.tokens().count() - 2;
        let is_whole_case = usize::try_from(rows.saturating_mul(cols)) == Ok(cells);
        // `2 3 5` above rows of three is more likely War Chess that has lost its `Y`.
        let is_chess_size = cells == 1 && cols == 3 && first.is_all_numbers();
        if cells == 0 || is_chess_size || is_whole_case || !is_separated_cells(first) {
            return false;
        }
    }
    let mut following = following.peekable();
    following.peek().is_some()
        && first.cells().all(|(c, _)| u8::try_from(c).is_ok_and(|symbol| legend.get(symbol).is_some()))
        && following.all(|line| line.width() == first.width() && line.is_separated() == first.is_separated())
}
