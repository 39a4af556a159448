//! What is known about one cell.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::{Pen, padded};
use crate::app::App;
use crate::map::{Cell, Map};
use crate::search::{Phase, Search};
use crate::teach::amount;
use crate::words::count;

/// Under a rule of its own.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let (map, cell) = (search.grid(), app.inspected());
    let inner = padded(pen.section(area, &format!("Cell {cell} · {}", map.terrain(cell).name())));
    let amount = |value: u32| amount(map.rules(), value);
    let holds = match (search.value(cell), search.parent(cell)) {
        (Some(value), Some(parent)) => {
            format!("{}, parent {parent}{}", amount(value), if search.was_corrected(cell) { ", corrected" } else { "" })
        }
        (Some(value), None) => format!("{}: the search starts here", amount(value)),
        (None, _) if map.cost(cell).is_none() => "never entered".to_owned(),
        (None, _) if search.is_finished() => "never reached".to_owned(),
        (None, _) => "not reached yet".to_owned(),
    };
    let standing = match (app.stage.optimum.value(cell), search.phase(cell)) {
        (Some(best), _) if search.is_finished() && app.stage.optimum.is_wrong_in(search, cell) => {
            format!("✗ should be {}", amount(best))
        }
        (_, Phase::Untouched) => entry_cost(map, cell),
        (_, Phase::Queued) => "in the queue".to_owned(),
        (_, Phase::QueuedAgain) => "in the queue again".to_owned(),
        (_, Phase::Done) if search.pops(cell) == 0 => "guarded: not queued".to_owned(),
        (_, Phase::Done) => format!("popped {}", count(search.pops(cell), "time")),
    };
    let mut lines = vec![Line::from(Span::styled(holds, pen.theme.strong()))];
    if inner.height > 2 {
        let cost = Some(entry_cost(map, cell)).filter(|cost| *cost != standing).unwrap_or_default();
        lines.extend([
            Line::from(standing),
            Line::from(cost),
            Line::from(pen.prose("[w] every offer   [h] [j] [k] [l] other cells")),
        ]);
    } else {
        lines.push(Line::from(pen.prose(&format!("{standing:24}  [w] why"))));
    }
    pen.lines(inner, lines);
}

pub(crate) fn entry_cost(map: &Map, cell: Cell) -> String {
    match (map.cost(cell), map.guard(cell)) {
        (None, _) => String::new(),
        (Some(cost), Some(_)) => format!("costs {}, guarded", amount(map.rules(), cost)),
        (Some(cost), None) => format!("costs {} to enter", amount(map.rules(), cost)),
    }
}
