//! A reading of a file as graphs: numbering the nodes of all its cases, and then finding their ends.

use std::collections::HashMap;
use std::sync::Arc;

use super::draft::Draft;
use crate::map::graph::{Graph, MAX_DISTANCE, MAX_NODES, NodeNames};
use crate::map::read::cause::{Cause, Help};
use crate::map::read::error::Place;
use crate::map::read::format::layout::Layout;
use crate::map::read::outline::header::{Given, Header, Key, OfNode};
use crate::map::read::text::{Quote, folded, number};
use crate::map::read::{Form, ReadError, ReadOptions};
use crate::map::{Cell, Ends, GraphTask, Map, MapFile, Node};
use crate::words::{clauses, t};

/// The most nodes of all the cases of a file. A case counts as no fewer than the least.
pub(in crate::map::read) const MOST_NODES_IN_ALL: usize = 4 * MAX_NODES;
pub(in crate::map::read) const LEAST_CASE_NODES: usize = 128;

/// The cases of a reading, as far as they have been read.
#[derive(Debug, Default)]
pub(super) struct Drafts<'a> {
    cases: Vec<DraftCase<'a>>,
    nodes_in_all: usize,
}

#[derive(Debug)]
struct DraftCase<'a> {
    draft: Draft<'a>,
    /// Its ends are the header's own, or else those that stand beside the edges.
    header: Header,
    count_from: Option<u8>,
}

#[derive(Debug)]
pub(super) struct Case {
    pub graph: Graph,
    pub header: Header,
}

/// A reading that accounts for all of a file.
#[derive(Debug, Default)]
pub(super) struct Fit {
    pub cases: Vec<Case>,
    pub layout: Layout,
    /// By part of the outline, how many cases stand in it or above it.
    pub part_ends: Vec<usize>,
    /// What the file left open, and how it was read.
    pub notes: Vec<String>,
    pub warning: Option<String>,
    /// What is still to be asked, if this reading is chosen.
    pub question: Option<ReadError>,
    /// Whether its very form says that it is a graph, as a size line or an array called `edges` does.
    pub has_graph_form: bool,
}

/// Whether the nodes of a file count from one number, or each case counts its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbering {
    ByFile,
    /// Files under our own header have always been read so.
    ByCase,
}

impl<'a> Drafts<'a> {
    pub(super) fn len(&self) -> usize {
        self.cases.len()
    }

    /// `place` is where the case begins in `text`.
    pub(super) fn add(
        &mut self,
        text: &'a str,
        place: &str,
        mut draft: Draft<'a>,
        header: Header,
        count_from: Option<u8>,
    ) -> Result<(), ReadError> {
        if self.nodes_in_all + draft.node_count().max(LEAST_CASE_NODES) > MOST_NODES_IN_ALL {
            return Err(Cause::TooManyGraphs.at(text, place));
        }
        self.nodes_in_all += draft.node_count().max(LEAST_CASE_NODES);
        if let Some(zero) = header.starts.iter().chain(&header.goals).find(|end| number(&end.value) == Some(0)) {
            draft.note_zero(&text[zero.place.clone()]);
        }
        self.cases.push(DraftCase { draft, header, count_from });
        Ok(())
    }

    pub(super) fn finish(self, numbering: Numbering) -> Result<Vec<Case>, ReadError> {
        let estimates = self.cases.iter().flat_map(|case| &case.header.estimates);
        let weights = self.cases.iter().map(|case| case.draft.decimals);
        let decimals = weights.chain(estimates.map(|estimate| estimate.value.decimals)).max().unwrap_or(0);
        let zero = self.cases.iter().find_map(|case| case.draft.zero()).filter(|_| numbering == Numbering::ByFile);
        let finish = |(number, DraftCase { mut draft, header, count_from }): (usize, DraftCase<'_>)| {
            draft.rescale(decimals);
            let zero = draft.zero().or(zero);
            let graph = draft.finish(count_from, zero).map_err(|error| error.in_case(number))?;
            Ok(Case { graph, header })
        };
        (1..).zip(self.cases).map(finish).collect()
    }
}

impl Case {
    /// The node of this `name`. Of a flag's, the error has no place.
    fn find(&self, name: &str, place: Place) -> Result<Node, ReadError> {
        let (graph, last) = (&self.graph, Node::new(self.graph.node_count() - 1));
        graph.find(name).or((folded(name) == "last").then_some(last)).ok_or_else(|| {
            let cause =
                Cause::NoSuchNode { name: Quote::of(name), first: graph.name(Node::default()), last: graph.name(last) };
            let could_count_from_0 = number(name) == Some(0) && graph.is_counted() && !graph.has_edge_at(last);
            if could_count_from_0 { cause.on(place).help(Help::CountFromZero) } else { cause.on(place) }
        })
    }

    /// The starts or the goals: those of the `flags`, or else the file's `own`. The name `word` stands for `meaning`.
    fn ends(
        &self,
        flags: Option<Vec<String>>,
        own: &[Given<String>],
        word: &str,
        meaning: &dyn Fn() -> Ends<Node>,
    ) -> Result<Ends<Node>, ReadError> {
        let names: Vec<(String, Place)> = match flags {
            Some(names) => names.into_iter().map(|name| (name, Place::File)).collect(),
            None => own.iter().map(|end| (end.value.clone(), Place::Bytes(end.place.clone()))).collect(),
        };
        let mut nodes = Vec::new();
        for (name, place) in names {
            match self.find(&name, place) {
                Err(_) if folded(&name) == word => nodes.extend(meaning().iter()),
                found => nodes.push(found?),
            }
        }
        Ok(nodes.into_iter().collect())
    }

    pub(super) fn task(&self, options: &ReadOptions) -> Result<GraphTask, ReadError> {
        let graph = &self.graph;
        // A graph has no cells, so one that the library gives is reported as a name that no node has.
        let flags = |names: &[String], cells: &Option<Vec<Cell>>| match names {
            [] => cells.as_ref().map(|cells| cells.iter().map(Cell::to_string).collect()),
            names => Some(names.to_vec()),
        };
        let all = || Node::all(graph.node_count()).collect();
        let starts = self.ends(flags(&options.start_names, &options.starts), &self.header.starts, "all", &all)?;
        let goals =
            self.ends(flags(&options.goal_names, &options.goals), &self.header.goals, "none", &|| Ends::None)?;
        let starts = if starts.is_empty() { Ends::One(Node::default()) } else { starts };
        Ok(GraphTask { starts, goals, limit: self.header.limit })
    }

    /// By node, what the `lines` of one `key` say of it. They must speak of every node, unless there are none.
    fn by_node<T: Copy + PartialEq>(&self, key: Key, lines: &[OfNode<T>]) -> Result<Vec<T>, ReadError> {
        let Some(first) = lines.first() else { return Ok(Vec::new()) };
        // Looking each name up in a list would take quadratic time.
        let known: HashMap<&str, Node> = match self.graph.names() {
            NodeNames::Given(names) => names.iter().map(|name| &**name).zip(Node::all(names.len())).collect(),
            NodeNames::Counted { .. } => HashMap::new(),
        };
        let mut values = vec![None; self.graph.node_count()];
        for OfNode { node: Given { value: name, place }, value } in lines {
            let place = Place::Bytes(place.clone());
            let node = known.get(name.as_str()).map_or_else(|| self.find(name, place.clone()), |&node| Ok(node))?;
            // A later `at:` line has always moved its node.
            if values[node.index()].replace(*value).is_some_and(|old| old != *value) && key != Key::At {
                return Err(Cause::NodeGivenTwice { name: Quote::of(name), key }.on(place));
            }
        }
        match values.iter().position(Option::is_none) {
            Some(index) => {
                let name = Quote::of(&self.graph.name(Node::new(index)));
                Err(Cause::NodeLeftOut { name, key }.on(Place::Bytes(first.node.place.clone())))
            }
            None => Ok(values.into_iter().flatten().collect()),
        }
    }

    fn into_map(mut self, options: &ReadOptions) -> Result<Map, ReadError> {
        self.graph.task = self.task(options)?;
        self.graph.places = self.by_node(Key::At, &self.header.placements)?;
        let estimates = self.by_node(Key::Estimate, &self.header.estimates)?;
        let decimals = self.graph.decimals;
        if let Some(huge) = self.header.estimates.iter().find(|line| line.value.scaled(decimals) > MAX_DISTANCE) {
            return Err(Cause::EstimateTooLarge.on(Place::Bytes(huge.node.place.clone())));
        }
        self.graph.estimates = estimates.into_iter().map(|estimate| estimate.scaled(decimals)).collect();
        Ok(Map::from(self.graph).captioned(self.header.titled_captions()))
    }
}

impl Fit {
    /// Whether both give the same graphs, with the same ends.
    pub(super) fn is_same(&self, other: &Self, options: &ReadOptions) -> bool {
        let is_same = |(own, others): (&Case, &Case)| {
            own.graph == others.graph && own.task(options).ok() == others.task(options).ok()
        };
        self.cases.len() == other.cases.len() && self.cases.iter().zip(&other.cases).all(is_same)
    }

    /// Whether it has a few nodes and no self-loop, which a grid that is read as a graph seldom has.
    pub(super) fn is_simple(&self) -> bool {
        let first = self.cases.first().map(|case| &case.graph);
        first.is_some_and(|graph| graph.node_count() > 2 && graph.listed().all(|edge| edge.from != edge.to))
    }

    /// Whether it is likelier a graph than a table of two or three columns.
    pub(super) fn is_likely(&self) -> bool {
        let Some(Case { graph, .. }) = self.cases.first() else { return false };
        let has_weights = graph.listed().any(|edge| edge.cost != graph.unit());
        let has_words =
            matches!(graph.names(), NodeNames::Given(names) if names.iter().any(|name| number(name).is_none()));
        self.has_graph_form && graph.listed_count > 0
            || has_weights && (has_words && graph.listed_count > 1 || self.is_simple() && graph.listed_count > 3)
    }

    pub(super) fn into_file(mut self, options: &ReadOptions) -> Result<MapFile, ReadError> {
        if let Some(question) = self.question {
            return Err(question);
        }
        if let Some(first) = self.cases.first().filter(|first| first.header.starts.is_empty() && !options.has_start()) {
            let start = first.graph.name(Node::default());
            if !self.notes.is_empty() {
                self.notes.push(t!("note-first-node", start));
            }
        }
        let map =
            |(number, case): (usize, Case)| case.into_map(options).map(Arc::new).map_err(|error| error.in_case(number));
        let maps: Vec<Arc<Map>> = (1..).zip(self.cases).map(map).collect::<Result<_, _>>()?;
        let warnings = Vec::from_iter(self.warning);
        Ok(MapFile {
            reading: clauses(self.notes),
            warning_count: warnings.len(),
            warnings,
            form: Form::Edges,
            layout: Arc::new(self.layout),
            ..MapFile::of(maps)
        })
    }
}
