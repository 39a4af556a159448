//! A graph's text as records of a few fields: its lines, or the rows of an array literal.

use crate::map::graph::MAX_DECIMALS;
use crate::map::read::text::{is_separator, lines, narrow, split_line, words};

/// What kind of file it is shows within so many lines.
pub(super) const SAMPLE_LINES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordStyle {
    Lines,
    /// `p sp N M`, then `a U V W`, and comments that open with `c`.
    Dimacs,
    /// What stands in the innermost brackets.
    Literal,
}

#[derive(Clone, Copy)]
pub(super) struct GraphRecords<'a> {
    pub rest: &'a str,
    pub style: RecordStyle,
}

pub(super) fn is_dimacs(text: &str) -> bool {
    let mut lines = lines(text).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('c'));
    lines.next().is_some_and(|line| line.starts_with("p sp "))
}

fn opens(c: char) -> bool {
    matches!(narrow(c), '[' | '(' | '{' | '【')
}

fn closes(c: char) -> bool {
    matches!(narrow(c), ']' | ')' | '}' | '】')
}

impl RecordStyle {
    /// `first` is the first line that is no header, and `rest` begins with it.
    pub(super) fn of(first: &str, rest: &str) -> Self {
        let is_assignment = first.contains('=') && lines(rest).take(SAMPLE_LINES).any(|line| line.contains(opens));
        if first.starts_with(opens) || is_assignment { Self::Literal } else { Self::Lines }
    }
}

impl<'a> Iterator for GraphRecords<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        loop {
            let record = if self.style == RecordStyle::Literal { self.next_row()? } else { self.next_line()? };
            if !record.is_empty() {
                return Some(record);
            }
        }
    }
}

impl<'a> GraphRecords<'a> {
    /// A comment is empty.
    #[inline]
    fn next_line(&mut self) -> Option<&'a str> {
        let line;
        (line, self.rest) = split_line(self.rest)?;
        let line = line.trim_matches(is_separator);
        Some(match (self.style, line.as_bytes()) {
            (_, [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]) | (RecordStyle::Dimacs, [b'c', ..]) => {
                ""
            }
            (RecordStyle::Dimacs, _) => line.strip_prefix("a ").or(line.strip_prefix("p sp ")).unwrap_or(line),
            _ => line,
        })
    }

    /// Fields that stand outside any row come with the next row's brackets, so that they are refused.
    fn next_row(&mut self) -> Option<&'a str> {
        let is_stray =
            |text: &str| words(text).nth(1).is_some() && words(text).all(|word| Decimal::read(word).is_some());
        let (end, bracket) = self.rest.char_indices().find(|&(_, c)| closes(c))?;
        let before = &self.rest[..end];
        self.rest = &self.rest[end + bracket.len_utf8()..];
        Some(match before.rsplit_once(opens) {
            Some((outer, _)) if outer.split(opens).any(is_stray) => before.trim_matches(is_separator),
            Some((_, row)) => row.trim_matches(is_separator),
            None => Some(before.trim_matches(is_separator)).filter(|rest| is_stray(rest)).unwrap_or_default(),
        })
    }

    /// The first bracket that has no partner, as in a paste that was cut short.
    pub(super) fn lone_bracket(&self) -> Option<&'a str> {
        let (mut depth, mut outermost) = (0_usize, "");
        for (at, bracket) in self.rest.match_indices(|c| opens(c) || closes(c)) {
            match (self.rest[at..].starts_with(opens), depth) {
                (true, 0) => (depth, outermost) = (1, bracket),
                (true, _) => depth += 1,
                (false, 0) => return Some(bracket),
                (false, _) => depth -= 1,
            }
        }
        (depth > 0).then_some(outermost)
    }
}

/// A number as it was written: `digits` over ten to the power of `decimals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decimal {
    pub digits: i64,
    pub decimals: u32,
}

impl Decimal {
    pub(super) const ONE: Self = Self { digits: 1, decimals: 0 };

    /// One too large for the type becomes its limit. It may have too many decimals.
    pub(super) fn read(word: &str) -> Option<Self> {
        let mut chars = word.chars().map(narrow).peekable();
        let sign = chars.next_if(|c| matches!(c, '-' | '−' | '–' | '+')).map_or(1, |c| if c == '+' { 1 } else { -1 });
        let (mut digits, mut decimals) = (None::<i64>, None::<u32>);
        for c in chars {
            if c == '.' && decimals.is_none() {
                decimals = Some(0);
            } else if c != '0' || decimals != Some(MAX_DECIMALS) {
                digits = Some(digits.unwrap_or(0).saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
                decimals = decimals.map(|count| count + 1);
            }
        }
        Some(Self { digits: sign * digits?, decimals: decimals.unwrap_or(0) })
    }
}

/// The usual record of two or three short whole numbers, and how many it has. Anything else takes the general way.
#[inline]
pub(super) fn plain_numbers(record: &str) -> Option<([i64; 3], usize)> {
    let (mut numbers, mut count, bytes, mut at) = ([0, 0, 1], 0, record.as_bytes(), 0);
    while at < bytes.len() {
        let is_negative = bytes[at] == b'-';
        let first = at + usize::from(is_negative);
        let mut number = 0_i64;
        at = first;
        while let Some(digit) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit < 10) {
            (number, at) = (number.wrapping_mul(10).wrapping_add(digit.into()), at + 1);
        }
        if !(1..=18).contains(&(at - first)) || bytes.get(at).is_some_and(|&byte| byte != b' ') {
            return None;
        }
        *numbers.get_mut(count)? = if is_negative { -number } else { number };
        (count, at) = (count + 1, at + 1);
    }
    Some((numbers, count))
}

/// The whole numbers of a record that has nothing else, and no more than a size line has.
pub(super) fn size_numbers(record: &str) -> Option<Vec<i64>> {
    let numbers: Vec<i64> = words(record).take(5).map(crate::map::read::text::number).collect::<Option<_>>()?;
    (numbers.len() < 5).then_some(numbers)
}
