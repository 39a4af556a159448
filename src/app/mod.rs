//! The visualizer's state. Only [`App::update`] changes it; time, size and the disk all arrive as actions.
//!
//! The [`Player`] holds the runs on show. One [`Mode`] is in force, and at most one [`Dialog`] lies over it. Each of
//! those owns its state and keys, and asks for anything else with a `Request`.

pub(crate) mod action;
pub(crate) mod command;
pub(crate) mod dialogs;
pub(crate) mod effect;
mod files;
pub(crate) mod input;
pub(crate) mod keys;
pub(crate) mod layout;
mod loader;
pub(crate) mod modes;
mod mouse;
mod news;
mod offered;
pub(crate) mod player;
pub(crate) mod request;
#[cfg(test)]
mod seam_tests;
pub(crate) mod status;
mod update;

use std::sync::Arc;

use ratatui::layout::Size;

use crate::map::document::{Document, Origin};
use crate::map::{Brush, Map, Node};
use crate::rules::{Problem, Value};
use crate::run::Ticket;
use crate::search::Step;
use crate::teach::Remark;
use crate::teach::recap::{self, Recap};
use action::Action;
use command::Command;
use dialogs::Dialog;
use effect::Effect;
use input::KeyTrouble;
use keys::Context;
use loader::Loader;
pub(crate) use modes::Mode;
pub(crate) use player::{Overlay, Player, Setup, View};

/// The form in which a graph is wanted. One that cannot have that form is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphStyle {
    Drawing,
    Figure,
    List,
}

#[derive(Debug)]
pub(crate) struct App {
    document: Document,
    player: Player,
    mode: Mode,
    dialog: Option<Dialog>,
    /// Stands in for the usual sentence until the next key.
    notice: Option<Remark>,
    size: Size,
    /// Whether the mouse was pressed on the timeline and is still down.
    is_scrubbing: bool,
    /// Whether only the map, the queue and the sentence are shown.
    is_presenting: bool,
    key_trouble: Option<KeyTrouble>,
    offers_lessons: bool,
    graph_style: GraphStyle,
    gives_hints: bool,
    /// Whether the title, the sentence and the controls are a web page's to show.
    is_page: bool,
    highest_value: Option<Value>,
    /// What is told in place of the latest step, on a slide.
    pub recap: Option<Recap>,
    loader: Option<Loader>,
    /// The latest key's command, if it has to wait until the map is solved.
    deferred: Option<Command>,
    /// What the disk has been asked to save, until it answers.
    saving: Arc<[u8]>,
    effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(document: Document, setup: &Setup, size: Size) -> Self {
        let (player, notice) = (Player::new(document.map(), setup), news::news(&document));
        let dialog = document.file.doubt.is_some().then(|| Dialog::reading(&document));
        let mut app = Self {
            document,
            player,
            mode: Mode::Explore,
            dialog,
            notice,
            size,
            is_scrubbing: false,
            is_presenting: false,
            key_trouble: None,
            offers_lessons: true,
            graph_style: GraphStyle::Drawing,
            gives_hints: true,
            is_page: false,
            highest_value: None,
            recap: None,
            loader: None,
            deferred: None,
            saving: Arc::default(),
            effects: Vec::new(),
        };
        app.settle();
        app
    }

    /// Makes the app ready to be exported as a picture, in which nobody can take a lesson. A bare picture names no key
    /// at all.
    pub(crate) fn for_picture(self, is_bare: bool) -> Self {
        Self { offers_lessons: false, gives_hints: !is_bare, is_presenting: is_bare, ..self }
    }

    pub(crate) fn for_page(self) -> Self {
        Self { is_page: true, gives_hints: false, ..self }
    }

    /// Keeps room on every tile for a `value` that a cell holds only in passing. A page has no cursor to ask for it.
    pub(crate) fn expect_value(&mut self, value: Value) {
        self.highest_value = Some(value);
    }

    /// The steps of the pop that is told as a whole, if one is.
    pub(crate) fn recapped_steps(&self, lane: usize) -> Vec<Step> {
        if self.recap == Some(Recap::Pop) { self.player.runs.lanes()[lane].since_pop() } else { Vec::new() }
    }

    /// Makes the app show a graph as a figure, for a picture that is not made of characters alone.
    pub(crate) fn with_figures(self) -> Self {
        Self { graph_style: GraphStyle::Figure, ..self }
    }

    pub(crate) fn graph_style(&self) -> GraphStyle {
        self.graph_style
    }

    pub(crate) fn key_trouble(&self) -> Option<KeyTrouble> {
        self.key_trouble
    }

    pub(crate) fn is_page(&self) -> bool {
        self.is_page
    }

    pub(crate) fn gives_hints(&self) -> bool {
        self.gives_hints
    }

    /// The notes of built-in maps name keys, which a page does not have.
    pub(crate) fn shows_notes(&self) -> bool {
        let is_own = matches!(self.mode, Mode::Explore) && !matches!(self.document.origin, Origin::Builtin(_));
        self.gives_hints || self.is_page && is_own
    }

    pub(crate) fn offers_lessons(&self) -> bool {
        self.offers_lessons
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.is_presenting && !matches!(self.mode, Mode::Edit(_) | Mode::Review(_))
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(crate) fn notice(&self) -> Option<&Remark> {
        self.notice.as_ref()
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// What is on show: the map being edited, or else the one being searched.
    pub(crate) fn problem(&self) -> &Arc<Problem> {
        if let Mode::Edit(editor) = &self.mode { &editor.problem } else { self.player.runs.problem() }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        self.problem().map()
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.player.is_comparing() && !matches!(self.mode, Mode::Edit(_))
    }

    /// The node that the screen follows.
    pub(crate) fn focus(&self) -> Node {
        let told = || recap::highlight(self.problem(), &self.recapped_steps(0)).map(|step| step.node());
        self.mode.focus(&self.player).or_else(told).unwrap_or_else(|| self.player.focus())
    }

    /// The node that the inspector and `w` speak of.
    pub(crate) fn inspected(&self) -> Node {
        self.player.cursor.unwrap_or_else(|| self.focus())
    }

    /// The groups of keys that work now.
    pub(crate) fn contexts(&self) -> &'static [Context] {
        self.dialog.as_ref().map_or_else(|| self.mode.contexts(&self.player), Dialog::contexts)
    }

    /// The key that paints with `brush`, unless it means something else.
    pub(crate) fn brush_key(&self, editor: &modes::edit::grid::GridEditor, brush: Brush) -> Option<char> {
        brush.key().filter(|&key| {
            editor.takes_as_brush(key, keys::command(self.mode.contexts(&self.player), input::Key::Char(key)))
        })
    }

    /// The job that should be running now.
    pub(crate) fn ticket(&self) -> Option<Ticket> {
        let urgent = self.loader.as_ref().and_then(Loader::ticket).or_else(|| self.player.sweep.as_ref()?.ticket());
        urgent.or_else(|| self.dialog.as_ref()?.ticket()).or_else(|| match &self.mode {
            Mode::Edit(editor) => editor.preview.ticket(),
            _ => self.player.ticket(),
        })
    }

    /// Whether play has steps to take, which [`Action::Work`] does.
    pub(crate) fn is_due(&self) -> bool {
        self.player.is_due()
    }

    /// Does a slice of the work on this thread, for those who wait for it anyway.
    pub(crate) fn work(&mut self) -> Vec<Effect> {
        if let Some(ticket) = self.ticket() {
            ticket.work();
        }
        self.update(Action::Work)
    }
}
