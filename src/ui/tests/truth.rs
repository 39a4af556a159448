//! The cases in which a sentence could be false.

use super::*;
use crate::app::layout::Layout;
use crate::map::Rules;
use crate::map::generate::{Style, generate};
use crate::search::Algorithm;

impl User {
    fn shows_focus(&self) -> bool {
        let pane = Layout::of(&self.app).unwrap().panes[0].grid();
        let viewport = pane.lens.unwrap_or(pane.viewport);
        viewport.area.positions().any(|at| viewport.cell_at(at) == Some(self.cell_of(self.app.focus())))
    }
}

#[test]
fn runs_that_have_disagreed_are_not_said_never_to() {
    let mut user = open("bfs-trap");
    user.press("c a*4 Enter")
        .sees("Requeue vs SPFA")
        .press("x")
        .sees("DISAGREE")
        .press("x")
        .sees("do not disagree again");
    user.press("End x").sees("do not disagree again");
    open("meadow").press("c End x").sees("never disagree");
    open("marsh").press("t Enter").watch().press("x").sees("The lesson chooses");
}

#[test]
fn a_run_that_stops_at_a_dearer_goal_is_not_called_done() {
    let mut user = open("legend: numbers S=start G=goal\nG11S9G");
    assert!((0..13).any(|_| user.press("a").app.player().runs.algorithms() == [Algorithm::Greedy]));
    user.press("Enter End").sees("WRONG").sees("stops before it has found the best path");
}

#[test]
fn only_a_right_answer_is_the_judges() {
    open("bfs-trap").resize(160, 48).press("c End Esc a Up*3 End").sees("BFS's wrong output").lacks("judge's");
    open("detour").resize(160, 48).press("c 4").sees("BFS's wrong output").sees("The judge's output");
}

#[test]
fn a_war_chess_walk_counts_moves_and_owns_up_to_a_poor_end() {
    open("marsh").press("4 Right").sees("move 1 of").lacks("second").press(":").sees("Go to a move");
    open("bfs-trap").press("c j l 4").sees("leaves 0 MV, but 1 is possible");
    open("mv: 3\nYP.").press("l 4").sees("may not stop on a partner");
}

#[test]
fn no_way_is_blamed_on_what_blocks_it() {
    open("..X").press("End").lacks("for the walk").press("4").sees("the trap at (0,2) cannot be entered");
    open(".X.").press("4").sees("cut off");
    open("...").press("d b").sees("the start takes a value");
}

#[test]
fn a_map_that_fools_bfs_opens_with_bfs_on_show() {
    let mut user = open("1\n2 3 3\nY..\nT..");
    user.press("e Right*2 T").sees("see where it goes wrong").press("Esc");
    assert_eq!(user.app.player().runs.algorithms(), [Algorithm::Bfs, Algorithm::Spfa]);
    assert_eq!(open("meadow").press("e Esc").app.player().runs.algorithms(), [Algorithm::Spfa]);
}

#[test]
fn a_built_in_note_is_dropped_with_the_mv_that_it_speaks_of() {
    let is_dropped = |mv| {
        let options = ReadOptions { mv, ..ReadOptions::default() };
        Document::builtin(builtin::find("bfs-trap").unwrap(), options).unwrap().map().shown_notes().is_empty()
    };
    assert_eq!([None, Some(3), Some(9)].map(is_dropped), [false, false, true]);
}

#[test]
fn the_cell_that_is_spoken_of_is_in_view_after_a_pause_and_a_jump() {
    let map = generate(Rules::Princess, crate::map::Size::new(100, 100), Style::Random, 1).unwrap();
    let mut user = open(&MapFile::of([map.into()]).to_string());
    for round in 0..20 {
        user.press(if round < 10 { "Space" } else { "Z Space" });
        (0..9).for_each(|_| _ = user.act(Action::Tick(std::time::Duration::from_millis(200))).catch_up());
        assert!(user.press("Space").shows_focus(), "step {}", user.app.player().position());
    }
    let mut user = open("castle");
    for second in (0..user.press("4").app.player().length().unwrap()).step_by(7) {
        assert!(user.act(Action::Go(second)).shows_focus(), "second {second}");
    }
}

#[test]
fn help_stops_scrolling_at_its_end() {
    let mut user = open("marsh");
    let bottom = user.resize(60, 16).press("? Down*99").screen();
    assert_ne!(user.press("Up").screen(), bottom);
}

#[test]
fn x_stops_where_the_better_offer_is_dropped_and_says_why() {
    open("late-refund").press("c x").sees("step 10 of").sees("drops the better offer of 1 to node 2").sees("as final");
    open("marsh").press("c x").sees("More MV left is better").sees("paid 3 for the river at (1,0)");
    open("locked-door").press("c x").sees("in another state");
}

#[test]
fn dfs_is_said_to_push_onto_a_stack() {
    let mut user = open("legend: .=floor S=start G=goal\nS..\n..G");
    user.run(&[Algorithm::Dfs]).sees("The stack holds the start").lacks("queue");
    user.sees("on the stack").press("Right*2").sees("and is pushed").lacks("queue");
    user.run(&[Algorithm::Bfs]).press("Home").sees("The queue holds the start");
    user.press("Right*2").sees("and is queued").lacks("stack");
}

#[test]
fn one_of_several_goals_is_not_called_the_goal() {
    let ending = |goals: &str| {
        let mut user = open(&format!("edges: directed\nstart: S\n{goals}S A 1\nA B -2\nB A 1\nS C 4\nS D 6\n"));
        user.resize(160, 48).run(&[Algorithm::Spfa]).press("End");
        user
    };
    ending("goal: B\n").sees("leads to the goal");
    ending("goal: B\ngoal: C\n").sees("leads to a goal");
    ending("goal: D\n").sees("to the goal is 6");
    ending("goal: C\ngoal: D\n").sees("to the nearest goal is 4");
}

#[test]
fn a_shared_scale_of_pops_says_what_bellman_ford_counts() {
    let mut user = open("marsh");
    user.run(&[Algorithm::BellmanFord, Algorithm::Spfa]).press("5 End").sees("popped:").sees("Bellman-Ford: turns");
    user.run(&[Algorithm::Bfs, Algorithm::Spfa]).press("5 End").sees("popped:").lacks("turns");
}

#[test]
fn the_picker_names_no_key_that_works_only_on_the_open_map() {
    let mut user = open("marsh");
    user.resize(120, 30).press("o l a t e - r").sees("Dijkstra pops node 2").lacks("Press x");
    user.press("Enter").sees("Press x to see it");
    for builtin in builtin::ALL {
        let file = MapFile::read(builtin.text).unwrap();
        assert!(!file.cases()[0].first_note().unwrap().contains("Press"), "{}", builtin.name);
    }
}

#[test]
fn the_cell_to_which_no_path_was_found_is_named() {
    let mut user = open("legend: .=floor #=wall S=start G=goal\nS#.G");
    user.resize(160, 48).press("4").sees("This search found no path.");
    let mut user = open("mv: 1\nY..");
    user.resize(160, 48).press("l l l 4").sees("This search found no path to (0,2).");
}
