//! The visualizer's state. Only [`App::update`] changes it; time, size and the disk all arrive as actions.

pub(crate) mod action;
pub(crate) mod camera;
pub(crate) mod dialog;
pub(crate) mod document;
pub(crate) mod editor;
mod history;
pub(crate) mod keys;
pub(crate) mod layout;
pub(crate) mod picker;
pub(crate) mod playback;
pub(crate) mod stage;
mod update;
pub(crate) mod walk;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;

use crate::judge::Ruling;
use crate::map::{Cell, Map};
use crate::search::{Algorithm, Breakpoint, Direction, Search};
use crate::teach::Remark;
use crate::teach::lesson::{Lesson, Page};
use crate::teach::quiz::{Guess, Question};
use action::Effect;
use camera::Camera;
use dialog::{Dialog, Menu};
use document::Document;
use editor::Editor;
use keys::Context;
use playback::{Playback, Speed};
use stage::Stage;
use walk::Walk;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum View {
    /// What is queued, being expanded and done
    #[default]
    Frontier,
    /// Each cell's value, as a number and a colour
    Heat,
    /// What is reachable so far
    Reach,
    /// The hero's walk, with its fights
    Path,
    /// How often each cell has been popped
    Work,
}

impl View {
    pub(crate) const ALL: [Self; 5] = [Self::Frontier, Self::Heat, Self::Reach, Self::Path, Self::Work];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Frontier => "Frontier",
            Self::Heat => "Heat",
            Self::Reach => "Reach",
            Self::Path => "Path",
            Self::Work => "Work",
        }
    }
}

/// What to run, and how to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// One, or up to three side by side.
    pub algorithms: Vec<Algorithm>,
    pub direction: Direction,
    pub view: View,
    /// The step, or the second of the path view.
    pub position: u64,
    pub cursor: Option<Cell>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            algorithms: vec![Algorithm::Spfa],
            direction: Direction::Forward,
            view: View::default(),
            position: 0,
            cursor: None,
        }
    }
}

#[derive(Debug)]
pub(crate) enum Mode {
    Explore,
    Lesson(Course),
    Predict(Quiz),
    Edit(Box<Editor>),
    /// Another program's answer stands beside the search.
    Review(Box<Review>),
}

#[derive(Debug)]
pub(crate) struct Course {
    pub lessons: Vec<Lesson>,
    pub lesson: usize,
    pub page: usize,
    /// The position that the page speaks of.
    pub stop: u64,
    /// What to go back to.
    before: Setup,
}

impl Course {
    pub(crate) fn page(&self) -> &Page {
        &self.lessons[self.lesson].pages[self.page]
    }
}

#[derive(Debug, Default)]
pub(crate) struct Quiz {
    /// Missing at the end of the run.
    pub question: Option<Question>,
    /// Given once the question is answered and its step is on show.
    pub guess: Option<Guess>,
    pub asked: u32,
    pub right: u32,
}

#[derive(Debug)]
pub(crate) struct Review {
    pub ruling: Ruling,
    /// The cells of `ruling`, to look up.
    pub cells: HashSet<Cell>,
    /// What a right program prints for the case.
    pub right_lines: Vec<String>,
}

/// The path view's own state.
#[derive(Debug)]
pub(crate) struct Journey {
    /// One for each run, missing where it has no way. Empty until the searches have finished.
    pub walks: Vec<Option<Walk>>,
    pub second: u32,
    /// Where the walks lead.
    pub end: Cell,
    speed: Option<Speed>,
    came_from: View,
}

#[derive(Debug)]
pub(crate) struct App {
    pub document: Document,
    pub stage: Stage,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub view: View,
    /// Present in the path view.
    pub journey: Option<Journey>,
    pub cursor: Option<Cell>,
    pub camera: Camera,
    pub playback: Option<Playback>,
    pub breakpoints: Vec<Breakpoint>,
    /// Stands in for the usual sentence until the next key.
    pub notice: Option<Remark>,
    pub size: Size,
    speed: Speed,
    /// The cell that the camera last made sure of.
    followed: Option<Cell>,
    /// Whether the camera has lagged behind it, as it does in fast play.
    is_lagging: bool,
    /// Whether the mouse was pressed on the timeline and is still down.
    scrubbing: bool,
    effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(document: Document, setup: &Setup, size: Size) -> Self {
        let mut app = Self {
            stage: Stage::new(document.map(), &setup.algorithms, setup.direction),
            speed: Self::speed_for(document.map()),
            document,
            mode: Mode::Explore,
            dialog: None,
            view: View::default(),
            journey: None,
            cursor: None,
            camera: Camera::default(),
            playback: None,
            breakpoints: Vec::new(),
            notice: None,
            size,
            followed: None,
            is_lagging: false,
            scrubbing: false,
            effects: vec![Effect::FindDraft],
        };
        app.arrange(setup);
        app.warn_of_file();
        app.settle();
        app
    }

    fn speed_for(map: &Map) -> Speed {
        Speed::suiting(5 * map.size().area() as u64, 60, 5)
    }

    /// The map on show: the document's, or a lesson's.
    pub(crate) fn map(&self) -> &Arc<Map> {
        if matches!(self.mode, Mode::Edit(_)) { self.document.map() } else { self.stage.map() }
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup {
            algorithms: self.stage.algorithms(),
            direction: self.stage.leader().board().direction(),
            view: self.view,
            position: self.position(),
            cursor: self.cursor,
        }
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.stage.lanes().len() > 1 && !matches!(self.mode, Mode::Edit(_))
    }

    /// The path view, once it has something to show.
    pub(crate) fn walking(&self) -> Option<&Journey> {
        self.journey.as_ref().filter(|journey| !journey.walks.is_empty())
    }

    /// The state of a run that is drawn. The path view draws the end, and leaves the step on show where it was.
    pub(crate) fn drawn(&self, lane: usize) -> &Search {
        let timeline = &self.stage.lanes()[lane];
        self.walking().and(timeline.ending()).unwrap_or(timeline.shown())
    }

    /// The step on show, or the second of the path view.
    pub(crate) fn position(&self) -> u64 {
        self.journey.as_ref().map_or(self.stage.step(), |journey| journey.second.into())
    }

    /// What a position counts.
    pub(crate) fn unit(&self) -> &'static str {
        match (&self.journey, self.map().mv()) {
            (None, _) => "step",
            (_, Some(_)) => "move",
            (_, None) => "second",
        }
    }

    /// The last position, once it is known.
    pub(crate) fn length(&self) -> Option<u64> {
        match &self.journey {
            Some(journey) => journey.walks.iter().map(|walk| walk.as_ref().map_or(0, Walk::seconds).into()).max(),
            None => self.stage.total(),
        }
    }

    pub(crate) fn speed(&self) -> Speed {
        match &self.journey {
            Some(journey) => journey.speed.unwrap_or(Speed::suiting(self.length().unwrap_or(0), 40, 2)),
            None => self.speed,
        }
    }

    /// The question that waits for an answer.
    pub(crate) fn open_question(&self) -> Option<&Question> {
        match &self.mode {
            Mode::Predict(Quiz { question, guess: None, .. }) => question.as_ref(),
            _ => None,
        }
    }

    /// Where the action is: the hero, or the cell of the step on show.
    pub(crate) fn focus(&self) -> Cell {
        let hero = |journey: &Journey| Some(journey.walks.iter().flatten().next()?.moment(journey.second).cell);
        match &self.mode {
            Mode::Edit(_) => self.cursor.unwrap_or_default(),
            Mode::Predict(Quiz { question: Some(question), .. }) if !question.is_about_pop() => question.step.cell(),
            _ => self.walking().and_then(hero).unwrap_or(self.stage.leader().step().cell()),
        }
    }

    /// The cell that the cell panel and `w` speak of.
    pub(crate) fn inspected(&self) -> Cell {
        self.cursor.unwrap_or(self.focus())
    }

    /// The width of the longest value that the map should come to hold.
    pub(crate) fn value_digits(&self) -> u16 {
        let optimum = &self.stage.optimum;
        let longest = self.map().mv().or(optimum.value(optimum.farthest())).unwrap_or(0);
        longest.to_string().len() as u16
    }

    /// The keys of the mode, as if no dialog lay over it.
    pub(crate) fn mode_contexts(&self) -> &'static [Context] {
        use Context::{Always, Compare, Editor, Graded, Letters, Question, Search};
        match &self.mode {
            Mode::Edit(_) => &[Editor, Letters, Always],
            Mode::Lesson(_) => &[Context::Lesson, Search, Compare, Letters, Always],
            Mode::Predict(Quiz { guess: Some(_), .. }) => &[Graded, Search, Compare, Letters, Always],
            Mode::Predict(_) => &[Question, Search, Compare, Letters, Always],
            _ if self.is_comparing() => &[Compare, Search, Letters, Always],
            _ => &[Search, Compare, Letters, Always],
        }
    }

    pub(crate) fn contexts(&self) -> &'static [Context] {
        self.dialog.as_ref().map_or(self.mode_contexts(), Dialog::contexts)
    }

    /// Whether [`Action::Work`](action::Action::Work) has anything to do.
    pub(crate) fn has_work(&self) -> bool {
        match (&self.mode, &self.dialog) {
            (Mode::Edit(editor), _) => editor.answer().is_none(),
            (_, Some(Dialog::Menu { menu: Menu::Why(histories), .. })) => {
                !histories.iter().all(|history| history.is_done())
            }
            _ => self.stage.has_work() || self.playback.is_some_and(|playback| playback.is_due()),
        }
    }

    /// How long until time matters again.
    pub(crate) fn time_to_next_tick(&self) -> Option<Duration> {
        self.playback.map(|playback| playback.time_to_next())
    }
}
