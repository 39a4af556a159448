//! A matrix whose rows, columns or both have labels. The labels are the names of its nodes.

use std::collections::HashSet;

use super::Input;
use super::draft::Draft;
use super::fit::{Drafts, Fit, Numbering};
use super::matrix::{Matrix, NoEdge, is_infinity};
use super::names::Name;
use super::records::{Record, TableField, records};
use crate::map::read::ReadError;
use crate::map::read::cause::Cause;
use crate::map::read::format::layout::{Layout, Stretch};
use crate::map::read::format::{Field, Line};
use crate::map::read::outline::Part;
use crate::map::read::text::{Quote, range_of};
use crate::map::read::weight::Weight;
use crate::words::t;

/// The labels of a matrix. Either list may be empty.
pub(super) struct Labels<'a> {
    columns: Vec<TableField<'a>>,
    rows: Vec<TableField<'a>>,
}

fn is_name(field: &TableField<'_>) -> bool {
    Weight::read(&field.text).is_none() && !is_infinity(&field.text) && field.text.contains(char::is_alphanumeric)
}

fn names<'a>(fields: &'a [TableField<'_>]) -> HashSet<&'a str> {
    fields.iter().map(|field| &*field.text).collect()
}

/// Whether they are all different, and all words.
fn are_names(fields: &[TableField<'_>]) -> bool {
    fields.len() > 1 && fields.iter().all(is_name) && names(fields).len() == fields.len()
}

impl<'a> Labels<'a> {
    pub(super) fn of(part: &'a Part<'a>) -> Option<Self> {
        let mut records = records(part).map(Record::unindented);
        let (top, second) = (records.next()?.fields, records.next()?);
        let has_corner = top.len() == second.fields.len();
        // A symmetric matrix has its first row down its first column too, but then its corner is a cell like the others.
        let is_cell = |corner: &TableField<'_>| Weight::read(&corner.text).is_some() || is_infinity(&corner.text);
        let is_plain =
            has_corner && (is_cell(&top[0]) || !are_names(&top[1..]) && second.texts().any(|cell| cell == top[0].text));
        if part.settings.format.is_some() || top.is_empty() || is_plain {
            return None;
        }
        let below = [second].into_iter().chain(records).take(top.len() + 1);
        let left: Vec<TableField<'a>> = below.filter_map(|record| record.fields.into_iter().next()).collect();
        let columns = &top[top.len().saturating_sub(left.len())..];
        let all_left: Vec<TableField<'a>> = top.iter().take(1).chain(&left).cloned().collect();
        match () {
            _ if columns.len() < top.len() && is_cell(&top[0]) => None,
            _ if left.len() > 1
                && names(columns) == names(&left)
                && names(&left).len() == left.len()
                && top.len() <= left.len() + 1 =>
            {
                Some(Self { columns: columns.to_vec(), rows: left })
            }
            _ if are_names(&top) => Some(Self { columns: top, rows: Vec::new() }),
            _ => are_names(&all_left).then_some(Self { columns: Vec::new(), rows: all_left }),
        }
    }
}

fn read_part<'a>(
    input: Input<'a>,
    part: &'a Part<'a>,
    no_edge: &mut NoEdge<'a>,
    layout: &mut Layout,
) -> Result<Draft<'a>, ReadError> {
    let text = input.outline.text;
    let Labels { columns, rows } =
        Labels::of(part).ok_or_else(|| Cause::MatrixLacksLabels.at(text, part.body.trim()))?;
    let mut draft = Draft::of_edges(text, None, None, true);
    let mut node = |label: &TableField<'a>| draft.node(Name::of(label.text.clone()), label.place);
    rows.iter().try_for_each(|label| node(label).map(drop))?;
    let column_nodes: Vec<u32> = columns.iter().map(node).collect::<Result<_, _>>()?;
    let side = draft.node_count();
    let mut matrix = Matrix::new(text, draft, side, input.no_edge_values(part));
    matrix.columns = column_nodes;
    let mut stretch = Stretch::new(&Line::to_end([Field::Row]));
    for record in records(part).skip(usize::from(!columns.is_empty())) {
        let record = if rows.is_empty() { record } else { record.unindented() };
        let cells = &record.fields[usize::from(!rows.is_empty())..];
        if let Some(word) = cells.first().filter(|_| rows.is_empty() && cells.len() == side + 1) {
            return Err(Cause::LabelNotAbove(Quote::of(&word.text)).at(text, word.place));
        }
        // A spreadsheet leaves out the empty cells at the end of a row.
        let blanks = if record.line.contains([',', ';', '\t']) { side.saturating_sub(cells.len()) } else { 0 };
        let places = cells.iter().map(|cell| cell.place).chain(std::iter::repeat_n(&record.line[..0], blanks));
        matrix.add_row(record.line, places, no_edge)?;
        stretch.add(text, record.line, layout.is_whole);
    }
    layout.add_case(vec![stretch]);
    matrix.finish(part.body.trim_start())
}

pub(super) fn read(input: Input<'_>) -> Result<Fit, ReadError> {
    let (outline, mut drafts, mut no_edge, mut end) = (input.outline, Drafts::default(), NoEdge::default(), 0);
    let mut layout = Layout::new(input.options.keeps_layout);
    for (number, part) in (1..).zip(&outline.parts) {
        let draft = read_part(input, part, &mut no_edge, &mut layout).map_err(|error| error.in_case(number))?;
        let bytes = std::mem::replace(&mut end, range_of(outline.text, part.body).end)..end;
        drafts.add(outline.text, part.body, draft, outline.header(part, true, bytes), None)?;
    }
    Ok(Fit {
        cases: drafts.finish(Numbering::ByFile)?,
        layout,
        part_ends: (1..=outline.parts.len()).collect(),
        notes: vec![t!("note-matrix-labels")],
        question: no_edge.question(outline.text),
        ..Fit::default()
    })
}
