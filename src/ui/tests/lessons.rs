//! Takes every lesson, and holds the screen to the state in which its claims were checked.

use super::*;
use crate::app::Mode;
use crate::app::request::ModeChange;
use crate::teach::lesson;

fn sees_every_page(user: &mut User) -> usize {
    let mut pages = 0;
    while let Mode::Lesson(course) = &user.watch().app.mode() {
        let (page, player) = (course.page().clone(), user.app.player());
        assert_eq!((&page.problem, &page.algorithms), (user.app.problem(), &player.runs.algorithms()));
        assert_eq!((page.view, page.stop, page.cursor), (player.view(), player.position(), player.cursor));
        let bare = |text: &str| text.replace([' ', '\n', '[', ']'], "");
        assert!(bare(&user.screen()).contains(&bare(&page.text())), "{}", user.screen());
        user.press("Enter");
        pages += 1;
    }
    pages
}

#[test]
fn every_page_of_every_lesson_is_staged_and_fits() {
    let mut user = open("dungeon");
    let pages = sees_every_page(user.press("Right*7 t Enter"));
    assert_eq!(pages, lesson::all().iter().map(|lesson| lesson.pages.len()).sum::<usize>());
    user.sees("That was the last lesson").sees("The dungeon").sees("step 7 of");
}

#[test]
fn a_teachers_longest_page_fits_and_names_its_own_map() {
    let page =
        format!("[[page]]\nmap = \"..\\n.9\"\ntextbook = true\ntext = '{}'", "Unquestionably lengthy. ".repeat(23));
    let own = lesson::read("own", &format!("title = 'Mine'\n{page}"), &|_| None, lesson::Strictness::Lenient).unwrap();
    let mut user = open("marsh");
    user.act(Action::Enter(ModeChange::Lesson([own].into(), 0))).sees("The lesson's map").lacks("Lesson 1 of");
    assert_eq!(sees_every_page(&mut user), 1);
    user.sees("That was the last page");
}

#[test]
fn a_teachers_code_and_paragraphs_are_drawn_as_typed_where_they_fit() {
    let taking = |text: &str| {
        let own = lesson::read(
            "own",
            &format!("title = 'Mine'\n[[page]]\nmap = 'marsh'\nstep = 0\ntext = '''{text}'''"),
            &|_| None,
            lesson::Strictness::Lenient,
        );
        let mut user = open("marsh");
        user.resize(80, 24).act(Action::Enter(ModeChange::Lesson([own.unwrap()].into(), 0))).watch();
        user
    };
    let user = taking("Set dis[u] and g[u][w].\nPress [w].\n\n`[u]` is code.");
    assert!(user.screen().contains(" Set dis[u] and g[u][w]. Press w.\n `[u]` is code.\n"), "{}", user.screen());
    taking(&("Short.\n\n".repeat(30) + "Last.")).sees("Short. Last.");
}
