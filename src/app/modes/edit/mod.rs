//! Changing the map. Undo, the live answer and saving are here; `grid` and `graph` have the keys of each kind.

mod drag;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod shown;

use std::sync::Arc;

use crate::app::command::EditCommand;
use crate::app::keys::Context;
use crate::app::player::{Player, Setup};
use crate::app::request::{FileRequest, Request};
use crate::map::document::{Document, Origin};
use crate::map::{Map, Node, World};
use crate::rules::{Direction, Problem};
use crate::run::{Job, Preview, PreviewError, is_small};
use crate::search::Algorithm;
use crate::teach::{Remark, Tag, Tone, summary};
use crate::words::{as_sentence, t};
use graph::GraphEditor;
use grid::GridEditor;

#[derive(Debug)]
pub(crate) struct Editor {
    pub tool: Tool,
    /// The problem of the document's map, as it now is.
    pub(in crate::app) problem: Arc<Problem>,
    pub(in crate::app) preview: Job<Result<Preview, PreviewError>>,
    pub(in crate::app) button: Button,
}

#[derive(Debug)]
pub(crate) enum Tool {
    Grid(GridEditor),
    Graph(GraphEditor),
}

/// The state of the mouse button. All the edits of one drag are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Button {
    Up,
    Down,
    DownAndEdited,
}

impl Editor {
    /// Starts editing `map`. Gives `None` for a graph that is too large to be drawn.
    pub(super) fn begin(map: &Arc<Map>, player: &mut Player) -> Option<Self> {
        let preview = preview(map);
        let tool = match map.world() {
            World::Grid(grid) => Tool::Grid(GridEditor::begin(grid, player)),
            World::Graph(graph) if graph.has_picture() => {
                let answer = preview.result().and_then(|result| result.as_ref().ok());
                Tool::Graph(GraphEditor::begin(graph, answer, player))
            }
            World::Graph(_) => return None,
        };
        player.leave_path_view();
        player.runs.cancel();
        Some(Self { tool, problem: Arc::new(Problem::forward(map)), preview, button: Button::Up })
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        use Context::{Always, Editor, Letters};
        match &self.tool {
            Tool::Grid(_) => &[Context::GridEditor, Editor, Letters, Always],
            Tool::Graph(tool) if tool.new_edge_from.is_some() => {
                &[Context::NewEdge, Context::Selecting, Letters, Always]
            }
            Tool::Graph(_) => &[Context::GraphEditor, Context::Selecting, Editor, Letters, Always],
        }
    }

    pub(super) fn focus(&self, player: &Player) -> Option<Node> {
        match &self.tool {
            Tool::Grid(_) => player.cursor,
            Tool::Graph(tool) => Some(tool.focus()),
        }
    }

    /// The preview, once it is complete.
    pub(crate) fn answer(&self) -> Option<&Preview> {
        self.preview.result()?.as_ref().ok()
    }

    pub(crate) fn remark(&self) -> Remark {
        match (&self.tool, self.preview.result()) {
            (Tool::Graph(GraphEditor { new_edge_from: Some(from), .. }), _) => {
                Remark::new(Tone::Pop, Tag::Note, t!("choose-head", from = self.problem.name(*from)))
            }
            (_, None) => Remark::new(Tone::Pop, Tag::Working, t!("solving-edit")),
            (Tool::Grid(_), Some(Ok(preview))) => summary::against_bfs(preview),
            (Tool::Graph(_), Some(Ok(preview))) => summary::against_rival(preview),
            (_, Some(Err(cause))) => Remark::new(Tone::Bad, Tag::Warning, as_sentence(&cause.to_string())),
        }
    }

    /// Gives up the edge that is being added, or else leaves the editor. A map that fools a search opens with that
    /// search on show, beside one that is right.
    pub(in crate::app) fn back(&mut self, player: &Player) -> Vec<Request> {
        if let Tool::Graph(tool) = &mut self.tool
            && tool.new_edge_from.take().is_some()
        {
            return Vec::new();
        }
        let Some(fooled) = self.answer().map(|preview| &preview.rival_score).filter(|score| !score.correct) else {
            return vec![Request::Leave];
        };
        let mut setup = Setup { direction: Direction::Forward, position: 0, ..player.setup() };
        if !setup.algorithms.contains(&fooled.algorithm) {
            let right = Some(setup.algorithms[0]).filter(|own| own.is_exact_on(&self.problem));
            setup.algorithms = vec![fooled.algorithm, right.unwrap_or(Algorithm::Spfa)];
        }
        vec![Request::Leave, Request::Restart(setup)]
    }

    pub(in crate::app) fn run(
        &mut self,
        command: EditCommand,
        document: &mut Document,
        player: &mut Player,
    ) -> Vec<Request> {
        let (present, history) = (Arc::clone(document.map()), document.history());
        let other = match command {
            EditCommand::Undo => history.undo(present),
            EditCommand::Redo => history.redo(present),
            EditCommand::SaveAs => return vec![Request::File(FileRequest::SaveAs)],
        };
        let Some(map) = other else { return Request::note(t!("nothing-to-undo", undo = command == EditCommand::Undo)) };
        document.set_map(map);
        self.show(document.map(), player);
        Vec::new()
    }

    /// Puts an edited `world` in place of the document's.
    pub(in crate::app) fn replace(&mut self, world: World, document: &mut Document, player: &mut Player) {
        let before = Arc::clone(document.map());
        if world == *before.world() {
            return;
        }
        let mut map = before.with_world(world);
        // A built-in map's title and note speak of it as it was, and without them it saves as plain judge input.
        if matches!(document.origin, Origin::Builtin(_)) {
            map.drop_captions();
        }
        if self.button != Button::DownAndEdited {
            document.history().remember(before);
        }
        if self.button == Button::Down {
            self.button = Button::DownAndEdited;
        }
        document.set_map(Arc::new(map));
        self.show(document.map(), player);
    }

    fn show(&mut self, map: &Arc<Map>, player: &mut Player) {
        match (&mut self.tool, map.world()) {
            (Tool::Grid(tool), World::Grid(grid)) => tool.show(grid, player),
            (Tool::Graph(tool), World::Graph(graph)) => tool.show(graph, player),
            _ => return,
        }
        player.discard(self.problem.node_count(), std::mem::replace(&mut self.preview, preview(map)));
        self.problem = Arc::new(Problem::forward(map));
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
