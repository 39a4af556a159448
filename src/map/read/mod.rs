//! The one reader behind every command:
//!
//! ```text
//! bytes → text → outline → readings → maps
//! ```
//!
//! The `outline` takes our header, the titles and the sample's output off the text. What is left is tried as a `grid`
//! or a `graph`, by a `format` or by the parser of `literal`s. A reading fits only if it accounts for every line and
//! every number. Nothing is guessed: where two readings fit, the error carries a [`Doubt`].

mod array;
mod bare;
pub(crate) mod cause;
mod columns;
mod decode;
mod doubt;
mod error;
pub(crate) mod excerpt;
mod file;
mod foreign;
pub(crate) mod format;
mod graph;
mod grid;
mod grids;
mod line;
mod literal;
mod maps;
mod meanings;
mod moving_ai;
mod options;
mod outline;
mod picture;
mod propose;
mod readings;
mod rows;
mod scenario;
mod sheet;
mod sized;
pub(crate) mod statement;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod trials;
mod weight;

use std::io;

use cause::{Cause, Help};
pub(crate) use decode::decode;
pub(super) use decode::{Decoded, encode};
pub(crate) use doubt::{Choice, Doubt};
pub use error::ReadError;
pub use file::MapFile;
pub(crate) use file::Sample;
pub(crate) use format::{Field, Format};
use graph::Offer;
pub(super) use maps::Maps;
pub use options::ReadOptions;
pub(crate) use options::{Blocks, EndsGuess, FirstLine};
use outline::Outline;
pub(super) use outline::header::MOST_PLACE;
pub(crate) use outline::{SampleText, problem_text};
use readings::Stop;
pub(crate) use scenario::StatedCost;
pub(super) use sheet::{CaseText, Form};
pub(crate) use task::with_options;
pub(crate) use text::{lines, parse_cell, parse_spot};
pub(super) use weight::Weight;

use super::Rules;

/// The most input that is read.
pub(crate) const MAX_BYTES: usize = 128 << 20;
/// The longest line: room for the largest map as one array.
const MAX_LINE_BYTES: usize = 64 << 20;

/// Gives the file of some name that lies beside the one being read.
pub(crate) type Beside<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

pub(super) fn read(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    let mut file = read_bytes(bytes, options, beside)?;
    *file.statement = options.statement.or(&file.statement);
    check_statement(&file)?;
    Ok(file)
}

/// Refuses whatever of a statement would be passed over.
fn check_statement(file: &MapFile) -> Result<(), Cause> {
    let rules = file.cases[0].rules();
    if rules.is_judged() && !file.statement.is_empty() {
        return Err(Cause::JudgeHasStatement(rules));
    }
    // Every map has a size, whether or not a line gives it.
    let has = |field: &Field| match field {
        Field::Cases => true,
        Field::Nodes | Field::Edges | Field::Weight => rules == Rules::Graph,
        Field::Rows | Field::Cols => rules != Rules::Graph,
        Field::From | Field::To | Field::Row | Field::NegatedWeight | Field::Unused => false,
        _ => file.layout.format.as_ref().is_some_and(|format| format.has(field)),
    };
    file.statement.limits.check(has).map_err(Cause::BadLimits)
}

fn read_bytes(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::InputOverLimit.into());
    }
    if let Some(format) = picture::format(bytes) {
        options.check_for_grid()?;
        if options.implied_rules() == Some(Rules::Graph) || options.format.is_some() {
            return Err(Cause::PictureIsNoGraph.into());
        }
        return maps::file(picture::cut(bytes, format, options)?, options, "", &|_| None);
    }
    foreign::refuse_by_magic(bytes)?;
    check_lines(bytes)?;
    let Decoded { text, encoding } = decode(bytes, options.encoding);
    match read_text(&text, &ReadOptions { encoding: Some(encoding), ..options.clone() }, beside) {
        Ok(file) => Ok(MapFile { labelled: file.layout.labelled(&text).into(), ..file }),
        Err(error) if decode::is_unicode(encoding) || text.is_ascii() => Err(error.quoting(&text)),
        Err(error) => Err(error.quoting(&text).help(Help::Encoding(encoding.name()))),
    }
}

fn check_lines(bytes: &[u8]) -> Result<(), ReadError> {
    let mut rest = bytes;
    while let Some(stretch) = rest.get(..=MAX_LINE_BYTES) {
        rest = &rest[memchr::memrchr2(b'\n', b'\r', stretch).ok_or(Cause::LineOverLimit)? + 1..];
    }
    Ok(())
}

fn read_text(text: &str, options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    foreign::refuse(text)?;
    if scenario::opens(text) {
        options.check_for_grid()?;
        return maps::file(scenario::cut(text, beside)?, options, text, &|_| None);
    } else if graph::dimacs::is_in(text) {
        return graph::dimacs::read(text, options);
    }
    let outline = Outline::of(text, options);
    let has_output = outline.as_ref().is_ok_and(Outline::has_output);
    let statement = outline.as_ref().map(|outline| outline.parts[0].settings.statement.clone()).unwrap_or_default();
    let file = match outline {
        Ok(outline) if outline.is_graph => graph::read(&outline, options),
        Err(error) if options.implied_rules() == Some(Rules::Graph) => Err(error),
        Ok(outline) => grid::read(&outline, options).map_err(|stop| with_graph_readings(stop, text, options)),
        Err(error) => Err(with_graph_readings(Stop::at_place(error), text, options)),
    };
    let file = file.map_err(|error| if has_output { error.with_output() } else { error })?;
    Ok(MapFile { statement: Box::new(statement), ..file })
}

/// No graph is read without a word from the user, since no edge list says whether it is directed. So a file that is no
/// clear grid is asked about with all its readings: those as a `grid`, and those as a graph.
fn with_graph_readings(grid: Stop, text: &str, options: &ReadOptions) -> ReadError {
    let Offer { choices, is_likely, is_plausible, stop } = graph::offer(text, &options.without_grid_flags());
    if options.implied_rules().is_some() || options.mv.is_some() || options.blocks.is_some() {
        return if is_likely { grid.error.help(Help::Edges) } else { grid.error };
    }
    match grid.error.doubt().cloned() {
        None if choices.is_empty() => {
            match stop.filter(|stop| stop.progress > grid.progress && stop.error.cause().is_about_edges()) {
                Some(stop) => stop.error,
                None => grid.error,
            }
        }
        Some(doubt) if !is_likely && is_plausible => grid.error.asking(doubt.listed()).also_asking(choices),
        Some(_) if !is_likely => grid.error.also_asking(choices),
        // A broken grid whose lines happen to be edges too is told of as a grid.
        None if !is_likely && grid.progress > 0 && !grid.error.cause().is_about_layout() => grid.error,
        doubt => {
            let doubt = doubt.unwrap_or_default().listed();
            let could_be_grid = doubt.choices.iter().any(|choice| choice.flags().is_some());
            let choices = choices.into_iter().chain(doubt.choices).collect();
            ReadError::from(Cause::EdgesUncertain { could_be_grid }).asking(Doubt { choices, ..doubt })
        }
    }
}
