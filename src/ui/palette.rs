//! The side panel of a grid's editor: its brushes, and the map's settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::grid::{Look, Terrains, swatch};
use super::pen::{Pen, below, wrapped_rows};
use super::{inspector, theme};
use crate::app::App;
use crate::app::layout::Layout;
use crate::app::modes::edit::grid::GridEditor;
use crate::map::{Brush, Kind, Meaning, YOU};
use crate::run::Preview;
use crate::teach::cell;
use crate::words::t;

const SWATCH_WIDTH: usize = 3;
/// A palette at least this high has a blank row between its sections.
const HEIGHT_FOR_AIR: u16 = 14;

pub(crate) fn draw(
    pen: &mut Pen<'_>,
    app: &App,
    editor: &GridEditor,
    answer: Option<&Preview>,
    layout: &Layout,
    side: Rect,
) {
    let Some(grid) = app.problem().grid() else { return };
    let (map, theme) = (&editor.grid, pen.theme);
    let inner = pen.section(side, &t!("brushes-heading"));
    let terrains = Terrains::of(map);
    let palette = layout.palette(app);
    for &(brush, area) in &palette {
        let (look, name) = match brush {
            Brush::Start => {
                (if map.kind(map.start()) == Kind::You { terrains.symbol(YOU) } else { Look::START }, t!("brush-start"))
            }
            Brush::Goal => (Look::goal_of(grid), t!("brush-goal")),
            Brush::Paint(_, Meaning::Start) => (Look::START, t!("brush-more-starts")),
            Brush::Paint(_, Meaning::Goal) => (Look::GOAL, t!("brush-more-goals")),
            Brush::Paint(symbol, meaning) => {
                match (map.tileset().find(symbol).filter(|_| map.rules().names_terrains()), meaning) {
                    (Some(terrain), _) if terrain.kind == Kind::Rough => {
                        (terrains.symbol(terrain.id), terrain.name_and_cost())
                    }
                    (Some(terrain), _) => (terrains.symbol(terrain.id), terrain.name()),
                    (None, Meaning::Cost(cost)) => (Terrains::of_meaning(symbol, meaning), t!("meaning-cost", cost)),
                    (None, _) => (Terrains::of_meaning(symbol, meaning), t!("terrain", name = meaning.to_string())),
                }
            }
        };
        let is_chosen = brush == editor.brush;
        let sample = Line::from(swatch(theme, &look));
        let pad = " ".repeat(SWATCH_WIDTH.saturating_sub(sample.width()));
        let mut spans = vec![Span::styled(
            format!("{} {} ", if is_chosen { '▶' } else { ' ' }, app.brush_key(editor, brush).unwrap_or(' ')),
            theme.key(),
        )];
        spans.extend(sample.spans);
        spans.extend([
            Span::raw(pad),
            Span::styled(name, if is_chosen { theme.chip(theme::BRAND) } else { Default::default() }),
        ]);
        pen.line(area, spans);
    }

    let air = u16::from(side.height >= HEIGHT_FOR_AIR);
    let rest = below(inner, palette.len().div_ceil(2) as u16 + air);
    let mut settings = vec![t!("setting-size", rows = map.floor_size().rows, cols = map.cols())];
    settings.extend(map.mv().map(|mv| t!("setting-mv", mv)));
    settings.push(t!("setting-rules", rules = map.rules().title()));
    pen.lines(rest, settings.iter().map(|text| Line::from(pen.prose(text))).collect::<Vec<Line<'_>>>());

    let area = inspector::heading(pen, app, below(rest, settings.len() as u16 + air));
    let lines = match cell::entry_cost(app.problem(), app.inspected()) {
        Some(cost) => [
            Some(cost),
            answer.map(|preview| cell::at_best(preview.optimum(), preview.optimum().best_state(app.inspected()))),
        ],
        None => [Some(t!("cell-blocked")), None],
    };
    let mut lines: Vec<Line<'_>> = lines.into_iter().flatten().map(Line::from).collect();
    // The cost is on the brush too.
    if lines.len() > 1 && wrapped_rows(&lines, area.width) > area.height {
        lines.remove(0);
    }
    pen.wrapped(area, lines);
}
