//! Reading graphs: `records` cuts the text, `draft` reads one case's edges, and `ask` knows a graph that does not say so.

mod ask;
mod draft;
mod records;
mod settings;

use std::ops::Range;
use std::sync::Arc;

pub(super) use ask::asking;

use super::error::quoted;
use super::line::mentions;
use super::text::{number, range_of, words};
use super::{FirstLine, Form, ReadError, ReadOptions};
use crate::map::graph::{EdgeForm, MAX_NODES};
use crate::map::{Map, MapFile, Rules};
use crate::words::t;
use draft::DraftGraph;
use records::{Decimal, GraphRecords, RecordStyle, is_dimacs, size_numbers};
use settings::GraphHeader;

/// The most nodes of all the cases of a file. A case counts as no fewer than the least.
const MOST_NODES_IN_ALL: usize = 4 * MAX_NODES;
const LEAST_CASE_NODES: usize = 128;
/// Words of the headings over a judge's sample.
const INPUT_WORDS: [&str; 5] = ["input", "sample", "输入", "样例", "輸入"];
const OUTPUT_WORDS: [&str; 3] = ["output", "输出", "輸出"];

/// How `text` gives its edges, where it or a flag says so.
pub(super) fn form(text: &str, options: &ReadOptions) -> Option<EdgeForm> {
    let is_free = options.implied_rules().is_none_or(|rules| rules == Rules::Graph);
    let own = || settings::stated_form(text).or_else(|| is_dimacs(text).then_some(EdgeForm::Directed));
    options.edges.or_else(|| own().filter(|_| is_free))
}

pub(super) fn read(text: &str, options: &ReadOptions, form: EdgeForm) -> Result<MapFile, ReadError> {
    let mut reader = GraphReader::new(text, options, form);
    reader.read()?;
    let decimals = reader.cases.iter().map(|case| case.draft.decimals).max().unwrap_or(0);
    let map = |(at, GraphCase { mut draft, header, form, .. }): (usize, GraphCase<'_>)| {
        draft.rescale(decimals);
        header.map(text, draft.finish(form)?, options).map(Arc::new).map_err(|error| error.in_case(at + 1))
    };
    let maps: Vec<Arc<Map>> = reader.cases.into_iter().enumerate().map(map).collect::<Result<_, _>>()?;
    let reading = reader.notes.into_iter().reduce(|first, next| t!("clauses", first, next));
    let warnings = Vec::from_iter(reader.warning);
    Ok(MapFile { reading, warning_count: warnings.len(), warnings, form: Form::Edges, ..MapFile::of(maps) })
}

/// By case, where each field of its edges, or of its table, stands in `text`.
pub(super) fn field_places(text: &str, options: &ReadOptions, form: EdgeForm) -> Vec<Vec<Range<usize>>> {
    let mut reader = GraphReader::new(text, options, form);
    let places = |GraphCase { draft, form, records, .. }: &GraphCase<'_>| {
        let count = if *form == EdgeForm::Matrix { draft.names.len() } else { draft.edge_count() };
        // A table's side may stand above it.
        let rows = records.filter(|record| words(record).nth(1).is_some()).take(count);
        rows.flat_map(words).map(|word| range_of(text, word)).collect()
    };
    reader.read().map(|()| reader.cases.iter().map(places).collect()).unwrap_or_default()
}

struct GraphCase<'a> {
    /// From its first edge on.
    records: GraphRecords<'a>,
    draft: DraftGraph<'a>,
    header: GraphHeader<'a>,
    form: EdgeForm,
}

struct GraphReader<'a> {
    text: &'a str,
    options: &'a ReadOptions,
    form: EdgeForm,
    records: GraphRecords<'a>,
    /// For the case that comes next.
    header: GraphHeader<'a>,
    cases: Vec<GraphCase<'a>>,
    /// Whether the cases have size lines.
    is_sized: bool,
    notes: Vec<String>,
    warning: Option<String>,
}

impl<'a> GraphReader<'a> {
    fn new(text: &'a str, options: &'a ReadOptions, form: EdgeForm) -> Self {
        let records =
            GraphRecords { rest: text, style: if is_dimacs(text) { RecordStyle::Dimacs } else { RecordStyle::Lines } };
        let (header, cases, notes) = Default::default();
        Self { text, options, form, records, header, cases, is_sized: false, notes, warning: None }
    }

    /// The next record that is no header and no heading over the input. It is not taken.
    fn peek(&mut self) -> Result<Option<&'a str>, ReadError> {
        while let Some(record) = self.records.clone().next() {
            let is_heading =
                mentions(record, &INPUT_WORDS) && !mentions(record, &OUTPUT_WORDS) && !record.contains('=');
            let is_skipped = is_heading && self.cases.is_empty() && !is_costed(record);
            if !self.header.take(self.text, record)? && !is_skipped {
                return Ok(Some(record));
            }
            self.records.next();
        }
        Ok(None)
    }

    fn keep(&mut self, draft: DraftGraph<'a>, records: GraphRecords<'a>) {
        let header = std::mem::take(&mut self.header);
        self.form = self.options.edges.or(header.form).unwrap_or(self.form);
        self.cases.push(GraphCase { records, draft, header, form: self.form });
    }

    fn read(&mut self) -> Result<(), ReadError> {
        let no_graph = || ReadError::new(t!("no-edges"));
        let mut first = self.peek()?.ok_or_else(no_graph)?;
        let rest = &self.text[range_of(self.text, first).start..];
        if self.records.style == RecordStyle::Lines && RecordStyle::of(first, rest) == RecordStyle::Literal {
            self.records = GraphRecords { rest, style: RecordStyle::Literal };
            return self.read_literal();
        }
        if self.records.style == RecordStyle::Dimacs {
            self.is_sized = true;
            return self.read_sized();
        }
        if self.form != EdgeForm::Matrix && self.is_title(first) {
            self.notes.push(t!("note-heading", text = quoted(first)));
            self.records.next();
            first = self.peek()?.ok_or_else(no_graph)?;
        }
        self.is_sized = self.form != EdgeForm::Matrix && self.is_size_line(first);
        if self.is_sized {
            return self.read_sized();
        }
        let (mut draft, records) = (DraftGraph::new(self.text), self.records);
        if self.form == EdgeForm::Matrix {
            self.records.next();
            draft.read_matrix(&mut self.records, first)?;
            self.refuse_more()?;
        } else {
            let is_input = |record: &&str| {
                is_costed(record)
                    || record.starts_with(|c: char| c.is_ascii_digit())
                    || !mentions(record, &OUTPUT_WORDS)
            };
            draft.read_named(self.records.take_while(is_input))?;
        }
        if draft.names.len() == 0 {
            return Err(no_graph());
        }
        self.keep(draft, records);
        Ok(())
    }

    fn refuse_more(&mut self) -> Result<(), ReadError> {
        match self.records.next().filter(|record| !mentions(record, &OUTPUT_WORDS)) {
            Some(record) => Err(ReadError::at(self.text, record, t!("matrix-goes-on"))),
            None => Ok(()),
        }
    }

    /// Words alone, above numbers or above edges with costs: a title, or the names of the columns.
    fn is_title(&self, first: &str) -> bool {
        let has_number = |record: &str| words(record).take(4).any(|word| Decimal::read(word).is_some());
        !has_number(first)
            && self.records.clone().nth(1).is_some_and(|next| is_costed(next) || size_numbers(next).is_some())
    }

    /// Two or three numbers could be an edge too. They are a size where the edges below keep to either of them.
    fn is_size_line(&self, first: &str) -> bool {
        let (Some(numbers), below) = (size_numbers(first), self.records.skip(1)) else { return false };
        let width = below.clone().next().map(|next| words(next).take(5).count());
        match (&numbers[..], self.options.first_line) {
            (_, Some(line)) => line == FirstLine::Skip,
            ([_, edges, ..], _) if width.is_none() => *edges == 0 || numbers.len() == 4,
            ([nodes, edges, ends @ ..], _) if width == Some(numbers.len()) && numbers.len() < 4 => {
                let is_node = |node: &i64| (0..=*nodes).contains(node);
                let is_edge =
                    |record: &str| words(record).take(2).all(|word| number(word).as_ref().is_some_and(is_node));
                let listed = below.take_while(|record| !mentions(record, &OUTPUT_WORDS));
                let has_count = || listed.clone().take((*edges as usize).saturating_add(1)).count() as i64 == *edges;
                *nodes > 0
                    && *edges > 0
                    && ends.iter().all(is_node)
                    && (listed.clone().take((*edges as usize).min(records::SAMPLE_LINES)).all(is_edge) || has_count())
            }
            _ => true,
        }
    }

    fn read_sized(&mut self) -> Result<(), ReadError> {
        let singles = self.records.take(3).take_while(|record| number(record).is_some()).count();
        let count = (singles % 2 == 1).then(|| self.records.next()).flatten();
        let mut nodes_in_all = 0;
        while let Some(line) = self.peek()?.filter(|line| !mentions(line, &OUTPUT_WORDS)) {
            self.records.next();
            let mut numbers = size_numbers(line).unwrap_or_default();
            if numbers.iter().all(|&number| number == 0) && !numbers.is_empty() && !self.cases.is_empty() {
                break;
            } else if numbers.len() == 1 {
                numbers.extend(self.records.next().and_then(size_numbers).unwrap_or_default());
            }
            let (case, records) = (self.cases.len() + 1, self.records);
            let draft = self.read_case(line, &numbers, count.is_some()).map_err(|error| match numbers.len() {
                _ if case > 1 && count.is_none() => error.help(t!("after-edges-help")),
                2 | 3 if case == 1 && count.is_none() && error.line().is_some() && self.could_be_edge(line) => {
                    error.help(t!("size-or-edge-help"))
                }
                _ => error.in_case(case),
            })?;
            nodes_in_all += draft.names.len().max(LEAST_CASE_NODES);
            if nodes_in_all > MOST_NODES_IN_ALL {
                return Err(ReadError::at(
                    self.text,
                    line,
                    t!("too-many-graphs", limit = MOST_NODES_IN_ALL, least = LEAST_CASE_NODES),
                ));
            }
            self.keep(draft, records);
        }
        let found = self.cases.len();
        if let Some(count) = count.filter(|count| number(count) != Some(found as i64)) {
            self.warning =
                Some(t!("wrong-count", line = super::error::line_of(self.text, count), value = count, found));
        }
        if found == 0 { Err(ReadError::new(t!("no-edges"))) } else { Ok(()) }
    }

    /// Whether the record below `line` has as many fields.
    fn could_be_edge(&self, line: &str) -> bool {
        let mut below = GraphRecords { rest: super::text::after(self.text, line), ..self.records };
        below.next().is_some_and(|next| words(next).take(5).count() == words(line).count())
    }

    fn read_case(&mut self, line: &'a str, numbers: &[i64], is_counted: bool) -> Result<DraftGraph<'a>, ReadError> {
        let fail = |cause: String| ReadError::at(self.text, line, cause);
        let (nodes, edges, ends) = match numbers {
            [nodes, edges, ends @ ..] if *nodes > 0 && *edges >= 0 && ends.len() <= 2 => {
                (*nodes as usize, *edges as usize, ends)
            }
            _ => return Err(fail(t!("bad-graph-size", found = quoted(line)))),
        };
        if nodes > MAX_NODES {
            return Err(fail(t!("too-many-nodes", limit = MAX_NODES)));
        } else if edges == 0 && !self.cases.is_empty() && !is_counted && self.header.form.is_none() {
            // Such as a start and a goal after the edges.
            return Err(fail(t!("bad-graph-size", found = quoted(line))));
        }
        self.header.take_ends(line, ends);
        let mut draft = DraftGraph::new(self.text);
        draft.read_counted(&mut self.records, line, nodes, Some(edges), ends)?;
        Ok(draft)
    }

    /// One array, and the numbers that are assigned beside it.
    fn read_literal(&mut self) -> Result<(), ReadError> {
        if let Some(bracket) = self.records.lone_bracket() {
            return Err(ReadError::at(self.text, bracket, t!("lone-bracket")));
        }
        let (mut draft, assigned) = (DraftGraph::new(self.text), settings::assignments(self.records.rest));
        let (nodes, records) = (self.header.take_assigned(&assigned, &mut self.notes), self.records);
        match nodes.map(|word| (word, number(word).unwrap_or(0))) {
            _ if self.form == EdgeForm::Matrix => {
                let first = self.records.next().ok_or_else(|| ReadError::new(t!("no-edges")))?;
                draft.read_matrix(&mut self.records, first)?;
                self.refuse_more()?;
            }
            Some((word, nodes)) if !(1..=MAX_NODES as i64).contains(&nodes) => {
                return Err(ReadError::at(self.text, word, t!("too-many-nodes", limit = MAX_NODES)));
            }
            Some((word, nodes)) => {
                draft.read_counted(&mut self.records, word, nodes as usize, None, &self.header.numbered_ends())?
            }
            None => draft.read_named(self.records)?,
        }
        if draft.names.len() == 0 {
            return Err(ReadError::new(t!("no-edges")));
        }
        self.keep(draft, records);
        Ok(())
    }
}

/// Whether it has two fields and then a number.
fn is_costed(record: &str) -> bool {
    words(record).take(4).count() == 3 && words(record).nth(2).and_then(Decimal::read).is_some()
}
