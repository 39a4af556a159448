//! The boxes that lie over the screen.

mod choices;
mod help;
mod legend;
mod menu;
mod outcome;
mod picker;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use tui_input::Input;

use super::graph::{self, GraphScene};
use super::grid::{self, Content, GridScene, Scene};
use super::pen::{Pen, below, row};
use super::theme;
use crate::app::App;
use crate::app::GraphStyle;
use crate::app::dialogs::{Dialog, Prompt, first_row};
use crate::app::layout::{DialogLayout, GraphPane, LayerPane, Layout};
use crate::app::modes::edit::Tool;
use crate::app::request::{Confirm, PromptKind};
use crate::map::Node;
use crate::rules::{Problem, ProblemKind};
use crate::words::t;

/// Draws all of a map or a graph, for a preview.
fn preview(pen: &mut Pen<'_>, problem: &Problem, content: Content<'_>, area: Rect, digits: u16) {
    let scene = Scene { problem, content, cursor: None };
    match problem.kind() {
        ProblemKind::Graph(graph) => {
            let pane = GraphPane::new(graph, area, Node::default(), GraphStyle::Drawing);
            graph::draw(pen, &GraphScene::new(scene, graph), &pane);
        }
        ProblemKind::Grid(grid) => {
            for pane in LayerPane::floors(grid, area, digits) {
                let scene = GridScene::new(scene, grid, pane.layer);
                super::layers::heading(pen, &scene, pane.heading, pane.is_alone);
                grid::draw(pen, &scene, &pane.viewport);
            }
        }
    }
}

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let Some(dialog) = app.dialog() else { return };
    let areas = layout.dialog(app, dialog);
    if !dialog.leaves_map_in_view() {
        recede(pen, Rect { height: layout.footer.y, ..layout.screen });
    }
    pen.draw(areas.frame, Clear);
    match dialog {
        Dialog::Help { scroll } => help::draw(pen, &areas, *scroll),
        Dialog::Legend(form) => legend::draw(pen, &areas, form),
        Dialog::Choices(form) => choices::draw(pen, &areas, form),
        Dialog::Menu(menu) => menu::draw(pen, app, &areas, menu),
        Dialog::Picker(picker) => picker::draw(pen, &areas, picker),
        Dialog::Prompt(prompt) => ask(pen, app, &areas, prompt),
        Dialog::Confirm(confirm) => ask_yes_or_no(pen, app, &areas, confirm),
        Dialog::Message { title, text } => {
            pen.panel(areas.frame, title);
            pen.wrapped(areas.list, text.lines().map(Line::from).collect());
        }
    }
}

fn ask_yes_or_no(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, confirm: &Confirm) {
    let name = app.document().name();
    let (title, question) = match confirm {
        Confirm::Quit => (t!("unsaved-heading"), t!("confirm-quit")),
        Confirm::Open(other) => (t!("unsaved-heading"), t!("confirm-open", name = other.name())),
        Confirm::Overwrite(path) => (t!("replace-heading"), t!("confirm-replace", path = path.display())),
        Confirm::Restore(draft) => (
            t!("restore-heading"),
            match app.document().path() {
                Some(_) if draft.is_overtaken => t!("restore-overtaken", name),
                Some(_) => t!("restore-edits", name),
                None => t!("restore-map", size = draft.file.cases()[0].world().size_in_words()),
            },
        ),
    };
    let answers = if matches!(confirm, Confirm::Restore(_)) { t!("restore-keys") } else { t!("yes-or-no") };
    let last = areas.list.height.saturating_sub(1);
    pen.panel(areas.frame, &title);
    pen.wrapped(Rect { height: last, ..areas.list }, vec![Line::from(pen.prose(&question))]);
    pen.line(row(areas.list, last), pen.prose(&answers));
}

/// Fades what lies behind a dialog.
fn recede(pen: &mut Pen<'_>, area: Rect) {
    let theme = pen.theme;
    for at in area.intersection(pen.buffer.area).positions() {
        let cell = &mut pen.buffer[at];
        let symbol = if cell.symbol().starts_with(|c| matches!(c, '▀'..='▟' | '⠀'..='⣿')) {
            " ".to_owned()
        } else {
            cell.symbol().to_owned()
        };
        cell.reset();
        cell.set_symbol(&symbol).set_style(theme.border());
    }
}

fn ask(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, prompt: &Prompt) {
    let name = if let Some(Tool::Graph(tool)) = app.mode().tool() { tool.selected_name() } else { String::new() };
    let (title, question) = match (prompt.kind, app.player().length()) {
        (PromptKind::Position, last) => (
            t!("go-to-heading", unit = app.player().unit()),
            last.map_or_else(|| t!("ask-any-position"), |last| t!("ask-position", last)),
        ),
        (PromptKind::Mv, _) => (t!("mv-heading"), t!("ask-mv")),
        (PromptKind::Size, _) => (t!("size-heading"), t!("ask-size", rules = app.problem().rules_name())),
        (PromptKind::GeneratedSize { rules, .. }, _) => (t!("new-size-heading"), t!("ask-size", rules = rules.name())),
        (PromptKind::NodeName, _) => (t!("node-panel", name), t!("ask-node-name")),
        (PromptKind::Weight, _) => (t!("edge-panel", name), t!("ask-weight")),
        (PromptKind::Estimate, _) => (t!("node-panel", name), t!("ask-estimate")),
        (PromptKind::FileName, _) => (t!("save-as-heading"), t!("ask-file-name")),
    };
    pen.panel(areas.frame, &title);
    pen.line(row(areas.above, 0), question);
    field(pen, row(areas.above, 1), &prompt.field.input, prompt.field.is_suggested);
    if let Some(problem) = &prompt.problem {
        pen.line(below(areas.list, 1), Span::styled(format!("✗ {problem}"), pen.theme.text(Color::Red)));
    }
}

/// Text being typed, its cursor always in view.
fn field(pen: &mut Pen<'_>, area: Rect, input: &Input, selected: bool) {
    let style = if selected { pen.theme.chip(theme::BRAND) } else { pen.theme.strong() };
    let text = input.value();
    let (before, after) = text.split_at(text.chars().take(input.cursor()).map(char::len_utf8).sum());
    let line = Line::from(vec![
        Span::styled("▶ ", pen.theme.key()),
        Span::styled(before, style),
        Span::styled("▌", pen.theme.key()),
    ]);
    pen.draw(
        area,
        if line.width() > area.width.into() { line.right_aligned() } else { line + Span::styled(after, style) },
    );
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
