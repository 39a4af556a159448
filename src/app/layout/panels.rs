//! Sharing out the room beside or under a map. The map comes first, then the queue and the code, then what teaches more.

use ratatui::layout::Rect;

use super::{split_bottom, value_digits};
use crate::app::App;
use crate::teach::code;

/// Each counts its heading. A queue is a line of text, or cards; a cell has a line, or its history too.
const QUEUE_ROWS: [u16; 3] = [2, 3, 5];
const CELL_ROWS: [u16; 3] = [2, 5, 7];
const FEWEST_CODE_ROWS: u16 = 3;
const LEAST_SIDE_CODE_ROWS: u16 = 11;
/// A scoreboard, or the lines of a walk.
const RESULT_ROWS: u16 = 5;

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
            (self.0, *rows) = (left, to.max(*rows));
        }
    }
}

fn longest_listing(app: &App) -> u16 {
    let lines = |&algorithm: &_| code::listing(algorithm, app.problem()).len() as u16;
    app.player.runs.algorithms().iter().map(lines).max().unwrap_or(0) + 1
}

impl Panels {
    fn stacked(whole: Rect, [queue, cell]: [u16; 2]) -> Self {
        let [rest, cell] = split_bottom(whole, cell);
        let [code, queue] = split_bottom(rest, queue);
        Self { whole, code, queue, cell }
    }

    pub(super) fn beside(app: &App, side: Rect) -> Self {
        let (mut budget, listing) = (Budget(side.height), longest_listing(app));
        let [mut code, mut queue, mut cell] = [0; 3];
        budget.grow(&mut queue, QUEUE_ROWS[0]);
        budget.grow(&mut code, listing.min(LEAST_SIDE_CODE_ROWS).min(budget.0));
        budget.grow(&mut cell, CELL_ROWS[0]);
        budget.grow(&mut queue, QUEUE_ROWS[1]);
        let most = code + budget.0;
        budget.grow(&mut code, listing.min(most));
        budget.grow(&mut queue, QUEUE_ROWS[2]);
        budget.grow(&mut cell, CELL_ROWS[1]);
        budget.grow(&mut code, listing + 1);
        budget.grow(&mut cell, CELL_ROWS[2]);
        Self::stacked(side, [queue + budget.0, cell])
    }

    /// At the foot of `pane`, in the rows that its map can spare.
    pub(super) fn under(app: &App, pane: Rect) -> Self {
        let size = app.map().size();
        let tile_width = usize::from(pane.width + 1) / size.cols;
        // As high as its tiles can be, given their width.
        let for_map = |most_rows: usize| match tile_width / 2 {
            _ if tile_width <= value_digits(app).into() => pane.height * 3 / 5,
            rows => (size.rows * rows.clamp(1, most_rows) + 1).min(pane.height.into()) as u16,
        };
        let [mut code, mut queue] = [0; 2];
        let mut budget = Budget(pane.height - for_map(1));
        budget.grow(&mut queue, QUEUE_ROWS[0]);
        if app.is_presenting() {
            budget.grow(&mut queue, QUEUE_ROWS[2] - 1);
            return Self::stacked(split_bottom(pane, queue)[1], [queue, 0]);
        }
        let mut map = for_map(1);
        budget.grow(&mut map, for_map(2));
        budget.grow(&mut code, FEWEST_CODE_ROWS.max(RESULT_ROWS - queue));
        let differing = code::differences(&app.player.runs.algorithms(), app.problem()).len() as u16 + 1;
        budget.grow(&mut code, differing);
        budget.grow(&mut map, for_map(3));
        budget.grow(&mut queue, QUEUE_ROWS[1]);
        budget.grow(&mut map, for_map(5));
        budget.grow(&mut code, longest_listing(app));
        Self::stacked(split_bottom(pane, code + queue)[1], [queue, 0])
    }

    /// All but the cell's, for what takes the place of the code and the queue.
    pub(crate) fn upper(&self) -> Rect {
        Rect { height: self.code.height + self.queue.height, ..self.whole }
    }
}
