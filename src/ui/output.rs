//! The judge's lines: a whole answer, or scrolling in step with the walk.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use super::pen::{Pen, below, flow_rows, padded};
use super::theme;
use crate::app::App;
use crate::app::walk::Walk;
use crate::judge::{FINISH, beat_line, opening_line};
use crate::map::Rules;
use crate::search::{Answer, Beat, Search};
use crate::teach::amount;

/// Only a right answer is the judge's.
pub(crate) fn answer_title(app: &App, lane: usize) -> String {
    match app.stage.score(lane) {
        Some(score) if !score.correct => format!("{}'s wrong output", score.algorithm.title()),
        _ => "The judge's output".to_owned(),
    }
}

pub(crate) fn title(app: &App, lane: usize) -> String {
    match app.map().rules() {
        Rules::Chess => "Moves".to_owned(),
        Rules::Princess => answer_title(app, lane),
    }
}

pub(crate) fn draw(pen: &mut Pen<'_>, search: &Search, walk: Option<&Walk>, second: u32, area: Rect) {
    let map = search.grid();
    let is_princess = map.rules() == Rules::Princess;
    let opening = match (map.mv(), walk) {
        (None, _) => opening_line(walk.map(Walk::seconds)),
        (Some(mv), Some(_)) => format!("Y starts at {} with {}.", map.start(), amount(Rules::Chess, mv)),
        (Some(_), None) => "This search found no way to the cell.".to_owned(),
    };
    // The opening line stays in view where there is room for the walk as well.
    let words: Vec<Line<'_>> = opening.split(' ').map(Line::raw).collect();
    let opening_rows = flow_rows(padded(area).width, 1, &words);
    let opening_rows = if area.height > opening_rows + 3 || second == 0 || walk.is_none() { opening_rows } else { 0 };
    pen.wrapped(padded(area), vec![Line::styled(opening, pen.theme.strong()); usize::from(opening_rows > 0)]);
    let area = below(area, opening_rows);

    let seconds = walk.map_or(0, Walk::seconds);
    let second = second.min(seconds);
    let finish = (is_princess && second == seconds).then(|| Line::styled(format!("  {FINISH}"), pen.theme.strong()));
    let room = u32::from(area.height).saturating_sub(finish.is_some().into());
    let line = |at: u32| {
        let beat = walk?.moment(at).beat?;
        let text = match beat {
            Beat::Move { from, to } if !is_princess => {
                format!("{from}->{to}  {}", amount(Rules::Chess, search.value(to)?))
            }
            _ => beat_line(at, beat),
        };
        let is_fight = matches!(beat, Beat::Fight { .. });
        Some(match (at == second, is_fight) {
            (true, _) => {
                Line::styled(format!("▶ {text}"), pen.theme.chip(if is_fight { theme::WRONG } else { theme::TRAIL }))
            }
            (false, true) => Line::styled(format!("  {text}"), pen.theme.text(Color::Red)),
            (false, false) => Line::raw(format!("  {text}")),
        })
    };
    let lines: Vec<Line<'_>> = (second.saturating_sub(room) + 1..=second).filter_map(line).chain(finish).collect();
    pen.lines(area, lines);
}

/// The answer of a finished War Chess run, if all of it fits under a rule in `area`.
pub(crate) fn picture(search: &Search, area: Rect) -> Option<Vec<String>> {
    let map = search.grid();
    let fits = map.rows() < area.height.into() && map.cols() <= padded(area).width.into();
    match (fits && search.is_finished()).then(|| search.answer())? {
        Answer::Stops(picture) => {
            Some(picture.chunks(map.cols()).map(|row| String::from_utf8_lossy(row).into_owned()).collect())
        }
        _ => None,
    }
}

/// The first lines of a whole answer, under a rule of their own.
pub(crate) fn printed(pen: &mut Pen<'_>, title: &str, lines: &[String], area: Rect) {
    let inner = padded(pen.section(area, title));
    pen.lines(inner, lines.iter().map(Line::raw));
}
