//! The literals and calls of a program that could be a graph, known by their shape.

use crate::map::read::columns::field_named;
use crate::map::read::format::Field;
use crate::map::read::literal::{APPENDS, Call, Item, List, Literal, Program, UNNAMED, Value, plain_name};
use crate::map::read::text::{mentions, number, range_of};
use crate::map::read::weight::Weight;

/// The shape of a literal shows within so many of its items.
const MOST_LOOKED_AT: usize = 40;
/// A dictionary with one of these keys describes a graph, and is not itself one.
const RECORD_KEYS: [&str; 8] = ["edges", "nodes", "vertices", "links", "graph", "adj", "matrix", "grid"];
/// What a search keeps beside its graph.
const QUEUE_NAMES: [&str; 7] = ["pq", "q", "heap", "minheap", "queue", "stack", "frontier"];

/// One edge that a call adds.
#[derive(Clone, Debug)]
pub(super) struct AddedEdge<'a> {
    pub items: Vec<Item<'a>>,
    pub written: &'a str,
    /// Whether the function's own name says that the edge leads both ways.
    pub is_two_way: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Shape<'a> {
    /// `[(0, 1, 5), (1, 2, 3)]`
    Edges(List<'a>),
    /// `{'A': [('B', 5)]}`, or `[[(1, 5)], []]` where a node is its place in the list.
    Neighbours(List<'a>),
    Matrix(List<'a>),
    /// Calls that each add an edge, such as `g.addEdge(0, 1, 5)`.
    Calls(Vec<AddedEdge<'a>>),
}

#[derive(Clone, Debug)]
pub(super) struct Candidate<'a> {
    pub name: &'a str,
    pub shape: Shape<'a>,
    /// The text of the whole literal, or of the first of the calls.
    pub written: &'a str,
}

/// Whether it is a number or a string, and no variable.
pub(super) fn is_constant(item: &Item<'_>) -> bool {
    match item.value {
        Value::Text(_) => true,
        Value::Word(word) => Weight::read(word).is_some(),
        Value::List(_) => false,
    }
}

/// Whether it is a word that may name a node, as the constants of an enum do.
fn is_capital(item: &Item<'_>) -> bool {
    matches!(item.value, Value::Word(word) if word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphanumeric))
}

fn rows(list: List<'_>) -> impl Iterator<Item = Option<List<'_>>> + Clone {
    list.items().take(MOST_LOOKED_AT).map(|item| item.list())
}

/// Whether they are steps such as `(0, -1)`, with which a program walks a grid.
fn are_directions(list: List<'_>) -> bool {
    let steps = || rows(list).flatten().flat_map(List::items).map(|item| item.scalar().and_then(number));
    rows(list).flatten().all(|row| row.items().count() == 2)
        && steps().all(|step| step.is_some_and(|step| step.abs() <= 2))
        && steps().any(|step| step < Some(0))
}

fn is_dictionary_of_neighbours(list: List<'_>) -> bool {
    let entries = || list.items().take(MOST_LOOKED_AT);
    let is_record = |entry: Item<'_>| entry.key.is_some_and(|key| RECORD_KEYS.contains(&plain_name(key).as_str()));
    let first = entries().find_map(|entry| Some((entry.key?, entry.list()?.items().next()?)));
    let Some((node, neighbour)) =
        first.filter(|_| entries().all(|entry| entry.list().is_some()) && !entries().any(is_record))
    else {
        return false;
    };
    // A neighbour is a node like the key: both are numbers, or both are words.
    let is_alike = |name: Option<&str>| name.is_some_and(|name| number(name).is_some() == number(node).is_some());
    match (neighbour.key, neighbour.list().map(|pair| pair.items().collect::<Vec<Item<'_>>>()).as_deref()) {
        (Some(key), None) => is_alike(Some(key)) && is_constant(&neighbour),
        (Some(key), Some(fields)) => {
            is_alike(Some(key)) && fields.iter().all(|field| field.key.and_then(field_named).is_some())
        }
        (None, None) => is_alike(neighbour.scalar()),
        (None, Some([one, other])) => {
            let is_pair = |node: &Item<'_>, weight: &Item<'_>| {
                is_alike(node.scalar()) && weight.scalar().and_then(Weight::read).is_some()
            };
            is_pair(one, other) || is_pair(other, one)
        }
        (None, Some(_)) => false,
    }
}

fn shape_of_edges<'a>(literal: &Literal<'a>) -> Option<Shape<'a>> {
    let list = literal.list;
    let first = list.items().next()?;
    if first.key.is_some() {
        return is_dictionary_of_neighbours(list).then_some(Shape::Neighbours(list));
    }
    first.list()?;
    let cells: Vec<Item<'a>> = rows(list)
        .flatten()
        .map(|row| row.items().take(8).collect())
        .find(|cells: &Vec<Item<'a>>| !cells.is_empty())?;
    let (row_count, has_short_row) = (rows(list).count(), rows(list).flatten().any(|row| row.items().nth(1).is_none()));
    let is_queue = row_count == 1 && QUEUE_NAMES.contains(&plain_name(literal.name).as_str());
    let has_key = |field: Field| cells.iter().any(|cell| cell.key.and_then(field_named) == Some(field.clone()));
    let are_nodes = |ends: &[Item<'_>]| {
        ends.iter().all(is_constant)
            || row_count > 1 && ends.iter().all(|end| matches!(end.value, Value::Word(_)) && !is_constant(end))
    };
    match &cells[..] {
        _ if is_queue || are_directions(list) => None,
        _ if has_key(Field::From) && has_key(Field::To) => Some(Shape::Edges(list)),
        [cell, ..] if cell.key.is_some() => cell.key.and_then(number).map(|_| Shape::Neighbours(list)),
        [cell, ..] if cell.list().is_some_and(|pair| pair.items().all(|item| is_constant(&item))) => {
            Some(Shape::Neighbours(list))
        }
        _ if has_short_row && row_count > 1 && cells.iter().all(|cell| cell.scalar().and_then(number).is_some()) => {
            Some(Shape::Neighbours(list))
        }
        [_, _] | [_, _, _] if are_nodes(&cells[..2]) => Some(Shape::Edges(list)),
        _ => None,
    }
}

fn shape_of_matrix<'a>(literal: &Literal<'a>) -> Option<Shape<'a>> {
    let first = literal.list.items().next().filter(|first| first.key.is_none())?.list()?;
    let has_numbers =
        rows(literal.list).flatten().flat_map(List::items).any(|cell| cell.scalar().and_then(Weight::read).is_some());
    (has_numbers && first.items().all(|cell| cell.scalar().is_some() && cell.key.is_none()))
        .then_some(Shape::Matrix(literal.list))
}

/// The literals that could be a matrix. Those that are not square count only where none is, so that they get its error.
pub(super) fn matrices<'a>(program: &Program<'a>) -> Vec<Candidate<'a>> {
    let all: Vec<Candidate<'a>> = literals(program, shape_of_matrix).collect();
    let is_square = |candidate: &&Candidate<'a>| match candidate.shape {
        Shape::Matrix(list) => {
            let side = rows(list).flatten().next().map_or(0, |row| row.items().count());
            side > 1 && list.items().take(side + 1).count() == side
        }
        _ => false,
    };
    let square: Vec<Candidate<'a>> = all.iter().filter(is_square).cloned().collect();
    if square.is_empty() { all } else { square }
}

/// The literals that have some `shape`, but for those that stand inside another such.
fn literals<'a>(
    program: &Program<'a>,
    shape: fn(&Literal<'a>) -> Option<Shape<'a>>,
) -> impl Iterator<Item = Candidate<'a>> {
    let mut last_end = None;
    program.literals.iter().filter_map(move |literal| {
        let bytes = literal.written.as_bytes().as_ptr_range();
        if last_end.is_some_and(|end| bytes.start < end) || literal.list.is_computed() {
            return None;
        }
        let shape = shape(literal)?;
        last_end = Some(bytes.end);
        let name = if literal.name.is_empty() { UNNAMED } else { literal.name };
        Some(Candidate { name, shape, written: literal.written })
    })
}

/// The name of the graph that `call` adds an edge to, and the edge. A definition, or a call with variables alone, adds
/// nothing that we could know.
fn added_edge<'a>(call: &Call<'a>) -> Option<(&'a str, AddedEdge<'a>)> {
    let (mut name, mut items) = (call.receiver, call.arguments.items().collect::<Vec<Item<'a>>>());
    let function = plain_name(call.function);
    if call.adds_edge() && !["def", "void", "fn", "function"].contains(&call.previous) {
        // C passes the graph itself first.
        if items.len() > 2 && !is_constant(&items[0]) && !is_capital(&items[0]) && is_constant(&items[1])
            || items.len() == 4 && !is_constant(&items[0])
        {
            name = items.remove(0).written.trim_start_matches('&');
        }
        name = if name.is_empty() { call.function } else { name };
    } else if APPENDS.contains(&function.as_str()) && !name.is_empty() {
        if let [Item { value: Value::List(inner), .. }] = items[..] {
            items = inner.items().collect();
        }
        // `adj[0].push_back({1, 5})` is an edge from node 0.
        let index =
            call.written[range_of(call.written, name).end..].strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let from = index.and_then(|(inside, _)| List { inside }.items().next());
        let is_graph = mentions(name, &["edge", "adj", "graph"]) || name == "g" || from.is_none() && items.len() == 3;
        if !is_graph || QUEUE_NAMES.contains(&name) {
            return None;
        }
        items.splice(..0, from);
    } else {
        return None;
    }
    let has_data = items.len() > 1 && items.iter().any(is_constant);
    has_data.then_some((name, AddedEdge { items, written: call.written, is_two_way: function.contains("undirected") }))
}

impl AddedEdge<'_> {
    /// Whether its nodes are written out, and are no variables.
    pub(super) fn is_written_out(&self) -> bool {
        self.items[..2].iter().all(is_constant) || self.items[..2].iter().all(is_capital)
    }
}

/// The graphs that calls build. Calls on one name are one graph, until that name is given a new graph.
fn calls<'a>(program: &Program<'a>, lists: Vec<Candidate<'a>>) -> Vec<Candidate<'a>> {
    let mut added: Vec<(&'a str, AddedEdge<'a>)> = program.calls.iter().filter_map(added_edge).collect();
    for Candidate { name, shape, .. } in lists {
        let Shape::Edges(list) = shape else { continue };
        let edge = |row: Item<'a>| AddedEdge {
            items: row.list().map_or(vec![row], |row| row.items().collect()),
            written: row.written,
            is_two_way: false,
        };
        let edges = list.items().map(edge).filter(|edge| edge.items.len() > 1);
        added.extend(edges.map(|edge| (name.rsplit_once('.').map_or(name, |(receiver, _)| receiver), edge)));
    }
    added.sort_by_key(|(_, edge)| edge.written.as_ptr());
    let mut renewals = program.calls.iter().filter(|call| call.makes_graph()).peekable();
    let (mut done, mut open) = (Vec::new(), Vec::<(&'a str, Vec<AddedEdge<'a>>)>::new());
    for (name, edge) in added {
        while let Some(renewal) = renewals.next_if(|call| call.written.as_ptr() < edge.written.as_ptr()) {
            done.extend(open.extract_if(.., |(own, _)| [renewal.previous, renewal.function].contains(own)));
        }
        match open.iter_mut().find(|(own, _)| *own == name) {
            Some((_, edges)) => edges.push(edge),
            None => open.push((name, vec![edge])),
        }
    }
    let graphs = done.into_iter().chain(open).filter(|(_, edges)| edges.iter().any(AddedEdge::is_written_out));
    graphs.map(|(name, edges)| Candidate { name, written: edges[0].written, shape: Shape::Calls(edges) }).collect()
}

/// The literals and calls that could be a list of edges, in the order of the text.
pub(super) fn edge_lists<'a>(program: &Program<'a>) -> Vec<Candidate<'a>> {
    // NetworkX takes many edges in one call, as in `G.add_edges_from([...])`.
    let is_argument = |candidate: &Candidate<'_>| plain_name(candidate.name).ends_with("edgesfrom");
    let (arguments, mut all): (Vec<Candidate<'a>>, Vec<Candidate<'a>>) =
        literals(program, shape_of_edges).partition(is_argument);
    all.extend(calls(program, arguments));
    all.sort_by_key(|candidate| candidate.written.as_ptr());
    all
}
