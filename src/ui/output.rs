//! The judge's lines: a whole answer, or scrolling in step with the walk.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, below, flow_rows};
use super::theme;
use crate::app::App;
use crate::app::dialogs::first_row;
use crate::app::player::Walks;
use crate::judge::{FINISH, beat_line, opening_line, write_answer};
use crate::rules::{AnswerForm, Measure};
use crate::run::Walk;
use crate::teach::AlgorithmWords;

use crate::search::{Beat, Search, Wanted};
use crate::words::{printable, t};

/// The opening line stays in view only if it leaves this many rows for the walk.
const LEAST_WALK_ROWS: u16 = 4;

/// The title above a run's answer. It names the judge only if the answer is right.
pub(crate) fn answer_title(app: &App, lane: usize) -> String {
    match app.player().runs.score(lane) {
        Some(score) if !score.correct => t!("wrong-output", algorithm = score.algorithm.title()),
        _ => t!("judges-output"),
    }
}

pub(crate) fn title(app: &App, lane: usize) -> String {
    if app.problem().answer_form() == AnswerForm::Walk && app.player().walks().is_none_or(|walks| walks.aim.is_none()) {
        answer_title(app, lane)
    } else {
        t!("moves-heading")
    }
}

/// The lines that are still to come are faint. Gives the rows that it takes.
pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, walks: &Walks, lane: usize, second: u32, area: Rect) -> u16 {
    let (problem, walk) = (search.problem(), walks.each[lane].as_ref());
    let is_answer = problem.answer_form() == AnswerForm::Walk && walks.aim.is_none();
    let opening = match walk.map(|walk| walk.nodes[0]) {
        _ if is_answer => opening_line(walk.map(|walk| walk.beats().into())),
        Some(start) => t!(
            "walk-opening",
            start = problem.name(start),
            rules = problem.rules_name(),
            amount = problem.amount(search.value_of(start).unwrap_or(0))
        ),
        None => walks.aim.map_or_else(|| t!("walk-none"), |aim| t!("walk-none-to", cell = problem.name(aim))),
    };
    let words: Vec<Line<'_>> = opening.split(' ').map(Line::raw).collect();
    let opening_rows = flow_rows(area.width, 1, &words);
    let opening_rows =
        if area.height >= opening_rows + LEAST_WALK_ROWS || second == 0 || walk.is_none() { opening_rows } else { 0 };
    pen.wrapped(area, vec![Line::styled(opening, pen.theme.strong()); usize::from(opening_rows > 0)]);
    let area = below(area, opening_rows);

    let seconds = walk.map_or(0, Walk::beats);
    let second = second.min(seconds);
    let style = if second == seconds { pen.theme.strong() } else { pen.theme.aside() };
    let finish = is_answer.then(|| Line::styled(format!("  {FINISH}"), style));
    let first = first_row(second.saturating_sub(1) as usize, seconds as usize + usize::from(is_answer), area.height);
    let line = |at: u32| {
        let beat = walk?.moment(at).beat?;
        let text = match beat {
            Beat::Move { from, to } if problem.measure() != Measure::Seconds => {
                let amount = problem.amount(walk?.value_at(search, walk?.moment(at).position));
                format!("{}->{}  {amount}", problem.place_label(from), problem.place_label(to))
            }
            _ => beat_line(at, beat.in_cells(problem.grid()?.map().size())),
        };
        let is_fight = matches!(beat, Beat::Fight { .. });
        Some(match (at == second, is_fight) {
            (true, _) => {
                Line::styled(format!("▶ {text}"), pen.theme.chip(if is_fight { theme::MONSTER } else { theme::TRAIL }))
            }
            _ if at > second => Line::styled(format!("  {text}"), pen.theme.aside()),
            (false, true) => Line::styled(format!("  {text}"), pen.theme.stroke(theme::LIT)),
            (false, false) => Line::raw(format!("  {text}")),
        })
    };
    let lines: Vec<Line<'_>> =
        (first as u32 + 1..=seconds).filter_map(line).chain(finish).take(area.height.into()).collect();
    let rows = opening_rows + lines.len() as u16;
    pen.lines(area, lines);
    rows
}

/// The answer of a finished run, if it is a picture and all of it fits under a rule in `area`.
pub(crate) fn picture(search: &Search, area: Rect) -> Option<Vec<String>> {
    let problem = search.problem();
    let size = problem.grid().filter(|_| problem.answer_form() == AnswerForm::StarredMap)?.map().size();
    if !search.is_finished() || size.rows >= area.height.into() || size.cols > area.width.into() {
        return None;
    }
    let mut text = Vec::new();
    write_answer(&mut text, problem, &search.answer(Wanted::Values)).ok()?;
    Some(String::from_utf8_lossy(&text).lines().take(size.rows).map(str::to_owned).collect())
}

/// A whole answer under a rule of its own, scrolled to keep the line `focus` in view, which `is_faulty` marks.
pub(crate) fn printed(
    pen: &mut Pen<'_>,
    title: &str,
    lines: &[String],
    focus: Option<usize>,
    is_faulty: bool,
    area: Rect,
) {
    let inner = pen.section(area, title);
    let (rows, theme) = (usize::from(inner.height), pen.theme);
    let first = focus.unwrap_or(0).saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
    let line = |(at, text): (usize, &String)| match focus.filter(|_| is_faulty) {
        Some(faulty) if at == faulty => Line::styled(format!("▶ {}", printable(text)), theme.chip(theme::WRONG)),
        Some(_) => Line::raw(format!("  {}", printable(text))),
        None => Line::raw(printable(text)),
    };
    pen.lines(inner, lines.iter().enumerate().skip(first).take(rows).map(line));
}
