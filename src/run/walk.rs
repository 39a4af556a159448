//! A walk along a route, beat by beat: a move takes one beat, and so does each second of a fight.

use crate::map::Node;
use crate::rules::{Problem, Value};
use crate::search::{Beat, Cycle, Route, Search};

#[derive(Debug)]
pub(crate) struct Walk {
    pub nodes: Vec<Node>,
    /// By node of the route, the beat at which its fight, if any, is over.
    cleared_at: Vec<u32>,
    /// Every position on the route, sorted by the place that is visited there.
    visits: Vec<Visit>,
    place_count: usize,
    /// The negative cycle that it goes round, and by position what it has cost so far.
    laps: Option<(Cycle, Vec<Value>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    place: Node,
    position: u32,
}

/// Where the walk stands at some beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The hero's position on the route.
    pub position: usize,
    pub node: Node,
    pub fight_left: u32,
    /// What this beat was spent on. Beat 0 has nothing.
    pub beat: Option<Beat>,
}

impl Walk {
    pub(crate) fn new(Route(nodes): Route, problem: &Problem) -> Self {
        let mut cleared_at: Vec<u32> = Vec::with_capacity(nodes.len());
        for &node in &nodes {
            cleared_at.push(cleared_at.last().map_or(0, |before| before + 1 + problem.hit_points(node)));
        }
        let visit = |(position, &node): (u32, &Node)| Visit { place: problem.place(node), position };
        let mut visits: Vec<Visit> = (0..).zip(&nodes).map(visit).collect();
        visits.sort();
        Self { nodes, cleared_at, visits, place_count: problem.place_count(), laps: None }
    }

    /// The path of a finished `run` to `end`; or round and round its `cycle`, if it has proved one.
    pub(crate) fn of(run: &Search, end: Node, cycle: Option<&Cycle>) -> Option<Self> {
        let problem = run.problem();
        let Some(cycle) = cycle else { return Some(Self::new(run.route(end)?, problem)) };
        let walk = Self::new(cycle.laps(problem)?, problem);
        let mut spent: Vec<Value> = vec![0];
        for (at, pair) in walk.nodes.windows(2).enumerate() {
            spent.push(spent[at].saturating_add(problem.move_cost(pair[0], pair[1])?).max(-Value::MAX));
        }
        Some(Self { laps: Some((cycle.clone(), spent)), ..walk })
    }

    pub(crate) fn cycle(&self) -> Option<&Cycle> {
        self.laps.as_ref().map(|(cycle, _)| cycle)
    }

    /// The value at a `position` of the path of `run`.
    pub(crate) fn value_at(&self, run: &Search, position: usize) -> Value {
        self.laps.as_ref().map_or_else(|| run.value_of(self.nodes[position]).unwrap_or(0), |(_, spent)| spent[position])
    }

    /// The positions at which the walk is on the place of `node`, in any state.
    fn visits(&self, node: Node) -> impl DoubleEndedIterator<Item = usize> {
        let place = Node::new(node.index() % self.place_count);
        let later = &self.visits[self.visits.partition_point(|visit| visit.place < place)..];
        let count = later.iter().take_while(|visit| visit.place == place).count();
        later[..count].iter().map(|visit| visit.position as usize)
    }

    /// Where the walk is on the place of `node`: the last time up to `position`, or else the first time.
    pub(crate) fn visit(&self, node: Node, position: usize) -> Option<usize> {
        self.latest_visit(node, position).or_else(|| self.visits(node).next())
    }

    /// The last position up to `position` at which the walk is on the place of `node`.
    pub(crate) fn latest_visit(&self, node: Node, position: usize) -> Option<usize> {
        self.visits(node).rfind(|&visit| visit <= position)
    }

    pub(crate) fn beats(&self) -> u32 {
        self.cleared_at.last().copied().unwrap_or(0)
    }

    /// The last position at which the walk is on `node`, in that very state.
    pub(crate) fn position_of(&self, node: Node) -> Option<usize> {
        self.visits(node).rfind(|&visit| self.nodes[visit] == node)
    }

    pub(crate) fn cleared_at(&self, position: usize) -> u32 {
        self.cleared_at[position]
    }

    pub(crate) fn moment(&self, now: u32) -> Moment {
        let now = now.min(self.beats());
        let position = self.cleared_at.partition_point(|&cleared| cleared < now);
        let node = self.nodes[position];
        let beat = position.checked_sub(1).map(|before| match now - self.cleared_at[before] {
            1 => Beat::Move { from: self.nodes[before], to: node },
            _ => Beat::Fight { at: node },
        });
        Moment { position, node, fight_left: self.cleared_at[position] - now, beat }
    }
}
