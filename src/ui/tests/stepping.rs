//! Moving through a run, alone and side by side.

use super::*;
use crate::app::View;
use crate::app::layout::Layout;
use crate::map::generate::{Style, generate};
use crate::map::samples::random_map;
use crate::map::{Cell, Map, Rules};
use crate::rules::Direction;
use crate::search::tests::optimum;
use crate::search::{Algorithm, Search};

/// A run of some twelve million steps.
fn long_run() -> User {
    let map = generate(Rules::Princess, crate::map::Size::new(100, 100), Style::SpfaKiller, 0).unwrap();
    open(&MapFile::of([map.into()]).to_string())
}

#[test]
fn any_way_to_a_step_draws_the_same_screen() {
    let straight = open("marsh").press("Right*29").screen();
    assert_eq!(open("marsh").press("End Home Down*9 Up Left : 2 9 Enter").screen(), straight);
    assert_eq!(open("marsh").press("Right*40 4 End 1 Left*11").resize(50, 9).resize(80, 24).screen(), straight);
}

#[test]
fn the_hero_stands_still_while_hit_points_count_down() {
    let mut user = open("fight");
    user.press("4")
        .sees("second 0 of 13")
        .press("Right*3")
        .sees("♥ ♥")
        .press("Right")
        .sees("4s:FIGHT AT (0,3)")
        .sees("1 hit point left");
    user.press("Right").sees("♡").press("Left*2").sees("second 3 ").press("Space").watch().sees("FINISH");
}

#[test]
fn long_work_shows_progress_and_is_cancelled() {
    let mut user = long_run();
    user.sees("step 0 of …")
        .rush("Right*2 End")
        .sees("Esc cancels")
        .sees("step 2 of")
        .rush("Esc")
        .catch_up()
        .sees("step 2 of 12,");
    let mut user = long_run();
    user.rush("2 4").sees("Finishing the search").rush("Esc Esc");
    assert!(
        user.app.player().view() == View::Heat && user.app.ticket().is_none() && user.app.player().playback.is_none()
    );
}

#[test]
fn esc_cancels_a_jump_before_it_leaves_predict_mode() {
    let mut user = long_run();
    user.rush("p p End").sees("Esc cancels").rush("Esc").catch_up().sees("step 0 of 12,").sees("Question 1");
}

#[test]
fn a_step_back_never_waits_however_long_it_goes_on() {
    let mut user = long_run();
    let end = user.press("End").app.player().position();
    for back in 1..40_000 {
        assert_eq!(user.rush("Left").app.player().position(), end - back);
        user.act(Action::Work);
    }
}

#[test]
fn the_mouse_seeks_selects_and_inspects() {
    let mut user = open("marsh");
    let Layout { timeline, panes, .. } = Layout::of(&user.app).unwrap();
    user.click(timeline.right() - 1, timeline.y).sees("step 100 of 100");
    user.click(panes[0].grid().viewport.area.x + 11, panes[0].grid().viewport.area.y + 6)
        .sees("Cell (2,2) · river")
        .click(15, 1);
    assert_eq!(user.app.player().view(), View::Heat);
}

#[test]
fn x_lands_on_the_cell_and_equal_costs_never_disagree() {
    let mut user = open("bfs-trap");
    user.press("c x").sees("BFS drops the offer of 1 MV to (1,1), because it has visited that cell");
    assert_eq!(user.cursor(), Some(Cell::new(1, 1)));
    user.press("End").sees("BFS gives a wrong answer: it misses (1,2)");
    open("meadow").press("c x").sees("never disagree");
    open("marsh").press("c a a").sees("Dijkstra vs SPFA").press("Enter a a").sees("Bellman-Ford vs SPFA");
}

#[test]
fn breakpoints_stop_play_and_are_run_to_both_ways() {
    let mut user = open("second-wave");
    user.press("b Down*2 Space Esc Space").watch().sees("step 32 of").sees("BREAKPOINT");
    user.press("n")
        .sees("step 45 of")
        .press("End N")
        .sees("step 57 of")
        .press("n")
        .sees("No breakpoint stops the run after");
}

#[test]
fn why_lists_offers_and_jumps_to_one() {
    open("bfs-trap").press("j l w").sees("takes 0, queued").sees("corrected 0→1").press("Down Enter").sees("step 8 of");
    open("guarded-pass").press("j*2 L w").sees("every path to it is guarded");
}

#[test]
fn predictions_are_graded_at_once() {
    let mut user = open("bfs-trap");
    user.press("Right p p c c a").sees("✗ NO Updated and queued.").lacks("vs").press("Enter").sees("Score 0 of 1");
    while let Some(question) = user.app.mode().open_question() {
        let right = question.choices.iter().position(|&choice| choice == question.answer).unwrap();
        user.press(&"abcd"[right..=right]).sees("✓ RIGHT").press("Enter");
    }
    user.sees("you got 18 of 19 right");
}

#[test]
fn a_quiz_ends_in_a_summary_from_which_a_miss_is_replayed() {
    let mut user = open("second-wave");
    let answer = |user: &mut User, is_right: bool| {
        let question = user.app.mode().open_question().unwrap().clone();
        // Neither keys nor the timeline show the answer early.
        assert_eq!(user.press("Right End").click(60, 22).app.player().position(), question.step.number - 1);
        let key = question.choices.iter().position(|&choice| (choice == question.answer) == is_right).unwrap();
        user.press(&"abcd"[key..=key]).sees(if is_right { "✓ RIGHT" } else { "✗ NO" });
        assert_eq!(user.app.player().position(), question.step.number);
        user.press("Enter");
        question
    };
    user.press("End p").sees("Question 1 of 10");
    let asked: Vec<_> = (0..10).map(|at| answer(&mut user, at != 3 && at != 7)).collect();
    for missed in [3, 7] {
        assert_eq!(answer(user.sees("8 of 10 right").press("Enter"), true), asked[missed]);
    }
    user.sees("8 of 10 right").press("Esc").sees("You got 8 of 10").press("Esc p").sees("Question 1 of 10");
}

#[test]
fn full_width_keys_work_and_cases_change() {
    open("1 2\n..\n1 3\n.1.")
        .press("】")
        .sees("case 2/2")
        .press("？")
        .sees("Keys")
        .press("Esc ： ２ Enter")
        .sees("step 2 of");
}

#[test]
fn each_built_in_map_makes_its_point() {
    let bfs_is_right = |name: &str| open(name).press("c").app.player().runs.score(0).unwrap().correct;
    assert_eq!(["meadow", "bfs-trap", "detour", "castle"].map(bfs_is_right), [true, false, false, false]);
    open("marsh").press("b Down Right").sees("at (1,1)");
    open("second-wave").press("b Down*2 Right").sees("at (0,3)");
    open("partner-bridge").press("j*2 l*3 w").sees("2 offers").press("Esc j l*2 w").sees("never reached");
    open("fight").press("4 Right*4").sees("FIGHT AT (0,3)");
    assert!(!open("detour").press("4 End").screen().contains("FIGHT"));
    open("no-way").press("End").sees("There is no path");
    open("castle").press("End").sees("The fastest path takes");
}

#[test]
fn the_algorithm_menu_tries_keeps_and_cancels() {
    let mut user = open("marsh");
    user.press("Right*9 a").sees("▶ SPFA").sees("step 9 of").press("a Down Esc").sees("step 9 of");
    assert_eq!(user.app.player().runs.algorithms(), [Algorithm::Spfa]);
    user.press("a*4 Right").sees("MV 9 SLF").sees("step 1 of").press("a*3 Enter").sees("MV 9 BFS");
    user.press("t Enter").watch().press("a").sees("The lesson chooses").lacks("Dijkstra");
}

#[test]
fn every_algorithm_is_complete_on_screen_and_convicted_exactly_when_wrong() {
    for (seed, algorithm) in (0..400).zip(Algorithm::ALL.into_iter().cycle()) {
        let map = random_map(seed, 4);
        let Ok(mut search) = Search::new(&map, algorithm, Direction::Forward) else { continue };
        search.run(u64::MAX);
        let is_right = crate::search::tests::is_right(&search, &optimum(&map));
        let setup = Setup { algorithms: vec![algorithm], ..Setup::default() };
        let document = Document::of(Origin::Unsaved(String::new()), Map::clone(&map));
        let mut user = User { app: App::new(document, &setup, Size::new(160, 48)), effects: Vec::new() };
        for keys in ["Right", "Right 2", "Down 3", "Down 5", "p", "a", "Esc p p", "a", "Esc 4", "1 w", "Esc End"] {
            user.press(keys).lacks("localization").lacks("{$");
        }
        assert_eq!(user.screen().contains("WRONG"), !is_right, "seed {seed}\n{}", user.screen());
        assert!(is_right || !algorithm.is_exact(), "seed {seed}");
    }
}

#[test]
fn runs_that_end_alike_share_one_conclusion() {
    let mut user = open("bfs-trap");
    user.press("c C Down Space Esc End l j w").sees("SPFA and Dijkstra: (1,2) ends with").lacks("BFS: ").lacks("…");
    user.sees("BFS drops the offer").press("Esc k w").sees("BFS, SPFA and Dijkstra: ");
}

#[test]
fn code_that_does_not_fit_says_that_it_goes_on() {
    open("marsh").press("T Right*9").sees("↑ u.mv").press("T").lacks("↑");
}
