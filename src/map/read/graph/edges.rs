//! Reading lines that each hold one edge.

use super::draft::Draft;
use super::names::Name;
use crate::map::read::ReadError;
use crate::map::read::cause::Cause;
use crate::map::read::format::layout::{FIRST_RECORDS, Stretch};
use crate::map::read::format::{Direction, Field, Line};
use crate::map::read::line::{Cursor, Syntax};
use crate::map::read::text::{Quote, is_separator, range_of, words};
use crate::map::read::weight::Weight;

/// What people draw between the two nodes of an edge.
const ARROWS: [&str; 5] = ["->", "-->", "→", "=>", "--"];

/// Adds the edges of one line of a format to a draft.
pub(super) struct EdgeReader<'a, 'b> {
    pub text: &'a str,
    pub draft: &'b mut Draft<'a>,
    pub line: &'b Line,
    pub direction: Direction,
    /// What opens every line, such as the `a ` of DIMACS.
    pub prefix: &'b str,
    pub stretch: Stretch,
    pub keeps_records: bool,
}

/// The words of an edge's line, without an arrow between its nodes or a colon after them.
pub(super) fn edge_words(record: &str) -> Vec<&str> {
    // A longer line is no edge, and one more word shows that.
    let mut own: Vec<&str> = words(record).take(12).collect();
    if let Some((from, to)) = own.first().and_then(|first| {
        first.split_once('>').and_then(|(from, to)| Some((from.strip_suffix('-')?, to))).or(first.split_once('→'))
    }) {
        own.splice(..1, [from, to].into_iter().filter(|word| !word.is_empty()));
    } else if own.len() > 2 && ARROWS.contains(&own[1]) {
        own.remove(1);
    }
    match own[..] {
        [from, to, weight] => vec![from, to.trim_end_matches([':', '：']), weight],
        [from, to, ":" | "：", weight] => vec![from, to, weight],
        _ => own,
    }
}

impl<'a> EdgeReader<'a, '_> {
    /// Reads up to `most` edges from the `cursor` on. On an error, the cursor shows how far the reading got.
    pub(super) fn read(&mut self, cursor: &mut Cursor<'a>, syntax: &Syntax, most: usize) -> Result<(), ReadError> {
        let mut rest = cursor.text_from_here();
        while self.stretch.len < most {
            let at = Cursor::new(rest, syntax).filled(syntax);
            *cursor = at;
            let Some(record) = at.line.and_then(|line| line.strip_prefix(self.prefix)) else { return Ok(()) };
            let record = record.trim_matches(is_separator);
            let own = edge_words(record);
            if own.len() != self.line.fields.len() {
                let expected = Line::once(self.line.fields.clone());
                return Err(Cause::WrongFields { expected, found: Quote::of(record) }.at(self.text, record));
            }
            *cursor = at.below(syntax);
            self.add(&own, record)?;
            rest = self.read_plain(at.rest, most);
        }
        *cursor = Cursor::new(rest, syntax);
        Ok(())
    }

    fn add(&mut self, words: &[&'a str], record: &'a str) -> Result<(), ReadError> {
        let (mut ends, mut weight) = ([0; 2], Weight::ONE);
        for (field, &word) in self.line.fields.iter().zip(words) {
            match field {
                Field::From => ends[0] = self.draft.node(Name::of(word), word)?,
                Field::To => ends[1] = self.draft.node(Name::of(word), word)?,
                Field::Weight => weight = self.draft.weight(word, word)?,
                Field::NegatedWeight => weight = self.draft.weight(word, word)?.negated(),
                _ => {}
            }
        }
        self.draft.add(ends, weight, self.direction, record);
        if self.stretch.len == 0 {
            self.stretch.fields = words.iter().map(|word| range_of(self.text, word)).collect();
        }
        self.stretch.add(self.text, record, self.keeps_records);
        Ok(())
    }

    /// Reads the usual lines of short whole numbers for as long as they come, and gives the text after them. They are
    /// nearly all of a large file. Any other line, and any line with a fault, is left to the caller.
    fn read_plain(&mut self, mut rest: &'a str, most: usize) -> &'a str {
        let width = match self.line.fields[..] {
            [Field::From, Field::To] => 2,
            [Field::From, Field::To, Field::Weight] => 3,
            _ => return rest,
        };
        loop {
            rest = if width == 3 { self.read_routine::<3>(rest, most) } else { self.read_routine::<2>(rest, most) };
            let Some(line) = rest.strip_prefix(self.prefix).filter(|_| self.stretch.len < most) else { break };
            let Some(([from, to, digits], length)) = plain_numbers(line.as_bytes(), width) else { break };
            let record = &line[..length];
            let Ok(from) = self.draft.node(Name::Number(from), record) else { break };
            let Ok(to) = self.draft.node(Name::Number(to), record) else { break };
            self.draft.add([from, to], Weight { digits, decimals: 0 }, self.direction, record);
            self.stretch.add(self.text, record, self.keeps_records);
            rest = &line[length + 1 + usize::from(line.as_bytes().get(length + 1) == Some(&b'\n'))..];
        }
        rest
    }

    /// The tightest loop, for the plain lines of `WIDTH` numbers of which nothing has to be noted.
    fn read_routine<const WIDTH: usize>(&mut self, rest: &'a str, most: usize) -> &'a str {
        let is_unnoted = !self.keeps_records && self.stretch.len >= FIRST_RECORDS && self.prefix.is_empty();
        let Some(mut routine) = self.draft.routine(self.direction).filter(|_| is_unnoted) else { return rest };
        let (mut bytes, mut count) = (rest.as_bytes(), self.stretch.len);
        while count < most
            && let Some((numbers, length)) = plain_numbers(bytes, WIDTH)
            && routine.add(numbers)
        {
            bytes = &bytes[length + 1..];
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            count += 1;
        }
        self.stretch.len = count;
        &rest[rest.len() - bytes.len()..]
    }
}

/// The `width` numbers that are all of the line that `bytes` open with, and the line's length. A missing weight is 1.
#[inline(always)]
fn plain_numbers(bytes: &[u8], width: usize) -> Option<([i64; 3], usize)> {
    let (mut numbers, mut at) = ([0, 0, 1], 0);
    for (count, number) in (1..=width).zip(&mut numbers) {
        let is_negative = *bytes.get(at)? == b'-';
        let (size, digits) = leading_digits(bytes.get(at + usize::from(is_negative)..)?)?;
        *number = if is_negative { -size } else { size };
        at += usize::from(is_negative) + digits + 1;
        let is_parted = if count < width { bytes[at - 1] == b' ' } else { matches!(bytes[at - 1], b'\n' | b'\r') };
        is_parted.then_some(())?;
    }
    Some((numbers, at - 1))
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
