//! Maps with layers: on the screen, in the legend dialog and in the editor.

use super::*;
use crate::app::layout::Layout;

impl User {
    fn layers(&self) -> usize {
        Layout::of(&self.app).unwrap().panes[0].grid().layers.len()
    }

    fn saved(&mut self) -> String {
        let Some(Effect::Save { bytes, .. }) = self.press("s").effects.pop() else { panic!("{}", self.screen()) };
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[test]
fn a_layer_appears_when_it_is_reached_and_goes_on_the_way_back() {
    let mut user = open("locked-door");
    user.press("Right*6").sees("door A at (0,4) is locked").press("Right*16").sees("No keys").lacks("Holding a");
    user.press("Right").sees("Holding a").sees("It takes key a.").sees("(2,1) a").press("Left").lacks("Holding a");
    user.press("Right*8").sees("this state is new").press("Home Right*2").lacks("this state is new");
    assert_eq!((user.layers(), open("two-floors").layers()), (1, 2));
}

#[test]
fn of_many_layers_the_active_one_is_shown_with_the_cells_value_in_each() {
    let mut user = open("legend: .=floor S=start a-f=key\na.b.c\n..S..\nd.e.f");
    user.resize(120, 30).press("End h").sees("one of 64 layers").sees(": ");
    assert_eq!(user.layers(), 1);
}

#[test]
fn what_is_queued_is_called_a_state_only_where_a_cell_has_several() {
    open("turns").press("Right*2").sees("The state takes its first value");
    open("two-floors").press("Right*2").sees("The cell takes its first value");
    open("late-refund").press("Right*2").sees("The node takes its first value");
}

#[test]
fn facings_share_one_map() {
    let mut user = open("turns");
    user.resize(120, 40).press("End").sees("The shortest distance is 20.").click(0, 0);
    user.press("k*9 h*9 l j").sees("facing down").sees("facing right").sees("facing up");
    assert_eq!(user.layers(), 1);
    user.press("Home Right*3").sees("a quarter turn 5").sees("0 + 6 = 6");
}

#[test]
fn the_cursor_goes_from_layer_to_layer_and_a_click_finds_its_own() {
    let mut user = open("locked-door");
    user.resize(120, 30).press("End k*9 h*9 j*3");
    assert_eq!(user.app.problem().name(user.app.inspected()), "(0,0) with key a");
    let area = Layout::of(&user.app).unwrap().panes[0].grid().layers[1].viewport.area;
    user.press("Esc").click(area.x, area.y).press("w").sees("(0,0) with key a");
}

#[test]
fn the_flag_of_a_cell_is_blamed_where_it_drops_a_new_state() {
    let mut user = open("locked-door");
    user.press("c x")
        .sees("step 30 of")
        .sees("visited (2,2) in another state")
        .press("End")
        .sees("Cell BFS finds no path");
    open("maze").press("a").lacks("Cell BFS");
    open("locked-door").press("T").sees("no C++ listing").lacks("textbook");
}

#[test]
fn the_path_view_walks_one_map_and_changes_it() {
    let mut user = open("locked-door");
    user.resize(120, 30).press("4").sees("A door").press("Right*3").sees("It takes key a.").sees("Holding a");
    assert_eq!(user.layers(), 1);
    open("one-break").press("4 Right*6").sees("It breaks the wall").sees("0 breaks left");
    open("legend: S=start a=key A=door\ngoal: keys\nSAa").press("4").sees("no path that takes every key");
}

#[test]
fn the_dialog_sets_each_rule_and_the_answer_follows() {
    let mut user = open("legend: #=wall .=floor S=start G=goal\nS#G\n.#.\n...");
    user.press("i").sees("distance is 6.").press("Down*4 Right 1").sees("--break-walls 1").sees("distance is 2.");
    user.press("Left Down 1 0").sees("--turn-cost 10").sees("distance is 26.").lacks("--break-walls");
    user.press("Down Right").sees("--facing right").sees("distance is 36.").press("Tab").sees("needs the moves");
    user.press("Tab*3 Down 5").sees("no path").press("Right").sees("distance is 36.").press("Enter e");
    assert!(user.saved().contains("turn-cost: 10\nfacing: right\nfuel: 6\n"));

    let mut user = open("marsh");
    user.act(Action::Paste("grid = [\"@.a..\",\"###.#\",\"b.A.B\"]".to_owned())).catch_up().sees("a-b=key A-B=door");
    user.press("Down*20 Right Down*20 Right")
        .sees("--goal keys")
        .sees("distance is 8.")
        .press("Enter End")
        .sees("distance is 8.");

    let mut user = open("legend: #=wall .=floor S=start G=goal\nblocks: one\nS#G\n.#.\n\n...\n###");
    user.press("i")
        .sees("distance is 6.")
        .press("Down*9 Right Down*9 Right")
        .sees("distance is 4.")
        .press("Enter")
        .sees("2 floors");
}

#[test]
fn the_editor_paints_keys_and_doors_and_saves_floors_as_they_were() {
    let mut user = open("legend: .=floor S=start G=goal\nS...G");
    user.press("e Right*2 A").sees("no path").press("Left");
    for brush in ["▶   a  key", "▶   +  refill"] {
        assert!((0..20).any(|_| user.press("Tab").screen().contains(brush)), "{}", user.screen());
        user.press("Space Right*2").sees("distance is 4.");
    }
    assert_eq!(user.saved(), "legend: .=floor S=start G=goal a=key A=door +=refill\nSaA+G");

    let text = "legend: #=wall .=floor S=start G=goal\nblocks: floors\n2 2 2\nS#\n#.\n\n..\n.G\n";
    let mut user = open(text);
    user.press("e Down*2 Right #").sees("Floor 1").press("d").sees("changed in its file");
    assert_eq!(user.saved(), text.replace("..\n", ".#\n"));
}

#[test]
fn a_map_too_large_to_step_opens_and_says_so_after_every_key() {
    let mut user = open(
        "legend: .=floor S=start G=goal\nfuel: 1000000\nS.......\n........\n........\n........\n........\n.......G",
    );
    for keys in ["", "Right", "End", "Space", "4", "1 c", "c w", "Q", "x"] {
        user.press(keys).sees("TOO LARGE").sees("48,000,048 states would need");
        assert!(user.app.ticket().is_none() && !user.app.is_due(), "{keys}");
    }
    user.press("Esc e").sees("Brushes").sees("48,000,048 states would need");
}

#[test]
fn runs_that_fit_one_at_a_time_are_refused_only_side_by_side() {
    let mut user = open("legend: .=floor S=start G=goal #=wall\nfuel: 1000000\nS#......\n#.......\n.......G");
    user.press("Right").lacks("TOO LARGE").press("c").sees("2 runs through").press("c Right").sees("step 1 ");
}
