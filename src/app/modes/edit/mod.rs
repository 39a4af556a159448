//! Changing the map.

use std::sync::Arc;

use crate::app::command::{Command, EditCommand, cycle};
use crate::app::player::{Player, Setup};
use crate::app::request::{FileRequest, PromptKind, Request};
use crate::map::document::{Document, Origin};
use crate::map::{Brush, Cell, Grid, Map, Node, Rules};
use crate::rules::{Direction, Problem};
use crate::run::{Job, Preview, PreviewError, is_small};
use crate::search::Algorithm;
use crate::teach::{Remark, Tag, Tone, summary};
use crate::words::{as_sentence, t};
use EditCommand::*;

/// The MV of a map that had none.
pub(crate) const FIRST_MV: u32 = 8;

#[derive(Debug)]
pub(crate) struct Editor {
    pub brush: Brush,
    /// The document's grid as it now is, and its problem.
    pub grid: Grid,
    pub(in crate::app) problem: Arc<Problem>,
    pub(in crate::app) preview: Job<Result<Preview, PreviewError>>,
    /// Whether the mouse button has stayed down since the last edit, which the next one then joins.
    pub(in crate::app) is_mid_stroke: bool,
}

impl Editor {
    /// Starts editing `map`. Gives `None` for a graph, since only a grid can be edited.
    pub(super) fn begin(map: &Arc<Map>, player: &mut Player) -> Option<Self> {
        let (grid, problem) = (map.grid()?.clone(), Arc::new(Problem::forward(map)));
        player.leave_path_view();
        player.runs.cancel();
        let shown = player.runs.problem().grid().map(|shown| shown.cell(player.cursor.unwrap_or(player.focus())));
        let editor = Self { brush: Brush::wall(&grid), grid, problem, preview: preview(map), is_mid_stroke: false };
        player.cursor = Some(editor.node(shown.unwrap_or_default()));
        Some(editor)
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

    /// The preview, once it is complete.
    pub(crate) fn answer(&self) -> Option<&Preview> {
        self.preview.result()?.as_ref().ok()
    }

    pub(crate) fn remark(&self) -> Remark {
        match self.preview.result() {
            None => Remark::new(Tone::Pop, Tag::Working, t!("solving-edit")),
            Some(Ok(preview)) => summary::against_bfs(preview),
            Some(Err(cause)) => Remark::new(Tone::Bad, Tag::Warning, as_sentence(&cause.to_string())),
        }
    }

    /// Leaves the editor. A map that fools BFS opens with BFS on show, beside a search that is right.
    pub(in crate::app) fn finish(&self, player: &Player) -> Vec<Request> {
        let mut setup = Setup { direction: Direction::Forward, position: 0, ..player.setup() };
        if !setup.algorithms.contains(&Algorithm::Bfs) {
            setup.algorithms = vec![Algorithm::Bfs, setup.algorithms[0]];
        }
        [Request::Leave]
            .into_iter()
            .chain(self.answer().is_some_and(|preview| !preview.bfs_score.correct).then_some(Request::Restart(setup)))
            .collect()
    }

    pub(in crate::app) fn run(
        &mut self,
        command: EditCommand,
        document: &mut Document,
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
            (Paint, _) => return self.edit(document, player, |brush, map| brush.apply(map, cursor)),
            (NextBrush(by), _) => {
                let palette = Brush::palette(&map);
                self.brush = palette
                    [cycle(palette.iter().position(|&brush| brush == self.brush).unwrap_or(0), by, palette.len())];
            }
            (Undo | Redo, _) => {
                let (present, history) = (Arc::clone(document.map()), document.history());
                match if command == Undo { history.undo(present) } else { history.redo(present) } {
                    Some(map) => {
                        document.set_map(map);
                        self.show(document.map(), player);
                    }
                    None => return Request::note(t!("nothing-to-undo", undo = command == Undo)),
                }
            }
            (MoreMv(_) | AskMv, None) => return Request::note(t!("no-mv-to-set")),
            (MoreMv(by), Some(mv)) => {
                return self.edit(document, player, |_, map| map.set_mv(mv.saturating_add_signed(by)));
            }
            (AskMv, Some(mv)) => return Request::prompt(PromptKind::Mv, mv),
            (SetMv(mv), _) => return self.edit(document, player, |_, map| map.set_mv(mv)),
            (AskSize | OtherRules, _) if map.layer_rules().floors.is_some() => {
                return Request::note(t!("floors-as-text"));
            }
            (AskSize, _) => return Request::prompt(PromptKind::Size, map.size()),
            (Resize(size), _) => {
                return Request::after(size.area(), move || vec![Request::Redraw(map.resized(size).into())]);
            }
            (OtherRules, _) if document.case_count() > 1 => {
                return Request::note(t!("one-rule-set"));
            }
            (OtherRules, _) => {
                let rules = Rules::OF_GRIDS[cycle(map.rules() as usize, 1, Rules::OF_GRIDS.len())];
                return Request::after(map.size().area(), move || {
                    vec![Request::Redraw(map.under_rules(rules, FIRST_MV).into())]
                });
            }
            (SaveAs, _) => return vec![Request::File(FileRequest::SaveAs)],
        }
        Vec::new()
    }

    /// A key that means nothing else may be a brush's. A terrain of the map's own keeps its letter from a stroke, too.
    pub(in crate::app) fn takes_as_brush(&self, key: char, command: Option<Command>) -> bool {
        let is_terrain = || Brush::palette(&self.grid).iter().any(|brush| brush.key() == Some(key));
        command.is_none_or(|command| matches!(command, Command::Edit(Stroke(_))) && is_terrain())
    }

    pub(in crate::app) fn paint_by_key(
        &mut self,
        key: char,
        document: &mut Document,
        player: &mut Player,
    ) -> Vec<Request> {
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
    pub(super) fn drag(&mut self, from: Node, to: Node, document: &mut Document, player: &mut Player) {
        player.camera.hold_still(to);
        let (from, to) = (self.cell(from), self.cell(to));
        // No stroke leads from one floor to another.
        let from = if self.grid.spot(from).floor == self.grid.spot(to).floor { from } else { to };
        let strides = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let between = |a: usize, b: usize, stride: usize| (a * (strides - stride) + b * stride + strides / 2) / strides;
        let cells =
            (1..=strides).map(|stride| Cell::new(between(from.row, to.row, stride), between(from.col, to.col, stride)));
        let revision = document.revision;
        self.edit(document, player, |brush, map| {
            for cell in cells {
                brush.apply(map, cell);
            }
        });
        self.is_mid_stroke |= revision != document.revision;
    }

    fn edit(
        &mut self,
        document: &mut Document,
        player: &mut Player,
        change: impl FnOnce(Brush, &mut Grid),
    ) -> Vec<Request> {
        let mut map = self.grid.clone();
        change(self.brush, &mut map);
        self.replace(map, document, player)
    }

    pub(in crate::app) fn replace(&mut self, grid: Grid, document: &mut Document, player: &mut Player) -> Vec<Request> {
        let before = Arc::clone(document.map());
        match grid.check_task() {
            Err(overflow) => return Request::note(as_sentence(&overflow.to_string())),
            Ok(()) if grid == self.grid => return Vec::new(),
            Ok(()) => {}
        }
        let mut map = before.with_grid(grid);
        // A built-in map's title and note speak of it as it was, and without them it saves as plain judge input.
        if matches!(document.origin, Origin::Builtin(_)) {
            map.drop_captions();
        }
        if !self.is_mid_stroke {
            document.history().remember(before);
        }
        document.set_map(Arc::new(map));
        self.show(document.map(), player);
        Vec::new()
    }

    fn show(&mut self, map: &Arc<Map>, player: &mut Player) {
        let Some(grid) = map.grid() else { return };
        if !Brush::palette(grid).contains(&self.brush) {
            self.brush = Brush::wall(grid);
        }
        player.discard(self.problem.node_count(), std::mem::replace(&mut self.preview, preview(map)));
        let cursor = player.cursor.map(|node| self.cell(node));
        self.grid = grid.clone();
        self.problem = Arc::new(Problem::forward(map));
        player.cursor = cursor.map(|cell| self.node(cell));
        // The runs of the map as it was would hold as much memory again.
        if !is_small(player.runs.extent()) {
            player.restart(map, &Setup { position: 0, ..player.setup() });
        }
    }
}

fn preview(map: &Arc<Map>) -> Job<Result<Preview, PreviewError>> {
    let map = Arc::clone(map);
    Preview::of(map.extent(), move || Ok(Arc::clone(&map)))
}
