//! The lines around the body: title, tabs, status and footer.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::glyphs::key_label;
use super::pen::{Pen, padded};
use super::theme;
use crate::app::keys::{self, Binding, Context};
use crate::app::layout::Layout;
use crate::app::{App, Mode, View};
use crate::search::Direction;
use crate::words::{count, grouped};

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    title(pen, app, layout.title);
    if matches!(app.mode, Mode::Edit(_)) {
        let state = if app.document.is_edited() { "unsaved edits" } else { "no unsaved edits" };
        pen.line(layout.status, format!(" editing  {} · {state}", app.document.name()));
        pen.line(padded(layout.tabs), Span::styled("Paint the map, and the answer follows.", pen.theme.aside()));
    } else {
        tabs(pen, app, layout);
        status(pen, app, layout);
    }
    footer(pen, app, layout.footer);
}

fn title(pen: &mut Pen<'_>, app: &App, area: Rect) {
    let (map, document) = (app.map(), &app.document);
    let names: Vec<&str> = app.stage.algorithms().iter().map(|algorithm| algorithm.title()).collect();
    let backward = if app.setup().direction == Direction::Backward { ", backward" } else { "" };
    let badge = match app.mode {
        Mode::Edit(_) => pen.chip("Editor", theme::STOPPED),
        _ => pen.chip(&(names.join(" vs ") + backward), theme::QUEUED),
    };
    let room = area.width.saturating_sub(badge.width() as u16 + 1);
    pen.draw(area, Line::from(badge).right_aligned());

    let mut facts = format!(" · {}", map.rules().title());
    facts.extend(map.mv().map(|mv| format!(" · MV {}", grouped(mv))));
    if !matches!(app.mode, Mode::Lesson(_)) {
        facts.extend(
            (document.case_count() > 1).then(|| format!(" · case {}/{}", document.case + 1, document.case_count())),
        );
        facts.extend(document.is_edited().then_some(" · edited"));
    }
    let name = Span::styled(map.title().map_or_else(|| document.name(), str::to_owned), pen.theme.strong());
    pen.line(Rect { width: room, ..area }, Span::styled(" wayfront", pen.theme.key()));
    // A long title gives way to the facts after it.
    let rest = Rect { x: area.x + 11, width: room.saturating_sub(11), ..area };
    let width = (name.width().min(rest.width.into()) as u16)
        .min(rest.width.saturating_sub(facts.chars().count() as u16).max(rest.width / 2));
    pen.line(Rect { width, ..rest }, name);
    pen.line(Rect { x: rest.x + width, width: rest.width - width, ..rest }, facts);
}

fn tabs(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    for (number, view) in (1..).zip(View::ALL) {
        let line = match view == app.view {
            true => Line::from(pen.chip(&format!("{number} {}", view.title()), theme::BRAND)),
            false => Line::from(vec![Span::styled(format!(" {number} "), pen.theme.key()), Span::raw(view.title())]),
        };
        pen.draw(layout.tab(view), line);
    }
    let aside = match &app.mode {
        Mode::Predict(quiz) => {
            Line::from(pen.chip(&format!("Score {} of {}", quiz.right, quiz.asked), theme::EXPANDING))
        }
        Mode::Lesson(course) => Line::from(format!("Lesson {} of {} ", course.lesson + 1, course.lessons.len())),
        Mode::Explore if app.breakpoints.is_empty() && app.position() == 0 => {
            Line::from(pen.prose("New here? [t] lessons "))
        }
        _ if app.breakpoints.is_empty() => Line::default(),
        _ => Line::from(pen.prose(&format!("{} · [n] next ", count(app.breakpoints.len(), "breakpoint")))),
    };
    if usize::from(layout.tab(View::Work).right()) + aside.width() < layout.tabs.width.into() {
        pen.draw(layout.tabs, aside.right_aligned());
    }
}

fn status(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let theme = pen.theme;
    let state = match app.playback {
        _ if app.stage.is_busy() => pen.chip("working", theme::STOPPED),
        Some(_) => pen.chip("playing", theme::REACHED),
        None => pen.chip("paused ", theme::QUIET),
    };
    let of = |length: Option<u64>| {
        Span::raw(length.map_or_else(|| " of …".to_owned(), |length| format!(" of {}", grouped(length))))
    };
    let strong = |word: &str, number: u64| Span::styled(format!("{word} {}", grouped(number)), theme.strong());
    let mut spans = vec![state, Span::raw(" ")];
    match app.walking() {
        Some(_) => spans.extend([
            strong(app.unit(), app.position()),
            of(app.length()),
            Span::raw(" · "),
            strong("step", app.stage.explored()),
        ]),
        None => spans.extend([strong("step", app.stage.step()), of(app.stage.total())]),
    }
    pen.line(layout.status, spans);

    let timeline = layout.timeline;
    if timeline.width < 2 {
        return;
    }
    let (position, length) = match app.walking() {
        Some(_) => (app.position(), app.length().unwrap_or(0)),
        None => (app.stage.step(), app.stage.explored()),
    };
    let behind = (position * u64::from(timeline.width - 1) / length.max(1)) as usize;
    let ahead = usize::from(timeline.width - 1).saturating_sub(behind);
    let bar = [
        ("━".repeat(behind), theme.text(Color::Cyan)),
        ("●".to_owned(), theme.key()),
        ("─".repeat(ahead), theme.border()),
    ];
    pen.line(timeline, bar.into_iter().map(|(text, style)| Span::styled(text, style)).collect::<Line<'_>>());

    let speed = match app.speed().per_second() {
        _ if app.speed().is_flat_out() => "max".to_owned(),
        speed @ 1_000_000.. => format!("{}M/s", speed / 1_000_000),
        speed @ 1_000.. => format!("{}k/s", speed / 1_000),
        speed => format!("{speed}/s"),
    };
    pen.draw(layout.status, Line::from(pen.prose(&format!("[-] {speed} [+] "))).right_aligned());
}

/// The hints of the keys in force, as many as fit, with help always last.
fn footer(pen: &mut Pen<'_>, app: &App, area: Rect) {
    let theme = pen.theme;
    let hint = |binding: &Binding| {
        Line::from(vec![
            Span::styled(key_label(binding.label, theme), theme.key()),
            Span::raw(format!(" {}", binding.hint)),
        ])
    };
    let contexts = app.contexts();
    let is_offered = |binding: &&Binding| {
        let is_shadowed = keys::command(contexts, binding.keys[0].0) != Some(binding.keys[0].1);
        !binding.hint.is_empty() && !is_shadowed && (binding.context != Context::Compare || app.is_comparing())
    };
    let (help, others): (Vec<&Binding>, Vec<&Binding>) =
        keys::bindings(contexts).filter(is_offered).partition(|binding| binding.context == Context::Letters);
    let help: Vec<Line<'_>> = help.into_iter().filter(|_| app.dialog.is_none()).map(hint).collect();
    let area = padded(area);
    let room = area.width.saturating_sub(help.iter().map(|line| line.width() as u16 + 2).sum());
    pen.flow(
        Rect { width: room, ..area },
        if area.width > 100 { 3 } else { 2 },
        others.into_iter().map(hint).collect(),
    );
    help.into_iter().for_each(|line| pen.draw(area, line.right_aligned()));
}
