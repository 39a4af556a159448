//! Sharing out the room beside or under a map. The map comes first, then the queue and the code, then the cell.

use ratatui::layout::Rect;

use super::grid::value_digits;
use super::split_bottom;
use crate::app::{App, Mode};
use crate::rules::ProblemKind;
use crate::teach::{code, rounds};

/// Each counts its heading. A queue is a line of text, or cards, or cards with a word under them; a cell has a line, or its history too.
const QUEUE_ROWS: [u16; 3] = [2, 3, 4];
const CELL_ROWS: [u16; 4] = [2, 3, 4, 7];
const FEWEST_CODE_ROWS: u16 = 4;
/// The rows that a graph would like, for a list and for ever larger tiles.
const GRAPH_ROWS: [u16; 3] = [7, 12, 20];
/// Layers take two thirds of a pane, and no fewer rows than this.
const LAYER_ROWS: u16 = 10;
/// A table of rounds has a row of names, and the latest rounds.
const ROUND_ROWS: [u16; 3] = [3, 5, 12];
/// A scoreboard, or the lines of a walk.
const RESULT_ROWS: u16 = 5;
/// A card of the queue has a row for its cell, one for its value, and one under it for a word.
pub(crate) const CARD_ROWS: u16 = 3;
/// The width of a queue entry's card and its gap, on a map whose cells have short names.
const CARD_WIDTH: u16 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Panels {
    pub whole: Rect,
    pub code: Rect,
    pub queue: Rect,
    pub cell: Rect,
}

/// Grants wishes for more rows, in the order in which they are made.
struct Budget(u16);

impl Budget {
    fn grow(&mut self, rows: &mut u16, to: u16) {
        if let Some(left) = self.0.checked_sub(to.saturating_sub(*rows)) {
            self.0 = left;
            *rows = to.max(*rows);
        }
    }

    /// Like `grow`, for a panel that needs a blank row above it.
    fn grow_apart(&mut self, rows: &mut u16, to: u16) {
        self.grow(rows, to + 1);
    }
}

fn longest_listing(app: &App) -> u16 {
    let lines = |&algorithm: &_| code::listing(algorithm, app.problem()).len() as u16;
    app.player.runs.algorithms().iter().map(lines).max().unwrap_or(0) + 1
}

/// The rows that the queue takes at its longest, so that the panel under it stands still.
fn fullest_queue(app: &App, width: u16) -> u16 {
    let peak = app.player.runs.score(0).map_or(u64::MAX, |score| score.counters.peak_queue);
    let peak = if app.player.drawn(0).algorithm().has_queue() { peak } else { 1 };
    let rows = peak.div_ceil(((width + 1) / CARD_WIDTH).max(1).into());
    u16::try_from(rows).unwrap_or(u16::MAX).saturating_mul(CARD_ROWS).saturating_add(1)
}

/// The rows of a scoreboard, a walk's lines or a program's output, where that stands under the maps.
fn result_rows(app: &App, pane: Rect) -> Option<u16> {
    match &app.mode {
        Mode::Review(review) if app.player.position() == 0 => {
            Some(review.own_lines.len().max(review.right_lines.len()).min(u8::MAX.into()) as u16 + 1)
        }
        _ if app.player.walks().is_some() => Some(RESULT_ROWS.max(pane.height / 3)),
        _ => (app.is_comparing() && app.player.runs.is_finished()).then_some(RESULT_ROWS),
    }
}

/// The rows of `pane` that the picture can use, if no tile is to be higher than `most_rows`.
fn picture_rows(app: &App, pane: Rect, most_rows: usize) -> u16 {
    let grid = match app.problem().kind() {
        ProblemKind::Graph(_) => return pane.height.min((pane.height / 2).max(GRAPH_ROWS[most_rows.min(3) - 1])),
        ProblemKind::Grid(grid) => grid,
    };
    let size = grid.map().size();
    let tile_width = usize::from(pane.width) / size.cols;
    // A tile is at most half as many rows high as it is columns wide.
    match tile_width.div_ceil(2) {
        _ if grid.stack().layer_count() > 1 => pane.height.min((pane.height * 2 / 3).max(LAYER_ROWS)),
        _ if tile_width <= value_digits(app, grid).into() => pane.height * 3 / 5,
        rows => (size.rows * rows.clamp(1, most_rows) + usize::from(most_rows == 1)).min(pane.height.into()) as u16,
    }
}

impl Panels {
    /// Stacks the panels from the top of `whole`. The queue and the cell panel each begin with a blank row.
    fn stacked(whole: Rect, [code, queue, cell]: [u16; 3]) -> Self {
        let place = |y: u16, rows: u16| Rect { y: whole.y + y, height: rows, ..whole };
        let apart = |y: u16, rows: u16| place(y + rows.min(1), rows.saturating_sub(1));
        Self { whole, code: place(0, code), queue: apart(code, queue), cell: apart(code + queue, cell) }
    }

    pub(super) fn beside(app: &App, side: Rect) -> Self {
        let mut budget = Budget(side.height);
        let [mut code, mut queue, mut cell] = [0; 3];
        budget.grow_apart(&mut queue, QUEUE_ROWS[0]);
        budget.grow(&mut code, FEWEST_CODE_ROWS);
        if app.player.cursor.is_some() {
            budget.grow_apart(&mut cell, CELL_ROWS[1]);
        }
        let most = code + budget.0;
        budget.grow(&mut code, longest_listing(app).min(most));
        let has_rounds = app.player.cursor.is_none() && rounds::suits(app.player.drawn(0));
        let [few, more, all] = ROUND_ROWS.map(|rows| rows * u16::from(has_rounds));
        if has_rounds {
            budget.grow_apart(&mut cell, few);
        }
        budget.grow_apart(&mut queue, QUEUE_ROWS[1]);
        if has_rounds {
            for rows in few..=more {
                budget.grow_apart(&mut cell, rows);
            }
        }
        budget.grow_apart(&mut queue, QUEUE_ROWS[2]);
        for &rows in &CELL_ROWS[..3] {
            budget.grow_apart(&mut cell, rows);
        }
        let most = (queue + budget.0).saturating_sub(1);
        budget.grow_apart(&mut queue, fullest_queue(app, side.width).min(most));
        for rows in CELL_ROWS[2]..=all.max(CELL_ROWS[3]) {
            budget.grow_apart(&mut cell, rows);
        }
        Self::stacked(side, [code, queue, cell])
    }

    /// Puts the panels at the foot of `pane`, in the rows that its map can spare. Also gives the area left for the map.
    pub(super) fn under(app: &App, pane: Rect) -> (Rect, Self) {
        let for_map = |most_rows: usize| picture_rows(app, pane, most_rows);
        let [mut map, mut code, mut queue] = [for_map(1), 0, 0];
        let mut budget = Budget(pane.height - map);
        budget.grow_apart(&mut queue, QUEUE_ROWS[0]);
        if let Some(rows) = result_rows(app, pane) {
            let most = (queue + budget.0).min(pane.height * 3 / 5).saturating_sub(1);
            budget.grow_apart(&mut queue, rows.min(most));
        } else if app.is_presenting() {
            budget.grow_apart(&mut queue, QUEUE_ROWS[2]);
        } else if app.is_comparing() && pane.width > app.size.width / 2 {
            // Runs that stand under each other have no rows for code.
            for rows in 2..=3 {
                budget.grow(&mut map, for_map(rows));
            }
            budget.grow_apart(&mut queue, QUEUE_ROWS[1]);
        } else {
            let differing = code::differences(&app.player.runs.algorithms(), app.problem()).len() as u16 + 1;
            budget.grow(&mut map, for_map(2));
            budget.grow_apart(&mut code, RESULT_ROWS.saturating_sub(queue));
            let most = (code + budget.0).saturating_sub(1);
            budget.grow_apart(&mut code, differing.max(FEWEST_CODE_ROWS).min(most));
            budget.grow(&mut map, for_map(3));
            budget.grow(&mut map, for_map(4));
            budget.grow(&mut map, for_map(5));
            budget.grow_apart(&mut queue, QUEUE_ROWS[1]);
            budget.grow_apart(&mut queue, QUEUE_ROWS[2]);
            budget.grow(&mut map, for_map(6));
            budget.grow_apart(&mut code, longest_listing(app));
        }
        let [room, rest] = split_bottom(pane, code + queue);
        // The first panel's blank row parts it from the map.
        let panels =
            Self::stacked(split_bottom(rest, rest.height - code.min(1))[1], [code.saturating_sub(1), queue, 0]);
        let [_, whole] = split_bottom(rest, rest.height.saturating_sub(1));
        (room, Self { whole, ..panels })
    }

    /// The code's and the queue's rows, for what takes their place.
    pub(crate) fn upper(&self) -> Rect {
        Rect { height: self.queue.bottom().saturating_sub(self.whole.y), ..self.whole }
    }
}
