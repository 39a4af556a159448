//! The dialog on what a file's symbols mean, and beside them the map that they make.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{list, outcome};
use crate::app::dialogs::legend::LegendRow;
use crate::app::dialogs::{LegendForm, RuleRow};
use crate::app::layout::DialogLayout;
use crate::map::{Meaning, Symbol};
use crate::ui::grid::{Look, Terrains, swatch};
use crate::ui::pen::{Pen, below, right_of, row};
use crate::words::{grouped, pad, pad_left, printable, t, width};

const SWATCH_WIDTH: usize = 4;

pub(crate) fn draw(pen: &mut Pen<'_>, areas: &DialogLayout, form: &LegendForm) {
    let (map, theme) = (&form.original, pen.theme);
    pen.panel(areas.frame, &t!("legend-heading"));
    let lead = t!("legend-lead", rules = map.rules().name(), title = map.rules().title());
    pen.line(row(areas.above, 0), pen.prose(&lead));

    let name = |symbol: Symbol| printable(&symbol.to_string());
    let name_width = form.rows.iter().map(|row| width(&name(row.symbol))).max().unwrap_or(0);
    let count_width = width(&grouped(form.rows.iter().map(|row| row.count).max().unwrap_or(0)));
    let rule_width = form.rule_rows.iter().map(|rule| width(&rule.name())).max().unwrap_or(0) + 2;
    list(pen, areas.list, form.len(), form.selected, |_, at| {
        let Some(&LegendRow { symbol, count }) = form.rows.get(at) else {
            let rule = form.rule_rows[at - form.rows.len()];
            let name = pad(&rule.name(), rule_width);
            return match rule.value(form.rules.layers) {
                _ if rule == RuleRow::Folded => vec![Span::styled(name, theme.aside())],
                Some(value) => vec![Span::raw(name), Span::styled(value, theme.strong())],
                None => vec![Span::styled(name + &t!("rule-off"), theme.aside())],
            };
        };
        let meaning = match form.meaning(symbol) {
            Meaning::Cost(cost) => t!("meaning-cost", cost),
            other => t!("terrain", name = other.to_string()),
        };
        let count = format!(" ×{}  ", pad(&grouped(count), count_width));
        vec![
            Span::styled(pad_left(&name(symbol), name_width), theme.strong()),
            Span::styled(count, theme.aside()),
            Span::raw(format!("{}{meaning}", " ".repeat(SWATCH_WIDTH))),
        ]
    });
    // Drawn after the list, so that the selection does not recolour them.
    let first = crate::app::dialogs::first_row(form.selected, form.len(), areas.list.height);
    for (y, LegendRow { symbol, .. }) in (0..areas.list.height).zip(form.rows.iter().skip(first)) {
        let place = right_of(row(areas.list, y), name_width + count_width + 6);
        let look = match form.meaning(*symbol) {
            Meaning::Start => Look::START,
            Meaning::Goal => Look::GOAL,
            meaning => Terrains::of_meaning(*symbol, meaning),
        };
        let sample = Line::from(swatch(theme, &look));
        if sample.width() < SWATCH_WIDTH {
            pen.line(Rect { width: place.width.min(sample.width() as u16), ..place }, sample);
        }
    }

    let has_numbers = form.rows.iter().any(|row| Meaning::of_number(row.symbol).is_some());
    let is_symbol = form.selected_rule().is_none();
    let keys = [
        Some(t!("legend-moves", moves = form.rules.moves)),
        Some(
            form.selected_rule()
                .map_or_else(|| t!("legend-letters"), |rule| t!("rule-row-keys", row = <&str>::from(rule))),
        ),
        is_symbol.then(|| t!("legend-more-letters")),
        is_symbol.then(|| t!("legend-digits")),
        (is_symbol && has_numbers).then(|| t!("legend-numbers")),
    ];
    let lines: Vec<Line<'_>> = keys.iter().flatten().map(|text| Line::from(pen.prose(text))).collect();
    pen.lines(right_of(below(Rect { height: areas.beside.height, ..areas.list }, areas.list.height + 1), 2), lines);

    outcome::picture(pen, areas.beside, &form.preview);
    outcome::result(pen, outcome::place(areas), &form.preview, form.legend.flags(form.rules));
}
