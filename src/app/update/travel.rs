//! Moving through the run, or through the hero's walk.

use crate::app::dialog::{Dialog, Menu};
use crate::app::keys::Way;
use crate::app::playback::Playback;
use crate::app::stage::{Finding, SLICE};
use crate::app::walk::Walk;
use crate::app::{App, Journey, View};
use crate::map::Cell;
use crate::search::{Event, Score};
use crate::teach::{Remark, Tone, narrate};

impl App {
    /// To a step, or to a second of the path view.
    pub(crate) fn go(&mut self, position: u64) {
        self.playback = None;
        self.move_to(position);
    }

    fn move_to(&mut self, position: u64) {
        let last = self.length().unwrap_or(u32::MAX.into());
        match &mut self.journey {
            Some(journey) => journey.second = position.min(last) as u32,
            None => self.stage.seek(position),
        }
    }

    /// In the path view, to the next or previous cell, past any fight.
    pub(super) fn go_to_pop(&mut self, way: Way) {
        loop {
            let before = self.position();
            self.go(before.saturating_add_signed(way.sign() as i64));
            let arrived = match self.walking() {
                Some(journey) => journey.walks.iter().flatten().any(|walk| walk.moment(journey.second).fight_left == 0),
                None => self.journey.is_some() || matches!(self.stage.leader().step().event, Event::Pop(_)),
            };
            if arrived || self.position() == before {
                return;
            }
        }
    }

    pub(super) fn toggle_play(&mut self) {
        if self.playback.take().is_none() {
            if self.is_at_end() {
                self.go(0);
            }
            self.playback = Some(Playback::new(self.speed(), None));
        }
    }

    fn is_at_end(&self) -> bool {
        if self.journey.is_some() { self.length() == Some(self.position()) } else { self.stage.is_finished() }
    }

    pub(super) fn change_speed(&mut self, way: Way) {
        let speed = self.speed().shifted(way);
        match &mut self.journey {
            Some(journey) => journey.speed = Some(speed),
            None => self.speed = speed,
        }
        self.playback.iter_mut().for_each(|playback| playback.speed = speed);
    }

    /// Takes the steps that are due.
    pub(super) fn play(&mut self) {
        let position = self.position();
        let Some(playback) = self.playback.as_mut().filter(|playback| playback.is_due() && !self.stage.is_busy())
        else {
            return;
        };
        let until = playback.until.unwrap_or(u64::MAX);
        let steps = playback.take(SLICE.min(until.saturating_sub(position)));
        match self.journey {
            Some(_) => self.move_to(position + steps),
            None => self.stage.play(steps, &self.breakpoints),
        }
        if self.is_at_end() || self.position() >= until {
            self.playback = None;
        }
    }

    pub(super) fn show(&mut self, view: View) {
        if (view == View::Path) != self.journey.is_some() {
            self.playback = None;
            self.stage.cancel();
            let journey =
                Journey { walks: Vec::new(), second: 0, end: Cell::default(), speed: None, came_from: self.view };
            self.journey = (view == View::Path).then_some(journey);
        }
        self.view = view;
    }

    /// Gives the path view its walks, once the searches have finished and whenever their end moves.
    pub(super) fn trace_walks(&mut self) {
        let Some(journey) = &mut self.journey else { return };
        self.stage.finish();
        let target = self.stage.leader().board().target_cell();
        let end = target.or(self.cursor).unwrap_or(self.stage.optimum.farthest());
        if self.stage.total().is_none() || journey.end == end && !journey.walks.is_empty() {
            return;
        }
        if !journey.walks.is_empty() {
            journey.second = 0;
        }
        let routes = self.stage.lanes().iter().map(|lane| lane.ending()?.route(end));
        journey.walks = routes.map(|route| Some(Walk::new(route?, self.stage.map()))).collect();
        journey.end = end;
        self.move_to(self.position());
    }

    /// Jumps go by the search's steps, which the path view does not show.
    pub(super) fn leave_path_view(&mut self) {
        self.playback = None;
        if let Some(journey) = &self.journey {
            self.show(journey.came_from);
        }
    }

    pub(super) fn go_to_disagreement(&mut self) {
        if !self.is_comparing() {
            self.toggle_compare();
        }
        // A lesson does not let its single run be replaced, and has said so.
        if self.is_comparing() {
            self.leave_path_view();
            self.stage.run_to_disagreement();
        }
    }

    pub(super) fn go_to_break(&mut self, way: Way) {
        if let Some(Dialog::Menu { menu: Menu::Breakpoints(offered), selected }) = self.dialog.take()
            && self.breakpoints.is_empty()
        {
            self.breakpoints.push(offered[selected]);
        }
        if self.breakpoints.is_empty() {
            return self.open_breakpoints();
        }
        self.leave_path_view();
        self.stage.run_to_break(&self.breakpoints, way);
    }

    /// Tells how a jump ended, and gives the cell that the cursor should go to.
    pub(super) fn report(&mut self, finding: Finding) -> Option<Cell> {
        match finding {
            Finding::Arrived => {}
            Finding::Break => {
                self.playback = None;
                let search = self.stage.broken_lane(&self.breakpoints)?;
                let remark = narrate::step(search);
                let whose =
                    if self.is_comparing() { format!("{}: ", search.algorithm().title()) } else { String::new() };
                self.notice = Some(Remark::new(Tone::Correction, "BREAKPOINT", whose + &remark.text));
            }
            Finding::NoBreak(Way::Next) => self.note("No breakpoint is hit after this point of the run."),
            Finding::NoBreak(Way::Previous) => self.note("No breakpoint is hit before this point of the run."),
            Finding::Disagreement(found) => {
                self.notice = Some(narrate::disagreement(&found, &self.stage.algorithms()));
                return Some(found.taken.cell);
            }
            Finding::NoDisagreement { did_before: true } => {
                self.note("They do not disagree again. Press [End] for the scoreboard, or [Home] to start over.")
            }
            Finding::NoDisagreement { did_before: false } => {
                let mut scores = (0..self.stage.lanes().len()).filter_map(|lane| self.stage.score(lane));
                let text = if scores.any(Score::has_wrong_cells) {
                    "These runs never disagree on a cell that both need. Press [End] for the scoreboard."
                } else {
                    "These runs never disagree on this map: they differ only in work, if at all. \
                     Press [End] for the scoreboard."
                };
                self.say(Tone::Good, "AGREE", text);
            }
        }
        None
    }
}
