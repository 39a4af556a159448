//! A format is the "Input" paragraph of a problem, written on one line:
//!
//! ```text
//! nodes edges / from to weight * edges / start goal
//! ```
//!
//! This file is that language. `table` lists the formats that are tried when none is given, `walk` reads a file by
//! one, `layout` records what each line was taken for, and `write` writes other cases in the same layout.

pub(crate) mod layout;
pub(super) mod table;
pub(super) mod walk;
mod write;

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use write::{Content, Writer, WrittenEdge};

use super::text::folded;
use crate::words::{printable, t, text_arguments};

text_arguments!(Format, Line, Field);

/// What one number or word of a file stands for.
#[derive(Clone, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Field {
    Cases,
    Nodes,
    Edges,
    Rows,
    Cols,
    Floors,
    /// The side of a square, which is both its rows and its columns.
    Side,
    From,
    To,
    Weight,
    #[strum(serialize = "-weight")]
    NegatedWeight,
    /// A whole row of a grid or a matrix.
    Row,
    Start,
    Goal,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
    Mv,
    Below,
    Within,
    #[strum(serialize = "_")]
    Unused,
    /// A number with any other name. It says how often a later line repeats.
    #[strum(default)]
    Count(Arc<str>),
}

/// Which way the edges of a line lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    OneWay,
    TwoWay,
    TwoWayUnlessNegative,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Repeat {
    Once,
    /// The line repeats as often as the product of these earlier fields.
    Times(Vec<Field>),
    /// The line repeats to the end of the input, but for the lines that the format still expects.
    ToEnd,
}

/// One line of a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub fields: Vec<Field>,
    /// Where this is `None`, `--edges` gives the direction.
    pub direction: Option<Direction>,
    pub repeat: Repeat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    /// Whether a line with the number of cases comes first.
    pub has_cases: bool,
    /// The lines of one case.
    pub lines: Vec<Line>,
}

/// Why a text is no format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("{}", t!("format-empty-line"))]
    EmptyLine,
    #[error("{}", t!("format-unknown-word", word = printable(&.0.to_string())))]
    UnknownWord(Field),
    #[error("{}", t!("format-no-such-count", word = printable(&.0.to_string())))]
    NoSuchCount(Field),
    #[error("{}", t!("format-repeats-field", word = printable(&.0.to_string())))]
    Repeated(Field),
    #[error("{}", t!("format-lacks-field", word = .0, other = .1))]
    Lacks(Field, Field),
    #[error("{}", t!("format-fields-clash", word = .0, other = .1))]
    Clash(Field, Field),
    #[error("{}", t!("format-cases-first"))]
    CasesNotFirst,
    #[error("{}", t!("format-bad-line", line = printable(&.0.to_string())))]
    BadLine(Line),
    #[error("{}", t!("format-size-late", word = .0))]
    SizeTooLate(Field),
    #[error("{}", t!("format-open-ended"))]
    RepeatAfterOpenEnd,
    #[error("{}", t!("format-no-map"))]
    NoMap,
}

impl Field {
    /// Whether it gives the size of a case, or how often a line repeats.
    pub(crate) fn is_size(&self) -> bool {
        matches!(self, Self::Nodes | Self::Edges | Self::Rows | Self::Cols | Self::Floors | Self::Side | Self::Count(_))
    }

    pub(crate) fn is_coordinate(&self) -> bool {
        matches!(self, Self::StartRow | Self::StartCol | Self::GoalRow | Self::GoalCol)
    }

    fn is_of_edge(&self) -> bool {
        matches!(self, Self::From | Self::To | Self::Weight | Self::NegatedWeight)
    }

    fn is_only_for_graphs(&self) -> bool {
        self.is_of_edge() || matches!(self, Self::Nodes | Self::Edges | Self::Start | Self::Goal)
    }

    fn is_only_for_grids(&self) -> bool {
        self.is_coordinate() || matches!(self, Self::Floors | Self::Mv)
    }

    /// If it is one of the two, it becomes the other.
    fn swap(&mut self, one: &Self, other: &Self) {
        if self == one || self == other {
            *self = if self == one { other } else { one }.clone();
        }
    }

    /// What it is called on the screen.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Count(_) => t!("field-count", name = printable(&self.to_string())),
            Self::NegatedWeight => t!("field", name = "negated"),
            Self::Unused => t!("field", name = "unused"),
            _ => t!("field", name = self),
        }
    }
}

impl Direction {
    pub(crate) fn is_two_way(self, weight: i64) -> bool {
        self == Self::TwoWay || self == Self::TwoWayUnlessNegative && weight >= 0
    }
}

impl Line {
    pub(crate) fn once(fields: impl IntoIterator<Item = Field>) -> Self {
        Self { fields: fields.into_iter().collect(), direction: None, repeat: Repeat::Once }
    }

    pub(crate) fn to_end(fields: impl IntoIterator<Item = Field>) -> Self {
        Self { repeat: Repeat::ToEnd, ..Self::once(fields) }
    }

    pub(crate) fn has(&self, field: &Field) -> bool {
        self.fields.contains(field)
    }

    pub(crate) fn is_edge(&self) -> bool {
        self.fields.iter().any(Field::is_of_edge)
    }

    pub(crate) fn is_row(&self) -> bool {
        self.has(&Field::Row)
    }

    /// Whether it holds the map itself, and not numbers about it.
    pub(crate) fn is_content(&self) -> bool {
        self.is_edge() || self.is_row()
    }

    /// The fields that say how often it repeats.
    pub(crate) fn counts(&self) -> &[Field] {
        if let Repeat::Times(counts) = &self.repeat { counts } else { &[] }
    }

    fn parse(text: &str) -> Result<Self, FormatError> {
        let field = |word: &str| word.parse().unwrap_or(Field::Unused);
        let (own, counts) = text.split_once('*').map_or((text, None), |(own, counts)| (own, Some(counts)));
        let mut line = Self::once([]);
        for word in own.split_whitespace() {
            match word.parse() {
                Ok(direction) if line.direction.is_none() => line.direction = Some(direction),
                _ => line.fields.push(field(word)),
            }
        }
        line.repeat = match counts.map(str::trim) {
            None => Repeat::Once,
            Some("") => Repeat::ToEnd,
            Some(counts) => Repeat::Times(counts.split('*').map(|count| field(count.trim())).collect()),
        };
        if line.fields.is_empty() { Err(FormatError::EmptyLine) } else { Ok(line) }
    }

    /// Whether these fields can share a line that repeats in this way.
    fn is_sound(&self) -> bool {
        let count = |such: &dyn Fn(&Field) -> bool| self.fields.iter().filter(|field| such(field)).count();
        let (used, repeats) = (count(&|field| *field != Field::Unused), self.repeat != Repeat::Once);
        if self.is_edge() {
            let weights = count(&|field| matches!(field, Field::Weight | Field::NegatedWeight));
            return repeats && self.has(&Field::From) && self.has(&Field::To) && weights <= 1 && used == 2 + weights;
        }
        match &self.fields[..] {
            _ if self.direction.is_some() => false,
            [Field::Row] => repeats,
            _ if self.is_row() => false,
            // A line that repeats may add starts, or goals. With both it would be a query, which is another question.
            _ if repeats => used == 0 || used == 1 && (self.has(&Field::Start) || self.has(&Field::Goal)),
            _ => true,
        }
    }
}

impl Format {
    pub(crate) fn has(&self, field: &Field) -> bool {
        self.lines.iter().any(|line| line.has(field))
    }

    fn fields(&self) -> impl Iterator<Item = &Field> + Clone {
        self.lines.iter().flat_map(|line| &line.fields)
    }

    /// Whether only a graph can be written in it. Rows under `rows cols` may be a grid or a matrix.
    pub(crate) fn is_for_graphs(&self) -> bool {
        self.fields().any(Field::is_only_for_graphs)
    }

    pub(crate) fn is_for_grids(&self) -> bool {
        self.fields().any(Field::is_only_for_grids)
    }

    pub(crate) fn has_coordinates(&self) -> bool {
        self.fields().any(Field::is_coordinate)
    }

    /// Whether it is edges alone, or rows alone.
    pub(crate) fn is_bare(&self) -> bool {
        self.lines.len() == 1
    }

    /// Exchanges two fields wherever they occur.
    pub(crate) fn swap(&mut self, one: &Field, other: &Field) {
        for field in self.lines.iter_mut().flat_map(|line| &mut line.fields) {
            field.swap(one, other);
        }
    }

    fn check_lines(&self) -> Result<(), FormatError> {
        let mut earlier: Vec<&Field> = Vec::new();
        for (at, line) in self.lines.iter().enumerate() {
            let (above, below) = (&self.lines[..at], &self.lines[at + 1..]);
            if let Some(count) = line.counts().iter().find(|count| !count.is_size() || !earlier.contains(count)) {
                return Err(FormatError::NoSuchCount(count.clone()));
            }
            for field in &line.fields {
                let is_counted = below.iter().any(|later| later.counts().contains(field));
                match field {
                    Field::Cases => return Err(FormatError::CasesNotFirst),
                    Field::Count(_) if !is_counted => return Err(FormatError::UnknownWord(field.clone())),
                    Field::Unused => {}
                    _ if field.is_of_edge() => {}
                    _ if earlier.contains(&field) => return Err(FormatError::Repeated(field.clone())),
                    Field::Count(_) | Field::Edges if is_counted => {}
                    _ if field.is_size() && above.iter().any(Line::is_content) => {
                        return Err(FormatError::SizeTooLate(field.clone()));
                    }
                    _ => {}
                }
                earlier.push(field);
            }
            if !line.is_sound() {
                return Err(FormatError::BadLine(line.clone()));
            } else if line.repeat == Repeat::ToEnd && below.iter().any(|later| later.repeat != Repeat::Once) {
                return Err(FormatError::RepeatAfterOpenEnd);
            }
        }
        Ok(())
    }

    fn check_fields(&self) -> Result<(), FormatError> {
        use Field::*;
        let pairs = [[StartRow, StartCol], [StartCol, StartRow], [GoalRow, GoalCol], [GoalCol, GoalRow]];
        if let Some([one, other]) = pairs.into_iter().find(|[one, other]| self.has(one) && !self.has(other)) {
            return Err(FormatError::Lacks(one, other));
        }
        let rivals =
            [[Below, Within], [Side, Rows], [Side, Cols], [From, Row], [From, Rows], [From, Cols], [From, Side]];
        let mut clashes = rivals.into_iter().filter(|pair| pair.iter().all(|field| self.has(field)));
        let of_graph = self.fields().find(|field| field.is_only_for_graphs());
        let of_grid = self.fields().find(|field| field.is_only_for_grids());
        if let Some([one, other]) = clashes.next().or_else(|| Some([of_graph?.clone(), of_grid?.clone()])) {
            return Err(FormatError::Clash(one, other));
        }
        // A size that no line keeps to would be a number that is passed over.
        let Some(content) = self.lines.iter().find(|line| line.is_content()) else { return Err(FormatError::NoMap) };
        let is_counted = |field: &Field| self.lines.iter().any(|line| line.counts().contains(field));
        let lacks_height = self.has(&Floors) && content.counts().len() != 2;
        if lacks_height || [Edges, Rows, Floors, Side].iter().any(|field| self.has(field) && !is_counted(field)) {
            return Err(FormatError::BadLine(content.clone()));
        }
        Ok(())
    }
}

impl FromStr for Format {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        // A header may still have the quotes that a shell would have taken off.
        let text = folded(text.trim().trim_matches(['"', '\'']));
        let mut lines: Vec<Line> = text.split('/').map(Line::parse).collect::<Result<_, _>>()?;
        let has_cases = lines[0] == Line::once([Field::Cases]);
        lines.drain(..usize::from(has_cases));
        let format = Self { has_cases, lines };
        format.check_lines()?;
        format.check_fields()?;
        Ok(format)
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Count(name) = self { name } else { <&str>::from(self) })
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut words: Vec<String> = self.fields.iter().map(Field::to_string).collect();
        words.extend(self.direction.map(|direction| direction.to_string()));
        words.extend(self.counts().iter().map(|count| format!("* {count}")));
        if self.repeat == Repeat::ToEnd {
            words.push("*".to_owned());
        }
        f.write_str(&words.join(" "))
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cases = self.has_cases.then(|| Field::Cases.to_string());
        let lines: Vec<String> = cases.into_iter().chain(self.lines.iter().map(Line::to_string)).collect();
        f.write_str(&lines.join(" / "))
    }
}
