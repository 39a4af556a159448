//! The editor's side panel: its brushes, and the map's settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::grid::{Look, Terrains, swatch};
use super::inspector::entry_cost;
use super::pen::{Pen, below, padded};
use super::theme;
use crate::app::App;
use crate::app::editor::{Brush, Editor};
use crate::app::layout::Layout;
use crate::map::{Kind, Rules};
use crate::words::grouped;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, editor: &Editor, layout: &Layout, side: Rect) {
    let (map, theme) = (app.map(), pen.theme);
    let inner = pen.panel(side, "Brushes · type or click one");
    let terrains = Terrains::of(map);
    let palette = layout.palette(app);
    for &(brush, area) in &palette {
        let (look, name) = match brush {
            Brush::Start if map.rules() == Rules::Chess => (terrains.symbol(b'Y'), "start".to_owned()),
            Brush::Start => (Look::START, "start".to_owned()),
            Brush::Goal => (Look::GOAL, "goal".to_owned()),
            Brush::Terrain(symbol) => (
                terrains.symbol(symbol),
                match (map.legend().get(symbol), map.legend().kind(symbol)) {
                    (Some(terrain), Kind::Rough) => format!("{} {}", terrain.name(), terrain.cost.unwrap_or_default()),
                    (terrain, _) => terrain.map(|terrain| terrain.name()).unwrap_or_default(),
                },
            ),
        };
        let is_chosen = brush == editor.brush;
        let sample = Line::from(swatch(theme, &look));
        let pad = " ".repeat(3_usize.saturating_sub(sample.width()));
        let mut spans =
            vec![Span::styled(format!("{} {} ", if is_chosen { '▶' } else { ' ' }, brush.key()), theme.key())];
        spans.extend(sample.spans);
        spans.extend([
            Span::raw(pad),
            Span::styled(name, if is_chosen { theme.chip(theme::BRAND) } else { Default::default() }),
        ]);
        pen.line(area, spans);
    }

    let rest = below(inner, palette.len().div_ceil(2) as u16);
    let mut settings = vec![format!("[d] size   {} rows, {} columns", map.rows(), map.cols())];
    settings.extend(map.mv().map(|mv| format!("[m] MV     {}, or [+] [-]", grouped(mv))));
    settings.push(format!("[c] rules  {}", map.rules().title()));
    let area = padded(pen.section(rest, "Settings"));
    pen.lines(area, settings.iter().map(|text| Line::from(pen.prose(text))).collect::<Vec<Line<'_>>>());

    let cell = app.inspected();
    let area = padded(
        pen.section(below(rest, settings.len() as u16 + 1), &format!("Cell {cell} · {}", map.terrain(cell).name())),
    );
    let best = editor.answer().map(|preview| match preview.stage.optimum.value(cell) {
        Some(value) => format!("Reached with {} at best.", crate::teach::amount(map.rules(), value)),
        None => crate::teach::why::unreachable(&preview.stage.optimum, cell).text,
    });
    let lines = [Some(entry_cost(map, cell)).filter(|cost| !cost.is_empty()), best];
    pen.wrapped(area, lines.into_iter().flatten().map(Line::from).collect());
}
