//! What a reading of a file comes to: the map, its answer, and the flags that give it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::layout::{DialogLayout, LEGEND_RESULT_ROWS};
use crate::map::Node;
use crate::run::{Job, Preview, PreviewError};
use crate::teach::{Remark, Tag, Tone, summary};
use crate::ui::grid::Content;
use crate::ui::pen::{Pen, below, right_of, row};
use crate::words::{as_sentence, printable, t};

const MAP_GAP: u16 = 2;
const LEAST_MAP_WIDTH: u16 = 9;

type Outcome = Job<Result<Preview, PreviewError>>;

/// The last rows of the dialog.
pub(super) fn place(areas: &DialogLayout) -> Rect {
    Rect { y: areas.beside.bottom(), height: LEGEND_RESULT_ROWS, ..areas.above }.intersection(areas.frame)
}

pub(super) fn result(pen: &mut Pen<'_>, area: Rect, outcome: &Outcome, flags: String) {
    let remark = match outcome.result() {
        None => Remark::new(Tone::Pop, Tag::Working, t!("solving-edit")),
        Some(Ok(preview)) => answer(preview),
        Some(Err(cause)) => Remark::new(Tone::Bad, Tag::Warning, as_sentence(&cause.to_string())),
    };
    let flags = Line::styled(printable(&flags), pen.theme.aside());
    let spare = LEGEND_RESULT_ROWS.saturating_sub(1 + (flags.width() as u16).div_ceil(area.width.max(1)));
    pen.line(row(area, spare), pen.remark(&remark));
    pen.wrapped(below(area, spare + 1), vec![flags]);
}

pub(super) fn picture(pen: &mut Pen<'_>, area: Rect, outcome: &Outcome) {
    let area = right_of(area, MAP_GAP);
    if let Some(Ok(preview)) = outcome.result().filter(|_| area.width >= LEAST_MAP_WIDTH && area.height > 2) {
        super::preview(pen, preview.optimum().problem(), Content::Draft(preview), area, 2);
    }
}

fn answer(preview: &Preview) -> Remark {
    let (optimum, problem) = (preview.optimum(), preview.optimum().problem());
    let is_wall = |node: Node| problem.terrain(node).is_some_and(|terrain| terrain.cost.is_none());
    let walled = [("start", problem.origins()), ("goal", problem.targets())]
        .into_iter()
        .find(|(_, ends)| !ends.is_empty() && ends.iter().all(|&node| is_wall(node)) && optimum.best().is_none());
    match walled {
        Some((name, ends)) => {
            Remark::new(Tone::Bad, Tag::NoPath, t!("legend-walled", name, cell = problem.place_label(ends[0])))
        }
        None if optimum.problem().has_goal() && optimum.best().is_none() => {
            Remark::new(Tone::Plain, Tag::NoPath, summary::answer(preview))
        }
        None => Remark::new(Tone::Good, Tag::Live, summary::answer(preview)),
    }
}
