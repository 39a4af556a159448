//! Lessons, and predicting steps.

use std::sync::Arc;

use clap::ValueEnum;

use crate::app::dialog::{Dialog, Menu};
use crate::app::keys::Way;
use crate::app::playback::{Playback, Speed};
use crate::app::{App, Course, Mode, Quiz, Setup, View};
use crate::map::{Cell, MapFile, builtin};
use crate::search::Direction;
use crate::teach::quiz::{Guess, Question};
use crate::teach::{Tone, lesson};

impl App {
    pub(crate) fn open_lessons(&mut self) {
        let selected = if let Mode::Lesson(course) = &self.mode { course.lesson } else { 0 };
        self.open_dialog(Dialog::Menu { menu: Menu::Lessons(lesson::all()), selected });
    }

    pub(crate) fn begin_lesson(&mut self, lesson: usize) {
        self.leave_mode();
        self.breakpoints.clear();
        self.mode = Mode::Lesson(Course { lessons: lesson::all(), lesson, page: 0, stop: 0, before: self.setup() });
        self.stage_page();
        self.settle();
    }

    /// The last page of a lesson leads to the first of the next.
    pub(super) fn turn_page(&mut self, way: Way) {
        let Mode::Lesson(course) = &mut self.mode else { return };
        let last_page = |lesson: usize| course.lessons[lesson].pages.len() - 1;
        (course.lesson, course.page) = match (way, course.lesson, course.page) {
            (Way::Next, lesson, page) if page < last_page(lesson) => (lesson, page + 1),
            (Way::Next, lesson, _) if lesson + 1 < course.lessons.len() => (lesson + 1, 0),
            (Way::Next, ..) => {
                self.leave_mode();
                let text = "That was the last lesson. Press [p] to test yourself by predicting steps, \
                            or [e] to draw a map that fools BFS.";
                return self.say(Tone::Good, "WELL DONE", text);
            }
            (Way::Previous, 0, 0) => (0, 0),
            (Way::Previous, lesson, 0) => (lesson - 1, last_page(lesson - 1)),
            (Way::Previous, lesson, page) => (lesson, page - 1),
        };
        self.stage_page();
    }

    /// Sets the engine up as the page asks, and plays it to the page's step.
    fn stage_page(&mut self) {
        let Mode::Lesson(course) = &self.mode else { return };
        let page = course.page().clone();
        // A test holds that every page names a map that is there.
        let Some(file) = builtin::find(&page.map).and_then(|builtin| MapFile::read(builtin.text).ok()) else { return };
        let map = Arc::clone(&file.cases()[0]);
        let mut setup = Setup {
            algorithms: page.algorithms(),
            direction: if page.backward { Direction::Backward } else { Direction::Forward },
            view: View::from_str(&page.view, true).unwrap_or_default(),
            position: 0,
            cursor: page.cursor(),
        };
        let now = self.setup();
        let same_clock = (now.view == View::Path) == (setup.view == View::Path);
        if map == *self.map() && now.algorithms == setup.algorithms && now.direction == setup.direction && same_clock {
            setup.position = now.position.min(page.step.unwrap_or(u64::MAX));
        }
        self.restage(&map, &setup);
        self.trace_walks();

        let stop = page.step.or(self.length()).unwrap_or(0);
        if let Mode::Lesson(course) = &mut self.mode {
            course.stop = stop;
        }
        let (seconds, least) = if setup.view == View::Path { (5, 3) } else { (2, 10) };
        let speed = Speed::suiting(stop.saturating_sub(self.position()), seconds, least);
        self.playback = (self.position() < stop).then(|| Playback::new(speed, Some(stop)));
    }

    pub(super) fn toggle_predict(&mut self) {
        let was_predicting = matches!(self.mode, Mode::Predict(_));
        self.leave_mode();
        if was_predicting {
            return;
        }
        self.leave_path_view();
        if self.is_comparing() {
            self.toggle_compare();
        } else if self.stage.is_finished() {
            self.go(0);
        }
        self.mode = Mode::Predict(Quiz::default());
        self.ask();
    }

    /// Puts the question about the step after the one on show.
    pub(super) fn ask(&mut self) {
        if let Mode::Predict(quiz) = &mut self.mode {
            quiz.question = self.stage.peek().map(|step| Question::about(self.stage.leader(), step));
            quiz.guess = None;
        }
    }

    /// Asks afresh when the user has moved to another step by the usual keys.
    pub(super) fn keep_quiz_in_step(&mut self) {
        let Mode::Predict(quiz) = &self.mode else { return };
        let step_on_show =
            quiz.question.as_ref().map(|question| question.step.number - u64::from(quiz.guess.is_none()));
        if self.journey.is_some() {
            self.leave_mode();
        } else if step_on_show != Some(self.stage.step()) {
            self.ask();
        }
    }

    pub(super) fn guess_choice(&mut self, choice: usize) {
        if let Some(&guess) = self.open_question().and_then(|question| question.choices.get(choice)) {
            self.guess(guess);
        }
    }

    pub(super) fn guess_cell(&mut self, cell: Cell) {
        if self.cursor.is_some() && self.open_question().is_some_and(Question::is_about_pop) {
            self.guess(Guess::Pops(cell));
        }
    }

    fn guess(&mut self, guess: Guess) {
        if let Mode::Predict(quiz) = &mut self.mode {
            quiz.asked += 1;
            quiz.right += u32::from(quiz.question.as_ref().is_some_and(|question| question.answer == guess));
            quiz.guess = Some(guess);
            self.go(self.position() + 1);
        }
    }
}
