//! The sentence under the map: what just happened, or what the mode has to say.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::{Pen, padded};
use super::theme;
use crate::app::editor::Editor;
use crate::app::layout::Layout;
use crate::app::stage::Progress;
use crate::app::{App, Course, Journey, Mode, Quiz, Review};
use crate::judge::Verdict;
use crate::map::Rules;
use crate::search::{Beat, Score};
use crate::teach::{Remark, Tone, amount, narrate, summary, why};
use crate::words::{capitalised, count, grouped, list};

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let area: Rect = padded(if layout.roomy { pen.panel(layout.caption, "") } else { layout.caption });
    let lines = match (&app.mode, &app.notice, app.stage.progress()) {
        (_, Some(notice), _) => vec![pen.remark(notice)],
        (Mode::Edit(editor), ..) => vec![pen.remark(&draft(editor))],
        (_, _, Some(progress)) => vec![pen.remark(&working(progress))],
        (Mode::Lesson(course), ..) => lesson(pen, app, course),
        (Mode::Predict(quiz), ..) => prediction(pen, app, quiz),
        (Mode::Review(review), ..) if app.position() == 0 => ruling(pen, review),
        _ => narration(pen, app),
    };
    pen.wrapped(area, lines);
}

fn working(progress: Progress) -> Remark {
    let done = match progress.fraction {
        Some(fraction) => format!("{:.0}%", 100.0 * fraction),
        None => format!("{} so far", count(progress.steps, "step")),
    };
    Remark::new(Tone::Pop, "WORKING", format!("{}: {done}. [Esc] cancels.", progress.doing))
}

fn narration(pen: &Pen<'_>, app: &App) -> Vec<Line<'static>> {
    let lanes = 0..app.stage.lanes().len();
    let scores: Option<Vec<&Score>> = lanes.clone().map(|lane| app.stage.score(lane)).collect();
    let named = |lane: usize, text: String| {
        Line::from(vec![
            pen.tag(&format!("{:8}", app.drawn(lane).algorithm().title()), theme::QUIET),
            Span::raw(format!(" {text}")),
        ])
    };
    let search = app.drawn(0);
    match (app.walking(), scores.filter(|_| app.stage.is_finished())) {
        (Some(journey), _) if app.is_comparing() => {
            lanes.map(|lane| named(lane, walking(app, journey, lane).text.replace(['[', ']'], ""))).collect()
        }
        (Some(journey), _) => vec![pen.remark(&walking(app, journey, 0))],
        (None, Some(scores)) if app.is_comparing() => vec![pen.remark(&summary::contest(&scores))],
        (None, Some(scores)) => {
            let mut ending = summary::ending(search, scores[0], &app.stage.optimum);
            ending.text += match search.board().target_cell() {
                _ if matches!(app.mode, Mode::Lesson(_)) => "",
                _ if !scores[0].algorithm.corrects() => " Press [c] to compare.",
                Some(target) if search.value(target).is_none() => " Press [4] to see why.",
                _ => " Press [4] for the walk.",
            };
            vec![pen.remark(&ending), Line::styled(format!("Last step: {}", narrate::brief(search)), pen.theme.aside())]
        }
        _ if app.stage.step() == 0 => {
            let keys = if app.is_comparing() {
                "Press [→] to step, or [x] to look for a disagreement."
            } else {
                "Press [→] to step, or [Space] to play."
            };
            let mut opening = vec![Span::styled(narrate::task(app.map()) + " ", pen.theme.strong())];
            opening.extend(pen.prose(keys));
            let notes = app.map().notes().join(" ");
            vec![Line::from(opening), Line::from(if notes.is_empty() { narrate::step(search).text } else { notes })]
        }
        _ if lanes.clone().all(|lane| app.drawn(lane).step() == search.step())
            && (lanes.len() == 1 || search.step().relax().is_some()) =>
        {
            vec![pen.remark(&narrate::step(search))]
        }
        _ => (lanes.map(|lane| match app.drawn(lane) {
            search if search.step_number() < app.stage.step() => {
                named(lane, format!("ended after {}, and waits", count(search.step_number(), "step")))
            }
            search => named(lane, narrate::brief(search)),
        }))
        .collect(),
    }
}

fn walking(app: &App, journey: &Journey, lane: usize) -> Remark {
    let (search, optimum) = (app.drawn(lane), &app.stage.optimum);
    let Some(walk) = &journey.walks[lane] else {
        return match app.map().rules() {
            Rules::Chess => why::conclusion(search, optimum, journey.end),
            Rules::Princess => {
                let map = app.map();
                let blocked_end = [map.start()].into_iter().chain(map.goal()).find(|&end| map.cost(end).is_none());
                let cause = match blocked_end {
                    Some(end) => format!("the {} at {end} is never entered", map.terrain(end).name()),
                    None => "the shaded part of the map is sealed off".to_owned(),
                };
                Remark::new(Tone::Bad, "NO WAY", format!("There is no way to the princess: {cause}."))
            }
        };
    };
    let moment = walk.moment(journey.second);
    let verdict = match (app.map().rules(), optimum.seconds()) {
        (Rules::Chess, _) => {
            let left = amount(Rules::Chess, search.value(journey.end).unwrap_or(0));
            let caveat = match optimum.value(journey.end) {
                Some(best) if Some(best) != search.value(journey.end) => format!(", but {} is possible", grouped(best)),
                _ if app.map().symbol(journey.end) == b'P' => ", but you may not stop on a partner".to_owned(),
                _ => String::new(),
            };
            format!("The way to {} takes {} and leaves {left}{caveat}.", journey.end, count(walk.seconds(), "move"))
        }
        (_, Some(best)) if best < walk.seconds() => {
            format!("This way takes {}, but {} is possible.", count(walk.seconds(), "second"), grouped(best))
        }
        _ => summary::fastest_way(Some(walk.seconds())),
    };
    let other_cells =
        if app.map().rules() == Rules::Chess { " [h] [j] [k] [l] or a click picks another cell." } else { "" };
    match moment.beat {
        _ if journey.second >= walk.seconds() => Remark::new(Tone::Good, "ARRIVED", verdict + other_cells),
        None if app.is_comparing() => Remark::new(Tone::Plain, "READY", verdict),
        None => {
            Remark::new(Tone::Plain, "READY", format!("{verdict} Press [→] to walk, or [Space] to play.{other_cells}"))
        }
        Some(Beat::Move { from, to }) => narrate::beat(search, Some(from), to, moment.fight_left),
        Some(Beat::Fight { at }) => narrate::beat(search, None, at, moment.fight_left),
    }
}

fn lesson(pen: &Pen<'_>, app: &App, course: &Course) -> Vec<Line<'static>> {
    let lesson = &course.lessons[course.lesson];
    let page = Span::styled(format!(" page {} of {}", course.page + 1, lesson.pages.len()), pen.theme.aside());
    let mut lines = vec![Line::from(vec![pen.tag(&lesson.title, theme::BRAND), page])];
    let is_on_its_way = app.playback.is_some_and(|playback| playback.until.is_some());
    if is_on_its_way || app.position() == course.stop {
        let spans = course.page().pieces().flat_map(|piece| match piece.check {
            Some(_) => vec![Span::styled(piece.shown.to_owned(), pen.theme.strong())],
            None => pen.prose(piece.shown),
        });
        lines.push(spans.collect());
    } else {
        lines.extend(narration(pen, app));
    }
    lines
}

fn prediction(pen: &Pen<'_>, app: &App, quiz: &Quiz) -> Vec<Line<'static>> {
    let Some(question) = &quiz.question else {
        let text =
            format!("The run is over: you predicted {} of {} right. [Home] starts it again.", quiz.right, quiz.asked);
        return vec![pen.remark(&Remark::new(Tone::Good, "FINISHED", text))];
    };
    let reason = narrate::step(app.drawn(0)).text;
    match quiz.guess {
        Some(guess) if guess == question.answer => vec![pen.remark(&Remark::new(Tone::Good, "✓ RIGHT", reason))],
        Some(_) => vec![pen.remark(&Remark::new(
            Tone::Bad,
            "✗ NO",
            format!("{}. {reason}", capitalised(&question.answer.label())),
        ))],
        None => {
            let choices = (1..).zip(&question.choices).flat_map(|(number, choice)| {
                [pen.tag(&format!("{number}"), theme::BRAND), Span::raw(format!(" {}  ", choice.label()))]
            });
            vec![pen.remark(&Remark::new(Tone::Pop, "PREDICT", &question.prompt)), choices.collect()]
        }
    }
}

fn ruling(pen: &Pen<'_>, review: &Review) -> Vec<Line<'static>> {
    let remark = match &review.ruling.verdict {
        Verdict::Accepted => Remark::new(Tone::Good, "ACCEPTED", "This answer is right."),
        Verdict::Presentation(fault) => Remark::new(Tone::Correction, "PRESENTATION ERROR", capitalised(fault) + "."),
        Verdict::Wrong(fault) => {
            let text = [&fault.summary].into_iter().chain(fault.details.first()).map(|text| capitalised(text) + ". ");
            Remark::new(Tone::Bad, "WRONG", text.collect::<String>() + "[→] steps, and [w] explains the cell.")
        }
    };
    vec![pen.remark(&remark)]
}

fn draft(editor: &Editor) -> Remark {
    let Some((preview, bfs)) = editor.answer().and_then(|preview| Some((preview, preview.stage.score(1)?))) else {
        return Remark::new(Tone::Pop, "WORKING", "Solving the map as it now is.");
    };
    let optimum = &preview.stage.optimum;
    let answer = match (optimum.map().rules(), optimum.seconds()) {
        (Rules::Chess, _) => {
            format!("Y can stop on {}.", count(preview.stage.score(0).map_or(0, |score| score.stops), "cell"))
        }
        (_, seconds) => summary::fastest_way(seconds),
    };
    if bfs.correct {
        return Remark::new(Tone::Good, "LIVE", format!("{answer} BFS gets that right too. Can you fool it?"));
    }
    let bfs_seconds = optimum.map().goal().and_then(|goal| preview.stage.lanes()[1].ending()?.value(goal));
    let fault = match bfs_seconds {
        Some(seconds) => format!("BFS answers {}", grouped(seconds)),
        None => {
            // A partner's cell is no part of the answer.
            let missed = preview.stage.score(0).map_or(0, |right| right.stops - bfs.stops);
            let are_listed = missed == bfs.missed.count && missed <= 2;
            format!("BFS misses {}", if are_listed { list(&bfs.missed.first, 0) } else { count(missed, "cell") })
        }
    };
    Remark::new(Tone::Bad, "FOOLS BFS", format!("{answer} {fault}. Press [Esc] to watch it go wrong."))
}
