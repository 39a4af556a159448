//! The pieces of source code. Python, JSON, JavaScript, C, C++, Java and Rust are alike enough to share them.

use crate::map::read::text::{is_space, range_of};
use crate::words::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    /// What stands between quotes.
    Text,
    /// A number, a name, or an operator. `g.addEdge` and `i+1` are one word each.
    Word,
    Comma,
    Colon,
    Equals,
    Semicolon,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// The token as it is written. `text` is the same without its quotes.
    pub written: &'a str,
    pub text: &'a str,
}

/// The tokens of some code, without its comments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
}

fn bracket(c: char) -> Option<Kind> {
    match narrow(c) {
        '[' | '{' | '(' | '【' => Some(Kind::Open),
        ']' | '}' | ')' | '】' => Some(Kind::Close),
        _ => None,
    }
}

fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// The length of the comment that `code` opens with. A string in three quotes is taken for one.
fn comment_length(code: &str) -> Option<usize> {
    let up_to = |opener: &str, closer: &str| {
        let inside = code.strip_prefix(opener)?;
        Some(inside.find(closer).map_or(code.len(), |end| opener.len() + end + closer.len()))
    };
    match code.as_bytes() {
        [b'#', ..] if code.starts_with("#define") => None,
        [b'#', ..] | [b'/', b'/', ..] => Some(line_length(code)),
        [b'/', ..] => up_to("/*", "*/"),
        [b'"', ..] => up_to("\"\"\"", "\"\"\""),
        [b'\'', ..] => up_to("'''", "'''"),
        _ => None,
    }
}

fn word_length(code: &str) -> usize {
    let mut chars = code.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match narrow(c) {
            ':' if code[at..].starts_with("::") => {
                chars.next();
            }
            '/' if comment_length(&code[at..]).is_some() => return at,
            ' ' | ',' | ';' | ':' | '=' | '"' | '\'' => return at,
            _ if bracket(c).is_some() => return at,
            _ => {}
        }
    }
    code.len()
}

/// The string that `code` opens with, if its quote is closed on the same line.
fn string(code: &str, quote: char) -> Option<Token<'_>> {
    let closes = |c: char| if quote.is_ascii() { c == quote } else { "“”‘’".contains(c) };
    let mut chars = code.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' | '\r' => break,
            '\\' => {
                chars.next();
            }
            _ if closes(c) => {
                let (written, text) = (&code[..at + c.len_utf8()], &code[quote.len_utf8()..at]);
                return Some(Token { kind: Kind::Text, written, text });
            }
            _ => {}
        }
    }
    None
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let code = self.rest.trim_start_matches(|c| is_space(c) && !matches!(c, '\n' | '\r'));
            let first = code.chars().next()?;
            if let Some(length) = comment_length(code) {
                self.rest = &code[length..];
                continue;
            }
            let of = |kind: Kind, length: usize| Token { kind, written: &code[..length], text: &code[..length] };
            let token = match narrow(first) {
                ' ' => of(Kind::LineEnd, 1),
                ',' => of(Kind::Comma, first.len_utf8()),
                ';' => of(Kind::Semicolon, first.len_utf8()),
                _ if code.starts_with(":=") => of(Kind::Equals, 2),
                _ if code.starts_with("==") || code.starts_with("::") => of(Kind::Word, 2),
                ':' => of(Kind::Colon, first.len_utf8()),
                '=' => of(Kind::Equals, first.len_utf8()),
                // A quote that is not closed is an apostrophe.
                '"' | '\'' | '“' | '”' | '‘' | '’' => {
                    string(code, first).unwrap_or(of(Kind::Word, first.len_utf8()))
                }
                _ => {
                    bracket(first).map_or_else(|| of(Kind::Word, word_length(code)), |kind| of(kind, first.len_utf8()))
                }
            };
            self.rest = &code[token.written.len()..];
            return Some(token);
        }
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    /// The tokens that are no line ends.
    pub(super) fn on_any_line(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.filter(|token| token.kind != Kind::LineEnd)
    }

    /// Whether a bracket comes next, with no space before it, as after the name of a function.
    pub(super) fn is_at_bracket(self) -> bool {
        self.rest.starts_with(|c| bracket(c) == Some(Kind::Open))
    }

    /// Moves past the bracket that closes the one just passed, and gives what stands between the two.
    pub(super) fn close(&mut self) -> Option<&'a str> {
        let (inside, mut depth) = (self.rest, 1_usize);
        loop {
            self.skip_numbers();
            // Between the numbers of a large literal there are only brackets, which need no token.
            match self.rest.as_bytes().first() {
                Some(b'[' | b'(' | b'{') => depth += 1,
                Some(b']' | b')' | b'}') if depth > 1 => depth -= 1,
                _ => {
                    let token = self.next()?;
                    depth = match token.kind {
                        Kind::Open => depth + 1,
                        Kind::Close if depth == 1 => return Some(&inside[..range_of(inside, token.written).start]),
                        Kind::Close => depth - 1,
                        _ => depth,
                    };
                    continue;
                }
            }
            self.rest = &self.rest[1..];
        }
    }

    /// Moves past digits and what stands between them. That is nearly all of a large literal.
    #[inline]
    fn skip_numbers(&mut self) {
        const CHUNK: usize = 32;
        // There is no branch in it, so the compiler tests a whole chunk at once.
        let is_plain = |byte: u8| (b','..=b'.').contains(&byte) | byte.is_ascii_digit() | (byte == b' ');
        let short = self.rest.bytes().take(CHUNK).take_while(|&byte| is_plain(byte)).count();
        if short < CHUNK {
            self.rest = &self.rest[short..];
            return;
        }
        let (chunks, _) = self.rest.as_bytes().as_chunks::<CHUNK>();
        let is_all_plain = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |all, &byte| all & is_plain(byte));
        let skipped = CHUNK * chunks.iter().take_while(is_all_plain).count();
        let more = self.rest.as_bytes()[skipped..].iter().take_while(|&&byte| is_plain(byte)).count();
        self.rest = &self.rest[skipped + more..];
    }
}
