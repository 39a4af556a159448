//! Where a dialog stands, and its parts.

use ratatui::layout::{Constraint, Margin, Rect};

use super::{Layout, split_bottom, split_right};
use crate::app::App;
use crate::app::dialogs::{Dialog, Items, Picker, Section};
use crate::app::keys::HelpRow;
use crate::run::History;
use crate::words::{line_breaks, width};

const BORDER_ROWS: u16 = 2;
/// Each dialog's width, and the rows above and in its list where those are fixed.
const PICKER: DialogShape = DialogShape { width: 140, above: 3, list: 34 };
const LEGEND: DialogShape = DialogShape { width: 140, above: 2, list: 34 };
const CHOICES: DialogShape = DialogShape { width: 120, above: 2, list: 30 };
/// The readings take no more than one row in so many, so that the file and its map stay in view.
const CHOICES_SHARE: u16 = 3;
/// The rows under the legend's list, which hold its keys, the answer and the flags.
const LEGEND_KEY_ROWS: u16 = 5;
pub(crate) const LEGEND_RESULT_ROWS: u16 = 3;
const LEGEND_LIST_WIDTH: u16 = 34;
const MENU: DialogShape = DialogShape { width: 72, above: 2, list: 0 };
const OFFERS: DialogShape = DialogShape { width: 76, above: 1, list: 5 };
const PROMPT: DialogShape = DialogShape { width: 64, above: 2, list: 2 };
const CONFIRM: DialogShape = DialogShape { width: 60, above: 0, list: 4 };
const MESSAGE: DialogShape = DialogShape { width: 78, above: 0, list: 40 };
const DIALOG_BORDER: Margin = Margin::new(2, 1);
/// The rows that each run's verdict on a cell takes, above its offers.
pub(crate) const CONCLUSION_ROWS: u16 = 2;
/// A column of the help, with the gap after it.
const HELP_COLUMN_WIDTH: u16 = 39;
pub(crate) const HELP_COLUMN_GAP: u16 = 2;
const MOST_HELP_COLUMNS: u16 = 3;
/// The picker's list takes a third of it, but no less than this.
const LEAST_PICKER_LIST: u16 = 24;

struct DialogShape {
    width: u16,
    above: u16,
    list: u16,
}

/// A dialog's box, and the part of it that is a list.
pub(crate) struct DialogLayout {
    pub frame: Rect,
    pub above: Rect,
    pub list: Rect,
    pub beside: Rect,
    /// How many places the selection, or the help's scrolling, can take.
    pub rows: usize,
    /// The help's columns.
    pub help: Vec<Vec<HelpRow>>,
}

impl DialogLayout {
    /// The tabs of the picker. Where they do not all fit, they begin late enough to show the current one.
    pub(crate) fn sections(&self, picker: &Picker) -> Vec<(Section, Rect)> {
        let tabs_from = |first: usize| {
            let mut x = self.above.x;
            let tab = |section: Section| {
                let area = Rect { x, width: width(&section.title()) + 2, height: 1, ..self.above };
                x = area.right();
                (area.right() <= self.above.right()).then_some((section, area))
            };
            Section::all().into_iter().skip(first).map_while(tab).collect::<Vec<(Section, Rect)>>()
        };
        let shows_current = |tabs: &Vec<(Section, Rect)>| tabs.iter().any(|(own, _)| *own == picker.current_section());
        (0..Section::all().len()).map(tabs_from).find(shows_current).unwrap_or_default()
    }
}

/// The rows of a dialog that takes the sentence's place.
pub(super) fn rows_under_map(app: &App) -> Option<u16> {
    let runs = app.player.runs.lanes().len() as u16;
    app.dialog()
        .filter(|dialog| dialog.leaves_map_in_view())
        .map(|_| OFFERS.above + CONCLUSION_ROWS * runs + OFFERS.list + BORDER_ROWS)
}

impl Layout {
    pub(crate) fn dialog(&self, app: &App, dialog: &Dialog) -> DialogLayout {
        let room = match dialog {
            Dialog::Help { .. } => Rect { height: self.footer.y, ..self.screen },
            _ => Rect { y: 1, height: self.status.y - 1, ..self.screen },
        };
        let mut help = Vec::new();
        let shape = match dialog {
            Dialog::Help { .. } => {
                let edges = 2 * DIALOG_BORDER.horizontal - HELP_COLUMN_GAP;
                let columns = ((room.width - edges) / HELP_COLUMN_WIDTH).min(MOST_HELP_COLUMNS);
                let rows = room.height - BORDER_ROWS;
                help = app.help(columns.into(), usize::from(rows - 2));
                let list = help.iter().map(Vec::len).max().unwrap_or(0) as u16;
                let width = help.len().max(2) as u16 * HELP_COLUMN_WIDTH + edges;
                DialogShape { width, above: 1 + u16::from(list + 2 <= rows), list }
            }
            Dialog::Legend(_) => LEGEND,
            Dialog::Choices(_) => CHOICES,
            Dialog::Picker(_) => PICKER,
            Dialog::Menu(menu) => match &menu.items {
                Items::Offers(runs) => {
                    let endings = History::by_ending(runs.so_far(), app.player.runs.optimum().map(AsRef::as_ref));
                    DialogShape { above: OFFERS.above + CONCLUSION_ROWS * endings.len() as u16, ..OFFERS }
                }
                _ => DialogShape { list: menu.row_count() as u16, ..MENU },
            },
            Dialog::Prompt(_) => PROMPT,
            Dialog::Confirm(_) => CONFIRM,
            Dialog::Message { text, .. } => {
                let room = MESSAGE.width.min(self.screen.width) - 2 * DIALOG_BORDER.horizontal;
                let lines = text.lines().take(MESSAGE.list.into()).map(|line| line_breaks(line, room).len() as u16);
                DialogShape { list: lines.sum::<u16>().min(MESSAGE.list), ..MESSAGE }
            }
        };
        let frame =
            room.centered(Constraint::Length(shape.width), Constraint::Length(shape.above + shape.list + BORDER_ROWS));
        let frame = if dialog.leaves_map_in_view() { self.caption } else { frame };
        let inner = frame.inner(DIALOG_BORDER);
        let [above, rest] = split_bottom(inner, inner.height.saturating_sub(shape.above));
        let list_width = match dialog {
            Dialog::Picker(_) => (rest.width / 3).max(LEAST_PICKER_LIST),
            Dialog::Legend(_) => LEGEND_LIST_WIDTH,
            _ => rest.width,
        };
        let [mut list, mut beside] = split_right(rest, rest.width.saturating_sub(list_width));
        if let Dialog::Legend(form) = dialog {
            beside.height = beside.height.saturating_sub(LEGEND_RESULT_ROWS);
            list.height = beside.height.saturating_sub(LEGEND_KEY_ROWS + 1).max(2).min(form.len() as u16);
        }
        if let Dialog::Choices(form) = dialog {
            list.height = (rest.height / CHOICES_SHARE).max(2).min(form.doubt.choices.len() as u16).min(rest.height);
            [_, beside] = split_bottom(rest, rest.height.saturating_sub(list.height + 1));
            beside.height = beside.height.saturating_sub(LEGEND_RESULT_ROWS);
        }
        let rows = match dialog {
            Dialog::Help { .. } => 1 + usize::from(shape.list.saturating_sub(list.height)),
            Dialog::Legend(form) => form.len(),
            Dialog::Choices(form) => form.doubt.choices.len(),
            Dialog::Menu(menu) => menu.len(),
            Dialog::Picker(picker) => picker.entries.len(),
            _ => 0,
        };
        DialogLayout { frame, above, list, beside, rows, help }
    }
}
