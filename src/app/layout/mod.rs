//! Where everything stands on the screen: one pure function for drawing, scrolling and mouse hits.

mod dialog;
mod panels;

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout as Split, Rect, Size};

pub(crate) use dialog::{CONCLUSION_ROWS, DialogLayout, LEGEND_RESULT_ROWS};
pub(crate) use panels::Panels;

use super::player::camera::Viewport;
use super::status::{PlayState, Unit, out_of};
use super::{App, Mode, View};
use crate::map::Brush;
use crate::teach::lesson;
use crate::words::width;

pub(crate) const LEAST_SIZE: Size = Size::new(44, 14);
/// From this height on there is air between the parts, and from this width on a sentence takes a row less.
const ROOMY: Size = Size::new(110, 34);

/// The rows for the sentence. A lesson and a question get more, on a screen that is high enough.
const CAPTION_ROWS: u16 = 3;
const LESSON_ROWS: u16 = 5;

const QUESTION_ROWS: u16 = 4;
const HEIGHT_FOR_QUESTION: u16 = 27;
const HEIGHT_FOR_LONG_LEGEND: u16 = 22;

/// Narrower than this, the map has the screen to itself. Otherwise the side panel takes about a third of it.
const WIDTH_FOR_SIDE: u16 = 72;
const SIDE_WIDTHS: RangeInclusive<u16> = 38..=60;
/// The magnifier takes so many fifths of a pane that is at least so wide, and no more room than this.
const LENS_FIFTHS: u16 = 2;
const WIDTH_FOR_LENS: u16 = 36;
const MOST_LENS: Size = Size::new(48, 27);

/// On a larger map the work view makes as much room for pops as for values, without a look at them.
const MOST_COUNTED_CELLS: usize = 2_500;

/// Around a view's title, its number and spaces; on the right of the timeline, the speed; before it, chip and gaps.
const TAB_TRIMMINGS: u16 = 4;
const SPEED_WIDTH: u16 = 13;
const STATUS_TRIMMINGS: u16 = 6;

/// One map, and the panels that belong to its run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pane {
    /// Only maps that stand side by side have one.
    pub heading: Rect,
    pub room: Rect,
    pub viewport: Viewport,
    /// The magnifier, where the map is too small for values.
    pub lens: Option<Viewport>,
    pub panels: Panels,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub title: Rect,
    pub tabs: Rect,
    pub panes: Vec<Pane>,
    pub legend: Rect,
    pub caption: Rect,
    pub status: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    screen: Rect,
}

impl Pane {
    fn new(app: &App, heading: Rect, room: Rect, panels: Panels) -> Self {
        let (size, digits) = (app.map().size(), value_digits(app));
        let within = |room: Rect| Viewport::new(room, size, digits, app.player.camera);
        if within(room).shows_values() || room.width < WIDTH_FOR_LENS {
            return Self { heading, room, viewport: within(room), lens: None, panels };
        }
        // It gives up a third of that, rather than make the whole map smaller.
        let most = (room.width / 5 * LENS_FIFTHS).min(MOST_LENS.width);
        let spare = Some(room.width.saturating_sub(within(room).area.width + within(room).scale.gutter(size) + 1))
            .filter(|&spare| spare >= most * 2 / 3);
        let [room, beside] = split_right(room, spare.unwrap_or(most).min(most));
        let glass = Rect { x: beside.x + 1, width: beside.width - 1, ..beside }
            .centered_vertically(Constraint::Length(MOST_LENS.height.min(beside.width / 2 + 1)));
        Self {
            heading,
            room,
            viewport: within(room),
            lens: Some(Viewport::magnifier(glass, size, digits, app.inspected())),
            panels,
        }
    }
}

impl Layout {
    /// `None` in a window that is too small.
    pub(crate) fn of(app: &App) -> Option<Self> {
        if app.size.width < LEAST_SIZE.width || app.size.height < LEAST_SIZE.height {
            return None;
        }
        let (screen, lanes) = (Rect::from((Default::default(), app.size)), app.player.runs.lanes().len() as u16);
        let (is_wide, air) = (screen.width >= ROOMY.width, u16::from(screen.height >= ROOMY.height));
        let text_rows = match (dialog::rows_under_map(app), &app.mode) {
            (Some(rows), _) => rows.min(screen.height / 2 - 2),
            (_, Mode::Lesson(course)) => {
                let (columns, most) = (screen.width - 2, screen.height / 2 - 2);
                let needed = 1 + lesson::rows_for(&course.page().paragraphs(columns, most - 1), columns);
                needed.max(LESSON_ROWS - u16::from(is_wide)).min(most)
            }
            (_, Mode::Predict(_) | Mode::Review(_)) if screen.height >= HEIGHT_FOR_QUESTION => QUESTION_ROWS,
            _ => (CAPTION_ROWS - u16::from(is_wide)).max(lanes),
        };
        let bar = u16::from(!app.is_presenting());
        let rows = [bar, bar, (air * bar).max((!app.gives_hints()).into())]
            .map(Constraint::Length)
            .into_iter()
            .chain([Constraint::Fill(1)]);
        let rows = rows.chain(
            [air, text_rows, bar, bar.max((app.dialog.is_some() || app.is_composing).into())].map(Constraint::Length),
        );
        let [title, tabs, _, body, _, caption, status, footer] = Split::vertical(rows).areas(screen);

        let pane_count = match app.mode {
            Mode::Review(_) => 2,
            Mode::Edit(_) => 1,
            _ => lanes,
        };
        let has_two_rows = screen.height >= HEIGHT_FOR_LONG_LEGEND
            && (pane_count == 1 || !is_wide)
            && dialog::rows_under_map(app).is_none();
        let [above, legend] = split_bottom(body, bar * (1 + u16::from(has_two_rows)));
        let (panes, legend) = if pane_count == 1 && !app.is_presenting() {
            let side_width = (screen.width / 3 + 2).clamp(*SIDE_WIDTHS.start(), *SIDE_WIDTHS.end());
            let [room, side] = split_right(above, if screen.width < WIDTH_FOR_SIDE { 0 } else { side_width });
            // On a wide screen the legend keeps to the map, and the side panel runs on beside it.
            let (side, legend) = if is_wide {
                (Rect { height: body.height, ..side }, Rect { width: room.width, ..legend })
            } else {
                (side, legend)
            };
            let side = Rect { x: side.x + 1, width: side.width.saturating_sub(1 + u16::from(is_wide)), ..side };
            (vec![Pane::new(app, Rect::default(), room, Panels::beside(app, side))], legend)
        } else {
            let width = above.width / pane_count;
            let pane = |at: u16| {
                let frame = Rect { x: above.x + at * width, width, ..above };
                let [heading, rest] = split_bottom(frame, frame.height - u16::from(pane_count > 1));
                let panels = Panels::under(app, Rect { x: rest.x + 1, width: width - 2, ..rest });
                let room = Rect { height: rest.height - panels.whole.height, ..rest };
                Pane::new(app, Rect { x: heading.x + 1, width: width - 2, ..heading }, room, panels)
            };
            ((0..pane_count).map(pane).collect(), legend)
        };
        Some(Self { title, tabs, panes, legend, caption, status, timeline: timeline(app, status), footer, screen })
    }

    pub(crate) fn tab(&self, view: View) -> Rect {
        let tab_width = |view: &View| width(&view.title()) + TAB_TRIMMINGS;
        let x = View::ALL.iter().take_while(|&&earlier| earlier != view).map(tab_width).sum();
        Rect { x, width: tab_width(&view), ..self.tabs }.intersection(self.tabs)
    }

    /// The editor's brushes, in two columns at the top of the side panel.
    pub(crate) fn palette(&self, app: &App) -> Vec<(Brush, Rect)> {
        let (side, brushes) = (self.panes[0].panels.whole, Brush::palette(app.map()));
        let (rows, width) = (brushes.len().div_ceil(2) as u16, side.width / 2);
        let place = |at: u16| Rect::new(side.x + at / rows * width, side.y + 1 + at % rows, width, 1);
        (0..).zip(brushes).map(|(at, brush)| (brush, place(at))).filter(|(_, area)| area.y < side.bottom()).collect()
    }
}

/// The width of the longest value that the map should come to hold.
fn value_digits(app: &App) -> u16 {
    let (runs, problem) = (&app.player.runs, app.player.runs.problem());
    match app.player.view() {
        View::Reach => return 1,
        View::Work if app.map().size().area() <= MOST_COUNTED_CELLS => {
            let ends = runs.lanes().iter().map(|lane| lane.ending().map_or(lane.shown(), |ending| ending));
            let pops = ends.flat_map(|run| runs.map().size().cells().map(|cell| run.pops(cell)));
            return pops.max().unwrap_or(0).to_string().len() as u16;
        }
        _ => {}
    }
    let farthest = runs.optimum().and_then(|optimum| optimum.value(optimum.farthest()));
    // Until the map is solved, a way across it is the best guess.
    let across = || (problem.size().rows + problem.size().cols) as f64;
    let most = app.problem().budget().or(farthest).map_or_else(across, |value| problem.real(value));
    format!("{most:.*}", usize::from(problem.is_octile())).len() as u16
}

/// What is left of the status line between the position and the speed. It keeps its place as the position changes.
fn timeline(app: &App, status: Rect) -> Rect {
    let (steps, beats) = (app.player.runs.explored(), app.player.length().unwrap_or(0));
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
