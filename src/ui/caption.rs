//! The sentence under the map: what just happened, or what the mode has to say.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::pen::{Pen, below, wrapped_rows};
use super::theme;
use crate::app::layout::Layout;
use crate::app::modes::{lesson::Course, predict::Quiz, review::Review};
use crate::app::player::Walks;
use crate::app::{App, Mode};
use crate::judge::Verdict;
use crate::rules::AnswerForm;
use crate::run::{Progress, Work};
use crate::search::{Optimum, Score};
use crate::teach::lesson::{Piece, PieceKind};
use crate::teach::{AlgorithmWords, Remark, Tag, Tone, narrate, recap, summary, walk};
use crate::words::{as_sentence, pad, sentences, t, width};

/// The style by which a web page knows code.
pub(crate) const CODE: Style = Style::new().add_modifier(Modifier::ITALIC);

/// The width of an algorithm's name before its line, so that the lines begin together.
pub(super) fn name_width(app: &App) -> u16 {
    app.player().runs.algorithms().into_iter().map(|algorithm| width(&algorithm.title())).max().unwrap_or(0)
}

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, layout: &Layout) {
    let Some(area) = Some(layout.caption).filter(|area| !area.is_empty()) else { return };
    let say = |remark: Remark| pen.remark_within(&remark, area.width, area.height - layout.caption_gap);
    let too_large = app.player().runs.too_large().filter(|_| !matches!(app.mode(), Mode::Edit(_)));
    let warning = too_large.map(|cause| Remark::new(Tone::Bad, Tag::TooLarge, as_sentence(&cause.to_string())));
    let lines = match (app.mode(), warning.as_ref().or(app.notice()), app.player().runs.progress()) {
        _ if app.is_loading() => say(Remark::new(Tone::Pop, Tag::Working, t!("loading"))),
        (_, Some(notice), _) => say(notice.clone()),
        (Mode::Edit(editor), ..) => say(editor.remark()),
        (_, _, Some((Work::Solve, _))) => say(Remark::new(Tone::Pop, Tag::Working, t!("solving"))),
        (_, _, Some((doing, progress))) => say(working(doing, progress)),
        (Mode::Lesson(course), ..) => lesson(pen, app, course, area, &say),
        (Mode::Predict(quiz), ..) => prediction(pen, app, quiz),
        (Mode::Review(review), ..) if app.player().position() == 0 => say(ruling(review)),
        _ => narration(pen, app, &say),
    };
    let spare = area.height.saturating_sub(wrapped_rows(&lines, area.width));
    pen.wrapped(below(area, layout.caption_gap.min(spare)), lines);
}

/// The caption's words for a web page, which wraps them itself and shows a lesson's heading elsewhere.
pub(crate) fn unwrapped(pen: &Pen<'_>, app: &App) -> Vec<Line<'static>> {
    let say = |remark: Remark| {
        let (lead, rest) = remark.text.split_at(remark.lead);
        let tag = pen.tag(&remark.tag.label(), theme::tone_paint(remark.tone));
        vec![Line::from(vec![tag, Span::styled(format!(" {lead}"), pen.theme.strong()), Span::raw(rest.to_owned())])]
    };
    match app.mode() {
        Mode::Lesson(course) => lesson(pen, app, course, Rect::new(0, 0, u16::MAX, u16::MAX), &say).split_off(1),
        _ => narration(pen, app, &say),
    }
}

/// Lays a remark out in the caption's rows.
type Say<'a> = &'a dyn Fn(Remark) -> Vec<Line<'static>>;

fn working(doing: Work, Progress { steps, fraction }: Progress) -> Remark {
    let (doing, known, percent) =
        (<&str>::from(doing), fraction.is_some(), (100.0 * fraction.unwrap_or(0.0)).round() as u32);
    Remark::new(Tone::Pop, Tag::Working, t!("working", doing, known, percent, steps))
}

fn narration(pen: &Pen<'_>, app: &App, say: Say<'_>) -> Vec<Line<'static>> {
    let (lanes, search) = (0..app.player().runs.lanes().len(), app.player().drawn(0));
    let Some(optimum) = app.player().runs.optimum() else { return Vec::new() };
    if let Some(recap::Recap::Round(remark)) = &app.recap {
        return say(remark.clone());
    }
    let scores: Option<Vec<&Score>> = lanes.clone().map(|lane| app.player().runs.score(lane)).collect();
    let named = |lane: usize, text: String| {
        let name = pen.tag(&pad(&app.player().drawn(lane).algorithm().title(), name_width(app)), theme::QUIET);
        Line::from(vec![name, Span::raw(format!(" {text}"))])
    };
    let is_same_step = || {
        lanes.clone().all(|lane| app.player().drawn(lane).step() == search.step()) && search.step().relax().is_some()
    };
    match (app.player().walks(), scores.filter(|_| app.player().runs.is_finished())) {
        (Some(walks), _) if app.is_comparing() => {
            lanes.map(|lane| named(lane, walking(app, optimum, walks, lane).text)).collect()
        }
        (Some(walks), _) if !app.gives_hints() => say(walking(app, optimum, walks, 0)),
        (Some(walks), _) => say(with_walk_hints(app, walking(app, optimum, walks, 0))),
        _ if app.recap.is_some() => {
            let told = |lane: usize| recap::remark(app.player().drawn(lane), &app.recapped_steps(lane));
            let line = |lane: usize| match app.player().drawn(lane) {
                search if search.step_number() < app.player().runs.step() => {
                    t!("lane-ended", steps = search.step_number())
                }
                search => told(lane).map_or_else(|| narrate::brief(search), |remark| remark.text),
            };
            match app.is_comparing() {
                true => lanes.map(|lane| named(lane, line(lane))).collect(),
                false => say(told(0).unwrap_or_else(|| narrate::step(search))),
            }
        }
        (None, Some(scores)) if app.is_comparing() => say(summary::contest(optimum, &scores)),
        (None, Some(scores)) => say(summary::ending(scores[0], optimum).and(hint_at_end(app, scores[0]))),
        _ if app.player().runs.step() == 0 => {
            let mut opening = vec![Span::styled(narrate::task(app.problem()) + " ", pen.theme.strong())];
            let notes = if app.shows_notes() { app.map().shown_notes() } else { String::new() };
            let about = Line::from(if notes.is_empty() { narrate::step(search).text } else { notes });
            if !app.gives_hints() {
                return vec![Line::from(opening), about];
            }
            let room = usize::from(app.size().width - 2).saturating_sub(opening[0].width());
            let keys =
                Line::from(pen.prose(&t!("opening-keys", next = if app.is_comparing() { "compare" } else { "play" })));
            opening.extend(if keys.width() <= room {
                keys.spans
            } else {
                pen.prose(&t!("opening-keys", next = "step"))
            });
            vec![Line::from(opening), about]
        }
        // The sentence for a dropped offer names its algorithm, which would be true of only one.
        _ if !app.is_comparing() || is_same_step() && narrate::step(search).tag != Tag::Dropped => {
            say(narrate::step(search))
        }
        _ => (lanes.map(|lane| match app.player().drawn(lane) {
            search if search.step_number() < app.player().runs.step() => {
                named(lane, t!("lane-ended", steps = search.step_number()))
            }
            search => named(lane, narrate::brief(search)),
        }))
        .collect(),
    }
}

fn hint_at_end(app: &App, score: &Score) -> Option<String> {
    Some(match app.mode() {
        Mode::Lesson(_) => return None,
        _ if !app.gives_hints() => return None,
        _ if score.gave_up => return None,
        _ if score.cycle.is_some() => t!("hint-cycle"),
        _ if !score.algorithm.is_exact_on(app.problem()) => t!("hint-compare"),
        _ if app.problem().has_goal() && score.route_cost.is_none() => t!("hint-no-path"),
        _ => t!("hint-walk"),
    })
}

fn walking(app: &App, optimum: &Optimum, walks: &Walks, lane: usize) -> Remark {
    walk::remark(
        app.player().drawn(lane),
        optimum,
        walks.each[lane].as_ref(),
        walks.ends[lane],
        app.player().position() as u32,
    )
}

fn with_walk_hints(app: &App, remark: Remark) -> Remark {
    let start = (remark.tag == Tag::Ready).then(|| t!("hint-start-walk"));
    let is_at_rest = matches!(remark.tag, Tag::Ready | Tag::Arrived);
    let is_aside = app.problem().has_goal() && app.player().walks().is_some_and(|walks| walks.aim.is_some());
    let is_lap = app.player().runs.score(0).is_some_and(|score| score.cycle.is_some());
    let is_aside = is_aside && !is_lap;
    let elsewhere = is_at_rest && !is_lap && app.problem().answer_form() != AnswerForm::Walk && !is_aside;
    remark
        .and(start)
        .and(elsewhere.then(|| t!("hint-other-cell", rules = app.problem().rules_name())))
        .and(is_aside.then(|| t!("hint-back-to-goal")))
}

fn lesson(pen: &Pen<'_>, app: &App, course: &Course, area: Rect, say: Say<'_>) -> Vec<Line<'static>> {
    let lesson = &course.lessons[course.lesson];
    let page = t!("page-number", page = course.page + 1, pages = lesson.pages.len());
    let number = t!("lesson-number", lesson = course.lesson + 1, lessons = course.lessons.len());
    let page = if course.lessons.len() > 1 { format!("{number} · {page}") } else { page };
    let mut lines = vec![Line::from(vec![
        pen.tag(&lesson.title, theme::BRAND),
        Span::styled(format!(" {page}"), pen.theme.aside()),
    ])];
    let is_on_its_way = app.player().playback.is_some_and(|playback| playback.until.is_some());
    if is_on_its_way || app.player().position() == course.page().stop {
        let spans = |piece: &Piece| match piece.kind {
            PieceKind::Claim => vec![Span::styled(piece.shown.clone(), pen.theme.strong())],
            // A page sets code in a font of its own, and needs no backticks.
            PieceKind::Code if app.is_page() => vec![Span::styled(piece.shown.replace('`', ""), CODE)],
            PieceKind::Code | PieceKind::Break => vec![Span::raw(piece.shown.clone())],
            PieceKind::Prose => pen.prose(&piece.shown),
        };
        let paragraphs = course.page().paragraphs(area.width, area.height.saturating_sub(1));
        lines.extend(paragraphs.iter().map(|pieces| pieces.iter().flat_map(spans).collect()));
    } else {
        lines.extend(narration(pen, app, say));
    }
    lines
}

fn prediction(pen: &Pen<'_>, app: &App, quiz: &Quiz) -> Vec<Line<'static>> {
    let say = |tone: Tone, tag: Tag, text: String| pen.remark(&Remark::new(tone, tag, text));
    let (search, right, asked) = (app.player().drawn(0), quiz.right(), quiz.marks.len());
    let Some(question) = &quiz.question else {
        let text = t!("quiz-over", right, asked, every = quiz.paper.is_none());
        return vec![say(Tone::Good, Tag::Finished, text)];
    };
    let (reason, answer) = (narrate::step(search).text, as_sentence(&question.label(question.answer, search)));
    match quiz.guess {
        Some(guess) if guess == question.answer => vec![say(Tone::Good, Tag::GuessedRight, reason)],
        Some(_) if question.is_about_pop() => vec![say(Tone::Bad, Tag::GuessedWrong, reason)],
        Some(_) => vec![say(Tone::Bad, Tag::GuessedWrong, sentences([answer, reason]))],
        None => {
            let choices = ('a'..).zip(&question.choices).flat_map(|(letter, &choice)| {
                let label = question.label(choice, search).replace(' ', "\u{a0}");
                [pen.tag(&letter.to_string(), theme::BRAND), Span::raw(format!("\u{a0}{label}  "))]
            });
            let count = match quiz.paper.as_ref().filter(|_| !quiz.is_replaying()) {
                Some(paper) => t!("quiz-question", number = asked + 1, all = paper.len()),
                None => t!("quiz-score", right, asked),
            };
            let prompt = vec![pen.tag(&count, theme::EXPANDING), Span::raw(" "), Span::raw(question.prompt(search))];
            vec![Line::from(prompt), choices.collect()]
        }
    }
}

fn ruling(review: &Review) -> Remark {
    match &review.ruling.verdict {
        Verdict::Accepted => Remark::new(Tone::Good, Tag::Accepted, t!("review-accepted")),
        Verdict::Presentation(fault) => Remark::new(Tone::Correction, Tag::Presentation, as_sentence(fault)),
        Verdict::Wrong(fault) => Remark::new(Tone::Bad, Tag::Wrong, as_sentence(&fault.summary))
            .and(fault.details.first().map(|detail| as_sentence(detail)))
            .and([t!("review-keys")]),
    }
}
