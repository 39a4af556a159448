//! Directed graphs from a seed. Every node can be reached from the first, where there are edges enough.

use std::collections::HashSet;

use super::Style;
use crate::map::graph::{Graph, ListedEdge, NodeNames};
use crate::map::{Dice, Size};

/// A graph of up to so many nodes has costs of one digit, and no edge twice where that can be helped.
const SMALL: usize = 20;
const REDRAWS: usize = 30;
const CYCLE_NODES: usize = 3;

/// The fewest nodes and edges for a style, with so many `nodes`.
pub(super) fn least_size(style: Style, nodes: usize) -> Size {
    match style {
        Style::Negative => Size::new(2, 1),
        Style::Cycle => Size::new(CYCLE_NODES, nodes.max(CYCLE_NODES) - 1 + CYCLE_NODES),
        Style::SpfaKiller => Size::new(3, 2 * nodes.max(3) - 3),
        _ => Size::new(1, 1),
    }
}

/// `size` is the nodes by the edges, and no less than the least.
pub(super) fn generate(size: Size, style: Style, seed: u64) -> Graph {
    let (dice, nodes, count) = (&mut Dice::new(seed), size.rows, size.cols);
    let most_cost = if nodes <= SMALL { 9 } else { 1000 };
    let mut order: Vec<u32> = (0..nodes as u32).collect();
    dice.shuffle(&mut order[1..]);
    let mut edges: Vec<ListedEdge> = match style {
        Style::SpfaKiller => fan(nodes as u32),
        _ => (1..nodes.min(count + 1))
            .map(|at| ListedEdge { from: order[dice.below(at)], to: order[at], cost: 1 + dice.below(most_cost) as i64 })
            .collect(),
    };
    if style == Style::Cycle {
        plant_cycle(&mut edges, &order, dice);
    }
    let mut taken: HashSet<[u32; 2]> =
        edges.iter().filter(|_| nodes <= SMALL).map(|edge| [edge.from, edge.to]).collect();
    while edges.len() < count {
        let mut draws = std::iter::repeat_with(|| [(); 2].map(|()| dice.below(nodes) as u32));
        let is_new = |&[from, to]: &[u32; 2]| from != to && (nodes > SMALL || taken.insert([from, to]));
        let [from, to] = draws.by_ref().take(REDRAWS).find(is_new).or_else(|| draws.next()).unwrap_or_default();
        // The killer's other edges only give each pop more to do.
        let extra = if style == Style::SpfaKiller { 2 * nodes as i64 } else { 0 };
        edges.push(ListedEdge { from, to, cost: extra + 1 + dice.below(most_cost) as i64 });
    }
    if matches!(style, Style::Negative | Style::Cycle) {
        // Heights change no cycle's sum. The first edge goes down by more than it costs.
        let mut heights: Vec<i64> = (0..nodes).map(|_| dice.below(most_cost) as i64).collect();
        heights[edges[0].to as usize] = heights[0] + edges[0].cost + 1;
        for edge in &mut edges {
            edge.cost += heights[edge.from as usize] - heights[edge.to as usize];
        }
    }
    Graph::new(NodeNames::Counted { first: 1, count: nodes }, edges, true, 0)
}

/// A chain whose nodes are queued from its far end, so that each round corrects all that lie further on.
fn fan(nodes: u32) -> Vec<ListedEdge> {
    let spokes = (1..nodes).rev().map(|to| ListedEdge { from: 0, to, cost: 2 * i64::from(to) - 1 });
    spokes.chain((2..nodes).map(|to| ListedEdge { from: to - 1, to, cost: 1 })).collect()
}

/// Its edges add up to -1.
fn plant_cycle(edges: &mut Vec<ListedEdge>, order: &[u32], dice: &mut Dice) {
    let ring = &order[dice.below(order.len() - CYCLE_NODES + 1)..][..CYCLE_NODES];
    for (at, cost) in [1, 2, -4].into_iter().enumerate() {
        let (from, to) = (ring[at], ring[(at + 1) % CYCLE_NODES]);
        match edges.iter_mut().find(|edge| (edge.from, edge.to) == (from, to)) {
            Some(edge) => edge.cost = cost,
            None => edges.push(ListedEdge { from, to, cost }),
        }
    }
}
