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
    /// Takes the usual line of `width` short whole numbers, which are two or three. Any other is left to `next`.
    #[inline(always)]
    pub(super) fn next_plain(&mut self, width: usize) -> Option<(&'a str, [i64; 3])> {
        let text = match self.style {
            RecordStyle::Lines => self.rest,
            RecordStyle::Dimacs => self.rest.strip_prefix("a ")?,
            RecordStyle::Literal => return None,
        };
        let (mut numbers, bytes, mut at) = ([0, 0, 1], text.as_bytes(), 0);
        for (count, number) in (1..=width).zip(&mut numbers) {
            let is_negative = *bytes.get(at)? == b'-';
            let (size, digits) = leading_digits(bytes.get(at + usize::from(is_negative)..)?)?;
            *number = if is_negative { -size } else { size };
            at += usize::from(is_negative) + digits + 1;
            let is_parted = if count < width { bytes[at - 1] == b' ' } else { matches!(bytes[at - 1], b'\n' | b'\r') };
            is_parted.then_some(())?;
        }
        self.rest = &text[at + usize::from(bytes.get(at) == Some(&b'\n'))..];
        Some((&text[..at - 1], numbers))
    }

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

/// The number of up to seven digits that `bytes` open with, and its length. All eight bytes are taken at once, since a
/// branch on each digit could not be predicted.
#[inline(always)]
fn leading_digits(bytes: &[u8]) -> Option<(i64, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*bytes.first_chunk()?) ^ (EACH * u64::from(b'0'));
    let others = (((values & (EACH * 0x7f)) + EACH * (0x80 - 10)) | values) & (EACH * 0x80);
    let digits = Some(others.trailing_zeros() as usize / 8).filter(|digits| (1..8).contains(digits))?;
    // Neighbours are added up in twos, fours and eights.
    let ones = values << (64 - 8 * digits);
    let twos = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100) + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    Some((((fours & 0xffff) * 10_000 + (fours >> 32)) as i64, digits))
}

/// The whole numbers of a record that has nothing else, and no more than a size line has.
pub(super) fn size_numbers(record: &str) -> Option<Vec<i64>> {
    let numbers: Vec<i64> = words(record).take(5).map(crate::map::read::text::number).collect::<Option<_>>()?;
    (numbers.len() < 5).then_some(numbers)
}
