//! The queue's length through the run, with a mark under each stretch that has a correction.

use ratatui::layout::Rect;

use super::pen::Pen;
use super::theme;
use crate::app::App;
use crate::words::t;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Runs side by side share both scales.
pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, lane: usize, area: Rect) {
    let runs = &app.player().runs;
    let peak = runs.lanes().iter().map(|lane| lane.chart().peak()).max().unwrap_or(0).max(1);
    let title = t!(
        "chart-heading",
        corrects = runs.lanes()[lane].chart().bar(0, u64::MAX).is_some_and(|bar| bar.has_correction)
    );
    let plot = pen.section(area, &title);
    let Some(rows) = plot.height.checked_sub(1) else { return };
    let step_at = |column: u16| ((runs.explored() + 1) * u64::from(column)).div_ceil(plot.width.into());
    for column in 0..plot.width {
        let Some(bar) = runs.lanes()[lane].chart().bar(step_at(column), step_at(column + 1)) else { break };
        let is_past = step_at(column) <= runs.step();
        let eighths = (bar.queue * 8 * usize::from(rows)).div_ceil(peak);
        for row in 0..rows {
            let glyph = match eighths.saturating_sub(8 * usize::from(row)).min(8) {
                1.. if !is_past && !pen.theme.has_colour() => "░",
                level => EIGHTHS[level],
            };
            pen.put(
                plot.x + column,
                plot.y + rows - 1 - row,
                glyph,
                pen.theme.stroke(if is_past { theme::QUEUED } else { theme::QUIET }),
            );
        }
        if bar.has_correction {
            pen.put(
                plot.x + column,
                plot.y + rows,
                "▲",
                if is_past { pen.theme.stroke(theme::FIX) } else { pen.theme.aside() },
            );
        }
    }
}
