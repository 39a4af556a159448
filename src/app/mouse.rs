//! What the mouse does, by what lies under it.

use ratatui::layout::Position;

use super::command::{Command, DialogCommand, GraphCommand, TravelCommand};
use super::dialogs::{Dialog, first_row};
use super::input::Mouse;
use super::layout::{Layout, Picture};
use super::modes::edit::{Button, Tool};
use super::request::Request;
use super::{App, Mode, View};

impl App {
    pub(super) fn point(&mut self, mouse: Mouse) -> Vec<Request> {
        let Some(layout) = Layout::of(self) else { return Vec::new() };
        let (at, is_press) = match mouse {
            Mouse::Wheel(by) if self.dialog.is_some() => {
                return self.run(Command::Dialog(DialogCommand::Select(by.rows + by.cols)));
            }
            Mouse::Press(at) if self.dialog.is_some() => return self.click_dialog(&layout, at),
            Mouse::Press(at) => (at, true),
            Mouse::Drag(at) if self.dialog.is_none() => (at, false),
            Mouse::Wheel(by) => {
                match &layout.panes[0].picture {
                    Picture::Grid(pane) => self.player.camera.scroll(by, &pane.viewport),
                    Picture::Graph(_) if self.mode.tool().is_some() => {
                        return self.run(Command::Graph(GraphCommand::Next(by.rows + by.cols)));
                    }
                    Picture::Graph(_) => return self.run(Command::Travel(TravelCommand::Cursor(by, 1))),
                }
                return Vec::new();
            }
            Mouse::Drag(_) | Mouse::Release => {
                self.is_scrubbing = false;
                if let Mode::Edit(editor) = &mut self.mode {
                    editor.button = Button::Up;
                    if let Tool::Graph(tool) = &mut editor.tool {
                        tool.release();
                    }
                }
                return Vec::new();
            }
        };
        self.notice.take_if(|_| is_press);
        let button = layout.buttons(self).into_iter().find(|(_, area)| is_press && area.contains(at));
        if let Some((command, _)) = button {
            return self.run(Command::Graph(command));
        }
        if let Mode::Edit(editor) = &mut self.mode {
            if is_press {
                editor.button = Button::Down;
            }
            if let (Tool::Graph(tool), Picture::Graph(pane)) = (&mut editor.tool, &layout.panes[0].picture) {
                let shown = pane.shown();
                return if is_press { tool.press(at, pane.part_at(at), &shown) } else { tool.drag_to(at, &shown) };
            }
        }
        let node = layout
            .panes
            .iter()
            .find_map(|pane| pane.node_at(at, is_press))
            .map(|node| match (&self.mode, self.player.runs.optimum()) {
                (Mode::Edit(_), _) | (_, None) => node,
                (_, Some(optimum)) => optimum.best_facing(node),
            })
            .filter(|_| !self.is_scrubbing);
        let brush = layout.palette(self).into_iter().find(|(_, area)| is_press && area.contains(at));
        match (node, &mut self.mode) {
            (Some(node), mode) => {
                // The camera stays, or the map would slide from under the pointer.
                let from = self.player.cursor.replace(node).filter(|_| !is_press).unwrap_or(node);
                return mode.point_at(from, node, is_press, &mut self.player);
            }
            (None, Mode::Edit(editor)) => {
                if let (Tool::Grid(tool), Some((brush, _))) = (&mut editor.tool, brush) {
                    tool.brush = brush;
                }
            }
            _ if self.is_scrubbing || is_press && layout.timeline.contains(at) => {
                self.is_scrubbing = true;
                let last = layout.timeline.width.saturating_sub(1).max(1);
                let length = self.player.length().unwrap_or(self.player.runs.explored());
                self.player.go(length * u64::from(at.x.saturating_sub(layout.timeline.x).min(last)) / u64::from(last));
            }
            _ => {
                for view in View::ALL.into_iter().filter(|&view| is_press && layout.title_bar.tab(view).contains(at)) {
                    self.player.show(view);
                }
            }
        }
        Vec::new()
    }

    /// A click selects a row, and a click on the selected row accepts it, or gives a symbol its next meaning.
    fn click_dialog(&mut self, layout: &Layout, at: Position) -> Vec<Request> {
        let Some(dialog) = &self.dialog else { return Vec::new() };
        let areas = layout.dialog(self, dialog);
        if let Dialog::Picker(picker) = dialog
            && let Some((section, _)) = areas.sections(picker).into_iter().find(|(_, area)| area.contains(at))
        {
            let by = section.index() as isize - picker.current_section().index() as isize;
            return self.run(Command::Dialog(DialogCommand::Cycle(by)));
        }
        let Some(selected) = dialog.selected().filter(|_| areas.list.contains(at)) else {
            return if areas.frame.contains(at) { Vec::new() } else { vec![Request::Close] };
        };
        let clicked_row = |selected: usize, rows: usize| {
            first_row(selected, rows, areas.list.height) + usize::from(at.y - areas.list.y)
        };
        let item = match dialog {
            Dialog::Menu(menu) => menu.item_in(clicked_row(menu.row_of(selected), menu.row_count())),
            _ => Some(clicked_row(selected, areas.rows)).filter(|&item| item < areas.rows),
        };
        let command = match item {
            None => return Vec::new(),
            Some(item) if item != selected => DialogCommand::Select(item as isize - selected as isize),
            Some(_) if matches!(dialog, Dialog::Legend(_)) => DialogCommand::Across(1),
            Some(_) => DialogCommand::Accept,
        };
        self.run(Command::Dialog(command))
    }
}
