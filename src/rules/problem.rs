//! A map under its rules, searched from one end.
//!
//! Searches count what is *spent*: the cost paid since the origin, so that lower is always better. A *value* is that
//! number as the rule set tells it, such as the MV that is left.

use std::sync::{Arc, OnceLock};

use super::{Question, RuleSet, Tile, rule_set};
use crate::map::{Cell, Map, Move, PARTNER, Size, Terrain, YOU};
use crate::words::{grouped, t};

/// The end from which a search sets out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// From the start.
    #[default]
    Forward,
    /// From the goal, so that parent links read in walking order. The map must have one.
    Backward,
}

/// Making one costs nothing by the map's size.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    map: Arc<Map>,
    rules: &'static dyn RuleSet,
    direction: Direction,
    /// The starts and the goals, or the reverse for a backward search.
    origins: Vec<Cell>,
    targets: Vec<Cell>,
    dearest_move: OnceLock<u32>,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, self.direction) == (&other.map, other.direction)
    }
}

impl Eq for Problem {}

impl Problem {
    pub(crate) fn forward(map: &Arc<Map>) -> Self {
        Self {
            map: Arc::clone(map),
            rules: rule_set(map.rules()),
            direction: Direction::Forward,
            origins: vec![map.start()],
            targets: map.goal().into_iter().collect(),
            dearest_move: OnceLock::new(),
        }
    }

    /// `None` for a backward search with no goal to set out from.
    pub(crate) fn new(map: &Arc<Map>, direction: Direction) -> Option<Self> {
        let mut problem = Self { direction, ..Self::forward(map) };
        if direction == Direction::Backward {
            std::mem::swap(&mut problem.origins, &mut problem.targets);
        }
        (!problem.origins.is_empty()).then_some(problem)
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub(crate) fn size(&self) -> Size {
        self.map.size()
    }

    pub(crate) fn direction(&self) -> Direction {
        self.direction
    }

    pub(crate) fn question(&self) -> Question {
        self.rules.question(&self.map)
    }

    /// For a message to choose its words by.
    pub(crate) fn rules_name(&self) -> &'static str {
        self.map.rules().name()
    }

    /// Where the search sets out. Never empty.
    pub(crate) fn origins(&self) -> &[Cell] {
        &self.origins
    }

    /// What the search heads for, in reading order. Any one of them will do.
    pub(crate) fn targets(&self) -> &[Cell] {
        &self.targets
    }

    pub(crate) fn is_target(&self, cell: Cell) -> bool {
        self.targets.binary_search(&cell).is_ok()
    }

    pub(crate) fn has_goal(&self) -> bool {
        !self.targets.is_empty()
    }

    /// What is spent on an origin itself, or `None` where it is never entered.
    pub(crate) fn spent_at_origin(&self, origin: Cell) -> Option<u32> {
        self.tile(origin).map(|tile| self.rules.fight(tile))
    }

    /// The most that may be spent, where there is a limit.
    pub(crate) fn budget(&self) -> Option<u32> {
        self.map.mv()
    }

    /// In the order in which they are examined.
    pub(crate) fn moves(&self) -> &'static [Move] {
        self.rules.moves(&self.map)
    }

    /// The cells one move from `cell`, whatever is on them.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.moves().iter().filter_map(move |&by| self.size().neighbour(cell, by))
    }

    /// `None` where the cell is never entered.
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.terrain_tile(self.map.terrain(cell)).map(|tile| self.rules.placed(&self.map, cell, tile))
    }

    /// The tile of every cell of this terrain but the [special ones](Self::special_cells).
    pub(crate) fn terrain_tile(&self, terrain: &Terrain) -> Option<Tile> {
        self.rules.tile(terrain)
    }

    pub(crate) fn special_cells(&self) -> Vec<Cell> {
        self.rules.special_cells(&self.map)
    }

    pub(crate) fn cost(&self, cell: Cell) -> Option<u32> {
        self.tile(cell).map(|tile| tile.cost)
    }

    /// No move costs more. It is known from the legend, without a look at the cells.
    pub(crate) fn cost_limit(&self) -> u32 {
        self.map
            .legend()
            .iter()
            .filter_map(|terrain| self.terrain_tile(terrain))
            .map(|tile| tile.cost)
            .fold(1, u32::max)
    }

    /// The most that a move on this map does cost.
    pub(crate) fn dearest_move(&self) -> u32 {
        *self.dearest_move.get_or_init(|| {
            let costs = self.map.legend().table(0, |terrain| self.terrain_tile(terrain).map_or(0, |tile| tile.cost));
            let mut dearest = 0;
            for (at, &symbol) in self.map.symbols().iter().enumerate() {
                if costs[usize::from(symbol)] > dearest {
                    dearest = dearest.max(self.cost(self.size().cell(at)).unwrap_or(0));
                }
            }
            dearest
        })
    }

    /// No route from `cell` to a target costs less.
    pub(crate) fn estimate(&self, cell: Cell) -> u32 {
        self.targets.iter().map(|&target| cell.distance(target) as u32).min().unwrap_or(0)
    }

    /// The enemy, if any, that ends the move of whoever steps on `cell`.
    pub(crate) fn guard(&self, cell: Cell) -> Option<Cell> {
        self.map.terrain(cell).cost.and_then(|_| self.rules.guard(&self.map, cell))
    }

    /// The seconds of fighting that follow entering `cell`.
    pub(crate) fn hit_points(&self, cell: Cell) -> u32 {
        self.tile(cell).map_or(0, |tile| self.rules.fight(tile))
    }

    /// Whether a walk takes time, and is told second by second rather than move by move.
    pub(crate) fn has_fights(&self) -> bool {
        self.rules.fight(Tile::costing(2)) > 0
    }

    /// Whether an answer to [`Question::Stops`] lists `cell` once it is reached.
    pub(crate) fn counts_as_stop(&self, cell: Cell) -> bool {
        !matches!(self.map.symbol(cell), YOU | PARTNER)
    }

    /// The rule set's own value for what has been spent.
    #[inline]
    pub(crate) fn value(&self, spent: u32) -> u32 {
        self.budget().map_or(spent, |budget| budget - spent)
    }

    /// Whether a cell would rather hold `value` than `other`.
    pub(crate) fn prefers(&self, value: u32, other: u32) -> bool {
        if self.budget().is_some() { value > other } else { value < other }
    }

    /// A value or a cost, for a sentence.
    pub(crate) fn number(&self, value: u32) -> String {
        grouped(value)
    }

    /// The same with its unit.
    pub(crate) fn amount(&self, value: u32) -> String {
        t!("amount", rules = self.rules_name(), value = self.number(value))
    }
}
