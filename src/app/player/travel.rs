//! Moving through the run, or through the walk.

use super::{PathView, Showing, View};
use crate::app::command::{TravelCommand, cycle};
use crate::app::player::Player;
use crate::map::{Cell, Move, Node};
use crate::rules::{Direction, Layer, ProblemKind, Stack};
use crate::run::{Finding, Playback, SLICE, Ticket};
use crate::search::{Event, Score};
use crate::teach::{Remark, Tag, Tone, disagreement, narrate};
use crate::words::t;

impl Player {
    pub(in crate::app) fn run(&mut self, command: TravelCommand, inspected: Node) {
        match command {
            TravelCommand::Step(by) => {
                let from = if self.path().is_some() { self.position() } else { self.runs.heading() };
                self.go(from.saturating_add_signed(by));
            }
            TravelCommand::Pop(by) => self.go_to_pop(by),
            TravelCommand::Go(position) => self.go(position),
            TravelCommand::Play if self.playback.is_some() => self.playback = None,
            TravelCommand::Play => {
                if self.is_at_end() {
                    self.go(0);
                }
                self.playback = Some(Playback::new(self.speed(), None));
            }
            TravelCommand::Speed(by) => {
                let speed = self.speed().shifted(by);
                if let Some(playback) = &mut self.playback {
                    playback.speed = speed;
                }
                match &mut self.showing {
                    Showing::Path(path) => path.speed = Some(speed),
                    Showing::Search(_) => self.speed = speed,
                }
            }
            TravelCommand::Show(view) => self.show(view),
            TravelCommand::CycleView(by) => self.show(View::ALL[cycle(self.view() as usize, by, View::ALL.len())]),
            TravelCommand::Cursor(by, times) => {
                // In the path view it is the end of the way that moves.
                let from =
                    self.cursor.or(self.walks().filter(|_| times > 0).map(|walks| walks.ends[0])).unwrap_or(inspected);
                self.put_cursor(match self.runs.problem().kind() {
                    _ if times == 0 => from,
                    ProblemKind::Grid(grid) => self.cursor_beyond(grid.stack(), from, by, times),
                    // Right and down both lead to the next node of the list.
                    ProblemKind::Graph(graph) => {
                        let index = from.index().saturating_add_signed((by.rows + by.cols) * times as isize);
                        Node::new(index.min(graph.node_count() - 1))
                    }
                });
            }
            TravelCommand::ToBreak(direction) => {
                self.leave_path_view();
                self.runs.run_to_break(&self.breakpoints, direction);
            }

            TravelCommand::ToDisagreement => {
                self.leave_path_view();
                self.runs.run_to_disagreement();
            }
        }
    }

    /// Where so many moves take the cursor. One move over the top or the bottom edge leads into the next layer.
    fn cursor_beyond(&self, stack: Stack, from: Node, by: Move, times: usize) -> Node {
        let optimum = self.runs.optimum();
        let (layer, place) = (stack.layer_of(from), stack.on_floor(from));
        let (layer, reached) = match self.path() {
            Some(_) => (stack.ground(layer), &[][..]),
            None => (layer, optimum.map_or(&[][..], |optimum| optimum.layers())),
        };
        let others = (0..stack.floors).map(Layer).chain(reached.iter().copied());
        let next = match by.rows {
            _ if times > 1 || stack.floor.neighbour(place, by).is_some() => None,
            1 => others.filter(|&other| other > layer).min().map(|next| (next, 0)),
            -1 => others.filter(|&other| other < layer).max().map(|next| (next, stack.floor.rows - 1)),
            _ => None,
        };
        let within = || stack.node(layer, stack.floor.clamp(place.moved(by, times)));
        let node = next.map_or_else(within, |(layer, row)| stack.node(layer, Cell::new(row, place.col)));
        optimum.map_or(node, |optimum| optimum.best_facing(node))
    }

    pub(in crate::app) fn go(&mut self, position: u64) {
        self.playback = None;
        match &mut self.showing {
            Showing::Path(path) => path.go(position),
            Showing::Search(_) => self.runs.seek(position),
        }
    }

    /// Goes to the next or previous pop. In the path view it goes to the next or previous cell, past any fight.
    fn go_to_pop(&mut self, by: i64) {
        loop {
            let before = self.position();
            self.go(before.saturating_add_signed(by));
            let has_arrived = match (self.path(), self.walks()) {
                (Some(path), Some(walks)) => {
                    walks.each.iter().flatten().any(|walk| walk.moment(path.beat).fight_left == 0)
                }
                (path, _) => path.is_some() || matches!(self.runs.leader().step().event, Event::Pop(_)),
            };
            if has_arrived || self.position() == before {
                return;
            }
        }
    }

    pub(in crate::app) fn show(&mut self, view: View) {
        if (view == View::Path) != self.path().is_some() {
            self.playback = None;
            self.runs.cancel();
        }
        match (view.overlay(), &self.showing) {
            (Some(overlay), _) => self.showing = Showing::Search(overlay),
            (None, &Showing::Search(overlay)) => self.showing = Showing::Path(PathView::new(overlay).into()),
            (None, Showing::Path(_)) => {}
        }
    }

    /// Jumps go by the search's steps, which the path view does not show.
    pub(in crate::app) fn leave_path_view(&mut self) {
        self.playback = None;
        self.show(self.overlay().into());
    }

    pub(in crate::app) fn is_at_end(&self) -> bool {
        if self.path().is_some() { self.length() == Some(self.position()) } else { self.runs.is_finished() }
    }

    pub(in crate::app) fn is_playing_fast(&self) -> bool {
        self.playback.is_some_and(|playback| playback.speed.is_too_fast_to_follow()) && self.path().is_none()
    }

    pub(in crate::app) fn ticket(&self) -> Option<Ticket> {
        self.path().and_then(PathView::ticket).or_else(|| self.runs.ticket())
    }

    pub(in crate::app) fn is_due(&self) -> bool {
        self.playback.is_some_and(|playback| playback.is_due()) && !self.runs.is_busy()
    }

    /// Takes in what the jobs have done, and then the steps that are due.
    pub(in crate::app) fn work(&mut self) {
        self.sweep.take_if(|sweep| sweep.take().is_some());
        self.runs.collect();
        let (position, is_due) = (self.position(), self.is_due());
        if let Some(playback) = self.playback.as_mut().filter(|_| is_due) {
            let until = playback.until.unwrap_or(u64::MAX);
            let steps = playback.take(SLICE.min(until.saturating_sub(position)));
            match &mut self.showing {
                Showing::Path(path) => path.go(position + steps),
                Showing::Search(_) => self.runs.play(steps, &self.breakpoints),
            }
            if self.is_at_end() || self.position() >= until || self.runs.too_large().is_some() {
                self.playback = None;
            }
        }
    }

    /// Gives up what the user is waiting for, and says whether there was anything.
    pub(in crate::app) fn cancel_work(&mut self) -> bool {
        let was_busy = self.runs.cancel();
        if self.path().is_some() && self.walks().is_none() {
            self.leave_path_view();
        }
        was_busy
    }

    /// Stops play, or else the counting of steps, or else leads back to the goal, or else leaves the path view. Says whether it did any of these.
    pub(in crate::app) fn cancel(&mut self) -> bool {
        match self.playback.take() {
            Some(_) => {}
            None if self.runs.is_counting() => self.runs.stop_counting(),
            None if self.walks().is_some_and(|walks| walks.aim.is_some()) && self.runs.problem().has_goal() => {
                self.cursor = None
            }
            None if self.path().is_some() => self.leave_path_view(),
            None => return false,
        }
        true
    }

    /// Brings the walks up to date, and tells how a jump has ended.
    pub(in crate::app) fn settle(&mut self, leads_to_cursor: bool) -> Option<Remark> {
        let cursor = self.cursor.filter(|_| leads_to_cursor || !self.runs.problem().has_goal());
        if let Showing::Path(path) = &mut self.showing {
            path.trace(&mut self.runs, cursor);
        }
        Some(match self.runs.take_finding()? {
            Finding::Arrived => return None,
            Finding::Break => {
                self.playback = None;
                let search = self.runs.broken_lane(&self.breakpoints)?;
                let remark = Remark::new(Tone::Correction, Tag::Breakpoint, narrate::step(search).text);
                if self.is_comparing() { remark.of(&[search.algorithm()]) } else { remark }
            }
            Finding::NoBreak(Direction::Forward) => Remark::note(t!("no-break-after")),
            Finding::NoBreak(Direction::Backward) => Remark::note(t!("no-break-before")),
            Finding::Disagreement(found) => {
                self.put_cursor(found.node());
                disagreement::remark(&self.runs, &found)
            }
            Finding::NoDisagreement { did_before: true } => Remark::note(t!("no-more-disagreement")),
            Finding::NoDisagreement { did_before: false } => {
                let is_flawed =
                    (0..self.runs.lanes().len()).filter_map(|lane| self.runs.score(lane)).any(Score::has_wrong_nodes);
                match is_flawed {
                    true => Remark::note(t!("agree-but-flawed")),
                    false => Remark::new(Tone::Good, Tag::Agree, t!("agree")),
                }
            }
        })
    }
}
