//! Lines, tokens and cells, with full-width characters, ellipses and separators folded away.

use std::iter;

use crate::map::MAX_SIDE;

/// A stretch of one line, which remembers where it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    /// Counted from 1.
    pub line_number: usize,
    pub line: &'a str,
    pub from: usize,
    pub to: usize,
}

/// The plain form of a character that a keyboard, blog or word processor dressed up.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '。' | '｡' | '…' | '⋯' | '‥' => '.',
        '、' => ',',
        // Zero-width characters, and the end-of-file mark of DOS.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The same, in upper case.
pub(crate) fn fold(c: char) -> char {
    narrow(c).to_ascii_uppercase()
}

fn is_separator(c: char) -> bool {
    matches!(if c.is_ascii_graphic() { c } else { narrow(c) }, ' ' | ',' | ';')
}

/// How many cells one character stands for.
pub(super) fn cells_in(c: char) -> usize {
    match c {
        '…' | '⋯' => 3,
        '‥' => 2,
        _ => usize::from(!is_separator(c)),
    }
}

impl<'a> Span<'a> {
    pub(crate) fn as_str(self) -> &'a str {
        &self.line[self.from..self.to]
    }

    /// For a message, which would group the digits of a number.
    pub(crate) fn number_of_line(self) -> String {
        self.line_number.to_string()
    }

    /// The part between two byte offsets of this span.
    pub(crate) fn slice(self, from: usize, to: usize) -> Self {
        Self { from: self.from + from, to: self.from + to, ..self }
    }

    /// What follows `part` in this span.
    pub(crate) fn after(self, part: Self) -> Self {
        Self { from: part.to, ..self }
    }

    /// The empty span at the end of this one.
    pub(crate) fn end(self) -> Self {
        self.after(self)
    }

    /// At most the first `chars` characters.
    pub(crate) fn head(self, chars: usize) -> Self {
        self.as_str().char_indices().nth(chars).map_or(self, |(to, _)| self.slice(0, to))
    }

    pub(crate) fn trim_by(self, unwanted: impl Fn(char) -> bool) -> Self {
        let text = self.as_str().trim_end_matches(&unwanted);
        self.slice(text.len() - text.trim_start_matches(&unwanted).len(), text.len())
    }

    pub(crate) fn trim(self) -> Self {
        self.trim_by(is_separator)
    }

    pub(crate) fn is_blank(self) -> bool {
        self.as_str().chars().all(is_separator)
    }

    pub(crate) fn starts_line(self) -> bool {
        self.line[..self.from].chars().all(is_separator)
    }

    pub(crate) fn tokens(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        iter::from_fn(move || {
            let text = rest.as_str();
            let from = text.find(|c| !is_separator(c))?;
            // A token longer than any row is an error whatever follows, so it is cut rather than read to its end.
            let end = text[from..].char_indices().zip(0..).find(|&((_, c), taken)| is_separator(c) || taken > MAX_SIDE);
            let to = end.map_or(text.len(), |((length, _), _)| from + length);
            let token = rest.slice(from, to);
            rest = rest.after(token);
            Some(token)
        })
    }

    /// Each cell's folded symbol, and the character that it came from.
    pub(crate) fn cells(self) -> impl Iterator<Item = (char, Self)> {
        self.as_str()
            .char_indices()
            .flat_map(move |(at, c)| iter::repeat_n((fold(c), self.slice(at, at + c.len_utf8())), cells_in(c)))
    }

    /// The number of cells, counted up to one more than a row may have.
    pub(crate) fn width(self) -> usize {
        self.as_str().chars().map(cells_in).filter(|&cells| cells > 0).take(MAX_SIDE + 1).sum()
    }

    pub(crate) fn folded(self) -> String {
        self.as_str().chars().map(fold).collect()
    }

    /// The whole number written here. One too large for the type becomes its limit.
    pub(crate) fn number(self) -> Option<i64> {
        let mut digits = self.as_str().chars().map(fold).peekable();
        let sign = if digits.next_if_eq(&'-').is_some() { -1 } else { 1 };
        digits.peek()?;
        let append = |number: i64, c: char| Some(number.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
        digits.try_fold(0, append).map(|number| sign * number)
    }

    /// How many numbers the span opens with, counted up to one more than a case count and a size line hold.
    pub(crate) fn leading_numbers(self) -> usize {
        self.tokens().take(5).take_while(|token| token.number().is_some()).count()
    }

    pub(crate) fn is_all_numbers(self) -> bool {
        self.tokens().take(MAX_SIDE + 1).all(|token| token.number().is_some())
    }

    pub(crate) fn is_separated(self) -> bool {
        self.tokens().nth(1).is_some()
    }
}

/// The lines of a text, whether they end in LF, CRLF or CR.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    taken: usize,
}

pub(crate) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, taken: 0 }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let to = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (line, ending) = self.rest.split_at(to);
        self.rest = ending.strip_prefix("\r\n").or_else(|| ending.get(1..)).unwrap_or_default();
        self.taken += 1;
        Some(Span { line_number: self.taken, line, from: 0, to })
    }
}

/// A place in the text. It skips blank lines, and can stop inside a line as `scanf` does.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    lines: Lines<'a>,
    rest: Option<Span<'a>>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut cursor = Self { lines: lines(text), rest: None };
        cursor.next();
        cursor
    }

    /// What is left of the current line: never blank.
    pub(crate) fn peek(&self) -> Option<Span<'a>> {
        self.rest
    }

    /// Moves to just after `part` of the current line.
    pub(crate) fn pass(&mut self, part: Span<'a>) {
        self.rest = self.rest.map(|rest| rest.after(part));
        if self.rest.is_some_and(Span::is_blank) {
            self.next();
        }
    }

    pub(crate) fn token(&mut self) -> Option<Span<'a>> {
        let token = self.rest?.tokens().next()?;
        self.pass(token);
        Some(token)
    }

    pub(crate) fn bytes_left(&self) -> usize {
        self.lines.rest.len() + self.rest.map_or(0, |rest| rest.as_str().len())
    }
}

/// Yields the rest of the current line, then each later line that is not blank.
impl<'a> Iterator for Cursor<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let following = self.lines.find(|line| !line.is_blank());
        std::mem::replace(&mut self.rest, following)
    }
}
