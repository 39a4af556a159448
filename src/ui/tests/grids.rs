//! Maps that belong to neither judge, and the dialog that says what their symbols mean.

use super::*;
use crate::map::samples::random_grid;
use crate::map::{Cell, Rules};
use crate::search::Algorithm;

fn pasted(text: &str) -> User {
    let mut user = open("marsh");
    user.act(Action::Paste(text.to_owned())).catch_up();
    user
}

#[test]
fn a_pasted_matrix_is_stepped_after_three_keys_at_most() {
    let mut user = pasted("[[0,0,0],[1,1,0],[1,1,0]]");
    user.sees("What do the symbols mean?").sees("0 ×5 floor").sees("1 ×4 ▒▒ wall").sees("The shortest distance is 4.");
    user.press("Tab").sees("--moves 8").sees("The shortest distance is 3.");
    user.press("Enter Right").sees("Grid · 8 moves").sees("POP (0,0)");
}

#[test]
fn the_answer_and_the_flags_follow_every_key() {
    let mut user = pasted("0 1 0\n0 0 0");
    user.sees("distance is 3.").press("x").sees("The start, (0,0), is a wall.").press("x").sees("1=wall 0=floor");
    user.press("n").sees("--legend numbers").sees("distance is 0.");
    user.press("2 5")
        .sees("0=25")
        .sees("distance is 51.")
        .press("Backspace")
        .sees("0=2")
        .press("Down 7")
        .sees("0=2 1=7");
    user.press("s").sees("1=start").sees("6 cells can be reached").press("Right").sees("1=goal");
    user.press("Esc").sees("Read by a guess: 1=wall 0=floor.").press("i").sees("distance is 3.");
}

#[test]
fn monsters_can_be_read_as_costs_and_saved_so() {
    let mut user = open("rules: princess\n131\n151\n111\n");
    user.press("End").sees("takes 8 seconds");
    user.press("i").sees("turns this Princess map into a plain grid").press("Esc").sees("Princess");
    user.press("i Enter End").sees("The shortest distance is 4.").lacks("edited");
    user.press("e s");
    let Some(Effect::Save { bytes, .. }) = user.effects.pop() else { panic!("not saved") };
    assert_eq!(String::from_utf8_lossy(&bytes), "legend: numbers\n131\n151\n111\n");
}

#[test]
fn each_unclear_thing_is_asked_in_turn_with_its_answer_in_view() {
    let mut user = pasted("131\n151\n111\n");
    user.sees("How should this be read?")
        .sees("distance is 4.")
        .press("Down")
        .sees("takes 8 seconds")
        .sees("--rules princess");
    user.press("Enter End").sees("takes 8 seconds").lacks("How should");

    let mut user = pasted("0 0 0\n0 0 0\n\n0 1 0\n0 1 0\n0 0\n2 2");
    user.sees("a case for each block").press("Enter");
    user.sees("could be its start or its goal").sees("goal row, goal column").press("Enter");
    user.sees("What do the symbols mean?").press("Enter End").sees("distance is 4.");
    pasted("###\n#..\n###").press("Enter").sees("from (1,1) to (1,2)");
    pasted("#.x\nr.a").sees("▶ a");
}

#[test]
fn the_path_leads_to_the_cursor_under_every_rule_set() {
    open("S..\n.#G")
        .press("4 k End")
        .sees("from (0,0) to (0,2) takes 2 moves, for a distance of 2.")
        .press("Esc")
        .sees("distance is 3.");
    let mut user = open("..3\n.X.");
    user.press("4 k End")
        .sees("from (0,0) to (0,2) takes 5 seconds.")
        .lacks("judge")
        .press("Esc")
        .sees("The judge's output");
    open("S#.\n.#G").press("4").sees("no path to the goal").press("h h End").sees("takes 1 move");
    open("SG...").press("a Up*2 Enter 4 l l").sees("stops at its target before").lacks("sealed");
    open("S..\n.#G").press("e Right Esc 4").sees("distance is 3.");
}

#[test]
fn diagonals_and_leaps_are_told_as_they_are() {
    open("moves: octile\nS#\n.G").press("Right*4").sees("would cut the corner of the wall at (0,1)");
    open("moves: 8\nS#\n#G").press("Right*4").sees("costs 1, so (0,0) offers 0 + 1 = 1.").sees("↘");
    open("moves: octile\nS.\n.G").press("Right*4").sees("costs 1 × √2, so (0,0) offers 0 + 1.41 ≈ 1.41.");
    open("moves: knight\nS..\n..G").press("End").sees("→↘");
}

#[test]
fn the_grid_maps_make_their_points() {
    open("greedy-trap").run(&[Algorithm::Greedy]).press("End").sees("Greedy answers 31, but 11 is possible.");
    open("knight").press("End").sees("The shortest distance is 4.");
    open("diagonals").press("a Up*2 Enter b Down Space Right").sees("Dijkstra").sees("It is queued again.");
    open("free-cells").run(&[Algorithm::ZeroOne]).press("End").sees("0-1 BFS").sees("The shortest distance is 2.");
    open("many-sources").sees("from any start?").sees("Queue · 3");
}

#[test]
fn the_editor_paints_costs_and_ends_and_changes_rules() {
    let mut user = open("legend: numbers .=floor S=start G=goal\nS..G");
    user.press("e 5")
        .sees("The start stands here")
        .press("Right 5")
        .sees("distance is 7.")
        .press("Right S")
        .sees("distance is 1.");
    assert_eq!(user.app.map().grid().unwrap().starts()[..], [Cell::new(0, 0), Cell::new(0, 2)]);
    for rules in [Rules::Chess, Rules::Princess, Rules::Grid] {
        assert_eq!(user.press("c").app.map().rules(), rules);
    }
}

#[test]
fn nothing_speaks_of_the_judges_stories() {
    for seed in 0..60 {
        let mut user = open(&MapFile::of([random_grid(seed, 5)]).to_string());
        user.resize(140, 40);
        for keys in "Right*9,a Up*2 Enter Right,a a Enter Right,a a Enter Right,2,3,End,5,4,Right,End,k,w,Esc 1 c End,x,Esc*3 Home p,1,Esc b,Esc d,e".split(',') {
            let screen = user.press(keys).screen().to_lowercase().replace("only a princess map can", "");
            for word in ["hero", "second", "monster", "princess", "fight", " mv", "trap", "time["] {
                assert!(!screen.contains(word), "{word} after {keys} in\n{screen}");
            }
        }
    }
}

#[test]
fn water_is_told_as_it_is_from_land_and_from_water() {
    open("legend: W=water .=floor\nstart: 0,0\ngoal: 0,3\nW.W.")
        .press("Right*4")
        .sees("The water at (0,2) can be entered only from water.");
    open("legend: W=water .=floor\n.W\n..").press("Right*2").sees("The water at (0,1) cannot be entered.");
}

#[test]
fn a_judges_graph_needs_one_question_which_labels_its_lines() {
    let mut user = pasted("3 3\n0 1 1\n0 2 3\n1 2 1\n0 2\n3 1\n0 1 1\n1 2\n");
    user.sees("0 2    start, goal").sees("0 1 1  from, to, weight").sees("distance is 2.");
    user.press("Down Down").sees("0 2    not used, not used").lacks("start, goal");
    user.press("Up Enter End").lacks("How should").sees("case 1/2");
}

#[test]
fn the_start_and_the_goal_are_set_where_the_reading_is_chosen() {
    let mut user = pasted("A B 4\nB C 2\nC D 1\n");
    user.press("g").sees("Goal, as the name of a node").press("D Enter").sees("distance is 7.").sees("--goal D");
    user.press("s X Enter").sees("no node `X`").press("Enter").sees("How should");
    user.press("s B Enter").sees("distance is 3.").press("s C Esc").sees("--start B --goal D");
    user.press("Down").sees("--edges undirected --start B").press("Enter").lacks("How should");

    let mut user = pasted("131\n151\n111\n");
    user.press("g").sees("ROW,COL").press("0 , 2 Enter").sees("--goal 0,2").sees("distance is 4.");
}

#[test]
fn a_table_that_could_be_a_matrix_is_offered_as_one() {
    let mut user = pasted("0 4 999\n999 0 2\n3 999 0\n");
    user.sees("a grid; each number is a cost").lacks("▶ --legend").press("End").sees("▶ the matrix of a graph");
    user.press("Enter").sees("only 999 means no edge").press("Enter").lacks("How should").sees("3 nodes, 3 edges");
    pasted("3 3\n1 1\n2 2\n#..\n#..\n#.#\n").sees("its start or its goal").lacks("a graph");
}

#[test]
fn a_pasted_output_chooses_the_reading_or_is_said_to_differ() {
    let sample = "3 2\n2 1 5\n2 3 4\nOutput: ";
    pasted(&format!("{sample}9\n")).lacks("How should").sees("--edges undirected --goal last");
    let mut user = pasted(&format!("{sample}77\n"));
    user.sees("output has `77`").sees("all the same").press("Enter").lacks("How should").sees("step 0");
}
