//! A problem packed for speed: a small number for each cell, inside a border that spares the searches all edge checks.

use std::sync::Arc;

use super::layers::Junction;
use super::space::{EdgeId, Entry, NodeId, Space};
use crate::map::{Cell, Kind, Move};
use crate::rules::{Arrival, MoveEnd, Problem, Refusal, Tile, Value, Weights};

/// No rule set has more moves from a cell.
pub(super) const MOST_MOVES: usize = 8;

pub(super) const FIRST_DIAGONAL: u8 = 4;

/// A tile as a number. The top two bits are its flags. Below `OPEN` stand the tiles that cannot be entered.
pub(crate) trait Code: Copy + Default + Eq + Into<u32> {
    const ENDS_MOVE: u32 = 1 << (8 * size_of::<Self>() - 1);
    const MUST_BE_LEFT: u32 = Self::ENDS_MOVE >> 1;
    const OUTSIDE: u32 = 0;
    const BLOCKED: u32 = 1;
    /// The solver closes a tile with this number plus the move that reached it.
    const REACHED: u32 = 2;
    /// An open tile is this number plus its cost.
    const OPEN: u32 = Self::REACHED + MOST_MOVES as u32;
    const MOST_COST: u32 = Self::MUST_BE_LEFT - 1 - Self::OPEN;

    fn of(number: u32) -> Self;

    fn packing(tile: Option<Tile>) -> Self {
        Self::of(tile.map_or(Self::BLOCKED, |Tile { cost, ends_move, must_be_left }| {
            Self::OPEN + cost + u32::from(ends_move) * Self::ENDS_MOVE + u32::from(must_be_left) * Self::MUST_BE_LEFT
        }))
    }

    #[inline(always)]
    fn is_open(self) -> bool {
        self.into() >= Self::OPEN
    }

    /// The tile of a code that is open.
    #[inline(always)]
    fn tile(self) -> Tile {
        let number: u32 = self.into();
        let (ends_move, must_be_left) = (number & Self::ENDS_MOVE != 0, number & Self::MUST_BE_LEFT != 0);
        Tile { cost: (number & (Self::MUST_BE_LEFT - 1)) - Self::OPEN, ends_move, must_be_left }
    }
}

impl Code for u8 {
    #[inline(always)]
    fn of(number: u32) -> Self {
        number as Self
    }
}

impl Code for u16 {
    #[inline(always)]
    fn of(number: u32) -> Self {
        number as Self
    }
}

/// How cells are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbering {
    pub stride: u32,
    border: u32,
    count: usize,
}

impl Numbering {
    pub(super) fn of(problem: &Problem) -> Self {
        // The ways of a map with layers know where it ends.
        let border = problem
            .moves()
            .iter()
            .filter(|_| problem.states().is_none())
            .map(|by| by.rows.abs().max(by.cols.abs()) as usize)
            .max()
            .unwrap_or(0);
        let stride = problem.size().cols + 2 * border;
        Self { stride: stride as u32, border: border as u32, count: stride * (problem.size().rows + 2 * border) }
    }

    #[inline]
    pub(super) fn node(self, cell: Cell) -> NodeId {
        (cell.row as u32 + self.border) * self.stride + cell.col as u32 + self.border
    }

    #[inline]
    pub(super) fn cell(self, node: NodeId) -> Cell {
        Cell::new((node / self.stride - self.border) as usize, (node % self.stride - self.border) as usize)
    }
}

/// A grid as a space to search. That of a graph or of layers has no tiles, and serves a `GraphSpace` or a `LayerSpace`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board<C = u16> {
    problem: Arc<Problem>,
    pub(super) numbering: Numbering,
    pub(super) tiles: Vec<C>,
    /// To each neighbour, in the problem's order. Added with wrapping.
    pub(super) offsets: [u32; MOST_MOVES],
    pub(super) move_count: usize,
    pub(super) budget: Value,
    pub(super) weights: Weights,
    pub(super) move_end: MoveEnd,
    /// By node, where a search sets out from water. Otherwise empty.
    pub(super) water: Vec<bool>,
    /// By cell, where there are layers. Otherwise empty.
    pub(super) junctions: Vec<Junction>,
    origins: Vec<Entry>,
    pub(super) targets: Vec<NodeId>,
}

impl Board {
    pub(crate) fn new(problem: &Arc<Problem>) -> Arc<Self> {
        Arc::new(Self::reusing(Vec::new(), problem))
    }

    /// One with no tiles, which costs nothing by the map's size. A search on it can be looked at, but not stepped.
    pub(crate) fn blank(problem: &Arc<Problem>) -> Arc<Self> {
        let numbering = Numbering::of(problem);
        Arc::new(Self::of_tiles(vec![0; numbering.count], numbering, problem))
    }
}

impl<C: Code> Board<C> {
    /// `C` must have room for the problem's costs.
    pub(super) fn reusing(mut tiles: Vec<C>, problem: &Arc<Problem>) -> Self {
        let (map, numbering) = (problem.map(), Numbering::of(problem));
        if problem.graph().is_some() {
            return Self::of_tiles(Vec::new(), numbering, problem);
        } else if let Some(states) = problem.states() {
            return Self {
                junctions: Junction::all(problem, states),
                ..Self::of_tiles(Vec::new(), numbering, problem)
            };
        }
        let (stride, border) = (numbering.stride as usize, numbering.border as usize);
        let code = map.tileset().table(C::packing(None), |terrain| C::packing(problem.terrain_tile(terrain)));
        let (outside, len) = (C::of(C::OUTSIDE), numbering.count);
        tiles.clear();
        tiles.reserve(len);
        tiles.resize(border * stride + border, outside);
        for row in map.id_rows() {
            match code.first_chunk::<128>().filter(|_| code.len() == 128) {
                // A table of a known length needs no bounds check.
                Some(code) => tiles.extend(row.iter().map(|&id| code[usize::from(id) % 128])),
                None => tiles.extend(row.iter().map(|&id| code[usize::from(id)])),
            }
            tiles.resize(tiles.len() + 2 * border, outside);
        }
        tiles.resize(len, outside);
        for cell in problem.special_cells() {
            tiles[numbering.node(cell) as usize] = C::packing(problem.tile(cell));
        }

        Self::of_tiles(tiles, numbering, problem)
    }

    /// The same tiles for a problem on the same cells, with other ends.
    pub(super) fn for_other_ends(self, problem: &Arc<Problem>) -> Self {
        Self::of_tiles(self.tiles, self.numbering, problem)
    }

    fn of_tiles(tiles: Vec<C>, numbering: Numbering, problem: &Arc<Problem>) -> Self {
        let moves = problem.moves();
        let offset = |by: &Move| (by.rows * numbering.stride as isize + by.cols) as u32;
        let origin = |&cell: &Cell| Some(Entry { node: numbering.node(cell), spent: problem.spent_at_origin(cell)? });
        let mut origins: Vec<Entry> = problem.origins().iter().filter_map(origin).collect();
        // Where a start pays for its own cell, a deque must still begin in the order of its values.
        origins.sort_by_key(|origin| origin.spent);
        let mut water = Vec::new();
        if problem.starts_in_water() && problem.states().is_none() {
            water.resize(numbering.count, false);
            let cells = problem.map().cells_of(|terrain| terrain.kind == Kind::Water);
            cells.into_iter().for_each(|cell| water[numbering.node(cell) as usize] = true);
        }
        Self {
            water,
            junctions: Vec::new(),
            problem: Arc::clone(problem),
            numbering,
            tiles,
            offsets: std::array::from_fn(|at| moves.get(at).map_or(0, offset)),
            move_count: moves.len(),
            budget: problem.budget().unwrap_or(Value::MAX),
            weights: problem.weights(),
            move_end: problem.move_end(),
            origins,
            targets: problem.targets().iter().map(|&cell| numbering.node(cell)).collect(),
        }
    }

    pub(crate) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(super) fn cell(&self, node: NodeId) -> Cell {
        self.numbering.cell(node)
    }

    #[inline(always)]
    pub(super) fn moved(&self, from: NodeId, by: u8) -> NodeId {
        from.wrapping_add(self.offsets[usize::from(by) % MOST_MOVES])
    }

    /// Where a move that led to `node` came from.
    pub(super) fn moved_back(&self, node: NodeId, by: u8) -> NodeId {
        node.wrapping_sub(self.offsets[usize::from(by)])
    }

    /// Whether no move leads out of it. A start moves freely, even beside an enemy.
    #[inline(always)]
    pub(super) fn is_dead_end(&self, entry: Entry) -> bool {
        self.move_end == MoveEnd::DeadEnd && entry.spent > 0 && self.tiles[entry.node as usize].tile().ends_move
    }

    /// The first move from `least` on that stays on the map.
    #[inline(always)]
    fn move_from(&self, from: NodeId, least: EdgeId) -> Option<EdgeId> {
        (least..self.move_count as EdgeId)
            .find(|&by| self.tiles[self.moved(from, by as u8) as usize].into() != C::OUTSIDE)
    }

    /// Water is entered only from water.
    #[inline(always)]
    fn is_open(&self, from: NodeId, by: u8) -> bool {
        let to = self.moved(from, by) as usize;
        self.tiles[to].is_open() && (self.water.is_empty() || !self.water[to] || self.water[from as usize])
    }

    /// Under octile moves, where a diagonal is one of the first two moves and one of the next two.
    #[inline(always)]
    fn cuts_corner(&self, from: NodeId, by: u8) -> bool {
        let is_open = |side: u8| self.is_open(from, side);
        by >= FIRST_DIAGONAL && !(is_open(by % 2) && is_open(by / 2))
    }
}

/// An edge is a move, by its place in the problem's list.
impl<C: Code> Space for Board<C> {
    fn node_count(&self) -> usize {
        self.numbering.count
    }

    fn starts(&self) -> &[Entry] {
        &self.origins
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.targets.binary_search(&node).is_ok()
    }

    #[inline(always)]
    fn first_edge(&self, from: Entry) -> Option<EdgeId> {
        if self.is_dead_end(from) { None } else { self.move_from(from.node, 0) }
    }

    #[inline(always)]
    fn edge_after(&self, from: NodeId, edge: EdgeId) -> Option<EdgeId> {
        self.move_from(from, edge + 1)
    }

    #[inline(always)]
    fn head(&self, from: NodeId, edge: EdgeId) -> NodeId {
        self.moved(from, edge as u8)
    }

    #[inline(always)]
    fn offer(&self, from: Entry, edge: EdgeId) -> Result<Arrival, Refusal> {
        let (code, by) = (self.tiles[self.head(from.node, edge) as usize], edge as u8);
        match self.is_open(from.node, by) {
            false => Err(Refusal::Blocked),
            true if self.weights.diagonal == 1 => code.tile().enter(from.spent, self.budget, self.move_end),
            true if self.cuts_corner(from.node, by) => Err(Refusal::Blocked),
            true => {
                let weight = if by < FIRST_DIAGONAL { self.weights.straight } else { self.weights.diagonal };
                Ok(Arrival { spent: from.spent + Value::from(code.tile().cost) * weight, is_queued: true })
            }
        }
    }

    fn distance(&self, node: NodeId) -> Value {
        self.problem.distance(self.cell(node))
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.problem.estimate(self.cell(node))
    }

    fn cost_limit(&self) -> Option<Value> {
        Some(Value::from(self.problem.cost_limit()) * self.weights.diagonal)
    }

    fn is_wide(&self) -> bool {
        self.weights.diagonal > 1
    }

    fn edge_offsets(&self) -> Option<&[u32]> {
        Some(&self.offsets)
    }
}

/// Evaluates `$body` with the board's space as its own type, so that the engine is compiled once for each.
macro_rules! with_space {
    ($board:expr, $space:ident => $body:expr) => {
        match (&*$board, $board.problem().graph(), $board.problem().states()) {
            (board, _, Some(states)) => {
                let $space = &$crate::search::layers::LayerSpace { states, board };
                $body
            }
            (board, Some(graph), _) => {
                let $space = &$crate::search::graph::GraphSpace { graph, board };
                $body
            }
            ($space, ..) => $body,
        }
    };
}

pub(super) use with_space;
