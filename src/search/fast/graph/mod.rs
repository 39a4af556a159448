//! Every distance of a graph, with no history.

mod best_first;
mod disassembly;
mod distances;

use super::solution::{Reached, Solution, Wanted};
use crate::map::{Graph, Node};
use crate::rules::{MINUS_INFINITY, Problem};
use crate::search::cycle::Cycle;
use crate::search::space::NodeId;
use crate::search::values::Values;
use distances::{Distances, UNREACHED};

/// With more nodes than this, the tree of `disassembly` takes over 8 MB and outgrows the cache. Then `best_first` is
/// worth trying even where an edge is negative, although a negative cycle makes that a waste.
const MOST_CACHED_NODES: usize = 1 << 18;

pub(super) fn solve(problem: &Problem, graph: &Graph, wanted: Wanted) -> Solution {
    let starts: Vec<NodeId> = problem.origins().iter().map(|start| start.index() as NodeId).collect();
    let tries_best_first = !graph.has_negative_edge() || graph.node_count() > MOST_CACHED_NODES;
    let found = if tries_best_first { best_first::solve(graph, &starts, wanted.has_paths()) } else { None };
    let Distances { spent, parents, cycle } = found.unwrap_or_else(|| disassembly::solve(graph, &starts));

    let reached = |node: Node| Some(Reached { node, spent: spent[node.index()] }).filter(|own| own.spent != UNREACHED);
    let finite = || problem.nodes().filter_map(reached).filter(|own| own.spent != MINUS_INFINITY);
    let farthest = finite().max_by_key(|own| own.spent);
    let goal = problem.targets().iter().copied().filter_map(reached).min_by_key(|goal| goal.spent);
    let nodes = |ids: Vec<NodeId>| ids.into_iter().map(|id| Node::new(id as usize)).collect();
    let mut solution = Solution {
        goal,
        farthest: farthest.map(|own| own.node),
        least: finite().map(|own| own.spent).min().unwrap_or(0),
        most: farthest.map_or(0, |own| own.spent),
        cycle: cycle.map(|ids| Cycle::new(problem, nodes(ids))),
        parents: if wanted.has_paths() { parents } else { Vec::new() },
        spent: Values::of(spent),
        ..Solution::default()
    };
    let bounded_goal = goal.filter(|goal| goal.spent != MINUS_INFINITY);
    solution.route = bounded_goal.and_then(|goal| solution.route_to(problem, goal.node));
    solution
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::generate::{Style, generate};
    use crate::map::samples::map;
    use crate::map::{Rules, Size};
    use crate::rules::Value;

    #[test]
    fn best_first_is_right_or_gives_up_and_never_passes_over_a_cycle() {
        let mut answered = 0;
        for (seed, style) in (0..300).zip([Style::Negative, Style::Cycle].into_iter().cycle()) {
            let map = generate(Rules::Graph, Size::new(40, 50 + seed as usize), style, seed).unwrap();
            let graph = map.graph().unwrap();
            let Some(found) = best_first::solve(graph, &[0], true) else { continue };
            let right = disassembly::solve(graph, &[0]);
            assert_eq!((&found.spent, None), (&right.spent, right.cycle), "seed {seed}");
            for (node, &parent) in found.parents.iter().enumerate().skip(1) {
                let (from, to) = (Node::new(parent as usize - 1), Node::new(node));
                assert!(graph.costs(from, to).any(|cost| found.spent[from.index()] + cost == found.spent[node]));
            }
            answered += 1;
        }
        assert!(answered > 100, "{answered}");
    }

    #[test]
    fn a_distance_at_the_edge_of_32_bits_is_not_taken_for_no_path() {
        for last in [-1, 0, 1] {
            let map = map(&format!("edges: directed\n3 2\n1 2 2147483640\n2 3 {}", 7 + last));
            let found = best_first::solve(map.graph().unwrap(), &[0], false).unwrap();
            assert_eq!(found.spent, [0, 2_147_483_640, Value::from(i32::MAX) + last]);
        }
    }

    #[test]
    fn best_first_gives_up_before_a_cycle_of_the_largest_weights_overflows() {
        let idle_edges = "2 2 0\n".repeat(50);
        let map = map(&format!("edges: directed\n2 51\n1 1 -2000000000000000000\n{idle_edges}"));
        assert!(best_first::solve(map.graph().unwrap(), &[0], false).is_none());
    }
}
