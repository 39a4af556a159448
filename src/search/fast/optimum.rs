//! The right value of every cell, to judge searches and other people's programs by.

use std::sync::Arc;

use super::distances::{Distances, NO_NODE, UNREACHED};
use super::flood::{Flood, reaching_move};
use super::layered::{self, Layered, Wanted};
use super::octile::Octile;
use super::solver::traced;
use super::spent::Spent;
use crate::map::{Cell, Graph};
use crate::rules::{Layer, MINUS_INFINITY, Problem, Tile, Value};
use crate::search::board::{Code, Numbering};
use crate::search::space::{NodeId, Space};
use crate::search::{Algorithm, Answer, Board, Cycle, Phase, Route, Search};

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
    layered: Option<Layered>,
}

impl Optimum {
    pub(crate) fn new(problem: &Arc<Problem>) -> Self {
        Self::with_route(problem, false).0
    }

    /// With a best route too, if that `is_wanted` and there is one.
    pub(crate) fn with_route(problem: &Arc<Problem>, is_wanted: bool) -> (Self, Option<Route>) {
        let of_graph = problem.graph().map(|graph| Self::of_graph(problem, graph));
        if let Some(optimum) = of_graph.or_else(|| Self::of_layers(problem, Wanted::Everything)) {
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
        Self { problem, numbering, spent: Spent::of(spent), farthest, least, cycle, parents, layered: None }
    }

    /// `None` for a map with no layers.
    pub(crate) fn of_layers(problem: &Arc<Problem>, wanted: Wanted) -> Option<Self> {
        let (states, board) = problem.states().map(|states| (states, Board::new(problem)))?;
        let (spent, layered) = layered::solve(&board, states, wanted);
        let farthest = if board.starts().is_empty() { problem.origins()[0] } else { board.cell(layered.farthest) };
        let (problem, numbering, layered) = (Arc::clone(problem), board.numbering, Some(layered));
        Some(Self { problem, numbering, spent, farthest, least: 0, cycle: None, parents: Vec::new(), layered })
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
        (Self { problem, numbering, spent, farthest, least: 0, cycle: None, parents: Vec::new(), layered: None }, route)
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<Value> {
        self.spent.get(self.numbering.node(cell)).map(|spent| self.problem.value(spent))
    }

    /// The state in which a cell of the map has its best value.
    pub(crate) fn best_state(&self, cell: Cell) -> Cell {
        let own = self.problem.map().own(cell);
        let best =
            self.layered.as_ref().and_then(|layered| layered.best[self.problem.size().index(own)].checked_sub(1));
        best.map_or(own, |node| self.numbering.cell(node))
    }

    /// The value of that state.
    pub(crate) fn best_value(&self, cell: Cell) -> Option<Value> {
        self.value(self.best_state(cell))
    }

    /// The facing in which it has its best value in its layer.
    pub(crate) fn best_facing(&self, cell: Cell) -> Cell {
        let stack = self.problem.stack();
        let facings = stack.cells(stack.layer_of(cell), stack.place(cell));
        facings.min_by_key(|&cell| self.value(cell).unwrap_or(Value::MAX)).unwrap_or(cell)
    }

    /// Those that can be reached, in order. A map with no layers has none.
    pub(crate) fn layers(&self) -> &[Layer] {
        self.layered.as_ref().map_or(&[], |layered| &layered.layers)
    }

    /// The reachable cell that costs most, leaving aside partners and guarded cells.
    pub(crate) fn farthest(&self) -> Cell {
        self.farthest
    }

    /// The worst and the best of the finite values.
    pub(crate) fn range(&self) -> [Value; 2] {
        let at_origin = self.problem.origins().iter().find_map(|&cell| self.value(cell));
        let best = if self.problem.graph().is_some() { Some(self.least) } else { at_origin };
        [self.layered.as_ref().map(|layered| layered.most).or(self.value(self.farthest)), best]
            .map(|value| value.filter(|&value| value != MINUS_INFINITY).unwrap_or(0))
    }

    /// A negative cycle that the starts lead to, if there is one.
    pub(crate) fn cycle(&self) -> Option<&Cycle> {
        self.cycle.as_ref()
    }

    pub(crate) fn nearest_goal(&self) -> Option<Cell> {
        let reached = self.problem.targets().iter().filter_map(|&goal| Some((self.value(goal)?, goal)));
        self.layered.as_ref().map_or_else(|| reached.min().map(|(_, goal)| goal), |layered| layered.goal)
    }

    /// Of a graph, or where there are layers: a best way to `end`, if it has one.
    pub(crate) fn route(&self, end: Cell) -> Option<Route> {
        let parent = |cell: Cell| {
            let node = self.numbering.node(cell) as usize;
            let parent = match &self.layered {
                Some(layered) => layered.parents.get(node)?.checked_sub(1),
                None => Some(*self.parents.get(node)?).filter(|&node| node != NO_NODE),
            };
            parent.map(|node| self.numbering.cell(node))
        };
        self.value(end).filter(|&value| value != MINUS_INFINITY).and_then(|_| Route::traced(&self.problem, end, parent))
    }

    /// The cost of the cheapest route, or `None` if there is no way or no goal.
    pub(crate) fn best(&self) -> Option<Value> {
        self.value(self.nearest_goal()?)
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
            self.problem.map().size().cells().filter(|&cell| self.can_stop(self.best_state(cell))).count()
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
