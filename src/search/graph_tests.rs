//! Searches on seeded random graphs, against an oracle that shares no code with them.

use std::sync::Arc;

use super::tests::run_out;
use super::{Algorithm, Cycle, Event, Optimum, Outcome, Prepared, Score, Search, Snapshot};
use crate::map::samples::{map, random_graph};
use crate::map::{Map, Node};
use crate::rules::{MINUS_INFINITY, Problem, Value};

/// Floyd-Warshall. A distance has no bound where its path can pass a node that is at a negative distance from itself.
fn oracle(map: &Map) -> Vec<Option<Value>> {
    let graph = map.graph().unwrap();
    let nodes = 0..graph.node_count();
    let mut table: Vec<Vec<Option<i128>>> =
        nodes.clone().map(|from| nodes.clone().map(|to| (from == to).then_some(0)).collect()).collect();
    let least = |old: Option<i128>, new: Option<i128>| old.into_iter().chain(new).min();
    for from in nodes.clone() {
        for edge in graph.edges_from(Node::new(from)) {
            table[from][edge.to as usize] = least(table[from][edge.to as usize], Some({ edge.cost }.into()));
        }
    }
    for via in nodes.clone() {
        for (from, to) in nodes.clone().flat_map(|from| nodes.clone().map(move |to| (from, to))) {
            table[from][to] = least(table[from][to], table[from][via].zip(table[via][to]).map(|(a, b)| a + b));
        }
    }
    let from_start = |to: usize| graph.task.starts.iter().filter_map(|start| table[start.index()][to]).min();
    let is_unbounded = |to: usize| {
        nodes.clone().any(|via| from_start(via).is_some() && table[via][via] < Some(0) && table[via][to].is_some())
    };
    nodes
        .clone()
        .map(|to| if is_unbounded(to) { Some(MINUS_INFINITY) } else { from_start(to).map(|value| value as Value) })
        .collect()
}

fn problems(count: u64) -> impl Iterator<Item = Arc<Problem>> {
    (0..count).map(|seed| Arc::new(Problem::forward(&random_graph(seed, 12))))
}

fn check_cycle(problem: &Problem, cycle: &Cycle, best: &[Option<Value>]) {
    let cheapest = |[from, to]: [Node; 2]| problem.graph().unwrap().costs(from, to).min().expect("a real edge");
    assert!(cycle.cost < 0 && cycle.edges().map(cheapest).sum::<Value>() == cycle.cost, "{cycle:?}");
    assert!(cycle.nodes.iter().all(|node| best[node.index()] == Some(MINUS_INFINITY)));
    let laps = cycle.laps(problem).unwrap().0;
    assert!(problem.origins().contains(&laps[0]) && laps.len() > 3 * cycle.nodes.len());
    laps.windows(2).for_each(|pair| _ = cheapest([pair[0], pair[1]]));
}

#[test]
fn the_solver_and_every_exact_search_agree_with_the_oracle() {
    let (mut cycles, mut fooled) = (0, 0);
    for problem in problems(2500) {
        let (best, optimum) = (oracle(problem.map()), Optimum::new(&problem));
        let has_cycle = best.contains(&Some(MINUS_INFINITY));
        assert_eq!(problem.nodes().map(|node| optimum.value_of(node)).collect::<Vec<_>>(), best, "{problem:?}");
        assert_eq!(optimum.cycle().inspect(|cycle| check_cycle(&problem, cycle, &best)).is_some(), has_cycle);
        for (end, route) in problem.nodes().filter_map(|end| Some((end, optimum.route(end)?))) {
            assert_eq!(
                route.0.windows(2).map(|pair| problem.move_cost(pair[0], pair[1])).sum::<Option<Value>>(),
                best[end.index()]
            );
        }
        cycles += usize::from(has_cycle);
        for algorithm in Algorithm::all_for(&problem) {
            let search = run_out(&problem, algorithm);
            let (score, values) = (Score::of(&search, &optimum), problem.nodes().map(|node| search.value_of(node)));
            if !algorithm.is_exact_on(&problem) {
                assert!(problem.has_goal() || score.correct == values.eq(best.iter().copied()));
                assert!(score.correct || score.has_wrong_nodes(), "{algorithm:?} {problem:?}");
                fooled += usize::from(algorithm == Algorithm::Dijkstra && !score.correct && !has_cycle);
                continue;
            }
            assert!(score.correct && search.proved_cycle() == has_cycle, "{algorithm:?} {problem:?}");
            assert!(
                has_cycle || search.stopped_at_goal() || values.eq(best.iter().copied()),
                "{algorithm:?} {problem:?}"
            );
            assert_eq!(score.cycle.inspect(|cycle| check_cycle(&problem, cycle, &best)).is_some(), has_cycle);
        }
    }
    assert!(cycles > 200 && fooled > 20, "{cycles} cycles, {fooled} fooled");
}

#[test]
fn undoing_and_snapshots_restore_every_state() {
    for problem in problems(60) {
        for algorithm in Algorithm::all_for(&problem) {
            let (mut search, mut past, mut earlier) =
                (Search::on(&Prepared::new(&problem), algorithm), Vec::new(), None);
            while let (before, Some(undo)) = (search.clone(), search.step_with_undo()) {
                let snapshot = Snapshot::of(&search, earlier.as_ref(), usize::MAX).unwrap();
                assert_eq!(snapshot.restore(), search);
                assert_eq!(search.is_finished(), search.clone().next().is_none());
                earlier = Some(snapshot);
                past.push((before, undo));
            }
            for (before, undo) in past.into_iter().rev() {
                search.undo(undo);
                assert_eq!(search, before);
            }
        }
    }
}

const LATE: &str = "edges: directed\n4 4\n1 3 5\n3 2 -4\n1 2 2\n2 4 1";

/// Each pop's node and round.
fn pops(text: &str, algorithm: Algorithm) -> String {
    let (mut search, mut pops) =
        (Search::on(&Prepared::new(&Arc::new(Problem::forward(&map(text)))), algorithm), Vec::new());
    while let Some(step) = search.next() {
        if let Event::Pop(pop) = step.event {
            pops.push(format!("{}@{}", search.problem().label(pop.node), search.round().unwrap().number));
        }
    }
    pops.join(" ")
}

#[test]
fn rounds_are_counted_by_hand() {
    assert_eq!(pops(LATE, Algorithm::Spfa), "1@1 3@2 2@2 4@3");
    // Node 3 corrects node 2 after its turn, so round 2 corrects node 4, and round 3 changes nothing.
    assert_eq!(pops(LATE, Algorithm::BellmanFord), "1@1 2@1 3@1 4@1 1@2 2@2 3@2 4@2 1@3 2@3 3@3 4@3");
    assert_eq!(pops("S..\n#.G", Algorithm::Bfs), "(0,0)@1 (0,1)@2 (0,2)@3 (1,1)@3 (1,2)@4");
}

#[test]
fn dijkstra_drops_a_better_offer_to_a_popped_node() {
    let search = Search::on(&Prepared::new(&Arc::new(Problem::forward(&map(LATE)))), Algorithm::Dijkstra);
    let dropped = search.filter_map(|step| step.relax()).find(|relax| relax.outcome == Outcome::Visited).unwrap();
    assert_eq!((dropped.to.index(), dropped.cost, dropped.offer, dropped.old), (1, Some(-4), Some(1), Some(2)));
}

#[test]
fn a_sweep_stops_before_its_values_overflow() {
    let loops = "1 1 -1000000000000000000\n".repeat(20);
    let problem = Arc::new(Problem::forward(&map(&format!("edges: directed\n4 20\n{loops}"))));
    let search = run_out(&problem, Algorithm::BellmanFord);
    assert!(search.proved_cycle() && search.round().unwrap().number == 1);
}
