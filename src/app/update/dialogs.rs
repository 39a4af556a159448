//! Selecting, typing and accepting in a dialog.

use crate::app::action::Effect;
use crate::app::dialog::{Asking, Dialog, Menu, Prompt, Risk};
use crate::app::document::{Document, Origin};
use crate::app::layout::Layout;
use crate::app::stage::{END, SLICE};
use crate::app::{App, keys};
use crate::map::generate::generate;
use crate::map::{MAX_MV, Size};
use crate::search::{Algorithm, Breakpoint, History};

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.playback = None;
        self.dialog = Some(dialog);
    }

    pub(super) fn open_breakpoints(&mut self) {
        let mut offered =
            vec![Breakpoint::CellChanges(self.inspected()), Breakpoint::Correction, Breakpoint::QueuedAgain];
        offered.extend(self.map().goal().map(|_| Breakpoint::GoalReached));
        for &set in &self.breakpoints {
            if !offered.contains(&set) {
                offered.push(set);
            }
        }
        self.open_dialog(Dialog::Menu { menu: Menu::Breakpoints(offered), selected: 0 });
    }

    pub(super) fn ask_why(&mut self) {
        let cell = self.inspected();
        let mut histories: Vec<History> =
            self.stage.lanes().iter().map(|lane| History::new(lane.shown(), cell)).collect();
        histories.iter_mut().for_each(|history| history.work(SLICE));
        let selected = histories[0].offers.iter().rposition(|offer| offer.step <= self.stage.step()).unwrap_or(0);
        self.cursor = Some(cell);
        self.open_dialog(Dialog::Menu { menu: Menu::Why(histories), selected });
    }

    pub(super) fn select(&mut self, by: isize) {
        let (rules, entries) = (self.map().rules(), keys::help(self.mode_contexts()).len());
        let areas = Layout::of(self).zip(self.dialog.as_ref()).map(|(layout, dialog)| layout.dialog(self, dialog));
        let hidden = areas.map_or(0, |areas| areas.hidden_help_rows(entries));
        let (selected, len) = match &mut self.dialog {
            Some(Dialog::Help { scroll }) => (scroll, hidden + 1),
            Some(Dialog::Menu { menu, selected }) => (selected, menu.len(rules)),
            Some(Dialog::Picker(picker)) => (&mut picker.selected, picker.entries.len()),
            _ => return,
        };
        let last = len.saturating_sub(1);
        *selected = last.min(*selected).saturating_add_signed(by).min(last);
        self.preview();
    }

    pub(super) fn type_in_dialog(&mut self, c: char) {
        let mut c = c;
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            if prompt.suggested {
                prompt.text.clear();
            }
            if prompt.asking != Asking::FileName {
                c = keys::plain(c);
            }
        }
        self.edit_text(|text| text.push(c));
    }

    pub(super) fn edit_text(&mut self, change: impl FnOnce(&mut String)) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => {
                change(&mut prompt.text);
                prompt.suggested = false;
                prompt.problem = None;
            }
            Some(Dialog::Picker(picker)) => {
                change(&mut picker.filter);
                picker.refilter();
                self.preview();
            }
            _ => {}
        }
    }

    pub(super) fn accept(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Menu { menu, selected }) => self.choose(menu, selected),
            Some(Dialog::Picker(picker)) => self.pick(picker),
            Some(Dialog::Prompt(prompt)) => {
                if let Err(problem) = self.answer(prompt.asking, prompt.text.trim()) {
                    self.dialog = Some(Dialog::Prompt(Prompt { problem: Some(problem), ..prompt }));
                }
            }
            Some(Dialog::Confirm(Risk::Quit)) => self.effects.push(Effect::Quit),
            Some(Dialog::Confirm(Risk::Open(document))) => self.open(*document),
            Some(Dialog::Confirm(Risk::Overwrite(path))) => self.save_to(path, true),
            Some(Dialog::Restore(draft)) => self.restore(*draft),
            Some(Dialog::Help { .. } | Dialog::Message { .. }) | None => {}
        }
    }

    fn choose(&mut self, menu: Menu, selected: usize) {
        match &menu {
            Menu::Lessons(_) => return self.begin_lesson(selected),
            Menu::Why(histories) => {
                if let Some(offer) = histories.iter().flat_map(|history| &history.offers).nth(selected) {
                    self.leave_path_view();
                    self.go(offer.step);
                }
                return;
            }
            Menu::Algorithms => Algorithm::all_for(self.map().rules())
                .nth(selected)
                .into_iter()
                .for_each(|chosen| self.toggle_algorithm(chosen)),
            Menu::Breakpoints(offered) => match self.breakpoints.iter().position(|&set| set == offered[selected]) {
                Some(at) => drop(self.breakpoints.remove(at)),
                None => self.breakpoints.push(offered[selected]),
            },
        }
        // A checklist stays open.
        self.dialog = Some(Dialog::Menu { menu, selected });
    }

    fn answer(&mut self, asking: Asking, text: &str) -> Result<(), String> {
        let digits = text.replace([',', '_', ' '], "");
        match asking {
            Asking::Step if text.eq_ignore_ascii_case("end") => self.go(END),
            Asking::Step => self.go(digits.parse().map_err(|_| "expected a whole number, or `end`")?),
            Asking::Mv => {
                let mv = digits
                    .parse()
                    .ok()
                    .filter(|&mv| mv <= MAX_MV)
                    .ok_or("expected a whole number from 0 to 1,000,000,000")?;
                self.edit(|map| map.set_mv(mv));
            }
            Asking::Size => {
                let size = Size::parse(text)?;
                self.edit(|map| *map = map.resized(size));
            }
            Asking::FileName if text.is_empty() => return Err("a file needs a name".to_owned()),
            Asking::FileName => self.save_to(text.into(), false),
            Asking::GeneratedSize { rules, style, seed } => {
                let map = generate(rules, Size::parse(text)?, style, seed).map_err(|error| error.to_string())?;
                self.offer(Document::of(Origin::Unsaved(format!("{}, seed {seed}", style.name())), map));
            }
        }
        Ok(())
    }
}
