//! Reading the edges of one literal, or of one graph's calls.

use super::draft::{Draft, NodeCount};
use super::matrix::{Matrix, NoEdge};
use super::names::Name;
use super::shapes::{AddedEdge, Candidate, Shape, is_constant};
use crate::map::read::ReadError;
use crate::map::read::cause::Cause;
use crate::map::read::columns::field_named;
use crate::map::read::format::layout::Stretch;
use crate::map::read::format::{Direction, Field, Line};
use crate::map::read::literal::{Item, List, Value};
use crate::map::read::text::{Quote, number, range_of};
use crate::map::read::weight::Weight;

/// How the literals of a file are to be read.
pub(super) struct LiteralReader<'a, 'b> {
    pub text: &'a str,
    pub direction: Direction,
    /// The number of nodes, where a constant beside the literal gives it.
    pub size: Option<NodeCount<'a>>,
    pub no_edge_values: &'b [String],
    pub no_edge: &'b mut NoEdge<'a>,
    pub keeps_records: bool,
}

/// The texts of one edge.
struct EdgeText<'a> {
    from: &'a str,
    to: &'a str,
    weight: Option<&'a str>,
}

impl<'a> EdgeText<'a> {
    /// The `items` stand in order, or under names such as `weight`. NetworkX keeps those in a dictionary of their own.
    fn of(items: impl Iterator<Item = Item<'a>>) -> Option<Self> {
        let flat = items.flat_map(|item| {
            let inner = item.list().filter(|list| list.items().all(|field| field.key.is_some()));
            inner.into_iter().flat_map(List::items).chain(inner.is_none().then_some(item))
        });
        let mut texts: [Option<&'a str>; 3] = [None; 3];
        for (at, item) in flat.enumerate() {
            let slot = match item.key.map(field_named) {
                None => at,
                Some(Some(Field::From)) => 0,
                Some(Some(Field::To)) => 1,
                Some(Some(Field::Weight)) => 2,
                // A name or a colour does not change the graph, but a number that we do not know might.
                Some(field) if field.is_some() || matches!(item.value, Value::Text(_)) => continue,
                Some(_) => return None,
            };
            let earlier = texts.get_mut(slot)?.replace(item.scalar()?);
            if earlier.is_some() {
                return None;
            }
        }
        Some(Self { from: texts[0]?, to: texts[1]?, weight: texts[2] })
    }
}

impl<'a> LiteralReader<'a, '_> {
    pub(super) fn read(&mut self, candidate: &Candidate<'a>) -> Result<(Draft<'a>, Stretch), ReadError> {
        match &candidate.shape {
            Shape::Edges(list) => {
                let edge = |row: Item<'a>| {
                    let items = row.list().map_or_else(Vec::new, |row| row.items().collect());
                    AddedEdge { items, written: row.list().map_or(row.written, |row| row.inside), is_two_way: false }
                };
                self.edges(list.items().map(edge))
            }
            Shape::Calls(edges) => match edges.iter().find(|edge| !edge.is_written_out()) {
                Some(edge) => Err(Cause::EdgeOfVariables.at(self.text, edge.written)),
                None => self.edges(edges.iter().cloned()),
            },
            Shape::Neighbours(list) => self.neighbours(*list),
            Shape::Matrix(list) => self.matrix(*list, candidate.written),
        }
    }

    fn not_an_edge(&self, written: &str, has_weight: bool) -> ReadError {
        let expected = Line::once([Field::From, Field::To].into_iter().chain(has_weight.then_some(Field::Weight)));
        Cause::WrongFields { expected, found: Quote::of(written) }.at(self.text, written)
    }

    fn edges(&self, edges: impl Iterator<Item = AddedEdge<'a>>) -> Result<(Draft<'a>, Stretch), ReadError> {
        let mut edges = edges.peekable();
        let first = edges.peek().and_then(|edge| EdgeText::of(edge.items.iter().copied()));
        let has_weight = first.as_ref().is_none_or(|first| first.weight.is_some());
        let mut draft =
            Draft::of_edges(self.text, self.size, first.map(|first| first.from), self.direction == Direction::OneWay);
        let mut stretch = Stretch::new(&Line::to_end(
            [Field::From, Field::To].into_iter().chain(has_weight.then_some(Field::Weight)),
        ));
        for AddedEdge { items, written, is_two_way } in edges {
            let edge = EdgeText::of(items.into_iter()).filter(|edge| edge.weight.is_some() == has_weight);
            let EdgeText { from, to, weight } = edge.ok_or_else(|| self.not_an_edge(written, has_weight))?;
            let ends = [draft.node(Name::of(from), from)?, draft.node(Name::of(to), to)?];
            let own = weight.map_or(Ok(Weight::ONE), |word| draft.weight(word, word))?;
            draft.add(ends, own, if is_two_way { Direction::TwoWay } else { self.direction }, written);
            if stretch.len == 0 {
                let mut fields: Vec<(Field, &str)> =
                    stretch.line.fields.iter().cloned().zip([from, to].into_iter().chain(weight)).collect();
                fields.sort_by_key(|(_, word)| word.as_ptr());
                (stretch.line.fields, stretch.fields) =
                    fields.into_iter().map(|(field, word)| (field, range_of(self.text, word))).unzip();
            }
            stretch.add(self.text, written, self.keeps_records);
        }
        Ok((draft, stretch))
    }

    /// One neighbour in a node's list: `'B'`, `('B', 5)`, `'B': 5` or `'B': {'weight': 5}`.
    fn neighbour(&self, item: Item<'a>) -> Option<(&'a str, Option<&'a str>)> {
        let inner: Option<Vec<Item<'a>>> = item.list().map(|list| list.items().collect());
        let is_weight = |item: &Item<'_>| item.key.and_then(field_named) == Some(Field::Weight);
        match (item.key, inner.as_deref()) {
            (None, None) => Some((item.scalar()?, None)),
            (Some(node), None) => Some((node, Some(item.scalar()?))),
            (Some(node), Some([])) => Some((node, None)),
            (Some(node), Some([weight])) if is_weight(weight) => Some((node, Some(weight.scalar()?))),
            // Code for Dijkstra often puts the weight first. That shows only where the node is a string.
            (None, Some([weight, node]))
                if is_weight(weight)
                    || matches!((weight.value, node.value), (Value::Word(_), Value::Text(_)))
                        && is_constant(weight) =>
            {
                Some((node.scalar()?, Some(weight.scalar()?)))
            }
            (None, Some([node, weight])) => Some((node.scalar()?, Some(weight.scalar()?))),
            _ => None,
        }
    }

    fn neighbours(&self, list: List<'a>) -> Result<(Draft<'a>, Stretch), ReadError> {
        let (text, is_directed) = (self.text, self.direction == Direction::OneWay);
        let first_key = list.items().next().and_then(|entry| entry.key);
        let mut draft = match first_key {
            Some(key) => Draft::of_edges(text, self.size.filter(|_| number(key).is_some()), Some(key), is_directed),
            None => Draft::of_edges(text, None, None, is_directed),
        };
        let name = |at: i64, entry: &Item<'a>| entry.key.map_or(Name::Number(at), Name::of);
        // The nodes come in the order of the keys, whatever order their neighbours are in.
        for (at, entry) in (0..).zip(list.items()) {
            draft.node(name(at, &entry), entry.key.unwrap_or(entry.written))?;
        }
        let (listed, mut has_weight) = (draft.node_count(), None);
        let mut stretch = Stretch::new(&Line::to_end([Field::Row]));
        for (at, entry) in (0..).zip(list.items()) {
            let not_neighbours = |written: &str| Cause::NotNeighbours(Quote::of(written)).at(text, written);
            let own = entry.list().filter(|_| entry.key.is_some() == first_key.is_some());
            let from = draft.node(name(at, &entry), entry.written)?;
            for item in own.ok_or_else(|| not_neighbours(entry.written))?.items() {
                let neighbour = self
                    .neighbour(item)
                    .filter(|(_, weight)| *has_weight.get_or_insert(weight.is_some()) == weight.is_some());
                let (node, weight) = neighbour.ok_or_else(|| not_neighbours(item.written))?;
                let to = draft.node(Name::of(node), node)?;
                if first_key.is_none() && draft.node_count() > listed {
                    return Err(Cause::NoSuchList { found: Quote::of(node), lists: listed }.at(text, node));
                }
                let weight = weight.map_or(Ok(Weight::ONE), |word| draft.weight(word, word))?;
                draft.add([from, to], weight, self.direction, item.written);
            }
            let start = range_of(text, entry.key.unwrap_or(entry.written)).start;
            let start = start - usize::from(text[..start].ends_with(['"', '\'']));
            stretch.add(text, &text[start..range_of(text, entry.written).end], self.keeps_records);
        }
        if !is_directed {
            draft.drop_mirrors();
        }
        stretch.holds_neighbours = true;
        Ok((draft, stretch))
    }

    fn matrix(&mut self, list: List<'a>, written: &'a str) -> Result<(Draft<'a>, Stretch), ReadError> {
        let (text, mut stretch) = (self.text, Stretch::new(&Line::to_end([Field::Row])));
        let side = list.items().next().and_then(|row| row.list()).map_or(0, |row| row.items().count());
        let side = NodeCount::new(text, side as i64, written)?.count;
        let mut matrix = Matrix::new(text, Draft::of_rows(text, side), side, self.no_edge_values);
        for row in list.items() {
            let own = row.list().ok_or_else(|| Cause::LiteralNotARow(Quote::of(row.written)).at(text, row.written))?;
            let cell = |cell: Item<'a>| cell.scalar().ok_or_else(|| Cause::LiteralTooDeep.at(text, cell.written));
            let cells: Vec<&'a str> = own.items().map(cell).collect::<Result<_, _>>()?;
            matrix.add_row(own.inside, cells.iter().copied(), self.no_edge)?;
            if stretch.len == 0 {
                stretch.fields = cells.iter().map(|cell| range_of(text, cell)).collect();
            }
            stretch.add(text, own.inside, self.keeps_records);
        }
        Ok((matrix.finish(written)?, stretch))
    }
}
