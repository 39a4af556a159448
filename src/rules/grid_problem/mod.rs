//! A grid under its rules: what each cell and each move costs.

mod estimate;

use std::sync::{Arc, OnceLock};

use super::Value;
use super::layers::{Stack, States};
use super::moves::Weights;
use super::reason::{Exit, Reason};
use super::rule_set::RuleSet;
use super::tile::{MoveEnd, Tile};
use crate::map::{Cell, EdgeIndex, Ends, Grid, Kind, Move, Moves, Node, Terrain};
use estimate::Bounds;

#[derive(Clone, Debug)]
pub(crate) struct GridProblem {
    map: Arc<Grid>,
    rules: &'static dyn RuleSet,
    move_end: MoveEnd,
    states: Option<Arc<States>>,
    origins: Ends<Cell>,
    targets: Ends<Cell>,
    // Each of these may take a pass over the cells, and so is worked out only when it is first asked for.
    cost_floor: OnceLock<u32>,
    has_small_costs: OnceLock<bool>,
    has_walls: OnceLock<bool>,
    starts_in_water: OnceLock<bool>,
    has_guards: OnceLock<bool>,
    target_bounds: OnceLock<Vec<Bounds>>,
}

impl GridProblem {
    pub(super) fn new(map: &Arc<Grid>, rules: &'static dyn RuleSet) -> Self {
        Self::between(map, rules, map.task().starts.clone(), goals(map))
    }

    fn between(map: &Arc<Grid>, rules: &'static dyn RuleSet, origins: Ends<Cell>, targets: Ends<Cell>) -> Self {
        Self {
            map: Arc::clone(map),
            rules,
            move_end: MoveEnd::Drains,
            states: States::of(map).map(Arc::new),
            origins,
            targets,
            cost_floor: OnceLock::new(),
            has_small_costs: OnceLock::new(),
            has_walls: OnceLock::new(),
            starts_in_water: OnceLock::new(),
            has_guards: OnceLock::new(),
            target_bounds: OnceLock::new(),
        }
    }

    /// The same problem from its other end, if the rules allow that.
    pub(super) fn reversed(&self) -> Option<Self> {
        let reversed = || Self::between(&self.map, self.rules, self.targets.clone(), self.origins.clone());
        self.rules.is_reversible().then(reversed)
    }

    /// The classic solutions queue a guarded cell, and skip it when it is popped.
    pub(super) fn queue_guarded_cells(&mut self, is_queued: bool) {
        self.move_end = if is_queued { MoveEnd::DeadEnd } else { MoveEnd::Drains };
    }

    #[inline]
    pub(crate) fn map(&self) -> &Arc<Grid> {
        &self.map
    }

    pub(crate) fn rules(&self) -> &'static dyn RuleSet {
        self.rules
    }

    pub(crate) fn move_end(&self) -> MoveEnd {
        self.move_end
    }

    pub(crate) fn origins(&self) -> &Ends<Cell> {
        &self.origins
    }

    pub(crate) fn targets(&self) -> &Ends<Cell> {
        &self.targets
    }

    #[inline]
    pub(crate) fn budget(&self) -> Option<Value> {
        self.map.mv().map(Value::from)
    }

    /// `None` for a map with no layers.
    #[inline]
    pub(crate) fn states(&self) -> Option<&States> {
        self.states.as_deref()
    }

    /// How the nodes lie in layers. A map with no layers has one.
    #[inline]
    pub(crate) fn stack(&self) -> Stack {
        self.states().map_or(Stack::flat(self.map.size()), |states| states.stack)
    }

    /// The node of `cell` in the state in which every search sets out.
    #[inline]
    pub(crate) fn node(&self, cell: Cell) -> Node {
        Node::new(self.map.size().index(cell))
    }

    /// The cell that `node` is a state of.
    #[inline]
    pub(crate) fn cell(&self, node: Node) -> Cell {
        let size = self.map.size();
        size.cell(if node.index() < size.area() { node.index() } else { node.index() % size.area() })
    }
}

/// The cells that end a path. Where the goal is to hold every key, the last key is taken on a key's cell.
fn goals(map: &Grid) -> Ends<Cell> {
    if !map.layer_rules().wants_keys {
        return map.task().goals.clone();
    }
    let keys: Ends<Cell> = map.cells_of(|terrain| terrain.kind == Kind::Key).into_iter().collect();
    if keys.is_empty() { map.task().starts.clone() } else { keys }
}

/// The cells.
impl GridProblem {
    /// `None` where the cell is never entered.
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.terrain_tile(self.map.terrain(cell)).map(|tile| self.rules.placed(&self.map, cell, tile))
    }

    /// The tile of every cell of this terrain but the [special ones](Self::special_cells).
    pub(crate) fn terrain_tile(&self, terrain: &Terrain) -> Option<Tile> {
        self.rules.tile(terrain).filter(|_| terrain.kind != Kind::Water || self.starts_in_water())
    }

    /// The cells whose tile depends on where they are, and not on their terrain alone.
    pub(crate) fn special_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.special_cells(&self.map)
    }

    /// What it costs to enter `cell`, if it can be entered. A wall that may be broken costs 1.
    pub(crate) fn cost(&self, cell: Cell) -> Option<u32> {
        let is_breakable = || self.map.layer_rules().breaks > Some(0) && self.map.kind(cell) == Kind::Wall;
        self.tile(cell).map(|tile| tile.cost).or_else(|| is_breakable().then_some(1))
    }

    /// A path pays for its first cell only where the problem counts cells and not moves.
    pub(super) fn spent_at_origin(&self, origin: Cell) -> Option<Value> {
        let tile = self.tile(origin)?;
        let own_cost = if self.map.task().counts_start { tile.cost } else { 0 };
        Some(Value::from(own_cost) * self.weights().straight + Value::from(self.rules.fight(tile)))
    }

    /// The seconds of fighting that follow entering `cell`.
    pub(crate) fn hit_points(&self, cell: Cell) -> u32 {
        self.tile(cell).map_or(0, |tile| self.rules.fight(tile))
    }

    pub(crate) fn has_guards(&self) -> bool {
        *self.has_guards.get_or_init(|| self.special_cells().any(|cell| self.guard(cell).is_some()))
    }

    /// The enemy, if any, that ends the move of whoever steps on `cell`.
    pub(crate) fn guard(&self, cell: Cell) -> Option<Cell> {
        self.map.terrain(cell).cost.and_then(|_| self.rules.guard(&self.map, cell))
    }

    /// The enemy, if any, that takes all the MV of whoever steps on `cell`.
    pub(crate) fn draining_enemy(&self, cell: Cell) -> Option<Cell> {
        self.guard(cell).filter(|_| self.move_end == MoveEnd::Drains)
    }

    /// Water is entered only from water, so it is as good as a wall unless a start lies in it.
    fn starts_in_water(&self) -> bool {
        *self.starts_in_water.get_or_init(|| self.origins.iter().any(|&origin| self.map.kind(origin) == Kind::Water))
    }

    /// No move costs more than this, but for a diagonal. It is known from the legend, without a look at the cells.
    pub(crate) fn cost_limit(&self) -> u32 {
        let tiles = self.map.tileset().iter().filter_map(|terrain| self.terrain_tile(terrain));
        tiles.map(|tile| tile.cost).fold(1, u32::max) + self.states().map_or(0, States::dearest_turn)
    }

    /// No cell costs less than this. Like the limit, it is known from the legend.
    pub(crate) fn cost_floor(&self) -> u32 {
        *self.cost_floor.get_or_init(|| {
            let costs = self.map.tileset().iter().filter_map(|terrain| terrain.cost);
            let broken_wall = self.map.layer_rules().breaks.map(|_| 1);
            costs.chain(broken_wall).min().map_or(1, u32::from)
        })
    }
}

/// The moves.
impl GridProblem {
    /// The moves within a floor, in the order in which they are examined.
    pub(crate) fn moves(&self) -> &'static [Move] {
        self.rules.moves(&self.map)
    }

    /// Whether a diagonal costs √2 times its cell, and may not cut a corner.
    pub(crate) fn is_octile(&self) -> bool {
        self.map.moves() == Moves::Octile
    }

    #[inline]
    pub(crate) fn weights(&self) -> Weights {
        Weights::of_moves(self.map.moves())
    }

    /// Whether the tile that a move enters says all about it, whichever cell it comes from.
    pub(crate) fn is_told_by_tiles(&self) -> bool {
        self.rules.move_pricing().is_none() && !self.starts_in_water()
    }

    pub(super) fn has_rival_edges(&self) -> bool {
        self.is_octile() || self.map.layer_rules().turn_cost.is_some() || self.rules.move_pricing().is_some()
    }

    /// Whether the rules may refuse a move.
    pub(crate) fn has_refusals(&self) -> bool {
        let has_walls = || self.map.holds(|terrain| terrain.cost.is_none() || terrain.kind == Kind::Water);
        self.budget().is_some() || self.states.is_some() || *self.has_walls.get_or_init(has_walls)
    }

    pub(super) fn has_small_costs(&self) -> bool {
        if self.is_octile()
            || self.rules.move_pricing().is_some()
            || self.states().is_some_and(|states| states.dearest_turn() > 0)
        {
            return false;
        }
        *self.has_small_costs.get_or_init(|| {
            let is_dear = self.map.tileset().table(false, |terrain| terrain.cost > Some(1));
            let is_small = |cell: Cell| !is_dear[usize::from(self.map.id(cell))] || self.cost(cell) <= Some(1);
            !self.map.holds(|terrain| terrain.cost > Some(1)) || self.map.size().cells().all(is_small)
        })
    }

    /// How many ways lead out of a cell that is not at the edge: the moves, and with layers one floor down and one up.
    pub(super) fn way_count(&self) -> usize {
        self.moves().len() + if self.states.is_some() { 2 } else { 0 }
    }

    pub(super) fn stays_on_map(&self, from: Node, EdgeIndex(way): EdgeIndex) -> bool {
        let cell = self.cell(from);
        match self.states() {
            Some(states) => states.ways(cell) >> way & 1 != 0,
            None => self.map.size().neighbour(cell, self.moves()[way]).is_some(),
        }
    }

    /// The cells one move from `cell`, whatever is on them.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.moves().iter().filter_map(move |&by| self.map.size().neighbour(cell, by))
    }

    /// `edge` must stay on the map.
    pub(super) fn exit(&self, from: Node, edge: EdgeIndex) -> Exit {
        if let Some(states) = self.states() {
            return states.exit(&self.map, from, edge);
        }
        let from = self.cell(from);
        let to = from.moved(self.moves()[edge.0], 1);
        let (cost, reason) = self.price(from, to);
        Exit { to: self.node(to), cost, reason }
    }

    /// What the move between two cells costs, if it can be made, and why.
    fn price(&self, from: Cell, to: Cell) -> (Option<Value>, Reason) {
        let Some(tile) = self.tile(to) else { return (None, Reason::Wall) };
        if self.leaves_land(from, to) {
            return (None, Reason::Water);
        }
        let is_diagonal = self.is_octile() && from.row != to.row && from.col != to.col;
        if is_diagonal && let Some(wall) = self.corner(from, to) {
            return (None, Reason::Corner { wall });
        }
        let weight = if is_diagonal { self.weights().diagonal } else { self.weights().straight };
        if let Some(move_cost) = self.rules.move_pricing() {
            return (Some(Value::from(move_cost(&self.map, from, to)) * weight), Reason::Edge);
        }
        let enemy = tile.ends_move.then(|| self.draining_enemy(to)).flatten();
        let reason = match (enemy, self.rules.fight(tile)) {
            (Some(enemy), _) => Reason::Guard { enemy },
            (_, seconds @ 1..) => Reason::Fight { seconds },
            _ if is_diagonal && tile.cost > 0 => Reason::Diagonal { cell_cost: tile.cost },
            _ => Reason::Terrain,
        };
        (Some(Value::from(tile.cost) * weight), reason)
    }

    fn leaves_land(&self, from: Cell, to: Cell) -> bool {
        self.map.kind(to) == Kind::Water && self.map.kind(from) != Kind::Water
    }

    /// The wall, if any, whose corner bars the diagonal move between two cells.
    fn corner(&self, from: Cell, to: Cell) -> Option<Cell> {
        let beside = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        beside.into_iter().find(|&cell| self.cost(cell).is_none() || self.leaves_land(from, cell))
    }
}
