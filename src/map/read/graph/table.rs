//! A table of edges, whose columns are found by their names.

use std::borrow::Cow;

use super::draft::Draft;
use super::fit::{Drafts, Fit, Numbering};
use super::names::Name;
use super::records::{Record, TableField, delimiter_of, records};
use super::{Input, direction_of};
use crate::map::read::cause::{Cause, Help};
use crate::map::read::columns::{are_named, field_named, is_numeric};
use crate::map::read::format::layout::{LabelledLine, Layout, Stretch};
use crate::map::read::format::{Direction, Field, Format, Line};
use crate::map::read::outline::Part;
use crate::map::read::readings::{Reading, Readings, Stop};
use crate::map::read::text::{Quote, range_of, words};
use crate::map::read::weight::Weight;
use crate::map::read::{Choice, FirstLine, ReadError};
use crate::words::{list, t};

/// What a column holds shows within so many records.
const SAMPLE_RECORDS: usize = 100;

/// Whether the first line of `part` is names that we do not know: it has no number, and no later line shares its words.
fn has_unknown_names(part: &Part<'_>) -> bool {
    let mut records = records(part).map(Record::unindented);
    let Some(first) = records.next().filter(|first| !first.texts().any(is_numeric)) else { return false };
    let mut below = records.peekable();
    match below.peek() {
        Some(second) if second.fields.len() != first.fields.len() => false,
        Some(second) if first.fields.len() > 2 => second.texts().any(is_numeric),
        Some(_) => below.all(|record| record.texts().all(|own| first.texts().all(|name| name != own))),
        None => false,
    }
}

/// Whether `part` is a table, and not lines that a format would read as well.
pub(super) fn is_table(part: &Part<'_>) -> bool {
    let Some(first) = records(part).next().map(Record::unindented) else { return false };
    let is_plain = |text: &str| Weight::read(text).is_some();
    // In `A, B 5` the comma is only a separator.
    let is_spaced =
        first.fields.len() == 2 && words(first.line).nth(2).is_some_and(is_plain) && !first.line.contains('"');
    let is_delimited =
        delimiter_of(part).is_some() && first.fields.len() > 1 && !first.texts().all(is_plain) && !is_spaced;
    let suits_format = part.settings.format.as_ref().is_none_or(|format| format.is_bare() && !format.has_cases);
    part.count.is_none() && suits_format && (is_delimited || are_named(first.texts()) || has_unknown_names(part))
}

/// One way to read the columns.
struct Columns {
    line: Line,
    has_names: bool,
    choice: Choice,
    is_usual: bool,
}

fn format_choice(line: &Line, names: &Record<'_>) -> Choice {
    let labelled = LabelledLine::of_columns(&line.fields, names.texts());
    Choice::Format(Format { has_cases: false, lines: vec![line.clone()] }, vec![labelled])
}

/// The ways to read a table whose `first` record names its columns. Several mean that a column of numbers is unclear.
fn by_names(part: &Part<'_>, first: &Record<'_>) -> Vec<Columns> {
    let sample: Vec<Record<'_>> = records(part).skip(1).take(SAMPLE_RECORDS).collect();
    let holds_numbers = |column: usize| sample.iter().any(|record| record.texts().nth(column).is_some_and(is_numeric));
    let named: Vec<Option<Field>> = first.texts().map(field_named).collect();
    let is_weight = |column: &usize| named[*column] == Some(Field::Weight);
    let mut weights: Vec<usize> =
        (0..named.len()).filter(|&at| is_weight(&at) || named[at].is_none() && holds_numbers(at)).collect();
    weights.sort_by_key(|column| !is_weight(column));
    let is_usual = weights.len() < 2 && weights.iter().all(is_weight);
    let unweighted = (!weights.iter().any(is_weight)).then_some(None);
    let columns = |weight: Option<usize>| {
        let field = |(at, field): (usize, &Option<Field>)| match field {
            _ if Some(at) == weight => Field::Weight,
            Some(end @ (Field::From | Field::To)) => end.clone(),
            _ => Field::Unused,
        };
        let line = Line::to_end(named.iter().enumerate().map(field));
        Columns { choice: format_choice(&line, first), line, has_names: true, is_usual }
    };
    weights.iter().copied().map(Some).chain(unweighted).map(columns).collect()
}

/// The ways to read the columns of `part`.
fn columns(input: Input<'_>, part: &Part<'_>) -> Vec<Columns> {
    let Some(first) = records(part).next() else { return Vec::new() };
    let is_told = input.outline.first_line == Some(FirstLine::Row);
    let stated = part.settings.format.as_ref().map(|format| format.lines[0].clone());
    let usual =
        |line: Line, has_names: bool| vec![Columns { line, has_names, choice: Choice::NOTHING, is_usual: true }];
    if are_named(first.texts()) && !is_told {
        return stated.map_or_else(|| by_names(part, &first), |line| usual(line, true));
    }
    let first = first.unindented();
    let in_order = [Field::From, Field::To, Field::Weight].into_iter().chain(std::iter::repeat(Field::Unused));
    let line = stated.clone().unwrap_or_else(|| Line::to_end(in_order.take(first.fields.len().max(2))));
    let wide =
        if line.has(&Field::Unused) && stated.is_none() { format_choice(&line, &first) } else { Choice::NOTHING };
    // Under our own header, two words have always been an edge.
    let is_edge = is_told || first.fields.len() == 2 && (input.has_own_header() || stated.is_some());
    if is_edge || !has_unknown_names(part) {
        return vec![Columns { is_usual: wide == Choice::NOTHING, line, has_names: false, choice: wide }];
    }
    let columns = |first: FirstLine| {
        let choice = Choice::FirstLine(first).and(wide.clone());
        Columns { line: line.clone(), has_names: first == FirstLine::Skip, choice, is_usual: false }
    };
    [FirstLine::Skip, FirstLine::Row].map(columns).into()
}

/// A weight as its plain digits. Between semicolons a comma is a decimal point, unless it could also part thousands.
fn plain_weight<'a>(field: &'a TableField<'_>, by: Option<char>) -> Cow<'a, str> {
    match field.text.split_once(',') {
        Some((whole, decimals)) if by != Some(',') && decimals.len() != 3 => format!("{whole}.{decimals}").into(),
        _ => Cow::Borrowed(&field.text),
    }
}

fn read_part<'a>(
    input: Input<'a>,
    part: &'a Part<'a>,
    columns: &Columns,
    layout: &mut Layout,
) -> Result<Draft<'a>, ReadError> {
    let (text, line, by) = (input.outline.text, &columns.line, delimiter_of(part));
    let direction = line.direction.unwrap_or(direction_of(input.form_of(part)));
    let (mut draft, mut stretch) =
        (Draft::of_edges(text, None, None, direction != Direction::TwoWay), Stretch::new(line));
    let is_named = columns.has_names && records(part).next().is_some_and(|first| are_named(first.texts()));
    for record in records(part).skip(columns.has_names.into()) {
        let Record { line: written, fields } = if is_named { record } else { record.unindented() };
        let of = |wanted: &[Field]| {
            let column = line.fields.iter().position(|field| wanted.contains(field))?;
            Some(fields.get(column).filter(|field| !field.text.is_empty()))
        };
        let weight = of(&[Field::Weight, Field::NegatedWeight]);
        let mut node = |field: &TableField<'a>| draft.node(Name::of(field.text.clone()), field.place);
        match (of(&[Field::From]).flatten(), of(&[Field::To]).flatten(), weight) {
            // Under the names of the columns, a node may stand alone because it has no edge.
            (Some(from), None, None | Some(None)) if is_named => {
                node(from)?;
            }
            (Some(from), Some(to), None | Some(Some(_))) if fields.len() <= line.fields.len() => {
                let ends = [node(from)?, node(to)?];
                let weight = weight
                    .flatten()
                    .map_or(Ok(Weight::ONE), |field| draft.weight(&plain_weight(field, by), field.place))?;
                draft.add(
                    ends,
                    if line.has(&Field::NegatedWeight) { weight.negated() } else { weight },
                    direction,
                    written,
                );
            }
            _ => {
                let expected = Line::once(line.fields.clone());
                return Err(Cause::WrongFields { expected, found: Quote::of(written) }.at(text, written));
            }
        }
        if stretch.len == 0 {
            stretch.fields = fields.iter().map(|field| range_of(text, field.place)).collect();
        }
        stretch.add(text, written, layout.is_whole);
    }
    layout.add_case(vec![stretch]);
    Ok(draft)
}

/// What the line that says how a table was read holds.
fn notes(part: &Part<'_>, columns: &Columns) -> Vec<String> {
    let names = records(part).next().filter(|_| columns.has_names);
    let names: Vec<(&Field, &str)> =
        names.iter().flat_map(|names| columns.line.fields.iter().zip(names.texts())).collect();
    let name = |wanted: Field| names.iter().find(|(field, _)| **field == wanted).map(|(_, name)| Quote::of(name));
    let Some((from, to)) = name(Field::From).zip(name(Field::To)) else {
        return vec![t!("note-format", format = columns.line)];
    };
    let is_unused = |(field, name): &&(&Field, &str)| **field == Field::Unused && !name.is_empty();
    let unused: Vec<Quote> = names.iter().filter(is_unused).map(|(_, name)| Quote::of(name)).collect();
    let weight = name(Field::Weight).map(|weight| t!("note-weight-column", weight));
    let unused = (!unused.is_empty()).then(|| t!("note-unused-columns", names = list(&unused), count = unused.len()));
    [t!("note-columns", from, to)].into_iter().chain(weight).chain(unused).collect()
}

/// Reads every part. The first is read by these `columns`, and so is any other whose own are not clear.
fn read<'a>(input: Input<'a>, first: &Columns) -> Result<Fit, ReadError> {
    let (outline, mut drafts, mut end) = (input.outline, Drafts::default(), 0);
    let mut layout = Layout::new(input.options.keeps_layout);
    for (number, part) in (1..).zip(&outline.parts) {
        let own = (number > 1).then(|| columns(input, part)).and_then(|own| own.into_iter().find(|own| own.is_usual));
        let draft = read_part(input, part, own.as_ref().unwrap_or(first), &mut layout)
            .map_err(|error| error.in_case(number))?;
        let bytes = std::mem::replace(&mut end, range_of(outline.text, part.body).end)..end;
        drafts.add(outline.text, part.body, draft, outline.header(part, true, bytes), None)?;
    }
    let notes = if input.has_own_header() && !first.has_names { Vec::new() } else { notes(&outline.parts[0], first) };
    let (cases, part_ends) = (drafts.finish(Numbering::ByFile)?, (1..=outline.parts.len()).collect());
    let has_graph_form = records(&outline.parts[0]).next().is_some_and(|first| are_named(first.texts()));
    Ok(Fit { cases, layout, part_ends, notes, has_graph_form, ..Fit::default() })
}

pub(super) fn readings(input: Input<'_>) -> Readings<Fit> {
    let (part, mut readings) = (&input.outline.parts[0], Readings::default());
    for columns in columns(input, part) {
        let stop = |error: ReadError| match part.settings.format {
            Some(_) => Stop::past_place(error),
            None => Stop::past_place(
                error.help(Help::Format(Format { has_cases: false, lines: vec![columns.line.clone()] })),
            ),
        };
        let reading = |value: Fit| Reading { value, choice: columns.choice.clone(), is_usual: columns.is_usual };
        readings.add(read(input, &columns).map(reading).map_err(stop), |_, _| false);
    }
    readings
}

/// What is unclear where the first line of a table does not settle its columns.
pub(super) fn question(text: &str, part: &Part<'_>) -> ReadError {
    let Some(first) = records(part).next() else { return Cause::NoGraph.into() };
    let cause = if has_unknown_names(part) && !are_named(first.texts()) {
        Cause::UnknownColumns(Quote::of(first.line))
    } else {
        Cause::ColumnsUncertain
    };
    cause.at(text, first.line)
}
