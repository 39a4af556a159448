//! A grid packed for speed: a small number for each cell, inside a border that spares the searches all edge checks.

use std::sync::Arc;

use crate::map::{Cell, Move, Node};
use crate::rules::{Arrival, GridProblem, MoveEnd, Problem, Refusal, Tile, Value, Weights};
use crate::search::space::{EdgeId, Entry, NodeId, Space, starts_of};

/// No rule set has more moves from a cell.
pub(in crate::search) const MOST_MOVES: usize = 8;

pub(in crate::search) const FIRST_DIAGONAL: u8 = 4;

/// A tile as a number. The top two bits are its flags. Below `OPEN` stand the tiles that cannot be entered.
pub(in crate::search) trait Code: Copy + Default + Eq + Into<u32> {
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

/// How a board numbers its cells: in reading order, with a border around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Numbering {
    cols: u32,
    /// The length of a row with its border.
    pub stride: u32,
    border: u32,
    count: usize,
}

impl Numbering {
    fn of(grid: &GridProblem) -> Self {
        let size = grid.map().size();
        let border = grid.moves().iter().map(|by| by.rows.abs().max(by.cols.abs()) as usize).max().unwrap_or(0);
        let stride = size.cols + 2 * border;
        let count = stride * (size.rows + 2 * border);
        Self { cols: size.cols as u32, stride: stride as u32, border: border as u32, count }
    }

    #[inline]
    pub(in crate::search) fn id(self, node: Node) -> NodeId {
        let index = node.index() as u32;
        (index / self.cols + self.border) * self.stride + index % self.cols + self.border
    }

    #[inline]
    pub(in crate::search) fn cell(self, id: NodeId) -> Cell {
        Cell::new((id / self.stride - self.border) as usize, (id % self.stride - self.border) as usize)
    }

    #[inline]
    pub(in crate::search) fn node(self, id: NodeId) -> Node {
        let cell = self.cell(id);
        Node::new(cell.row * self.cols as usize + cell.col)
    }
}

#[derive(Debug)]
pub(in crate::search) struct Board<C = u16> {
    pub grid: Arc<GridProblem>,
    pub numbering: Numbering,
    pub tiles: Vec<C>,
    /// What each move adds to an id, with wrapping.
    pub offsets: [u32; MOST_MOVES],
    pub move_count: usize,
    /// The largest number stands for no budget.
    pub budget: Value,
    pub weights: Weights,
    pub move_end: MoveEnd,
    starts: Vec<Entry>,
    pub targets: Vec<NodeId>,
}

impl<C: Code> Board<C> {
    /// Packs `grid` into the buffer `tiles`. `C` must have room for its costs.
    pub(in crate::search) fn reusing(mut tiles: Vec<C>, problem: &Problem, grid: &Arc<GridProblem>) -> Self {
        let (map, numbering) = (grid.map(), Numbering::of(grid));
        let (stride, border) = (numbering.stride as usize, numbering.border as usize);
        let code = map.tileset().table(C::packing(None), |terrain| C::packing(grid.terrain_tile(terrain)));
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
        for cell in grid.special_cells() {
            tiles[numbering.id(grid.node(cell)) as usize] = C::packing(grid.tile(cell));
        }
        Self::of_tiles(tiles, numbering, problem, grid)
    }

    /// Reuses the tiles for a problem that has the same cells and other ends.
    pub(in crate::search) fn for_other_ends(self, problem: &Problem, grid: &Arc<GridProblem>) -> Self {
        Self::of_tiles(self.tiles, self.numbering, problem, grid)
    }

    fn of_tiles(tiles: Vec<C>, numbering: Numbering, problem: &Problem, grid: &Arc<GridProblem>) -> Self {
        let moves = grid.moves();
        let offset = |by: &Move| (by.rows * numbering.stride as isize + by.cols) as u32;
        Self {
            grid: Arc::clone(grid),
            numbering,
            tiles,
            offsets: std::array::from_fn(|at| moves.get(at).map_or(0, offset)),
            move_count: moves.len(),
            budget: grid.budget().unwrap_or(Value::MAX),
            weights: grid.weights(),
            move_end: grid.move_end(),
            starts: starts_of(problem, |node| numbering.id(node)),
            targets: problem.targets().iter().map(|&node| numbering.id(node)).collect(),
        }
    }

    #[inline(always)]
    pub(in crate::search) fn moved(&self, from: NodeId, by: u8) -> NodeId {
        from.wrapping_add(self.offsets[usize::from(by) % MOST_MOVES])
    }

    /// Where a move that led to `node` came from.
    pub(in crate::search) fn moved_back(&self, node: NodeId, by: u8) -> NodeId {
        node.wrapping_sub(self.offsets[usize::from(by)])
    }

    /// Whether no move leads out of `entry`. A start moves freely, even beside an enemy.
    #[inline(always)]
    pub(in crate::search) fn is_dead_end(&self, entry: Entry) -> bool {
        self.move_end == MoveEnd::DeadEnd && entry.spent > 0 && self.tiles[entry.node as usize].tile().ends_move
    }

    /// The first move from `least` on that stays on the map.
    #[inline(always)]
    fn move_from(&self, from: NodeId, least: EdgeId) -> Option<EdgeId> {
        (least..self.move_count as EdgeId)
            .find(|&by| self.tiles[self.moved(from, by as u8) as usize].into() != C::OUTSIDE)
    }

    #[inline(always)]
    fn is_open(&self, from: NodeId, by: u8) -> bool {
        self.tiles[self.moved(from, by) as usize].is_open()
    }

    /// Whether an octile move passes a wall. Each diagonal is the sum of one of the first two moves and one of the next
    /// two, and its number tells which.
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

    #[inline(always)]
    fn id(&self, node: Node) -> NodeId {
        self.numbering.id(node)
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> Node {
        self.numbering.node(id)
    }

    fn starts(&self) -> &[Entry] {
        &self.starts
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
        self.grid.distance(self.numbering.cell(node))
    }

    fn estimate(&self, node: NodeId) -> Value {
        self.distance(node) * Value::from(self.grid.estimated_move())
    }

    fn cost_limit(&self) -> Option<Value> {
        Some(Value::from(self.grid.cost_limit()) * self.weights.diagonal)
    }

    fn is_wide(&self) -> bool {
        self.weights.diagonal > 1
    }

    fn edge_offsets(&self) -> Option<&[u32]> {
        Some(&self.offsets)
    }
}
