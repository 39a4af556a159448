//! How a finished run did.

use super::{Algorithm, Counters, Cycle, Optimum, Phase, Search};
use crate::map::Node;
use crate::rules::{Objective, Overestimate, Value};

/// More nodes than this are counted rather than named.
const MOST_NAMED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub algorithm: Algorithm,
    pub counters: Counters,
    /// Whether its answer would be accepted.
    pub correct: bool,
    /// Whether it stopped because its queue would no longer fit in memory. Its answer is then not accepted.
    pub gave_up: bool,
    /// Reachable nodes that it never reached, and nodes that it left with too poor a value.
    pub missed: NodeCount,
    pub misvalued: NodeCount,
    /// The places that its answer stars, or gives a cost.
    pub stops: usize,
    /// The cost of its route to the goal, where it has one.
    pub route_cost: Option<Value>,
    /// The negative cycle that it ended by proving.
    pub cycle: Option<Cycle>,
    /// The estimate that has made A* answer wrongly.
    pub overestimate: Option<Overestimate>,
    /// 0 for an algorithm that has none.
    pub rounds: u32,
}

/// How many nodes there are of some sort, and the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeCount {
    pub count: usize,
    pub first: Vec<Node>,
}

impl Score {
    pub(crate) fn of(search: &Search, optimum: &Optimum) -> Self {
        let (problem, route_cost) =
            (search.problem(), search.reached_target().and_then(|target| search.value_of(target)));
        let stops = || {
            problem.places().filter(|&node| search.best_value(node).is_some() && problem.counts_as_stop(node)).count()
        };
        let stops = if problem.has_goal() { 0 } else { stops() };
        // The answer itself would take more memory than the search.
        let correct = match problem.objective() {
            _ if search.gave_up() => false,
            _ if search.proved_cycle() => true,
            Objective::Route => {
                let in_time = |length: Option<Value>| length.filter(|&length| problem.is_in_time(length));
                in_time(route_cost) == in_time(optimum.best())
            }
            Objective::Stops => problem
                .nodes()
                .all(|node| !problem.counts_as_stop(node) || search.value_of(node).is_some() == optimum.can_stop(node)),
            Objective::Costs => problem.places().all(|node| search.best_value(node) == optimum.best_value(node)),
        };
        let mut score = Self {
            algorithm: search.algorithm(),
            counters: search.counters(),
            correct,
            gave_up: search.gave_up(),
            missed: NodeCount::default(),
            misvalued: NodeCount::default(),
            stops,
            route_cost,
            cycle: search.found_cycle(optimum),
            overestimate: search.misleading_estimate(optimum).filter(|_| !correct),
            rounds: search.round().map_or(0, |round| round.number),
        };
        // An exact algorithm leaves no node wrong, so a large map need not be read through for it.
        if search.algorithm().is_exact_on(problem) {
            return score;
        }
        for node in search.problem().nodes().filter(|&node| optimum.is_wrong_in(search, node)) {
            let nodes = if search.value_of(node).is_some() { &mut score.misvalued } else { &mut score.missed };
            nodes.count += 1;
            if nodes.first.len() < MOST_NAMED {
                nodes.first.push(node);
            }
        }
        score
    }

    /// Whether any node is wrong, which it can be even when the answer is right.
    pub(crate) fn has_wrong_nodes(&self) -> bool {
        self.missed.count + self.misvalued.count > 0
    }
}

impl Optimum {
    /// Whether `node` holds a value that `search` will never mend, or has been missed by a run that emptied its queue.
    pub(crate) fn is_wrong_in(&self, search: &Search, node: Node) -> bool {
        let (algorithm, value) = (search.algorithm(), search.value_of(node));
        let is_settled = || match value {
            Some(_) if !algorithm.takes_better_offers() => true,
            // A* may pop a node again, with a better value.
            Some(_) => {
                search.phase(node) == Phase::Done && (algorithm.policy().pops_are_final() || search.is_finished())
            }
            None => search.is_finished() && !search.stopped_at_goal() && !search.gave_up(),
        };
        value != self.value_of(node) && !algorithm.is_exact_on(self.problem()) && is_settled()
    }
}

impl Search {
    /// The estimate of a node that lies on a best path, and that a finished A* has left in its queue.
    fn misleading_estimate(&self, optimum: &Optimum) -> Option<Overestimate> {
        if !self.algorithm().policy().uses_estimate() || !self.algorithm().takes_better_offers() {
            return None;
        }
        let (all, best) = (self.problem().overestimates(), optimum.best()?);
        self.waiting().find_map(|entry| {
            let own = all[all.binary_search_by_key(&entry.node, |own| own.node).ok()?];
            (entry.value + own.left == best).then_some(own)
        })
    }

    /// The cycle of a run that has proved one: that of its parent links where they close, and else any.
    pub(crate) fn found_cycle(&self, optimum: &Optimum) -> Option<Cycle> {
        let ancestors = |node: Node| std::iter::successors(Some(node), |&node| self.parent(node));
        let last = self.proved_cycle().then(|| self.step().node())?;
        let Some(within) = ancestors(last).nth(self.problem().node_count()) else { return optimum.cycle().cloned() };
        let mut nodes: Vec<Node> =
            ancestors(within).skip(1).take_while(|&node| node != within).chain([within]).collect();
        nodes.reverse();
        Some(Cycle::new(self.problem(), nodes))
    }
}
