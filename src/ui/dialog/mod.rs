//! The boxes that lie over the screen.

mod help;
mod menu;
mod picker;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::pen::{Pen, below, row};
use super::theme;
use crate::app::App;
use crate::app::dialog::{Asking, Dialog, Prompt, Risk, first_row};
use crate::app::layout::{DialogLayout, Layout};
use crate::words::grouped;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let Some(dialog) = &app.dialog else { return };
    let areas = layout.dialog(app, dialog);
    recede(pen, Rect { height: layout.footer.y, ..layout.title });
    pen.draw(areas.frame, Clear);
    match dialog {
        Dialog::Help { scroll } => help::draw(pen, app, &areas, *scroll),
        Dialog::Menu { menu, selected } => menu::draw(pen, app, &areas, menu, *selected),
        Dialog::Picker(picker) => picker::draw(pen, &areas, picker),
        Dialog::Prompt(prompt) => ask(pen, app, &areas, prompt),
        Dialog::Confirm(risk) => {
            let (title, question) = match risk {
                Risk::Quit => (
                    "Unsaved edits",
                    "Quit, and lose your edits? To keep them, answer no and press [s] in the editor.".to_owned(),
                ),
                Risk::Open(other) => ("Unsaved edits", format!("Open {}, and lose your edits?", other.name())),
                Risk::Overwrite(path) => {
                    ("Replace a file", format!("{} is there already. Replace it?", path.display()))
                }
            };
            confirm(pen, &areas, title, &question, "[y] yes   [n] no");
        }
        Dialog::Restore(draft) => {
            let question = match app.document.path() {
                Some(_) if draft.is_overtaken => {
                    format!(
                        "Edits to {} were left unsaved, and it has changed since. Restore them?",
                        app.document.name()
                    )
                }
                Some(_) => format!("Edits to {} were left unsaved. Restore them?", app.document.name()),
                None => format!("A map of {} was left unsaved. Restore it?", draft.file.cases()[0].size()),
            };
            confirm(pen, &areas, "A draft was kept", &question, "[y] restore   [n] discard   [Esc] not now");
        }
        Dialog::Message { title, text } => {
            pen.panel(areas.frame, title);
            pen.draw(areas.list, Paragraph::new(text.as_str()).wrap(Wrap { trim: false }));
        }
    }
}

fn confirm(pen: &mut Pen<'_>, areas: &DialogLayout, title: &str, question: &str, answers: &str) {
    let last = areas.list.height.saturating_sub(1);
    pen.panel(areas.frame, title);
    pen.wrapped(Rect { height: last, ..areas.list }, vec![Line::from(pen.prose(question))]);
    pen.line(row(areas.list, last), pen.prose(answers));
}

/// Fades what lies behind a dialog.
fn recede(pen: &mut Pen<'_>, area: Rect) {
    let theme = pen.theme;
    for at in area.intersection(pen.buffer.area).positions() {
        let cell = &mut pen.buffer[at];
        let symbol = if cell.symbol() == "▀" { " ".to_owned() } else { cell.symbol().to_owned() };
        cell.reset();
        cell.set_symbol(&symbol).set_style(theme.border());
    }
}

fn ask(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, prompt: &Prompt) {
    let range = app.length().map(|last| format!("from 0 to {}", grouped(last))).unwrap_or_else(|| "from 0".to_owned());
    let (title, question) = match prompt.asking {
        Asking::Step if app.unit() == "move" => ("Go to a move", format!("A number {range}, or `end`:")),
        Asking::Step if app.journey.is_some() => ("Go to a second", format!("A number {range}, or `end`:")),
        Asking::Step => ("Go to a step", format!("A number {range}, or `end`:")),
        Asking::Mv => ("Movement points", "How many MV?".to_owned()),
        Asking::Size => ("Size of the map", "Rows x columns:".to_owned()),
        Asking::GeneratedSize { .. } => ("Size of the new map", "Rows x columns:".to_owned()),
        Asking::FileName => ("Save as", "The file's name or path:".to_owned()),
    };
    pen.panel(areas.frame, title);
    pen.line(row(areas.above, 0), question);
    field(pen, row(areas.above, 1), &prompt.text, prompt.suggested);
    if let Some(problem) = &prompt.problem {
        pen.line(below(areas.list, 1), Span::styled(format!("✗ {problem}"), pen.theme.text(Color::Red)));
    }
}

/// Text being typed, its end always in view.
fn field(pen: &mut Pen<'_>, area: Rect, text: &str, selected: bool) {
    let style = if selected { pen.theme.chip(theme::BRAND) } else { pen.theme.strong() };
    let line = Line::from(vec![
        Span::styled("▶ ", pen.theme.key()),
        Span::styled(text, style),
        Span::styled("▌", pen.theme.key()),
    ]);
    pen.draw(area, if line.width() > area.width.into() { line.right_aligned() } else { line });
}

/// The rows of a list of `len` that are in view, the selected one marked.
fn list(
    pen: &mut Pen<'_>,
    area: Rect,
    len: usize,
    selected: usize,
    item: impl Fn(&Pen<'_>, usize) -> Vec<Span<'static>>,
) {
    let first = first_row(selected, len, area.height);
    for (y, at) in (0..area.height).zip(first..len) {
        let mut spans = vec![Span::raw(if at == selected { "▶ " } else { "  " })];
        spans.extend(item(pen, at));
        pen.line(row(area, y), spans);
        if at == selected {
            pen.buffer.set_style(row(area, y), pen.theme.chip(theme::BRAND));
        }
    }
    let more =
        [(first > 0, area.y, "▲"), (first + usize::from(area.height) < len, area.bottom().saturating_sub(1), "▼")];
    for (_, y, arrow) in more.into_iter().filter(|more| more.0) {
        pen.put(area.x.saturating_sub(1), y, arrow, pen.theme.key());
    }
}
