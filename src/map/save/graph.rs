//! Saving an edited graph into its file: only the lines of the edges, numbers and keys that have changed.

use std::ops::Range;

use strum::IntoEnumIterator;

use super::Replacement;
use crate::map::graph::GraphKey;
use crate::map::read::format::layout::Stretch;
use crate::map::read::text::{line_around, lines, range_of, words};
use crate::map::read::{Field, Weight};
use crate::map::{Graph, Node};

pub(super) struct GraphWriter<'a> {
    pub text: &'a str,
    pub ending: &'a str,
    /// The text between the case before and this one, which holds its header.
    pub above: Range<usize>,
    pub stretches: &'a [Stretch],
    pub graph: &'a Graph,
    pub old: &'a Graph,
    /// Whether the file is one that a header can be added to. A CSV file or a program is not.
    pub takes_header: bool,
    /// The keys to write even if they are unchanged. Without its key, the start is whichever node comes first.
    pub stated: &'a [GraphKey],
}

#[derive(Clone, PartialEq)]
struct NamedEdge {
    ends: [String; 2],
    weight: Weight,
}

/// Whether an edge of the file could have become the other one.
type Likeness<'a> = &'a dyn Fn(&NamedEdge, &NamedEdge) -> bool;

/// One edge of the file, and the words that it is written with.
struct Record<'a> {
    place: Range<usize>,
    words: Vec<&'a str>,
    edge: NamedEdge,
}

impl<'a> GraphWriter<'a> {
    /// `None` where the form of the file cannot hold the edit.
    pub(super) fn replacements(&self) -> Option<Vec<Replacement>> {
        let mut all = self.header()?;
        let mut edge_lines = self.stretches.iter().filter(|stretch| stretch.line.is_edge());
        let edges = edge_lines.next().filter(|own| !own.holds_neighbours && edge_lines.next().is_none())?;
        all.extend(self.edges(edges)?);
        for (field, place) in self.stretches.iter().filter(|own| !own.line.is_edge()).flat_map(Stretch::numbers) {
            let [new, old] = [self.graph, self.old].map(|graph| number(field, graph));
            if new != old {
                all.push(Replacement { old: place, new: new? });
            }
        }
        Some(all)
    }

    fn header(&self) -> Option<Vec<Replacement>> {
        let key_of = |line: &str| line.split_once([':', '：'])?.0.trim().parse::<GraphKey>().ok();
        let keyed =
            lines(&self.text[self.above.clone()]).filter_map(|line| Some((key_of(line)?, range_of(self.text, line))));
        let keyed: Vec<(GraphKey, Range<usize>)> = keyed.map(|(key, line)| (key, self.whole_line(&line))).collect();
        let has_field = |field: Field| self.stretches.iter().any(|stretch| stretch.line.has(&field));
        let mut all = Vec::new();
        for key in GraphKey::iter() {
            let is_a_number =
                key == GraphKey::Start && has_field(Field::Start) || key == GraphKey::Goal && has_field(Field::Goal);
            let is_changed = self.graph.header_lines(key) != self.old.header_lines(key);
            if is_a_number || !(is_changed || self.stated.contains(&key)) {
                continue;
            } else if keyed.is_empty() && !self.takes_header {
                return None;
            }
            let old: Vec<&Range<usize>> = keyed.iter().filter(|(own, _)| *own == key).map(|(_, line)| line).collect();
            let at = old.first().map(|first| first.start).or(keyed.last().map(|(_, line)| line.end));
            let at = at.unwrap_or(self.above.end);
            let new = self.graph.header_lines(key).into_iter().map(|line| line + self.ending).collect();
            all.push(Replacement { old: at..at, new });
            all.extend(old.into_iter().map(|line| Replacement { old: line.clone(), new: String::new() }));
        }
        Some(all)
    }

    fn record(&self, fields: &[Field], place: &Range<usize>) -> Option<Record<'a>> {
        let words: Vec<&str> = words(&self.text[place.clone()]).collect();
        let word = |wanted: Field| Some(words[fields.iter().position(|field| *field == wanted)?]);
        if words.len() != fields.len() {
            return None;
        }
        let name = |field: Field| Some(self.old.name(self.old.find(word(field)?)?));
        let weight = word(Field::Weight).map_or(Some(Weight::ONE), Weight::read)?.reduced();
        let edge = NamedEdge { ends: [name(Field::From)?, name(Field::To)?], weight };
        Some(Record { place: place.clone(), words, edge })
    }

    fn edges(&self, stretch: &Stretch) -> Option<Vec<Replacement>> {
        let fields = &stretch.line.fields;
        let records: Vec<Record<'_>> =
            stretch.records.iter().map(|place| self.record(fields, place)).collect::<Option<_>>()?;
        let name = |node: u32| self.graph.name(Node::new(node as usize));
        let mut added: Vec<NamedEdge> = (self.graph.in_file_order().into_iter())
            .map(|edge| NamedEdge { ends: [name(edge.from), name(edge.to)], weight: self.graph.weight(edge.cost) })
            .collect();
        let successors = self.successors(&records, &mut added);

        let mut all = Vec::new();
        for (record, successor) in records.iter().zip(&successors) {
            match successor {
                Some(edge) if *edge == record.edge => {}
                Some(edge) => {
                    all.push(Replacement { old: record.place.clone(), new: self.rewritten(fields, record, edge) })
                }
                None => all.push(Replacement { old: self.own_line(record)?, new: String::new() }),
            }
        }
        if !added.is_empty() {
            // A column that we do not read would have to be made up.
            let last = records.last().filter(|_| !fields.contains(&Field::Unused))?;
            let line = self.own_line(last)?;
            let lacks_ending = !self.text[..line.end].ends_with(self.ending) && successors.last()?.is_some();
            let mut new = if lacks_ending { self.ending.to_owned() } else { String::new() };
            for edge in &added {
                new += &(self.rewritten(fields, last, edge) + self.ending);
            }
            all.push(Replacement { old: line.end..line.end, new });
        }
        Some(all)
    }

    /// By record, the edge that it has become, if any. Those edges are taken out of `edges`.
    fn successors(&self, records: &[Record<'_>], edges: &mut Vec<NamedEdge>) -> Vec<Option<NamedEdge>> {
        let is_renamed =
            |old: &String, new: &String| old == new || self.graph.find(old).is_none() && self.old.find(new).is_none();
        let likenesses: [Likeness<'_>; 3] = [&|old, new| old == new, &|old, new| old.ends == new.ends, &|old, new| {
            old.ends.iter().zip(&new.ends).all(|(old, new)| is_renamed(old, new))
        }];
        let mut successors = vec![None; records.len()];
        for is_like in likenesses {
            for (record, successor) in records.iter().zip(&mut successors).filter(|(_, successor)| successor.is_none())
            {
                let found = edges.iter().enumerate().find_map(|(at, edge)| {
                    // A file may give either end of an undirected edge first.
                    let [from, to] = edge.ends.clone();
                    let turned =
                        (!self.graph.is_directed).then_some(NamedEdge { ends: [to, from], weight: edge.weight });
                    [edge.clone()]
                        .into_iter()
                        .chain(turned)
                        .find(|edge| is_like(&record.edge, edge))
                        .map(|edge| (at, edge))
                });
                if let Some((at, edge)) = found {
                    edges.remove(at);
                    *successor = Some(edge);
                }
            }
        }
        successors
    }

    /// The text of `record`, with the words of another `edge` in it.
    fn rewritten(&self, fields: &[Field], record: &Record<'_>, edge: &NamedEdge) -> String {
        let (mut new, mut copied) = (String::new(), record.place.start);
        for (field, word) in fields.iter().zip(&record.words) {
            let replacement = match field {
                Field::From => edge.ends[0].clone(),
                Field::To => edge.ends[1].clone(),
                Field::Weight if edge.weight != record.edge.weight => {
                    self.graph.number(edge.weight.scaled(self.graph.decimals))
                }
                _ => continue,
            };
            let place = range_of(self.text, word);
            new = new + &self.text[copied..place.start] + &replacement;
            copied = place.end;
        }
        new + &self.text[copied..record.place.end]
    }

    /// The line of `record` with its ending, if nothing else stands on it.
    fn own_line(&self, record: &Record<'_>) -> Option<Range<usize>> {
        let line = self.whole_line(&record.place);
        (self.text[line.clone()].trim() == self.text[record.place.clone()].trim()).then_some(line)
    }

    fn whole_line(&self, part: &Range<usize>) -> Range<usize> {
        super::with_ending(self.text, line_around(self.text, part.start), self.ending)
    }
}

/// What `field` says of `graph`.
fn number(field: &Field, graph: &Graph) -> Option<String> {
    match (field, &graph.task.starts[..], &graph.task.goals[..]) {
        (Field::Nodes, ..) => Some(graph.node_count().to_string()),
        (Field::Edges, ..) => Some(graph.listed_count.to_string()),
        (Field::Start, &[node], _) | (Field::Goal, _, &[node]) => Some(graph.name(node)),
        _ => None,
    }
}
