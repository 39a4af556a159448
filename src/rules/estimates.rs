//! Checking the estimates of a graph against the distances that are really left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Value;
use crate::map::{Graph, Node};

/// An estimate that is higher than the node's true distance to the nearest goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overestimate {
    pub node: Node,
    pub estimate: Value,
    pub left: Value,
}

/// Every estimate that is too high, in the order of the nodes. A* does not run where an edge is negative.
pub(super) fn overestimates(graph: &Graph) -> Vec<Overestimate> {
    if graph.estimates.is_empty() || graph.has_negative_edge() {
        return Vec::new();
    }
    let too_high = |(node, left): (Node, Option<Value>)| {
        Some(Overestimate { node, estimate: graph.estimate(node)?, left: left? }).filter(|own| own.estimate > own.left)
    };
    Node::all(graph.node_count()).zip(distances_left(graph)).filter_map(too_high).collect()
}

/// By node, its distance to the nearest goal. This is Dijkstra's algorithm from the goals, against the edges.
fn distances_left(graph: &Graph) -> Vec<Option<Value>> {
    let mut edges_into = vec![Vec::new(); graph.node_count()];
    for from in Node::all(graph.node_count()) {
        for edge in graph.edges_from(from) {
            edges_into[edge.head().index()].push((from, edge.cost));
        }
    }
    let mut distances = vec![None; graph.node_count()];
    let mut queue: BinaryHeap<Reverse<(Value, Node)>> =
        graph.task.goals.iter().map(|&goal| Reverse((0, goal))).collect();
    while let Some(Reverse((distance, node))) = queue.pop() {
        if distances[node.index()].is_none() {
            distances[node.index()] = Some(distance);
            queue.extend(edges_into[node.index()].iter().map(|&(from, cost)| Reverse((distance + cost, from))));
        }
    }
    distances
}
