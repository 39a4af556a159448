//! Sharing out the room beside or under a map. The map comes first, then the queue and the code, then the cell.

use ratatui::layout::Rect;

use super::grid::value_digits;
use super::{graph, split_bottom};
use crate::app::{App, Mode};
use crate::map::MOST_DRAWN_NODES;
use crate::rules::ProblemKind;
use crate::search::{Algorithm, Search};
use crate::teach::{code, rounds};
use crate::words;

/// Each counts its heading. A queue is a line of text, or cards, or cards with a word under them; a cell has a line, or its history too.
const QUEUE_ROWS: [u16; 3] = [2, 3, 4];
const CELL_ROWS: [u16; 4] = [2, 3, 4, 7];
const FEWEST_CODE_ROWS: u16 = 4;
/// The rows that a graph would like, for a list and for ever larger tiles.
const GRAPH_ROWS: [u16; 3] = [7, 12, 20];
/// Layers take two thirds of a pane, and no fewer rows than this.
const LAYER_ROWS: u16 = 11;
/// A table of rounds has a row of names, and the latest rounds.
const ROUND_ROWS: [u16; 3] = [3, 5, 12];
/// A scoreboard, or the lines of a walk.
const RESULT_ROWS: u16 = 5;
/// A card of the queue has a row for its cell, one for its value, and one under it for a word.
pub(crate) const CARD_ROWS: u16 = 3;
/// The width of a queue entry's card and its gap, on a map whose cells have short names.
const CARD_WIDTH: u16 = 8;
/// A card has a blank on each side of its name, and then a gap.
const CARD_MARGIN: u16 = 3;

/// On an upright page: the most rows of a map, of a list of nodes and of a queue.
const PAGE_PICTURE_ROWS: u16 = 24;
const PAGE_LIST_ROWS: usize = 40;
const PAGE_QUEUE_ROWS: u16 = 13;
/// A figure has a row for each node and so many more: alone, and in a comparison.
const PAGE_FIGURE_ROWS: [u16; 2] = [10, 6];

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

/// Whether the queue has a row for each entry, to show its distance plus its estimate.
pub(crate) fn shows_sums(search: &Search) -> bool {
    search.algorithm() == Algorithm::AStar && search.problem().graph().is_some()
}

/// The rows that the queue takes at its longest, so that the panel under it stands still.
fn fullest_queue(app: &App, width: u16) -> u16 {
    let (problem, lanes) = (app.problem(), 0..app.player.runs.lanes().len());
    let peak = |lane: usize| match app.player.drawn(lane).algorithm().has_queue() {
        true => app.player.runs.score(lane).map_or(u64::MAX, |score| score.counters.peak_queue),
        // A round takes every node. On a screen, the table of rounds needs the rows more.
        false if app.is_page => problem.node_count() as u64,
        false => 1,
    };
    if lanes.clone().any(|lane| shows_sums(app.player.drawn(lane))) {
        return u16::try_from(lanes.map(peak).max().unwrap_or(0)).unwrap_or(u16::MAX).max(2).saturating_add(1);
    }
    let names = problem.nodes().take(MOST_DRAWN_NODES).map(|node| words::width(&problem.label(node)));
    let card_width = names.map(|name| name + CARD_MARGIN).fold(CARD_WIDTH, u16::max);
    let rows = lanes.map(peak).max().unwrap_or(0).div_ceil(((width + 1) / card_width).max(1).into());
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
        // A figure only gains by more room, and leaves the least that the queue needs.
        ProblemKind::Graph(_) if app.shows_figure() => {
            return pane.height.saturating_sub(RESULT_ROWS + 1).max(pane.height / 2);
        }
        ProblemKind::Graph(graph) => {
            let usual = pane.height.min((pane.height / 2).max(GRAPH_ROWS[most_rows.min(3) - 1]));
            return graph::rows_for(app, graph, pane, usual);
        }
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
        // A bare slide has no code.
        let listing = if app.is_presenting() { 0 } else { longest_listing(app) };
        budget.grow(&mut code, FEWEST_CODE_ROWS.min(listing));
        if app.player.cursor.is_some() {
            budget.grow_apart(&mut cell, CELL_ROWS[1]);
        }
        let most = code + budget.0;
        budget.grow(&mut code, listing.min(most));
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
        if shows_sums(app.player.drawn(0)) {
            let most = (queue + budget.0).saturating_sub(1);
            budget.grow_apart(&mut queue, fullest_queue(app, side.width).min(most));
        }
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

    /// Puts a picture at the top of `area`, and under it each panel in full. Also gives the area of the picture.
    pub(super) fn on_page(app: &App, area: Rect) -> (Rect, Self) {
        let map = match app.problem().graph() {
            Some(graph) if app.shows_figure() => {
                (graph.node_count() as u16 + PAGE_FIGURE_ROWS[usize::from(app.is_comparing())]).min(PAGE_PICTURE_ROWS)
            }
            Some(graph) => graph.node_count().min(PAGE_LIST_ROWS) as u16 + 1,
            None => picture_rows(app, Rect { height: PAGE_PICTURE_ROWS, ..area }, 3) + 1,
        };
        let room = Rect { height: map, ..area };
        let queue = match app.player.walks() {
            Some(_) => 2 * RESULT_ROWS,
            None => fullest_queue(app, area.width).clamp(RESULT_ROWS, PAGE_QUEUE_ROWS),
        };
        let has_rounds = !app.is_comparing() && rounds::suits(app.player.drawn(0));
        // A table has its heading, the names, the start, and at most a round for each node.
        let table = if has_rounds { app.problem().node_count() as u16 + 4 } else { 0 };
        let whole = Rect { y: room.bottom() + 1, height: queue + table, ..area };
        let [queue, cell] = split_bottom(whole, table);
        let has_code = !app.is_comparing() && !app.is_presenting() && app.player.walks().is_none();
        let code = Rect { y: whole.bottom() + 1, height: if has_code { longest_listing(app) } else { 0 }, ..area };
        (room, Self { whole, code, queue, cell: split_bottom(cell, table.saturating_sub(1))[1] })
    }

    /// The row under the lowest panel.
    pub(super) fn bottom(&self) -> u16 {
        if self.code.is_empty() { self.whole.bottom() } else { self.whole.bottom().max(self.code.bottom()) }
    }

    /// The code's and the queue's rows, for what takes their place.
    pub(crate) fn upper(&self) -> Rect {
        Rect { height: self.queue.bottom().saturating_sub(self.whole.y), ..self.whole }
    }
}
