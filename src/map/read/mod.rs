//! The one reader behind every command. A file goes through it once:
//!
//! ```text
//! bytes → text → Sheet → Legend → Map
//! ```
//!
//! `cases` goes down a text, and has `sized` or `bare` cut each case into a [`Sheet`] of symbols. `array`, `picture` and
//! `scenario` cut the other forms. `meanings` chooses the legend, and `maps` applies it. A `graph` has no symbols,
//! and goes from its text to a map by itself. Nothing is
//! guessed: where two readings are possible, the error carries a [`Doubt`].

mod array;
mod bare;
mod cases;
mod decode;
mod doubt;
mod error;
mod floors;
mod foreign;
mod graph;
mod header;
mod line;
mod maps;
mod meanings;
mod numbers;
mod picture;
mod propose;
mod rows;
mod sample;
mod scenario;
mod sheet;
mod sized;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use std::ops::Range;

use encoding_rs::Encoding;

pub(crate) use decode::decode;
pub(super) use decode::{Decoded, encode};
pub(crate) use doubt::{Choice, Doubt};
pub use error::ReadError;
pub(crate) use line::{is_stock_title, opens_output};
pub(super) use maps::Maps;
pub(crate) use scenario::StatedCost;
pub(super) use sheet::{CaseText, Form};
use sheet::{Sheet, SheetRecord};
pub(crate) use task::with_options;
pub(crate) use text::{lines, narrow, parse_cell, parse_spot};

use super::{Cell, EdgeForm, LayerRules, Legend, MapFile, MoveRules, Moves, Rules};
use crate::words::{shell_word, t};

/// The most input that is read.
pub(crate) const MAX_BYTES: usize = 128 << 20;
/// The longest line: room for the largest map as one array.
const MAX_LINE_BYTES: usize = 64 << 20;

/// Gives the file of some name that lies beside the one being read.
pub(crate) type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, ReadError>;

/// A size line of floors is looked for in so many lines.
const MOST_LINES_TO_SIZE: usize = 20;

/// Choices that win over what a file says. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rule set, instead of finding it from the content.
    pub rules: Option<Rules>,
    /// The movement points of every War Chess case.
    pub mv: Option<u32>,
    /// The starts of every case, where the rules let them be moved.
    pub starts: Option<Vec<Cell>>,
    /// The goals of every case. No goal at all asks for the cost of every cell.
    pub goals: Option<Vec<Cell>>,
    /// The encoding, instead of a guess from the content.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Any of these asks for grid rules.
    pub(crate) legend: Option<Legend>,
    pub(crate) moves: Option<Moves>,
    pub(crate) layers: LayerRules,
    /// It asks for a graph, whose ends are given by name.
    pub(crate) edges: Option<EdgeForm>,
    pub(crate) start_names: Vec<String>,
    pub(crate) goal_names: Vec<String>,
    pub(crate) blocks: Option<Blocks>,
    pub(crate) first_line: Option<FirstLine>,
    pub(crate) guess: Option<EndsGuess>,
    /// Whether the cases are only to be gone through in order, so that most need not be kept.
    pub(crate) streams: bool,
}

/// What blocks of rows between blank lines are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Blocks {
    One,
    Cases,
    Floors,
}

/// What a first line is that could be a row, or labels or a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FirstLine {
    Row,
    Skip,
}

/// Leave to choose the ends where no rule finds them, whatever numbers stand beside the map. No command gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndsGuess {
    Corners,
    Area,
}

impl ReadOptions {
    /// The rules that are asked for, by name or by a flag that only they have.
    pub(crate) fn implied_rules(&self) -> Option<Rules> {
        self.rules.or(self.edges.map(|_| Rules::Graph)).or(self.has_grid_flags().then_some(Rules::Grid))
    }

    /// The flags that say the same, each with a space before it.
    pub(crate) fn flags(&self) -> String {
        let legend = self.legend.as_ref().map(|legend| legend.flags(MoveRules::default()));
        let choices =
            [self.edges.map(Choice::Edges), self.blocks.map(Choice::Blocks), self.first_line.map(Choice::FirstLine)];
        let rules = self.rules.map(|rules| format!("--rules {}", rules.name()));
        let mv = self.mv.map(|mv| format!("--mv {mv}"));
        let ends = [("start", &self.start_names), ("goal", &self.goal_names)]
            .into_iter()
            .flat_map(|(end, names)| names.iter().map(move |name| format!("--{end} {}", shell_word(name))));
        let all = [rules, mv, legend].into_iter().chain(choices.map(|choice| choice?.flags())).flatten().chain(ends);
        let moves = MoveRules { moves: self.moves.unwrap_or_default(), layers: self.layers };
        all.map(|flag| format!(" {flag}")).collect::<String>() + &moves.flags()
    }

    fn has_grid_flags(&self) -> bool {
        self.legend.is_some()
            || self.moves.is_some()
            || self.layers != LayerRules::default()
            || self.blocks == Some(Blocks::Floors)
    }

    /// Whether a flag makes holding every key the goal of a grid.
    fn wants_keys(&self) -> bool {
        self.layers.wants_keys || self.goal_names.iter().any(|name| name.eq_ignore_ascii_case("keys"))
    }

    fn check_for_graph(&self) -> Result<(), ReadError> {
        let is_for_grid = self.has_grid_flags() || self.mv.is_some() || self.blocks.is_some();
        match is_for_grid || self.rules.is_some_and(|rules| rules != Rules::Graph) {
            true => Err(ReadError::new(t!("grid-flags-with-graph"))),
            false => Ok(()),
        }
    }

    /// On a grid, each end must name a cell.
    fn check_end_names(&self) -> Result<(), ReadError> {
        let goals =
            self.goal_names.iter().filter(|name| !["none", "keys"].iter().any(|word| name.eq_ignore_ascii_case(word)));
        match self.start_names.iter().chain(goals).find(|name| parse_spot(name).is_none()) {
            Some(name) => Err(ReadError::new(t!("end-not-a-cell", found = error::quoted(name)))),
            None => Ok(()),
        }
    }

    fn check(&self) -> Result<(), ReadError> {
        match self.rules.filter(|rules| rules.is_judged() && self.has_grid_flags()) {
            Some(rules) => Err(ReadError::new(t!("grid-flags-with-judge", rules = rules.name()))),
            None => Ok(()),
        }
    }
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    options.check()?;
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(t!("input-over-limit", limit = MAX_BYTES >> 20)));
    }
    if let Some(format) = picture::format(bytes) {
        options.check_end_names()?;
        if options.implied_rules() == Some(Rules::Graph) {
            return Err(ReadError::new(t!("picture-is-no-graph")));
        }
        return maps::file(picture::cut(bytes, format, options)?, options, "", &|_| None);
    }
    foreign::refuse_by_magic(bytes)?;
    check_lines(bytes)?;
    let decoded = decode(bytes, options.encoding);
    let (text, options) = (&*decoded.text, &ReadOptions { encoding: Some(decoded.encoding), ..options.clone() });
    let cut = |record: SheetRecord| cut(text, options, beside, record);
    // Only an error needs to know where a cell stands, so that is looked up and not kept.
    let locate = |cell: usize| cut(SheetRecord::PlaceOf(cell)).ok()?.found;
    let as_grid = || match options.rules {
        Some(Rules::Graph) => Err(ReadError::new("")),
        _ => cut(SheetRecord::Cells).and_then(|sheet| maps::file(sheet, options, text, &locate)),
    };
    let file = match graph::form(text, options) {
        Some(form) => options
            .check_for_graph()
            .and_then(|()| foreign::refuse(text))
            .and_then(|()| graph::read(text, options, form)),
        None => {
            let file = options.check_end_names().and_then(|()| as_grid());
            file.map_err(|error| graph::asking(or_floors(error, text, options), text, options))
        }
    };
    file.map_err(|error| match error {
        error if decode::is_unicode(decoded.encoding) || text.is_ascii() => error,
        error => error.help(t!("encoding-help", encoding = decoded.encoding.name())),
    })
}

/// A file that is broken as rows is asked about if its size lines give floors.
fn or_floors(error: ReadError, text: &str, options: &ReadOptions) -> ReadError {
    let has_floors = || {
        let options = Choice::Blocks(Blocks::Floors).added_to(options);
        cut(text, &options, &|_| Err(ReadError::new("")), SheetRecord::Cells).is_ok_and(|sheet| {
            !sheet.symbols.has(crate::map::YOU)
                && sheet.cases.iter().any(|case| matches!(case.opening, sheet::Opening::Floors(2..)))
        })
    };
    let opens_with_size =
        text::lines(text).take(MOST_LINES_TO_SIZE).any(|line| matches!(numbers::leading(line).len(), 3 | 4));
    let is_free = options.blocks.is_none() && options.implied_rules().is_none_or(|rules| rules == Rules::Grid);
    match is_free && error.doubt().is_none() && opens_with_size && has_floors() {
        true => ReadError::new(t!("floors-uncertain"))
            .asking(Doubt { choices: vec![Choice::Blocks(Blocks::Floors)], ..Doubt::default() }),
        false => error,
    }
}

fn check_lines(bytes: &[u8]) -> Result<(), ReadError> {
    let mut rest = bytes;
    while let Some(stretch) = rest.get(..=MAX_LINE_BYTES) {
        let too_long = || ReadError::new(t!("line-over-limit", limit = MAX_LINE_BYTES >> 20));
        rest = &rest[memchr::memrchr2(b'\n', b'\r', stretch).ok_or_else(too_long)? + 1..];
    }
    Ok(())
}

fn cut(text: &str, options: &ReadOptions, beside: Beside<'_>, record: SheetRecord) -> Result<Sheet, ReadError> {
    foreign::refuse(text)?;
    let mut cutter = cases::Cutter::new(text, options, record);
    match text {
        _ if scenario::opens(text) => return scenario::cut(text, beside),
        _ if array::is_in(text, options.legend.as_ref()) => array::cut(&mut cutter)?,
        _ if foreign::is_json(text) => return Err(ReadError::new(t!("not-a-map", kind = "json"))),
        _ => cutter.cut()?,
    }
    cutter.finish()
}

/// Where the cell of this number, counted through all cases, stands in `text`.
pub(crate) fn cell_place(text: &str, options: &ReadOptions, cell: usize) -> Option<Range<usize>> {
    cut(text, options, &|_| Err(ReadError::new("")), SheetRecord::PlaceOf(cell)).ok()?.found
}

/// By case, where each field of a graph's edges stands in `text`.
pub(crate) fn field_places(text: &str, options: &ReadOptions) -> Vec<Vec<Range<usize>>> {
    graph::form(text, options).map(|form| graph::field_places(text, options, form)).unwrap_or_default()
}

/// Where each case stands in `text`, if it is of a form that can be written back.
pub(super) fn case_texts(text: &str, options: &ReadOptions) -> Option<Vec<CaseText>> {
    let sheet = cut(text, options, &|_| Err(ReadError::new("")), SheetRecord::Lines).ok()?;
    (sheet.form == Form::Text).then_some(sheet.texts)
}
