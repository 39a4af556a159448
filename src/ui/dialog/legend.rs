//! The dialogs on how a file is read: its symbols or its readings, and beside them the map that they make.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list;
use crate::app::dialogs::legend::LegendRow;
use crate::app::dialogs::{ChoiceForm, LegendForm};
use crate::app::layout::{DialogLayout, LEGEND_RESULT_ROWS};
use crate::map::{Meaning, Symbol};
use crate::run::{Job, Preview, PreviewError};
use crate::teach::{Remark, Tag, Tone, summary};
use crate::ui::grid::{Content, Look, Scene, Terrains, swatch};
use crate::ui::pen::{Pen, below, right_of, row};
use crate::words::{as_sentence, grouped, pad, pad_left, printable, t, width};

const SWATCH_WIDTH: usize = 4;
const MAP_GAP: u16 = 2;
const LEAST_MAP_WIDTH: u16 = 9;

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

    outcome(pen, areas, &form.preview, form.legend.flags(form.rules));
}

pub(crate) fn draw_choices(pen: &mut Pen<'_>, areas: &DialogLayout, form: &ChoiceForm) {
    let choices = &form.doubt.choices;
    pen.panel(areas.frame, &t!("choices-heading"));
    pen.wrapped(areas.above, vec![Line::from(as_sentence(&form.doubt.cause))]);
    list(pen, areas.list, choices.len(), form.selected, |_, at| vec![Span::raw(printable(&choices[at].label()))]);
    outcome(pen, areas, &form.preview, choices[form.selected].flags().unwrap_or_default());
}

/// The map, its answer, and the `flags` that give it.
fn outcome(pen: &mut Pen<'_>, areas: &DialogLayout, preview: &Job<Result<Preview, PreviewError>>, flags: String) {
    let result = Rect { y: areas.beside.bottom(), height: LEGEND_RESULT_ROWS, ..areas.above }.intersection(areas.frame);
    let remark = match preview.result() {
        None => Remark::new(Tone::Pop, Tag::Working, t!("solving-edit")),
        Some(Ok(preview)) => {
            picture(pen, right_of(areas.beside, MAP_GAP), preview);
            answer(preview)
        }
        Some(Err(cause)) => Remark::new(Tone::Bad, Tag::Warning, as_sentence(&cause.to_string())),
    };
    let flags = Line::styled(flags, pen.theme.aside());
    let spare = LEGEND_RESULT_ROWS.saturating_sub(1 + (flags.width() as u16).div_ceil(result.width.max(1)));
    pen.line(row(result, spare), pen.remark(&remark));
    pen.wrapped(below(result, spare + 1), vec![flags]);
}

fn picture(pen: &mut Pen<'_>, area: Rect, preview: &Preview) {
    let problem = preview.optimum().problem();
    if area.width >= LEAST_MAP_WIDTH && area.height > 2 {
        super::preview(pen, &Scene::new(problem, Content::Draft(preview), None), area, 2);
    }
}

fn answer(preview: &Preview) -> Remark {
    let (optimum, map) = (preview.optimum(), preview.optimum().problem().map());
    let walled = [("start", map.starts()), ("goal", map.goals())].into_iter().find(|(_, ends)| {
        !ends.is_empty() && ends.iter().all(|&cell| map.terrain(cell).cost.is_none()) && optimum.best().is_none()
    });
    match walled {
        Some((name, ends)) => Remark::new(Tone::Bad, Tag::NoWay, t!("legend-walled", name, cell = map.label(ends[0]))),
        None if optimum.problem().has_goal() && optimum.best().is_none() => {
            Remark::new(Tone::Plain, Tag::NoWay, summary::answer(preview))
        }
        None => Remark::new(Tone::Good, Tag::Live, summary::answer(preview)),
    }
}
