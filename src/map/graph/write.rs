//! Writing a graph under our own header, so that it reads back with no flag and no question.

use std::fmt::{self, Formatter};

use super::{EdgeForm, Graph};
use crate::map::{Node, TimeLimit};

impl Graph {
    /// The header, less the captions, and the edges by their first node. Where some case of the file `has_limits`, each
    /// case states its format.
    pub(in crate::map) fn write(&self, has_limits: bool, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "edges: {}", if self.is_directed { EdgeForm::Directed } else { EdgeForm::Undirected })?;
        let counts_from_zero = self.is_counted() && self.name(Node::default()) == "0";
        // Nodes count from 0 only where a 0 occurs, so a first node with no edge is named as the start.
        let names_start = !self.is_counted()
            || self.task.starts[..] != [Node::default()]
            || counts_from_zero && !self.has_edge_at(Node::default());
        let starts = self.task.starts.iter().filter(|_| names_start).map(|node| ("start", node));
        for (key, &node) in starts.chain(self.task.goals.iter().map(|node| ("goal", node))) {
            writeln!(f, "{key}: {}", self.name(node))?;
        }
        for (row, place) in self.places.iter().enumerate() {
            writeln!(f, "at: {} {},{}", self.name(Node::new(row)), place.row, place.col)?;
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
        self.listed()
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
    let edges = graph.listed().map(|edge| [name(edge.from), name(edge.to), graph.number(edge.cost)]);
    let lone = (0..)
        .zip(has_edge)
        .filter(|&(_, has_edge)| !has_edge)
        .map(|(node, _)| [name(node), String::new(), String::new()]);
    let mut table = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    edges.chain(lone).try_for_each(|record| table.write_record(record)).map_err(|_| fmt::Error)?;
    let bytes = table.into_inner().map_err(|_| fmt::Error)?;
    write!(f, "from,to,weight\n{}", String::from_utf8_lossy(&bytes))
}
