//! An adjacency matrix, and what stands in it for "no edge".

use super::draft::Draft;
use crate::map::read::cause::Cause;
use crate::map::read::format::Direction;
use crate::map::read::text::{LineNumber, Quote, folded};
use crate::map::read::weight::Weight;
use crate::map::read::{Choice, Doubt, ReadError};

/// A largest number that repeats and is at least this may stand for infinity.
const LEAST_INFINITY: f64 = 999.0;
/// A table with more different words than this is no matrix.
const MOST_WORDS: usize = 3;

/// How programs and people write infinity, in small letters and with no quotes.
const INFINITIES: [&str; 18] = [
    "inf",
    "+inf",
    "infinity",
    "∞",
    "float(inf)",
    "float(infinity)",
    "math.inf",
    "np.inf",
    "numpy.inf",
    "int_max",
    "llong_max",
    "integer.max_value",
    "long.max_value",
    "sys.maxsize",
    "0x3f3f3f3f",
    "0x7fffffff",
    "i32::max",
    "i64::max",
];

pub(super) fn is_infinity(word: &str) -> bool {
    word.len() < 24 && INFINITIES.contains(&folded(word).replace(['"', '\''], "").as_str())
}

/// What the matrices of a file hold that may stand for "no edge", though nobody has said so.
#[derive(Debug, Default)]
pub(super) struct NoEdge<'a> {
    zero: Option<&'a str>,
    infinity: Option<&'a str>,
    /// The first -1, and whether there is any other negative number.
    minus_one: Option<&'a str>,
    has_other_negative: bool,
    /// The largest number, its first place, and how often it occurs.
    largest: Option<(f64, &'a str, usize)>,
    /// The first place of each word that is no infinity.
    words: Vec<&'a str>,
}

/// The rows of one matrix, as they are read.
pub(super) struct Matrix<'a, 'b> {
    text: &'a str,
    draft: Draft<'a>,
    side: usize,
    rows: usize,
    /// By column, its node. It is empty where the columns are the nodes in order.
    pub columns: Vec<u32>,
    /// What the user has said stands for "no edge". With nothing, 0 does.
    values: &'b [String],
}

impl<'a> NoEdge<'a> {
    fn note_number(&mut self, weight: Weight, word: &'a str) {
        let value = weight.real();
        if value == -1.0 {
            self.minus_one.get_or_insert(word);
        }
        self.has_other_negative |= value < 0.0 && value != -1.0;
        self.largest = match self.largest {
            Some((largest, place, count)) if largest >= value => {
                Some((largest, place, count + usize::from(largest == value)))
            }
            _ => Some((value, word, 1)),
        };
    }

    /// The question, unless the cells use only 0 or only infinity for "no edge".
    pub(super) fn question(&self, text: &str) -> Option<ReadError> {
        let minus_one = self.minus_one.filter(|_| !self.has_other_negative);
        let largest = self.largest.filter(|&(value, _, count)| value >= LEAST_INFINITY && count > 1);
        let numbers: Vec<&str> = minus_one.into_iter().chain(largest.map(|(_, word, _)| word)).collect();
        let culprit =
            self.words.first().or(numbers.first()).copied().or(self.zero.filter(|_| self.infinity.is_some()))?;

        // A word can only mean "no edge". Each of the numbers, and 0, may be a weight too.
        let mut choices: Vec<Choice> = Vec::new();
        for own in [&numbers[..], &numbers[..numbers.len().min(1)], &numbers[numbers.len().min(1)..], &[]] {
            for zero in [None, self.zero.map(|_| "0")] {
                let mut values: Vec<String> =
                    self.words.iter().chain(own).copied().chain(zero).map(str::to_owned).collect();
                // Infinity is never a cost, so a choice that left it out would say something false.
                if values.is_empty() || self.infinity.is_some() {
                    values.push("inf".to_owned());
                }
                let choice = Choice::NoEdge(values);
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
        }
        let cause = Cause::NoEdgeUncertain { value: Quote::of(culprit), is_word: !self.words.is_empty() };
        Some(cause.at(text, culprit).asking(Doubt::among(choices)))
    }
}

impl<'a, 'b> Matrix<'a, 'b> {
    pub(super) fn new(text: &'a str, draft: Draft<'a>, side: usize, values: &'b [String]) -> Self {
        Self { text, draft, side, rows: 0, columns: Vec::new(), values }
    }

    /// Adds the next `row`, whose `cells` are slices of the text. An empty cell is no edge.
    pub(super) fn add_row(
        &mut self,
        row: &'a str,
        cells: impl Iterator<Item = &'a str> + Clone,
        no_edge: &mut NoEdge<'a>,
    ) -> Result<(), ReadError> {
        let (found, from) = (cells.clone().count(), self.rows as u32);
        if self.rows == self.side {
            return Err(Cause::MatrixGoesOn.at(self.text, row));
        } else if found != self.side {
            return Err(Cause::MatrixNotSquare { found, side: self.side }.at(self.text, row));
        }
        for (column, cell) in (0..).zip(cells) {
            let to = self.columns.get(column as usize).copied().unwrap_or(column);
            if let Some(weight) = self.weight(cell, from == to, no_edge)? {
                self.draft.add([from, to], weight, Direction::OneWay, row);
            }
        }
        self.rows += 1;
        Ok(())
    }

    /// The weight of the edge that `cell` stands for, if it stands for one.
    fn weight(&self, cell: &'a str, is_diagonal: bool, no_edge: &mut NoEdge<'a>) -> Result<Option<Weight>, ReadError> {
        let is_open = self.values.is_empty();
        let Some(weight) = Weight::read(cell) else {
            if cell.is_empty() || is_infinity(cell) {
                no_edge.infinity = no_edge.infinity.or(Some(cell).filter(|_| is_open && !is_diagonal));
            } else if cell.starts_with(|c: char| c.is_ascii_digit())
                && !self.values.iter().any(|value| value == cell)
                && cell.parse::<f64>().is_err()
            {
                return Err(Cause::BadWeight(Quote::of(cell)).at(self.text, cell));
            } else if !is_diagonal && !self.values.iter().any(|value| value == cell) && !no_edge.words.contains(&cell) {
                if no_edge.words.len() == MOST_WORDS {
                    return Err(Cause::BadWeight(Quote::of(cell)).at(self.text, cell));
                }
                no_edge.words.push(cell);
            }
            return Ok(None);
        };
        let is_value = |value: &String| Weight::read(value).is_some_and(|value| value.reduced() == weight.reduced());
        if weight.digits == 0 && (is_open || is_diagonal) {
            no_edge.zero = no_edge.zero.or(Some(cell).filter(|_| !is_diagonal));
            return Ok(None);
        } else if self.values.iter().any(is_value) {
            return Ok(None);
        } else if is_open {
            no_edge.note_number(weight, cell);
        }
        self.draft.weight(cell, cell).map(Some)
    }

    /// `promise` is what gave the matrix its side.
    pub(super) fn finish(self, promise: &str) -> Result<Draft<'a>, ReadError> {
        if self.rows < self.side {
            let cause =
                Cause::RowsMissing { rows: self.side, found: self.rows, line: LineNumber::of(self.text, promise) };
            return Err(cause.at(self.text, promise));
        }
        Ok(self.draft)
    }
}
