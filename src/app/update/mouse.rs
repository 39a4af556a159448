//! What the mouse does, by what lies under it.

use ratatui::layout::Position;

use crate::app::action::Mouse;
use crate::app::dialog::{Dialog, first_row};
use crate::app::layout::Layout;
use crate::app::{App, Mode, View};
use crate::map::{Cell, Move};

impl App {
    pub(super) fn point(&mut self, mouse: Mouse) {
        let Some(layout) = Layout::of(self) else { return };
        match mouse {
            Mouse::Release => {
                self.scrubbing = false;
                if let Mode::Edit(editor) = &mut self.mode {
                    editor.mid_stroke = false;
                }
            }
            Mouse::Wheel(side) if self.dialog.is_some() => {
                self.select(if matches!(side, Move::DOWN | Move::RIGHT) { 1 } else { -1 })
            }
            Mouse::Wheel(side) => {
                let viewport = layout.panes[0].viewport;
                let cells = (viewport.span.rows / 5).max(1);
                self.camera.centre = self.map().size().clamp(viewport.centre().moved(side, cells));
            }
            Mouse::Press(at) if self.dialog.is_some() => self.click_dialog(&layout, at),
            Mouse::Press(at) => self.click(&layout, at),
            Mouse::Drag(_) if self.dialog.is_some() => {}
            Mouse::Drag(at) if self.scrubbing => self.scrub(&layout, at),
            Mouse::Drag(at) => cell_at(&layout, at).into_iter().for_each(|cell| self.drag_to(cell)),
        }
    }

    fn click(&mut self, layout: &Layout, at: Position) {
        self.notice = None;
        let brush = layout.palette(self).into_iter().find(|(_, area)| area.contains(at));
        if let Some(cell) = cell_at(layout, at) {
            self.cursor = Some(cell);
            self.drag_to(cell);
            self.guess_cell(cell);
        } else if let Mode::Edit(editor) = &mut self.mode {
            editor.brush = brush.map_or(editor.brush, |(brush, _)| brush);
        } else if let Some(view) = View::ALL.into_iter().find(|&view| layout.tab(view).contains(at)) {
            self.show(view);
        } else if layout.timeline.contains(at) {
            self.scrubbing = true;
            self.scrub(layout, at);
        }
    }

    /// Moves the cursor without scrolling, which would slide the map from under the pointer. In the editor it paints
    /// all the way, since a quick drag skips cells.
    fn drag_to(&mut self, to: Cell) {
        let from = self.cursor.replace(to).unwrap_or(to);
        let Mode::Edit(editor) = &self.mode else { return };
        self.followed = Some(to);
        let (brush, before) = (editor.brush, self.map().clone());
        let strides = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let between = |a: usize, b: usize, stride: usize| (a * (strides - stride) + b * stride + strides / 2) / strides;
        self.edit(|map| {
            (1..=strides).for_each(|stride| {
                brush.apply(map, Cell::new(between(from.row, to.row, stride), between(from.col, to.col, stride)))
            })
        });
        if let Mode::Edit(editor) = &mut self.mode {
            editor.mid_stroke |= before != *self.document.map();
        }
    }

    fn scrub(&mut self, layout: &Layout, at: Position) {
        let last = layout.timeline.width.saturating_sub(1).max(1);
        let along = at.x.saturating_sub(layout.timeline.x).min(last);
        let length = self.length().unwrap_or(self.stage.explored());
        self.go(length * u64::from(along) / u64::from(last));
    }

    /// A click selects a row, and a click on the selected row accepts it.
    fn click_dialog(&mut self, layout: &Layout, at: Position) {
        let Some(dialog) = &self.dialog else { return };
        let areas = layout.dialog(self, dialog);
        let (selected, len) = match dialog {
            Dialog::Menu { menu, selected } => (*selected, menu.len(self.map().rules())),
            Dialog::Picker(picker) => (picker.selected, picker.entries.len()),
            _ => (0, 0),
        };
        let row = first_row(selected, len, areas.list.height) + usize::from(at.y.saturating_sub(areas.list.y));
        match areas.list.contains(at) && row < len {
            true if row == selected => self.accept(),
            true => self.select(row as isize - selected as isize),
            false if !areas.frame.contains(at) => self.dialog = None,
            false => {}
        }
    }
}

fn cell_at(layout: &Layout, at: Position) -> Option<Cell> {
    layout.panes.iter().find_map(|pane| pane.viewport.cell_at(at))
}
