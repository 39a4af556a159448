//! Changing the map.

use std::sync::Arc;

use crate::app::dialog::{Asking, Dialog};
use crate::app::document::Origin;
use crate::app::editor::{Brush, Editor, FIRST_MV};
use crate::app::keys::Way;
use crate::app::{App, Mode};
use crate::map::{Cell, Map, Move};

impl App {
    pub(crate) fn begin_editing(&mut self) {
        self.leave_mode();
        self.leave_path_view();
        self.stage.cancel();
        self.cursor = Some(self.inspected());
        self.mode = Mode::Edit(Box::new(Editor::new(self.map())));
        self.show_edited(Arc::clone(self.document.map()));
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Map)) {
        let Mode::Edit(editor) = &self.mode else { return };
        let before = Arc::clone(self.document.map());
        let mut map = Map::clone(&before);
        change(&mut map);
        if map != *before {
            // A built-in map's title and note speak of it as it was, and without them it saves as plain judge input.
            if matches!(self.document.origin, Origin::Builtin(_)) {
                map.drop_captions();
            }
            if !editor.mid_stroke {
                self.document.history().remember(before);
            }
            self.show_edited(Arc::new(map));
        }
    }

    pub(super) fn show_edited(&mut self, map: Arc<Map>) {
        let Mode::Edit(editor) = &mut self.mode else { return };
        if !Brush::palette(&map).contains(&editor.brush) {
            editor.brush = Brush::Terrain(map.rules().wall());
        }
        editor.preview = None;
        // A small map's answer is ready for the very frame that shows the edit.
        if map.size().area() <= 10_000 {
            editor.work(&map);
        }
        self.cursor = self.cursor.map(|cell| map.size().clamp(cell));
        self.document.set_map(map);
    }

    pub(super) fn paint(&mut self, cell: Cell) {
        let Mode::Edit(editor) = &self.mode else { return };
        let brush = editor.brush;
        if matches!(brush, Brush::Terrain(_)) && self.map().symbol(cell) == b'Y' && !editor.mid_stroke {
            return self.note("The start stands here. Move it first: go to another cell and press [y].");
        }
        self.edit(|map| brush.apply(map, cell));
    }

    pub(super) fn stroke(&mut self, side: Move) {
        self.put_cursor(self.inspected().moved(side, 1));
        self.paint(self.inspected());
    }

    pub(super) fn paint_by_key(&mut self, key: char) {
        let palette = Brush::palette(self.map());
        let exact = palette.iter().find(|brush| brush.key() == key);
        let brush = exact.or(palette.iter().find(|brush| brush.key().eq_ignore_ascii_case(&key)));
        if let (Mode::Edit(editor), Some(&brush)) = (&mut self.mode, brush) {
            editor.brush = brush;
            self.paint(self.inspected());
        }
    }

    pub(super) fn next_brush(&mut self, way: Way) {
        let palette = Brush::palette(self.map());
        if let Mode::Edit(editor) = &mut self.mode {
            let at = palette.iter().position(|&brush| brush == editor.brush).unwrap_or(0);
            editor.brush = palette[way.cycle(at, palette.len())];
        }
    }

    /// Undoes, or redoes.
    pub(super) fn revisit(&mut self, way: Way) {
        let present = Arc::clone(self.document.map());
        let history = self.document.history();
        match if way == Way::Next { history.redo(present) } else { history.undo(present) } {
            Some(map) => self.show_edited(map),
            None => self.note(if way == Way::Next { "There is nothing to redo." } else { "There is nothing to undo." }),
        }
    }

    /// By one point, or to a number that the user is asked for.
    pub(super) fn change_mv(&mut self, way: Option<Way>) {
        match (self.map().mv(), way) {
            (None, _) => self.note("Only War Chess has MV. Press [c] to change the rule set."),
            (Some(mv), None) => self.open_dialog(Dialog::prompt(Asking::Mv, mv)),
            (Some(mv), Some(way)) => self.edit(|map| map.set_mv(mv.saturating_add_signed(way.sign() as i32))),
        }
    }

    pub(super) fn change_rules(&mut self) {
        if self.document.case_count() > 1 {
            return self.note("All the cases of a file follow one rule set, and this file has several.");
        }
        self.edit(|map| *map = map.under_other_rules(FIRST_MV));
    }
}
