//! Where everything stands on the screen: one pure function for drawing, scrolling and mouse hits.
//!
//! ```text
//! title · facts            tabs  badge     The tabs take the second row where the first is too short.
//!
//! map                      code
//!                          queue           Side by side, each run has a map with these panels under it.
//!                          cell
//!
//! legend
//!
//! sentence                                 A long one takes the blank rows around it.
//!
//! step N  timeline                speed
//! keys
//! ```

mod dialog;
mod drawing;
mod graph;
mod grid;
mod layers;
mod memo;
mod panels;
mod panes;
mod title_bar;

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect, Size};

pub(crate) use dialog::{CONCLUSION_ROWS, DialogLayout, HELP_COLUMN_GAP, LEGEND_RESULT_ROWS};
pub(crate) use drawing::{Drawing, DrawnEdge, Heading, Stroke, distance_width};
pub(crate) use graph::{GraphForm, GraphPane};
pub(crate) use grid::GridPane;
pub(crate) use layers::LayerPane;
pub(crate) use memo::Memo;
pub(crate) use panels::{CARD_ROWS, Panels, shows_sums};
pub(crate) use panes::{Pane, Picture};
pub(crate) use title_bar::TitleBar;

use super::command::GraphCommand;
use super::modes::edit::Tool;
use super::status::{PlayState, Unit, out_of};
use super::{App, Mode};
use crate::map::Brush;
use crate::teach::lesson;
use crate::words::width;

pub(crate) const LEAST_SIZE: Size = Size::new(44, 14);
/// The screen heights that earn a blank row: around the legend, under the sentence, and under a header of two rows.
const HEIGHTS_FOR_GAPS: [u16; 3] = [20, 28, 34];

/// The rows for the sentence. A lesson and a question get more.
const CAPTION_ROWS: u16 = 2;
const LESSON_ROWS: u16 = 3;
const QUESTION_ROWS: u16 = 3;

/// The rows for the legend of a wide page. That of an upright page takes as many as it needs.
const PAGE_LEGEND_ROWS: u16 = 2;
/// The row of the side panel at which the buttons for a whole graph begin. They stay there whatever is selected.
pub(crate) const GENERAL_BUTTONS_ROW: u16 = 8;
/// The blank columns on each side of the timeline.
const TIMELINE_GAP: u16 = 2;
/// The longest speed, between its two keys.
const SPEED_WIDTH: u16 = 12;

pub(crate) struct Layout {
    pub title_bar: TitleBar,
    pub panes: Vec<Pane>,
    pub legend: Rect,
    /// The area of the sentence and the blank rows around it. Of those rows, `caption_gap` are above it.
    pub caption: Rect,
    pub caption_gap: u16,
    pub status: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    pub screen: Rect,
}

impl Layout {
    /// `None` in a window that is too small.
    pub(crate) fn of(app: &App) -> Option<Self> {
        if app.size.width < LEAST_SIZE.width || app.size.height < LEAST_SIZE.height {
            return None;
        }
        let screen = Rect::from((Default::default(), app.size));
        let page = screen.inner(Margin::new(1, 0));
        let [gap, low_gap, high_gap] = HEIGHTS_FOR_GAPS.map(|least| u16::from(screen.height >= least));
        let bar = u16::from(!app.is_presenting());
        let top = if app.is_presenting() { u16::from(!app.gives_hints()) } else { 2 };
        let footer_rows = bar.max((app.dialog.is_some() || app.key_trouble.is_some()).into());
        // What stands under the map takes the legend's row before any of the map's.
        let is_asking = matches!(app.mode, Mode::Predict(_)) && low_gap == 0;
        let has_legend = dialog::rows_under_map(app).is_none() && !is_asking;
        // The colours of a figure need their legend even on a bare slide.
        let legend_row = bar.max(app.shows_figure().into());
        let on_screen = [
            Constraint::Length(top),
            Constraint::Length(high_gap * bar),
            Constraint::Fill(1),
            Constraint::Length(gap * legend_row),
            Constraint::Length(legend_row * u16::from(has_legend)),
            Constraint::Length(gap + (text_rows(app, page) + high_gap).max(CAPTION_ROWS + low_gap.max(1 - gap))),
            Constraint::Length(bar),
            Constraint::Length(footer_rows),
        ];
        let legend_rows = legend_row * PAGE_LEGEND_ROWS;
        let body_rows = screen.height - legend_row - legend_rows;
        let on_page = [0, 0, body_rows, legend_row, legend_rows, 0, 0, 0].map(Constraint::Length);
        let [top, _, body, _, legend, caption, status, footer] =
            Split::vertical(if app.is_page { on_page } else { on_screen }).areas(page);
        let title_bar = TitleBar::new(app, Rect { height: top.height * bar, ..top });
        let (panes, timeline) = (panes::panes(app, body), timeline(app, status));
        let legend = match panes.last().filter(|_| app.is_page && screen.width < panes::WIDTH_FOR_SIDE) {
            Some(last) => split_bottom(page, page.height.saturating_sub(last.panels.bottom() + 1))[1],
            None => legend,
        };
        Some(Self { title_bar, panes, legend, caption, caption_gap: gap, status, timeline, footer, screen })
    }

    /// Whether the app shows a graph as a list.
    pub(crate) fn lists_graph(app: &App) -> bool {
        Self::of(app).is_some_and(|layout| layout.panes[0].is_list())
    }

    /// The editor's brushes, in two columns at the top of the side panel.
    pub(crate) fn palette(&self, app: &App) -> Vec<(Brush, Rect)> {
        let Some(Tool::Grid(editor)) = app.mode.tool() else { return Vec::new() };
        let (side, brushes) = (self.panes[0].panels.whole, Brush::palette(&editor.grid));
        let (rows, width) = (brushes.len().div_ceil(2) as u16, side.width / 2);
        let place = |at: u16| Rect::new(side.x + at / rows * width, side.y + 1 + at % rows, width, 1);
        (0..).zip(brushes).map(|(at, brush)| (brush, place(at))).filter(|(_, area)| area.y < side.bottom()).collect()
    }

    /// The buttons of a graph's editor, in two groups. Each group has a row above it for its heading.
    pub(crate) fn buttons(&self, app: &App) -> Vec<(GraphCommand, Rect)> {
        let Some(Tool::Graph(editor)) = app.mode.tool() else { return Vec::new() };
        let (side, [own, general]) = (self.panes[0].panels.whole, editor.buttons());
        let own = own.iter().zip(1..);
        let rows = own.chain(general.iter().zip(GENERAL_BUTTONS_ROW + 1..)).filter(|&(_, row)| row < side.height);
        rows.map(|(&command, row)| (command, Rect { y: side.y + row, height: 1, ..side })).collect()
    }
}

/// The rows that the sentence, or what takes its place, usually needs.
fn text_rows(app: &App, page: Rect) -> u16 {
    let most = page.height / 2 - 2;
    match (dialog::rows_under_map(app), &app.mode) {
        (Some(rows), _) => (rows - 1).min(most - 1),
        (_, Mode::Lesson(course)) => {
            let needed = 1 + lesson::rows_for(&course.page().paragraphs(page.width, most - 1), page.width);
            needed.max(LESSON_ROWS).min(most)
        }
        (_, Mode::Predict(_) | Mode::Review(_)) => QUESTION_ROWS,
        _ => CAPTION_ROWS.max(app.player.runs.lanes().len() as u16),
    }
}

/// What is left of the status line between the position and the speed. It keeps its place as the position changes.
fn timeline(app: &App, status: Rect) -> Rect {
    let (steps, beats) = (app.player.runs.explored(), app.player.length().unwrap_or(0));
    let words = match app.player.walks() {
        Some(_) => format!("{}{} · {}", Unit::Second.at(beats), out_of(Some(beats)), Unit::Step.at(steps)),
        None => Unit::Step.at(steps) + &out_of(Some(steps)),
    };
    let x = (width(&words) + TIMELINE_GAP).min(status.width);
    let after = TIMELINE_GAP + width(&PlayState::Paused.label()) + SPEED_WIDTH;
    Rect { x: status.x + x, width: (status.width - x).saturating_sub(after), ..status }
}

fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    let rows = rows.min(area.height);
    [Rect { height: area.height - rows, ..area }, Rect { y: area.bottom() - rows, height: rows, ..area }]
}

fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    [Rect { width: area.width - columns, ..area }, Rect { x: area.right() - columns, width: columns, ..area }]
}
