//! Painting a grid.

use std::sync::Arc;

use crate::app::command::{Command, GridCommand, cycle};
use crate::app::player::Player;
use crate::app::request::{PromptKind, Request};
use crate::map::document::Document;
use crate::map::{Brush, Cell, Grid, Node, Rules, World};
use crate::words::{as_sentence, t};
use GridCommand::*;

/// The MV of a map that had none.
pub(crate) const FIRST_MV: u32 = 8;

#[derive(Debug)]
pub(crate) struct GridEditor {
    pub brush: Brush,
    /// The document's grid as it now is.
    pub grid: Grid,
}

impl GridEditor {
    pub(super) fn begin(grid: &Grid, player: &mut Player) -> Self {
        player.leave_path_view();
        let shown = player.runs.problem().grid().map(|shown| shown.cell(player.cursor.unwrap_or(player.focus())));
        let editor = Self { brush: Brush::wall(grid), grid: grid.clone() };
        player.cursor = Some(editor.node(shown.unwrap_or_default()));
        editor
    }

    /// The cell that `node` stands on, in the map as it now is.
    fn cell(&self, node: Node) -> Cell {
        self.grid.size().cell(node.index())
    }

    /// The node of the cell that is nearest to `cell`.
    fn node(&self, cell: Cell) -> Node {
        let size = self.grid.size();
        Node::new(size.index(size.clamp(cell)))
    }

    pub(in crate::app) fn run(
        &mut self,
        command: GridCommand,
        document: &Document,
        player: &mut Player,
    ) -> Vec<Request> {
        let (map, cursor) = (self.grid.clone(), self.cell(player.cursor.unwrap_or_default()));
        match (command, map.mv()) {
            (Go(by), _) => player.put_cursor(self.node(cursor.moved(by, 1))),
            (Stroke(by), _) => {
                return [Go(by), Paint].into_iter().flat_map(|command| self.run(command, document, player)).collect();
            }
            (Paint, _) if matches!(self.brush, Brush::Paint(..)) && map.is_pinned(cursor) => {
                return Request::note(t!("start-in-the-way"));
            }
            (Paint, _) => return self.edit(|brush, map| brush.apply(map, cursor)),
            (NextBrush(by), _) => {
                let palette = Brush::palette(&map);
                self.brush = palette
                    [cycle(palette.iter().position(|&brush| brush == self.brush).unwrap_or(0), by, palette.len())];
            }
            (MoreMv(_) | AskMv, None) => return Request::note(t!("no-mv-to-set")),
            (MoreMv(by), Some(mv)) => {
                return self.edit(|_, map| map.set_mv(mv.saturating_add_signed(by)));
            }
            (AskMv, Some(mv)) => return Request::prompt(PromptKind::Mv, mv),
            (SetMv(mv), _) => return self.edit(|_, map| map.set_mv(mv)),
            (AskSize | OtherRules, _) if map.layer_rules().floors.is_some() => {
                return Request::note(t!("floors-as-text"));
            }
            (AskSize, _) => return Request::prompt(PromptKind::Size, map.size()),
            (Resize(size), _) => {
                return Request::after(size.area(), move || redraw(map.resized(size)));
            }
            (OtherRules, _) if document.case_count() > 1 => {
                return Request::note(t!("one-rule-set"));
            }
            (OtherRules, _) => {
                let rules = Rules::OF_GRIDS[cycle(map.rules() as usize, 1, Rules::OF_GRIDS.len())];
                return Request::after(map.size().area(), move || redraw(map.under_rules(rules, FIRST_MV)));
            }
        }
        Vec::new()
    }

    /// A key that means nothing else may be a brush's. A terrain of the map's own keeps its letter from a stroke, too.
    pub(in crate::app) fn takes_as_brush(&self, key: char, command: Option<Command>) -> bool {
        let is_terrain = || Brush::palette(&self.grid).iter().any(|brush| brush.key() == Some(key));
        command.is_none_or(|command| matches!(command, Command::Grid(Stroke(_))) && is_terrain())
    }

    pub(in crate::app) fn paint_by_key(&mut self, key: char, document: &Document, player: &mut Player) -> Vec<Request> {
        let palette = Brush::palette(&self.grid);
        let exact = palette.iter().find(|brush| brush.key() == Some(key));
        let Some(&brush) =
            exact.or(palette.iter().find(|brush| brush.key().is_some_and(|own| own.eq_ignore_ascii_case(&key))))
        else {
            return Vec::new();
        };
        self.brush = brush;
        self.run(Paint, document, player)
    }

    /// Paints all the way, since a quick drag skips cells.
    pub(in crate::app) fn drag(&self, from: Node, to: Node, player: &mut Player) -> Vec<Request> {
        player.camera.hold_still(to);
        let (from, to) = (self.cell(from), self.cell(to));
        // No stroke leads from one floor to another.
        let from = if self.grid.spot(from).floor == self.grid.spot(to).floor { from } else { to };
        let strides = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let between = |a: usize, b: usize, stride: usize| (a * (strides - stride) + b * stride + strides / 2) / strides;
        let cells =
            (1..=strides).map(|stride| Cell::new(between(from.row, to.row, stride), between(from.col, to.col, stride)));
        self.edit(|brush, map| {
            for cell in cells {
                brush.apply(map, cell);
            }
        })
    }

    fn edit(&self, change: impl FnOnce(Brush, &mut Grid)) -> Vec<Request> {
        let mut grid = self.grid.clone();
        change(self.brush, &mut grid);
        redraw(grid)
    }

    /// Takes up another version of the grid. The cursor stays on its cell.
    pub(super) fn show(&mut self, grid: &Grid, player: &mut Player) {
        if !Brush::palette(grid).contains(&self.brush) {
            self.brush = Brush::wall(grid);
        }
        let cursor = player.cursor.map(|node| self.cell(node));
        self.grid = grid.clone();
        player.cursor = cursor.map(|cell| self.node(cell));
    }
}

fn redraw(grid: Grid) -> Vec<Request> {
    match grid.check_task() {
        Ok(()) => vec![Request::Redraw(World::Grid(Arc::new(grid)))],
        Err(overflow) => Request::note(as_sentence(&overflow.to_string())),
    }
}
