//! A grid or a graph under its rules, searched from one end.
//!
//! Searches count what is *spent*: the cost paid since the origin, so that lower is always better. A *value* is that
//! number as the rule set tells it, such as the MV that is left. A *place* is a node without its state: a cell of a
//! grid, or a node of a graph.

use std::sync::{Arc, OnceLock};

use super::estimates::{self, Overestimate};
use super::grid_problem::GridProblem;
use super::layers::States;
use super::reason::{Exit, Reason};
use super::rule_set::{AnswerForm, Measure, Objective, RuleSet, Textbook};
use super::{Value, chess, grid, princess};
use crate::map::{Cell, EdgeIndex, Ends, Graph, Map, Node, Rules, Terrain, TimeLimit, World};

/// The end from which a search sets out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// From the start.
    #[default]
    Forward,
    /// From the goal, so that parent links read in walking order. Only for Princess maps.
    Backward,
}

/// Making a problem does not look at the cells or the edges, so it is quick on the largest map.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    map: Arc<Map>,
    kind: ProblemKind,
    direction: Direction,
    is_textbook: bool,
    /// The starts and the goals, or the reverse for a backward search.
    origins: Ends<Node>,
    targets: Ends<Node>,
    overestimates: OnceLock<Vec<Overestimate>>,
}

#[derive(Clone, Debug)]
pub(crate) enum ProblemKind {
    Grid(Arc<GridProblem>),
    Graph(Arc<Graph>),
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, self.direction, self.is_textbook) == (&other.map, other.direction, other.is_textbook)
    }
}

impl Eq for Problem {}

impl Problem {
    pub(crate) fn forward(map: &Arc<Map>) -> Self {
        match map.world() {
            World::Grid(grid) => Self::of_grid(map, GridProblem::new(grid, rule_set(grid.rules())), Direction::Forward),
            World::Graph(graph) => Self {
                map: Arc::clone(map),
                kind: ProblemKind::Graph(Arc::clone(graph)),
                direction: Direction::Forward,
                is_textbook: false,
                origins: graph.task.starts.clone(),
                targets: graph.task.goals.clone(),
                overestimates: OnceLock::new(),
            },
        }
    }

    /// The forward problem of a grid under `rules` that no file can name.
    #[cfg(test)]
    pub(crate) fn under(grid: &crate::map::Grid, rules: &'static dyn RuleSet) -> Self {
        let (map, grid) = (Arc::new(grid.clone().into()), Arc::new(grid.clone()));
        Self::of_grid(&map, GridProblem::new(&grid, rules), Direction::Forward)
    }

    fn of_grid(map: &Arc<Map>, grid: GridProblem, direction: Direction) -> Self {
        Self {
            map: Arc::clone(map),
            direction,
            is_textbook: false,
            origins: grid.origins().map(|cell| grid.node(cell)),
            targets: grid.targets().map(|cell| grid.node(cell)),
            kind: ProblemKind::Grid(Arc::new(grid)),
            overestimates: OnceLock::new(),
        }
    }

    /// `None` for a backward search that the rules do not allow.
    pub(crate) fn new(map: &Arc<Map>, direction: Direction) -> Option<Self> {
        let problem = Self::forward(map);
        match direction {
            Direction::Forward => Some(problem),
            Direction::Backward => Some(Self::of_grid(map, problem.grid()?.reversed()?, direction)),
        }
    }

    /// Has the problem searched as the classic solutions do it. A grid with layers has none, and stays as it is.
    pub(crate) fn by_textbook(mut self, is_textbook: bool) -> Self {
        self.is_textbook = is_textbook && self.textbook().is_some();
        if let ProblemKind::Grid(grid) = &mut self.kind {
            Arc::make_mut(grid).queue_guarded_cells(self.is_textbook);
        }
        self
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    #[inline]
    pub(crate) fn kind(&self) -> &ProblemKind {
        &self.kind
    }

    #[inline]
    pub(crate) fn grid(&self) -> Option<&GridProblem> {
        match &self.kind {
            ProblemKind::Grid(grid) => Some(grid),
            ProblemKind::Graph(_) => None,
        }
    }

    #[inline]
    pub(crate) fn graph(&self) -> Option<&Graph> {
        match &self.kind {
            ProblemKind::Grid(_) => None,
            ProblemKind::Graph(graph) => Some(graph),
        }
    }

    /// `None` unless this is a grid with layers.
    #[inline]
    pub(crate) fn states(&self) -> Option<&States> {
        self.grid()?.states()
    }

    pub(crate) fn direction(&self) -> Direction {
        self.direction
    }

    pub(crate) fn is_textbook(&self) -> bool {
        self.is_textbook
    }
}

fn rule_set(rules: Rules) -> &'static dyn RuleSet {
    match rules {
        Rules::Chess => &chess::Chess,
        Rules::Princess => &princess::Princess,
        Rules::Grid | Rules::Graph => &grid::GridRules,
    }
}

/// What is asked, and how it is told.
impl Problem {
    pub(crate) fn objective(&self) -> Objective {
        match self.budget() {
            Some(_) => Objective::Stops,
            None if self.has_goal() => Objective::Route,
            None => Objective::Costs,
        }
    }

    pub(crate) fn measure(&self) -> Measure {
        self.grid().map_or(Measure::Cost, |grid| grid.rules().measure())
    }

    pub(crate) fn answer_form(&self) -> AnswerForm {
        self.grid().map_or(AnswerForm::Numbers, |grid| grid.rules().answer_form())
    }

    /// How the classic solutions search. There are none for a grid with layers.
    pub(crate) fn textbook(&self) -> Option<Textbook> {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.states().is_none().then(|| grid.rules().textbook()),
            ProblemKind::Graph(_) => Some(Textbook::AdjacencyLists),
        }
    }

    pub(crate) fn is_reversible(&self) -> bool {
        self.grid().is_some_and(|grid| grid.rules().is_reversible())
    }

    /// The name of the rule set, by which a message may choose its words.
    pub(crate) fn rules_name(&self) -> &'static str {
        self.map.rules().name()
    }

    /// Whether the goal is to hold every key.
    pub(crate) fn wants_keys(&self) -> bool {
        self.states().is_some_and(|states| states.rules.wants_keys)
    }

    /// The most that may be spent, where there is a limit.
    #[inline]
    pub(crate) fn budget(&self) -> Option<Value> {
        self.grid()?.budget()
    }

    pub(crate) fn time_limit(&self) -> Option<TimeLimit> {
        self.map.world().time_limit()
    }

    /// Whether a path of this `length` keeps to the time limit. With no limit, every path does.
    #[inline]
    pub(crate) fn is_in_time(&self, length: Value) -> bool {
        let as_value = |number: i64| number.saturating_mul(self.unit());
        match self.time_limit() {
            None => true,
            Some(TimeLimit::Below(number)) => length < as_value(number),
            Some(TimeLimit::Within(number)) => length <= as_value(number),
        }
    }
}

/// The nodes.
impl Problem {
    /// The cells of a grid in all their states, or the nodes of a graph.
    #[inline]
    pub(crate) fn node_count(&self) -> usize {
        self.states().map_or(self.place_count(), |states| states.stack.node_count())
    }

    #[inline]
    pub(crate) fn place_count(&self) -> usize {
        self.map.world().place_count()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        Node::all(self.node_count())
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        Node::all(self.place_count())
    }

    #[inline]
    pub(crate) fn contains(&self, node: Node) -> bool {
        node.index() < self.node_count()
    }

    /// `node` without its state.
    #[inline]
    pub(crate) fn place(&self, node: Node) -> Node {
        if node.index() < self.place_count() { node } else { Node::new(node.index() % self.place_count()) }
    }

    /// Every node that has the same place as `node`.
    #[inline]
    pub(crate) fn states_of(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        (self.place(node).index()..self.node_count()).step_by(self.place_count()).map(Node::new)
    }

    /// The nodes that differ from `node` at most in their facing. The screen draws them all as one tile.
    pub(crate) fn facings_of(&self, node: Node) -> impl Iterator<Item = Node> {
        let facings = self.states().map(|states| states.stack.facings_of(node));
        let alone = facings.is_none().then_some(node);
        facings.into_iter().flatten().chain(alone)
    }

    /// The node that stands where `node` does in the `other` problem, such as the same map before it was resized.
    pub(crate) fn counterpart(&self, other: &Self, node: Node) -> Option<Node> {
        match (&self.kind, &other.kind) {
            (ProblemKind::Grid(own), ProblemKind::Grid(other)) if own.map().size() != other.map().size() => {
                Some(other.cell(node)).filter(|&cell| own.map().size().contains(cell)).map(|cell| own.node(cell))
            }
            (ProblemKind::Grid(_), ProblemKind::Grid(_)) | (ProblemKind::Graph(_), ProblemKind::Graph(_)) => {
                self.contains(node).then_some(node)
            }
            _ => None,
        }
    }

    /// Where the search sets out. There is at least one such node.
    pub(crate) fn origins(&self) -> &[Node] {
        &self.origins
    }

    /// The places that the search heads for, in order. Any one of them will do.
    pub(crate) fn targets(&self) -> &[Node] {
        &self.targets
    }

    pub(crate) fn has_goal(&self) -> bool {
        !self.targets.is_empty()
    }

    /// Whether the search may end on `node`.
    pub(crate) fn is_target(&self, node: Node) -> bool {
        let lacks_keys = |states: &States| states.rules.wants_keys && !states.holds_all(states.at(node));
        self.targets.has(self.place(node)) && !self.states().is_some_and(lacks_keys)
    }

    /// Every node on which the search may end.
    pub(crate) fn target_states(&self) -> impl Iterator<Item = Node> {
        self.targets.iter().flat_map(|&target| self.states_of(target)).filter(|&node| self.is_target(node))
    }

    /// What is spent on an origin itself, or `None` where it is never entered.
    pub(crate) fn spent_at_origin(&self, origin: Node) -> Option<Value> {
        self.grid().map_or(Some(0), |grid| grid.spent_at_origin(grid.cell(origin)))
    }

    /// What lies on a node. The nodes of a graph have no terrain.
    pub(crate) fn terrain(&self, node: Node) -> Option<&Terrain> {
        self.grid().map(|grid| grid.map().terrain(grid.cell(node)))
    }

    /// What it costs to enter `node`, where cost belongs to the node and not to the edge.
    pub(crate) fn entry_cost(&self, node: Node) -> Option<u32> {
        let grid = self.grid().filter(|_| !self.prices_edges())?;
        grid.cost(grid.cell(node))
    }

    /// Whether the rules refuse every move into `node`.
    pub(crate) fn is_blocked(&self, node: Node) -> bool {
        self.grid().is_some_and(|grid| grid.cost(grid.cell(node)).is_none())
    }

    /// The seconds of fighting that follow entering `node`.
    pub(crate) fn hit_points(&self, node: Node) -> u32 {
        self.grid().map_or(0, |grid| grid.hit_points(grid.cell(node)))
    }

    pub(crate) fn has_guards(&self) -> bool {
        self.grid().is_some_and(GridProblem::has_guards)
    }

    /// The enemy, if any, that ends the move of whoever steps on `node`.
    pub(crate) fn guard(&self, node: Node) -> Option<Cell> {
        self.grid().and_then(|grid| grid.guard(grid.cell(node)))
    }

    /// The enemy, if any, that keeps a search from going on from `node`. No enemy holds a start.
    pub(crate) fn stopping_enemy(&self, node: Node) -> Option<Cell> {
        self.guard(node).filter(|_| !self.origins.has(node))
    }

    /// Whether an answer lists `node` once it is reached. War Chess leaves out the start and the partners.
    #[inline]
    pub(crate) fn counts_as_stop(&self, node: Node) -> bool {
        self.budget().is_none() || self.terrain(node).is_none_or(|terrain| terrain.kind.is_stop())
    }
}

/// The edges.
impl Problem {
    /// The edges that leave `from`, in the order in which they are examined. The rules may refuse some of them.
    pub(crate) fn edges(&self, from: Node) -> impl Iterator<Item = EdgeIndex> {
        let count = match &self.kind {
            ProblemKind::Grid(grid) => grid.way_count(),
            ProblemKind::Graph(graph) => graph.edges_from(from).len(),
        };
        (0..count).map(EdgeIndex).filter(move |&edge| self.grid().is_none_or(|grid| grid.stays_on_map(from, edge)))
    }

    /// Where one of the [`edges`](Self::edges) of `from` leads, and at what cost.
    pub(crate) fn exit(&self, from: Node, edge: EdgeIndex) -> Exit {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.exit(from, edge),
            ProblemKind::Graph(graph) => {
                let edge = graph.edges_from(from)[edge.0];
                Exit { to: edge.head(), cost: Some(edge.cost), reason: Reason::Edge }
            }
        }
    }

    /// The nodes that the edges of `from` lead to, whether or not they can be entered.
    pub(crate) fn neighbours(&self, from: Node) -> impl Iterator<Item = Node> {
        self.edges(from).map(move |edge| self.exit(from, edge).to)
    }

    /// The cost of the cheapest edge from one node to another.
    pub(crate) fn move_cost(&self, from: Node, to: Node) -> Option<Value> {
        let exits = self.edges(from).map(|edge| self.exit(from, edge));
        exits.filter(|exit| exit.to == to).filter_map(|exit| exit.cost).min()
    }

    /// Whether a cost belongs to the edge that is taken, and not to the node that it enters.
    pub(crate) fn prices_edges(&self) -> bool {
        self.grid().is_none_or(|grid| grid.rules().move_pricing().is_some())
    }

    /// Whether the rules may refuse an edge.
    pub(crate) fn has_refusals(&self) -> bool {
        self.grid().is_some_and(GridProblem::has_refusals)
    }

    /// Whether Dijkstra keeps a `done` flag, as the books do on a graph. Only a negative edge can tell the difference.
    pub(crate) fn closes_popped_nodes(&self) -> bool {
        self.graph().is_some()
    }

    /// Whether two edges into one node can differ in cost. Otherwise a best-first search never corrects a value.
    pub(crate) fn has_rival_edges(&self) -> bool {
        self.grid().is_none_or(GridProblem::has_rival_edges)
    }

    pub(crate) fn has_negative_edge(&self) -> bool {
        self.graph().is_some_and(Graph::has_negative_edge)
    }

    /// Whether every edge costs 0 or 1.
    pub(crate) fn has_small_costs(&self) -> bool {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.has_small_costs(),
            ProblemKind::Graph(graph) => graph.has_small_costs(),
        }
    }

    /// How far the nearest target looks. On a grid that is the number of moves if nothing were in the way.
    pub(crate) fn distance(&self, node: Node) -> Value {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.distance(grid.cell(node)),
            ProblemKind::Graph(graph) => graph.estimate(node).unwrap_or(0),
        }
    }

    /// What A* takes to be left to pay from `node`.
    pub(crate) fn estimate(&self, node: Node) -> Value {
        self.distance(node) * Value::from(self.estimated_move())
    }

    /// A grid's estimates are worked out. Those of a graph must be in its file.
    pub(crate) fn has_estimates(&self) -> bool {
        self.graph().is_none_or(|graph| !graph.estimates.is_empty())
    }

    /// The estimates that are too high, in the order of their nodes. Only a file can give such estimates.
    pub(crate) fn overestimates(&self) -> &[Overestimate] {
        self.overestimates.get_or_init(|| self.graph().map(estimates::overestimates).unwrap_or_default())
    }

    /// What the estimate counts for each move.
    pub(crate) fn estimated_move(&self) -> u32 {
        self.grid().map_or(1, GridProblem::estimated_move)
    }
}

/// The values.
impl Problem {
    /// The value that stands for a cost of 1. It is 1, except under octile moves and for a graph with decimals.
    #[inline]
    pub(crate) fn unit(&self) -> Value {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.weights().straight,
            ProblemKind::Graph(graph) => graph.unit(),
        }
    }

    /// Whether a diagonal costs √2 times its cell, so that most values can only be shown rounded.
    pub(crate) fn is_octile(&self) -> bool {
        self.grid().is_some_and(GridProblem::is_octile)
    }

    /// The rule set's own value for what has been spent.
    #[inline]
    pub(crate) fn value(&self, spent: Value) -> Value {
        self.budget().map_or(spent, |budget| budget - spent)
    }

    /// Whether a node would rather hold `value` than `other`.
    pub(crate) fn prefers(&self, value: Value, other: Value) -> bool {
        if self.budget().is_some() { value > other } else { value < other }
    }

    /// A value as the number that it stands for.
    pub(crate) fn real(&self, value: Value) -> f64 {
        match &self.kind {
            ProblemKind::Grid(grid) => grid.weights().real(value),
            ProblemKind::Graph(graph) => value as f64 / graph.unit() as f64,
        }
    }
}
