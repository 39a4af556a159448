//! Graphs that are simpler than a failing one.

use std::ops::Range;

use super::{EdgeList, Graphs};
use crate::hunt::stretches::{cuts_to_try, stretches};
use crate::map::ListedEdge;

enum Change {
    RemoveNodes(Range<usize>),
    RemoveEdges(Range<usize>),
    Reweigh { edge: usize, cost: i64 },
}

impl Graphs {
    /// The largest changes come first. Each graph is made only when it is asked for, since it may be large.
    pub(in crate::hunt::like) fn simpler(&self, list: EdgeList) -> impl Iterator<Item = EdgeList> {
        let tries = cuts_to_try(list.nodes as usize + list.edges.len());
        let nodes = stretches(list.nodes as usize, self.nodes.least).take(tries).map(Change::RemoveNodes);
        let edges = stretches(list.edges.len(), self.edges.least).take(tries).map(Change::RemoveEdges);
        let weights = list
            .edges
            .iter()
            .enumerate()
            .flat_map(|(edge, own)| self.milder(own.cost).map(move |cost| Change::Reweigh { edge, cost }));
        let changes: Vec<Change> = nodes.chain(edges).chain(weights.take(tries)).collect();
        changes.into_iter().filter_map(move |change| self.changed(&list, change)).filter(|list| self.is_legal(list))
    }

    /// The allowed weights that are simpler than the `old` one.
    fn milder(&self, old: i64) -> impl Iterator<Item = i64> {
        let unit = self.first.unit();
        // Stepping a huge weight down by one would take too many runs.
        let step = (old.abs() / 10).max(unit);
        [unit, old / 2, old - old.signum() * step].into_iter().filter(move |&cost| {
            // An edge that comes to lead both ways could be parallel to another.
            let keeps_pairs = self.has_parallels || self.direction.is_two_way(old) == self.direction.is_two_way(cost);
            cost != 0 && (cost.abs(), cost < 0) < (old.abs(), old < 0) && self.weights.contains(cost) && keeps_pairs
        })
    }

    /// `None` if the change would remove an end.
    fn changed(&self, list: &EdgeList, change: Change) -> Option<EdgeList> {
        let mut list = list.clone();
        match change {
            Change::RemoveNodes(cut) => {
                let cut = cut.start as u32..cut.end as u32;
                let moved = |node: u32| {
                    (!cut.contains(&node)).then(|| if node < cut.start { node } else { node - cut.len() as u32 })
                };
                for end in list.ends.iter_mut().flatten() {
                    *end = moved(*end)?;
                }
                let edge =
                    |edge: &ListedEdge| Some(ListedEdge { from: moved(edge.from)?, to: moved(edge.to)?, ..*edge });
                list.edges = list.edges.iter().filter_map(edge).collect();
                list.nodes -= cut.len() as u32;
            }
            Change::RemoveEdges(cut) => drop(list.edges.drain(cut)),
            Change::Reweigh { edge, cost } => list.edges[edge].cost = cost,
        }
        Some(list.sorted(self.direction))
    }
}
