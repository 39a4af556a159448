//! Numbers and outside text, made fit for a sentence.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 cell`, `2,000 cells`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `a`, `a and b`, `a, b and c`; past `most` items, `a, b and 5 more`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{} more", grouped(more))),
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => shown.concat(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Whether a terminal or a picture would act on `c`, rather than show it.
pub(crate) fn is_command(c: char) -> bool {
    // Direction marks and overrides, line separators, and the two characters that XML forbids.
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Text from a file or its name, with nothing left that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' => ' ',
        _ if is_command(c) => '?',
        _ => c,
    };
    text.chars().map(harmless).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([0, 999, 1000, 4_294_967_296_u64].map(grouped), ["0", "999", "1,000", "4,294,967,296"]);
        assert_eq!([count(1, "pop"), count(0, "pop")], ["1 pop", "0 pops"]);
        assert_eq!([list([1], 3), list([1, 2, 3], 3), list(1..9, 2)], ["1", "1, 2 and 3", "1, 2 and 6 more"]);
    }

    #[test]
    fn control_codes_are_defused_and_chinese_is_kept() {
        assert_eq!(printable("\u{1b}[2J公主\u{9b}\u{202e}"), "?[2J公主??");
    }
}
