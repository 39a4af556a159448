//! The engine on spaces that are no grid.

use std::sync::Arc;

use super::frontier::Entry;
use super::parents::{ParentCycle, follow};
use super::space::{EdgeId, NodeId, Space};
use super::{Algorithm, Search, Snapshot};
use crate::map::generate::Dice;
use crate::rules::{Arrival, Refusal, Value};

/// Directed edges, by the node that they leave. Searches set out from node 0.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Graph(Vec<Vec<(NodeId, Value)>>);

impl Space for Graph {
    fn node_count(&self) -> usize {
        self.0.len()
    }

    fn starts(&self) -> &[Entry] {
        &[Entry { node: 0, spent: 0 }]
    }

    fn is_goal(&self, _: NodeId) -> bool {
        false
    }

    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        (!self.0[from.node as usize].is_empty()).then_some(0)
    }

    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        Some(edge + 1).filter(|&next| (next as usize) < self.0[from as usize].len())
    }

    fn head(&self, from: NodeId, edge: EdgeId) -> NodeId {
        self.0[from as usize][edge as usize].0
    }

    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        Ok(Arrival { spent: from.spent + self.0[from.node as usize][edge as usize].1, is_queued: true })
    }
}

const EXACT: [Algorithm; 5] =
    [Algorithm::Requeue, Algorithm::Spfa, Algorithm::Slf, Algorithm::Dijkstra, Algorithm::Dial];

/// Node 1 is reached for 1 at once, and for -3 by way of node 2.
fn detour() -> Arc<Graph> {
    Arc::new(Graph(vec![vec![(1, 1), (2, 2)], vec![(3, 1)], vec![(1, -5)], vec![], vec![(0, 1)]]))
}

/// Each cost is shifted by the heights of its ends, so that many are negative and no cycle is.
fn random_graph(seed: u64) -> Arc<Graph> {
    let dice = &mut Dice::new(seed);
    let (count, scale) = (1 + dice.below(200), dice.pick(&[1, 1_000_000_007]));
    let heights: Vec<Value> = (0..count).map(|_| dice.below(20) as Value).collect();
    let mut edges = vec![Vec::new(); count];
    for _ in 0..3 * count {
        // The first nodes have more edges than a record has bits for.
        let (from, to) = (dice.below(count).min(dice.below(count)) / 2, dice.below(count));
        edges[from].push((to as NodeId, (dice.below(9) as Value + heights[from] - heights[to]) * scale));
    }
    Arc::new(Graph(edges))
}

fn bellman_ford(graph: &Graph) -> Vec<Option<Value>> {
    let mut best = vec![None; graph.0.len()];
    best[0] = Some(0);
    for (from, edges) in graph.0.iter().enumerate().cycle().take(graph.0.len().pow(2)) {
        for &(to, cost) in edges {
            best[to as usize] = best[from].map(|spent| spent + cost).into_iter().chain(best[to as usize]).min();
        }
    }
    best
}

fn finished(graph: &Arc<Graph>, algorithm: Algorithm) -> Search<Graph> {
    let mut search = Search::on(graph, algorithm);
    while search.advance().is_some() {}
    search
}

fn values(search: &Search<Graph>) -> Vec<Option<Value>> {
    (0..search.space.node_count() as NodeId).map(|node| search.engine.nodes.spent(node)).collect()
}

fn way_back(search: &Search<Graph>, end: NodeId) -> Result<Vec<NodeId>, ParentCycle> {
    let (graph, mut chain) = (&*search.space, Vec::new());
    follow(end, graph.node_count(), |node| search.engine.nodes.parent(node, graph), &mut chain).map(|()| chain)
}

#[test]
fn a_negative_edge_corrects_spfa_and_fools_bfs() {
    let [spfa, bfs] = [Algorithm::Spfa, Algorithm::Bfs].map(|algorithm| finished(&detour(), algorithm));
    assert_eq!(values(&spfa), [Some(0), Some(-3), Some(2), Some(-2), None]);
    assert_eq!(values(&bfs), [Some(0), Some(1), Some(2), Some(2), None]);
    assert_eq!((way_back(&spfa, 3), way_back(&bfs, 3)), (Ok(vec![3, 1, 2, 0]), Ok(vec![3, 1, 0])));
    assert_eq!((spfa.tally.counters.corrections, bfs.tally.counters.corrections), (2, 0));
}

#[test]
fn every_search_that_corrects_agrees_with_bellman_ford() {
    for graph in (0..60).map(random_graph) {
        let best = bellman_ford(&graph);
        for search in EXACT.map(|algorithm| finished(&graph, algorithm)) {
            assert_eq!(values(&search), best, "{:?}", search.algorithm);
            for node in (1..graph.0.len()).filter(|&node| best[node].is_some()) {
                let parent = way_back(&search, node as NodeId).unwrap()[1] as usize;
                assert!(graph.0[parent].contains(&(node as NodeId, best[node].unwrap() - best[parent].unwrap())));
            }
        }
    }
}

#[test]
fn undoing_and_snapshots_restore_every_state() {
    for (graph, algorithm) in (0..40).map(random_graph).zip(Algorithm::ALL.into_iter().cycle()) {
        let (mut search, mut past, mut earlier) = (Search::on(&graph, algorithm), Vec::new(), None);
        while let (before, Some(undo)) = (search.clone(), search.step_with_undo()) {
            let snapshot = Snapshot::of(&search, earlier.as_ref());
            assert_eq!(snapshot.restore(), search);
            earlier = Some(snapshot);
            past.push((before, undo));
        }
        for (before, undo) in past.into_iter().rev() {
            search.undo(undo);
            assert_eq!(search, before);
        }
    }
}

#[test]
fn following_parents_round_a_negative_cycle_ends() {
    let graph = Arc::new(Graph(vec![vec![(1, 1)], vec![(2, 1)], vec![(1, -2), (3, 0)], vec![]]));
    let mut search = Search::on(&graph, Algorithm::Spfa);
    (0..100).for_each(|_| search.advance().unwrap());
    assert_eq!((way_back(&search, 3), way_back(&search, 0)), (Err(ParentCycle), Ok(vec![0])));
}
