//! What a line is: data, or one of the things that people put around it.

use super::text::{Span, fold, lines};
use crate::map::{Legend, Rules};

/// A line shows what it is in this many characters, though a whole file may be on it.
pub(super) const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Line<'a> {
    Comment,
    /// A Markdown fence, a rule of dashes, or the `sep=;` that Excel reads.
    Decoration,
    Setting {
        key: Span<'a>,
        value: Span<'a>,
    },
    /// A line that ends in a colon, or a stock title such as `Sample Input`.
    Title,
    /// Other words. They are a title if a map follows and they could not be its first row.
    Prose,
    /// A size, a count or a row, well formed or not.
    Data,
}

pub(crate) fn classify<'a>(span: Span<'a>, legend: &Legend) -> Line<'a> {
    let span = span.trim_by(|c| fold(c) == ' ');
    let sample = span.trim().head(SAMPLE).folded();
    if sample.starts_with("//") {
        return Line::Comment;
    }
    if sample.chars().all(|c| " ,;".contains(c) || is_symbol(c, legend)) || span.leading_numbers() >= 2 {
        return Line::Data;
    }
    let colon = span.head(SAMPLE).as_str().char_indices().find(|&(_, c)| fold(c) == ':');
    if let Some((at, colon)) = colon {
        let key = span.slice(0, at).trim();
        let value = span.slice(at + colon.len_utf8(), span.as_str().len());
        let has_words = key.cells().any(|(c, _)| c.is_alphabetic() && !is_symbol(c, legend));
        if value.trim_by(|c| " ,;*".contains(fold(c))).is_blank() && (has_words || !has_ground(&sample)) {
            return Line::Title;
        }
        if key.as_str().starts_with(char::is_alphabetic) && (has_words || !has_ground(&key.folded())) {
            return Line::Setting { key, value: value.trim_by(|c| fold(c) == ' ') };
        }
    }
    if is_decoration(&sample) {
        Line::Decoration
    } else if is_stock_title(span.as_str()) {
        Line::Title
    } else if is_prose(span.head(SAMPLE), legend) {
        Line::Prose
    } else {
        Line::Data
    }
}

/// Under either rule set: a row of the wrong kind of map is still a row.
fn is_symbol(c: char, legend: &Legend) -> bool {
    let known = |symbol: u8| legend.get(symbol).is_some() || Legend::new(legend.rules().other()).get(symbol).is_some();
    u8::try_from(c).is_ok_and(known)
}

fn has_ground(folded: &str) -> bool {
    folded.contains('.')
}

fn is_decoration(folded: &str) -> bool {
    let rule = |mark: char| folded.len() >= 3 && folded.chars().all(|c| c == mark);
    let fence = |marks: &str| folded.starts_with(marks) && !has_ground(folded);
    fence("```") || fence("~~~") || rule('-') || rule('=') || folded.trim_end() == "SEP="
}

/// Holds a word, and is not mostly ground and walls.
fn is_prose(span: Span<'_>, legend: &Legend) -> bool {
    let is_word = |word: &str| {
        let foreign = word.chars().filter(|&c| !is_symbol(fold(c), legend)).count();
        let long = word.chars().count() >= 3;
        word.chars().any(|c| !fold(c).is_ascii())
            || long && foreign + usize::from(word.contains(char::is_lowercase)) >= 2
    };
    let marks = span.cells().filter(|(c, _)| ".#".contains(*c)).count();
    let heading = span.as_str().trim_start_matches('#').starts_with(' ');
    (heading || 2 * marks < span.width()) && span.as_str().split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Prose that is one run of characters, some of them plain, as a badly mistyped row would be.
pub(crate) fn is_one_word(line: Span<'_>) -> bool {
    !line.is_separated() && line.cells().any(|(c, _)| c.is_ascii())
}

/// Whether `line` is, or may be a mistyped, row of a bare grid that is `width` cells wide.
pub(crate) fn could_be_row(line: Span<'_>, width: usize, legend: &Legend) -> bool {
    match classify(line, legend) {
        Line::Data => true,
        Line::Prose => line.width() == width && (is_one_word(line) || has_ground(&line.folded())),
        // Dashes as wide as the grid may be a wall, drawn with a symbol that we do not know.
        Line::Decoration => line.width() == width && !line.as_str().contains(['`', 's']),
        // The colon may be a slip, in place of the last cell or after it.
        Line::Title => {
            (width..=width + 1).contains(&line.width()) && line.cells().all(|(c, _)| c == ':' || is_symbol(c, legend))
        }
        Line::Comment | Line::Setting { .. } => false,
    }
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let folded: String = text.chars().take(40).map(fold).collect();
    words.iter().any(|word| folded.contains(word))
}

pub(crate) fn names_input(text: &str) -> bool {
    mentions(text, &["INPUT", "输入", "輸入"])
}

pub(crate) fn names_output(text: &str) -> bool {
    !names_input(text) && mentions(text, &["OUTPUT", "输出", "輸出"])
}

/// The first line of a Princess answer.
pub(crate) fn opens_answer(text: &str) -> bool {
    mentions(text, &["IT TAKES ", "GOD PLEASE HELP"])
}

fn is_stock_title(text: &str) -> bool {
    names_input(text) || names_output(text) || opens_answer(text) || mentions(text, &["SAMPLE", "样例"])
}

/// The words of a title line above a map, unless they are only a stock title.
pub(crate) fn loose_title(remark: &str) -> Option<&str> {
    let span = lines(remark).next()?;
    let is_title = matches!(classify(span, &Legend::new(Rules::JUDGED[0])), Line::Title | Line::Prose);
    let words = span.trim_by(|c| " ,;:#*".contains(fold(c))).as_str();
    Some(words).filter(|words| is_title && !words.is_empty() && !is_stock_title(words) && *words != "FINISH")
}
