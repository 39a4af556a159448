//! How each action changes the app. This file routes; its neighbours do the work.

mod class;
mod dialogs;
mod editing;
mod files;
mod mouse;
mod staging;
mod travel;

use std::mem;

use super::action::{Action, Effect, Key};
use super::dialog::{Asking, Dialog, Menu, Risk};
use super::keys::{self, Command, Way};
use super::layout::Layout;
use super::stage::END;
use super::{App, Mode, View};
use crate::map::Cell;
use crate::teach::{Remark, Tone};

impl App {
    pub(crate) fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Key(key) => self.press(key),
            Action::HurriedKey(key) if self.is_grave(key) => {
                self.note("That key came too fast to have been typed, so nothing was saved or dropped. Press it again.")
            }
            Action::HurriedKey(key) => self.press(key),
            Action::Paste(text) => self.paste(&text),
            Action::Go(position) => self.go(position),
            Action::DraftFound(draft) => self.offer_draft(draft),
            Action::Mouse(mouse) => self.point(mouse),
            Action::Resize(size) => {
                self.size = size;
                self.followed = None;
            }
            Action::Tick(elapsed) => self.playback.iter_mut().for_each(|playback| playback.tick(elapsed)),
            Action::Work => self.work(),
            Action::Listed(listing) => self.listed(listing),
            Action::Loaded { path, purpose, result } => self.loaded(path, purpose, result),
            Action::Saved { path, result } => self.saved(path, result),
            Action::FrameSaved(Ok(path)) => {
                self.say(Tone::Good, "SAVED", format!("This frame is in {}.", path.display()))
            }
            Action::FrameSaved(Err(text)) => self.dialog = Some(Dialog::Message { title: "Not saved", text }),
        }
        self.settle();
        mem::take(&mut self.effects)
    }

    /// Whether `key` may write a file or lose work.
    fn is_grave(&self, key: Key) -> bool {
        match keys::command(self.contexts(), key) {
            Some(Command::Save | Command::SaveFrame | Command::Discard) => true,
            Some(Command::Accept) => self.dialog.as_ref().is_some_and(Dialog::is_grave),
            _ => false,
        }
    }

    fn press(&mut self, key: Key) {
        // A terrain of the map's own keeps its letter.
        let is_terrain = matches!(key, Key::Char(c) if u8::try_from(c).is_ok_and(|symbol| self.map().legend().get(symbol).is_some()));
        let command = keys::command(self.contexts(), key)
            .filter(|command| !(is_terrain && matches!(command, Command::Stroke(_))));
        if command != Some(Command::SaveFrame) {
            self.notice = None;
        }
        match (command, key) {
            (Some(command), _) => self.obey(command),
            (None, Key::Char(c)) if self.dialog.is_some() => self.type_in_dialog(c),
            (None, Key::Char(c)) => self.paint_by_key(keys::plain(c)),
            (None, _) => {}
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Step(way) => self.go(self.position().saturating_add_signed(way.sign() as i64)),
            Command::Pop(way) => self.go_to_pop(way),
            Command::ToEnd(way) => self.go(if way == Way::Next { END } else { 0 }),
            Command::GoTo => self.open_dialog(Dialog::prompt(Asking::Step, "")),
            Command::Play => self.toggle_play(),
            Command::Speed(way) => self.change_speed(way),
            Command::Disagreement => self.go_to_disagreement(),
            Command::RunToBreak(way) => self.go_to_break(way),
            Command::Show(view) => self.show(view),
            Command::CycleView(way) => self.show(View::ALL[way.cycle(self.view as usize, View::ALL.len())]),
            Command::Cursor(side, cells) => self.put_cursor(self.inspected().moved(side, cells)),
            Command::Zoom(way) => self.zoom(way),

            Command::FirstAlgorithm => self.next_algorithm(0),
            Command::LastAlgorithm => self.next_algorithm(self.stage.lanes().len() - 1),
            Command::ChooseAlgorithms => self.open_dialog(Dialog::Menu { menu: Menu::Algorithms, selected: 0 }),
            Command::Reverse => self.reverse(),
            Command::Case(way) => self.change_case(way),
            Command::Compare => self.toggle_compare(),

            Command::Why => self.ask_why(),
            Command::Breakpoints => self.open_breakpoints(),
            Command::Lessons => self.open_lessons(),
            Command::Page(way) => self.turn_page(way),
            Command::Predict => self.toggle_predict(),
            Command::Guess(choice) => self.guess_choice(choice),
            Command::GuessCursor => self.guess_cell(self.inspected()),
            Command::NextQuestion => self.ask(),

            Command::Edit => self.begin_editing(),
            Command::Paint => self.paint(self.inspected()),
            Command::Stroke(side) => self.stroke(side),
            Command::Brush(way) => self.next_brush(way),
            Command::Undo => self.revisit(Way::Previous),
            Command::Redo => self.revisit(Way::Next),
            Command::Mv(way) => self.change_mv(Some(way)),
            Command::AskMv => self.change_mv(None),
            Command::AskSize => self.open_dialog(Dialog::prompt(Asking::Size, self.map().size())),
            Command::OtherRules => self.change_rules(),
            Command::Save => self.save(),
            Command::SaveAs => self.ask_file_name(),
            Command::Open => self.open_picker(),
            Command::SaveFrame => self.effects.push(Effect::SaveFrame),

            Command::Select(by) => self.select(by),
            Command::Section(way) => self.next_section(way),
            Command::Seed(way) => self.next_seed(way),
            Command::Accept => self.accept(),
            Command::Discard => self.discard_draft(),
            Command::Erase => self.edit_text(|text| _ = text.pop()),
            Command::Clear => self.edit_text(String::clear),
            Command::Help => self.open_dialog(Dialog::Help { scroll: 0 }),
            Command::Back => self.back(),
            Command::Quit => self.quit(),
            Command::Suspend => self.effects.push(Effect::Suspend),
        }
    }

    fn work(&mut self) {
        if let Mode::Edit(editor) = &mut self.mode {
            editor.work(self.document.map());
        } else if let Some(Dialog::Menu { menu: Menu::Why(histories), .. }) = &mut self.dialog {
            histories.iter_mut().for_each(|history| history.work(super::stage::SLICE));
        } else {
            self.play();
            self.stage.work();
        }
    }

    /// Undoes one thing: the nearest to hand first.
    fn back(&mut self) {
        if self.dialog.take().is_some() {
            return;
        }
        match (&self.mode, &self.journey) {
            (_, Some(journey)) if journey.walks.is_empty() => self.show(journey.came_from),
            _ if self.stage.is_busy() => self.stage.cancel(),
            (Mode::Edit(editor), _) if editor.fools_bfs() => self.watch_bfs_fail(),
            (Mode::Lesson(_) | Mode::Predict(_) | Mode::Edit(_), _) => self.leave_mode(),
            _ if self.playback.is_some() => self.playback = None,
            _ if self.stage.is_counting() => self.stage.stop_counting(),
            (_, Some(journey)) => self.show(journey.came_from),
            (Mode::Review(_), _) => self.leave_mode(),
            _ if self.is_comparing() => self.toggle_compare(),
            _ => self.cursor = None,
        }
    }

    /// Asks first if there are unsaved edits; a second Ctrl-C means it.
    fn quit(&mut self) {
        if self.document.is_edited() && !matches!(self.dialog, Some(Dialog::Confirm(Risk::Quit))) {
            self.open_dialog(Dialog::Confirm(Risk::Quit));
        } else {
            self.effects.push(Effect::Quit);
        }
    }

    fn say(&mut self, tone: Tone, tag: &'static str, text: impl Into<String>) {
        self.notice = Some(Remark::new(tone, tag, text));
    }

    fn note(&mut self, text: impl Into<String>) {
        self.say(Tone::Plain, "NOTE", text);
    }

    fn put_cursor(&mut self, cell: Cell) {
        let cell = self.map().size().clamp(cell);
        self.cursor = Some(cell);
        self.look_at(cell);
    }

    fn is_playing_fast(&self) -> bool {
        self.playback.is_some_and(|playback| playback.speed.per_second() > 50) && self.journey.is_none()
    }

    fn look_at(&mut self, cell: Cell) {
        let Some(viewport) = Layout::of(self).map(|layout| layout.panes[0].viewport) else { return };
        self.is_lagging = self.is_playing_fast();
        if self.is_lagging {
            // A FIFO frontier leaps about; drifting towards it keeps the picture steady.
            let drift = |from: usize, to: usize| (7 * from + to + 4) / 8;
            self.camera.centre =
                Cell::new(drift(self.camera.centre.row, cell.row), drift(self.camera.centre.col, cell.col));
        } else if !viewport.holds(cell) {
            self.camera.centre = cell;
        }
    }

    fn zoom(&mut self, way: Way) {
        if let Some(layout) = Layout::of(self) {
            self.camera.zoom = layout.panes[0].viewport.zoomed(way);
            self.camera.centre = self.inspected();
        }
    }

    /// Brings up to date whatever follows from the rest of the state.
    pub(super) fn settle(&mut self) {
        let found = self.stage.take_finding().and_then(|finding| self.report(finding));
        self.trace_walks();
        self.keep_quiz_in_step();
        let focus = self.focus();
        match (self.followed.replace(focus), found) {
            (_, Some(cell)) => self.put_cursor(cell),
            (None, _) => self.look_at(self.inspected()),
            (Some(followed), _) if followed != focus || self.is_lagging && !self.is_playing_fast() => {
                self.look_at(focus)
            }
            _ => {}
        }
    }
}
