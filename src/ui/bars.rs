//! The lines around the body: title, tabs, status and footer.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::glyphs::key_label;
use super::pen::{Pen, padded, right_of};
use super::theme;
use crate::app::keys::{self, Binding, Context};
use crate::app::layout::Layout;
use crate::app::status::{self, PlayState, Unit};
use crate::app::{App, Mode, View};
use crate::map::Moves;
use crate::rules::Direction;
use crate::teach::AlgorithmWords;
use crate::words::{t, width};

const BRAND: &str = " wayfront  ";
/// On a footer wider than this, the hints stand further apart.
const WIDE_FOOTER: u16 = 100;
const HINT_GAP: u16 = 2;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    title(pen, app, layout.title);
    if matches!(app.mode(), Mode::Edit(_)) {
        let state = t!("editing", name = app.document().name(), edited = app.document().is_edited());
        pen.line(padded(layout.status), state);
        pen.line(padded(layout.tabs), Span::styled(t!("editor-lead"), pen.theme.aside()));
    } else {
        tabs(pen, app, layout);
        status(pen, app, layout);
    }
    footer(pen, app, layout.footer);
}

fn title(pen: &mut Pen<'_>, app: &App, area: Rect) {
    let (map, document) = (app.map(), app.document());
    let titles = app.player().runs.algorithms().into_iter().map(|algorithm| algorithm.title());
    let names = titles.reduce(|left, right| t!("versus", left, right)).unwrap_or_default();
    let badge = match (app.mode(), app.problem().direction()) {
        (Mode::Edit(_), _) => pen.chip(&t!("editor-badge"), theme::STOPPED),
        (_, Direction::Backward) => pen.chip(&t!("backward-badge", names), theme::QUEUED),
        _ => pen.chip(&names, theme::QUEUED),
    };
    let room = Rect { width: area.width.saturating_sub(badge.width() as u16 + 1), ..area };
    pen.draw(area, Line::from(badge).right_aligned());

    let mut facts = vec![map.rules().title()];
    facts.extend(map.mv().map(|mv| t!("fact-mv", mv)));
    facts.extend((map.moves() != Moves::Four).then(|| t!("fact-moves", moves = map.moves())));
    facts.extend(app.problem().is_textbook().then(|| t!("fact-textbook")));
    if !matches!(app.mode(), Mode::Lesson(_)) {
        let (case, cases) = (document.case + 1, document.case_count());
        facts.extend((cases > 1).then(|| t!("fact-case", case, cases)));
        facts.extend(document.is_edited().then(|| t!("fact-edited")));
    }
    let facts: String = facts.iter().map(|fact| format!(" · {fact}")).collect();
    let name = match (map.shown_title(), app.mode()) {
        (Some(title), _) => title.to_owned(),
        (None, Mode::Lesson(course)) => course.page().map_name.clone(),
        (None, _) => document.name(),
    };
    pen.line(room, Span::styled(BRAND, pen.theme.key()));
    // A long title gives way to the facts after it.
    let rest = right_of(room, width(BRAND));
    let taken = width(&name).min(rest.width.saturating_sub(width(&facts)).max(rest.width / 2));
    pen.line(Rect { width: taken, ..rest }, Span::styled(name, pen.theme.strong()));
    pen.line(right_of(rest, taken), facts);
}

fn tabs(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    for (number, view) in (1..).zip(View::ALL) {
        let line = match view == app.player().view() {
            true => Line::from(pen.chip(&format!("{number} {}", view.title()), theme::BRAND)),
            false => Line::from(vec![Span::styled(format!(" {number} "), pen.theme.key()), Span::raw(view.title())]),
        };
        pen.draw(layout.tab(view), line);
    }
    let words = |text: String| Line::from(pen.prose(&(text + " ")));
    let aside = match (app.mode(), app.player().breakpoints.len()) {
        (Mode::Predict(quiz), _) => {
            let score = match quiz.paper.as_ref().filter(|_| quiz.question.is_some() && !quiz.is_replaying()) {
                Some(paper) => t!(
                    "quiz-question",
                    number = quiz.marks.len() + usize::from(quiz.guess.is_none()),
                    all = paper.len()
                ),
                None => t!("quiz-score", right = quiz.right(), asked = quiz.marks.len()),
            };
            Line::from(pen.chip(&score, theme::EXPANDING))
        }
        (Mode::Lesson(course), _) if course.lessons.len() == 1 => Line::default(),
        (Mode::Lesson(course), _) => {
            words(t!("lesson-number", lesson = course.lesson + 1, lessons = course.lessons.len()))
        }
        (Mode::Explore, 0) if app.player().position() == 0 && app.offers_lessons() => words(t!("new-here")),
        (Mode::Explore, 0) if !app.is_comparing() && app.player().position() > 0 && app.player().walks().is_none() => {
            let rest = right_of(padded(layout.tabs), layout.tab(View::Work).right());
            return super::panes::counters(pen, rest, app.player().drawn(0).counters());
        }
        (_, 0) => Line::default(),
        (_, set) => words(t!("breakpoints-set", set)),
    };
    if usize::from(layout.tab(View::Work).right()) + aside.width() < layout.tabs.width.into() {
        pen.draw(layout.tabs, aside.right_aligned());
    }
}

fn status(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let theme = pen.theme;
    let (state, paint) = match app.player().playback {
        _ if app.player().runs.is_busy() || app.is_loading() => (PlayState::Working, theme::STOPPED),
        Some(_) => (PlayState::Playing, theme::REACHED),
        None => (PlayState::Paused, theme::QUIET),
    };
    let (position, length, unit) = match app.player().walks() {
        Some(_) => (app.player().position(), app.player().length(), app.player().unit()),
        None => (app.player().runs.step(), app.player().runs.total(), Unit::Step),
    };
    let mut spans =
        vec![pen.chip(&state.label(), paint), Span::raw(" "), Span::styled(unit.at(position), theme.strong())];
    spans.push(Span::raw(status::out_of(length)));
    if app.player().walks().is_some() {
        spans.extend([Span::raw(" · "), Span::styled(Unit::Step.at(app.player().runs.explored()), theme.strong())]);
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
    pen.draw(
        layout.status,
        Line::from(pen.prose(&format!("[-] {} [+] ", app.player().speed().label()))).right_aligned(),
    );
}

/// The hints of the keys in force, as many as fit, with help always last.
fn footer(pen: &mut Pen<'_>, app: &App, area: Rect) {
    let (theme, contexts, area) = (pen.theme, app.contexts(), padded(area));
    if app.is_composing() {
        return pen.line(area, pen.chip(&t!("input-method"), theme::STOPPED));
    }
    let hint = |binding: &Binding| {
        let words = Span::raw(format!(" {}", binding.hint()?));
        Some(Line::from(vec![Span::styled(key_label(binding.label, theme), theme.key()), words]))
    };
    let is_offered = |binding: &&Binding| {
        keys::is_in_force(contexts, binding) && (binding.context != Context::Compare || app.is_comparing())
    };
    let (help, others): (Vec<&Binding>, Vec<&Binding>) =
        keys::bindings(contexts).filter(is_offered).partition(|binding| binding.context == Context::Letters);
    let help: Vec<Line<'_>> = help.into_iter().filter(|_| app.dialog().is_none()).filter_map(hint).collect();
    let room = area.width.saturating_sub(help.iter().map(|line| line.width() as u16 + HINT_GAP).sum());
    let gap = HINT_GAP + u16::from(area.width > WIDE_FOOTER);
    pen.flow(Rect { width: room, ..area }, gap, others.into_iter().filter_map(hint).collect());
    help.into_iter().for_each(|line| pen.draw(area, line.right_aligned()));
}
