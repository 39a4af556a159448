//! What a line is: cells, numbers, or one of the things that people put around them.

use std::sync::Arc;

use super::outline::header::Key;
use super::outline::titles::Stock;
use super::text::{
    after, cells_in, folded, head, is_separator, is_space, is_spreadsheet_error, line_around, number, range_of,
    split_line, words,
};
use crate::map::{Legend, MAX_SIDE, Symbol};
use crate::words::narrow;

/// A line shows what it is in this many characters, though a whole file may be on it.
const SAMPLE: usize = 200;
/// The letters that are usual in maps, and so make no word.
const MAP_LETTERS: &str = "trepyxsg";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind<'a> {
    Blank,
    Comment,
    /// A Markdown fence.
    Fence,
    /// `name: value`. The `key` is `None` where the name is none of ours.
    Setting {
        key: Option<Key>,
        name: &'a str,
        value: &'a str,
    },
    /// A line that ends in a colon, or a stock title such as `Sample Input`.
    Label,
    /// Other words, or a rule of dashes. They are a row where they are as wide as the rows around them.
    Words,
    Numbers,
    Row,
}

impl LineKind<'_> {
    pub(super) fn may_be_row(self) -> bool {
        matches!(self, Self::Words | Self::Numbers | Self::Row)
    }
}

/// What is known about a file's symbols before its rows are cut. A character that is a symbol is no punctuation.
#[derive(Clone, Debug, Default)]
pub(super) struct Syntax {
    pub legend: Option<Arc<Legend>>,
    /// Whether the map follows a judge's rules, so that every cell is one character.
    pub is_judged: bool,
    /// Whether its encoding was guessed to be one that turns a row of Chinese symbols into letters.
    pub may_be_garbled: bool,
    /// Whether the file is read as a graph. There `#` and `%` open comments, since no wall is drawn with them.
    pub is_graph: bool,
}

/// How many cells a line has, where a space is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineShape {
    pub cells: usize,
    pub is_separated: bool,
}

impl Syntax {
    #[inline]
    pub(super) fn names(&self, c: char) -> bool {
        self.legend.as_ref().is_some_and(|legend| legend.names(c))
    }

    /// Whether all the cells of `line` are in the legend, as characters or as words.
    pub(super) fn names_all(&self, line: &str) -> bool {
        let names = |word: &str| {
            Symbol::read(word)
                .zip(self.legend.as_ref())
                .is_some_and(|(symbol, legend)| legend.meaning(symbol).is_some())
        };
        self.legend.is_some()
            && (line.chars().all(|c| self.is_gap(c) || self.names(narrow(c))) || words(line).all(names))
    }

    /// Whether `line` is `cols` symbols of the legend as the editor writes them: run together, or between tabs.
    pub(super) fn is_written_row(&self, line: &str, cols: usize) -> bool {
        let is_cell = |cell: &str| if cell == " " { self.names(' ') } else { !cell.is_empty() && self.names_all(cell) };
        let is_together = line.chars().take(cols + 1).count() == cols && line.chars().all(|c| self.names(c));
        !self.is_judged && (is_together || line.splitn(cols + 1, '\t').count() == cols && line.split('\t').all(is_cell))
    }

    /// Whether a `line` of words could be a row beside the `other`, or one that is mistyped or garbled.
    pub(super) fn are_alike(&self, line: DataLine<'_>, other: DataLine<'_>) -> bool {
        let [text, others] = [line, other].map(|line| head(line.text.trim_matches(|c| self.is_gap(c)), 4 * MAX_SIDE));
        let (shape, other_shape) = (self.shape(text), self.shape(others));
        let are_both_words = other.kind == LineKind::Words && others.contains(char::is_alphabetic);
        let delimiter = |text: &str| text.chars().find(|&c| c == '\t' || is_separator(c) && !is_space(c));
        let fields = |text: &str| text.matches(|c| Some(c) == delimiter(others)).count();
        let is_as_long = text.chars().count() == others.chars().count();
        match (shape.is_separated, other_shape.is_separated) {
            _ if self.may_be_garbled
                && !text.is_ascii()
                && !text.contains(|c: char| c.is_ascii_lowercase() && !MAP_LETTERS.contains(c)) =>
            {
                true
            }
            (true, true) if other.is_numbers() && words(text).filter_map(number).count() > 1 => true,
            (true, true) if delimiter(others).is_some() => {
                delimiter(text) == delimiter(others) && fields(text) == fields(others)
            }
            (true, true) if are_both_words => {
                shape == other_shape && words(text).any(|word| words(others).any(|other| other == word))
            }
            (true, true) => shape == other_shape || is_as_long && others.contains("  "),
            (false, false) => {
                shape == other_shape
                    || are_both_words
                        && text.is_ascii() == others.is_ascii()
                        && text.contains(|c| others.contains(c))
                        && shape.cells.abs_diff(other_shape.cells) < 3
            }
            _ => is_as_long && !are_both_words,
        }
    }

    /// Whether `c` only parts cells, or surrounds them.
    #[inline]
    pub(super) fn is_gap(&self, c: char) -> bool {
        is_space(c) || is_separator(c) && !self.names(narrow(c))
    }

    /// The line without the quotes that a spreadsheet put around all of it, or the brackets of a printed row.
    #[inline]
    pub(super) fn unwrapped<'a>(&self, line: &'a str) -> &'a str {
        let text = line.trim_start_matches(is_space);
        let closer = match text.as_bytes().first() {
            Some(&opener @ (b'"' | b'[' | b'{' | b'(')) if !self.names(opener.into()) => opener,
            _ => return line,
        };
        let is_margin = |c: char| is_separator(c) || closer == b'"' && c == '"';
        let inner = text[1..].trim_end_matches(is_margin);
        let is_whole = match closer {
            b'"' => {
                after(text, inner).starts_with('"')
                    && inner.chars().nth(1).is_some()
                    && !inner.starts_with('"')
                    && !inner.replace("\"\"", "").contains('"')
            }
            _ => {
                inner.ends_with([']', '}', ')'])
                    && inner.starts_with(|c: char| c.is_ascii_alphanumeric() || " -'\"".contains(c))
            }
        };
        match closer {
            // The doubled quotes at the end of a title belong to it.
            b'"' if is_whole => {
                &text[1..]
                    [..inner.len() + (after(text, inner).bytes().take_while(|&byte| byte == b'"').count() - 1) / 2 * 2]
            }
            _ if is_whole => &inner[..inner.len() - 1],
            _ => line,
        }
    }

    pub(super) fn shape(&self, line: &str) -> LineShape {
        let line = line.trim_matches(|c| self.is_gap(c));
        let is_separated = head(line, SAMPLE).contains(|c| self.is_gap(c));
        let cells = if is_separated {
            words(line).take(MAX_SIDE + 1).count()
        } else {
            width(line.trim_matches(|c| c == '"' && !self.names(c)))
        };
        LineShape { cells, is_separated }
    }

    /// Whether `line` holds nothing to read: it is blank, a comment or a fence.
    #[inline]
    pub(super) fn is_filler(&self, line: &str) -> bool {
        !line.starts_with(|c: char| c.is_ascii_alphanumeric()) && self.filler(line).is_some()
    }

    fn filler(&self, line: &str) -> Option<LineKind<'static>> {
        let text = line.trim_start_matches(|c| self.is_gap(c));
        let opens_with = |mark: &str| text.chars().map(narrow).take(mark.len()).eq(mark.chars());
        let kind = match text.chars().next().map(narrow) {
            None => return Some(LineKind::Blank),
            Some('"') if !self.names('"') && text.trim_matches(|c| self.is_gap(c) || c == '"').is_empty() => {
                return Some(LineKind::Blank);
            }
            // A row of a maze is no comment, or the numbers above it could pass for edges.
            Some('#') if text.contains('.') && text.chars().all(|c| "#.SGE".contains(c)) => return None,
            Some('#' | '%') if self.is_graph && !is_spreadsheet_error(text) => LineKind::Comment,
            Some('/') if opens_with("//") => LineKind::Comment,
            Some('`') if opens_with("```") => LineKind::Fence,
            _ => return None,
        };
        (!self.names_all(head(text, SAMPLE))).then_some(kind)
    }

    /// The lines of `text` that are no fillers, from the last to the first.
    pub(super) fn filled_lines_from_end<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        let lines = std::iter::from_fn(move || {
            text = Some(text.trim_end_matches(['\n', '\r'])).filter(|text| !text.is_empty())?;
            let line;
            (text, line) = text.split_at(line_around(text, text.len()).start);
            Some(line)
        });
        lines.filter(|line| !self.is_filler(self.unwrapped(line)))
    }

    pub(super) fn kind<'a>(&self, line: &'a str) -> LineKind<'a> {
        if let Some(kind) = self.filler(line) {
            return kind;
        }
        let text = line.trim_start_matches(|c| self.is_gap(c));
        let sample = head(text, SAMPLE);
        let mut numbers = words(sample).map(number);
        if numbers.next().flatten().is_some() && numbers.all(|number| number.is_some()) {
            let has_symbols = sample.contains(|c| is_separator(c) && !self.is_gap(c));
            return if has_symbols { LineKind::Row } else { LineKind::Numbers };
        } else if !sample.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || "~:-=".contains(c)) {
            return LineKind::Row;
        }
        let setting = sample.split_once([':', '：']).map(|(name, rest)| {
            (name.trim_end_matches(is_space), text[sample.len() - rest.len()..].trim_matches(is_space))
        });
        let has_value = |value: &str| !value.trim_matches(|c| is_separator(c) || c == '*').is_empty();
        let is_rule = |mark: char| sample.len() > 2 && sample.trim_end_matches(is_separator).chars().all(|c| c == mark);
        match setting.map(|(name, value)| (Key::named(name), name, value)) {
            Some((key @ Some(_), name, value)) if has_value(value) => LineKind::Setting { key, name, value },
            _ if self.names_all(sample) => LineKind::Row,
            _ if folded(head(sample, 3)) == "~~~" && !sample.contains(['.', '#']) => LineKind::Words,
            _ if Stock::of(line).is_some() => LineKind::Label,
            Some((_, name, value)) if !has_value(value) && (is_name(name, 1) || number(name).is_some()) => {
                LineKind::Label
            }
            Some((_, name, value))
                if is_name(name, 2) && name.starts_with(char::is_alphabetic) && !name.contains(['.', '#']) =>
            {
                LineKind::Setting { key: None, name, value }
            }
            _ if is_rule('-') || is_rule('=') || is_prose(sample) => LineKind::Words,
            _ => LineKind::Row,
        }
    }
}

/// The number of cells that are no separator, counted up to one more than a row may have.
pub(super) fn width(line: &str) -> usize {
    line.chars().filter(|&c| !is_separator(c)).take(MAX_SIDE + 1).map(cells_in).sum()
}

/// Whether `text` has a capitalised word, or so many different letters that are unusual in a map.
fn is_name(text: &str, least: usize) -> bool {
    let is_unusual = |c: &char| c.is_alphabetic() && !MAP_LETTERS.contains(c.to_ascii_lowercase());
    let mut unusual: Vec<char> = text.chars().map(narrow).filter(is_unusual).collect();
    unusual.sort_unstable();
    unusual.dedup();
    let is_capitalised = |word: &str| {
        word.len() > 3
            && word.starts_with(char::is_uppercase)
            && word.chars().skip(1).all(char::is_lowercase)
            && word.contains(['a', 'e', 'i', 'o', 'u'])
    };
    unusual.len() >= least || text.split(' ').any(is_capitalised) && !text.contains(['Y', 'y'])
}

/// Mostly letters, with a word among them.
fn is_prose(sample: &str) -> bool {
    let letters = sample.chars().filter(|c| c.is_alphabetic()).count();
    let has_word = sample.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    has_word
        && is_name(sample, 2)
        && 2 * letters >= sample.chars().filter(|&c| !is_separator(c) && !c.is_ascii_digit()).count()
}

/// A place in the text. It can stop inside a line, as `scanf` does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    /// What is left of the current line, without any quotes or brackets around all of it.
    pub line: Option<&'a str>,
    pub is_midline: bool,
    /// The text from the start of the current line, and the text from the start of the next.
    here: &'a str,
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, syntax: &Syntax) -> Self {
        let (line, rest) = split_line(text).unzip();
        Self {
            line: line.map(|line| syntax.unwrapped(line)),
            is_midline: false,
            here: text,
            rest: rest.unwrap_or(text),
        }
    }

    /// The cursor at the next line.
    #[inline]
    pub(super) fn below(self, syntax: &Syntax) -> Self {
        Self::new(self.rest, syntax)
    }

    /// The cursor at the first line from here on that is not blank, a comment or a fence.
    #[inline]
    pub(super) fn filled(mut self, syntax: &Syntax) -> Self {
        while !self.is_midline && self.line.is_some_and(|line| syntax.is_filler(line)) {
            self = self.below(syntax);
        }
        self
    }

    /// The text from the start of its line.
    pub(super) fn text_from_here(self) -> &'a str {
        self.here
    }

    /// How many bytes of `text` stand before it.
    pub(super) fn offset(self, text: &str) -> usize {
        range_of(text, self.line.unwrap_or(self.here)).start
    }

    /// Whether its line stands in brackets, as a printed row or edge does and a size line does not.
    pub(super) fn is_bracketed(self, syntax: &Syntax) -> bool {
        self.here.trim_start_matches([' ', '\t']).starts_with(|c| "[{(".contains(c) && !syntax.names(c))
    }

    /// Just after `part` of the current line.
    #[inline]
    pub(super) fn past(self, part: &str, syntax: &Syntax) -> Self {
        let left = self.line.map(|line| after(line, part)).map(|left| left.strip_prefix('"').unwrap_or(left));
        match left.map(|left| left.trim_start_matches(is_separator)) {
            Some(left) if words(left).next().is_some() => Self { line: Some(left), is_midline: true, ..self },
            _ => self.below(syntax),
        }
    }

    /// The lines from here that may be rows or numbers, up to the first that is neither blank nor a comment.
    pub(super) fn data(self, syntax: &Syntax) -> impl Iterator<Item = DataLine<'a>> + Clone {
        let cursors = std::iter::successors(Some(self), |cursor| Some(cursor.below(syntax)));
        let lines =
            cursors.map_while(|cursor| Some(DataLine { text: cursor.line?, kind: syntax.kind(cursor.line?), cursor }));
        let filled = lines.filter(|line| !matches!(line.kind, LineKind::Blank | LineKind::Comment | LineKind::Fence));
        filled.take_while(|line| line.kind.may_be_row())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct DataLine<'a> {
    pub text: &'a str,
    pub kind: LineKind<'a>,
    pub cursor: Cursor<'a>,
}

impl DataLine<'_> {
    pub(super) fn is_numbers(&self) -> bool {
        self.kind == LineKind::Numbers
    }
}
