//! Maps so large that everything is left to jobs, which run only when a test says so.

use std::sync::Arc;

use super::*;
use crate::app::Mode;
use crate::map::generate::{Style, generate};
use crate::map::{self, Rules};
use crate::rules::Direction;

fn large() -> User {
    open(
        &MapFile::of([generate(Rules::Princess, map::Size::new(190, 190), Style::Random, 1).unwrap().into()])
            .to_string(),
    )
}

#[test]
fn keys_are_answered_before_the_map_is_solved_and_none_is_lost() {
    large()
        .sees("Solving the map")
        .rush("d*30 ?")
        .sees("Esc close")
        .rush("Esc Right*3")
        .sees("step 0")
        .catch_up()
        .sees("step 3 ");
    large().rush("w").lacks("Why").catch_up().sees("Why");
    large().rush("w 2").catch_up().lacks("Why");
}

#[test]
fn a_late_result_is_not_taken_for_the_newer_problem() {
    let mut user = large();
    let older = user.app.ticket().unwrap();
    older.work();
    user.rush("d").act(Action::Work).sees("Solving the map");
    user.app.work();
    assert!(!older.work());
    assert_eq!(user.catch_up().app.player().runs.optimum().unwrap().problem().direction(), Direction::Backward);
}

#[test]
fn an_edit_is_solved_once() {
    let mut user = large();
    user.rush("e Right Down 9").sees("Solving").catch_up();
    let Mode::Edit(editor) = user.app.mode() else { panic!() };
    let solved = Arc::clone(&editor.answer().unwrap().solved.optimum);
    assert!(Arc::ptr_eq(&solved, user.rush("Esc").app.player().runs.optimum().unwrap()));
}

#[test]
fn keys_wait_for_an_errand_and_esc_gives_it_up() {
    let mut user = large();
    user.rush("e c Esc").catch_up();
    assert!(matches!(user.app.mode(), Mode::Edit(_)) && user.app.map().rules() == Rules::Princess);
    user.rush("c c").sees("takes a moment").catch_up();
    assert_eq!(user.app.map().rules(), Rules::Chess);
}
