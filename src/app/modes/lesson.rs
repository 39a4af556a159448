//! Taking the lessons, a page at a time.

use std::sync::Arc;

use clap::ValueEnum;

use crate::app::action::Key::{Backspace, Enter, PageDown, PageUp};
use crate::app::action::Request;
use crate::app::keys::{BACK, Binding, Command, Context, bind};
use crate::app::{Player, Setup, View};
use crate::map::{MapFile, builtin};
use crate::rules::Direction;
use crate::run::{Playback, Speed};
use crate::teach::lesson::{self, Lesson, Page};
use crate::teach::{Remark, Tag, Tone};
use crate::words::t;

pub(in crate::app) const KEYS: &[Binding] = &[
    bind(Context::Lesson, "Enter", "next-page", &[(Enter, Command::Page(1)), (PageDown, Command::Page(1))]),
    bind(Context::Lesson, "Backspace", "previous-page", &[(Backspace, Command::Page(-1)), (PageUp, Command::Page(-1))]),
    bind(Context::Lesson, "Esc", "leave-lesson", BACK),
];

#[derive(Debug)]
pub(crate) struct Course {
    pub lessons: Vec<Lesson>,
    pub lesson: usize,
    pub page: usize,
    /// The position that the page speaks of.
    pub stop: u64,
    /// What to go back to.
    pub(super) before: Setup,
}

impl Course {
    pub(super) fn begin(lesson: usize, player: &mut Player) -> Self {
        player.breakpoints.clear();
        let mut course = Self { lessons: lesson::all(), lesson, page: 0, stop: 0, before: player.setup() };
        course.stage_page(player);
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
            let text = t!("last-lesson");
            return vec![Request::Leave, Request::Say(Remark::new(Tone::Good, Tag::WellDone, text))];
        };
        (self.lesson, self.page) = next;
        self.stage_page(player);
        Vec::new()
    }

    /// Sets the engine up as the page asks, and plays it to the page's step.
    fn stage_page(&mut self, player: &mut Player) {
        let page = self.page();
        // A test holds that every page names a map that is there.
        let Some(file) = builtin::find(&page.map).and_then(|builtin| MapFile::read(builtin.text).ok()) else { return };
        let (map, now) = (Arc::clone(&file.cases()[0]), player.setup());
        let direction = if page.backward { Direction::Backward } else { Direction::Forward };
        let (algorithms, view) = (page.algorithms(), View::from_str(&page.view, true).unwrap_or_default());
        let is_same_run = map == *player.stage.map() && (&now.algorithms, now.direction) == (&algorithms, direction);
        let goes_on = is_same_run && (now.view == View::Path) == (view == View::Path);
        let position = if goes_on { now.position.min(page.step.unwrap_or(u64::MAX)) } else { 0 };
        player.restage(&map, &Setup { algorithms, direction, textbook: false, view, position, cursor: page.cursor() });
        player.settle(false);

        self.stop = page.step.or(player.length()).unwrap_or(0);
        let (seconds, least) = if view == View::Path { (5, 3) } else { (2, 10) };
        let speed = Speed::suiting(self.stop.saturating_sub(player.position()), seconds, least);
        player.playback = (player.position() < self.stop).then(|| Playback::new(speed, Some(self.stop)));
    }
}
