//! What each piece of a file was taken for. The dialog shows it, and the editor and `hunt` write by it.

use std::ops::Range;

use super::{Field, Format, Line, Repeat};
use crate::map::read::text::{is_separator, range_of, shortened};
use crate::words::t;

/// Unless the whole layout is asked for, only this many cases are noted, and only the first records of each stretch.
const FIRST_CASES: usize = 3;
pub(in crate::map::read) const FIRST_RECORDS: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// Whether it has every record of every case.
    pub is_whole: bool,
    /// The number of cases, where the file gives one.
    pub count: Option<Range<usize>>,
    /// The last line of zeros, where the file has one.
    pub closing: Option<Range<usize>>,
    /// The format of the first case, if the file is read line by line.
    pub format: Option<Format>,
    pub cases: Vec<Vec<Stretch>>,
}

/// The lines of a file that one line of a format accounts for. In source code, a record is one item of a literal.
#[derive(Clone, Debug)]
pub(crate) struct Stretch {
    pub line: Line,
    pub records: Vec<Range<usize>>,
    /// How many records there are, whether or not they are all kept.
    pub len: usize,
    /// Where each field of the first record stands. For rows, these are the cells.
    pub fields: Vec<Range<usize>>,
    /// Whether each of its rows lists the neighbours of a node, and not cells.
    pub holds_neighbours: bool,
}

/// What stands before, between and after the cells of a row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    pub before: String,
    pub between: String,
    pub after: String,
}

/// A line of the file, and what it is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LabelledLine {
    pub text: String,
    pub line: Line,
    /// The text of each field, unless the line is a row.
    pub words: Vec<String>,
    /// How many more lines of its kind follow it, which are not shown.
    pub more: usize,
    pub holds_neighbours: bool,
}

impl LabelledLine {
    /// The `names` of a table's columns, each taken for one of the `fields`.
    pub(in crate::map::read) fn of_columns<'a>(fields: &[Field], names: impl Iterator<Item = &'a str>) -> Self {
        let words: Vec<String> = names.map(shortened).collect();
        Self {
            text: words.join(","),
            line: Line::once(fields.iter().cloned()),
            words,
            more: 0,
            holds_neighbours: false,
        }
    }

    /// What each of its numbers is taken for.
    pub(crate) fn label(&self) -> String {
        if self.holds_neighbours {
            return t!("field", name = "neighbours");
        }
        let labels = self.line.fields.iter().map(Field::label);
        labels.reduce(|first, next| t!("label-next", first, next)).unwrap_or_default()
    }
}

impl Stretch {
    pub(in crate::map::read) fn new(line: &Line) -> Self {
        Self { line: line.clone(), records: Vec::new(), len: 0, fields: Vec::new(), holds_neighbours: false }
    }

    /// One record that is a single `field`, such as `n = 4` with the `word` 4.
    pub(in crate::map::read) fn single(text: &str, field: Field, record: &str, word: &str) -> Self {
        let (records, fields) = (vec![range_of(text, record)], vec![range_of(text, word)]);
        Self { records, len: 1, fields, ..Self::new(&Line::once([field])) }
    }

    /// Counts a record, and keeps its place if it is one of the first or if the layout `is_whole`.
    #[inline]
    pub(in crate::map::read) fn add(&mut self, text: &str, record: &str, is_whole: bool) {
        if is_whole || self.len < FIRST_RECORDS {
            self.records.push(range_of(text, record));
        }
        self.len += 1;
    }

    /// The first record's fields, each with its place. A row has none.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = (&Field, Range<usize>)> {
        self.line.fields.iter().zip(self.fields.iter().cloned()).filter(|_| !self.line.is_row())
    }

    /// What stands around and between the cells of the first row. If the row has one cell, the caller must supply the
    /// separator.
    pub(crate) fn frame(&self, text: &str) -> Frame {
        let (Some(row), [first, .., last] | [first @ last]) = (self.records.first(), &self.fields[..]) else {
            return Frame::default();
        };
        let part = |place: Range<usize>| text.get(place).unwrap_or_default().to_owned();
        Frame {
            before: part(row.start..first.start),
            between: self.fields.get(1).map(|second| part(first.end..second.start)).unwrap_or_default(),
            after: part(last.end..row.end),
        }
    }
}

impl Layout {
    pub(in crate::map::read) fn new(is_whole: bool) -> Self {
        Self { is_whole, ..Self::default() }
    }

    pub(in crate::map::read) fn wants_case(&self) -> bool {
        self.is_whole || self.cases.len() < FIRST_CASES
    }

    pub(in crate::map::read) fn add_case(&mut self, mut stretches: Vec<Stretch>) {
        if self.wants_case() {
            stretches.sort_by_key(|stretch| stretch.records.first().map_or(usize::MAX, |first| first.start));
            self.cases.push(stretches);
        }
    }

    /// The first lines of `text`, each with what it is taken for.
    pub(in crate::map::read) fn labelled(&self, text: &str) -> Vec<LabelledLine> {
        let count = self.count.iter().map(|place| {
            let word = &text[place.clone()];
            Stretch::single(text, Field::Cases, word, word)
        });
        let mut labelled = Vec::new();
        for stretch in count.collect::<Vec<Stretch>>().iter().chain(self.cases.iter().take(FIRST_CASES).flatten()) {
            let words: Vec<String> = stretch.numbers().map(|(_, place)| shortened(&text[place])).collect();
            let shown = stretch.records.len().min(FIRST_RECORDS);
            for (number, record) in (1..).zip(&stretch.records[..shown]) {
                let record = &text[record.clone()];
                labelled.push(LabelledLine {
                    text: shortened(if stretch.line.is_row() { record } else { record.trim_matches(is_separator) }),
                    line: stretch.line.clone(),
                    words: if number == 1 { words.clone() } else { Vec::new() },
                    more: if number == shown { stretch.len - shown } else { 0 },
                    holds_neighbours: stretch.holds_neighbours,
                });
            }
        }
        labelled
    }

    /// The lines of the first case that stand once, and so tell its format from others.
    pub(in crate::map::read) fn gist(&self, text: &str) -> Vec<LabelledLine> {
        let first = Self { cases: self.cases.iter().take(1).cloned().collect(), ..self.clone() };
        first.labelled(text).into_iter().filter(|labelled| labelled.line.repeat == Repeat::Once).collect()
    }

    /// The first line that gives more than a size, or else the first line. A question points there.
    pub(in crate::map::read) fn doubtful_line(&self) -> Option<Range<usize>> {
        let stretches = self.cases.first()?;
        let is_extra =
            |stretch: &&Stretch| !stretch.line.is_content() && !stretch.line.fields.iter().all(Field::is_size);
        stretches.iter().find(is_extra).or(stretches.first())?.records.first().cloned()
    }
}
