//! Takes every lesson, and checks each claim of its text against the engine on screen.

use super::*;
use crate::app::Mode;
use crate::map::read::parse_cell;
use crate::search::Event;
use crate::teach::lesson;

/// What `check` comes to. A leading algorithm names the run; without one it is the first.
fn evaluate(app: &App, shown: &str, check: &str) -> String {
    let mut words = check.split_whitespace().peekable();
    let named = |word: &str| app.player().stage.algorithms().iter().position(|algorithm| algorithm.name() == word);
    let lane = words.next_if(|word| named(word).is_some()).and_then(named).unwrap_or(0);
    let (search, score, map) = (app.player().drawn(lane), app.player().stage.score(lane).unwrap(), app.map());
    let (what, argument) = (words.next().unwrap(), words.next().unwrap_or_default());
    let (cell, relax) = (|| parse_cell(argument).unwrap(), || search.step().relax().unwrap());
    match (what, search.step().event) {
        ("start", _) => map.start().to_string(),
        ("goal", _) => map.goal().unwrap().to_string(),
        ("mv", _) => map.mv().unwrap().to_string(),
        ("cost", _) => search.problem().cost(cell()).unwrap().to_string(),
        ("hit-points", _) => search.problem().hit_points(cell()).to_string(),
        ("terrain", _) if map.terrain(parse_cell(shown).unwrap()).name() == argument => shown.to_owned(),
        ("cursor", _) => app.player().cursor.unwrap().to_string(),
        ("hero", _) => app.focus().to_string(),
        ("seconds", _) => app.player().length().unwrap().to_string(),
        ("cell", _) => search.step().cell().to_string(),
        ("popped", Event::Pop(pop)) => pop.value.to_string(),
        ("from", _) => relax().from.to_string(),
        ("offer", _) => relax().offer.unwrap().to_string(),
        ("old", _) => relax().old.unwrap().to_string(),
        ("outcome", _) => relax().outcome.name().to_owned(),
        ("value", _) => search.value(cell()).unwrap().to_string(),
        ("parent", _) => search.parent(cell()).unwrap().to_string(),
        ("pops-of", _) => search.pops(cell()).to_string(),
        ("copies", _) => search.waiting().filter(|entry| entry.cell == cell()).count().to_string(),
        ("queue", _) => search.queue_len().to_string(),
        ("pops", _) => search.counters().pops.to_string(),
        ("corrections", _) => search.counters().corrections.to_string(),
        ("stops", _) => score.stops.to_string(),
        ("reached", _) => map.size().cells().filter(|&cell| search.value(cell).is_some()).count().to_string(),
        ("missed", _) => score.missed.first[0].to_string(),
        ("misvalued", _) => score.misvalued.first[0].to_string(),
        ("verdict", _) => if score.correct { "right" } else { "wrong" }.to_owned(),
        _ => panic!("`{check}` does not hold here, or is no check"),
    }
}

#[test]
fn every_claim_of_every_lesson_is_true_and_every_page_fits() {
    assert_eq!(
        lesson::all().len(),
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/teach/lessons")).unwrap().count()
    );
    let mut user = open("dungeon");
    user.press("Right*7 t Enter");
    let mut pages = 0;
    while let Mode::Lesson(course) = &user.watch().app.mode() {
        let page = course.page().clone();
        assert_eq!(*user.app.map(), open(&page.map).app.map().clone());
        assert_eq!(user.app.player().view().title().to_lowercase(), page.view);
        assert_eq!(Some(user.app.player().position()), page.step.or(user.app.player().length()));
        for piece in page.pieces() {
            match piece.check {
                Some(check) => {
                    assert_eq!(piece.shown, evaluate(&user.app, piece.shown, check), "{check} in {}", page.text)
                }
                None => {
                    assert!(!piece.shown.contains(|c: char| c.is_ascii_digit()), "an unchecked number in {}", page.text)
                }
            }
        }
        user.sees(&page.pieces().map(|piece| piece.shown).collect::<String>().replace(['[', ']'], "")).press("Enter");
        pages += 1;
    }
    assert_eq!(pages, lesson::all().iter().map(|lesson| lesson.pages.len()).sum::<usize>());
    user.sees("That was the last lesson").sees("The dungeon").sees("step 7 of");
}
