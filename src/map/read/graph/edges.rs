//! Reading lines that each hold one edge.

use super::draft::Draft;
use super::names::Name;
use super::plain::plain_numbers;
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
            rest = self.read_routine(rest, width, most);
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

    /// The quickest way, for the plain lines of `width` numbers of which nothing has to be noted.
    fn read_routine(&mut self, rest: &'a str, width: usize, most: usize) -> &'a str {
        let is_unnoted = !self.keeps_records && self.stretch.len >= FIRST_RECORDS && self.prefix.is_empty();
        let Some((routine, edges)) = self.draft.routine(self.direction).filter(|_| is_unnoted) else { return rest };
        let count_before = edges.len();
        let length = routine.read(rest.as_bytes(), width, most - self.stretch.len, edges);
        self.stretch.len += edges.len() - count_before;
        &rest[length..]
    }
}
