//! One layer of a grid in a scene: which node each tile stands for, and how it looks.

use super::content::{Content, Scene};
use super::look::{Icon, Link, LinkKind, Look, Terrains};
use crate::app::Overlay;
use crate::map::{Cell, Move, Node};
use crate::rules::{GridProblem, Layer, Stack, States, Value};
use crate::run::Walk;
use crate::ui::theme::Paint;

/// A route longer than this is sampled for pixels.
const MOST_ROUTE_PIXELS: usize = 4000;
/// The mark on a tile whose parent is in another layer.
pub(super) const ENTRANCE: char = '*';

/// Its cells are those of one floor, so their rows count from the top of that floor.
pub(crate) struct GridScene<'a> {
    pub scene: Scene<'a>,
    pub grid: &'a GridProblem,
    pub stack: Stack,
    pub layer: Layer,
    pub terrains: Terrains,
    /// The row of the whole map at which the layer's floor begins.
    first_row: usize,
}

impl<'a> GridScene<'a> {
    pub(crate) fn new(scene: Scene<'a>, grid: &'a GridProblem, layer: Layer) -> Self {
        let stack = grid.stack();
        let first_row = stack.ground(layer).0 * stack.floor.rows;
        Self { scene, grid, stack, layer, terrains: Terrains::of(grid.map()), first_row }
    }

    /// The cell of the whole map that is drawn at `cell`.
    #[inline(always)]
    pub(super) fn map_cell(&self, cell: Cell) -> Cell {
        Cell::new(self.first_row + cell.row, cell.col)
    }

    /// Where `node` is drawn, if it is in this picture. Only a run has a picture for each state.
    pub(super) fn cell_of(&self, node: Node) -> Option<Cell> {
        if self.grid.states().is_none() {
            return Some(self.grid.cell(node));
        }
        let layer = self.stack.layer_of(node);
        let layer = if matches!(self.scene.content, Content::Run { .. }) { layer } else { self.stack.ground(layer) };
        (layer == self.layer).then(|| self.stack.on_floor(node))
    }

    /// The node that the tile at `cell` stands for.
    #[inline(always)]
    fn node_at(&self, cell: Cell) -> Node {
        let first = self.stack.node(self.layer, cell);
        if self.grid.states().is_none() {
            return first;
        }
        let visit = |walk: &Walk, now: usize| walk.visit(first, now).map(|visit| walk.nodes[visit]);
        let state = match self.scene.content {
            Content::Run { search, .. } => {
                self.stack.nodes(self.layer, cell).min_by_key(|&node| search.value_of(node).unwrap_or(Value::MAX))
            }
            Content::Walk { walk: Some(walk), second, .. } => visit(walk, walk.moment(second).position),
            Content::Walk { search, .. } => Some(search.best_state(first)),
            Content::Draft(preview) => match &preview.walk {
                // A cell that the path comes back to keeps its first distance, so the start reads 0.
                Some(walk) => visit(walk, 0),
                None => Some(preview.optimum().best_state(first)),
            },
            Content::Terrain | Content::Claim { .. } => None,
        };
        state.unwrap_or(first)
    }

    /// The arrow between two nodes, unless the move changes floors.
    fn link(&self, from: Node, to: Node, kind: LinkKind) -> Option<Link> {
        let by = self.move_between(from, to);
        (self.stack.floor_of(from) == self.stack.floor_of(to)).then_some(Link { by, kind })
    }

    /// The move that is drawn between two nodes.
    pub(super) fn move_between(&self, from: Node, to: Node) -> Move {
        self.stack.on_floor(from).move_to(self.stack.on_floor(to))
    }

    pub(crate) fn look(&self, cell: Cell) -> Look {
        let node = self.node_at(cell);
        let mut look = self.unlinked(node, cell);
        match self.scene.content {
            Content::Run { search, view: Overlay::Frontier | Overlay::Heat, .. } => {
                let Some(parent) = search.parent(node) else { return look };
                look.link = self.link(parent, node, LinkKind::Tree);
                if let Some(states) = self.grid.states() {
                    // With fuel every move changes the layer.
                    let is_entrance = self.stack.layer_of(parent) != self.layer && states.rules.fuel.is_none();
                    look.flag = look.flag.or(states.arrow(node)).or(is_entrance.then_some(ENTRANCE));
                }
            }
            Content::Walk { walk: Some(walk), second, .. } => {
                look.link = self.link_of_walk(walk, walk.moment(second).position, node);
            }
            Content::Draft(preview) => {
                look.link = preview.walk.as_ref().and_then(|walk| self.link_of_walk(walk, usize::MAX, node));
            }
            _ => {}
        }
        look
    }

    /// The arrow by which `walk` enters `node`, when the hero has got as far as the position `now`.
    fn link_of_walk(&self, walk: &Walk, now: usize, node: Node) -> Option<Link> {
        let position = walk.position_of(node)?;
        let kind = if position <= now { LinkKind::Walked } else { LinkKind::Ahead };
        self.link(walk.nodes[position.checked_sub(1)?], node, kind)
    }

    /// A cell's colour, which is all that a pixel needs. A frame asks for thousands, and the rest of the look is
    /// optimised away.
    pub(super) fn fill(&self, cell: Cell) -> Paint {
        self.unlinked(self.node_at(cell), cell).fill
    }

    /// Shows keys that are taken, doors that are open and walls that are broken, for whoever is in this picture.
    fn lay_belongings(&self, look: &mut Look, states: &States, node: Node, cell: Cell) {
        let (holder, has_passed) = match self.scene.content {
            // The search starts only in the first layer of its floor. In the others, that cell is a cell like any other.
            Content::Run { .. } if look.end == Look::START.end && self.stack.ground(self.layer) != self.layer => {
                *look = self.terrains.symbol(self.grid.map().id(self.map_cell(cell)));
                (node, false)
            }
            Content::Run { .. } => (node, false),
            Content::Walk { walk: Some(walk), second, .. } => {
                let now = walk.moment(second);
                (now.node, walk.position_of(node).is_some_and(|position| position <= now.position))
            }
            _ => return,
        };
        match &mut look.symbol {
            Icon::Key { is_taken: is_held, .. } | Icon::Door { is_open: is_held, .. } => {
                *is_held = states.holds(states.at(holder), self.grid.map().terrain(self.map_cell(cell)))
            }
            Icon::Wall if has_passed => look.symbol = Icon::Rubble,
            _ => {}
        }
    }

    #[inline(always)]
    fn unlinked(&self, node: Node, cell: Cell) -> Look {
        let mut look = self.terrains.cell(self.grid, self.map_cell(cell));
        if let Some(states) = self.grid.states() {
            self.lay_belongings(&mut look, states, node, cell);
        }
        self.scene.lay(&mut look, node, |active| self.cell_of(active) == Some(cell));
        look
    }

    /// The offer that is being made, and the cell that it enters.
    pub(super) fn link_in_hand(&self) -> Option<(Cell, Link)> {
        let Content::Run { examined: Some(to), expanding: Some(from), .. } = self.scene.content else { return None };
        Some((self.cell_of(to)?, self.link(from, to, LinkKind::InHand)?))
    }

    pub(super) fn cursor(&self) -> Option<Cell> {
        self.cell_of(self.scene.cursor?)
    }

    /// Cells that must show even when many share a pixel, the most important last.
    pub(crate) fn landmarks(&self) -> Vec<Cell> {
        let Scene { problem, content, cursor } = self.scene;
        let walk = match content {
            Content::Walk { walk, .. } => walk,
            Content::Draft(preview) => preview.walk.as_ref(),
            _ => None,
        };
        let mut nodes: Vec<Node> = Vec::new();
        for many in [walk.map_or(&[][..], |walk| &walk.nodes), problem.origins(), problem.targets()] {
            nodes.extend(many.iter().step_by(many.len() / MOST_ROUTE_PIXELS + 1));
        }
        match content {
            Content::Run { examined, expanding, .. } => nodes.extend(expanding.into_iter().chain(examined)),
            Content::Walk { walk: Some(walk), second, .. } => nodes.push(walk.moment(second).node),
            _ => {}
        }
        nodes.into_iter().chain(cursor).filter_map(|node| self.cell_of(node)).collect()
    }
}
