//! Writing a graph under our own header, so that it reads back with no flag and no question.

use std::fmt::{self, Formatter};

use strum::IntoEnumIterator;

use super::{EdgeForm, Graph};
use crate::map::{Node, TimeLimit};

/// The keys of a header that say something about the graph itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::map) enum GraphKey {
    Edges,
    Start,
    Goal,
    At,
    Estimate,
}

impl Graph {
    pub(in crate::map) fn header_lines(&self, key: GraphKey) -> Vec<String> {
        let nodes = Node::all(self.node_count()).map(|node| self.name(node));
        let values: Vec<String> = match key {
            GraphKey::Edges if self.is_directed => vec![EdgeForm::Directed.to_string()],
            GraphKey::Edges => vec![EdgeForm::Undirected.to_string()],
            GraphKey::Start => self.task.starts.iter().map(|&node| self.name(node)).collect(),
            GraphKey::Goal => self.task.goals.iter().map(|&node| self.name(node)).collect(),
            GraphKey::At => self
                .places
                .iter()
                .zip(nodes)
                .map(|(place, name)| format!("{name} {},{}", place.row, place.col))
                .collect(),
            GraphKey::Estimate => self
                .estimates
                .iter()
                .zip(nodes)
                .map(|(&value, name)| format!("{name} {}", self.number(value)))
                .collect(),
        };
        values.iter().map(|value| format!("{key}: {value}")).collect()
    }

    /// The header, less the captions, and then the edges. Where some case of the file `has_limits`, each
    /// case states its format.
    pub(in crate::map) fn write(&self, has_limits: bool, f: &mut Formatter<'_>) -> fmt::Result {
        let counts_from_zero = self.is_counted() && self.name(Node::default()) == "0";
        // Nodes count from 0 only where a 0 occurs, so a first node with no edge is named as the start.
        let names_start = !self.is_counted()
            || self.task.starts[..] != [Node::default()]
            || counts_from_zero && !self.has_edge_at(Node::default());
        for key in GraphKey::iter().filter(|&key| key != GraphKey::Start || names_start) {
            self.header_lines(key).iter().try_for_each(|line| writeln!(f, "{line}"))?;
        }
        let name = |node: u32| self.name(Node::new(node as usize));
        if !self.is_counted() && !has_limits {
            return write_table(self, f);
        }
        if has_limits {
            writeln!(f, "format: nodes edges{} / from to weight * edges", TimeLimit::field(self.task.limit))?;
        }
        let has_zero = self.has_edge_at(Node::default())
            || self.task.starts.has(Node::default())
            || self.task.goals.has(Node::default());
        if has_limits || counts_from_zero && !has_zero {
            writeln!(f, "count-from: {}", u8::from(!counts_from_zero))?;
        }
        let limit = self.task.limit.map(|limit| format!(" {}", limit.number())).unwrap_or_default();
        writeln!(f, "{} {}{limit}", self.node_count(), self.listed_count)?;
        self.in_file_order()
            .into_iter()
            .try_for_each(|edge| writeln!(f, "{} {} {}", name(edge.from), name(edge.to), self.number(edge.cost)))
    }
}

/// A table holds any name, and also a node that has no edge.
fn write_table(graph: &Graph, f: &mut Formatter<'_>) -> fmt::Result {
    let name = |node: u32| graph.name(Node::new(node as usize));
    let mut has_edge = vec![false; graph.node_count()];
    for node in graph.listed().flat_map(|edge| [edge.from, edge.to]) {
        has_edge[node as usize] = true;
    }
    let edges = graph.in_file_order().into_iter().map(|edge| [name(edge.from), name(edge.to), graph.number(edge.cost)]);
    let lone = (0..)
        .zip(has_edge)
        .filter(|&(_, has_edge)| !has_edge)
        .map(|(node, _)| [name(node), String::new(), String::new()]);
    let mut table = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    edges.chain(lone).try_for_each(|record| table.write_record(record)).map_err(|_| fmt::Error)?;
    let bytes = table.into_inner().map_err(|_| fmt::Error)?;
    write!(f, "from,to,weight\n{}", String::from_utf8_lossy(&bytes))
}
