//! The menus: lessons, algorithms, breakpoints, and a cell's offers.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::list;
use crate::app::App;
use crate::app::dialogs::{Items, Menu};
use crate::app::layout::{CONCLUSION_ROWS, DialogLayout};
use crate::app::status::Unit;
use crate::rules::Direction;
use crate::run::{Breakpoint, History};
use crate::search::{Algorithm, Outcome};
use crate::teach::quiz::Mark;
use crate::teach::{AlgorithmWords, Remark, Tag, Tone, cell, narrate};
use crate::ui::caption::name_width;
use crate::ui::pen::{Pen, below, row};
use crate::words::{grouped, pad, pad_left, t, width};

const LESSON_TITLE_WIDTH: u16 = 44;
const STEP_WIDTH: u16 = 13;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, menu: &Menu) {
    let (title, lead) = match &menu.items {
        Items::Lessons(_) => (t!("lessons-heading"), t!("lessons-lead")),
        Items::Marks(marks) => {
            let (right, asked) = (marks.iter().filter(|mark| mark.is_right).count(), marks.len());
            (t!("marks-heading", right, asked), t!("marks-lead"))
        }
        Items::Algorithms { .. } => (t!("algorithms-heading"), t!("algorithms-lead")),
        Items::Sides(_) => (t!("sides-heading"), t!("sides-lead")),
        Items::Breakpoints(_) => (t!("breakpoints-heading"), t!("breakpoints-lead")),
        Items::Offers(histories) => return offers(pen, app, areas, histories.so_far(), menu.selected),
    };
    pen.panel(areas.frame, &title);
    pen.line(row(areas.above, 0), pen.prose(&lead));
    let tick = |on: bool| Span::raw(if on { "[✓] " } else { "[ ] " });
    let item = |pen: &Pen<'_>, at: usize| match &menu.items {
        Items::Lessons(lessons) => vec![
            Span::raw(format!("{:>2}  {}", at + 1, pad(&lessons[at].title, LESSON_TITLE_WIDTH))),
            Span::styled(lessons[at].name.clone(), pen.theme.aside()),
        ],
        Items::Marks(marks) => {
            let Mark { question, is_right } = &marks[at];
            let (mark, colour) = if *is_right { ("✓", Color::Green) } else { ("✗", Color::Red) };
            let step = pad(&Unit::Step.at(question.step.number), STEP_WIDTH);
            vec![
                Span::styled(mark, pen.theme.text(colour)),
                Span::raw(format!("  {step}{}", question.recap(app.player().drawn(0)))),
            ]
        }
        Items::Algorithms { choices, .. } => vec![Span::raw(gist(choices[at]))],
        Items::Sides(algorithms) => {
            vec![tick(app.player().runs.algorithms().contains(&algorithms[at])), Span::raw(gist(algorithms[at]))]
        }
        Items::Breakpoints(offered) => {
            vec![tick(app.player().breakpoints.contains(&offered[at])), Span::raw(condition(app, offered[at]))]
        }
        Items::Offers(_) => Vec::new(),
    };
    list(pen, areas.list, menu.row_count(), menu.row_of(menu.selected), |pen, row| match menu.item_in(row) {
        Some(at) => item(pen, at),
        None => vec![Span::styled(format!("── {} ──", t!("algorithms-more")), pen.theme.aside())],
    });
}

fn gist(algorithm: Algorithm) -> String {
    let widest = Algorithm::ALL.into_iter().map(|algorithm| width(&algorithm.title())).max().unwrap_or(0);
    format!("{}  {}", pad(&algorithm.title(), widest), algorithm.says("gist", &[]))
}

fn condition(app: &App, breakpoint: Breakpoint) -> String {
    match breakpoint {
        Breakpoint::NodeChanges(node) => t!("break-on-cell", cell = app.problem().name(node)),
        Breakpoint::Correction => t!("break-on-correction"),
        Breakpoint::QueuedAgain => t!("break-on-queued-again", things = app.problem().things()),
        Breakpoint::GoalReached => t!("break-on-goal", backward = app.problem().direction() == Direction::Backward),
    }
}

fn conclusion(app: &App, alike: &[&History]) -> Remark {
    let history = alike[0];
    let remark = match history.ending.as_ref().zip(app.player().runs.optimum()) {
        Some((run, optimum)) => match history.cause {
            Some(cause) => cell::blame(run, optimum, history.node, cause.step, &cause.relax),
            None => cell::conclusion(run, optimum, history.node),
        },
        _ if history.is_done() => {
            Remark::new(Tone::Plain, Tag::CutShort, t!("offers-cut-short", most = History::MOST_OFFERS))
        }
        None => Remark::new(Tone::Pop, Tag::Working, t!("offers-working", steps = history.steps)),
    };
    let algorithms: Vec<Algorithm> = alike.iter().map(|history| history.algorithm).collect();
    if app.is_comparing() { remark.of(&algorithms) } else { remark }
}

fn offers(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, histories: &[History], selected: usize) {
    let node = histories[0].node;
    let title = match app.problem().terrain(node) {
        Some(terrain) => t!("why-heading", cell = app.problem().name(node), terrain = terrain.name()),
        None => t!("why-node-heading", name = app.problem().name(node)),
    };
    pen.panel(areas.frame, &title);
    for (at, alike) in (0..).zip(History::by_ending(histories, app.player().runs.optimum().map(AsRef::as_ref))) {
        let rest = below(areas.above, CONCLUSION_ROWS * at);
        pen.wrapped(
            Rect { height: rest.height.min(CONCLUSION_ROWS), ..rest },
            vec![pen.remark(&conclusion(app, &alike))],
        );
    }
    let offers = || histories.iter().flat_map(|history| history.offers.iter().map(move |offer| (history, offer)));
    let heading = match offers().filter(|(_, offer)| offer.relax.to == node).count() {
        _ if histories.iter().any(|history| history.cause.is_some() && history.is_done()) => t!("offers-cause"),
        total if !histories.iter().all(|history| history.ending.is_some()) => t!("offers-so-far", total),
        0 => t!("offers-none"),
        total => t!("offers-all", total),
    };
    pen.line(row(areas.above, areas.above.height.saturating_sub(1)), Line::styled(heading, pen.theme.strong()));
    let digits = width(&grouped(
        histories.iter().filter_map(|history| history.offers.iter().map(|offer| offer.step).max()).max().unwrap_or(0),
    ));
    list(pen, areas.list, offers().count(), selected, |pen, at| {
        let Some((history, offer)) = offers().nth(at) else { return Vec::new() };
        let name =
            if app.is_comparing() { pad(&history.algorithm.title(), name_width(app) + 1) } else { String::new() };
        let (step, from, to) = (
            pad_left(&grouped(offer.step), digits),
            app.problem().label(offer.relax.from),
            app.problem().label(offer.relax.to),
        );
        let mark = if offer.relax.outcome == Outcome::Improved { "✓" } else { " " };
        let is_proof = history.ending.as_ref().is_some_and(|run| run.proved_cycle() && run.step_number() == offer.step);
        let fate = narrate::fate(app.problem(), history.algorithm, &offer.relax, is_proof);
        let text = t!("offer-row", step, from, to, mark, fate);
        // Offers that are still to come are fainter.
        vec![Span::styled(
            name + &text,
            if offer.step > app.player().runs.step() { pen.theme.aside() } else { Default::default() },
        )]
    });
}
