//! A graph in source code or JSON: which literal it is, and what the constants beside it say.

use std::collections::HashSet;

use super::draft::NodeCount;
use super::fit::{Case, Drafts, Fit, Numbering};
use super::literals::LiteralReader;
use super::matrix::NoEdge;
use super::shapes::{self, Candidate, Shape, is_constant};
use super::{Input, direction_of};
use crate::map::read::cause::{Cause, Help};
use crate::map::read::format::Field;
use crate::map::read::format::layout::{Layout, Stretch};
use crate::map::read::literal::{APPENDS, Call, Constant, Program, UNNAMED, plain_name};
use crate::map::read::outline::Part;
use crate::map::read::outline::header::Given;
use crate::map::read::readings::{Reading, Readings, Stop};
use crate::map::read::text::{Quote, mentions, number, range_of, words};
use crate::map::read::{Choice, Doubt, ReadError};
use crate::map::{EdgeForm, Node};
use crate::words::t;

/// Each list has its best name first, so `k` is the start only where nothing else is.
const SIZE_NAMES: [&str; 7] = ["n", "v", "numnodes", "numvertices", "nodecount", "nodes", "vertices"];
const START_NAMES: [&str; 7] = ["src", "source", "start", "startnode", "起点", "s", "k"];
const GOAL_NAMES: [&str; 8] = ["dst", "dest", "destination", "target", "end", "endnode", "goal", "终点"];
/// What arrays of edges are usually called, and functions that search.
const EDGE_NAMES: [&str; 7] = ["edge", "times", "flights", "road", "connection", "graph", "adj"];
const SEARCH_NAMES: [&str; 5] = ["dijkstra", "bellman", "spfa", "bfs", "shortest"];
/// The other methods by which a program changes what a list or a dictionary holds.
const OTHER_CHANGES: [&str; 5] = ["extend", "insert", "update", "remove", "pop"];
/// The most unused numbers that a note names.
const MOST_NOTES: usize = 3;

/// One part of the outline, parsed.
struct Source<'a> {
    part: &'a Part<'a>,
    program: Program<'a>,
    candidates: Vec<Candidate<'a>>,
}

/// Numbers or names that could be the start of a case, though nothing says so.
struct PossibleStarts<'a> {
    case: usize,
    words: Vec<&'a str>,
    /// Whether to ask even if none of them is a node other than the first.
    must_ask: bool,
}

struct SourceReader<'a> {
    input: Input<'a>,
    drafts: Drafts<'a>,
    no_edge: NoEdge<'a>,
    fit: Fit,
    possible_starts: Vec<PossibleStarts<'a>>,
    /// Where the last case ended.
    end: usize,
}

/// The constants that have the best of the `names`: one for each of the `cases`, or else their different values.
fn constants_named<'a>(constants: &[Constant<'a>], names: &[&str], cases: usize) -> NamedConstants<'a> {
    let named = |name: &&str| constants.iter().copied().filter(|constant| plain_name(constant.name) == *name).collect();
    let mut own: Vec<Constant<'a>> =
        names.iter().map(named).find(|own: &Vec<Constant<'a>>| !own.is_empty()).unwrap_or_default();
    let is_by_case = own.len() == cases;
    if !is_by_case {
        own.dedup_by_key(|constant| constant.value);
        own.truncate(MOST_NOTES);
    }
    NamedConstants { own, is_by_case }
}

struct NamedConstants<'a> {
    own: Vec<Constant<'a>>,
    is_by_case: bool,
}

impl<'a> NamedConstants<'a> {
    /// The constants that apply to the case with this index. If there are several, they disagree.
    fn of_case(&self, at: usize) -> Vec<Constant<'a>> {
        if self.is_by_case { vec![self.own[at]] } else { self.own.clone() }
    }
}

impl<'a> SourceReader<'a> {
    /// Adds a case for each of the `graphs` of `source`.
    fn add(&mut self, source: &Source<'a>, graphs: &[&Candidate<'a>]) -> Result<(), ReadError> {
        let (text, program) = (self.input.outline.text, &source.program);
        let is_inside = |constant: &Constant<'_>| {
            let at = range_of(text, constant.value).start;
            let above = source.candidates.partition_point(|graph| range_of(text, graph.written).start <= at);
            source.candidates[..above].last().is_some_and(|graph| range_of(text, graph.written).contains(&at))
        };
        // In a whole program, `N` is the size of the arrays, and `v` is one vertex.
        let is_misleading = |constant: &Constant<'_>| !program.calls.is_empty() && ["N", "v"].contains(&constant.name);
        let constants: Vec<Constant<'a>> = program
            .constants
            .iter()
            .copied()
            .filter(|constant| !is_inside(constant) && !is_misleading(constant))
            .collect();
        let named =
            [&SIZE_NAMES[..], &START_NAMES, &GOAL_NAMES].map(|names| constants_named(&constants, names, graphs.len()));
        let mut used = HashSet::new();
        for (at, graph) in graphs.iter().enumerate() {
            if at == 0 || graph.name != graphs[at - 1].name {
                refuse_changes(text, source, graph)?;
            }
            let case = self.drafts.len() + 1;
            let own = named.each_ref().map(|constants| constants.of_case(at));
            used.extend(self.add_case(source, graph, at == 0, own).map_err(|error| error.in_case(case))?);
        }
        let is_unused = |constant: &&Constant<'_>| {
            number(constant.value).is_some()
                && !constant.written.contains('[')
                && !used.contains(&constant.written.as_ptr())
        };
        let unused = constants.iter().filter(is_unused).map(|constant| constant.written);
        let loose = program.loose_lines.iter().copied().filter(|_| self.input.options.has_start());
        // The nodes are those that the edges name, so a list of them beside the edges is passed over.
        let node_lists = program
            .literals
            .iter()
            .map(|literal| literal.name)
            .filter(|name| ["nodes", "vertices"].contains(&plain_name(name).as_str()) && *name != graphs[0].name);
        for written in node_lists.chain(loose).chain(unused).take(MOST_NOTES) {
            self.note(t!("note-assigned", name = Quote::of(written), role = "none"));
        }
        Ok(())
    }

    fn note(&mut self, note: String) {
        let is_new = self.drafts.len() <= 1 && !self.fit.notes.contains(&note);
        if is_new {
            self.fit.notes.push(note);
        }
    }

    /// Gives the places of the constants that it used.
    fn add_case(
        &mut self,
        source: &Source<'a>,
        graph: &Candidate<'a>,
        is_first: bool,
        [sizes, starts, goals]: [Vec<Constant<'a>>; 3],
    ) -> Result<Vec<*const u8>, ReadError> {
        let (input, text, part) = (self.input, self.input.outline.text, source.part);
        let size = match sizes[..] {
            [size] if number(size.value).is_some() => Some(size),
            _ => made_size(&source.program, graph),
        };
        let count = size.map(|size| NodeCount::new(text, number(size.value).unwrap_or(0), size.value)).transpose()?;
        let (direction, no_edge_values) = (direction_of(input.form_of(part)), input.no_edge_values(part));
        let keeps_records = self.fit.layout.is_whole;
        let mut reader =
            LiteralReader { text, direction, size: count, no_edge_values, no_edge: &mut self.no_edge, keeps_records };
        let (mut draft, stretch) = reader.read(graph)?;

        let end = range_of(text, graph.written).end.max(self.end);
        let mut header = input.outline.header(part, is_first, std::mem::replace(&mut self.end, end)..end);
        let has_start = input.options.has_start() || !header.starts.is_empty();
        let size = size.filter(|_| count.is_some_and(|count| count.count == draft.node_count()));
        let mut taken: Vec<(Field, Constant<'a>)> = Vec::from_iter(size.map(|size| (Field::Nodes, size)));
        if let [start] = starts[..]
            && !has_start
        {
            taken.push((Field::Start, start));
        }
        match goals[..] {
            _ if input.options.has_goal() || !header.goals.is_empty() => {}
            [] => {}
            [goal] => taken.push((Field::Goal, goal)),
            [_, other, ..] => {
                return Err(Cause::EndChanges
                    .at(text, other.written)
                    .asking(Doubt::among(goals.iter().map(|goal| Choice::Goal(goal.value.to_owned())))));
            }
        }
        let mut stretches = vec![stretch];
        for (field, constant) in &taken {
            stretches.push(Stretch::single(text, field.clone(), constant.written, constant.value));
            let (ends, role) = match field {
                Field::Start => (&mut header.starts, "start"),
                Field::Goal => (&mut header.goals, "goal"),
                _ => continue,
            };
            draft.check_end(constant.value)?;
            ends.push(Given { value: constant.value.to_owned(), place: range_of(text, constant.value) });
            self.note(t!("note-assigned", name = Quote::of(constant.name), role));
        }
        if !has_start {
            self.note_possible_starts(&source.program, &starts);
        }
        self.fit.layout.add_case(stretches);
        self.drafts.add(text, graph.written, draft, header, part.settings.count_from)?;
        Ok(taken.iter().map(|(_, constant)| constant.written.as_ptr()).collect())
    }

    /// Numbers with no name, a start that is assigned twice, and the arguments of a search may each be the start.
    fn note_possible_starts(&mut self, program: &Program<'a>, starts: &[Constant<'a>]) {
        let loose = program.loose_lines.iter().flat_map(|line| words(line));
        let assigned = starts.iter().map(|start| start.value).filter(|_| starts.len() > 1);
        let mut words: Vec<&'a str> = loose.chain(assigned).collect();
        let must_ask = !words.is_empty();
        let searches = program.calls.iter().filter(|call| starts.is_empty() && mentions(call.function, &SEARCH_NAMES));
        words.extend(
            searches.flat_map(|call| call.arguments.items()).filter(is_constant).filter_map(|item| item.scalar()),
        );
        self.possible_starts.push(PossibleStarts { case: self.drafts.len(), words, must_ask });
    }

    fn finish(mut self) -> Result<Fit, ReadError> {
        let text = self.input.outline.text;
        self.fit.cases = self.drafts.finish(Numbering::ByFile)?;
        let about_start =
            self.possible_starts.iter().find_map(|possible| possible.question(text, &self.fit.cases[possible.case]));
        self.fit.question = self.no_edge.question(text).or(about_start);
        Ok(self.fit)
    }
}

impl PossibleStarts<'_> {
    fn question(&self, text: &str, Case { graph, .. }: &Case) -> Option<ReadError> {
        let found = self.words.iter().rev().filter_map(|&word| Some((word, graph.find(word)?)));
        let other = found.clone().find(|&(_, node)| node != Node::default()).map(|(word, _)| word);
        let culprit = other.or(self.words.first().copied().filter(|_| self.must_ask))?;
        let mut choices: Vec<Choice> = Vec::new();
        for node in found.map(|(_, node)| node).take(MOST_NOTES).chain([Node::default()]) {
            let choice = Choice::Start(graph.name(node));
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        Some(Cause::StartUncertain(Quote::of(culprit)).at(text, culprit).asking(Doubt::among(choices)))
    }
}

/// The number of nodes in `g = Graph(5)` or `Graph g(5)`, where calls then add the edges of `graph`.
fn made_size<'a>(program: &Program<'a>, graph: &Candidate<'a>) -> Option<Constant<'a>> {
    if !matches!(graph.shape, Shape::Calls(_)) {
        return None;
    }
    let is_own = |name: &str| name == graph.name;
    let before =
        program.calls[..program.calls.partition_point(|call| call.written.as_ptr() < graph.written.as_ptr())].iter();
    let call = before.rev().find(|call| call.makes_graph() && (is_own(call.previous) || is_own(call.function)))?;
    let value = call.arguments.items().next()?.scalar().filter(|value| number(value).is_some())?;
    Some(Constant { name: call.function, value, written: call.written })
}

/// We do not run the program, so a graph that it goes on to change would be read wrong.
fn refuse_changes(text: &str, source: &Source<'_>, graph: &Candidate<'_>) -> Result<(), ReadError> {
    let is_calls = |candidate: &Candidate<'_>| matches!(candidate.shape, Shape::Calls(_));
    let added =
        source.candidates.iter().filter(|other| other.name == graph.name && is_calls(other) && !is_calls(graph));
    let assigned = source.program.changes.iter().filter(|change| change.name == graph.name);
    let is_change = |call: &&Call<'_>| {
        let function = plain_name(call.function);
        let is_later = call.written.as_ptr() > graph.written.as_ptr() && !is_calls(graph);
        call.receiver == graph.name && is_later && APPENDS.iter().chain(&OTHER_CHANGES).any(|name| *name == function)
    };
    let called = source.program.calls.iter().filter(is_change).map(|call| call.written);
    match added.map(|calls| calls.written).chain(assigned.map(|change| change.written)).chain(called).next() {
        Some(change) => Err(Cause::LiteralChanged(Quote::of(graph.name)).at(text, change)),
        None => Ok(()),
    }
}

/// Reads the literals of this `name`, or with none, all.
fn read<'a>(input: Input<'a>, sources: &[Source<'a>], name: Option<&str>) -> Result<Fit, ReadError> {
    let text = input.outline.text;
    let fit = Fit { layout: Layout::new(input.options.keeps_layout), ..Fit::default() };
    let mut reader = SourceReader {
        input,
        drafts: Drafts::default(),
        no_edge: NoEdge::default(),
        fit,
        possible_starts: Vec::new(),
        end: 0,
    };
    for source in sources {
        let mut graphs: Vec<&Candidate<'a>> =
            source.candidates.iter().filter(|own| name.is_none_or(|name| own.name == name)).collect();
        let edgeless = edgeless(&source.program).filter(|_| source.candidates.is_empty());
        graphs.extend(edgeless.as_ref());
        if let Some(first) = graphs.first() {
            reader.note(t!("note-literal", name = Quote::of(first.name), is_named = first.name != UNNAMED));
            reader.fit.has_graph_form |=
                mentions(first.name, &EDGE_NAMES) || matches!(first.shape, Shape::Calls(_) | Shape::Neighbours(_));
            reader.add(source, &graphs)?;
        } else if source.part.output.is_some()
            || !source.part.header.keys.is_empty()
            || !source.program.literals.is_empty()
            || sources.len() == 1
        {
            let cause = name.map_or(Cause::NoLiteral, |name| Cause::NoSuchArray(Quote::of(name)));
            return Err(cause.at(text, source.part.body.trim()));
        }
        reader.fit.part_ends.push(reader.drafts.len());
    }
    if reader.drafts.len() == 0 { Err(Cause::NoLiteral.into()) } else { reader.finish() }
}

/// The `edges = []` of a graph that has only nodes.
fn edgeless<'a>(program: &Program<'a>) -> Option<Candidate<'a>> {
    let empty =
        program.literals.iter().find(|literal| literal.list.items().next().is_none() && program.calls.is_empty())?;
    Some(Candidate { name: empty.name, shape: Shape::Edges(empty.list), written: empty.written })
}

pub(super) fn readings<'a>(input: Input<'a>) -> Readings<Fit> {
    let (text, mut readings) = (input.outline.text, Readings::default());
    let source = |part: &'a Part<'a>| {
        let program = Program::of(text, part.body)?;
        let candidates = if input.form_of(part) == EdgeForm::Matrix {
            shapes::matrices(&program)
        } else {
            shapes::edge_lists(&program)
        };
        Ok(Source { part, program, candidates })
    };
    let sources: Vec<Source<'a>> = match input.outline.parts.iter().map(source).collect::<Result<_, ReadError>>() {
        Ok(sources) => sources,
        Err(error) => return Readings { stop: Some(Stop::past_place(error)), ..readings },
    };
    let has_rivals = |source: &&Source<'_>| source.candidates.iter().any(|own| own.name != source.candidates[0].name);
    let mut names: Vec<Option<&str>> = Vec::new();
    match (input.options.array.as_deref(), sources.iter().find(has_rivals)) {
        (None, Some(source)) => {
            for own in &source.candidates {
                if !names.contains(&Some(own.name)) {
                    names.push(Some(own.name));
                }
            }
        }
        (name, _) => names.push(name),
    }
    let mut has_failed = false;
    for &name in &names {
        let choice = name.map_or(Choice::NOTHING, |name| Choice::Array(name.to_owned()));
        let result = read(input, &sources, name).map(|value| Reading { value, choice, is_usual: true });
        has_failed |= result.is_err();
        readings.add(result.map_err(Stop::past_place), |one, other| one.is_same(other, input.options));
    }
    // A literal with a slip in it may be the one that is meant, so its rival is not taken without a question.
    for reading in &mut readings.fits {
        reading.is_usual &= !has_failed;
    }
    readings
}

/// The question where several literals could each be the graph. `stop` is why one of them could not be read.
pub(super) fn question(stop: Option<&Stop>, text: &str) -> ReadError {
    let error = ReadError::from(Cause::ArraysUncertain);
    stop.into_iter().fold(error, |error, stop| error.help(Help::OtherArray(stop.error.clone().quoting(text))))
}
