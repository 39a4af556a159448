//! Where everything stands on the screen: one pure function for drawing, scrolling and mouse hits.

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect, Size};

use super::camera::Viewport;
use super::dialog::{Dialog, Menu};
use super::editor::Brush;
use super::{App, Mode, View};
use crate::teach::code;
use crate::words::grouped;

pub(crate) const LEAST_SIZE: Size = Size::new(44, 14);
/// Narrower than this, the map has the screen to itself.
const SIDE_PANEL_WIDTH: u16 = 72;

/// One map in its box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pane {
    pub frame: Rect,
    pub viewport: Viewport,
    /// Under the map, inside the box, for a run's own queue and code when runs stand side by side.
    pub below: Rect,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub title: Rect,
    pub tabs: Rect,
    pub panes: Vec<Pane>,
    pub side: Option<Rect>,
    pub legend: Rect,
    pub caption: Rect,
    pub status: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    /// Whether there is height to spare for boxes and air.
    pub roomy: bool,
}

/// A dialog's box, and the part of it that is a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DialogLayout {
    pub frame: Rect,
    pub above: Rect,
    pub list: Rect,
    pub beside: Rect,
}

impl DialogLayout {
    /// The help's keys stand in two columns where there is room.
    pub(crate) fn help_columns(&self) -> usize {
        if self.list.width >= 72 { 2 } else { 1 }
    }

    /// How far a help of so many `entries` can be scrolled.
    pub(crate) fn hidden_help_rows(&self, entries: usize) -> usize {
        entries.div_ceil(self.help_columns()).saturating_sub(self.list.height.into())
    }
}

impl Layout {
    /// `None` in a window that is too small.
    pub(crate) fn of(app: &App) -> Option<Self> {
        if app.size.width < LEAST_SIZE.width || app.size.height < LEAST_SIZE.height {
            return None;
        }
        let screen = Rect::from((Default::default(), app.size));
        let roomy = screen.height >= 34;
        let text_rows = match app.mode {
            Mode::Lesson(_) if screen.height >= 20 => 5 - u16::from(screen.width >= 130),
            Mode::Predict(_) | Mode::Review(_) if screen.height >= 27 => 4,
            _ if screen.width >= 130 && app.stage.lanes().len() < 3 => 2,
            _ => 3,
        };
        let rows = [1, 1, 0, text_rows + 2 * u16::from(roomy), 1, 1];
        let [title, tabs, body, caption, status, footer] =
            Split::vertical(rows.map(|rows| if rows == 0 { Constraint::Fill(1) } else { Constraint::Length(rows) }))
                .areas(screen);

        let viewport = |room: Rect| Viewport::new(room, app.map().size(), app.value_digits(), app.camera);
        let pane_count = if matches!(app.mode, Mode::Review(_)) {
            2
        } else if app.is_comparing() {
            app.stage.lanes().len()
        } else {
            1
        };
        let (panes, side, legend) = if pane_count == 1 {
            let side_width = if screen.width < SIDE_PANEL_WIDTH { 0 } else { (screen.width / 8 * 3).clamp(36, 58) };
            let [frame, side] = split_right(body, side_width);
            let legend_rows = match frame.height {
                ..12 => 1,
                12..16 => 2,
                _ => (150 / frame.width + 1).clamp(2, 4),
            };
            let [room, legend] = split_bottom(frame.inner(Margin::new(1, 1)), legend_rows);
            let pane = Pane { frame, viewport: viewport(room), below: Rect::default() };
            (vec![pane], Some(side).filter(|side| side.width > 0), legend)
        } else {
            let [frames, legend] = split_bottom(body, if body.height >= 17 { 2 } else { 1 });
            let width = frames.width / pane_count as u16;
            let below_rows = rows_below(app, frames.height);
            let pane = |at: u16| {
                let frame = Rect { x: frames.x + at * width, width, ..frames };
                let [room, below] = split_bottom(frame.inner(Margin::new(1, 1)), below_rows);
                Pane { frame, viewport: viewport(room), below }
            };
            ((0..pane_count as u16).map(pane).collect(), None, legend)
        };
        Some(Self { title, tabs, panes, side, legend, caption, status, timeline: timeline(app, status), footer, roomy })
    }

    pub(crate) fn tab(&self, view: View) -> Rect {
        let width = |view: &View| view.title().len() as u16 + 4;
        let x = View::ALL.iter().take_while(|&&earlier| earlier != view).map(width).sum();
        Rect { x, width: width(&view), ..self.tabs }.intersection(self.tabs)
    }

    /// The editor's brushes, in two columns at the top of the side panel.
    pub(crate) fn palette(&self, app: &App) -> Vec<(Brush, Rect)> {
        let Some(inner) = self.side.map(|side| side.inner(Margin::new(1, 1))) else { return Vec::new() };
        let brushes = Brush::palette(app.map());
        let (rows, width) = (brushes.len().div_ceil(2) as u16, inner.width / 2);
        let place = |at: u16| Rect::new(inner.x + at / rows * width, inner.y + at % rows, width, 1);
        (0..).zip(brushes).map(|(at, brush)| (brush, place(at))).filter(|(_, area)| area.y < inner.bottom()).collect()
    }

    pub(crate) fn dialog(&self, app: &App, dialog: &Dialog) -> DialogLayout {
        let room = Rect { y: 1, height: self.status.y - 1, ..self.title };
        let (width, above, list) = match dialog {
            Dialog::Help { .. } => (92, 2, 17),
            Dialog::Picker(_) => (140, 3, 34),
            Dialog::Menu { menu: Menu::Why(histories), .. } => {
                (76, 2 * histories.len() as u16 + 2, 4 + 4 * histories.len() as u16)
            }
            Dialog::Menu { menu, .. } => (68, 2, menu.len(app.map().rules()) as u16),
            Dialog::Prompt(_) => (64, 2, 2),
            Dialog::Confirm(_) | Dialog::Restore(_) => (60, 0, 4),
            Dialog::Message { text, .. } => {
                (78, 0, text.lines().map(|line| 1 + line.len() / 72).sum::<usize>().min(40) as u16)
            }
        };
        let frame = room.centered(Constraint::Length(width), Constraint::Length(above + list + 2));
        let inner = frame.inner(Margin::new(2, 1));
        let [above, rest] = split_bottom(inner, inner.height.saturating_sub(above));
        let beside =
            if matches!(dialog, Dialog::Picker(_)) { rest.width.saturating_sub((rest.width / 3).max(24)) } else { 0 };
        let [list, beside] = split_right(rest, beside);
        DialogLayout { frame, above, list, beside }
    }
}

/// Rows for a queue and for code, each under a rule: all the code if there is room, else the lines that differ.
fn rows_below(app: &App, pane_height: u16) -> u16 {
    let (algorithms, rules) = (app.stage.algorithms(), app.map().rules());
    let all = algorithms.iter().map(|&algorithm| code::listing(algorithm, rules).len()).max().unwrap_or(0) as u16;
    let differing = code::differences(&algorithms, rules).len().max(2) as u16;
    let spare = pane_height.saturating_sub(7);
    let map_is_small = usize::from(pane_height.saturating_sub(all + 7)) >= 3 * app.map().rows();
    let choices = [Some(4 + all).filter(|_| map_is_small), Some(3 + differing), Some(5), Some(2)];
    choices.into_iter().flatten().find(|&rows| rows <= spare).unwrap_or(0)
}

/// What is left of the status line between the position and the speed. It keeps its place as the position changes.
fn timeline(app: &App, status: Rect) -> Rect {
    let number = |value: u64| grouped(value).len() as u16;
    let steps = number(app.stage.explored());
    let words = match app.walking() {
        Some(_) => "second  of  · step ".chars().count() as u16 + 2 * number(app.length().unwrap_or(0)) + steps,
        None => "step  of ".len() as u16 + 2 * steps,
    };
    let x = (words + 13).min(status.width);
    Rect { x, width: status.width.saturating_sub(x + 13), ..status }
}

fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    let rows = rows.min(area.height);
    [Rect { height: area.height - rows, ..area }, Rect { y: area.bottom() - rows, height: rows, ..area }]
}

fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    [Rect { width: area.width - columns, ..area }, Rect { x: area.right() - columns, width: columns, ..area }]
}
