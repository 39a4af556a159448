//! Taking the lessons, a page at a time.

use std::sync::Arc;

use crate::app::player::{Player, Setup};
use crate::app::request::Request;
use crate::run::{Playback, Speed};
use crate::teach::lesson::{Lesson, Page};
use crate::teach::{Remark, Tag, Tone, View};
use crate::words::t;

#[derive(Debug)]
pub(crate) struct Course {
    pub lessons: Arc<[Lesson]>,
    pub lesson: usize,
    pub page: usize,

    /// What to go back to.
    pub(super) before: Setup,
}

impl Course {
    pub(super) fn begin(lessons: Arc<[Lesson]>, lesson: usize, player: &mut Player) -> Self {
        player.breakpoints.clear();
        let course = Self { lessons, lesson, page: 0, before: player.setup() };
        course.show_page(player);
        course
    }

    pub(crate) fn page(&self) -> &Page {
        &self.lessons[self.lesson].pages[self.page]
    }

    /// The last page of a lesson leads to the first of the next.
    pub(in crate::app) fn turn_page(&mut self, by: isize, player: &mut Player) -> Vec<Request> {
        let of_lesson = |(at, lesson): (usize, &Lesson)| (0..lesson.pages.len()).map(move |page| (at, page));
        let pages: Vec<(usize, usize)> = self.lessons.iter().enumerate().flat_map(of_lesson).collect();
        let at = pages.iter().position(|&page| page == (self.lesson, self.page)).unwrap_or(0);
        let Some(&next) = pages.get(at.saturating_add_signed(by)) else {
            let text = t!("last-lesson", lessons = self.lessons.len());
            return vec![Request::Leave, Request::Say(Remark::new(Tone::Good, Tag::WellDone, text))];
        };
        (self.lesson, self.page) = next;
        self.show_page(player);
        Vec::new()
    }

    /// Sets the engine up as the page asks, and plays it to the page's step.
    fn show_page(&self, player: &mut Player) {
        let (&Page { ref problem, view, stop, cursor, .. }, now) = (self.page(), player.setup());
        let (algorithms, direction, textbook) =
            (self.page().algorithms.clone(), problem.direction(), problem.is_textbook());
        let is_same_run = problem == player.runs.problem() && now.algorithms == algorithms;
        let goes_on = is_same_run && (now.view == View::Path) == (view == View::Path);
        let position = if goes_on { now.position.min(stop) } else { 0 };
        player.restart(problem.map(), &Setup { algorithms, direction, textbook, view, position, cursor });
        player.settle(false);

        let (seconds, least) = if view == View::Path { (5, 3) } else { (2, 10) };
        let speed = Speed::suiting(stop - position, seconds, least);
        player.playback = (position < stop).then(|| Playback::new(speed, Some(stop)));
    }
}
