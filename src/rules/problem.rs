//! A map under its rules, searched from one end.
//!
//! Searches count what is *spent*: the cost paid since the origin, so that lower is always better. A *value* is that
//! number as the rule set tells it, such as the MV that is left.

use std::sync::{Arc, OnceLock};

use super::{
    AnswerForm, GoalKind, Length, Measure, MoveEnd, Objective, RuleSet, Stack, States, Textbook, Tile, Value, Weights,
    rule_set,
};
use crate::map::{Cell, Ends, Graph, Kind, Map, Move, Moves, Size, Terrain, TimeLimit};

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

/// Making one costs nothing by the map's size.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    map: Arc<Map>,
    pub(super) rules: &'static dyn RuleSet,
    direction: Direction,
    is_textbook: bool,
    states: Option<Arc<States>>,
    /// The starts and the goals, or the reverse for a backward search.
    origins: Ends,
    targets: Ends,
    cost_floor: OnceLock<u32>,
    has_small_costs: OnceLock<bool>,
    has_walls: OnceLock<bool>,
    starts_in_water: OnceLock<bool>,
    has_guards: OnceLock<bool>,
    /// Boxes that hold all the targets, by their top left and bottom right cells.
    pub(super) aims: OnceLock<Vec<[Cell; 2]>>,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, self.direction, self.is_textbook) == (&other.map, other.direction, other.is_textbook)
    }
}

impl Eq for Problem {}

impl Problem {
    pub(crate) fn forward(map: &Arc<Map>) -> Self {
        // The last key is taken on a key's cell. With none to take, the way ends where it begins.
        let keys =
            map.layer_rules().wants_keys.then(|| Ends::from_iter(map.cells_of(|terrain| terrain.kind == Kind::Key)));
        let keys = keys.map(|keys| if keys.is_empty() { map.task().starts.clone() } else { keys });
        Self {
            states: States::of(map).map(Arc::new),
            map: Arc::clone(map),
            rules: rule_set(map.rules()),
            direction: Direction::Forward,
            origins: map.task().starts.clone(),
            targets: keys.unwrap_or_else(|| map.task().goals.clone()),
            cost_floor: OnceLock::new(),
            has_small_costs: OnceLock::new(),
            has_walls: OnceLock::new(),
            starts_in_water: OnceLock::new(),
            has_guards: OnceLock::new(),
            is_textbook: false,
            aims: OnceLock::new(),
        }
    }

    /// `None` for a backward search that the rules do not allow.
    pub(crate) fn new(map: &Arc<Map>, direction: Direction) -> Option<Self> {
        let mut problem = Self { direction, ..Self::forward(map) };
        if direction == Direction::Backward {
            std::mem::swap(&mut problem.origins, &mut problem.targets);
        }
        (direction == Direction::Forward || problem.is_reversible()).then_some(problem)
    }

    /// The same, searched as the classic solutions do it, if there are any: they queue guarded cells.
    pub(crate) fn by_textbook(self, is_textbook: bool) -> Self {
        Self { is_textbook: is_textbook && self.states.is_none(), ..self }
    }

    pub(crate) fn textbook(&self) -> Textbook {
        self.rules.textbook()
    }

    pub(crate) fn is_textbook(&self) -> bool {
        self.is_textbook
    }

    pub(crate) fn move_end(&self) -> MoveEnd {
        if self.is_textbook { MoveEnd::DeadEnd } else { MoveEnd::Drains }
    }

    /// Whether any move may be refused.
    pub(crate) fn has_refusals(&self) -> bool {
        self.budget().is_some()
            || self.states.is_some()
            || *self
                .has_walls
                .get_or_init(|| self.map.holds(|terrain| terrain.cost.is_none() || terrain.kind == Kind::Water))
    }

    pub(crate) fn has_guards(&self) -> bool {
        *self.has_guards.get_or_init(|| self.special_cells().any(|cell| self.guard(cell).is_some()))
    }

    /// The enemy, if any, that takes all the MV of whoever steps on `cell`.
    pub(crate) fn draining_enemy(&self, cell: Cell) -> Option<Cell> {
        self.guard(cell).filter(|_| self.move_end() == MoveEnd::Drains)
    }

    /// The enemy, if any, that keeps a search from going on from `cell`. None holds a start.
    pub(crate) fn stopping_enemy(&self, cell: Cell) -> Option<Cell> {
        self.guard(cell).filter(|_| !self.origins.has(cell))
    }

    pub(crate) fn is_reversible(&self) -> bool {
        self.rules.is_reversible()
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    #[inline]
    pub(crate) fn graph(&self) -> Option<&Graph> {
        self.map.graph()
    }

    /// `None` for a map with no layers.
    #[inline]
    pub(crate) fn states(&self) -> Option<&States> {
        self.states.as_deref()
    }

    #[inline]
    pub(crate) fn stack(&self) -> Stack {
        self.states().map_or(Stack::flat(self.map.size()), |states| states.stack)
    }

    pub(crate) fn wants_keys(&self) -> bool {
        self.map.layer_rules().wants_keys
    }

    pub(crate) fn has_turns(&self) -> bool {
        self.map.layer_rules().turn_cost.is_some()
    }

    pub(crate) fn has_negative_edge(&self) -> bool {
        self.graph().is_some_and(Graph::has_negative_edge)
    }

    /// With layers it has a copy of the map for each state.
    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.stack().size()
    }

    pub(crate) fn direction(&self) -> Direction {
        self.direction
    }

    pub(crate) fn objective(&self) -> Objective {
        self.rules.objective(&self.map)
    }

    pub(crate) fn measure(&self) -> Measure {
        self.rules.measure()
    }

    pub(crate) fn goal_kind(&self) -> GoalKind {
        self.rules.goal_kind()
    }

    pub(crate) fn answer_form(&self) -> AnswerForm {
        self.rules.answer_form()
    }

    /// For a message to choose its words by.
    pub(crate) fn rules_name(&self) -> &'static str {
        self.map.rules().name()
    }

    /// Where the search sets out. Never empty.
    pub(crate) fn origins(&self) -> &[Cell] {
        &self.origins
    }

    /// What the search heads for, in reading order. Any one of them will do, in any state that [is a target](Self::is_target).
    pub(crate) fn targets(&self) -> &[Cell] {
        &self.targets
    }

    pub(crate) fn is_target(&self, cell: Cell) -> bool {
        let lacks_keys = |states: &States| states.rules.wants_keys && !states.holds_all(states.at(cell));
        self.targets.has(self.map.own(cell)) && !self.states().is_some_and(lacks_keys)
    }

    /// Every state of every target in which the search may end.
    pub(crate) fn target_states(&self) -> impl Iterator<Item = Cell> {
        self.targets.iter().flat_map(|&target| self.stack().states_of(target)).filter(|&cell| self.is_target(cell))
    }

    pub(crate) fn has_goal(&self) -> bool {
        !self.targets.is_empty()
    }

    /// What is spent on an origin itself, or `None` where it is never entered.
    pub(crate) fn spent_at_origin(&self, origin: Cell) -> Option<Value> {
        let paid = self.weights().of(self.start_length(origin));
        self.tile(origin).map(|tile| paid + Value::from(self.rules.fight(tile)))
    }

    /// What a path pays for starting on `start`. That is nothing, unless the problem counts cells and not moves.
    pub(crate) fn start_length(&self, start: Cell) -> Length {
        let tile = self.map.task().counts_start.then(|| self.tile(start)).flatten();
        Length::straight(tile.map_or(0, |tile| tile.cost))
    }

    /// Whether a path of this `length`, given as a value, keeps to the time limit. With no limit, every path does.
    pub(crate) fn is_in_time(&self, length: Value) -> bool {
        let as_value = |number: i64| number.saturating_mul(self.weights().straight);
        match self.map.task().limit {
            None => true,
            Some(TimeLimit::Below(number)) => length < as_value(number),
            Some(TimeLimit::Within(number)) => length <= as_value(number),
        }
    }

    /// The most that may be spent, where there is a limit.
    pub(crate) fn budget(&self) -> Option<Value> {
        self.map.mv().map(Value::from)
    }

    /// In the order in which they are examined.
    pub(crate) fn moves(&self) -> &'static [Move] {
        self.rules.moves(&self.map)
    }

    /// The cells one move or one edge from `cell`, whatever is on them.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let heads = self.graph().into_iter().flat_map(move |graph| graph.edges_from(cell.row)).map(|edge| edge.head());
        let exits = self.states().into_iter().flat_map(move |states| states.exits(&self.map, cell)).map(|exit| exit.to);
        let moves = if self.states.is_some() { &[] } else { self.moves() };
        moves.iter().filter_map(move |&by| self.size().neighbour(cell, by)).chain(heads).chain(exits)
    }

    /// `None` where the cell is never entered.
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.terrain_tile(self.map.terrain(cell)).map(|tile| self.rules.placed(&self.map, cell, tile))
    }

    /// The tile of every cell of this terrain but the [special ones](Self::special_cells).
    pub(crate) fn terrain_tile(&self, terrain: &Terrain) -> Option<Tile> {
        self.rules.tile(terrain).filter(|_| terrain.kind != Kind::Water || self.starts_in_water())
    }

    /// Otherwise no way leads into the water, and it is as good as a wall.
    pub(crate) fn starts_in_water(&self) -> bool {
        *self.starts_in_water.get_or_init(|| self.origins.iter().any(|&origin| self.map.kind(origin) == Kind::Water))
    }

    /// Whether a move from `from` may enter `to`, or pass its corner. Water is entered only from water.
    pub(crate) fn is_open_from(&self, from: Cell, to: Cell) -> bool {
        self.cost(to).is_some() && !self.leaves_land(from, to)
    }

    pub(super) fn leaves_land(&self, from: Cell, to: Cell) -> bool {
        self.map.kind(to) == Kind::Water && self.map.kind(from) != Kind::Water
    }

    pub(crate) fn special_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.special_cells(&self.map)
    }

    /// A wall that may be broken costs 1.
    pub(crate) fn cost(&self, cell: Cell) -> Option<u32> {
        let is_breakable = || self.map.layer_rules().breaks > Some(0) && self.map.kind(cell) == Kind::Wall;
        self.tile(cell).map(|tile| tile.cost).or_else(|| is_breakable().then_some(1))
    }

    /// Whether a diagonal costs √2 times its cell, and may not cut a corner.
    pub(crate) fn is_octile(&self) -> bool {
        self.map.moves() == Moves::Octile
    }

    /// Values are counted in these, which are 1 unless the moves are octile or the costs have decimals.
    pub(crate) fn weights(&self) -> Weights {
        self.graph().map_or_else(
            || Weights::of_moves(self.map.moves()),
            |graph| Weights { straight: graph.unit(), diagonal: 1 },
        )
    }

    /// What the move from `from` into `to` costs.
    pub(crate) fn move_length(&self, from: Cell, to: Cell) -> Length {
        self.length_at_cost(from, to, self.cost(to).unwrap_or(0))
    }

    pub(super) fn length_at_cost(&self, from: Cell, to: Cell, cost: u32) -> Length {
        match self.is_octile() && from.row != to.row && from.col != to.col {
            true => Length { straight: 0, diagonal: cost },
            false => Length::straight(cost),
        }
    }

    /// The same as a value. Of several edges, the cheapest counts.
    pub(crate) fn move_cost(&self, from: Cell, to: Cell) -> Value {
        match self.graph() {
            Some(graph) => graph.costs(from, to).min().unwrap_or(0),
            None if self.states.is_some() => self.explain(from, to).0.unwrap_or(0),
            None => self.weights().of(self.move_length(from, to)),
        }
    }

    /// The wall, if any, whose corner bars the move from `from` to `to`.
    pub(crate) fn corner(&self, from: Cell, to: Cell) -> Option<Cell> {
        let beside = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        beside.into_iter().find(|&cell| self.is_octile() && cell != to && !self.is_open_from(from, cell))
    }

    /// No move costs more, but for a diagonal. It is known from the legend, without a look at the cells.
    pub(crate) fn cost_limit(&self) -> u32 {
        self.map
            .tileset()
            .iter()
            .filter_map(|terrain| self.terrain_tile(terrain))
            .map(|tile| tile.cost)
            .fold(1, u32::max)
            + self.states().map_or(0, States::dearest_turn)
    }

    /// No cell costs less. Like the limit, it is known from the legend.
    pub(crate) fn cost_floor(&self) -> u32 {
        let costs = || self.map.tileset().iter().filter_map(|terrain| terrain.cost);
        *self
            .cost_floor
            .get_or_init(|| costs().chain(self.map.layer_rules().breaks.map(|_| 1)).min().map_or(1, u32::from))
    }

    /// Whether every move costs 0 or 1.
    pub(crate) fn has_small_costs(&self) -> bool {
        *self.has_small_costs.get_or_init(|| {
            if let Some(graph) = self.graph() {
                return graph.edges().iter().all(|edge| [0, graph.unit()].contains(&{ edge.cost }));
            }
            let is_dear = self.map.tileset().table(false, |terrain| terrain.cost > Some(1));
            let is_small = |cell: Cell| !is_dear[usize::from(self.map.id(cell))] || self.cost(cell) <= Some(1);
            !self.is_octile()
                && self.states().is_none_or(|states| states.dearest_turn() == 0)
                && (!self.map.holds(|terrain| terrain.cost > Some(1)) || self.map.size().cells().all(is_small))
        })
    }

    /// The enemy, if any, that ends the move of whoever steps on `cell`.
    pub(crate) fn guard(&self, cell: Cell) -> Option<Cell> {
        self.map.terrain(cell).cost.and_then(|_| self.rules.guard(&self.map, cell))
    }

    /// The seconds of fighting that follow entering `cell`.
    pub(crate) fn hit_points(&self, cell: Cell) -> u32 {
        self.tile(cell).map_or(0, |tile| self.rules.fight(tile))
    }

    /// Whether an answer to [`Objective::Stops`] lists `cell` once it is reached.
    pub(crate) fn counts_as_stop(&self, cell: Cell) -> bool {
        !matches!(self.map.kind(cell), Kind::You | Kind::Partner)
    }

    /// The rule set's own value for what has been spent.
    #[inline]
    pub(crate) fn value(&self, spent: Value) -> Value {
        self.budget().map_or(spent, |budget| budget - spent)
    }

    /// Whether a cell would rather hold `value` than `other`.
    pub(crate) fn prefers(&self, value: Value, other: Value) -> bool {
        if self.budget().is_some() { value > other } else { value < other }
    }

    /// A value as the number that it stands for.
    pub(crate) fn real(&self, value: Value) -> f64 {
        value as f64 / self.weights().straight as f64
    }
}
