//! Telling a title from a row or an edge. A line that could be either is never taken for a title.

use crate::map::read::columns;
use crate::map::read::line::{Cursor, DataLine, LineKind, Syntax, width};
use crate::map::read::text::{folded, head, is_separator, is_space, leading_numbers, number, words};
use crate::map::read::weight::Weight;
use crate::words::narrow;

/// A stock title is no longer than this, up to its colon.
const LONGEST_STOCK: usize = 48;
/// This many lines with the same number of fields are taken for a list, and not for prose.
const LIST_LINES: usize = 8;
/// A line with more numbers than this is a row, and no size line.
const MOST_SIZE_NUMBERS: usize = 7;

/// What a stock title announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::map::read) enum Section {
    /// An example as a whole, as in "Sample 2".
    Sample,
    /// Prose about the example, which is no part of its output.
    Remark,
    Input,
    Output,
}

use Section::*;

/// The words that stock titles are made of. Those with no section only fill a title out.
#[rustfmt::skip]
const STOCK_WORDS: [(&str, Option<Section>); 38] = [
    ("input", Some(Input)), ("输入", Some(Input)), ("輸入", Some(Input)), ("入力", Some(Input)), ("입력", Some(Input)),
    ("output", Some(Output)), ("输出", Some(Output)), ("輸出", Some(Output)), ("出力", Some(Output)), ("출력", Some(Output)),
    ("sample", Some(Sample)), ("example", Some(Sample)), ("样例", Some(Sample)), ("樣例", Some(Sample)),
    ("示例", Some(Sample)), ("范例", Some(Sample)), ("範例", Some(Sample)), ("예제", Some(Sample)),
    ("explanation", Some(Remark)), ("hint", Some(Remark)), ("constraints", Some(Remark)), ("解释", Some(Remark)),
    ("提示", Some(Remark)), ("说明", Some(Remark)),
    ("expected", None), ("standard", None), ("format", None), ("test", None), ("data", None), ("copy", None),
    ("for", None), ("the", None), ("s", None), ("复制", None), ("数据", None), ("格式", None), ("例", None), ("복사", None),
];

/// A title such as "Sample Input", "输出 #1" or "Output: 12".
#[derive(Clone, Copy, Debug)]
pub(in crate::map::read) struct Stock<'a> {
    pub section: Section,
    /// The title itself, and what follows its colon.
    pub title: &'a str,
    pub rest: &'a str,
}

impl<'a> Stock<'a> {
    pub(in crate::map::read) fn of(line: &'a str) -> Option<Self> {
        let is_mark = |c: char| is_separator(c) || "#*=-_[]()【】.\"/>".contains(narrow(c));
        let text = line.trim_start_matches(is_mark);
        // Most lines are rows or edges, and are known by their first letter not to be one.
        let first = text.chars().next().map(|c| narrow(c).to_ascii_lowercase())?;
        if !STOCK_WORDS.iter().any(|(word, _)| word.starts_with(first)) {
            return None;
        }
        let colon = head(text, LONGEST_STOCK).char_indices().find(|&(_, c)| narrow(c) == ':');
        let (title, rest) =
            colon.map_or((text, &text[text.len()..]), |(at, c)| (&text[..at], &text[at + c.len_utf8()..]));
        let title_end = title.trim_end_matches(is_mark);
        let (plain, mut section) = (folded(head(title_end, LONGEST_STOCK + 1)), None::<Section>);
        let mut left = plain.as_str();
        while !left.is_empty() {
            let &(word, own) = STOCK_WORDS.iter().find(|(word, _)| left.starts_with(word))?;
            // "Output for Sample Input" is the output, and "输入输出样例" opens with the input.
            section = if section >= Some(Input) { section } else { section.max(own) };
            left = left[word.len()..].trim_start_matches(|c: char| is_mark(c) || c.is_ascii_digit());
        }
        let rest = rest.trim_start_matches(|c| is_space(c) || c == '*');
        Some(Self { section: section?, title, rest })
    }

    /// Whether it could as well be an edge between nodes called `input` and `output`, or `output` and 2.
    pub(super) fn could_be_edge(&self, line: &str) -> bool {
        let is_node = |word: &str| ["input", "output", "输入", "输出"].contains(&word) || Weight::read(word).is_some();
        matches!(field_count(line), 2 | 3) && words(line).all(is_node)
    }
}

/// The first line of a Princess answer, which people paste with no title above it.
pub(super) fn opens_princess_answer(line: &str) -> bool {
    let opening = folded(head(line.trim_start_matches(|c| is_separator(c) || c == '"'), 15));
    opening.starts_with("it takes ") || opening == "god please help"
}

pub(in crate::map::read) fn opens_moving_ai(line: &str) -> bool {
    line.len() < 40 && line.contains(['o', 'O']) && words(line).map(folded).eq(["type", "octile"])
}

/// A line that may be a title, and the lines around it.
pub(super) struct Candidate<'a, 'b> {
    pub cursor: Cursor<'a>,
    pub syntax: &'b Syntax,
    /// The nearest row or edge above it in its own part, and the first line of that part.
    pub above: Option<&'a str>,
    pub first: Option<&'a str>,
    /// Whether a blank line stands above it, or its part has a title too.
    pub is_set_apart: bool,
}

impl<'a> Candidate<'a, '_> {
    fn below(&self) -> impl Iterator<Item = DataLine<'a>> + Clone {
        self.cursor.below(self.syntax).data(self.syntax)
    }

    /// Whether a size line stands below it. That is a few numbers which are not written like the line under them.
    fn is_above_size_line(&self) -> bool {
        let mut below = self.below();
        let Some(line) = below.next() else { return false };
        let (numbers, shape) = (leading_numbers(line.text), self.syntax.shape(line.text));
        match below.next() {
            _ if numbers == 0 => false,
            next if !line.is_numbers() || numbers > MOST_SIZE_NUMBERS => {
                numbers > 1 && next.is_none_or(|next| self.syntax.shape(next.text) != shape)
            }
            None => matches!(numbers, 2 | 3),
            Some(next) => {
                let heads_two_columns = numbers == 2 && words(line.text).nth(1).and_then(number) == Some(2);
                self.syntax.shape(next.text) != shape || !next.is_numbers() || heads_two_columns
            }
        }
    }

    pub(super) fn is_title_of_grid(&self, kind: LineKind<'a>) -> bool {
        let (syntax, text) = (self.syntax, self.cursor.line.unwrap_or_default());
        let (line, sample) = (DataLine { text, kind, cursor: self.cursor }, head(text, 200));
        let is_word = |word: &str| {
            word.chars().count() > 2 && word.contains(|c| !"TREPYX".contains(narrow(c)))
                || !word.chars().all(|c| narrow(c).is_ascii())
        };
        let has_word = kind == LineKind::Words || sample.split(|c: char| !c.is_alphabetic()).any(is_word);
        if !has_word || leading_numbers(text) > 1 || syntax.names_all(sample) || self.continues_rows(line) {
            return false;
        }
        // A slip in one cell does not make the first row of a table a title.
        let has_cells = delimiter(text).is_some() && words(sample).skip(1).filter_map(number).nth(1).is_some();
        if has_cells && self.below().next().is_some_and(|below| field_count(below.text) == field_count(text)) {
            return false;
        } else if self.is_above_size_line() {
            return true;
        }
        // Words that break into rows alone get the error of a row.
        let is_sized = self
            .first
            .zip(self.above)
            .is_some_and(|(first, above)| leading_numbers(first) > 0 && syntax.shape(first) != syntax.shape(above));
        let may_open_case =
            self.above.is_none() || self.is_set_apart || is_sized || !text.contains(char::is_alphabetic);
        match self.below().next() {
            _ if !may_open_case => false,
            Some(below) => kind == LineKind::Words && !syntax.are_alike(line, below),
            None => {
                let is_above_header = !self.cursor.rest.trim_start().is_empty() && self.above.is_none();
                kind == LineKind::Words
                    || is_above_header && sample.contains(char::is_lowercase) && !sample.contains(['.', '#'])
            }
        }
    }

    /// Whether `line` is like the row above it, or as wide as the size line above it says.
    fn continues_rows(&self, line: DataLine<'a>) -> bool {
        let Some(text) = self.above else { return false };
        let above = DataLine { text, kind: self.syntax.kind(text), cursor: self.cursor };
        let widths = [width(line.text), self.syntax.shape(line.text).cells, line.text.chars().count()];
        let is_announced = |word: &str| number(word).is_some_and(|cols| widths.contains(&(cols as usize)));
        if above.is_numbers() && words(text).count() <= 4 && self.syntax.shape(text).is_separated {
            return words(text).any(is_announced) || self.syntax.are_alike(line, above) && !self.is_above_size_line();
        }
        width(text) == widths[0] || self.syntax.are_alike(line, above)
    }

    pub(super) fn is_title_of_graph(&self) -> bool {
        let text = self.cursor.line.unwrap_or_default();
        let cursors =
            std::iter::successors(Some(self.cursor), |cursor| Some(cursor.below(self.syntax).filled(self.syntax)));
        let below = cursors.skip(1).map_while(|cursor| cursor.line);
        let Some(next) = below.clone().next() else { return false };
        let is_numbers = |line: &str| words(line).all(|word| Weight::read(word).is_some());
        let is_weighted = |line: &str| {
            !is_numbers(line) && field_count(line) > 2 && words(line).last().and_then(Weight::read).is_some()
        };
        match self.above {
            _ if words(text).next().and_then(Weight::read).is_some() => false,
            Some(above) => is_numbers(above) && is_numbers(next) && field_count(above) != field_count(next),
            None if columns::are_named(words(text)) => false,
            None if is_weighted(text) && words(text).take(2).any(|node| words(next).take(2).any(|own| own == node)) => {
                false
            }
            None if is_weighted(text) && is_weighted(next) || labels_matrix(text, next) => false,
            None => {
                let is_setting = |line: &str| matches!(self.syntax.kind(line), LineKind::Setting { key: Some(_), .. });
                let list = below.take_while(|line| Stock::of(line).is_none() && !is_setting(line)).take(LIST_LINES);
                let is_in_list =
                    Stock::of(next).is_none() && list.clone().all(|line| field_count(line) == field_count(text));
                let is_last_edge = list.count() == 0
                    && field_count(text) > 1
                    && !matches!(self.syntax.kind(next), LineKind::Setting { .. });
                !is_in_list && !is_last_edge
            }
        }
    }
}

/// Whether `line` names the columns of a matrix, whose first row is `next`.
fn labels_matrix(line: &str, next: &str) -> bool {
    let mut cells = words(next);
    let label = cells.next();
    words(line).take(2).any(|word| Some(word) == label) && cells.any(|cell| Weight::read(cell).is_some())
}

/// The delimiter of a line that a spreadsheet saved.
pub(in crate::map::read) fn delimiter(line: &str) -> Option<char> {
    let line = line.trim_matches(is_separator);
    ['\t', ';', ','].into_iter().find(|&by| unquoted_parts(line).any(|part| part.contains(by)))
}

/// The parts of `line` that stand outside quotation marks.
fn unquoted_parts(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').step_by(2)
}

/// How many fields a line has, where a name in a spreadsheet's line may hold spaces.
fn field_count(line: &str) -> usize {
    let line = line.trim_matches(is_separator);
    match delimiter(line) {
        Some(by) => 1 + unquoted_parts(line).map(|part| part.matches(by).count()).sum::<usize>(),
        None => unquoted_parts(line).flat_map(words).count() + line.matches('"').count() / 2,
    }
}
