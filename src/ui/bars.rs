//! The lines around the body: title, tabs, status and footer.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::glyphs::key_label;
use super::pen::{Pen, right_of};
use super::theme;
use crate::app::command::{Command, DialogCommand};
use crate::app::input::KeyTrouble;
use crate::app::keys::{self, Binding, Context};
use crate::app::layout::{Layout, TitleBar};
use crate::app::status::{self, PlayState, Unit};
use crate::app::{App, Mode, View};
use crate::words::{t, width};

/// On a footer wider than this, the hints stand further apart.
const WIDE_FOOTER: u16 = 100;
const HINT_GAP: u16 = 2;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    title(pen, app, &layout.title_bar);
    if matches!(app.mode(), Mode::Edit(_)) {
        let state = t!("editing", name = app.document().name(), edited = app.document().is_edited());
        pen.line(layout.status, state);
    } else {
        tabs(pen, app, &layout.title_bar);
        status(pen, app, layout);
    }
    footer(pen, app, layout);
}

fn title(pen: &mut Pen<'_>, app: &App, title_bar: &TitleBar) {
    let paint = if matches!(app.mode(), Mode::Edit(_)) { theme::STOPPED } else { theme::QUEUED };
    pen.line(title_bar.badge_area, pen.chip(&title_bar.badge, paint));
    // A long title gives way to the facts after it.
    let area = title_bar.title_area;
    let taken = width(&title_bar.name).min(area.width.saturating_sub(width(&title_bar.facts)).max(area.width / 2));
    pen.line(Rect { width: taken, ..area }, Span::styled(&title_bar.name, pen.theme.strong()));
    pen.line(right_of(area, taken), Span::styled(&title_bar.facts, pen.theme.aside()));
}

fn tabs(pen: &mut Pen<'_>, app: &App, title_bar: &TitleBar) {
    for (number, view) in (1..).zip(View::ALL) {
        let line = match view == app.player().view() {
            true => Line::from(pen.chip(&format!("{number} {}", view.title()), theme::BRAND)),
            false => Line::from(vec![Span::styled(format!(" {number} "), pen.theme.key()), Span::raw(view.title())]),
        };
        pen.draw(title_bar.tab(view), line);
    }
}

fn status(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let theme = pen.theme;
    let (state, style) = match app.player().playback {
        _ if app.player().runs.is_busy() || app.is_loading() => (PlayState::Working, theme.stroke(theme::LIT)),
        Some(_) => (PlayState::Playing, theme.text(Color::Green)),
        None => (PlayState::Paused, theme.aside()),
    };
    let (position, length, unit) = match app.player().walks() {
        Some(_) => (app.player().position(), app.player().length(), app.player().unit()),
        None => (app.player().runs.step(), app.player().runs.total(), Unit::Step),
    };
    let mut spans =
        vec![Span::styled(unit.at(position), theme.strong()), Span::styled(status::out_of(length), theme.aside())];
    if app.player().walks().is_some() {
        spans.push(Span::styled(format!(" · {}", Unit::Step.at(app.player().runs.explored())), theme.aside()));
    }
    let speed = pen.prose(&format!("  [-] {} [+]", app.player().speed().label()));
    let state: Line<'_> = [Span::styled(state.label(), style)].into_iter().chain(speed).collect();
    if spans.iter().map(Span::width).sum::<usize>() + state.width() < layout.status.width.into() {
        pen.draw(layout.status, state.right_aligned());
    }
    pen.line(layout.status, spans);

    let Some(last) = layout.timeline.width.checked_sub(1).filter(|&last| last > 0) else { return };
    let behind = (position * u64::from(last) / length.unwrap_or(app.player().runs.explored()).max(1)) as usize;
    let bar = vec![
        Span::styled("━".repeat(behind), theme.text(Color::Cyan)),
        Span::styled("●", theme.key()),
        Span::styled("─".repeat(usize::from(last).saturating_sub(behind)), theme.border()),
    ];
    pen.line(layout.timeline, bar);
}

/// The hints of the keys in force, as many as fit, with help always last.
fn footer(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let (theme, contexts, area) = (pen.theme, app.contexts(), layout.footer);
    if let Some(trouble) = app.key_trouble() {
        let advice = match trouble {
            KeyTrouble::InputMethod => t!("input-method"),
            KeyTrouble::NoPaste => t!("how-to-paste", system = std::env::consts::OS),
        };
        return pen.line(area, pen.chip(&advice, theme::STOPPED));
    }
    let hint = |binding: &Binding| {
        let words = Span::raw(format!(" {}", binding.hint()?));
        Some(Line::from(vec![Span::styled(key_label(binding.label, theme), theme.key()), words]))
    };
    let can_scroll = || app.dialog().is_some_and(|dialog| layout.dialog(app, dialog).rows > 1);
    let has_use_now = |binding: &Binding| match (binding.context, binding.keys[0].1) {
        (Context::Compare, _) => app.is_comparing(),
        (Context::Help, Command::Dialog(DialogCommand::Select(_))) => can_scroll(),
        _ => true,
    };
    let is_offered = |binding: &&Binding| app.offers_key(contexts, binding) && has_use_now(binding);
    let (help, others): (Vec<&Binding>, Vec<&Binding>) =
        keys::bindings(contexts).filter(is_offered).partition(|binding| binding.context == Context::Letters);
    let help: Vec<Line<'_>> = help.into_iter().filter(|_| app.dialog().is_none()).filter_map(hint).collect();
    let set = app.player().breakpoints.len();
    let reminder = match app.mode() {
        _ if app.dialog().is_some() => None,
        Mode::Explore | Mode::Lesson(_) if set > 0 => Some(t!("breakpoints-set", set)),
        Mode::Explore if app.player().runs.step() == 0 && app.player().walks().is_none() && app.offers_lessons() => {
            Some(t!("new-here"))
        }
        _ => None,
    };
    let reminder = reminder.map(|text| Line::from(pen.prose(&text)));
    let room = area.width.saturating_sub(help.iter().map(|line| line.width() as u16 + HINT_GAP).sum());
    let gap = HINT_GAP + u16::from(area.width > WIDE_FOOTER);
    pen.flow(
        Rect { width: room, ..area },
        gap,
        reminder.into_iter().chain(others.into_iter().filter_map(hint)).collect(),
    );
    for line in help {
        pen.draw(area, line.right_aligned());
    }
}
