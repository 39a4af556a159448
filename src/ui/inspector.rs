//! What is known about one node.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, below};
use super::{layers, theme};
use crate::app::App;
use crate::search::{Search, Step};
use crate::teach::{capitalised, cell, narrate};
use crate::words::{t, width};

/// A rule across `area` that names the inspected node. Gives the room under it.
pub(crate) fn heading(pen: &mut Pen<'_>, app: &App, area: Rect) -> Rect {
    let node = app.inspected();
    if let Some(graph) = app.problem().graph() {
        let estimate =
            graph.estimate(node).map(|value| format!(" · {}", t!("entry-to-go", estimate = graph.number(value))));
        return pen.section(area, &(capitalised(&app.problem().name(node)) + &estimate.unwrap_or_default()));
    }
    let terrain = narrate::terrain_name(app.problem(), node);
    pen.section(
        area,
        &t!(
            "cell-heading",
            cell = app.problem().place_name(node),
            terrain,
            named = terrain != t!("terrain", name = "cell")
        ),
    )
}

/// Its history, as far as there is room, and then how it stands.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, search: &Search, area: Rect) {
    let (inner, node) = (heading(pen, app, area), app.inspected());
    let Some(optimum) = app.player().runs.optimum() else { return };
    let (holding, standing) = (cell::holding(search, node), cell::standing(search, optimum, node));
    let with_key = t!("cell-key", standing);
    let last = Line::from(pen.prose(if app.gives_hints() && width(&with_key) <= inner.width + 2 {
        with_key.trim_start()
    } else {
        &standing
    }));
    if let Some(states) = search.problem().states() {
        let rows = layers::values(pen, states, search, optimum, node, inner);
        let none = (rows == 0).then(|| Line::styled(holding, pen.theme.strong()));
        return pen.lines(below(inner, rows), none.into_iter().chain([last]));
    }
    let told = |step: Step| {
        let relax = step.relax()?;
        let (problem, offer) = (search.problem(), relax.offer?);
        let told = |amount: String| t!("history-row", step = step.number, amount, from = problem.name(relax.from));
        let text = Some(told(problem.amount(offer))).filter(|text| width(text) <= inner.width);
        let text = text.unwrap_or_else(|| told(problem.number(offer)));
        let corrected = format!("{text}  {}", t!("legend-corrected"));
        let text = if relax.is_correction() && width(&corrected) <= inner.width { corrected } else { text };
        let style = match (relax.offer == search.value_of(node), relax.is_correction()) {
            (false, _) => pen.theme.aside(),
            (true, true) => pen.theme.stroke(theme::FIX).patch(pen.theme.strong()),
            (true, false) => pen.theme.strong(),
        };
        Some(Line::styled(text, style))
    };
    // The path view draws the run's end, whatever step its timeline is on.
    let room = if app.player().walks().is_some() { 0 } else { inner.height.saturating_sub(1).max(inner.height.min(2)) };
    let mut lines: Vec<Line<'_>> =
        app.player().runs.lanes()[0].improvements(node).take(room.into()).filter_map(told).collect();
    lines.reverse();
    if lines.is_empty() || inner.height == 1 {
        lines.clear();
        lines.push(Line::styled(holding, pen.theme.strong()));
    }
    lines.push(last);
    pen.lines(inner, lines);
}
