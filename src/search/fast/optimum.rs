//! The right value of every cell, to judge searches and other people's programs by.

use std::sync::Arc;

use super::distances::{Distances, NO_NODE, UNREACHED};
use super::flood::{Flood, reaching_move};
use super::octile::Octile;
use super::solver::traced;
use crate::map::{Cell, Graph};
use crate::rules::{MINUS_INFINITY, Problem, Tile, Value};
use crate::search::board::{Code, Numbering};
use crate::search::space::{NodeId, Space};
use crate::search::{Algorithm, Answer, Cycle, Phase, Route, Search};

#[derive(Debug)]
pub(crate) struct Optimum {
    problem: Arc<Problem>,
    numbering: Numbering,
    spent: Spent,
    farthest: Cell,
    /// These are for a graph: the least of its finite values, a negative cycle, and by node its parent on a best way.
    least: Value,
    cycle: Option<Cycle>,
    parents: Vec<NodeId>,
}

/// By node, in half the bytes where the values fit. The largest number stands for none.
#[derive(Debug)]
enum Spent {
    Narrow(Vec<u32>),
    Wide(Vec<Value>),
}

impl Spent {
    fn new(numbering: usize, is_wide: bool) -> Self {
        if is_wide { Self::Wide(vec![Value::MAX; numbering]) } else { Self::Narrow(vec![u32::MAX; numbering]) }
    }

    #[inline(always)]
    fn set(&mut self, node: NodeId, spent: Value) {
        match self {
            Self::Narrow(all) => all[node as usize] = spent as u32,
            Self::Wide(all) => all[node as usize] = spent,
        }
    }

    #[inline]
    fn get(&self, node: NodeId) -> Option<Value> {
        match self {
            Self::Narrow(all) => Some(all[node as usize]).filter(|&spent| spent != u32::MAX).map(Value::from),
            Self::Wide(all) => Some(all[node as usize]).filter(|&spent| spent != Value::MAX),
        }
    }
}

impl Optimum {
    pub(crate) fn new(problem: &Arc<Problem>) -> Self {
        Self::with_route(problem, false).0
    }

    /// With a best route too, if that `is_wanted` and there is one.
    pub(crate) fn with_route(problem: &Arc<Problem>, is_wanted: bool) -> (Self, Option<Route>) {
        if let Some(graph) = problem.graph() {
            let optimum = Self::of_graph(problem, graph);
            let route = optimum.nearest_goal().filter(|_| is_wanted).and_then(|goal| optimum.route(goal));
            return (optimum, route);
        }
        let flooded = if problem.cost_limit() <= u8::MOST_COST { Self::flooded::<u8> } else { Self::flooded::<u16> };
        flooded(problem, is_wanted && problem.has_goal())
    }

    fn of_graph(problem: &Arc<Problem>, graph: &Graph) -> Self {
        let starts: Vec<NodeId> = problem.origins().iter().map(|start| start.row as NodeId).collect();
        let Distances { spent, parents, cycle } = Distances::of(graph, &starts);
        let numbering = Numbering::of(problem);
        let finite = || spent.iter().zip(0..).filter(|&(spent, _)| ![MINUS_INFINITY, UNREACHED].contains(spent));
        let (least, farthest) =
            (finite().min().map_or(0, |(&spent, _)| spent), finite().max().map_or(starts[0], |(_, node)| node));
        let cycle =
            cycle.map(|nodes| Cycle::new(problem, nodes.into_iter().map(|node| numbering.cell(node)).collect()));
        let (problem, farthest) = (Arc::clone(problem), numbering.cell(farthest));
        Self { problem, numbering, spent: Spent::Wide(spent), farthest, least, cycle, parents }
    }

    fn flooded<C: Code>(problem: &Arc<Problem>, traces: bool) -> (Self, Option<Route>) {
        let mut flood = Flood::<C>::default();
        let mut board = flood.board(problem);
        let (numbering, mut spent) = (board.numbering, Spent::new(board.node_count(), board.is_wide()));
        let (mut farthest, mut most) = (numbering.node(problem.origins()[0]), 0);
        let mut reach = |node: NodeId, paid: Value, tile: Tile| {
            spent.set(node, paid);
            // A guarded cell takes all MV, however near it is.
            if paid > most && !tile.ends_move && !tile.must_be_left {
                (farthest, most) = (node, paid);
            }
        };
        let mut octile = Octile::default();
        // The tuned paths take a move's cost from the cell entered alone.
        let stepped = problem.starts_in_water().then(|| Search::finished(problem, Algorithm::Slf));
        if let Some(search) = &stepped {
            let reached = problem.size().cells().filter_map(|cell| Some((cell, search.value(cell)?)));
            reached.for_each(|(cell, paid)| reach(numbering.node(cell), paid, Tile::costing(1)));
        } else if problem.is_octile() {
            octile.run(&board, false);
            let reached = (0..board.node_count() as NodeId).filter_map(|node| Some((node, octile.spent(node)?)));
            reached.for_each(|(node, paid)| reach(node, paid, board.tiles[node as usize].tile()));
        } else {
            flood.run(&mut board, None, reach);
        }
        let nearest = board.targets.iter().copied().min_by_key(|&target| spent.get(target).unwrap_or(Value::MAX));
        let way_in =
            |node: NodeId| if problem.is_octile() { octile.reaching_move(node) } else { reaching_move(&board, node) };
        let route = if let Some(Answer::Route(route)) =
            traces.then(|| stepped.map_or_else(|| traced(&board, nearest, way_in), |search| search.answer()))
        {
            Some(route)
        } else {
            None
        };
        let (problem, farthest) = (Arc::clone(problem), numbering.cell(farthest));
        (Self { problem, numbering, spent, farthest, least: 0, cycle: None, parents: Vec::new() }, route)
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<Value> {
        self.spent.get(self.numbering.node(cell)).map(|spent| self.problem.value(spent))
    }

    /// The reachable cell that costs most, leaving aside partners and guarded cells.
    pub(crate) fn farthest(&self) -> Cell {
        self.farthest
    }

    /// The worst and the best of the finite values.
    pub(crate) fn range(&self) -> [Value; 2] {
        let at_origin = self.problem.origins().iter().find_map(|&cell| self.value(cell));
        let best = if self.problem.graph().is_some() { Some(self.least) } else { at_origin };
        [self.value(self.farthest), best].map(|value| value.filter(|&value| value != MINUS_INFINITY).unwrap_or(0))
    }

    /// A negative cycle that the starts lead to, if there is one.
    pub(crate) fn cycle(&self) -> Option<&Cycle> {
        self.cycle.as_ref()
    }

    pub(crate) fn nearest_goal(&self) -> Option<Cell> {
        self.problem.targets().iter().filter_map(|&goal| Some((self.value(goal)?, goal))).min().map(|(_, goal)| goal)
    }

    /// Of a graph: a best way to `end`, if it has one.
    pub(crate) fn route(&self, end: Cell) -> Option<Route> {
        let parent = |cell: Cell| {
            Some(*self.parents.get(cell.row)?).filter(|&node| node != NO_NODE).map(|node| self.numbering.cell(node))
        };
        self.value(end).filter(|&value| value != MINUS_INFINITY).and_then(|_| Route::traced(&self.problem, end, parent))
    }

    /// The cost of the cheapest route, or `None` if there is no way or no goal.
    pub(crate) fn best(&self) -> Option<Value> {
        self.problem.targets().iter().filter_map(|&target| self.value(target)).min()
    }

    /// Whether the right answer lists `cell` as one to stop on.
    pub(crate) fn can_stop(&self, cell: Cell) -> bool {
        self.value(cell).is_some() && self.problem.counts_as_stop(cell)
    }

    /// How many cells the right answer stars, or gives a cost.
    pub(crate) fn stops(&self) -> usize {
        if self.problem.has_goal() {
            0
        } else {
            self.problem.size().cells().filter(|&cell| self.can_stop(cell)).count()
        }
    }

    /// Whether `cell` holds a value that `search` will never mend, or has been missed by a run that emptied its queue.
    pub(crate) fn is_wrong_in(&self, search: &Search, cell: Cell) -> bool {
        let (algorithm, value) = (search.algorithm(), search.value(cell));
        let is_settled = || match value {
            Some(_) => !algorithm.takes_better_offers() || search.phase(cell) == Phase::Done,
            None => search.is_finished() && !search.stopped_at_goal(),
        };
        value != self.value(cell) && !algorithm.is_exact_on(&self.problem) && is_settled()
    }
}
