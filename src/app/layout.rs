//! Where everything stands on the screen: one pure function for drawing, scrolling and mouse hits.

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect, Size};

use super::dialogs::{Dialog, Items};
use super::player::camera::Viewport;
use super::status::{PlayState, Unit, out_of};
use super::{App, Mode, View, keys};
use crate::map::Brush;
use crate::search::Algorithm;
use crate::teach::code;
use crate::words::width;

pub(crate) const LEAST_SIZE: Size = Size::new(44, 14);
const BORDER: Margin = Margin::new(1, 1);
const BORDER_ROWS: u16 = 2;
/// From this height on there are boxes and air, and from this width on a sentence takes a row less.
const ROOMY: Size = Size::new(130, 34);

/// The rows for the sentence. A lesson and a question get more, on a screen that is high enough.
const CAPTION_ROWS: u16 = 3;
const LESSON_ROWS: u16 = 5;
const HEIGHT_FOR_LESSON: u16 = 20;
const QUESTION_ROWS: u16 = 4;
const HEIGHT_FOR_QUESTION: u16 = 27;

/// Narrower than this, the map has the screen to itself. Otherwise the side panel takes so many eighths of it.
const WIDTH_FOR_SIDE: u16 = 72;
const SIDE_EIGHTHS: u16 = 3;
const SIDE_WIDTHS: RangeInclusive<u16> = 36..=58;
/// The rows of the cell panel, by the least height of a side panel that has them.
const CELL_ROWS: [(u16, u16); 2] = [(24, 5), (16, 3)];
/// A rule and a line.
pub(crate) const LEAST_QUEUE_ROWS: u16 = 2;

/// A legend has about so many columns of words. Boxes lower than these heights give it one row, and two.
const LEGEND_LENGTH: u16 = 150;
const LEGEND_ROWS: RangeInclusive<u16> = 2..=4;
const HEIGHTS_FOR_LEGEND: [u16; 2] = [12, 16];
const HEIGHT_FOR_SHARED_LEGEND: u16 = 17;

/// Side by side: what a box keeps for its map and border, and the rows of a tile that make a map count as small.
const LEAST_MAP_ROWS: u16 = 7;
const SMALL_MAP_TILE_ROWS: usize = 3;
/// Under such a map, more rows than this give the queue a second line.
const ROWS_FOR_LONG_QUEUE: u16 = 9;

/// Around a view's title, its number and spaces; on the right of the timeline, the speed; before it, chip and gaps.
const TAB_TRIMMINGS: u16 = 4;
const SPEED_WIDTH: u16 = 13;
const STATUS_TRIMMINGS: u16 = 6;

/// Each dialog's width, and the rows above and in its list where those are fixed.
const HELP: DialogShape = DialogShape { width: 92, above: 2, list: 17 };
const PICKER: DialogShape = DialogShape { width: 140, above: 3, list: 34 };
const LEGEND: DialogShape = DialogShape { width: 140, above: 2, list: 34 };
/// Under the legend's list: its keys, and then the answer and the flags.
pub(crate) const LEGEND_KEY_ROWS: u16 = 4;
pub(crate) const LEGEND_RESULT_ROWS: u16 = 3;
const LEGEND_LIST_WIDTH: u16 = 34;
const MENU: DialogShape = DialogShape { width: 68, above: 2, list: 0 };
const OFFERS: DialogShape = DialogShape { width: 76, above: 2, list: 4 };
const PROMPT: DialogShape = DialogShape { width: 64, above: 2, list: 2 };
const CONFIRM: DialogShape = DialogShape { width: 60, above: 0, list: 4 };
const MESSAGE: DialogShape = DialogShape { width: 78, above: 0, list: 40 };
const DIALOG_BORDER: Margin = Margin::new(2, 1);
/// For each run's verdict on a cell, above its offers.
pub(crate) const CONCLUSION_ROWS: u16 = 2;
const WIDTH_FOR_TWO_HELP_COLUMNS: u16 = 72;
/// The picker's list takes a third of it, but no less than this.
const LEAST_PICKER_LIST: u16 = 24;
/// A message's line is taken to wrap at this column.
const MESSAGE_WRAP: u16 = 72;

struct DialogShape {
    width: u16,
    above: u16,
    list: u16,
}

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
    /// How many places the selection, or the help's scrolling, can take.
    pub rows: usize,
    pub columns: usize,
}

impl Layout {
    /// `None` in a window that is too small.
    pub(crate) fn of(app: &App) -> Option<Self> {
        if app.size.width < LEAST_SIZE.width || app.size.height < LEAST_SIZE.height {
            return None;
        }
        let (screen, lanes) = (Rect::from((Default::default(), app.size)), app.player.stage.lanes().len());
        let (is_wide, roomy) = (screen.width >= ROOMY.width, screen.height >= ROOMY.height);
        let text_rows = match app.mode {
            Mode::Lesson(_) if screen.height >= HEIGHT_FOR_LESSON => LESSON_ROWS - u16::from(is_wide),
            Mode::Predict(_) | Mode::Review(_) if screen.height >= HEIGHT_FOR_QUESTION => QUESTION_ROWS,
            _ => (CAPTION_ROWS - u16::from(is_wide)).max(lanes as u16),
        };
        let (line, caption) = (Constraint::Length(1), Constraint::Length(text_rows + BORDER_ROWS * u16::from(roomy)));
        let [title, tabs, body, caption, status, footer] =
            Split::vertical([line, line, Constraint::Fill(1), caption, line, line]).areas(screen);

        let viewport = |room: Rect| Viewport::new(room, app.map().size(), value_digits(app), app.player.camera);
        let pane_count = match app.mode {
            Mode::Review(_) => 2,
            Mode::Edit(_) => 1,
            _ => lanes as u16,
        };
        let (panes, side, legend) = if pane_count == 1 {
            let side_width = (screen.width / 8 * SIDE_EIGHTHS).clamp(*SIDE_WIDTHS.start(), *SIDE_WIDTHS.end());
            let [frame, side] = split_right(body, if screen.width < WIDTH_FOR_SIDE { 0 } else { side_width });
            let wanted = (LEGEND_LENGTH / frame.width + 1).clamp(*LEGEND_ROWS.start(), *LEGEND_ROWS.end());
            let legend_rows = (1..)
                .zip(HEIGHTS_FOR_LEGEND)
                .find(|&(_, height)| frame.height < height)
                .map_or(wanted, |(rows, _)| rows);
            let [room, legend] = split_bottom(frame.inner(BORDER), legend_rows);
            (
                vec![Pane { frame, viewport: viewport(room), below: Rect::default() }],
                Some(side).filter(|side| side.width > 0),
                legend,
            )
        } else {
            let [frames, legend] = split_bottom(body, 1 + u16::from(body.height >= HEIGHT_FOR_SHARED_LEGEND));
            let (width, below_rows) = (frames.width / pane_count, rows_below(app, frames.height));
            let pane = |at: u16| {
                let frame = Rect { x: frames.x + at * width, width, ..frames };
                let [room, below] = split_bottom(frame.inner(BORDER), below_rows);
                Pane { frame, viewport: viewport(room), below }
            };
            ((0..pane_count).map(pane).collect(), None, legend)
        };
        Some(Self { title, tabs, panes, side, legend, caption, status, timeline: timeline(app, status), footer, roomy })
    }

    pub(crate) fn tab(&self, view: View) -> Rect {
        let tab_width = |view: &View| width(&view.title()) + TAB_TRIMMINGS;
        let x = View::ALL.iter().take_while(|&&earlier| earlier != view).map(tab_width).sum();
        Rect { x, width: tab_width(&view), ..self.tabs }.intersection(self.tabs)
    }

    /// The editor's brushes, in two columns at the top of the side panel.
    pub(crate) fn palette(&self, app: &App) -> Vec<(Brush, Rect)> {
        let Some(inner) = self.side.map(|side| side.inner(BORDER)) else { return Vec::new() };
        let brushes = Brush::palette(app.map());
        let (rows, width) = (brushes.len().div_ceil(2) as u16, inner.width / 2);
        let place = |at: u16| Rect::new(inner.x + at / rows * width, inner.y + at % rows, width, 1);
        (0..).zip(brushes).map(|(at, brush)| (brush, place(at))).filter(|(_, area)| area.y < inner.bottom()).collect()
    }

    pub(crate) fn dialog(&self, app: &App, dialog: &Dialog) -> DialogLayout {
        let shape = match dialog {
            Dialog::Help { .. } => HELP,
            Dialog::Legend(_) => LEGEND,
            Dialog::Picker(_) => PICKER,
            Dialog::Menu(menu) => match &menu.items {
                Items::Offers(runs) => {
                    let runs = runs.len() as u16;
                    DialogShape {
                        above: OFFERS.above + CONCLUSION_ROWS * runs,
                        list: OFFERS.list * (runs + 1),
                        ..OFFERS
                    }
                }
                Items::Algorithms { .. } | Items::Sides(_) => DialogShape { list: Algorithm::ALL.len() as u16, ..MENU },
                _ => DialogShape { list: menu.len() as u16, ..MENU },
            },
            Dialog::Prompt(_) => PROMPT,
            Dialog::Confirm(_) => CONFIRM,
            Dialog::Message { text, .. } => {
                let lines = text.lines().take(MESSAGE.list.into()).map(|line| 1 + width(line) / MESSAGE_WRAP);
                DialogShape { list: lines.sum::<u16>().min(MESSAGE.list), ..MESSAGE }
            }
        };
        let room = Rect { y: self.tabs.y, height: self.status.y - self.tabs.y, ..self.title };
        let frame =
            room.centered(Constraint::Length(shape.width), Constraint::Length(shape.above + shape.list + BORDER_ROWS));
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
            list.height = beside.height.saturating_sub(LEGEND_KEY_ROWS + 1).max(2).min(form.rows.len() as u16);
        }
        let columns = 1 + usize::from(list.width >= WIDTH_FOR_TWO_HELP_COLUMNS);
        let rows = match dialog {
            Dialog::Help { .. } => {
                1 + keys::help(app.mode.contexts(&app.player))
                    .len()
                    .div_ceil(columns)
                    .saturating_sub(list.height.into())
            }
            Dialog::Legend(form) => form.rows.len(),
            Dialog::Menu(menu) => menu.len(),
            Dialog::Picker(picker) => picker.entries.len(),
            _ => 0,
        };
        DialogLayout { frame, above, list, beside, rows, columns }
    }
}

pub(crate) fn cell_rows(side: Rect) -> u16 {
    CELL_ROWS.into_iter().find(|&(least_height, _)| side.height >= least_height).map_or(0, |(_, rows)| rows)
}

pub(crate) fn queue_rows_below(below: Rect) -> u16 {
    LEAST_QUEUE_ROWS + u16::from(below.height > ROWS_FOR_LONG_QUEUE)
}

/// The width of the longest value that the map should come to hold.
fn value_digits(app: &App) -> u16 {
    let optimum = &app.player.stage.optimum;
    let most = optimum.problem().real(app.problem().budget().or(optimum.value(optimum.farthest())).unwrap_or(0));
    format!("{most:.*}", usize::from(optimum.problem().is_octile())).len() as u16
}

/// Rows for a queue and for code, each under a rule: all the code if there is room, else the lines that differ.
fn rows_below(app: &App, pane_height: u16) -> u16 {
    const FEWEST_LINES: u16 = 2;
    let (algorithms, problem) = (app.player.stage.algorithms(), app.problem());
    let all = algorithms.iter().map(|&algorithm| code::listing(algorithm, problem).len()).max().unwrap_or(0) as u16;
    let differing = (code::differences(&algorithms, problem).len() as u16).max(FEWEST_LINES);
    let (spare, queue_and_rule) = (pane_height.saturating_sub(LEAST_MAP_ROWS), LEAST_QUEUE_ROWS + 1);
    let map_is_small = usize::from(spare.saturating_sub(all)) >= SMALL_MAP_TILE_ROWS * app.map().rows();
    let whole = Some(queue_and_rule + 1 + all).filter(|_| map_is_small);
    let choices = [queue_and_rule + differing, queue_and_rule + FEWEST_LINES, LEAST_QUEUE_ROWS];
    whole.into_iter().chain(choices).find(|&rows| rows <= spare).unwrap_or(0)
}

/// What is left of the status line between the position and the speed. It keeps its place as the position changes.
fn timeline(app: &App, status: Rect) -> Rect {
    let (steps, beats) = (app.player.stage.explored(), app.player.length().unwrap_or(0));
    let words = match app.player.walks() {
        Some(_) => format!("{}{} · {}", Unit::Second.at(beats), out_of(Some(beats)), Unit::Step.at(steps)),
        None => Unit::Step.at(steps) + &out_of(Some(steps)),
    };
    let x = (width(&PlayState::Paused.label()) + width(&words) + STATUS_TRIMMINGS).min(status.width);
    Rect { x, width: status.width.saturating_sub(x + SPEED_WIDTH), ..status }
}

fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    let rows = rows.min(area.height);
    [Rect { height: area.height - rows, ..area }, Rect { y: area.bottom() - rows, height: rows, ..area }]
}

fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    [Rect { width: area.width - columns, ..area }, Rect { x: area.right() - columns, width: columns, ..area }]
}
