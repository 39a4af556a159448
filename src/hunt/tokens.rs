//! Cutting C, C++ or Java into pieces, so that no comment or literal is taken for code.

/// The code's comments, its literals, its words and its other characters, in order.
pub(super) fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let (mut rest, is_word) = (code, |c: char| c.is_alphanumeric() || c == '_');
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let mut is_escaped = false;
        let mut closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == first && !was_escaped || c == '\n'
        };
        let end = match first {
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            '"' | '\'' => rest[1..].find(&mut closes).map(|end| end + 2),
            _ if is_word(first) => rest.find(|c| !is_word(c)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(token)
    })
}
