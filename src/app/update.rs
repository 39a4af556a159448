//! Routing: each action to the part that owns it, and each request of a part to where it is met.

use std::mem;

use ratatui::layout::Size;

use super::GraphStyle;
use super::action::Action;
use super::command::Command;
use super::dialogs::Dialog;
use super::effect::Effect;
use super::input::{Key, KeyTrouble};
use super::layout::{Layout, Picture};
use super::loader::{Loader, LoaderJob};
use super::modes::edit::Tool;
use super::modes::edit::graph::GraphEditor;
use super::modes::edit::shown::Shown;
use super::modes::{Mode, explore};
use super::news::news;
use super::player::Setup;
use super::request::{Confirm, DialogRequest, ModeChange, Request};
use super::{App, files, keys};
use crate::map::document::Document;
use crate::map::{MOST_DRAWN_EDGES, MOST_DRAWN_NODES};
use crate::run::{Job, is_small};
use crate::words::{Language, is_composed, t};

/// The sizes that are suggested for a graph that its window is too small for.
const LARGER_WINDOWS: [Size; 5] =
    [Size::new(80, 24), Size::new(120, 30), Size::new(160, 40), Size::new(220, 56), Size::new(330, 56)];

impl App {
    pub(crate) fn update(&mut self, action: Action) -> Vec<Effect> {
        self.act(action);
        mem::take(&mut self.effects)
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(action) = self.unless_held(action) else { return };
        if let Action::Key(key) | Action::BurstKey(key) = action
            && keys::command(self.contexts(), key).is_none()
        {
            self.dialog.take_if(|dialog| dialog.gives_way());
        }
        let requests = match action {
            Action::BurstKey(key) if self.is_destructive(key) => Request::note(t!("burst-key")),
            Action::Key(key) | Action::BurstKey(key) => self.press(key),
            Action::Mouse(mouse) => self.point(mouse),
            Action::Paste(text) => self.paste(&text),
            Action::Go(position) => vec![Request::Go(position)],
            Action::Enter(change) => vec![Request::Enter(change)],
            Action::Disk(reply) => vec![Request::Disk(reply)],
            Action::Load(job) => vec![Request::Load(job)],
            Action::Resize(size) => {
                self.size = size;
                self.player.camera.lose_track();
                Vec::new()
            }
            Action::Tick(elapsed) => {
                if let Some(playback) = &mut self.player.playback {
                    playback.tick(elapsed);
                }
                Vec::new()
            }
            Action::Work => self.collect(),
        };
        self.handle(requests);
        self.settle();
    }

    fn collect(&mut self) -> Vec<Request> {
        self.finish_loading();
        self.dialog.iter_mut().for_each(Dialog::collect);
        if let Mode::Edit(editor) = &mut self.mode {
            editor.preview.collect();
        }
        self.player.work();
        self.deferred.take_if(|_| self.player.runs.optimum().is_some()).map(Request::Run).into_iter().collect()
    }

    /// Whether `key` may write a file or lose work.
    fn is_destructive(&self, key: Key) -> bool {
        match keys::command(self.contexts(), key) {
            Some(Command::Save | Command::SaveFrame) => true,
            Some(Command::Dialog(command)) => self.dialog.as_ref().is_some_and(|dialog| dialog.is_destructive(command)),
            _ => false,
        }
    }

    fn press(&mut self, key: Key) -> Vec<Request> {
        let command = keys::command(self.contexts(), key);
        self.deferred = None;
        self.key_trouble = match key {
            Key::Ctrl('v') => Some(KeyTrouble::NoPaste),
            Key::Char(c) if is_composed(c) && !self.dialog.as_ref().is_some_and(Dialog::takes_text) => {
                Some(KeyTrouble::InputMethod)
            }
            _ => None,
        };
        if command != Some(Command::SaveFrame) {
            self.notice = None;
        }
        match (key, command, &mut self.dialog, self.mode.tool_mut()) {
            (Key::Char(c), None, Some(dialog), _) => dialog.type_text(&c.to_string()),
            (Key::Char(c), _, None, Some(Tool::Grid(tool))) if tool.takes_as_brush(keys::plain(c), command) => {
                tool.paint_by_key(keys::plain(c), &self.document, &mut self.player)
            }
            (Key::Char(c), None, None, Some(Tool::Graph(tool))) => tool.type_key(keys::plain(c)),
            _ => command.map(|command| self.run(command)).unwrap_or_default(),
        }
    }

    pub(super) fn run(&mut self, command: Command) -> Vec<Request> {
        let inspected = self.inspected();
        match (command, &mut self.mode) {
            (Command::Travel(command), _) => self.player.run(command, inspected),
            (Command::Explore(own), _) if own.needs_solution() && self.player.runs.optimum().is_none() => {
                self.deferred = Some(command)
            }
            (Command::Explore(command), _) => return explore::run(command, &self.document, &self.player, inspected),
            (Command::Page(by), Mode::Lesson(course)) => return course.turn_page(by, &mut self.player),
            (Command::Predict(command), Mode::Predict(quiz)) => return quiz.run(command, &mut self.player),
            (Command::Edit(command), Mode::Edit(editor)) => {
                return editor.run(command, &mut self.document, &mut self.player);
            }
            (Command::Grid(command), mode) => {
                if let Some(Tool::Grid(tool)) = mode.tool_mut() {
                    return tool.run(command, &self.document, &mut self.player);
                }
            }
            (Command::Graph(command), _) => return self.edit_graph(|tool, shown| tool.run(command, shown)),
            (Command::Page(_) | Command::Predict(_) | Command::Edit(_), _) => {}
            (Command::Dialog(command), _) => {
                let rows = self
                    .dialog
                    .as_ref()
                    .zip(Layout::of(self))
                    .map_or(0, |(dialog, layout)| layout.dialog(self, dialog).rows);
                return self
                    .dialog
                    .as_mut()
                    .map(|dialog| dialog.run(command, rows, &mut self.player))
                    .unwrap_or_default();
            }
            (Command::Zoom(by), _) => return self.zoom(by),
            (Command::Lessons, _) => return vec![Request::Enter(ModeChange::LessonMenu)],
            (Command::Legend, Mode::Lesson(_)) => return Request::note(t!("lesson-chooses")),
            (Command::Legend, _) if self.document.map().graph().is_some() && self.document.file.bytes.is_none() => {
                return Request::note(t!("graph-has-one-reading"));
            }
            (Command::Legend, _) => return vec![Request::AskReading],
            (Command::Present, _) => {
                self.is_presenting = !self.is_presenting;
                self.player.camera.lose_track();
                if self.is_presenting() {
                    return Request::note(t!("presenting"));
                }
            }
            (Command::Save, _) => return files::save(&self.document, false),
            (Command::SaveFrame, _) => self.effects.push(Effect::SaveFrame),
            (Command::Help, _) => return Request::show(DialogRequest::Help),
            (Command::Language, _) => Language::current().other().make_current(),
            (Command::Back, _) => return self.back(),
            // A second Ctrl-C means it.
            (Command::Quit, _)
                if self.document.is_edited() && !matches!(self.dialog, Some(Dialog::Confirm(Confirm::Quit))) =>
            {
                return Request::show(DialogRequest::Confirm(Confirm::Quit));
            }
            (Command::Quit, _) => self.effects.push(Effect::Quit),
            (Command::Suspend, _) => self.effects.push(Effect::Suspend),
        }
        Vec::new()
    }

    /// Shows the dialog that `make` makes of the document. For a large one, that is done in the background.
    fn ask(&mut self, make: fn(&Document) -> Dialog) {
        if is_small(self.document.extent()) {
            return self.show(make(&self.document));
        }
        let document = self.document.clone();
        self.loader = Some(Loader::new(LoaderJob::Dialog(Job::once(move || make(&document)))));
    }

    /// Lets the editor of a graph `act`. It needs the picture, to know what lies where.
    fn edit_graph(&mut self, act: impl FnOnce(&mut GraphEditor, &Shown) -> Vec<Request>) -> Vec<Request> {
        let picture = Layout::of(self).map(|mut layout| layout.panes.swap_remove(0).picture);
        match (self.mode.tool_mut(), picture) {
            (Some(Tool::Graph(tool)), Some(Picture::Graph(pane))) => act(tool, &pane.shown()),
            _ => Vec::new(),
        }
    }

    /// Zooms a grid, or else switches a graph between its drawing and its list.
    fn zoom(&mut self, by: isize) -> Vec<Request> {
        let Some(layout) = Layout::of(self) else { return Vec::new() };
        match &layout.panes[0].picture {
            Picture::Grid(pane) => {
                let centre = pane.stack.on_floor(self.inspected());
                self.player.camera.zoom_to(pane.viewport.zoomed(by), centre);
            }
            Picture::Graph(pane) if !pane.is_list() => self.graph_style = GraphStyle::List,
            Picture::Graph(_) => {
                self.graph_style = GraphStyle::Drawing;
                if Layout::lists_graph(self) {
                    return Request::note(self.why_not_drawn());
                }
            }
        }
        Vec::new()
    }

    /// Says which window would be large enough for the graph, if any would.
    fn why_not_drawn(&mut self) -> String {
        let own = self.size;
        let mut enough = None;
        for size in LARGER_WINDOWS {
            self.size = Size::new(size.width.max(own.width), size.height.max(own.height));
            if !Layout::lists_graph(self) {
                enough = Some(self.size);
                break;
            }
        }
        self.size = own;
        match enough {
            Some(Size { width, height }) => t!("draw-needs-window", width, height),
            None => t!("cannot-draw", nodes = MOST_DRAWN_NODES, edges = MOST_DRAWN_EDGES),
        }
    }

    pub(super) fn handle(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Say(remark) => self.notice = Some(remark),
                // A lesson refuses these. The requests after them are dropped too, since they depend on them.
                Request::Restart(_) | Request::Show(DialogRequest::Algorithms | DialogRequest::Sides)
                    if matches!(self.mode, Mode::Lesson(_)) =>
                {
                    return self.handle(Request::note(t!("lesson-chooses")));
                }
                Request::Show(request) => {
                    if let Some(dialog) = Dialog::open(request, &self.player) {
                        self.show(dialog);
                    }
                }
                Request::Close => self.dialog = None,
                Request::Effect(effect) => self.effects.push(effect),
                Request::Run(command) => {
                    let more = self.run(command);
                    self.handle(more);
                }
                Request::Go(position) => self.player.go(position),
                Request::Restart(setup) => self.restart(&setup),
                Request::Enter(change) => {
                    let more = self.mode.enter(change, &self.document, &mut self.player);
                    self.handle(more);
                }
                Request::Leave => self.mode.leave(&self.document, &mut self.player),
                Request::Disk(reply) => {
                    let more = self.take_reply(reply);
                    self.handle(more);
                }
                Request::Load(job) => self.loader = Some(Loader::new(LoaderJob::Requests(job))),
                Request::Redraw(world) => {
                    if let Mode::Edit(editor) = &mut self.mode {
                        editor.replace(world, &mut self.document, &mut self.player);
                    }
                }
                Request::Type(key) => {
                    let more = self.dialog.as_mut().map(|dialog| dialog.type_text(&key.to_string()));
                    self.handle(more.unwrap_or_default());
                }
                Request::TakeText(kind, text) => {
                    let more = self.edit_graph(|tool, shown| tool.take_text(kind, text, shown));
                    self.handle(more);
                }
                Request::AskReading => self.ask(Dialog::reading),
                Request::AskProblem => self.ask(Dialog::problems),
                Request::File(request) => {
                    let more = self.handle_file_request(request);
                    self.handle(more);
                }
            }
        }
    }

    fn show(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.player.playback = None;
    }

    /// Runs the document's map afresh.
    fn restart(&mut self, setup: &Setup) {
        self.player.restart(self.document.map(), setup);
        match &mut self.mode {
            Mode::Predict(quiz) if !self.player.is_comparing() && quiz.paper.is_none() => quiz.ask(&mut self.player),
            Mode::Predict(_) => self.mode = Mode::Explore,
            _ if self.player.is_comparing() => self.mode = Mode::Explore,
            _ => {}
        }
    }

    /// Undoes one thing: the nearest to hand first.
    fn back(&mut self) -> Vec<Request> {
        if let Some(Dialog::Choices(form)) = &mut self.dialog
            && form.typing.take().is_some()
        {
            return Vec::new();
        }
        let is_presenting = self.is_presenting();
        match &mut self.mode {
            _ if matches!(self.dialog, Some(Dialog::Legend(_) | Dialog::Choices(_)))
                && self.document.file.doubt.is_some() =>
            {
                [Request::Close].into_iter().chain(news(&self.document).map(Request::Say)).collect()
            }
            _ if self.dialog.is_some() => vec![Request::Close],
            _ if self.player.cancel_work() => Vec::new(),
            _ if is_presenting => vec![Request::Run(Command::Present)],
            Mode::Edit(editor) => editor.back(&self.player),
            Mode::Lesson(_) | Mode::Predict(_) => vec![Request::Leave],
            _ if self.player.cancel() => Vec::new(),
            Mode::Review(_) => vec![Request::Leave],
            Mode::Explore if self.player.is_comparing() => {
                vec![Request::Restart(self.player.setup().toggling_compare(self.problem()))]
            }
            Mode::Explore => {
                self.player.cursor = None;
                Vec::new()
            }
        }
    }

    /// Brings up to date whatever follows from the rest of the state.
    pub(super) fn settle(&mut self) {
        self.notice =
            self.player.settle(!matches!(self.mode, Mode::Review(_) | Mode::Lesson(_))).or(self.notice.take());
        match &mut self.mode {
            Mode::Lesson(_) => self.offers_lessons = false,
            Mode::Predict(_) if self.player.path().is_some() => self.mode = Mode::Explore,
            Mode::Predict(quiz) => quiz.keep_in_step(&mut self.player),
            _ => {}
        }
        let (focus, inspected, is_fast) = (self.focus(), self.inspected(), self.player.is_playing_fast());
        if let Some(node) = self.player.camera.next_sight(focus, inspected, is_fast)
            && let Some(layout) = Layout::of(self)
            && let Picture::Grid(pane) = &layout.panes[0].picture
        {
            self.player.camera.look_at(pane.stack.on_floor(node), &pane.viewport, is_fast);
        }
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loader.is_some()
    }

    /// Gives `action` back, unless it has to wait for the loader. Esc and quitting cancel the loader.
    pub(super) fn unless_held(&mut self, action: Action) -> Option<Action> {
        let contexts = self.contexts();
        let Some(loader) = &mut self.loader else { return Some(action) };
        match action {
            Action::Resize(_) | Action::Tick(_) | Action::Work => return Some(action),
            Action::Key(Key::Esc) => self.loader = None,
            Action::Key(key) if keys::command(contexts, key) == Some(Command::Quit) => {
                self.loader = None;
                return Some(action);
            }
            _ => loader.held.push(action),
        }
        None
    }

    pub(super) fn finish_loading(&mut self) {
        let Some(mut loader) = self.loader.take() else { return };
        let finished = match &mut loader.job {
            LoaderJob::Requests(job) => job.take().map(|requests| self.handle(requests)),
            LoaderJob::Dialog(job) => job.take().map(|dialog| self.show(dialog)),
        };
        if finished.is_none() {
            return self.loader = Some(loader);
        }
        self.settle();
        for action in loader.held {
            self.act(action);
        }
    }
}
